from dataclasses import replace

import pytest

from logic_aic import check
from logic_aic.report.pattern_text import pattern_sentences
from logic_aic.sudoku.cells import cell_at, cells_name, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.write import patterns, sets
from tests.logic.patterns import sketches as on
from tests.logic.patterns.sketches import RIGHT, sketch

each_right_line = pytest.mark.parametrize(("grid", "line"), RIGHT, ids=[line for _, line in RIGHT])


def said(line, grid):
    result = check(line, grid, fixes=False)
    return result.verdict, [problem.message for problem in result.problems]


@each_right_line
def test_a_right_line_is_valid_and_quiet(grid, line):
    result = check(line, grid, fixes=False)
    assert (result.verdict, result.problems) == ("valid", ())
    assert result.proves


@each_right_line
def test_it_reads_back_as_written_and_as_sets(grid, line):
    step = check(line, grid).steps[0]
    for text in (patterns.write(step.written), patterns.write(sets.as_sets(step))):
        again = check(text, grid)
        assert (again.verdict, again.problems, again.assumes) == ("valid", (), step.assumes), text
        assert set(again.proves) >= {claim.claim for claim in step.claims}


WRONG = [
    (on.SINGLE, "Hidden Single: r2c1: 5 in row", "row 2 has another 5, in r2c456789"),
    (on.SINGLE, "Hidden Single: r2c1=6", "r2c1 has other candidates"),
    (on.POINTING, "Pointing: 6 in b1 => r1c4<>6", "share no other house"),
    (on.POINTING, "Pointing: Cells r1c1,r1c2: 5 in block and column", "a column is not a cover"),
    (on.PAIR, "Naked Pair: 1,3 in r1c15 => r1c7<>1", "3 is not a digit of this Naked Pair"),
    (on.PAIR, "Naked Pair: 1,2 in r1c16 => r1c7<>1", "the 2 cells r1c16 hold 9 digits"),
    (on.PAIR, "Naked Pair: 1,2 in r1c15 in row 2 => r1c7<>1", "r1c15 are not in row 2"),
    (on.PAIR, "X-Wing: 1 r12 c15 => r1c7<>1", "row 1 has another 1"),
    (on.HIDDEN, "Hidden Pair: 1,2 in r1c16 => r1c1<>3", "row 1 has another 1, in r1c5"),
    (on.X_WING, "X-Wing:5r14\\c27 => r2c2<>5", "column 7 covers no 5"),
    (on.X_WING, "X-Wing: 5 r14 c2 => r2c2<>5", "2 bases and 1 covers"),
    (on.X_WING, "Finned X-Wing: 5 r14 c28 fr4c9 => r5c8<>5", "r4c9 has no 5"),
    (on.X_WING, "Finned X-Wing:5r14\\c28 fr4c8 => r5c8<>5", "r4c8 is not a fin"),
    (on.X_WING, "X-Wing: 5 r14 c28 w1 => r2c2<>5", "has no w1"),
    (on.X_WING, "X-Wing: Cells r1c2,r4c2,r1c8,r4c8: 5 in 3 rows and 2 columns", "is 2, not 3"),
    (on.X_WING, "Set Logic: 2 truths {5r14}, 1 cover {5c2} => r2c2<>5", "no cover holds the 5 in r14c8"),
    (on.X_WING, "Set Logic: truths {5r14}, covers {5c28}, rank 1 => r2c2<>5", "is 0, not 1"),
    (on.X_WING, "Set Logic: truths {5r14}, covers {5c289} => r2c2<>5", "column 9 covers no 5"),
    (
        on.FINNED,
        "Set Logic: truths {5r14}, covers {5c289} => r5c8<>5",
        "only with covers that are not listed",
    ),
    (
        on.FINNED,
        "X-Wing: 5 r14 c28 => r7c2<>5",
        "row 4 has another 5, in r4c9; as a fin it would leave r7c2<>5",
    ),
    (on.SKYSCRAPER, "Skyscraper: 5 in r1c5,r6c6 (connected by r16c1) => r2c6<>5", "row 6 has another 5"),
    (on.COLOURS, "Simple Colors: 5 (r1c1,r5c2) / (r1c5,r5c5) => r2c2<>5", "no conjugate pair of 5s gives"),
    (on.REMOTE, "Remote Pair: 1/3 in r1c15,r5c25 => r2c2<>1", "r1c1 holds 1 and 2"),
    (on.XY, "XY-Wing: pivot r1c5, pincers r1c1 and r2c2 => -3r2c5", "r1c5 is not a pivot"),
    (on.XY, "XY-Wing: pivot r1c1 (13), pincers r1c5 and r2c2 => -3r2c5", "r1c1 holds 1 and 2"),
    (on.XY, "XY-Wing: Cells r1c1,r1c5,r2c2 on value 2", "2 is not the Z digit"),
    (on.W_WING, "W-Wing: 1/2 in r1c1,r5c5 connected by 2r8 => r1c5<>1", "row 8"),
    (on.ALS_XZ, "ALS-XZ: A=r1c15 {123}, B=r2c23 {134}, X=3, Z=3 => r2c5<>3", "3 is not a restricted common"),
    (on.ALS_XZ, "ALS-XZ: A=r1c15 {124}, B=r2c23 {134}, X=1, Z=3 => r2c5<>3", "r1c15 hold 1, 2 and 3"),
    (on.ALS_XZ, "ALS-XZ: A=r1c156, B=r2c23 => r2c5<>3", "an almost locked set has one digit more"),
    (on.SUE, "Sue de Coq: r1c12, r1c56, r2c1 => r1c7<>1", "have room for"),
    (on.SUE, "MSLS:4 Cells r1c125+r2c1,4 Links 12r1,34b1\n3 Eliminations:r1c7<>1", "removals is 1, not 3"),
    (on.BLOSSOM, "Death Blossom: r5c5,2-{r5c1},2-{r4c4},3-{r5c23} => r5c4<>9", "2 is not restricted"),
    (on.ODDAGON, "Oddagon: 12{r1c15,r5c25,r2c2,r9c9} => r2c2<>1", "r9c9 is not joined"),
    (on.BROKEN, "Broken Wing: {r1c15,r5c25,r2c2}, guardian-{r5c2} => r2c8<>5", "make no odd ring"),
    (on.FIREWORKS, "Fireworks Triple: 124r1c1b1 is fireworks => r1c1<>5", "in more than one cell"),
    (on.RECTANGLE, "Uniqueness Test 2: 7/8 in r1c19,r3c19 => r2c3<>5", "r3c1 has no 7 or 8"),
    (on.RECTANGLE, "Uniqueness Test 2: 5/8 in r25c14 => r2c3<>5", "make no deadly pattern"),
    (on.RECTANGLE, "Set Logic: covers {5r2}, deadly {78r1c19 78r2c1} => r2c3<>5", "make no deadly pattern"),
    (
        sketch("r1c14=12 r2c1=12"),
        "Set Logic: covers {r2c4}, deadly {12r12c14} => r2c4<>1",
        "several solutions",
    ),
    (on.RECTANGLE, "UR: 7/8 in r1c19,r2c19,r3c9 => r2c3<>5", "r3c9 is not part of this UR"),
    (on.SKYSCRAPER, "Skyscraper: 5 in r15c1 (connected by r1c5,r5c6) => r2c6<>5", "lie in no one house"),
    (on.SKYSCRAPER, "Skyscraper: 5 in r1c5,r5c6, conjugate pair r15c1 => r2c6<>5", "make no strong link"),
    (on.REMOTE, "Remote Pair: 1/2, blue r1c15, green r5c25 => r2c2<>1", "do not all have one colour"),
    (on.WXYZ, "WXYZ-Wing: 1234 in r1c156,r2c2, pivot r1c5 => r1c2<>4", "r1c5 is not a pivot"),
    (on.RECTANGLE, "UR: 7/8 in r1c19,r2c19,r3c9", "r3c9 is not part of this UR"),
    (on.XY, "BUG+1 => r2c5<>3", "several solutions"),
    (on.RECTANGLE, "BUG+1 => r2c3<>5", "this is no BUG"),
    (on.RECTANGLE, "UR (78)r12c19, conjugate pair 8r2 => r2c3<>5", "row 2 has another 8"),
    (sketch("r1c14=12 r2c1=12"), "Uniqueness Test 1: 1/2 in r12c14 => r2c4<>1", "several solutions"),
]


