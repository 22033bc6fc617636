"""What follows a chain, in any notation: its claims, later fallout, and `stte` and its kin.

People run conclusions into prose, so this is a scanner and not a grammar. It fails closed: what
looks like a claim and cannot be read is an error, or, inside a remark, is reported as skipped.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from logic_aic.chain.model import Claim, Finish, Step
from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.notation.coordinates import CELLS, read_cells, read_digits
from logic_aic.notation.text import Page

ARROW = r"(?:={1,3} ?>|[⇒⟹∴])"
NOT_EQUAL = r"(?:< ?>|≠|!=|=/=)"
FINISH = (
    r"\b(?:(?P<singles>s{1,2}t{1,3}e|singles (?:to (?:the )?(?:end|finish)|finish))"
    r"|l?cls?t{1,2}e|bt{1,2}e|basics (?:to (?:the )?(?:end|finish)|finish))\b"
)
_FILLER = {"and", "or", "also", "so", "thus", "hence", "therefore", "loop", "ring", "image", "plus"}
_MAX_CLAIMS = 2_000


class Conclusion(NamedTuple):
    claims: tuple[Claim, ...] = ()
    fallout: tuple[Claim, ...] = ()
    finish: Finish | None = None
    finish_span: Span = NOWHERE
    skipped: tuple[Span, ...] = ()
    has_prose: bool = False

    def added_to(self, step: Step) -> Step:
        return replace(
            step,
            claims=tuple(dict.fromkeys(step.claims + self.claims)),
            fallout=step.fallout + self.fallout,
            finish=self.finish or step.finish,
            finish_span=self.finish_span if self.finish else step.finish_span,
            skipped=step.skipped + self.skipped,
        )


@cache
def _scanner(lettered: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The pattern of a token, in which D stands for digits and C for a run of cells, and that of C."""
    run = r"(?:r\d+(?:\|\d+)*c\d+|b\dp\d+" + (r"|(?<![a-z])[a-k]{1,9}\d+(?![a-z]))" if lettered else ")")
    token = "|".join(
        (
            rf"(?P<arrow>{ARROW}(?=<>)|{ARROW}|=(?=><>))|(?P<later>-{{1,2}}>|→)|(?P<finish>{FINISH})",
            rf"(?P<cells>{run})",
            r"(?P<digits>\d+(?:[/|&]\d+)*)",
            rf"(?P<unequal>{NOT_EQUAL}|(?:can ?not|can't) (?:be|contain|hold)\b|(?:is|are) not\b|isn't\b)",
            r"(?P<equal>=|(?:must be|is)(?= \d))",
            r"(?P<minus>[-~¬<]|(?:remov|eliminat|delet)(?:es?|ing)\b|no(?= \d))|(?P<plus>\+)",
            r"(?P<off>(?:can be |is |are )?(?:removed|eliminated|taken) (?:from|off)\b)",
            r"(?P<at>@|>|(?:from|in|at)\b)|(?P<comma>[,|&]|\.(?=[rb]\d)|and\b)|(?P<word>[^\W\d_]+|\?)|(?P<stop>[;.])",
        )
    )
    return re.compile(token, re.IGNORECASE), re.compile(r"[\[(][^\[\]()]{0,200}[\])]")


# The spellings of a claim, over one letter per token: cells, digits, unequal, equal, minus, plus, off, at.
_LETTER = {"comma": ",", "arrow": ">", "later": "~", "finish": "!"}
_LIST = r"c(?:,{0,2}c(?![ue]))*"
_SPELLINGS = re.compile(
    rf"(?P<leaving>mdeda?{_LIST})"
    rf"|(?P<removal>[mu]d(?:,m?d)*a?{_LIST}|d(?:,d)*o{_LIST}|c(?:,{{0,2}}c){{0,80}}ud(?:,d(?!c))*)"
    rf"|(?P<placement>c(?:,c){{0,80}}ed|p?da?{_LIST})"
)


class _Token(NamedTuple):
    letter: str
    text: str
    span: Span
    match: re.Match[str]


def read_conclusion(page: Page, span: Span, *, lettered: bool = False) -> Conclusion:
    """Read all that follows a chain, from its arrow (if it has one) on."""
    pattern, bracketed = _scanner(lettered)
    skipped: list[Span] = []

    def without_remark(remark: re.Match[str]) -> str:
        if not re.search(r"(?i)[a-z]{3}", remark[0]) or re.search(FINISH, remark[0], re.IGNORECASE):
            return remark[0]
        if re.search(CELLS, remark[0]):
            skipped.append(Span(span.start + remark.start(), span.start + remark.end()))
        return " " * len(remark[0])

    tokens = []
    for match in pattern.finditer(bracketed.sub(without_remark, page[span])):
        kind = match.lastgroup or ""
        where = Span(span.start + match.start(), span.start + match.end())
        tokens.append(_Token(_LETTER.get(kind, kind[0]), match[0], where, match))
        if len(tokens) > 5 * _MAX_CLAIMS:
            raise InputError("limit", f"a conclusion may have at most {_MAX_CLAIMS:,} claims", span)
    return _Reading(page, tokens, skipped).conclusion()


