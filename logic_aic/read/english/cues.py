"""Where a line starts or ends although no word says so. What comes later often tells."""

from collections.abc import Sequence

from logic_aic.model.steps import Node
from logic_aic.read.english.cases import Case, Cases
from logic_aic.read.english.facts import (
    are_alternatives,
    area,
    cells_of_nodes,
    denies,
    is_choice,
    is_off,
    negated,
    removed_by,
    restates,
    terms_in,
)
from logic_aic.read.english.statement import Statement
from logic_aic.sudoku.cells import Mask

_NEAR = 60  # statements, within which one may settle what another means


def following(said: Sequence[Statement], at: int, cases: Cases) -> list[Statement]:
    """What comes after a statement, up to the next supposition that is not already known."""
    later: list[Statement] = []
    seen = [*cases.known[-_NEAR:], *terms_in(said[at].node)]
    for statement in said[at + 1 : at + _NEAR]:
        later.append(statement)
        if statement.opens_case and not (
            statement.supposes and statement.node and restates(statement.node, seen)
        ):
            break
        seen += terms_in(statement.node)
    return later


def is_taken_back(node: Node, later: Sequence[Statement], cases: Cases, *, has_reasons: bool) -> bool:
    """Whether a plain statement was only supposed: it is refuted, or another case follows."""
    for other in later:
        if other.opens_case:
            is_rival = other.is_led("OTHERWISE") or (
                other.node is not None and are_alternatives(node, other.node)
            )
            return is_rival and not is_off(node) and any(one.fact for one in later[:-1])
        if other.fact and denies(other.fact, node):
            return not is_off(node) or other.is_led("SO")
        if other.kind == "clash" or other.is_led("EITHER_WAY"):
            return not (is_off(node) or has_reasons) or restates(node, cases.options)
    return not has_reasons and _is_chain(node, later)


def starts_afresh(statement: Statement, later: Sequence[Statement], cases: Cases) -> bool:
    """Whether another digit for the cell of the supposition opens the next case, and is no contradiction."""
    following = next((one for one in later if one.kind in ("fact", "clash")), None)
    if (
        not statement.clause.cells
        or statement.clause.has("MUST", "WOULD")
        or following is None
        or not following.fact
    ):
        return False
    return not denies(following.fact, cases.open[0].head)


def _is_chain(first: Node, later: Sequence[Statement]) -> bool:
    """Facts with no other reason than the first, which end on `so` and a removal."""
    facts = [one for one in later if one.fact]
    if len(facts) < 3 or any(one.kind == "described" for one in later) or is_choice(facts[0].node):
        return False
    is_ended = any(one.is_led("SO") and (is_off(one.node) or is_choice(one.node)) for one in facts[2:])
    is_goal = is_off(first) and (is_off(facts[0].node) or restates(first, terms_in(facts[-1].node)))
    return is_ended and not is_goal


def refutes(statement: Statement, node: Node, case: Case, later: Sequence[Statement]) -> bool:
    """Whether a fact concludes that the supposition is false, or that its cell has another digit."""
    if denies(node, case.head):
        return statement.clause.has("OFF") or not any(one.kind == "clash" for one in later[:2])
    if is_off(node) or is_off(case.head) or not statement.is_led("SO") or statement.clause.has("WOULD"):
        return False
    is_rival = are_alternatives(case.head, node) and cells_of_nodes([node]) == cells_of_nodes([case.head])
    return is_rival and not any(
        one.kind == "clash" or (one.fact and denies(one.fact, case.head)) for one in later
    )


def gathers(statement: Statement, case: Case, cases: Cases) -> bool:
    """`So r1c2 is 5 or r3c4 is 6`: one option is what this case gives, and another what the others do."""
    options, mask = statement.options, area(statement.node)
    if not options[1:]:
        return False
    is_of_the_grid = bool(statement.truths) or len(cells_of_nodes(options)) == 1
    if statement.is_led("SO") and not is_of_the_grid and _has_any(case.known[1:], options):
        return True  # inside the case it would say less than is known
    others = [negated(case.head), *cases.untried]
    others += (fact for other in cases.outermost if other is not case for fact in other.known)
    is_here = _has_any(case.known, options) or any(own & mask for own in _placed(case.known[1:]))
    is_there = _has_any(others, options) or any(not own & ~mask for own in _placed(others))
    return is_here and is_there and not (statement.is_led("BECAUSE") and is_of_the_grid)


