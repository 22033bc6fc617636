"""From the cells as shown to a grid that obeys the rules."""

from typing import NamedTuple

from logic_aic.errors import InputError, Span
from logic_aic.model.problems import Problem
from logic_aic.read.grids.raw_grid import ANY, Marked, RawGrid, packed, unsupported
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import Mask, cell_in_box, cell_name, cell_of, cells_in, digit_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.guessing import has_one_solution, is_possible
from logic_aic.sudoku.variants import CLASSIC, Variant

# Swapping rows and boxes is its own inverse.
_BY_BOX = [cell_in_box(box, position) for box in range(1, 10) for position in range(1, 10)]


class PostedGrid(NamedTuple):
    grid: Grid  # settled
    span: Span  # with its borders and headings
    bare: bool = False  # a puzzle without pencil marks
    notes: tuple[Problem, ...] = ()
    scheme: str | None = None  # a key of LETTER_SCHEMES, if the headings show one
    beside: tuple[Span, ...] = ()  # other text on the grid's lines: inside `span`, but no part of the grid
    marks: tuple[Marked, ...] = ()  # what is written in cells beside their digits, in reading order


class _Reading(NamedTuple):
    shown: Grid
    settled: Grid
    stale: Mask  # written as candidates, though a peer is solved with the digit


def settle(raw: RawGrid, given: Variant | None) -> PostedGrid:
    """The grid that the cells show. One that plainly breaks the rules is refused."""
    variant = _variant(raw, given)
    notes, marks = [], raw.marks
    if raw.variant and not given and variant != CLASSIC:
        message = f"the grid says that it is {variant.title}, and is read so"
        notes.append(Problem("declared-variant", "note", message, raw.span))
    if raw.has_corner_marks:
        message = "corner marks are left aside; a cell with no centre marks holds every digit that fits"
        notes.append(Problem("corner-marks", "note", message, raw.span))
    reading = _read(raw, variant)
    possible = is_possible(reading.settled)
    if raw.by_box and (reading.stale or not possible) and (other := _by_box(raw, reading)):
        reading, possible = other, True
        marks = tuple(sorted(mark._replace(cell=_BY_BOX[mark.cell]) for mark in marks))
        message = "the cells make no sense row by row, so they are read box by box"
        notes.append(Problem("box-by-box", "note", message, raw.span))
    if not possible:
        raise _contradiction(reading, raw)
    if reading.stale:
        notes.append(_stale_note(reading.stale, raw.span))
    if raw.doubt:
        _refuse_if_rules_lack(raw, reading.settled)
    return PostedGrid(reading.settled, raw.span, raw.bare, tuple(notes), raw.scheme, raw.beside, marks)


def _variant(raw: RawGrid, given: Variant | None) -> Variant:
    if given and raw.variant and not given.has_houses_of(raw.variant):
        said, asked = (f"{variant.title} (`{variant.name}`)" for variant in (raw.variant, given))
        message = f"the grid says that it is {said}, but the variant asked for is {asked}"
        raise InputError("variant-conflict", message, raw.span, "leave the variant out, and the grid sets it")
    return given or raw.variant or CLASSIC


def _refuse_if_rules_lack(raw: RawGrid, grid: Grid) -> None:
    """A puzzle that the known rules settle needs no others. The player's own marks may rest on them."""
    start = Grid(variant=grid.variant).placing(raw.givens) if raw.givens else grid
    if not has_one_solution(start):
        cause = f"as {grid.variant.title} the puzzle does not have exactly one solution"
        message = f"{cause}, so there may be a rule that cannot be checked in {raw.doubt}"
        raise unsupported(message, span=raw.span)


def _read(raw: RawGrid, variant: Variant) -> _Reading:
    written = packed(raw.cells)
    live = written if all(raw.cells) else packed(bits or ANY for bits in raw.cells)
    shown = Grid(live, variant, raw.givens)
    settled = shown.settled()
    if raw.deleted is not None:
        settled = settled.without(raw.deleted & ~written).settled()
    return _Reading(shown, settled, written & ~settled.live)


def _by_box(raw: RawGrid, by_row: _Reading) -> _Reading | None:
    """The reading box by box, if it fits better and the rows have no solution."""
    cells = [raw.cells[cell] for cell in _BY_BOX]
    givens = packed(cells) if raw.bare else None
    other = _read(raw._replace(cells=cells, givens=givens), by_row.shown.variant)
    if other.stale.bit_count() * 2 > by_row.stale.bit_count() or not _survives_basics(other.settled):
        return None
    return None if _survives_basics(by_row.settled) else other


def _survives_basics(grid: Grid) -> bool:
    return is_possible(grid) and is_possible(after_basics(grid))


def _contradiction(reading: _Reading, raw: RawGrid) -> InputError:
    cause, cell = _cause(reading)
    span = raw.rows[cell // 9] if raw.rows and cell is not None else raw.span
    return InputError("no-solution", f"the grid has no solution: {cause}", span)


def _cause(reading: _Reading) -> tuple[str, int | None]:
    """The plainest contradiction, and a cell at which to point."""
    solved, truths = reading.shown.solved(), reading.shown.variant.truths
    for truth in truths:
        if truth.house and len(twice := cells_in(solved & truth.mask)) > 1:
            places = f"{cell_name(twice[0])} and {cell_name(twice[1])}"
            return f"{truth.house.title} has {truth.digit} twice, in {places}", twice[1]
    index, truth = next(pair for pair in enumerate(truths) if not pair[1].mask & reading.settled.live)
    if truth.house:
        return f"{truth.house.title} has no place for {truth.digit}", None
    return f"{truth.name} has no candidate left", index


def _stale_note(stale: Mask, span: Span) -> Problem:
    names = [f"{digit_of(member)} in {cell_name(cell_of(member))}" for member in members(stale)]
    listed = ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
    message = f"candidates that a solved cell rules out are taken as removed: {listed}"
    return Problem("stale-candidates", "note", message, span)
