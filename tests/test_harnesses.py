"""Short, seeded runs of the fuzzer and of the differential test, whose long runs are in docs/figures.md."""

from itertools import islice

import pytest

from benchmarks import differential, fuzz


@pytest.mark.parametrize("target", ["post", "grid", "kernel"])
def test_a_little_fuzzing_finds_no_fault(target):
    assert [(fault, case) for fault, case, _ in islice(fuzz.fuzz(target), 200) if fault] == []


def test_check_the_kernel_and_brute_force_agree():
    counts, disagreements = differential.compare(400, seed=1)
    assert disagreements == [] and counts["right, valid"] > 50 and counts["damaged, invalid"] > 150
