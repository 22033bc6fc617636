"""Reasons in short, which lean on the fact before them: `(naked single)`, `(column 8)`, `because of r7c1`."""

from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Term
from logic_aic.read.english.slots import Slots
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import ENTITIES


def short_reason(slots: Slots) -> Statement | None:
    clause, fact = slots.clause, slots.focus.just_said
    is_attached = clause.is_bracketed or clause.is_led("BECAUSE") or clause.means("naked", "hidden")
    is_attached = is_attached or (clause.opens("its") and clause.has("ONLY") and not clause.has("DIGIT"))
    is_short = not clause.has_verb or (clause.has("IT") and not clause.has(*ENTITIES))
    if fact is None or not is_attached or not is_short or slots.denials or clause.is_descriptive:
        return None
    if clause.has("CELL"):
        remarks = _blockers(slots, fact)
    else:
        remarks = _of_removal(slots, fact) if fact.negated else _of_placement(slots, fact)
    return slots.said("remark", remarks=remarks, reasoned=fact) if remarks else None


def _blockers(slots: Slots, fact: Term) -> list[Remark]:
    """The cells that take a digit from the fact's cell see it, and hold that digit if it is a removal."""
    clause = slots.clause
    if clause.has("DIGIT", "HOUSE", "ONLY", "PLAIN") or fact.cells[1:] or fact.digits[1:] or not fact.negated:
        return []
    seen = slots.remark(
        "sees", cells=fact.cells, others=clause.cells, number=len(clause.cells), is_aside=True
    )
    return [seen, slots.remark("filled", cells=clause.cells, digits=fact.digits, is_aside=True)]


def _of_removal(slots: Slots, fact: Term) -> list[Remark]:
    is_house = bool(slots.houses) and not slots.has("DIGIT", "ONLY")
    return [slots.remark("within", cells=fact.cells, houses=slots.houses, is_aside=True)] if is_house else []


def _of_placement(slots: Slots, fact: Term) -> list[Remark]:
    clause, digits = slots.clause, slots.clause.digits or fact.digits
    is_last = clause.has("ONLY") or clause.says("last") or slots.count == 1
    if fact.cells[1:] or fact.digits[1:] or slots.count > 1:
        return []
    if not clause.houses and is_last and clause.means("naked", "candidate"):
        if clause.has("OTHER") and clause.means("candidate"):  # `its only other candidate`
            return [slots.remark("count", cells=fact.cells, number=2)]
        return [slots.remark("holds", cells=fact.cells, digits=digits)]
    within = slots.within(fact.cells)
    if clause.means("hidden") or (is_last and (clause.houses or clause.means("place"))):
        return [*within, slots.remark("only", cells=fact.cells, digits=digits, houses=clause.houses or ("",))]
    return [] if clause.has("DIGIT") else within
