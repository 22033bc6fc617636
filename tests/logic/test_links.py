import random

import pytest

from logic_aic.errors import InputError
from logic_aic.logic import oracle
from logic_aic.logic.links import Context, Question, ask
from logic_aic.model.propositions import Not, Some, all_of
from logic_aic.sudoku.cells import cells_in, digits_in, mask_of, members
from logic_aic.sudoku.grid import Grid
from tests.puzzles import PUZZLES, stuck
from tests.support import grid_of


def random_question(grid, rng):
    house = rng.choice(grid.variant.houses)
    unsolved = cells_in(house.mask & grid.live & ~grid.solved()) or house.cells
    first = rng.sample(unsolved, rng.randint(1, min(4, len(unsolved))))
    second = rng.choice([first, rng.sample(unsolved, 1), [rng.randrange(81)]])

    def node(cells):
        held = digits_in(mask_of(cells) & grid.live)
        digits = rng.sample(held, rng.choice([1, 1, min(len(cells), len(held))]))
        return all_of(Some(mask_of(cells, [digit])) for digit in digits)

    clause = tuple(rng.choice([said, said, Not(said)]) for said in (node(first), node(second)))
    near = list(members(house.mask & grid.live))
    facts = [
        rng.choice([Some, lambda mask: Not(Some(mask))])(1 << rng.choice(near))
        for _ in range(rng.choice([0, 0, 1]))
    ]
    return Question(clause, mask_of(first + second), context=Context(grid, facts))


@pytest.mark.parametrize("puzzle", PUZZLES[:5])
def test_the_shortcuts_agree_with_the_oracle_and_each_lemma_is_true(puzzle):
    grid, rng, held = grid_of(stuck(puzzle)), random.Random(puzzle), 0
    for _ in range(500):
        question = random_question(grid, rng)
        lemma = ask(question, grid).lemma
        assert (lemma is None) == (ask(question, grid, shortcuts=False).lemma is None)
        if lemma:
            held += 1
            truths = [(Some(grid.variant.truth[name].mask),) for name in lemma.truths]
            with oracle.Oracle(grid, truths) as solver:
                assert solver.refutes([-solver.literal(part) for part in lemma.clause])
    assert 50 < held < 450


def test_the_solution_does_not_make_links():
    """Half of all pairs hold a true candidate, so the whole grid would call them strong."""
    grid, rng = grid_of(stuck(PUZZLES[4])), random.Random(1)
    candidates = list(members(grid.live & ~grid.solved()))
    pairs = [rng.sample(candidates, 2) for _ in range(1000)]
    questions = [Question((Some(1 << a), Some(1 << b)), mask_of([a // 9, b // 9])) for a, b in pairs]
    assert sum(ask(question, grid).lemma is not None for question in questions) < 15


def test_a_solver_that_gives_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(oracle, "CONFLICT_BUDGET", 10)
    nine_cells_eight_digits = [(Some(mask_of([cell], range(1, 9))),) for cell in range(9)]
    with oracle.Oracle(Grid(), nine_cells_eight_digits) as solver, pytest.raises(InputError, match="gave up"):
        solver.refutes()
