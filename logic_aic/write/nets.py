"""Chains as implication lines, and implication lines as chains."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from logic_aic.model.steps import (
    Body,
    Chain,
    Claim,
    Compound,
    Contradiction,
    Kraken,
    Link,
    Net,
    Node,
    Parallel,
    Step,
    Term,
)
from logic_aic.model.walk import reverse
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digits_in, mask_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.write.chains import (
    NEEDS_GRID,
    backwards,
    one_digit_each,
    own_claims,
    removes,
    rotated,
    without_target,
)
from logic_aic.write.spelling import cannot_express

_IMPLIES = Link("implies")


def _negated(node: Node) -> Node:
    if isinstance(node, Compound):
        return Compound("|" if node.join == "&" else "&", tuple(map(_negated, node.parts)), node.span)
    if not isinstance(node, Term):
        raise cannot_express("forcing", node, "it has no fish, embedded chains or empty nodes")
    return replace(node, negated=not node.negated)


def _is_off(node: Node) -> bool:
    return (
        all(map(_is_off, node.parts))
        if isinstance(node, Compound)
        else isinstance(node, Term) and node.negated
    )


def _line(chain: Chain, is_on: bool, grid: Grid | None) -> Chain:
    """What follows along an open chain from its first node being on, or off."""
    nodes = [chain.nodes[0] if is_on else _negated(chain.nodes[0])]
    for link, node in zip(chain.links, chain.nodes[1:], strict=True):
        # Only the grid can show that a link written as strong also holds as a weak one.
        if is_on == (link.kind == "strong") and not (is_on and grid):
            raise cannot_express("forcing", node, "the links before it do not alternate")
        is_on = link.kind == "implies" or not is_on
        nodes.append(node if is_on else _negated(node))
    return Chain(tuple(nodes), tuple(replace(link, kind="implies") for link in chain.links))


def _from_start(chain: Chain, grid: Grid | None) -> Chain:
    return _line(chain, not chain.links or chain.links[0].kind != "strong", grid)


def _part(chain: Chain, first: int, last: int) -> Chain:
    return Chain(chain.nodes[first : last + 1], chain.links[first:last])


def from_stem(kraken: Kraken) -> list[Chain]:
    """The branches, each starting with its head."""
    linked = [branch for branch in kraken.branches if branch.links]
    one_start = len(linked) > 1 and len({branch.nodes[0] for branch in linked}) == 1
    return [
        backwards(branch) if branch.links and (branch.links[0].kind == "strong" or one_start) else branch
        for branch in kraken.branches
    ]


def as_nets(step: Step, grid: Grid | None) -> Iterator[Step]:
    """Ways to give the step as implication lines, the plainest first."""
    body = step.body
    if isinstance(body, Net):
        yield step
    elif isinstance(body, Kraken):
        yield replace(step, body=Net(tuple(_line(branch, True, grid) for branch in from_stem(body))))
    elif isinstance(body, Parallel):
        chains = body.chains
        yield replace(step, body=Net(tuple(_refutations(chains, own_claims(step), grid))))
    elif isinstance(body, Chain):
        for chain in (
            body,
            *([] if any(link.kind == "implies" for link in body.links) else [backwards(body)]),
        ):
            yield from (replace(step, body=Net(lines)) for lines in _layouts(chain, own_claims(step), grid))


def _layouts(chain: Chain, claims: list[Claim], grid: Grid | None) -> Iterator[tuple[Chain, ...]]:
    if chain.is_loop:
        # Round the loop one way with its first node off, and the other way with it on.
        ring = rotated(chain, -1) if chain.links[0].kind == "weak" else chain
        spare = _spare_digits(ring, grid)
        ring = one_digit_each(ring, claims, grid, "forcing") if spare else ring
        path = Chain((*ring.nodes, ring.nodes[0]), ring.links)
        yield _locking(_line(path, False, grid), spare), _locking(_line(reverse(path), True, grid), spare)
        return
    stretches = [stretch for claim in claims if (stretch := _stretch(chain, claim, grid))]
    first = max((stretch[0] for stretch in stretches), default=0)
    if first == 0 or chain.links[0].kind != "strong":
        yield (_from_start(chain, grid),)
    elif first < min(stretch[1] for stretch in stretches):
        # Every claim's stretch of the chain holds this node, so its two cases cover them all.
        back = _line(reverse(_part(chain, 0, first)), True, grid)
        yield _line(_part(chain, first, len(chain.links)), False, grid), back
    else:
        yield tuple(_refutations([chain], claims, grid))
    yield (_from_start(chain, grid),)


def _spare_digits(loop: Chain, grid: Grid | None) -> dict[tuple[Cell, ...], tuple[int, ...]]:
    """All the digits of each almost locked set in a loop, which locks those that no link uses."""
    sets = {}
    for link, (left, right) in zip(loop.links, pairwise((*loop.nodes, loop.nodes[0])), strict=True):
        if link.kind == "strong" and isinstance(left, Term) and isinstance(right, Term):
            cells = tuple(sorted({*left.cells, *right.cells}))
            if (
                len(cells) > 1
                and left.digits != right.digits
                and cells in (tuple(sorted(t.cells)) for t in (left, right))
            ):
                digits = digits_in(mask_of(cells) & grid.live) if grid else left.digits + right.digits
                if grid is None and len(digits) <= len(cells):
                    raise cannot_express(
                        "forcing", right, "the digits that this set locks are not written", NEEDS_GRID
                    )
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


def _stretch(chain: Chain, claim: Claim, grid: Grid | None) -> tuple[int, int] | None:
    """The ends of the longest sub-chain that plainly gives a removal."""
    if claim.placed or (grid and not claim.mask & grid.live):
        return None
    strong = [at for at, link in enumerate(chain.links) if link.kind == "strong"]
    if grid is None and _may_remove(chain.nodes[0], claim) and _may_remove(chain.nodes[-1], claim):
        return None
    first = next((at for at in strong if removes(chain.nodes[at], grid) & claim.mask), len(chain.nodes))
    last = next((at + 1 for at in strong[::-1] if removes(chain.nodes[at + 1], grid) & claim.mask), 0)
    return (first, last) if first < last else None


def _may_remove(node: Node, claim: Claim) -> bool:
    """With no grid, a set's digit may lie in just those of its cells that see the claim."""
    if not isinstance(node, Term):
        return True
    return any(
        removes(Term((digit,), (cell,)), None) & claim.mask for digit in node.digits for cell in node.cells
    )


