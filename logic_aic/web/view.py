"""All that the page shows for one state of its address."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from logic_aic.api.request import Json, Request
from logic_aic.errors import Span
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.propositions import mentioned
from logic_aic.model.results import LinkResult, Problem, ResolvedStep
from logic_aic.model.steps import Pattern
from logic_aic.report.as_json import problem_json
from logic_aic.report.as_read import as_read
from logic_aic.report.english import claims_text, conclusion_sentences, link_sentence, news, remarks
from logic_aic.report.pattern_text import pattern_sentences
from logic_aic.report.svg import picture
from logic_aic.report.svg.picture import heading
from logic_aic.sudoku.cells import Mask, digit_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import EXTRA_HOUSES, Variant, given_variant, variant_named, variant_with
from logic_aic.web.drafts import NAMES, Draft, draft_of
from logic_aic.web.focus import Focus, checked, focus_of
from logic_aic.write.grids import write_grid

_MOST_PROBLEMS = 50
_MOST_SENTENCES = 30
_MOST_FIXES = 3
_BECAUSE = {True: "because", False: "fails:", None: "for this,"}


class _Offsets:
    """Spans count code points, but a browser counts two for each beyond the basic plane, such as an emoji."""

    def __init__(self, text: str) -> None:
        self.wide = [] if text.isascii() else [at for at, char in enumerate(text) if char > "\uffff"]

    def __call__(self, span: Span) -> list[int]:
        return [offset + bisect_left(self.wide, offset) for offset in span]


def answer(request: Request) -> Json:
    focus = focus_of(request)
    draft = draft_of(request, focus)
    step, grid = (draft.step, draft.grid) if draft else (focus.step, focus.grid)
    variant = grid.variant if grid else variant_named(focus.variant)
    solutions = solutions_of(grid) if grid and focus.spoil else None
    solution = (solutions.first or 0) if solutions and solutions.is_unique else 0
    marks: Json = {"picked": draft.picked if draft else 0, "houses": request.flag("houses")}
    return {
        **_post(focus),
        "number": focus.number,
        "grid": grid and grid.words(),
        "variant": _chosen(variant),
        "has_scattered_houses": bool({"windoku", "disjoint"}.intersection(variant.extras)),
        "is_solved": bool(grid and grid.is_finished()),
        "sudokupad": grid and write_grid(grid, "sudokupad"),
        "solution": _solution_text(solution) if solutions else "",
        "picture": picture(step, grid, variant=variant, caption=False, solution=solution, **marks),
        "draft": draft and _draft(draft),
        "step": step and _step(step, _Offsets(draft.text if draft else focus.post)),
    }


def _post(focus: Focus) -> Json:
    result, offsets = focus.result, _Offsets(focus.post)
    is_just_grid = not result.steps and result.last_grid is not None
    problems = [problem for problem in result.problems if not (is_just_grid and problem.code == "no-chain")]
    is_blameless = is_just_grid and all(problem.severity in ("warning", "note") for problem in problems)
    shown = [_problem(problem, offsets) for problem in problems[:_MOST_PROBLEMS]]
    return {
        "verdict": None if is_blameless else result.verdict,
        "summary": _summary(focus),
        "problems": [*shown, *_other_rules(focus)],
        "more_problems": max(len(problems) - _MOST_PROBLEMS, 0),
        "steps": [
            {"heading": heading(step), "verdict": step.verdict, "span": offsets(step.span)}
            for step in result.steps
        ],
        "has_last_grid": result.last_grid is not None,
    }


def _other_rules(focus: Focus) -> Iterator[Json]:
    """A grid that the chosen rules refuse, or a puzzle with several solutions, often has other rules."""
    grid, other = focus.result.last_grid, None
    if grid is None and focus.variant and (own := checked(focus.post, None, False).last_grid):
        message, other = f"the grid can be read as {own.variant.title}", own.variant
    elif grid and not focus.result.steps and not solutions_of(grid).is_unique:
        wider = (variant_with((*grid.variant.extras, extra), grid.variant.regions) for extra in EXTRA_HOUSES)
        other = next((one for one in wider if solutions_of(replace(grid, variant=one)).is_unique), None)
        message = "this grid has several solutions" + (f", but just one as {other.title}" if other else "")
    else:
        return
    yield {**_problem(Problem("other-rules", "note", message), _Offsets("")), "variant": _switch(other)}


def _switch(variant: Variant | None) -> Json | None:
    return None if variant is None else {"name": _chosen(variant), "title": variant.title}


def _chosen(variant: Variant) -> str | None:
    """The page leaves classic rules unsaid, so that a grid may state others."""
    return None if variant.name == "classic" else variant.name


def _summary(focus: Focus) -> str:
    steps = focus.result.steps
    if not steps:
        return "A grid with no step yet. Write one under it, or ask for a hint." if focus.grid else ""
    verdicts = [step.verdict for step in steps]
    counts = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in dict.fromkeys(verdicts))
    said = heading(steps[0]) if len(steps) == 1 else f"{len(steps)} steps: {counts}"
    return said if focus.result.verdict in verdicts else f"{said}; but see the rest of the post"


def _solution_text(solution: Mask) -> str:
    if not solution:
        return "This grid has several solutions."
    digits = "".join(str(digit_of(member)) for member in members(solution))
    return "Underlined in green. Row by row: " + " ".join(digits[at : at + 9] for at in range(0, 81, 9))


def _problem(problem: Problem, offsets: _Offsets) -> Json:
    """Help that names a flag of the command line is of no use here."""
    fields = problem_json(problem)
    return {
        **fields,
        "help": [help for help in fields["help"] if " --" not in help and "`--" not in help],
        "fixes": problem.fixes[:_MOST_FIXES],
        "other_chains": fields.get("other_chains", [])[:_MOST_FIXES],
        "span": offsets(problem.span),
        "variant": _switch(given_variant(fields.get("variant"))),
    }


def _draft(draft: Draft) -> Json:
    return {name: getattr(draft, name) for name in ("text", "note", "has_answer", "has_singles")}


def _step(step: ResolvedStep, offsets: _Offsets) -> Json:
    is_pattern = step.written and isinstance(step.written.body, Pattern)
    is_in_words = step.links and step.resolved and step.resolved.notation == "english"
    return {
        "heading": heading(step),
        "verdict": step.verdict,
        "span": offsets(step.span),
        "understood": as_read(step) if step.resolved and is_in_words else "",
        "links": [_link(link, step.grid, offsets) for link in step.links],
        "pattern": list(islice(pattern_sentences(step), _MOST_SENTENCES)) if is_pattern else [],
        "conclusions": list(_conclusions(step)),
    }


def _link(link: LinkResult, grid: Grid | None, offsets: _Offsets) -> Json:
    live = grid.live if grid else -1
    return {
        "kind": link.kind,
        "holds": link.holds,
        "implied": link.implied and link.kind in ("strong", "weak"),
        "sentence": link_sentence(link, grid),
        "reason": f"{_BECAUSE[link.holds]} {link.reason}",
        "sign": offsets(link.span),
        "nodes": [offsets(node.span) for node in link.nodes],
        "candidates": [
            NAMES[one] for node in link.nodes for one in members(mentioned(node.proposition) & live)
        ],
    }


def _conclusions(step: ResolvedStep) -> Iterator[str]:
    if step.verdict in ("invalid", "unreadable"):
        return
    yield from conclusion_sentences(step)
    if not step.claims and step.results:
        yield f"It proves {claims_text(news(step))}."
    yield from (f"{remark[0].upper()}{remark[1:]}." for remark in remarks(step))
