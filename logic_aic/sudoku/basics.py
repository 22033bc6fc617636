"""Singles, locked candidates, and naked and hidden subsets, each as a step that names its truths."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from logic_aic.sudoku.cells import Candidate, Mask, digit_mask, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth, Variant

SUBSET_NAMES = {2: "Pair", 3: "Triple", 4: "Quad"}


class BasicStep(NamedTuple):
    """What some truths and the exclusions remove. A single also places its candidate."""

    name: str
    truths: tuple[Truth, ...]
    removed: Mask
    placed: Candidate | None = None


def find_singles(grid: Grid) -> Iterator[BasicStep]:
    """The singles of this very grid that still remove something."""
    live, conflicts = grid.live, grid.variant.conflicts
    for truth in grid.variant.truths:
        left = truth.mask & live
        if left.bit_count() == 1 and (removed := conflicts[left.bit_length() - 1] & live):
            name = "Hidden Single" if truth.house else "Naked Single"
            yield BasicStep(name, (truth,), removed, left.bit_length() - 1)


def find_locked_candidates(grid: Grid) -> Iterator[BasicStep]:
    for truth in grid.variant.truths[81:]:
        left = truth.mask & grid.live
        if 1 < left.bit_count() < 7 and (removed := grid.variant.excluded_by_each(left) & grid.live):
            yield BasicStep("Locked Candidates", (truth,), removed)


def find_subsets(grid: Grid) -> Iterator[BasicStep]:
    """Naked and hidden pairs, triples and quads, smallest first."""
    variant = grid.variant
    found = [
        step for house in variant.houses for step in _subsets_in(house.name, grid.live & house.mask, variant)
    ]
    yield from sorted(found, key=lambda step: len(step.truths))


@lru_cache(maxsize=1024)  # from one state to the next, most houses are unchanged
def _subsets_in(name: str, inside: Mask, variant: Variant) -> tuple[BasicStep, ...]:
    house, found = variant.house[name], []
    digits = [inside >> 9 * cell & 0x1FF for cell in house.cells]
    places = [0] * 9
    for position, held in enumerate(digits):
        for bit in members(held):
            places[bit] |= 1 << position
    for kind, lines in (("Naked", digits), ("Hidden", places)):
        for chosen, covered in _locked_sets(lines):
            if kind == "Naked":
                truths = tuple(variant.truths[house.cells[index]] for index in chosen)
                cover = sum(digit_mask(bit + 1) for bit in members(covered))
            else:
                truths = tuple(variant.truth[f"{index + 1}{house.name}"] for index in chosen)
                cover = sum(variant.truths[house.cells[bit]].mask for bit in members(covered))
            if removed := inside & cover & ~sum(truth.mask for truth in truths):
                found.append(BasicStep(f"{kind} {SUBSET_NAMES[len(chosen)]}", truths, removed))
    return tuple(found)


def _locked_sets(lines: list[int]) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each choice of 2 to 4 bit sets that together have just as many bits."""
    open_sets: list[tuple[tuple[int, ...], int]] = [((), 0)]
    for index, line in enumerate(lines):
        if not 1 < line.bit_count() <= 4:
            continue
        for chosen, covered in open_sets.copy():
            size = (covered | line).bit_count()
            if size == len(chosen) + 1:
                yield (*chosen, index), covered | line
            elif len(chosen) < size <= 4:
                open_sets.append(((*chosen, index), covered | line))


def find_basics(grid: Grid) -> Iterator[BasicStep]:
    """Every basic step of this very grid."""
    yield from find_singles(grid)
    yield from find_locked_candidates(grid)
    yield from find_subsets(grid)


def basic_steps(grid: Grid, *, singles_only: bool = False) -> Iterator[BasicStep]:
    """Basics until they run out, simplest first. Each step holds after those before it."""
    finders = (find_singles,) if singles_only else (find_singles, find_locked_candidates, find_subsets)
    progress = True
    while progress:
        progress = False
        for find in finders:
            for step in find(grid):
                if removed := step.removed & grid.live:
                    grid, progress = grid.without(removed), True
                    yield step._replace(removed=removed)
            if progress:
                break


def after_singles(grid: Grid) -> Grid:
    return grid.without(sum(step.removed for step in basic_steps(grid, singles_only=True)))


def after_basics(grid: Grid) -> Grid:
    return grid.without(sum(step.removed for step in basic_steps(grid)))
