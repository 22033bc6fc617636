"""What one clause says. A fact is cells, on or off, and a digit; what it leaves out comes from the focus."""

from collections.abc import Iterator

from logic_aic.model.remarks import Remark
from logic_aic.read.english.clashes import clash
from logic_aic.read.english.contents import about_a_cell, about_a_colour
from logic_aic.read.english.crossings import about_houses
from logic_aic.read.english.focus import Focus
from logic_aic.read.english.reasons import short_reason
from logic_aic.read.english.sights import sight
from logic_aic.read.english.slots import Slots
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.terms import facts
from logic_aic.read.english.word import ENTITIES, PRONOUNS, Clause


def statements_of(clause: Clause, focus: Focus) -> list[Statement]:
    first, *others = _statements(Slots(clause, focus))
    first.unknown = [word.span for word in clause.having("UNKNOWN", "UNSURE")]
    first.remarks += _held(clause) if first.kind != "described" else ()
    first.leads |= clause.leads
    for other in others:
        other.leads |= {"AND", "FURTHER", "IF"} if first.supposes else {"AND"} | clause.leads & {"BECAUSE"}
    return [first, *others]


def _held(clause: Clause) -> Iterator[Remark]:
    """Candidates in brackets are those of the cell before them; once at the end of a list, of all of it."""
    words = clause.words
    for at, word in enumerate(words):
        if word.kind == "HOLDS" and at:
            is_listed = (
                at > 1 and words[at - 2].kind in ("AND", "JOIN", "CELL") and not clause.having("HOLDS")[1:]
            )
            yield Remark(word.span, "holds", clause.cells if is_listed else words[at - 1].cells, word.digits)


def _statements(slots: Slots) -> Iterator[Statement]:
    clause, has = slots.clause, slots.has
    if has("FINISH") and not slots.denials and not has(*ENTITIES):
        yield slots.said("finish")
    elif has("NAME") and [word.kind for word in clause.words[:3]] == ["CELL", "DIGIT", "NAME"]:
        yield slots.said("unread")
    elif _is_description(slots):
        yield _described(slots)
    elif said := _doubt(slots) or short_reason(slots) or about_a_colour(slots):
        yield said
    elif has("SEES") and not clause.in_order("COUNT", "DIGIT", "SEES"):
        yield sight(slots)
    elif said := clash(slots) or about_a_cell(slots):
        yield said
    elif not has("CELL") and (slots.houses or (has("HOUSE") and not has("THERE"))):
        yield from about_houses(slots)
    else:
        yield from _about_cells(slots)


def _described(slots: Slots) -> Statement:
    """Inside an argument, `r1c2 and r1c3 form a 45 pair` is a fact."""
    cells, digits = slots.clause.cells, slots.clause.digits
    is_fact = bool(cells) and len(digits) in (1, len(cells))
    return slots.said("described", node=slots.term(digits, cells) if is_fact else None)


def _doubt(slots: Slots) -> Statement | None:
    """`5 cannot be removed` and `that does not mean ...` say what is not known, which we cannot check."""
    if slots.denials and slots.clause.is_led("CAUSE") and not slots.has(*ENTITIES, "IT", "THERE"):
        return slots.said("unread")
    if slots.denials > 1 or (slots.denials and slots.has("CLASH", "STRONG", "BIVALUE", "FILLED", "EMPTY")):
        return (
            slots.said("unread") if slots.has("IT", "THERE") and slots.denials > 1 else slots.idle("unread")
        )
    return None


def _is_description(slots: Slots) -> bool:
    """A role may also stand for its cells in a fact: `if the pivot is 5`."""
    clause, has = slots.clause, slots.has
    if clause.in_order("CELL", "SEES", "NAME"):  # `r4c4 sees both colours`
        return False
    if _is_of_sets(slots):
        return True
    if slots.denials or has("NAME") or not clause.is_descriptive or has("SEES"):
        return has("NAME") and not slots.denials
    if not has("DIGIT"):
        return True
    is_some = clause.in_order("COUNT", "ROLE", "IS", "DIGIT") and not has("CELL", "HOUSE")  # one pincer is 7
    if is_some or has("MUST", "EITHER", "WOULD") or clause.is_led("IF", "THEN"):
        return not clause.has_verb and not (slots.is_supposed and clause.is_complete)
    return has("CELL", "HOUSE") or clause.means("common", "target", "link", "guardian") or not clause.has_verb


