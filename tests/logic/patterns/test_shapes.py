"""What each family finds on a sketched grid, and why it finds nothing. There is a row for each guard."""

# ruff: noqa: E501
from unittest.mock import patch

import pytest

from logic_aic.logic.patterns.fit import misfits
from logic_aic.logic.patterns.judge import Hunt
from logic_aic.logic.patterns.said import Said, cell_truths
from logic_aic.model.patterns import Part, Pattern, Shape
from tests.logic.patterns.sketches import sketch
from tests.read.reading import step_of

UR = "r1c14=12 r2c1=123 r2c4=124"
ALC = "1r1:r1c1237 2r1:r1c1237 r2c1=12"
AHS = "1r1:r1c15 2c1:r15c1"
RING = "5r1:r1c15 5c5:r15c5 5r5:r5c25 5c2:r25c2 5b1:r1c1,r2c2"
XYZ = "r1c1=123 r1c5=13 r2c2=23"
ERI = "r1c1=12 r5c5=12 1b2:r1c46,r23c5 2b2:r1c46,r23c5"
BLOSSOM = "r5c5=12 r5c1=19 r4c4=29"
EXTENDED = "r12c14=123 r1c7=123 r2c7=1234"

# The grid, the line, and the first flaw.
NOT_THERE = [
    ("r1c1=12", "Naked Single: r1c1=3", "lacks"),
    ("r1c1=1", "Hidden Single: r1c1=1 in row 2", "outside"),
    ("r1c1=5 5b1:r1c12", "Pointing: 5 in b1 => r1c4<>5", "not-locked"),
    ("r1c15=12", "Naked Pair: Cells r1c1,r1c5: 1,2 in column", "outside"),
    ("r1c1=1 r1c5=12", "Naked Pair: r1c15 => r1c7<>1", "solved"),
    ("r1c15=12", "Naked Triple: 123 in r1 => r1c7<>1", "no-naked-set"),
    ("", "Naked Subset: r1c123456789 => r2c1<>1", "not-found"),
    ("1r1:r1c1", "Hidden Subset: 1 in r1 => r1c1<>2", "not-found"),
    ("r1c1=1 1r1:r1c1 2r1:r1c5", "Hidden Pair: 12 in r1 => r1c5<>3", "placed"),
    ("1r1:r1c15 2r1:r1c16", "Hidden Pair: 12 in r1 => r1c1<>3", "too-many-cells"),
    ("r1c15=12", "Naked Pair: 1,2 in r1c1,r1c5,r1c1 => r1c7<>1", "repeated"),
    ("r1c2=5 5r1:r1c2 5r4:r4c28", "X-Wing: 5 r14 c28 => r2c8<>5", "placed"),
    ("5r1:r1c28 5r4:r4c28", "Fish: 5 r14\\r14 => r2c2<>5", "base-is-cover"),
    ("5r1:r1c28", "X-Wing: 5 in c28 => r2c2<>5", "fin"),
    ("5r1:r1c15 5r5:r5c16", "Skyscraper: Cell r1c5,r1c1,r5c1,r5c6,r6c6 on value 5", "cell-count"),
    ("5r1:r1c15 5r5:r5c16", "Skyscraper: Cell r1c1,r1c5,r5c5,r5c6 on value 5", "lacks"),
    ("5r1:r1c237 5c1:r37c1", "2-String Kite: 5 in r1c7,r7c1,r1c9 => r7c7<>5", "lacks"),
    ("r1c1=12 2r5:r5c15 1c5:r25c5", "M-Wing: 1/2 in r1c1 => r1c4<>1", "not-found"),
    ("5r1:r1c15", "Skyscraper: 5 in r15 => r2c6<>5", "no-strong-link"),
    ("5r1:r1c15 5r5:r5c16", "Dual Skyscraper: 5 in r1c5,r5c6 => r2c6<>5", "not-found"),
    ("5r1:r1c15 5r5:r5c16 5r9:r9c37 5r7:r7c38", "Dual Skyscraper: 5 in r1c5,r5c6 => r2c6<>5", "not-found"),
    ("5r1:r1c15", "Simple Colors: 5 in r1c2 => r2c2<>5", "lacks"),
    ("5r1:r1c15", "Simple Colors: 5 in r9c9 => r2c2<>5", "uncoloured"),
    ("5r1:r1c157", "Simple Colors: 5 (r1c1) / (r1c5) => r1c7<>5", "uncoloured"),
    ("5r1:r1c15 5c5:r15c5", "Simple Colors: 5 (r1c15) / (r5c5) => r2c2<>5", "uncoloured"),
    ("5r1:r1c15 5c5:r15c5 5r5:r5c25 5c2:r25c2", "Simple Colors: 5 (r1c1,r5c5) / (r2c2) => r2c1<>5", "uncoloured"),
    ("5r1:r1c15 5c5:r15c5 5r5:r5c25", "Simple Colors: 5 (r1c1) / (r1c5,r5c2) => r2c2<>5", "uncoloured"),
    ("5r1:r1c15 5c5:r15c5 5r5:r5c25", "Simple Colors: 5 (r1c1,r5c5) / (r5c2) => r2c2<>5", "uncoloured"),
    ("r1c12=1234 r1c5=12 r2c1=34", "Sue de Coq: core r1c5, r1c12, r2c1 => r1c7<>1", "too-much-room"),
    ("r1c15=123 r5c25=123", "Remote Pair: r1c15,r5c25 => r2c2<>1", "holds"),
    ("r1c15=12 r9c79=12", "Remote Pair: 1/2 in r1c15,r9c79 => r1c7<>1", "apart"),
    ("r1c1=12 r1c5=13 r5c5=12", "Remote Pair: 1/2 in r1c1,r5c5 => r5c1<>1", "apart"),
    ("r1c1=12 r1c5=13 r2c2=24", "XY-Wing: r1c15,r2c2 => r2c5<>3", "too-many-digits"),
    ("r1c1=12 r1c5=13 r9c9=23", "XY-Wing: r1c15,r9c9 => r1c9<>3", "no-pivot"),
    ("r1c1=12 r1c5=123 r2c2=23", "XYZ-Wing: r1c15,r2c2 => r1c2<>3", "unrestricted"),
    (XYZ, "XYZ-Wing: r1c15,r2c2, Z=3 => r1c2<>1", "not-removed"),
    (XYZ, "XYZ-Wing: r1c15,r2c2, X=3 => r1c2<>3", "foreign-digit"),
    (XYZ, "XYZ-Wing: pivot 4 r1c1, ends r1c5,r2c2 => r1c2<>3", "lacks"),
    (XYZ + " r3c3=34", "XYZ-Ring: r1c15,r2c2,r3c3 => r1c2<>3", "cell-count"),
    (XYZ, "XYZ-Ring: 1/2/3 in r1c15,r2c2+3r9 => r1c2<>3", "blind"),
    (XYZ + " 3r9:", "XYZ-Ring: 1/2/3 in r1c15,r2c2+3r9 => r1c2<>3", "not-found"),
    ("r1c1=12 r5c5=23 2r9:r9c15", "W-Wing: r1c1,r5c5 => r1c5<>1", "not-twins"),
    ("r1c1=123 r5c5=123 2r9:r9c15", "W-Wing: r1c1,r5c5 => r1c5<>1", "not-twins"),
    ("r1c1=123 r5c5=12 2r9:r9c15", "ALS W-Wing: A=r1c1, B=r5c5 => r1c5<>1", "not-almost-locked"),
    ("r1c1=12 r5c5=123 2r9:r9c15", "ALS W-Wing: A=r1c1, B=r5c5 => r1c5<>1", "not-almost-locked"),
    ("r1c1=12 r5c5=12 2r9:r9c1", "W-Wing: r1c1,r5c5 connected by 2r9 => r1c5<>1", "not-found"),
    ("r1c1=12 r5c5=12 2r9:r9c5", "W-Wing: r1c1,r5c5 connected by 2r9 => r1c5<>1", "not-found"),
    ("r1c1=12 r5c5=12 2r9:r9c15", "W-Wing: r1c1,r5c5 connected by 3r9 => r1c5<>1", "not-shared"),
    ("r1c1=12 r5c5=12 2r9:r9c15", "W-Wing: r1c1,r5c5 connected by 2r89 => r1c5<>1", "blind"),
    ("r1c1=12 r5c5=12 2r9:r9c15", "W-Wing: r1c1,r5c5 connected by 2r9, Z=2 => r9c9<>2", "foreign-digit"),
    ("r1c1=12 r5c5=13", "ERI Pair: r1c1,r5c5 connected by b2 => r5c1<>1", "not-twins"),
    ("r1c1=12 r5c5=12", "ERI Pair: r1c1,r5c5 connected by b2 => r5c1<>1", "blind"),
    (ERI + " 2b2:", "ERI Pair: r1c1,r5c5 connected by b2 => r5c1<>1", "not-found"),
    ("r1c1=12 r5c5=12 1b1:r1c1 2b1:r1c12", "ERI Pair: r1c1,r5c5 connected by b1 => r5c1<>1", "not-found"),
    ("r1c1=12 r5c5=23 r1c2=13", "ALS-XZ: A=r1c1,r5c5 B=r1c2 => r5c2<>3", "no-house"),
    ("r1c1=12 r5c5=12", "ALS-XZ: A=r1c1, B=r5c5 => r1c5<>1", "no-common"),
    ("r1c1=12 r1c2=3 r1c5=12", "ALS W-Wing: A=r1c12, B=r1c5 => r1c7<>1", "solved"),
    (AHS, "AHS-XZ: A=1/3{r1c158},B=2{r15c1} => r1c5<>2", "stray"),
    (AHS, "AHS-XZ: A=1{r1c158},B=2{r15c1} => r1c5<>2", "not-almost-hidden"),
    (ALC + " r5c5=12", "Almost Pair: 1/2 in r1c123 AHS r1c7 ALS r5c5 => r1c7<>3", "no-house"),
    (ALC, "Almost Pair: 1/2 in r1c123 AHS r1c7 ALS r2c2 => r1c7<>3", "holds"),
    (ALC, "Almost Pair: 1/2 in r1c123 AHS r1c78 ALS r2c1 => r1c7<>3", "cell-count"),
    (ALC, "Almost Pair: 1/2 in r1c123 AHS r1c8 ALS r2c1 => r1c8<>3", "stray"),
    ("r1c12=1234 r1c5=12 r9c9=34", "Sue de Coq: r1c125,r9c9 => r1c7<>1", "no-two-houses"),
    ("r1c15=12 r5c15=34", "Sue de Coq: r1c15,r5c15 => r1c7<>1", "no-two-houses"),
    ("r1c15=12 r9c15=34", "Sue de Coq: r1c15,r9c15 => r1c7<>1", "no-two-houses"),
    (BLOSSOM + " r9c9=12", "Death Blossom: stem r5c5,r9c9, petal r5c1 => r5c4<>9", "no-house"),
    (BLOSSOM, "Death Blossom: r5c5,1-{r5c12},2-{r4c4} => r5c4<>9", "not-almost-locked"),
    (BLOSSOM + " r9c9=19", "Death Blossom: stem r5c5, petal r9c9 => r5c4<>9", "no-common"),
    ("r1c12=123", "Aligned Pair Exclusion: r1c1,r1c2 => r1c3<>1", "foreign-cell"),
    ("r1c15=12 r5c25=12 r2c2=13", "Oddagon: 12{r1c15,r5c25,r2c2} => r2c2<>1", "holds"),
    ("r1c15=12 r5c25=12 r2c2=123 r2c3=123", "Oddagon: 12{r1c15,r5c25,r2c23} => r2c2<>1", "even-ring"),
    ("r1c15=123 r5c25=123 r2c2=1234", "Oddagon: 123{r1c15,r5c25,r2c2} => r2c2<>1", "can-fill"),
    (RING, "Broken Wing: {r1c16,r5c25,r2c2} => r2c8<>5", "lacks"),
    (RING, "Broken Wing: {r1c15,r5c25,r2c2,r9c9} => r2c8<>5", "no-odd-ring"),
    ("5r1:r1c15 5c5:r15c5 5r5:r5c59 5c9:r59c9 5r9:r9c19 5c1:r19c1", "Broken Wing: {r1c15,r5c59,r9c19} => r2c8<>5", "no-odd-ring"),
    (UR, "UR: 12 in r1c1,r2c4,r3c7 => r2c1<>1", "not-deadly"),
    ("r12c14=12", "UR: 12 in r12c14 => r2c1<>1", "no-guardians"),
    ("r1c14=13 r2c14=23", "UR: 12 in r12c14 => r2c1<>3", "cannot-fill"),
    ("r12c147=1234", "Extended Rectangle: 1234 in r12c147 => r2c7<>1", "not-deadly"),
    (UR + " r2c7=345", "UR type 3: 12 in r12c14, subset r2c7 => r2c9<>3", "foreign-cell"),
    (UR + " r2c7=34 r2c8=89", "UR: 12 in r12c14, r2c78 => r2c9<>3", "foreign-cell"),
    (UR, "UR: 12, base r1c14,r2c1, roof r2c4 => r2c1<>1", "foreign-cell"),
    (UR + " r2c7=3456", "UR: 12 in r12c14, subset r2c7 => r2c7<>3", "foreign-cell"),
    (UR + " r2c7=35 r5c7=56 r5c9=67 r6c9=78 r7c9=89 r8c9=39 r9c9=34", "UR: 12 in r12c14, subset r25c7,r56789c9 => r2c9<>4", "foreign-cell"),
    (UR + " 1r2:r2c1", "UR type 4: 12 in r12c14", "not-found"),
    (UR, "UR: 12 in r12c14 in row 3 => r2c1<>1", "foreign-house"),
    ("r1c15=12 r5c25=12", "Remote Pair: 1/2 in r1c15,r5c25 in column 1 => r2c2<>1", "foreign-house"),
    ("5r1:r1c15 5c5:r15c5 5r5:r5c25", "Simple Colors: 5 (r1c1) / (r5c2) => r2c2<>5", "uncoloured"),
    ("5r1:r1c15 5r5:r5c15", "Skyscraper: Cell r1c1,r5c1,r5c5,r1c5 on value 5", "stray"),
    ("r1c1=12 r1c5=12 r5c5=12 r5c2=12", "Remote Pair: 1/2, strong link r1c15, ends r5c25 => r2c2<>1", "not-strong"),
    ("5r1: 5r4:r4c28", "X-Wing: 5 r14\\c28 => r2c8<>5", "placed"),
    ("r1c12=1234 r1c5=13 r2c1=34", "Sue de Coq: r1c125,r2c1 => r1c7<>1", "too-much-room"),
    (UR, "UR: 12 in r12c14, 3*conjugate pairs => r2c1<>1", "count"),
]  # fmt: skip

