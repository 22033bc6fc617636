"""Other ways to lay out one chain: reversed, restarted, without its target, one digit to a node."""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.errors import InputError
from logic_aic.logic.conclusions import applied
from logic_aic.logic.meaning import meaning, ruled_out
from logic_aic.model.propositions import is_true, mentioned
from logic_aic.model.steps import Chain, Claim, Kraken, Link, Node, Parallel, Step, Term
from logic_aic.model.walk import reverse
from logic_aic.sudoku.cells import Mask, cell_name, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.write.spelling import cannot_express

NEEDS_GRID = "give the grid with --grid"


def removes(node: Node, grid: Grid | None) -> Mask:
    """The candidates that the node plainly rules out when it is true."""
    grid = grid or Grid()
    return ruled_out(meaning(node, grid.variant), grid)


def conflict(first: Node, second: Node, grid: Grid | None) -> bool:
    """Whether one of the nodes plainly rules out the other."""
    known = grid or Grid()
    for one, other in ((first, second), (second, first)):
        said = meaning(other, known.variant)
        if not is_true(said, 0) and not is_true(said, mentioned(said) & known.live & ~removes(one, grid)):
            return True
    return False


def own_claims(step: Step) -> list[Claim]:
    return [claim for claim in step.claims if not claim.stage]


def plainest(results: Sequence[Claim], grid: Grid) -> tuple[Claim, ...]:
    """The results, less the removals that follow from a placement among them."""
    left = applied(grid, [claim for claim in results if claim.placed and len(claim.cells) == 1]).live
    return tuple(claim for claim in results if (len(claim.cells) == 1 if claim.placed else claim.mask & left))


def is_in_set(chain: Chain, index: int) -> bool:
    """Whether a node is one side of a strong link within the same cells, as in an almost locked set."""
    node = chain.nodes[index]
    for at in (index - 1, index):
        if 0 <= at < len(chain.links) or chain.is_loop:
            other = chain.nodes[at if at < index else (at + 1) % len(chain.nodes)]
            are_terms = isinstance(node, Term) and isinstance(other, Term) and node.cells == other.cells
            if are_terms and chain.links[at].kind == "strong":
                return True
    return False


def backwards(chain: Chain) -> Chain:
    """The chain from its other end. In a set the digit that links onward stays next to its link."""
    for node, link in zip(chain.nodes, chain.links, strict=False):
        if link.kind == "implies":
            raise cannot_express("reversed", node, "the link after it is an implication")
    nodes = tuple(
        replace(node, digits=node.digits[::-1]) if isinstance(node, Term) and is_in_set(chain, at) else node
        for at, node in enumerate(chain.nodes)
    )
    return reverse(Chain(nodes, chain.links))


def reversed_step(step: Step) -> Step:
    match step.body:
        case Chain():
            return replace(step, body=backwards(step.body))
        case Kraken(branches):
            return replace(step, body=replace(step.body, branches=tuple(map(backwards, branches))))
        case Parallel(chains):
            return replace(step, body=Parallel(tuple(map(backwards, chains))))
    return step


def rotated(loop: Chain, by: int) -> Chain:
    return Chain(loop.nodes[by:] + loop.nodes[:by], loop.links[by:] + loop.links[:by])


def restarted(step: Step, link: int, grid: Grid | None) -> Step:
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
    is_candidate = isinstance(node, Term) and len(node.digits) == len(node.cells) == 1 and not node.negated
    return (
        Claim(node.digits[0], node.cells, span=node.span) if is_candidate and isinstance(node, Term) else None
    )


def without_target(chain: Chain, claims: Sequence[Claim], ends: Sequence[int] = (0, -1)) -> Chain:
    """The chain less each end that is just a claimed removal on a weak link."""
    for end in ends if not chain.is_loop else ():
        if chain.links and chain.links[end].kind == "weak" and _as_removal(chain.nodes[end]) in claims:
            keep = slice(1, None) if end == 0 else slice(-1)
            chain = Chain(chain.nodes[keep], chain.links[keep])
    return chain


def as_aic(step: Step) -> Step:
    """The step as Eureka's writers lay it out: strong links at both ends, and a weak one to close a loop."""
    chain = step.body
    if not isinstance(chain, Chain) or len(chain.links) < 2:
        return step
    if chain.is_loop:
        return replace(step, body=rotated(chain, -1)) if chain.links[-1].kind == "strong" else step
    claims = step.claims or evident_claims(chain)
    trimmed = without_target(chain, claims)
    return replace(step, body=trimmed if has_strong_ends(trimmed) else chain, claims=claims)


