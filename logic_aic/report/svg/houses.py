"""The houses of any variant: cell rules, box or region borders, diagonals, windows, and scattered houses."""

from collections.abc import Collection
from xml.etree.ElementTree import Element

from logic_aic.report.svg import marks
from logic_aic.report.svg.geometry import CELL, MARGIN, centre, corner, outline, tag_place, xy
from logic_aic.report.svg.marks import add, write
from logic_aic.sudoku.cells import DIGITS, Cell
from logic_aic.sudoku.variants import WINDOWS, House, Variant


def scattered(variant: Variant) -> list[House]:
    """Disjoint groups and hidden windows. All at once they would drown a chain, so a step picks its own."""
    return [house for house in variant.houses if house.name[0] in "gw" and house.name not in WINDOWS]


def shade_houses(board: Element, variant: Variant, shown: list[House]) -> None:
    diagonals = [house for house in variant.houses if house.name[0] == "d"]
    windows = [house for house in variant.houses if house.name in WINDOWS]
    for house in windows or diagonals:
        add(board, "path", "house", d=outline(house.cells, 0.1), fill=marks.SHADE)
    for house in diagonals if windows or shown else ():  # where shading alone would not tell them apart
        path = f"M{xy(centre(house.cells[0]))}L{xy(centre(house.cells[-1]))}"
        add(board, "path", "diagonal", d=path, stroke=marks.RULE, stroke_width=5, stroke_linecap="round")
    for index, house in enumerate(shown):
        marks.tint(board, outline(house.cells, 0.1), index)


def rule(board: Element, variant: Variant) -> None:
    lines = range(MARGIN, MARGIN + 9 * CELL + 1, CELL)
    cells = "".join(f"M{at} {MARGIN}v{9 * CELL}M{MARGIN} {at}h{9 * CELL}" for at in lines)
    borders = f"M{MARGIN} {MARGIN}h{9 * CELL}v{9 * CELL}h{-9 * CELL}Z"
    for cell in range(81):
        if cell % 9 and variant.box_of(cell) != variant.box_of(cell - 1):
            borders += f"M{xy(corner(cell))}v{CELL}"
        if cell >= 9 and variant.box_of(cell) != variant.box_of(cell - 9):
            borders += f"M{xy(corner(cell))}h{CELL}"
    look = {"fill": "none", "stroke_linecap": "square"}
    add(board, "path", "cells", d=cells, stroke=marks.RULE, stroke_width=1, **look)
    colour, width = (marks.PENCIL, 3.5) if variant.regions else ("#6b7480", 2)
    add(board, "path", "boxes", d=borders, stroke=colour, stroke_width=width, **look)
    headings = add(board, "g", "headings", fill=marks.PENCIL)
    for line in DIGITS:
        along = MARGIN + (line - 0.5) * CELL
        write(headings, complex(along, MARGIN / 2), f"c{line}", 13)
        write(headings, complex(MARGIN / 2, along), f"r{line}", 13)


def name_houses(board: Element, variant: Variant, shown: list[House], taken: list[Cell]) -> None:
    """A report says `region 5` or `9g1`, so each part of such a house bears its name on a cell's top edge."""
    for house in [*(variant.boxes if variant.regions else ()), *shown]:
        for cell in _first_cells(house.cells):
            marks.label(board, tag_place(cell, taken), house.name)


def _first_cells(cells: Collection[Cell]) -> list[Cell]:
    """The first cell of each connected part."""
    left, firsts = set(cells), []
    while left:
        firsts.append(min(left))
        edge = {firsts[-1]}
        while edge:
            left -= edge
            edge = {cell for cell in left if any(abs(corner(cell) - corner(other)) == CELL for other in edge)}
    return firsts
