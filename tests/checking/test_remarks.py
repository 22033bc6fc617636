"""Each kind of statement beside a right chain: a true one leaves it valid, and its false twin does not."""

from dataclasses import replace

import pytest

from logic_aic import check
from logic_aic.checking.step import check_step
from logic_aic.errors import Span
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Contradiction, Term
from logic_aic.sudoku.cells import cell_at
from tests.logic.patterns.sketches import PAIR
from tests.puzzles import example

GRID, CHAIN = example("chain")
STEP = check(CHAIN, GRID).steps[0]


def at(*places):
    """Cells, each as its row and column: 61 is r6c1."""
    return tuple(cell_at(*divmod(place, 10)) for place in places)


def on(digit, place):
    return Term((digit,), at(place))


def said(says, *places, **fields):
    return Remark(Span(0, 1), says, at(*places), **fields)


def codes(remark, step=STEP):
    result = check_step(replace(step.written, details=(remark,)), step.grid)
    return [problem.code for problem in result.problems]


CLASH = (on(1, 14), on(8, 25))  # between them they empty r3c4
FIVE, CORNER = (on(5, 61),), (on(5, 91),)

# A true statement, and the change that makes it false.
TWINS = {
    "a cell outside the house": (said("within", 61, 42, houses=("b4",)), {"cells": at(61, 22)}),
    "a house with none of the cells": (said("within", 61, houses=("b4",)), {"houses": ("b4", "r1")}),
    "a house that the variant lacks": (said("within", 55, houses=("b5",)), {"houses": ("d1",)}),
    "a further place": (said("only", 61, 42, digits=(2,), houses=("b4",)), {"cells": at(61)}),
    "one other place": (said("only", 61, digits=(2,), houses=("b4",), number=1), {"digits": (5,)}),
    "some row": (said("only", 42, 46, digits=(2,), houses=("r",)), {"cells": at(61, 42)}),
    "a candidate left out": (said("holds", 61, digits=(1, 2, 5)), {"digits": (2, 5)}),
    "a candidate added": (said("holds", 91, digits=(5, 6)), {"digits": (5, 6, 7)}),
    "a candidate it lacks": (said("has", 61, digits=(2, 5)), {"digits": (2, 7)}),
    "the candidates of a cell": (said("count", 91, number=2), {"cells": at(91, 61)}),
    "the places of a digit": (said("count", digits=(2,), houses=("b4",), number=2), {"digits": (5,)}),
    "a cell out of sight": (said("sees", 61, others=at(91), number=1), {"others": at(22)}),
    "both of two cells": (said("sees", 61, others=at(91, 42), number=2), {"others": at(91, 22)}),
    "a cell and itself": (said("sees", 61, others=at(91), number=1), {"others": at(61, 22), "number": 3}),
    "each other": (
        said("sees", 61, 91, others=at(61, 91), number=1),
        {"cells": at(61, 22), "others": at(61, 22)},
    ),
    "the house of sight": (said("sees", 61, others=at(91), houses=("c",), number=1), {"houses": ("r",)}),
    "a digit in sight": (said("sees", 61, digits=(9,), number=1), {"cells": at(19)}),
    "an empty cell": (said("empty", 91, known=(*FIVE, on(6, 92))), {"known": FIVE}),
    "an empty house": (
        said("empty", digits=(2,), houses=("b4",), known=(*FIVE, on(4, 42))),
        {"houses": ("r4",)},
    ),
    "a digit twice": (
        said("twice", digits=(5,), houses=("c1",), known=(*FIVE, on(5, 91))),
        {"houses": ("r6",)},
    ),
    "one fact twice": (
        said("twice", digits=(5,), houses=("c1",), known=(*FIVE, on(5, 91))),
        {"known": FIVE * 2},
    ),
    "a digit in a cell in sight": (said("sees", 61, others=at(91), digits=(5,), number=1), {"digits": (2,)}),
    "a cell does not see itself": (said("sees", 19, others=at(19, 29), number=1), {"others": at(19, 55)}),
    "each sees two others": (said("sees", 61, 91, others=at(61, 91), number=1), {"number": 2}),
    "past a contradiction": (said("follows", node=on(1, 14), known=CLASH), {"node": on(4, 51)}),
    "neither of two houses": (
        said("clears", digits=(5,), houses=("r9", "c3"), known=CORNER),
        {"houses": ("r5", "c4")},
    ),
    "a filled cell": (said("filled", 11, 61, known=FIVE), {"known": ()}),
    "a group fills no cell": (said("filled", 61, known=FIVE), {"known": (Term((5,), at(61, 91)),)}),
    "a consequence": (said("follows", node=on(7, 92), known=(on(6, 91),)), {"node": on(1, 14)}),
    "a contradiction": (
        said("follows", node=Contradiction(), known=(*FIVE, on(6, 92))),
        {"known": (on(6, 91),)},
    ),
    "what sees a cell": (said("clears", digits=(5,), others=at(61), known=FIVE), {"known": ()}),
    "the rest of a house": (said("clears", digits=(5,), houses=("c1",), known=CORNER), {"houses": ("r5",)}),
    "the rest of two rows": (
        said("clears", digits=(5,), houses=("r9",), known=CORNER),
        {"houses": ("r5", "r9")},
    ),
    "a removal somewhere": (said("clears", digits=(5,)), {"digits": (8,)}),
    "the grid after the step": (said("holds", 61, digits=(1, 2), is_late=True), {"is_late": False}),
    "nor after the step": (said("holds", 61, digits=(1, 2), is_late=True), {"digits": (1,)}),
}


@pytest.mark.parametrize(("true", "change"), TWINS.values(), ids=TWINS)
def test_a_statement_is_checked(true, change):
    assert (codes(true), codes(replace(true, **change))) == ([], ["wrong-statement"])


def test_a_false_aside_is_a_condition():
    assert codes(said("has", 61, digits=(7,), is_aside=True)) == ["unconfirmed-statement"]


def test_a_statement_beside_a_step_that_basics_prove_is_checked_too():
    step = check("basics => r1c7<>1", PAIR).steps[0]
    assert [codes(said("has", 11, digits=(digit,)), step) for digit in (1, 3)] == [[], ["wrong-statement"]]


@pytest.mark.parametrize(("places", "verdict"), [("r4c2 and r6c1", "valid"), ("r5c1 and r6c1", "invalid")])
def test_each_of_two_only_places_has_the_digit(places, verdict):
    text = (
        "If r9c1 is not 5, r9c1 is 6, so r9c2 is 7 and r2c2 is 2. "
        f"Then r6c1 is 2, because the only 2s in box 4 are {places}. So r6c1 is not 5."
    )
    assert check(text, example("chain")[0], fixes=False).verdict == verdict