def evident_claims(chain: Chain) -> tuple[Claim, ...]:
    """What a discontinuous loop says of the candidate at both of its ends."""
    claim = _as_removal(chain.nodes[0])
    if claim is None or chain.is_loop or len(chain.links) < 2:
        return ()
    if chain.nodes[0] != chain.nodes[-1] or chain.links[0].kind != chain.links[-1].kind:
        return ()
    return (replace(claim, placed=chain.links[0].kind == "strong"),)


def spelled_out(chain: Chain, grid: Grid | None, notation: str) -> Chain:
    """The chain with two more nodes wherever a set, once locked, leaves a cell just one digit.

    HoDoKu writes that as one strong link, which then names the cell outright.
    """
    nodes, links = [], []
    for index, node in enumerate(chain.nodes):
        nodes.append(node)
        for link in chain.links[index : index + 1]:
            cell = chain.nodes[(index + 1) % len(chain.nodes)]
            if not (
                isinstance(node, Term)
                and isinstance(cell, Term)
                and node.cells[1:]
                and link.truths == (cell_name(cell.cells[0]),)
                and node.digits != cell.digits
            ):
                links.append(link)
            elif grid is None:
                raise cannot_express(
                    notation, node, "the digits that this set locks are not written", NEEDS_GRID
                )
            else:
                taken = tuple(digit for digit in grid.digits(cell.cells[0]) if digit not in cell.digits)
                nodes += [Term(taken, node.cells), Term(taken, cell.cells, "|" if taken[1:] else "")]
                links += [Link("strong"), Link("weak"), Link("strong")]
    return Chain(tuple(nodes), tuple(links))


def one_digit_each(chain: Chain, claims: Sequence[Claim], grid: Grid | None, notation: str) -> Chain:
    """The chain with the spare digits of its almost locked sets left out."""
    nodes = list(chain.nodes)
    for index, node in enumerate(nodes):
        if isinstance(node, Term) and len(node.digits) > 1:
            is_locked = node.join in ("", "&") and len(node.digits) <= len(node.cells) and not node.every_cell
            if not is_locked or not is_in_set(chain, index):
                raise cannot_express(notation, node, "only an almost locked set can leave digits unwritten")
            digit = _linking_digit(Chain(tuple(nodes), chain.links), index, claims, grid, notation)
            nodes[index] = replace(node, digits=(digit,), join="")
    return Chain(tuple(nodes), chain.links)


def _linking_digit(
    chain: Chain, index: int, claims: Sequence[Claim], grid: Grid | None, notation: str
) -> int:
    """The digit by which a set links to its neighbour or, at an end, to the claims."""
    node, count = chain.nodes[index], len(chain.nodes)
    assert isinstance(node, Term)
    links_onward = (index > 0 or chain.is_loop) and chain.links[index - 1].kind == "strong"
    usual = node.digits[::-1] if links_onward else node.digits  # the digit next to the link comes first
    beside = index + 1 if links_onward else index - 1
    is_end = not chain.is_loop and not 0 <= beside < count
    others = []
    if is_end:
        others = [Term((claim.digit,), claim.cells) for claim in claims if not claim.placed]
    elif isinstance(other := chain.nodes[beside % count], Term):
        others = [Term((digit,), other.cells) for digit in other.digits[:: 1 if links_onward else -1]]
    shared = [digit for digit in usual if any(other.digits == (digit,) for other in others)]
    if grid is not None:
        own, live = (
            [term for term in terms if mask_of(term.cells, term.digits) & grid.live]
            for terms in ([Term((digit,), node.cells) for digit in usual], others)
        )
        seeing = [term.digits[0] for term in own if any(conflict(term, other, grid) for other in live)]
        return (seeing or shared or usual)[0]
    if shared[1:] and not is_end and shared[0] != usual[0] and others[0].digits[0] in shared:
        return others[0].digits[0]
    overlaps = any(set(other.cells) & set(node.cells) for other in others)
    is_unusual = shared[:1] != [usual[0]]
    is_unclear = (shared[1:] and (is_end or is_unusual)) or (overlaps and is_unusual)
    if is_unclear or any(set(other.cells) <= set(node.cells) for other in others):
        why = "the text does not show that one of its digits suffices"
        raise cannot_express(notation, node, why, NEEDS_GRID)
    return (shared or usual)[0]
