"""Reasons, cases and guesses in words, on the grid of examples/chain.txt."""

import pytest

from logic_aic import check
from tests.logic.patterns.sketches import sketch
from tests.puzzles import PUZZLES, example, stuck

GRID, CHAIN = example("chain")
START, END = "Suppose r6c1 is 5. ", " Now box 4 has no place for a 2. So r6c1 is not 5."
LINE = "Then r9c1 is 6, r9c2 is 7, r2c2 is 2 and r4c2 is 4."
CASES = "A 5 in r9c1 takes the 5 out of r6c1. A 6 there turns r9c2 into a 7, so r2c2 is 2 and r6c1 is 2. "
WING = "r3c9 and r6c5 are both 7/8. The 8s in column 4 are only at r3c4 and r6c4; "
WING += "the first sees r3c9 and the second sees r6c5. That's a W-Wing, so r3c5 can't be 7."
SETS = "Two almost locked sets: r3c4 and r3c9 (1, 7, 8), and r1c4 and r1c6 (1, 6, 7). "
SETS += "Their 1s are in column 4, so only one set can have the 1 and the other must have a 7. "
SETS += "r3c5 sees every 7 in both sets, so it is not 7."
WAY = "If r9c1 is not 5, it is 6, so r9c2 is 7, r2c2 is 2 and r6c1 is 2. So r6c1 is not 5."
REMARKS = {"wrong-statement", "unconfirmed-statement"}


def line(old, new):
    assert old in LINE
    return START + LINE.replace(old, new) + END


# A right argument, and the change that makes one of its reasons false.
TWINS = {
    "a naked single": (
        WAY.replace("r2c2 is 2", "r2c2 is 2 (naked single)"),
        "r6c1 is 2",
        "r6c1 is 2 (naked single)",
    ),
    "the last candidate": (
        WAY.replace("is 7", "is 7 (only candidate left)"),
        "r6c1 is 2",
        "r6c1 is 2 (only candidate left)",
    ),
    "the last candidate, in a clause": (
        WAY,
        "r6c1 is 2",
        "r6c1 is 2, as it is the only candidate left in that cell",
    ),
    "the last place": (WAY.replace("r6c1 is 2", "r6c1 is 2 (last 2 in box 4)"), "box 4", "row 6"),
    "a hidden single": (WAY.replace("r6c1 is 2", "r6c1 is 2 (hidden single, box 4)"), "box 4", "column 1"),
    "a house in brackets": (line("r2c2 is 2", "r2c2 is 2 (column 2)"), "column 2", "column 1"),
    "a cell that blocks": (
        line("r9c2 is 7", "r9c2 can't be 6 because of r9c1, so it is 7"),
        "of r9c1",
        "of r6c1",
    ),
    "a house before would then": (
        line("r9c1 is 6, r9c2 is 7", "r9c1 is 6. Row 9 would then need its 6 in r9c1, r9c2 is 7"),
        "Row 9",
        "Row 4",
    ),
    "a list of what a cell had": (
        line("r9c1 is 6", "r9c1 is 6, and r6c1 only had 1, 2 and 5"),
        "1, 2 and 5",
        "2 and 5",
    ),
    "an echo of an empty cell": (
        START + "Then r9c1 is 6. Suppose further that r4c2 is 2. Then r2c2 is 7 and r9c2 is empty. "
        "So r4c2 is not 2." + END,
        "is empty",
        "is empty, and so is r4c2",
    ),
    "the other side of a clash": (
        START
        + "Then r9c1 is 6, r9c2 is 7, r2c2 is 2 and the 2 in box 4 is r6c1, clashing with the 5 in r6c1. "
        "So r6c1 is not 5.",
        "the 5 in r6c1",
        "the 2 in r4c2",
    ),
    "the ends in a conclusion": (
        WAY.replace("So", "So r9c1 is 5 or r6c1 is 2. So"),
        "So r9c1 is 5",
        "So r9c2 is 7",
    ),
    "a house in a relative clause": (
        WAY.replace("r6c1 is 2", "r6c1 is 2 because it is the only place for 2 that remains in box 4"),
        "box 4",
        "row 6",
    ),
    "a house in a question": (
        START + LINE + " Where does the 2 go in box 4? Nowhere. So r6c1 is not 5.",
        "box 4",
        "row 4",
    ),
    "an announced result": ("I claim r9c1 is 5 or r2c2 is 2. " + WAY, "r2c2 is 2. If", "r2c2 is 7. If"),
    "two cells that exclude each other from afar": (
        WING + " So r3c9 and r6c5 can't both be 8.",
        "both be 8",
        "both be 7",
    ),
    "the house of the only spot": (
        WAY.replace(" and r6c1 is 2", ". Box 4 needs a 2, and the only spot is r6c1"),
        "Box 4",
        "Row 6",
    ),
    "the digit of a clash": (
        START
        + "Then r9c1 is 6, r9c2 is 7, r2c2 is 2 and r6c1 is 2, which clashes with the 5. "
        + "So r6c1 is not 5.",
        "the 5.",
        "the 7.",
    ),
    "the number of options": ("Two options for r9c1. " + CASES + "So r6c1 is not 5.", "Two", "Three"),
    "the only options": (
        CASES + "Those are the only two candidates of r9c1, so r6c1 is not 5.",
        "two",
        "three",
    ),
    "the first and the second": (
        WING,
        "sees r3c9 and the second sees r6c5",
        "sees r6c5 and the second sees r3c9",
    ),
    "the common digit of two sets": (SETS, "have the 1", "have the 6"),
    "where the sets have it": (SETS, "column 4", "row 3"),
    "all that a target sees": (SETS, "every 7", "every 9"),
    "digits between them": (
        "The cells r7c1, r7c2 and r7c3 hold only three digits between them. " + CASES + "So r6c1 is not 5.",
        "three digits",
        "four digits",
    ),
}


