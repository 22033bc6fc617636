"""OpenSudoku: a version, then a record for each cell, with a bar after every field."""

import re
from collections.abc import Iterator

from logic_aic.errors import Span
from logic_aic.read.grids.raw_grid import (
    ANY,
    Found,
    RawGrid,
    attempt,
    bits_of,
    damaged,
    position,
    unsupported,
)

_GAME = re.compile(
    r"(?:version: ?(\d{1,3})\s++|(?<![0-9|])(?=(?:[0-9]\|[0-9]\|[01]\|){80}))([0-9]\|[-0-9,|]*+)"
)
_FIELDS = {"": 3, "1": 3, "2": 3, "3": 3, "4": 4, "5": 5}  # of a record, by version


def find_open_sudoku(text: str) -> Iterator[Found]:
    for game in _GAME.finditer(text) if "|0|" in text or "version:" in text else ():
        yield from attempt(Span(*game.span()), _read, game[1] or "", game[2])


def _read(version: str, written: str) -> RawGrid:
    """A record is the digit, the marks, perhaps second marks and a colour, and 0 if the digit is a given."""
    if version not in _FIELDS:
        raise unsupported(f"version {version} of OpenSudoku's format cannot be read; 1 to 5 can")
    size, fields = _FIELDS[version], [field for field in written.rstrip(",").split("|") if field]
    if len(fields) != 81 * size:
        raise damaged(f"the OpenSudoku game has {len(fields)} fields, not {81 * size}")
    records = [fields[start : start + size] for start in range(0, len(fields), size)]
    states = []
    for cell, (digit, marks, *_, editable) in enumerate(records):
        mask = bits_of(marks) if version == "1" else int(marks) if marks.isdigit() and len(marks) < 4 else -1
        if len(digit) > 1 or not digit.isdigit() or editable not in ("0", "1") or not 0 <= mask <= ANY:
            raise damaged(f"the OpenSudoku game is damaged in row {cell // 9 + 1}, column {cell % 9 + 1}")
        states.append((int(digit), editable == "0", mask if version else 0))
    has_corner_marks = size > 3 and any(record[2] != "0" for record in records)
    return position(states)._replace(has_corner_marks=has_corner_marks)
