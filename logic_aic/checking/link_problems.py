"""The problems of a step's links, one for each mistake."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from logic_aic.chain.model import Chain
from logic_aic.chain.propositions import Not
from logic_aic.checking.causes import Cause
from logic_aic.checking.findings import Bench, Finding
from logic_aic.logic.conclusions import exclude_each_other
from logic_aic.logic.links import judge
from logic_aic.logic.phrases import candidates, pattern_name, say, truths_reason
from logic_aic.logic.solutions import solutions_of
from logic_aic.results import Problem
from logic_aic.sudoku.basics import basic_steps
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import VARIANTS, variant_named

_FAILURES = {
    "strong": ("link-not-strong", "this link is not strong"),
    "weak": ("link-not-weak", "this link is not weak"),
    "implies": ("does-not-follow", "this does not follow"),
    "cases": ("cases-incomplete", "the branches do not cover every case"),
    "contradiction": ("no-contradiction", "the lines do not end in a contradiction"),
}
_MOST_HELPED = 3


def link_problems(bench: Bench, findings: Sequence[Finding], causes: Sequence[Cause]) -> Iterator[Problem]:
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


def _failures(bench: Bench, failed: list[tuple[Finding, Cause]]) -> Iterator[Problem]:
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
        finding, cause = failed[at]
        code, headline = _FAILURES[finding.kind]
        span, label, helps = cause.span or finding.span, finding.link.label, []
        if finding.link.implied and finding.kind in ("strong", "weak"):
            headline = f"the link implied inside this cell is not {finding.kind}"
        if finding.link.abridged or (label and label.kind != "deadly"):
            code, headline = "gap", "this link leaves out steps that it needs"
        elif label or (finding.kind != "weak" and any(one.kind == "deadly" for one in bench.step.labels)):
            is_unique = bench.has_grid and solutions_of(bench.origin).is_unique
            helps.append(
                "no deadly pattern carries it"
                if is_unique
                else "uniqueness is no argument on a grid with several solutions"
            )
        at += 1
        if at < len(failed) and failed[at][0].nodes[0].span == finding.nodes[-1].span:
            span = cause.span or finding.nodes[-1].span
            helps.insert(0, f"the next link fails too: {failed[at][1].text}")
            headline = headline.replace("this link", "the link to this node")
            at += 1
        if at <= _MOST_HELPED and bench.has_grid:
            helps += _would_hold(finding, bench.grid)
        yield Problem(code, "error", f"{headline}: {cause.text}", span, tuple(helps))


def _would_hold(finding: Finding, grid: Grid) -> Iterator[str]:
    """Other states and variants in which a failed link holds."""
    question = finding.question
    after, removals = grid, []
    for step in basic_steps(grid):
        after = after.without(step.removed)
        removals.append(step)
    answer = judge(question, after) if removals else None
    if answer and answer.truths and all(t.mask & after.live & ~after.solved() for t in answer.truths):
        spare = sum({t.mask for t in answer.truths if not t.house}) or answer.truths[0].mask
        for step in removals:
            if gone := step.removed & spare & ~question.cells or step.removed & spare:
                basis = truths_reason(step.truths, after.live | step.removed & 0)
                yield f"it holds after basics, but this grid still has {candidates(gone)} ({step.name}: {basis})"
                break
    solutions = solutions_of(grid)
    for name in VARIANTS if grid.variant.name == "classic" else ():
        variant = (
            variant_named(name)
            if name != "classic" and _may_be(name, solutions.first or 0, solutions.is_unique)
            else None
        )
        if variant and judge(question, other := Grid(grid.live, variant)).lemma and solutions_of(other).first:
            yield f"it holds only in the {name} variant; for that, add `--variant {name}`"


def _may_be(name: str, solution: int, is_unique: bool) -> bool:
    return not is_unique or all(truth.mask & solution for truth in variant_named(name).truths)


def _conditions(finding: Finding, cause: Cause, bench: Bench) -> Iterator[Problem]:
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
    if deadly := finding.deadly:
        name = pattern_name(deadly.pattern, grid)
        if not deadly.is_named:
            message = f"this link holds only through {name}, which the text does not name"
            yield Problem(
                "unnamed-uniqueness",
                "condition",
                message,
                span,
                ("name it, as in `=UR=`, `=BUG=` or `=DP=`",),
            )
        elif deadly.missing:
            message = f"{name} is deadly only if none of its cells is a given: the grid lacks {candidates(deadly.missing)}"
            yield Problem(
                "incomplete-pattern",
                "condition",
                message,
                span,
                ("post the puzzle's givens, or an earlier grid",),
            )


def _used_as_weak(findings: Sequence[Finding], grid: Grid) -> Iterator[Problem]:
    """In a run of strong links, every second one does the work of a weak link."""
    run = 0
    for finding, following in zip(findings, findings[1:], strict=False):
        run = run + 1 if finding.kind == "strong" and finding.holds else 0
        is_plain = not any(isinstance(said, Not) for said in finding.statements)
        if run and run % 2 == 0 and following.kind == "strong" and is_plain:
            if exclude_each_other(finding.statements[0], finding.statements[1], grid):
                message = "this link is written as strong, but the chain uses it as weak"
                yield replace(
                    Problem("used-as-weak", "warning", message, finding.span), help=("write `-` here",)
                )
