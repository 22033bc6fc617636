"""Checking a post, or a chain on a grid."""

from dataclasses import dataclass
from typing import Any

from logic_aic.api.arguments import typed
from logic_aic.api.inputs import SOURCES as SOURCES
from logic_aic.api.inputs import notation_named, posted_grid
from logic_aic.api.request import Json, Request
from logic_aic.api.values import Chain, Grid
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.logic import export
from logic_aic.model.copying import copied_as
from logic_aic.model.results import PostResult, ResolvedStep
from logic_aic.report.as_json import post_json
from logic_aic.report.worded import worded
from logic_aic.sudoku import grid as sudoku


@dataclass(frozen=True)
class CheckedStep(ResolvedStep):
    """A judged step, with what programs ask of it."""

    @property
    def before(self) -> Grid | None:
        """The state on which it was judged."""
        return Grid.of(self.grid) if self.grid else None

    @property
    def after(self) -> Grid | None:
        """That state with its claims applied, except false ones."""
        return Grid.of(self.grid_after) if self.grid_after else None

    def cnf(self) -> Any:
        """A `pysat.formula.CNF` of its links that hold, the exclusions, and that some claim is false."""
        return export.cnf(self, self.grid or sudoku.Grid())

    def formula(self) -> Any:
        """A sympy formula of its links that hold, over symbols such as `r1c2=5`."""
        return export.formula(self, self.grid or sudoku.Grid())


@dataclass(frozen=True)
class CheckResult(PostResult):
    """The verdict on a post, with its steps, claims and problems."""

    steps: tuple[CheckedStep, ...]

    def _repr_svg_(self) -> str | None:
        from logic_aic.api.pictures import notebook_picture

        return notebook_picture(self.steps)

    def to_json(self) -> Json:
        """What `aic check --json` prints."""
        return post_json(self)

    def report(self, *, explain: bool = False) -> str:
        """What `aic check` prints."""
        from logic_aic.report.terminal import report

        return report(self, explain=explain)


@typed
def check(
    text: str | Chain,
    grid: str | sudoku.Grid | None = None,
    *,
    variant: str | None = None,
    strict: bool = False,
    notation: str | None = None,
    fixes: bool = True,
    shorter: bool = False,
    spoil: bool = False,
) -> CheckResult:
    """Check a whole post, or the chains in `text` on `grid`.

    Text that cannot be read gives the verdict "unreadable". Only an unknown option raises `InputError`.
    """
    source = notation_named(notation)
    options = Options(variant, strict, fixes=fixes, shorter=shorter, notation=source, spoil=spoil)
    given = posted_grid(grid, variant) if isinstance(grid, sudoku.Grid) else grid
    result = worded(_premises(str(text)) or check_post(str(text), given, options))
    if shorter or (fixes and result.verdict != "valid"):
        from logic_aic.repair.fixes import mended  # it brings in the search

        result = worded(mended(result, str(text), options))
    return copied_as(CheckResult, result, steps=tuple(copied_as(CheckedStep, step) for step in result.steps))


def _premises(text: str) -> PostResult | None:
    """The verdict on a chain of bare premises, which has no digit."""
    if any(map(str.isdigit, text)):
        return None
    from logic_aic.checking.premises import check_premises  # a chain on a grid has no need of it

    return check_premises(text)


def checked(request: Request) -> CheckResult:
    text = request.text("post")
    return check(
        request.required("chain") if text is None else text,
        request.text("grid"),
        variant=request.text("variant"),
        strict=request.flag("strict"),
        notation=request.choice("from", SOURCES),
        fixes=request.flag("fixes", True),
        shorter=request.flag("shorter"),
        spoil=request.flag("spoil"),
    )


def answer(request: Request) -> Json:
    return checked(request).to_json()
