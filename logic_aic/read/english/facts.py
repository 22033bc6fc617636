"""The geometry of facts, by the classic houses. It guides the reading, and is never evidence."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from logic_aic.model.steps import Compound, Node, Term
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digits_in, mask_of
from logic_aic.sudoku.variants import CLASSIC


def terms_in(node: Node | None) -> list[Term]:
    if isinstance(node, Compound):
        return [term for part in node.parts for term in terms_in(part)]
    return [node] if isinstance(node, Term) else []


def area(node: Node | None) -> Mask:
    return reduce(or_, (mask_of(term.cells, term.digits) for term in terms_in(node)), 0)


def is_off(node: Node | None) -> bool:
    return isinstance(node, Term) and node.negated


def is_choice(node: Node | None) -> bool:
    """It leaves open which of several candidates is true."""
    return not is_off(node) and area(node).bit_count() > 1


def negated(node: Node) -> Node:
    if isinstance(node, Compound):
        return Compound("&" if node.join == "|" else "|", tuple(map(negated, node.parts)), node.span)
    return replace(node, negated=not node.negated) if isinstance(node, Term) else node


def restates(node: Node, known: Iterable[Node]) -> bool:
    """Whether it says no more than one of these."""
    if is_off(node) and isinstance(node, Term) and node.join != "&":
        return any(is_off(other) and not area(node) & ~area(other) for other in known)
    return any(area(node) == area(other) and _signs(node) == _signs(other) for other in known)


def _signs(node: Node) -> set[bool]:
    return {term.negated for term in terms_in(node)}


def denies(node: Node, other: Node) -> bool:
    return restates(negated(other), [node])


def removed_by(node: Node) -> Mask:
    return area(node) if is_off(node) else CLASSIC.excluded_by_each(area(node))


def are_alternatives(first: Node, second: Node) -> bool:
    """Whether they look like two cases of one question."""
    if is_off(first) != is_off(second):
        return denies(first, second) or denies(second, first)
    return bool(area(second)) and not area(second) & ~CLASSIC.excluded_by_each(area(first))


def either(first: Node, second: Node) -> Node:
    """One term if they share a digit or a cell, and else both."""
    span, terms, both = (
        first.span.to(second.span),
        terms_in(first) + terms_in(second),
        area(first) | area(second),
    )
    digits, cells = digits_in(both), tuple(dict.fromkeys(cell for term in terms for cell in term.cells))
    if both == mask_of(cells, digits) and not any(term.negated or term.join == "&" for term in terms):
        return Term(digits, cells, "|" if digits[1:] else "", span=span)
    parts = first.parts if isinstance(first, Compound) and first.join == "|" else (first,)
    return Compound("|", (*parts, second), span)


def cells_of_houses(houses: Iterable[str]) -> list[Cell]:
    return [cell for name in houses if name in CLASSIC.house for cell in CLASSIC.house[name].cells]


def crossing(house: str, others: Sequence[str]) -> list[tuple[Cell, ...]]:
    """Where each of the others meets the house."""
    own = set(cells_of_houses([house]))
    return [tuple(cell for cell in cells_of_houses([other]) if cell in own) for other in others]


def share_a_house(cells: Sequence[Cell]) -> bool:
    return CLASSIC.house_holding(mask_of(cells)) is not None


def cells_of_nodes(nodes: Iterable[Node]) -> tuple[Cell, ...]:
    return cells_in(reduce(or_, map(area, nodes), 0))
