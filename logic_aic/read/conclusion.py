"""The claims in a conclusion or a sentence, with its fallout and `stte` or its kin.

It fails closed: what is only supposed, is doubted, or stands beside an unknown word is left unread.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.model.copying import changed
from logic_aic.model.steps import Claim, Finish, Step, Term
from logic_aic.read.claims import GRAMMAR, Spelled, claim_at, claims_of, ends_of, prepared
from logic_aic.read.tokens import Token, Tokens, span_of, touch
from logic_aic.sudoku.cells import Mask
from logic_aic.sudoku.variants import CLASSIC

MAX_CLAIMS = 2_000
_MOST_RESTATED = 20
_FINISHES: dict[str, Finish] = {"SINGLES_FINISH": "singles", "BASICS_FINISH": "basics"}
_LEADS = ("ARROW", "SO", "LATER", "EITHER_WAY")
_WORDS = frozenset((*_FINISHES, *_LEADS, "LOOP", "SUPPOSING", "DOUBT", "RETRACTION", "FILLER"))
_KNOWN = _WORDS | {"MINUS", "PLUS"}
_CLAUSE_ENDS = frozenset(",;:.()[]")
_NEGATING = frozenset(("<>", "⇏", "↛", "¬"))
_KEEPS_SENSE = frozenset((",", "and", "|", "&", ":", "*", "•", "-", "also"))


@dataclass(slots=True)
class Conclusion:
    claims: list[Claim] = field(default_factory=list)
    fallout: list[Claim] = field(default_factory=list)
    restated: list[tuple[Term, ...]] = field(default_factory=list)
    finish: Finish | None = None
    finish_span: Span = NOWHERE
    called_loop: Span | None = None
    unknown: list[Token] = field(default_factory=list)  # the words that no grammar lists
    supposes: bool = False  # it ends inside a supposition

    @property
    def says_something(self) -> bool:
        return bool(self.claims or self.fallout or self.restated or self.finish)

    @property
    def spans(self) -> list[Span]:
        terms = [term.span for ends in self.restated for term in ends]
        return [claim.span for claim in self.claims + self.fallout] + terms

    def added_to(self, step: Step) -> Step:
        """A claim that is made twice counts where it is made first."""
        claims: dict[tuple[Mask, bool], Claim] = {}
        for claim in (*step.claims, *self.claims):
            claims.setdefault((claim.mask, claim.placed), claim)
        fallout = [claim for claim in self.fallout if (claim.mask, claim.placed) not in claims]
        if len(claims) + len(step.fallout) + len(self.fallout) > MAX_CLAIMS:
            raise _too_many_claims(step.span)
        return changed(
            step,
            claims=tuple(claims.values()),
            fallout=(*step.fallout, *fallout),
            restated=(*step.restated, *self.restated),
            finish=self.finish or step.finish,
            finish_span=self.finish_span if self.finish else step.finish_span,
            called_loop=step.called_loop or self.called_loop,
        )


def read_conclusion(
    tokens: Tokens,
    *,
    lettered: bool = False,
    earlier: tuple[Claim, ...] = (),
    supposing: bool = False,
    is_prose: bool = False,
) -> Conclusion:
    """`earlier` are the claims that the step has made already, in other sentences.

    In prose, an unknown word withdraws every claim of its clause.
    """
    if len(tokens) > 10 * MAX_CLAIMS:
        raise _too_many_claims(span_of(tokens))
    return _Reading(prepared(tokens, lettered=lettered), earlier, supposing, is_prose).conclusion()


def parted(claims: Sequence[Claim]) -> tuple[list[Claim], list[Claim]]:
    """Of those that come after a conclusion, the links (`r8c5 or r2c8 is 5`), and the fallout."""
    links = [claim for claim in claims if claim.placed and not CLASSIC.house_holding(claim.mask)]
    return links, [claim for claim in claims if claim not in links]


def _too_many_claims(span: Span) -> InputError:
    return InputError("limit", f"a conclusion may have at most {MAX_CLAIMS:,} claims", span)


def _is_left_by(placement: Claim, claims: Sequence[Claim]) -> bool:
    """Whether it looks like the single that one of these removals leaves, which is a claim and no fallout."""
    rivals = CLASSIC.excluded_by_each(placement.mask) if placement.placed and not placement.cells[1:] else 0
    return any(claim.mask & rivals and not claim.placed for claim in claims)


class _Reading:
    def __init__(
        self, tokens: list[Token], earlier: tuple[Claim, ...], supposing: bool, is_prose: bool
    ) -> None:
        self.tokens, self.earlier, self.is_prose = tokens, earlier, is_prose
        self.is_negated = False  # a sign such as `⇏` has been passed
        self.found = Conclusion(supposes=supposing)
        self.stage = earlier[-1].stage + 1 if earlier else 0
        self.is_led = False  # an arrow or its like has been passed
        self.arrow = ""  # the first of those
        self.in_fallout = False
        self.sense: Literal["remove", "place", None] = None  # of a bare candidate
        self.last = Token("START", "", NOWHERE, "")  # before the token in hand, by its name in the grammar
        self.clause_start = 0  # as an offset in the text
        self.is_doubted = False

    def conclusion(self) -> Conclusion:
        at, idle = 0, ""  # the type of the items of a list that has started no claim; nor will its rest
        while at < len(self.tokens):
            word, after = self._word(at)
            kind = self.tokens[at].type
            may_start = kind != idle and self._may_start_claim(at, word)
            spelled = claim_at(self.tokens, at) if may_start else None
            if kind not in (idle, "LIST"):
                idle = kind if spelled is None and kind in ("CELLS", "DIGITS") else ""
            if spelled and spelled.end >= after:
                self._take(spelled, at)
                word, after = self.tokens[spelled.end - 1], spelled.end
            else:
                self._pass(word, is_last=after == len(self.tokens))
            self.last, at = word, after
        return self.found

    def _word(self, at: int) -> tuple[Token, int]:
        word, after = GRAMMAR.keyword(self.tokens, at, _WORDS)
        return (word, after) if word.type in _WORDS else GRAMMAR.keyword(self.tokens, at, _KNOWN)

    def _may_start_claim(self, at: int, word: Token) -> bool:
        if word.text == "-":  # in prose, a dash is a minus only if it is typed as one
            is_minus = at + 1 < len(self.tokens) and touch(word, self.tokens[at + 1])
            is_hyphen = touch(self.last, word) and self.last.type != "SIGN"
            return self.is_led or self.last.type == "START" or (is_minus and not is_hyphen)
        return word.type not in ("ARROW", "SO", "SIGN", "LIST", "FILLER")

    def _take(self, spelled: Spelled, at: int) -> None:
        found, first = self.found, self.tokens[at]
        following = self._word(spelled.end)[0] if spelled.end < len(self.tokens) else None
        if (
            found.supposes
            or self.is_doubted
            or self.is_negated
            or not self._stands_clear(spelled, at, following)
        ):
            return
        if spelled.rule == "link":
            if not self.in_fallout and len(found.restated) < _MOST_RESTATED:
                found.restated.append(ends_of(spelled))
            return
        removes = spelled.rule == "removal" or (
            spelled.rule in ("bare", "annotated") and self.sense == "remove"
        )
        self._file(claims_of(spelled, self.stage, removes=removes), removes=removes)
        if len(found.claims) + len(found.fallout) > MAX_CLAIMS:
            raise _too_many_claims(first.span)
        if spelled.rule != "annotated":
            self.sense = "remove" if removes and first.type != "CELLS" else "place"

    def _file(self, made: list[Claim], *, removes: bool) -> None:
        """As claims, or as fallout."""
        found, before = self.found, (*self.earlier[-20:], *self.found.claims[-20:])
        is_later = self.in_fallout or (bool(self.earlier) and not removes and not self.is_led)
        is_next = is_later and bool(made) and not found.fallout and not found.finish
        if is_next and all(_is_left_by(one, before) for one in made):
            self.stage, is_later = before[-1].stage + 1, False
            made = [replace(claim, stage=self.stage) for claim in made]
        claims, fallout = parted(made) if is_later else (made, [])
        found.claims += claims
        found.fallout += fallout

    def _stands_clear(self, spelled: Spelled, at: int, following: Token | None) -> bool:
        """Whether nothing beside a claim can change what it means."""
        after = following.type if following else ""
        if spelled.rule == "annotated" and self.sense != "remove":
            return False
        if spelled.rule in ("bare", "annotated"):
            is_subject = (
                following and following.text != "and" and after in ("WORD", "FILLER", "MINUS", "PLUS")
            )
            return self.sense is not None and not is_subject
        if self.last.text == "!" and touch(self.last, self.tokens[at]):
            return False
        if after == "WORD" and any(token.type == "WORD" for token in self.tokens[at : spelled.end]):
            return False
        return self.last.type != "WORD" or (self.is_led and not self.found.claims)

    def _pass(self, word: Token, *, is_last: bool) -> None:
        found, kind = self.found, word.type
        self.is_negated = self.is_negated or word.text in _NEGATING
        if kind in _LEADS or word.text in _CLAUSE_ENDS:
            self.clause_start, self.is_doubted = word.span.start, False
        if word.text not in _KEEPS_SENSE:
            self.sense = self._sense_after(word)
        if kind in _LEADS:
            self._lead_on(word)
        elif kind == "SUPPOSING":
            found.supposes = True
            self._withdraw(self.clause_start)
        elif kind == "RETRACTION" or (kind == "DOUBT" and not (is_last and word.text == "or")):
            self.is_doubted = True
            self._withdraw(self.clause_start if kind == "DOUBT" else 0)
        elif not self.is_doubted and not found.supposes:
            self._note(word)

    def _sense_after(self, word: Token) -> Literal["remove", "place", None]:
        if word.type == "MINUS" and word.text[0].isalpha():
            return "remove"
        return "place" if word.type in (*_LEADS, "PLUS") or (self.is_led and word.text in ";([") else None

    def _lead_on(self, word: Token) -> None:
        found = self.found
        self.arrow = self.arrow or word.text
        self.is_led = True
        if word.type == "EITHER_WAY":
            found.supposes = False
        elif word.type == "LATER" and not word.text == self.arrow == "->":
            self.in_fallout = bool(found.claims or self.earlier)
        elif found.claims:
            self.stage = found.claims[-1].stage + 1

    def _note(self, word: Token) -> None:
        found = self.found
        if word.type in _FINISHES:
            found.finish, found.finish_span = _FINISHES[word.type], word.span
        elif word.type == "LOOP":
            found.called_loop = word.span
        elif word.type == "WORD":
            found.unknown.append(word)
            if self.is_prose:
                self.is_doubted = True
                self._withdraw(self.clause_start)
        if word.type in (*_FINISHES, "WORD") and (found.claims or self.earlier):
            self.in_fallout = True

    def _withdraw(self, start: int) -> None:
        found = self.found
        found.claims = [claim for claim in found.claims if claim.span.start < start]
        found.fallout = [claim for claim in found.fallout if claim.span.start < start]
        found.restated = [ends for ends in found.restated if ends[0].span.start < start]
