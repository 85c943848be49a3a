"""Every route, parameter and field that a release documented is still there, under the same name."""

import gzip
import json
from pathlib import Path

import pytest

DOCUMENTS = sorted(Path(__file__).parent.glob("*/openapi.json.gz"))


def names(document):
    """Each name with the path that leads to it, such as `/v1/teams/{team_id} put requestBody members email`."""

    def walk(node, path):
        if isinstance(node, list):
            for each in node:
                yield from walk(each, path)
        elif isinstance(node, dict):
            if "$ref" in node and (name := node["$ref"].split("/")[-1]) != "JsonValue":
                yield from walk(document["components"]["schemas"][name], path)
            if "in" in node:
                yield f"{path} {node['name']}"
            for name, child in node.get("properties", {}).items():
                yield f"{path} {name}"
                yield from walk(child, f"{path} {name}")
            yield from walk([child for key, child in node.items() if key != "properties"], path)

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            yield f"{path} {method}"
            for part in ("parameters", "requestBody", "responses"):
                yield from walk(operation.get(part), f"{path} {method} {part}")


@pytest.mark.parametrize("released", DOCUMENTS, ids=lambda path: path.parent.name)
async def test_no_documented_name_is_gone(world, released):
    before = set(names(json.loads(gzip.decompress(released.read_bytes()))))
    now = set(names((await world.http.get("/openapi.json")).json()))
    assert len(before) > 100
    assert sorted(before - now) == []
