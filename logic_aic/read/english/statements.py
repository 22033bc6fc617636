"""The statements of one sentence, in the order in which they are argued."""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.model.steps import Term
from logic_aic.read.english.clauses import ENTITIES, VERBS, Clause
from logic_aic.read.english.facts import area, either, is_choice, is_off, negated, terms_in
from logic_aic.read.english.focus import Focus, Statement
from logic_aic.read.english.meaning import statements_of
from logic_aic.read.english.parts import roles_in
from logic_aic.sudoku.cells import cells_in
from logic_aic.sudoku.variants import CLASSIC

_LASTING = frozenset(("SO", "EITHER_WAY", "OTHERWISE", "CASE", "IF"))  # they wait for a fact


def read_sentence(clauses: Sequence[Clause], focus: Focus, *, is_question: bool) -> list[Statement]:
    said: list[Statement] = []
    waiting: Clause | None = None
    focus.either = ()
    main: Focus | None = None  # as it was before an aside
    for at, clause in enumerate(clauses):
        clause = replace(clause, leads=set(clause.leads))
        if waiting:
            clause.leads |= _left_by(waiting)
            clause.case = waiting.case if clause.case is None else clause.case
        if is_question and at == 0 and _asks(clause):
            clause.leads.add("IF")
        if "WHICHEVER" in clause.leads and at + 1 < len(clauses):
            clause.leads.add("EITHER_WAY")
        if clause.leads & {"OTHERWISE", "CASE"}:
            focus.return_to_case()
        is_aside = at > 0 and _is_aside(clause, clauses[at - 1], is_in_aside=main is not None)
        if main and not is_aside:
            focus.subject, focus.digits, focus.listed = main.subject, main.digits, main.listed
        main = main or replace(focus) if is_aside else None
        was_arguing = bool(focus.facts)
        new = statements_of(clause, focus)
        waiting = clause if new[0].kind in ("mention", "chatter", "remark") else None
        for statement in new:
            _note(statement, focus, was_arguing=was_arguing)
        said += new
    if main:
        focus.subject, focus.digits, focus.listed = main.subject, main.digits, main.listed
    return _in_order(_with_choices(_without_idle_words(said)))


def _is_aside(clause: Clause, before: Clause, *, is_in_aside: bool) -> bool:
    """After a reason, or a list of what a cell sees, "it" is again what it was before them."""
    if clause.is_bracketed or ("BECAUSE" in clause.leads and not clause.leads & {"AND", "SO", "BUT", "STOP"}):
        return not clause.has("WOULD") and "IF" not in clause.leads
    is_listed = "AND" in clause.leads and not clause.has_verb
    return (is_listed and (is_in_aside or before.has("SEES"))) or (is_in_aside and clause.leads == {"AND"})


def _left_by(clause: Clause) -> set[str]:
    """`Start with r1c2` and `if you look at row 3` suppose nothing."""
    is_spent = clause.has("LOOK", "SEES") or clause.has_verb or clause.has("DIGIT", "HOUSE")
    return clause.leads & (_LASTING - {"IF"} if is_spent else _LASTING)


def _asks(clause: Clause) -> bool:
    """`Could r9c8 be a 2?` supposes it."""
    is_inverted = clause.index(*VERBS) < clause.index(*ENTITIES, "IT") or not clause.has_verb
    return (
        is_inverted
        and not clause.has("NOT", "OFF")
        and not any(word.text in ("why", "where", "how") for word in clause.words)
    )


def _note(statement: Statement, focus: Focus, *, was_arguing: bool) -> None:
    clause, leads = statement.clause, statement.leads
    if (
        statement.supposes
        and is_choice(statement.node)
        and clause.has("HAS", "ONLY", "MAY", "STRONG", "BIVALUE")
    ):
        leads.discard("IF")
    if (
        statement.kind == "fact"
        and not was_arguing
        and not statement.supposes
        and focus.case
        and focus.case.digits
    ):
        is_effect = (
            clause.words[0].text in ("it", "that", "this", "doing")
            and bool(leads & {"COLON", "BECAUSE"})
            and clause.has("CELL")
            and clause.cells != focus.case.cells
        )
        is_else = (clause.has("WOULD") or is_effect or {"BECAUSE", "THEN"} <= leads) and "CAUSE" not in leads
        leads |= {"OTHERWISE"} if is_else and (is_off(focus.case) or "OR" in leads) else set()
    if (
        statement.kind == "clash"
        and statement.remarks
        and not was_arguing
        and clause.has("WOULD")
        and focus.case
    ):
        leads.add("OTHERWISE")
    if statement.kind == "described":
        focus.roles |= roles_in(clause)
    if "OTHERWISE" in leads or "CASE" in leads:
        focus.facts = [negated(focus.case)] if focus.case else []
    focus.note(statement)
    if (
        statement.kind == "fact"
        and not focus.facts
        and statement.node
        and not is_choice(statement.node)
        and not is_off(statement.node)
    ):
        focus.facts = [statement.node]  # it may turn out to be supposed
    if statement.kind == "clash":
        focus.return_to_case()


