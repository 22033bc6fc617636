"""What does not follow from a step's links, though it may be true."""

import pytest

from logic_aic.logic import conclusions
from logic_aic.logic.conclusions import (
    Consequences,
    Premises,
    applied,
    conclude,
    exclude_each_other,
    follow_up,
)
from logic_aic.logic.solutions import Solutions
from logic_aic.model.argument import Lemma
from logic_aic.model.propositions import Not, Some
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from tests.logic.patterns.sketches import sketch

GRID = Grid()


def one(cell):
    return Some(mask_of([cell], [1]))


def test_links_that_contradict_each_other_prove_nothing():
    premises = Premises((Lemma((one(0),)), Lemma((Not(one(0)),))))
    assert conclude(premises, [Claim(5, (40,))], GRID).reasons == {}


def test_ends_that_the_links_do_not_join_prove_nothing():
    premises = Premises((Lemma((one(0), one(40))),), ends=(one(0), one(1)))
    assert conclude(premises, [Claim(1, (2,))], GRID).reasons == {}


@pytest.mark.parametrize("last", [0, 1, 40])
def test_the_ends_prove_the_same_without_the_oracle(last):
    lemmas = (Lemma((one(0), one(60))), Lemma((Not(one(60)), Not(one(61)))), Lemma((one(61), one(last))))
    premises = Premises(lemmas, ends=(one(0), one(last)))
    for claim in (
        Claim(1, (0,), placed=True),
        Claim(1, (2,)),
        Claim(2, (0,)),
        Claim(1, (0,)),
        Claim(1, (4,)),
    ):
        found, expected = (way(premises, [claim], GRID) for way in (conclude, conclusions._by_oracle))
        assert (found.reasons, found.results) == (expected.reasons, expected.results)


def test_only_candidates_in_conflict_exclude_each_other():
    assert [exclude_each_other(one(0), one(cell), GRID) for cell in (1, 40)] == [True, False]


def test_a_digit_placed_in_a_group_changes_nothing():
    assert applied(GRID, [Claim(1, (0, 1), placed=True)]) == GRID


# Removing 2 from r1c1 leaves a 1 there, then a 3 in r1c2. The 5 in r9c9 was a single all along.
SINGLES = sketch("r1c1=12 r1c2=13 5r9:r9c9")


@pytest.mark.parametrize(
    ("claim", "follows"),
    [
        (Claim(1, (0,), placed=True), True),
        (Claim(3, (1,), placed=True), False),
        (Claim(3, (1,), placed=True, stage=1), True),
        (Claim(5, (80,), placed=True), False),
        (Claim(1, (1,)), False),
        (Claim(1, (1,), stage=1), True),
        (Claim(3, (1,), stage=1), False),
        (Claim(3, (40,), stage=1), False),
        (Claim(7, (40,), placed=True, stage=1), False),
    ],
    ids=lambda value: f"{value}-{value.stage}" if isinstance(value, Claim) else "",
)
def test_a_follow_up_goes_no_further_than_its_arrows(claim, follows):
    found = Consequences(results=[Claim(2, (0,))])
    follow_up(found, [claim], SINGLES)
    assert (claim in found.reasons) == follows


def test_the_arrow_before_one_claim_does_not_serve_an_earlier_one():
    found, later = Consequences(results=[Claim(2, (0,))]), Claim(1, (0,), placed=True, stage=1)
    follow_up(found, [Claim(3, (1,), placed=True), later], SINGLES)
    assert list(found.reasons) == [later]


def test_a_claim_that_fails_in_one_of_several_solutions_is_vetoed():
    solutions = Solutions(SINGLES)
    assert all(solutions.against(Some(mask_of([0], [digit]))) for digit in (1, 2))
    assert solutions.against(Some(mask_of([0], [1, 2]))) is None