@pytest.mark.parametrize(("text", "old", "new"), TWINS.values(), ids=TWINS)
def test_a_reason_is_checked(text, old, new):
    assert check(text, GRID, fixes=False).verdict == "valid"
    assert check(text.replace(old, new), GRID, fixes=False).verdict in ("invalid", "conditional")


@pytest.mark.parametrize(
    "text",
    [
        "r6c1 5? then r9c1 is 6, r9c2 is 7, r2c2 is 2, r4c2 is 4, no 2 left in box 4. so r6c1 isn't 5",
        "pretend r6c1 is 5\nthen r9c1 is 6\nso r9c2 is 7\nso r2c2 is 2\nso r4c2 is 4 rather than 2\n"
        "now box 4 has nowhere for a 2. r6c1 cant be 5",
        "Split on r9c1 (5 or 6):\n  if 5\n    r6c1 is not 5\n"
        "  if 6\n    r9c2 is 7, so r2c2 is 2, so r6c1 is 2\n"
        "Every branch removes the 5 from r6c1.",
        "r9c1 is 5, so r6c1 is not 5.\nr9c1 is 6, so r9c2 is 7, so r2c2 is 2, so r6c1 is 2.\n"
        "Therefore r6c1 is not 5.",
        "r9c1 is 5 or 6. The first one removes 5 from r6c1. The second one makes r9c2 a 7, so r2c2 is 2 and "
        "r6c1 is 2, so it isn't 5 that way either. So r6c1 is not 5.",
        "Rows are A-I, columns 1 to 9. If F1 is 5, I1 is 6, I2 is 7, B2 is 2 and D2 is 4. "
        "Both of box 4's places for a 2 are used up. So F1 is not 5.",
        "r6c1=5 -> r9c1=6 (naked single) -> r9c2=7 -> r2c2=2 -> r4c2=4. Box 4 has no 2, so r6c1 is not 5.",
        "A 5 in r6c1 doesn't work. It makes r9c1 a 6, after this r9c2 is 7, r2c2 is 2 and r4c2 is 4, "
        "and box 4 has no 2.",
        "To see that r6c1 is not 5, suppose that it is. " + LINE + END,
        "Box 4 has its 2 in r4c2 or r6c1. With r6c1, r6c1 is not 5. "
        "With r4c2, r2c2 is 7, r9c2 is 6, r9c1 is 5 and r6c1 is not 5. So r6c1 is not 5.",
        f"```\n{CHAIN.partition(' =>')[0]}\n```\n\nThat lets me erase the 5 from r6c1.",
        "A 5 in r6c1 does not work. It would make r9c1 a 6, r9c2 a 7 and r2c2 a 2. "
        "Now box 4 is in trouble: r4c2 is blocked by r2c2.",
        "Why can't r6c1 be 5? Because a 5 there makes r9c1 a 6, so r9c2 is 7 and r2c2 is 2. "
        "Because of r2c2, the r4c2 can not be 2. Now box 4 has no 2.",
        "r6c1=5 -> r9c1=6 -> r9c2=7 -> r2c2=2 -> r4c2 is not 2, which leaves box 4 without a 2. "
        "So r6c1 isn't 5.",
        "Two cases:\n- r9c1 is 5: then r6c1 is not 5.\n- r9c1 is 6: then r9c2 is 7, r2c2 is 2, r6c1 is 2.\n"
        "So r6c1 is not 5.",
        "@Kim why can't r6c1 be 5? r9c1 drops to 6, r9c2 to 7 and r2c2 to 2. That 2 keeps r4c2 from being 2. "
        "Now try to find a place for 2 in box 4: there is none. Hence r6c1 isn't 5.",
        "r9c1 has two candidates, 5 and 6, and each one kills the 5 in r6c1:\n"
        "1. r9c1 = 5 means r6c1 is not 5.\n"
        "2. r9c1 = 6 makes r9c2 = 7, so r2c2 = 2, so r6c1 = 2.\nTherefore r6c1 is not 5.",
        f"you can drop the 5 from r6c1 btw\n{CHAIN.partition(' =>')[0]}",
    ],
)
def test_a_right_argument_is_read_as_meant(text):
    result = check(text, GRID, fixes=False)
    assert (result.verdict, [claim.claim for claim in result.claims]) == ("valid", ["r6c1<>5"])


