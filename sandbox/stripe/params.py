"""Reading a request's parameters, and holding them to the types that the SDK declares."""

import re
import sys
from functools import cache
from importlib import import_module
from typing import Any, Literal, get_args, get_origin
from urllib.parse import parse_qsl

from stripe import RequestOptions
from typing_extensions import get_type_hints, is_typeddict

from sandbox.stripe.objects import Json, StripeError


def parse(encoded: str, type_name: str) -> Json:
    """`a[b][0]=1` as nested values of the right types. The name is one in `stripe.params`."""
    tree: Json = {}
    for name, value in parse_qsl(encoded, keep_blank_values=True):
        *parents, leaf = re.findall(r"[^\[\]]+", name)
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[leaf] = value
    module, _, name = f"stripe.params.{type_name}".rpartition(".")
    params: Json = _typed(tree, getattr(import_module(module), name), "")
    return params


@cache
def _fields(kind: Any) -> Json:
    own = {name: hint for name, hint in kind.__annotations__.items() if name not in RequestOptions.__annotations__}
    return get_type_hints(type("Own", (), {"__annotations__": own}), vars(sys.modules[kind.__module__]))


def _typed(value: Any, hint: Any, path: str) -> Any:
    options = get_args(hint) if "Union" in repr(get_origin(hint)) else (hint,)
    for option in options:
        origin = get_origin(option) or option
        if isinstance(value, dict):
            if is_typeddict(option):
                if unknown := value.keys() - _fields(option).keys():
                    name = f"{path}{unknown.pop()}"
                    raise StripeError(400, f"Received unknown parameter: {name}", code="parameter_unknown", param=name)
                return {key: _typed(each, _fields(option)[key], f"{path}{key}.") for key, each in value.items()}
            if origin is list:
                return [_typed(each, get_args(option)[0], path) for each in value.values()]
            if origin is dict:
                return value
        elif origin is str or (origin is Literal and value in get_args(option)):
            return value
        elif origin is bool and value.lower() in ("true", "false"):
            return value.lower() == "true"
        elif origin in (int, float) and re.fullmatch(r"-?\d+" + (r"(\.\d+)?" if origin is float else ""), value):
            return origin(value)
    raise StripeError(400, f"Invalid value for {path.rstrip('.')}", param=path.rstrip("."))
