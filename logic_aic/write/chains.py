"""Other ways to lay out one chain: reversed, restarted, without its target.

Where a step has no grid, `grid` is a full one of its variant.
"""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.errors import InputError
from logic_aic.logic.conclusions import applied
from logic_aic.logic.meaning import meaning, ruled_out
from logic_aic.model.propositions import is_true, mentioned
from logic_aic.model.steps import Chain, Claim, Kraken, Link, Node, Parallel, Step, Term
from logic_aic.model.walk import reverse
from logic_aic.sudoku.cells import EVERYTHING, Mask
from logic_aic.sudoku.grid import Grid
from logic_aic.write.spelling import cannot_express

NEEDS_GRID = "give the grid with --grid"


def is_known(grid: Grid) -> bool:
    return grid.live != EVERYTHING


def removes(node: Node, grid: Grid) -> Mask:
    """The candidates that the node plainly rules out when it is true."""
    return ruled_out(meaning(node, grid.variant), grid)


def conflict(first: Node, second: Node, grid: Grid) -> bool:
    """Whether one of the nodes plainly rules out the other."""
    for one, other in ((first, second), (second, first)):
        said = meaning(other, grid.variant)
        if not is_true(said, 0) and not is_true(said, mentioned(said) & grid.live & ~removes(one, grid)):
            return True
    return False


def own_claims(step: Step) -> list[Claim]:
    return [claim for claim in step.claims if not claim.stage]


def plainest(results: Sequence[Claim], grid: Grid) -> tuple[Claim, ...]:
    """The results, less the removals that follow from a placement among them."""
    left = applied(grid, [claim for claim in results if claim.placed and len(claim.cells) == 1]).live
    return tuple(claim for claim in results if (len(claim.cells) == 1 if claim.placed else claim.mask & left))


def set_sides(chain: Chain) -> dict[int, Term]:
    """By position, the sides of each strong link within the same cells, as in an almost locked set."""
    sides: dict[int, Term] = {}
    for index, link in enumerate(chain.links):
        near, far = chain.ends_of(index)
        left, right = chain.nodes[near], chain.nodes[far]
        if link.kind == "strong" and isinstance(left, Term) and isinstance(right, Term):
            sides |= {near: left, far: right} if left.cells == right.cells else {}
    return sides


def with_nodes(chain: Chain, changed: dict[int, Term]) -> Chain:
    return Chain(tuple(changed.get(at, node) for at, node in enumerate(chain.nodes)), chain.links)


def turned_sets(chain: Chain) -> Chain:
    """The chain ready to be read backwards: in a set, the digit that links onward stays next to its link."""
    sides = set_sides(chain)
    return with_nodes(chain, {at: replace(term, digits=term.digits[::-1]) for at, term in sides.items()})


def backwards(chain: Chain) -> Chain:
    for node, link in zip(chain.nodes, chain.links, strict=False):
        if link.kind == "implies":
            raise cannot_express(node, "the link after it is an implication, which cannot be reversed")
    return reverse(turned_sets(chain))


def reversed_step(step: Step) -> Step:
    match step.body:
        case Chain():
            return replace(step, body=backwards(step.body))
        case Kraken(branches, truths):
            return replace(step, body=Kraken(tuple(map(backwards, branches)), truths))
        case Parallel(chains):
            return replace(step, body=Parallel(tuple(map(backwards, chains))))
    return step


def rotated(loop: Chain, by: int) -> Chain:
    return Chain(loop.nodes[by:] + loop.nodes[:by], loop.links[by:] + loop.links[:by])


def stretch(chain: Chain, first: int, last: int) -> Chain:
    return Chain(chain.nodes[first : last + 1], chain.links[first:last])


def restarted(step: Step, link: int, grid: Grid) -> Step:
    """A loop that starts with the given link, counted from 1. A chain whose ends conflict is a loop too."""
    chain = step.body
    if (
        isinstance(chain, Chain)
        and has_strong_ends(chain)
        and conflict(chain.nodes[0], chain.nodes[-1], grid)
    ):
        chain = Chain(chain.nodes, (*chain.links, Link("weak")))
    if not isinstance(chain, Chain) or not chain.is_loop:
        raise InputError("not-a-loop", "only a continuous loop can start at another link", step.span)
    if not 0 < link <= len(chain.links):
        raise InputError("bad-option", f"this loop has links 1 to {len(chain.links)}, and no link {link}")
    return replace(step, body=rotated(chain, link - 1))


def has_strong_ends(chain: Chain) -> bool:
    return not chain.is_loop and bool(chain.links) and chain.links[0].kind == chain.links[-1].kind == "strong"


def _as_removal(node: Node) -> Claim | None:
    if isinstance(node, Term) and len(node.digits) == len(node.cells) == 1 and not node.negated:
        return Claim(node.digits[0], node.cells, span=node.span)
    return None


def without_target(chain: Chain, claims: Sequence[Claim], ends: Sequence[int] = (0, -1)) -> Chain:
    """The chain less each end that is just a claimed removal on a weak link."""
    for end in ends if not chain.is_loop else ():
        if chain.links and chain.links[end].kind == "weak" and _as_removal(chain.nodes[end]) in claims:
            keep = slice(1, None) if end == 0 else slice(-1)
            chain = Chain(chain.nodes[keep], chain.links[keep])
    return chain


def as_aic(chain: Chain, claims: Sequence[Claim]) -> Chain:
    """The chain as Eureka's writers lay it out: strong links at both ends, and a weak one to close a loop."""
    if chain.is_loop:
        return rotated(chain, -1) if chain.links[-1].kind == "strong" else chain
    trimmed = without_target(chain, claims)
    return trimmed if has_strong_ends(trimmed) else chain


def evident_claims(chain: Chain) -> tuple[Claim, ...]:
    """What a discontinuous loop says of the candidate at both of its ends."""
    claim = _as_removal(chain.nodes[0])
    if claim is None or chain.is_loop or len(chain.links) < 2:
        return ()
    if chain.nodes[0] != chain.nodes[-1] or chain.links[0].kind != chain.links[-1].kind:
        return ()
    return (replace(claim, placed=chain.links[0].kind == "strong"),)
