"""Houses, and the exclusions and truths that follow from them. A variant is one list of houses."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from logic_aic.errors import InputError
from logic_aic.sudoku.cells import (
    BITS,
    CELL_MASKS,
    DIGITS,
    EVERYTHING,
    Cell,
    Mask,
    candidate,
    cell_at,
    cell_in_box,
    cell_name,
    cells_name,
    digit_mask,
    mask_of,
    members,
    union,
)


class House(NamedTuple):
    name: str  # "r4", "c1", "b4", "d1", "w9"
    title: str  # "row 4"
    cells: tuple[Cell, ...]
    mask: Mask


class Truth(NamedTuple):
    """Candidates of which exactly one is true: a cell's (`r4c1`), or a digit's in a house (`9r4`)."""

    name: str
    mask: Mask
    house: House | None = None  # None for a cell
    digit: int = 0


def _house(name: str, title: str, cells: Iterable[Cell]) -> House:
    cells = tuple(cells)
    return House(name, title, cells, mask_of(cells))


def _lines() -> list[House]:
    return [
        *(_house(f"r{n}", f"row {n}", (cell_at(n, k) for k in DIGITS)) for n in DIGITS),
        *(_house(f"c{n}", f"column {n}", (cell_at(k, n) for k in DIGITS)) for n in DIGITS),
    ]


def _boxes(regions: str | None) -> list[House]:
    if regions is None:
        return [_house(f"b{n}", f"box {n}", (cell_in_box(n, k) for k in DIGITS)) for n in DIGITS]
    return [
        _house(f"b{n}", f"region {n}", (cell for cell in range(81) if regions[cell] == str(n)))
        for n in DIGITS
    ]


def _diagonals() -> list[House]:
    return [
        _house("d1", "the main diagonal", (cell_at(k, k) for k in DIGITS)),
        _house("d2", "the anti-diagonal", (cell_at(k, 10 - k) for k in DIGITS)),
    ]


def _windows() -> list[House]:
    """The four shaded windows, and the five hidden ones that they force."""
    lines = ((2, 3, 4), (6, 7, 8), (1, 5, 9))
    windows = [[cell_at(r, c) for r in rows for c in columns] for rows in lines for columns in lines]
    return [_house(f"w{n}", f"window {n}", cells) for n, cells in enumerate(windows, 1)]


def _groups() -> list[House]:
    """The cells at one position of each 3 by 3 block, even in a jigsaw."""
    return [_house(f"g{n}", f"disjoint group {n}", (cell_in_box(k, n) for k in DIGITS)) for n in DIGITS]


EXTRA_HOUSES = {"x": tuple(_diagonals()), "windoku": tuple(_windows()), "disjoint": tuple(_groups())}
WINDOWS = ("w1", "w2", "w4", "w5")  # the shaded ones; the other five follow from these
VARIANTS = ("classic", *EXTRA_HOUSES)  # those that one word names
VARIANT_HELP = "classic, x, windoku, disjoint, jigsaw: and 81 region numbers, or several, as in x,windoku"
_TITLES = {"x": "Sudoku X", "windoku": "Windoku", "disjoint": "disjoint groups"}


def _truths_by_candidate(truths: tuple[Truth, ...]) -> tuple[tuple[Truth, ...], ...]:
    containing = [[truth] for truth in truths[:81] for _ in DIGITS]
    for truth in truths[81:]:
        assert truth.house is not None
        for cell in truth.house.cells:
            containing[candidate(cell, truth.digit)].append(truth)
    return tuple(map(tuple, containing))


def _conflicts(own: Mask, truths: tuple[Truth, ...]) -> Mask:
    return union([truth.mask for truth in truths]) ^ own


class Variant:
    """The geometry of one kind of Sudoku. Get one from `variant_named`, and compare with `==`."""

    def __init__(self, extras: tuple[str, ...], regions: str | None) -> None:
        self.extras = extras  # keys of EXTRA_HOUSES, in its order
        self.regions = regions  # a jigsaw's 81 region numbers; None with the usual boxes
        self.name = ",".join([*extras, *([f"jigsaw:{regions}"] if regions else [])]) or "classic"
        titles = [*(["jigsaw Sudoku"] if regions else []), *(_TITLES[extra] for extra in extras)]
        self.title = " with ".join(titles) or "classic Sudoku"
        self.boxes = tuple(_boxes(regions))
        self.houses = (*_lines(), *self.boxes, *(house for extra in extras for house in EXTRA_HOUSES[extra]))
        self.house = {house.name: house for house in self.houses}
        # By cell: its row, its column, its box, and then any others.
        self.houses_of = tuple(tuple(h for h in self.houses if cell in h.cells) for cell in range(81))
        self.truths = (
            *(Truth(cell_name(cell), CELL_MASKS[cell]) for cell in range(81)),
            *(Truth(f"{d}{h.name}", h.mask & digit_mask(d), h, d) for h in self.houses for d in DIGITS),
        )
        self.truth_masks = tuple(truth.mask for truth in self.truths)
        self.truth = {truth.name: truth for truth in self.truths}
        self.truths_of = _truths_by_candidate(self.truths)  # its cell first
        self.conflicts = tuple(map(_conflicts, BITS, self.truths_of))  # by candidate, those that it excludes
        self.spared = [EVERYTHING ^ mask for mask in self.conflicts]  # and those that it does not
        self.excluded_by_each = lru_cache(maxsize=4096)(self._excluded_by_each)

    def _excluded_by_each(self, mask: Mask) -> Mask:
        """The candidates that conflict with every member of the mask."""
        common = EVERYTHING
        for member in members(mask):
            common &= self.conflicts[member]
        return common

    def house_holding(self, mask: Mask) -> House | None:
        """The first house in which all of a non-empty mask lies."""
        for house in self.houses_of[(mask.bit_length() - 1) // 9] if mask else ():
            if mask & house.mask == mask:
                return house
        return None

    def pairs_up(self, cells: Collection[Cell]) -> bool:
        """Whether every house holds two of the cells or none, as in a deadly pattern of two digits."""
        houses = (house for cell in cells for house in self.houses_of[cell])
        return all(sum(cell in house.cells for cell in cells) == 2 for house in houses)

    def box_of(self, cell: Cell) -> int:
        """The number of the cell's box, or of its region in a jigsaw."""
        return int(self.houses_of[cell][2].name[1])

    def cells_name(self, cells: Iterable[Cell]) -> str:
        """The shortest name. A jigsaw's cells are never `b3p25`, which most readers would take for a box."""
        return cells_name(cells, boxes=self.regions is None)

    def has_houses_of(self, other: "Variant") -> bool:
        """Whether the rules are the same, however the regions are numbered."""
        return {house.mask for house in self.houses} == {house.mask for house in other.houses}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Callable[[str], "Variant"], tuple[str]]:
        return variant_named, (self.name,)

    def __repr__(self) -> str:
        return f"variant_named({self.name!r})"