@pytest.mark.parametrize("heading", ["", "Step 2.\n"])
def test_the_next_paragraph_is_the_next_step(heading):
    second = "If r3c9 is not 7, it is 8, so r3c4 is 1, r6c4 is 8 and r6c5 is 7. So r3c5 is not 7."
    result = check(f"{START}{LINE}{END}\n\n{heading}{second}", GRID, fixes=False)
    assert [step.verdict for step in result.steps] == ["valid", "valid"]


@pytest.mark.parametrize(
    ("plain", "guessed"),
    [
        ("r2c2 is 2. r2c2 is 7", "r2c2 is 2. It is 7"),
        ("r2c2 is 2. r2c3 is 2", "r2c2 is 2. The only option is r2c3"),
        ("r2c2 is 2, r2c3 is 2", "r2c2 and r2c3 are both 2"),
    ],
)
def test_a_fault_is_an_error_only_in_plain_words(plain, guessed):
    verdicts = [check(line("r2c2 is 2", words), GRID, fixes=False).verdict for words in (plain, guessed)]
    assert verdicts == ["invalid", "conditional"]


def test_a_guess_excuses_no_error_before_it_and_no_false_conclusion():
    text = line("r2c2 is 2", "r2c2 is 2. It is 7")
    assert check(text.replace("r9c1 is 6", "r5c1 is 1, r9c1 is 6"), GRID, fixes=False).verdict == "invalid"
    assert (
        check(text.replace("is not 5", "is not 5, and r6c1 is not 2"), GRID, fixes=False).verdict == "invalid"
    )


def test_a_fact_does_not_follow_from_two_truths_that_clash_in_its_cell():
    grid = sketch("1r1:r1c15 2c1:r15c1 r1c5=19 r5c5=29")
    text = "Suppose r1c5 is 9. Then r5c5 is 2, so r1c1 is {}. Now column 1 has no 2. So r1c5 is not 9."
    assert [check(text.format(digit), grid, fixes=False).verdict for digit in "13"] == ["valid", "invalid"]


TOWERS = sketch("7c1:r28c1 7c5:r38c5")
LINKED = sketch("7c1:r28c1 7r8:r8c15 7c5:r38c5")


@pytest.mark.parametrize(
    ("grid", "text", "old", "new"),
    [
        (
            TOWERS,
            "Skyscraper on 7 in columns 1 and 5, joined along row 8, so r2c4 is not 7.",
            "row 8",
            "row 3",
        ),
        (
            LINKED,
            "Colouring on 7: r2c1 and r8c5 are blue, r8c1 and r3c5 are green. "
            "r2c4 sees both colours. So r2c4 is not 7.",
            "So",
            "Green is false. So",
        ),
        (
            stuck(PUZZLES[0]),
            "Unique Rectangle on 1 and 5 in r2c7, r2c9, r7c7 and r7c9. "
            "Three corners have only 1 and 5, so r7c9 is not 1.",
            "Three",
            "Four",
        ),
    ],
)
def test_a_remark_on_a_pattern_is_checked(grid, text, old, new):
    right, wrong = (check(one, grid, fixes=False) for one in (text, text.replace(old, new)))
    faults = [{problem.code for problem in result.problems} & REMARKS for result in (right, wrong)]
    assert (right.claims[0].status, faults[0], bool(faults[1])) == ("proved", set(), True)


