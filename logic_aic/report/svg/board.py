"""The grid and the chain on it, layer by layer. Digits come last, so that nothing hides one."""

from string import ascii_uppercase
from xml.etree.ElementTree import Element

from logic_aic.report.svg import marks
from logic_aic.report.svg.curves import Router
from logic_aic.report.svg.geometry import PITCH, RADIUS, centre, outline, spanning, spot, tag_place, xy
from logic_aic.report.svg.houses import name_houses, rule, shade_houses
from logic_aic.report.svg.marks import add, write
from logic_aic.report.svg.scene import Scene, Stroke
from logic_aic.sudoku.cells import Candidate, Cell, Mask, cell_name, cell_of, digit_of, members

_ARROW = 8


def draw_board(parent: Element, scene: Scene, solution: Mask = 0) -> None:
    board = add(parent, "g", "board", text_anchor="middle")
    shade_houses(board, scene.grid.variant, scene.houses)
    for index, cells in enumerate(scene.sets):
        shared = sum(not cells.isdisjoint(other) for other in scene.sets[:index])
        marks.fence(board, outline(cells, 3 + 2.5 * min(shared, 2)), index)
    for mask, is_on in (*scene.groups.items(), *((truth, True) for truth in scene.truths)):
        if path := "".join(f"M{xy(spot(a))}L{xy(spot(b))}" for a, b in spanning(mask)):
            marks.band(board, path, is_on=is_on)
    rule(board, scene.grid.variant)
    discs = scene.on | scene.off | scene.witness | scene.removed | scene.placed | scene.doubted
    discs |= scene.fins | scene.guardians
    router = Router(scene.small, scene.large, discs)
    strands = [(*ends, stroke.is_strong) for stroke in scene.strokes for ends in stroke.strands]
    strands += [(*ends, False) for ends in scene.covers]
    for strand in sorted(strands, key=lambda strand: abs(spot(strand[0]) - spot(strand[1]))):
        router.curve(*strand)  # the shortest first, since they have least room
    for index, stroke in enumerate(scene.strokes):
        _link(board, index, stroke, router)
    for ends in scene.covers:
        marks.line(add(board, "g", "cover"), router.curve(*ends, False).path, is_strong=False)
    tagged: list[Cell] = []
    name_houses(board, scene.grid.variant, scene.houses, tagged)
    if len(scene.sets) > 1:
        _letter_sets(board, scene, tagged)
    for member in members(scene.large):
        _solved(board, scene, member, is_crossed=bool(router.crossed >> member & 1))
    for member in members(scene.small):
        group = add(board, "g", "candidate", data_candidate=f"{digit_of(member)}{cell_name(cell_of(member))}")
        _candidate(group, scene, member, is_crossed=bool(router.crossed >> member & 1))
        if solution >> member & 1:
            path = f"M{xy(spot(member) + complex(-7, PITCH / 2 - 1))}h14"
            add(group, "path", "solution", d=path, stroke=marks.GREEN, stroke_width=3)


def _letter_sets(board: Element, scene: Scene, taken: list[Cell]) -> None:
    """Each part of a set bears its letter, which tells sets apart where colour does not."""
    for index, (cells, letter) in enumerate(zip(scene.sets, ascii_uppercase, strict=False)):
        for cell in sorted(cells):
            if cell - 9 not in cells and (cell % 9 == 0 or cell - 1 not in cells):
                marks.tag(board, tag_place(cell, taken), letter, index)


def _link(board: Element, index: int, stroke: Stroke, router: Router) -> None:
    role = f"link {'strong' if stroke.is_strong else 'weak'}{' fails' if stroke.fails else ''}"
    group = add(board, "g", role, data_link=str(index))
    for ends in stroke.strands:
        curve = router.curve(*ends, stroke.is_strong)
        add(group, "path", "reach", d=curve.path, fill="none", stroke="none")
        marks.line(group, curve.path, is_strong=stroke.is_strong, fails=stroke.fails)
        is_long = abs(curve.points[0] - curve.points[-1]) > 2 * PITCH
        if stroke.has_arrow and is_long:
            marks.arrow(group, curve.arrival(RADIUS + _ARROW), curve.arrival(RADIUS - 1), fails=stroke.fails)
        if stroke.fails:
            marks.cross(group, router.clearing(curve))


def _digit(parent: Element, at: complex, digit: int, size: int, *, halo: bool, **look: str) -> None:
    if halo:
        outlined = {**look, "role": "halo", "fill": marks.PAPER, "stroke": marks.PAPER}
        write(parent, at, str(digit), size, stroke_width=5, stroke_linejoin="round", **outlined)
    write(parent, at, str(digit), size, **look)


def _solved(board: Element, scene: Scene, member: Candidate, *, is_crossed: bool) -> None:
    at, givens = centre(cell_of(member)), scene.grid.givens
    weight = "bold" if givens and givens >> member & 1 else "normal"
    if (scene.on | scene.off) >> member & 1:
        marks.circle(board, at, 19, "disc solved-node", fill=marks.AMBER, stroke=marks.BROWN)
    _digit(
        board, at, digit_of(member), 32, halo=is_crossed, role="solved", fill=marks.INK, font_weight=weight
    )
    if (scene.witness | scene.doubted) >> member & 1:
        marks.ring(board, at, 21)


def _candidate(group: Element, scene: Scene, member: Candidate, *, is_crossed: bool) -> None:
    at, bit = spot(member), 1 << member
    role, colour = ("locked", marks.BLUE) if scene.locked & bit else ("plain", marks.PENCIL)
    for kind, mask in (("doubted", scene.doubted), ("removed", scene.removed), ("placed", scene.placed)):
        if mask & bit:
            marks.target(group, at, kind)
            role, colour = "marked", marks.INK
    if scene.missing & bit:
        marks.disc(group, at, "missing")
        role, colour = "missing", marks.RED
    elif (scene.fins | scene.guardians) & bit:
        marks.diamond(group, at)
        role, colour = "off", marks.INK
    elif scene.on & bit:
        marks.disc(group, at, "both" if scene.off & bit else "on")
        role, colour = "on", marks.PAPER
    elif scene.off & bit:
        marks.disc(group, at, "off")
        role, colour = "off", marks.INK
    if scene.witness & bit:
        marks.ring(group, at)
        role, colour = ("marked", marks.INK) if role in ("plain", "locked") else (role, colour)
    if scene.removed & bit:
        marks.strike(group, at, is_whole=role != "on")
    weight = {} if role == "plain" else {"font_weight": "bold"}
    _digit(group, at, digit_of(member), 15, halo=is_crossed, role=f"digit {role}", fill=colour, **weight)
