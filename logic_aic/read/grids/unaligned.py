"""81 cells that pay no heed to lines: all on one, wrapped, or a web table copied cell by cell."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product

from logic_aic.errors import InputError, Span
from logic_aic.read.grids.cells import RUN_TOGETHER, cell_bits, raw_grid_of
from logic_aic.read.grids.lines import RUN
from logic_aic.read.grids.raw_grid import DamagedGrid, Found, attempt, damaged, miscounted
from logic_aic.read.grids.rows import ONE_TO_NINE, Row


def fitted(text: str, rows: list[Row]) -> list[Row]:
    """The rows without what only looks like cells: a step's number, the first words of a chain."""
    if _count(rows) % 81 == 0:
        return rows
    for start, end in _cuts(text, rows):
        if len(_without_numbering([word for row in rows[start:end] for word in row.words])) == 81:
            return rows[start:end]
    first, last = rows[0], rows[-1]
    if first.line.fielded or last.line.fielded:
        return rows
    for before in (0, 1, 2):
        surplus = _count(rows) - before - 81
        kept = len(last.words) - surplus
        if 0 <= surplus < min(len(last.words), 6) and _starts_at(first, before) and _ends_at(last, kept):
            rows = [*rows[:-1], last.only(text, 0, kept)]
            return [rows[0].only(text, before, len(rows[0].words)), *rows[1:]]
    return rows


def _starts_at(row: Row, start: int) -> bool:
    """Whether the words before `start` belong to the text in front, or are a number like `1)`."""
    if start == 0 or start >= len(row.words):
        return start == 0
    after_text = row.line.span.start > row.line.whole.start
    is_number = row.words[start - 1][-1] in ".)"
    return is_number or (after_text and (start in row.bars or _is_marked(row, start - 1)))


def _ends_at(row: Row, end: int) -> bool:
    before_text = row.line.span.end < row.line.whole.end
    return end == len(row.words) or (before_text and (end in row.bars or _is_marked(row, end)))


def _is_marked(row: Row, index: int) -> bool:
    """Whether a word has signs, and the row's cells have hardly any."""
    return not row.words[index].isdigit() and sum(not word.isdigit() for word in row.words) < 6


def _cuts(text: str, rows: list[Row]) -> Iterator[tuple[int, int]]:
    """Where the grid may start and end: a line or two at either end may be set off from it."""

    def is_apart(row: Row, cut: int) -> bool:
        is_plain = row.line.span == row.line.whole and all(word.isdigit() for word in row.words)
        return not is_plain or text.count("\n", rows[cut - 1].line.whole.end, rows[cut].line.whole.start) > 1

    starts = [cut for cut in (1, 2) if cut < len(rows) and is_apart(rows[cut - 1], cut)]
    ends = [cut for cut in (len(rows) - 1, len(rows) - 2) if cut > 0 and is_apart(rows[cut], cut)]
    return product([0, *starts], [len(rows), *ends])


def _count(rows: list[Row]) -> int:
    return sum(len(row.words) for row in rows)


def read_flow(rows: list[Row], span: Span) -> Iterator[Found]:
    written = [word for row in rows for word in row.words]
    words = _without_numbering(written)
    bars = _bars(rows) if words is written else []
    if error := _uneven(bars) or (_miscounted(words) if len(words) % 81 else None):
        yield DamagedGrid(span, InputError(error.code, error.message, span, error.help))
        return
    boxed = len(bars) > 9 or any(RUN in row.line.kinds for row in rows)
    for start in range(0, len(words), 81):
        yield from attempt(span, partial(raw_grid_of, boxed=boxed), words[start : start + 81])


def _without_numbering(words: list[str]) -> list[str]:
    """A table's numbered rows and columns have been copied with it."""
    if len(words) in (90, 99) and words[:9] == ONE_TO_NINE:
        words = words[9:]
    if len(words) == 90 and words[::10] == ONE_TO_NINE:
        words = [word for index, word in enumerate(words) if index % 10]
    return words


def _bars(rows: list[Row]) -> list[int]:
    bars, passed = set(), 0
    for row in rows:
        bars |= {passed + bar for bar in row.bars}
        passed += len(row.words)
    return sorted({0, *bars, passed})


def _uneven(bars: list[int]) -> InputError | None:
    """Where bars mark the boxes, they show which row is at fault."""
    sizes = [end - start for start, end in pairwise(bars)]
    if sizes.count(3) > 5 and sizes.count(3) > sizes.count(1):
        for start, size in zip(bars, sizes, strict=False):
            if size % 3:
                message = f"row {start % 81 // 9 + 1} of the grid has {size} cells between two bars, not 3"
                return damaged(message, help=RUN_TOGETHER if size < 3 else "")
    return None


def _miscounted(words: list[str]) -> InputError:
    """Digits that repeat, or that alone are out of order, give away two cells run together."""
    cells = list(map(cell_bits, words))
    odd = [index for index, bits in enumerate(cells) if bits < 0]
    unsorted = [index for index, word in enumerate(words) if word.isdigit() and list(word) != sorted(word)]
    if len(words) < 81 and (suspects := odd or (unsorted if len(unsorted) <= 81 - len(words) else [])):
        place = f"row {suspects[0] // 9 + 1} has `{words[suspects[0]]}`"
        return damaged(f"the grid has {len(words)} cells, not 81: {place}", help=RUN_TOGETHER)
    return miscounted([max(bits, 0) for bits in cells])
