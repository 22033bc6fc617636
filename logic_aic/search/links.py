"""The strong links of a grid, level by level.

A node is a mask of candidates of one digit, read as "at least one of them is true".
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal, TypeAlias

from logic_aic.logic.links import is_foregone
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.propositions import Not, Some
from logic_aic.sudoku.basics import find_locked_candidates
from logic_aic.sudoku.cells import CELL_MASKS, DIGITS, Mask, cells_in, digit_mask, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House, Truth, Variant

Level: TypeAlias = Literal["plain", "grouped", "als"]
LEVELS: tuple[Level, ...] = ("plain", "grouped", "als")
# Two nodes, and all the candidates of the almost locked set that joins them, or 0 if none does.
Strong: TypeAlias = tuple[Mask, Mask, Mask]

_LAYERS = tuple(digit_mask(digit) for digit in DIGITS)


@lru_cache(maxsize=1 << 15)
def seen_by(node: Mask, variant: Variant) -> Mask:
    """The candidates that are false if the node is true."""
    return variant.excluded_by_each(node)


def digit_in(node: Mask) -> int:
    return (node.bit_length() - 1) % 9 + 1


def by_digit(mask: Mask) -> list[Mask]:
    return [node for layer in _LAYERS if (node := mask & layer)]


def strong_links(grid: Grid, level: Level) -> list[Strong]:
    """Simplest first."""
    links = list(_pairs(grid))
    if level != "plain":
        links += _groups(grid)
    if level == "als":
        links += _sets(grid)
    return links


def _pairs(grid: Grid) -> Iterator[Strong]:
    """Bivalue cells and conjugate pairs."""
    live = grid.live
    for left in [truth.mask & live for truth in grid.variant.truths]:
        if left.bit_count() == 2:
            low = left & -left
            yield low, left ^ low, 0


def _groups(grid: Grid) -> Iterator[Strong]:
    """A digit's places in a house, in two parts that can each be seen from outside it."""
    for truth, views in _views(grid.variant):
        left = truth.mask & grid.live
        if left.bit_count() > 2:
            for view in views:
                part = left & view
                rest = left ^ part
                if part and rest and (rest.bit_count() == 1 or rest in [rest & other for other in views]):
                    yield part, rest, 0


@cache
def _views(variant: Variant) -> list[tuple[Truth, list[Mask]]]:
    """For each digit in each house, the groups that one outside candidate sees: a box-line
    intersection in classic Sudoku."""
    of_ones: dict[House, list[Mask]] = {}
    for house in variant.houses:
        inside = house.mask & _LAYERS[0]
        seen = {variant.conflicts[one] & inside for one in members(_LAYERS[0] ^ inside)}
        of_ones[house] = sorted(view for view in seen if view.bit_count() > 1)
    return [(t, [view << t.digit - 1 for view in of_ones[t.house]]) for t in variant.truths if t.house]


def _sets(grid: Grid) -> Iterator[Strong]:
    """Any two digits of an almost locked set, smallest sets first."""
    live, variant = grid.live, grid.variant
    unsolved = live & ~grid.solved()
    found = {als: nodes for house in variant.houses for als, nodes in _sets_in(unsolved & house.mask)}
    for als, nodes in sorted(found.items(), key=lambda item: len(item[1])):
        outside = live ^ als
        for first, second in combinations([node for node in nodes if seen_by(node, variant) & outside], 2):
            yield first, second, als


@lru_cache(maxsize=256)
def _sets_in(inside: Mask) -> list[tuple[Mask, list[Mask]]]:
    """Each choice of two or more cells of a house that hold one digit more, with its nodes."""
    subsets = [(0, 0, 0)]  # the candidates, the digits, and the number of cells
    for cell in cells_in(inside):
        own, held = inside & CELL_MASKS[cell], inside >> 9 * cell & 0x1FF
        subsets += [(mask | own, digits | held, size + 1) for mask, digits, size in subsets]
    return [(mask, by_digit(mask)) for mask, digits, size in subsets if digits.bit_count() == size + 1 > 2]


@lru_cache(maxsize=8)
def basics_pending(grid: Grid) -> bool:
    """Whether `find_basics` would find anything, in a fraction of its time."""
    if (solution := solutions_of(grid).first) is None:
        return True
    cells = [((solution >> at & 0x1FF), grid.live >> at & 0x1FF) for at in range(0, 729, 9)]
    has_subset = any(_has_subset([cells[cell] for cell in house.cells]) for house in grid.variant.houses)
    return has_subset or any(find_locked_candidates(grid))


def _has_subset(cells: list[tuple[int, int]]) -> bool:
    """Whether a single or a subset removes anything in a house, given each cell's digit and candidates.

    Let a cell's digit lead to its candidates. Nothing is removed just if every way leads back, so that
    the sets of digits that can be reached are equal or disjoint.
    """
    open_cells = [cell for cell in cells if cell[0] != cell[1]]
    reach = [held for _, held in open_cells]
    for index, (digit, _) in enumerate(open_cells):
        onward = reach[index]
        reach = [digits | onward if digits & digit else digits for digits in reach]
    return sum(set(reach)) != sum(digit for digit, _ in open_cells)


def openness(grid: Grid) -> Callable[[Mask, Mask], bool]:
    """A test of a node and its set: do the truths within their own cells leave the node open?

    A link on any other node is degenerate. Once basics have run out, no such node can be of use.
    """

    @cache
    def is_open(node: Mask, als: Mask) -> bool:
        cells = cells_in(als or node)
        return not is_foregone(Some(node), cells, grid) and not is_foregone(Not(Some(node)), cells, grid)

    return is_open


def sound_links(grid: Grid, level: Level) -> list[Strong]:
    """The strong links that a chain may use on this very grid, even if basics are still pending."""
    links = strong_links(grid, level)
    if not basics_pending(grid):
        return links
    is_open = openness(grid)
    return [(a, b, als) for a, b, als in links if is_open(a, als) and is_open(b, als)]
