"""Each detail that a chain's text states: right, the step is valid; wrong, it is named and mended."""

# ruff: noqa: E501
import pytest

import logic_aic
from tests.support import ROOT

GRIDS = {
    name: (ROOT / "examples" / f"{name}.txt").read_text("utf-8").partition("\n\n")[0]
    for name in ("chain", "kraken", "als", "loop")
}
RING = "[r2c7]=4=[r2c2]=1=[r5c2]-1-[r5c4]-5-[r5c7]=5=[r4c7]=8=[r2c7]"
WIKI_RING = "-4[B7]+4[B2]-1[B2]+1[E2]-1[E4]+5[E4]-5[E7]+5[D7]-8[D7]+8[B7]-4[B7]"
BRANCHES = "(3)r5c2 - (3=5)r6c2\n||\n(5)r5c2\n||\n(9)r5c2 - (9=4)r5c4 - (4=5)r5c8\n=> -5 r5c13"
TO_R9C1 = "r6c1=5 r6c1<>2 r4c2=2 r2c2<>2 r2c2=7 r9c2<>7 r9c2=6 r9c1<>6"
CASES = "r9c1=5 -> r6c1<>5\nr9c1=6 -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> r6c1=2 -> r6c1<>5"
PLACES = "r6c1=2 -> r6c1<>5\nr4c2=2 -> r2c2=7 -> r9c2=6 -> r9c1=5 -> r6c1<>5"
EXPLAINED = """Dynamic Contradiction Forcing Chains
With this solving technique, we will prove the two following assertions:
If r6c1 contains the value 5, then r9c2 must contain the value 7
If r6c1 contains the value 5, then r9c2 cannot contain the value 7
Because the same assumption yields to contradictory results, we can conclude that the assumption is false, that is, r6c1 cannot contain the value 5.
Chain 1: If r6c1 contains the value 5, then r9c2 cannot contain the value 7 (View 1):
(1) If r6c1 contains the value 5, then r9c1 cannot contain the value 5 (the value can occur only once in the column)
(2) If r9c1 does not contain the value 5, then r9c3 must contain the value 5 (only remaining possible position in the row)
(3) If r9c3 contains the value 5, then r9c3 cannot contain the value 7 (the cell can contain only one value)
(4) If r9c3 does not contain the value 7, then r9c2 must contain the value 7 (only remaining possible position in the block)
Chain 2: If r9c2 must contain the value 7, then r9c2 cannot contain the value 7 (View 2):
(1) If r6c1 contains the value 5, then r6c1 cannot contain the value 2 (the cell can contain only one value)
(2) If r6c1 does not contain the value 2, then r4c2 must contain the value 2 (only remaining possible position in the block)
(3) If r4c2 contains the value 2, then r2c2 cannot contain the value 2 (the value can occur only once in the column)
(4) If r2c2 does not contain the value 2, then r2c2 must contain the value 7 (only remaining possible value in the cell)
(5) If r2c2 contains the value 7, then r9c2 cannot contain the value 7 (the value can occur only once in the column)"""
BOTH_WAYS = """(1) If r9c1 contains the value 5, then r6c1 cannot contain the value 5
(1) If r9c1 does not contain the value 5, then r9c1 must contain the value 6
(2) If r9c1 contains the value 6, then r9c2 must contain the value 7
(3) If r9c2 contains the value 7, then r2c2 must contain the value 2
(4) If r2c2 contains the value 2, then r4c2 cannot contain the value 2
(5) If r4c2 does not contain the value 2, then r6c1 must contain the value 2
(6) If r6c1 contains the value 2, then r6c1 cannot contain the value 5"""
DYNAMIC = """Dynamic Contradiction Chain: If r6c1=5 then r9c2=7 and r9c2<>7 simultaneously, so r6c1<>5.
ON conclusion:
Chain 1: r6c1=5 -> r9c1<>5 -> r9c1=6 -> r9c2<>6 -> r9c2=7
OFF conclusion:
Chain 1: r6c1=5 -> r6c1<>2 -> r4c2=2 -> r2c2<>2 -> r2c2=7 -> r9c2<>7"""
YZF_WHIP = """Whip[4]: => r6c1<>5
Whip[4]: Supposing 5r6c1 will result in 2 to disappear in Box 4 => r6c1<>5
5r6c1 - r9c1(5=6) - r9c2(6=7) - r2c2(7=2) - 2b4(p2=.)"""
FORCE_CHAIN = "Cell Force Chain: 3r5c2 - (3=5)r6c2; 5r5c2; 9r5c2 - (9=4)r5c4 - (4=5)r5c8 | r5c2 has no candidates => r5c1<>5."
WHIP = "whip[4]: r9c1{n5 n6} - r9c2{n6 n7} - r2c2{n7 n2} - b4n2{r4c2 .} ==> r6c1≠5"

