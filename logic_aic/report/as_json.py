"""A check's result as JSON. Fields may be added, but never renamed or dropped."""

from typing import Any

from logic_aic.model.problems import OtherVariant, Problem
from logic_aic.model.results import ClaimResult, PostResult, ResolvedStep


def post_json(result: PostResult) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "verdict": result.verdict,
        "claims": [_claim(claim) for claim in result.claims],
        "proves": list(result.proves),
        "assumes": list(result.assumes),
        "problems": [problem_json(problem) for problem in result.problems],
        "steps": [_step(step) for step in result.steps],
    }
    if result.verdict == "unreadable":
        refusals = [
            step.problems[0] for step in result.steps if step.verdict == "unreadable"
        ] or result.problems
        fields["error"] = {"code": refusals[0].code, "message": refusals[0].message}
    return fields


def problem_json(problem: Problem) -> dict[str, Any]:
    return {
        "code": problem.code,
        "severity": problem.severity,
        "message": problem.message,
        "line": problem.line,
        "column": problem.column,
        "length": problem.length,
        "in_grid": problem.in_grid,
        "help": list(problem.help),
        "fixes": list(problem.fixes),
        "other_chains": list(problem.other_chains),
        **({"variant": problem.fault.variant} if isinstance(problem.fault, OtherVariant) else {}),
    }


def _claim(claim: ClaimResult) -> dict[str, Any]:
    return {
        "claim": claim.claim,
        "status": claim.status,
        **({"reason": claim.reason} if claim.reason else {}),
    }


def _as_read(step: ResolvedStep) -> dict[str, str]:
    if step.resolved is None or step.resolved.notation != "english":
        return {}
    from logic_aic.report.as_read import as_read  # only an argument in words needs the writers

    return {"read_as": as_read(step)}


def _step(step: ResolvedStep) -> dict[str, Any]:
    return {
        "text": step.text,
        "verdict": step.verdict,
        "technique": step.technique,
        "state": step.state,
        "links": [
            {
                "kind": link.kind,
                "holds": link.holds,
                "truths": list(link.truths),
                "reason": link.reason,
                "implied": link.implied,
            }
            for link in step.links
        ],
        "claims": [_claim(claim) for claim in step.claims],
        "proves": list(step.proves),
        "derived": list(step.derived),
        **_as_read(step),
        "assumes": list(step.assumes),
        "finish": step.finish and {"claimed": step.finish.claimed, "holds": step.finish.holds},
    }
