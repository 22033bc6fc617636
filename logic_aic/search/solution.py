"""A whole solution, simplest step first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from logic_aic.logic.solutions import solutions_of
from logic_aic.model.steps import Pattern, Step
from logic_aic.search.chains import brevity, shortest_move
from logic_aic.search.graph import Graph
from logic_aic.search.krakens import death_blossoms, shortest_kraken
from logic_aic.search.links import LEVELS, REACHES, Reach, strong_links
from logic_aic.search.moves import claim_on, removals
from logic_aic.search.nets import smallest_net
from logic_aic.sudoku.basics import basic_steps, find_locked_candidates, find_subsets
from logic_aic.sudoku.cells import Mask, cells_in, digits_in, members
from logic_aic.sudoku.grid import Grid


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
    stage = _singles(start, _entered(start))
    if stage.step.claims:
        yield stage
    grid, entered = stage.after, stage.after.solved()
    while not grid.is_finished():
        before = grid
        for stage in _patterns(grid) or _harder(grid, reach, start):
            yield stage
            grid = stage.after
            if _left_a_single(stage):
                yield (stage := _singles(grid, entered))
                grid, entered = stage.after, stage.after.solved()
                break
        if grid is before:
            return


def _left_a_single(stage: Stage) -> bool:
    live, truths_of = stage.after.live, stage.after.variant.truths_of
    touched = (truth for member in members(stage.before.live ^ live) for truth in truths_of[member])
    return any((truth.mask & live).bit_count() == 1 for truth in touched)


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


def _patterns(grid: Grid) -> list[Stage]:
    """The locked candidates of a grid, or else its subsets, one after another."""
    stages = []
    for basic in list(find_locked_candidates(grid)) or find_subsets(grid):
        if removed := basic.removed & grid.live:
            inside = sum(truth.mask for truth in basic.truths) & grid.live
            step = Step(Pattern(basic.name, digits_in(inside), (cells_in(inside),)), removals(removed))
            stages.append(Stage(step, grid, grid := grid.without(removed)))
    return stages


def _harder(grid: Grid, reach: Reach, start: Grid) -> list[Stage]:
    found = _next_step(grid, reach, start)
    return [Stage(found[1], grid, grid.without(found[0]))] if found else []


def _next_step(grid: Grid, reach: Reach, start: Grid) -> tuple[Mask, Step] | None:
    """What the simplest step removes, and the step, on a grid where basics have run out."""
    solutions, graphs = solutions_of(start), []
    false = grid.live & ~(solutions.first or 0)  # this says only where to look: each step stands on its own
    for level in LEVELS[: REACHES.index(reach) + 1]:
        graphs.append(Graph(grid, strong_links(grid, level)))
        if move := shortest_move(graphs[-1], false):
            return move.removed, move.step()
    if reach in ("als", "any") and (move := min(death_blossoms(graphs[-1]), key=brevity, default=None)):
        return move.removed, move.step()
    if reach != "any":
        return None
    for graph in graphs[1:]:
        if move := shortest_kraken(graph):
            return move.removed, move.step()
    if not solutions.is_unique:
        return None
    member, step = smallest_net(grid, false)
    return 1 << member, step
