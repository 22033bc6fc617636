"""Verifying a chain beside checking and certifying it, and certifying a bare claim on hard puzzles."""

import random
from statistics import median

from benchmarks.agreement import cases_of
from benchmarks.measuring import HAS_SHARED, Rows, timed
from logic_aic import certify, check, verify
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.steps import claim_on
from logic_aic.sudoku.cells import members
from tests.support import ROOT, grid_of, shared_text


def run(quick: bool) -> Rows:
    posts = [(path.read_text("utf-8"), None) for path in sorted(ROOT.glob("examples/*.txt"))]
    yield from _chains("examples", posts)
    if HAS_SHARED:
        for name in ("posted", "generated", "hodoku", "solver-steps"):
            cases = cases_of(name, 20 if quick else None)
            yield from _chains(name, [(case["chain"], case["grid"]) for case in cases])
        yield from _claims(shared_text("data/top1465.txt").split()[: 10 if quick else 100])


def _chains(name: str, cases: list[tuple[str, str | None]]) -> Rows:
    """Each part is timed by itself, since a check would leave its grid's solution to the others."""
    valid = [case for case in cases if check(*case, fixes=False).verdict == "valid"]
    [(checking, checked)] = timed(valid, lambda case: check(*case).proves)
    [(certifying, proofs)] = timed(valid, lambda case: certify(*case).text)
    [(verifying, theorems)] = timed(proofs, verify)
    for case, proves, theorem in zip(valid, checked, theorems, strict=True):
        assert theorem and {*proves} <= {*theorem.proves}, f"not verified: {case}"
    size = median(map(len, proofs))
    yield f"{name}: valid cases, all certified and verified", f"{len(valid)}, median {size / 1000:.1f} kB"
    each = f"{verifying * 1000:.2f} ms against {checking * 1000:.2f} ms a case"
    yield f"{name}: verify / check", f"{verifying / checking:.2f} ({each})"
    yield f"{name}: certify / check", f"{certifying / checking:.2f}"


def _claims(puzzles: list[str]) -> Rows:
    rng, spent = random.Random(1), []
    for puzzle in puzzles:
        grid = grid_of(puzzle)
        claim = str(claim_on(rng.choice(list(members(solutions_of(grid).first & ~grid.solved()))), True))
        [(seconds, [proof])] = timed([(puzzle, claim)], lambda case: certify(grid=case[0], claim=case[1]))
        assert claim in verify(proof.text, puzzle).proves, f"{claim} is not proved on {puzzle}"
        spent.append(seconds)
    figure = f"median {median(spent) * 1000:.0f} ms, slowest {max(spent) * 1000:.0f} ms"
    yield f"certify --claim: a seeded placement in each of the first {len(puzzles)} of top1465", figure
