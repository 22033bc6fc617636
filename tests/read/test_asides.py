"""What a post says in passing, on the grid of examples/chain.txt: it is checked, or it is reported."""

import pytest

from logic_aic import check
from tests.puzzles import example

GRID, CHAIN = example("chain")
WORDS = "If r9c1 is not 5, it is 6, so r9c2 is 7, r2c2 is 2 and r6c1 is 2. {} Either way r6c1 is not 5."
WING = "r3c9 and r6c5 are both 7/8. The 8s in column 4 are only at r3c4 and r6c4. {} "
WING += "That's a W-Wing, so r3c5 can't be 7."

# A true remark, and the change that makes it false.
OF_THE_GRID = [
    ("Row 8 is complete.", "8", "9"),
    ("r3c4 and r6c5 are in different rows.", "r6c5", "r3c9"),
    ("r9c1 doesn't see r2c2.", "r2c2", "r9c2"),
    ("r9c1 and r9c2 are box-mates.", "r9c2", "r6c1"),
]
OF_THE_STEP = [
    ("The two ends share a column.", "column", "row"),
    ("Both ends are in column 1.", "1", "2"),
    ("The target is in box 4.", "4", "7"),
    ("The victim sits in the middle band.", "middle", "top"),
    ("It is all in the left stack.", "left", "right"),
    ("It never leaves the left two columns.", "left two columns", "bottom band"),
    ("My chain avoids the top row.", "top", "bottom"),
    ("The chain passes through box 1.", "1", "3"),
    ("Mine uses only the digits 2, 5, 6 and 7.", "2, ", ""),
    ("Note that r9c1 and r6c1 share a column.", "r6c1", "r4c2"),
    ("Luckily r9c1 sees r6c1 as well, which made it easy to spot.", "r6c1", "r2c2"),
    ("r9c1 was bivalue to begin with.", "r9c1", "r6c1"),
    ("r3c9 and r6c5 are both {7,8}, and so is r3c9.", "is r3c9", "is r9c1"),
    ("r3c9 and r6c5 have the same two candidates.", "r6c5", "r9c1"),
    ("The 5s in column 1 are at r5c1, r6c1 and r9c1.", "r5c1", "r3c1, r5c1"),
    ("The 5 and the 6 are all that r9c1 has left.", "r9c1", "r6c1"),
    (
        "5 is restricted to r9c1 and r9c3 in the ninth row.",
        "r9c3 in the ninth row",
        "r6c1 in the first column",
    ),
    ("Row 9 has no other 5 apart from r9c1 and r9c3.", "r9c3", "r9c2"),
    ("The identical cells r3c9 and r6c5 were a good sign.", "r6c5", "r9c1"),
    ("r2c2 is directly above r9c2.", "r2c2", "r9c1"),
    ("r6c1 shares a box with r4c2 and a column with r9c1.", "with r9c1", "with r9c2"),
    ("r6c1 sees r4c2 by box and r9c1 by column.", "by column", "by row"),
    ("Only 2s, 5s, 6s and 7s in this one.", "2s, ", ""),
    ("The victims live in box 4.", "4", "5"),
    ("All five cells are in the left stack.", "left", "middle"),
    ("The whole chain is in the left stack.", "left stack", "bottom band"),
    ("It never strays out of the left stack.", "left stack", "bottom band"),
    ("It never ventures from the left stack.", "left stack", "bottom band"),
    ("It never touches the last column.", "column", "row"),
    ("Column 2 has room for a 7 in just three spots.", "three", "two"),
]


def verdict(text):
    return check(text, GRID, fixes=False).verdict


@pytest.mark.parametrize("form", ["{chain}\n{remark}", "{remark}\n{chain}", "{chain}\nThanks!\n\n\n{remark}"])
@pytest.mark.parametrize(("remark", "old", "new"), OF_THE_GRID + OF_THE_STEP)
def test_a_remark_beside_a_chain_is_checked(form, remark, old, new):
    right, wrong = (form.format(chain=CHAIN, remark=one) for one in (remark, remark.replace(old, new)))
    assert (verdict(right), verdict(wrong)) == ("valid", "conditional")


@pytest.mark.parametrize("form", [WORDS, WING])
@pytest.mark.parametrize(("remark", "old", "new"), OF_THE_GRID)
def test_a_remark_inside_an_argument_is_checked(form, remark, old, new):
    right, wrong = form.format(remark), form.format(remark.replace(old, new))
    assert (verdict(right), verdict(wrong)) == ("valid", "conditional")


