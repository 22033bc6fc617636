"""A whole solution, simplest step first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from logic_aic.chain.model import Pattern, Step
from logic_aic.logic.solutions import solutions_of
from logic_aic.search.chains import brevity, shortest_move
from logic_aic.search.graph import Graph
from logic_aic.search.krakens import death_blossoms, shortest_kraken
from logic_aic.search.links import LEVELS, strong_links
from logic_aic.search.moves import claim_on, removals
from logic_aic.search.nets import smallest_net
from logic_aic.sudoku.basics import basic_steps, find_singles
from logic_aic.sudoku.cells import Mask, cells_in, digits_in, members
from logic_aic.sudoku.grid import Grid

Reach: TypeAlias = Literal["plain", "grouped", "als", "any"]
REACHES: tuple[Reach, ...] = (*LEVELS, "any")


class Stage(NamedTuple):
    step: Step
    before: Grid
    after: Grid


def solution_of(grid: Grid, reach: Reach) -> Iterator[Stage]:
    """Steps until the grid is finished or the level has none left. The singles that finish it are
    left to `stte`, unless they are all there is."""
    held: Stage | None = None
    for stage in _stages(grid, reach):
        if held and stage.after.is_finished():
            if _is_singles(stage.step):
                stage, held = held._replace(after=stage.after), None
            stage = stage._replace(step=replace(stage.step, finish="singles"))
        if held:
            yield held
        held = stage
    if held:
        yield held


def _is_singles(step: Step) -> bool:
    return isinstance(step.body, Pattern) and step.body.name == "Singles"


def _stages(start: Grid, reach: Reach) -> Iterator[Stage]:
    grid, entered = start, _entered(start)
    while True:
        if (singles := _singles(grid, entered)).step.claims:
            yield singles
        grid, entered = singles.after, singles.after.solved()
        if grid.is_finished():
            return
        for stage in _patterns(grid):
            yield stage
            grid = stage.after
        if grid is singles.after or not any(find_singles(grid)):
            if (found := _next_step(grid, reach, start)) is None:
                return
            yield Stage(found[1], grid, grid := grid.without(found[0]))


def _entered(grid: Grid) -> Mask:
    """The givens of a bare puzzle; else the solved candidates that have nothing left to remove."""
    if grid.givens and Grid(variant=grid.variant).placing(grid.givens).live == grid.live:
        return grid.givens
    return sum(1 << one for one in members(grid.solved()) if not grid.variant.conflicts[one] & grid.live)


def _singles(grid: Grid, entered: Mask) -> Stage:
    """One step for a run of singles, in the order found, and then for the cells that they leave solved."""
    run = list(basic_steps(grid, singles_only=True))
    after = grid.without(sum(basic.removed for basic in run))
    placed = dict.fromkeys([basic.placed for basic in run if basic.placed is not None])
    placed.update(dict.fromkeys(members(after.solved() & ~entered)))
    return Stage(Step(Pattern("Singles"), tuple(claim_on(member, True) for member in placed)), grid, after)


def _patterns(grid: Grid) -> Iterator[Stage]:
    """Locked candidates and subsets, until they run out or leave a single."""
    for basic in basic_steps(grid):
        inside = sum(truth.mask for truth in basic.truths) & grid.live
        pattern = Pattern(basic.name, digits_in(inside), (cells_in(inside),))
        yield Stage(Step(pattern, removals(basic.removed)), grid, grid := grid.without(basic.removed))
        if any(find_singles(grid)):
            return


def _next_step(grid: Grid, reach: Reach, start: Grid) -> tuple[Mask, Step] | None:
    """What the simplest step removes, and the step, on a grid where basics have run out."""
    graphs = []
    for level in LEVELS[: REACHES.index(reach) + 1]:
        graphs.append(Graph(grid, strong_links(grid, level)))
        if move := shortest_move(graphs[-1]):
            return move.removed, move.step()
    if reach in ("als", "any") and (move := min(death_blossoms(graphs[-1]), key=brevity, default=None)):
        return move.removed, move.step()
    if reach != "any":
        return None
    for graph in graphs[1:]:
        if move := shortest_kraken(graph):
            return move.removed, move.step()
    solutions = solutions_of(start)
    if not solutions.is_unique or solutions.first is None:
        return None
    # The solution says only where to look; the net stands on its own.
    member, step = smallest_net(grid, grid.live & ~solutions.first)
    return 1 << member, step
