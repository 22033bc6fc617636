"""Solve a puzzle, as a post that `check` accepts."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Literal, TypeAlias

from logic_aic.api.forum import lettered_grid
from logic_aic.api.found import FoundStep, found_stage, given_grid, posted
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of
from logic_aic.read.grids import PostedGrid
from logic_aic.search import solution
from logic_aic.search.fewest import Search
from logic_aic.search.links import REACHES, Reach, a_solution
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.grid import Grid
from logic_aic.write.grids import pencil_marks, rules_line, write_grid

Progress: TypeAlias = Callable[[int, int], object]
Format: TypeAlias = Literal["plain", "forum"]
FORMATS: tuple[Format, ...] = ("plain", "forum")
_WIDTHS = (4, 16, 64)  # of the beams that are tried when no time is given


@dataclass(frozen=True)
class SolveResult:
    """`least` says that no solution of the `level` has a lower `count`."""

    solved: bool
    steps: tuple[FoundStep, ...]
    notes: tuple[str, ...]
    _first: PostedGrid = field(repr=False)
    _last: Grid = field(repr=False)
    level: Reach = "any"
    least: bool = False
    _format: Format = field(default="plain", repr=False)

    def __bool__(self) -> bool:
        return self.solved

    @property
    def count(self) -> int:
        """The number of steps beyond basics."""
        return sum(not step.is_pattern for step in self.steps)

    @property
    def grid(self) -> str:
        """Where the steps end, as 81 words: the solution, if it is solved."""
        return self._last.words()

    @property
    def post(self) -> str:
        """The first grid and the steps, as `aic solve` prints them."""
        first = write_grid(self._first.grid, "line") if self._first.bare else pencil_marks(self._first.grid)
        rules = rules_line(self._last.variant)
        if self._format == "plain":
            return f"{rules}{first}\n\n{posted([str(step) for step in self.steps])}".strip() + "\n"
        parts = [f"{rules}[code]\n{first}\n[/code]"] if not self.steps or self.steps[0].is_pattern else []
        for step in self.steps:
            parts += [] if step.is_pattern else [lettered_grid(step._step, step._grid)]
            parts.append(str(step))
        return posted(parts) + "\n"

    def _repr_svg_(self) -> str | None:
        from logic_aic.api.pictures import notebook_picture  # drawing needs the whole checker

        return notebook_picture(self.steps)

    def to_json(self) -> Json:
        return {
            "solved": self.solved,
            "steps": [step.to_json() for step in self.steps],
            "post": self.post,
            "grid": self.grid,
            "notes": list(self.notes),
            "count": self.count,
            "least": self.least,
            "level": self.level,
        }


@dataclass(frozen=True)
class SolveProgress:
    """How far `solve` has got. `result()` is the best so far, which may be later than these figures."""

    steps: int  # so far; in a search for the fewest, those beyond basics in the best solution so far
    unsolved: int  # the cells that those steps leave
    result: Callable[[], SolveResult] = field(repr=False)
    at_least: int = 0  # the search for the fewest has shown that so many are needed

    def __str__(self) -> str:
        if self.unsolved or not self.at_least:
            return f"{_steps(self.steps)}, {self.unsolved} cells to go"
        return f"best so far {_steps(self.steps)}, at least {self.at_least} needed"


Solving: TypeAlias = Iterator[SolveProgress | SolveResult]  # the result comes last
Watch: TypeAlias = Callable[[SolveProgress], object]


def solve(
    grid: str | Grid,
    *,
    level: Reach | None = None,
    variant: str | None = None,
    progress: Progress | None = None,
    fewest: bool = False,
    seconds: float | None = None,
    format: Format | None = None,
    watch: Watch | None = None,
) -> SolveResult:
    """A whole solution, simplest step first. Level `any`, the default, finishes every proper puzzle.

    `fewest` searches instead for one in as few steps as can be; with `seconds`, for that long unless the
    count is proved least. `watch` is called many times a second with a `SolveProgress`, and if it returns
    true, the best so far is the result. `progress` gets just its `steps` and `unsolved`.
    Raises `InputError` for bad input.
    """

    def should_stop(now: SolveProgress) -> bool:
        if progress:
            progress(now.steps, now.unsolved)
        return bool(watch and watch(now))

    fields = {"grid": grid, "level": level, "variant": variant, "format": format}
    return solved(Request({**fields, "fewest": fewest, "seconds": seconds}), should_stop)


def solved(request: Request, should_stop: Watch) -> SolveResult:
    end = next(now for now in solving(request) if isinstance(now, SolveResult) or should_stop(now))
    return end if isinstance(end, SolveResult) else end.result()


def answer(request: Request) -> Json:
    return solved(request, lambda _: False).to_json()


def solving(request: Request) -> Solving:
    """The work in small slices, for a caller that has other things to do between them."""
    level, fewest, seconds = request.choice("level", REACHES), request.flag("fewest"), _seconds(request)
    format = request.choice("format", FORMATS) or ("forum" if fewest else "plain")
    given = given_grid(request)
    notes = tuple(f"Note: {note.message}." for note in given.notes)
    blank = SolveResult(False, (), notes, given, given.grid, level or "any", False, format)
    if fewest and solutions_of(given.grid).is_unique:
        return _fewest(blank, (level,) if level else ("als", "any"), seconds)
    return _simplest_first(blank)


def _seconds(request: Request) -> float | None:
    seconds = request.fields.get("seconds")
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise InputError("bad-field", '"seconds" must be a number above 0')
    if not request.flag("fewest"):
        raise InputError("bad-field", '"seconds" is the time for "fewest", which was not asked for')
    return seconds


def _simplest_first(blank: SolveResult) -> Solving:
    result = blank
    for stage in solution.solution_of(blank._last, blank.level):
        result = replace(result, steps=(*result.steps, found_stage(stage)), _last=stage.after)
        yield SolveProgress(len(result.steps), _unsolved(stage.after), partial(_ended, result, is_cut=True))
    yield _ended(result)


def _fewest(blank: SolveResult, levels: tuple[Reach, ...], seconds: float | None) -> Solving:
    """The first solution is always worked out, however little time there is."""
    deadline = time.monotonic() + min(seconds or 1e9, 1e9)
    start, true = after_basics(blank._last), a_solution(blank._last)
    for level in levels:
        search = Search(start, true, level)
        yield from (_progress(blank, search) for _ in search.first_route())
        if search.is_solved:
            break
    for _ in _improving(search, (4**power for power in count(1)) if seconds else iter(_WIDTHS)):
        yield _progress(blank, search)
        if time.monotonic() > deadline:
            break
    yield _best_of(blank, search)


def _improving(search: Search, widths: Iterator[int]) -> Iterator[None]:
    for width in widths:
        if not search.is_solved or search.is_least or search.is_exhausted:
            return
        yield from search.improve(width)


def _progress(blank: SolveResult, search: Search) -> SolveProgress:
    result = partial(_best_of, blank, search, is_cut=True)
    return SolveProgress(len(search.best), _unsolved(search.end), result, search.at_least)


def _best_of(blank: SolveResult, search: Search, *, is_cut: bool = False) -> SolveResult:
    opening = solution.folded_basics(blank._last, search.start)
    stages = [*([opening] if opening.step.claims else []), *search.stages()]
    steps, notes = tuple(map(found_stage, stages)), (*blank.notes, *_on_the_count(search))
    result = replace(
        blank, steps=steps, notes=notes, _last=search.end, level=search.reach, least=search.is_least
    )
    return _ended(result, is_cut=is_cut)


def _on_the_count(search: Search) -> Iterator[str]:
    told = f"{_steps(len(search.best))} beyond basics"
    if not search.best and search.is_solved:
        yield "Basics solve the puzzle."
    elif search.is_least:
        yield f"{told}: proved least for level {search.reach}."
    elif search.is_solved:
        bound = f" Level {search.reach} needs at least {search.at_least}." if search.at_least > 1 else ""
        yield f"{told}: not proved least.{bound}"


def _ended(result: SolveResult, *, is_cut: bool = False) -> SolveResult:
    """With whether it is solved, and if not, why."""
    last, notes = result._last, list(result.notes)
    left = f"with {_unsolved(last)} cells unsolved"
    if not solutions_of(result._first.grid).is_unique:
        notes.append("The grid has several solutions, so no logic can finish it.")
    elif not last.is_finished() and is_cut:
        notes.append(f"The search was stopped {left}.")
    elif not last.is_finished():
        notes.append(f"Level {result.level} has no further step, {left}; level any goes on.")
    elif not result.steps:
        notes.append("The grid is already solved.")
    return replace(result, solved=last.is_finished(), notes=tuple(notes))


def _steps(number: int) -> str:
    return f"{number} step{'s' * (number != 1)}"


def _unsolved(grid: Grid) -> int:
    return 81 - grid.solved().bit_count()
