"""How far an argument reaches among the statements that follow its start."""

from collections.abc import Sequence
from itertools import groupby

from logic_aic.read.english.argument import Argument
from logic_aic.read.english.cues import unmarked_conclusion
from logic_aic.read.english.facts import are_alternatives, cells_of_nodes, denies, is_choice, restates
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import ENTITIES

_LONGEST_PREAMBLE = 4  # sentences that speak of the grid, before one gives a reason


def argued(said: Sequence[Statement], *, is_argued: bool) -> tuple[Argument, list[Statement]]:
    """The argument that the statements start with, and those of them that it takes."""
    argument, end = _build(said, None, is_argued=is_argued)
    may_guess = not argument.skipped and not is_argued
    if conclusion := unmarked_conclusion(argument.cases, may_guess=may_guess, may_place=not argument.goals):
        argument, end = _build(said, conclusion, is_argued=is_argued)
    last = max((one.sentence for one in said[:end] if one.kind != "chatter" or one.unknown), default=-1)
    return argument, [one for one in said[:end] if one.sentence <= last]


def _build(
    said: Sequence[Statement], conclusion: Statement | None, *, is_argued: bool
) -> tuple[Argument, int]:
    argument, at, preamble = Argument(said, conclusion, is_argued=is_argued), 0, 0
    for _, group in groupby(said, lambda statement: statement.sentence):
        sentence = list(group)
        end = at + len(sentence)
        preamble += not argument.has_reasons and any(one.clause.has(*ENTITIES) for one in sentence)
        if preamble > _LONGEST_PREAMBLE or (at and _is_past(argument, sentence, said[end : end + 3])):
            break
        for index in range(at, end):
            argument.take(index)
        at = end
    return argument, at


def _is_past(argument: Argument, sentence: Sequence[Statement], following: Sequence[Statement]) -> bool:
    """Whether the sentence starts another argument, or is no longer about this one."""
    opening = next((one for one in sentence if one.opens_case), None)
    if opening:
        return _opens_another(argument, opening)
    if not argument.is_concluded:
        return False
    first = sentence[0]
    is_topic = first.kind == "mention" or (is_choice(first.node) and not first.is_led("SO"))
    if is_topic and any(one.supposes for one in following):
        return True
    is_unread = any(one.unknown or one.kind == "unread" for one in sentence)
    return is_unread or _is_another_pattern(argument, sentence) or announces(sentence, following)


def _opens_another(argument: Argument, opening: Statement) -> bool:
    cases = argument.cases
    if opening.opens_paragraph and argument.claims and cases.lines and not (cases.open or cases.untried):
        return True
    if _is_related(argument, opening):
        return False
    conclusion = unmarked_conclusion(cases, may_guess=True)
    return argument.is_concluded or (conclusion is not None and conclusion.is_led("SO"))


def _is_another_pattern(argument: Argument, sentence: Sequence[Statement]) -> bool:
    if not any(one.kind == "described" and one.clause.has(*ENTITIES) for one in sentence):
        return False
    if argument.described and not any(one.clause.has("NAME") for one in sentence):
        return False
    is_described = any(one.clause.has("CELL", "HOUSE") for one in argument.described)
    return is_described or bool(argument.cases.lines) or argument.is_argued


def announces(sentence: Sequence[Statement], following: Sequence[Statement]) -> bool:
    """`r1c2 cannot be 4. If it were, ...`"""
    facts = [one.fact for one in sentence if one.fact]
    first = next((one for one in following if one.kind != "chatter"), None)
    if first is None or not facts or any(one.supposes for one in sentence):
        return False
    is_denial = first.fact is not None and any(denies(first.fact, fact) for fact in facts)
    return first.is_led("OTHERWISE") or (is_denial and first.is_led("IF", "CAUSE"))


def _is_related(argument: Argument, statement: Statement) -> bool:
    """Whether a supposition takes up a case of this argument, goes on with it, or explains its pattern."""
    node, cases = statement.node, argument.cases
    if node is None or not statement.supposes or argument.is_argued or cases.offers(node):
        return True
    if cases.open and statement.is_led("FURTHER"):
        return True
    cells = set(cells_of_nodes([node]))
    for case in (*cases.outermost[-9:], *cases.open):
        if are_alternatives(case.head, node) and (
            not case.is_refuted or cells == set(cells_of_nodes([case.head]))
        ):
            return True
    described = {cell for one in argument.described for cell in one.clause.cells}
    claimed = {cell for claim in argument.claims for cell in claim.cells}
    return restates(node, cases.known) or (bool(described) and cells <= described | claimed)
