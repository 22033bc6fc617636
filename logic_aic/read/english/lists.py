"""Pieces put together again where a comma or an `and` only parts the items of a list."""

from collections.abc import Sequence

from logic_aic.read.english.pieces import Piece
from logic_aic.read.english.word import ENTITIES, VERBS, Clause, Word

LISTING = frozenset(("COMMA", "AND", "OR", "NOR"))


def joined(pieces: Sequence[Piece]) -> list[Piece]:
    whole: list[Piece] = []
    for at, piece in enumerate(pieces):
        if whole and _belongs(whole[-1], piece, pieces[at + 1 : at + 10]):
            kind = "OR" if piece.is_led("OR") else "AND" if piece.is_led(*LISTING) else "SMALL"
            whole[-1].words += [
                Word(kind, piece.words[0].span, "," * (piece.leads == {"COMMA"})),
                *piece.words,
            ]
            whole[-1].inner |= piece.inner | piece.leads & {"SO", "EITHER_WAY", "IF"}
            whole[-1].leads -= {"CAUSE"} if piece.is_led("ARROW") else set()
            whole[-1].leads |= piece.leads & {"CAUSE"}
        else:
            whole.append(piece)
    for piece in whole:
        piece.leads |= piece.inner
    return whole


def _belongs(before: Piece, piece: Piece, later: Sequence[Piece]) -> bool:
    leads = piece.leads - {"CLOSE", "CAUSE"}
    if leads and leads <= LISTING and _lists_on(before, piece, later, leads):
        return True
    if leads and leads <= LISTING and _is_same_kind(before, piece):
        return False
    if leads == {"WHICH"}:
        return _completes(before, piece)
    if not leads and not before.has_verb and piece.has_verb and not piece.has(*ENTITIES):
        return True  # `the other 2s (r5c4 and r5c6) | can be removed`
    if leads == {"ARROW"}:
        return (before.bare, piece.bare) == ("CELL", "DIGIT")
    is_apposed = leads <= {"COMMA", "COLON", "OPEN"}
    return is_apposed and (_supplies(before, piece, later) or _is_fronted(before, piece))


def _completes(before: Piece, relative: Piece) -> bool:
    """`the only place | that is left in row 3`; `there is a 4 | that sees r1c6`."""
    if before.has("ONLY") and not before.has("HOUSE"):
        return relative.has("HOUSE") and not relative.has("CELL", "DIGIT", "SEES")
    return before.says("there", "there's") and not before.has("CELL", "THERE") and relative.has("SEES")


def _is_same_kind(before: Piece, piece: Piece) -> bool:
    """Whether the piece starts as the one before it ends: on a cell, a digit or a house."""
    is_outside = before.is_bracketed and not piece.is_bracketed and not piece.bare
    return not is_outside and piece.edge(0) in ENTITIES and piece.edge(0) == before.edge(-1)


def _lists_on(before: Piece, piece: Piece, later: Sequence[Piece], leads: set[str]) -> bool:
    if leads == {"AND"} and before.has("SEES") and [word.kind for word in piece.words] == ["COLOUR", "CELL"]:
        return True
    if not _is_same_kind(before, piece):
        return False
    if leads == {"AND"} and before.in_order("SEES", "BOTH", "CELL") and len(before.cells) == 1:
        return True
    if (
        piece.bare
        and leads == {"COMMA", "AND"}
        and _is_closed(before)
        and any(one.has_verb for one in later[:1])
    ):
        return False
    if piece.bare:
        return not _opens_list(before, piece, later)
    if leads == {"COMMA", "AND"} and piece.has_verb and before.bare and not before.has("AND", "OR"):
        return False  # a list of two has no comma
    return (
        _ends_cells(before, piece, leads) if piece.edge(0) == "CELL" else _ends_others(before, piece, leads)
    )


def _is_closed(before: Piece) -> bool:
    """Whether it ends on the `and` and the last item of a list."""
    return [(word.kind, word.text) for word in before.words[-2:-1]] == [("AND", "")]


def _ends_cells(before: Piece, piece: Piece, leads: set[str]) -> bool:
    """`r1c2 and | r1c3 are not 5` is one clause; `5 is in r1c2 and | r1c3 is 4` is two."""
    if not before.has_verb and leads == {"AND"} and (before.has("NAME") or _is_plural(piece)):
        return True
    if leads == {"AND"} and piece.in_order("NOT", "BOTH") and len(piece.cells) == len(piece.digits) == 1:
        return True
    is_whole = before.has("DIGIT", "IT", "IS", "GO", "OFF", "SEES") or not piece.has("DIGIT")
    if _both_have(before, piece, "DIGIT") or (before.has_verb and is_whole and piece.has_verb):
        return False
    return _may_be_subject(before, piece, leads)


def _ends_others(before: Piece, piece: Piece, leads: set[str]) -> bool:
    """The same for a list of digits or of houses."""
    is_digit = piece.edge(0) == "DIGIT"
    if before.bare and before.is_led("IF", "CASE") and leads == {"COMMA"} and piece.opens("the"):
        return False  # `if 3, | the 7 in row 6 ...`
    if _both_have(before, piece, "CELL", "THERE"):
        return False
    if is_digit and before.in_order("ONLY", "DIGIT") and before.says("that", "where"):
        return not before.has("CELL")  # `the only cells that can hold 3 or | 6 are ...`
    has_own_house = is_digit and before.is_complete and _has_own_house(piece, leads)
    if before.has_verb and (has_own_house or piece.has(*VERBS)):
        return False
    return _may_be_subject(before, piece, leads)


