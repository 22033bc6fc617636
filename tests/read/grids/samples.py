"""One position, and ways to lay it out."""

from hypothesis import strategies as st

from logic_aic.read.grids import DamagedGrid, find_grids
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.cells import EVERYTHING, candidate
from logic_aic.sudoku.grid import Grid
from tests.support import grid_of

# The position of Sudopedia's "Alternating Inference Chain".
WORDS = """
2459 6 24579 3 1245 1249 2457 257 8
3 27 1 245 8 24 24567 9 567
8 29 2459 6 7 249 2345 235 1
249 3 2489 24589 2456 247 1 57 56
7 5 49 149 146 134 369 8 2
129 1289 6 2589 25 237 3579 4 357
6 127 2357 127 9 8 2357 12357 4
125 4 257 127 3 6 8 1257 9
129 12789 23789 1247 124 5 237 6 37
""".split()  # noqa: SIM905
PUZZLE = "".join(word if len(word) == 1 else "." for word in WORDS)
LIVE = grid_of(" ".join(WORDS)).live
GIVENS = sum(1 << candidate(cell, int(char)) for cell, char in enumerate(PUZZLE) if char != ".")
CHAIN = "(1)r1c6 = r5c6 - (1=4)r5c4 => -4 r1c6"


def chunks(items, size=9):
    return [items[start : start + size] for start in range(0, len(items), size)]


def rows(words=WORDS, blank=" ", bar=" | ", edge=True):
    lines = [bar.join(blank.join(box) for box in chunks(row, 3)) for row in chunks(list(words))]
    return [f"{bar}{line}{bar}".strip() for line in lines] if edge else lines


def framed(lines=None, top="+-----+-----+-----+", inner=None, bottom=None):
    lines, inner = lines or rows(), inner or top
    return "\n".join([top, *lines[:3], inner, *lines[3:6], inner, *lines[6:], bottom or top])


def changed(words=WORDS, **cells):
    """The words with some replaced: `r1c1="a2459"`. None drops a cell."""
    found = (cells.get(f"r{cell // 9 + 1}c{cell % 9 + 1}", word) for cell, word in enumerate(words))
    return [word for word in found if word is not None]


def grids_in(text):
    """The grids of a text, of which none may be damaged."""
    grids = find_grids(Page(clean(text)))
    for found in grids:
        if isinstance(found, DamagedGrid):
            raise found.error
    return grids


@st.composite
def positions(draw):
    """A settled grid with known givens, some placed digits and some removals."""
    digits = draw(st.permutations(range(1, 10)))
    solution = [candidate(cell, digits[(cell // 9 * 3 + cell // 27 + cell) % 9]) for cell in range(81)]
    order = draw(st.permutations(solution))
    givens, placed = draw(st.integers(1, 45)), draw(st.integers(0, 15))
    grid = Grid(givens=sum(1 << member for member in order[:givens]))
    grid = grid.placing(sum(1 << member for member in order[: givens + placed]))
    chance = draw(st.randoms(use_true_random=True))
    removed = chance.getrandbits(729) & chance.getrandbits(729) & EVERYTHING
    grid = grid.without(removed & ~sum(1 << member for member in solution))
    while grid != grid.settled():
        grid = grid.settled()
    return grid
