"""Names on nodes and links, the type of an AIC, and links that do not alternate: all are blemishes."""

import pytest

from logic_aic import check
from tests.logic.patterns.sketches import sketch
from tests.puzzles import PUZZLES, stuck

GRID = stuck(PUZZLES[6])
SETS = sketch("r1c1=12 r1c2=23 r2c1=13 r5c1=14 r5c2=45 r5c3=35")
HIDDEN = sketch("1r1:r1c129 2r1:r1c12 r5c9=13")
FISH = sketch("5r1:r1c156 5r4:r4c15")
WING = sketch("r1c1=12 r1c5=234 r5c5=13 r1c9=45 r5c9=15")

# The grid, the chain, names that are right in the gap, and names that are wrong there.
NAMED = [
    (GRID, "{}(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8", ["ALS:", "ans"], ["XW", "HP:", "aals", "grp", "LC"]),
    (GRID, "(6=8)r7c7 - {}r8c9 = (8-6)r1c9 = (6)r1c8", ["AHS:"], ["NT:", "XY-Wing ", "X-Wing "]),
    (GRID, "(6=8)r7c7 {} - r8c9 = (8-6)r1c9 = (6)r1c8", ["[bivalue]", "[my own]"], ["[hidden pair]"]),
    (GRID, "(6=8)r7c7 - r8c9 ={}= (8-6)r1c9 = (6)r1c8", ["[conjugate pair]"], ["[bivalue]", "[swordfish]"]),
    (SETS, "(3=1)r2c1 - {}(1=23)r1c12", ["ALS:", "NP:"], ["NT:", "AALS:", "AHS:", "XW"]),
    (SETS, "{}(3=1)r2c1 - (1=345)r5c123", ["NT "], ["NT:", "NQ "]),
    (HIDDEN, "(3=1)r5c9 - r1c9 = {}(12-3)r1c12", ["HP:", "AHS:"], ["HT:", "ALS:", "SF:"]),
    (FISH, "(5)r1c6 = {}(5)r14\\c15", ["XW", "X-Wing", "fish"], ["SF", "Jellyfish", "HP"]),
    (FISH, "(5)r1c6 = {}(5)r14c15 => r2c5<>5", ["XW", "finned X-Wing"], ["SF"]),
    (FISH, "(5)r1c6 = {}[r1c5 = r1c1 - r4c1 = r4c5] => r2c5<>5", ["X-Wing", "X-Chain"], ["XY-Wing", "SF"]),
    (WING, "(1=5)r5c9 - (5=4)r1c9 - (4)r1c5 = {}[(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5]", ["XY-Wing"], ["XW"]),
]


def blemishes(text, grid):
    result = check(text, grid, fixes=False)
    assert result.verdict == "valid", result.report()
    return [p.code for p in result.problems if p.severity == "warning" and p.code != "no-elimination"]


@pytest.mark.parametrize(("grid", "chain", "right", "wrong"), NAMED)
def test_a_name_must_fit_what_it_stands_beside(grid, chain, right, wrong):
    found = {name: blemishes(chain.format(name), grid) for name in right + wrong}
    assert found == {name: ["wrong-name"] * (name in wrong) for name in right + wrong}


def test_a_wrong_name_is_shown_and_is_invalid_under_strict():
    chain = "XW(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8"
    [problem] = check(chain, GRID, strict=True, fixes=False).problems
    assert (problem.severity, problem.column, problem.length) == ("error", 1, 2)
    assert problem.message == "this is called `XW`, and is no such thing"


def test_with_no_grid_only_the_shape_of_a_node_tells():
    codes = [[p.code for p in check(f"{name}(5=24)r12c9 - (2=5)r1c1").problems] for name in ("AALS", "XW")]
    assert ["wrong-name" in found for found in codes] == [False, True]


@pytest.mark.parametrize(
    ("chain", "right"),
    [("(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8", "1"), ("(6)r1c8 = r9c8 - (6=8)r7c7 - r8c9 = (8)r1c9", "2")],
)
def test_the_type_of_an_aic_is_that_of_its_ends(chain, right):
    for number in "124":
        assert blemishes(f"AIC Type {number}: {chain}", GRID) == ["title-mismatch"] * (number != right)


def test_weak_links_in_a_row_are_a_blemish_where_the_rest_proves_the_claim():
    chain = "(1{}2)r1c1 - (2=3)r1c2 - (3=1)r2c1 - (1=2)r1c1 => r2c2<>2"
    assert blemishes(chain.format("="), SETS) == []
    [problem] = check(chain.format("-"), SETS).problems
    assert (problem.code, problem.severity, problem.column) == ("not-alternating", "warning", 3)
    assert "write `=`" in problem.help[0]
    assert blemishes("(2)r1c5 - r1c6 - (2=3)r1c2 - (3=1)r2c1 - (1=2)r1c1", SETS) == ["not-alternating"]


@pytest.mark.parametrize("caption", ["Image", "Picture", "see my diagram"])
def test_the_text_of_a_pasted_link_is_no_part_of_a_conclusion(caption):
    assert blemishes(f"(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8 => r9c8<>6 - {caption}", GRID) == []
