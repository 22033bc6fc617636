"""The spellings of a claim, in signs or in words. People run them into prose, so they are scanned for."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Claim, Term
from logic_aic.notation.coordinates import read_cells, read_digits
from logic_aic.sudoku.cells import Cell

ARROW = r"(?:<?={1,3} ?>|[⇒⟹∴])"
NOT_EQUAL = r"(?:< ?>|><|≠|!=|=?/=)"
FINISH = (
    r"\b(?:(?P<singles>s{1,2}t{1,3}e|singles (?:to (?:the )?(?:end|finish)|finish))"
    r"|l?cls?t{1,2}e|bt{1,2}e|basics (?:to (?:the )?(?:end|finish)|finish))\b"
)
MAX_CLAIMS = 2_000

# Words that may stand inside a claim and add nothing to it.
_PADDING = (
    r"(?<![^\W\d])(?:the|an?|both|all|of|(?<!\d )cand(?:idate)?s?|(?:digit|number|value|cell)s?"
    r"|(?<=\d)'?s)\b"
)
_REMOVING = (
    r"(?:remov|eliminat|delet|eras|exclud)(?:es?|ed|ing|al)|(?:eliminat|delet|exclus)ions?"
    r"|elims?(?:\. ?(?=\d))?|targets?|(?:kill|cut|drop|zap)(?:s|[pt]?ing)?"
    r"|(?:rul|cross|knock|tak)(?:e?s?|ing) (?:out|off)|get(?:s|ting)? rid"
)
_REMOVED = r"(?:removed|eliminated|deleted|erased|excluded|ruled out|taken|false|off|impossible)"


@cache
def _scanner(lettered: bool) -> re.Pattern[str]:
    more = rf"(?:(?:[,|]\d+)+(?= ?(?:{NOT_EQUAL}|;|\.(?!\w)|$)))?"
    run = rf"(?:r\d+(?:[|,]\d+)*|r\d )c\d+{more}|b\dp\d+{more}"
    run += r"|(?<![a-z])[a-k]{1,9}\d+(?![a-z])" if lettered else ""
    kinds = (
        rf"(?P<arrow>{ARROW}(?=<>)|{ARROW}|=(?=><>)|>>+)|(?P<later>-{{1,2}}>|→)|(?P<finish>{FINISH})",
        rf"(?P<cells>{run})",
        r"(?P<digits>\d+(?:[/|&]\d+)*)",
        rf"(?P<off>(?:(?:can|may|must) be |is |are )(?:{_REMOVED}(?: from| off)?|not true)\b"
        rf"|(?<=[\d)] ){_REMOVED}(?: from| off)?\b)",
        rf"(?P<unequal>{NOT_EQUAL}|-=|(?<=\d)#(?=\d\b)|(?:is|are) ?n[o']t\b"
        r"|(?:can ?not|can't|must not|does ?n[o']t) (?:be|go|contain|hold|have)\b)",
        r"(?P<equal>=|(?:must be|is)(?= (?:an? )?\d))",
        rf"(?P<minus>[-~¬<]|(?:[!x]|not? )(?=\(?\d)|(?:{_REMOVING})\b)",
        r"(?P<rather>or\b|\|(?= ?\(?\d))",
        r"(?P<comma>[,|&]|(?:\.|(?<=\d)\+)(?=[rb]\d)|(?:and|as well as)\b)|(?P<plus>\+)",
        rf"(?P<at>@|>|(?:from|in|at)\b)|{_PADDING}|(?P<word>[^\W\d_]+|\?)|(?P<stop>[;.])",
    )
    return re.compile("|".join(kinds), re.IGNORECASE)


# The spellings of a claim, over one letter per token: cells, digits, unequal, equal, minus, plus, off, at,
# and r for "or". A link states what the ends of a chain share: `5r9c1 == 2r6c1`.
_LETTER = {"comma": ",", "arrow": ">", "later": "~", "finish": "!"}
_LIST = r"c(?:,{0,2}c(?![ue]))*"
_SPELLINGS = re.compile(
    rf"(?P<leaving>mdeda?{_LIST})"
    r"|(?P<link>dc(?:ee?d?c(?!u))(?:ee?d?c(?!u)){0,8}|dee?dc|(?:dc|ced)(?:r(?:dc|ced)){1,8})"
    rf"|(?P<removal>[mu]m?d(?:,m?d)*a?{_LIST}|d(?:,d){{0,9}}(?:o|ua?){_LIST}|da?c(?:,{{0,2}}c){{0,80}}o(?!c)"
    r"|c(?:,{0,2}c){0,80}(?:ud(?:,d(?!a?c))*|md(?!a?c)))"
    rf"|(?P<placement>c(?:,c){{0,80}}ed|p?da?{_LIST})"
)


class Token(NamedTuple):
    letter: str
    text: str
    span: Span
    match: re.Match[str]


def too_many_claims(span: Span) -> InputError:
    return InputError("limit", f"a conclusion may have at most {MAX_CLAIMS:,} claims", span)


def tokens_of(text: str, span: Span, *, lettered: bool = False) -> list[Token]:
    tokens = []
    for match in _scanner(lettered).finditer(text):
        if kind := match.lastgroup:
            where = Span(span.start + match.start(), span.start + match.end())
            tokens.append(Token(_LETTER.get(kind, kind[0]), match[0], where, match))
        if len(tokens) > 5 * MAX_CLAIMS:
            raise too_many_claims(span)
    return tokens


def spellings_in(tokens: list[Token]) -> Iterator[tuple[str, list[Token]]]:
    """The tokens, cut into claims, each with its kind, and single tokens that belong to none."""
    shape, at, removal_end = "".join(token.letter for token in tokens), 0, -2
    while at < len(tokens):
        spelling = _SPELLINGS.match(shape, at)
        kind, end = (spelling.lastgroup or "", spelling.end()) if spelling else ("", at + 1)
        if kind == "placement" and shape[at - 1 : at + 1] in (",d", "rd") and removal_end == at - 1:
            kind = "removal"  # the minus carries on: "-1r1c1, 2r2c2"
        if kind == "removal" and shape[at] in "md":
            removal_end = end
        yield kind, tokens[at:end]
        at = end


def _parts(tokens: list[Token]) -> tuple[list[tuple[int, ...]], list[tuple[Cell, ...]]]:
    """The sets of digits, and the runs of cells."""
    return (
        [read_digits(token.text, token.span) for token in tokens if token.letter == "d"],
        [read_cells(token.text, token.span) for token in tokens if token.letter == "c"],
    )


def spelled_claims(kind: str, tokens: list[Token], stage: int) -> Iterator[Claim]:
    span, (sets, runs) = tokens[0].span.to(tokens[-1].span), _parts(tokens)
    placed = () if kind == "removal" else sets.pop()
    for digit in (digit for digits in sets for digit in digits):
        yield from (Claim(digit, (cell,), False, stage, span) for run in runs for cell in run)
    for run in runs:
        if len(placed) > len(run) == 1:  # `r4c7=58` leaves the cell no other digit
            others = (digit for digit in range(1, 10) if digit not in placed)
            yield from (Claim(digit, run, False, stage, span, implied=True) for digit in others)
        else:
            yield from (Claim(digit, tuple(sorted(run)), True, stage, span) for digit in placed)


def spelled_link(tokens: list[Token]) -> tuple[Term, ...]:
    span, (sets, runs) = tokens[0].span.to(tokens[-1].span), _parts(tokens)
    pairs = zip_longest(sets, runs)  # a last node may leave out its digit or its cell
    return tuple(Term(digits or sets[-1], cells or runs[-1], span=span) for digits, cells in pairs)
