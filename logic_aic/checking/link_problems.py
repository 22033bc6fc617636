"""The problems of a step's links, one for each mistake."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.checking.witnesses import Cause
from logic_aic.logic.conclusions import exclude_each_other
from logic_aic.logic.links import Question, judge
from logic_aic.logic.phrases import candidates, pattern_name, say, truths_reason
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.results import Problem
from logic_aic.model.steps import Chain
from logic_aic.sudoku.basics import basic_steps
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import CLASSIC, VARIANTS, variant_named

_FAILURES = {
    "strong": ("link-not-strong", "this link is not strong"),
    "weak": ("link-not-weak", "this link is not weak"),
    "implies": ("does-not-follow", "this does not follow"),
    "cases": ("cases-incomplete", "the branches do not cover every case"),
    "contradiction": ("no-contradiction", "the lines do not end in a contradiction"),
}
_MOST_HELPED = 3


def link_problems(
    bench: LinkJudge, findings: Sequence[JudgedLink], causes: Sequence[Cause]
) -> Iterator[Problem]:
    heard = list(zip(findings, causes, strict=True))
    yield from _failures(bench, [(f, cause) for f, cause in heard if not f.holds and not f.is_knock_on])
    broken = {node.span for finding in findings if not finding.holds for node in finding.nodes}
    for finding, cause in heard:
        if finding.holds and (finding.foregone is None or finding.nodes[finding.foregone].span not in broken):
            yield from _conditions(finding, cause, bench)
    needs = tuple(dict.fromkeys(cause.text for finding, cause in heard if finding.is_assumed))
    if needs:
        yield Problem(
            "no-grid", "condition", "there is no grid, so these links are not confirmed", help=needs
        )
    if isinstance(bench.step.body, Chain):
        yield from _used_as_weak(findings, bench.grid)


def _failures(bench: LinkJudge, failed: list[tuple[JudgedLink, Cause]]) -> Iterator[Problem]:
    missing = {finding.missing.span: cause for finding, cause in failed if finding.missing}
    for span, cause in missing.items():
        yield Problem("no-such-candidate", "error", cause.text, span)
    failed = [
        (f, cause)
        for f, cause in failed
        if not any(node.span in missing for node in f.nodes) and not f.missing
    ]
    body = bench.step.body
    if isinstance(body, Chain) and len(failed) > 1 and all(link.kind == "weak" for link in body.links):
        finding, cause = failed[0]
        advice = "`-` means that at most one side is true; for `then`, write `->`"
        yield Problem(
            "link-not-weak", "error", f"this link is not weak: {cause.text}", finding.span, (advice,)
        )
        return
    at = 0
    while at < len(failed):
        # A wrong node breaks the links on both sides of it, and is still one mistake.
        is_pair = at + 1 < len(failed) and failed[at + 1][0].nodes[0].span == failed[at][0].nodes[-1].span
        problem = _failure(bench, *failed[at], failed[at + 1][1] if is_pair else None)
        if at < _MOST_HELPED and bench.has_grid:
            question = failed[at][0].question
            elsewhere = (*_after_basics(question, bench.grid), *_in_variants(question, bench.grid))
            problem = replace(problem, help=problem.help + elsewhere)
        yield problem
        at += 2 if is_pair else 1


def _failure(bench: LinkJudge, finding: JudgedLink, cause: Cause, next_cause: Cause | None) -> Problem:
    code, headline = _FAILURES[finding.kind]
    span, label, helps = finding.span, finding.link.label, []
    if finding.link.implied and finding.kind in ("strong", "weak"):
        headline = f"the link implied inside this cell is not {finding.kind}"
    if next_cause:
        span, headline = finding.nodes[-1].span, headline.replace("this link", "the link to this node")
        helps.append(f"the next link fails too: {next_cause.text}")
    names_deadly = finding.kind != "weak" and any(one.kind == "deadly" for one in bench.step.labels)
    if finding.link.abridged or (label and label.kind != "deadly"):
        code, headline = "gap", "this link leaves out steps that it needs"
    elif (label or names_deadly) and bench.has_grid and solutions_of(bench.origin).is_unique:
        helps.append("no deadly pattern carries it")
    elif (label or names_deadly) and bench.has_grid:
        helps.append("uniqueness is no argument on a grid with several solutions")
    return Problem(code, "error", f"{headline}: {cause.text}", cause.span or span, tuple(helps))


def _after_basics(question: Question, grid: Grid) -> Iterator[str]:
    """The removal that the grid lacks, if basics would make a failed link hold."""
    steps = list(basic_steps(grid))
    after = grid.without(sum(step.removed for step in steps))
    truths = judge(question, after).truths if steps else ()
    if not all(truth.mask & after.live & ~after.solved() for truth in truths):
        return
    in_the_way = 0
    for truth in truths:
        in_the_way |= truth.mask
    for step in steps:
        if gone := step.removed & in_the_way:
            basis = f"{step.name}: {truths_reason(step.truths, grid.live)}"
            yield f"it holds after basics, but this grid still has {candidates(gone)} ({basis})"
            return
        grid = grid.without(step.removed)


def _in_variants(question: Question, grid: Grid) -> Iterator[str]:
    """The variants that the grid could be, in which a failed link holds."""
    solutions = solutions_of(grid)
    for variant in map(variant_named, VARIANTS[1:] if grid.variant is CLASSIC else ()):
        if solutions.is_unique and not all(truth.mask & (solutions.first or 0) for truth in variant.truths):
            continue
        other = Grid(grid.live, variant)
        if judge(question, other).lemma and solutions_of(other).first:
            yield f"it holds only in the {variant.name} variant; for that, add `--variant {variant.name}`"


def _conditions(finding: JudgedLink, cause: Cause, bench: LinkJudge) -> Iterator[Problem]:
    grid, span = bench.grid, finding.span
    if finding.foregone is not None:
        fact = say(finding.question.clause[finding.foregone], grid)
        message = f"this link says nothing: the node's own cells already show that {fact}"
        yield Problem("degenerate-link", "condition", message, finding.nodes[finding.foregone].span)
    elif finding.answer.is_compressed:
        message = "this link holds, but only through steps that it leaves out"
        steps = tuple(truths_reason([truth], grid.live) for truth in finding.answer.truths)
        yield Problem("compressed-link", "condition", message, span, steps)
    if finding.unmarked:
        message = f"this link holds only through a memory that no star marks: {cause.text}"
        yield Problem("unmarked-memory", "condition", message, span, ("mark the remembered node with `*`",))
    if finding.deadly and not finding.deadly.is_named:
        name = pattern_name(finding.deadly.pattern, grid)
        message = f"this link holds only through {name}, which the text does not name"
        advice = "name it, as in `=UR=`, `=BUG=` or `=DP=`"
        yield Problem("unnamed-uniqueness", "condition", message, span, (advice,))
    elif finding.deadly and finding.deadly.missing:
        name, lacking = pattern_name(finding.deadly.pattern, grid), candidates(finding.deadly.missing)
        message = f"the grid lacks {lacking}, so {name} is deadly only if the givens allow it"
        advice = "post the puzzle's givens, or an earlier grid"
        yield Problem("incomplete-pattern", "condition", message, span, (advice,))


def _used_as_weak(findings: Sequence[JudgedLink], grid: Grid) -> Iterator[Problem]:
    """In a run of strong links, every second one does the work of a weak link."""
    run = 0
    for finding, following in pairwise(findings):
        run = run + 1 if finding.kind == "strong" and finding.holds else 0
        if not run or run % 2 or following.kind != "strong":
            continue
        first, second = finding.statements
        if exclude_each_other(first, second, grid):
            message = "this link is written as strong, but the chain uses it as weak"
            yield Problem("used-as-weak", "warning", message, finding.span, ("write `-` here",))
