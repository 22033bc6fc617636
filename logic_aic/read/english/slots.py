"""A clause with its slots filled: its cells, its digits, and whether it says no."""

from typing import Any

from logic_aic.model.remarks import Remark, Says
from logic_aic.model.steps import Term
from logic_aic.read.english.focus import Focus
from logic_aic.read.english.statement import Kind, Statement
from logic_aic.read.english.word import ENTITIES, PRONOUNS, Clause
from logic_aic.sudoku.cells import Cell

_OPENINGS = frozenset(("CAUSE", "STOP", "IF", "SUPPOSE", "AND", "COMMA", "BUT", "CASE", "COLON", "OR"))


class Slots:
    def __init__(self, clause: Clause, focus: Focus) -> None:
        self.clause, self.focus, self.has = clause, focus, clause.has
        self.is_supposed = clause.is_led("IF")
        self.denials = _denials(clause) or int(self._echoes_a_removal())
        self.houses = clause.numbered_houses
        self.count = next((int(word.value) for word in clause.having("COUNT")), 0)

    def said(self, kind: Kind, **fields: Any) -> Statement:
        return Statement(kind, self.clause, is_guessed=self._has_two_referents(), **fields)

    def _has_two_referents(self) -> bool:
        """After `r1c2 sees r1c5`, `it` may be either; and `that cell` is only one of a list."""
        focus = self.focus
        if self.has("CELL", "ROLE", "EITHER") or self.is_supposed or not self.has(*PRONOUNS):
            return False
        if focus.seen:
            return focus.are_seers_several == bool(focus.seen[1:]) or self._is_one_of_several()
        return self._is_one_of_several()

    def _is_one_of_several(self) -> bool:
        is_one = any(word.text.endswith(("cell", "square")) for word in self.clause.having("THERE"))
        return is_one and len(self.subject()) > 1

    def idle(self, kind: Kind = "mention") -> Statement:
        """For a clause of which nothing can be made. `its only candidate` is a reason that goes unchecked."""
        if (
            self.focus.facts
            and self.has("ONLY")
            and (self.has("BIVALUE") or self.clause.means("candidate", "naked", "hidden", "place"))
        ):
            return self.said("unread")
        return self.said(kind if self.has("CELL", "DIGIT") or self.houses else "chatter")

    def remark(self, says: Says, **fields: Any) -> Remark:
        return Remark(self.clause.span, says, **fields)

    def remarking(self, says: Says, **fields: Any) -> Statement:
        return self.said("remark", remarks=[self.remark(says, **fields)])

    def no_place(self) -> Statement:
        """The contradiction that its houses have no place left for its digit."""
        remark = self.remark("empty", digits=self.digits(), houses=self.houses or self.clause.houses or ("",))
        truths = tuple(f"{digit}{house}" for digit in remark.digits for house in self.houses)
        return self.said("clash", remarks=[remark], truths=truths)

    def term(self, digits: tuple[int, ...], cells: tuple[Cell, ...], **fields: Any) -> Term:
        spans = tuple((word.cells, word.span) for word in self.clause.having("CELL"))
        return Term(digits, cells, span=self.clause.span, cell_spans=spans, **fields)

    def within(self, cells: tuple[Cell, ...]) -> list[Remark]:
        """In `the 5 of row 3 rules out r4c1` the house need not hold the cell."""
        is_loose = self.has("OFF", "MAKE", "OUT") and not self.has("ONLY")
        is_loose = is_loose or self.clause.in_order("CELL", "DIGIT", "AND", "HOUSE")  # of the last digit?
        return (
            [self.remark("within", cells=cells, houses=self.houses, is_aside=is_loose)] if self.houses else []
        )

    def _echoes_a_removal(self) -> bool:
        """`and so does r4c8`; `any cell that sees both is not 5, and here that is r4c7`."""
        clause, focus = self.clause, self.focus
        if not focus.is_denied or not clause.has("CELL") or self.is_supposed:
            return False
        if focus.is_generic and not clause.has("DIGIT", "SEES") and not clause.is_descriptive:
            return True
        is_placing = clause.has("MAKE", "MUST", "ONLY") or (clause.has("ON") and not clause.says("the one"))
        has_own_verb = clause.has("IS", "GO", "HAS") and (clause.has("DIGIT") or clause.says("too", "also"))
        return clause.has("DITTO") and not is_placing and not has_own_verb

    def subject(self) -> tuple[Cell, ...]:
        """The cells of a clause that names none."""
        focus, clause = self.focus, self.clause
        if held := next((word.digits for word in clause.having("THEM") if word.digits), None):
            return focus.holding.get(frozenset(held), ())
        roles = [focus.roles.get(word.value, ()) for word in clause.having("ROLE")]
        if roles or self.has("THEM") or (self.has("BOTH", "EITHER") and not clause.digits[1:]):
            return (roles[0] if roles else ()) or self._several()
        if focus.choice and self.is_offered():
            return focus.choice.cells
        if focus.case and focus.case.cells and (self.is_supposed or self.is_next_case()):
            return focus.case.cells
        return self._one()

    def _one(self) -> tuple[Cell, ...]:
        """After `both ends see r8c1`, only r8c1 can be `it`."""
        focus, is_relative = self.focus, self.clause.is_led("WHICH")
        if (is_relative or self.has("IT", "THERE")) and focus.are_seers_several and len(focus.seen) == 1:
            return focus.seen
        return focus.last if is_relative else focus.subject

    def _several(self) -> tuple[Cell, ...]:
        """`One of them is 5` is taken of all the cells so far, unless a list has just been given."""
        focus = self.focus
        side = next((cells for cells in (focus.subject, focus.seen) if cells[1:]), ())
        if side and focus.seen and self.has("THEM") and not self.has("EITHER"):
            return side
        is_listed = (focus.facts and focus.listed) or (
            focus.is_choosing and self.clause.digits in ((), focus.digits)
        )
        return tuple(focus.pool) if self.has("EITHER") and not is_listed else focus.listed or focus.subject

    def digits(self) -> tuple[int, ...]:
        focus = self.focus
        if self.clause.digits:
            return self.clause.digits
        if self.clause.is_led("OR") and focus.either:
            return focus.either
        if focus.choice and self.is_offered():
            return focus.choice.digits
        return focus.case.digits if self.is_supposed and focus.case and focus.case.digits else focus.digits

    def is_next_case(self) -> bool:
        """`A 6 there means ...`, `With a 9, ...`: another digit for the cell in question."""
        clause, case = self.clause, self.focus.case
        is_new = not clause.opens("that", "this", "the") and not clause.has("IS", "OFF", "MAKE", "NOT")
        is_cause = clause.is_led("CAUSE") or clause.opens("with", "for")
        is_opening = not clause.is_led("SO", "THEN", "WHICH", "BECAUSE")
        return is_new and is_cause and is_opening and case is not None and len(case.cells) == 1

    def is_offered(self) -> bool:
        """Whether it opens a sentence or a case with just the digit, or just the cell, of an option."""
        clause, choice = self.clause, self.focus.choice
        if choice is None or self.denials or clause.has("SEES", "LOOK") or clause.opens("that", "this"):
            return False
        is_bare = (
            clause.leads <= {"STOP"}
            and (clause.has("MAKE") or not clause.has_verb)
            and not clause.has("PLAIN")
        )
        if not clause.leads <= _OPENINGS or not (is_bare or clause.is_led("CAUSE", "IF", "CASE")):
            return False
        if clause.cells:
            return not clause.digits and len(choice.digits) == 1 and set(clause.cells) < set(choice.cells)
        is_digit = bool(clause.digits) and set(clause.digits) < set(choice.digits)
        return is_digit and len(choice.cells) == 1 and not self.houses


