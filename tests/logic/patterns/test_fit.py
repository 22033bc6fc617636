"""What a part of a description says of its digits must be true of those very cells."""

from logic_aic.logic.patterns.fit import grid_flaws, misfits
from logic_aic.logic.patterns.said import Said
from logic_aic.model.patterns import Part, Pattern, Shape
from tests.logic.patterns.sketches import XY


def said(part):
    return Said(Pattern("XY-Wing", (part,)), (), XY, XY)


def test_cells_must_hold_the_digits_that_stand_with_them():
    flaws = [[flaw.why for flaw in grid_flaws(said(Part("pivot", (digit,), (0,))))] for digit in (1, 3)]
    assert flaws == [[], ["lacks"]]


def test_the_cells_of_one_link_do_not_serve_for_the_digit_of_another():
    shape = Shape((), (Part("link", (1,), (0, 4)), Part("link", (2,), (0, 10))))
    flaws = [[flaw.why for flaw in misfits(said(Part("link", (digit,), (0, 4))), shape)] for digit in (1, 2)]
    assert flaws == [[], ["foreign-cell"]]
