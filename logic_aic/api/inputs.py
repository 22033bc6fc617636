"""Inputs that several commands take."""

from collections.abc import Iterable
from typing import TypeAlias

from logic_aic.api.claims import load_claims
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.checking.sequence import grid_error
from logic_aic.errors import NOWHERE, InputError
from logic_aic.logic.solutions import solutions_of, statement
from logic_aic.model.propositions import is_true
from logic_aic.model.results import PostResult
from logic_aic.model.steps import Claim
from logic_aic.model.walk import LETTER_SCHEMES
from logic_aic.read.grids import PostedGrid, read_grid
from logic_aic.read.readers import NOTATIONS
from logic_aic.report.worded import worded
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import given_variant

Claims: TypeAlias = str | Iterable[str]
_READ_AS = {"eureka-full": "eureka", "latex": None}  # LaTeX may hold any notation
SOURCES = (*NOTATIONS, *_READ_AS, *LETTER_SCHEMES)


class Puzzle(Grid):
    """A caller's grid. With nothing done to its givens it counts as a bare puzzle, as its text would."""

    __slots__ = ()


def posted_grid(grid: str | Grid, variant: str | None = None) -> PostedGrid:
    """The one grid of a text, in any format, with its notes. A value is taken as it stands."""
    wanted = given_variant(variant)
    if isinstance(grid, str):
        return read_grid(grid, wanted)
    if wanted and not wanted.has_houses_of(grid.variant):
        raise InputError("variant-conflict", f"the grid is {grid.variant.title}, not {wanted.title}")
    untouched = Grid(variant=grid.variant).placing(grid.givens or 0)
    is_bare = isinstance(grid, Puzzle) and grid.live == untouched.live
    return PostedGrid(Grid(grid.live, grid.variant, grid.givens), NOWHERE, is_bare)


def load_posted_grid(grid: str | Grid, variant: str | None = None) -> PostedGrid:
    """As `posted_grid`, but one with no solution is refused."""
    posted = posted_grid(grid, variant)
    if error := grid_error(posted):
        raise error
    return posted


def load_grid(grid: str | Grid, variant: str | None = None) -> Grid:
    return load_posted_grid(grid, variant).grid


def claims_of(claims: Claims, argument: str = "claim") -> tuple[Claim, ...]:
    """The claims of a text, or of a list of texts, which may be empty."""
    texts = [claims] if isinstance(claims, str) else list(claims)
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(f"`{argument}` must hold strings such as 'r6c3<>1', not {type(text).__name__}")
    return tuple(dict.fromkeys(claim for text in texts for claim in load_claims(text)))


def applied_claims(grid: Grid, claims: Iterable[Claim]) -> Grid:
    """The claims need no proof, but they must leave a solution."""
    solution = solutions_of(grid).first
    for claim in claims:
        held = claim.mask & grid.live
        grid = grid.without(grid.variant.excluded_by_each(held) if claim.placed else held)
        if solution is None or not is_true(statement(claim), solution):
            solution = solutions_of(grid).first if grid.live else None
        if solution is None:
            raise InputError("claim-false", f"`{claim}` leaves the grid with no solution", claim.span)
    return grid.settled()


def refuse_unless_among(choices: Iterable[str], value: str, what: str) -> None:
    if value not in choices:
        raise InputError("bad-option", f"there is no {what} {value!r}; choose from {', '.join(choices)}")


def notation_named(source: str | None) -> str | None:
    """None if it is to be detected."""
    if not source:
        return None
    refuse_unless_among(SOURCES, source, "notation to read")
    return _READ_AS.get(source, source)


def read_steps(text: str, grid: str | Grid | None, source: str | None, variant: str | None) -> PostResult:
    """The steps of a text as the checker understands them, right or wrong. What it cannot read is refused."""
    options = Options(variant, fixes=False, notation=notation_named(source))
    post = worded(check_post(text, load_grid(grid, variant) if isinstance(grid, Grid) else grid, options))
    if post.verdict != "unreadable":
        return post
    unread = [problem for step in post.steps if step.verdict == "unreadable" for problem in step.problems]
    problem = next(problem for problem in (*unread, *post.problems) if problem.severity == "error")
    place = f"line {problem.line}, column {problem.column}{' of the grid' * problem.in_grid}: "
    message = place * bool(problem.line) + problem.message
    raise InputError(problem.code, message, problem.span, " ".join(problem.help))
