"""The cells on one line, and the headings around nine of them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from logic_aic.notation.grids.lines import BAR, CELL, HEADING, MARK, RULE, RUN, Line
from logic_aic.notation.grids.strings import POSITIONAL

ONE_TO_NINE = list("123456789")
_CHARACTERS = re.compile(r"[0-9._*xX?·-]+")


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
    places = (
        [place for place, kind in enumerate(kinds) if kind in _cell_kinds(line)]
        if MARK in kinds
        else [place for place, kind in enumerate(kinds) if kind == CELL or kind == RUN]
    )
    words = [tokens[place] for place in places]
    if compact and _is_compact(words, kinds):
        places = [place for place in places for _ in tokens[place]]
        words = list("".join(words))
    bars = set()
    if BAR in kinds or RULE in kinds:
        passed = 0
        for place, kind in enumerate(kinds):
            if kind == BAR or kind == RULE:
                while passed < len(places) and places[passed] < place:
                    passed += 1
                bars.add(passed)
    return Row(line, number, words, places, frozenset(bars))


def _cell_kinds(line: Line) -> str:
    """A lone `*`, `x` or `-` is an empty cell, unless the row is complete without it."""
    if line.fielded:
        return CELL + MARK
    pencilled = any(
        len(token) > 1 and kind == CELL for token, kind in zip(line.tokens, line.kinds, strict=True)
    )
    is_border = RULE in line.kinds and not line.size
    if is_border or line.size in (9, 81) or (pencilled and line.size + line.kinds.count(MARK) != 9):
        return CELL + RUN
    return CELL + RUN + MARK


def _is_compact(words: list[str], kinds: str) -> bool:
    if len(words) > 2 and all(len(word) == 9 and POSITIONAL.fullmatch(word) for word in words):
        return False  # nine characters a cell
    return (RUN in kinds or len(words) <= 4) and all(map(_CHARACTERS.fullmatch, words))


def without_row_numbers(rows: list[Row]) -> tuple[list[Row], bool]:
    """The rows without a number before or after each, and whether the numbers count up from the bottom."""
    upward = False
    for end in (0, -1):
        numbers = [row.words[end].rstrip(")") for row in rows]
        if sum(len(row.words) > 9 for row in rows) > 4 and numbers in (ONE_TO_NINE, ONE_TO_NINE[::-1]):
            upward = numbers[0] == "9"
            rows = [row.part(end + 1, len(row.words) + end) for row in rows]
    return rows, upward


def without_padding(rows: list[Row]) -> list[Row]:
    """A spreadsheet's rows without the empty columns on either side."""
    while all(row.line.fielded and len(row.words) > 9 for row in rows):
        spare = min(len(row.words) for row in rows) - 9
        after = min(len(row.words) - len("".join(word[0] for word in row.words).rstrip(".")) for row in rows)
        before = min(len(row.words) - len("".join(word[0] for word in row.words).lstrip(".")) for row in rows)
        if not before + after or (before and after and before + after > spare):
            break  # no padding, or no telling it from an empty column of the puzzle
        rows = [row.part(min(before, spare), len(row.words) - min(after, spare)) for row in rows]
    return rows


def scheme_of(lines: Sequence[Line], *, upward: bool) -> str | None:
    """What the letters in the headings stand for."""
    letters = [
        "".join(
            token[0] for token, kind in zip(line.tokens, line.kinds, strict=True) if kind == HEADING
        ).lower()
        for line in lines
        if HEADING in line.kinds
    ]
    if any(
        held.startswith("abcdefgh") and not line.size
        for held, line in zip(letters, (line for line in lines if HEADING in line.kinds), strict=True)
    ):
        numbered_up = "".join(held[0] for held in letters if held[0].isdigit()).startswith("98")
        return "chess" if upward or numbered_up else "letter-columns"
    down_the_side = "".join(dict.fromkeys("".join(letters)))
    return "letter-rows" if "abdefgh" in down_the_side.replace("c", "") else None
