"""What the page copies and downloads, and the post with its draft added."""

from logic_aic.api.certify import Format, certify
from logic_aic.api.convert import TARGETS, convert
from logic_aic.api.forum import forum_text
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.report.svg import picture
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from logic_aic.web.adding import added
from logic_aic.web.drafts import draft_of
from logic_aic.web.focus import Focus, focus_of

_PROOFS: dict[str, Format] = {"certificate": "json", "lean": "lean"}


def answer(request: Request) -> Json:
    """Text and proofs are of the whole post, or else of the step that is not yet in it."""
    focus = focus_of(request)
    form = request.choice("as", (*TARGETS, "forum", "picture", "post", *_PROOFS)) or "eureka"
    draft = draft_of(request, focus)
    if form == "picture":
        step, grid = (draft.step, draft.grid) if draft else (focus.step, focus.grid)
        return {"text": picture(step, grid, variant=variant_named(focus.variant))}
    if form == "post":
        if draft is None or draft.step is None:
            raise InputError("no-chain", "there is no step to add")
        longer = added(focus, draft.grid, draft.text, [draft.step.verdict])
        return {"text": longer, "step": len(focus.result.steps) + 2}  # the grid after it
    result, text, grid = focus.result, focus.post, None
    if draft and draft.result:
        result, text, grid = draft.result, draft.text, draft.grid
    if not result.steps:
        raise InputError("no-chain", "there is no step here yet")
    if form == "forum":
        return {"text": forum_text(result)}
    if form in _PROOFS:
        return {"text": _proof(focus, text, grid, _PROOFS[form])}
    return {"text": convert(text, TARGETS[TARGETS.index(form)], grid=grid, variant=focus.variant)}


def _proof(focus: Focus, text: str, grid: Grid | None, form: Format) -> str:
    """A proof is about one grid, so of a post with several it is that of the step in view."""
    try:
        issued = certify(text, grid, variant=focus.variant, format=form)
    except InputError as error:
        if error.code != "several-grids":
            raise
        from logic_aic.proof.builder import builders_for

        example = len(builders_for(focus.result.steps[: focus.number]))
        issued = certify(text, variant=focus.variant, format=form, example=example)
    if not issued:
        raise InputError("not-valid", issued.reason)
    return issued.text
