import random

import pytest

from logic_aic import kernel
from logic_aic.logic.oracle import Oracle
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.argument import Argument, Lemma
from logic_aic.model.propositions import And, Not, Or, Some
from logic_aic.proof.builder import Builder
from logic_aic.proof.certificate import certificate_of
from logic_aic.proof.core import argument_from_core
from logic_aic.proof.refuter import DoesNotFollow
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import members
from logic_aic.sudoku.grid import Grid
from tests.proof.samples import GROUPS, HARD, NAMES, RECTANGLE, claim, claim_on, marks, proved, sample, strong
from tests.support import grid_of


def verified(proof):
    return kernel.verify(certificate_of(proof))


def rules(proof):
    return [line["rule"] for step in certificate_of(proof)["steps"] for line in step["argument"]]


@pytest.mark.parametrize("name", NAMES)
def test_samples_verify(name):
    proof = sample(name)
    assert {str(claim) for claim in proof.claims if len(claim.cells) == 1} <= set(verified(proof).proves)


def test_sets_and_fish_take_one_count():
    assert rules(sample("eight-cell-set")) == ["define", "count", "rup", "rup"]
    assert rules(sample("swordfish")) == ["count"]


def test_sue_de_coq_takes_one_count():
    grid = Grid().without(marks("56789r1c12 3456789r1c5 1256789r2c1"))
    argument = Argument((claim("r1c9<>1"),), truths=("r1c1", "r1c2", "r1c5", "r2c1"))
    proof = proved(grid, (argument, grid))
    assert rules(proof) == ["count"] and verified(proof).proves == ("r1c9<>1",)


def test_a_link_gets_only_the_truths_that_it_names():
    grid = grid_of(GROUPS)
    with pytest.raises(DoesNotFollow):
        proved(grid, (Argument((), (strong("1r1c6", "1r5c6", "r1c6"),)), grid))
    with pytest.raises(DoesNotFollow, match="r1c6<>4"):
        proved(grid, (Argument((claim("r1c6<>4"),), (strong("1r1c6", "1r5c6", "1c6"),)), grid))


def test_a_clause_is_derived_exactly_when_the_sat_solver_says_that_it_follows():
    rng, grid, follow = random.Random(1), grid_of(GROUPS), 0

    def proposition(pool, depth):
        kind = rng.randrange(4) if depth else 0
        if kind == 0:
            return Some(sum(1 << member for member in rng.sample(pool, rng.randint(1, 3))))
        parts = (proposition(pool, depth - 1), proposition(pool, depth - 1))
        return (Not(parts[0]), And(parts), Or(parts))[kind - 1]

    for _ in range(600):
        house = rng.choice(grid.variant.houses)
        pool = [*members(house.mask & grid.live), rng.randrange(729)]
        clause = tuple(proposition(pool, 2) for _ in range(rng.randint(1, 3)))
        truths = [truth for truth in grid.truths_within(house.mask) if rng.random() < 0.7]
        with Oracle(grid, ((Some(truth.mask),) for truth in truths)) as oracle:
            follows = oracle.refutes([-oracle.literal(part) for part in clause])
        step = Argument((), (Lemma(clause, tuple(truth.name for truth in truths)),)), grid
        if follows:
            follow += 1
            verified(proved(grid, step))
        else:
            with pytest.raises(DoesNotFollow):
                proved(grid, step)
    assert 100 < follow < 500


def test_any_true_claim_has_a_core_and_a_false_one_has_none():
    grid = grid_of(HARD)
    solution = solutions_of(grid).first
    for member in random.Random(2).sample(list(members(grid.live)), 8):
        target = claim_on(member, solution)
        assert verified(proved(grid, (argument_from_core(target, grid), grid))).proves == (str(target),)
        with pytest.raises(DoesNotFollow):
            argument_from_core(claim_on(member, ~solution), grid)


def test_arguments_survive_a_grid_that_is_ahead_of_them():
    rng, grid = random.Random(3), grid_of(GROUPS)
    solution = solutions_of(grid).first
    targets = [claim_on(member, solution) for member in rng.sample(list(members(grid.live)), 25)]
    proof = proved(grid, *((argument_from_core(target, grid), grid) for target in targets))
    assert verified(proof).proves == tuple(map(str, targets))


def test_only_the_basics_that_are_needed_become_steps():
    names = [step["text"].split(":")[0] for step in certificate_of(sample("rectangle"))["steps"]]
    assert names == [*["Hidden Single"] * 3, "Locked Candidates", "a sample"]


def test_claims_by_basics():
    grid = grid_of(RECTANGLE)
    later = after_basics(grid)
    gone, solved = grid.live & ~later.live, later.solved() & ~grid.solved()
    for member in members(gone | solved):
        target = claim_on(member, later.live)
        assert str(target) in verified(proved(grid, (Argument((target,), by_basics=True), grid))).proves


def test_a_grid_that_drops_a_solution_is_not_reached():
    grid = grid_of(GROUPS)
    assert not Builder(grid).reach(grid.without(solutions_of(grid).first & marks("123456789r1c1")))


def test_a_true_removal_that_nobody_argued_is_proved_and_named():
    grid = grid_of(GROUPS)
    later = grid.without(marks("4r1c6"))
    proof = proved(grid, (Argument((), (strong("12r1c6", "9r1c6", "r1c6"),)), later))
    assert proof.steps[0].text == "Not argued in the post: r1c6<>4" and verified(proof).proves == ("r1c6<>4",)
