"""What a judged step has earned, for other tools: clauses for python-sat, and a formula for sympy."""

from collections.abc import Iterator
from typing import Any

from logic_aic.logic.conclusions import applied
from logic_aic.logic.oracle import as_cnf
from logic_aic.logic.solutions import statement
from logic_aic.model.propositions import And, Clause, Not, Proposition, Some, negate
from logic_aic.model.results import ResolvedStep
from logic_aic.sudoku.basics import basic_steps
from logic_aic.sudoku.cells import cell_name, cell_of, digit_of, members
from logic_aic.sudoku.grid import Grid


def _earned(step: ResolvedStep, grid: Grid) -> Iterator[Clause]:
    """The clauses of its links, and the truths of its loop, its pattern and its follow-ups."""
    for argument in step.arguments:
        yield from (lemma.clause for lemma in argument.lemmas)
        yield from ((Some(grid.variant.truth[name].mask),) for name in argument.truths)
        for basic in basic_steps(grid) if argument.by_basics else ():
            yield from ((Some(truth.mask),) for truth in basic.truths)
        grid = applied(grid, argument.claims)


def cnf(step: ResolvedStep, grid: Grid) -> Any:
    claims = [result.written for result in step.claims] or step.results
    denials = [tuple(negate(statement(claim)) for claim in claims)] if claims else []
    solved = [(Some(claim.mask),) for claim in claims if claim.placed and claim.mask & grid.solved()]
    return as_cnf(grid, [*_earned(step, grid), *solved, *denials])


def formula(step: ResolvedStep, grid: Grid) -> Any:
    import sympy  # slow to load

    def boolean(said: Proposition) -> Any:
        if isinstance(said, Some):
            names = (f"{cell_name(cell_of(one))}={digit_of(one)}" for one in members(said.mask & grid.live))
            return sympy.Or(*map(sympy.Symbol, names))
        if isinstance(said, Not):
            return sympy.Not(boolean(said.part))
        return (sympy.And if isinstance(said, And) else sympy.Or)(*map(boolean, said.parts))

    return sympy.And(*(sympy.Or(*map(boolean, clause)) for clause in _earned(step, grid)))
