"""The names of cells and houses, in every notation."""

import re

from logic_aic.errors import InputError, Span
from logic_aic.sudoku.cells import Cell, cell_at, cell_in_box

# One run of cells: r1c23, r1|3c7, b5p579. A regular expression without groups, for use in others.
CELLS = r"(?:[rR]\d+(?:[|,]\d+)*[cC]\d+|[bB]\d[pP]\d+)"
_RUN = re.compile(r"r(\d*)(?:c(\d*))?|b(\d+)p(\d*)|([a-k]+)(\d+)")
_LETTER_ROWS = dict(zip("abcdefghijk", (1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9), strict=True))


def read_digits(text: str, span: Span, what: str = "digit") -> tuple[int, ...]:
    """The digits in the text, once each, in the order written."""
    if "0" in text:
        raise InputError("bad-cell" if what != "digit" else "bad-digit", f"there is no {what} 0", span)
    return tuple(dict.fromkeys(int(char) for char in text if char in "123456789"))


def is_lettered(text: str) -> bool:
    return re.fullmatch(r"[a-k]+\d+", text, re.IGNORECASE) is not None


def read_cells(text: str, span: Span) -> tuple[Cell, ...]:
    """One run of cells, in the order written. In `A7` and `DF28` the letters are the rows."""
    run = _RUN.fullmatch(re.sub(r"[|,/*#'\s]", "", text.lower()))
    if run is None:
        raise InputError("bad-cell", f"`{text[:40]}` is not the name of a cell", span)
    rows, columns, boxes, positions, letters, numbers = run.groups()
    if letters:
        lines = dict.fromkeys(_LETTER_ROWS[letter] for letter in letters)
        return tuple(cell_at(row, column) for row in lines for column in read_digits(numbers, span, "column"))
    place = cell_in_box if boxes else cell_at
    parts = {"box": boxes, "position": positions} if boxes else {"row": rows, "column": columns}
    for what, written in parts.items():
        if not written:
            raise InputError("bad-cell", f"`{text[:40]}` names no {what}", span)
    outer, inner = (read_digits(written, span, what) for what, written in parts.items())
    return tuple(place(first, second) for first in outer for second in inner)


def find_cells(text: str, span: Span) -> tuple[Cell, ...]:
    """Every cell that the text names in the rc or box form."""
    return tuple(dict.fromkeys(cell for run in re.findall(CELLS, text) for cell in read_cells(run, span)))


def read_houses(text: str, span: Span, kind: str = "") -> tuple[str, ...]:
    """`r14b1` as r1, r4 and b1. Numbers with no letter before them are houses of the given kind."""
    return tuple(
        f"{letter or kind}{number}"
        for letter, numbers in re.findall(r"([rcbdw]?)(\d+)", text.lower())
        for number in read_digits(numbers, span, "house")
    )
