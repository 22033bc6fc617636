"""Houses, and the exclusions and truths that follow from them. A variant is one list of houses."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from logic_aic.errors import InputError
from logic_aic.sudoku.cells import (
    CELL_MASKS,
    DIGITS,
    EVERYTHING,
    Cell,
    Mask,
    cell_at,
    cell_in_box,
    cell_name,
    digit_mask,
    mask_of,
    members,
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


def _classic() -> list[House]:
    return [
        *(_house(f"r{n}", f"row {n}", (cell_at(n, k) for k in DIGITS)) for n in DIGITS),
        *(_house(f"c{n}", f"column {n}", (cell_at(k, n) for k in DIGITS)) for n in DIGITS),
        *(_house(f"b{n}", f"box {n}", (cell_in_box(n, k) for k in DIGITS)) for n in DIGITS),
    ]


def _x() -> list[House]:
    return [
        *_classic(),
        _house("d1", "the main diagonal", (cell_at(k, k) for k in DIGITS)),
        _house("d2", "the anti-diagonal", (cell_at(k, 10 - k) for k in DIGITS)),
    ]


def _windoku() -> list[House]:
    """The four shaded windows, and the five hidden ones that they force."""
    lines = ((2, 3, 4), (6, 7, 8), (1, 5, 9))
    windows = [[cell_at(r, c) for r in rows for c in columns] for rows in lines for columns in lines]
    return [*_classic(), *(_house(f"w{n}", f"window {n}", cells) for n, cells in enumerate(windows, 1))]


_HOUSES: dict[str, Callable[[], list[House]]] = {"classic": _classic, "x": _x, "windoku": _windoku}
VARIANTS = tuple(_HOUSES)


class Variant:
    """The geometry of one kind of Sudoku. Get one from `variant_named`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.houses = tuple(_HOUSES[name]())
        self.house = {house.name: house for house in self.houses}
        self.houses_of = tuple(tuple(h for h in self.houses if cell in h.cells) for cell in range(81))
        self.truths = (
            *(Truth(cell_name(cell), CELL_MASKS[cell]) for cell in range(81)),
            *(Truth(f"{d}{h.name}", h.mask & digit_mask(d), h, d) for h in self.houses for d in DIGITS),
        )
        self.truth = {truth.name: truth for truth in self.truths}
        containing: list[list[Truth]] = [[] for _ in range(729)]
        conflicts = [0] * 729
        for truth in self.truths:
            for member in members(truth.mask):
                containing[member].append(truth)
                conflicts[member] |= truth.mask ^ 1 << member
        self.truths_of = tuple(map(tuple, containing))  # by candidate, its cell first
        self.conflicts = tuple(conflicts)  # by candidate, those that it excludes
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

    def __reduce__(self) -> tuple[Callable[[str], "Variant"], tuple[str]]:
        return variant_named, (self.name,)

    def __repr__(self) -> str:
        return f"variant_named({self.name!r})"


@cache
def variant_named(name: str) -> Variant:
    if name not in _HOUSES:
        raise InputError("bad-option", f"there is no variant {name!r}; choose from {', '.join(VARIANTS)}")
    return Variant(name)


CLASSIC = variant_named("classic")
