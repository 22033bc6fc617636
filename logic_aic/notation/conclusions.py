"""What follows a chain, in any notation: its claims, later fallout, and `stte` and its kin.

It fails closed: what looks like a claim and cannot be read is an error, or, inside a remark, is
reported as skipped.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.model.steps import Claim, Finish, Step, Term
from logic_aic.notation.claims import (
    ARROW,
    FINISH,
    MAX_CLAIMS,
    NOT_EQUAL,
    Token,
    spelled_claims,
    spelled_link,
    spellings_in,
    tokens_of,
    too_many_claims,
)
from logic_aic.notation.coordinates import CELLS
from logic_aic.read.text import Page

_FILLER = {"and", "either", "also", "so", "thus", "hence", "therefore", "loop", "ring", "image", "plus"}
_WORD = re.compile(r"[^\W\d_]{2}")
_SIGN = re.compile(r"(?<!\w)-\(?\d")  # in prose, any other dash is only a dash
_BRACKETED = re.compile(r"[\[(][^\[\]()]{0,200}[\])]")
_RULE = re.compile(r"[-_=~*]{3,}")
_MOST_RESTATED = 20


class Conclusion(NamedTuple):
    claims: tuple[Claim, ...] = ()
    fallout: tuple[Claim, ...] = ()
    finish: Finish | None = None
    finish_span: Span = NOWHERE
    skipped: tuple[Span, ...] = ()
    has_prose: bool = False
    restated: tuple[tuple[Term, ...], ...] = ()

    def added_to(self, step: Step) -> Step:
        return replace(
            step,
            claims=tuple(dict.fromkeys(step.claims + self.claims)),
            fallout=step.fallout + self.fallout,
            finish=self.finish or step.finish,
            finish_span=self.finish_span if self.finish else step.finish_span,
            skipped=step.skipped + self.skipped,
            restated=step.restated + self.restated,
        )


def read_conclusion(page: Page, span: Span, *, lettered: bool = False) -> Conclusion:
    """Read all that follows a chain, from its arrow (if it has one) on."""
    skipped: list[Span] = []

    def without_remark(remark: re.Match[str]) -> str:
        words = (token.text for token in tokens_of(remark[0], span) if token.letter == "w")
        is_prose = any(len(word) > 2 and word.lower() not in _FILLER for word in words)
        if not is_prose or re.search(FINISH, remark[0], re.IGNORECASE):
            return remark[0]
        if re.search(CELLS, remark[0]):
            skipped.append(Span(span.start + remark.start(), span.start + remark.end()))
        return " " * len(remark[0])

    tokens = tokens_of(_BRACKETED.sub(without_remark, page[span]), span, lettered=lettered)
    found = _Reading(tokens, skipped).conclusion()
    if skipped and not found.claims and (inside := removals_in(page, span)):
        return found._replace(claims=inside, skipped=())
    return found


def removals_in(page: Page, span: Span) -> tuple[Claim, ...]:
    """The removals that a stretch of prose plainly states."""
    tokens = tokens_of(page[span][:2_000], span)
    claims: list[Claim] = []
    for kind, said in spellings_in(tokens):
        dashes = (token.span for token in said if token.text == "-")
        if kind == "removal" and all(_SIGN.match(page.text, dash.start) for dash in dashes):
            with suppress(InputError):
                claims += spelled_claims(kind, said, 0)
    return tuple(dict.fromkeys(claims))[:MAX_CLAIMS]


class _Reading:
    def __init__(self, tokens: list[Token], skipped: list[Span]) -> None:
        self.tokens, self.skipped = tokens, skipped
        self.restated: list[tuple[Term, ...]] = []
        self.claims: list[Claim] = []
        self.fallout: list[Claim] = []
        self.stage = 0
        self.in_fallout = False  # after `->`, or once prose has followed the claims
        self.has_prose = False
        self.finish: Token | None = None

    def conclusion(self) -> Conclusion:
        at = 0
        for kind, said in spellings_in(self.tokens):
            if not kind:
                self._pass_over(at)
            elif kind != "link":
                (self.fallout if self.in_fallout else self.claims).extend(
                    spelled_claims(kind, said, self.stage)
                )
            elif self.in_fallout or len(self.restated) == _MOST_RESTATED:
                self.skipped.append(said[0].span.to(said[-1].span))
            else:
                self.restated.append(spelled_link(said))
            if len(self.claims) + len(self.fallout) > MAX_CLAIMS:
                raise too_many_claims(said[0].span)
            at += len(said)
        finish: Finish | None = self.finish and ("singles" if self.finish.match["singles"] else "basics")
        finish_span = self.finish.span if self.finish else NOWHERE
        claims = tuple(dict.fromkeys(self.claims))
        fallout, skipped, restated = tuple(self.fallout), tuple(self.skipped), tuple(self.restated)
        return Conclusion(claims, fallout, finish, finish_span, skipped, self.has_prose, restated)

    def _pass_over(self, at: int) -> None:
        token, has_claims = self.tokens[at], bool(self.claims)
        if token.letter == ">" and has_claims:
            self.stage = self.claims[-1].stage + 1
        elif token.letter == "~":
            self.in_fallout = has_claims
        elif token.letter == "!":
            self.finish = token
        elif token.letter in "wom" and _WORD.match(token.text) and token.text.lower() not in _FILLER:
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
        if self.tokens[at].letter != "d" or self.in_fallout or at == 0:
            return False
        before, after = self.tokens[at - 1], self.tokens[at + 1 : at + 2]
        if after and re.match(r"(?i)single|placement|candidate|step|more|elim", after[0].text):
            return False  # a count
        return before.letter in "mup" or (
            before.letter == "w" and before.text.lower() in ("r", "c", "b", "p")
        )


def conclusion_lines(page: Page, index: int, *, has_claims: bool, lettered: bool = False) -> int:
    """The first line from `index` on that does not carry on the conclusion of the step above it."""
    while (following := page.next_filled(index)) < len(page.lines):
        if not has_claims and _RULE.fullmatch(page.line(following)):
            following = page.next_filled(following + 1)  # a line drawn under a kraken's branches
        line, above = page.line(following), page.line(index - 1)
        if not 0 < len(line) <= 20_000:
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