class _Reading:
    def __init__(self, page: Page, tokens: list[_Token], skipped: list[Span]) -> None:
        self.page, self.tokens, self.skipped = page, tokens, skipped
        self.shape = "".join(token.letter for token in tokens)
        self.claims: list[Claim] = []
        self.fallout: list[Claim] = []
        self.stage = 0
        self.in_fallout = False  # after `->`, or once prose has followed the claims
        self.has_prose = False
        self.finish: _Token | None = None

    def conclusion(self) -> Conclusion:
        at, removal_end = 0, -2
        while at < len(self.tokens):
            spelling = _SPELLINGS.match(self.shape, at)
            if spelling is None:
                self._pass_over(at)
                at += 1
                continue
            kind = spelling.lastgroup
            if self.shape[at - 1 : at + 1] == ",d" and removal_end == at - 1:
                kind = "removal"  # the minus carries on: "-1r1c1, 2r2c2"
            found = self._claims(kind or "", self.tokens[at : spelling.end()])
            (self.fallout if self.in_fallout else self.claims).extend(found)
            if len(self.claims) + len(self.fallout) > _MAX_CLAIMS:
                where = self.tokens[at].span
                raise InputError("limit", f"a conclusion may have at most {_MAX_CLAIMS:,} claims", where)
            removal_end = spelling.end() if kind == "removal" and self.shape[at] in "md" else -2
            at = spelling.end()
        finish: Finish | None = self.finish and ("singles" if self.finish.match["singles"] else "basics")
        finish_span = self.finish.span if self.finish else NOWHERE
        claims = tuple(dict.fromkeys(self.claims))
        return Conclusion(
            claims, tuple(self.fallout), finish, finish_span, tuple(self.skipped), self.has_prose
        )

    def _claims(self, kind: str, tokens: list[_Token]) -> Iterator[Claim]:
        span = tokens[0].span.to(tokens[-1].span)
        runs = [read_cells(token.text, token.span) for token in tokens if token.letter == "c"]
        sets = [read_digits(token.text, token.span) for token in tokens if token.letter == "d"]
        placed = () if kind == "removal" else sets.pop()
        for digit in (digit for digits in sets for digit in digits):
            yield from (Claim(digit, (cell,), False, self.stage, span) for run in runs for cell in run)
        for digit in placed:
            yield from (Claim(digit, tuple(sorted(run)), True, self.stage, span) for run in runs)

    def _pass_over(self, at: int) -> None:
        token, has_claims = self.tokens[at], bool(self.claims)
        if token.letter == ">" and has_claims:
            self.stage = self.claims[-1].stage + 1
        elif token.letter == "~":
            self.in_fallout = has_claims
        elif token.letter == "!":
            self.finish = token
        elif token.letter == "w" and len(token.text) > 1 and token.text.lower() not in _FILLER:
            self.has_prose, self.in_fallout = True, has_claims
        elif token.letter == "c" and self.has_prose and (has_claims or self.finish):
            self.skipped.append(token.span)
        elif token.letter == "c" or self._is_broken_claim(at):
            raise InputError(
                "bad-conclusion",
                "this part of the conclusion cannot be read",
                token.span,
                "write a removal as `-5 r1c2` or `r1c2<>5`, and a placement as `r1c2=5`",
            )

    def _is_broken_claim(self, at: int) -> bool:
        """Digits with a sign but no cell, or the number of a cell that is only half named."""
        if self.shape[at] != "d" or self.in_fallout or at == 0:
            return False
        before = self.tokens[at - 1]
        return before.letter in "mup" or (
            before.letter == "w" and before.text.lower() in ("r", "c", "b", "p")
        )


def conclusion_lines(page: Page, index: int, *, has_claims: bool, lettered: bool = False) -> int:
    """The first line from `index` on that does not carry on the conclusion of the step above it."""
    while (following := page.next_filled(index)) < len(page.lines):
        line, above = page.line(following), page.line(index - 1)
        if len(line) > 20_000:
            break
        is_led = re.match(ARROW, line) or re.search(rf"{ARROW}$", above[-5:])
        if not is_led:
            try:
                found = read_conclusion(page, page.lines[following], lettered=lettered)
            except InputError:
                break
            is_bare = not found.has_prose and not re.search(rf"{ARROW}|->|^\W*\d+[.)]", line)
            is_continued = not has_claims or above.endswith((",", ";"))
            if _may_be_chain(line) or not is_bare or not (is_continued if found.claims else found.finish):
                break
        index, has_claims = following + 1, has_claims or re.search(r"\d", line) is not None
    return index


def _may_be_chain(line: str) -> bool:
    """Whether a line has a sign that no claim accounts for."""
    rest = re.sub(rf"{NOT_EQUAL}|{CELLS} ?= ?\d(?![\d ]*[(\[rRbB=-])", " ", line)
    return (
        "=" in rest
        or ("-" in rest and not re.match(r"[-+]", line))
        or re.search(r"[-+] ?\d ?\[", rest) is not None
    )
