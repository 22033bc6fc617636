"""Literals, clauses and the rules behind them, in a player's words."""

from collections.abc import Iterable

from logic_aic.proof.certificate import digits_of
from logic_aic.proof.model import (
    LAST_CANDIDATE,
    Fact,
    Guardians,
    Literals,
    Node,
    Proof,
    TruthFact,
    candidates_of,
)
from logic_aic.sudoku.cells import Mask, cells_in, cells_name, digit_mask, digits_in


def listed(items: Iterable[object], word: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {word} {last}" if first else last


def place(mask: Mask) -> str:
    return cells_name(cells_in(mask))


def hypotheses(proof: Proof) -> list[str]:
    variant = proof.grid.variant
    lines = [f"The rules are those of {variant.title}."]
    if variant.name != "classic":
        usual = "rows and columns" if variant.regions else "rows, columns and boxes"
        lines.append(f"Besides the {usual}, each of these holds every digit once:")
        others = variant.houses[18:] if variant.regions else variant.houses[27:]
        lines += [f"{house.title}: {place(house.mask)}" for house in others]
    if proof.givens is not None:
        lines += [
            "It is assumed that the puzzle with these givens has one solution:",
            digits_of(proof.givens),
        ]
    elif proof.assumes_uniqueness:
        lines.append("It is assumed that the grid has one solution.")
    return lines


def removals(mask: Mask) -> list[str]:
    """`r1c23<>4`, digit by digit; `r1c2<>45` for one cell."""
    if len(cells_in(mask)) == 1:
        return [f"{place(mask)}<>{''.join(map(str, digits_in(mask)))}"]
    return [f"{place(mask & digit_mask(digit))}<>{digit}" for digit in digits_in(mask)]


class Wording:
    def __init__(self, nodes: dict[int, Node]) -> None:
        self.nodes = nodes

    def literal(self, literal: int) -> str:
        if abs(literal) <= LAST_CANDIDATE:
            mask = 1 << abs(literal) - 1
            return f"{place(mask)}{'=' if literal > 0 else '<>'}{digits_in(mask)[0]}"
        node = self.nodes[abs(literal)]
        if node.join == "any" and all(0 < part <= LAST_CANDIDATE for part in node.parts):
            return self._group(candidates_of(node.parts), literal > 0)
        joined = f" {'and' if node.join == 'all' else 'or'} ".join(map(self.literal, node.parts))
        return f"({joined})" if literal > 0 else f"not ({joined})"

    def _group(self, mask: Mask, holds: bool) -> str:
        if not holds:
            parts = removals(mask)
        elif len(cells_in(mask)) == 1:
            parts = [f"{place(mask)} is {'/'.join(map(str, digits_in(mask)))}"]
        else:
            parts = [f"{digit} is in {place(mask & digit_mask(digit))}" for digit in digits_in(mask)]
        return parts[0] if len(parts) == 1 else f"({(' or ' if holds else ' and ').join(parts)})"

    def clause(self, clause: Literals) -> str:
        """What it denies becomes a condition, as long as something is left to follow."""
        options = [literal for literal in clause if literal > 0] or clause[-1:]
        given = [self.literal(-literal) for literal in clause if literal not in options]
        follows = " or ".join(map(self.literal, options))
        return f"if {listed(given)}, then {follows}" if given else follows

    def axiom(self, fact: Fact) -> str:
        """What the grid shows: a truth's candidates, a deadly pattern's guardians, or one that is gone."""
        left = candidates_of(fact.clause)
        if isinstance(fact, TruthFact) and fact.truth.house:
            return f"{fact.truth.house.title} has {fact.truth.digit} only in {place(left)}"
        if isinstance(fact, TruthFact):
            return f"{fact.truth.name} holds only {listed(digits_in(left))}"
        if isinstance(fact, Guardians):
            digits = "".join(map(str, digits_in(fact.pattern)))
            return f"the deadly pattern {digits} in {place(fact.pattern)} needs {self.clause(fact.clause)}"
        return f"{place(left)} has no {digits_in(left)[0]} left"
