"""The one rule that judges every link, and its guards.

A link holds if its clause follows from the exclusions and the truths whose remaining candidates all
lie in cells that the link names; a weak link gets only those named outright. The oracle decides it.
Three shapes that make up nearly all links are recognised first, which is quicker and gives the same
reason every time.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from logic_aic.logic.meaning import is_out_of_reach, ruled_out
from logic_aic.logic.oracle import Oracle
from logic_aic.model.argument import Lemma
from logic_aic.model.propositions import And, Clause, Not, Proposition, Some, is_true, mentioned, negate
from logic_aic.model.value import value
from logic_aic.sudoku.cells import CELL_MASKS, Cell, Mask, cells_in, digits_in, mask_of, union
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.guessing import TooManyGuessesError, fillings
from logic_aic.sudoku.variants import Truth

_MOST_GUESSES = 20


class Context:
    """The statements that are known when a link is judged, each with the candidates that it rules out."""

    def __init__(self, grid: Grid, facts: Iterable[Proposition] = ()) -> None:
        self._grid = grid
        self.facts: dict[Proposition, Mask] = {}
        self.ruled_out: Mask = 0
        for fact in facts:
            self.add(fact)

    def add(self, fact: Proposition) -> None:
        if fact not in self.facts:
            self.facts[fact] = ruled_out(fact, self._grid) & self._grid.live
            self.ruled_out |= self.facts[fact]

    def merged(self, *others: "Context") -> "Context":
        both = Context(self._grid)
        for context in (self, *others):
            both.facts.update(context.facts)
            both.ruled_out |= context.ruled_out
        return both

    def ruling_out(self, mask: Mask) -> list[Proposition]:
        """Facts that between them rule out all of the mask."""
        used = []
        for fact, out in self.facts.items():
            if not mask:
                break
            if out & mask:
                used.append(fact)
                mask &= ~out
        return used


@value
class Question:
    clause: Clause
    cells: Mask  # all the candidates of the cells that the link names
    named: tuple[str, ...] = ()  # truths that the text names outright
    context: Context | None = None
    earlier: tuple[Clause, ...] = ()  # what the step has already shown and this link may build on
    guardians: Mask = 0  # of a deadly pattern: one of them is true
    is_weak: bool = False  # its nodes must conflict: the cells that it names earn it no truths


@dataclass(slots=True, unsafe_hash=True)
class Answer:
    lemma: Lemma | None  # None if the link fails
    truths: tuple[Truth, ...] = ()
    facts: tuple[Proposition, ...] = ()  # what it needed of its context
    counterexample: Mask = 0
    is_compressed: bool = False


def ask(question: Question, grid: Grid, *, shortcuts: bool = True) -> Answer:
    out = 0
    for part in question.clause:
        out |= ruled_out(part, grid, true=False)
    for part in question.clause if shortcuts else ():
        if isinstance(part, Not) and is_out_of_reach(part.part, grid.live & ~out):
            return _held(question, (), ())
    if shortcuts:
        # A link that needs no context is worth more, so that is tried first.
        emptied = _available(question, grid, question.cells & out)
        if answer := _by_one_truth(question, grid, emptied, out) or _by_counting(question, grid):
            return answer
    context = question.context if question.context and question.context.facts else None
    truths = _available(question, grid, question.cells, context.ruled_out if context else 0)
    answer = _by_one_truth(question, grid, truths, out, context) if shortcuts and context else None
    return answer or _by_oracle(question, grid, truths)


def _available(question: Question, grid: Grid, cells: Mask, known: Mask = 0) -> list[Truth]:
    truths = [] if question.is_weak else grid.truths_within(cells, known)
    if not question.named:
        return truths
    named = [grid.variant.truth[name] for name in question.named if name in grid.variant.truth]
    return named + [truth for truth in truths if truth not in named]


def _held(
    question: Question, truths: Sequence[Truth], facts: Sequence[Proposition], *, uses_earlier: bool = False
) -> Answer:
    clause = (*map(negate, facts), *question.clause) if facts else question.clause
    names = tuple([truth.name for truth in truths])
    return Answer(Lemma(clause, names, None, uses_earlier), tuple(truths), tuple(facts))


def _by_one_truth(
    question: Question, grid: Grid, truths: list[Truth], out: Mask, context: Context | None = None
) -> Answer | None:
    """Denying the link empties a cell or a house, or one of its own nodes."""
    known = context.ruled_out if context else 0
    if context:
        for part in question.clause:
            if isinstance(part, Not) and isinstance(part.part, Some):
                left = part.part.mask & grid.live & ~out
                if not left & ~known:
                    return _held(question, (), context.ruling_out(left))
    remaining = grid.live & ~out
    for truth in truths:
        left = truth.mask & remaining
        if not left & ~known:
            return _held(question, (truth,), context.ruling_out(left) if context else ())
    return None


def _by_counting(question: Question, grid: Grid) -> Answer | None:
    """Denying the link leaves the cells of one house with fewer digits than cells."""
    if len(question.clause) != 2 or grid.variant.house_holding(question.cells) is None:
        return None
    sides = [part.parts if isinstance(part, And) else (part,) for part in question.clause]
    masks = [[part.mask for part in side if isinstance(part, Some)] for side in sides]
    if list(map(len, masks)) != list(map(len, sides)):
        return None
    open_cells = question.cells & grid.live & ~grid.solved()
    truths = [grid.variant.truths[cell] for cell in cells_in(open_cells)]
    if all(len(digits_in(open_cells & ~a & ~b)) < len(truths) for a in masks[0] for b in masks[1]):
        return _held(question, truths, ())
    return None


def _by_oracle(question: Question, grid: Grid, truths: list[Truth]) -> Answer:
    with Oracle(grid, [(negate(part),) for part in question.clause]) as oracle:
        if question.guardians:
            oracle.add((Some(question.guardians),))
        of_truth = {oracle.switch((Some(truth.mask),)): truth for truth in truths}
        earlier = [oracle.switch(*question.earlier)] if question.earlier else []
        relevant = oracle.known
        known = question.context.facts.items() if question.context else ()
        of_fact = {oracle.switch((fact,)): fact for fact, out in known if (out | mentioned(fact)) & relevant}
        helps = [*earlier, *of_fact]
        if not oracle.refutes([*of_truth, *helps]):
            return Answer(None, counterexample=oracle.model())
        if helps and oracle.refutes(list(of_truth)):
            plain = _plainest(question, grid, oracle, of_truth, [])
            if not _is_compressed(question, grid, [of_truth[switch] for switch in plain]):
                helps = []
        core = _plainest(question, grid, oracle, of_truth, helps)
        helps = oracle.smallest_core(helps, core)
    used = [of_truth[switch] for switch in core]
    facts = [of_fact[switch] for switch in helps if switch in of_fact]
    answer = _held(question, used, facts, uses_earlier=any(switch in earlier for switch in helps))
    answer.is_compressed = _is_compressed(question, grid, used)
    return answer


def _plainest(
    question: Question, grid: Grid, oracle: Oracle, of_truth: dict[int, Truth], helps: list[int]
) -> list[int]:
    """A minimal set of truths: cells where there is a choice, and no compressed set if another will do."""
    core = oracle.smallest_core(list(of_truth), helps)
    if not _is_compressed(question, grid, [of_truth[switch] for switch in core]):
        return core
    named = [switch for switch, truth in of_truth.items() if truth.name in question.named]
    remaining = _remaining(question, grid)
    choices = [
        [switch for switch, truth in of_truth.items() if not truth.mask & remaining & ~house.mask]
        for house in grid.variant.houses
    ]
    choices = [choice for choice in choices if len(choice) > 2]
    if len(of_truth) <= 24:
        choices += map(list, combinations(of_truth, 2))
    for choice in choices:
        if oracle.refutes([*helps, *named, *choice]):
            return oracle.smallest_core(list(dict.fromkeys(named + choice)), helps)
    return core


def _remaining(question: Question, grid: Grid) -> Mask:
    return grid.live & ~question.context.ruled_out if question.context else grid.live


def _is_compressed(question: Question, grid: Grid, truths: list[Truth]) -> bool:
    """Apart from those named outright, more than two truths, with no house in common."""
    # A hidden set names the truth of each digit that it confines to its cells.
    confined = [
        p.mask for side in question.clause if isinstance(side, And) for p in side.parts if isinstance(p, Some)
    ]
    unnamed = [
        truth
        for truth in truths
        if truth.name not in question.named
        and not (truth.house and any(not truth.mask & grid.live & ~mask for mask in confined))
    ]
    spread = union(
        truth.mask & (_remaining(question, grid) if truth.house else grid.live) for truth in unnamed
    )
    return len(unnamed) > 2 and grid.variant.house_holding(spread) is None


def _possible_in(cell: Cell, grid: Grid) -> Mask:
    """A cell's candidates, less those that a hidden single there rules out."""
    possible = own = grid.live & CELL_MASKS[cell]
    outside, truths_of = grid.live ^ own, grid.variant.truths_of
    for digit in grid.digits(cell):
        for truth in truths_of[cell * 9 + digit - 1]:
            if not truth.mask & outside:
                possible &= truth.mask
    return possible


def is_foregone(statement: Proposition, cells: tuple[Cell, ...], grid: Grid) -> bool:
    """Whether the exclusions and the truths within a node's own cells make the statement true."""
    single = statement.part if isinstance(statement, Not) else statement
    if len(cells) == 1 and isinstance(single, Some):
        possible = _possible_in(cells[0], grid)
        return not possible & (single.mask if isinstance(statement, Not) else ~single.mask)
    own = mask_of(cells)
    truths = grid.truths_within(own)
    denial = negate(statement)
    live = grid.live & own & ~ruled_out(denial, grid)
    with suppress(TooManyGuessesError):
        for way in fillings(live, grid.variant, _MOST_GUESSES):
            if is_true(denial, way) and all(truth.mask & way for truth in truths):
                return False
    with Oracle(grid, [(denial,), *((Some(truth.mask),) for truth in truths)]) as oracle:
        return oracle.refutes()
