"""The pattern lines of three solvers: one of each technique, and every slip."""

import pytest

from benchmarks.agreement import checked, disagreement
from logic_aic import certify, verify
from logic_aic.model.pattern_names import kind_of
from tests.support import shared_lines


def pattern_cases(name):
    cases = shared_lines(f"corpus/{name}.jsonl")
    return [case for case in cases if kind_of(case["technique"]).family not in ("", "trust")]


@pytest.mark.parametrize("solver", ["HoDoKu", "SE", "YZF"])
def test_each_technique_agrees_and_certifies(solver):
    cases = {
        (case["technique"], case.get("form")): case
        for case in pattern_cases("solver-steps")
        if case["solver"] == solver
    }
    assert len(cases) > 30
    for case in cases.values():
        result = checked(case)
        assert disagreement(case, result) is None, case["chain"]
        if result.verdict == "valid":
            grid = case["library"] if case.get("needs_givens") else case["grid"]
            assert verify(certify(case["chain"], grid).certificate).verified, case["chain"]


def test_no_slip_passes():
    cases = pattern_cases("solver-slips")
    assert len(cases) > 120
    assert [case["chain"] for case in cases if disagreement(case, checked(case))] == []
