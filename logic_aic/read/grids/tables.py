"""Finding the grids that are laid out as text, amid prose and chains."""

from collections.abc import Iterator
from itertools import pairwise

from logic_aic.errors import InputError, Span
from logic_aic.read.grids.cells import RUN_TOGETHER, raw_grid_of
from logic_aic.read.grids.lines import CELL, HEADING, OTHER, RULE, RUN, Line, read_line
from logic_aic.read.grids.raw_grid import Found, RawGrid, attempt, damaged
from logic_aic.read.grids.rows import (
    ONE_TO_NINE,
    Row,
    row_of,
    scheme_of,
    without_heading_rows,
    without_padding,
    without_row_numbers,
)
from logic_aic.read.grids.unaligned import fitted, read_flow
from logic_aic.read.text import Page

_PLAINLY_A_GRID = 32  # cells; fewer may be one band shown for its own sake, or a list of numbers
_PLAINLY_A_ROW = 5
_MOST_TRIM = 6  # lines of borders, headings and padding, above or below
_BOX_EDGES = frozenset((0, 3, 6, 9))


def find_tables(page: Page) -> Iterator[Found]:
    for lines in _blocks(page):
        if lines[-1].span.end - lines[0].span.start >= _PLAINLY_A_GRID:
            yield from _Block(page, lines).raw_grids()


def _blocks(page: Page) -> Iterator[list[Line]]:
    """Stretches of lines with no prose between them. A whole grid on one line stands alone."""
    block: list[Line] = []
    for span in page.lines:
        if span.start == span.end:
            continue
        line = read_line(page.text, span)
        is_whole = line is not None and line.size >= 81
        if block and (line is None or is_whole):
            yield block
            block = []
        if line is not None and is_whole:
            yield [line]
        elif line is not None:
            block.append(line)
    if block:
        yield block


class _Block:
    def __init__(self, page: Page, lines: list[Line]) -> None:
        self.text = page.text
        self.lines = lines
        self.taken = 0  # the lines before this one belong to earlier grids
        # Without a dot anywhere, `123 456 789` is three cells, unless nine such lines are all there is.
        filled = [line for line in lines if line.size]
        self.compact = any(RUN in line.kinds for line in filled) or (
            len(filled) == 9 and sum(char.isdigit() for line in filled for char in page[line.span]) == 81
        )
        rows = (row_of(line, number, compact=self.compact) for number, line in enumerate(lines))
        self.rows = [row for row in rows if row.words]

    def raw_grids(self) -> Iterator[Found]:
        sizes = [len(row.words) for row in self.rows]
        if sum(sizes) < _PLAINLY_A_GRID:
            return
        in_rows = sum(len(row.words) for row in self.rows if 7 <= len(row.words) <= 11 or _is_wide(row))
        flowing = fitted(self.text, self.rows)
        is_wrapped = sum(len(row.words) for row in flowing) == 81 and sizes.count(9) * 2 < len(flowing)
        if in_rows * 2 > sum(sizes) and not is_wrapped:
            for rows in self._groups():
                if _is_plainly_a_grid(rows):
                    yield from attempt(self._extent(rows)[0], self._table, rows)
                    self.taken = self._bounds(rows)[1] + 1
        else:
            span, beside, lines = self._extent(flowing)
            scheme = scheme_of(lines, upward=False)
            for found in read_flow(flowing, span):
                yield found._replace(beside=beside, scheme=scheme) if isinstance(found, RawGrid) else found

    def _groups(self) -> Iterator[list[Row]]:
        """The rows of each grid. A gap ends a grid only once it has nine rows."""
        group: list[Row] = []
        for paragraph in self._paragraphs():
            if group and len(paragraph) >= 9:
                if len(group) > 2:
                    yield group
                group = []
            group += paragraph
            if len(group) >= 9 and len(group := without_heading_rows(group)) >= 9:
                size = 9 if len(group) % 9 == 0 else len(group)
                yield from (group[start : start + size] for start in range(0, len(group), size))
                group = []
        if group := without_heading_rows(group):
            yield group

    def _paragraphs(self) -> Iterator[list[Row]]:
        """Rows with no empty line or double border between them, less short lines at either end."""
        paragraph: list[Row] = []
        for row in self.rows:
            if paragraph and self._is_gap(paragraph[-1], row):
                yield _trimmed(paragraph)
                paragraph = []
            if paragraph and 3 <= len(paragraph[-1].words) == 9 - len(row.words):
                paragraph[-1] = paragraph[-1].followed_by(row)
            else:
                paragraph.append(row)
        yield _trimmed(paragraph)

    def _is_gap(self, above: Row, below: Row) -> bool:
        between = below.number - above.number - 1
        line_ends = self.text.count("\n", above.line.whole.end, below.line.whole.start)
        return between > 1 or line_ends > between + 1

    def _table(self, rows: list[Row]) -> RawGrid:
        rows, upward = without_row_numbers(without_padding(rows))
        rows = [self._nine_cells(row, number) for number, row in enumerate(rows, 1)]
        span, beside, lines = self._extent(rows)
        if len(rows) != 9:
            raise self._miscounted(rows, span)
        words = [word for row in rows for word in row.marked_words(self.text)]
        boxed = self.compact or any(row.bars for row in rows)
        raw = raw_grid_of(words, [row.line.span for row in rows], boxed=boxed)
        return raw._replace(span=span, beside=beside, scheme=scheme_of(lines, upward=upward))

    def _nine_cells(self, row: Row, number: int) -> Row:
        size, line = len(row.words), row.line
        if size == 9 and OTHER not in line.kinds and (row.bars <= _BOX_EDGES or len(row.bars) > 7):
            return row
        if 9 < size < 18 and not line.fielded:
            for start in range(size - 8):
                if _stands_apart(row, start):
                    return row.only(self.text, start, start + 9)
        message = f"row {number} of the grid has {size} cells, not 9"
        if size == 9:
            message = f"row {number} of the grid does not have three cells in each box"
        elif size < 9 and (strays := self._strays(line)):
            message = f"row {number} of the grid has `{strays[0][:40]}`, which is not a cell"
        raise damaged(message, line.whole, RUN_TOGETHER if size <= 9 and not self._strays(line) else "")

    def _strays(self, line: Line) -> list[str]:
        """The words of a line that are no cells, nearest first."""
        before = self.text[line.whole.start : line.span.start].split()
        return line.of_kind(OTHER) + self.text[line.span.end : line.whole.end].split() + before[::-1]

    def _miscounted(self, rows: list[Row], span: Span) -> InputError:
        message = f"the grid has {len(rows)} rows, not 9"
        pairs = list(enumerate(pairwise(rows), 1))
        if twice := [number for number, (upper, lower) in pairs if upper.words == lower.words]:
            return damaged(f"{message}: row {twice[0]} is there twice", span)
        below = self.text[span.end : span.end + 200].partition("\n")[2].partition("\n")[0].strip()
        if len(rows) < 9 and below and (len(rows) < 8 or "|" in below):
            return damaged(f"{message}: `{below[:60]}` cannot be read as row {len(rows) + 1}", span)
        borders = (number for number, (upper, lower) in pairs if lower.number > upper.number + 1)
        bands = [0, *borders, len(rows)]
        if len(bands) == 4 and len(rows) in (8, 10):
            first = next(3 * band + 1 for band in range(3) if bands[band + 1] - bands[band] != 3)
            fault = "one is missing from" if len(rows) < 9 else "there is one too many in"
            message += f": {fault} rows {first} to {first + 2}"
        return damaged(message, span)

    def _bounds(self, rows: list[Row]) -> tuple[int, int]:
        """The first and the last line of the rows, with their borders and headings."""
        first, last = rows[0].number, rows[-1].number
        starts_line = rows[0].line.span.start == rows[0].line.whole.start
        top, bottom = max(self.taken, first - _MOST_TRIM), min(len(self.lines) - 1, last + _MOST_TRIM)
        while first > top and starts_line and _is_trim(self.lines[first - 1]):
            first -= 1
        while last < bottom and _is_trim(self.lines[last + 1]):
            last += 1
        return first, last

    def _extent(self, rows: list[Row]) -> tuple[Span, tuple[Span, ...], list[Line]]:
        """The span of the grid, the other text in it, and its lines."""
        first, last = self._bounds(rows)
        cut = {row.number: row.line for row in rows}
        lines = [cut.get(number, self.lines[number]) for number in range(first, last + 1)]
        span = lines[0].span.to(lines[-1].span)
        sides = (
            side
            for line in lines
            if line.span != line.whole
            for side in (Span(line.whole.start, line.span.start), Span(line.span.end, line.whole.end))
        )
        return span, tuple(side for side in sides if span.start < side.start < side.end < span.end), lines


