"""A whole solution, simplest step first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from logic_aic.logic.solutions import Solutions, solutions_of
from logic_aic.model.steps import Pattern, Step, claim_on
from logic_aic.search.chains import brevity, shortest_move
from logic_aic.search.graph import Graph
from logic_aic.search.krakens import death_blossoms, shortest_kraken
from logic_aic.search.links import LEVELS, REACHES, Reach, strong_links
from logic_aic.search.moves import Move, removals
from logic_aic.search.nets import smallest_net
from logic_aic.sudoku.basics import (
    after_singles,
    basic_steps,
    find_locked_candidates,
    find_singles,
    find_subsets,
)
from logic_aic.sudoku.cells import Mask, cells_in, digits_in, members
from logic_aic.sudoku.grid import Grid

_SINGLES = Pattern("Singles")


class Stage(NamedTuple):
    step: Step
    before: Grid
    after: Grid
    size: int | None = None  # the truths of a chain or kraken


def solution_of(grid: Grid, reach: Reach) -> Iterator[Stage]:
    """Steps until the grid is finished or the level has none left. The singles that finish it are
    left to `stte`, unless they are all there is."""
    held: Stage | None = None
    for stage in _stages(grid, reach):
        if held and stage.after.is_finished():
            if stage.step.body == _SINGLES:
                stage, held = held._replace(after=stage.after), None
            stage = stage._replace(step=replace(stage.step, finish="singles"))
        if held:
            yield held
        held = stage
    if held:
        yield held


def all_singles(grid: Grid) -> Stage:
    return _singles(grid, grid.entered())


def next_stage(grid: Grid) -> Stage | None:
    """The simplest step of an unfinished grid: a single, another basic step, or a chain, kraken or net."""
    if single := next(find_singles(grid), None):
        assert single.placed is not None
        step = Step(Pattern(single.name), (claim_on(single.placed, True),))
        return Stage(step, grid, grid.without(single.removed))
    stages = _patterns(grid) or _harder(grid, "any", solutions_of(grid))
    return stages[0] if stages else None


def folded_basics(grid: Grid, after: Grid, entered: Mask | None = None) -> Stage:
    """One step for all the basics between two states: what they place, unless it was entered
    before, and what else they remove."""
    placed = after.solved() & ~(grid.entered() if entered is None else entered)
    name = "Singles" if after_singles(grid) == after else "Basics"
    placements = (claim_on(member, True) for member in members(placed))
    claims = (*placements, *removals(grid.placing(after.solved()).live & ~after.live))
    return Stage(Step(Pattern(name), claims), grid, after)


def _stages(start: Grid, reach: Reach) -> Iterator[Stage]:
    stage = all_singles(start)
    if stage.step.claims:
        yield stage
    grid, entered = stage.after, stage.after.solved()
    while not grid.is_finished():
        before = grid
        for stage in _patterns(grid) or _harder(grid, reach, solutions_of(start)):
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


def _singles(grid: Grid, entered: Mask) -> Stage:
    """One step for a run of singles, in the order found, and then for the cells that they leave solved."""
    run = list(basic_steps(grid, singles_only=True))
    after = grid.without(sum(basic.removed for basic in run))
    placed = dict.fromkeys([basic.placed for basic in run if basic.placed is not None])
    placed.update(dict.fromkeys(members(after.solved() & ~entered)))
    return Stage(Step(_SINGLES, tuple(claim_on(member, True) for member in placed)), grid, after)


def _patterns(grid: Grid) -> list[Stage]:
    """The locked candidates of a grid, or else its subsets, one after another."""
    stages = []
    for basic in list(find_locked_candidates(grid)) or find_subsets(grid):
        if removed := basic.removed & grid.live:
            inside = sum(truth.mask for truth in basic.truths) & grid.live
            pattern = Pattern.from_lists(basic.name, digits_in(inside), (cells_in(inside),))
            stages.append(Stage(Step(pattern, removals(removed)), grid, grid.without(removed)))
            grid = stages[-1].after
    return stages


def stage_of(move: Move, grid: Grid) -> Stage:
    return Stage(move.step(), grid, grid.without(move.removed), move.size)


def _harder(grid: Grid, reach: Reach, solutions: Solutions) -> list[Stage]:
    """The simplest step, if there is one, on a grid where basics have run out."""
    false = grid.live & ~(solutions.first or 0)  # this says only where to look: each step stands on its own
    if move := _simplest_move(grid, reach, false):
        return [stage_of(move, grid)]
    if reach != "any" or not solutions.is_unique:
        return []
    member, step = smallest_net(grid, false)
    return [Stage(step, grid, grid.without(1 << member))]


def _simplest_move(grid: Grid, reach: Reach, false: Mask) -> Move | None:
    graphs = []
    for level in LEVELS[: REACHES.index(reach) + 1]:
        graphs.append(Graph(grid, strong_links(grid, level)))
        if move := shortest_move(graphs[-1], false):
            return move
    if reach in ("als", "any") and (move := min(death_blossoms(graphs[-1]), key=brevity, default=None)):
        return move
    return next(filter(None, map(shortest_kraken, graphs[1:])), None) if reach == "any" else None
