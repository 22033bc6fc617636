"""What the page copies and downloads, and the post with a found or built chain added."""

from logic_aic.api.certify import Format, certify
from logic_aic.api.check import check
from logic_aic.api.convert import TARGETS, convert
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.report.forum import forum_text
from logic_aic.report.svg import picture
from logic_aic.sudoku.variants import variant_named
from logic_aic.web.focus import Focus, focus_of
from logic_aic.write.grids import pencil_marks

_PROOFS: dict[str, Format] = {"certificate": "json", "lean": "lean"}


def answer(request: Request) -> Json:
    """Text and proofs are of the whole post, or else of the chain that is not yet in it."""
    focus = focus_of(request)
    form = request.choice("as", (*TARGETS, "forum", "picture", "post", *_PROOFS)) or "eureka"
    draft, grid = focus.draft, focus.grid
    if form == "picture":
        return {"text": picture(focus.step, grid, variant=variant_named(focus.variant))}
    result = draft.result if draft else focus.result
    if result is None:
        raise InputError("no-chain", "there is no chain yet")
    if form == "post":
        return {"text": _with_draft(focus)}
    if form == "forum":
        if not result.steps:
            raise InputError("no-chain", "there is no chain here")
        return {"text": forum_text(result)}
    text, words = (draft.text, grid.words()) if draft and grid else (focus.post, None)
    variant = grid.variant.name if grid else focus.variant
    if form in _PROOFS:
        return {"text": _proof(focus, text, words, variant, _PROOFS[form])}
    return {"text": convert(text, TARGETS[TARGETS.index(form)], grid=words, variant=variant)}


def _proof(focus: Focus, text: str, grid: str | None, variant: str, form: Format) -> str:
    """A proof is about one grid, so of a post with several it is that of the step in view."""
    try:
        issued = certify(text, grid, variant=variant, format=form)
    except InputError as error:
        if error.code != "several-grids":
            raise
        from logic_aic.proof.builder import builders_for

        example = len(builders_for(focus.result.steps[: focus.number]))
        issued = certify(text, variant=variant, format=form, example=example)
    if not issued:
        raise InputError("not-valid", issued.reason)
    return issued.text


def _with_draft(focus: Focus) -> str:
    """The shortest ending under which the chain is judged on the grid that it was made on."""
    if focus.draft is None or focus.grid is None:
        return focus.post
    post, chain = focus.post.rstrip() + "\n\n", focus.draft.text + "\n"
    for text in (post + chain, f"{post}or\n{chain}"):
        steps = check(text, variant=focus.variant, fixes=False).steps
        if len(steps) > len(focus.result.steps) and steps[-1].grid and steps[-1].grid.live == focus.grid.live:
            return text
    return f"{post}{pencil_marks(focus.grid)}\n\n{chain}"