def _has_any(known: Sequence[Node], options: Sequence[Node]) -> bool:
    return any(restates(option, known) for option in options)


def _placed(known: Sequence[Node]) -> list[Mask]:
    return [area(fact) for fact in known if area(fact) and not is_off(fact)]


def is_early(clash: Statement, later: Sequence[Statement], cases: Cases) -> bool:
    """Whether the line goes on after a vague contradiction: `That is a problem: r4c3 is not 4, so ...`"""
    case = cases.open[-1]
    for at, other in enumerate(later if not clash.remarks else ()):
        if other.opens_case or other.is_led("EITHER_WAY"):
            return False
        if not at and other.is_led("COLON") and other.fact and not denies(other.fact, case.head):
            return True
        if other.kind == "clash":
            return bool(other.remarks) or not case.known[1:]
        if other.fact and denies(other.fact, case.head):
            return len(cases.open) == 1 and any(one.fact for one in later[:at])
        if (
            other.fact
            and other.is_led("SO")
            and set(cells_of_nodes([other.fact])) & set(cells_of_nodes([case.head]))
        ):
            return False
    return False


def unmarked_conclusion(cases: Cases, *, may_guess: bool, may_place: bool = False) -> Statement | None:
    """Where the last line turns into the conclusion, if no word has closed it."""
    facts = [one for case in cases.open for one in case.sources]
    if facts and facts[-1].is_led("SO") and _is_restated(facts[-1], cases):
        return facts[-1]
    common = {one for one in facts[-_NEAR:] if _is_common(one, cases)}
    start = next((at for at in reversed(range(len(facts))) if facts[at] in common), None)
    if start is None:
        return _last_resort(facts, may_place=may_place) if may_guess else None
    return _first_of_run(facts, common, start)


def _first_of_run(facts: Sequence[Statement], common: set[Statement], start: int) -> Statement:
    while start and (facts[start - 1] in common or _are_listed(facts[start - 1], facts[start])):
        start -= 1
    # A placement that each case gives stays in its line, if it is said again.
    first, again = facts[start], [one for one in facts[start + 1 :] if one in common]
    is_repeated = (
        first.node
        and not is_off(first.node)
        and restates(first.node, [one.node for one in again if one.node])
    )
    return again[0] if is_repeated else first


def _is_restated(last: Statement, cases: Cases) -> bool:
    """Whether it only says again what each of several cases has ended on."""
    earlier = [one.node for one in cases.open[-1].sources[-2:-1] if one.node]
    return last.node is not None and restates(last.node, earlier) and _is_common(last, cases)


def _are_listed(first: Statement, second: Statement) -> bool:
    return (
        is_off(first.node) and second.leads <= {"AND", "COMMA", "NOR"} and first.sentence == second.sentence
    )


def _is_common(statement: Statement, cases: Cases) -> bool:
    """Whether it also holds if the supposition does not: plainly so, or in each of the other cases."""
    node, own = statement.node, cases.open[0]
    if node is None or (statement.clause.has("WOULD") and not statement.clause.has("OFF")):
        return False
    others = [case.known for case in cases.outermost if case is not own and not case.is_refuted]
    others += [[option] for option in cases.untried]
    if not is_off(node):
        return bool(others) and all(restates(node, known) for known in others)
    others = others or ([[negated(own.head)]] if is_off(own.head) else [])
    return bool(others) and all(any(removed_by(fact) & area(node) for fact in known) for known in others)


def _last_resort(facts: Sequence[Statement], *, may_place: bool) -> Statement | None:
    """A last sentence that starts with `so`, or tells the reader to remove something."""
    for at, statement in reversed(list(enumerate(facts))):
        if at and facts[at - 1].sentence == statement.sentence:
            continue
        is_last = may_place and statement.sentence == facts[-1].sentence and not is_choice(statement.node)
        if (
            statement.is_led("SO")
            and (is_last or is_off(statement.node))
            and not statement.clause.has("WOULD")
        ):
            return statement
        if _brings_new_cells(facts, at):
            break
    last = (one for one in facts if one.sentence == facts[-1].sentence)
    return next((one for one in last if one.clause.has("OFF") and one.clause.has("MAY")), None)


def _brings_new_cells(facts: Sequence[Statement], start: int) -> bool:
    earlier = set(cells_of_nodes(one.node for one in facts[:start] if one.node))
    return any(earlier.isdisjoint(cells_of_nodes([one.node])) for one in facts[start:] if one.node)
