"""The statements of one sentence, each read in the light of those before it."""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.read.english.doubts import mark_guesses
from logic_aic.read.english.facts import cells_of_nodes, is_choice, is_off, negated
from logic_aic.read.english.focus import Focus
from logic_aic.read.english.groups import roles_in
from logic_aic.read.english.meaning import statements_of
from logic_aic.read.english.order import in_order, with_choices
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import ENTITIES, PRONOUNS, VERBS, Clause, Word

_LASTING = frozenset(("SO", "EITHER_WAY", "OTHERWISE", "CASE", "IF"))  # they wait for a fact


def read_sentence(clauses: Sequence[Clause], focus: Focus, *, is_question: bool) -> list[Statement]:
    said: list[Statement] = []
    main: Focus | None = None  # as it was before an aside
    focus.start_sentence()
    for at, written in enumerate(clauses):
        clause = _in_place(written, said[-1] if said else None, clauses[at + 1 :])
        clause.words = [_with_lines(word, focus) for word in clause.words]
        clause.leads |= {"IF"} if is_question and at == 0 and _asks(clause) else set()
        is_aside = at > 0 and _is_aside(clause, clauses[at - 1], is_in_aside=main is not None)
        if main and not is_aside:
            _restore(focus, main)
        main = main or replace(focus) if is_aside else None
        focus.reasoned = main.subject if main else ()
        if clause.is_led("OTHERWISE", "CASE") and not (focus.is_near and said[-1].kind == "remark"):
            focus.return_to_case()
        said += _read_clause(clause, focus)
    if main:
        _restore(focus, main)
    _forgive_chatter(said)
    mark_guesses(said)
    return in_order(with_choices(said))


def _read_clause(clause: Clause, focus: Focus) -> list[Statement]:
    said = statements_of(clause, focus)
    for statement in said:
        _note(statement, focus)
    if said[1:]:
        focus.listed = cells_of_nodes(one.node for one in said if one.node)
    return said


def _in_place(written: Clause, before: Statement | None, later: Sequence[Clause]) -> Clause:
    """The clause with the connectives that the one before it has left."""
    clause = Clause(written.words, set(written.leads), written.case, written.is_bracketed)
    if before and before.kind in ("mention", "chatter", "remark"):
        # `Start with r1c2` and `if you look at row 3` suppose nothing.
        is_spent = before.clause.has_verb or before.clause.has("DIGIT", "HOUSE")
        clause.leads |= before.clause.leads & (_LASTING - {"IF"} if is_spent else _LASTING)
        clause.case = before.clause.case if clause.case is None else clause.case
    elif before and before.supposes and before.is_led("SUPPOSE") and clause.leads == {"AND"}:
        is_condition = not later or later[0].is_led("THEN") or later[0].leads == {"AND"}
        clause.leads |= (
            {"IF", "SUPPOSE", "FURTHER"}
            if is_condition
            and not clause.has("MUST", "WOULD")
            and clause.index(*ENTITIES) < clause.index(*VERBS)
            else set()
        )
    if later and clause.is_led("WHICHEVER"):
        clause.leads.add("EITHER_WAY")
    return clause


def _with_lines(word: Word, focus: Focus) -> Word:
    """`those rows` are the rows that were listed last."""
    is_bare = word.kind == "HOUSE" and word.text.endswith("s") and not word.houses[0][1:]
    return word._replace(houses=focus.lines.get(word.houses[0], word.houses)) if is_bare else word


def _asks(clause: Clause) -> bool:
    """`Could r9c8 be a 2?` supposes it."""
    is_inverted = clause.index(*VERBS) < clause.index(*ENTITIES, "IT") or not clause.has_verb
    return is_inverted and not clause.has("NOT", "OFF") and not clause.says("why", "where", "how")


def _is_aside(clause: Clause, before: Clause, *, is_in_aside: bool) -> bool:
    """After a reason, or a list of what a cell sees, `it` is again what it was before them."""
    if clause.is_bracketed or (clause.is_led("BECAUSE") and not clause.is_led("AND", "SO", "BUT", "STOP")):
        return not clause.has("WOULD") and not clause.is_led("IF")
    is_listed = clause.is_led("AND") and not clause.has_verb
    return (is_listed and (is_in_aside or before.has("SEES"))) or (is_in_aside and clause.leads == {"AND"})


def _restore(focus: Focus, main: Focus) -> None:
    focus.subject, focus.digits, focus.listed = main.subject, main.digits, main.listed
    focus.seen, focus.are_seers_several = main.seen, main.are_seers_several


def _note(statement: Statement, focus: Focus) -> None:
    clause = statement.clause
    is_listing = clause.has("HAS", "ONLY", "MAY", "STRONG", "BIVALUE") or clause.means("candidate")
    if is_choice(statement.fact) and is_listing:
        statement.leads.discard("IF")  # `say r1c2 has 3 and 5`
    if not focus.facts and _is_counterfactual(statement, focus):
        statement.leads.add("OTHERWISE")
    if statement.is_led("OTHERWISE", "CASE"):
        focus.facts = [negated(focus.case)] if focus.case else []
    if statement.kind == "described":
        for role, cells in roles_in(clause).items():
            focus.roles[role] = tuple(dict.fromkeys(focus.roles.get(role, ()) + cells))
    focus.note(statement)
    if statement.kind == "clash" and (statement.remarks or not clause.has("HOUSE")):
        focus.return_to_case()


def _is_counterfactual(statement: Statement, focus: Focus) -> bool:
    """`r1c2 is not 5: that would make r1c3 a 4` supposes that it is."""
    clause, claim = statement.clause, focus.case
    if claim is None or not claim.digits or not statement.fact or statement.is_led("IF", "CAUSE"):
        return False
    is_effect = clause.opens("it", "that", "this", "doing") and statement.is_led("COLON", "BECAUSE")
    is_effect = is_effect and clause.cells not in ((), claim.cells)
    is_unreal = is_effect or clause.has("WOULD") or {"BECAUSE", "THEN"} <= statement.leads
    return is_unreal and (is_off(claim) or statement.is_led("OR"))


def _forgive_chatter(said: Sequence[Statement]) -> None:
    """An unknown word does no harm in a clause of its own that names nothing and governs nothing."""
    has_entities = any(statement.clause.has(*ENTITIES) for statement in said)
    for statement in said:
        clause = statement.clause
        if statement.kind == "fact" or clause.has(*ENTITIES, "UNSURE") or statement.is_led("CAUSE"):
            continue
        may_be_fact = clause.has(*PRONOUNS) and not clause.has("IS", "PLAIN")
        is_whole = len(clause.words) > 1 and not clause.says("that")
        if not may_be_fact and (is_whole or not has_entities):
            statement.unknown = []
