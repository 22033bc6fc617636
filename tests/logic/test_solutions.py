import subprocess
import sys

import pytest

from logic_aic.errors import InputError
from logic_aic.logic import oracle, solutions
from logic_aic.model.propositions import Not, Some
from logic_aic.sudoku.cells import digit_of, mask_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.guessing import is_possible
from logic_aic.sudoku.variants import variant_named
from tests.puzzles import PUZZLES, brute_force, stuck
from tests.support import ROOT, grid_of


def digits(solution):
    return "".join(str(digit_of(member)) for member in members(solution))


@pytest.mark.parametrize("guesses", [1, 10_000], ids=["oracle", "guesses"])
def test_both_ways_of_solving_agree_with_brute_force(monkeypatch, guesses):
    monkeypatch.setattr(solutions, "_MOST_GUESSES", guesses)
    proper = stuck(PUZZLES[12])
    swappable = " ".join("12" if d in "12" else d for d in brute_force(proper)[0])
    for words in (proper, swappable, proper.replace("179", "9", 1).replace("1246", "14", 1)):
        assert sorted(map(digits, solutions.some_solutions(grid_of(words), 50))) == sorted(brute_force(words))


@pytest.mark.parametrize("variant", ["classic", "x,windoku", "jigsaw:" + "".join(d * 9 for d in "123456789")])
def test_a_grid_is_possible_just_if_each_truth_has_a_candidate(variant):
    full = Grid(variant=variant_named(variant))
    for truth in full.variant.truths:
        assert not is_possible(full.without(truth.mask))
        assert is_possible(full.without(truth.mask & truth.mask - 1))


def test_a_claim_must_hold_in_every_solution():
    found = solutions.Solutions(Grid().placing(mask_of([0], [5])))
    assert not found.is_unique
    assert found.against(Some(mask_of([0], [5]))) is found.against(Not(Some(mask_of([1], [5])))) is None
    assert found.against(Some(found.first & mask_of([80]))) not in (None, found.first)


def test_a_solver_that_gives_up_never_says_yes(monkeypatch):
    monkeypatch.setattr(oracle, "CONFLICT_BUDGET", 5)
    crowded = [(Some(mask_of(range(8), [digit])),) for digit in range(1, 10)]
    with oracle.Oracle(Grid(), crowded) as asked, pytest.raises(InputError, match="gave up"):
        asked.refutes()


INTERRUPTED_TWICE = """
import os, signal, subprocess, sys
from logic_aic.logic.oracle import Oracle
from logic_aic.model.propositions import Some
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.guessing import is_possible
from logic_aic.sudoku.variants import variant_named

crowded = [(Some(mask_of(range(8), [digit])),) for digit in range(1, 10)]
for _ in range(2):
    subprocess.Popen(["sh", "-c", f"sleep 0.2; kill -INT {os.getpid()}"])
    try:
        for _ in range(100):
            with Oracle(Grid(), crowded) as oracle:
                oracle.refutes()
    except KeyboardInterrupt:
        print(signal.SIGINT in signal.pthread_sigmask(signal.SIG_BLOCK, ()))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_in_the_solver_does_not_block_the_next_one():
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + INTERRUPTED_TWICE
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert ran.stdout.split() == ["False", "False"], ran.stderr
