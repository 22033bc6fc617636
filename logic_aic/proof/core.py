"""An argument for any true claim: a small set of truths that contradict its denial."""

from logic_aic.logic.oracle import Oracle
from logic_aic.logic.solutions import statement
from logic_aic.model.argument import Argument
from logic_aic.model.propositions import Some, negate
from logic_aic.model.steps import Claim
from logic_aic.proof.refuter import DoesNotFollow
from logic_aic.sudoku.grid import Grid


def argument_from_core(claim: Claim, grid: Grid) -> Argument:
    """No truth of it can be spared. Those with few candidates are preferred, since they split least."""
    by_candidates = {truth.mask & grid.live: truth for truth in reversed(grid.variant.truths)}
    with Oracle(grid) as oracle:
        names = {
            oracle.switch((Some(mask),)): by_candidates[mask].name
            for mask in sorted(by_candidates, key=lambda mask: (mask.bit_count(), mask))
        }
        denial = [oracle.literal(negate(statement(claim)))]
        if not oracle.refutes([*denial, *names]):
            raise DoesNotFollow(f"{claim} is false")
        core = oracle.smallest_core(list(names), denial)
    return Argument((claim,), truths=tuple(names[switch] for switch in core))
