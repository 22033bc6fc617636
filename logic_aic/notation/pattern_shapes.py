"""What the description of a pattern names, and whether that is all such a pattern has and no more."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from logic_aic.errors import Span
from logic_aic.model.steps import Claim, Label, Pattern
from logic_aic.notation.coordinates import CELLS, find_cells, read_houses
from logic_aic.notation.pattern_names import FISH_SIZES, SUBSET_SIZES
from logic_aic.sudoku.cells import Cell, mask_of
from logic_aic.sudoku.variants import CLASSIC, VARIANTS, variant_named

_LIST = re.compile(rf"{CELLS}(?: ?[,|] ?{CELLS})*")
_HOUSES = re.compile(r"(?<![a-z])(?:[rcb]\d+)+")
_WORDED = re.compile(
    r"\b(r|c|b)(?:ows?|ol(?:umn)?s?|ox(?:es)?|locks?) (\d(?:(?:, ?| and |, and |/| ?& ?)?\d){0,8})\b"
)
_NRC = re.compile(r"([rcbn]\d)\{([^{}]*)\} ?\{([^{}]*)\}")
_KIND = re.compile(r"(?:type|test|candidates|\+) ?(\d)(?![\d/,]| in)")
_MOST_SETS = 4


@dataclass(frozen=True)
class Description:
    """The text between a pattern's name and its conclusion, in lower case."""

    name: str
    text: str
    span: Span
    claims: tuple[Claim, ...]

    @cached_property
    def whole(self) -> str:
        return f"{self.name.lower()} {self.text}"

    @cached_property
    def sets(self) -> tuple[tuple[Cell, ...], ...]:
        lists = _LIST.findall(self.text)
        if len(lists) == 1 and "=" not in self.text:
            lists = lists[0].split(", ")  # with no names for the sets, only blanks part them
        return tuple(find_cells(listed, self.span) for listed in lists)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for cells in self.sets for cell in cells))

    @cached_property
    def worded(self) -> str:
        """With `rows 1 and 4` as `r14`."""
        return _WORDED.sub(lambda found: found[1] + re.sub(r"\D", "", found[2]), self.text)

    @cached_property
    def houses(self) -> tuple[str, ...]:
        runs = _HOUSES.findall(re.sub(CELLS, " ", self.worded))
        return tuple(dict.fromkeys(house for run in runs for house in read_houses(run, self.span)))

    @cached_property
    def digits(self) -> tuple[int, ...]:
        text = re.sub(r"(?:[rcbp]\d+)+|[\\/]\d+$", " ", _KIND.sub(" ", self.worded))
        return tuple(dict.fromkeys(int(char) for char in text if char in "123456789"))

    @property
    def digit(self) -> int:
        """The one digit of a single-digit pattern, which the conclusion may be the first to name."""
        return self.digits[0] if self.digits else self.claims[0].digit

    def pattern(self, checkable: object, truths: tuple[str, ...] = (), *, in_sets: bool = False) -> Pattern:
        groups = self.sets if in_sets else (self.cells,) if self.cells else ()
        return Pattern(self.name, self.digits, groups, truths, bool(checkable))

    def truths(self, digit: int) -> tuple[str, ...]:
        return tuple(f"{digit}{house}" for house in self.houses)


def _in_one_house(cells: tuple[Cell, ...]) -> bool:
    return bool(cells) and any(variant_named(name).house_holding(mask_of(cells)) for name in VARIANTS)


def _size(name: str, sizes: dict[str, int]) -> int | None:
    plain = name.lower().replace("x wing", "x-wing").replace("xwing", "x-wing")
    return next((size for word, size in sizes.items() if word in plain), None)


def _nrc_pattern(said: Description, size: int | None) -> Pattern | None:
    """SudoRules lists the truths first: `c1{r3 r6}{n4 n5}`, `n8{c5 c8}{r1 r9}`."""
    if (found := _NRC.search(said.text)) is None:
        return None
    from logic_aic.notation.nrc import truth_named

    values = found[2].split()
    truths = tuple(truth for value in values for truth in truth_named(value) or truth_named(found[1] + value))
    digits = tuple(dict.fromkeys(map(int, re.findall(r"n([1-9])", found[0]))))
    return Pattern(said.name, digits, (), truths, len(truths) == len(values) == size)


