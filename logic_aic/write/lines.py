"""Chains as implication lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from logic_aic.model.steps import Body, Chain, Claim, Compound, Kraken, Link, Net, Node, Parallel, Term
from logic_aic.model.walk import reverse
from logic_aic.sudoku.cells import Cell, digits_in, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.write.chains import NEEDS_GRID, backwards, is_known, removes, rotated, stretch
from logic_aic.write.spare_digits import UNWRITTEN, one_digit_each
from logic_aic.write.spelling import cannot_express

IMPLIES = Link("implies")


def negated(node: Node) -> Node:
    if isinstance(node, Compound):
        return Compound("|" if node.join == "&" else "&", tuple(map(negated, node.parts)), node.span)
    if not isinstance(node, Term):
        raise cannot_express(node, "an implication line has no fish, embedded chains or empty nodes")
    return replace(node, negated=not node.negated)


def is_off(node: Node) -> bool:
    if isinstance(node, Compound):
        return all(map(is_off, node.parts))
    return isinstance(node, Term) and node.negated


def as_nets(body: Body, claims: Sequence[Claim], grid: Grid) -> Iterator[Net]:
    """Ways to give a step as implication lines, the plainest first."""
    match body:
        case Net():
            yield body
        case Kraken(branches):
            yield Net(tuple(_line(branch, grid, is_on=True) for branch in branches))
        case Parallel(chains):
            yield _refutations(chains, claims, grid)
        case Chain():
            yield from _layouts(body, claims, grid)
            yield from _layouts(backwards(body), claims, grid)


def _line(chain: Chain, grid: Grid, *, is_on: bool | None = None) -> Chain:
    """What follows along an open chain from its first node: on, off, or as its link needs."""
    if is_on is None:
        is_on = not chain.links or chain.links[0].kind != "strong"
    nodes = [chain.nodes[0] if is_on else negated(chain.nodes[0])]
    for link, node in zip(chain.links, chain.nodes[1:], strict=True):
        # Only the grid can show that a link written as strong also holds as a weak one.
        if is_on == (link.kind == "strong") and not (is_on and is_known(grid)):
            raise cannot_express(node, "the links before it do not alternate")
        is_on = link.kind == "implies" or not is_on
        nodes.append(node if is_on else negated(node))
    return Chain(tuple(nodes), tuple(replace(link, kind="implies") for link in chain.links))


def _layouts(chain: Chain, claims: Sequence[Claim], grid: Grid) -> Iterator[Net]:
    if chain.is_loop:
        yield _both_ways_round(rotated(chain, -1) if chain.links[0].kind == "weak" else chain, claims, grid)
        return
    spans = [ends for claim in claims if (ends := ends_removing(chain, claim, grid))]
    first = max((start for start, _ in spans), default=0)
    if first and chain.links[0].kind == "strong":
        if first < min(end for _, end in spans):
            # Every claim's stretch of the chain holds this node, so its two cases cover them all.
            onward, back = stretch(chain, first, len(chain.links)), reverse(stretch(chain, 0, first))
            yield Net((_line(onward, grid, is_on=False), _line(back, grid, is_on=True)))
        else:
            yield _refutations([chain], claims, grid)
    yield Net((_line(chain, grid),))


def _both_ways_round(loop: Chain, claims: Sequence[Claim], grid: Grid) -> Net:
    """One way with its first node off, and the other way with it on."""
    sets = _sets(loop, grid)
    loop = one_digit_each(loop, claims, grid) if sets else loop
    path = Chain((*loop.nodes, loop.nodes[0]), loop.links)
    lines = _line(path, grid, is_on=False), _line(reverse(path), grid, is_on=True)
    return Net(tuple(_locking(line, sets) for line in lines))


def _sets(loop: Chain, grid: Grid) -> dict[tuple[Cell, ...], tuple[int, ...]]:
    """All the digits of each almost locked set in a loop, which locks those that no link uses."""
    sets = {}
    for link, (left, right) in zip(loop.links, pairwise((*loop.nodes, loop.nodes[0])), strict=True):
        if link.kind != "strong" or not (isinstance(left, Term) and isinstance(right, Term)):
            continue
        cells = tuple(sorted({*left.cells, *right.cells}))
        if left.digits != right.digits and 1 < len(cells) == max(len(left.cells), len(right.cells)):
            digits = digits_in(mask_of(cells) & grid.live) if is_known(grid) else left.digits + right.digits
            if not is_known(grid) and len(digits) <= len(cells):
                raise cannot_express(right, UNWRITTEN, NEEDS_GRID)
            sets[cells] = digits
    return {cells: digits for cells, digits in sets.items() if len(digits) == len(cells) + 1}


def _locking(line: Chain, sets: dict[tuple[Cell, ...], tuple[int, ...]]) -> Chain:
    """The line with every digit that a set holds once it has lost one."""
    nodes = [line.nodes[0]]
    for before, node in pairwise(line.nodes):
        if isinstance(before, Term) and isinstance(node, Term) and before.negated:
            cells = tuple(sorted({*before.cells, *node.cells}))
            if cells in sets and before.digits != node.digits:
                spare = tuple(digit for digit in sets[cells] if digit not in before.digits + node.digits)
                node = Term(spare + node.digits, cells, span=node.span)
        nodes.append(node)
    return Chain(tuple(nodes), line.links)


def ends_removing(chain: Chain, claim: Claim, grid: Grid) -> tuple[int, int] | None:
    """The ends of the longest sub-chain that plainly gives a removal."""
    if claim.placed or not claim.mask & grid.live:
        return None
    if not is_known(grid) and all(_may_remove(chain.nodes[end], claim, grid) for end in (0, -1)):
        return 0, len(chain.nodes) - 1
    strong = [at for at, link in enumerate(chain.links[: len(chain.nodes) - 1]) if link.kind == "strong"]
    first = next((at for at in strong if removes(chain.nodes[at], grid) & claim.mask), len(chain.nodes))
    last = next((at + 1 for at in strong[::-1] if removes(chain.nodes[at + 1], grid) & claim.mask), 0)
    return (first, last) if first < last else None


def _may_remove(node: Node, claim: Claim, grid: Grid) -> bool:
    """With no grid, a set's digit may lie in just those of its cells that see the claim."""
    if not isinstance(node, Term):
        return True
    return bool(grid.variant.excluded_by_each(claim.mask) & mask_of(node.cells, node.digits))


def _refutations(chains: Sequence[Chain], claims: Sequence[Claim], grid: Grid) -> Net:
    """For each claim a line that supposes the opposite, and comes back to deny it."""
    if not claims:
        raise cannot_express(chains[0].nodes[0], "it needs the conclusion to lay out these chains")
    lines = []
    for claim in claims:
        parts = [stretch(chain, *ends) for chain in chains if (ends := ends_removing(chain, claim, grid))]
        parts += [chain for chain in chains if _may_remove(chain.nodes[0], claim, grid)]
        line = _line((parts or chains)[0], grid)
        target = Term((claim.digit,), claim.cells, negated=claim.placed)
        lines.append(Chain((target, *line.nodes, negated(target)), (IMPLIES, *line.links, IMPLIES)))
    return Net(tuple(lines))
