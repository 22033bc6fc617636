"""The cells on one line, and the headings around nine of them."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from logic_aic.read.grids.cells import is_positional
from logic_aic.read.grids.lines import BAR, CELL, HEADING, MARK, RULE, RUN, RUN_CHARS, Line

ONE_TO_NINE = list("123456789")


class Row(NamedTuple):
    line: Line
    number: int  # of the line, in its block
    words: list[str]  # a cell each
    tokens: list[int]  # for each word, its token on the line
    bars: frozenset[int]  # how many words stand before each bar

    def part(self, start: int, end: int) -> "Row":
        bars = frozenset(bar - start for bar in self.bars if start <= bar <= end)
        return Row(self.line, self.number, self.words[start:end], self.tokens[start:end], bars)

    def only(self, text: str, start: int, end: int) -> "Row":
        """Some of the words. What stands beyond them and their bars goes back to the other text."""
        kinds = self.line.kinds
        first = len(kinds[: self.tokens[start]].rstrip(BAR + RULE)) if start else 0
        last = len(kinds) - len(kinds[self.tokens[end - 1] + 1 :].lstrip(BAR + RULE))
        row = self.part(start, end)
        line = self.line.cut(text, first, last if end < len(self.words) else len(kinds))
        return row._replace(line=line, tokens=[token - first for token in row.tokens])

    def followed_by(self, other: "Row") -> "Row":
        """One row that was wrapped over two lines."""
        line = self.line._replace(
            span=self.line.span.to(other.line.span), whole=self.line.whole.to(other.line.whole)
        )
        bars = self.bars | {bar + len(self.words) for bar in other.bars}
        return Row(line, other.number, self.words + other.words, self.tokens + other.tokens, bars)

    def marked_words(self, text: str) -> list[str]:
        """The words, with each letter or sign that stands apart inside the row joined to the nearer one."""
        words, kinds = list(self.words), self.line.kinds
        if self.line.fielded or self.tokens != sorted(set(self.tokens)):
            return words
        for place, mark in enumerate(self.line.tokens):
            if len(mark) == 1 and kinds[place] in MARK + HEADING and place not in self.tokens:
                beside = [token for token in (place + 1, place - 1) if token in self.tokens]
                if len(beside) > 1 or (beside and BAR in kinds[:place] and BAR in kinds[place:]):
                    nearer = min(beside, key=lambda token: self._gap(text, min(token, place)))
                    words[self.tokens.index(nearer)] += mark
        return words

    def _gap(self, text: str, token: int) -> int:
        """The number of blanks after a token."""
        return text.count(" ", *self.line.cut(text, token, token + 2).span)

    @property
    def is_empty(self) -> bool:
        return not "".join(self.words).strip(".-")

    @property
    def is_numbering(self) -> bool:
        """Whether it could be the numbers of the columns."""
        return [word for word in self.words if word != "."] == ONE_TO_NINE


def row_of(line: Line, number: int, *, compact: bool) -> Row:
    """`compact` says that the lines around hold a puzzle with one character a cell."""
    kinds, tokens = line.kinds, line.tokens
    cell_kinds = _cell_kinds(line) if MARK in kinds else CELL + RUN
    places = [place for place, kind in enumerate(kinds) if kind in cell_kinds]
    words = [tokens[place] for place in places]
    if compact and _is_compact(words, kinds):
        places = [place for place in places for _ in tokens[place]]
        words = list("".join(words))
    bars = frozenset(bisect_left(places, place) for place, kind in enumerate(kinds) if kind in BAR + RULE)
    return Row(line, number, words, places, bars)


def _cell_kinds(line: Line) -> str:
    """A lone `*`, `x` or `-` is an empty cell, unless the row is complete without it."""
    if line.fielded:
        return CELL + MARK
    pencilled = any(len(word) > 1 for word in line.of_kind(CELL))
    is_border = RULE in line.kinds and not line.size
    if is_border or line.size in (9, 81) or (pencilled and line.size + line.kinds.count(MARK) != 9):
        return CELL + RUN
    return CELL + RUN + MARK


def _is_compact(words: list[str], kinds: str) -> bool:
    if len(words) > 2 and all(len(word) == 9 and is_positional(word) for word in words):
        return False  # nine characters a cell
    is_dotted = RUN in kinds and kinds.count(RUN) * 4 >= sum(len(word) > 1 for word in words)
    return (is_dotted or len(words) <= 4) and not "".join(words).strip(RUN_CHARS)


def without_row_numbers(rows: list[Row]) -> tuple[list[Row], bool]:
    """The rows without a number before or after each, and whether the numbers count up from the bottom."""
    upward = False
    for end in (0, -1):
        numbers = [row.words[end].rstrip(").") for row in rows if row.words]
        if sum(len(row.words) > 9 for row in rows) > 4 and numbers in (ONE_TO_NINE, ONE_TO_NINE[::-1]):
            upward = numbers[0] == "9"
            rows = [row.part(end + 1, len(row.words) + end) for row in rows]
    return rows, upward


def without_padding(rows: list[Row]) -> list[Row]:
    """A spreadsheet's rows without the empty columns on either side."""
    if not all(row.line.fielded and len(row.words) > 9 for row in rows):
        return rows
    spare = min(len(row.words) for row in rows) - 9
    shapes = ["".join("." if word == "." else "c" for word in row.words) for row in rows]
    before = min(len(shape) - len(shape.lstrip(".")) for shape in shapes)
    after = min(len(shape) - len(shape.rstrip(".")) for shape in shapes)
    if before and after and before + after > spare:
        return rows  # there is no telling the padding from an empty column of the puzzle
    return [row.part(min(before, spare), len(row.words) - min(after, spare)) for row in rows]


def without_heading_rows(rows: list[Row]) -> list[Row]:
    """The rows without the numbers of the columns, which look like a solved row."""
    if any(row.is_numbering for row in rows):
        if sum(bool(row.bars) for row in rows) * 2 > len(rows):
            rows = [row for row in rows if row.bars or not row.is_numbering]
        if len(rows) % 9 and rows[0].is_numbering:
            rows = rows[1:]
        if len(rows) % 9 and rows[-1].is_numbering:
            rows = rows[:-1]
        if len(rows) % 9:
            rows = [row for row in rows if not row.is_numbering]
    return _without_empty_rows(rows) if len(rows) > 9 else rows


def _without_empty_rows(rows: list[Row]) -> list[Row]:
    """A puzzle's own empty rows can be told from a table's padding only if all that is at one end."""
    filled = [index for index, row in enumerate(rows) if not row.is_empty]
    if len(filled) == 9:
        return [rows[index] for index in filled]
    if filled and filled[0] == 0 and filled[-1] < 9:
        return rows[:9]
    if filled and filled[-1] == len(rows) - 1 and filled[0] >= len(rows) - 9:
        return rows[-9:]
    return rows


def scheme_of(lines: Sequence[Line], *, upward: bool) -> str | None:
    """What the letters in the headings stand for."""
    headed = [
        (line, "".join(word[0] for word in line.of_kind(HEADING)).lower())
        for line in lines
        if HEADING in line.kinds
    ]
    down = "".join(initials[0] for line, initials in headed if line.size and len(initials) < 3)
    if "abcdefgh" in down:
        return "letter-rows"
    if any(initials.startswith("abcdefgh") for _, initials in headed):
        return "chess" if upward or down.startswith("98") else "letter-columns"
    return None
