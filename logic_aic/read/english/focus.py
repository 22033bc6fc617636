"""What the pronouns and the silences of a text stand for."""

from dataclasses import dataclass, field

from logic_aic.model.steps import Node, Term
from logic_aic.read.english.facts import area, cells_of_nodes, is_choice, restates, terms_in
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import Clause
from logic_aic.sudoku.cells import Cell


@dataclass(slots=True)
class Focus:
    subject: tuple[Cell, ...] = ()  # of the last clause that had cells
    last: tuple[Cell, ...] = ()  # the cells that were named last
    listed: tuple[Cell, ...] = ()  # the last list of cells, if no single cell has come since
    seen: tuple[Cell, ...] = ()  # what the last clause that had cells said is seen
    are_seers_several: bool = False  # in that clause
    recent: tuple[Cell, ...] = ()  # the last two that were given a digit
    lines: dict[str, tuple[str, ...]] = field(default_factory=dict)  # `those rows`, `those columns`
    holding: dict[frozenset[int], tuple[Cell, ...]] = field(default_factory=dict)  # `the 37 cells`
    tried: list[Term] = field(default_factory=list)  # the suppositions
    just_said: Term | None = None  # this sentence's last fact, if only its reasons have come since
    ends: tuple[Cell, ...] = ()  # the two cells of the last fact, if it is a choice between them
    reasoned: tuple[Cell, ...] = ()  # the cells of the fact whose reason is being read
    pool: dict[Cell, None] = field(default_factory=dict)  # all the cells so far
    roles: dict[str, tuple[Cell, ...]] = field(default_factory=dict)
    digits: tuple[int, ...] = ()
    either: tuple[int, ...] = ()  # the digits of this sentence's clause with `either`
    house: str = ""  # in which the digit is being looked for
    houses: tuple[str, ...] = ()  # that the last clause named
    case: Term | None = None  # the last supposition, choice or claim: what `if it is ...` goes back to
    case_house: str = ""
    choice: Term | None = None  # the last one, whose options may be named in short: `a 6 there`, `if r4c8`
    facts: list[Node] = field(default_factory=list)  # since the last supposition
    is_near: bool = False  # this sentence has named a cell
    is_of_sets: bool = False  # the text has spoken of sets, so `the other` is a set
    asked: str = ""  # the house in which the last clause asked where the digit goes
    emptied: bool = False  # the last clause said that a cell is empty
    lacks_verb: bool = False  # it has only named the subject, as in `r1c2, which sees both,`
    is_denied: bool = False  # the last fact was a removal
    is_choosing: bool = False  # `listed` holds the places of a digit
    is_generic: bool = False  # the subject is `any cell that sees both`

    def start_sentence(self) -> None:
        self.either, self.is_near, self.lacks_verb, self.just_said = (), False, False, None

    def note(self, statement: Statement) -> None:
        clause, terms = statement.clause, terms_in(statement.node)
        if statement.reasoned:
            return
        self._note_cells(clause, terms)
        self._note_digits(statement, terms)
        self._note_houses(statement, has_terms=bool(terms))
        self._note_kind(statement, terms)
        self.just_said = terms[-1] if statement.fact else None
        if statement.fact:
            self._note_fact(statement, statement.fact, terms)
        elif statement.kind in ("mention", "remark") and not self.facts and not clause.has("SEES"):
            self.case, self.case_house = Term(clause.digits, clause.cells), self.house

    def _note_digits(self, statement: Statement, terms: list[Term]) -> None:
        clause = statement.clause
        if clause.cells and clause.digits[1:]:
            held = frozenset(clause.digits)
            self.holding[held] = tuple(dict.fromkeys(self.holding.get(held, ()) + clause.cells))
        self.is_choosing = is_choice(statement.node) or (self.is_choosing and not terms and not clause.cells)
        self.digits = terms[-1].digits if terms else clause.digits or self.digits
        self.either = self.digits if clause.has("EITHER") else self.either
        if statement.fact:
            cells = cells_of_nodes([statement.fact])
            self.ends = cells if len(cells) == 2 and self.is_choosing and not statement.truths else ()

    def _note_kind(self, statement: Statement, terms: list[Term]) -> None:
        clause = statement.clause
        if not clause.is_led("WHICH") and not clause.is_bracketed:
            self.lacks_verb = statement.kind == "mention" and bool(clause.cells) and not clause.has_verb
        self.emptied = any(remark.says == "empty" and remark.cells for remark in statement.remarks)
        self.is_of_sets |= clause.means("set", "als")
        is_clearing = any(remark.says == "clears" for remark in statement.remarks)
        self.is_denied = is_clearing or (terms[-1].negated if terms else self.is_denied)
        self.is_generic |= is_clearing and not clause.cells

    def _note_houses(self, statement: Statement, *, has_terms: bool) -> None:
        clause = statement.clause
        self.houses = clause.numbered_houses
        self.asked = "".join(self.houses[:1]) if clause.says("where", "find") else ""
        self.lines |= {word.houses[0][0]: word.houses for word in clause.having("HOUSE") if word.houses[1:]}
        named = statement.truths[0][1:] if statement.truths and has_terms else "".join(self.houses[:1])
        self.house = named if named or has_terms else self.house

    def _note_cells(self, clause: Clause, terms: list[Term]) -> None:
        cells = terms[-1].cells if terms else clause.cells
        subject = cells if terms else Clause(clause.words[: clause.index("SEES")]).cells
        if cells:
            left = Clause(clause.words[: clause.index("SEES")])
            self.seen = () if terms else Clause(clause.words[clause.index("SEES") :]).cells
            is_plural = left.has("THEM", "BOTH") or any(w.text.endswith("s") for w in left.having("ROLE"))
            self.are_seers_several = bool(subject[1:]) or is_plural
        if subject:
            self.subject, self.is_generic = subject, False
            self.listed = next((some for some in (clause.cells, cells) if some[1:]), ())
        self.last, self.is_near = cells or self.last, self.is_near or bool(cells)
        self.pool |= dict.fromkeys(cells)

    def _note_fact(self, statement: Statement, node: Node, terms: list[Term]) -> None:
        is_new = self._is_tried(statement, terms[0]) and not restates(node, self.facts[1:])
        is_goal = not self.facts and not (statement.is_led("EITHER_WAY") and self.case)
        is_open = is_choice(node) and not statement.is_led("BECAUSE")
        if is_new or is_goal or is_open:
            self.case, self.case_house = terms[0], self.house or self.case_house
        if is_open and len(terms) == 1 and not self._offers(terms[0]):
            self.choice = terms[0]
        self.recent = (*self.recent, *terms[-1].cells)[-2:] if not terms[-1].negated else self.recent
        if is_new:
            self.facts, self.tried = [node], [*self.tried[-8:], terms[0]]
        elif self.facts or not (is_choice(node) or terms[0].negated):  # it may turn out to be supposed
            self.facts = [*self.facts[-30:], node]

    def _is_tried(self, statement: Statement, term: Term) -> bool:
        is_same_question = self._offers(term) or (self.case is not None and self.case.cells == term.cells)
        return statement.supposes or (statement.is_led("CAUSE") and (is_same_question or not self.facts))

    def _offers(self, term: Term) -> bool:
        return self.choice is not None and not area(term) & ~area(self.choice)

    def return_to_case(self) -> None:
        """After a contradiction, `it` is the cell that was tried."""
        if self.case and self.facts:
            self.seen = ()
            self.subject, self.digits, self.house, self.listed = (
                self.case.cells,
                self.case.digits,
                self.case_house,
                (),
            )