@pytest.mark.parametrize(
    "remark",
    [
        "Row 3 has one gap left.",
        "r4c2 is directly underneath r2c2.",
        "r9c2 has more candidates than r9c1.",
        "r9c1 and r2c2 have identical candidates.",
        "r9c1 and r6c1 are in the same stack.",
        "Three of my cells lie along row 9.",
        "All the cells are in a single row.",
        "It keeps to the lower half.",
        "It leaves the top band.",
        "It never avoids the top band.",
        "It glorps the bottom row.",
        "Row 9 isn't finished.",
        "Row 9 needs a lot.",
        "The pivot is in box 7.",
        "If it is all in the left stack, good.",
        "Every 6 has been placed.",
        "No 8s involved.",
        "Only 2s, 5s, 6s and 7s are left.",
        "Only 2s, 5s, 6s and 7s in row 9.",
        "The 2s, 5s, 6s and 7s have all been placed.",
        "r3c9 and r6c5 are not identical.",
        "r9c1 and r6c1 have the same candidates in column 1.",
        "It is in row 9 of the middle stack.",
        "Maybe it is in the left stack.",
        "The other end is in box 4.",
        "It leaves the left stack.",
        "It is never not in the top row.",
        "Row 9 has a lot.",
        "The cell is in the left stack.",
        "The ends lie in a column.",
        "The 2s are all done.",
        "Row 8 is solved, and so is row 9.",
        "r4c2 is the only unsolved cell in box 4.",
        "No cell has more than four candidates.",
        "The chain visits three different rows.",
        "No bivalue cells in this chain.",
        "r6c1 sees every cell of the chain.",
        "The centre box is the only one that I could finish.",
        "r9c2 is on the left edge.",
        "Only r9c1 is bivalue.",
        "The centre cell is still open.",
        "The 9 sitting in r5c5 didn't help.",
        "9r1c3, by the way.",
    ],
)
def test_a_remark_that_cannot_be_checked_is_reported(remark):
    assert {verdict(f"{CHAIN}\n{remark}"), verdict(f"{remark}\n{CHAIN}")} == {"conditional"}


@pytest.mark.parametrize(
    "chatter",
    [
        "Look at box 3.",
        "I was stuck in the top right box for ages.",
        "I stared at the bottom band.",
        "r9c1 is a good candidate for a start.",
        "A is the top row.",
        "In a W-Wing, the two outer cells are bivalue.",
        "Does anyone else search this way, or do you all start from the bivalue cells?",
        "Whenever I see two identical cells I check for one of these.",
        "An almost locked set is N cells in one house with N+1 candidates between them.",
        "Plenty of bivalue cells, so an XY-chain was the natural thing to try.",
        "I went for the 5s instead, and it took only 7 minutes.",
        "In the end it was the same as Dan's.",
    ],
)
def test_chatter_that_says_nothing_of_the_grid_is_harmless(chatter):
    assert {verdict(f"{CHAIN}\n{chatter}"), verdict(f"{chatter}\n{CHAIN}")} == {"valid"}


@pytest.mark.parametrize("remark", ["Every cell here is bivalue.", "Both ends are bivalue."])
def test_the_cells_of_a_step_are_counted_as_they_were_before_it(remark):
    wing = "(6=7)r9c2 - (7=2)r2c2 - (2=4)r4c2"
    assert [verdict(f"{chain}\n{remark}") for chain in (wing, CHAIN)] == ["valid", "conditional"]


def test_a_subject_carries_over_a_comma():
    said = (f"{CHAIN}\nr9c1, as it happens, is in box {box}." for box in (7, 4))
    assert list(map(verdict, said)) == ["valid", "conditional"]


@pytest.mark.parametrize("word", ["avoids", "skips", "is opposite", "is different to"])
def test_a_word_for_where_cells_lie_is_unknown_to_an_argument(word):
    assert verdict(WORDS.format("").replace("r9c2 is 7", f"r9c2 {word} 7")) == "conditional"


@pytest.mark.parametrize(
    ("remark", "cause"),
    [
        ("It is all in the bottom band.", "is not in row 7, row 8 or row 9"),
        ("The chain passes through box 3.", "the step does not come into box 3"),
        ("It avoids box 1.", "r2c2 is in box 1"),
        ("r9c1 and r9c2 are in different rows.", "r9c1 and r9c2 share a row"),
        ("It uses only 5s.", "the step uses 2, 5, 6 and 7"),
        ("Row 9 is full.", "r9c123 is not known to hold a digit"),
    ],
)
def test_the_cause_is_named(remark, cause):
    assert cause in check(f"{CHAIN}\n{remark}", GRID).problems[0].message


def test_a_remark_above_the_grid_speaks_of_the_step_below_it():
    posts = (f"It is all in the {side} stack.\n\n{GRID}\n\n{CHAIN}" for side in ("left", "right"))
    assert [check(post).verdict for post in posts] == ["valid", "conditional"]


def test_talk_of_a_pattern_ahead_of_its_chain_is_never_an_error():
    talk = "Here are two.\n\nW-Wing, with the ends r3c9 and r6c5:\nSo far so good.\n\n"
    assert verdict(f"{talk}(7=8)r3c9 - r3c4 = r6c4 - (8=7)r6c5 => r3c5<>7") != "invalid"


@pytest.mark.parametrize("form", [WORDS, WING])
@pytest.mark.parametrize(
    "remark", ["All of this happens in the middle stack.", "Every cell has three candidates."]
)
def test_what_is_said_of_an_argument_as_a_whole_is_reported(form, remark):
    assert verdict(form.format(remark)) == "conditional"


def test_each_target_must_lie_where_the_targets_are_said_to():
    chain = "(7=6)r1c6 - (6=1)r1c4 - (1=8)r3c4 - (8=7)r3c9 => r1c9,r3c5<>7\nBoth victims live in "
    assert [verdict(chain + place) for place in ("boxes 2 and 3.", "box 2.")] == ["valid", "conditional"]
