"""Verifying a chain beside checking and certifying it, and certifying a bare claim on hard puzzles."""

import json
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from logic_aic import certify, check, verify
from logic_aic.api.inputs import load_grid
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import cell_of, digit_of, members

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
Case = tuple[str, str | None, str]  # text, grid, variant
Item = TypeVar("Item")


def run(quick: bool) -> list[tuple[str, str]]:
    posts = [
        (path.read_text(encoding="utf-8"), None, "classic") for path in sorted(ROOT.glob("examples/*.txt"))
    ]
    rows = list(_chains("examples", posts))
    for name in ("posted", "generated", "hodoku", "solver-steps"):
        if (path := SHARED / "corpus" / f"{name}.jsonl").is_file():
            lines = map(json.loads, path.read_text(encoding="utf-8").splitlines()[:: 10 if quick else 1])
            rows += _chains(name, [(c["chain"], c["grid"], c.get("variant", "classic")) for c in lines])
    if (path := SHARED / "data" / "top1465.txt").is_file():
        rows += _claims(path.read_text(encoding="utf-8").split()[: 10 if quick else 100])
    return rows


def _seconds(work: Callable[[Item], object], items: Sequence[Item]) -> list[float]:
    spent = []
    for item in items:
        start = time.process_time()
        work(item)
        spent.append(time.process_time() - start)
    return spent


def _chains(name: str, cases: Sequence[Case]) -> Iterator[tuple[str, str]]:
    valid = [case for case in cases if check(*case[:2], variant=case[2], fixes=False).verdict == "valid"]
    results = [certify(text, grid, variant=variant) for text, grid, variant in valid]
    for result in results:
        if result.check is None or not set(result.check.proves) <= set(verify(result.text).proves):
            raise AssertionError(f"a certificate of {name} does not verify")
    checking = sum(_seconds(lambda case: check(*case[:2], variant=case[2]), valid))
    certifying = sum(_seconds(lambda case: certify(*case[:2], variant=case[2]), valid))
    verifying = sum(_seconds(verify, [result.text for result in results]))
    size = statistics.median(len(result.text) for result in results)
    yield f"{name}: valid cases, all certified and verified", f"{len(valid)}, median {size / 1000:.1f} kB"
    each = f"{verifying / len(valid) * 1000:.2f} ms against {checking / len(valid) * 1000:.2f} ms a case"
    yield f"{name}: verify / check", f"{verifying / checking:.2f} ({each})"
    yield f"{name}: certify / check", f"{certifying / checking:.2f}"


def _claims(puzzles: Sequence[str]) -> Iterator[tuple[str, str]]:
    rng, cases = random.Random(1), []
    for puzzle in puzzles:
        grid = load_grid(puzzle)
        member = rng.choice(list(members((solutions_of(grid).first or 0) & ~grid.solved())))
        claim = str(Claim(digit_of(member), (cell_of(member),), placed=True))
        if claim not in verify(certify(grid=puzzle, claim=claim).text, puzzle).proves:
            raise AssertionError(f"{claim} is not proved on {puzzle}")
        cases.append((puzzle, claim))
    spent = _seconds(lambda case: certify(grid=case[0], claim=case[1]), cases)
    figure = f"median {statistics.median(spent) * 1000:.0f} ms, slowest {max(spent) * 1000:.0f} ms"
    yield f"certify --claim: a seeded placement in each of the first {len(cases)} of top1465", figure
