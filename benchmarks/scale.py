"""How a batch of checks scales: peak memory against its length, and two processes against one."""

import json
import random
import subprocess
import sys
import tempfile
import time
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
    short, long, rounds = (200, 2_000, 1) if quick else (10_000, 100_000, 3)
    requests = _requests(80 if quick else 1_000)
    with tempfile.TemporaryDirectory() as folder:
        pairs = [[_measure(Path(folder), requests, short, jobs) for jobs in (1, 2)] for _ in range(rounds)]
        small, large = pairs[0][1], _measure(Path(folder), requests, long, 2)
    one, two = (median(pair[side].seconds for pair in pairs) for side in (0, 1))
    return [
        (f"batch of {short:,} checks, one process", f"{short / one:,.0f} lines a second"),
        ("the same on two processes", f"{short / two:,.0f} lines a second, {one / two:.2f} times one"),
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
