"""The statements of a sentence in the order of their logic: options together, and reasons first."""

from collections.abc import Sequence

from logic_aic.model.steps import Node, Term
from logic_aic.read.english.facts import area, cells_of_nodes, denies, either, is_choice, is_off
from logic_aic.read.english.statement import Statement
from logic_aic.sudoku.cells import cells_in
from logic_aic.sudoku.variants import CLASSIC


def with_choices(said: Sequence[Statement]) -> list[Statement]:
    """`r1c2 is 5, or r3c4 is 6` is one fact. An `or` that comes later opens the next case."""
    merged: list[Statement] = []
    for at, statement in enumerate(said):
        option = _option(statement, merged[-1]) if merged else None
        opening = next((one for one in merged if one.fact and one.clause.has("EITHER")), None)
        if option and merged[-1].fact and opening in (None, merged[-1]):
            _add_option(merged[-1], merged[-1].fact, statement, option)
            if _goes_on(said[at + 1 :]) and not merged[-1].supposes:
                said[at + 1].leads.add("CASE")
                said[at + 1].clause.case = 0
            continue
        for case in filter(None, (opening, statement)) if option else ():
            case.leads.add("IF")
        merged.append(statement)
    return merged


def _option(statement: Statement, before: Statement) -> Node | None:
    """What an `or` offers. In `it is not 5, or r1c3 would be 4` it means `otherwise`."""
    if statement.kind == "remark" and statement.is_led("OR", "OTHERWISE") and not is_off(before.node):
        return _seen(statement)
    if statement.leads == {"AND"} and before.clause.says("one of", "at least one of", "exactly one of"):
        return None if is_choice(before.node) else statement.fact  # `one of 5r9c1 and 2r6c1 is true`
    is_otherwise = statement.clause.has("WOULD") and is_off(before.node)
    return statement.fact if statement.is_led("OR") and not is_otherwise else None


def _seen(statement: Statement) -> Term | None:
    """`or else sees a 5` as a fact."""
    remark = statement.remarks[0]
    if remark.says != "sees" or not remark.digits or remark.cells[1:]:
        return None
    seen = cells_in(CLASSIC.excluded_by_each(area(Term(remark.digits, remark.cells))))
    cells = tuple(cell for cell in remark.others if cell in seen and cell not in remark.cells)
    return Term(remark.digits, cells, span=remark.span) if cells else None


def _add_option(choice: Statement, first: Node, statement: Statement, second: Node) -> None:
    sides = ((choice, first), (statement, second))
    choice.options = tuple(
        one for side, node in sides for one in (side.options if side.options[1:] else (node,))
    )
    choice.node, choice.is_possible = either(first, second), False
    choice.truths += statement.truths
    choice.remarks += statement.remarks if statement.fact else []
    choice.unknown += statement.unknown
    choice.unknown += [word.span for word in choice.clause.words if word.text == "exactly one of"]
    choice.clause.words = [*choice.clause.words, *statement.clause.words]


def _goes_on(rest: Sequence[Statement]) -> bool:
    """Whether what follows a choice in its sentence follows from the last option alone."""
    first = rest[0].fact if rest else None
    if first is None or rest[0].is_led("OR", "EITHER_WAY", "IF", "STOP", "OTHERWISE"):
        return False
    own = set(cells_of_nodes([first]))
    placed = (one.fact for one in rest[1:] if one.fact and not is_off(one.fact))
    is_chain = any(own.isdisjoint(cells_of_nodes([node])) for node in placed)
    return (
        not is_off(first) or is_chain or ({"THEN", "WHICH"} <= rest[0].leads and not rest[0].is_led("CAUSE"))
    )


def in_order(said: Sequence[Statement]) -> list[Statement]:
    """A reason, or a condition, that comes after its fact is moved before it."""
    ordered: list[Statement] = []
    main: Statement | None = None  # the fact whose reasons are being read
    for statement in said:
        if main is None or not _continues_reason(statement):
            last = next((one for one in reversed(ordered) if one.kind in ("fact", "clash")), None)
            main = last if last and _is_reason(statement, last, is_last=statement is said[-1]) else None
        if main is None or statement.kind not in ("fact", "clash"):
            ordered.append(statement)
            continue
        statement.leads |= main.leads & {"EITHER_WAY", "OTHERWISE", "CASE"}
        statement.leads |= set() if statement.supposes else {"BECAUSE"}
        statement.clause.case = main.clause.case
        main.leads -= {"OTHERWISE", "CASE"}
        ordered.insert(ordered.index(main), statement)
    return ordered


def _continues_reason(statement: Statement) -> bool:
    is_relative = statement.is_led("WHICH") and not statement.is_led("COMMA")
    is_inside = statement.clause.is_bracketed and not statement.is_led("CLOSE")
    return statement.leads <= {"AND", "BECAUSE"} or is_relative or is_inside


def _is_reason(statement: Statement, main: Statement, *, is_last: bool) -> bool:
    if main.supposes or statement.is_led("AND", "SO", "THEN", "BUT", "STOP", "OTHERWISE", "CLOSE"):
        return False
    if statement.supposes:
        is_disputed = statement.node and main.node and denies(statement.node, main.node)
        return is_last and not is_disputed and statement.leads <= {"IF", "SUPPOSE", "COMMA"}
    is_bracketed = statement.is_led("OPEN") and statement.node is not None and not statement.is_led("WHICH")
    return is_bracketed or statement.is_led("BECAUSE")
