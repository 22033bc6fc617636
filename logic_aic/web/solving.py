"""A whole solution from where the post leaves off, worked out a moment at a time.

The page asks again until it `is_done`. So it can show progress, and cancels by not asking.
"""

import time
from functools import lru_cache
from itertools import repeat

from logic_aic.api.found import posted
from logic_aic.api.request import Json, Request
from logic_aic.api.solve import SolveProgress, SolveResult, Solving, solving
from logic_aic.errors import InputError
from logic_aic.sudoku.grid import Grid
from logic_aic.web.adding import added
from logic_aic.web.focus import focus_of

_SLICE = 0.3  # seconds


@lru_cache(maxsize=2)
def _search(grid: Grid, fewest: bool, run: str | None) -> Solving:
    """Kept between requests, of which `run` tells those of one press of the button. The result comes
    again and again, since a request that brought it may have been called off."""
    for now in solving(Request({"grid": grid, "fewest": fewest})):
        yield now
    yield from repeat(now)


def answer(request: Request) -> Json:
    """With `enough`, the best so far is the result."""
    focus = focus_of(request, at_end=True)
    if (grid := focus.board) is None:
        raise InputError("no-grid", "there is no grid to solve")
    work, deadline = _search(grid, request.flag("fewest"), request.text("run")), time.monotonic() + _SLICE
    now = next(now for now in work if isinstance(now, SolveResult) or time.monotonic() > deadline)
    if isinstance(now, SolveProgress):
        if not request.flag("enough"):
            return {"is_done": False, "message": f"Searching: {now}."}
        now = now.result()
    steps = [str(step) for step in now.steps]
    return {
        "is_done": True,
        "message": " ".join(now.notes) or f"Added {len(steps)} step{'s' * (len(steps) > 1)}.",
        "text": added(focus, grid, posted(steps), ["valid"] * len(steps)) if steps else None,
        "step": len(focus.result.steps) + 1,
    }
