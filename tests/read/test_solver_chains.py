"""The chains that solvers print, on the shared corpus."""

from functools import cache

import pytest

import logic_aic
from benchmarks.agreement import checked, disagreement
from tests.support import shared_lines

NAMES = ("Kraken Fish", "Whip", "Braid", "Forc", "Dynamic", "Blossom Loop", "Complex", "Bidirectional")


@cache
def cases():
    return {case["id"]: case for case in shared_lines("corpus/solver-steps.jsonl")}


@pytest.mark.parametrize("name", NAMES)
def test_they_agree_with_their_labels_and_certify(name):
    chosen = [case for case in cases().values() if name in case["chain"].partition("\n")[0][:40]][::3]
    assert chosen
    for case in chosen:
        result = checked(case)
        assert not disagreement(case, result), case["id"]
        if result.verdict == "valid" and result.claims:
            assert logic_aic.verify(logic_aic.certify(case["chain"], case["grid"]).text).verified, case["id"]


@pytest.mark.parametrize(
    ("name", "right", "wrong", "code"),
    [
        ("hodoku-0295", " fr2c6", "", "wrong-detail"),
        ("hodoku-0295", "c16 r38", "c16 r39", "wrong-detail"),
        ("hodoku-0295", "X-Wing", "Swordfish", "wrong-name"),
        ("hodoku-0295", "\n  r2c6 -3- r2c2 -8- r2c789 =8= r3c8", "", "cases-incomplete"),
        ("yzf-0185", "c3567", "c3568", "wrong-detail"),
        ("yzf-0160", "578r1c6", "57r1c6", "wrong-detail"),
        ("yzf-0007", "12367r1c127", "12357r1c127", "wrong-detail"),
        ("se-0068", "r9c1 and", "r9c2 and", "wrong-detail"),
        ("se-0183", "placing the value 1", "placing the value 2", "wrong-detail"),
        ("se-0317", "elsewhere in the column", "elsewhere in the row", "wrong-detail"),
        ("se-0149", "7,8 in block", "7,8 in column", "wrong-detail"),
        ("se-0149", "value 7 (1)", "value 7 (2)", "unknown-premise"),
    ],
)
def test_a_changed_detail_is_reported(name, right, wrong, code):
    case = cases()[name]
    assert right in case["chain"]
    result = logic_aic.check(case["chain"].replace(right, wrong), case["grid"], fixes=False)
    assert code in [problem.code for problem in result.problems]
