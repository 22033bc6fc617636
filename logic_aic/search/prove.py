"""The plainest argument for any true claim."""

from dataclasses import replace

from logic_aic.errors import InputError
from logic_aic.model.steps import Claim, Pattern, Step, is_settled
from logic_aic.search.gaps import chain_for, graph_of
from logic_aic.search.krakens import shortest_kraken
from logic_aic.search.links import LEVELS
from logic_aic.search.nets import net_for
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.grid import Grid


def prove(grid: Grid, claim: Claim) -> Step:
    """A step with that one claim: basics, or else a chain, kraken or net on the grid that they leave."""
    grid = after_basics(grid)
    if is_settled(claim, grid):
        return Step(Pattern("Basics"), (claim,))
    for level in LEVELS:
        if move := chain_for(grid, (claim,), level):
            return replace(move.step(), claims=(claim,))
    for level in LEVELS if not claim.placed else ():
        if move := shortest_kraken(graph_of(grid, level), claim.mask):
            return replace(move.step(), claims=(claim,))
    if (step := net_for(grid, claim)) is None:
        raise InputError("claim-false", f"{claim} is false in some solution of the grid")
    return step
