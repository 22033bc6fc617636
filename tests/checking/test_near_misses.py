"""Posts that just one guard keeps from being valid and quiet."""

import pytest

from logic_aic import check
from logic_aic.checking.step import check_step
from logic_aic.model.steps import Chain, Link, Parallel, Step, Term
from tests.logic.patterns import sketches as on
from tests.puzzles import PUZZLES, example, stuck

GRID, RECTANGLE, GRAVE = example("als")[0], stuck(PUZZLES[1]), stuck(PUZZLES[13])
WING = "(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8"
KITE = "(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8"
THREE_HOUSES = on.sketch("1r1:r1c15 2c5:r15c5 3r5:r5c59")
THREE_CELLS = on.sketch("r1c1=12 r1c5=23 r5c5=34")
TWO_TARGETS = on.sketch("r1c1=12 r1c5=23 r2c2=12 r2c3=23")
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
        (f"{KITE}, leaving r9c8<>6", GRID, "invalid", "wrong-fallout"),
        (f"{KITE}, and then r5c2=2", GRID, "invalid", "wrong-fallout"),
        (f"{WING} => r9c8=13", GRID, "invalid", "claim-unproved"),
        (f"{WING} => r9c8=123", None, "conditional", "unread-text"),
        ("r7c7=6 -> r9c8<>6\nr7c7=6 -> r9c7<>6", GRID, "invalid", "no-contradiction"),
        ("(6)r7c7 - [(6)r9c7 = r9c8]", GRID, "invalid", "link-not-strong"),
        ("(8)r7c7 - [(6)r9c7 = r9c8]", GRID, "invalid", "link-not-strong"),
        (
            "(6*=8)r7c7 - r2c7 = (8)r1c9 - (2)r1c9 - (6)r1c9 = r1c8 - r9c8 = r9c7",
            GRID,
            "invalid",
            "link-not-strong",
        ),
        ("(6=8)r7c7 - r2c7* = (8-6)r1c9 = r1c8 - r9c8 = r9c7", GRID, "conditional", "unmarked-memory"),
        (
            "Continuous loop: (6)r1c8 = r9c8 - r7c7 = (8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8 - loop",
            GRID,
            "valid",
            "not-a-loop",
        ),
        ("(1)r1c1 = ((1)r1c5 & (2)r5c5 & (3)r5c9)", THREE_HOUSES, "conditional", "compressed-link"),
        ("Continuous loop: (8)r1c9 = r8c9 - r7c7 - r2c7 - loop", GRID, "valid", "not-a-loop"),
        (
            "(1)r1c1 = ((2)r1c1 & (2|3)r1c5 & (3|4)r5c5 & (4)r5c5)",
            THREE_CELLS,
            "conditional",
            "compressed-link",
        ),
        ("UR (56)r68c23, conjugate pair 5r6 => r8c2<>6", stuck(PUZZLES[0]), "invalid", "claim-unproved"),
        ("UR type 3 (56)r68c23 => r9c2<>6", stuck(PUZZLES[0]), "invalid", "claim-unproved"),
        ("X-Wing: 5 r14 c28 => r1c1<>5", on.X_WING, "invalid", "claim-absent"),
        ("Kraken (5) in row 1:\n(5)r1c1\n||\n(5)r1c2\n=> r1c4<>5", on.POINTING, "invalid", "wrong-detail"),
        (f"UR r46c19: {GUARDIANS}", RECTANGLE, "invalid", "wrong-label"),
        (f"DP(789)r12c19: {GUARDIANS}", RECTANGLE, "invalid", "wrong-label"),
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
    ids=lambda value: value if isinstance(value, str) and len(value) < 81 else "",
)
def test_it_is_not_passed(text, grid, verdict, code):
    found, codes = outcome(text, grid)
    assert found == verdict
    assert code in codes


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
        ("ALS-XZ: A=r1c15, B=r2c23, X=1, Z=2 => r2c5<>3", TWO_TARGETS, "the step removes no 2"),
        ("BUG+3 => r6c2<>7", GRAVE, "this is a BUG+2, not a BUG+3"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 81 else "",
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


SUPPOSED = "Suppose r6c1 is 5. Then r9c1 is 6, r9c2 is 7, r2c2 is 2 and r4c2 is 4. "


@pytest.mark.parametrize(
    ("facts", "holds"),
    [
        ("Then r6c1 is 2.", True),
        ("Then r2c2 is 7.", False),
        ("Then r5c1 is 4.", False),
        ("Then r6c1 is 2. Then r6c1 is 1.", False),
        ("Then r6c1 is 2. Then r1c4 is 1.", False),
        ("Then r6c1 is 2. Then r6c6 is 2.", False),
        ("Then r6c1 is 2. Then r6c8 is not 7.", False),
    ],
)
def test_past_a_contradiction_a_fact_must_still_be_forced(facts, holds):
    expected = ("valid", []) if holds else ("invalid", ["does-not-follow"])
    assert outcome(f"{SUPPOSED}{facts} So r6c1 is not 5.", example("chain")[0]) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("If r6c1 is 1, r5c1 is not 1. If r6c1 is 2, r4c2 is 4.", "cases-incomplete"),
        (
            "r9c1 is 5 or 6. If it is 5, r9c3 is 7. If it is 6, r9c2 is 7. Either way r6c1 is 2.",
            "claim-unproved",
        ),
    ],
)
def test_cases_in_words_must_be_all_and_must_each_reach_the_claim(text, code):
    assert outcome(text, example("chain")[0]) == ("invalid", [code])


