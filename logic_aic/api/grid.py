"""A grid in another format, or some steps further on."""

from logic_aic.api.arguments import typed
from logic_aic.api.inputs import Claims, applied_claims, claims_of, load_posted_grid
from logic_aic.api.request import Json, Request
from logic_aic.model.problems import Problem
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.grid import Grid
from logic_aic.write.grids import GRID_FORMATS, GridFormat, write_grid


@typed
def convert_grid(
    grid: str | Grid,
    to: GridFormat = "pm",
    *,
    basics: bool = False,
    apply: Claims | None = None,
    variant: str | None = None,
) -> str:
    """The grid in the format `to`, after the claims in `apply` and then, if asked, after basics.

    Raises `InputError` if the grid cannot be read, has no solution, or has none after the claims.
    """
    return write_grid(_advanced(grid, basics, apply, variant)[0], to)


def _advanced(
    given: str | Grid, basics: bool, apply: Claims | None, variant: str | None
) -> tuple[Grid, tuple[Problem, ...]]:
    """The grid that is to be written, and what its reader should be told."""
    posted = load_posted_grid(given, variant)
    grid, notes = posted.grid, list(posted.notes)
    if apply is not None and (claims := claims_of(apply, "apply")):
        notes += [
            Problem("claim-absent", "warning", f"`{claim}` removes a candidate that is already gone")
            for claim in claims
            if not claim.placed and not claim.mask & grid.live
        ]
        grid = applied_claims(grid, claims)
    return after_basics(grid) if basics else grid, tuple(notes)


def answer(request: Request) -> Json:
    to = request.choice("to", GRID_FORMATS) or "pm"
    basics, apply, variant = request.flag("basics"), request.texts("apply"), request.text("variant")
    grid, notes = _advanced(request.required("grid"), basics, apply, variant)
    problems = [{"code": note.code, "severity": note.severity, "message": note.message} for note in notes]
    return {"text": write_grid(grid, to), "grid": grid.words(), "problems": problems}
