"""Chains of bare premises."""

import pytest
from sympy import satisfiable, sympify

from logic_aic import InputError, check, convert

LOOP = "A=B-C=D-E=F-A"


@pytest.mark.parametrize(
    ("text", "derived"),
    [
        ("A=B-C=D", ["A = D"]),
        ("A - B = C - D", ["A - D"]),
        (LOOP, ["B = C", "D = E", "F = A", "A - B", "C - D", "E - F"]),
        ("A=B-C=A", ["A"]),
        ("A=B-C", ["A = ~C"]),
        ("A=B=C", []),
    ],
)
def test_check_says_what_they_prove(text, derived):
    result = check(text).to_json()
    assert (result["verdict"], result["steps"][0]["derived"]) == ("conditional", derived)


def test_a_claim_must_follow():
    assert [check(f"A=B-C=D => {claim}").verdict for claim in ("D=A", "A=C")] == ["conditional", "invalid"]


def test_the_truth_table_is_shown_only_when_asked_for():
    result = check("A=B-C=D")
    assert "5 of 16 rows" in result.report(explain=True)
    assert "rows" not in result.report()


def test_they_convert():
    assert convert("A=B-C=D", "formula") == "(A | B) & (~B | ~C) & (C | D)"
    assert not satisfiable(sympify(f"{convert('A-B=C-D', 'formula')} & A & D", {"C": sympify("c")}))
    assert convert("A-B=C-D", "english").splitlines()[::3] == [
        "If A is true, then B is false.",
        "So at least one of A and D is false.",
    ]
    assert convert("A=B-C=D", "latex") == r"$A = B - C = D \Rightarrow A = D$"
    with pytest.raises(InputError, match="bare premises"):
        convert(LOOP, "nrc")
