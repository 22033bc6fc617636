"""The search for one named technique: fewer kinds of link, and every chain that they make, named."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from logic_aic.errors import InputError
from logic_aic.logic.families import TECHNIQUES, family_named, special_cases
from logic_aic.logic.techniques import technique_of
from logic_aic.search.graph import Ends, Graph, Path
from logic_aic.search.krakens import death_blossoms
from logic_aic.search.links import Level, Strong, digit_in, sound_links
from logic_aic.search.moves import Move, move_along, open_move
from logic_aic.search.patterns import pattern_moves, pattern_named
from logic_aic.sudoku.cells import EVERYTHING, Mask
from logic_aic.sudoku.grid import Grid

_SOME_PATTERNS = ("Fish", "Finned Fish", "X-Wing", "Subset", "Naked Pair", "Unique Rectangle", "BUG+1")
_TRIES = 300  # chains named for one set of eliminations before it is given up
_DETOUR = 2  # how many links longer than the shortest chain between its ends a chain may be


class _Recipe(NamedTuple):
    kinds: str  # of strong link: V bivalue cell, L conjugate pair, G groups, A a set, a one of two cells
    lengths: tuple[int, ...] = ()  # none: any
    in_cells: bool = False  # a weak link may join two digits of a cell


_RECIPES = {
    **dict.fromkeys(("Skyscraper", "Two-String Kite", "Turbot Fish"), _Recipe("L", (2,))),
    "Empty Rectangle": _Recipe("LG", (2,)),
    "X-Chain": _Recipe("L"),
    "XY-Wing": _Recipe("V", (3,)),
    "XYZ-Wing": _Recipe("Va", (2,)),
    "Chute Remote Pairs": _Recipe("VLG", (3,)),
    **dict.fromkeys(("W-Wing", "M-Wing", "S-Wing", "L-Wing", "H-Wing"), _Recipe("VL", (3,), True)),
    **dict.fromkeys(("XY-Chain", "Remote Pair", "XY-Cycle"), _Recipe("V")),
    **dict.fromkeys(("AIC", "AIC (open)", "AIC (closed)"), _Recipe("VL", (), True)),
    **dict.fromkeys(("Continuous Loop", "Discontinuous Loop"), _Recipe("VL", (), True)),
    "ALS-XZ": _Recipe("VaA", (2,)),
    "ALS-XZ (doubly linked)": _Recipe("VaA", (2, 3)),
    "ALS-XY-Wing": _Recipe("VaA", (3,)),
    "ALS-XY-Chain": _Recipe("VaA"),
    "Death Blossom": _Recipe("VaA"),
    **dict.fromkeys(("ALS-AIC", "ALS Continuous Loop", "ALS Discontinuous Loop"), _Recipe("VLGaA", (), True)),
}


def technique_named(text: str) -> str:
    """The technique that an option names, in any usual spelling."""
    if pattern := pattern_named(text):
        return pattern
    if (family := family_named(text)) is None:
        names = ", ".join(sorted((*TECHNIQUES, *_SOME_PATTERNS)))
        help = f"choose from {names}; put Grouped before a chain's name for its grouped form"
        raise InputError("bad-option", f"there is no technique {text[:60]!r}", help=help)
    has_groups = "group" in text.lower() and "L" in _RECIPES[family].kinds
    return f"Grouped {family}" if has_groups and not family.startswith(("ALS", "Chute")) else family


def technique_moves(grid: Grid, level: Level, technique: str, targets: Mask = EVERYTHING) -> list[Move]:
    """A chain of that name for each set of eliminations; if there is none, those of its special cases."""
    if pattern_named(technique):
        return [move for move in pattern_moves(grid, technique) if move.removed & targets]
    family = technique.removeprefix("Grouped ")
    prefix = technique.removesuffix(family)
    cases = [prefix + case for case in special_cases(family)]
    if family == "AIC":
        return [move for case in cases for move in _moves(grid, level, case, targets)]
    moves = _moves(grid, level, technique, targets)
    return moves or [move for case in cases for move in _moves(grid, level, case, targets)]


def _kind(link: Strong) -> str:
    first, second, als = link
    if als:
        return "a" if als.size == 2 else "A"
    return "V" if digit_in(first) != digit_in(second) else "L" if (first | second).bit_count() == 2 else "G"


def _graph_for(grid: Grid, level: Level, kinds: str, in_cells: bool) -> Graph:
    links = sound_links(grid, "grouped" if level == "als" and "a" not in kinds else level)
    graph = Graph(grid, (link for link in links if _kind(link) in kinds))
    if not in_cells:
        digits = [digit_in(node) for node in graph.nodes]
        graph.weak = [[b for b in others if digits[b] == digits[a]] for a, others in enumerate(graph.weak)]
    return graph


def _moves(grid: Grid, level: Level, technique: str, targets: Mask) -> list[Move]:
    recipe = _RECIPES[technique.removeprefix("Grouped ")]
    kinds = recipe.kinds + "G" * technique.startswith("Grouped")
    if "a" in kinds and level != "als":
        return []
    graph = _graph_for(grid, level, kinds, recipe.in_cells)
    if technique == "Death Blossom":
        blossoms = death_blossoms(graph, targets, petals=2)
        return [move for move in blossoms if technique_of(move.step(), grid) == technique]
    found: list[Move] = []
    for paths in _paths_by_effect(graph, recipe, technique, targets):
        moves = ((move_along if _is_loop(technique) else open_move)(graph, p) for p in islice(paths, _TRIES))
        fitting = (move for move in moves if move.loop == _is_loop(technique) and not move.doubles_back)
        found += islice((move for move in fitting if technique_of(move.step(), grid) == technique), 1)
    return found


def _is_loop(technique: str) -> bool:
    return "Continuous" in technique or "doubly" in technique or "Cycle" in technique


def _ends_suit(technique: str, are_one: bool, conflict: bool) -> bool:
    if are_one:  # a loop through a set is found from one of the set's spare digits to itself
        return "Discontinuous" in technique or (_is_loop(technique) and "ALS" in technique)
    if "AIC" in technique or _is_loop(technique):
        return conflict == _is_loop(technique)
    return "Discontinuous" not in technique


def _paths_by_effect(
    graph: Graph, recipe: _Recipe, technique: str, targets: Mask
) -> Iterator[Iterator[Path]]:
    """For each set of eliminations, the chains with ends that make it, shortest first."""
    ends, kills, nodes = Ends(graph), graph.kills, graph.nodes
    tries: dict[Mask, list[tuple[int, int, int]]] = {}
    for shortest in islice(ends.lengths(), max(recipe.lengths, default=None)):
        lengths = [k for k in recipe.lengths or range(shortest, shortest + _DETOUR + 1) if k >= shortest]
        for first, last in ends.joined(shortest, targets):
            if _ends_suit(technique, first == last, nodes[first] & kills[last] == nodes[first]):
                tries.setdefault(kills[first] & kills[last], []).extend((k, first, last) for k in lengths)

    def paths(choices: list[tuple[int, int, int]]) -> Iterator[Path]:
        for length, first, last in sorted(choices):
            ends.reach(length)
            yield from ends.paths(1 << first, last, length)

    return map(paths, tries.values())
