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

from logic_aic import convert_grid, find

EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "chain.txt"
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


def run(quick: bool) -> list[tuple[str, str]]:
    timed, short, long, rounds = (100, 200, 2_000, 1) if quick else (4_000, 10_000, 100_000, 9)
    requests = _requests(80 if quick else 1_000)
    with tempfile.TemporaryDirectory() as folder:
        measure = partial(_measure, Path(folder), requests)
        # Short runs in turn, each pair with its own ratio, since a shared machine changes speed.
        pairs = [[measure(timed, jobs).seconds for jobs in (1, 2)] for _ in range(rounds)]
        small, large = measure(short, 2), measure(long, 2)
    ratios = sorted(one / two for one, two in pairs)
    spread = f"{rounds} pairs of runs, from {ratios[0]:.2f} to {ratios[-1]:.2f}"
    return [
        (
            f"batch of {timed:,} checks, one process",
            f"{timed / median(p[0] for p in pairs):,.0f} lines a second",
        ),
        ("two processes against one", f"{median(ratios):.2f} times ({spread})"),
        (f"peak memory at {long:,} lines against {short:,}, main", _growth(large.main_mb, small.main_mb)),
        ("the same, largest worker", _growth(large.worker_mb, small.worker_mb)),
    ]


def _growth(large: float, small: float) -> str:
    return f"{large:.1f} MB against {small:.1f} MB, {large / small - 1:+.0%}"


def _requests(count: int) -> list[dict[str, str]]:
    """Right chains, each on its own shuffle of one grid, so that no cache of grids helps."""
    chance = random.Random(1)
    words = convert_grid(EXAMPLE.read_text(encoding="utf-8"), "words").split()
    requests = []
    for _ in range(count):
        rows, columns = (
            [3 * band + line for band in chance.sample(range(3), 3) for line in chance.sample(range(3), 3)]
            for _ in range(2)
        )
        grid = " ".join(words[9 * row + column] for row in rows for column in columns)
        requests.append({"grid": grid, "chain": chance.choice(find(grid).chains).text})
    return requests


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
    if results != [(number, "valid") for number in range(lines)]:
        raise AssertionError("the batch lost a line, or did not call a right chain valid")
    own, worker = (int(kilobytes) / 1_024 for kilobytes in done.stdout.split())
    return Run(seconds, own, worker)
