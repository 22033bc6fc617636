"""A grid as a LaTeX array or table. It is rewritten, and read as any other table is."""

import re
from collections.abc import Iterator

from logic_aic.errors import Span
from logic_aic.read.grids.raw_grid import DamagedGrid, Found
from logic_aic.read.grids.tables import find_tables
from logic_aic.read.text import Page

_BEGIN, _END = "\\begin{", "\\end{"
# A command, with those arguments that are not printed.
_COMMAND = re.compile(
    r"\\begin\{(?:array|tabular)\}\{(?:[^{}]|\{[^{}]*+\})*+\}|\\(?:begin|[a-z]*color|cline|[hv]?phantom|hspace)"
    r"(?:\[\w*+\])?\{[^{}]*+\}|\\[a-zA-Z]++|\\.|\[[\d.]++[a-z]{2}\]|[\s{}$~^]"
)


def find_arrays(text: str) -> Iterator[Found]:
    floor = 0
    while (end := text.find(_END, floor)) >= 0:
        start, floor = text.rfind(_BEGIN, floor, end), end + len(_END)
        rows = (row.split("&") for row in text[start:end].split("\\\\")) if start >= 0 else ()
        lines = (" ".join(_COMMAND.sub("", cell) or "." for cell in row) for row in rows if len(row) > 1)
        found = list(find_tables(Page("\n".join(lines))))
        if len(found) == 1:
            span = Span(start, max(floor, text.find("}", end, end + 20) + 1))
            yield _placed(found[0], _with_dollars(text, span))


def _with_dollars(text: str, span: Span) -> Span:
    before, after = text[max(0, span.start - 10) : span.start], text[span.end : span.end + 10]
    for opening, closing in (("$$", "$$"), ("$", "$"), ("\\[", "\\]"), ("[", "]")):
        if before.rstrip().endswith(opening) and after.lstrip().startswith(closing):
            start = span.start - len(before) + before.rindex(opening)
            return Span(start, span.end + after.index(closing) + len(closing))
    return span


def _placed(found: Found, span: Span) -> Found:
    if isinstance(found, DamagedGrid):
        found.error.span = span
        return found._replace(span=span)
    return found._replace(span=span, rows=(), beside=())
