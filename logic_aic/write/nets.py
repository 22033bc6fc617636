"""Implication lines and branches as chains."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from logic_aic.model.joining import joined
from logic_aic.model.steps import (
    Body,
    Chain,
    Claim,
    Contradiction,
    Kraken,
    Link,
    Net,
    Node,
    Parallel,
    Step,
    Term,
)
from logic_aic.model.walk import chains_of, reverse
from logic_aic.sudoku.cells import Mask, cells_in, digits_in, mask_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.write.chains import NEEDS_GRID, is_known, own_claims, removes, turned_sets, without_target
from logic_aic.write.lines import IMPLIES, ends_removing, is_off, negated
from logic_aic.write.spelling import cannot_express

_NEEDS_NET = "use --to forcing"


def as_chains(step: Step, grid: Grid) -> Body:
    """A net as a chain or a kraken, where its lines need no side branches. Anything else is as it was."""
    body, claims = step.body, own_claims(step)
    if not isinstance(body, Net):
        return body
    lines = [_alternating(line, grid) for line in body.lines]
    if len(lines) == 1:
        return _chain(lines[0])
    return (_two_lines(*lines) if len(lines) == 2 else None) or _branches(lines, claims, body.truths)


def as_one_chain(step: Step, grid: Grid) -> Chain:
    """For a notation that has no branches."""
    body = as_chains(step, grid)
    if isinstance(body, Kraken):
        body = stemmed(body)
    if chain := body if isinstance(body, Chain) else sufficient(body, own_claims(step), grid):
        return chain
    raise cannot_express(chains_of(body)[-1].nodes[0], "it starts a further branch", "use --to eureka")


def sufficient(body: Body, claims: Sequence[Claim], grid: Grid) -> Chain | None:
    """One of several parallel chains that gives every claim by itself."""
    live = [claim for claim in claims if claim.mask & grid.live]
    chains = body.chains if isinstance(body, Parallel) and live else ()
    return next((chain for chain in chains if all(ends_removing(chain, c, grid) for c in live)), None)


def stemmed(kraken: Kraken) -> Chain | Kraken:
    """Two branches are one chain."""
    if len(kraken.branches) != 2:
        return kraken
    left, right = kraken.branches
    return joined(turned_sets(left), right, Link("strong", truths=kraken.truths))


def _alternating(line: Chain, grid: Grid) -> Chain:
    """The line with each node that it skips put back, so that off and on take turns."""
    nodes, links = [line.nodes[0]], []
    for link, (before, node) in zip(line.links, pairwise(line.nodes), strict=True):
        if link.back > 1:
            raise cannot_express(node, "it follows a side branch", _NEEDS_NET)
        if isinstance(node, Contradiction):
            if ending := _way_back(nodes[0], before, grid):
                nodes += ending
                links += [IMPLIES] * len(ending)
                break
            if link.truths or (is_off(before) and negated(before) not in nodes):
                raise cannot_express(before, "the contradiction after it needs a net", _NEEDS_NET)
            break
        if is_off(before) == is_off(node):
            nodes.append(_between(before, node, grid))
            links.append(IMPLIES)
        nodes.append(node)
        links.append(link)
    return Chain(tuple(nodes), tuple(links))


def _way_back(head: Node, last: Node, grid: Grid) -> list[Node]:
    """A truth that the two ends of a line empty between them, as the nodes that lead on to deny its head."""
    if not is_known(grid) or is_off(head) or not isinstance(head, Term):
        return []
    near, far = removes(last, grid) & grid.live, removes(head, grid) & grid.live
    if mask_of(head.cells, head.digits) & near:
        return []
    for truth in grid.variant.truths:
        live = truth.mask & grid.live
        if live & near and live & ~near and not live & ~near & ~far:
            gone, left = (_as_term(mask) for mask in (live & near, live & ~near))
            return [left] if is_off(last) else [negated(gone), left]
    return []


def _as_term(mask: Mask) -> Term:
    digits = digits_in(mask)
    return Term(digits, cells_in(mask), "|" if digits[1:] else "")


def _between(before: Node, after: Node, grid: Grid) -> Node:
    """The node that two placements, or two removals, in a row leave out."""
    if is_off(before):
        return negated(_between(negated(after), negated(before), grid))
    if not is_known(grid):
        raise cannot_express(after, "the step to it leaves out a candidate", NEEDS_GRID)
    if isinstance(after, Term) and len(after.digits) == 1:
        own = mask_of(after.cells, after.digits) & grid.live
        for truth in grid.variant.truths_of[next(members(own))] if own else ():
            rest = truth.mask & grid.live & ~own
            if rest and not rest & ~removes(before, grid):
                return negated(_as_term(rest))
    raise cannot_express(after, "no two links lead to it from the node before", _NEEDS_NET)


def _chain(line: Chain) -> Chain:
    nodes = tuple(negated(node) if is_off(node) else node for node in line.nodes)
    pairs = zip(line.links, line.nodes, strict=False)
    links = tuple(replace(link, kind="strong" if is_off(node) else "weak") for link, node in pairs)
    return Chain(nodes, links)


def _two_lines(first: Chain, second: Chain) -> Chain | None:
    """The two cases of one node, or one assumption that leads to a statement and to its opposite."""
    if first.nodes[0] == negated(second.nodes[0]):
        off, on = map(_chain, (first, second) if is_off(first.nodes[0]) else (second, first))
        is_loop = len(off.nodes) > 2 and off.nodes[0] == off.nodes[-1] and _places(off) == _places(on)[::-1]
        return Chain(off.nodes[:-1], off.links) if is_loop else joined(on, off)
    if first.nodes[0] == second.nodes[0] and first.nodes[-1] == negated(second.nodes[-1]):
        return joined(reverse(_chain(first)), reverse(_chain(second)))
    return None


def _places(chain: Chain) -> list[object]:
    return [set(node.cells) if isinstance(node, Term) else node for node in chain.nodes]


def _branches(lines: list[Chain], claims: Sequence[Claim], truths: tuple[str, ...]) -> Body:
    """Lines that each refute their assumption, or that start from one stem, or that empty it."""
    chains = [_chain(line) for line in lines]
    heads, ends = [line.nodes[0] for line in lines], [line.nodes[-1] for line in lines]
    if len(set(heads)) > 1 and heads == list(map(negated, ends)):
        parts = tuple(dict.fromkeys(without_target(chain, claims) for chain in chains))
        return Parallel(parts) if parts[1:] else parts[0]
    if len(set(heads)) == 1 and all(map(is_off, ends)):
        chains = [reverse(chain) for chain in chains]
    elif len(set(heads)) < len(heads) or any(map(is_off, heads)):
        raise cannot_express(heads[-1], "its lines are not the branches of one stem", _NEEDS_NET)
    return stemmed(Kraken(tuple(without_target(chain, claims, (-1,)) for chain in chains), truths))
