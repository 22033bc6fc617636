"""Which deadly pattern may carry a link, and which label names it."""

import pytest

from logic_aic.logic import deadly
from logic_aic.logic.links import Question
from logic_aic.model.propositions import Some
from logic_aic.model.steps import Label
from logic_aic.sudoku.cells import cell_at, mask_of, members
from logic_aic.sudoku.grid import Grid
from tests.puzzles import PUZZLES, brute_force, stuck
from tests.support import grid_of

RECTANGLE, GRAVE = grid_of(stuck(PUZZLES[1])), grid_of(stuck(PUZZLES[13]))


def at(*places):
    """Cells, each as its row and column: 61 is r6c1."""
    return tuple(cell_at(*divmod(place, 10)) for place in places)


def strong(digit, *places):
    return Question(tuple(Some(mask_of([cell], [digit])) for cell in at(*places)), mask_of(at(*places)))


@pytest.mark.parametrize(
    ("label", "is_named"),
    [
        (Label("deadly", "UR", at(11, 19, 21, 29), (7, 8)), True),
        (Label("deadly", "UR", at(11, 19, 21, 29), (5, 7)), False),
        (Label("deadly", "UR", at(11, 19, 31, 39), (7, 8)), False),
        (Label("deadly", "BUG"), False),
        (Label("oddagon", "Oddagon"), False),
    ],
)
def test_a_label_names_only_its_own_rectangle(label, is_named):
    assert deadly.rescue(strong(5, 21, 29), RECTANGLE, RECTANGLE, [label]).is_named == is_named


@pytest.mark.parametrize(("name", "is_named"), [("DP", True), ("UR", False)])
def test_a_larger_pattern_is_no_rectangle(name, is_named):
    assert deadly.rescue(strong(7, 66, 92), GRAVE, GRAVE, [Label("deadly", name)]).is_named == is_named


def test_a_rectangle_that_lost_a_candidate_is_not_guessed():
    grid = RECTANGLE.without(mask_of(at(21), [8]))
    labels = [Label("deadly", "BUG")]
    assert deadly.rescue(strong(5, 21, 29), grid, grid, labels) is None


def test_a_link_that_holds_anyway_rests_on_no_pattern():
    question = Question(
        (Some(mask_of(at(21), [5, 7])), Some(mask_of(at(21, 29), [5, 8]))), mask_of(at(21, 29))
    )
    assert deadly.rescue(question, RECTANGLE, RECTANGLE, [Label("deadly", "UR")]) is None


@pytest.mark.parametrize("puzzle", [PUZZLES[1], PUZZLES[13]])
def test_each_pattern_found_is_deadly_and_has_a_true_guardian(puzzle):
    grid, (digits,) = grid_of(stuck(puzzle)), brute_force(stuck(puzzle))
    solution = sum(mask_of([cell], [int(digit)]) for cell, digit in enumerate(digits))
    everything = Question((), grid.live)
    patterns = set(deadly._patterns(everything, grid, grid.live, ()))
    assert patterns
    for pattern in patterns:
        assert deadly.is_deadly(pattern, grid.variant)
        for guardians, _ in deadly._guardians(pattern, grid):
            assert guardians & solution, list(members(pattern))


def test_a_grave_is_found_with_its_guardians():
    assert [deadly.guardians_of(pattern, GRAVE) for pattern in deadly.graves(GRAVE)] == [
        mask_of(at(66, 92), [7])
    ]


def test_cells_with_too_many_fillings_to_try_are_not_deadly(monkeypatch):
    monkeypatch.setattr(deadly, "_MOST_FILLINGS", 1)
    assert deadly.swaps(at(11, 14, 17, 21, 24, 27), (1, 2, 3), Grid(), Grid()) is None


def test_external_guardians_bring_the_truths_that_lead_to_them():
    found = deadly.rescue(strong(8, 23, 26), RECTANGLE, RECTANGLE, [Label("deadly", "UR")])
    assert {"7r2", "8r2"} <= set(found.answer.lemma.truths)


def test_a_pattern_of_three_digits_has_no_external_guardians():
    pattern = mask_of(at(11, 21), (1, 2)) | mask_of(at(14, 24), (2, 3)) | mask_of(at(17, 27), (1, 3))
    assert list(deadly._guardians(pattern, Grid())) == [(deadly.guardians_of(pattern, Grid()), ())]
