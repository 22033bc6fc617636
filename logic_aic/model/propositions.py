"""What a node says once it is read: a Boolean formula over candidates."""

from collections.abc import Iterable
from typing import TypeAlias

from logic_aic.model.value import value
from logic_aic.sudoku.cells import Mask, union


@value
class Some:
    """At least one of these candidates is true."""

    mask: Mask


@value
class Not:
    """The part is false."""

    part: "Proposition"


@value
class And:
    """Every part is true."""

    parts: tuple["Proposition", ...]


@value
class Or:
    """At least one part is true."""

    parts: tuple["Proposition", ...]


Proposition: TypeAlias = Some | Not | And | Or
Clause: TypeAlias = tuple[Proposition, ...]  # at least one of them is true

FALSE = Some(0)
TRUE = Not(FALSE)


def negate(proposition: Proposition) -> Proposition:
    return proposition.part if isinstance(proposition, Not) else Not(proposition)


def all_of(parts: Iterable[Proposition]) -> Proposition:
    parts = tuple(dict.fromkeys(parts))
    return And(parts) if len(parts) > 1 else parts[0] if parts else TRUE


def any_of(parts: Iterable[Proposition]) -> Proposition:
    mask = 0
    others: list[Proposition] = []
    for part in dict.fromkeys(parts):
        if isinstance(part, Some):
            mask |= part.mask
        else:
            others.append(part)
    if mask or not others:
        others.insert(0, Some(mask))
    return Or(tuple(others)) if len(others) > 1 else others[0]


def mentioned(proposition: Proposition) -> Mask:
    """Every candidate that the proposition speaks of."""
    if isinstance(proposition, Some):
        return proposition.mask
    if isinstance(proposition, Not):
        return mentioned(proposition.part)
    return union(map(mentioned, proposition.parts))


def is_true(proposition: Proposition, true: Mask) -> bool:
    """Its value when exactly the candidates in `true` are true."""
    if isinstance(proposition, Some):
        return bool(proposition.mask & true)
    if isinstance(proposition, Not):
        return not is_true(proposition.part, true)
    values = (is_true(part, true) for part in proposition.parts)
    return all(values) if isinstance(proposition, And) else any(values)
