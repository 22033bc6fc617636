"""Rarer spellings of right steps. Each is valid, but not with a claim that does not follow."""

import pytest

from logic_aic import certify, check, verify
from tests.puzzles import example

REST = "(7=2)r2c2 - r4c2 = (2)r6c1"
LOOP = "(4)r2c7 = (4-1)r2c2 = r5c2 - (1=5)r5c4 - r5c7 = (5-8)r4c7 = (8)r2c7"
WING = "(5=9)r5c2 - (9=4)r5c4 - (4=5)r5c8"
BRANCHES = ("3r5c2 - (3=5)r6c2", "5r5c2", "9r5c2 - (9=45)r5c48")
ON_EXAMPLE = {
    ("chain", "-5r6c1", "-1r6c1"): [
        "5r9(c1=c3) - 7r9c(3=2) - (7=2)r2c2 - 2b4(p2=p7)",
        "(5=67)r9c12 - (7=2)r2c2 - 2b4p(2=7)",
        "5=6r9c1 - 6=7r9c2 - 7=2r2c2 - 2r4c2 = 2r6c1",
        f"[5=6]r9c1 - r9c2[6=7] - {REST}",
        f"(5=6)r9c1# - (6=7^)r9c2' - {REST}@",
        *(f"(5=67){cells} - {REST}" for cells in ("r9c1,2", "r9c1|2", "b7p7,8", "r9c1+r9c2", "r9c1/r9c2")),
        *(f"(5=67){cells} - {REST}" for cells in ("r9c1 r9c2", "r9c1r9c2", "r9c1/2", "r9c(12)", "r9c[12]")),
        *(f"(5=67){cells} - {REST}" for cells in ("b7q78", "b7x78", "box7p78", "r[b]9[/b]c12")),
        *(f"({digits})r9c12 - {REST}" for digits in ("5=np67", "5=(6)7", "5[6]=7", "5=6+7", "5=6.7")),
        "n5r9c1 = n5r9c3 - n7r9c3 = n7r9c2 - n7r2c2 = n2r2c2 - n2r4c2 = n2r6c1",
        f"\\(5=67\\)r9c12 - {REST}",
        *(f"{title} (5=67)r9c12 - {REST}" for title in ("1-", "1.1", "(a)", "[1]", "H-Wing w/ ALS")),
        f"Step 1 - 5r9c1 = (5-7)r9c3 = r9c2 - {REST}",
    ],
    ("loop", "-1r5c3", "-3r5c3"): [
        f"{LOOP} - {word}" for word in ("continuous", "cont. loop", "AIC loop", "...")
    ],
    ("loop", "r4c7=58", "r4c7=57"): [f"{LOOP} - loop"],
    ("als", "-3r1c1", "-1r1c1"): [
        "(3)r2c3 = XW(3)r25c15",
        "(3)r2c3 = X-Wing(3)r25\\c15",
        "(3)r25\\c15b1",
        "Skyscraper: 3r25\\c5",
        "3r(2=4)c3 - 3c4(r4=r1)",
        "3r2[c3=c5] - 3r5[c5=c1]",
        "(3)r2c3=c5-r5c5=c1",
    ],
    ("als", "-2r1c8", "-2r1c1"): [
        "ALS A=r27c7 (268), ALS B=r689c8 (1236), x=6, z=2",
        "ALS(268)r27c7 -6- ALS(1236)r689c8",
    ],
    ("kraken", "-5r5c1", "-8r1c1"): [
        "\n".join(BRANCHES[1:] + BRANCHES[:1]),
        ";\n".join(BRANCHES),
        " *\n".join(BRANCHES),
        " => {claim}\n".join(BRANCHES),
        "\n".join(f"{mark}) {branch}" for mark, branch in zip("abc", BRANCHES, strict=True)),
        "\n".join((*BRANCHES, "---------", "")),
        *(f"{WING.join(around)} = {BRANCHES[0]}" for around in (("[XY-wing: ", "]"), ("[", "]XY-Wing"))),
        *(f"(5=3)r6c2 - 3r5c2 = {name}[{WING}]" for name in ("XY-wing", "XY-Chain:", "Y-Wing ")),
        f"[{WING}] - 5r5c1\n||\n{BRANCHES[0]} - 5r5c1",
    ],
    ("kraken", "-5r2c3", "-8r1c1"): [
        "Uniqueness Test 2: 7/8 in r1c19,r2c19",
        "UR(78)r12c19 = 5r2c19",
        "5r2c1 = 5r2c9 [UR]",
        *(f"5r2c1 ={label}= 5r2c9" for label in ("UR78", "78UR")),
        *(f"(5)r2c19 = {end}" for end in ("DP(78)r12c19", "(78)DP:r12c19", "(78)r12c19[DP]")),
        "UR(78=5)r12c19",
        "(78)UR:r12c19[(8)r2c3 = (8)r2c6] - (8=95)r3c62",
        "UR(78)r12c19 using externals\n(8)r2c3\n(8)r2c6 - (8=95)r3c62\n",
    ],
}


