"""From a step as it was judged to its scene."""

from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Pattern
from logic_aic.report.english import news
from logic_aic.report.svg.houses import scattered
from logic_aic.report.svg.links import Links
from logic_aic.report.svg.scene import Scene
from logic_aic.sudoku.cells import cells_in, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House


def scene_of(step: ResolvedStep, grid: Grid, *, has_grid: bool) -> Scene:
    scene = Scene(grid, has_grid)
    _mark_claims(scene, step)
    Links(scene, step.links).mark()
    names = [name for link in step.links for name in link.truths]
    if (read := step.resolved or step.written) and isinstance(read.body, Pattern):
        from logic_aic.report.svg.shapes import mark_pattern  # it brings the whole judge of patterns

        names += mark_pattern(scene, read.body, step.results)
    lemmas = (lemma for argument in step.arguments for lemma in argument.lemmas)
    for pattern in dict.fromkeys(lemma.deadly.mask for lemma in lemmas if lemma.deadly):
        scene.sets.append(frozenset(cells_in(pattern)))
        scene.locked |= pattern & grid.live
    scene.sets = list(dict.fromkeys(scene.sets))
    scene.houses = _houses_used(scene, names)
    return scene


def _houses_used(scene: Scene, truths: list[str]) -> list[House]:
    """The scattered houses of these truths, and those that alone carry a weak link or a removal."""
    variant = scene.grid.variant
    if not (hidden := scattered(variant)):
        return []
    pairs = [ends for stroke in scene.strokes if not stroke.is_strong for ends in stroke.strands]
    used = {variant.truth[name].house for name in truths if name in variant.truth}
    used |= {variant.house_holding(1 << a | 1 << b) for a, b in pairs}
    for target in members(scene.removed):
        seen = members((scene.on | scene.off) & variant.conflicts[target])
        houses = [variant.house_holding(1 << target | 1 << node) for node in seen]
        used.update(houses if sum(house not in hidden for house in houses) < 2 else ())
    return [house for house in hidden if house in used]


def _mark_claims(scene: Scene, step: ResolvedStep) -> None:
    proved = [claim.written for claim in step.claims if claim.status == "proved"]
    for claim in proved or (news(step) if step.verdict != "invalid" else ()):
        if not claim.placed:
            scene.removed |= claim.mask & scene.grid.live
        elif len(claim.cells) == 1:
            scene.placed |= claim.mask & scene.grid.live
    for result in step.claims:
        if result.status in ("unproved", "false"):
            scene.doubted |= result.written.mask & scene.grid.live
