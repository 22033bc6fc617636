"""Whole SVG documents."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, indent, tostring

from logic_aic.model.results import ResolvedStep
from logic_aic.report.english import STATES, claims_text, failures, link_sentence, news
from logic_aic.report.svg import marks
from logic_aic.report.svg.board import draw_board
from logic_aic.report.svg.caption import draw_caption, draw_key
from logic_aic.report.svg.geometry import MARGIN, SIZE, number
from logic_aic.report.svg.houses import scattered
from logic_aic.report.svg.scene import Scene
from logic_aic.report.svg.steps import scene_of
from logic_aic.sudoku.cells import Mask
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import CLASSIC, Variant

_MOST_DESCRIBED = 60


def heading(step: ResolvedStep) -> str:
    """`XY-Wing proves r1c2<>5`, or else the verdict."""
    shown = claims_text([c.written for c in step.claims if c.status == "proved"] or news(step))
    name, state = step.technique or "The chain", f", {STATES[step.state]}" if step.state in STATES else ""
    if step.verdict in ("valid", "conditional"):
        verb = "proves" if step.verdict == "valid" else "would prove"
        return f"{name} {verb} {shown or 'no removal'}{state}"
    if failed := failures(step):
        return failed + state
    return "The conclusion does not follow" if step.verdict == "invalid" else "This step cannot be read"


def picture(
    step: ResolvedStep | None,
    grid: Grid | None = None,
    *,
    variant: Variant = CLASSIC,
    caption: bool = True,
    picked: Mask = 0,
    solution: Mask = 0,
    houses: bool = False,
) -> str:
    """One step, or just a grid. `grid`, or else `variant`, serves if the step has no grid of its own.

    Candidates in `picked` are drawn as the start of a chain, and those in `solution` are underlined.
    `houses` shows all scattered houses, and not only those that the step uses.
    """
    scene = _scene(step, grid, variant)
    scene.off |= picked & ~scene.on
    if houses:
        scene.houses = scattered(scene.grid.variant)
    return _text(_drawn(step, scene, solution, caption=caption)[0])


def sheet(steps: Sequence[ResolvedStep], omitted: int = 0) -> str:
    """Several steps in one picture, one under another, and a line that counts those left out."""
    if len(steps) == 1 and not omitted:
        return picture(steps[0])
    root, top = Element("svg"), 0.0
    for step in steps:
        part, height = _drawn(step, _scene(step, None, CLASSIC))
        part.set("y", number(top))
        root.append(part)
        top += height
    if omitted:
        marks.add(root, "rect", "paper", y=top, width=SIZE, height=30, fill=marks.PAPER)
        marks.write(root, complex(MARGIN, top + 12), f"… and {omitted} more", 16, fill=marks.INK)
        top += 30
    _frame(root, top)
    return _text(root)


def _scene(step: ResolvedStep | None, grid: Grid | None, variant: Variant) -> Scene:
    grid = (step.grid if step else None) or grid
    shown = grid or Grid(variant=variant)
    return scene_of(step, shown, has_grid=bool(grid)) if step else Scene(shown, bool(grid))


def _drawn(
    step: ResolvedStep | None, scene: Scene, solution: Mask = 0, *, caption: bool = True
) -> tuple[Element, float]:
    root = Element("svg", role="img")
    title = "A Sudoku grid" if step is None else heading(step)
    if step and step.verdict != "valid":
        title = f"{step.verdict.capitalize()}: {title}"
    marks.add(root, "title").text = marks.legal(title)
    if step and step.links:
        sentences = (f"{link_sentence(link, step.grid)}." for link in step.links[:_MOST_DESCRIBED])
        marks.add(root, "desc").text = marks.legal(" ".join(sentences))
    paper = marks.add(root, "rect", "paper", width=SIZE, fill=marks.PAPER)
    draw_board(root, scene, solution)
    bottom = draw_key(root, scene, SIZE - MARGIN + 8)
    if caption and step:
        faults = [problem.message for problem in step.problems if problem.severity in ("error", "condition")]
        bottom = draw_caption(root, title, faults[:3], step.text, bottom) + 8
    height = max(bottom + 6, SIZE - MARGIN + 44)
    paper.set("height", number(height))
    _frame(root, height)
    return root, height


def _frame(root: Element, height: float) -> None:
    size = {"width": str(SIZE), "height": number(height), "viewBox": f"0 0 {SIZE} {number(height)}"}
    root.attrib.update({"xmlns": "http://www.w3.org/2000/svg", **size, "font-family": marks.SANS})


def _text(root: Element) -> str:
    """In ASCII, so that it reads the same whatever encoding is assumed."""
    indent(root, "")
    return tostring(root, "unicode").encode("ascii", "xmlcharrefreplace").decode() + "\n"