def _refutations(chains: Sequence[Chain], claims: list[Claim], grid: Grid | None) -> Iterator[Chain]:
    """For each claim a line that supposes the opposite, and comes back to deny it."""
    if not claims:
        raise cannot_express("forcing", chains[0].nodes[0], "it needs the conclusion to lay out these chains")
    for claim in claims:
        found = (_part(chain, *ends) for chain in chains if (ends := _stretch(chain, claim, grid)))
        part = next(found, None) or next((c for c in chains if _may_remove(c.nodes[0], claim)), chains[0])
        line = _from_start(part, grid)
        target = Term((claim.digit,), claim.cells, negated=claim.placed)
        yield Chain((target, *line.nodes, _negated(target)), (_IMPLIES, *line.links, _IMPLIES))


def as_chains(step: Step, grid: Grid | None, notation: str) -> Step:
    """A net as a chain or a kraken, where its lines need no side branches. Any other step is as it was."""
    net = step.body
    if not isinstance(net, Net):
        return step
    lines = [_alternating(line, grid, notation) for line in net.lines]
    return replace(step, body=_joined(lines, own_claims(step), net.truths, notation))


def _alternating(line: Chain, grid: Grid | None, notation: str) -> Chain:
    """The line with each node that it skips put back, so that off and on take turns."""
    nodes, links = [line.nodes[0]], []
    for link, (before, node) in zip(line.links, pairwise(line.nodes), strict=True):
        if link.back > 1:
            raise cannot_express(notation, node, "it follows a side branch", "use --to forcing")
        if isinstance(node, Contradiction):
            if link.truths or not (_negated(before) in nodes or not _is_off(before)):
                raise cannot_express(
                    notation, before, "the contradiction after it needs a net", "use --to forcing"
                )
            break
        if _is_off(before) == _is_off(node):
            nodes.append(_between(before, node, grid, notation))
            links.append(_IMPLIES)
        nodes.append(node)
        links.append(link)
    return Chain(tuple(nodes), tuple(links))


