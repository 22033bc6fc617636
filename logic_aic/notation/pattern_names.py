"""The names of patterns, by family."""

import re

FISH_SIZES = {
    "x-wing": 2,
    "swordfish": 3,
    "jellyfish": 4,
    "squirmbag": 5,
    "starfish": 5,
    "whale": 6,
    "leviathan": 7,
}
SUBSET_SIZES = {"pair": 2, "trip": 3, "quad": 4, "quint": 5}
_ALS = r"(?:als|almost[- ]locked[- ]sets?)"
_FAMILIES = {
    "unchecked": r"kraken|avoidable|forcing|nishio|brute force|colou?r|medusa|template|exocet|msls|tridagon"
    r"|almost (?!locked)|aligned|firework|death blossom|[xy][- ]cycle|bidirectional|[3-9] strong links",
    "grave": r"bug(?![- ]?lite)\b|bivalue universal grave",
    "rectangle": r"[ah]?ur(?![a-z])|unique(?:ness)?[- ](?:rect|loop|test)|hidden[- ](?:unique[- ])?rect"
    r"|bug[- ]?lite",
    "als-xz": rf"{_ALS}[- ]?xz",
    "als-xy-wing": rf"{_ALS}[- ]?xy[- ]?wing",
    "als-chain": rf"{_ALS}[- ]?(?:xy[- ])?chain",
    "sue-de-coq": r"sue[- ]de[- ]coq|sdc\b",
    "remote-pair": r"remote[- ]pair",
    "empty-rectangle": r"empty[- ]rect|eri?\b(?!.*wing)",
    "turbot": r"skyscraper|kite\b|turbot|crane\b|2 strong links",
    "w-wing": r"w[- ]?wing",
    "wing": r"(?:[t-z]{0,4}xyz|xy|y)[- ]?wing",
    "fish": r"x[- ]?wing|swordfish|jellyfish|squirmbag|starfish|whale|leviathan|fish\b",
    "locked": r"locked[- ]cand|pointing|claiming|box[-/ ]?line|line[-/ ]?box|lc\b",
    "subset": r"(?:naked|hidden|locked)[- ](?:pair|trip|quad|quint|set|subset)|[nh][ptq]\b",
    "single": r"(?:naked|hidden)[- ]single(?!s)|full house|last digit|single(?![a-z]| digit)",
}
_NAMES = {family: re.compile(rf"(?<![a-z])(?:{name})", re.IGNORECASE) for family, name in _FAMILIES.items()}


def find_name(text: str) -> tuple[str, re.Match[str]] | None:
    """The family of the pattern that the text names first, and where."""
    found = [(family, match) for family, name in _NAMES.items() if (match := name.search(text[:200]))]
    return min(found, key=lambda pair: pair[1].start(), default=None)


def family_of(text: str) -> str | None:
    """The family of a pattern that can be checked without a chain."""
    found = find_name(text)
    return found[0] if found and found[0] != "unchecked" else None
