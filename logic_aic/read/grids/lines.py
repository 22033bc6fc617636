"""One line of a laid-out grid: its cells, bars and headings, and where other text begins."""

import csv
import re
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase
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
RUN_CHARS = "0123456789._*xX?·-"
_BARS = "|!║:┆┊╎"
_TOKEN = re.compile(r"(?:[({\[][1-9](?:,? ?[1-9]){1,8}[)}\]]|[^\s|!║┆┊╎])++|\S")
_SIGNS = r""" *#@^'"%$&~?+<>(){}\[\],_/°§†-"""
_COORDINATE = r"r\d+c\d|c\d+r\d|b\dp\d|[rcb]\d+n\d|n\d+[rcb]\d|\d[\[{][a-k]\d|^[a-k]\d[\]}]|<>|->"
_CELL = re.compile(rf"(?!.*(?i:{_COORDINATE}))(?:[0-9α-ω{_SIGNS}]|[a-zA-Z]{{1,4}}+(?![a-zA-Z])){{1,30}}")
_BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
_RULE_CHARS = "-+*.:'·=_~,#/\\oO" + _BOX_DRAWING
_LINES = ("--", "==", "__", "~~", "+", ":-", "-:", *_BOX_DRAWING)  # a rule has one of these
_BLANKS = (".", "_", "·", "0", "**", "xx", "XX", "??", "--")  # a run with digits has one of these
_BRACKETED_LIST = re.compile(r"[({\[][1-9](?:, ?[1-9]){1,7}[)}\]]")
_NO_BRACKETS = str.maketrans("", "", "[]{}")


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
    if _is_heading(token):
        return HEADING
    has_digit = any(char in "0123456789" for char in token)
    if _is_rule(token) and token not in ("___", "_" * 9):
        return RULE
    is_run = 2 <= len(token) <= 12 and not token.strip(RUN_CHARS)
    if is_run and (not has_digit or any(blank in token for blank in _BLANKS)):
        return RUN if len(token) > 2 or not has_digit else CELL
    return CELL if has_digit and _CELL.fullmatch(token) else OTHER


def _is_heading(token: str) -> bool:
    """`A`, `r1` or `c1`, perhaps with a colon or a bracket, or `1:`."""
    name = (token[:-1] if token[-1] in ":)" else token).lower()
    is_numbered = (name[:-1] in ("r", "c") or token[1:] == ":") and name[-1] in "123456789"
    return is_numbered or (len(name) == 1 and name in ascii_lowercase)


def _is_rule(token: str) -> bool:
    return not token.strip(_RULE_CHARS) and any(line in token for line in _LINES)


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
    tokens = _TOKEN.findall(written)
    line = Line(tokens, _kinds(tokens), span, span)
    if OTHER not in line.kinds:
        return line
    if line.size < _PLAINLY_CELLS and RUN not in line.kinds and RULE not in line.kinds:
        return None
    others = [-1, *(place for place, kind in enumerate(line.kinds) if kind == OTHER), len(tokens)]
    stretches = [(before + 1, after) for before, after in pairwise(others) if after > before + 1]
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
    is_delimited = '"' in written or "|" in written  # only then is a blank surely inside a cell
    fields = [_tidy(field.strip(), is_delimited=is_delimited) for field in fields]
    strays = [field for field in fields if " " in field or kind_of(field) not in CELL + HEADING + MARK]
    if len(fields) >= 8 and not strays:
        return fields
    # One short word among numbers is a damaged row, which is refused later, and not prose.
    is_row = len(fields) > 8 and sum(map(str.isdigit, fields)) > 1 and len(strays) == 1
    return fields if is_row and len(strays[0]) < 9 and kind_of(strays[0]) == OTHER else None


def _tidy(field: str, *, is_delimited: bool) -> str:
    if is_delimited and all(
        len(part.removesuffix(",")) == 1 and part[0].isdigit() for part in field.split(" ")
    ):
        return field.replace(" ", "") or "."
    return field.removesuffix(".0") or "."  # a data frame with gaps writes whole numbers so


def _table_fields(written: str) -> list[str]:
    fields = written.removeprefix("|").removesuffix("|").split("|")
    if len(fields) > 10 and not fields[-4].strip() and not fields[-8].strip():  # a gap between boxes
        del fields[-8], fields[-4]
    return fields


def _separated_fields(written: str) -> list[str]:
    written = _BRACKETED_LIST.sub(lambda found: found[0].replace(",", "").replace(" ", ""), written)
    if written[0] in "[{":  # a list, or one row of a list of lists
        written = written.translate(_NO_BRACKETS).strip().removesuffix(",")
    separator = ";" if written.count(";") >= 8 else ","
    try:
        return next(csv.reader([written], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
