"""A grid in another format, or some steps further on."""

from logic_aic.api.claims import load_claims
from logic_aic.api.inputs import load_posted_grid
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of, statement
from logic_aic.model.propositions import is_true
from logic_aic.model.results import Problem
from logic_aic.model.steps import Claim
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.grid import Grid
from logic_aic.write.grids import GRID_FORMATS, GridFormat, write_grid


def convert_grid(
    grid: str,
    to: GridFormat = "pm",
    *,
    basics: bool = False,
    apply: str | None = None,
    variant: str | None = None,
) -> str:
    """The grid in the format `to`, after the claims in `apply` and then, if asked, after basics.

    Raises `InputError` if the grid cannot be read, has no solution, or has none after the claims.
    """
    return write_grid(advance(grid, basics=basics, apply=apply, variant=variant)[0], to)


def advance(
    text: str, *, basics: bool, apply: str | None, variant: str | None
) -> tuple[Grid, tuple[Problem, ...]]:
    """The grid that is to be written, and what its reader should be told."""
    posted = load_posted_grid(text, variant)
    grid, notes = posted.grid, list(posted.notes)
    if apply is not None:
        claims = load_claims(apply, "list of claims")
        notes += [
            Problem("claim-absent", "warning", f"`{claim}` removes a candidate that is already gone")
            for claim in claims
            if not claim.placed and not claim.mask & grid.live
        ]
        grid = _applied(grid, claims)
    return after_basics(grid) if basics else grid, tuple(notes)


def _applied(grid: Grid, claims: tuple[Claim, ...]) -> Grid:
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


def answer(request: Request) -> Json:
    to = request.choice("to", GRID_FORMATS) or "pm"
    claims = request.fields.get("apply")
    # The `proves` of another result may be passed on as it is.
    if isinstance(claims, list) and all(isinstance(claim, str) for claim in claims):
        apply = ", ".join(claims) or None
    else:
        apply = request.text("apply")
    grid, notes = advance(
        request.required("grid"), basics=request.flag("basics"), apply=apply, variant=request.text("variant")
    )
    problems = [{"code": note.code, "severity": note.severity, "message": note.message} for note in notes]
    return {"text": write_grid(grid, to), "grid": grid.words(), "problems": problems}