# The grid, the text with its detail between « and », a wrong detail, and what is offered in its place.
DETAILS = {
    "stub": ("chain", "AIC: 5 5- r9c1 -6- r9c2 -7- r2c2 -2- r4c2 =2= r6c1 -«2» => r6c1<>5", "1", "2"),
    "stub of a loop": ("loop", f"«8»= {RING} =4 => r5c3<>1", "3", "8"),
    "summary": ("chain", "AIC: «5» 5- r9c1 -6- r9c2 -7- r2c2 -2- r4c2 =2= r6c1 -2 => r6c1<>5", "7", "5"),
    "braces": ("als", "2- r27c7 {268} -6- r689c8 «{1236}» -2 => r12c8<>2", "{126}", "{1236}"),
    "title": ("chain", "AIC on «5»: (5=6)r9c1 - (6=7)r9c2 - (7=2)r2c2 - r4c2 = (2)r6c1 => r6c1<>5", "9", ""),
    "kraken cell": ("kraken", f"Kraken cell «r5c2»:\n{BRANCHES}", "r5c3", "r5c2"),
    "kraken digits": ("kraken", f"Kraken cell «(359)r5c2»:\n{BRANCHES}", "(358)r5c2", "(359)r5c2"),
    "force chain": ("kraken", FORCE_CHAIN.replace("| r5c2", "| «r5c2»"), "r6c2", "r5c2"),
    "contradiction in a heading": ("chain", f"Forcing Chain Contradiction in «r9c1» => r6c1<>5\n  r6c1=5 r9c1<>5\n  {TO_R9C1}", "r1c3", "r9c1"),
    "cell of the cases": ("chain", f"Forcing chains on «r9c1»:\n{CASES}", "r9c2", "r9c1"),
    "house of the cases": ("chain", f"Forcing chains on «2b4»:\n{PLACES}", "2r4", "2b4"),
    "emptied house of a loop": ("chain", "[r6c1]-5-[r9c1]-6-[r9c2]-7-[r2c2]-2-[r4c2] => [«b4»]=INVALID => r6c1<>5", "b9", None),
    "common": ("chain", "AIC, X=«6»: (5=6)r9c1 - (6=7)r9c2 - (7=2)r2c2 - r4c2 = (2)r6c1 => r6c1<>5", "9", ""),
    "digit of a result line": ("chain", "+5[F1]-2[F1]+2[D2]-2[B2]+7[B2]-7[J2]+6[J2]-6[J1]+5[J1]-5[F1]\n- Contradiction: When F1 is set to 5 the chain implies it cannot be «5»", "1", "5"),
    "contradiction in a line": ("chain", "r6c1=5 -> r9c1=6 -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> contradiction in «2b4» => r6c1<>5", "8b5", None),
    "remark": ("chain", "r6c1=5 -> r9c3=5 (only 5 in «row 9») -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> r6c1=2 ==> r6c1<>5", "row 8", ""),
    "whip's end": ("chain", YZF_WHIP.replace("Box 4", "«Box 4»"), "Box 9", None),
    "whip's target": ("chain", YZF_WHIP.replace("Supposing 5r6c1", "Supposing «5r6c1»"), "5r5c1", ""),
    "box of a term": ("chain", "biv-chain[4]: r9c1{n5 n6} - r9c2{n6 n7} - r2c2{n7 n2} - «b4»n2{r4c2 r6c1} ==> r6c1≠5", "b5", ""),
    "dynamic chain": ("chain", DYNAMIC.replace("then r9c2=7", "then «r9c2=7»"), "r9c2=6", ""),
    "hint above an explanation": ("chain", f"Double Forcing Chain: «r9c1.5» on & off ==> r6c1.5 off\n{BOTH_WAYS}", "r9c3.5", ""),
    "assertion": ("chain", EXPLAINED.replace("then r9c2 must", "then «r9c2» must", 1), "r9c3", ""),
    "weak reason": ("chain", EXPLAINED.replace("once in the column", "once in the «column»", 1), "row", ""),
    "strong reason": ("chain", EXPLAINED.replace("position in the row", "position in the «row»", 1), "column", ""),
    "cited link": ("loop", f"{WIKI_RING}\n- Off-chain 7 taken off D7 - weak link between «5» and 8 in D7", "2", ""),
}  # fmt: skip
BLEMISHES = {
    "terms": ("chain", WHIP.replace("[4]", "[«4»]"), "5", "4"),
    "nodes": ("loop", f"AIC (Alternating Inference Chain, length «11»):\n{WIKI_RING}\n1 taken off E3", "8", "11"),
    "place over a line that refutes itself": ("chain", f"Forcing Chain Contradiction in «r6c1» => r6c1<>5\n  {TO_R9C1} r9c1=5 r6c1<>5", "r1c3", "r6c1"),
    "braid": ("chain", "«braid»[4]: r9c1{n5 n6} - b4n2{r6c1 r4c2} - r9c2{n6 n7} - r2c2{n7 .} ==> r6c1≠5", "whip", "braid"),
}  # fmt: skip


