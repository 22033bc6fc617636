"""Descriptions that one slip would turn into a given one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeVar

from logic_aic.model.patterns import Part, Pattern
from logic_aic.sudoku.cells import DIGITS, Cell, column_of, row_of

Item = TypeVar("Item")
_OTHER_NAMES = ("Naked Pair", "X-Wing", "Skyscraper", "XY-Wing", "W-Wing", "Unique Rectangle", "Sue de Coq")


def with_any_fins(fish: Pattern) -> Pattern:
    name = fish.name if fish.kind.words & {"finned", "sashimi"} else f"Finned {fish.name}"
    return Pattern(name, tuple(part for part in fish.parts if part.role != "fin"))


def nearby(pattern: Pattern) -> Iterator[Pattern]:
    """First with something left out, then under another name, then with one thing changed."""
    parts = [replace(part, holds=(), number=None) for part in pattern.parts]

    def with_part(at: int, *new: Part) -> Pattern:
        return Pattern(pattern.name, (*parts[:at], *new, *parts[at + 1 :]))

    yield Pattern(pattern.name, tuple(parts))
    if pattern.kind.family == "fish":
        yield with_any_fins(pattern)
    yield from (with_part(at) for at in range(len(parts)))
    unordered = tuple(replace(part, role="") if part.role in ("path", "set") else part for part in parts)
    yield from (Pattern(name, unordered) for name in _OTHER_NAMES)
    for at, part in enumerate(parts):
        yield from (with_part(at, changed) for changed in _changed(part))


def _changed(part: Part) -> Iterator[Part]:
    for old in part.digits:
        yield from (
            replace(part, digits=_swapped(part.digits, old, new)) for new in DIGITS if new not in part.digits
        )
    for house in (house for house in part.houses if house[1:]):
        others = [f"{house[0]}{number}" for number in DIGITS]
        yield from (
            replace(part, houses=_swapped(part.houses, house, new))
            for new in others
            if new not in part.houses
        )
    yield from (replace(part, cells=cells) for cells in _moved(part.cells) if len(set(cells)) == len(cells))


def _moved(cells: tuple[Cell, ...]) -> Iterator[tuple[Cell, ...]]:
    """With another number for one row or column of a block such as `r13c19`; then of one cell."""
    for movers in (cells, *((cell,) for cell in cells)):
        for number_of, step in ((row_of, 9), (column_of, 1)):
            for old, new in product(sorted(set(map(number_of, movers))), DIGITS):
                moves = {cell: cell + (new - old) * step for cell in movers if number_of(cell) == old}
                if new != old:
                    yield tuple(moves.get(cell, cell) for cell in cells)


def _swapped(items: Sequence[Item], old: Item, new: Item) -> tuple[Item, ...]:
    return tuple(new if item == old else item for item in items)
