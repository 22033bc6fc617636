"""What follows a chain, in any notation: its claims, later fallout, and `stte` and its kin.

People run conclusions into prose, so this is a scanner and not a grammar. It fails closed: what
looks like a claim and cannot be read is an error, or, inside a remark, is reported as skipped.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from logic_aic.chain.model import Claim, Finish, Step, Term
from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.notation.coordinates import CELLS, read_cells, read_digits
from logic_aic.notation.text import Page
from logic_aic.sudoku.cells import Cell

ARROW = r"(?:={1,3} ?>|[⇒⟹∴])"
NOT_EQUAL = r"(?:< ?>|≠|!=|=?/=)"
FINISH = (
    r"\b(?:(?P<singles>s{1,2}t{1,3}e|singles (?:to (?:the )?(?:end|finish)|finish))"
    r"|l?cls?t{1,2}e|bt{1,2}e|basics (?:to (?:the )?(?:end|finish)|finish))\b"
)
_FILLER = {"and", "either", "also", "so", "thus", "hence", "therefore", "loop", "ring", "image", "plus"}
# Words that may stand inside a claim and add nothing to it.
_PADDING = r"(?<![^\W\d])(?:the|an?|both|all|of|(?<!\d )cand(?:idate)?s?|digits?|numbers?|values?|cells?|(?<=\d)'?s)\b"
_REMOVING = (
    r"(?:remov|eliminat|delet|eras|exclud)(?:es?|ed|ing|al)|(?:eliminat|delet|exclus)ions?|elims?(?:\. ?(?=\d))?|targets?"
    r"|(?:kill|cut|drop|zap)(?:s|[pt]?ing)?|(?:rul|cross|knock|tak)(?:e?s?|ing) (?:out|off)|get(?:s|ting)? rid"
)
_REMOVED = r"(?:removed|eliminated|deleted|erased|excluded|ruled out|taken|false|off|impossible)"
_WORD = re.compile(r"[^\W\d_]{2}")
_SIGN = re.compile(r"(?<!\w)-\(?\d")  # in prose, any other dash is only a dash
_RULE = re.compile(r"[-_=~*]{3,}")
_MAX_CLAIMS = 2_000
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


@cache
def _scanner(lettered: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The pattern of a token, and that of a remark in brackets."""
    more = rf"(?:(?:[,|]\d+)+(?= ?(?:{NOT_EQUAL}|;|\.(?!\w)|$)))?"
    run = rf"r\d+(?:[|,]\d+)*c\d+{more}|b\dp\d+{more}"
    run += r"|(?<![a-z])[a-k]{1,9}\d+(?![a-z])" if lettered else ""
    token = "|".join(
        (
            rf"(?P<arrow>{ARROW}(?=<>)|{ARROW}|=(?=><>)|>>+)|(?P<later>-{{1,2}}>|→)|(?P<finish>{FINISH})",
            rf"(?P<cells>{run})",
            r"(?P<digits>\d+(?:[/|&]\d+)*)",
            rf"(?P<off>(?:(?:can|may|must) be |is |are )(?:{_REMOVED}(?: from| off)?|not true)\b"
            rf"|(?<=[\d)] ){_REMOVED}(?: from| off)?\b)",
            rf"(?P<unequal>{NOT_EQUAL}|-=|(?<=\d)#(?=\d\b)|(?:is|are) ?n[o']t\b"
            r"|(?:can ?not|can't|must not|does ?n[o']t) (?:be|go|contain|hold|have)\b)",
            r"(?P<equal>=|(?:must be|is)(?= (?:an? )?\d))",
            rf"(?P<minus>[-~¬<]|(?:[!x]|not? )(?=\(?\d)|(?:{_REMOVING})\b)",
            r"(?P<rather>or\b|\|(?= ?\(?\d))|(?P<comma>[,|&]|(?:\.|(?<=\d)\+)(?=[rb]\d)|(?:and|as well as)\b)|(?P<plus>\+)",
            rf"(?P<at>@|>|(?:from|in|at)\b)|{_PADDING}|(?P<word>[^\W\d_]+|\?)|(?P<stop>[;.])",
        )
    )
    return re.compile(token, re.IGNORECASE), re.compile(r"[\[(][^\[\]()]{0,200}[\])]")


