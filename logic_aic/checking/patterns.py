"""Judging a step that describes a pattern instead of writing its links."""

from collections.abc import Iterator, Sequence

from logic_aic.checking.attempts import Attempt, concluded, is_settled, open_claims
from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.checking.readings import Reading
from logic_aic.logic.conclusions import Premises, conclude
from logic_aic.logic.links import Answer, Question
from logic_aic.logic.solutions import statement
from logic_aic.model.argument import Argument
from logic_aic.model.steps import Claim, Link, Pattern, Term
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import Mask, mask_of
from logic_aic.sudoku.variants import Truth


def attempt_pattern(judge: LinkJudge, pattern: Pattern, *, strict: bool) -> Attempt:
    """A pattern has no links. It brings its truths, and each claim that rests on a deadly pattern is one."""
    grid, claims = judge.grid, open_claims(judge)
    cells = mask_of(cell for group in pattern.groups for cell in group) if pattern.checkable else 0
    names = [name for name in pattern.truths if pattern.checkable and name in grid.variant.truth]
    truths = tuple(dict.fromkeys((*(grid.variant.truth[n] for n in names), *grid.truths_within(cells))))
    links = list(_by_uniqueness(judge, claims, cells, truths))
    lemmas = tuple(judged.lemma for judged in links if judged.lemma)
    premises = Premises(lemmas, truths=truths, reason="pattern", lists_all=not claims and bool(truths))
    tried = concluded(judge, Reading(pattern), links, premises)
    tried.on_trust = not pattern.checkable or not judge.has_grid
    tried.technique = pattern.name or None
    if tried.unproved and judge.has_grid and not (strict and pattern.checkable):
        after = after_basics(grid)
        for claim in [claim for claim in tried.unproved if is_settled(claim, after)]:
            tried.consequences.add(claim, "basics", Argument((claim,), by_basics=True))
            tried.unproved.remove(claim)
    return tried


def _by_uniqueness(
    judge: LinkJudge, claims: Sequence[Claim], cells: Mask, truths: tuple[Truth, ...]
) -> Iterator[JudgedLink]:
    if not any(label.kind == "deadly" for label in judge.step.labels):
        return
    proved = conclude(Premises((), truths=truths), claims, judge.grid).reasons
    for claim in claims[:30]:
        said = (statement(claim),)
        node = Term((claim.digit,), claim.cells, negated=not claim.placed, span=claim.span)
        question = Question(said, cells or mask_of(claim.cells), tuple(truth.name for truth in truths))
        judged = JudgedLink("cases", Link("strong", span=claim.span), (node,), said, question, Answer(None))
        if claim not in proved:
            judge.try_uniqueness(judged, unnamed=False)
        if judged.holds:
            yield judged
