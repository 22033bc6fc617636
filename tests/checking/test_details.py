"""Each stated detail of a right step, true and with just one thing about it false."""

from dataclasses import replace

import pytest

from logic_aic import check
from logic_aic.checking.step import check_step
from logic_aic.errors import Span
from logic_aic.model import details, notation_details
from logic_aic.model.propositions import Not, Some
from logic_aic.sudoku.cells import cell_at, mask_of
from tests.logic.patterns.sketches import XYZ
from tests.puzzles import example

HERE = Span(0, 1)
GRID, CHAIN = example("chain")
OTHER_GRID, KRAKEN = example("kraken")
AIC = check(CHAIN, GRID).steps[0]
NET = check("r6c1=5 -> r9c1=6 -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> r6c1=2 => r6c1<>5", GRID).steps[0]
BY_CELL = check(KRAKEN, OTHER_GRID).steps[0]
BY_PAIR = check("(1|2)r1c1\n||\n(3)r1c1", XYZ).steps[0]
BY_HOUSE = check("(2)r6c1\n||\n(2)r4c2 - (2=7)r2c2 - (7=6)r9c2 - (6=5)r9c1\n=> r6c1<>5", GRID).steps[0]


def at(*places):
    """Cells, each as its row and column: 61 is r6c1."""
    return tuple(cell_at(*divmod(place, 10)) for place in places)


def on(digit, place):
    return Some(mask_of(at(place), [digit]))


WEAK = notation_details.Reason(HERE, Not(on(5, 91)), "5c1", (on(5, 61),))
STRONG = notation_details.Reason(HERE, on(2, 61), "2b4", (Not(on(2, 42)),))

# The step, a true detail, and the change that makes it false.
TWINS = {
    "a cell off the chain": (AIC, notation_details.ChainCells(HERE, at(91, 22)), {"cells": at(91, 23)}),
    "braces with too few": (AIC, notation_details.Held(HERE, at(61), (1, 2, 5)), {"digits": (2, 5)}),
    "braces with too many": (AIC, notation_details.Held(HERE, at(91), (5, 6)), {"digits": (5, 6, 7)}),
    "a house that the variant lacks": (AIC, notation_details.InHouse(HERE, at(55), "b5"), {"house": "d1"}),
    "a stem with a digit too many": (
        BY_CELL,
        details.Stem(HERE, at(52), "", (3, 5, 9)),
        {"digits": (3, 5, 8, 9)},
    ),
    "a stem with a digit too few": (BY_CELL, details.Stem(HERE, at(52), "", (3, 5, 9)), {"digits": (3, 5)}),
    "a stem in a house with one head": (BY_HOUSE, details.Stem(HERE, (), "b4", (2,)), {"house": "r4"}),
    "a stem in a house with no head": (BY_HOUSE, details.Stem(HERE, (), "b4"), {"house": "d1"}),
    "a stem of cells with no head": (BY_HOUSE, details.Stem(HERE, at(42, 61)), {"cells": at(42, 51)}),
    "another assumption": (
        NET,
        notation_details.Implied(HERE, on(5, 61), on(7, 92)),
        {"assumption": on(1, 61)},
    ),
    "a house that is not emptied": (NET, notation_details.Emptied(HERE, "r6c1"), {"place": "8r3"}),
    "a house with one digit placed once": (NET, notation_details.Emptied(HERE, "r6c1"), {"place": "7r9"}),
    "a stem with half a head": (BY_PAIR, details.Stem(HERE, at(11), "", (1, 2, 3)), {"digits": (1, 3)}),
    "a weak reason that is not known": (NET, WEAK, {"known": (on(1, 61),)}),
    "a weak reason that is the result": (NET, WEAK, {"known": (on(5, 91),)}),
    "a weak reason that is no candidate": (NET, WEAK, {"known": (on(5, 11),)}),
    "a result outside its weak reason": (NET, WEAK, {"truth": "5r6"}),
    "a strong reason that leaves another": (NET, STRONG, {"known": ()}),
    "a result outside its strong reason": (NET, STRONG, {"truth": "2r4", "known": (on(4, 42), on(4, 46))}),
}


def errors(step, detail):
    result = check_step(replace(step.written, details=(detail,)), step.grid)
    return [problem.code for problem in result.problems if problem.code != "no-elimination"]


@pytest.mark.parametrize(("step", "true", "change"), TWINS.values(), ids=TWINS)
def test_a_detail_is_checked(step, true, change):
    assert errors(step, true) == []
    assert errors(step, replace(true, **change)) in (["wrong-detail"], ["wrong-name"])


def test_facts_from_different_cases_make_no_contradiction():
    lines = "r9c1=5 -> r6c1<>5\nr9c1=6 -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> r6c1=2\n=> r6c1<>5"
    (step,) = check(lines, GRID).steps
    assert (step.verdict, errors(step, notation_details.Emptied(HERE, "r9c1"))) == ("valid", ["wrong-detail"])
