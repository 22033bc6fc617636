"""81 written cells, marks and all, as a sketch."""

import re
from collections.abc import Sequence
from functools import lru_cache

from logic_aic.errors import Span
from logic_aic.read.grids.raw_grid import BLANK, Sketch, bits_of, damaged, packed
from logic_aic.sudoku.cells import Mask

RUN_TOGETHER = "two cells may have run together; put a blank between them"
_FEWEST_GIVENS = 17
_GIVEN_MARKS = (re.compile(r"<[1-9]>"), re.compile(r"[1-9]\*"))
_SDX = re.compile(r"u[1-9]|[0-9]+")
_IMPOSSIBLE = re.compile(r"([1-9])[0-9]*\1|0[1-9]|[1-9]0")


@lru_cache(maxsize=4096)
def cell_bits(word: str) -> int:
    """Every digit of a cell is a candidate, whatever marks it. -1 if they cannot be one cell's."""
    is_positional = len(word) == 9 and all(char in f"{digit}.0" for digit, char in enumerate(word, 1))
    return -1 if _IMPOSSIBLE.search(word) and not is_positional else bits_of(word)


def sketch_of(words: list[str], span: Span, rows: Sequence[Span] = (), *, boxed: bool) -> Sketch:
    """`boxed` says that the text draws the boxes, or is a puzzle file, so that its rows are surely rows."""
    cells = list(map(cell_bits, words))
    if -1 in cells:
        row, column = divmod(cells.index(-1), 9)
        message = f"row {row + 1} of the grid has `{words[row * 9 + column]}`, which cannot be one cell"
        raise damaged(message, rows[row] if rows else span, RUN_TOGETHER)
    bare = not any(bits & bits - 1 for bits in cells)
    givens = _givens(words, cells)
    if bare and givens is None:
        givens = packed(cells) or None
    return Sketch(cells, span, givens, bare, by_box=not (bare and boxed), rows=tuple(rows))


def _givens(words: list[str], cells: list[int]) -> Mask | None:
    """The givens, if marks tell them apart. A few such marks are a writer's labels and tell nothing."""
    written = "".join(words)
    if written.isdigit():
        return None
    chosen = []
    if "u" in written and all(map(_SDX.fullmatch, words)):
        chosen = [len(word) == 1 for word in words]
    for mark in _GIVEN_MARKS:
        if not chosen and len(mark.findall(written)) >= _FEWEST_GIVENS:
            marked = [mark.fullmatch(word) is not None for word in words]
            chosen = marked if sum(marked) >= _FEWEST_GIVENS else []
    if not chosen:
        return None
    return packed(bits if is_given else BLANK for bits, is_given in zip(cells, chosen, strict=True)) or None
