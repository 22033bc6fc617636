"""The lists in a clause that describes a pattern, each with the role that the clause gives it."""

from dataclasses import dataclass

from logic_aic.read.english.word import FILLERS, Clause, Word
from logic_aic.sudoku.cells import Cell

_ROLES = ("ROLE", "COLOUR", "STRONG")
_JOINING = frozenset(("joins", "joining", "connects", "connecting", "linking", "ties", "bridges"))  # the ends
_IDLE = FILLERS | {"AND", "OR", "JOIN", "DASH", "BOTH"}
OF_DIGITS = frozenset(("link", "common", "target"))  # roles that a digit can have


@dataclass(slots=True)
class Group:
    """A list of cells, of houses of one kind, or of digits."""

    role: str
    listed: Clause


def groups_in(clause: Clause) -> list[Group]:
    """A role goes with what follows it, unless it is the last thing said of a list that has none."""
    groups: list[Group] = []
    role, is_open = "", False  # whether the last list may go on
    for at, word in enumerate(clause.words):
        if word.kind in ("CELL", "HOUSE", "DIGIT", "HOLDS"):
            if not (is_open and _continues(groups[-1].listed, word)):
                groups.append(Group(role, Clause()))
                word = word._replace(kind="DIGIT") if word.kind == "HOLDS" else word
            groups[-1].listed.words.append(word)
            is_open = True
        elif word.kind in _ROLES and word.text not in _JOINING:
            role, is_open = _given(clause, at, groups, role), False
        elif word.text in ("with", "to"):
            role = "" if at and clause.words[at - 1].kind == "NAME" else role  # the pivot of an XY-Wing with
            is_open = is_open and word.text == "with" and not role and clause.words[at - 1].kind == "CELL"
        else:
            is_open = is_open and word.kind in _IDLE
    return groups


def _continues(listed: Clause, word: Word) -> bool:
    """Candidates in brackets end a list, unless each of its cells has its own."""
    first = listed.words[0]
    if word.kind == "HOLDS":
        return first.kind == "CELL"
    is_closed = listed.words[-1].kind == "HOLDS" and len(listed.having("CELL")) > len(listed.having("HOLDS"))
    axes = {house[0] for house in first.houses + word.houses}
    return word.kind == first.kind and len(axes) < 2 and not is_closed


def _given(clause: Clause, at: int, groups: list[Group], earlier: str) -> str:
    """Gives a role to the list before it, if it is of that one. Returns the role of the lists after it."""
    word = clause.words[at]
    role = word.value or ("link" if word.kind == "STRONG" else f"colour {word.text.rstrip('s')}")
    if not groups or groups[-1].role or not _is_afterthought(clause, at, groups[-1].listed):
        return role
    free = [group for group in groups if group.role in ("", earlier)]
    for group in free[-2:] if role in OF_DIGITS else [one for one in free if not one.listed.digits][-1:]:
        group.role = role
    return role if role in OF_DIGITS else ""


def _is_afterthought(clause: Clause, at: int, listed: Clause) -> bool:
    """`r1c2 is the pivot`, `r1c2 and r3c4 as pincers`."""
    between = Clause([word for word in clause.words[:at] if word.span.start >= listed.span.end])
    rest = Clause(clause.words[at + 1 :])
    following = [word.text for word in (*between.words, *rest.words[:2])]
    if between.has("IS") and not {"by", "through", "via"}.isdisjoint(following):
        return False  # `r1c2 and r5c5 are connected by ...`
    if not Clause(rest.words[: rest.index(*_ROLES)]).has("CELL", "HOUSE", "DIGIT"):
        return True
    is_verb = clause.words[at].text.endswith(("ed", "ing"))
    return (between.has("IS", "MAKE") or between.says("as")) and not is_verb and not between.has("NAME")


def roles_in(clause: Clause) -> dict[str, tuple[Cell, ...]]:
    return {
        group.role: group.listed.cells for group in groups_in(clause) if group.role and group.listed.cells
    }
