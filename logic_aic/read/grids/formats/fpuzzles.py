"""f-puzzles: JSON packed by lz-string, in its own links and in SudokuPad's."""

from msgspec import Struct

from logic_aic.read.grids.formats.packing import (
    Digit,
    Index,
    Json,
    bits,
    from_lz_string,
    json_object,
    shaped,
    stated,
)
from logic_aic.read.grids.formats.rules import GROUPS, Rules, refuse_other_sizes
from logic_aic.read.grids.raw_grid import RawGrid, damaged, position
from logic_aic.sudoku.cells import box_of, cell_name

_WHAT = "f-puzzles link"
_FLAGS = {"diagonal-": ("d1",), "diagonal+": ("d2",), "disjointgroups": GROUPS}
_HARMLESS = ("title", "author", "solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions")
_COLOURS = ("c", "cArray", "highlight", "highlightArray")
_CELLS = {cell_name(cell): cell for cell in range(81)}


class _Cell(Struct, rename="camel"):
    value: Digit | None = None
    given: bool = False
    center_pencil_marks: list[Digit] = []
    given_pencil_marks: list[Digit] = []
    corner_pencil_marks: list[object] = []


class _Region(Struct):
    cells: list[str] = []


class _Puzzle(Struct):
    grid: list[list[Json]]
    size: int = 9
    ruleset: str = ""
    extraregion: list[_Region] = []


def read_packed(packed: str) -> RawGrid:
    fields = stated(json_object(from_lz_string(packed, _WHAT), _WHAT))
    puzzle = shaped(fields, _Puzzle, _WHAT)
    refuse_other_sizes(puzzle.size, _WHAT)
    if list(map(len, puzzle.grid)) != [9] * 9:
        raise damaged(f"the {_WHAT} does not have 9 rows of 9 cells")
    written = [cell for row in puzzle.grid for cell in row]
    rules = _rules(puzzle, written)
    rules.allow_only(fields, (*_Puzzle.__struct_fields__, *_FLAGS, *_HARMLESS))
    rules.add(*(name for flag in _FLAGS.keys() & fields for name in _FLAGS[flag]))
    cells = shaped(list(map(stated, written)), list[_Cell], _WHAT)
    raw = position(
        (cell.value or 0, cell.given, bits(cell.center_pencil_marks or cell.given_pencil_marks))
        for cell in cells
    )
    return rules.applied_to(raw._replace(has_corner_marks=any(cell.corner_pencil_marks for cell in cells)))


def _rules(puzzle: _Puzzle, written: list[Json]) -> Rules:
    numbers = [cell.get("region", box_of(index) - 1) for index, cell in enumerate(written)]
    regions = [number for number in shaped(numbers, list[Index | None], _WHAT) if number is not None]
    rules = Rules(_WHAT, regions, text=puzzle.ruleset)
    for cell in written:
        rules.allow_only(stated(cell), (*_Cell.__struct_encode_fields__, "region", *_COLOURS))
    for region in puzzle.extraregion:
        if any(name.lower() not in _CELLS for name in region.cells):
            raise damaged(f"an extra region of the {_WHAT} has a cell that is not in the grid")
        if region.cells:
            rules.houses.add(frozenset(_CELLS[name.lower()] for name in region.cells))
    return rules
