"""The names that players give to techniques, and which techniques are special cases of which."""

import re
from functools import cache

_TURBOTS = ("Skyscraper", "Two-String Kite", "Empty Rectangle")
_WINGS = ("W-Wing", "Chute Remote Pairs", "M-Wing", "S-Wing", "L-Wing", "H-Wing")
_XZ = ("ALS-XZ (doubly linked)", "XYZ-Wing")
_OPEN = ("AIC (open)", "AIC (closed)", "ALS-AIC", "Discontinuous Loop", "ALS Discontinuous Loop")
_LOOPS = ("Continuous Loop", "XY-Cycle", "ALS Continuous Loop", "ALS-XZ (doubly linked)")
_SETS = ("ALS-XZ", *_XZ, "ALS-XY-Wing", "ALS-XY-Chain")
_CELLS = ("XY-Chain", "XY-Wing", "Remote Pair")
_FISH = ("xwing", "swordfish", "jellyfish")
_CHAINS = ("AIC", *_TURBOTS, "Turbot Fish", "X-Chain", *_CELLS, *_WINGS, *_SETS, *_OPEN, *_LOOPS)

# Each technique: how titles spell it, in lower case with one blank between words; and its special cases.
# The first that matches a title is the one that it names.
_FAMILIES: dict[str, tuple[str, tuple[str, ...]]] = {
    "Death Blossom": ("death blossom", ()),
    "ALS-XZ (doubly linked)": ("doubly linked", ()),
    "ALS-XZ": ("(als|almost locked sets?) ?xz", _XZ),
    "ALS-XY-Wing": ("(als|almost locked sets?) ?xy ?wing", ("XY-Wing",)),
    "ALS-XY-Chain": ("(als|almost locked sets?)( xy)? ?chain", (*_SETS, *_CELLS)),
    "ALS-AIC": ("als aic", _SETS),
    "ALS Discontinuous Loop": ("als discontinuous( nice)? loop", ()),
    "ALS Continuous Loop": ("als continuous( nice)? loop", ("ALS-XZ (doubly linked)",)),
    "Skyscraper": ("sky ?scraper", ()),
    "Two-String Kite": ("((2|two) string )?kite", ()),
    "Empty Rectangle": ("empty rectangle", ()),
    "Turbot Fish": ("turbot( ?fish)?", _TURBOTS),
    "X-Chain": ("x ?chain", ("Turbot Fish", *_TURBOTS)),
    "XYZ-Wing": ("xyz ?wing", ()),
    "XY-Wing": ("x?y ?wing", ()),
    "Chute Remote Pairs": ("chute remote pair", ()),
    "Remote Pair": ("remote pair", ()),
    "XY-Chain": ("xy ?chain", _CELLS),
    "XY-Cycle": ("xy ?(cycle|ring|loop)", ()),
    "W-Wing": ("g?w ?wing", ("Chute Remote Pairs",)),
    "M-Wing": ("g?m2? ?wing", ()),
    "S-Wing": ("g?s wing", ()),
    "L-Wing": ("g?l[23]? ?wing", ()),
    "H-Wing": ("g?h[123]? ?wing", ()),
    "Discontinuous Loop": ("discontinuous( nice)? loop|dnl", ()),
    "Continuous Loop": ("continuous( nice)? loop|cnl", ("XY-Cycle",)),
    "AIC (open)": (r"aic (open|type 1)|open aic", ()),
    "AIC (closed)": (r"aic (closed|type 2)|closed aic", ()),
    "AIC": ("aic|alternating inference chain", ("AIC (open)", "AIC (closed)")),
}
TECHNIQUES = tuple(_FAMILIES)

# A title may also be right because the same argument can be told in another way.
_RETOLD: dict[str, tuple[str, ...]] = {
    "Death Blossom": ("ALS-XY-Wing", "XY-Wing"),
    "ALS-XZ": ("XY-Wing", "XY-Chain"),
    "ALS-XY-Wing": ("XY-Chain", *_LOOPS),
    "ALS-XY-Chain": _LOOPS,
    "Remote Pair": ("Chute Remote Pairs",),
    "XY-Chain": ("XY-Cycle",),
    **dict.fromkeys(("AIC", *_OPEN), _CHAINS),
    "Discontinuous Loop": tuple(name for name in _CHAINS if name not in _LOOPS),
    "Continuous Loop": _LOOPS,
}
# Words that turn a name into that of some wider pattern.
_WIDER = {"almost", "kraken", "finned", "transport", "extended", "extension", "dual", "with", "like", "ur"}
# With these a title may speak of several steps, or deny a name.
_UNCLEAR = {"and", "or", "not", "no", "after", "then", "from", "instead", "than"}


@cache
def _spellings() -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(rf"\b(?:{spelling})s?\b")) for name, (spelling, _) in _FAMILIES.items()]


def words_of(text: str) -> str:
    return " ".join("".join(char if char.isalnum() else " " for char in text[:200].lower()).split())


def family_named(text: str) -> str | None:
    """The technique that a title or an option names, apart from any "Grouped"."""
    words = words_of(text)
    return next((name for name, spelling in _spellings() if spelling.search(words)), None)


def aic_type(title: str) -> str:
    """The number in `AIC Type 2`, if the title has one."""
    return words_of(title).partition("aic type ")[2].partition(" ")[0]


def special_cases(family: str) -> tuple[str, ...]:
    return _FAMILIES[family][1]


def title_fits(title: str, technique: str) -> bool:
    """False only if the title names a technique that a chain of this name cannot be."""
    name, words = technique.removeprefix("Grouped "), words_of(title).replace("almost locked", "als").split()
    if "".join(words) in _FISH:
        return name not in (*_CELLS, *_WINGS, *_SETS)  # a fish has one digit
    if (family := family_named(title)) is None or (_WIDER | _UNCLEAR).intersection(words):
        return True
    if name == "AIC" or name not in _CHAINS:  # too free a form to rule a name out
        return family != "Death Blossom" or not name.startswith("Kraken ")
    if name.startswith("ALS") and family in _WINGS and "als" in words:
        return True
    return name in (family, *special_cases(family), *_RETOLD.get(family, ()))
