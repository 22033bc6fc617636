"""From the cells as shown to a grid that obeys the rules."""

from typing import NamedTuple

from logic_aic.errors import InputError, Span
from logic_aic.model.results import Problem
from logic_aic.read.grids.raw_grid import ANY, Marked, Sketch, packed
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import Mask, cell_in_box, cell_name, cell_of, cells_in, digit_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Variant, variant_named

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


class DamagedGrid(NamedTuple):
    """What is plainly a grid, but cannot be used. It spoils only the steps under it."""

    span: Span
    error: InputError


class _Reading(NamedTuple):
    shown: Grid
    settled: Grid
    stale: Mask  # written as candidates, though a peer is solved with the digit


def settle(sketch: Sketch, given: Variant | None) -> PostedGrid:
    """The grid that a sketch shows. One that plainly breaks the rules is refused."""
    notes = list(sketch.notes)
    variant = given or variant_named(None)
    if sketch.variant not in (None, variant.name):
        variant = variant_named(sketch.variant)
        message = f"the grid says that its variant is {variant.name}, and is read so"
        notes.append(Problem("declared-variant", "note", message, sketch.span))
    reading = _read(sketch, variant)
    possible = _is_possible(reading.settled)
    if sketch.by_box and (reading.stale or not possible) and (other := _by_box(sketch, reading)):
        reading, possible = other, True
        message = "the cells make no sense row by row, so they are read box by box"
        notes.append(Problem("box-by-box", "note", message, sketch.span))
    if not possible:
        raise _contradiction(reading, sketch)
    if reading.stale:
        notes.append(_stale_note(reading.stale, sketch.span))
    return PostedGrid(reading.settled, sketch.span, sketch.bare, tuple(notes), sketch.scheme, sketch.beside)


def _read(sketch: Sketch, variant: Variant) -> _Reading:
    written = packed(sketch.cells)
    live = written if all(sketch.cells) else packed(bits or ANY for bits in sketch.cells)
    shown = Grid(live, variant, sketch.givens)
    settled = shown.settled()
    if sketch.deleted is not None:
        settled = settled.without(sketch.deleted & ~written).settled()
    return _Reading(shown, settled, written & ~settled.live)


def _is_possible(grid: Grid) -> bool:
    live = grid.live
    return all(live & truth.mask for truth in grid.variant.truths)


def _by_box(sketch: Sketch, by_row: _Reading) -> _Reading | None:
    """The reading box by box, if it fits better and the rows have no solution."""
    cells = [sketch.cells[cell] for cell in _BY_BOX]
    givens = packed(cells) if sketch.bare else None
    other = _read(sketch._replace(cells=cells, givens=givens), by_row.shown.variant)
    if other.stale.bit_count() * 2 > by_row.stale.bit_count() or not _survives_basics(other.settled):
        return None
    return None if _survives_basics(by_row.settled) else other


def _survives_basics(grid: Grid) -> bool:
    return _is_possible(grid) and _is_possible(after_basics(grid))


def _contradiction(reading: _Reading, sketch: Sketch) -> InputError:
    cause, cell = _cause(reading)
    span = sketch.rows[cell // 9] if sketch.rows and cell is not None else sketch.span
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