def filled(text, detail=None):
    before, _, rest = text.partition("«")
    right, _, after = rest.partition("»")
    return before + (detail or right) + after


def checked(grid, text, detail=None):
    return logic_aic.check(filled(text, detail), GRIDS[grid], fixes=False)


@pytest.mark.parametrize("name", [*DETAILS, *BLEMISHES])
def test_a_right_detail_is_valid_and_quiet(name):
    result = checked(*(DETAILS | BLEMISHES)[name][:2])
    assert (result.verdict, [p.message for p in result.problems if p.severity != "note"]) == ("valid", [])


@pytest.mark.parametrize("name", DETAILS)
def test_a_wrong_detail_is_invalid(name):
    *case, instead = DETAILS[name]
    result = checked(*case)
    problem = next(problem for problem in result.problems if problem.code == "wrong-detail")
    assert result.verdict == "invalid"
    assert problem.message
    assert instead is None or problem.fault.instead == instead


@pytest.mark.parametrize("name", BLEMISHES)
def test_a_wrong_name_is_a_blemish(name):
    *case, instead = BLEMISHES[name]
    result = checked(*case)
    [problem] = [problem for problem in result.problems if problem.severity == "warning"]
    assert (result.verdict, problem.code, problem.fault.instead) == ("valid", "wrong-name", instead)


@pytest.mark.parametrize(("title", "verdict"), [("P(5r6c1):", "valid"), ("P(5r5c1):", "conditional")])
def test_a_title_may_repeat_the_assumption(title, verdict):
    text = f"{title} 5r6c1 -> 6r9c1 -> 7r9c2 -> 2r2c2 -> 4r4c2 -> 2r6c1 => r6c1<>5"
    assert logic_aic.check(text, GRIDS["chain"], fixes=False).verdict == verdict


@pytest.mark.parametrize(
    "text",
    [
        "Forcing Chain: r6c1.5 off",
        "-5[J1]+6[J1]-6[J2]+7[J2]-7[B2]+2[B2]-2[D2]+2[F1]\n5 taken off F1 as 8 is in A1",
        "7.1, Contradiction Forcing Chain: r6c1.5 on ==> r9c2.7 both on & off",
        "Region Forcing Chains: 5 in row ==> r6c1.5 off",
        "Cell Force Chain: 5r9c1; ... | r9c1 has no candidates => r6c1<>5.",
        "r6c1=5 -> r9c1=6 (as r1c1 foretells with 8) -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> r6c1=2 ==> r6c1<>5",
    ],
)
def test_what_is_not_all_checked_is_conditional(text):
    result = logic_aic.check(text, GRIDS["chain"], fixes=False)
    assert (result.verdict, [str(claim.claim) for claim in result.claims]) == ("conditional", ["r6c1<>5"])
