"""The faults of a step's links, one for each mistake."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.errors import NOWHERE, Span
from logic_aic.logic.conclusions import exclude_each_other
from logic_aic.logic.links import Question, ask
from logic_aic.model import problems
from logic_aic.model.links import LinkResult
from logic_aic.model.problems import Fault
from logic_aic.model.steps import Chain, Term
from logic_aic.sudoku.basics import BasicStep, basic_steps
from logic_aic.sudoku.cells import cells_in, mask_of
from logic_aic.sudoku.grid import Grid

_FAILURES: dict[str, type[problems.FailedLink]] = {
    "strong": problems.FailedLink,
    "weak": problems.NotWeak,
    "implies": problems.DoesNotFollow,
    "cases": problems.CasesIncomplete,
    "contradiction": problems.NoContradiction,
}
_MOST_HELPED = 3


def link_faults(
    judge: LinkJudge, links: dict[JudgedLink, LinkResult], *, links_hold: bool
) -> Iterator[Fault]:
    broken: set[Span] = set()
    if not links_hold:
        yield from _failures(judge, links)
        broken = {node.span for judged in links if not judged.holds for node in judged.nodes}
    for judged, result in links.items():
        if result.holds is not False and (
            judged.foregone is None or judged.nodes[judged.foregone].span not in broken
        ):
            yield from _conditions(judged, result)
    if assumed := [result for result in links.values() if result.holds is None]:
        yield problems.NoGrid(NOWHERE, tuple(assumed))
    if isinstance(judge.step.body, Chain):
        yield from _used_as_weak(list(links), judge.grid)


def _failures(judge: LinkJudge, links: dict[JudgedLink, LinkResult]) -> Iterator[Fault]:
    failed = [judged for judged in links if not judged.holds and not judged.is_knock_on]
    missing = {judged.missing.span: judged.missing for judged in failed if judged.missing}
    yield from (problems.NoSuchCandidate(span, term) for span, term in missing.items())
    failed = [one for one in failed if not one.missing and all(n.span not in missing for n in one.nodes)]
    body = judge.step.body
    if isinstance(body, Chain) and len(failed) > 1 and all(link.kind == "weak" for link in body.links):
        yield problems.DashesForThen(failed[0].span, links[failed[0]])
        return
    at = 0
    while at < len(failed):
        # A wrong node breaks the links on both sides of it, and is still one mistake.
        judged, following = failed[at], failed[at + 1 : at + 2]
        next_link = next(
            (links[one] for one in following if one.nodes[0].span == judged.nodes[-1].span), None
        )
        yield _failure(judge, judged, links[judged], next_link, helps=at < _MOST_HELPED)
        at += 2 if next_link else 1


def _failure(
    judge: LinkJudge, judged: JudgedLink, link: LinkResult, next_link: LinkResult | None, *, helps: bool
) -> Fault:
    label, grid = judged.link.label, judge.grid
    span = _solved_cell(judged, grid) or (judged.nodes[-1].span if next_link else judged.span)
    lacking = _lacking_basic(judged.question, grid) if helps and judge.has_grid else None
    if judged.link.abridged or (label and label.kind != "deadly"):
        return problems.Gap(span, link, next_link, lacking=lacking)
    is_invoked = label or (judged.kind != "weak" and any(one.kind == "deadly" for one in judge.step.labels))
    is_unique = judge.solutions.is_unique if is_invoked and judge.has_grid else None
    is_strong = helps and not next_link and _is_strong(judge, judged)
    return _FAILURES[judged.kind](span, link, next_link, is_unique, lacking, is_strong)


def _is_strong(judge: LinkJudge, judged: JudgedLink) -> bool:
    """Whether a link that fails as weak holds as strong."""
    if judged.kind != "weak" or judged.link.implied or not judge.has_grid:
        return False
    return judge.examine("strong", judged.link, judged.nodes, judged.statements).lemma is not None


def _solved_cell(judged: JudgedLink, grid: Grid) -> Span | None:
    """Where a set that is meant to be almost locked names a cell that is solved with another digit."""
    first, last = judged.nodes[0], judged.nodes[-1]
    if not isinstance(first, Term) or not isinstance(last, Term) or first.cells != last.cells:
        return None
    solved = grid.solved() & mask_of(first.cells) & ~mask_of(first.cells, first.digits + last.digits)
    return next((span for cell in cells_in(solved) for run, span in first.cell_spans if cell in run), None)


def _lacking_basic(question: Question, grid: Grid) -> BasicStep | None:
    """The removal that the grid lacks, if basics would make a failed link hold."""
    steps = list(basic_steps(grid))
    after = grid.without(sum(step.removed for step in steps))
    truths = ask(question, after).truths if steps else ()
    if not all(truth.mask & after.live & ~after.solved() for truth in truths):
        return None
    for step in steps:
        if gone := next((step.removed & truth.mask for truth in truths if step.removed & truth.mask), 0):
            left = tuple(truth._replace(mask=truth.mask & grid.live) for truth in step.truths)
            return step._replace(truths=left, removed=gone)
        grid = grid.without(step.removed)
    return None


def _conditions(judged: JudgedLink, link: LinkResult) -> Iterator[Fault]:
    span, deadly = judged.span, judged.deadly
    if judged.foregone is not None:
        at = judged.foregone
        yield problems.DegenerateLink(judged.nodes[at].span, judged.question.clause[at])
    elif judged.answer.is_compressed:
        yield problems.CompressedLink(span, link)
    if judged.unmarked:
        yield problems.UnmarkedMemory(span, link)
    if deadly and not deadly.is_named:
        yield problems.UnnamedUniqueness(span, deadly.pattern)
    elif deadly and deadly.missing:
        yield problems.IncompletePattern(span, deadly.pattern, deadly.missing)


def _used_as_weak(links: Sequence[JudgedLink], grid: Grid) -> Iterator[Fault]:
    """In a run of strong links, every second one does the work of a weak link."""
    run = 0
    for judged, following in pairwise(links):
        run = run + 1 if judged.kind == following.kind == "strong" and judged.holds else 0
        if run and run % 2 == 0 and exclude_each_other(judged.statements[0], judged.statements[1], grid):
            yield problems.UsedAsWeak(judged.span)