# The grid, the line, and each shape: its truths beyond those of the cells that are listed, and its right name.
FOUND = [
    ("r1c1=1 2b1:r2c1", "Hidden Singles => r1c1=1, r2c1=2", "r1c1 2b1 Naked Single"),
    ("r1c1=1", "Hidden Single: r1c1=1", "r1c1 Naked Single"),
    ("1r1:r1c1", "Full House: r1c1=1", "1r1 Hidden Single"),
    ("r1c15=12", "Hidden Pair: r1c15 => r1c7<>1", "- Naked Pair"),
    ("1r1:r1c15 2r1:r1c15", "Naked Pair: r1c15 => r1c1<>3", "1r1 2r1 Hidden Pair"),
    ("1r1:r1c15 2r1:r1c15", "Locked Pair: r1c15 => r1c1<>3", "1r1 2r1 Hidden Pair"),
    ("5b1:r1c12 5b2:r1c4,r2c5 5c9:r13c9 5b9:r9c9", "Direct Pointing: Cells r1c1,r1c2: 5 of block in row", "5b1 5b2"),
    ("5r1:r1c28 5r4:r4c28", "Finned X-Wing: 5 r14\\c28 => r2c2<>5", "5r1 5r4 X-Wing"),
    ("1r1:r1c15 2r1:r1c15", "Hidden Triple: r1c15 => r1c1<>3", "1r1 2r1 Hidden Pair"),
    ("5r1:r1c28 5r4:r4c28", "X-Wing: 5 r14c28 => r2c2<>5", "5r1 5r4"),
    ("5r1:r1c28 5r4:r4c28", "Mutant X-Wing: 5 r14 c28 => r2c2<>5", "5r1 5r4 X-Wing"),
    ("5r1:r1c28 5r4:r4c28", "X-Wing: 5 in c28 => r2c2<>5", "5r1 5r4"),
    ("5r1:r1c15 5r5:r5c16", "Empty Rectangle: 5 in r1c5,r5c6 => r2c6<>5", "5r1 5r5 Skyscraper; 5r5 5r1 Skyscraper"),
    ("5r1:r1c15 5c9:r59c9", "Simple Colors: 5 in r1c1,r5c9 => r2c2<>5", "5r1 5c9 Multi Colors"),
    ("5r1:r1c15 5c9:r59c9", "Multi Colors: 5 in r1c1 => r2c2<>5", "5r1 Simple Colors"),
    ("r1c1=12 r1c5=13 r2c2=23 r9c9=23", "XY-Wing: pivot r1c1 => r2c5<>3", "r1c5 r2c2"),
    (ERI, "ERI Pair: r1c1,r5c5 connected by b2 => r5c1<>1", "1b2 2b2"),
    (XYZ + " 3r9:r9c25", "XYZ-Ring: r1c15,r2c2 => r1c2<>3", "3r9"),
    ("r1c1=12 r1c5=12", "ALS-XY-Wing: A=r1c1, B=r1c5 => r1c7<>1", "- ALS-XZ"),
    (AHS, "AHS-XY-Wing: A=1{r1c15},B=2{r15c1} => r1c5<>2", "1r1 2c1 AHS-XZ"),
    (ALC, "Almost Triple: 1/2 in r1c123 AHS r1c7 ALS r2c1 => r1c7<>3", "1r1 2r1 Almost Locked Candidates"),
    ("r1c12=123 r1c3=12 r1c45=456 r1c67=789 r9c9=12 r9c8=13", "Aligned Triplet Exclusion: r1c1,r1c2 => r1c1<>1", "r1c3 Aligned Exclusion; r1c3 r1c4 r1c5 r1c6 r1c7 Aligned Exclusion"),
    ("r1c12=123 r1c3=12 r1c45=456", "Aligned Pair Exclusion: r1c1,r1c2", "r1c3"),
    ("r1c12=123 r1c3=12 r1c45=4567 r1c6=124 r2c1=124", "Aligned Pair Exclusion: r1c1,r1c2 => r1c1<>1", "r1c3; r1c3 r1c6 r2c1"),
    (UR, "Extended Rectangle: 12 in r12c14", "- Unique Rectangle"),
    (EXTENDED, "Unique Loop: 123 in r12c147", "- Deadly Pattern"),
    ("r1c14=12 r2c47=12 r3c1=12 r3c7=123", "UR: 12 in r1c14,r2c47,r3c17", "- Unique Loop"),
    (UR + " r2c7=34 r2c8=35", "UR type 3: 12 in r12c14", "r2c7; r2c7 r2c8"),
    (UR + " 1r2:r2c147 2r2:r2c147", "UR type 3: 12 in r12c14", "1r2 2r2; r2c2 r2c3 r2c5 r2c6 r2c8 r2c9"),
    (UR + " 1r2:r2c1478 2r2:r2c1478 5r2:r2c78 3r2:r2c178", "UR type 3: 12 in r12c14", "1r2 2r2 5r2; r2c2 r2c3 r2c5 r2c6 r2c9"),
    (UR + " 1r2:r2c14 1c1:r12c1", "UR type 4: 12 in r12c14", "1r2"),
    (UR + " 1r2:r2c14 2c1:r12c1", "UR type 7: 12 in r12c14, conjugate pair 1r2", "1r2"),
    (UR, "Hidden Rectangle: 12 in r12c14", ""),
    (UR, "UR: 12 in r12c14", "-"),
    (UR, "External UR: 12 in r12c14", "1b1 1b2 2b1 2b2; 1c1 1c4 2c1 2c4; 1r1 1r2 2r1 2r2"),
    (EXTENDED, "Extended Rectangle: 123 in r12c147 => r2c7<>1", "-"),
    ("r1c15=12 r5c25=12 r2c2=123", "Oddagon: 12{r1c15,r5c25,r2c2} => r2c2<>1", "-"),
    (UR + " 1r1:r1c14 2r1:r1c14 1r2:r2c147 2r2:r2c148 r5c7=15 r5c8=25 r6c8=26 r7c7=56 r9c9=15", "External UR + XY-Wing: 12 in r12c14", "1b1 1b2 2b1 2b2; 1c1 1c4 2c1 2c4; 1r1 1r2 2r1 2r2; 1r1 1r2 2r1 2r2 r5c7 r5c8"),
]  # fmt: skip


