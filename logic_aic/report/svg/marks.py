"""The marks of a picture, as SVG elements.

Their look is in presentation attributes, which every renderer knows. Their classes let a page restyle them.
On is dark and off is light, and each red or green mark has a shape of its own, so hue is never needed.
"""

from xml.etree.ElementTree import Element, SubElement

from logic_aic.report.safe import printable
from logic_aic.report.svg.geometry import RADIUS, Point, number, xy

PAPER, INK, PENCIL, RULE, SHADE = "#ffffff", "#16202c", "#4b5563", "#c3c9d1", "#e6e9ed"
BLUE, AMBER, BROWN, RED, GREEN = "#0b57a4", "#ffd479", "#9a6200", "#c8102e", "#00704a"
LINK = "#27364a"
SET_COLOURS = ("#7b4bb7", "#00857c", "#b0578d", "#6b7a00")
TINTS = ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#cc79a7", "#0072b2", "#d55e00", "#8c8c8c", "#7b4bb7")
SANS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
MONO = "Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace"

_DISCS = {"on": (BLUE, BLUE), "off": (AMBER, BROWN), "both": (BLUE, "#e69f00"), "missing": (PAPER, RED)}


def add(parent: Element, tag: str, role: str = "", **attributes: str | float) -> Element:
    named = {
        name.replace("_", "-"): value if isinstance(value, str) else number(value)
        for name, value in attributes.items()
    }
    return SubElement(parent, tag, {"class": role, **named} if role else named)


def legal(text: str) -> str:
    """Without the characters that XML forbids."""
    return printable(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def write(parent: Element, at: Point, text: str, size: float, role: str = "", **look: str | float) -> Element:
    """Text whose digits and capitals are centred on the height of `at`."""
    element = add(parent, "text", role, x=at.real, y=at.imag + size * 0.355, font_size=size, **look)
    element.text = legal(text)
    return element


def circle(parent: Element, at: Point, radius: float, role: str, **look: str | float) -> Element:
    return add(parent, "circle", role, cx=at.real, cy=at.imag, r=radius, **look)


def disc(parent: Element, at: Point, kind: str) -> None:
    fill, rim = _DISCS[kind]
    element = circle(parent, at, RADIUS - 0.5, f"disc {kind}", fill=fill, stroke=rim, stroke_width=1.2)
    if kind == "both":
        element.set("stroke-width", "3")
    if kind == "missing":
        element.set("stroke-dasharray", "3 2")


def ring(parent: Element, at: Point, radius: float = RADIUS + 1.5) -> None:
    circle(parent, at, radius, "witness", fill="none", stroke=RED, stroke_width=2.6)


def target(parent: Element, at: Point, kind: str) -> None:
    """The ground of a candidate that is `removed`, `placed` or `doubted`."""
    fill, rim = {"removed": ("#ffe1e1", RED), "placed": ("#d5f5e3", GREEN), "doubted": ("none", RED)}[kind]
    width = 2.4 if kind == "placed" else 1.2
    place = {"x": at.real - 10, "y": at.imag - 10, "width": 20, "height": 20, "rx": 3}
    element = add(parent, "rect", f"target {kind}", **place, fill=fill, stroke=rim, stroke_width=width)
    if kind == "doubted":
        element.set("stroke-dasharray", "3 2")


def strike(parent: Element, at: Point, *, is_whole: bool = True) -> None:
    """Faint where it crosses the digit, which must still be read."""
    low = at - 11 + 11j
    if is_whole:
        path = f"M{xy(low)}l22 -22"
        add(parent, "path", "strike", d=path, stroke=RED, stroke_width=1.6, stroke_opacity="0.4")
    add(parent, "path", "strike", d=f"M{xy(low)}l6 -6m10 -10l6 -6", stroke=RED, stroke_width=2.4)


def line(parent: Element, path: str, *, is_strong: bool, fails: bool = False) -> None:
    width = (2.4 if is_strong else 1.9) + 0.7 * fails
    element = add(
        parent, "path", "line", d=path, fill="none", stroke=RED if fails else LINK, stroke_width=width
    )
    if not is_strong:
        element.set("stroke-dasharray", "5 3.5")


def arrow(parent: Element, tail: Point, tip: Point, *, fails: bool) -> None:
    side = (tip - tail) * 0.5j
    path = f"M{xy(tip)}L{xy(tail + side)}L{xy(tail - side)}Z"
    add(parent, "path", "arrow", d=path, fill=RED if fails else LINK)


def cross(parent: Element, at: Point) -> None:
    """The sign on a link that fails."""
    path = f"M{xy(at - 5 - 5j)}l10 10m0 -10l-10 10"
    add(parent, "path", "halo", d=path, stroke=PAPER, stroke_width=6, stroke_linecap="round")
    add(parent, "path", "strike", d=path, stroke=RED, stroke_width=2.6, stroke_linecap="round")


def band(parent: Element, path: str, *, is_on: bool) -> None:
    """The outline of a group: a broad line, with a slightly thinner and paler one on top."""
    kind, rim, fill = ("on", BLUE, "#dfecfa") if is_on else ("off", BROWN, "#fff3d6")
    group = add(parent, "g", f"group {kind}", fill="none", stroke_linecap="round")
    add(group, "path", "rim", d=path, stroke=rim, stroke_width=24)
    add(group, "path", "ground", d=path, stroke=fill, stroke_width=21.6)


def fence(parent: Element, path: str, index: int) -> None:
    """The outline of a set."""
    shade = index % len(SET_COLOURS)
    colour = SET_COLOURS[shade]
    look = {"fill": colour, "fill_opacity": "0.1", "stroke": colour, "stroke_linejoin": "round"}
    add(parent, "path", f"set set-{shade}", d=path, fill_rule="evenodd", stroke_width=1.8, **look)


def tint(parent: Element, path: str, index: int) -> None:
    """The ground of a house that lies scattered."""
    add(parent, "path", "tint", d=path, fill=TINTS[index % len(TINTS)], fill_opacity="0.16")


def label(parent: Element, at: Point, name: str) -> None:
    add(parent, "rect", "paper", x=at.real - 8, y=at.imag - 5, width=16, height=10, rx=3, fill=PAPER)
    write(parent, at, name, 10, "headings house-name", fill=PENCIL)


def diamond(parent: Element, at: Point) -> None:
    """The ground of a fin or a guardian."""
    path = f"M{xy(at - 13j)}l13 13l-13 13l-13 -13Z"
    add(parent, "path", "disc off fin", d=path, fill=AMBER, stroke=BROWN, stroke_width=1.2)


def tag(parent: Element, at: Point, letter: str, index: int) -> None:
    shade = index % len(SET_COLOURS)
    circle(parent, at, 6, f"set-{shade}", fill=SET_COLOURS[shade])
    write(parent, at, letter, 9, "paper", fill=PAPER, font_weight="bold")
