"""A step while the text around it is still being read: its title, its conclusion, the sentences nearby."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from logic_aic.errors import InputError, Span
from logic_aic.model.copying import changed
from logic_aic.model.details import Stem
from logic_aic.model.steps import Step
from logic_aic.model.walk import terms_of
from logic_aic.read.claims import GRAMMAR, with_numbers_named
from logic_aic.read.conclusion import Conclusion, parted, read_conclusion
from logic_aic.read.ledger import Ledger, words
from logic_aic.read.lines import numbering
from logic_aic.read.title import Title, name_in, opens_with, read_remark, read_title, says
from logic_aic.read.tokens import PLACES, Token, Tokens, cells_of, digits_of, span_of, touch


@dataclass(slots=True)
class Draft:
    step: Step
    ledger: Ledger
    is_alternative: bool = False
    tails: list[Tokens] = field(default_factory=list)  # its conclusion, of which all must be read
    announced: list[Conclusion] = field(default_factory=list)  # claims that stand ahead of it

    @property
    def lettered(self) -> bool:
        return self.step.lettered or self.step.notation == "sudokuwiki"

    def add_title(self, lead: Tokens) -> None:
        rest = self._announce(lead)
        name = name_in(lead[: next((at for at, token in enumerate(lead) if token.text == "=>"), len(lead))])
        self.step = changed(read_title(rest).added_to(self.step), title=self.step.title or name)
        self._note_disowning(rest)
        self.ledger.enter(_nodes_named(rest, self.step))
        self.cover(lead)

    def add_heading(self, sentence: Tokens, *, is_goal: bool) -> None:
        """A sentence above the step may announce its claims, or invoke a pattern."""
        is_announcing = is_goal or sentence[-1].text == ":" or opens_with(sentence, "GOAL")
        rest = self._announce(sentence) if is_announcing else sentence
        if len(rest) < len(sentence):
            self.cover(sentence)
        self.step = (read_remark(rest) if rest else Title()).added_to(self.step)

    def add_remark(self, sentence: Tokens) -> None:
        """A sentence below the step may invoke a pattern."""
        self.step = Title(read_remark(sentence).labels).added_to(self.step)
        if any(token.text in ("this", "that", "chain", "step") for token in sentence[:2]):
            self._note_disowning(sentence)

    def _note_disowning(self, tokens: Tokens) -> None:
        if denial := GRAMMAR.finds(tokens, "DISOWNED") if tokens else None:
            self.step = changed(self.step, skipped=(*self.step.skipped, denial.span))

    def add_tail(self, tail: Tokens) -> None:
        earlier = self.step.claims if self.tails else ()
        conclusion = read_conclusion(tail, lettered=self.lettered, earlier=earlier)
        goals = [claim for one in self.announced for claim in one.claims if not claim.placed]
        argued = changed(self.step, claims=self.step.claims or tuple(goals)) if goals else self.step
        if (
            leaves_words_unread(tail, conclusion)
            and not says(tail, "BRANCHING")
            and (step := words().with_words(argued, tail))
        ):
            self.explain(step, tail)
            return
        self.add_conclusion(conclusion, tail)
        self.tails.append(tail)
        if all(token.type != "WORD" for token in tail):
            return
        title = read_title(_outside(tail, conclusion))
        stems = [detail for detail in title.details if isinstance(detail, Stem)]
        self.step = Title(title.labels, list(stems)).added_to(self.step)

    def explain(self, step: Step, tokens: Tokens, is_apart: bool = False) -> None:
        """Takes the step as the reader of words has added to it, from all of these tokens."""
        if is_apart:
            links, later = parted(step.claims[len(self.step.claims) :])
            step = changed(step, claims=(*self.step.claims, *links), fallout=(*step.fallout, *later))
        self.step = Title(read_remark(tokens).labels).added_to(step)
        self.ledger.enter([span_of(tokens)])
        self.cover(tokens)

    def add_conclusion(self, conclusion: Conclusion, tokens: Tokens) -> None:
        self.step = conclusion.added_to(self.step)
        self.ledger.enter(conclusion.spans)
        self.cover(tokens)

    def cover(self, tokens: Tokens) -> None:
        self.step = changed(self.step, span=self.step.span.to(tokens[0].span).to(tokens[-1].span))

    def finished(self) -> Step:
        step = self.step
        for conclusion in self.announced:
            stage = step.claims[-1].stage + 1 if step.claims else 0  # a goal may be a follow-up
            conclusion.claims = [
                replace(claim, stage=stage) if claim.placed else claim for claim in conclusion.claims
            ]
            step = conclusion.added_to(step)
        step = changed(step, claims=tuple(sorted(step.claims, key=lambda claim: claim.stage)))
        self.ledger.enter_values((step.labels, step.details))
        unread = (self.ledger.unread_but_counts(tail) for tail in self.tails)
        return changed(step, skipped=(*step.skipped, *(span_of(tokens) for tokens in unread if tokens)))

    def _announce(self, tokens: Tokens) -> list[Token]:
        """Takes the claims or premises that the tokens state, and returns the other tokens."""
        said, conclusion = tokens[numbering(tokens) :], Conclusion()
        if any(token.type in ("CELLS", "SQUARE") for token in said):
            with suppress(InputError):
                conclusion = read_conclusion(said, lettered=self.lettered)
        is_premise = (
            opens_with(said, "PREMISE")
            and not says(said[:2], "THIS_STEP")
            and all(token.text != "=>" for token in said)
        )
        if (
            not is_premise
            and not says(said, "DEADLY", "NOT_ALL", "ODDAGON", "BRANCHING")
            and leaves_words_unread(said, conclusion)
        ):
            bare = changed(self.step, claims=())
            if (step := words().with_words(bare, said)) and step.claims:
                self.step = changed(self.step, details=step.details, ambiguous=step.ambiguous)
                self.announced.append(Conclusion(list(step.claims)))
                self.ledger.enter([span_of(said)])
                return []
        self.ledger.enter(conclusion.spans)
        if is_premise or any(token.text in ("then", "now", "next") for token in said[-2:]):
            premises = (*self.step.premises, *conclusion.claims, *conclusion.fallout)
            self.step = changed(
                self.step, premises=premises, restated=(*self.step.restated, *conclusion.restated)
            )
        elif conclusion.spans:
            self.announced.append(conclusion)
        return _outside(tokens, conclusion)


def leaves_words_unread(tokens: Tokens, conclusion: Conclusion) -> bool:
    if not tokens or all(token.type != "WORD" for token in tokens):
        return False
    left = _outside(with_numbers_named(tokens), conclusion)
    return any(token.type in (*PLACES, "DIGITS") for token in left)


def _nodes_named(title: Tokens, step: Step) -> Iterator[Span]:
    """A title may name the step after one of its nodes, as `P(7r8c46):` does."""
    for digits, cells in pairwise(title):
        if (
            (digits.type, cells.type) == ("DIGITS", "CELLS")
            and touch(digits, cells)
            and "0" not in digits.text + cells.text
        ):
            named = (digits_of(digits), set(cells_of(cells)))
            if any((term.digits, set(term.cells)) == named for term in terms_of(step.body)):
                yield digits.span.to(cells.span)


def _outside(tokens: Tokens, conclusion: Conclusion) -> list[Token]:
    spans: set[Span] = set(conclusion.spans)
    return [token for token in tokens if not any(start <= token.span.start < end for start, end in spans)]
