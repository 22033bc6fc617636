"""What two spellings of one step share."""

from collections.abc import Hashable
from dataclasses import replace

from logic_aic.model.steps import Chain, Pattern, Step, Term
from logic_aic.model.walk import chains_of, map_terms


def outline(step: Step) -> Hashable:
    """The step, whatever the order of its cells and claims or the start of its loop."""
    stages = sorted({claim.stage for claim in step.claims})
    claims = frozenset((stages.index(claim.stage), claim.mask, claim.placed) for claim in step.claims)
    chains = tuple(map(_links, chains_of(map_terms(step.body, _plain))))
    kind = step.body if isinstance(step.body, Pattern) else type(step.body).__name__
    return kind, chains, claims, step.finish, frozenset(step.premises)


def order_matters(term: Term) -> bool:
    """Whether the term can be read as its digits going to its cells in the order written."""
    return len(term.digits) == len(term.cells) > 1


def _plain(term: Term) -> Term:
    return term if order_matters(term) or term.every_cell else replace(term, cells=tuple(sorted(term.cells)))


def _links(chain: Chain) -> Hashable:
    links = [
        (link.kind, *(chain.nodes[end] for end in chain.ends_of(at))) for at, link in enumerate(chain.links)
    ]
    return frozenset(links) if chain.is_loop else (chain.nodes[0], *links)
