"""Wherever and however a claim is written, it is checked: the right one passes and a wrong one does not."""

import pytest

from logic_aic import check
from tests.puzzles import example

GRID = example("chain")[0]
CHAIN = "(5=6)r9c1 - (6=7)r9c2 - (7=2)r2c2 - r4c2 = (2)r6c1"
LOOP = "(9)r2c3 = (9-1)r1c3 = r1c4 - (1=8)r3c4 - r2c5 = (8-9)r2c9 = (9)r2c3"


@pytest.mark.parametrize(
    "form",
    [
        "-5{cell}: {chain}",
        "{cell}<>5 because {chain}",
        "To remove 5 from {cell}: {chain}",
        "Eliminate 5 in {cell} with {chain}",
        "This chain removes 5 from {cell}:\n{chain}",
        "Target: 5{cell}\n{chain}",
        "{chain}\nEliminations: {cell}<>5",
        "{chain}\n\nSo {cell} <> 5 and the puzzle is solved.",
        "{chain}\nThis eliminates the 5 in {cell}.",
        "{chain}\nEither r9c1 is 5 or r6c1 is 2, so {cell} cannot be 5.",
        "{chain}\n-> {cell}<>5",
        "{chain}\n-------\n=> -5{cell}",
        "{chain} kills the 5 at {cell}",
        "{chain} which means that 5 is not in {cell}",
        "{chain} (eliminates 5 from {cell})",
        "{chain} [-5{cell}]",
        "{chain} >> -5{cell}",
        "{chain} => not 5{cell}",
        "{chain} => 5{cell} is false",
        "{chain} => 5{cell} can be removed",
        "{chain} => {cell} cannot be a 5",
        "{chain} => {cell}-5",
        "{chain} => {cell}/=5",
        "{chain} => !5{cell}",
        "{chain} => elim. 5{cell}",
        "{chain} => remove candidate 5 from {cell}",
        "{chain} => (my solver kills 5{cell})",
        "{chain} => -5r6c1 as well as {cell}<>5",
        "{chain} => -5r6c1 (and -5{cell})",
        "{chain} => -5r6c1\n-5{cell}",
        "{chain} => -5{cell} - 40 singles",
        "{chain} :=> 5r9c1==2r6c1 :=> -5{cell}",
        "{chain} => either r9c1=5 or r6c1=2, so {cell}<>5",
    ],
)
def test_a_claim_is_checked_wherever_it_stands(form):
    right, wrong = (check(form.format(chain=CHAIN, cell=cell), GRID) for cell in ("r6c1", "r5c3"))
    assert (right.verdict, [claim.claim for claim in right.claims], right.problems) == (
        "valid",
        ["r6c1<>5"],
        (),
    )
    assert wrong.verdict == "invalid" and wrong.claims[-1].claim == "r5c3<>5"


@pytest.mark.parametrize(
    ("link", "verdict"),
    [
        ("5r9c1 == 2r6c1", "valid"),
        ("(7)r9c2 = (5)r9c1", "valid"),
        ("5r9c1|2r6c1", "valid"),
        ("5r9c1 == 1r6c1", "invalid"),
        ("r9c1=6 or r6c1=2", "invalid"),
    ],
)
def test_a_link_in_the_conclusion_must_follow(link, verdict):
    assert check(f"{CHAIN} => {link}", GRID).verdict == verdict


@pytest.mark.parametrize(
    "sentence",
    [
        "When r9c1 is not 5, r6c1 is 2.",
        "In words: if r9c1 is not 5 then it is 6, so r9c2=7, r2c2=2 and r6c1=2.",
    ],
)
def test_what_is_only_supposed_is_no_claim(sentence):
    result = check(f"{CHAIN}\n{sentence}", GRID)
    assert result.verdict != "invalid" and result.claims == ()


def test_links_that_cannot_be_read_are_not_taken_on_trust():
    assert check("r9c1<5> = r9c1<6> - r9c2<6> = r9c2<7> => r6c1<>5", GRID).verdict == "unreadable"


def test_fallout_may_confine_a_digit_to_a_group():
    codes = [
        [p.code for p in check(f"{CHAIN} => -5r6c1 -> 5{cells}", GRID).problems]
        for cells in ("r5c13", "r5c45")
    ]
    assert codes == [[], ["claim-false"]]


@pytest.mark.parametrize("between", ["\n", "\n\n**Why it works**\n\n"])
def test_the_ends_told_again_are_a_link_and_no_fallout(between):
    wing = f"(7=8)r3c9 - r3c4 = r6c4 - (8=7)r6c5 => r3c5<>7{between}Either r3c9 or {{}} is 7."
    verdicts = [check(wing.format(end), example("chain")[0]).verdict for end in ("r6c5", "r1c6")]
    assert verdicts == ["valid", "invalid"]


@pytest.mark.parametrize(
    ("form", "old", "new"),
    [
        ("{} -- in other words, r6c1 is not 5.", "not 5", "not 1"),
        ("{} -- r6c1 is not 5.", "not 5", "not 1"),
        ("{}; that leaves only 1 and 2 in r6c1.", "1 and 2", "2 and 5"),
        ("Place a 9 in r2c3. Proof: " + LOOP, "a 9", "a 7"),
    ],
)
def test_a_conclusion_after_a_long_dash_or_ahead_of_its_proof(form, old, new):
    right = form.format(CHAIN)
    assert [check(text, GRID).verdict for text in (right, right.replace(old, new))] == ["valid", "invalid"]
