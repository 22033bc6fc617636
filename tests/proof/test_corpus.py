"""Whatever `check` calls valid certifies and verifies."""

import pytest

from logic_aic import verify
from logic_aic.api.certify import certified
from logic_aic.api.request import Request
from tests.support import shared_lines

AT_LEAST = {"posted": 80, "generated": 140, "hodoku": 970, "solver-steps": 1180, "worded": 20, "habits": 20}
AT_LEAST["faults"] = 150


@pytest.mark.parametrize(("name", "at_least"), AT_LEAST.items())
def test_every_valid_case_of_the_corpus(name, at_least):
    issued = 0
    for case in shared_lines(f"corpus/{name}.jsonl"):
        grid = case["library"] if case.get("needs_givens") else case.get("grid")
        result = certified(Request({**case, "grid": grid, "fixes": False}))
        assert bool(result) == (result.check.verdict == "valid"), case["id"]
        if result:
            issued += 1
            theorem = verify(result.text, result.check.steps[0].origin.words())
            claimed = {
                c.claim for c in result.check.claims if c.status == "proved" and len(c.written.cells) == 1
            }
            assert theorem and {*claimed, *result.check.proves} <= set(theorem.proves), case["id"]
            assert set(theorem.assumes) <= set(result.check.assumes), case["id"]
    assert issued >= at_least
