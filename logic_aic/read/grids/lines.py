"""One line of a laid-out grid: its cells, bars and headings, and where other text begins."""

import re
from functools import lru_cache
from typing import NamedTuple

from logic_aic.errors import Span

# The kinds of token. A line's kinds are a string, one character a token.
CELL = "c"  # digits with any marks, or a dot
RUN = "p"  # several cells of a puzzle, a character each: `.3.`
MARK = "m"  # `*`, `x`, `-`: an empty cell, or a mark that stands apart from its cell
BAR = "|"
RULE = "-"
HEADING = "h"  # `A`, `r1`, `c1`
OTHER = " "

_PLAINLY_CELLS = 6
_BORDER_WEIGHT = 5.5
_BARS = "|!║:┆┊╎"
_TOKEN = re.compile(r"(?:[({\[][1-9](?:,? ?[1-9]){1,8}[)}\]]|[^\s|!║┆┊╎])++|\S")
_PLAIN_TOKENS = re.compile(r"[^ |]+|\|")
_IS_PLAIN = re.compile(r"[^({\[!║┆┊╎]*+")
_SIGNS = r""" *#@^'"%$&~?+<>(){}\[\],_/°§†-"""
_CELL = re.compile(rf"(?:[0-9α-ω{_SIGNS}]|[a-zA-Z]{{1,4}}+(?![a-zA-Z])){{1,30}}")
_COORDINATE = re.compile(
    r"r\d+c\d|c\d+r\d|b\dp\d|[rcb]\d+n\d|n\d+[rcb]\d|\d[\[{][a-k]\d|^[a-k]\d[\]}]|<>|->", re.I
)
_RUN = re.compile(r"[0-9._*xX?·-]{2,12}")
_HAS_BLANKS = re.compile(r"[._·0]|([*xX?-])\1")
_HEADING = re.compile(r"(?:[a-zA-Z]|[rRcC][1-9])[:)]?|[1-9]:")
_RULE = re.compile(r"[-+*.:'·=_~,#/\\oO\u2500-\u257f]++")
_IS_LINE = re.compile(r"--|==|__|~~|\+|:-|-:|[\u2500-\u257f]")
_SPACED = re.compile(r"[1-9](?:,? [1-9])+")
_STRETCH = re.compile(r"[^ ]+")
_BRACKETED_LIST = re.compile(r"[({\[][1-9](?:, ?[1-9]){1,7}[)}\]]")


class Line(NamedTuple):
    tokens: list[str]
    kinds: str
    span: Span  # of the tokens
    whole: Span  # of the line, with any other text
    fielded: bool = False  # a separator stands between every two cells, as in CSV or Markdown

    @property
    def size(self) -> int:
        return self.kinds.count(CELL) + self.kinds.count(RUN)

    def of_kind(self, wanted: str) -> list[str]:
        return [token for token, kind in zip(self.tokens, self.kinds, strict=True) if kind == wanted]

    def cut(self, text: str, start: int, end: int) -> "Line":
        """Just some of the tokens; the rest become other text."""
        places = [token.span() for token in _TOKEN.finditer(text, *self.span)]
        span = Span(places[start][0], places[end - 1][1])
        return Line(self.tokens[start:end], self.kinds[start:end], span, self.whole)


@lru_cache(maxsize=4096)
def _short_kind(token: str) -> str:
    if token in _BARS:
        return BAR
    if token in (".", "·", "0"):
        return CELL
    if token in "*xX-_?#@":
        return MARK if len(token) == 1 else OTHER
    if _HEADING.fullmatch(token):
        return HEADING
    has_digit = any(char in "0123456789" for char in token)
    if _is_rule(token) and token not in ("___", "_" * 9):
        return RULE
    if _RUN.fullmatch(token) and (not has_digit or _HAS_BLANKS.search(token)):
        return RUN if len(token) > 2 or not has_digit else CELL
    if has_digit and _CELL.fullmatch(token) and not _COORDINATE.search(token):
        return CELL
    return OTHER


def _is_rule(token: str) -> bool:
    return bool(_RULE.fullmatch(token) and _IS_LINE.search(token))


def kind_of(token: str) -> str:
    if len(token) > 40:
        return RULE if _is_rule(token) else OTHER
    return _short_kind(token)


