"""What a check costs: from a cold start, beside a naive whole-grid check, and as chains grow."""

import os
import random
import resource
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations

from pysat.solvers import Minisat22

from benchmarks.agreement import cases_of
from benchmarks.differential import slipped
from logic_aic import check, find
from logic_aic.logic.solutions import solutions_of
from logic_aic.sudoku.cells import EVERYTHING, Mask, members
from logic_aic.sudoku.variants import CLASSIC
from tests.puzzles import PUZZLES, example, stuck
from tests.support import ROOT, SHARED, grid_of

Rows = Iterator[tuple[str, str]]


def run(quick: bool) -> list[tuple[str, str]]:
    return [
        *_cold(3 if quick else 31),
        *_typical(1 if quick else 5),
        *_logs(2 if quick else None),
        *_growth(1 if quick else 5),
        *_long_posts(10 if quick else 200),
        *_limits(),
    ]


def _cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _process(*arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    cached = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, cwd=ROOT, env=cached)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _cold(rounds: int) -> Rows:
    commands = (("-m", "logic_aic", "check", "examples/chain.txt"), ("-c", "import lark, pysat.solvers"))
    times = [[_process(*command) for command in commands] for _ in range(rounds + 1)][1:]
    ours, imports = map(statistics.median, zip(*times, strict=True))
    figure = f"{ours / imports:.2f}x ({ours * 1000:.0f} ms against {imports * 1000:.0f} ms)"
    yield "cold `aic check` against a Python that imports lark and pysat.solvers", figure


@cache
def _rules() -> list[list[int]]:
    truths = [[member + 1 for member in members(truth.mask)] for truth in CLASSIC.truths]
    return truths + [list(pair) for pair in {(-a, -b) for truth in truths for a, b in combinations(truth, 2)}]


def _naive(live: Mask) -> float:
    """The time to load all the rules of Sudoku into the SAT solver, and solve once."""
    rules, units = _rules(), [-member - 1 for member in members(EVERYTHING & ~live)]
    start = time.process_time()
    with Minisat22(bootstrap_with=rules) as solver:
        assert solver.solve(units)
    return time.process_time() - start


def _typical(rounds: int) -> Rows:
    grids = [stuck(puzzle) for puzzle in PUZZLES]
    levels = ("plain", "grouped", "als")
    cases = [
        (grid, found.text)
        for grid in grids
        for level in levels
        for found in find(grid, level=level, all=True).chains[::4]
    ]

    def ours(grid: str, chain: str, expected: tuple[str, ...], fixes: bool = True) -> None:
        solutions_of.cache_clear()  # as if each chain came with a new grid
        result = check(chain, grid, fixes=fixes)
        assert result.report(explain=True) and result.verdict in expected

    def ratio(work: Callable[[str, str], None], chosen: list[tuple[str, str]]) -> str:
        times = [(_cpu(partial(work, *case)), _naive(grid_of(case[0]).live)) for case in chosen * rounds]
        mine, theirs = map(statistics.median, zip(*times, strict=True))
        both = f"{mine * 1000:.1f} ms against {theirs * 1000:.1f} ms"
        return f"{mine / theirs:.2f}x ({both}; {len(chosen)} chains)"

    yield (
        "a right chain, explained, against one naive whole-grid check",
        ratio(partial(ours, expected=("valid",)), cases),
    )
    rng = random.Random(0)
    slips = [(grid, slipped(chain, rng)) for grid, chain in cases[::3]]
    wrong = [case for case in slips if check(case[1], case[0], fixes=False).verdict == "invalid"]
    yield "a wrong chain, without fixes", ratio(partial(ours, expected=("invalid",), fixes=False), wrong)
    yield "a wrong chain, with fixes", ratio(partial(ours, expected=("invalid",)), wrong)


def _logs(sample: int | None) -> Rows:
    ratios = []
    for case in cases_of("solver-logs", sample) if (SHARED / "corpus").is_dir() else ():
        solutions_of.cache_clear()
        start = time.process_time()
        result = check(case["post"], fixes=False)
        seconds = time.process_time() - start
        if result.grid and result.verdict in case["expect"]:
            naive = statistics.median(_naive(result.grid.live) for _ in range(5))
            ratios.append(seconds / len(result.steps) / naive)
    if ratios:
        figure = f"median {statistics.median(ratios):.2f}x, at most {max(ratios):.2f}x ({len(ratios)} logs)"
        yield "a step of a whole solver log, against one naive whole-grid check", figure


def _long_posts(steps: int) -> Rows:
    grid, chain = example("als")
    short, long = (_cpu(partial(check, f"{chain}\n" * count, grid)) for count in (steps, 10 * steps))
    yield f"a post of {10 * steps:,} steps against one of {steps:,}", f"{long / short:.1f}x ({long:.1f} s)"


def _growth(rounds: int) -> Rows:
    grid = example("loop")[0]
    lap = "(4)r2c7 = (4-1)r2c2 = r5c2 - (1=5)r5c4 - r5c7 = (5-8)r4c7 = (8)r2c7"  # ten nodes
    for nodes in (20, 200, 2000):
        work = partial(check, " - ".join([lap] * (nodes // 10)) + " => -27 r4c7", grid)
        assert work().verdict == "valid" and len(work().steps[0].links) == nodes - 1
        seconds = min(_cpu(work) for _ in range(rounds))
        tracemalloc.start()
        work()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield f"a chain of {nodes:,} nodes", f"{seconds * 1000:.0f} ms, {peak / 1e6:.1f} MB"


def _limits() -> Rows:
    grid = example("chain")[0]
    texts = {
        "over 1 MB": "(5=6)r9c1 - " * 90_000,
        "too many nodes in Eureka": "(5=6)r9c1 - " * 80_000 + "r9c2",
        "too many nodes in a Nice Loop": "r9c1 -5- r9c3 =5= " * 50_000 + "r9c1",
        "too many nodes in SudokuWiki's form": "-5[J1]+6[J1]" * 80_000,
        "too many nodes in a forcing chain": "r9c1=5 -> " * 90_000 + "r9c3<>5",
        "brackets too deep": "(5)r9c1 = [" * 100 + "(5=6)r9c1" + "]" * 100,
    }
    assert all(check(text, grid).problems[0].code == "limit" for text in texts.values())
    seconds, name = max((_cpu(partial(check, text, grid)), name) for name, text in texts.items())
    yield f"the slowest of {len(texts)} refusals past a limit", f"{seconds:.2f} s ({name})"