def hunted(grid, line):
    """Every sketch has many solutions, so that is overlooked here."""
    step, grid = step_of(line), sketch(grid)
    hunt = Hunt(Said(step.body, step.claims, grid, grid))
    with patch("logic_aic.logic.patterns.uniqueness.solutions_of"):
        return hunt, list(hunt)


def summary(hunt, shapes):
    listed = cell_truths(hunt.said.cells())
    further = (" ".join(truth for truth in shape.truths if truth not in listed) for shape in shapes)
    return "; ".join(
        sorted(
            {
                f"{truths or '-'} {shape.right_name}".strip()
                for truths, shape in zip(further, shapes, strict=True)
            }
        )
    )


@pytest.mark.parametrize(("grid", "line", "why"), NOT_THERE)
def test_a_pattern_that_is_not_there(grid, line, why):
    hunt, shapes = hunted(grid, line)
    assert (shapes, hunt.first_flaw().why) == ([], why)


@pytest.mark.parametrize(("grid", "line", "found"), FOUND)
def test_all_that_a_description_may_mean(grid, line, found):
    assert summary(*hunted(grid, line)) == found


def test_the_cells_of_one_link_do_not_serve_for_the_digit_of_another():
    grid, shape = sketch(XYZ), Shape((), (Part("link", (1,), (0, 4)), Part("link", (2,), (0, 10))))
    for digit, flaws in ((1, []), (2, ["foreign-cell"])):
        said = Said(Pattern("XY-Wing", (Part("link", (digit,), (0, 4)),)), (), grid, grid)
        assert [flaw.why for flaw in misfits(said, shape)] == flaws