def _both_have(before: Piece, piece: Piece, *kinds: str) -> bool:
    """What stands before `removes` or `makes` is its subject, and does not count."""
    rest = Clause(before.words[before.index("OFF", "MAKE") :] or before.words)
    return piece.has(*kinds) and rest.has(*kinds)


def _may_be_subject(before: Piece, piece: Piece, leads: set[str]) -> bool:
    """`r1c2, | r1c3 are not 5`, but not `with r1c2, | r1c3 is not 5`."""
    is_bare = bool(before.bare) and not before.opens("with", "for", "from", "after")
    is_bare = is_bare and not before.is_led("BECAUSE")
    return is_bare or leads != {"COMMA"} or not piece.has_verb


def _is_plural(piece: Piece) -> bool:
    """Whether its verb has more subjects than its one cell."""
    return [word.text for word in piece.words[1:2]] == ["are"] and len(piece.words[0].cells) == 1


def _has_own_house(piece: Piece, leads: set[str]) -> bool:
    """`r1c7 is 2/7, and | the 7s in row 4 ...`"""
    return piece.has("HOUSE") and "AND" in leads and ("COMMA" in leads or piece.says("s"))


def _starts_subject(item: Piece, later: Sequence[Piece]) -> bool:
    """`a hidden triple: 5 | , 8 | and 9 are in ...`: the list that the item starts has a verb of its own."""
    for at, other in enumerate(later):
        if not other.leads <= LISTING or other.edge(0) != item.bare:
            return False
        if not other.bare or other.leads != {"COMMA"}:
            return other.has_verb and other.is_led("AND") and (at > 0 or not other.is_led("COMMA"))
    return False


def _opens_list(before: Piece, piece: Piece, later: Sequence[Piece]) -> bool:
    """`5 is in r1c2, | r1c3 and r1c4 cannot be 3`: the item starts the subject of the next verb."""
    if not before.has_verb and (not before.is_complete or before.has("NAME")):
        return False
    if before.has_verb and not piece.is_led("OR") and _is_antecedent(later):
        return True
    for other in later if piece.is_led("COMMA") else ():  # the rest of that subject
        if not other.leads <= LISTING or other.edge(0) != piece.bare:
            return False
        if not other.bare:
            return other.has_verb and other.leads != {"COMMA"} and (before.has_verb or other.has("DIGIT"))
        if other.leads != {"COMMA"}:
            return False
    return False


def _is_antecedent(later: Sequence[Piece]) -> bool:
    """Whether `, which sees both, is not 5` follows."""
    if not later or later[0].leads != {"COMMA", "WHICH"} or not later[0].has("SEES"):
        return False
    return any(one.has_verb and one.leads == {"COMMA"} and not one.has("CELL") for one in later[1:3])


def _supplies(before: Piece, piece: Piece, later: Sequence[Piece]) -> bool:
    """`row 3 has two places for 5: r3c1 and r3c4`; `r1c2 has two candidates, 3 and 5`; `r1c2 (the pivot)`."""
    if piece.bare == "HOUSE" and before.means("hidden") and before.is_bracketed:
        return True
    if not piece.bare or before.has(piece.bare):
        return _is_label(piece) and before.has("CELL") and piece.is_led("OPEN")
    is_subject = next((other.has_verb and other.leads <= LISTING for other in later if not other.bare), False)
    if piece.is_led("COMMA") and is_subject and not before.has("COUNT", "ONLY") and not before.is_descriptive:
        return False
    if piece.bare == "DIGIT" and before.has_verb and _starts_subject(piece, later):
        return False
    return _is_wanted(before, piece)


def _is_wanted(before: Piece, piece: Piece) -> bool:
    """A cell in brackets after a removal, and most houses in brackets, are reasons."""
    if piece.bare == "CELL" and piece.is_led("OPEN") and before.in_order("NOT", "DIGIT"):
        return before.has("HOUSE", "OTHER")
    if piece.bare == "HOUSE":
        return piece.is_led("OPEN") and before.has(
            "ONLY", "STRONG", "SEES", "ROLE", "TWICE", "COUNT", "DIGIT"
        )
    return before.is_descriptive or before.has(
        *ENTITIES, "OFF", "ONLY", "COUNT", "STRONG", "BIVALUE", "ANY", "OTHER"
    )


def _is_label(piece: Piece) -> bool:
    return piece.has("ROLE", "COLOUR") and not piece.has(*ENTITIES) and not piece.has_verb


def _is_fronted(before: Piece, piece: Piece) -> bool:
    """`In row 3, the 5 is ...`; `Pivot: r1c2 = {3,5}`."""
    if before.bare == "HOUSE" and not before.is_bracketed:
        return piece.has(*ENTITIES, "IT", "ONLY")
    return _is_label(before) and piece.is_led("COLON")
