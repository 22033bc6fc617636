"""Cells that a text names by their marks in the grid: `the starred cells`, `cells a, b and c`."""

from collections.abc import Sequence

from logic_aic.read.grids.raw_grid import Marked
from logic_aic.read.parsing import Grammar, leaves
from logic_aic.read.tokens import Token, Tokens, span_of, text_of
from logic_aic.sudoku.cells import cell_name

_GRAMMAR = Grammar("marks")
_SIGNS = {"star": "*", "aste": "*", "hash": "#"}  # by the first letters of their names


def with_marked_cells(tokens: Tokens, marks: Sequence[Marked]) -> Tokens:
    """The tokens with each such phrase replaced by its cells, if the grid has all of its marks."""
    named: list[Token] = []
    at = 0
    while at < len(tokens):
        found = _GRAMMAR.longest(tokens[at : at + 40]) if tokens[at].type == "WORD" else None
        written = leaves(found[0], "MARK", "NAMED") if found else []
        signs = [_SIGNS.get(sign.text[:4], sign.written) for sign in written]
        cells = [[one.cell for one in marks if one.mark == sign] for sign in signs]
        if found and all(cells):
            phrase = tokens[at : at + found[1]]
            names = dict.fromkeys(cell_name(cell) for own in cells for cell in own)
            named += [Token("CELLS", name, span_of(phrase), text_of(phrase)) for name in names]
            at += found[1]
        else:
            named.append(tokens[at])
            at += 1
    return named
