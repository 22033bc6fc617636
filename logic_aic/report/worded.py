"""Putting a result into words. Each module of messages adds to `describe` as it is imported here."""

from collections.abc import Iterator
from dataclasses import replace

from logic_aic.model.copying import changed
from logic_aic.model.links import LinkResult
from logic_aic.model.problems import Problem
from logic_aic.model.propositions import Not
from logic_aic.model.results import PostResult, ResolvedStep
from logic_aic.report import detail_messages, messages, patterns, remark_messages  # noqa: F401
from logic_aic.report.phrases import spell
from logic_aic.report.reasons import cause_of
from logic_aic.report.wording import describe
from logic_aic.sudoku.grid import Grid


def worded(post: PostResult) -> PostResult:
    steps = tuple(worded_step(step, post.blank) for step in post.steps)
    problems = [_problem(problem, post.blank) for problem in post.own_problems]
    problems += [problem for step in steps for problem in step.problems]
    return changed(post, steps=steps, problems=tuple(problems))


def worded_step(step: ResolvedStep, blank: Grid = Grid()) -> ResolvedStep:  # noqa: B008
    """`blank` is a full grid of the right variant, for a step that has none."""
    grid = step.grid or blank
    return changed(
        step,
        links=tuple(_link(link, grid) for link in step.links),
        problems=tuple(_problem(problem, grid) for problem in step.problems),
        derived=tuple(_derived(step)) or step.derived,
    )


def _link(link: LinkResult, grid: Grid) -> LinkResult:
    reason, witness = cause_of(link, grid)
    return changed(link, reason=reason, witness=witness)


def _problem(problem: Problem, grid: Grid) -> Problem:
    if problem.fault is None:
        return problem
    message, *help = describe(problem.fault, grid)
    return replace(problem, message=message, help=tuple(help))


def _derived(step: ResolvedStep) -> Iterator[str]:
    """What a list of candidates cannot spell: the link between the ends, and digits placed in groups."""
    match step.ends:
        case (first, last) if first == last:
            yield spell(first)
        case (Not(first), Not(last)):
            yield f"{spell(first)} - {spell(last)}"
        case (Not(premise), result) | (result, Not(premise)):
            yield f"{spell(premise)} -> {spell(result)}"
        case (first, last):
            yield f"{spell(first)} = {spell(last)}"
    yield from (str(claim) for claim in step.results if len(claim.cells) > 1)
