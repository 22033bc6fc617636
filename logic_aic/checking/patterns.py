"""Judging a step that describes a pattern instead of writing its links."""

from dataclasses import replace

from logic_aic.checking.attempts import Attempt, concluded
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.readings import Reading
from logic_aic.logic.conclusions import Premises
from logic_aic.model.argument import Argument
from logic_aic.model.patterns import Pattern
from logic_aic.model.steps import is_settled
from logic_aic.sudoku.basics import after_basics


def attempt_pattern(judge: LinkJudge, pattern: Pattern, *, strict: bool) -> Attempt:
    """Only a step that gives no reason, or says `singles` or `basics`, may follow from basics."""
    if judge.has_grid and pattern.name and pattern.kind.family != "basics":
        from logic_aic.checking.described import attempt_described  # a plain chain needs no families

        return replace(attempt_described(judge, pattern), technique=pattern.name)
    tried = concluded(judge, Reading(pattern), [], Premises((), reason="pattern"))
    if tried.unproved and judge.has_grid:
        after = after_basics(judge.grid)
        for claim in [claim for claim in tried.unproved if is_settled(claim, after)]:
            tried.consequences.add(claim, "basics", Argument((claim,), by_basics=True))
            tried.unproved.remove(claim)
    return replace(tried, on_trust=True, technique=pattern.name or None)