def _denials(clause: Clause) -> int:
    """How many of its words say no. `rub it out` and `neither ... nor` say it once."""
    if clause.has("OUT") and clause.has("NOT"):
        return 2
    is_taken = (clause.in_order("DIGIT", "FROM") or clause.in_order("IT", "FROM")) and not clause.is_led(
        "CAUSE"
    )
    is_taken = is_taken and not clause.says("get", "gets", "got", "receive", "receives")
    is_dropped = clause.has("DROP") and not clause.has("INTO")
    is_removed = clause.has("OUT") or clause.is_led("NOR") or is_taken or is_dropped or _is_going(clause)
    return len(clause.having("NOT", "GONE")) + clause.has("OFF") or int(is_removed)


def _is_going(clause: Clause) -> bool:
    """`The 5 in r1c2 has to go`, with nowhere to go to; `the other 5s in the row go: r1c2 and r1c3`."""
    if clause.in_order("OTHER", "DIGIT", "GO", "CELL") and not clause.has("ONLY"):
        return not clause.words[clause.index("GO") + 1].text
    if (
        not clause.has("GO")
        or clause.has("ONLY", "HOUSE")
        or clause.says("where")
        or clause.is_led("WHICHEVER")
    ):
        return False
    rest = clause.words[clause.index("GO") + 1 :]
    is_last = all(word.kind in ("SMALL", "MUST") and word.text not in ("in", "here") for word in rest)
    return is_last and clause.has(*ENTITIES, *PRONOUNS)