def _is_of_sets(slots: Slots) -> bool:
    """`6 cannot be in both sets`, `so the other must have a 7`."""
    clause, has = slots.clause, slots.has
    is_other = (
        slots.focus.is_of_sets and (has("OTHER") or (has("EITHER") and has("THEM"))) and not slots.denials
    )
    is_other = is_other or (slots.focus.is_of_sets and clause.in_order("THEM", "NOT", "BOTH"))
    is_denial = slots.denials and not clause.in_order("NOT", "BOTH")
    return (
        (clause.means("set") or is_other)
        and has("DIGIT")
        and not has("CELL", "HOUSE", "SEES")
        and not is_denial
    )


def _about_cells(slots: Slots) -> Iterator[Statement]:
    clause, has, digits = slots.clause, slots.has, slots.digits()
    if cleared := _cleared(slots):
        yield cleared
    elif clause.in_order("COUNT", "COUNTED", "ONLY", "DIGIT") and not has("CELL") and not slots.denials:
        pool = tuple(slots.focus.pool)  # `three corners have only 5 and 7`
        yield slots.remarking("some", digits=digits, others=pool, number=slots.count, is_aside=True)
    elif has("ONLY") and has("DIGIT") and clause.cells[2:] and _are_parallel(slots.houses):
        only = slots.remark("only", cells=clause.cells, digits=digits, houses=slots.houses)
        yield slots.said("remark", remarks=[only, *slots.within(clause.cells)])
    elif _states_a_fact(slots):
        runs = [word.cells for word in clause.having("CELL")] or [(cell,) for cell in slots.subject()]
        if runs and digits and (has("DIGIT") or len(digits) == 1 or slots.denials or _is_echo(clause)):
            yield from facts(slots, runs, digits, _owner(slots))
        else:
            yield slots.idle("unread" if slots.denials else "mention")
    else:
        yield _without_a_fact(slots)


def _are_parallel(houses: tuple[str, ...]) -> bool:
    return len(houses) > 1 and len({house[0] for house in houses}) == 1


def _owner(slots: Slots) -> str:
    """The house whose digit it is. In `they are confined to box 3` that was named earlier."""
    clause = slots.clause
    if (
        clause.means("confined")
        and clause.in_order("ONLY", "HOUSE")
        and not clause.in_order("ONLY", "CELL", "HOUSE")
    ):
        earlier = slots.focus.house
        return earlier if earlier[:1] != clause.houses[0][0] else ""
    is_carried = (
        clause.has("ONLY") and clause.means("place") and not clause.has("DIGIT")
    )  # `the only spot is`
    return next(iter(clause.houses or slots.focus.houses * is_carried), "")


def _without_a_fact(slots: Slots) -> Statement:
    clause, has = slots.clause, slots.has
    if slots.denials and not has(*ENTITIES, "ROLE", "COLOUR"):  # `that cannot be`, `the guess was wrong`
        is_clash = not has("COUNT") if has("GONE") else not has("PLAIN", "COUNTED", "OTHER")
        return slots.said("clash" if is_clash else "chatter")
    if not slots.denials and not has("DIGIT") and clause.in_order("CELL", "IS", "HOUSE") and slots.houses:
        return slots.said("remark", remarks=slots.within(clause.cells))
    return slots.idle("unread" if slots.denials else "mention")


def _cleared(slots: Slots) -> Statement | None:
    """A removal from cells that are not named: `all the other 5s go`."""
    has, focus = slots.has, slots.focus
    if not slots.denials or has("CELL") or not slots.digits():
        return None
    if focus.is_generic and not has("PLAIN"):
        return slots.remarking("clears", digits=slots.digits(), others=focus.last)
    is_general = has("ANY", "OTHER") and has("DIGIT") and not has("IT", "THERE")
    return slots.remarking("clears", digits=slots.digits()) if is_general else None


