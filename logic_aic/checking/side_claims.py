"""What a text says holds before a step and after it: its premises, its fallout and its finish."""

from collections.abc import Sequence

from logic_aic.checking.claims import false_claim, is_false
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.options import Options
from logic_aic.logic.conclusions import applied
from logic_aic.model.problems import Fault, TakenOnTrust, UnprovedClaim, WrongFallout, WrongFinish
from logic_aic.model.results import FinishResult
from logic_aic.model.steps import Claim, Step, is_settled
from logic_aic.sudoku.basics import after_basics, after_singles
from logic_aic.sudoku.grid import Grid


def _is_shown(claim: Claim, grid: Grid) -> bool:
    """The grid shows it, or some house has the digit only in the claim's group of cells."""
    places = claim.mask & grid.live if claim.placed else 0
    truths = grid.variant.truths_of[places.bit_length() - 1] if places else ()
    return is_settled(claim, grid) or any(not truth.mask & grid.live & ~places for truth in truths)


def after_premises(step: Step, grid: Grid, origin: Grid, options: Options) -> tuple[Grid, list[Fault]]:
    """The grid with the premises that are true. One that basics do not give is taken on trust."""
    faults: list[Fault] = []
    for claim in step.premises:
        judge = LinkJudge(step, grid, origin, grid)
        if is_false(claim, judge, options):
            faults.append(false_claim(judge, [claim], options))
            continue
        if not _is_shown(claim, grid) and not _is_shown(claim, after_basics(grid)):
            faults.append((UnprovedClaim if options.strict else TakenOnTrust)(claim.span, (claim,)))
        grid = applied(grid, [claim])
    return grid, faults


def aftermath(
    judge: LinkJudge, after: Grid, results: Sequence[Claim], options: Options, *, is_wrong: bool
) -> tuple[FinishResult | None, list[Fault]]:
    """What fails to follow from a wrong step is no second mistake, but what is false is."""
    step = judge.step
    if not judge.has_grid or not (step.finish or step.fallout):
        return step.finish and FinishResult(step.finish, None), []
    by_singles = after_singles(after)
    by_basics = by_singles if by_singles.is_finished() else after_basics(by_singles)
    proved = set(map(str, results))
    faults: list[Fault] = []
    for claim in step.fallout:
        if is_false(claim, judge, options):
            faults.append(false_claim(judge, [claim], options))
        elif not (is_wrong or _is_shown(claim, by_basics) or str(claim) in proved):
            faults.append(WrongFallout(claim.span, claim))
    if step.finish is None:
        return None, faults
    end = by_singles if step.finish == "singles" else by_basics
    if not end.is_finished() and not is_wrong:
        left = 81 - end.solved().bit_count()
        faults.append(WrongFinish(step.finish_span, step.finish, left, by_basics.is_finished()))
    return FinishResult(step.finish, end.is_finished()), faults
