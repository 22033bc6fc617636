"""Grids that hold one pattern and are otherwise full, and right lines for them."""

from logic_aic.read.tokens import cells_of, tokens_of
from logic_aic.sudoku.cells import EVERYTHING, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from tests.support import ROOT, grid_of


def sketch(text, variant="classic"):
    """`r1c12=35` leaves cells only those digits; `5r1:r1c18` leaves a house its 5 only in those cells."""
    rules, live = variant_named(variant), EVERYTHING
    for word in text.split():
        left, right = word.replace("=", ":").split(":")
        cells = [
            c for t in tokens_of(left if "=" in word else right) if t.type == "CELLS" for c in cells_of(t)
        ]
        if "=" in word:
            live &= ~mask_of(cells) | mask_of(cells, map(int, right))
        else:
            live &= ~rules.truth[left].mask | mask_of(cells)
    return Grid(live, rules)


_WORDS = (ROOT / "examples" / "uniqueness.txt").read_text().split("\n\n")[0].split()
RECTANGLE = grid_of(" ".join(word for word in _WORDS if word.isdigit()))
SINGLE = sketch("5b1:r2c1")
POINTING = sketch("5b1:r1c12")
PAIR = sketch("r1c15=12")
HIDDEN = sketch("1r1:r1c15 2r1:r1c15")
X_WING = sketch("5r1:r1c28 5r4:r4c28")
FINNED = sketch("5r1:r1c28 5r4:r4c289")
MUTANT = sketch("5r1:r1c15 5c9:r59c9 5b7:r789c1,r9c23")
SKYSCRAPER = sketch("5r1:r1c15 5r5:r5c16")
KITE = sketch("5r1:r1c27 5c1:r37c1")
EMPTY = sketch("5b1:r1c23,r23c1 5c7:r15c7")
COLOURS = sketch("5r1:r1c15 5c5:r15c5 5r5:r5c25")
REMOTE = sketch("r1c15=12 r5c25=12")
XY = sketch("r1c1=12 r1c5=13 r2c2=23")
XYZ = sketch("r1c1=123 r1c5=13 r2c2=23")
WXYZ = sketch("r1c1=1234 r1c5=14 r1c6=24 r2c2=34")
W_WING = sketch("r1c1=12 r5c5=12 2r9:r9c15")
M_WING = sketch("r1c1=12 2r5:r5c15 1c5:r25c5")
ALS_XZ = sketch("r1c1=12 r1c5=23 r2c2=14 r2c3=34")
SUE = sketch("r1c12=1234 r1c5=12 r2c1=34")
BLOSSOM = sketch("r5c5=123 r5c1=19 r4c4=29 r5c2=38 r5c3=89")
ODDAGON = sketch("r1c1=12 r1c5=12 r5c5=12 r5c2=12 r2c2=123")
BROKEN = sketch("5r1:r1c15 5c5:r15c5 5r5:r5c258 5c2:r25c2 5b1:r1c1,r2c2")
FIREWORKS = sketch(" ".join(f"{d}r1:r1c1237 {d}c1:r1237c1" for d in "123"))

