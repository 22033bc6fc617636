"""A sentence as clauses, each of which speaks of one list of cells and one of digits."""

from collections.abc import Iterator
from itertools import pairwise

from logic_aic.read.english.lists import LISTING, joined
from logic_aic.read.english.pieces import pieces_of, with_candidates
from logic_aic.read.english.word import ENTITIES, FILLERS, VERBS, Clause, Word, Words

_CAUSES = frozenset(("MAKE", "OFF", "DROP", "CLASH", "EMPTY", "SEES"))


def clauses_of(words: Words) -> list[Clause]:
    pieces = joined(list(pieces_of(with_candidates(words))))
    return _with_shared_verbs([_as_only(clause) for piece in pieces for clause in _split(piece)])


def _as_only(clause: Clause) -> Clause:
    """`no other 7 apart from r6c4` is `only r6c4`."""
    at = next((at for at, word in enumerate(clause.words) if word.value == "except"), 0)
    before, after = Clause(clause.words[:at]), clause.words[at + 1 :]
    if (
        len(before.having("NOT")) == 1
        and Clause(after).has("CELL", "DIGIT")
        and not before.has("OFF", "SEES")
    ):
        kept = [word for word in before.words if word.kind not in ("NOT", "OTHER", "ANY")]
        clause.words = [*kept, clause.words[at]._replace(kind="ONLY"), *after]
    return clause


def _split(piece: Clause) -> Iterator[Clause]:
    """`A 3 in r4c4 forces a 9 into r6c5` is two clauses, the first of which is the CAUSE of the second."""
    while cut := _cut(piece):
        first = Clause(piece.words[:cut], piece.leads, piece.case, piece.is_bracketed)
        piece = Clause(piece.words[cut:], {"THEN"} | first.leads & {"CAUSE"}, None, piece.is_bracketed)
        piece.leads |= first.leads & {"SO"} if first.has("NAME") else set()
        verb = next((word.kind for word in piece.words if word.kind not in FILLERS), "")
        if verb in _CAUSES | {"MAY", "WOULD"} or not first.has_verb:
            first.leads.add("CAUSE")
            piece.leads.add("WHICH")
        elif not first.is_led("IF", "BECAUSE"):
            piece.leads.add("CUT")
        yield first
    yield piece


def _cut(piece: Clause) -> int:
    """Where a second clause starts, because a cell or a digit comes up again; 0 if none does."""
    if piece.has("NAME") or (piece.is_descriptive and not piece.has("SEES")):
        return _cut_description(piece)
    words = piece.words
    seen: dict[str, int] = {}  # where a cell and a digit last stood
    for at, word in enumerate(words):
        kind, is_complete = "CELL" if word.kind == "THERE" else word.kind, len(seen) == 2
        if is_complete and kind in ("CLASH", "SEES", "EMPTY") and not piece.has("ONLY", "STRONG"):
            return _boundary(words, max(seen.values()), at)
        if kind == "SEES":  # `any cell that sees both | cannot be 5`
            verbs = ("IS", "MAY", "WOULD", "OFF", "GO", "DROP", "MAKE")
            return next((later for later in range(at + 2, len(words) - 1) if words[later].kind in verbs), 0)
        if kind == "IT" and at and words[at - 1].kind == "FILLED":  # `with r4c2 filled | it is r5c1`
            return at
        if kind == "STRONG" and not is_complete:
            return 0
        if word.kind in seen and not _is_listed(words, seen[kind], at):
            return _cut_before(words, at, seen[kind], max(seen.values()))
        if kind in ("CELL", "DIGIT"):
            seen[kind] = at
    return 0


def _cut_before(words: Words, at: int, earlier: int, last: int) -> int:
    """In `r5c2 | forces 1 into r9c2` the verb's subject is only a cell, or only a digit."""
    is_reference = last != earlier and not _verb(words, last, at)
    return (_verb(words, earlier, last) if is_reference else 0) or _boundary(words, last, at)


def _is_listed(words: Words, first: int, second: int) -> bool:
    between = (
        {word.kind for word in words[first + 1 : second]} - FILLERS - {"HOLDS", "FROM", "BOTH", "EITHER"}
    )
    if between:
        return between <= {"AND", "OR", "JOIN", "DASH"}
    is_paired = (
        words[first].kind == "CELL" and second == first + 2 and words[first + 1].text in ("to", "with")
    )
    return (
        second == first + 1 or words[first].kind == "THERE" or (is_paired and words[first - 1].text != "from")
    )


