"""Unique rectangles and BUGs, as links and as the stems of krakens. They assume one solution."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from logic_aic.logic.deadly import graves
from logic_aic.model.steps import Label
from logic_aic.search.links import Almost, Strong, by_digit, seen_by
from logic_aic.search.moves import Stem
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digits_in, mask_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Variant

_MOST_GUARDIANS = 5


class Guarded(NamedTuple):
    """The pattern would give a second solution, so one of its guardians is true."""

    label: Label
    guardians: Mask
    size: int = 1  # the pattern, and the truths that lead to guardians outside it


@lru_cache(maxsize=4)
def _corners(variant: Variant) -> list[tuple[Cell, ...]]:
    pairs = list(combinations(range(9), 2))
    corners = (tuple(9 * r + c for r in rows for c in columns) for rows in pairs for columns in pairs)
    return list(filter(variant.pairs_up, corners))


def rectangles(grid: Grid) -> Iterator[Guarded]:
    """Those with both digits in every corner. The corners are in reading order."""
    held = [grid.live >> 9 * cell & 0x1FF for cell in range(81)]
    for cells in _corners(grid.variant):
        shared = held[cells[0]] & held[cells[1]] & held[cells[2]] & held[cells[3]]
        for digits in combinations(digits_in(shared), 2):
            extra = grid.live & mask_of(cells) & ~mask_of(cells, digits)
            yield Guarded(Label("deadly", "UR", cells, digits), extra)


def bugs(grid: Grid) -> Iterator[Guarded]:
    """BUG+n: without n candidates, every cell would have two digits and every digit two places."""
    unsolved = grid.live & ~grid.solved()
    count = unsolved.bit_count() - 2 * len(cells_in(unsolved))
    for pattern in graves(grid) if 0 < count <= _MOST_GUARDIANS else ():
        yield Guarded(Label("deadly", f"BUG+{count}"), unsolved ^ pattern)


def _all_guarded(grid: Grid) -> Iterator[Guarded]:
    """A rectangle is also guarded by its digits elsewhere in its two rows, columns or boxes."""
    yield from bugs(grid)
    for rectangle in rectangles(grid):
        yield rectangle
        label = rectangle.label
        outside = grid.live & mask_of(range(81), label.digits) & ~mask_of(label.cells)
        for kind in range(3):
            houses = {grid.variant.houses_of[cell][kind] for cell in label.cells}
            guarding = [house.mask & outside for house in houses]
            yield Guarded(label, sum(guarding), 1 + 2 * sum(map(bool, guarding)))


def deadly_links(grid: Grid) -> Iterator[Strong]:
    """Between two groups of guardians, each of one digit or in one cell."""

    def is_node(mask: Mask) -> bool:
        is_alike = len(by_digit(mask)) == 1 or len(cells_in(mask)) == 1
        return is_alike and bool(seen_by(mask, grid.variant) & grid.live)

    for label, guardians, size in _all_guarded(grid):
        ones = [1 << one for one in members(guardians)]
        for count in range(1, len(ones)) if len(ones) <= _MOST_GUARDIANS else ():
            for part in map(sum, combinations(ones[1:], count)):
                if is_node(part) and is_node(rest := guardians ^ part):
                    yield rest, part, Almost("deadly", guardians, (rest, part), size, label=label)


def deadly_stems(grid: Grid) -> list[Stem]:
    return [
        Stem(tuple(members(guardians)), label=label)
        for label, guardians, size in _all_guarded(grid)
        if size == 1 and 2 < guardians.bit_count() <= _MOST_GUARDIANS
    ]