def _single(said: Description) -> Pattern:
    """Basics alone must prove it."""
    return Pattern(said.name, checkable=True)


def _subset(said: Description) -> Pattern:
    size = _size(said.name, SUBSET_SIZES)
    fits = _in_one_house(said.cells) and len(said.cells) == (size or len(said.cells)) < 9
    if not said.cells and len(said.houses) == 1 and "hidden" in said.whole and len(said.digits) == size:
        return said.pattern(True, tuple(truth for digit in said.digits for truth in said.truths(digit)))
    return _nrc_pattern(said, size) or said.pattern(fits)


def _locked(said: Description) -> Pattern:
    fits = 0 < len(said.houses) <= 2 or (len(said.cells) <= 3 and _in_one_house(said.cells))
    return said.pattern(fits and len(said.cells) <= 3, said.truths(said.digit))


def _holds_claims(houses: tuple[str, ...], said: Description) -> bool:
    return all(any(claim.mask & CLASSIC.house[name].mask for name in houses) for claim in said.claims)


def _fish(said: Description) -> Pattern:
    size = _size(said.name, FISH_SIZES)
    if pattern := _nrc_pattern(said, size):
        return pattern
    runs = _HOUSES.findall(said.worded)
    bases = read_houses(runs[0], said.span) if runs else ()
    if len(runs) > 1 and not re.search(r"[\\/] ?[rcb]", said.text) and _holds_claims(bases, said):
        # With no slash to say which are the bases, they are the houses that lose nothing.
        covers = read_houses(runs[1], said.span)
        bases = covers if len(covers) == len(bases) and not _holds_claims(covers, said) else bases
    are_houses = runs and (not re.fullmatch(CELLS, runs[0]) or re.search("mutant|franken", said.whole))
    if are_houses and len(bases) <= 7:
        truths = tuple(f"{said.digit}{base}" for base in bases)
        return Pattern(
            said.name, (said.digit,), (), truths, len(bases) == size or (not size and len(runs) > 1)
        )
    fins = 4 if re.search("fin|sashimi", said.whole) else 0
    has_all = size and len(said.cells) >= 2 * size + (1 if fins else 0)
    return said.pattern(size and has_all and len(said.cells) <= size * size + fins)


def _turbot(said: Description) -> Pattern:
    """Two strong links, each given by its cells or by its house."""
    links = 3 if "dual" in said.whole else 2
    if fish := re.search(r"(?<![a-z])([rc][1-9]{2}) ?[\\/] ?[rcb]\d", said.text):
        return Pattern(said.name, (said.digit,), (), said.truths(said.digit)[:2], len(set(fish[1])) == 3)
    is_shown_in_part = "group" in said.whole and "value" in said.whole  # Explainer shows one cell of a group
    most = (5 if "group" in said.whole else 2) * links
    by_cells = 2 * links <= len(said.cells) <= most and len(said.houses) <= 1 and not is_shown_in_part
    by_houses = len(said.houses) == links and len(said.cells) <= most
    return said.pattern(by_cells or by_houses, said.truths(said.digit))


def _empty_rectangle(said: Description) -> Pattern:
    """A box, and one strong link or two."""
    boxes = [house for house in said.houses if house[0] == "b"]
    lines, links = len(said.houses) - len(boxes), 2 if "dual" in said.whole else 1
    has_link = (lines == links and len(said.cells) <= 7) or (not lines and 2 * links <= len(said.cells) <= 7)
    by_cells = not said.houses and 5 <= len(said.cells) <= 7 and len(said.sets) > 1
    return said.pattern((len(boxes) == 1 and has_link) or by_cells, said.truths(said.digit))


