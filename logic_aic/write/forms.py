"""The forms that a step can take in each notation, best first. A kraken's branches start at their heads."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from logic_aic.model.steps import Body, Chain, Claim, Kraken, Net, Step
from logic_aic.model.walk import map_terms
from logic_aic.sudoku.grid import Grid
from logic_aic.write import bracket, eureka, forcing, nice_loop, nrc, stored, sudokuwiki
from logic_aic.write.chains import as_aic, conflict, has_strong_ends, is_known, rotated
from logic_aic.write.lines import as_nets
from logic_aic.write.nets import as_chains, as_one_chain, sufficient
from logic_aic.write.spare_digits import one_digit_each
from logic_aic.write.spelling import CellStyle, style_for

Notation: TypeAlias = Literal[
    "eureka", "eureka-full", "nice-loop", "sudokuwiki", "bracket", "nrc", "forcing", "json"
]
Form: TypeAlias = Callable[[Body, Sequence[Claim], Grid], Iterator[Body]]


def forms(step: Step, to: Notation) -> tuple[Form, ...]:
    """Each gives some bodies to try, or raises the reason why it cannot."""
    match to:
        case "eureka" | "eureka-full":
            return (_chains,) if step.notation in ("eureka", "json") else (_aic, _chains)
        case "nice-loop":
            return (_plain_chain,)
        case "sudokuwiki":
            return _plain_chain, _plain_lines
        case "bracket":
            return (_one_chain,)
        case "nrc":
            is_net = isinstance(step.body, Net)
            return (_open_chain,) * (not is_net or step.notation != "nrc") + (_as_it_is,) * is_net
        case "forcing":
            return (_lines,)
    return (_as_it_is,)


def write(step: Step, to: Notation, cells: CellStyle, grid: Grid) -> str:
    cells = style_for(grid.variant, cells)
    match to:
        case "eureka" | "eureka-full":
            return eureka.write(step, full=to == "eureka-full", cells=cells)
        case "nice-loop":
            return nice_loop.write(step, cells=cells)
        case "sudokuwiki":
            return sudokuwiki.write(step, cells=cells)
        case "bracket":
            return bracket.write(step, cells=cells)
        case "nrc":
            return nrc.write(step, variant=grid.variant)
        case "forcing":
            return forcing.write(step, cells=cells)
    return stored.write(step)


def _as_it_is(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    yield body


def _chains(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    yield as_chains(body, claims, grid)


def _aic(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    body = as_chains(body, claims, grid)
    if chain := body if isinstance(body, Chain) else sufficient(body, claims, grid):
        yield as_aic(chain, claims)


def _one_chain(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    yield as_one_chain(body, claims, grid)


def _plain_chain(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    yield one_digit_each(as_one_chain(body, claims, grid), claims, grid)


def _plain_lines(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    body = as_chains(body, claims, grid) if is_known(grid) else body
    if isinstance(body, Kraken):
        body = replace(body, branches=tuple(one_digit_each(one, claims, grid) for one in body.branches))
    if isinstance(body, Kraken | Net):
        yield from as_nets(body, claims, grid)


def _open_chain(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    """A loop is written open: the checker closes it again, since its ends conflict."""
    chain = as_aic(as_one_chain(body, claims, grid), claims)
    if chain.is_loop and not conflict(chain.nodes[0], chain.nodes[-1], grid):
        chain = rotated(chain, 2)  # a faulty link must stay in view
    opened = Chain(chain.nodes, chain.links[:-1])
    yield opened if chain.is_loop and has_strong_ends(opened) else chain


def _lines(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Body]:
    """A line remembers everything, so it needs no stars."""
    return as_nets(map_terms(body, lambda term: replace(term, starred=False)), claims, grid)
