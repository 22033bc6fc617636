"""The digits of an almost locked set that no link uses. Some notations write them, and some cannot."""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.model.steps import Body, Chain, Claim, Link, Node, Term
from logic_aic.model.walk import map_terms
from logic_aic.sudoku.cells import cell_name, digits_in, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.write.chains import NEEDS_GRID, conflict, is_known, set_sides, with_nodes
from logic_aic.write.spelling import cannot_express

UNWRITTEN = "the digits that this set locks are not written"


def leaves_one_digit(left: Node, link: Link, right: Node) -> bool:
    """Whether a set, once locked, leaves a cell one digit. HoDoKu's one link for that names the cell."""
    if not (isinstance(left, Term) and isinstance(right, Term)):
        return False
    return len(left.cells) > 1 and link.truths == (cell_name(right.cells[0]),) and left.digits != right.digits


def spelled_out(chain: Chain, grid: Grid) -> Chain:
    """The chain with two more nodes wherever a set leaves a cell just one digit."""
    nodes, links = [chain.nodes[0]], []
    for index, link in enumerate(chain.links):
        node, cell = (chain.nodes[end] for end in chain.ends_of(index))
        if isinstance(node, Term) and isinstance(cell, Term) and leaves_one_digit(node, link, cell):
            if not is_known(grid):
                raise cannot_express(node, UNWRITTEN, NEEDS_GRID)
            taken = tuple(digit for digit in grid.digits(cell.cells[0]) if digit not in cell.digits)
            nodes += [Term(taken, node.cells), Term(taken, cell.cells, "|" if taken[1:] else "")]
            links += [Link("strong"), Link("weak"), Link("strong")]
        else:
            links.append(link)
        nodes.append(cell)
    return Chain(tuple(nodes[:-1] if chain.is_loop else nodes), tuple(links))


def unfactored(body: Body, grid: Grid) -> Body:
    """Where digits are listed once for two nodes, as in `(47)(r8c1 = r8c79)`, each gets those that it has."""

    def own(term: Term) -> Term:
        held = digits_in(mask_of(term.cells, term.digits) & grid.live)
        is_shared = term.factored and held and len(term.digits) > len(term.cells)
        return replace(term, digits=held) if is_shared else term

    return map_terms(body, own)


def one_digit_each(chain: Chain, claims: Sequence[Claim], grid: Grid) -> Chain:
    """The chain with the spare digits of its almost locked sets left out."""
    sides = set_sides(chain)
    for index, node in enumerate(chain.nodes):
        if isinstance(node, Term) and len(node.digits) > 1:
            is_locked = node.join in ("", "&") and len(node.digits) <= len(node.cells) and not node.every_cell
            if not is_locked or index not in sides:
                raise cannot_express(node, "only an almost locked set can leave digits unwritten")
            digit = _linking_digit(chain, index, node, claims, grid)
            chain = with_nodes(chain, {index: replace(node, digits=(digit,), join="")})
    return chain


def _linking_digit(chain: Chain, index: int, node: Term, claims: Sequence[Claim], grid: Grid) -> int:
    """The digit by which a set links to its neighbour or, at an end, to the claims."""
    way = 1 if (index > 0 or chain.is_loop) and chain.links[index - 1].kind == "strong" else -1
    own = _each_digit(node)[::-way]  # the digit next to the link comes first
    is_end = not chain.is_loop and not 0 <= index + way < len(chain.nodes)
    if is_end:
        others = [Term((claim.digit,), claim.cells) for claim in claims if not claim.placed]
    else:
        others = _each_digit(chain.nodes[(index + way) % len(chain.nodes)])[::way]
    shared = [term for term in own if any(other.digits == term.digits for other in others)]
    if is_known(grid):
        return (_seeing(own, others, grid) or shared or own)[0].digits[0]
    if (digit := _evident_digit(own, shared, others, is_end=is_end)) is None:
        raise cannot_express(node, "the text does not show that one of its digits suffices", NEEDS_GRID)
    return digit


def _each_digit(node: Node) -> list[Term]:
    return [Term((digit,), node.cells) for digit in node.digits] if isinstance(node, Term) else []


def _seeing(terms: list[Term], others: list[Term], grid: Grid) -> list[Term]:
    live = [term for term in terms + others if mask_of(term.cells, term.digits) & grid.live]
    return [a for a in terms if a in live and any(b in live and conflict(a, b, grid) for b in others)]


def _evident_digit(own: list[Term], shared: list[Term], others: list[Term], *, is_end: bool) -> int | None:
    """With no grid: the one digit that both have, or else the one that either writes next to the link."""
    is_usual, cells = shared[:1] == own[:1], set(own[0].cells)
    if shared[1:] and not is_end and not is_usual and any(others[0].digits == s.digits for s in shared):
        return others[0].digits[0]
    overlaps = any(cells.intersection(other.cells) for other in others)
    is_unclear = (shared[1:] and (is_end or not is_usual)) or (overlaps and not is_usual)
    if is_unclear or any(cells.issuperset(other.cells) for other in others):
        return None
    return (shared or own)[0].digits[0]