RIGHT = [
    (SINGLE, "Hidden Single: r2c1=5"),
    (SINGLE, "Hidden Single: R2C1: 5 in block"),
    (SINGLE, "Hidden Single: 5 in b1 can only be in r2c1 => r2c1=5"),
    (SINGLE, "Hidden single r2c1=5 in box 1"),
    (SINGLE, "hidden-single-in-a-block ==> r2c1 = 5"),
    (POINTING, "Locked Candidates Type 1 (Pointing): 5 in b1 => r1c4<>5"),
    (POINTING, "Pointing: Cells r1c1,r1c2: 5 in block and row"),
    (POINTING, "Pointing pair (5)r1c12 => -5r1c7"),
    (PAIR, "Naked Pair: 1,2 in r1c15 => r1c7<>1"),
    (PAIR, "Naked pair 12 in r1c15, so r1c7<>1"),
    (PAIR, "Naked Pair: 12 in r1 => remove r1c7<>12"),
    (PAIR, "NP(12)r1c15 => -12r1c7"),
    (PAIR, "naked-pairs-in-a-row: r1{c1 c5}{n1 n2} ==> r1c7 ≠ 1"),
    (HIDDEN, "Hidden Pair: 12 in r1 => r1c1<>3"),
    (HIDDEN, "2.0, Hidden Pair: Cells r1c1,r1c5: 1,2 in row"),
    (HIDDEN, "hidden-pairs-in-a-row: r1{n1 n2}{c1 c5} ==> r1c5≠8"),
    (X_WING, "X-Wing: 5 r14 c28 => r2c2<>5"),
    (X_WING, "X-Wing:5r14\\c28 => r2c2<>5"),
    (X_WING, "X-wing on 5 in columns 2 and 8, rows 1 and 4 => -5 r2c2"),
    (X_WING, "X-Wing (5)r14c28 => -5r2c2"),
    (X_WING, "X-Wing: 5 in r14 => r2c2<>5"),
    (X_WING, "X-Wing: Cells r1c2,r4c2,r1c8,r4c8: 5 in 2 rows and 2 columns"),
    (X_WING, "(5)r14\\c28 => -5r2c2"),
    (X_WING, "Set Logic: 2 truths {5r14}, 2 covers {5c28}, rank 0 => r2c2<>5"),
    (X_WING, "2 Truths = {5R14} 2 Links = {5c28} => r2c2<>5"),
    (FINNED, "Finned X-Wing: 5 r14 c28 fr4c9 => r5c8<>5"),
    (FINNED, "finned-x-wing-in-rows: n5{r1 r4}{c2 c8} ==> r5c8≠5"),
    (FINNED, "Finned X-Wing on 5, rows 1 and 4, columns 2 and 8, fin r4c9 => -5r5c8"),
    (FINNED, "(5)r14\\c28b6 => -5r5c8"),
    (MUTANT, "Finned Mutant Swordfish: 5 r1c9b7 r59c1 fr1c5 => r5c5<>5"),
    (SKYSCRAPER, "Skyscraper: 5 in r1c5,r5c6 (connected by r15c1) => r2c6<>5"),
    (SKYSCRAPER, "Skyscraper 011: Cell r1c5,r1c1,r5c1,r5c6 on value 5"),
    (SKYSCRAPER, "Skyscraper: 5r15\\c1 => -5r2c6"),
    (SKYSCRAPER, "Skyscraper on 5: strong links r1c15 and r5c16 => -5r2c6"),
    (KITE, "2-String Kite: 5 in r1c7,r7c1 (connected by r1c2,r3c1) => r7c7<>5"),
    (KITE, "2-String Kite: 5 in r1c7,r7c1 => r7c7<>5"),
    (EMPTY, "Empty Rectangle: 5 in b1 (r15c7) => r5c1<>5"),
    (EMPTY, "Empty Rectangle: 5 in b1 connected by c7 => r5c1<>5"),
    (EMPTY, "If +5[E1] then -5[E7] forcing +5[A7] which removes all 5s from box 1, so E1 cannot be 5"),
    (
        ALS_XZ,
        "Rule 1: {A1|A5} and {B2|B3}, 1 is restricted common, "
        "other common candidate 3 can be removed from B5",
    ),
    (COLOURS, "Simple Colors Trap: 5 (r1c1,r5c5) / (r1c5,r5c2) => r2c2<>5"),
    (REMOTE, "Remote Pair: 1/2 in r1c15,r5c25 => r2c2<>1"),
    (XY, "XY-Wing: 1/2/3 in r1c15,r2c2 => r2c5<>3"),
    (XY, "XY-Wing (123) r1c1, r1c5, r2c2 eliminates 3 from r2c5"),
    (XY, "Y-Wing: pivot r1c1 (12), pincers r1c5 (13) and r2c2 (23) => -3r2c5"),
    (XY, "XY-Wing: Cells r1c1,r1c5,r2c2 on value 3"),
    (XYZ, "XYZ-Wing: 1/2/3 in r1c15,r2c2 => r1c2<>3"),
    (WXYZ, "WXYZ-Wing: 1234 in r1c156,r2c2,Pivot Cell Is r1c1 ,Z=4 => r1c2<>4"),
    (W_WING, "W-Wing: 1/2 in r1c1,r5c5 connected by 2 in r9c15 => r1c5<>1"),
    (W_WING, "W-Wing: 1/2 in r1c1,r5c5 connected by 2r9 => r1c5<>1"),
    (M_WING, "M-Wing: 1/2 in r1c1,r5c15,r2c5 => r1c4<>1"),
    (ALS_XZ, "Almost Locked Set XZ-Rule: A=r1c15 {123}, B=r2c23 {134}, X=1, Z=3 => r2c5<>3"),
    (ALS_XZ, "ALS A=r1c15 (123), ALS B=r2c23 (134), x=1, z=3 => r2c5<>3"),
    (ALS_XZ, "ALS(123)r1c15 -1- ALS(134)r2c23 => r2c5<>3"),
    (ALS_XZ, "ALS-XZ: r1c15, r2c23 => r2c5<>3"),
    (ALS_XZ, "ALS Chain: A=r1c5 {23}, B=r1c1 {12}, C=r2c2 {14}, D=r2c3 {34}, RCs=2,1,4, X=3 => r2c5<>3"),
    (SUE, "Sue de Coq: r1c12 - {1234} (r1c5 - {12}, r2c1 - {34}) => r1c7<>1, r3c3<>4"),
    (SUE, "MSLS:4 Cells r1c125+r2c1,4 Links 12r1,34b1\n2 Eliminations:r1c7<>1,r3c3<>4"),
    (BLOSSOM, "Death Blossom: r5c5,1-{r5c1},2-{r4c4},3-{r5c23} => r5c4<>9"),
    (
        BLOSSOM,
        "Death Blossom Complex Type 1: Set have degrees of freedom of 2-123{r5c5} => r5c4<>9\n"
        "1r5c5-(1=9){r5c1}\n2r5c5-(2=9){r4c4}\n3r5c5-(3=89){r5c23}",
    ),
    (ODDAGON, "Bivalue Oddagon (Type 1):12{r1c15,r5c25,r2c2} => r2c2<>12"),
    (BROKEN, "Broken Wing: {r1c15,r5c25,r2c2}, guardian-{r5c8} => r2c8<>5"),
    (FIREWORKS, "Fireworks Triple: 123r1c1b1 is fireworks => r1c1<>4, r2c2<>1"),
    (RECTANGLE, "Uniqueness Test 2: 7/8 in r1c19,r2c19 => r2c3<>5"),
    (RECTANGLE, "UR type 2 (78)r12c19 => -5 r2c3"),
    (RECTANGLE, "Unique Rectangle type 2: Cells r1c1,r1c9,r2c9,r2c1 on 7, 8"),
]
