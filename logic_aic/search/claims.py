"""What a move must remove to prove a claim."""

from collections.abc import Iterable, Sequence

from logic_aic.model.steps import Claim
from logic_aic.search.moves import Move
from logic_aic.sudoku.cells import EVERYTHING, Mask, union
from logic_aic.sudoku.grid import Grid


def removed_by(claims: Iterable[Claim]) -> Mask:
    return union(claim.mask for claim in claims if not claim.placed)


def targets_of(claims: Sequence[Claim], grid: Grid) -> Mask:
    """The candidates of which any move for one of the claims removes some."""
    targets = 0 if claims else EVERYTHING
    for claim in claims:
        targets |= grid.variant.excluded_by_each(claim.mask & grid.live) if claim.placed else claim.mask
    return targets


def proves(move: Move, claim: Claim, grid: Grid) -> bool:
    """Whether the move makes the removal; or, for a placement, ends on it or leaves it a single."""
    wanted, left = claim.mask & grid.live, grid.live & ~move.removed
    if not claim.placed:
        return not wanted & left
    if move.ends and not move.ends & ~wanted:
        return True
    truths = grid.variant.truths_of[wanted.bit_length() - 1] if len(claim.cells) == 1 and wanted else ()
    return any(truth.mask & left == wanted != truth.mask & grid.live for truth in truths)
