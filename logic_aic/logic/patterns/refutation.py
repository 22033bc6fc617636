"""Why a claim follows from a shape, in steps that a player can take."""

from typing import NamedTuple

from logic_aic.logic.oracle import Oracle
from logic_aic.logic.solutions import statement
from logic_aic.model.propositions import Some, negate
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import Mask
from logic_aic.sudoku.grid import Grid


class Refutation(NamedTuple):
    """What denying the claim leads to. A truth is its index, with the candidates that it has left."""

    forced: list[tuple[int, Mask]]
    unmet: list[tuple[int, Mask]]  # one that has none left, or several that cannot all be met


def needed(truths: list[Mask], claims: list[Claim], grid: Grid) -> list[int] | None:
    """The indices of the truths that the claims rest on; None if one of them does not follow."""
    used: set[int] = set()
    with Oracle(grid) as oracle:
        switches = {oracle.switch((Some(mask),)): index for index, mask in enumerate(truths)}
        for claim in claims:
            denial = [oracle.literal(negate(statement(claim)))]
            if not oracle.refutes([*switches, *denial]):
                return None
            known_first = sorted(switches, key=lambda switch: switches[switch] not in used)
            used.update(switches[switch] for switch in oracle.smallest_core(known_first, denial))
    return sorted(used)


def refutation(truths: list[Mask], claim: Claim, grid: Grid) -> Refutation | None:
    waiting = needed(truths, [claim], grid)
    if waiting is None:
        return None
    live = grid.live & ~(claim.mask if claim.placed else grid.variant.excluded_by_each(claim.mask))
    forced: list[tuple[int, Mask]] = []
    while True:
        waiting.sort(key=lambda index: (truths[index] & live).bit_count())
        if not waiting or not truths[waiting[0]] & live:
            return Refutation(forced, [(index, 0) for index in waiting[:1]])
        biting = (
            index
            for index in waiting
            if any(
                grid.variant.excluded_by_each(truths[index] & live) & truths[other] & live
                for other in waiting
            )
        )
        if (index := next(biting, None)) is None:
            return Refutation(forced, [(index, truths[index] & live) for index in sorted(waiting)])
        forced.append((index, truths[index] & live))
        live &= ~grid.variant.excluded_by_each(truths[index] & live)
        waiting.remove(index)
