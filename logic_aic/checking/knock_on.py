"""Keeping one wrong step from setting off errors in later ones."""

from dataclasses import replace

from logic_aic.checking.claims import is_near
from logic_aic.logic.solutions import solutions_of
from logic_aic.model import problems
from logic_aic.model.propositions import is_true
from logic_aic.model.results import ResolvedStep, verdict_of
from logic_aic.model.steps import Claim, Pattern
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid


def _mistyped(result: ResolvedStep) -> list[Claim]:
    """The claims of a wrong step that may not be the ones that its writer went on with."""
    is_argued = all(link.holds for link in result.links)
    suspect = ("false", "absent", "unproved") if is_argued else ("false",)
    return [
        claim.written for claim in result.claims if result.verdict == "invalid" and claim.status in suspect
    ]


def meant(result: ResolvedStep) -> list[Claim]:
    """What a wrong step does prove, one slip away from what it claims."""
    return [near for claim in _mistyped(result) for near in result.results if is_near(near, claim)]


def is_in_doubt(result: ResolvedStep) -> bool:
    """Of a step that is not valid: whether we cannot tell what it was meant to do to the grid."""
    is_mute = result.verdict == "invalid" or not result.results
    return bool(_mistyped(result)) or (is_mute and not result.claims)


def excused(result: ResolvedStep, before: Grid) -> ResolvedStep:
    """The step as conditional, if all its errors could come from what a doubtful step did to `before`."""
    kept = [problem for problem in result.problems if problem.code != "wrong-finish"]
    errors = [problem for problem in kept if problem.severity == "error"]
    if errors and errors[0].fault and all(_may_follow(error.fault, result, before) for error in errors):
        kept = [problem for problem in kept if problem not in errors]
        kept.insert(0, problems.AfterWrongStep(errors[0].span, errors[0].fault).problem())
    return replace(result, problems=tuple(kept), verdict=verdict_of(kept))


def _may_follow(fault: problems.Fault | None, result: ResolvedStep, before: Grid) -> bool:
    match fault:
        case problems.FalseClaim() | problems.NotWeak():
            return False
        case problems.NoSuchCandidate(term=term):
            return bool(mask_of(term.cells, term.digits) & before.live)
        case problems.FailedLink(link=link):
            solution = solutions_of(result.origin or before).first or 0
            return any(is_true(part, solution) for part in link.evidence.clause)
        case problems.UnprovedClaim(claims=claims) if any(claim.placed for claim in claims):
            return True
        case problems.UnprovedClaim() if any(one.code == "degenerate-link" for one in result.problems):
            return True
        case problems.WrongFallout():
            return True
    return result.written is not None and isinstance(result.written.body, Pattern)