@pytest.mark.parametrize(("grid", "line", "why"), WRONG, ids=[line for _, line, _ in WRONG])
def test_a_false_detail_is_invalid_and_named(grid, line, why):
    verdict, messages = said(line, grid)
    assert verdict == "invalid"
    assert any(why in message for message in messages), messages


@pytest.mark.parametrize(
    ("grid", "line", "nearest"),
    [
        (on.X_WING, "X-Wing: 5 r15 c28 => r2c2<>5", "X-Wing: 5 r14\\c28"),
        (on.FINNED, "X-Wing: 5 r14 c28 => r5c8<>5", "Finned X-Wing: 5 r14\\c28 fr4c9"),
        (on.XY, "XY-Wing: 1/2/3 in r1c16,r2c2 => r2c5<>3", "XY-Wing: 1/2/3, pivot r1c1, ends r1c5,r2c2"),
        (on.RECTANGLE, "UR (78)r13c19 => -5 r2c3", "UR: 7/8 in r12c19"),
        (on.PAIR, "Swordfish: 1,2 in r1c15 => r1c7<>1", "Naked Pair: 1/2 in r1c15"),
    ],
)
def test_the_right_description_is_offered(grid, line, nearest):
    assert f"this holds: {nearest}" in check(line, grid).problems[0].help


