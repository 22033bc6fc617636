"""`valid` means that everything was read: whatever is added to a right post is checked or reported."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logic_aic import check
from logic_aic.read.tokens import tokens_of
from tests.puzzles import brute_force, example

GRID = example("chain")[0]
CHAIN = "(5=6)r9c1 - (6=7)r9c2 - (7=2)r2c2 - r4c2 = (2)r6c1"
POSTS = [
    ("chain", f"Hello all, here is mine.\n\n1. H-Wing: {CHAIN} => r6c1<>5; and that helps\nThanks!"),
    ("chain", f"This removes 5 from r6c1:\n{CHAIN}"),
    ("chain", "[r6c1]-5-[r9c1]-6-[r9c2]-7-[r2c2]-2-[r4c2]=2=[r6c1] => r6c1<>5"),
    ("chain", "-5[J1]+6[J1]-6[J2]+7[J2]-7[B2]+2[B2]-2[D2]+2[F1]\n5 taken off F1"),
    ("chain", "r9c1<>5 -> r9c1=6 -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> r6c1=2 => r6c1<>5"),
    (
        "chain",
        "[R9C1:5] = [R9C1:6] - [R9C2:6] = [R9C2:7] - [R2C2:7] = [R2C2:2] - [R4C2:2] = [R6C1:2] => r6c1<>5",
    ),
    ("als", "ALS A=r27c7 (268), ALS B=r689c8 (1236), x=6, z=2 => -2r1c8"),
    ("kraken", "Uniqueness Test 2: 7/8 in r1c19,r2c19 => r2c3<>5"),
    *((name, example(name)[1]) for name in ("als", "kraken", "loop", "uniqueness")),
]
FALSE_CLAIMS = ["{cell}<>{true}", "-{true}{cell}", "{cell}={false}", "(so {cell} is not {true})"]
STRAYS = ["{false}{cell}", "({false}){cell}", "{cell} {false}", "the {false} in {cell}"]


def codes(text, **options):
    result = check(text, GRID, fixes=False, **options)
    return result.verdict, [problem.code for problem in result.problems]


@pytest.mark.parametrize(("name", "post"), POSTS)
def test_the_posts_are_right(name, post):
    assert check(post, example(name)[0]).verdict == "valid"


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from(POSTS), st.sampled_from(FALSE_CLAIMS + STRAYS), st.data())
def test_a_false_claim_or_a_stray_candidate_anywhere_spoils_a_right_post(named, form, data):
    name, post = named
    grid = example(name)[0]
    words = check(post, grid).grid.words()
    [solution] = brute_force(words)
    unnamed = [
        at for at, word in enumerate(words.split()) if len(word) > 1 and cell_name(at) not in post.lower()
    ]
    cell = data.draw(st.sampled_from(unnamed))
    false = data.draw(st.sampled_from(words.split()[cell].replace(solution[cell], "")))
    at = data.draw(st.sampled_from([0, *(token.span.end for token in tokens_of(post))]))
    gap = data.draw(st.sampled_from([" ", "\n", ", ", ". "]))
    added = form.format(cell=cell_name(cell), true=solution[cell], false=false)
    result = check(f"{post[:at]}{gap}{added}{gap}{post[at:]}", grid, fixes=False)
    parts = [
        part for step in result.steps if step.written for part in getattr(step.written.body, "parts", ())
    ]
    # A stray candidate in a pattern's line may be read, and checked, as a part of the pattern.
    is_described = form in STRAYS and any(
        cell in part.cells and at <= part.span.start < at + 12 for part in parts
    )
    assert result.verdict != "valid" or is_described


def cell_name(cell):
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


@pytest.mark.parametrize(
    "tail", ["-5 r6", "r6c1<>5 or so says r5c3", "-5r6c1, and glorp row 5 column 3", "r6c1<>5 (7)"]
)
def test_an_unread_part_of_a_conclusion_makes_the_step_conditional(tail):
    assert check(f"{CHAIN} => {tail}", GRID).steps[0].verdict == "conditional"


@pytest.mark.parametrize(
    "sentence",
    ["Blorp 7 glorp r9c2.", "Glorp r1c1.", "Row 4 glorps a 2.", "It glorps and removes the other 7s."],
)
def test_an_unread_sentence_makes_the_post_conditional_and_not_its_steps(sentence):
    result = check(f"{CHAIN} => r6c1<>5\n\n{sentence}", GRID)
    assert (result.verdict, [step.verdict for step in result.steps]) == ("conditional", ["valid"])
    assert [problem.code for problem in result.problems] == ["unread-text"]


@pytest.mark.parametrize("remark", ["3 singles follow.", "Posted on 2024-03-05.", "It took me 20 minutes."])
def test_a_number_that_is_no_digit_of_the_grid_is_harmless(remark):
    assert codes(f"{CHAIN} => r6c1<>5\n{remark}", strict=True) == ("valid", [])


def test_a_mention_of_a_cell_of_the_step_matters_only_when_strict():
    post = f"{CHAIN} => r6c1<>5\nI like r9c2 best."
    assert (codes(post)[0], codes(post, strict=True)[0]) == ("valid", "conditional")


@pytest.mark.parametrize(
    "sentence",
    [
        "It does not remove 5 from r6c1.",
        "So r6c1<>5, which is wrong.",
        "I doubt that r6c1<>5.",
        "It is false that r6c1<>5.",
        "Nobody removes 5 from r6c1.",
        "It removes 5 from r6c1 glorply.",
    ],
)
def test_a_true_claim_that_a_word_may_turn_round_is_not_taken(sentence):
    assert codes(f"{CHAIN}\n{sentence}")[0] != "valid"


def test_a_label_that_cannot_be_checked_does_not_hide_its_cells():
    assert codes(f"{CHAIN.replace('= (2)', '=[glorp 3r1c1]= (2)')} => r6c1<>5")[0] == "conditional"


def test_a_deadly_pattern_does_not_hide_what_else_is_in_its_brackets():
    grid, chain = example("uniqueness")
    assert check(chain.replace("]=", "; r9c3<>5]="), grid).verdict == "conditional"
