"""Steps in order, with what it takes to get from one to the next, as one proof about the first grid."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from logic_aic.logic.solutions import solutions_of, statement
from logic_aic.model.argument import Argument, Lemma
from logic_aic.model.propositions import Not, Some
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Claim, claim_on
from logic_aic.proof.core import argument_from_core
from logic_aic.proof.model import Proof, ProofStep, removed_by
from logic_aic.proof.prover import Nodes, prove_argument
from logic_aic.proof.refuter import DoesNotFollow
from logic_aic.sudoku.basics import BasicStep, after_basics, basic_steps, find_basics
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid


class _Bridge(NamedTuple):
    """Removals on the way to a step's grid. They are proved only if a later step needs them."""

    grid: Grid
    removed: Mask
    basic: BasicStep | None  # None for one candidate that the post drops without a reason


class Builder:
    def __init__(self, first: Grid) -> None:
        self._first = self._grid = first
        self._givens = first.givens
        self._nodes = Nodes()
        self._entries: list[ProofStep | _Bridge] = []

    def leads_to(self, origin: Grid, by_uniqueness: bool) -> bool:
        """Whether steps on another posted grid hold here. A deadly pattern may need what this one lacks."""
        is_wider = origin.live & ~self._first.live
        return (
            origin.variant == self._first.variant and not (is_wider and by_uniqueness) and self.reach(origin)
        )

    def reach(self, target: Grid) -> bool:
        """Lose the candidates that the target lacks, unless one of them is in a solution."""
        if self._grid.live & ~target.live:
            for basic in basic_steps(self._grid):
                self._bridge(basic.removed, basic)
                if not self._grid.live & ~target.live:
                    break
        extra = self._grid.live & ~target.live
        if extra and solutions_of(self._grid).against(Not(Some(extra))) is not None:
            return False
        for member in members(extra):
            self._bridge(1 << member, None)
        return True

    def _bridge(self, removed: Mask, basic: BasicStep | None) -> None:
        self._entries.append(_Bridge(self._grid, removed, basic))
        self._grid = self._grid.without(removed)

    def add(self, text: str, arguments: Sequence[Argument], grid: Grid) -> None:
        """One step, argued on its own grid even if earlier steps have gone further."""
        if not self.reach(grid):
            raise DoesNotFollow("the step's grid does not follow from the steps before it")
        self._givens = self._givens or grid.givens
        for index, argument in enumerate(arguments or (Argument(()),)):
            if argument.by_basics:
                argument, grid = self._spell_out_basics(argument.claims, grid)
            title = f"Follow-up: {', '.join(map(str, argument.claims))}" if index else text
            self._entries.append(prove_argument(argument, grid, self._nodes, title))
            for claim in argument.claims:
                grid = grid.without(removed_by(claim, grid.variant))
            self._grid = self._grid.without(~grid.live)

    def _spell_out_basics(self, claims: tuple[Claim, ...], grid: Grid) -> tuple[Argument, Grid]:
        """Each claim from one basic step if this grid has one for each; else after all the basics."""
        lemmas = _basic_lemmas(claims, grid)
        if lemmas is None:
            grid = after_basics(grid)
            self.reach(grid)
            lemmas = _basic_lemmas(claims, grid)
        return Argument(claims, lemmas or ()), grid

    def finish(self) -> Proof:
        steps: list[ProofStep] = []
        needed = 0
        for entry in reversed(self._entries):
            if isinstance(entry, _Bridge):
                if not entry.removed & needed:
                    continue
                entry = self._prove_bridge(entry, entry.removed & needed)
            steps.append(entry)
            needed |= entry.needs_gone
        solution = solutions_of(self._first).first
        assert solution is not None
        by_givens = any(pattern & ~self._first.live for step in steps for pattern in step.patterns)
        givens = self._givens if by_givens else None
        return Proof(self._first, solution, tuple(reversed(steps)), self._nodes.by_variable, givens)

    def _prove_bridge(self, bridge: _Bridge, wanted: Mask) -> ProofStep:
        claims = tuple(map(claim_on, members(wanted)))
        if bridge.basic is None:
            name, argument = "Not argued in the post", argument_from_core(claims[0], bridge.grid)
        else:
            if bridge.basic.placed is not None:
                claims = (claim_on(bridge.basic.placed, placed=True),)
            name, argument = bridge.basic.name, Argument(claims, truths=_names(bridge.basic))
        step = prove_argument(argument, bridge.grid, self._nodes, f"{name}: {', '.join(map(str, claims))}")
        return replace(step, is_bridge=True)


def _names(basic: BasicStep) -> tuple[str, ...]:
    return tuple(truth.name for truth in basic.truths)


def _basic_lemmas(claims: Iterable[Claim], grid: Grid) -> tuple[Lemma, ...] | None:
    basics = list(find_basics(grid))
    lemmas = []
    reasons: list[tuple[str, ...]]
    for claim in claims:
        if claim.placed:
            reasons = [(t.name,) for t in grid.variant.truths if not t.mask & grid.live & ~claim.mask]
        elif claim.mask & grid.live:
            reasons = [_names(basic) for basic in basics if basic.removed & claim.mask]
        else:
            continue
        if not reasons:
            return None
        lemmas.append(Lemma((statement(claim),), reasons[0]))
    return tuple(lemmas)


def _arguments(step: ResolvedStep) -> Sequence[Argument]:
    """Its own, then one for all that basics or the grid itself show. Without results, just its links."""
    own = [argument for argument in step.arguments if argument.claims and not argument.by_basics]
    argued = {str(claim) for argument in own for claim in argument.claims}
    proved = [*step.results, *(claim.written for claim in step.claims if claim.status == "proved")]
    proved += step.written.fallout if step.written else ()
    rest = tuple({str(claim): claim for claim in proved if str(claim) not in argued}.values())
    return [*own, Argument(rest, by_basics=True)] if rest else own or step.arguments


def builders_for(steps: Iterable[ResolvedStep]) -> list[Builder]:
    """One for each example: a post's next grid starts a new one unless it is a later state of the last."""
    builders: list[Builder] = []
    for origin, run in groupby(steps, lambda step: step.origin):
        assert origin is not None
        example = list(run)
        if not (builders and builders[-1].leads_to(origin, any(step.assumes for step in example))):
            builders.append(Builder(origin))
        for step in example:
            assert step.grid is not None and step.written is not None
            if premises := step.written.premises:
                text = f"Premise: {', '.join(map(str, premises))}"
                builders[-1].add(text, [Argument(premises, by_basics=True)], step.setting.grid or step.grid)
            builders[-1].add(step.text, _arguments(step), step.grid)
    return builders