@pytest.mark.parametrize(
    ("grid", "line", "name"),
    [
        (on.SINGLE, "Naked Single: r2c1=5", "Hidden Single"),
        (on.POINTING, "Claiming: 5 in b1 => r1c4<>5", "Pointing"),
        (on.PAIR, "Naked Triple: 1,2 in r1c15 => r1c7<>1", "Naked Pair"),
        (on.X_WING, "Swordfish: 5 r14 c28 => r2c2<>5", "X-Wing"),
        (on.KITE, "Skyscraper: 5 in r1c7,r7c1 (connected by r1c2,r3c1) => r7c7<>5", "2-String Kite"),
        (on.XYZ, "XY-Wing: 1/2/3 in r1c15,r2c2 => r1c2<>3", "XYZ-Wing"),
        (on.ALS_XZ, "Doubly linked ALS-XZ: A=r1c15, B=r2c23 => r2c5<>3", "ALS-XZ"),
        (on.FINNED, "Sashimi X-Wing: 5 r14 c28 fr4c9 => r5c8<>5", "Finned X-Wing"),
        (on.FINNED, "Siamese X-Wing: 5 r14 c28 fr4c9 => r5c8<>5", "Finned X-Wing"),
        (on.MUTANT, "Finned Franken Swordfish: 5 r1c9b7 r59c1 fr1c5 => r5c5<>5", "Finned Mutant Swordfish"),
        (on.COLOURS, "Simple Colors Wrap: 5 (r1c1,r5c5) / (r1c5,r5c2) => r2c2<>5", "Simple Colors"),
        (on.W_WING, "W-Ring: 1/2 in r1c1,r5c5 connected by 2r9 => r1c5<>1", "W-Wing"),
        (on.M_WING, "M-Ring: 1/2 in r1c1,r5c15,r2c5 => r1c4<>1", "M-Wing"),
        (on.M_WING, "S-Wing: 1/2 in r1c1,r5c15,r2c5 => r1c4<>1", "M-Wing"),
        (on.RECTANGLE, "Uniqueness Test 1: 7/8 in r12c19 => r2c3<>5", "Unique Rectangle type 2"),
    ],
)
def test_a_wrong_name_is_a_blemish(grid, line, name):
    verdict, messages = said(line, grid)
    assert verdict == "valid"
    assert f"its name is {name}," in messages[0]
    assert check(line, grid, strict=True, fixes=False).verdict == "invalid"


@pytest.mark.parametrize(
    ("grid", "line"),
    [
        (on.PAIR, "Swordfish => r1c7<>1"),  # basics would prove it
        (on.PAIR, "Jellyfish => r1c1<>5"),  # it is gone already
        (on.XY, "XY-Wing: 123 => r2c5<>3"),
        (on.XY, "Junior Exocet: Base Cells-r5c7,r5c8 => r2c5<>3"),
        (on.FINNED, "Finned X-Wing: 5 r14 c28 => r5c8<>5"),
        (on.REMOTE, "Bidirectional Y-Cycle: r1c1,r1c5,r5c5,r5c2"),
        (None, "X-Wing: 5 r14 c28 => r2c2<>5"),
    ],
)
def test_too_little_is_conditional(grid, line):
    assert said(line, grid)[0] == "conditional"


