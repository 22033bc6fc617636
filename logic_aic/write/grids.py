"""A grid in each format that we write."""

import json
from collections.abc import Callable, Mapping
from typing import Literal, TypeAlias

from logic_aic.errors import InputError
from logic_aic.read.grids.lz_string import packed_ascii
from logic_aic.sudoku.cells import (
    CELL_MASKS,
    DIGITS,
    Cell,
    Mask,
    box_of,
    cell_name,
    cell_of,
    column_of,
    digit_of,
    digits_in,
    members,
    row_of,
)
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import WINDOWS, Variant

GridFormat: TypeAlias = Literal["pm", "line", "words", "729", "s9b", "hodoku", "sudokupad"]
_BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"
_S9B_HEADS = {"classic": "S9B", "x": "X9B", "windoku": "W9B"}


def rules_line(variant: Variant) -> str:
    """What stands above a grid that is not classic, with its line break."""
    return "" if variant.name == "classic" else f"Variant: {variant.name}\n"


def pencil_marks(grid: Grid, labels: Mapping[Cell, str] | None = None, targets: Mask = 0) -> str:
    """The forum's grid. A label stands before its cell's digits, and targets after a minus."""
    labels = labels or {}
    words = [_marked(grid, cell, targets) for cell in range(81)]
    lead = [max(len(labels.get(cell, "")) for cell in range(column, 81, 9)) for column in range(9)]
    width = [max(map(len, words[column::9])) for column in range(9)]
    cells = [
        labels.get(cell, "").rjust(max(1, lead[cell % 9])) + word.ljust(width[cell % 9])
        for cell, word in enumerate(words)
    ]
    boxes = [" ".join(cells[start : start + 3]) + " " for start in range(0, 81, 3)]
    rows = ["|" + "|".join(boxes[start : start + 3]) + "|" for start in range(0, 27, 3)]
    border = "+" + "+".join("-" * len(box) for box in boxes[:3]) + "+"
    return "\n".join([border, *rows[:3], border, *rows[3:6], border, *rows[6:], border])


def _marked(grid: Grid, cell: Cell, targets: Mask) -> str:
    held = grid.live & CELL_MASKS[cell]
    kept, removed = ("".join(map(str, digits_in(part))) for part in (held & ~targets, held & targets))
    return f"{kept}-{removed}" if removed else kept


def _givens(grid: Grid) -> Mask:
    """Where they are not known, every placed digit is written as one, as other programs do."""
    return grid.entered() if grid.givens is None else grid.givens & grid.live


def as_line(mask: Mask, mark: Mask = 0) -> str:
    """81 characters: the digit of each cell that has one. Those in `mark` follow a plus."""
    cells = ["."] * 81
    for member in members(mask):
        cells[cell_of(member)] = "+" * (mark >> member & 1) + str(digit_of(member))
    return "".join(cells)


def _line(grid: Grid) -> str:
    placed = grid.entered()
    return as_line(placed if placed == grid.givens else grid.solved())


def _sukaku(grid: Grid) -> str:
    return "".join(
        str(digit) if digit in grid.digits(cell) else "." for cell in range(81) for digit in DIGITS
    )


def _s9b(grid: Grid) -> str:
    values = [18 + (grid.live >> 9 * cell & 0x1FF) for cell in range(81)]
    givens = _givens(grid)
    for member in members(grid.entered()):
        values[cell_of(member)] = digit_of(member) + (0 if givens >> member & 1 else 9)
    variant = grid.variant
    if variant.regions and not variant.extras:
        values = [value + 1024 * (variant.box_of(cell) - 1) for cell, value in enumerate(values)]
        return "J9B" + "".join(_base_36(value, 3) for value in values)
    if variant.name not in _S9B_HEADS:
        raise InputError("bad-option", f"SudokuWiki has no string for {variant.title}", help="use sudokupad")
    return _S9B_HEADS[variant.name] + "".join(_base_36(value, 2) for value in values)


def _base_36(value: int, width: int) -> str:
    return "".join(_BASE_36[value // 36**power % 36] for power in reversed(range(width)))


def _sudokupad(grid: Grid) -> str:
    """In the format of f-puzzles, which names the rules that SudokuPad's own format would only draw."""
    variant, placed, givens = grid.variant, grid.entered(), _givens(grid)
    cells: list[dict[str, object]] = [{} for _ in range(81)]
    for cell, fields in enumerate(cells):
        if placed & CELL_MASKS[cell]:
            fields["value"] = grid.digits(cell)[0]
        if givens & CELL_MASKS[cell]:
            fields["given"] = True
        else:  # a placed digit too, which then shows even where only givens are loaded
            fields["centerPencilMarks"] = grid.digits(cell)
        if variant.box_of(cell) != box_of(cell):
            fields["region"] = variant.box_of(cell) - 1
    windows = [house.cells for house in variant.houses if house.name in WINDOWS]
    puzzle = {
        "size": 9,
        "grid": [cells[start : start + 9] for start in range(0, 81, 9)],
        "diagonal+": "x" in variant.extras,
        "diagonal-": "x" in variant.extras,
        "disjointgroups": "disjoint" in variant.extras,
        "extraregion": [{"cells": [cell_name(cell).upper() for cell in window]} for window in windows],
    }
    text = json.dumps({key: value for key, value in puzzle.items() if value}, separators=(",", ":"))
    return "https://sudokupad.app/fpuzzles" + packed_ascii(text).replace("/", "%2F").replace("+", "%2B")


def _hodoku(grid: Grid) -> str:
    """Deletions count from the classic houses, which are all that HoDoKu knows, and the grid's."""
    placed = grid.entered()
    allowed = Grid().placing(placed).live | Grid(variant=grid.variant).placing(placed).live
    deleted = allowed & ~grid.live
    triples = sorted(f"{digit_of(m)}{row_of(cell_of(m))}{column_of(cell_of(m))}" for m in members(deleted))
    return f":0000:x:{as_line(placed, placed & ~_givens(grid))}:{' '.join(triples)}::"


_WRITERS: dict[GridFormat, Callable[[Grid], str]] = {
    "pm": pencil_marks,
    "line": _line,
    "words": Grid.words,
    "729": _sukaku,
    "s9b": _s9b,
    "hodoku": _hodoku,
    "sudokupad": _sudokupad,
}
GRID_FORMATS = tuple(_WRITERS)


def write_grid(grid: Grid, to: GridFormat) -> str:
    if to not in _WRITERS:
        raise InputError(
            "bad-option", f"there is no grid format {to!r}; choose from {', '.join(GRID_FORMATS)}"
        )
    return _WRITERS[to](grid)