def _kinds(tokens: list[str]) -> str:
    """`c3` is a heading, unless the line lacks a cell: then it is a solved 3 with the letter c."""
    kinds = "".join(map(kind_of, tokens))
    if HEADING not in kinds:
        return kinds
    lettered = {
        place
        for place, token in enumerate(tokens)
        if kinds[place] == HEADING and token[1:].isdigit() and (place or token[0] in "cC")
    }
    if kinds.count(CELL) + len(lettered) in (9, 81) and kinds.count(CELL) > 1:
        return "".join(CELL if place in lettered else kind for place, kind in enumerate(kinds))
    return kinds


def read_line(text: str, span: Span) -> Line | None:
    """The part of a line that may belong to a grid. None for prose or a chain."""
    written = text[span.start : span.end]
    if fields := _fields(written):
        return Line(fields, _kinds(fields), span, span, fielded=True)
    tokens = (_PLAIN_TOKENS if _IS_PLAIN.fullmatch(written) else _TOKEN).findall(written)
    line = Line(tokens, _kinds(tokens), span, span)
    if OTHER not in line.kinds:
        return line
    stretches = [found.span() for found in _STRETCH.finditer(line.kinds)]
    if not stretches:
        return None
    start, end = max(stretches, key=lambda stretch: _rank(line, *stretch))
    kinds = line.kinds[start:end]
    has_one_stray = line.kinds.count(OTHER) == 1 and line.size > _PLAINLY_CELLS
    if _weight(line, start, end) >= _PLAINLY_CELLS or has_one_stray:
        apart = HEADING + MARK  # next to the other text, a letter or a dash is part of that text
    elif _weight(line, start, end) == _BORDER_WEIGHT:
        apart = HEADING + MARK + BAR + CELL + RUN
    else:
        return None
    if start:
        start += len(kinds) - len(kinds.lstrip(apart))
    if end < len(tokens):
        end -= len(kinds) - len(kinds.rstrip(apart))
    return line.cut(text, start, end)


def _rank(line: Line, start: int, end: int) -> tuple[bool, float]:
    """A border, or a row with bars, counts for more than a list of numbers in the text beside it."""
    weight, kinds = _weight(line, start, end), line.kinds[start:end]
    return weight >= _BORDER_WEIGHT and (RULE in kinds or BAR in kinds or weight > 27), weight


def _weight(line: Line, start: int, end: int) -> float:
    """About how many cells the tokens hold. A border counts for a little less than a row."""
    pairs = list(zip(line.tokens[start:end], line.kinds[start:end], strict=True))
    cells = sum(1 if kind == CELL else len(token) for token, kind in pairs if kind in (CELL, RUN))
    is_border = sum(len(token) for token, kind in pairs if kind == RULE) >= 11
    return max(cells, is_border * _BORDER_WEIGHT)


def _fields(written: str) -> list[str] | None:
    """The cells of a line of CSV or of a Markdown table, with a dot for each empty one."""
    if 8 <= written.count("|") <= 14:
        fields = _table_fields(written)
    elif written.count(",") >= 8 or written.count(";") >= 8:
        fields = _separated_fields(written)
    else:
        return None
    fields = [field.strip() or "." for field in fields]
    if '"' in written or "|" in written:  # only then is a blank surely inside a cell
        fields = [field.replace(" ", "") if _SPACED.fullmatch(field) else field for field in fields]
    if ".0" in written:  # whole numbers, as a data frame with gaps writes them
        fields = [field.removesuffix(".0") or "." for field in fields]
    strays = [field for field in fields if " " in field or kind_of(field) not in CELL + HEADING + MARK]
    if len(fields) >= 8 and not strays:
        return fields
    # One short word among numbers is a damaged row, which is refused later, and not prose.
    is_row = len(fields) > 8 and sum(map(str.isdigit, fields)) > 1 and len(strays) == 1
    return fields if is_row and len(strays[0]) < 9 and kind_of(strays[0]) == OTHER else None


def _table_fields(written: str) -> list[str]:
    fields = written.removeprefix("|").removesuffix("|").split("|")
    if len(fields) > 10 and not fields[-4].strip() and not fields[-8].strip():  # a gap between boxes
        del fields[-8], fields[-4]
    return fields


def _separated_fields(written: str) -> list[str]:
    import csv

    written = _BRACKETED_LIST.sub(lambda found: re.sub("[, ]", "", found[0]), written)
    if written[0] in "[{":  # a list, or one row of a list of lists
        written = re.sub(r"[\[\]{}]", "", written).strip().removesuffix(",")
    separator = ";" if written.count(";") >= 8 else ","
    try:
        return next(csv.reader([written], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
