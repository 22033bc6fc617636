"""The forms that a step can take in each notation. A kraken's branches start at their heads."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias

from logic_aic.model.steps import Body, Chain, Kraken, Net, Step
from logic_aic.model.walk import map_terms
from logic_aic.sudoku.grid import Grid
from logic_aic.write import bracket, eureka, forcing, nice_loop, nrc, stored, sudokuwiki
from logic_aic.write.chains import as_aic, conflict, has_strong_ends, is_known, own_claims, rotated
from logic_aic.write.lines import as_nets
from logic_aic.write.nets import as_chains, as_one_chain, sufficient
from logic_aic.write.spare_digits import one_digit_each, unfactored

Notation: TypeAlias = Literal[
    "eureka", "eureka-full", "nice-loop", "sudokuwiki", "bracket", "nrc", "forcing", "json", "sets"
]
Form: TypeAlias = Callable[[Step, Grid], Iterator[Body]]  # it may raise the reason why it cannot be made


def _as_it_is(step: Step, grid: Grid) -> Iterator[Body]:
    yield step.body


def _chains(step: Step, grid: Grid) -> Iterator[Body]:
    body = as_chains(step, grid)
    chain = body if isinstance(body, Chain) else sufficient(body, own_claims(step), grid)
    if chain and step.notation not in ("eureka", "json"):
        yield as_aic(chain, own_claims(step))
    yield body


def _one_chain(step: Step, grid: Grid) -> Iterator[Body]:
    yield as_one_chain(step, grid)


def _plain_chain(step: Step, grid: Grid) -> Iterator[Body]:
    yield one_digit_each(as_one_chain(step, grid), own_claims(step), grid)


def _plain_lines(step: Step, grid: Grid) -> Iterator[Body]:
    body, claims = as_chains(step, grid) if is_known(grid) else step.body, own_claims(step)
    if isinstance(body, Kraken):
        body = replace(body, branches=tuple(one_digit_each(one, claims, grid) for one in body.branches))
    if isinstance(body, Kraken | Net):
        yield from as_nets(body, claims, grid)


def _open_chain(step: Step, grid: Grid) -> Iterator[Body]:
    """A whip stays one. A loop is written open: the checker closes it again, since its ends conflict."""
    if isinstance(step.body, Net) and step.notation == "nrc":
        return
    chain = as_aic(as_one_chain(step, grid), own_claims(step))
    if chain.is_loop and not conflict(chain.nodes[0], chain.nodes[-1], grid):
        chain = rotated(chain, 2)  # a faulty link must stay in view
    opened = Chain(chain.nodes, chain.links[:-1])
    yield opened if chain.is_loop and has_strong_ends(opened) else chain


def _lines(step: Step, grid: Grid) -> Iterator[Body]:
    """A line remembers everything, so it needs no stars."""
    body = map_terms(unfactored(step.body, grid), lambda term: replace(term, starred=False))
    return as_nets(body, own_claims(step), grid)


# Each notation's writer, and the forms to try, best first.
WRITERS: dict[Notation, tuple[Callable[..., str], tuple[Form, ...]]] = {
    "eureka": (eureka.write, (_chains,)),
    "eureka-full": (partial(eureka.write, full=True), (_chains,)),
    "nice-loop": (nice_loop.write, (_plain_chain,)),
    "sudokuwiki": (sudokuwiki.write, (_plain_chain, _plain_lines)),
    "bracket": (bracket.write, (_one_chain,)),
    "nrc": (nrc.write, (_open_chain, _as_it_is)),
    "forcing": (forcing.write, (_lines,)),
    "json": (stored.write, (_as_it_is,)),
    "sets": (eureka.write, (_as_it_is,)),
}
