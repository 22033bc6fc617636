"""What a program can ask of a judged step."""

import pytest
import sympy
from pysat.solvers import Minisat22

from logic_aic import Chain, Grid, check
from tests.puzzles import example

GRID, CHAIN = example("chain")


def is_satisfiable(step):
    with Minisat22(bootstrap_with=step.cnf()) as solver:
        return solver.solve()


def test_its_grids_are_values():
    grid = Grid.read(GRID)
    (step,) = check(Chain.read(CHAIN), grid).steps
    assert (step.before, step.after) == (grid, grid.apply(["r6c1<>5"]))
    assert check(CHAIN).steps[0].before is check(CHAIN).steps[0].after is None


def test_a_link_gives_its_nodes_and_its_span():
    link = check(CHAIN, GRID).steps[0].links[1]
    assert CHAIN[link.span.start : link.span.end] == "-"
    assert [(node.digits, node.cells) for node in link.nodes] == [
        ((6,), ("r9c1",)),
        ((6,), ("r9c2",)),
    ]


@pytest.mark.parametrize("name", ["chain", "als", "loop", "kraken", "uniqueness", "solution"])
def test_the_clauses_of_a_valid_step_are_unsatisfiable(name):
    grid, text = example(name)
    assert not any(map(is_satisfiable, check(text, grid).steps))


@pytest.mark.parametrize("claims", ["r6c1<>5, r1c3<>1", "r6c1<>2"])
def test_they_are_satisfiable_if_any_claim_is_not_proved(claims):
    assert is_satisfiable(check(f"{CHAIN.partition('=>')[0]} => {claims}", GRID).steps[0])


def test_candidates_keep_their_numbers():
    r9c1 = 81 * 8
    assert {r9c1 + 5, r9c1 + 6} in map(set, check(CHAIN, GRID).steps[0].cnf().clauses)


def test_the_formula_links_the_ends():
    formula = check(CHAIN, GRID).steps[0].formula()
    first, last = sympy.Symbol("r9c1=5"), sympy.Symbol("r6c1=2")
    assert sympy.satisfiable(formula) and not sympy.satisfiable(formula & ~first & ~last)


def test_a_wrong_type_names_the_argument():
    with pytest.raises(TypeError, match="`grid` must be"):
        check(CHAIN, 5)