def _w_wing(said: Description) -> Pattern:
    """Two cells, and the strong link that joins them."""
    written = re.search(r"([1-9])\)?(?:'?s)? ?(?:in )?[rcb]\d(?![\dcp])", re.sub(CELLS, " ", said.worded))
    others = [digit for digit in said.digits if digit != said.claims[0].digit]
    digit = int(written[1]) if written else others[0] if len(others) == 1 else None
    by_house = len(said.houses) == 1 and digit and 2 <= len(said.cells) <= 8
    by_cells = not said.houses and 4 <= len(said.cells) <= (8 if "group" in said.whole else 4)
    return said.pattern(by_house or by_cells, said.truths(digit) if digit else ())


def _wing(said: Description) -> Pattern:
    letters = re.search(r"([t-z]*)[- ]?wing", said.whole)
    return said.pattern(letters and len(said.cells) == max(3, len(letters[1])))


def _sets(*counts: int) -> Callable[[Description], Pattern]:
    def shape(said: Description) -> Pattern:
        fits = all(_in_one_house(cells) and len(cells) < 9 for cells in said.sets)
        return said.pattern(fits and len(said.sets) in counts, in_sets=True)

    return shape


def _sue_de_coq(said: Description) -> Pattern:
    mask = mask_of(said.cells)
    houses = [house.mask for house in CLASSIC.houses if (house.mask & mask).bit_count() >= 27]
    fits = any(first & second and not mask & ~(first | second) for first, second in combinations(houses, 2))
    return said.pattern(fits and 4 <= len(said.cells) <= 9, in_sets=True)


def _remote_pair(said: Description) -> Pattern:
    return said.pattern(4 <= len(said.cells) <= 10 and len(said.digits) == 2)


def _deadly_cells(said: Description) -> tuple[Cell, ...]:
    is_longer = re.search("loop|lite", said.name.lower())
    cells = said.cells if is_longer else said.cells[:4]
    return cells if len(cells) >= 4 else ()


def _rectangle(said: Description) -> Pattern:
    """Type 3 needs a subset beside the rectangle, and the programs do not print its cells."""
    cells, kind = _deadly_cells(said), _KIND.search(said.whole)
    others = len(said.cells) - len(cells)
    is_inside = all(set(claim.cells) <= set(cells) for claim in said.claims) and "extern" not in said.whole
    has_all = others or (kind[1] in "124567" if kind else is_inside)
    return said.pattern(0 < len(cells) <= 14 and others <= 4 and has_all)


def _grave(said: Description) -> Pattern:
    """BUG+1 needs only its one odd cell, which the conclusion names."""
    claimed = tuple({cell for claim in said.claims if not claim.stage for cell in claim.cells})
    extra = re.search(r"\+ ?(\d)", said.whole)
    if not said.cells and len(claimed) == 1 and (extra is None or extra[1] == "1"):
        return Pattern(said.name, said.digits, (claimed,), checkable=True)
    return said.pattern(extra and 0 < len(said.cells) <= int(extra[1]))


_SHAPES: dict[str, Callable[[Description], Pattern]] = {
    "single": _single,
    "subset": _subset,
    "locked": _locked,
    "fish": _fish,
    "turbot": _turbot,
    "empty-rectangle": _empty_rectangle,
    "w-wing": _w_wing,
    "wing": _wing,
    "als-xz": _sets(2),
    "als-xy-wing": _sets(3),
    "als-chain": _sets(*range(3, _MOST_SETS + 1)),
    "sets": _sets(*range(2, _MOST_SETS + 1)),
    "sue-de-coq": _sue_de_coq,
    "remote-pair": _remote_pair,
    "rectangle": _rectangle,
    "grave": _grave,
}


def shape_of(family: str | None, said: Description) -> tuple[Pattern, tuple[Label, ...]]:
    """The pattern, and the deadly pattern that it rests on."""
    pattern = _SHAPES[family](said) if family in _SHAPES else said.pattern(False, in_sets=True)
    if family == "rectangle":
        cells = tuple(sorted(_deadly_cells(said)))
        pair = tuple(sorted(said.digits[:2])) if len(said.digits) > 1 and len(cells) == 4 else ()
        return pattern, (Label("deadly", "UR" if len(cells) <= 4 else "DP", cells, pair),)
    return pattern, (Label("deadly", "BUG"),) if family == "grave" else ()