@pytest.mark.parametrize(
    "reason",
    ["which lingers in row 9", "that is the 2 of row 4", "leaving the only two candidates"],
)
def test_a_reason_that_is_not_understood_is_unread(reason):
    result = check(line("r4c2 is 4", f"r4c2 is 4, and so on, {reason}"), GRID, fixes=False)
    assert result.verdict == "conditional"


@pytest.mark.parametrize(("ends", "verdict"), [("r2c1,r3c5", "valid"), ("r2c1,r8c5", "invalid")])
def test_the_cells_that_a_link_connects_are_the_ends(ends, verdict):
    text = f"Skyscraper: 7 in {ends} (connected by r8c1,r8c5) => r2c4<>7"
    assert check(text, TOWERS, fixes=False).verdict == verdict


def test_a_fish_may_give_its_lines_one_by_one():
    grid = sketch("7r2:r2c15 7r8:r8c15")
    text = "An X-Wing! The 7 in row 2 is r2c1 or r2c5, and the 7 in row 8 is r8c1 or r8c5. So r4c1 is not 7."
    assert check(text, grid, fixes=False).verdict == "valid"


@pytest.mark.parametrize(("digit", "is_valid"), [("3", True), ("1", False)])
def test_what_one_pincer_becomes_is_checked(digit, is_valid):
    text = f"XY-Wing with pivot r1c1 and pincers r1c5 and r5c1. One pincer becomes {digit}, so r5c5 is not 3."
    assert (check(text, sketch("r1c1=12 r1c5=13 r5c1=23"), fixes=False).verdict == "valid") == is_valid


def test_the_only_other_candidate_is_one_of_two():
    text = "If r9c1 is 5, r6c1 is not. If r9c1 is 6, its only other candidate, r9c2 is 7, "
    text += "r2c2 is 2 and r6c1 is 2. Either way r6c1 is not 5."
    wrong = text.replace("r6c1 is 2.", "r6c1 is 2, its only other candidate.")
    assert [check(one, GRID, fixes=False).verdict for one in (text, wrong)] == ["valid", "invalid"]


@pytest.mark.parametrize(
    "text",
    [
        "It doesn't matter whether the centre cell r5c5 is 1 or 2. With 1, row 9 puts its 7 in r9c3. "
        "With 2, box 7 puts its 7 in r9c2, and r2c2 is 2. So write 2 in r2c2.",
        WAY.replace("So r6c1 is not", "Either way there's a 5 elsewhere in column 1, and r6c1 is not"),
        START + LINE + " Box 4, whose 2s were r4c2 and r6c1, can no longer hold a 2. So r6c1 is not 5.",
        START + "Then r9c1 is 6 and r9c2 is 7. With 7 gone, r2c2 is 2 and r4c2 is 4." + END,
        f"Same pair, 7 and 8, in r3c9 and r6c5.\n{CHAIN}",
    ],
)
def test_what_may_be_misread_is_not_called_invalid(text):
    assert check(text, GRID, fixes=False).verdict != "invalid"


def test_a_case_that_is_only_a_digit_starts_no_list():
    text = "r9c1 holds 5 or 6.\n- If 5, the 5 in r6c1 is gone.\n- If 6, the 7 in row 9 is r9c2 or r9c3, "
    text += "r9c2 is 7, r2c2 is 2 and r6c1 is 2.\nEither way r6c1 is not 5."
    assert check(text, GRID).verdict == "valid"


def test_the_lines_of_a_fish_need_not_all_cross_on_a_candidate():
    grid = sketch("5r1:r1c14 5r4:r4c47 5r7:r7c17").words()
    text = "The 5s of rows 1, 4 and 7 fit inside columns 1, 4 and 7, a swordfish. So r2c1 is not 5."
    assert check(text, grid).verdict == "valid"


def test_stray_signs_before_a_fact_are_no_traceback():
    assert check("If r9c1 is the 5, = r4c2 - r6c1 is 2, so r6c1 is not 5.", GRID).verdict != "valid"
