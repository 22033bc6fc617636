"""81 written cells, as candidates and the marks beside them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from logic_aic.errors import NOWHERE, Span
from logic_aic.read.grids.raw_grid import BITS, BLANK, Marked, RawGrid, bits_of, damaged, packed

DIGIT_CHARS = "0123456789"
RUN_TOGETHER = "two cells may have run together; put a blank between them"
_FEWEST_GIVENS = 17
_SINGLING_OUT = "-+([{"  # marks that speak of the digits after them
_NO_MARKS = ".,·_ )]}>'\""
_MOST_MARKED = 40  # cells; a sign that more of them have is the table's style


def is_positional(text: str) -> bool:
    """Whether it has nine characters a cell, each its own digit, a dot or a zero."""
    return len(text) % 9 == 0 and all(char in (".", "0", str(at % 9 + 1)) for at, char in enumerate(text))


@lru_cache(maxsize=4096)
def cell_bits(word: str) -> int:
    """Every digit of a cell is a candidate, whatever marks it. -1 if they cannot be one cell's."""
    runs = ("".join(run) for is_digit, run in groupby(word, str.isdecimal) if is_digit)
    is_impossible = any(run.strip("0") and ("0" in run or len(set(run)) < len(run)) for run in runs)
    return -1 if is_impossible and not (len(word) == 9 and is_positional(word)) else bits_of(word)


def raw_grid_of(words: list[str], rows: Sequence[Span] = (), *, boxed: bool) -> RawGrid:
    """`boxed` says that the text draws the boxes, or is a puzzle file, so that its rows are surely rows."""
    cells = list(map(cell_bits, words))
    if -1 in cells:
        row, column = divmod(cells.index(-1), 9)
        message = f"row {row + 1} of the grid has `{words[row * 9 + column]}`, which cannot be one cell"
        raise damaged(message, rows[row] if rows else NOWHERE, RUN_TOGETHER)
    bare = max(map(int.bit_count, cells), default=0) < 2
    givens, marks = 0, tuple[Marked, ...]()
    if not "".join(words).isdigit():
        givens = packed(bits if given else BLANK for bits, given in zip(cells, _givens(words), strict=True))
        marks = _marks(words, of_solved=not givens)
    givens = givens or (packed(cells) if bare else 0)
    return RawGrid(
        cells, NOWHERE, givens or None, bare, by_box=not (bare and boxed), rows=tuple(rows), marks=marks
    )


def _givens(words: list[str]) -> list[bool]:
    """The givens, if marks tell them apart. A few such marks are a writer's labels and tell nothing."""
    placed = [word[0] == "u" and word[1:] in BITS for word in words]
    if any(placed) and all(
        is_placed or word.isdigit() for is_placed, word in zip(placed, words, strict=True)
    ):
        return [len(word) == 1 for word in words]
    for shape in ("<{}>", "{}*"):
        spellings = set(map(shape.format, BITS))
        if sum(marked := [word in spellings for word in words]) >= _FEWEST_GIVENS:
            return marked
    return [False] * 81


def _marks(words: list[str], *, of_solved: bool) -> tuple[Marked, ...]:
    marks = [
        mark
        for cell, word in enumerate(words)
        if not word.isdigit() and bits_of(word).bit_count() > (not of_solved)
        for mark in _marks_in(cell, word)
    ]
    counts = Counter(mark.mark for mark in marks)
    return tuple(mark for mark in marks if counts[mark.mark] <= _MOST_MARKED)


def _marks_in(cell: int, word: str) -> Iterator[Marked]:
    """Each letter or sign is one mark, and a prime belongs to its letter."""
    for place, char in enumerate(word):
        rest = word[place + 1 :]
        if char in _SINGLING_OUT:
            rest = rest.replace(",", "").replace(" ", "").lstrip(_SINGLING_OUT)
            digits = rest[: len(rest) - len(rest.lstrip("123456789"))]
            yield Marked(cell, char, tuple(map(int, digits)))
        elif not char.isdigit() and char not in _NO_MARKS:
            yield Marked(cell, char + "'" * (char.isalpha() and rest.startswith("'")))
