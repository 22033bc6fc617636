"""Deadly patterns: those in given cells, the BUG, and one that carries a link which fails without it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

from logic_aic.logic.links import Answer, Question, ask
from logic_aic.logic.meaning import ruled_out
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.argument import Deadly, Lemma
from logic_aic.model.propositions import Some, negate
from logic_aic.model.steps import Label
from logic_aic.sudoku.cells import (
    CELL_MASKS,
    Cell,
    Mask,
    cells_in,
    digits_in,
    mask_of,
    members,
    union,
)
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth, Variant

_SEARCH_BUDGET = 3_000
_MOST_TRIED = 60
_MOST_FILLINGS = 2_000


def is_deadly(pattern: Mask, variant: Variant) -> bool:
    """Whether every cell, and every digit in a house, has two of these candidates or none."""
    truths = (truth for member in members(pattern) for truth in variant.truths_of[member])
    return all((truth.mask & pattern).bit_count() == 2 for truth in truths)


def guardians_of(pattern: Mask, grid: Grid) -> Mask:
    return grid.live & mask_of(cells_in(pattern)) & ~pattern


def lemma_of(pattern: Mask, grid: Grid, origin: Grid) -> Lemma:
    """That one of its guardians is true."""
    return Lemma((Some(guardians_of(pattern, grid)),), deadly=_deadly(pattern, origin))


def _deadly(pattern: Mask, origin: Grid) -> Deadly:
    return Deadly(pattern, by_givens=bool(pattern & ~origin.live) and lies_outside_givens(pattern, origin))


def fillings(cells: Sequence[Cell], allowed: Mask, variant: Variant) -> Iterator[Mask]:
    """Each way to give every cell one of the allowed candidates."""
    if not cells:
        yield 0
        return
    cell = min(cells, key=lambda cell: (allowed & CELL_MASKS[cell]).bit_count())
    rest = [other for other in cells if other != cell]
    for member in members(allowed & CELL_MASKS[cell]):
        for others in fillings(rest, allowed & ~variant.conflicts[member], variant):
            yield others | 1 << member


def swaps(cells: Sequence[Cell], digits: Sequence[int], grid: Grid, origin: Grid) -> tuple[Mask, ...] | None:
    """Deadly patterns, one of which each way to fill the cells from the digits would complete; or None.

    A filling is deadly if another puts the same digits in every house. Where the two differ, each cell
    has two digits, so a loop, an extended rectangle and a BUG-lite all come down to the one plain kind.
    """
    patterns: list[Mask] = []
    variant, area = grid.variant, mask_of(cells, digits)
    for count, filling in enumerate(fillings(cells, area & grid.live, variant)):
        if any((pattern & filling).bit_count() * 2 == pattern.bit_count() for pattern in patterns):
            continue
        same = sum(1 << m for m in members(area) if all(t.mask & filling for t in variant.truths_of[m]))
        others = (
            other for allowed in (same & origin.live, same) for other in fillings(cells, allowed, variant)
        )
        other = next((other for other in others if other != filling), None)
        if other is None or count > _MOST_FILLINGS:
            return None
        patterns.append(filling ^ other)
    return tuple(patterns)


def graves(grid: Grid) -> Iterator[Mask]:
    """Each way to leave two digits in every unsolved cell so that they make one deadly pattern."""
    unsolved = grid.live & ~grid.solved()
    crowded = [cell for cell in cells_in(unsolved) if len(grid.digits(cell)) > 2]
    budget = _SEARCH_BUDGET

    def grow(pattern: Mask, at: int) -> Iterator[Mask]:
        nonlocal budget
        budget -= 1
        if at == len(crowded):
            yield from [pattern] * is_deadly(pattern, grid.variant)
            return
        for pair in combinations(members(unsolved & CELL_MASKS[crowded[at]]), 2) if budget > 0 else ():
            truths = (truth for member in pair for truth in grid.variant.truths_of[member])
            if all((truth.mask & pattern).bit_count() < 2 for truth in truths):
                yield from grow(pattern | 1 << pair[0] | 1 << pair[1], at + 1)

    return grow(unsolved & ~mask_of(crowded), 0)


class Rescue(NamedTuple):
    answer: Answer
    pattern: Mask
    guardians: Mask
    is_named: bool
    missing: Mask  # its candidates that the first grid lacks, unless the givens make up for them


def rescue(question: Question, grid: Grid, origin: Grid, labels: Sequence[Label]) -> Rescue | None:
    """The best deadly pattern under which the link holds. The grid must have one solution."""
    named = tuple((label, label.name) for label in labels if label.kind == "deadly")
    return (_rescue if question.context else _remembered)(question, grid, origin, named)


def _rescue(
    question: Question, grid: Grid, origin: Grid, named: tuple[tuple[Label, str], ...]
) -> Rescue | None:
    labels = [label for label, _ in named]  # equal labels may differ in name, and the name counts here
    in_play = question.cells | (question.context.ruled_out if question.context else 0)
    for part in question.clause:
        in_play |= ruled_out(negate(part), grid)
    options = []
    for pattern in dict.fromkeys(_patterns(question, grid, in_play, labels)):
        is_named = any(_names(label, pattern) for label in labels)
        missing = pattern & ~origin.live
        if missing and not is_named:
            continue
        for guardians, truths in _guardians(pattern, grid):
            beyond = (guardians & ~in_play).bit_count()
            if guardians & in_play and (not beyond or (is_named and beyond < 5)):
                rank = (not is_named, missing.bit_count(), beyond, pattern.bit_count(), len(truths))
                options.append((rank, pattern, guardians, truths))
    for rank, pattern, guardians, truths in sorted(options)[:_MOST_TRIED]:
        cells = question.cells | mask_of(cells_in(guardians))
        answer = ask(replace(question, cells=cells, guardians=guardians), grid)
        if answer.lemma and not ask(replace(question, cells=cells), grid).lemma:
            deadly = _deadly(pattern, origin)
            answer.lemma = answer.lemma._replace(truths=answer.lemma.truths + truths, deadly=deadly)
            missing = 0 if deadly.by_givens else pattern & ~origin.live
            return Rescue(answer, pattern, guardians, not rank[0], missing)
    return None


# Other readings and fixes ask about the same links again and again.
_remembered = lru_cache(maxsize=256)(_rescue)


def _names(label: Label, pattern: Mask) -> bool:
    """Whether the label fits the pattern, as far as it goes."""
    cells, name = cells_in(pattern), label.name.upper()
    if (name.startswith("BUG") and len(cells) == 4) or (name.endswith(("UR", "ANGLE")) and len(cells) > 4):
        return False
    if len(label.cells) < 4:
        return True
    is_pair = len(label.digits) == 2 == len(digits_in(pattern)) and len(label.cells) == len(cells)
    fits = set(cells) <= set(label.cells) or len(set(cells) & set(label.cells)) >= 4
    return name.startswith("BUG") or (fits and (not is_pair or set(label.digits) == set(digits_in(pattern))))


def lies_outside_givens(pattern: Mask, origin: Grid) -> bool:
    if origin.givens is None or mask_of(cells_in(pattern)) & origin.givens:
        return False
    return solutions_of(Grid(variant=origin.variant).placing(origin.givens)).is_unique


def _guardians(pattern: Mask, grid: Grid) -> Iterator[tuple[Mask, tuple[str, ...]]]:
    """Each set of candidates of which one must be true, with the truths that lead to external ones."""
    cells, digits, internal = cells_in(pattern), digits_in(pattern), guardians_of(pattern, grid)
    yield internal, ()
    if len(digits) > 2 or len(cells) > 8:
        return
    external = grid.live & ~mask_of(cells) & mask_of(range(81), digits)
    for kind in range(3):  # rows, columns, boxes
        houses = list(dict.fromkeys(grid.variant.houses_of[cell][kind] for cell in cells))
        for outward in islice(product((False, True), repeat=len(houses)), 1, None):
            chosen = list(zip(houses, outward, strict=True))
            guardians = sum(house.mask & (external if out else internal) for house, out in chosen)
            yield guardians, tuple(f"{digit}{house.name}" for house, out in chosen if out for digit in digits)


@lru_cache(maxsize=4)
def _rectangles(variant: Variant) -> list[tuple[Cell, ...]]:
    corners = (
        tuple(row * 9 + column for row in rows for column in columns)
        for rows in combinations(range(9), 2)
        for columns in combinations(range(9), 2)
    )
    return list(filter(variant.pairs_up, corners))


def _patterns(question: Question, grid: Grid, in_play: Mask, labels: Sequence[Label]) -> Iterator[Mask]:
    held = [grid.live >> 9 * cell & 0x1FF for cell in range(81)]
    for cells in _rectangles(grid.variant):
        a, b, c, d = (held[cell] for cell in cells)
        # A rectangle that the text names may have lost candidates, if each diagonal keeps one digit.
        shared = (a & d) | (b & c) if labels else a & b & c & d
        for pair in combinations(members(shared), 2) if shared & shared - 1 else ():
            if any(a & d & 1 << first and b & c & 1 << second for first, second in (pair, pair[::-1])):
                yield mask_of(cells, (bit + 1 for bit in pair))
    for label in labels:
        if len(label.cells) > 4:
            yield from _Search(grid, mask_of(label.cells), mask_of(label.cells), 81).patterns(label.cells)
    search = _Search(grid, grid.live, in_play, 12 if labels else 6)
    yield from search.patterns(cells_in(question.cells & grid.live) + cells_in(in_play & grid.live))


class _Search:
    """Grows patterns from a cell, by giving each digit that a house holds once its second place."""

    def __init__(self, grid: Grid, area: Mask, may_guard: Mask, most_cells: int) -> None:
        self.variant = grid.variant
        self.pairs: dict[Cell, list[Mask]] = {}
        unsolved = cells_in(grid.live & ~grid.solved() & area)
        for cell in unsolved:
            held = grid.live & CELL_MASKS[cell]
            pairs = (1 << first | 1 << second for first, second in combinations(members(held), 2))
            if fitting := [pair for pair in pairs if not held & ~pair & ~may_guard]:
                self.pairs[cell] = fitting
        self.usable = union(map(union, self.pairs.values()))
        # If every cell can take part, the whole grid may be one pattern: a BUG.
        self.most_cells = 81 if len(self.pairs) == len(unsolved) else most_cells
        self.budget = _SEARCH_BUDGET

    def patterns(self, seeds: Sequence[Cell]) -> Iterator[Mask]:
        for seed in dict.fromkeys(seeds):
            for pair in self.pairs.get(seed, ()):
                yield from self._grow(pair, self.usable & ~CELL_MASKS[seed], self._truths(pair))
            self.usable &= ~CELL_MASKS[seed]  # every pattern through it has been seen

    def _truths(self, pair: Mask) -> list[Truth]:
        return [truth for member in members(pair) for truth in self.variant.truths_of[member][1:]]

    def _grow(self, pattern: Mask, free: Mask, touched: list[Truth]) -> Iterator[Mask]:
        self.budget -= 1
        lacking = []
        for truth in touched:
            if (truth.mask & pattern).bit_count() == 1:
                lacking.append(truth)
            else:
                free &= ~truth.mask
        if not lacking:
            yield pattern
        elif self.budget > 0 and pattern.bit_count() < 2 * self.most_cells:
            places = min((truth.mask & free for truth in lacking), key=int.bit_count)
            for member in members(places):
                for pair in self.pairs[member // 9]:
                    if pair >> member & 1 and not pair & ~free:
                        rest = free & ~CELL_MASKS[member // 9]
                        yield from self._grow(pattern | pair, rest, lacking + self._truths(pair))