def _verb(words: Words, after: int, last: int) -> int:
    """Where a verb such as `forces` or `would remove` starts between two words; 0 if none does."""
    between = range(after + 1, last + 1)
    verb = next((at for at in between if words[at].kind in _CAUSES), 0)
    if not verb or words[verb - 1].kind == "IS":
        return 0
    return next((at for at in between if words[at].kind in ("MAY", "WOULD") and at < verb), verb)


def _boundary(words: Words, last: int, following: int) -> int:
    """Between the last cell or digit of one clause and the first of the next."""
    if verb := _verb(words, last, following):
        return verb
    own = {"GONE", "OUT", "ON", "HOLDS", "FILLED"} | (
        set() if Clause(list(words[: last + 1])).has(*VERBS) else {"IS"}
    )
    trailing = (at for at in range(last + 1, following) if words[at].kind in own or _is_address(words, at))
    return max(trailing, default=last) + 1


def _is_address(words: Words, at: int) -> bool:
    return words[at].kind == "HOUSE" and any(word.text in ("in", "of", "for") for word in words[at - 2 : at])


def _cut_description(piece: Clause) -> int:
    """`The X-Wing in rows 2 and 5 | removes 4 from r3c1`; `r2c3 loses 5 | to the X-Wing`."""
    start, verb, cell = (
        piece.index("NAME", "ROLE", "COLOUR"),
        piece.index("OFF", "DROP", "MAKE"),
        piece.index("CELL"),
    )
    before, rest = Clause(piece.words[:start]), Clause(piece.words[verb:])
    is_result = rest.has("OFF", "DROP", "OUT", "NOT") or (rest.is_complete and not rest.is_descriptive)
    if start < verb and is_result and rest.has("DIGIT", "CELL") and not rest.has("NAME"):
        return verb
    if piece.in_order("NAME", "CELL", "MUST") and piece.words[cell - 1].kind == "NAME":
        return cell
    return start if before.is_complete and before.has("OFF", "NOT", "GONE", "OUT") else 0


def _is_verbless(clause: Clause) -> bool:
    return (
        clause.is_complete
        and not clause.has_verb
        and not clause.has("NOT", "ONLY", "STRONG")
        and not clause.is_descriptive
    )


def _with_shared_verbs(clauses: list[Clause]) -> list[Clause]:
    """`removes 5 from r1c2 and 3 in r4c4`; `the 5 in r1c2 and the 3 in r4c4 are gone`."""
    for before, clause in pairwise(clauses):
        is_listed = clause.leads <= LISTING | {"STOP"} or (
            clause.is_led("COLON") and not before.has(*ENTITIES)
        )
        if (
            is_listed
            and _is_verbless(clause)
            and before.has("OFF", "DROP", "OUT", "GONE")
            and not before.has("NOT")
        ):
            clause.words.append(Word("OFF", clause.words[-1].span))
        if before.has("SEES") and _is_another_sight(clause):
            clause.words[:0] = before.having("SEES")[:1]
    for after, clause in pairwise(reversed(clauses)):
        if (
            _is_verbless(clause)
            and not clause.is_led("IF")
            and not clause.opens("with")
            and _ends_removals(after)
        ):
            clause.words.append(Word("OFF", clause.words[-1].span))
    return clauses


def _is_another_sight(clause: Clause) -> bool:
    """`shares a row with r1c2 | and a box with r4c4`; `sees r1c2 by row | and r4c4 by box`."""
    kinds = sorted(word.kind for word in clause.words if word.kind != "SMALL")
    return clause.is_led("AND") and kinds == ["CELL", "HOUSE"] and clause.says("with", "by", "via", "along")


def _ends_removals(clause: Clause) -> bool:
    is_listed = clause.leads <= LISTING and (clause.leads != {"COMMA"} or not clause.words[-1].text)
    is_subject = clause.in_order("DIGIT", "CELL") and clause.index(*VERBS) > clause.index("CELL")
    return is_listed and is_subject and (clause.has("OFF", "GONE", "OUT") or clause.words[-1].kind == "GO")
