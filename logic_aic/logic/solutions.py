"""The whole grid. It may veto a claim; it never approves one."""

from contextlib import suppress
from functools import lru_cache

from logic_aic.logic.oracle import Oracle
from logic_aic.model.propositions import Not, Proposition, Some, is_true, negate
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.guessing import TooManyGuessesError, guessed_solutions

_MOST_GUESSES = 300


def statement(claim: Claim) -> Proposition:
    return Some(claim.mask) if claim.placed else Not(Some(claim.mask))


def some_solutions(grid: Grid, most: int) -> list[Mask]:
    """Up to so many. A solution is the mask of its 81 true candidates."""
    with suppress(TooManyGuessesError):
        return guessed_solutions(grid, most, _MOST_GUESSES)
    found: list[Mask] = []
    with _oracle(grid) as oracle:
        while len(found) < most and not oracle.refutes():
            found.append(oracle.model() | grid.solved())
            oracle.add((Some(grid.live & ~found[-1]),))
    return found


def _oracle(grid: Grid) -> Oracle:
    """Solved cells that conflict never get here, as the first round of singles finds them."""
    solved = grid.solved()
    return Oracle(grid.settled(), ((Some(t.mask),) for t in grid.variant.truths if not t.mask & solved))


class Solutions:
    """What is true of a grid's solutions."""

    def __init__(self, grid: Grid) -> None:
        found = some_solutions(grid, 2)
        self._grid, self._solved = grid, grid.solved()
        self.first = found[0] if found else None
        self.is_unique = len(found) == 1

    def contradict(self, claim: Claim) -> bool:
        if self.is_unique and self.first:
            return bool(claim.mask & self.first) != claim.placed
        return self.against(statement(claim)) is not None

    def against(self, proposition: Proposition) -> Mask | None:
        """A solution in which the proposition is false, if there is one."""
        if self.first is None or not is_true(proposition, self.first):
            return self.first
        if self.is_unique:
            return None
        with _oracle(self._grid) as oracle:
            assumed = oracle.literal(negate(proposition))
            for_solved = [oracle.literal(Some(1 << bit)) for bit in members(oracle.known & self._solved)]
            return None if oracle.refutes([assumed, *for_solved]) else oracle.model() | self._solved


@lru_cache(maxsize=64)
def solutions_of(grid: Grid) -> Solutions:
    return Solutions(grid)
