"""Solve a puzzle, as a post that `check` accepts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from logic_aic.api.found import FoundStep, found, posted
from logic_aic.api.inputs import load_posted_grid
from logic_aic.api.request import Json, Request
from logic_aic.logic.solutions import solutions_of
from logic_aic.read.grids import PostedGrid
from logic_aic.search.links import REACHES, Reach
from logic_aic.search.solution import solution_of
from logic_aic.sudoku.grid import Grid
from logic_aic.write.grids import pencil_marks, write_grid

Progress: TypeAlias = Callable[[int, int], object]


@dataclass(frozen=True)
class SolveResult:
    solved: bool
    steps: tuple[FoundStep, ...]
    notes: tuple[str, ...]
    _first: PostedGrid = field(repr=False)
    _last: Grid = field(repr=False)

    def __bool__(self) -> bool:
        return self.solved

    @property
    def grid(self) -> str:
        """Where the steps end, as 81 words: the solution, if it is solved."""
        return self._last.words()

    @property
    def post(self) -> str:
        """The first grid and the steps, as `aic solve` prints them."""
        first = write_grid(self._first.grid, "line") if self._first.bare else pencil_marks(self._first.grid)
        return f"{first}\n\n{posted([str(step) for step in self.steps])}".strip() + "\n"

    def _repr_svg_(self) -> str | None:
        from logic_aic.api.pictures import notebook_picture

        return notebook_picture(self.steps)

    def to_json(self) -> Json:
        steps = [step.to_json() for step in self.steps]
        return {
            "solved": self.solved,
            "steps": steps,
            "post": self.post,
            "grid": self.grid,
            "notes": list(self.notes),
        }


def solve(
    grid: str, *, level: Reach | None = None, variant: str | None = None, progress: Progress | None = None
) -> SolveResult:
    """A whole solution, simplest step first. Level `any`, the default, finishes every proper puzzle.

    `progress` is called after each step with the number of steps so far and of cells still unsolved.
    Raises `InputError` for bad input.
    """
    return _solve(Request({"grid": grid, "level": level, "variant": variant}), progress)


def answer(request: Request) -> Json:
    return _solve(request).to_json()


def _solve(request: Request, progress: Progress | None = None) -> SolveResult:
    level = request.choice("level", REACHES) or "any"
    given = load_posted_grid(request.required("grid"), request.text("variant"))
    last, steps = given.grid, []
    for step, before, last in solution_of(given.grid, level):
        steps.append(found(step, before))
        if progress:
            progress(len(steps), _unsolved(last))
    notes = [f"Note: {note.message}." for note in given.notes]
    if not solutions_of(given.grid).is_unique:
        notes.append("The grid has several solutions, so no logic can finish it.")
    elif not last.is_finished():
        notes.append(
            f"Level {level} has no further step, with {_unsolved(last)} cells unsolved; level any goes on."
        )
    elif not steps:
        notes.append("The grid is already solved.")
    return SolveResult(last.is_finished(), tuple(steps), tuple(notes), given, last)


def _unsolved(grid: Grid) -> int:
    return 81 - grid.solved().bit_count()