@pytest.mark.parametrize(
    ("name", "right", "wrong", "text"), [(*key, text) for key, texts in ON_EXAMPLE.items() for text in texts]
)
def test_a_rarer_spelling(name, right, wrong, text):
    grid, form = example(name)[0], text + " => {claim}"
    result = check(form.format(claim=right), grid)
    assert (result.verdict, len(result.steps)) == ("valid", 1)
    assert verify(certify(form.format(claim=right), grid).certificate)
    assert check(form.format(claim=wrong), grid, fixes=False).verdict == "invalid"


@pytest.mark.parametrize(
    "form",
    [
        "[{chain}]-{digit}r6c1; ste",
        "H-Wing: [{chain}] - ({digit})r6c1",
        "[{chain}]-({digit}={left})r6c1; ste",
        "{chain} -{digit}r6c1; stte",
        "(5=67)r9c12-(7=2)r2c2-r4c2=2r6c1 -{digit}r6c1",
        "{chain} <=> {digit}<>r6c1",
        "{chain} => r6 c1><{digit}",
        "{chain} => r6c1={left}",
    ],
)
def test_a_rarer_conclusion(form):
    grid, chain = example("chain")[0], f"(5=67)r9c12 - {REST}"
    right = form.format(chain=chain, digit=5, left=12)
    result = check(right, grid)
    assert (result.verdict, [claim.claim for claim in result.claims]) == ("valid", ["r6c1<>5"])
    assert result.steps[0].technique == check(chain, grid).steps[0].technique
    assert verify(certify(right, grid).certificate)
    assert check(form.format(chain=chain, digit=1, left=25), grid, fixes=False).verdict == "invalid"


def test_a_link_left_out_is_not_read_as_a_group():
    [problem] = check("(5=67)r9c12 - (7=2)r2c2 - (2)r4c2 r6c1 => -5r6c1", example("chain")[0]).problems
    assert (problem.code, problem.message) == ("syntax", "`r6c1` cannot stand here: expected a link (= or -)")


@pytest.mark.parametrize("end", ["DP(78)r12c13", "(78)r12c19"])
def test_an_end_is_never_true_only_if_it_is_a_named_deadly_pattern(end):
    assert check(f"(5)r2c1 = {end} => r2c1=5", example("kraken")[0], fixes=False).verdict == "invalid"
    assert check(f"(5)r2c19 = {end} => -5r2c3", example("kraken")[0], fixes=False).verdict != "valid"


@pytest.mark.parametrize("cell", ["[b]1[/b]25", "12[color=#FF0000]5[/color]", "1[u]2[/u]5", "β125"])
def test_a_highlighted_cell_keeps_all_its_candidates(cell):
    grid, chain = example("chain")
    assert check(chain, grid.replace("| 125 ", f"| {cell} ")).grid == check(chain, grid).grid


def test_digits_and_letters_of_other_scripts_are_read_as_plain_ones():
    chain = "-5[\u212a1]+6[\u01301]-6[J2]+7[J2]-7[B2]+2[B2]-2[D2]+2[F1]\n5 taken off F\u0661"
    result = check(chain, example("chain")[0])
    assert (result.verdict, [claim.claim for claim in result.claims]) == ("valid", ["r6c1<>5"])
