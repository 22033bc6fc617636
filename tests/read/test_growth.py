"""Reading costs work in proportion to the text. Work is counted in calls, which no machine's mood changes."""

import cProfile

import pytest

from logic_aic import check
from tests.puzzles import example

GRID = example("chain")[0]


def calls(text):
    with cProfile.Profile() as profile:
        check(text, GRID, fixes=False)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize(
    "lines",
    ["r1c1,\n", "| r1c1,\n", "r1c1\n", "(5=6)\n", "5r1c1|\n", "r1c1 ->\n", "Kraken\nr1c1\n", "5r1c1\n||\n"],
)
def test_lines_that_might_each_start_a_chain_are_not_read_again_and_again(lines):
    calls(lines * 10)  # loads the grammars
    assert calls(lines * 400) < 5 * calls(lines * 100)
