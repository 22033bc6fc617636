"""Proofs from arguments made by hand, which between them use every rule and variant."""

import re
from functools import cache

from logic_aic.logic.solutions import solutions_of
from logic_aic.model.argument import Argument, Deadly, Lemma
from logic_aic.model.propositions import And, Not, Some
from logic_aic.model.steps import Claim
from logic_aic.proof.builder import Builder
from logic_aic.proof.core import argument_from_core
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import cell_at, cell_of, digit_of, mask_of, members
from logic_aic.sudoku.grid import Grid
from tests.support import grid_of

# From Sudopedia, "Alternating Inference Chain".
GROUPS = """2459 6 24579 3 1245 1249 2457 257 8  3 27 1 245 8 24 24567 9 567  8 29 2459 6 7 249 2345 235 1
249 3 2489 24589 2456 247 1 57 56  7 5 49 149 146 134 369 8 2  129 1289 6 2589 25 237 3579 4 357
6 127 2357 127 9 8 2357 12357 4  125 4 257 127 3 6 8 1257 9  129 12789 23789 1247 124 5 237 6 37"""
GROUPS_CHAIN = "(1)r1c6=r5c6=(3-7)r6c6=(7)r6c79-r4c8-(5=6)r4c9-r2c9=(6-4)r2c7=(4)r2c46 => r1c6<>4"
RECTANGLE = ".1....5......5.281.7.......69...8........9.2.......46.5....76..2..9...15..78....."
BUG = "..81.752..3........5798.....857.9...6...4..5..7..3.8..........5..9....62...49...."
X = "..97..43......2...7......6.....2.3..4..1.....853...2.65.......4...2......7......."
WINDOKU = "2..1..7.....2.94...........36...........................168.9..........2.75.9...."
JIGSAW = "jigsaw:111122333111222333112222333444555566444556666444555666777788999777888999778888999"
OTHER_HOUSES = {
    JIGSAW: "....543.....3....913.7.....3....21..4.8....6.56..3.2.76..2...15.54..3..27........",
    "disjoint": "....5.3214.63......2.......1..5....25...92....9...3..7.19.......64..7.3....9.....",
    "x,windoku": ".15.6....9..........4.....8....4...1.....1....4.......4....9.23...2.....12.....89",
    f"x,{JIGSAW}": "8.9.27....1.9.....7.....92.......19....53.84...1...67.9.....2.1..........2...67..",
}
# Arto Inkala's puzzle of 2012.
HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"


def cells(text):
    blocks = re.findall(r"r(\d+)c(\d+)", text)
    return tuple(cell_at(int(r), int(c)) for rows, columns in blocks for r in rows for c in columns)


def marks(text):
    """`12r1c23 4r5c5` as a mask."""
    return sum(mask_of(cells(word), map(int, word.split("r")[0])) for word in text.split())


def some(text):
    return Some(marks(text))


def claim(text):
    return Claim(int(text[-1]), cells(text), "=" in text)


def claim_on(member, solution):
    """The true claim about a candidate."""
    return Claim(digit_of(member), (cell_of(member),), bool(solution >> member & 1))


def strong(left, right, *truths):
    return Lemma((some(left), some(right)), truths)


def weak(left, right):
    return Lemma((Not(some(left)), Not(some(right))))


def proved(first, *steps):
    """Each step is an argument and the grid on which it holds."""
    builder = Builder(first)
    for argument, grid in steps:
        builder.add("a sample", [argument], grid)
    return builder.finish()


def grouped_chain():
    grid = grid_of(GROUPS)
    lemmas = (
        strong("1r1c6", "1r5c6", "1c6"),
        strong("3r5c6", "3r6c6", "3c6"),
        strong("7r6c6", "7r6c79", "7r6"),
        weak("7r6c79", "7r4c8"),
        strong("7r4c8", "5r4c8", "r4c8"),
        strong("5r4c9", "6r4c9", "r4c9"),
        strong("6r2c9", "6r2c7", "6r2"),
        strong("4r2c7", "4r2c46", "4r2"),
    )
    return proved(grid, (Argument((claim("r1c6<>4"),), lemmas), grid))


def eight_cell_set():
    grid = Grid().without(marks("1r1c345678 2r1c1245678 3456789r2c1"))
    truths = tuple(f"r1c{column}" for column in range(1, 9))
    lemmas = (strong("1r1c12345678", "2r1c12345678", *truths), strong("2r2c1", "1r2c1", "r2c1"))
    return proved(grid, (Argument((claim("r3c1<>1"),), lemmas), grid))


def locked_pair():
    """A node that joins statements with "and", and a digit placed in a group."""
    grid = Grid().without(marks("456789r1c12 3r1c2 12456789r1c9"))
    link = Lemma((some("3r1c1"), And((some("1r1c12"), some("2r1c12")))), ("r1c1", "r1c2"))
    return proved(grid, (Argument((claim("r1c12=1"), claim("r2c2<>2")), (link,), ("r1c9",)), grid))


def swordfish():
    grid = Grid().without(marks("5r147c235689"))
    return proved(grid, (Argument((claim("r2c1<>5"),), truths=("5r1", "5r4", "5r7")), grid))


def rectangle(lacking=""):
    """With a candidate of the pattern lacking from the first grid, it rests on the givens."""
    puzzle = grid_of(RECTANGLE)
    givens = sum(mask_of([cell], [int(char)]) for cell, char in enumerate(RECTANGLE) if char != ".")
    grid = Grid(after_basics(puzzle).live & ~marks(lacking), givens=givens)
    pattern = Deadly(marks("39r39c78"), bool(lacking))
    argument = Argument((claim("r9c8=4"),), (Lemma((some("4r9c8"),), deadly=pattern),))
    return proved(grid if lacking else puzzle, (argument, grid))


def bug():
    grid = after_basics(grid_of(BUG))
    lemma = Lemma((some("2r7c4"),), deadly=Deadly(grid.live & ~grid.solved() & ~marks("2r7c4")))
    return proved(grid, (Argument((claim("r7c4=2"),), (lemma,)), grid))


def from_core(puzzle, variant="classic"):
    first = grid_of(puzzle, variant)
    grid = after_basics(first)
    target = claim_on(next(members(grid.live & ~grid.solved())), solutions_of(grid).first)
    return proved(first, (argument_from_core(target, grid), grid))


_MAKERS = {
    "grouped-chain": grouped_chain,
    "eight-cell-set": eight_cell_set,
    "locked-pair": locked_pair,
    "swordfish": swordfish,
    "rectangle": rectangle,
    "rectangle-by-givens": lambda: rectangle("3r9c8"),
    "bug": bug,
    "x": lambda: from_core(X, "x"),
    "windoku": lambda: from_core(WINDOKU, "windoku"),
    "jigsaw": lambda: from_core(OTHER_HOUSES[JIGSAW], JIGSAW),
    "disjoint": lambda: from_core(OTHER_HOUSES["disjoint"], "disjoint"),
    "x-windoku": lambda: from_core(OTHER_HOUSES["x,windoku"], "x,windoku"),
    "hard": lambda: from_core(HARD),
}
NAMES = tuple(_MAKERS)


@cache
def sample(name):
    return _MAKERS[name]()