def _is_wide(row: Row) -> bool:
    """A row with a spreadsheet's empty columns, or with a second grid beside it."""
    return len(row.words) < 72 if row.line.fielded else len(row.words) == 18


def _stands_apart(row: Row, start: int) -> bool:
    """Whether nine cells from `start` on are the row, and the words around them are other text."""
    end, line = start + 9, row.line
    is_set_off = start in row.bars or line.span.start > line.whole.start
    if start and not (is_set_off and {start + 3, start + 6} <= row.bars):
        return False
    if {bar - start for bar in row.bars if start < bar < end} - _BOX_EDGES:
        return False
    if end == len(row.words) or end in row.bars:
        return end - 3 in row.bars
    return line.span.end < line.whole.end and not row.words[end].isdigit()


def _is_trim(line: Line) -> bool:
    """A border or a line of headings."""
    if line.size or line.fielded:
        cells = [word for word in line.of_kind(CELL) if word != "."]
        return cells == ONE_TO_NINE or (line.fielded and not cells)
    return line.kinds.count(HEADING) >= 8 or (RULE in line.kinds and line.span.end - line.span.start >= 9)


def _is_plainly_a_grid(rows: list[Row]) -> bool:
    filled = [row for row in rows if not row.is_empty]
    return bool(filled) if len(rows) == 9 else sum(len(row.words) for row in filled) >= _PLAINLY_A_GRID


def _trimmed(rows: list[Row]) -> list[Row]:
    """The rows without short lines at either end, or a line of text with many numbers in it."""
    plain = [index for index, row in enumerate(rows) if len(row.words) >= _PLAINLY_A_ROW or 3 in row.bars]
    rows = rows[plain[0] : plain[-1] + 1] if plain else []
    for end in (-1, 0):
        if sum(not row.is_numbering for row in rows) > 9:
            row = rows[end]
            if len(row.words) < 9 or (row.line.span != row.line.whole and not row.bars):
                del rows[end]
    return rows