def _between(before: Node, after: Node, grid: Grid | None, notation: str) -> Node:
    """The node that two placements, or two removals, in a row leave out."""
    if _is_off(before):
        return _negated(_between(_negated(after), _negated(before), grid, notation))
    if grid is None:
        raise cannot_express(notation, after, "the step to it leaves out a candidate", NEEDS_GRID)
    if isinstance(after, Term) and len(after.digits) == 1:
        own = mask_of(after.cells, after.digits) & grid.live
        for truth in grid.variant.truths_of[next(members(own))] if own else ():
            rest: Mask = truth.mask & grid.live & ~own
            if rest and not rest & ~removes(before, grid):
                digits = digits_in(rest)
                return Term(digits, cells_in(rest), "|" if digits[1:] else "", negated=True)
    raise cannot_express(notation, after, "no two links lead to it from the node before", "use --to forcing")


def _chain(line: Chain) -> Chain:
    nodes = tuple(_negated(node) if _is_off(node) else node for node in line.nodes)
    pairs = zip(line.links, line.nodes, strict=False)
    return Chain(
        nodes, tuple(replace(link, kind="strong" if _is_off(node) else "weak") for link, node in pairs)
    )


def _through(left: Chain, right: Chain) -> Chain:
    """Two chains that share the end of one and the start of the other."""
    return Chain(left.nodes + right.nodes[1:], left.links + right.links)


def _joined(lines: list[Chain], claims: list[Claim], truths: tuple[str, ...], notation: str) -> Body:
    chains = [_chain(line) for line in lines]
    heads, ends = [line.nodes[0] for line in lines], [line.nodes[-1] for line in lines]
    if len(lines) == 1:
        return chains[0]
    if len(lines) == 2 and heads[0] == _negated(heads[1]):
        off, on = chains if _is_off(heads[0]) else chains[::-1]
        places = [
            [set(node.cells) if isinstance(node, Term) else node for node in way.nodes] for way in (off, on)
        ]
        if len(off.nodes) > 2 and places[0] == places[1][::-1] and off.nodes[0] == off.nodes[-1]:
            return Chain(off.nodes[:-1], off.links)
        return _through(reverse(on), off)
    if len(set(heads)) == 1 and len(lines) == 2 and ends[0] == _negated(ends[1]):
        return _through(chains[0], reverse(chains[1]))
    if all(head == _negated(end) for head, end in zip(heads, ends, strict=True)) and len(set(heads)) > 1:
        parts = tuple(dict.fromkeys(without_target(chain, claims) for chain in chains))
        return Parallel(parts) if parts[1:] else parts[0]
    if len(set(heads)) == 1 and all(map(_is_off, ends)):
        chains = [reverse(chain) for chain in chains]
    elif len(set(heads)) < len(heads) or any(map(_is_off, heads)):
        raise cannot_express(
            notation, heads[-1], "its lines are not the branches of one stem", "use --to forcing"
        )
    return _stemmed([without_target(chain, claims, (-1,)) for chain in chains], truths)


def _stemmed(branches: list[Chain], truths: tuple[str, ...]) -> Body:
    if len(branches) != 2:
        return Kraken(tuple(branches), truths)
    left, right = backwards(branches[0]), branches[1]
    return Chain(left.nodes + right.nodes, (*left.links, Link("strong", truths=truths), *right.links))


def as_one_chain(step: Step, grid: Grid | None, notation: str) -> Step:
    """The step as a single chain, for a notation that has no branches."""
    step = as_chains(step, grid, notation)
    body = step.body
    if isinstance(body, Parallel):
        return replace(
            step, body=sufficient(body, own_claims(step), grid) or _refuse(body.chains[1], notation)
        )
    if isinstance(body, Kraken):
        body = _stemmed(from_stem(body), body.truths)
    return replace(step, body=_refuse(body.branches[-1], notation) if isinstance(body, Kraken) else body)


def sufficient(parallel: Parallel, claims: list[Claim], grid: Grid | None) -> Chain | None:
    """One of the chains that gives every claim by itself."""
    known = grid or Grid()
    live = [claim for claim in claims if claim.mask & known.live]
    return next(
        (c for c in parallel.chains if live and all(_stretch(c, claim, known) for claim in live)), None
    )


def _refuse(branch: Chain, notation: str) -> Chain:
    raise cannot_express(notation, branch.nodes[0], "it starts a further branch", "use --to eureka")