def test_basics_serve_only_a_step_that_gives_no_reason():
    assert [said(f"{reason} => r1c7<>1", on.PAIR)[0] for reason in ("", "basics")] == ["valid"] * 2
    grid = Grid(on.X_WING.live & sketch("r9c15=12").live)
    assert said("X-Wing: 5 r14 c28 => r9c7<>1", grid)[0] == "invalid"


def test_a_line_with_no_result_means_what_its_own_house_loses():
    grid = sketch("r1c12=12")
    removed = check("Naked Pair: Cells r1c1,r1c2: 1,2 in row", grid).proves
    assert set(removed) == {f"r1c{column}<>{digit}" for column in range(3, 10) for digit in (1, 2)}


def test_a_direct_form_makes_only_its_single():
    grid = sketch("5b1:r1c12 5b2:r1c4,r2c5")
    assert check("Direct Pointing: Cells r1c1,r1c2: 5 of block in row", grid).proves == ("r2c5=5",)


def test_all_the_cells_with_their_rows_do_not_stand_for_the_whole_grid():
    grid = on.RECTANGLE
    cells = [cell for cell in range(81) if len(grid.digits(cell)) > 1]
    rows = [sorted({d for cell in cells if cell // 9 == row for d in grid.digits(cell)}) for row in range(9)]
    covers = ["".join(map(str, digits)) + f"r{row}" for row, digits in enumerate(rows, 1)]
    line = f"Set Logic: truths {{{cells_name(cells)}}}, covers {{{' '.join(covers)}}}, rank 0 => r2c3<>5"
    assert said(line, grid) == (
        "invalid",
        ["the truths prove this, but only with covers that are not listed"],
    )


@pytest.mark.parametrize(
    "line",
    [
        "X-Wing: " + "(" * 400 + "5 r14 c28" + ")" * 400,
        "99 Strong links: 5 in r1c1",
        "Deadly Pattern: r123456789c123456789",
        "M-Wing: r123456789c123456789",
        "Skyscraper: 5 in r0c1",
        "Uniqueness Test 2: 7/7 in r1c19,r2c19",
        "Uniqueness Test 2: 7/8 in r1c19,r1c9,r2c1",
        "Uniqueness Test 2: (3)r9c6 7/8 in r1c19,r2c19",
        "Uniqueness Test 2: 7/ -7r8c8 8 in r1c19,r2c19",
    ],
    ids=lambda line: line[:30],
)
def test_an_outlandish_line_is_refused(line):
    assert said(f"{line} => r2c3<>5", on.RECTANGLE)[0] != "valid"


def test_cells_may_be_lettered():
    assert check("Y-Wing: hinge A1 (1/2), wings A5 B2 => B5<>3", on.XY).proves == ("r2c5<>3",)


def test_houses_come_from_the_variant():
    line = "Naked Pair: 1,2 in r1c1,r9c9 => r5c5<>1"
    assert said(line, sketch("r1c1,r9c9=12", "x"))[0] == "valid"
    assert said(line, sketch("r1c1,r9c9=12"))[0] == "invalid"


def test_a_rectangle_that_lost_a_candidate_needs_the_givens():
    line = "UR (78)r12c19 => -5 r2c3"
    grid = on.RECTANGLE.without(mask_of([cell_at(2, 1)], [7]))
    assert said(line, grid)[0] == "conditional"
    assert said(line, replace(grid, givens=grid.solved()))[0] == "valid"
    assert "is given" in said(line, replace(grid, givens=grid.solved() | mask_of([0], [7])))[1][0]


def test_each_target_is_explained():
    step = check("XY-Wing: 1/2/3 in r1c15,r2c2 => r2c5<>3", on.XY).steps[0]
    assert list(pattern_sentences(step)) == [
        "On this grid r1c1 holds only 1 and 2; r1c5 holds only 1 and 3; r2c2 holds only 2 and 3.",
        "r2c5<>3: if r2c5 were 3, r1c5 would be 1, r2c2 would be 2 and r1c1 would be empty.",
    ]


@pytest.mark.parametrize("line", ["I tried an X-Wing: it did not help.", "An X-Wing on 5", "130 candidates."])
def test_prose_is_no_pattern(line):
    assert not check(line, on.X_WING).steps


def test_a_chain_of_cells_is_no_fish():
    result = check("X-Wing: (3=1)r1c5 - (1=2)r1c1 - (2=3)r2c2 => r2c5<>3", on.XY)
    assert [problem.severity for problem in result.problems] == ["warning"]
