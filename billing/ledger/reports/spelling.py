"""Case-insensitive patterns. In the C locale, Postgres lowercases only ASCII, so other letters are listed each way."""

import re
from collections import defaultdict
from functools import cache

_LAST_CASED = 0x1E943


def like(search: str) -> str:
    """Build a fast LIKE pattern for lowercased text, in which non-ASCII characters become wildcards."""
    escaped = re.sub(r"([\\%_])", r"\\\1", search)
    return re.sub(r"[^\x00-\x7f]+", "%", f"%{escaped}%").lower()


def in_any_case(search: str) -> str:
    """Build a regular expression for lowercased text, to filter the rows that `like` matched."""
    return "".join(f"(?:{'|'.join(map(re.escape, sorted(_spellings(letter))))})" for letter in search)


def _spellings(letter: str) -> set[str]:
    return {letter, letter.lower()[0], letter.casefold(), *_by_folding().get(letter.casefold(), ())}


@cache
def _by_folding() -> dict[str, list[str]]:
    letters = defaultdict(list)
    for letter in map(chr, range(128, _LAST_CASED + 1)):
        if (folded := letter.casefold()) != letter:
            letters[folded].append(letter)
    return letters
