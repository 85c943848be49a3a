"""Chooses one language for a whole email or page, and loads the templates for that language."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, meta, pass_context, select_autoescape
from jinja2.bccache import Bucket
from jinja2.ext import extract_from_ast
from jinja2.runtime import Context
from markupsafe import escape

from billing.notices import catalogs
from billing.notices.catalogs import ENGLISH, Catalog
from billing.notices.retired import RETIRED

TEMPLATES = Path(__file__).parents[1] / "templates"
PAGE = Path(__file__).parents[1] / "recovery" / "page.html"
PHRASES = "phrases.txt"


@dataclass(frozen=True)
class Voice:
    """The templates and formats of one language."""

    templates: Environment
    language: str
    locale: str
    """The locale in which dates and money are written."""

    @property
    def phrases(self) -> Any:
        return self.templates.get_template(PHRASES).module


class Languages:
    """A merchant's folder may hold templates, catalogs such as `de.po`, and folders of templates such as `de/`."""

    def __init__(self, overrides: Path | None) -> None:
        self._overrides = overrides
        own = [path for path in sorted(overrides.iterdir()) if not path.name.startswith(".")] if overrides else []
        self.own_catalogs = {catalogs.language_of(path): path for path in own if path.suffix == ".po"}
        self.own_folders = {catalogs.language_of(path): path for path in own if path.is_dir()}
        self.own_templates = [path for path in own if path.is_file() and path.suffix not in (".po", ".pot")]
        ours = (path.stem for path in catalogs.BUILT_IN.glob("*.po"))
        self.all = [ENGLISH, *sorted({*ours, *self.own_catalogs, *self.own_folders} - {ENGLISH})]
        self.catalog, self._environment = cache(self._load), cache(self._make_environment)
        self._is_translated = cache(self._check_translated)

    def voice(self, locale: str, *templates: str) -> Voice:
        """Use the team's language if all of these templates are translated into it, and English otherwise."""
        first, *rest = locale.replace("-", "_").lower().split("_")
        nearest_first = ("_".join([first, *rest]), *(f"{first}_{part}" for part in rest), first)
        own = next((each for tag in nearest_first for each in self.all if each.lower() == tag), None)
        if own and self._is_translated(own, templates):
            return Voice(self._environment(own), own, locale)
        # A merchant's untranslated template still gets dates and money in the team's locale, as its author expects.
        keep = any(self._is_untranslated_override(ENGLISH, name) for name in self._parts(ENGLISH, templates))
        return Voice(self._environment(ENGLISH), ENGLISH, locale if keep else "en-US")

    @cached_property
    def messages(self) -> dict[str, str | None]:
        """Map each message in the templates to its plural, if it has one."""
        folders = (TEMPLATES, *self.own_folders.values())
        paths = [PAGE, *self.own_templates, *(path for folder in folders for path in sorted(folder.iterdir()))]
        return dict(each for path in paths for each in _messages(path.read_text("utf-8-sig"), path.name))

    def _load(self, language: str) -> Catalog:
        """Merge a language's catalogs: a region's entries override the language's, and a merchant's override ours."""
        catalog, names = Catalog(language), dict.fromkeys((language.partition("_")[0], language))
        for name in names:
            if (ours := catalogs.BUILT_IN / f"{name}.po").exists():
                catalog.forms |= catalogs.read(ours)
        for name in names:
            if name in self.own_catalogs:
                catalog.forms |= catalogs.read(self.own_catalogs[name], {*self.messages, *RETIRED})
        return catalog

    def _make_environment(self, language: str) -> Environment:
        own = [self.own_folders.get(language), self.own_folders.get(language.partition("_")[0]), self._overrides]
        templates = _environment([*filter(None, own), TEMPLATES, PAGE.parent])
        catalog = self.catalog(language)
        templates.install_gettext_callables(_as_text(catalog.gettext), _as_text(catalog.ngettext), newstyle=True)  # type: ignore[attr-defined]
        return templates

    def _source(self, language: str, name: str) -> tuple[str, Path]:
        templates = self._environment(language)
        assert templates.loader
        source, path, _ = templates.loader.get_source(templates, name)
        return source, Path(path or "")

    def _parts(self, language: str, names: tuple[str, ...]) -> Iterator[str]:
        for name in names:
            yield name
            included = meta.find_referenced_templates(_parse(self._source(language, name)[0], name))
            yield from self._parts(language, tuple(filter(None, included)))

    def _is_untranslated_override(self, language: str, name: str) -> bool:
        """Whether the merchant overrides this template for all languages, with no text marked for translation."""
        source, path = self._source(language, name)
        return path.parent == self._overrides and not _messages(source, name)

    def _check_translated(self, language: str, names: tuple[str, ...]) -> bool:
        parts = set(self._parts(language, (*names, PHRASES)))
        needed = [message for name in parts for message, _ in _messages(self._source(language, name)[0], name)]
        foreign = not language.startswith(ENGLISH) and any(
            self._is_untranslated_override(language, name) for name in parts
        )
        return not foreign and self.catalog(language).covers(needed)


class _SharedBytecodeCache(BytecodeCache):
    """Compiles each template once, although each language has a Jinja environment of its own."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _SharedBytecodeCache()


def _environment(folders: list[Path]) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n"],
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
    return templates


@cache
def _parse(source: str, name: str) -> Any:
    return _environment([]).parse(source, name)


def _messages(source: str, name: str) -> list[tuple[str, str | None]]:
    found = (strings for _, _, strings in extract_from_ast(_parse(source, name), babel_style=False))
    return [(str(each[0]), each[1] if len(each) > 1 else None) for each in found if each]


def _as_text(translate: Callable[..., str]) -> Callable[..., str]:
    """Escape translations in HTML. Jinja would trust them as markup, but our catalogs hold plain text."""

    @pass_context
    def translated(context: Context, *given: Any) -> str:
        return escape(translate(*given)) if context.eval_ctx.autoescape else translate(*given)

    return translated
