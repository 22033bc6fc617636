"""One thing that a text says, and what its pronouns and silences stand for."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from logic_aic.errors import Span
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Node, Term
from logic_aic.read.english.clauses import Clause
from logic_aic.read.english.facts import area, is_choice, restates, terms_in
from logic_aic.sudoku.cells import Cell

Kind: TypeAlias = Literal[
    "fact",  # its node is true, or is supposed
    "clash",  # a contradiction
    "remark",  # it has only remarks
    "mention",  # it names cells, digits or houses, and says nothing of them
    "described",  # a part of a pattern's description
    "finish",
    "chatter",  # it says nothing of the grid, though its connectives count
    "unread",
]


@dataclass(slots=True, eq=False)
class Statement:
    kind: Kind
    clause: Clause
    node: Node | None = None
    options: tuple[Node, ...] = ()  # of a choice, in the order written
    truths: tuple[str, ...] = ()  # that it names
    remarks: list[Remark] = field(default_factory=list)
    # Connectives; and CAUSE for the subject of "forces", FURTHER for one more supposition, and so on.
    leads: set[str] = field(default_factory=set)
    unknown: list[Span] = field(default_factory=list)
    is_possible: bool = False  # outside an argument it may only say that a candidate is there
    sentence: int = 0

    @property
    def supposes(self) -> bool:
        return self.kind == "fact" and "IF" in self.leads


@dataclass(slots=True)
class Focus:
    subject: tuple[Cell, ...] = ()  # of the last clause that had cells. Empty after "any cell"
    last: tuple[Cell, ...] = ()  # the cells that were named last
    digits: tuple[int, ...] = ()
    house: str = ""  # in which that digit is being looked for
    listed: tuple[Cell, ...] = ()  # the last list of cells, if no single fact has come since
    pool: dict[Cell, None] = field(default_factory=dict)  # all the cells so far
    case: Term | None = None  # the last supposition, choice or claim: what "if it is ..." goes back to
    case_house: str = ""
    choice: Term | None = None  # the last one, whose options may be named in short: `a 6 there`, `if r4c8`
    houses: tuple[str, ...] = ()  # that the last clause named
    either: tuple[int, ...] = ()  # the digits of the last clause with `either`
    is_denied: bool = False  # the last fact was a removal
    facts: list[Node] = field(default_factory=list)  # since the last supposition
    roles: dict[str, tuple[Cell, ...]] = field(default_factory=dict)
    is_choosing: bool = False  # that list holds the places of a digit
    is_generic: bool = False  # the subject is "any cell that sees both"

    def note(self, statement: Statement) -> None:
        clause, terms = statement.clause, terms_in(statement.node)
        cells = terms[-1].cells if terms else clause.cells
        before_sight = Clause(words=clause.words[: clause.index("SEES")]).cells
        if cells and (before_sight or not clause.has("SEES")):
            self.subject, self.is_generic = cells if terms else before_sight, False
            self.listed = clause.cells if len(clause.cells) > 1 else cells if len(cells) > 1 else ()
        self.is_choosing = is_choice(statement.node) or (self.is_choosing and not cells)
        self.last = cells or self.last
        self.pool |= dict.fromkeys(cells)
        self.digits = terms[-1].digits if terms else clause.digits or self.digits
        house = next((house for house in clause.houses if house[1:]), "")
        self.house = (
            statement.truths[0][1:] if statement.truths and terms else house or self.house * (not terms)
        )
        self._note_case(statement, terms)
        self.houses = tuple(house for house in clause.houses if house[1:])
        self.either = self.digits if clause.has("EITHER") else self.either
        is_clearing = any(remark.says == "clears" for remark in statement.remarks)
        self.is_denied = is_clearing or (terms[-1].negated if terms else self.is_denied)
        self.is_generic = self.is_generic or (is_clearing and not clause.cells)
        if (
            is_choice(statement.node)
            and len(terms) == 1
            and "BECAUSE" not in statement.leads
            and not self.is_offered(terms[0])
        ):
            self.choice = terms[0]

    def is_offered(self, term: Term) -> bool:
        """Whether it is one of the options of the last choice."""
        choice = self.choice
        return choice is not None and not area(term) & ~area(choice)

    def _note_case(self, statement: Statement, terms: list[Term]) -> None:
        if statement.kind == "fact" and statement.node:
            is_new = bool(statement.leads & {"IF", "CAUSE"}) and not restates(statement.node, self.facts[1:])
            is_new = is_new and (
                "IF" in statement.leads or not self.facts or self._is_same_question(terms[0])
            )
            is_goal = not self.facts and not ("EITHER_WAY" in statement.leads and self.case)
            if is_new or is_goal or (is_choice(statement.node) and "BECAUSE" not in statement.leads):
                self.case, self.case_house = terms[0], self.house or self.case_house
            if is_new or self.facts:
                self.facts = [statement.node] if is_new else [*self.facts[-30:], statement.node]
        elif statement.kind in ("mention", "remark") and not self.facts and not statement.clause.has("SEES"):
            clause = statement.clause
            self.case, self.case_house = Term(clause.digits, clause.cells), self.house

    def _is_same_question(self, term: Term) -> bool:
        return self.is_offered(term) or (self.case is not None and self.case.cells == term.cells)

    def return_to_case(self) -> None:
        """After a contradiction, "it" is the cell that was tried."""
        if self.case and self.facts:
            self.subject = self.case.cells
            self.digits, self.house, self.listed = self.case.digits, self.case_house, ()
