"""What the page is looking at: a step of the post, or the position where the post leaves off."""

from dataclasses import dataclass
from functools import lru_cache

from logic_aic.api.check import CheckResult, check
from logic_aic.api.request import Request
from logic_aic.model.results import ResolvedStep
from logic_aic.read.text import Page
from logic_aic.sudoku.grid import Grid


@dataclass(frozen=True)
class Focus:
    post: str
    variant: str | None  # None leaves the rules to the grid
    spoil: bool
    result: CheckResult
    number: int  # of the step, from 1; one more than there are steps for where the post leaves off

    @property
    def step(self) -> ResolvedStep | None:
        return self.result.steps[self.number - 1] if self.number <= len(self.result.steps) else None

    @property
    def grid(self) -> Grid | None:
        if self.step is None:
            return self.result.last_grid
        return self.step.grid or self.step.setting.grid

    @property
    def board(self) -> Grid | None:
        """The grid for a new step. Unless that goes on from the post's last line, it may have to be added
        under `grid` as text, and is then judged on what that text reads back as."""
        steps = self.result.steps
        goes_on = self.step is None and not (steps and steps[-1].finish)
        return self.grid if goes_on or self.grid is None else self.grid.settled()


def focus_of(request: Request, *, at_end: bool = False) -> Focus:
    post, variant, spoil = request.required("post"), request.text("variant"), request.flag("spoil")
    result = checked(post, variant, spoil)
    most = max(len(result.steps) + bool(result.last_grid), 1)
    if at_end or request.text("next"):
        return Focus(post, variant, spoil, result, most)
    number = request.count("step") or _step_to_show(result, request.count("line"))
    return Focus(post, variant, spoil, result, min(number, most))


@lru_cache(maxsize=4)
def checked(post: str, variant: str | None, spoil: bool) -> CheckResult:
    """Kept, since the page asks again for each step."""
    return check(post, variant=variant, spoil=spoil)


def _step_to_show(result: CheckResult, line: int | None) -> int:
    """The step on the line that is being edited; else the first that is wrong, or else in doubt."""
    page, steps = Page(result.text), list(enumerate(result.steps, 1))
    edited = (
        n for n, s in steps if line and page.place(s.span.start)[0] <= line <= page.place(s.span.end)[0]
    )
    wrong = (number for number, step in steps if step.verdict in ("invalid", "unreadable"))
    doubted = (number for number, step in steps if step.verdict != "valid")
    return next(edited, 0) or next(wrong, 0) or next(doubted, 1)
