"""A chain of single candidates, spelled and named straight from its masks.

`find --all` gives a dozen chains in the time that the general writer and namer take for them, so the
commonest kind has this short cut. A test holds it to their results.
"""

from functools import lru_cache

from logic_aic.search.graph import listed
from logic_aic.search.links import by_digit, digit_in
from logic_aic.search.moves import Move
from logic_aic.sudoku.cells import Candidate, Mask, cell_name, cells_name, digit_of

_CELLS = [cell_name(member // 9) for member in range(729)]
_DIGITS = [str(digit_of(member)) for member in range(729)]


def candidates_of(move: Move) -> list[Candidate]:
    """Its nodes in order, if it is a chain of single candidates with no memory; else none."""
    if move.stem or move.memory or move.sighting:
        return []
    nodes = []
    for first, second, via in move.chains[0]:
        if via or (first | second).bit_count() > 2:
            return []
        nodes += first.bit_length() - 1, second.bit_length() - 1
    return nodes


def chain_text(nodes: list[Candidate], loop: bool) -> str:
    cells, digits = [_CELLS[node] for node in nodes], [_DIGITS[node] for node in nodes]
    last, parts, held = len(nodes) - 1, [], ""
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


@lru_cache(maxsize=4096)
def conclusion_of(removed: Mask) -> tuple[str, tuple[str, ...]]:
    """The text from the arrow on, and each removal by itself."""
    if removed.bit_count() == 1:
        claim = f"{_CELLS[removed.bit_length() - 1]}<>{digit_in(removed)}"
        return f" => {claim}", (claim,)
    groups = [listed(node) for node in by_digit(removed)]
    text = ", ".join([f"{cells_name([one // 9 for one in group])}<>{_DIGITS[group[0]]}" for group in groups])
    return f" => {text}", tuple([f"{_CELLS[one]}<>{_DIGITS[one]}" for group in groups for one in group])


def general_name(nodes: list[Candidate], loop: bool) -> str | None:
    """The name of one that is too long for a wing, and neither all in cells nor all on one digit."""
    in_cells = {_CELLS[a] == _CELLS[b] for a, b in zip(nodes[::2], nodes[1::2], strict=True)}
    if len(nodes) <= 6 or False not in in_cells or len({_DIGITS[node] for node in nodes}) == 1:
        return None
    if loop or nodes[0] == nodes[-1]:
        return "Continuous Loop" if loop else "Discontinuous Loop"
    return "AIC (open)" if _DIGITS[nodes[0]] == _DIGITS[nodes[-1]] else "AIC (closed)"
