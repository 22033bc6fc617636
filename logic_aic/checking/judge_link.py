"""Putting one link of a step to the link rule, with the guards and the uniqueness that surround it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from logic_aic.errors import Span
from logic_aic.logic.links import Answer, Context, Question, ask, is_foregone
from logic_aic.logic.meaning import clause_of, is_branch, named_cells, named_truths
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.argument import Lemma
from logic_aic.model.links import Evidence, Kind, LinkResult, ReadNode
from logic_aic.model.propositions import Clause, Not, Proposition, is_true, mentioned
from logic_aic.model.steps import Bracket, Label, Link, Node, Step, Term
from logic_aic.model.walk import descend
from logic_aic.sudoku.cells import Cell, Mask, cell_name, mask_of, members, union
from logic_aic.sudoku.grid import Grid

if TYPE_CHECKING:
    from logic_aic.logic.deadly import Rescue


@dataclass(eq=False, slots=True)
class JudgedLink:
    """One link, judged."""

    kind: Kind
    link: Link
    nodes: tuple[Node, ...]
    statements: tuple[Proposition, ...]
    cells: Sequence[tuple[Cell, ...]]  # those that each node names
    question: Question
    answer: Answer
    missing: Term | None = None  # a node none of whose candidates is on the grid
    foregone: int | None = None  # which of its nodes makes it degenerate
    deadly: "Rescue | None" = None
    unmarked: tuple[Span, ...] = ()  # the sources of a memory that no star marks
    is_assumed: bool = False  # there is no grid, and one could bear it out
    is_optional: bool = False  # it is our guess at what the lines of a net mean
    is_knock_on: bool = False  # it fails because a link inside a bracket does

    @property
    def holds(self) -> bool:
        return self.answer.lemma is not None and self.missing is None

    @property
    def lemma(self) -> Lemma | None:
        """What it lends to the conclusion."""
        return self.answer.lemma if self.missing is None and self.foregone is None else None

    @property
    def span(self) -> Span:
        return self.link.span

    def result(self) -> LinkResult:
        link, question, answer, lemma = self.link, self.question, self.answer, self.answer.lemma
        spans = [node.span for node in self.nodes]
        nodes = tuple(map(ReadNode, self.statements, self.cells, spans, self.nodes))
        evidence = Evidence(
            link,
            nodes,
            question.clause,
            question.named,
            answer.truths,
            answer.facts,
            question.context.ruled_out if question.context else 0,
            bool(lemma and lemma.uses_earlier),
            answer.counterexample,
            self.missing,
            self.deadly.pattern if self.deadly else 0,
            self.deadly.guardians if self.deadly else 0,
        )
        if self.kind in ("strong", "weak") and spans[0] > spans[1] > link.span:
            nodes = nodes[::-1]
        truths = lemma.truths if lemma and self.holds else ()
        holds = None if self.is_assumed else self.holds
        return LinkResult(self.kind, holds, truths, nodes, evidence, link.span, link.implied, self.unmarked)


class LinkJudge:
    """Judges the links of one step on one state of the grid."""

    def __init__(self, step: Step, grid: Grid | None, origin: Grid | None, blank: Grid) -> None:
        self.step = step
        self.has_grid = grid is not None
        self.grid = grid or blank
        self.origin = origin or self.grid
        self.solutions = solutions_of(self.origin)
        # A solution of this state, or 0. What is false in it is not foregone, and needs no search.
        first = self.solutions.first or 0
        self._witness = 0 if first & ~self.grid.live else first
        self.targets = union([claim.mask for claim in step.claims if not claim.placed])
        self._oddagon = tuple(
            cell_name(c) for label in step.labels if label.kind == "oddagon" for c in label.cells
        )

    def examine(
        self,
        kind: Kind,
        link: Link,
        nodes: tuple[Node, ...],
        statements: tuple[Proposition, ...],
        context: Context | None = None,
        earlier: tuple[Clause, ...] = (),
    ) -> JudgedLink:
        grid, clause, named = self.grid, clause_of(kind, *statements), link.truths
        cells, absent = [], list[Term]()
        for node in nodes:
            if isinstance(node, Term) and mask_of(node.cells, node.digits) & grid.live:
                cells.append(node.cells)
                continue
            cells.append(named_cells(node, grid.variant))
            named += named_truths(node)
            absent += filter(None, [self._absent_term(node)])
        is_weak = kind not in ("cases", "contradiction") and type(clause[0]) is type(clause[1]) is Not
        known = context if context and context.facts else None
        question = Question(clause, mask_of(sum(cells, ())), named, known, earlier, 0, is_weak)
        missing, gone = self._missing(absent) if absent else (None, 0)
        if gone:
            # The step's target is already gone, so ask whether the link would hold if it were not.
            answer = ask(question, replace(grid, live=grid.live | gone))
            return JudgedLink(kind, link, nodes, statements, cells, question, answer)
        judged = JudgedLink(kind, link, nodes, statements, cells, question, ask(question, grid), missing)
        if self._oddagon and not judged.holds:
            judged.answer = ask(replace(question, named=named + self._oddagon), grid)
        if judged.holds and self.has_grid and kind != "contradiction":
            foregone = list(map(self._is_foregone, nodes, clause, cells))
            judged.foregone = foregone.index(True) if any(foregone) else None
        return judged

    def _missing(self, absent: list[Term]) -> tuple[Term | None, Mask]:
        """A term that the grid lacks; or, if it lacks only some of the step's targets, those."""
        gone = 0
        for term in absent:
            gone |= mask_of(term.cells, term.digits)
            if gone & ~self.targets:
                return term, 0
        return None, gone

    def _absent_term(self, node: Node) -> Term | None:
        if isinstance(node, Term):
            return None if mask_of(node.cells, node.digits) & self.grid.live else node
        if isinstance(node, Bracket):
            return None  # its own links report what is inside
        return next((term for part in getattr(node, "parts", ()) if (term := self._absent_term(part))), None)

    def _is_foregone(self, node: Node, part: Proposition, cells: tuple[int, ...]) -> bool:
        """An embedded chain is meant to be true by its own cells."""
        if not isinstance(node, Term):
            has_bracket = any(isinstance(inner, Bracket) for inner in descend(node))
            if not cells or (has_bracket and not is_branch(node)):
                return False
        if self._witness and not is_true(part, self._witness):
            return False
        return is_foregone(part, cells, self.grid)

    def try_uniqueness(self, judged: JudgedLink, *, unnamed: bool) -> None:
        """Let a failed link rest on a deadly pattern: one that the text names, or with `unnamed` any."""
        labels: Sequence[Label] = (*([judged.link.label] if judged.link.label else ()), *self.step.labels)
        is_named = any(label.kind == "deadly" for label in labels)
        if judged.missing or not self.has_grid or not (is_named or unnamed):
            return
        from logic_aic.logic.deadly import rescue  # most checks never need it

        is_unique = self.solutions.is_unique
        found = rescue(judged.question, self.grid, self.origin, labels) if is_unique else None
        if found and (found.is_named or unnamed):
            judged.deadly, judged.answer = found, found.answer

    def assume(self, judged: JudgedLink) -> None:
        """With no grid, grant a link that some grid could bear out."""
        question = judged.question
        if question.is_weak and not (self.step.labels or judged.link.label or judged.link.abridged):
            known = question.context.facts if question.context and judged.kind == "implies" else ()
            sources = (question.clause[0], *(fact for fact in known if not isinstance(fact, Not)))
            if not any(self.touch(source, question.clause[-1]) for source in sources):
                return
        judged.answer, judged.is_assumed = Answer(Lemma(question.clause)), True

    def touch(self, first: Proposition, second: Proposition) -> bool:
        """Whether a live candidate of the one conflicts with one of the other."""
        others = mentioned(second) & self.grid.live
        conflicts = self.grid.variant.conflicts
        return any(conflicts[member] & others for member in members(mentioned(first) & self.grid.live))
