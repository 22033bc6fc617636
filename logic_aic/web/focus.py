"""What the page is looking at: a step of the post, or the position where the post leaves off."""

from dataclasses import dataclass
from functools import lru_cache

from logic_aic.api.check import CheckResult, check
from logic_aic.api.request import Request
from logic_aic.checking.claims import outcome
from logic_aic.checking.options import Options
from logic_aic.logic.conclusions import applied
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.results import StepResult
from logic_aic.read.grids import PostedGrid, find_grids
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import given_variant


@dataclass(frozen=True)
class Focus:
    post: str
    variant: str | None  # None leaves the rules to the grid
    spoil: bool
    result: CheckResult
    last_grid: Grid | None  # where the post leaves off
    number: int  # of the step, from 1; one more than there are steps for `last_grid`

    @property
    def step(self) -> StepResult | None:
        return self.result.steps[self.number - 1] if self.number <= len(self.result.steps) else None

    @property
    def grid(self) -> Grid | None:
        if self.step is None:
            return self.last_grid
        return self.step.grid or _grid_after(self.result.steps[: self.number]) or self.result.grid

    @property
    def board(self) -> Grid | None:
        """The grid for a new step. Unless the step goes on from the post's last line, it may have to be
        added under a grid of its own, and so gets one that reads back from text unchanged."""
        grid, steps = self.grid, self.result.steps
        if self.step is None and not (steps and steps[-1].finish):
            return grid
        while grid and grid != (settled := grid.settled()):
            grid = settled
        return grid


def focus_of(request: Request, *, at_end: bool = False) -> Focus:
    post, variant, spoil = request.required("post"), request.text("variant"), request.flag("spoil")
    result, last_grid = checked(post, variant, spoil)
    most = max(len(result.steps) + bool(last_grid), 1)
    if at_end or request.text("next"):
        return Focus(post, variant, spoil, result, last_grid, most)
    number = request.count("step") or _step_to_show(result, request.count("line"))
    return Focus(post, variant, spoil, result, last_grid, min(number, most))


@lru_cache(maxsize=4)
def checked(post: str, variant: str | None, spoil: bool) -> tuple[CheckResult, Grid | None]:
    """The verdict, and the grid where the post leaves off. Kept, since the page asks again for each step."""
    result = check(post, variant=variant or "classic", spoil=spoil)
    below = _last_posted_grid(post, variant)
    if below and (not result.steps or below.span.start >= result.steps[-1].span.end):
        return result, below.grid
    return result, _grid_after(result.steps) or result.grid


def _last_posted_grid(post: str, variant: str | None) -> PostedGrid | None:
    try:
        last = find_grids(Page(clean(post)), given_variant(variant or "classic"))[-1]
    except (ValueError, IndexError):
        return None
    return last if isinstance(last, PostedGrid) and solutions_of(last.grid).first is not None else None


def _grid_after(steps: tuple[StepResult, ...]) -> Grid | None:
    for step in reversed(steps):
        if step.grid:
            return applied(step.grid, outcome(step.claims, step.results, Options())).settled()
    return None


def _step_to_show(result: CheckResult, line: int | None) -> int:
    """The step on the line that is being edited; else the first that is wrong, or else in doubt."""
    page, steps = Page(result.text), list(enumerate(result.steps, 1))
    edited = (n for n, s in steps if line and page.place(s.span.start)[0] <= line <= page.place(s.span.end)[0])
    wrong = (number for number, step in steps if step.verdict in ("invalid", "unreadable"))
    doubted = (number for number, step in steps if step.verdict != "valid")
    return next(edited, 0) or next(wrong, 0) or next(doubted, 1)
