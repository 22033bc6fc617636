"""A chain of single candidates, spelled and named straight from its masks.

`find --all` gives a dozen chains in the time that the general writer and namer take for them, so the
commonest kind has this short cut. A test holds it to their results.
"""

from itertools import groupby
from operator import ne

from logic_aic.search.graph import listed
from logic_aic.search.moves import Move
from logic_aic.sudoku.cells import Candidate, Mask, cell_name, cells_name, digit_of

_CELLS = [cell_name(member // 9) for member in range(729)]
_DIGITS = [str(digit_of(member)) for member in range(729)]
_REMOVALS = [f"{cell}<>{digit}" for cell, digit in zip(_CELLS, _DIGITS, strict=True)]


def candidates_of(move: Move) -> list[Candidate]:
    """Its nodes in order, if it is a chain of single candidates with no memory; else none."""
    if move.stem or move.memory or move.pattern:
        return []
    nodes: list[Candidate] = []
    for first, second, via in move.chains[0]:
        if via or (first | second).bit_count() > 2:
            return []
        nodes += first.bit_length() - 1, second.bit_length() - 1
    return nodes


def chain_text(nodes: list[Candidate], loop: bool) -> str:
    cells, digits = [_CELLS[node] for node in nodes], [_DIGITS[node] for node in nodes]
    last, parts, held = len(nodes) - 1, list[str](), ""
    for at, cell in enumerate(cells):
        sign = "-" if at % 2 else "="
        if at < last and cell == cells[at + 1]:
            held += digits[at] + sign
        elif not held and 0 < at < last and digits[at - 1] == digits[at] == digits[at + 1]:
            parts += cell, sign
        else:
            parts += f"({held}{digits[at]}){cell}", sign
            held = ""
    return " ".join([*parts, "loop"] if loop else parts[:-1])


def conclusion_of(removed: Mask) -> tuple[str, tuple[str, ...]]:
    """The text from the arrow on, and each removal by itself."""
    gone = sorted(listed(removed), key=_DIGITS.__getitem__)
    claims = tuple([_REMOVALS[one] for one in gone])
    if len({_DIGITS[one] for one in gone}) == len(gone):
        return " => " + ", ".join(claims), claims
    groups = groupby(gone, _DIGITS.__getitem__)
    parts = [f"{cells_name([one // 9 for one in group])}<>{digit}" for digit, group in groups]
    return " => " + ", ".join(parts), claims


def long_name(nodes: list[Candidate], loop: bool) -> str | None:
    """The name of one that is too long for a wing, unless it might be a Remote Pair."""
    digits = [_DIGITS[node] for node in nodes]
    different, in_cells = len(set(digits)), all(map(ne, digits[::2], digits[1::2]))
    if len(nodes) <= 6 or (in_cells and different == 2):
        return None
    if loop:
        return "XY-Cycle" if in_cells else "Continuous Loop"
    if nodes[0] == nodes[-1]:
        return "Discontinuous Loop"
    if digits[0] != digits[-1]:
        return "AIC (closed)"
    if in_cells:
        return "XY-Chain" if digits[1:-1:2] == digits[2::2] else "AIC (open)"
    return "X-Chain" if different == 1 else "AIC (open)"
