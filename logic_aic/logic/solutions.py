"""The whole grid. It may veto a claim; it never approves one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from logic_aic.logic.filling import TooManyGuessesError, fillings
from logic_aic.logic.oracle import Oracle
from logic_aic.model.propositions import Not, Proposition, Some, is_true, negate
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid

_MOST_GUESSES = 120


def statement(claim: Claim) -> Proposition:
    return Some(claim.mask) if claim.placed else Not(Some(claim.mask))


class Solutions:
    """What is true of a grid's solutions. A solution is the mask of its 81 true candidates."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid.settled()
        self._solved = solved = grid.solved() & self._grid.live
        self._open_truths = [truth.mask for truth in grid.variant.truths if not truth.mask & solved]
        search = fillings(self._grid.live, self._open_truths, grid.variant.conflicts, _MOST_GUESSES)
        try:
            found = list(islice(search, 2))
        except TooManyGuessesError:
            found = list(self._by_oracle())
        self.first: Mask | None = found[0] if found else None
        self.is_unique = len(found) == 1

    def _by_oracle(self) -> Iterator[Mask]:
        """Up to two solutions."""
        with self._oracle() as oracle:
            if not oracle.refutes():
                yield (first := oracle.model() | self._solved)
                if not oracle.refutes([oracle.literal(Some(self._grid.live & ~first))]):
                    yield oracle.model() | self._solved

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
