"""Looking words up in grammar/english.words."""

import os
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from logic_aic.read.parsing import FOLDER

LONGEST = 6  # words in a phrase
_UNINFLECTED = frozenset(
    ("IF", "IF_FIRST", "SO", "THEN", "BECAUSE", "AS", "BUT", "NOT", "MAY", "COUNT", "ON", "OUT")
)
_CLITICS = {"ll": ("IS", "MUST"), "d": ("WOULD",), "re": ("IS",), "ve": (), "m": (), "s": ()}
_SUBJECTS = frozenset(("that", "there", "which", "what", "here"))  # after these, `'s` is `is`
_ENDINGS = {"s": ("",), "es": ("",), "ies": ("y",), "d": ("",), "ed": ("",), "ied": ("y",), "ing": ("", "e")}


class Entry(NamedTuple):
    kinds: tuple[str, ...]
    value: str = ""


@cache
def table() -> dict[tuple[str, ...], Entry]:
    entries: dict[tuple[str, ...], Entry] = {}
    entry = Entry(())
    with open(os.path.join(FOLDER, "english.words"), encoding="utf-8") as file:
        for line in file:
            if line.startswith("[") and line[1].isupper():
                names = line.strip("[]\n").split()
                entry = Entry(tuple(filter(str.isupper, names)), "" if names[-1].isupper() else names[-1])
            elif not line.startswith("#"):
                for phrase in line.split():
                    entries[tuple(phrase.split("-")) if phrase[0].isalpha() else (phrase,)] = entry
    return entries


@lru_cache(maxsize=4096)
def _stems(word: str) -> list[str]:
    stems = []
    for ending, replacements in _ENDINGS.items():
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            stems += [stem + instead for instead in replacements]
            stems += [stem[:-1]] * (stem[-1] == stem[-2] and ending in ("ed", "ing"))
    return stems


def _uninflected(phrase: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    yield from ((stem, *phrase[1:]) for stem in _stems(phrase[0]))
    if len(phrase) > 1 and phrase[-1].endswith("s"):
        yield (*phrase[:-1], phrase[-1][:-1])


def listed(texts: Sequence[str]) -> tuple[Entry, int] | None:
    """The longest phrase that starts the texts, and its length. Its first or last word may be inflected."""
    entries = table()
    for length in range(len(texts), 0, -1):
        phrase = tuple(texts[:length])
        if phrase in entries:
            return entries[phrase], length
        for entry in filter(None, map(entries.get, _uninflected(phrase))):
            if entry.kinds[0] not in _UNINFLECTED and (entry.kinds != ("SMALL",) or len(phrase[0]) > 4):
                return entry, length
    base, _, clitic = texts[0].partition("'")
    if clitic in _CLITICS and (found := listed((base,))):
        verb = ("IS",) if clitic == "s" and base in _SUBJECTS else _CLITICS[clitic]
        return found[0]._replace(kinds=found[0].kinds + verb), 1
    return None
