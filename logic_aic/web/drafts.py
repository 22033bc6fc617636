"""A step that is not yet in the post: the next one, one found for a candidate, or one being built."""

from dataclasses import dataclass, replace

from logic_aic.api.check import CheckResult, check
from logic_aic.api.request import Request
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.errors import MAX_NODES, InputError
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Chain, Link, Step, Term
from logic_aic.sudoku.basics import find_singles
from logic_aic.sudoku.cells import EVERYTHING, Candidate, Mask, cell_name, cell_of, digit_of, mask_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.web.focus import Focus
from logic_aic.write.chains import plainest
from logic_aic.write.eureka import write, write_node
from logic_aic.write.spelling import style_for

NAMES = [f"{digit_of(member)}{cell_name(cell_of(member))}" for member in members(EVERYTHING)]
_CANDIDATES: dict[str, Candidate] = {name: member for member, name in enumerate(NAMES)}


@dataclass(frozen=True)
class Draft:
    """It has no `result` while it is only a hint, or a chain without a link."""

    grid: Grid
    text: str = ""
    result: CheckResult | None = None
    note: str = ""
    picked: Mask = 0
    has_answer: bool = False  # the note is a hint
    has_singles: bool = False

    @property
    def step(self) -> ResolvedStep | None:
        return self.result.steps[0] if self.result and self.result.steps else None


def draft_of(request: Request, focus: Focus) -> Draft | None:
    if (grid := focus.board) is None:
        return None
    if picks := request.text("build"):
        return _built(picks, grid, focus.spoil)
    if target := request.text("find"):
        return _found(_node(target), grid, focus.spoil)
    if wanted := request.choice("next", ("hint", "step", "singles")):
        return _next(wanted, grid, focus.spoil)
    return None


def _judged(text: str, grid: Grid, spoil: bool) -> Draft:
    return Draft(grid, text, check(text, grid, fixes=False, spoil=spoil))


def _next(wanted: str, grid: Grid, spoil: bool) -> Draft:
    from logic_aic.api.found import found_stage  # a first verdict does not wait for the search
    from logic_aic.search.hints import hint_for
    from logic_aic.search.solution import all_singles, next_stage

    if grid.is_finished():
        return Draft(grid, note="The puzzle is solved.")
    has_singles = any(find_singles(grid))
    if (stage := all_singles(grid) if wanted == "singles" and has_singles else next_stage(grid)) is None:
        return Draft(grid, note="No step is left: there are several solutions.")
    step = found_stage(stage)
    if wanted == "hint":
        hint = hint_for(stage.step, step.technique, grid)
        return Draft(grid, note=hint, has_answer=True, has_singles=has_singles)
    return replace(_judged(str(step), grid, spoil), has_singles=has_singles)


def _node(text: str) -> Term:
    """`5r1c2`; a group, `5r1c2.5r1c3`; or a set, `5r1c2.7r1c3`, which is all those digits in those cells."""
    if not all(name in _CANDIDATES for name in text.split(".")):
        raise InputError("bad-field", f"{text[:30]!r} is not a candidate, or several as in 5r1c2.5r1c3")
    picks = sorted(_CANDIDATES[name] for name in text.split("."))
    return Term(tuple(sorted(set(map(digit_of, picks)))), tuple(dict.fromkeys(map(cell_of, picks))))


def _found(target: Term, grid: Grid, spoil: bool) -> Draft:
    """Unless the solution may be shown, a true candidate gets the same answer as one that is out of reach."""
    from logic_aic.api.find import find  # as in `_next`

    name, mask = write_node(target), mask_of(target.cells, target.digits)
    if not mask & grid.settled().live:
        return Draft(grid, note=f"No chain is needed: a solved digit rules out {name}.")
    found = find(grid, claim=f"-{name}")
    if found.chains:
        return _judged(str(found.chains[0]), grid, spoil)
    is_true = spoil and mask & (solutions_of(grid).first or 0)
    why = "it is true in a solution" if is_true else "it may be true, or need more than a chain"
    return Draft(grid, note=f"No chain removes {name}: {why}.")


def _built(picks: str, grid: Grid, spoil: bool) -> Draft:
    """Links alternate, from a strong one. A chain that comes back to its start by a weak link is a loop."""
    if picks.count("-") >= MAX_NODES:
        raise InputError("limit", f"a chain may have at most {MAX_NODES:,} nodes")
    nodes = [_node(text) for text in picks.split("-")]
    style = style_for(grid.variant)
    if len(nodes) == 1:
        picked = mask_of(nodes[0].cells, nodes[0].digits) & grid.live
        note = "Now pick the other end of a strong link."
        return Draft(grid, write_node(nodes[0], cells=style), note=note, picked=picked)
    links = tuple(Link("weak" if index % 2 else "strong") for index in range(len(nodes) - 1))
    is_loop = len(nodes) > 3 and nodes[0] == nodes[-1] and links[-1].kind == "weak"
    step = Step(Chain(tuple(nodes[:-1] if is_loop else nodes), links))
    judged = check_step(step, grid, Options(grid.variant.name, fixes=False))
    claims = plainest(judged.results, grid) if judged.verdict != "invalid" else ()
    return _judged(write(replace(step, claims=claims), cells=style), grid, spoil)
