"""Uniqueness tests: rectangles, loops, extended and avoidable rectangles, and BUG+n."""

from collections.abc import Sequence
from itertools import combinations

from logic_aic.logic import deadly
from logic_aic.logic.patterns.guardians import Guarded, uses_of
from logic_aic.logic.patterns.said import Findings, NotThereError, Said, cell_truths, need, once_each
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.patterns import Flaw, Part, Shape
from logic_aic.sudoku.cells import Cell, Mask, cell_at, cells_in, column_of, digits_in, mask_of, row_of

_MOST_CELLS = 20


def deadly_patterns(said: Said) -> Findings:
    need(solutions_of(said.origin).is_unique, "several-solutions")
    cells = _cells(said)
    for digits in _digit_choices(said, cells):
        try:
            yield from uses_of(said, _core(said, cells, digits))
        except NotThereError as error:
            yield error.flaw


def _cells(said: Said) -> tuple[Cell, ...]:
    """A rectangle may be given by its rows and columns, or by some of its corners."""
    cells = said.cells("", "path", "base", "end")
    if said.kind.size != 4 or said.is_called("unique loop"):
        need(3 < len(cells) <= _MOST_CELLS, "too-little")
        return cells
    first = next(
        (part.cells for part in said.parts if len(part.cells) >= 4 and part.role in ("", "path")), cells
    )
    if len(first) >= 4:
        return first if len(first) > 4 and said.variant.pairs_up(first) else first[:4]
    cells = once_each((*cells, *said.cells("guardian")))
    rows = {*map(row_of, cells), *(int(name[1]) for name in said.houses("") if name[0] == "r")}
    columns = {*map(column_of, cells), *(int(name[1]) for name in said.houses("") if name[0] == "c")}
    need(len(rows) > 1 and len(columns) > 1, "too-little")
    need(len(rows) == len(columns) == 2, "not-deadly", cells=cells)
    return tuple(cell_at(row, column) for row in sorted(rows) for column in sorted(columns))


def _digit_choices(said: Said, cells: Sequence[Cell]) -> list[tuple[int, ...]]:
    is_loop = said.variant.pairs_up(cells)
    houses = [house for cell in cells for house in said.variant.houses_of[cell]]
    need(all(houses.count(house) > 1 for house in houses), "not-deadly", cells=tuple(cells))
    stated = next((part.digits for part in said.having("") if len(part.digits) > 1), said.digits(""))
    if len(stated) > 1:
        return [stated[:2] if is_loop else stated]
    if is_loop:
        pairs = combinations(said.held(cells), 2)
        choices = [pair for pair in pairs if said.at(cells, pair).bit_count() >= len(cells) * 3 // 2]
        return sorted(choices, key=lambda pair: -said.at(cells, pair).bit_count())
    held = said.held(cells)
    return [digits for size in range(3, len(cells) // 2 + 1) for digits in combinations(held, size)]


def _core(said: Said, cells: tuple[Cell, ...], digits: tuple[int, ...]) -> Guarded:
    for cell in cells:
        need(said.at((cell,), digits), "lacks", cells=(cell,), digits=digits)
    patterns = deadly.swaps(cells, digits, said.grid, said.origin)
    need(patterns is not None, "not-deadly", cells=cells, digits=digits)
    need(patterns, "cannot-fill", cells=cells, digits=digits)
    assert patterns is not None
    name = "Unique Rectangle" if len(cells) == 4 else "Unique Loop" if len(digits) == 2 else "Deadly Pattern"
    right_name = said.renamed(
        name,
        len(cells),
        extended_rectangle=len(cells) > 4,
        unique_loop=len(digits) == 2,
        avoidable_rectangle=mask_of(cells) & said.grid.solved(),
    )
    shape = Shape(
        cell_truths(cells),
        (Part(digits=digits), Part(cells=cells)),
        (Part("path", cells=cells), said.shared_houses(cells)),
        guardians=said.at(cells) & ~mask_of(cells, digits),
        deadly=patterns,
        right_name=right_name,
        omission=doubt(said, patterns),
    )
    return Guarded(name, cells, digits, shape)


def doubt(said: Said, patterns: Sequence[Mask]) -> Flaw | None:
    """A pattern that has lost candidates is deadly only if no given stands in it."""
    for pattern in patterns:
        missing = pattern & ~said.origin.live
        if missing and not deadly.lies_outside_givens(pattern, said.origin):
            given = cells_in(mask_of(cells_in(pattern)) & (said.origin.givens or 0))
            need(not given, "given", cells=given)
            return Flaw("needs-givens", digits_in(missing), cells_in(missing))
    return None


def graves(said: Said) -> Findings:
    need(solutions_of(said.origin).is_unique, "several-solutions")
    cells = said.unsolved()
    crowded = tuple(cell for cell in cells if len(said.grid.digits(cell)) > 2)
    found = False
    for pattern in deadly.graves(said.grid):
        found, guardians = True, said.at(cells) & ~pattern
        counts = (len(crowded), guardians.bit_count())
        need(
            said.kind.size in (0, *counts), "grave-count", cells=crowded, numbers=(counts[0], said.kind.size)
        )
        shape = Shape(
            (),
            (Part("guardian", digits_in(guardians), crowded),),
            (Part("path", cells=crowded),),
            guardians=guardians,
            deadly=(pattern,),
        )
        yield from uses_of(said, Guarded("BUG", crowded, digits_in(pattern & mask_of(crowded)), shape))
    need(found, "no-grave", cells=crowded)
