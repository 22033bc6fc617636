"""The whole grid. It may veto a claim; it never approves one."""

from functools import cached_property, lru_cache

from logic_aic.logic.oracle import Oracle
from logic_aic.model.propositions import Not, Proposition, Some, is_true, negate
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid


def statement(claim: Claim) -> Proposition:
    return Some(claim.mask) if claim.placed else Not(Some(claim.mask))


class Solutions:
    """What is true of a grid's solutions. A solution is the mask of its 81 true candidates."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid.settled()
        self._solved = grid.solved() & self._grid.live
        with self._oracle() as oracle:
            self.first: Mask | None = None if oracle.refutes() else oracle.model() | self._solved
            self.is_unique = self.first is not None and oracle.refutes(
                [oracle.literal(Some(self._grid.live & ~self.first))]
            )

    @cached_property
    def _open_truths(self) -> dict[Mask, None]:
        live, solved = self._grid.live, self._solved
        return dict.fromkeys(
            truth.mask & live for truth in self._grid.variant.truths if not truth.mask & solved
        )

    def _oracle(self) -> Oracle:
        return Oracle(self._grid, ((Some(mask),) for mask in self._open_truths))

    def against(self, proposition: Proposition) -> Mask | None:
        """A solution in which the proposition is false, if there is one."""
        if self.first is None or not is_true(proposition, self.first):
            return self.first
        if self.is_unique:
            return None
        with self._oracle() as oracle:
            assumed = oracle.literal(negate(proposition))
            for_solved = [oracle.literal(Some(1 << bit)) for bit in members(oracle.known & self._solved)]
            return None if oracle.refutes([assumed, *for_solved]) else oracle.model() | self._solved


@lru_cache(maxsize=64)
def solutions_of(grid: Grid) -> Solutions:
    return Solutions(grid)
