"""The covers that an argument needs: exclusions, spelled like truths."""

from collections.abc import Sequence

from logic_aic.logic.deadly import guardians_of
from logic_aic.logic.oracle import Oracle
from logic_aic.logic.solutions import statement
from logic_aic.model.patterns import Shape
from logic_aic.model.propositions import Some, negate
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import Mask, members, union
from logic_aic.sudoku.grid import Grid


def truth_masks(shape: Shape, grid: Grid) -> list[Mask]:
    """The sets of candidates of which one is true: its truths, then the guardians of each deadly pattern."""
    truths = [grid.variant.truth[name].mask & grid.live for name in shape.truths]
    return truths + [guardians_of(pattern, grid) for pattern in shape.deadly]


def proved(shape: Shape, claims: Sequence[Claim], grid: Grid, conflicts: Sequence[Mask] = ()) -> list[Claim]:
    """Those of the claims that follow from its truths, with no follow-up."""
    with Oracle(grid, [(Some(mask),) for mask in truth_masks(shape, grid)], conflicts) as oracle:
        return [claim for claim in claims if oracle.refutes([oracle.literal(negate(statement(claim)))])]


def follow_by(covers: Sequence[str], shape: Shape, claims: Sequence[Claim], grid: Grid) -> bool:
    """Whether the claims follow with no exclusions but the covers and the truths' own."""
    conflicts = [0] * 729
    for name in (*covers, *shape.truths):
        unit = grid.variant.truth[name].mask & grid.live
        for member in members(unit):
            conflicts[member] |= unit ^ 1 << member
    return proved(shape, claims, grid, conflicts) == list(claims)


def covers_of(shape: Shape, claims: Sequence[Claim], grid: Grid) -> tuple[str, ...]:
    """The family's own covers; or else few that give the claims and hold every candidate of the truths."""
    return shape.covers or least_covers(shape, proved(shape, claims, grid), grid)


def least_covers(shape: Shape, claims: Sequence[Claim], grid: Grid) -> tuple[str, ...]:
    body = union(truth_masks(shape, grid))
    in_play = body | union(claim.mask for claim in claims if not claim.placed) & grid.live
    units = [unit for unit in grid.variant.truths if unit.mask & body and unit.name not in shape.truths]
    # Those that hold least are the first to be tried without.
    units.sort(key=lambda unit: ((unit.mask & in_play).bit_count(), unit.name[1] != "b"))
    kept = [unit.name for unit in units if (unit.mask & in_play).bit_count() > 1]
    for name in kept.copy():
        if follow_by([other for other in kept if other != name], shape, claims, grid):
            kept.remove(name)
    body &= ~union(grid.variant.truth[name].mask for name in kept)
    while body:
        holders = grid.variant.truths_of[body.bit_length() - 1]
        widest = max(
            holders, key=lambda unit: (unit.name not in shape.truths, (unit.mask & body).bit_count())
        )
        kept.append(widest.name)
        body &= ~widest.mask
    return tuple(unit.name for unit in grid.variant.truths if unit.name in kept)