def _without_idle_words(said: list[Statement]) -> list[Statement]:
    """An unknown word can turn a fact round from inside its clause, or if it stands alone beside it."""
    has_entities = any(statement.clause.has(*ENTITIES) for statement in said)
    for at, statement in enumerate(said):
        clause = statement.clause
        if statement.kind in ("chatter", "clash", "finish", "described") and not clause.has(*ENTITIES):
            is_whole = len(clause.words) > 1 and clause.words[-1].kind != "THAT" and not clause.has("UNSURE")
            is_alone = not has_entities and not clause.has("UNSURE")
            is_joined = at + 1 < len(said) and "WHICH" in said[at + 1].leads and "CAUSE" in statement.leads
            if (is_whole or is_alone) and not is_joined:
                statement.unknown = []
    return said


def _with_choices(said: list[Statement]) -> list[Statement]:
    """`r1c2 is 5, or r3c4 is 6` is one fact. An `or` that comes later opens the next case."""
    merged: list[Statement] = []
    for at, statement in enumerate(said):
        before = merged[-1] if merged else None
        node = statement.node if statement.kind == "fact" else _seen(statement)
        is_or = "OR" in statement.leads or (
            "OTHERWISE" in statement.leads
            and not statement.leads & {"STOP"}
            and not statement.clause.has("WOULD")
            and before is not None
            and not is_off(before.node)
            and not before.supposes
            and statement.kind == "remark"
        )
        if not (is_or and node and before) or statement.clause.has("WOULD") and is_off(before.node):
            merged.append(statement)
        elif (
            before.kind == "fact"
            and before.node
            and not any(
                one.clause.has("EITHER") and one is not before and one.kind == "fact" for one in merged
            )
        ):
            options = (
                *(before.options if is_choice(before.node) else (before.node,)),
                *(statement.options if statement.options[1:] else (node,)),
            )
            before.node, before.options = either(before.node, node), options
            before.truths += statement.truths
            before.remarks += statement.remarks if statement.kind == "fact" else []
            before.unknown += statement.unknown
            before.is_possible = False
            before.leads.discard("OTHERWISE")
            merged.append(replace(statement, kind="chatter", node=None, remarks=[], unknown=[], leads=set()))
            merged.insert(-1, merged.pop())
            if _goes_on(said[at + 1 :]) and not before.supposes:
                said[at + 1].leads.add("CASE")
                said[at + 1].clause.case = 0
        else:
            first = next((one for one in merged if one.clause.has("EITHER")), statement)
            first.leads.add("IF")
            statement.leads.add("IF")
            merged.append(statement)
    return merged


def _seen(statement: Statement) -> Term | None:
    """`or else sees a 5` as a fact."""
    remark = statement.remarks[0] if statement.kind == "remark" else None
    if remark is None or remark.says != "sees" or not remark.digits or remark.cells[1:]:
        return None
    seen = cells_in(CLASSIC.excluded_by_each(area(Term(remark.digits, remark.cells))))
    cells = tuple(cell for cell in remark.others if cell in seen and cell not in remark.cells)
    return Term(remark.digits, cells, span=remark.span) if cells else None


def _goes_on(rest: Sequence[Statement]) -> bool:
    """Whether what follows a choice in its sentence follows from the last option alone."""
    if not rest or rest[0].kind != "fact" or rest[0].leads & {"OR", "EITHER_WAY", "IF", "STOP", "OTHERWISE"}:
        return False
    is_chain = any(
        one.kind == "fact"
        and not is_off(one.node)
        and set(cells_in(area(one.node))).isdisjoint(cells_in(area(rest[0].node)))
        for one in rest[1:]
    )
    return (
        not is_off(rest[0].node)
        or {"THEN", "WHICH"} <= rest[0].leads
        and "CAUSE" not in rest[0].leads
        or is_chain
    )


def _in_order(said: list[Statement]) -> list[Statement]:
    """A reason, or a condition, that comes after its fact is moved before it."""
    ordered: list[Statement] = []
    main: int | None = None  # where the fact stands whose reasons are being read
    for at, statement in enumerate(said):
        leads, clause = statement.leads, statement.clause
        last = next(
            (at for at in reversed(range(len(ordered))) if ordered[at].kind in ("fact", "clash")), None
        )
        if main is not None and (
            leads <= {"AND", "BECAUSE"}
            or "WHICH" in leads
            and "COMMA" not in leads
            or clause.is_bracketed
            and "CLOSE" not in leads
        ):
            pass
        elif last is not None and _is_reason(statement, ordered[last], is_last=at == len(said) - 1):
            main = last
        else:
            main = None
        if main is None or statement.kind not in ("fact", "clash"):
            ordered.append(statement)
            continue
        leads |= ordered[main].leads & {"EITHER_WAY", "OTHERWISE", "CASE"}
        leads |= {"BECAUSE"} - {"BECAUSE" if statement.supposes else ""}
        ordered[main].leads -= {"OTHERWISE", "CASE"}
        clause.case = ordered[main].clause.case
        ordered.insert(main, statement)
        main += 1
    return ordered


def _is_reason(statement: Statement, main: Statement, *, is_last: bool) -> bool:
    leads = statement.leads
    if main.supposes or leads & {"AND", "SO", "THEN", "BUT", "STOP", "OTHERWISE", "CLOSE"}:
        return False
    if statement.supposes:
        return "BECAUSE" not in leads and (
            leads == {"IF"} and is_last or leads == {"IF", "COMMA"} and is_last
        )
    return "BECAUSE" in leads or ("OPEN" in leads and bool(terms_in(statement.node)) and "WHICH" not in leads)
