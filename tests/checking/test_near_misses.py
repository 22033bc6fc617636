"""Posts that just one guard keeps from being valid."""

import pytest

from logic_aic import check
from tests.logic.patterns import sketches as on
from tests.puzzles import PUZZLES, example, stuck

GRID, RECTANGLE, GRAVE = example("als")[0], stuck(PUZZLES[1]), stuck(PUZZLES[13])
WING = "(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8"
KITE = "(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8"
GUARDIANS = "(5)r2c1 = (5)r2c9 => -5 r2c3"


def outcome(text, grid, **options):
    result = check(text, grid, fixes=False, **options)
    return result.verdict, [problem.code for problem in result.problems if problem.severity != "note"]


@pytest.mark.parametrize(
    ("text", "grid", "verdict", "code"),
    [
        ("(6)r7c7 = ((2)r2c7 & (4)r2c8)", GRID, "conditional", "compressed-link"),
        ("(6)r7c7 = (28)r2c7", GRID, "conditional", "degenerate-link"),
        ("(6)r7c7 = (12)r78c3", GRID, "conditional", "degenerate-link"),
        ("(6)r7c7 - (6)r1c8&r1c9", GRID, "conditional", "degenerate-link"),
        ("(8)r2c7 = (8)r7c7&r7c5", GRID, "invalid", "link-not-strong"),
        ("(8)r2c7 - r3c4 - r8c9 - r4c1", None, "invalid", "link-not-weak"),
        ("(5)r1c2 = (5)r14\\c2w1 - (5)r2c2", on.X_WING, "unreadable", "bad-cell"),
        (f"After r25c2=2: {KITE}", GRID, "conditional", "taken-on-trust"),
        (f"After r1c8<>2: {KITE}", GRID, "conditional", "taken-on-trust"),
        (f"{KITE}, r1c89=6", GRID, "invalid", "claim-unproved"),
        (f"{WING} => r1c3=9", GRID, "invalid", "claim-absent"),
        ("=> r9c8<>6", GRID, "conditional", "taken-on-trust"),
        (f"Oddagon: {GUARDIANS}", RECTANGLE, "conditional", "unnamed-uniqueness"),
        (f"DP(78)r456c19: {GUARDIANS}", RECTANGLE, "invalid", "wrong-label"),
        (f"DP(13)r123c19: {GUARDIANS}", RECTANGLE, "invalid", "wrong-label"),
        (f"UR(78)r123c19: {GUARDIANS}", RECTANGLE, "invalid", "wrong-label"),
        (f"UR(78)r1c1,r3c3: {GUARDIANS}", RECTANGLE, "invalid", "wrong-label"),
        ("UR: (7)r6c6 = (7)r9c2", GRAVE, "invalid", "link-not-strong"),
        ("(6=8)G7 - H9 = (8-6)A9 = (6)A8 => -6 J8", None, "unreadable", "ambiguous-cells"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_it_is_not_valid(text, grid, verdict, code):
    found, codes = outcome(text, grid)
    assert (found, codes[0]) == (verdict, code)


@pytest.mark.parametrize(
    ("text", "grid", "why"),
    [
        ("Remote Pair: 1/2 r1c1 - r5c5 - r1c5 - r5c2 => r2c2<>1", on.REMOTE, "lie in no one house"),
        ("Uniqueness Test 2: 7/8 in r1c19,r2c19, Z=4 => r2c3<>5", on.RECTANGLE, "4 is not the Z digit"),
        ("Uniqueness Test 2: 7/8 in r1c19, r3c3 => r2c3<>5", on.RECTANGLE, "make no deadly pattern"),
        ("Uniqueness Test 2: 7/8 in r1c1,r2c9,r3c9 => r2c3<>5", on.RECTANGLE, "make no deadly pattern"),
        ("Uniqueness Test 2: 7/8 in r1c19,r2c19,r5c5 => r2c3<>5", on.RECTANGLE, "r5c5 is not part"),
        ("Uniqueness Test 2: 7/8 in r1c19,r2c19,r3c3 => r2c3<>5", on.RECTANGLE, "r3c3 is not part"),
        ("Uniqueness Test 2: 7/8 in r1c19,r2c19,r8c4 => r2c3<>5", on.RECTANGLE, "r8c4 is not part"),
        ("BUG+3 => r6c2<>7", GRAVE, "this is a BUG+2, not a BUG+3"),
    ],
    ids=lambda value: value[:60] if isinstance(value, str) else "",
)
def test_a_true_result_does_not_excuse_a_false_description(text, grid, why):
    result = check(text, grid, fixes=False)
    assert result.verdict == "invalid"
    assert why in result.problems[0].message


def test_a_pattern_that_is_only_partly_described_is_taken_on_trust():
    assert outcome("Dual Fireworks: 12r1c1b1 => r1c1<>4", on.FIREWORKS) == ("conditional", ["taken-on-trust"])


def test_sets_remove_only_what_their_covers_show():
    assert check("Set Logic: truths {5r14}, covers {5c289}", on.FINNED).proves == ()


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("=> r9c8<>6", "invalid"), ("(6=8)G7 - H9 = (8-6)A9 = (6)A8 => -6 J8", "unreadable")],
)
def test_strict_takes_nothing_on_trust_and_guesses_no_letters(text, verdict):
    assert outcome(text, GRID, strict=True)[0] == verdict


@pytest.mark.parametrize("text", ["(8-6)r1c9", "(8)r2c7 - (8)r7c7"])
def test_links_that_need_no_grid_are_still_conditional_without_one(text):
    verdict, codes = outcome(text, None)
    assert verdict == "conditional" and "no-grid" in codes


def test_a_grid_with_no_solution_is_refused_when_given_apart():
    grid, chain = example("chain")
    result = check(chain, grid.replace("179 ", "9   ").replace("1246 ", "14   "))
    assert (result.verdict, result.steps, result.problems[0].in_grid) == ("unreadable", (), True)
