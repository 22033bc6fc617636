"""Walking and rebuilding the tree of a step."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from logic_aic.model.remarks import Remark
from logic_aic.model.steps import (
    Body,
    Bracket,
    Chain,
    Claim,
    Compound,
    Kraken,
    Net,
    Node,
    Parallel,
    Pattern,
    Step,
    Term,
)
from logic_aic.sudoku.cells import Cell, cell_at, column_of, row_of

# What a letter and a number can mean, as a move from the cell that has the letter as its row.
LETTER_SCHEMES: dict[str, Callable[[Cell], Cell]] = {
    "letter-rows": lambda cell: cell,
    "letter-columns": lambda cell: cell_at(column_of(cell), row_of(cell)),
    "chess": lambda cell: cell_at(10 - column_of(cell), row_of(cell)),
}


def chains_of(body: Body) -> tuple[Chain, ...]:
    """The outermost chains of a step."""
    match body:
        case Chain():
            return (body,)
        case Kraken(chains) | Net(chains) | Parallel(chains):
            return chains
    return ()


def descend(node: Node) -> Iterator[Node]:
    """The node and every node inside it."""
    yield node
    if isinstance(node, Compound | Bracket):
        for part in node.parts if isinstance(node, Compound) else node.chain.nodes:
            yield from descend(part)


def nodes_of(body: Body) -> Iterator[Node]:
    nodes: list[Node] = []
    for chain in chains_of(body):
        for node in chain.nodes:
            nodes += (node,) if isinstance(node, Term) else descend(node)
    return iter(nodes)


def terms_of(body: Body) -> Iterator[Term]:
    return iter([node for node in nodes_of(body) if isinstance(node, Term)])


def map_chain(chain: Chain, change: Callable[[Term], Term]) -> Chain:
    def rebuilt(node: Node) -> Node:
        if isinstance(node, Compound):
            return replace(node, parts=tuple(map(rebuilt, node.parts)))
        if isinstance(node, Bracket):
            return replace(node, chain=map_chain(node.chain, change))
        return change(node) if isinstance(node, Term) else node

    return Chain(tuple(map(rebuilt, chain.nodes)), chain.links)


def map_terms(body: Body, change: Callable[[Term], Term]) -> Body:
    chains = tuple(map_chain(chain, change) for chain in chains_of(body))
    match body:
        case Chain():
            return chains[0]
        case Kraken():
            return replace(body, branches=chains)
        case Net():
            return replace(body, lines=chains)
        case Parallel():
            return Parallel(chains)
    return body


def in_scheme(step: Step, scheme: str) -> Step:
    """A lettered step with its cells read by one of `LETTER_SCHEMES`."""
    move = LETTER_SCHEMES[scheme]

    def moved_term(term: Term) -> Term:
        spans = tuple((tuple(map(move, cells)), span) for cells, span in term.cell_spans)
        cells, factored = tuple(map(move, term.cells)), tuple(map(move, term.factored))
        return replace(term, cells=cells, cell_spans=spans, factored=factored)

    def moved_node(node: Node) -> Node:
        return map_chain(Chain((node,), ()), moved_term).nodes[0]

    def moved(claims: tuple[Claim, ...]) -> tuple[Claim, ...]:
        return tuple(replace(claim, cells=tuple(map(move, claim.cells))) for claim in claims)

    restated = tuple(tuple(map(moved_term, ends)) for ends in step.restated)
    body = map_terms(step.body, moved_term)
    if isinstance(body, Pattern):
        body = replace(body, parts=tuple(replace(p, cells=tuple(map(move, p.cells))) for p in body.parts))
    details = tuple(one.moved(move, moved_node) if isinstance(one, Remark) else one for one in step.details)
    step = replace(step, body=body, restated=restated, premises=moved(step.premises), details=details)
    return replace(step, claims=moved(step.claims), fallout=moved(step.fallout), lettered=False)


def reverse(chain: Chain) -> Chain:
    """A chain of strong and weak links, read from its other end."""
    inner = len(chain.nodes) - 1
    return Chain(chain.nodes[::-1], (*chain.links[:inner][::-1], *chain.links[inner:]))
