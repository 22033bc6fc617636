"""Proving true claims that come without a chain."""

from collections.abc import Iterable

from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.errors import InputError
from logic_aic.model.argument import Argument
from logic_aic.model.steps import Claim, Net, Step
from logic_aic.model.walk import nodes_of
from logic_aic.proof.builder import Builder
from logic_aic.proof.core import argument_from_core
from logic_aic.proof.model import Proof, removed_by
from logic_aic.search.prove import prove
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write
from logic_aic.write.spelling import style_for

_MAX_NET_NODES = 40  # past this a net is no plainer than a set of truths


def prove_claims(claims: Iterable[Claim], grid: Grid) -> Proof:
    """Each claim may use those before it."""
    builder = Builder(grid)
    for claim in claims:
        _add(builder, claim, grid)
        grid = grid.without(removed_by(claim, grid.variant))
    return builder.finish()


def _add(builder: Builder, claim: Claim, grid: Grid) -> None:
    """Basics, a chain, a kraken or a small net; else a set of truths."""
    later = after_basics(grid)
    if not later.live & removed_by(claim, grid.variant) and (not claim.placed or len(claim.cells) == 1):
        builder.add(f"By basics: {claim}", [Argument((claim,), by_basics=True)], grid)
        return
    if len(claim.cells) == 1 and (step := _plain_step(claim, later)):
        result = check_step(step, later, Options(variant=grid.variant.name, fixes=False))
        if result.verdict == "valid" and result.grid is not None and not result.assumes:
            builder.add(write(step, cells=style_for(grid.variant)), result.arguments, result.grid)
            return
    argument = argument_from_core(claim, later)
    builder.add(f"From {len(argument.truths)} truths: {claim}", [argument], later)


def _plain_step(claim: Claim, grid: Grid) -> Step | None:
    try:
        step = prove(grid, claim)
    except InputError as error:
        if error.code != "limit":
            raise
        return None
    is_big = isinstance(step.body, Net) and sum(1 for _ in nodes_of(step.body)) > _MAX_NET_NODES
    return None if is_big else step