@pytest.mark.parametrize(("claim", "verdict"), [("A=D", "conditional"), ("A=C", "invalid")])
def test_bare_premises_prove_only_what_follows(claim, verdict):
    assert check(f"A=B-C=D => {claim}").verdict == verdict


@pytest.mark.parametrize("text", ["(5)r1c9 = (5)r7c9 => r1c9<>5", "Hidden Single: r9c1=8 in row 9"])
def test_singles_that_solve_a_steps_cells_do_not_make_it_right(text):
    assert outcome(text, PUZZLES[6])[0] == "invalid"


def test_strict_makes_no_singles_before_a_step():
    puzzle, solution = example("solution")
    verdicts = [outcome(solution.splitlines()[0], puzzle, strict=strict)[0] for strict in (False, True)]
    assert verdicts == ["valid", "invalid"]


def test_a_described_rectangle_says_that_it_assumes_uniqueness():
    assert check("UR type 2 (78)r12c19 => -5 r2c3", RECTANGLE).assumes == ("uniqueness",)


def test_a_loop_earns_no_truths_from_its_weak_links():
    loop = "(2=1)r1c1 - (1=2)r1c5 - (2=1)r5c5 - (1=2)r5c1 - loop"
    (step,) = check(loop, on.sketch("r15c15=12 3r1:r1c23 1c1:r15c1")).steps
    assert set(step.arguments[0].truths) == {"r1c1", "r1c5", "r5c1", "r5c5"}


def test_a_loop_earns_no_truths_from_a_link_that_needs_memory():
    (step,) = check("(6*=8)r7c7 - r2c7 = (8-6)r1c9 = r1c8 - r9c8 = r9c7", GRID).steps
    assert "r7c7" in step.arguments[0].truths
    assert not set(step.links[-1].truths) & set(step.arguments[0].truths)


@pytest.mark.parametrize(
    ("pairs", "is_ring"),
    [([(1, 2), (2, 1)], True), ([(1, 1), (2, 2)], False), ([(1, 2), (2, 1), (1, 2)], False)],
)
def test_a_ring_is_two_chains_that_change_their_digit(pairs, is_ring):
    def chain(first, last):
        nodes = (Term((first,), (0,)), Term((first,), (4,)), Term((last,), (4,)), Term((last,), (0,)))
        count = 2 if first == last else 4
        return Chain(nodes[:count], (Link("strong"), Link("weak"), Link("strong"))[: count - 1])

    result = check_step(Step(Parallel(tuple(chain(*pair) for pair in pairs))), on.HIDDEN)
    assert bool(result.arguments[0].truths) == is_ring
