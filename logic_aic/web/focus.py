"""What the page is looking at: a step of the post, a grid, or a chain found or built on that grid."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from logic_aic.api.check import CheckResult, check
from logic_aic.api.find import find
from logic_aic.api.request import Request
from logic_aic.checking.claims import outcome
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.errors import MAX_NODES, InputError
from logic_aic.logic.conclusions import applied
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.results import StepResult
from logic_aic.model.steps import Chain, Link, Step, Term
from logic_aic.read.grids import PostedGrid, find_grids
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.cells import Mask, cell_at, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import VARIANTS, variant_named
from logic_aic.write.chains import plainest
from logic_aic.write.eureka import write, write_node

_CANDIDATE = re.compile(r"([1-9])r([1-9])c([1-9])")


@dataclass(frozen=True)
class Draft:
    """A chain that is not in the post. It has no `result` until it has a link."""

    text: str = ""
    result: CheckResult | None = None
    note: str = ""
    picked: Mask = 0


@dataclass(frozen=True)
class Focus:
    post: str
    variant: str
    spoil: bool
    result: CheckResult
    last_grid: Grid | None  # where the post leaves off
    number: int  # of the step, from 1; one more than there are steps for `last_grid`
    draft: Draft | None = None

    @property
    def posted_step(self) -> StepResult | None:
        return self.result.steps[self.number - 1] if self.number <= len(self.result.steps) else None

    @property
    def step(self) -> StepResult | None:
        if self.draft is None:
            return self.posted_step
        return self.draft.result.steps[0] if self.draft.result and self.draft.result.steps else None

    @property
    def grid(self) -> Grid | None:
        if self.posted_step is None:
            return self.last_grid
        return self.posted_step.grid or _grid_after(self.result.steps[: self.number]) or self.result.grid


def focus_of(request: Request) -> Focus:
    post, spoil = request.required("post"), request.flag("spoil")
    variant = request.choice("variant", VARIANTS) or "classic"
    result, last_grid = _checked(post, variant, spoil)
    most = max(len(result.steps) + bool(last_grid), 1)
    number = min(request.count("step") or _step_to_show(result, request.count("line")), most)
    focus = Focus(post, variant, spoil, result, last_grid, number)
    if focus.grid and (picks := request.text("build")):
        return replace(focus, draft=_built(picks, focus.grid, spoil))
    if focus.grid and (target := request.text("find")):
        return replace(focus, draft=_found(_node(target), focus.grid, spoil))
    return focus


@lru_cache(maxsize=2)
def _checked(post: str, variant: str, spoil: bool) -> tuple[CheckResult, Grid | None]:
    """Kept, since the page asks again for each step."""
    result = check(post, variant=variant, spoil=spoil)
    below = _last_posted_grid(post, variant)
    if below and (not result.steps or below.span.start >= result.steps[-1].span.end):
        return result, below.grid
    return result, _grid_after(result.steps) or result.grid


def _last_posted_grid(post: str, variant: str) -> PostedGrid | None:
    try:
        grids = find_grids(Page(clean(post)), variant_named(variant))
    except InputError:
        return None  # the check has reported it
    return grids[-1] if grids and solutions_of(grids[-1].grid).first is not None else None


def _grid_after(steps: tuple[StepResult, ...]) -> Grid | None:
    for step in reversed(steps):
        if step.grid:
            return applied(step.grid, outcome(step.claims, step.results, Options())).settled()
    return None


def _step_to_show(result: CheckResult, line: int | None) -> int:
    """The step on the line that is being edited; else the first that is not valid."""
    page = Page(result.text)
    for number, step in enumerate(result.steps if line else (), 1):
        if page.place(step.span.start)[0] <= (line or 0) <= page.place(step.span.end)[0]:
            return number
    return next((number for number, step in enumerate(result.steps, 1) if step.verdict != "valid"), 1)


def _node(text: str) -> Term:
    """`5r1c2`, or a group as `5r1c2.5r1c3`."""
    picks = [_CANDIDATE.fullmatch(part) for part in text.split(".")]
    found = [(int(pick[1]), cell_at(int(pick[2]), int(pick[3]))) for pick in picks if pick]
    if len(found) < len(picks) or len({digit for digit, _ in found}) > 1:
        raise InputError(
            "bad-field", f"{text[:30]!r} is neither a candidate nor a group, such as 5r1c2.5r1c3"
        )
    return Term((found[0][0],), tuple(sorted({cell for _, cell in found})))


def _draft(text: str, grid: Grid, spoil: bool) -> Draft:
    """It is judged as if posted under the grid, whose newly solved digits then leave their peers."""
    return Draft(text, check(text, grid.words(), variant=grid.variant.name, fixes=False, spoil=spoil))


def _found(target: Term, grid: Grid, spoil: bool) -> Draft:
    """Unless the solution may be shown, a true candidate gets the same answer as one that is out of reach."""
    name, mask = write_node(target), mask_of(target.cells, target.digits)
    if not mask & grid.settled().live:
        return Draft(note=f"No chain is needed: a solved digit rules out {name}.")
    found = find(grid.words(), claim=f"-{name}", variant=grid.variant.name)
    if found.chains:
        return _draft(found.chains[0].text, grid, spoil)
    is_true = spoil and mask & (solutions_of(grid).first or 0)
    why = "it is true in a solution" if is_true else "it may be true, or need more than a chain"
    return Draft(note=f"No chain removes {name}: {why}.")


def _built(picks: str, grid: Grid, spoil: bool) -> Draft:
    """Links alternate, from a strong one. A chain that comes back to its start by a weak link is a loop."""
    if picks.count("-") >= MAX_NODES:
        raise InputError("limit", f"a chain may have at most {MAX_NODES:,} nodes")
    nodes = [_node(text) for text in picks.split("-")]
    if len(nodes) == 1:
        picked = mask_of(nodes[0].cells, nodes[0].digits)
        return Draft(write_node(nodes[0]), note="Now pick the other end of a strong link.", picked=picked)
    links = tuple(Link("weak" if index % 2 else "strong") for index in range(len(nodes) - 1))
    is_loop = len(nodes) > 3 and nodes[0] == nodes[-1] and links[-1].kind == "weak"
    step = Step(Chain(tuple(nodes[:-1] if is_loop else nodes), links))
    judged = check_step(step, grid.settled(), Options(grid.variant.name, fixes=False))
    claims = plainest(judged.results, grid) if judged.verdict != "invalid" else ()
    return _draft(write(replace(step, claims=claims)), grid, spoil)
