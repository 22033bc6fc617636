"""The steps of three solvers: one of each technique, and every slip."""

import pytest

from benchmarks.agreement import checked, disagreement
from logic_aic import certify, verify
from tests.support import shared_lines


@pytest.mark.parametrize("solver", ["HoDoKu", "SE", "YZF"])
def test_each_technique_agrees_and_certifies(solver):
    cases = {
        (case["technique"], case.get("form")): case
        for case in shared_lines("corpus/solver-steps.jsonl")
        if case["solver"] == solver and "Exocet" not in case["technique"]
    }
    assert len(cases) > 30
    for case in cases.values():
        result = checked(case)
        assert disagreement(case, result) is None, case["chain"]
        if result.verdict == "valid" and result.proves:
            grid = case["library"] if case.get("needs_givens") else case["grid"]
            assert verify(certify(case["chain"], grid).certificate).verified, case["chain"]


def test_no_slip_passes():
    cases = shared_lines("corpus/solver-slips.jsonl")
    assert len(cases) > 120
    assert [case["chain"] for case in cases if disagreement(case, checked(case))] == []
