"""Where things lie in a picture. A point is a complex number, with y growing downwards."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import TypeAlias

from logic_aic.sudoku.cells import Candidate, Cell, Mask, members

Point: TypeAlias = complex

CELL = 72
PITCH = 22  # between the candidates of a cell
RADIUS = 9.5  # of a node's disc
MARGIN = 26
SIZE = 9 * CELL + 2 * MARGIN


def corner(cell: Cell) -> Point:
    return complex(MARGIN + cell % 9 * CELL, MARGIN + cell // 9 * CELL)


def centre(cell: Cell) -> Point:
    return corner(cell) + complex(CELL, CELL) / 2


def spot(member: Candidate) -> Point:
    cell, place = divmod(member, 9)
    return centre(cell) + PITCH * complex(place % 3 - 1, place // 3 - 1)


def tag_place(cell: Cell, taken: list[Cell]) -> Point:
    """The next free place for a name on the cell's top edge, between its candidates. It joins `taken`."""
    taken.append(cell)
    return corner(cell) + complex((25, 47, 66, 6)[(taken.count(cell) - 1) % 4], 2)


def nearest(first: Mask, second: Mask) -> tuple[Candidate, Candidate]:
    """The closest two candidates, one of each; two different ones if there are such."""
    pairs = product(members(first), list(members(second)))
    return min(pairs, key=lambda pair: abs(spot(pair[0]) - spot(pair[1])) or SIZE * 2)


def spanning(mask: Mask) -> Iterator[tuple[Candidate, Candidate]]:
    """The shortest lines that join all of the candidates."""
    joined = mask & -mask
    while joined != mask:
        pair = nearest(joined, mask & ~joined)
        joined |= 1 << pair[1]
        yield pair


def xy(point: Point) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def outline(cells: Collection[Cell], inset: float) -> str:
    """A path round the cells, a little inside them. Cells that touch share one outline."""

    def held(x: int, y: int) -> bool:
        """Each cell is cut into 3 by 3 patches. One at the rim is held if the cells beyond it are."""
        columns, rows = {x // 3, x // 3 + x % 3 - 1}, {y // 3, y // 3 + y % 3 - 1}
        return all(0 <= c < 9 and r * 9 + c in cells for c in columns for r in rows)

    def at(line: int) -> float:
        return MARGIN + line // 3 * CELL + (0, inset, CELL - inset)[line % 3]

    edges: dict[tuple[int, int], tuple[int, int]] = {}
    for cell, across, down in product(sorted(cells), range(3), range(3)):
        x, y = cell % 9 * 3 + across, cell // 9 * 3 + down
        ring = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for side, beyond in enumerate(((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))):
            if held(x, y) and not held(*beyond):
                edges[ring[side]] = ring[(side + 1) % 4]
    loops = []
    while edges:
        loop = [next(iter(edges))]
        while (following := edges.pop(loop[-1])) != loop[0]:
            loop.append(following)
        turns = (
            point
            for before, point, after in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
            if before[0] != after[0] and before[1] != after[1]
        )
        loops.append("M" + "L".join(xy(complex(at(x), at(y))) for x, y in turns) + "Z")
    return "".join(loops)