def variant_named(name: str | None) -> Variant:
    """The variant of a name such as `x`, `windoku,x` or `jigsaw:1112...`. None is classic."""
    if name is None:
        return CLASSIC
    words, layouts = set(), set()
    for part in "".join(name.lower().split()).replace("+", ",").split(","):
        word, _, regions = part.partition(":")
        if word == "jigsaw":
            layouts.add(regions)
        elif part in VARIANTS:
            words.add(part)
        else:
            raise InputError("bad-option", f"there is no variant {part[:30]!r}; choose from {VARIANT_HELP}")
    if len(layouts) > 1:
        raise InputError("bad-option", "the variant names two jigsaws, and a grid has one set of regions")
    return variant_with(words, layouts.pop() if layouts else None)


def given_variant(name: str | None) -> Variant | None:
    """As `variant_named`, but None stays None: a grid may then state its own rules."""
    return None if name is None else variant_named(name)


def variant_with(extras: Collection[str], regions: str | None = None) -> Variant:
    """The variant with these keys of EXTRA_HOUSES, and perhaps 81 region numbers."""
    ordered = tuple(extra for extra in EXTRA_HOUSES if extra in extras)
    regions = None if regions is None else _checked_regions(regions)
    return _variant(ordered, regions) if ordered or regions else CLASSIC


def _checked_regions(regions: str) -> str | None:
    """None if the regions are just the boxes."""
    if stray := next((char for char in regions if char not in "123456789"), None):
        raise InputError(
            "bad-option", f"a jigsaw's regions are numbered 1 to 9, and {stray!r} is none of them"
        )
    if len(regions) != 81:
        message = f"a jigsaw needs 81 region numbers, row by row, after `jigsaw:`; this has {len(regions)}"
        raise InputError("bad-option", message)
    for number in "123456789":
        if (size := regions.count(number)) != 9:
            raise InputError("bad-option", f"region {number} of the jigsaw has {size} cells, not 9")
    are_boxes = all(len({regions[cell] for cell in box.cells}) == 1 for box in CLASSIC.boxes)
    return None if are_boxes else regions


CLASSIC = Variant((), None)
_variant = lru_cache(maxsize=32)(Variant)  # bounded, since a batch may bring a new jigsaw on every line
