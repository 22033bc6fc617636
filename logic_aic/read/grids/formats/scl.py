"""SudokuPad's own format: JSON or a short form of it, packed by lz-string."""

import json
import re
from itertools import product
from typing import Any

from msgspec import Struct, field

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
from logic_aic.read.grids.formats.rules import GROUPS, HOUSES, Rules, refuse_other_sizes
from logic_aic.read.grids.raw_grid import RawGrid, damaged, position
from logic_aic.sudoku.cells import Cell
from logic_aic.sudoku.variants import WINDOWS

_WHAT = "SudokuPad link"
_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*+'?|"(?:\\.|[^"\\])*+"?|[^\s\[\]{},:'"]++|\S""", re.DOTALL)
_KEYS = {
    "ce": "cells",
    "v": "value",
    "re": "regions",
    "ca": "cages",
    "l": "lines",
    "wp": "wayPoints",
    "u": "underlays",
    "o": "overlays",
    "a": "arrows",
    "ct": "center",
    "w": "width",
    "h": "height",
    "cs": "cellSize",
}
_WORDS = {"t": "true", "f": "false", "true": "true", "false": "false", "null": "null"}
_HARMLESS = ("id", "cellSize", "title", "author", "solution", "source", "rules", "msgcorrect", "msgincorrect")
_CORNER_MARKS = ("pencilMarks", "pencilmarks", "cornermarks")
_DIAGONALS: dict[object, str] = {((0, 0), (9, 9)): "d1", ((0, 9), (9, 0)): "d2"}  # by their ends
_WINDOW_CENTRES: dict[object, str] = dict(zip(product((2.5, 6.5), repeat=2), WINDOWS, strict=True))


class _Cell(Struct):
    value: Digit | None = None
    centremarks: list[Digit] = []


class _Cage(Struct):
    cells: list[tuple[int, int]] = []
    value: Any = ""
    sum: Any = None
    unique: bool = False


class _Drawing(Struct, rename="camel"):
    way_points: list[tuple[float, float]] = []
    center: tuple[float, ...] = ()
    width: float = 0
    height: float = 0
    text: Any = ""


class _Puzzle(Struct):
    cells: list[list[Json]]
    regions: list[list[tuple[int, int]]] = []
    cages: list[_Cage] = []
    metadata: Json = {}
    everywhere: list[str] = field(default=[], name="global")
    lines: list[_Drawing] = []
    underlays: list[_Drawing] = []


def read_packed(packed: str) -> RawGrid:
    fields = stated(json_object(_as_json(from_lz_string(packed, _WHAT)), _WHAT))
    puzzle = shaped(fields, _Puzzle, _WHAT)
    if {len(row) for row in puzzle.cells} != {len(puzzle.cells)}:
        raise damaged(f"the {_WHAT} does not have 9 rows of 9 cells")
    refuse_other_sizes(len(puzzle.cells), _WHAT)
    written = [stated(cell) for row in puzzle.cells for cell in row]
    rules = Rules(_WHAT, _regions(puzzle), text=str(fields.get("rules", "")))
    rules.allow_only(fields, (*_Puzzle.__struct_encode_fields__, *_HARMLESS))
    rules.allow_only((key for cell in written for key in cell), (*_Cell.__struct_fields__, *_CORNER_MARKS))
    rules.allow_only(puzzle.everywhere, ("disjoint",))
    rules.add(*(GROUPS if "disjoint" in puzzle.everywhere else ()))
    _read_cages(puzzle, rules)
    _read_drawings(puzzle, rules)
    raw = position(
        (cell.value or 0, True, bits(cell.centremarks)) for cell in shaped(written, list[_Cell], _WHAT)
    )
    has_corner_marks = any(key in cell for cell in written for key in _CORNER_MARKS)
    return rules.applied_to(raw._replace(has_corner_marks=has_corner_marks))


def _as_json(text: str) -> str:
    """The short form has bare keys and colours, single quotes, and nothing for an empty object in a list."""
    tokens, parts = _TOKEN.findall(text), []
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if before + token in ("[,", ",,", ",]"):
            parts.append("{}")
        if token[0] == "'":
            token = '"' + token[1:-1].replace("\\'", "'").replace('\\"', '"').replace('"', '\\"') + '"'
        elif token[0] not in '"[]{},:':
            token = json.dumps(_KEYS.get(token, token)) if after == ":" else _bare(token)
        parts.append(token)
    return "".join(parts)


def _bare(word: str) -> str:
    """Numbers become text, which `shaped` reads as numbers. So a colour such as `12E345` does no harm."""
    return "0" if word == "0" else _WORDS.get(word) or json.dumps(word)


def _cells(places: list[tuple[int, int]]) -> list[Cell]:
    return [row * 9 + column for row, column in shaped(places, list[tuple[Index, Index]], _WHAT)]


def _regions(puzzle: _Puzzle) -> list[int]:
    placed = sorted((cell, number) for number, region in enumerate(puzzle.regions) for cell in _cells(region))
    if len(dict(placed)) != len(placed):
        raise damaged(f"the regions of the {_WHAT} overlap")
    return [number for _, number in placed]


def _read_cages(puzzle: _Puzzle, rules: Rules) -> None:
    """A cage without cells holds a piece of metadata, as `title: ...`."""
    metadata = list(stated(puzzle.metadata).items())
    for cage in puzzle.cages:
        if not cage.cells:
            key, _, value = str(cage.value or "").partition(":")
            metadata += [(key, value)] if key else []
        elif cage.unique and len(cage.cells) == 9 and not cage.value and cage.sum in (None, 45, "45"):
            rules.houses.add(frozenset(_cells(cage.cells)))
        else:
            rules.unknown.append("cage")
    rules.allow_only((key for key, _ in metadata), _HARMLESS)
    rules.text += " ".join(str(value) for key, value in metadata if key == "rules")


def _read_drawings(puzzle: _Puzzle, rules: Rules) -> None:
    for line in puzzle.lines:
        if name := _DIAGONALS.get(tuple(sorted(line.way_points))):
            rules.drawn.add(HOUSES[name])
        else:
            rules.unknown.append("lines")
    for underlay in puzzle.underlays:
        name = _WINDOW_CENTRES.get(underlay.center)
        if name and underlay.width == underlay.height == 3 and not underlay.text:
            rules.drawn.add(HOUSES[name])
        else:
            rules.unknown.append("shapes under the cells")
