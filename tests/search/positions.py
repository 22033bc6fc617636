"""Puzzles of our own making, and positions on the way through them."""

from functools import cache

from logic_aic import check
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.model.steps import Pattern
from logic_aic.search.query import find_moves
from logic_aic.search.solution import solution_of
from tests.support import grid_of

EASY = "123456789456789123789123456214365897365897214897214365531642978642978531........."
CLASSIC = (
    "4...926.5...736....8...4.7..43...1.21.........6....83.....6.......9.1.2....3..568",
    ".68..1...3..5....2....9.........9.7......82.35.73..4.8645...9..............8...64",
    "...5...19.5..7...66........24.......5..4...97..1....52.73...18......89.3.....1...",
    "...54...984...9..25....7......6.1.........1...8.....9.1...3...4..9.1.38...62.8..1",
    "9....8....1...59..34....1..5..17..2..9...4.6.8.........7......9...7.....1...9..36",
    "547.8.2..1..3.2.......7.8.141.....6...3..5.1.7.....4.......7.........9.8.92.1....",
    "..45..96......6..7.5.2...........45...1.93....4.1...7...2..7....3..5.....1.92...3",
)
X = "...3....44.8.15.6.....6.....7................1.......3...49..762........8...5.9.."
WINDOKU = ".....7....8.....6....9.2..8......9......9..3..95........43..2...1..2.4...3.....1."
X_WITH_NETS = "...6.....1.........4....3.66....8..7.8...9.3...5......3.7.5.4...2........5...6.7."
# Arto Inkala's puzzle of 2012, in which one supposition at a time is not enough.
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
JIGSAW = "jigsaw:" + "111222333" * 2 + "114222333" + "144555666" + "444555666" * 2 + "777888999" * 3
OTHER_HOUSES = (
    ("..5.........9..6.47..31..584......92......1.6.....7....534....787.2.....2....5.3.", JIGSAW),
    ("..87....1.6.3............53..5...1.........4...7..2...5....79...3....4..1....952.", "disjoint"),
    ("......1.............348.....6...4...3........4..1.8....968...3..34.9.5...7.3.5...", "x,windoku"),
)
PUZZLES = (*((puzzle, "classic") for puzzle in CLASSIC[:5]), (X, "x"), (WINDOKU, "windoku"))


@cache
def positions(puzzle, variant="classic"):
    """Each grid at which basics run out."""
    stages = solution_of(grid_of(puzzle, variant), "any")
    return [stage.before for stage in stages if not isinstance(stage.step.body, Pattern)]


def some_positions(every=5):
    return [grid for puzzle in PUZZLES for grid in positions(*puzzle)[::every]]


def assert_valid(step, grid):
    result = check_step(step, grid, Options(grid.variant.name, strict=True, fixes=False))
    assert result.verdict == "valid", (result.problems, step)
    assert {claim.status for claim in result.claims} == {"proved"}
    return result


def checked(found, grid):
    """What the checker makes of a found step's text, of which it must have nothing to say."""
    result = check(str(found), grid, strict=True)
    assert (result.verdict, result.problems, result.assumes) == ("valid", (), found.assumes), str(found)
    assert {claim.claim for claim in result.claims} == set(found.proves)
    return result.steps[0]


def find_steps(grid, query):
    return [move.step() for move in find_moves(grid, query)]
