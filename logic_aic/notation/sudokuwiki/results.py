"""The sentences in which SudokuWiki states what a chain does."""

import re
from collections.abc import Iterator

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Claim
from logic_aic.notation.conclusions import Conclusion
from logic_aic.notation.coordinates import read_digits
from logic_aic.notation.reading import found_in, read_term
from logic_aic.read.text import Page

_CELL = r"\b(?:r\d+c\d+|[A-K]\d)\b"
_CELLS = rf"(?:cells? )?(?P<cells>{_CELL}(?:(?:,? and |, ?|[|/]){_CELL}(?! (?:can|must|is|set))){{0,80}})"
_DIGITS = r"\b(?P<digits>\d(?:(?:[/,] ?| and )?\d){0,8})"
_OFF = r"(?:can be |is |are )?(?:taken off|(?:removed|eliminated) from)"
# Each sentence, and whether it places its digit. An earlier one wins where two overlap.
_SENTENCES = [
    (re.compile(sentence, re.IGNORECASE), placed)
    for sentence, placed in (
        (rf"When {_CELLS} is set to {_DIGITS},? the chain implies (?:that )?it can ?not be \d", False),
        (rf"When {_DIGITS} is removed from {_CELLS},? the chain implies (?:that )?it must be \d", True),
        (rf"{_DIGITS} {_OFF} {_CELLS}", False),
        (rf"(?:remov|eliminat)(?:es?|ing) (?:the |candidates? )?{_DIGITS} from {_CELLS}", False),
        (rf"{_CELLS} (?:can ?not|can't) be {_DIGITS}", False),
        (rf"{_CELLS} (?:(?:is |can be )?set to|must be) {_DIGITS}", True),
    )
]
_OTHERS = re.compile(rf"other candidates? \(?{_DIGITS}\)? can be removed", re.IGNORECASE)
_LEAD = re.compile(
    r"[-•* ]*(?:(?P<then>then)\b|(?P<sure>off-chain|contradiction:|chain ends)"
    r"|candidates?|so\b|we can|[ ,])*",
    re.IGNORECASE,
)
_REASON = re.compile(r"[-,(] ?(?:(?:weak|strong) link|link is|because|since|as it)", re.IGNORECASE)
_ANY_CELL = re.compile(_CELL)
_LONGEST = 1_000


def read_result(page: Page, span: Span, stage: int) -> Conclusion | None:
    """What a result line claims, or None if the stretch is not one. `Then ...` starts a further stage."""
    lead = _LEAD.match(page.text, span.start, span.end)
    if lead is None or span.end - span.start > _LONGEST:
        return None
    reason = _REASON.search(page.text, lead.end(), span.end)
    stated = Span(lead.end(), reason.start() if reason else span.end)
    found = _sentences(page, stated)
    if not found or not (found[0][0].start() == stated.start or lead["sure"] or page[span].startswith("-")):
        if lead["sure"] and _ANY_CELL.search(page[stated]):
            help = "write it as `5 taken off A3`"
            raise InputError("bad-conclusion", "this result line cannot be read", span, help)
        return None
    stage += lead["then"] is not None
    claims = [claim for match, placed in found for claim in _claims(page, match, placed, stage)]
    if claims[0].placed and (others := _OTHERS.search(page.text, stated.start, span.end)):
        where = Span(*others.span())
        claims += [
            Claim(d, claims[0].cells, False, stage, where) for d in read_digits(others["digits"], where)
        ]
    skipped = tuple(
        cell.span
        for cell in found_in(page, stated, _ANY_CELL)
        if not any(match.start() <= cell.span.start < match.end() for match, _ in found)
    )
    return Conclusion(tuple(claims), skipped=skipped)


def _sentences(page: Page, span: Span) -> list[tuple[re.Match[str], bool]]:
    found: list[tuple[re.Match[str], bool]] = []
    for sentence, placed in _SENTENCES:
        for match in sentence.finditer(page.text, span.start, span.end):
            if all(match.end() <= other.start() or other.end() <= match.start() for other, _ in found):
                found.append((match, placed))
    return sorted(found, key=lambda pair: pair[0].start())


def _claims(page: Page, match: re.Match[str], placed: bool, stage: int) -> Iterator[Claim]:
    span = Span(*match.span())
    term = read_term(page, match["digits"], Span(*match.span("cells")), span)
    is_group = placed and "|" in match["cells"]
    for digit in term.digits:
        for cells in [tuple(sorted(term.cells))] if is_group else [(cell,) for cell in term.cells]:
            yield Claim(digit, cells, placed, stage, span)
