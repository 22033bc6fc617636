"""Which grid each step of a post is judged on."""

import pytest

from logic_aic import check, find
from logic_aic.sudoku.basics import after_singles, find_singles
from tests.puzzles import PUZZLES, example, stuck
from tests.support import grid_of

GRID, CHAIN = example("chain")
OTHER_GRID = example("als")[0]
WING = "(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8 => -6 r9c8"
PUZZLE, SOLUTION = example("solution")
FIRST, _, LAST = SOLUTION.splitlines()
PROSE = "Here is something from another day."


def outcome(text, grid=None, **options):
    result = check(text, grid, fixes=False, **options)
    return [(step.verdict, *(problem.code for problem in step.problems)) for step in result.steps]


def test_a_step_that_holds_only_on_the_posted_grid_is_an_alternative():
    steps = f"{WING} => r1c8=6\n{WING}"
    assert outcome(steps, OTHER_GRID) == [("valid",), ("valid", "alternative")]
    assert "alternative" not in outcome(steps, OTHER_GRID, strict=True)[1]


def test_later_steps_may_go_on_from_the_steps_before_an_alternative():
    kite = "(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8"
    result = check(f"{kite}\n{WING}\n{kite}", OTHER_GRID)
    assert result.steps[2].setting.is_alternative
    assert 6 not in result.last_grid.digits(79) and 8 not in result.last_grid.digits(13)


def test_a_bad_grid_spoils_only_the_steps_under_it():
    unsolvable = GRID.replace("179 ", "9   ").replace("1246 ", "14   ")
    for bad, code in ((unsolvable, "no-solution"), (GRID.replace("179 ", "    "), "bad-grid")):
        steps = outcome(f"{OTHER_GRID}\n{WING}\n\n{bad}\n{CHAIN}\n{CHAIN}\n\n{GRID}\n{CHAIN}")
        assert steps == [("valid",), ("unreadable", code), ("unreadable", code), ("valid",)]


def test_a_grid_alone_is_kept_for_the_next_step():
    result = check(GRID)
    assert (result.verdict, result.problems[0].code) == ("unreadable", "no-chain")
    assert result.last_grid == check(CHAIN, GRID).grid


class TestAStepThatDoesNotFit:
    def test_it_is_tried_on_the_grid_below(self):
        post = f"{GRID}\n{CHAIN}\n\n{PROSE}\n{WING}\n\n{OTHER_GRID}\n{WING}"
        assert outcome(post) == [("valid",), ("valid", "other-grid"), ("valid",)]

    def test_else_it_has_no_grid(self):
        assert outcome(f"{GRID}\n{PROSE}\n{WING}") == [("conditional", "no-grid", "other-grid")]

    @pytest.mark.parametrize(
        ("text", "grid", "strict"),
        [
            (f"{GRID}\n{WING}", None, False),
            (f"{PROSE}\n{WING}", GRID, False),
            (f"{GRID}\n{PROSE}\n{WING}", None, True),
        ],
        ids=["no-prose", "grid-given-apart", "strict"],
    )
    def test_it_is_wrong_where_the_grid_is_plainly_its_own(self, text, grid, strict):
        assert check(text, grid, strict=strict, fixes=False).verdict == "invalid"


def test_a_step_may_be_meant_for_a_state_between_rounds_of_singles():
    start = grid_of(PUZZLES[0])
    midway = start.without(
        sum({1 << bit for s in find_singles(start) for bit in range(729) if s.removed >> bit & 1})
    )
    steps = [check(found.text, PUZZLES[0], fixes=False).steps[0] for found in find(midway, all=True).chains]
    assert steps and all(step.verdict == "valid" for step in steps)
    assert any(step.grid.live == midway.live != after_singles(start).live for step in steps)


class TestAfterAWrongStep:
    def test_a_mistyped_claim_is_taken_as_it_was_meant(self):
        steps = outcome(f"{FIRST.replace('-7 r9c6', '-3 r9c6')}\n{LAST}", PUZZLE)
        assert steps == [("invalid", "claim-false"), ("valid",)]

    def test_what_may_rest_on_a_claim_that_is_past_guessing_is_conditional(self):
        steps = outcome(f"{FIRST.replace('-7 r9c6', '-1 r1c1')}\n{LAST}", PUZZLE)
        assert steps == [("invalid", "claim-false"), ("conditional", "after-wrong-step")]

    def test_a_broken_link_does_not_stop_its_true_claim(self):
        assert outcome(f"{FIRST.replace('r7c8', 'r8c8')}\n{LAST}", PUZZLE)[1] == ("valid",)

    def test_what_may_rest_on_an_unreadable_one_is_conditional(self):
        steps = outcome(f"{FIRST.replace('r7c8', 'r7c')}\n{LAST}", PUZZLE)
        assert (steps[0][0], steps[1]) == ("unreadable", ("conditional", "after-wrong-step"))

    @pytest.mark.parametrize(("right", "wrong"), [("-7 r5c5", "-2 r1c5"), ("- r7c5", "- r7c6")])
    def test_a_mistake_of_its_own_is_still_an_error(self, right, wrong):
        steps = outcome(f"{FIRST.replace('r7c8', 'r7c')}\n{LAST.replace(right, wrong)}", PUZZLE)
        assert steps[1][0] == "invalid"

    def test_a_new_grid_ends_the_doubt(self):
        post = f"{PUZZLE}\n{FIRST.replace('r7c8', 'r7c')}\n\n{stuck(PUZZLE)}\n{LAST}"
        assert outcome(post)[1][0] == "invalid"


def test_a_later_state_does_not_rescue_a_pattern_that_claims_nothing():
    assert check(f"{CHAIN.partition(';')[0]}\nNaked pair in r9c1,r6c1", GRID, fixes=False).verdict != "valid"
