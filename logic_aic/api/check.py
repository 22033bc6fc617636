"""Checking a post, or a chain on a grid."""

from dataclasses import dataclass

from logic_aic.api.request import Json, Request
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.errors import InputError
from logic_aic.model.results import PostResult
from logic_aic.model.walk import LETTER_SCHEMES
from logic_aic.notation.readers import NOTATIONS
from logic_aic.report.as_json import post_json
from logic_aic.report.worded import worded
from logic_aic.sudoku.grid import Grid

SOURCES = (*NOTATIONS, *LETTER_SCHEMES)


@dataclass(frozen=True)
class CheckResult(PostResult):
    """The verdict on a post, with its steps, claims and problems."""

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


def check(
    text: str,
    grid: str | Grid | None = None,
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
    if notation is not None and notation not in SOURCES:
        raise InputError("bad-option", f"there is no notation {notation!r}; choose from {', '.join(SOURCES)}")
    options = Options(
        variant=variant, strict=strict, fixes=fixes, shorter=shorter, notation=notation, spoil=spoil
    )
    result = worded(check_post(text, grid, options))
    if shorter or (fixes and result.verdict != "valid"):
        from logic_aic.repair.fixes import mended  # it brings in the search

        result = mended(result, text, options)
    return CheckResult(**vars(result))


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
