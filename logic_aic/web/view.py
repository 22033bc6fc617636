"""All that the page shows for one state of its address."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from logic_aic.api.request import Json, Request
from logic_aic.errors import Span
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.propositions import mentioned
from logic_aic.model.results import Problem, StepResult
from logic_aic.report.as_json import problem_json
from logic_aic.report.english import claims_text, conclusion_sentences, link_sentence, news, remarks
from logic_aic.report.svg import picture
from logic_aic.report.svg.picture import heading
from logic_aic.sudoku.cells import Mask, cell_name, cell_of, digit_of, members
from logic_aic.sudoku.variants import variant_named
from logic_aic.web.focus import Focus, focus_of

_MOST_PROBLEMS = 50
_MOST_FIXES = 3


class _Offsets:
    """Spans count code points, but a browser counts two for each beyond the basic plane, such as an emoji."""

    def __init__(self, text: str) -> None:
        self.wide = [match.start() for match in re.finditer("[\U00010000-\U0010ffff]", text)]

    def __call__(self, span: Span) -> list[int]:
        return [offset + bisect_left(self.wide, offset) for offset in span]


def answer(request: Request) -> Json:
    focus = focus_of(request)
    result, draft, step, grid = focus.result, focus.draft, focus.step, focus.grid
    in_post = _Offsets(focus.post)
    in_source = _Offsets(draft.text) if draft else in_post
    is_just_grid = not result.steps and grid is not None
    problems = [problem for problem in result.problems if not (is_just_grid and problem.code == "no-chain")]
    solutions = solutions_of(grid) if grid and focus.spoil else None
    solution = (solutions.first or 0) if solutions and solutions.is_unique else 0
    variant, picked = variant_named(focus.variant), draft.picked if draft else 0
    return {
        "verdict": None if is_just_grid and not problems else result.verdict,
        "summary": _summary(focus),
        "problems": [_problem(problem, in_post) for problem in problems[:_MOST_PROBLEMS]],
        "more_problems": max(len(problems) - _MOST_PROBLEMS, 0),
        "steps": [
            {"heading": heading(s), "verdict": s.verdict, "span": in_post(s.span)} for s in result.steps
        ],
        "has_last_grid": focus.last_grid is not None,
        "number": focus.number,
        "grid": grid and grid.words(),
        "solution": _solution_text(solution) if solutions else "",
        "picture": picture(step, grid, variant=variant, caption=False, picked=picked, solution=solution),
        "draft": draft and {"text": draft.text, "note": draft.note},
        "step": step and _step(step, in_source),
    }


def _summary(focus: Focus) -> str:
    steps = focus.result.steps
    if not steps:
        return "A grid with no chain. Write one under it, or pick a candidate." if focus.grid else ""
    if len(steps) == 1:
        return heading(steps[0])
    verdicts = [step.verdict for step in steps]
    return f"{len(steps)} steps: " + ", ".join(f"{verdicts.count(v)} {v}" for v in dict.fromkeys(verdicts))


def _solution_text(solution: Mask) -> str:
    if not solution:
        return "This grid has several solutions."
    digits = "".join(str(digit_of(member)) for member in members(solution))
    return "Underlined in green. Row by row: " + " ".join(digits[at : at + 9] for at in range(0, 81, 9))


def _problem(problem: Problem, offsets: _Offsets) -> Json:
    return {**problem_json(problem), "fixes": problem.fixes[:_MOST_FIXES], "span": offsets(problem.span)}


def _names(mask: Mask) -> list[str]:
    return [f"{digit_of(member)}{cell_name(cell_of(member))}" for member in members(mask)]


def _step(step: StepResult, offsets: _Offsets) -> Json:
    live = step.grid.live if step.grid else -1
    links = [
        {
            "kind": link.kind,
            "holds": link.holds,
            "implied": link.implied and link.kind in ("strong", "weak"),
            "sentence": link_sentence(link, step.grid),
            "reason": link.reason,
            "sign": offsets(link.span),
            "nodes": [offsets(node.span) for node in link.nodes],
            "candidates": [
                name for node in link.nodes for name in _names(mentioned(node.proposition) & live)
            ],
        }
        for link in step.links
    ]
    return {
        "heading": heading(step),
        "verdict": step.verdict,
        "span": offsets(step.span),
        "links": links,
        "conclusions": list(_conclusions(step)),
    }


def _conclusions(step: StepResult) -> Iterator[str]:
    if step.verdict in ("invalid", "unreadable"):
        return
    yield from conclusion_sentences(step)
    if not step.claims and step.results:
        yield f"It proves {claims_text(news(step))}."
    yield from (f"{remark[0].upper()}{remark[1:]}." for remark in remarks(step))
