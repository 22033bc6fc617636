"""What the reader of patterns needs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Step, Term
from logic_aic.notation.conclusions import conclusion_lines, read_conclusion
from logic_aic.notation.coordinates import read_cells, read_digits
from logic_aic.read.text import Page

Taken: TypeAlias = tuple[Step, int]
_RUN = re.compile(r"r\d+(?:\|\d+)*(?:c\d*)?|b\dp\d*|(?<![a-z])[a-k]{1,9}\d+", re.IGNORECASE)


class Word(NamedTuple):
    """A token of a grammar, with its place on the page."""

    kind: str
    text: str
    span: Span


def found_in(page: Page, span: Span, pattern: re.Pattern[str]) -> Iterator[Word]:
    for match in pattern.finditer(page.text, span.start, span.end):
        yield Word(match.lastgroup or "", match[0], Span(*match.span()))


def read_term(page: Page, digits: str, cells: Span, span: Span, *, negated: bool = False) -> Term:
    """The digits in every run of cells that a stretch of the page names."""
    runs = tuple((read_cells(run.text, run.span), run.span) for run in found_in(page, cells, _RUN))
    if not runs:
        raise InputError("bad-cell", f"`{page[span][:40]}` names no cell", span)
    all_cells = tuple(dict.fromkeys(cell for run, _ in runs for cell in run))
    return Term(read_digits(digits, span), all_cells, negated=negated, span=span, cell_spans=runs)


def concluded(step: Step, page: Page, start: int, index: int, *, letters: bool = False) -> Taken:
    """The step with the conclusion that runs from `start`, in line `index`, to the last line of it."""
    letters = letters or step.lettered
    has_claims = bool(step.claims) or re.search(r"\d", page.text[start : page.lines[index].end]) is not None
    after = conclusion_lines(page, index + 1, has_claims=has_claims, lettered=letters)
    end = max(start, page.lines[after - 1].end)
    step = read_conclusion(page, Span(start, end), lettered=letters).added_to(step)
    return replace(step, span=Span(step.span.start, max(end, step.span.end))), after
