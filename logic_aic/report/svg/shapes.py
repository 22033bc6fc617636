"""What a picture shows of a pattern: its truths, covers and fins, or else the cells that its text names."""

from collections.abc import Sequence

from logic_aic.logic.patterns.covers import covers_of
from logic_aic.model.patterns import Pattern, Shape
from logic_aic.model.steps import Claim
from logic_aic.report.svg.geometry import nearest, spanning
from logic_aic.report.svg.scene import MOST_OUTLINES, Scene
from logic_aic.sudoku.cells import DIGITS, Mask, cells_in, mask_of, members

_SET_ROLES = ("set", "hidden set", "subset")


def mark_pattern(scene: Scene, pattern: Pattern, results: Sequence[Claim]) -> list[str]:
    """Gives the names of the truths and covers."""
    if pattern.shape is None or not scene.has_grid:
        _mark_words(scene, pattern)
        return []
    shape, grid = pattern.shape, scene.grid
    scene.sets += [frozenset(part.cells) for part in shape.parts if part.role in _SET_ROLES and part.cells]
    for deadly in shape.deadly:
        scene.sets.append(frozenset(cells_in(deadly)))
        scene.locked |= deadly & grid.live
    scene.sets = list(dict.fromkeys(scene.sets))[:MOST_OUTLINES]
    scene.fins, scene.guardians = shape.fins & grid.live, shape.guardians & grid.live
    body = _mark_truths(scene, shape) | scene.fins | scene.guardians
    if _mark_colours(scene, shape, body):
        return list(shape.truths)
    covers = covers_of(shape, results, grid)
    for name in covers[:MOST_OUTLINES]:
        held = grid.variant.truth[name].mask & (body | scene.removed)
        if held & scene.removed or not any(cells.issuperset(cells_in(held)) for cells in scene.sets):
            scene.covers += spanning(held)  # one that stays inside a set would only crowd it
    for fin in members(scene.fins):
        if seen := grid.variant.conflicts[fin] & scene.removed:
            scene.covers.append(nearest(1 << fin, seen))
    scene.covers = list(dict.fromkeys(scene.covers))
    return [*shape.truths, *covers]


def _mark_truths(scene: Scene, shape: Shape) -> Mask:
    """A set's outline shows its cells, and a band any other truth. Gives their candidates."""
    body = 0
    for name in shape.truths:
        truth = scene.grid.variant.truth[name]
        body |= (held := truth.mask & scene.grid.live & ~scene.large)
        if truth.house is None and any(cells.issuperset(cells_in(held)) for cells in scene.sets):
            scene.locked |= held
        else:
            scene.on |= held & ~scene.removed & ~scene.placed
            scene.truths.append(held)
    return body


def _mark_colours(scene: Scene, shape: Shape, body: Mask) -> bool:
    """Every second colour is light. They say more than covers would."""
    colours = [part for part in shape.parts if part.role == "colour"]
    for part in colours[1::2]:
        light = mask_of(part.cells, part.digits or DIGITS) & body & scene.on
        scene.on, scene.off = scene.on & ~light, scene.off | light
    return bool(colours)


def _mark_words(scene: Scene, pattern: Pattern) -> None:
    """The pattern is not there, or is taken on trust."""
    digits = [digit for part in pattern.parts if not part.cells for digit in part.digits] or DIGITS
    scene.sets += [frozenset(part.cells) for part in pattern.parts if part.cells][:MOST_OUTLINES]
    for part in pattern.parts:
        houses = [scene.grid.variant.house.get(name) for name in part.houses if part.role != "cover"]
        cells = part.cells or [cell for house in houses if house and scene.has_grid for cell in house.cells]
        scene.locked |= mask_of(cells, part.digits or digits) & scene.grid.live & ~scene.large
