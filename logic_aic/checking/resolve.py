"""From the best attempt at a step to its faults and its verdict."""

from collections.abc import Iterable, Iterator

from logic_aic.checking.attempts import Attempt
from logic_aic.checking.claims import claim_faults, claim_results, is_false, outcome, weak_links_in_a_row
from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.checking.link_faults import link_faults
from logic_aic.checking.options import Options
from logic_aic.checking.side_claims import aftermath
from logic_aic.checking.stated import stated_faults
from logic_aic.errors import NOWHERE
from logic_aic.logic.conclusions import applied
from logic_aic.logic.techniques import name_fits, technique_of
from logic_aic.model import problems
from logic_aic.model.copying import changed
from logic_aic.model.problems import Fault, has_error
from logic_aic.model.results import ResolvedStep, State, verdict_of
from logic_aic.model.steps import Chain, Pattern, Step
from logic_aic.model.walk import chains_of

_IMPLIES = {"wrong-label": "unnamed-uniqueness", "not-a-loop": "title-mismatch"}  # one mistake, one report


def resolved(
    judge: LinkJudge, tried: Attempt, state: State, options: Options, earlier: list[Fault]
) -> ResolvedStep:
    """`earlier` has the faults of the step's premises."""
    step, grid, found = judge.step, judge.grid, tried.consequences
    links = {judged: judged.result() for judged in _as_written(step, tried.links)}
    claims = claim_results(judge, tried, options)
    faults = [*earlier, *link_faults(judge, links, links_hold=tried.links_hold), *tried.faults]
    faults += claim_faults(judge, tried, claims, options)
    is_wrong = has_error(faults)
    results = tuple([claim for claim in found.results if not (is_wrong and is_false(claim, judge, options))])
    after = applied(grid, outcome(claims, results, options))
    finish, later = aftermath(judge, after, results, options, is_wrong=is_wrong)
    faults += [*stated_faults(judge, tried), *_detail_faults(judge, tried), *later]
    read = step if tried.reading.body is step.body else changed(step, body=tried.reading.body)
    technique = tried.technique
    if not is_wrong and not isinstance(step.body, Pattern):
        technique = technique_of(read, grid)
        faults += _blemishes(judge, tried, read, technique)
    found_problems = tuple(fault.problem(strict=options.strict) for fault in _completed(judge, tried, faults))
    return ResolvedStep(
        text="",
        verdict=verdict_of(found_problems),
        technique=technique,
        state=state,
        links=tuple(links.values()),
        claims=claims,
        finish=finish,
        assumes=("uniqueness",) if tried.assumes_uniqueness else (),
        problems=found_problems,
        results=results,
        span=step.span,
        written=step,
        resolved=read,
        ends=tried.premises.ends if found.links_ends else (),
        grid=grid if judge.has_grid else None,
        grid_after=after.settled() if judge.has_grid else None,
        origin=judge.origin if judge.has_grid else None,
        arguments=tuple(found.arguments),
    )


def _blemishes(judge: LinkJudge, tried: Attempt, read: Step, technique: str | None) -> Iterator[Fault]:
    """Of a chain, kraken or net that has no error."""
    if technique and read.title and judge.has_grid and not name_fits(read, judge.grid):
        yield problems.TitleMismatch(read.span, technique)
    if read.names:
        from logic_aic.checking.names import name_faults  # few chains give any

        yield from name_faults(judge, tried)
    if tried.consequences.results and isinstance(read.body, Chain):
        yield from weak_links_in_a_row(judge, tried, read.body)


def _detail_faults(judge: LinkJudge, tried: Attempt) -> Iterable[Fault]:
    if not judge.step.details:
        return ()
    from logic_aic.checking.details import detail_faults  # a plain chain states none

    return detail_faults(judge, tried)


def _as_written(step: Step, links: list[JudgedLink]) -> list[JudgedLink]:
    """Embedded chains and backward memories are judged in another order than they are written."""
    if {link.kind for chain in chains_of(step.body) for link in chain.links} <= {"implies"}:
        return links
    return sorted(links, key=lambda judged: (judged.kind != "cases", judged.link.span.start))


def _completed(judge: LinkJudge, tried: Attempt, faults: list[Fault]) -> list[Fault]:
    """Add what was not read or not confirmed, and how the step was read; drop what is said twice."""
    step = judge.step
    if step.ambiguous or (step.skipped and step.notation == "english"):
        from logic_aic.checking.words import excused  # only an argument in words needs it

        faults = excused(step, faults)
    implied = {_IMPLIES[fault.code] for fault in faults if fault.code in _IMPLIES}
    faults = [fault for fault in faults if fault.code not in implied]
    faults = [*map(problems.UnreadText, step.skipped), *faults]
    if not judge.has_grid and not has_error(faults) and all(fault.code != "no-grid" for fault in faults):
        faults.append(problems.NoGrid(NOWHERE))
    return [*faults, *{note.span: note for note in tried.reading.notes}.values()]
