"""How a batch of checks scales: peak memory against its length, and two processes against one."""

import json
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measuring import Rows, shuffled
from logic_aic import convert_grid, find
from tests.puzzles import example

# The command itself, then its own peak and its largest worker's, in kB. Linux only.
_MEASURED = """
import resource, sys
from logic_aic.cli import main
status = main(sys.argv[1:])
own = next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


class Run(NamedTuple):
    seconds: float  # by the clock, start-up included
    main_mb: float
    worker_mb: float


def run(quick: bool) -> Rows:
    timed, short, long, rounds = (100, 200, 2_000, 1) if quick else (4_000, 10_000, 100_000, 9)
    requests = _requests(80 if quick else 1_000)
    with tempfile.TemporaryDirectory() as folder:
        measure = partial(_measure, Path(folder), requests)
        # Short runs in turn, each pair with its own ratio, since a shared machine changes speed.
        pairs = [[measure(timed, jobs).seconds for jobs in (1, 2)] for _ in range(rounds)]
        small, large = measure(short, 2), measure(long, 2)
    ratios = sorted(one / two for one, two in pairs)
    spread = f"{rounds} pairs of runs, from {ratios[0]:.2f} to {ratios[-1]:.2f}"
    rate = timed / median(one for one, _ in pairs)
    yield f"batch of {timed:,} checks, one process", f"{rate:,.0f} lines a second"
    yield "two processes against one", f"{median(ratios):.2f} times ({spread})"
    yield f"peak memory at {long:,} lines against {short:,}, main", _growth(large.main_mb, small.main_mb)
    yield "the same, largest worker", _growth(large.worker_mb, small.worker_mb)


def _growth(large: float, small: float) -> str:
    return f"{large:.1f} MB against {small:.1f} MB, {large / small - 1:+.0%}"


def _requests(count: int) -> list[dict[str, str]]:
    """Right chains, each on its own shuffle of one grid, so that no cache of grids helps."""
    rng, words = random.Random(1), convert_grid(example("chain")[0], "words").split()
    grids = (" ".join(shuffled(words, rng)) for _ in range(count))
    return [{"grid": grid, "chain": rng.choice(find(grid).chains).text} for grid in grids]


def _measure(folder: Path, requests: list[dict[str, str]], lines: int, jobs: int) -> Run:
    source, target = folder / "in.jsonl", folder / "out.jsonl"
    with source.open("w") as file:
        for number, request in enumerate(islice(cycle(requests), lines)):
            print(json.dumps({"id": number, **request}), file=file)
    arguments = ["check", "--batch", str(source), "-o", str(target), "--jobs", str(jobs)]
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _MEASURED, *arguments], capture_output=True, check=True)
    seconds = time.perf_counter() - start
    with target.open() as file:
        results = [(result["id"], result["verdict"]) for result in map(json.loads, file)]
    assert results == [(number, "valid") for number in range(lines)], "a line is lost, or not valid"
    own, worker = (int(kilobytes) / 1_024 for kilobytes in done.stdout.split())
    return Run(seconds, own, worker)
