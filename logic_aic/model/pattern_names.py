"""The names of patterns. A name is a run of the phrases below, in which blanks and hyphens are free."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple


class Kind(NamedTuple):
    """What a name says."""

    family: str = ""  # "" for no name or an unknown one; "trust" for one that cannot be checked
    size: int = 0  # its houses, cells, sets or strong links; the n of BUG+n
    words: frozenset[str] = frozenset()  # the usual spelling of each of its phrases
    type: str = ""  # "4" in `UR type 4`


# Each usual spelling: its family, its size, and its other spellings. A plural `s` is free.
_HEADS: dict[str, tuple[str, int, str]] = {
    "basics": ("basics", 0, "singles, basic moves, basic steps, ssts"),
    "single": ("single", 1, "last digit, sole candidate, unique candidate, last remaining cell"),
    "full house": ("single", 1, ""),
    "locked candidate": ("locked", 1, "lc, intersection removal, intersection"),
    "pointing": ("locked", 1, "pointing pair, pointing triple, pointing triplet, pointing candidate"),
    "claiming": ("locked", 1, "claiming pair, claiming triple, claiming candidate"),
    "box line reduction": ("locked", 1, "box line, line box reduction, line box, blr, box line interaction"),
    "pair": ("subset", 2, "np, hp, twin"),
    "triple": ("subset", 3, "nt, ht, triplet, trip"),
    "quad": ("subset", 4, "nq, hq, quadruple, quadruplet"),
    "quint": ("subset", 5, "quintuple"),
    "subset": ("subset", 0, "naked set, hidden set, locked set"),
    "x wing": ("fish", 2, "xw, fxw"),
    "swordfish": ("fish", 3, "sf, fsf"),
    "jellyfish": ("fish", 4, "jf"),
    "squirmbag": ("fish", 5, "starfish"),
    "whale": ("fish", 6, ""),
    "leviathan": ("fish", 7, ""),
    "fish": ("fish", 0, ""),
    "skyscraper": ("turbot", 2, ""),
    "kite": ("turbot", 2, "string kite, two string kite, tsk"),
    "turbot fish": ("turbot", 2, "turbot, turbot crane, crane"),
    "empty rectangle": ("turbot", 2, "er, eri, rectangle elimination"),
    "strong link": ("turbot", 0, ""),
    "x loop": ("turbot", 0, ""),
    "colouring": ("colouring", 0, "coloring, colors, colours, singles chain, single's chain, color, colour"),
    "remote pair": ("remote pair", 0, "rp"),
    "bidirectional cycle": ("cycle", 0, "bidirectional x cycle, bidirectional y cycle, generalized x wing"),
    "xy wing": ("wing", 3, "y wing, bent triple"),
    "xyz wing": ("wing", 3, ""),
    "wxyz wing": ("wing", 4, "bent quad"),
    "vwxyz wing": ("wing", 5, ""),
    "uvwxyz wing": ("wing", 6, ""),
    "tuvwxyz wing": ("wing", 7, ""),
    "stuvwxyz wing": ("wing", 8, ""),
    "rstuvwxyz wing": ("wing", 9, ""),
    "w wing": ("w wing", 2, "gw wing, w ring, chute remote pair"),
    "als w wing": ("w wing", 2, "almost locked set w wing"),
    "m wing": ("short chain", 3, "m2 wing, m3 wing, gm wing, m ring, m2 ring"),
    "s wing": ("short chain", 3, "split wing, s2 wing, s ring"),
    "l wing": ("short chain", 3, "local wing, l1 wing, l2 wing, l3 wing, l ring, l2 ring"),
    "h wing": ("short chain", 3, "hybrid wing, h1 wing, h2 wing, h3 wing, h ring, h2 ring"),
    "xyz ring": ("xyz ring", 3, ""),
    "eri pair": ("eri pair", 2, ""),
    "als xz": ("als", 2, "almost locked set xz, almost locked sets xz, alss xz"),
    "als xy wing": ("als", 3, "almost locked set xy wing, almost locked sets xy wing, als xy"),
    "als chain": ("als", 0, "als xy chain, almost locked set chain, almost locked set xy chain"),
    "almost locked set": ("als", 0, ""),
    "ahs xz": ("ahs", 2, "almost hidden set xz"),
    "ahs xy wing": ("ahs", 3, "almost hidden set xy wing"),
    "almost pair": ("almost locked candidates", 2, "almost locked pair"),
    "almost triple": ("almost locked candidates", 3, "almost locked triple"),
    "almost locked candidate": ("almost locked candidates", 0, "alc"),
    "sue de coq": ("sue de coq", 0, "sdc, two sector disjoint subset"),
    "death blossom": ("blossom", 0, ""),
    "aligned pair exclusion": ("aligned", 2, "ape"),
    "aligned triplet exclusion": ("aligned", 3, "aligned triple exclusion"),
    "unique rectangle": ("deadly", 4, "ur, aur, uniqueness rectangle, uniqueness, deadly rectangle"),
    "hidden rectangle": ("deadly", 4, "hur, hidden unique rectangle, hidden ur"),
    "avoidable rectangle": ("deadly", 4, "ar"),
    "unique loop": ("deadly", 0, "ul"),
    "extended rectangle": ("deadly", 0, "extended unique rectangle, extended ur, eur"),
    "deadly pattern": ("deadly", 0, "dp, bug lite, mug"),
    "bug": ("grave", 0, "bivalue universal grave, binary universal grave"),
    "oddagon": ("oddagon", 2, "bivalue oddagon"),
    "tridagon": ("oddagon", 3, "triplet oddagon, trivalue oddagon, thor's hammer"),
    "broken wing": ("broken wing", 0, ""),
    "firework": ("fireworks", 0, ""),
    "sk loop": ("sets", 0, "domino loop"),
    "msls": ("sets", 0, "multi sector locked set"),
    "multi fish": ("sets", 0, ""),
    "set logic": ("sets", 0, ""),
    "exocet": ("trust", 0, "jexocet, je2, je4"),
    "template": ("trust", 0, "template set, template delete, pattern overlay, pom"),
    "brute force": ("trust", 0, ""),
    "medusa": ("trust", 0, "3d medusa"),
    "ahs w wing": ("trust", 0, ""),
}
# Words that qualify a name, with their other spellings.
_QUALIFIERS = {
    "naked": "", "hidden": "", "locked": "", "direct": "", "grouped": "", "dual": "double", "external": "",
    "finned": "", "sashimi": "", "franken": "", "mutant": "", "siamese": "", "complex": "",
    "simple": "", "multi": "", "trap": "", "wrap": "", "half": "", "complete": "", "rule": "", "test": "",
    "cannibalized": "cannibalistic, cannibal", "doubly linked": "double linked", "singly linked": "",
    "junior": "", "senior": "", "weak": "", "almost": "", "kraken": "", "transport": "transported",
    "in a row": "in rows", "in a column": "in columns", "in a block": "in a box",
}  # fmt: skip
_WIDENING = frozenset(("almost", "kraken", "transport"))  # the pattern is only part of such an argument
_IMPLIED = {"np": "naked", "nt": "naked", "nq": "naked", "nakedset": "naked", "lockedset": "naked"}
_IMPLIED |= {"hp": "hidden", "ht": "hidden", "hq": "hidden", "hiddenset": "hidden"}
_IMPLIED |= {"fxw": "finned", "fsf": "finned"}
_IMPLIED |= dict.fromkeys(("xloop", "wring", "mring", "m2ring", "sring", "lring", "l2ring", "hring"), "ring")
_COUNTED = frozenset(("stringkite", "stronglink", "stronglinks", "skyscrapers"))  # `3-String Kite`
_TYPED = frozenset(("type", "test", "rule", "locked candidate", "colouring"))  # `Multi Colors 2:`
_JOINS = frozenset("-+/()")
_LONGEST = 7


def words_of(text: str) -> list[str]:
    """Its runs of letters, its runs of digits and its other marks, in lower case."""
    runs = groupby(text.lower().replace("'", ""), lambda char: char.isalpha() + 2 * char.isdigit())
    return [word for kind, run in runs for word in (["".join(run)] if kind else run) if not word.isspace()]


def _spellings() -> dict[str, str]:
    listed = {**{usual: head[2] for usual, head in _HEADS.items()}, **_QUALIFIERS, "type": ""}
    table = {
        "".join(words_of(spelling)): usual
        for usual, others in listed.items()
        for spelling in (usual, *filter(None, others.split(", ")))
    }
    plurals = {f"{key}s": usual for key, usual in table.items() if usual in _HEADS and len(key) > 3}
    return plurals | table


_USUAL = _spellings()


def _phrase(words: Sequence[str], at: int) -> tuple[str, int]:
    """The longest phrase that starts there, with nothing between its words; and where it ends."""
    found, joined = ("", at), ""
    for end, word in enumerate(words[at : at + 2 * _LONGEST], at + 1):
        if word in "-/" and joined:
            continue
        joined += word
        if joined in _USUAL:
            found = joined, end
    return found


def name_at(words: Sequence[str], start: int = 0) -> tuple[Kind, int] | None:
    """The name that starts at one of `words_of` a text, and the index of the first word after it."""
    said: list[str] = []
    size, number, at, end = 0, "", start, start
    while at < len(words):
        last = said[-1] if said else ""
        key, after = _phrase(words, at)
        # Without its hyphen, the `-in-a-row` of SudoRules starts the description.
        if key and (not _USUAL[key].startswith("in a ") or words[at - 1] == "-"):
            said += filter(None, (_IMPLIED.get(key), _USUAL[key]))
            at = end = after
        elif words[at] in _JOINS and (at > start or words[at] == "("):
            at += 1
        elif _is_size(words, at, last):
            size, at = int(words[at]), at + 1
            end = at if said else end
        elif not number and (after := _after_type(words, at, last)):
            number, at, end = words[at], after, after
        else:
            break
    kind = _kind(said, size, number)
    is_open = words[start:end].count("(") > words[start:end].count(")")
    return kind and (kind, end + (is_open and ")" in words[end : end + 1]))


def _kind(said: Sequence[str], size: int, number: str) -> Kind | None:
    """The first phrase that is no mere qualifier gives the family."""
    family, usual_size, _ = next((_HEADS[word] for word in said if word in _HEADS), ("", 0, ""))
    if family and _WIDENING.intersection(said):
        family = "trust"
    elif family == "basics" and {"naked", "hidden"}.intersection(said):
        family = "single"
    return Kind(family, size or usual_size, frozenset(said), number) if family else None


def _is_size(words: Sequence[str], at: int, last: str) -> bool:
    """`3 Strong links`, `BUG+2`, `Unique Loop 6 type 1`."""
    if not words[at].isdecimal() or len(words[at]) > 2:
        return False
    following = at + 1 + ("-" in words[at + 1 : at + 2])
    if last == "bug" and words[at - 1] == "+":
        return True
    key = _phrase(words, following)[0]
    return key in _COUNTED or (last == "unique loop" and key == "type")


def _after_type(words: Sequence[str], at: int, last: str) -> int:
    """Where the number of a type ends, as in `type 2b`, `Test 2/4:` and `UR4:`; 0 if it is none."""
    if len(words[at]) != 1 or not words[at].isdecimal() or words[at - 1] in _JOINS:
        return 0
    rest = list(words[at + 1 : at + 4])
    if last == "test" and rest[:1] == ["/"]:
        return at + 3 if rest[2:] == [":"] else 0
    if last == "type" or (last == "test" and rest[:1] != [","]):
        is_lettered = rest[:1] in (["a"], ["b"], ["c"], ["h"]) and not "".join(rest[1:2]).isdecimal()
        return at + 1 + is_lettered
    is_numbered = last in _TYPED or last == "unique rectangle"
    return at + 1 if is_numbered and rest[:1] == [":"] and (last not in _TYPED or words[at] in "12") else 0


@lru_cache(maxsize=512)
def kind_of(name: str) -> Kind:
    """What the first name in a short text says."""
    words = words_of(name[:200])
    return next((found[0] for at in range(len(words)) if (found := name_at(words, at))), Kind())
