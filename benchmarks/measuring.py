"""What the benchmarks share."""

import gc
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tests.support import SHARED

Rows = Iterator[tuple[str, str]]  # what was measured, and the figure
HAS_SHARED = SHARED.is_dir()


def timed(items: Sequence[Any], *works: Callable[[Any], Any]) -> list[tuple[float, list[Any]]]:
    """For each work, its mean CPU seconds and its results. They take turns on each item, so that all
    meet the same load on the machine, and nothing is remembered of grids seen before."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("logic_aic.") else ():
            if hasattr(value, "cache_info") and value.cache_info().maxsize:
                value.cache_clear()
    gc.freeze()  # so that the collections below are quick
    seconds = [0.0] * len(works)
    results: list[list[Any]] = [[] for _ in works]
    for item in items:
        for index, work in enumerate(works):
            gc.collect()  # so that none pays for another's garbage
            start = time.process_time()
            results[index].append(work(item))
            seconds[index] += (time.process_time() - start) / len(items)
    gc.unfreeze()
    return list(zip(seconds, results, strict=True))


def shuffled(cells: Sequence[str], rng: random.Random) -> list[str]:
    """The same 81 cells, with bands, stacks and the lines within them in another order."""
    rows, columns = (
        [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    return [cells[9 * row + column] for row in rows for column in columns]
