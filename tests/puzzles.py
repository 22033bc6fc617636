"""Puzzles made for these tests, and a plain solver that shares nothing with the product."""

from functools import cache

from logic_aic.sudoku.basics import after_basics
from tests.support import ROOT, grid_of

PUZZLES = [
    ".....5..72.8.........4..8633.4.1..5..7......8...9...1.....3....1..2..97.7..5...2.",
    "..3...19....3..2..6...7.4...6.8....3.....7...4...1..2..7.5.2.86.2...1...98..6....",
    ".......6...6..4..95..9..4...4..6.5..71.5.2...8..4....1.......87.2..9....98...3.1.",
    ".6.3...5......4..95.4.......2...8.9..5..7....8..4.92.36......8..9...17.57..9...21",
    "..6..8......345..7...1.....4.2.9.......8.....7..2....4.3....9.5..5...67.9..6...21",
    "..7.........7.9.52....261...64......2...8.....5.9...313....19.5.8........9.8...1.",
    "..9.7.5.....6.9.....7...1.3.5.....8....1.8..47.85.6...43.....7..6...54.....4....9",
    ".16.73..28....6......1.5............9...6.7....4...8.....3.1..7..3.894.57......21",
    "....27.38.7..6.1..8....9...1..2.64.......8.....84.376.4519.....3...8..4.7.......1",
    ".9.8.64..6...5..29..3.........2..8..21.....469.7................2...165....4.32.7",
    "2.67......9.5...2..85......5....329.3...8......9...1.34...5..766.74...5.........1",
    "....74.8....1......2......9..35..6........294.6..2...33....7.....1..2.5.98..5....",
    "85..3.2..3..4.5.6......9.3.7.......5....9.8....6...4.....7....6..32..75.....4...1",
    ".....85.9.69...7...3.2........1......16.2.87..8.5..32...1.....7..28.........53...",
]
X_PUZZLE = "45......2.......9.....8..13..............1..6.......4.5.6.4.......87.9.5........."
WINDOKU_PUZZLE = ".7.......38.....2.....8.3.1.....41..........3......2..6.4.9.......8...67....1...."

PEERS = [
    {
        other
        for other in range(81)
        if other != cell
        and (
            other // 9 == cell // 9
            or other % 9 == cell % 9
            or (other // 27, other % 9 // 3) == (cell // 27, cell % 9 // 3)
        )
    }
    for cell in range(81)
]


@cache
def stuck(puzzle, variant="classic"):
    """The puzzle where basics run out, as 81 words."""
    return after_basics(grid_of(puzzle, variant)).words()


def example(name):
    """The grid and the chain of a file in examples/."""
    grid, chain = (ROOT / "examples" / f"{name}.txt").read_text().split("\n\n")
    return grid, chain.strip()


@cache
def brute_force(words):
    """Every solution of a classic grid, as 81 digits."""

    def solve(cells, todo):
        if not todo:
            yield "".join(cells)
            return
        cell = min(todo, key=lambda at: len(cells[at]))
        for digit in cells[cell]:
            after = [
                digit if at == cell else held.replace(digit, "") if at in PEERS[cell] else held
                for at, held in enumerate(cells)
            ]
            yield from solve(after, todo - {cell})

    return list(solve(words.split(), set(range(81))))


def holds_in(claim, solution):
    """Whether `r1c2<>3` or `r1c2=3` is true of a solution."""
    return (solution[(int(claim[1]) - 1) * 9 + int(claim[3]) - 1] == claim[-1]) == ("=" in claim)
