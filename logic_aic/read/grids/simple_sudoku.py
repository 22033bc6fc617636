"""The moves that a Simple Sudoku file lists under its givens: `I388` places a digit, `E78007` removes one."""

import re

from logic_aic.errors import Span
from logic_aic.read.grids.raw_grid import ANY, RawGrid, damaged

_MOVES = re.compile(r"^ *+[IE]\d{2,}+(?= *$)(?:\s++(?:[IE]\d\d.*|[A-Z]\d{3,}+(?= *$)))*+", re.MULTILINE)
_LENGTHS = {"I": 4, "E": 6}


def move_lists(text: str) -> list[Span]:
    """Those under a row or a border. Elsewhere `E12` is a lettered cell, in a table with one cell a line."""
    return [
        Span(*moves.span())
        for moves in _MOVES.finditer(text)
        if len(text[max(0, moves.start() - 50) : moves.start()].rstrip().rpartition("\n")[2].strip()) >= 9
    ]


def played(raw: RawGrid, moves: str, span: Span) -> RawGrid:
    cells, deleted = list(raw.cells), raw.deleted or 0
    for move in moves.split():
        is_move = len(move) == _LENGTHS.get(move[0]) and move[1:].isdecimal()
        cell, digit = (int(move[1:3]), int(move[3:])) if is_move else (0, 0)
        if cell > 80 or not 1 <= digit <= 9:
            raise damaged(f"`{move[:20]}` is not a move of Simple Sudoku, such as `I388` or `E78007`", span)
        if move[0] == "E":
            deleted |= 1 << cell * 9 + digit - 1
            cells[cell] = cells[cell] & ~(1 << digit - 1) or cells[cell]  # under pencil marks
        elif (raw.cells[cell] or ANY) >> digit - 1 & 1:
            cells[cell] = 1 << digit - 1
        else:
            raise damaged(f"the move `{move}` puts a digit in a cell that cannot hold it", span)
    return raw._replace(cells=cells, span=raw.span.to(span), bare=False, deleted=deleted)
