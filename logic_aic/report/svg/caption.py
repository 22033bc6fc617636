"""What stands under the grid: a key to the marks in use, the verdict, and the step's text."""

from collections.abc import Iterator
from textwrap import wrap
from xml.etree.ElementTree import Element

from logic_aic.report.svg import marks
from logic_aic.report.svg.geometry import MARGIN, SIZE, Point, xy
from logic_aic.report.svg.marks import add, write
from logic_aic.report.svg.scene import Scene
from logic_aic.sudoku.variants import CLASSIC

_LINE = 20
_MOST_LINES = 12
_COLUMNS = 82
_DISCS = {"on and off": "both", "one colour": "on", "the other": "off", "not there": "missing"}


def _used(scene: Scene) -> Iterator[str]:
    drawn = [stroke for stroke in scene.strokes if stroke.strands]
    uses = {
        "strong": any(stroke.is_strong for stroke in drawn),
        "weak": any(not stroke.is_strong for stroke in drawn),
        "off": scene.off and not scene.truths,
        "on": scene.on and scene.strokes,
        "on and off": scene.on & scene.off,
        "truth": scene.truths,
        "cover": scene.covers,
        "one colour": scene.truths and scene.off,
        "the other": scene.truths and scene.off,
        "fin": scene.fins,
        "guardian": scene.guardians,
        "group": scene.groups,
        "set": scene.sets,
        "removed": scene.removed,
        "placed": scene.placed,
        "fails": any(stroke.fails for stroke in drawn),
        "breaks it": scene.witness,
        "not there": scene.missing,
        "not proved": scene.doubted,
    }
    return (name for name, is_used in uses.items() if is_used)


def _sample(parent: Element, name: str, at: Point) -> None:
    match name:
        case "strong" | "weak" | "cover" | "fails":
            group = add(parent, "g", "fails" if name == "fails" else "")
            marks.line(
                group, f"M{xy(at - 14)}h28", is_strong=name in ("strong", "fails"), fails=name == "fails"
            )
            if name == "fails":
                marks.cross(group, at)
        case "fin" | "guardian":
            marks.diamond(parent, at)
        case "group" | "truth":
            marks.band(parent, f"M{xy(at - 4)}h8", is_on=True)
        case "set":
            marks.fence(parent, f"M{xy(at - 10 - 10j)}h20v20h-20Z", 0)
        case "removed" | "placed" | "not proved":
            marks.target(parent, at, "doubted" if name == "not proved" else name)
            if name == "removed":
                marks.strike(parent, at)
        case "breaks it":
            marks.ring(parent, at, 9)
        case _:
            marks.disc(parent, at, _DISCS.get(name, name))


def draw_key(parent: Element, scene: Scene, top: float) -> float:
    """Gives the height at which it ends."""
    key = add(parent, "g", "key", fill=marks.PENCIL)
    left, bottom = float(MARGIN), top
    for name in _used(scene):
        sample = 32 if name in ("strong", "weak", "cover", "fails", "group", "truth") else 22
        width = sample + 22 + sum(4 if letter in " filrt" else 8.2 for letter in name)
        if bottom == top or left + width > SIZE - MARGIN + 14:
            left, bottom = MARGIN, bottom + 30
        _sample(key, name, complex(left + sample / 2, bottom - 15))
        write(key, complex(left + sample + 5, bottom - 15), name, 14)
        left += width
    if scene.grid.variant != CLASSIC:
        write(key, complex(MARGIN, bottom + 12), f"Rules: {scene.grid.variant.title}", 14)
        bottom += 26
    return bottom


def _text_lines(text: str) -> list[str]:
    """A chain that needs more than one line has its conclusion on a line of its own."""
    lines = (line.replace(" => ", "\n=> ", len(line) > _COLUMNS) for line in text.splitlines())
    return "\n".join(lines).splitlines()


def draw_caption(parent: Element, heading: str, faults: list[str], text: str, top: float) -> float:
    """Gives the height at which it ends."""
    caption = add(parent, "g", "caption", fill=marks.INK)
    blocks: tuple[tuple[list[str], int, int, dict[str, str]], ...] = (
        ([heading], 70, 16, {"font_weight": "bold"}),
        (_text_lines(text), _COLUMNS, 13, {"font_family": marks.MONO}),
        (faults, 88, 14, {"fill": marks.RED}),
    )
    for paragraphs, width, size, look in blocks:
        shown = (paragraph[: width * (_MOST_LINES + 1)] for paragraph in paragraphs[: _MOST_LINES + 1])
        lines = [line for paragraph in shown for line in wrap(paragraph, width, break_on_hyphens=False)]
        if len(lines) > _MOST_LINES or len(paragraphs) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = ["…"]
        top += 5 if lines else 0
        for line in lines:
            write(caption, complex(MARGIN, top + _LINE / 2), line, size, **look)
            top += _LINE
    return top
