"""The strong links of a grid, level by level.

A node is a mask of candidates of one digit or of one cell, read as "at least one of them is true".
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from logic_aic.logic.links import is_foregone
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.propositions import Not, Some
from logic_aic.model.steps import Label
from logic_aic.search.quick_basics import QuickBasics
from logic_aic.sudoku.cells import CELL_MASKS, DIGITS, Mask, cells_in, digit_mask, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House, Truth, Variant

Level: TypeAlias = Literal["plain", "grouped", "als"]
LEVELS: tuple[Level, ...] = ("plain", "grouped", "als")
Reach: TypeAlias = Literal["plain", "grouped", "als", "any"]
REACHES: tuple[Reach, ...] = (*LEVELS, "any")


class Almost(NamedTuple):
    """A pattern whose candidates fall into parts of which at most one is false.

    The parts of a set are its digits, of a hidden set its cells, of a fish its fins and then its covers,
    and of a deadly pattern two groups of guardians.
    """

    kind: Literal["set", "hidden", "fish", "deadly"]
    mask: Mask
    parts: tuple[Mask, ...]
    size: int  # the number of its truths
    houses: tuple[str, ...] = ()  # a fish's bases, and then as many covers
    label: Label | None = None


# Two nodes, and the pattern that joins them; None if they are the candidates of one truth.
Strong: TypeAlias = tuple[Mask, Mask, Almost | None]

_LAYERS = tuple(digit_mask(digit) for digit in DIGITS)


def seen_by(node: Mask, variant: Variant) -> Mask:
    """The candidates that are false if the node is true."""
    return variant.excluded_by_each(node)


def digit_in(node: Mask) -> int:
    return (node.bit_length() - 1) % 9 + 1


def by_digit(mask: Mask) -> list[Mask]:
    return [node for layer in _LAYERS if (node := mask & layer)]


def strong_links(grid: Grid, level: Level) -> list[Strong]:
    """Simplest first."""
    links = _pairs(grid)
    if level != "plain":
        links += _groups(grid)
    if level == "als":
        links += [(a, b, als) for als, nodes in sets_of(grid) for a, b in combinations(nodes, 2)]
    return links


@lru_cache(maxsize=2)
def _truths_left(grid: Grid) -> list[Mask]:
    """The candidates of each truth."""
    live = grid.live
    return list(dict.fromkeys([mask & live for mask in grid.variant.truth_masks]))


def _pairs(grid: Grid) -> list[Strong]:
    """Bivalue cells and conjugate pairs."""
    return [(low := left & -left, left ^ low, None) for left in _truths_left(grid) if left.bit_count() == 2]


def _groups(grid: Grid) -> Iterator[Strong]:
    """A digit's places in a house, in two parts that can each be seen from outside it."""
    for truth, views in _views(grid.variant):
        left = truth.mask & grid.live
        if left.bit_count() > 2:
            for view in views:
                part = left & view
                rest = left ^ part
                if part and rest and (rest.bit_count() == 1 or rest in [rest & other for other in views]):
                    yield part, rest, None


@lru_cache(maxsize=8)
def _views(variant: Variant) -> list[tuple[Truth, list[Mask]]]:
    """For each digit in each house, the groups that one outside candidate sees: a box-line
    intersection in classic Sudoku."""
    of_ones: dict[House, list[Mask]] = {}
    for house in variant.houses:
        inside = house.mask & _LAYERS[0]
        seen = {variant.conflicts[one] & inside for one in members(_LAYERS[0] ^ inside)}
        of_ones[house] = sorted(view for view in seen if view.bit_count() > 1)
    return [(t, [view << t.digit - 1 for view in of_ones[t.house]]) for t in variant.truths if t.house]


def sets_of(grid: Grid) -> list[tuple[Almost, list[Mask]]]:
    """The almost locked sets, smallest first, each with those of its digits that see out of it."""
    live, variant = grid.live, grid.variant
    unsolved = live & ~grid.solved()
    found = {als.mask: als for house in variant.houses for als in _sets_in(unsolved & house.mask)}
    return [
        (als, [node for node in als.parts if seen_by(node, variant) & (live ^ als.mask)])
        for als in sorted(found.values(), key=lambda als: als.size)
    ]


@lru_cache(maxsize=2048)
def _sets_in(inside: Mask) -> list[Almost]:
    """Each choice of two or more cells of a house that hold one digit more."""
    subsets = [(0, 0, 0)]  # the candidates, the digits, and the number of cells
    for cell in cells_in(inside):
        own, held = inside & CELL_MASKS[cell], inside >> 9 * cell & 0x1FF
        subsets += [(mask | own, digits | held, size + 1) for mask, digits, size in subsets]
    return [
        Almost("set", mask, tuple(by_digit(mask)), size)
        for mask, digits, size in subsets
        if digits.bit_count() == size + 1 > 2
    ]


def a_solution(grid: Grid) -> Mask:
    """Its true candidates, or 0 if there is none. It says where to look: no step rests on it."""
    return solutions_of(grid).first or 0


@lru_cache(maxsize=8)
def basics_pending(grid: Grid) -> bool:
    """Whether `find_basics` would find anything, in a fraction of its time."""
    solution = a_solution(grid)
    return not solution or QuickBasics(grid.variant, solution).is_pending(grid.live, _truths_left(grid))


def openness(grid: Grid) -> Callable[[Mask, Almost | None], bool]:
    """A test of a node and its set: do the truths within their own cells leave the node open?

    A link on any other node is degenerate. Once basics have run out, no such node can be of use.
    """

    @cache
    def is_open(node: Mask, als: Almost | None) -> bool:
        cells = cells_in(als.mask if als else node)
        return not is_foregone(Some(node), cells, grid) and not is_foregone(Not(Some(node)), cells, grid)

    return is_open


def sound_links(grid: Grid, level: Level) -> list[Strong]:
    """The strong links that a chain may use on this very grid, even if basics are still pending."""
    links = strong_links(grid, level)
    if not basics_pending(grid):
        return links
    is_open = openness(grid)
    return [(a, b, als) for a, b, als in links if is_open(a, als) and is_open(b, als)]