def _states_a_fact(slots: Slots) -> bool:
    clause, has = slots.clause, slots.has
    if (
        clause.in_order("DIGIT", "CELL", "IS", "PLAIN")
        and not slots.denials
        and not has("ON", "MAKE", "MUST", "ONLY", "WOULD")
    ):
        return False  # `the 5 in r9c1 is the start`
    if (has("CELL") and has("DIGIT")) or slots.is_offered():
        return True
    if has("LOOK") or (clause.is_led("WHICHEVER") and not slots.denials):
        return False
    if has("CELL"):
        return slots.denials > 0 or has("STRONG") or _leaves_out_digit(slots)
    return _leaves_out_cell(slots) if has("DIGIT") else _leaves_out_both(slots)


def _is_echo(clause: Clause) -> bool:
    return clause.says("so is", "so does", "so must", "as is", "as does")


def _leaves_out_digit(slots: Slots) -> bool:
    """`r4c8 is`, `it goes in r4c8`, `if r4c8`; but not `r4c8 is the key`."""
    clause, has = slots.clause, slots.has
    if (has("ON", "ONLY") and not has("PLAIN")) or _is_echo(clause):
        return True
    is_picked = clause.opens("take", "pick", "choose", "select") and not clause.is_led("IF", "CAUSE")
    if has("PLAIN", "COUNT") or is_picked:
        return False
    if not clause.has_verb:
        return _names_a_place(slots)
    is_arguing = bool(slots.focus.facts) or has("IT", "MUST", "EITHER") or clause.is_led("IF", "SO", "OR")
    is_address = clause.in_order("CELL", "HOUSE") and not has("MUST")
    return is_arguing and (has("IT") or not (is_address or has("COUNTED")))


def _names_a_place(slots: Slots) -> bool:
    clause, case = slots.clause, slots.focus.case
    if (
        (clause.opens("in", "to") or clause.in_order("HOUSE", "INTO"))
        and clause.is_led("THEN")
        and not clause.is_led("WHICH")
    ):
        return True
    if case is None or len(case.digits) != 1 or not (clause.is_led("IF", "OR") or clause.opens("with")):
        return False
    return set(clause.cells) < set(case.cells) or bool(slots.focus.case_house)


def _leaves_out_cell(slots: Slots) -> bool:
    """`it is 6`, `and must be 3`, `strike that 5`; but not `follow the 1s`."""
    clause, has = slots.clause, slots.has
    if (
        clause.says("where", "about")
        or has("STRONG")
        or (clause.in_order("COUNT", "IS") and not has("ROLE"))
        or clause.in_order("COUNT", "THEM")
    ):
        return False
    if has(*PRONOUNS, "ONLY"):
        return clause.has_verb or bool(slots.denials) or has("THERE", "ONLY")
    is_general = (
        has("ANY")
        or (has("COUNT") and not has("ROLE"))
        or (has("PLAIN") and not has("MUST", "MAKE", "ROLE", "EITHER") and not slots.denials)
    )
    is_opening = clause.is_led("IF", "OR", "SO") or slots.is_next_case()
    return not is_general and (
        is_opening or (_has_a_subject(slots) and (clause.has_verb or slots.denials > 0))
    )


def _has_a_subject(slots: Slots) -> bool:
    """Whether the cell that it leaves out is near enough to be meant."""
    clause, focus = slots.clause, slots.focus
    is_pointed = clause.has("ROLE", "EITHER", "BOTH") or clause.says("the", "that", "its", "this")
    return focus.is_near or bool(focus.facts) or clause.is_led("AND") or is_pointed


def _leaves_out_both(slots: Slots) -> bool:
    """`if it was`, `so it cannot be`, `remove it`; but not `it is impossible`."""
    clause, has = slots.clause, slots.has
    if has("PLAIN", "COUNTED", "COUNT", "OTHER", "ANY", "COLOUR"):
        return False
    if slots.is_supposed:
        return bool(slots.denials) or (has("IT", "THERE") and has("IS", "ON"))
    is_objection = clause.means("wrong") or (has("NOT") and clause.is_led("BUT", "WHICH"))
    return (has(*PRONOUNS) or slots.focus.lacks_verb) and bool(slots.denials) and not is_objection