# The spellings of a claim, over one letter per token: cells, digits, unequal, equal, minus, plus, off, at,
# and r for "or". A link states what the ends of a chain share: `5r9c1 == 2r6c1`.
_LETTER = {"comma": ",", "arrow": ">", "later": "~", "finish": "!"}
_LIST = r"c(?:,{0,2}c(?![ue]))*"
_SPELLINGS = re.compile(
    rf"(?P<leaving>mdeda?{_LIST})"
    r"|(?P<link>dc(?:ee?d?c(?!u))(?:ee?d?c(?!u)){0,8}|dee?dc|(?:dc|ced)(?:r(?:dc|ced)){1,8})"
    rf"|(?P<removal>[mu]m?d(?:,m?d)*a?{_LIST}|d(?:,d){{0,9}}(?:o|ua){_LIST}|da?c(?:,{{0,2}}c){{0,80}}o(?!c)"
    r"|c(?:,{0,2}c){0,80}(?:ud(?:,d(?!a?c))*|md(?!a?c)))"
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
        words = (match["word"] or "" for match in pattern.finditer(remark[0]))
        is_prose = any(len(word) > 2 and word.lower() not in _FILLER for word in words)
        if not is_prose or re.search(FINISH, remark[0], re.IGNORECASE):
            return remark[0]
        if re.search(CELLS, remark[0]):
            skipped.append(Span(span.start + remark.start(), span.start + remark.end()))
        return " " * len(remark[0])

    tokens = _tokens(bracketed.sub(without_remark, page[span]), span, pattern)
    found = _Reading(tokens, skipped).conclusion()
    if skipped and not found.claims and (inside := removals_in(page, span)):
        return found._replace(claims=inside, skipped=())
    return found


def removals_in(page: Page, span: Span) -> tuple[Claim, ...]:
    """The removals that a stretch of prose plainly states."""
    tokens = _tokens(page[span][:2_000], span, _scanner(False)[0])
    claims: list[Claim] = []
    for kind, said in _spellings(tokens):
        dashes = (token.span for token in said if token.text == "-")
        if kind == "removal" and all(_SIGN.match(page.text, dash.start) for dash in dashes):
            with suppress(InputError):
                claims += _claims(kind, said, 0)
    return tuple(dict.fromkeys(claims))[:_MAX_CLAIMS]


def _too_long(span: Span) -> InputError:
    return InputError("limit", f"a conclusion may have at most {_MAX_CLAIMS:,} claims", span)


def _tokens(text: str, span: Span, pattern: re.Pattern[str]) -> list[_Token]:
    tokens = []
    for match in pattern.finditer(text):
        if kind := match.lastgroup:
            where = Span(span.start + match.start(), span.start + match.end())
            tokens.append(_Token(_LETTER.get(kind, kind[0]), match[0], where, match))
        if len(tokens) > 5 * _MAX_CLAIMS:
            raise _too_long(span)
    return tokens


def _spellings(tokens: list[_Token]) -> Iterator[tuple[str, list[_Token]]]:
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


def _parts(tokens: list[_Token]) -> tuple[list[tuple[int, ...]], list[tuple[Cell, ...]]]:
    """The sets of digits, and the runs of cells."""
    return (
        [read_digits(token.text, token.span) for token in tokens if token.letter == "d"],
        [read_cells(token.text, token.span) for token in tokens if token.letter == "c"],
    )


def _claims(kind: str, tokens: list[_Token], stage: int) -> Iterator[Claim]:
    span, (sets, runs) = tokens[0].span.to(tokens[-1].span), _parts(tokens)
    placed = () if kind == "removal" else sets.pop()
    for digit in (digit for digits in sets for digit in digits):
        yield from (Claim(digit, (cell,), False, stage, span) for run in runs for cell in run)
    for digit in placed:
        yield from (Claim(digit, tuple(sorted(run)), True, stage, span) for run in runs)


def _link(tokens: list[_Token]) -> tuple[Term, ...]:
    span, (sets, runs) = tokens[0].span.to(tokens[-1].span), _parts(tokens)
    pairs = zip_longest(sets, runs)  # a last node may leave out its digit or its cell
    return tuple(Term(digits or sets[-1], cells or runs[-1], span=span) for digits, cells in pairs)


class _Reading:
    def __init__(self, tokens: list[_Token], skipped: list[Span]) -> None:
        self.tokens, self.skipped = tokens, skipped
        self.restated: list[tuple[Term, ...]] = []
        self.claims: list[Claim] = []
        self.fallout: list[Claim] = []
        self.stage = 0
        self.in_fallout = False  # after `->`, or once prose has followed the claims
        self.has_prose = False
        self.finish: _Token | None = None

    def conclusion(self) -> Conclusion:
        at = 0
        for kind, said in _spellings(self.tokens):
            if not kind:
                self._pass_over(at)
            elif kind != "link":
                (self.fallout if self.in_fallout else self.claims).extend(_claims(kind, said, self.stage))
            elif self.in_fallout or len(self.restated) == _MOST_RESTATED:
                self.skipped.append(said[0].span.to(said[-1].span))
            else:
                self.restated.append(_link(said))
            if len(self.claims) + len(self.fallout) > _MAX_CLAIMS:
                raise _too_long(said[0].span)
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
