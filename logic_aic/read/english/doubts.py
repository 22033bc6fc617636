"""Which statements rest on a guess. A fault in one may be the reader's, and so makes no step invalid."""

from collections.abc import Sequence
from itertools import pairwise

from logic_aic.read.english.facts import area, is_off, terms_in
from logic_aic.read.english.lists import LISTING
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import ENTITIES, VERBS, Clause
from logic_aic.sudoku.cells import Cell

_ELLIPTIC = {"CELL", "IT", "IS", "GO", "MUST", "WOULD", "MAY", "NOT", "OFF", "OUT", "FROM"}
_ELLIPTIC |= {"AND", "OR", "EITHER", "BOTH", "DITTO", "SMALL"}


def mark_guesses(said: Sequence[Statement]) -> None:
    """Among the statements of one sentence, in the order written."""
    for before, statement in zip((None, *said), said, strict=False):
        statement.is_guessed |= _guesses_cells(statement, before) or _guesses_digit(statement)
        statement.is_guessed |= _guesses_sense(statement) or _is_odd_list(statement)
    for at, statement in enumerate(said):  # `..., apart from two fins` takes something back
        for earlier in said[:at] if statement.clause.words[0].value == "except" else ():
            earlier.is_guessed = True
    for first, second in pairwise(said):
        if _shares_a_list(first, second) or (first.clause is second.clause and _is_placement(second)):
            first.is_guessed = second.is_guessed = True


def _cells(statement: Statement) -> set[Cell]:
    of_terms = {cell for term in terms_in(statement.node) for cell in term.cells}
    return of_terms.union(*(remark.cells for remark in statement.remarks))


def _guesses_cells(statement: Statement, before: Statement | None) -> bool:
    """`it` is sure only if it opens a case, or is one cell that the clause before it speaks of."""
    clause = statement.clause
    guessed = _cells(statement) - set(clause.cells)
    is_given = statement.reasoned or clause.numbered_houses[1:] or (clause.has("ROLE") and not statement.fact)
    is_given = is_given or any(word.digits for word in clause.having("THEM"))  # `the 27 cells`
    if is_given or len(guessed) != 1:
        return bool(guessed) and not is_given
    if statement.is_led("IF", "CAUSE") or (clause.opens("with") and not is_off(statement.node)):
        return False
    is_reason = clause.is_bracketed or clause.is_led("BECAUSE")
    if before is None or before.is_guessed or (clause.has("OTHER") and not is_reason):
        return True
    return not guessed <= (_cells(before) if before.fact else set(before.clause.cells))


def _guesses_digit(statement: Statement) -> bool:
    """It is sure only in `r4c8 is not`, `row 3 has it in r3c1`, `the only places are ...` and their like."""
    clause = statement.clause
    if statement.fact is None or clause.has("DIGIT"):
        return False
    if clause.has("HOUSE") and clause.has("IT", "THEM", "ONLY", "OTHER"):
        return False
    return any(word.kind not in _ELLIPTIC for word in clause.words)


def _is_odd_list(statement: Statement) -> bool:
    """Two cells that only a comma parts, or fewer or more of them than it says."""
    clause = statement.clause
    if not clause.cells or statement.kind == "described":
        return False
    counts = {int(word.value) for word in clause.having("COUNT")} - {1, len(clause.cells)}
    is_subject = clause.has(*VERBS) and clause.index("CELL") < clause.index(*VERBS)
    is_by_comma = is_subject and len(clause.having("CELL")) == 2 and clause.says(",")
    return is_by_comma or (bool(counts) and clause.has("ONLY") and clause.has("HOUSE"))


def _guesses_sense(statement: Statement) -> bool:
    clause, said = statement.clause, {remark.says for remark in statement.remarks}
    if statement.kind == "mention":  # inside a line, it may be a fact that was missed
        is_inside = statement.is_led("THEN", "SO", "COMMA", "AND", "WHICH")
        return is_inside and clause.has("CELL") and not clause.has("LOOK")
    if statement.kind == "clash":
        is_nowhere = any(remark.houses == ("",) for remark in statement.remarks)
        return is_nowhere or clause.says("elsewhere") or clause.is_bracketed or statement.is_led("BECAUSE")
    if "clears" in said or (said and statement.is_led("CASE")):
        return True
    if "count" in said:
        return not clause.has("ONLY", "STRONG", "BIVALUE") and not clause.means("place", "candidate")
    return statement.fact is not None and _is_garbled(clause)


def _is_garbled(clause: Clause) -> bool:
    """Whether the words of a fact look as if they were cut from those of another."""
    has_two_places = clause.says("there") and clause.has("THERE") and clause.has("CELL")
    is_unfinished = clause.is_complete and clause.words[-1].kind == "IS"
    denied = (after for word, after in pairwise(clause.words) if word.kind == "NOT")
    is_of_a_verb = any(word.kind == "PLAIN" and word.text != "work" for word in denied)  # `did not help`
    return (
        has_two_places
        or is_of_a_verb
        or is_unfinished
        or clause.has("COLOUR")
        or clause.says("any", "every")
        or clause.is_led("CUT")
    )


def _is_placement(statement: Statement) -> bool:
    return not is_off(statement.node) and area(statement.node).bit_count() == 1 and not statement.is_possible


def _shares_a_list(first: Statement, second: Statement) -> bool:
    """In `r1c2 has 5, 8 and 9 go in ...` the list may be shared out between the clauses in another way."""
    last = next((word.kind for word in reversed(first.clause.words) if word.kind != "HOLDS"), "")
    start = [word.kind for word in second.clause.words if word.kind not in ("COLOUR", "HOLDS")][:3]
    is_cut = start == [last, "AND", last] or (start[:1] == [last] and first.kind == "mention")
    return last in ENTITIES and is_cut and second.leads <= LISTING and first.clause is not second.clause
