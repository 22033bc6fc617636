"""What a written node says, and what a statement plainly rules out."""

from functools import lru_cache

from logic_aic.errors import InputError
from logic_aic.model.propositions import FALSE, And, Clause, Not, Proposition, Some, all_of, any_of, negate
from logic_aic.model.steps import Bracket, Chain, Compound, Contradiction, Fish, Join, Node, Term
from logic_aic.sudoku.cells import EVERYTHING, Cell, Mask, cells_in, digit_mask, mask_of, union
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Variant

LEFT, RIGHT = 0, -1


@lru_cache(maxsize=1024)  # each node is read for both of its links, and again by each attempt
def _term(
    digits: tuple[int, ...], cells: tuple[Cell, ...], join: Join, every_cell: bool, negated: bool
) -> Proposition:
    is_either = join == "|" or (join != "&" and len(digits) > len(cells))
    said: Proposition
    if is_either or (len(digits) == 1 and not every_cell):
        said = Some(mask_of(cells, digits))
    elif every_cell and len(digits) in (1, len(cells)):
        said = all_of(Some(mask_of((cell,), (digits[at % len(digits)],))) for at, cell in enumerate(cells))
    else:
        said = all_of(Some(mask_of(cells, (digit,))) for digit in digits)
    return negate(said) if negated else said


def _fish_parts(fish: Fish, variant: Variant) -> list[Mask]:
    if unknown := [name for name in fish.bases + fish.covers if name not in variant.house]:
        raise InputError("bad-cell", f"the {variant.name} variant has no house {unknown[0]}", fish.span)
    cover = union(variant.house[name].mask for name in fish.covers)
    return [variant.house[name].mask & cover & digit_mask(fish.digit) for name in fish.bases]


def is_branch(node: Node) -> bool:
    """Whether it is, or holds, a bracket that starts or ends on a weak link: a branch of a net."""
    if isinstance(node, Compound):
        return any(map(is_branch, node.parts))
    if not isinstance(node, Bracket) or node.chain.is_loop or not node.chain.links:
        return False
    return "weak" in (node.chain.links[0].kind, node.chain.links[-1].kind)


def meaning(node: Node, variant: Variant, side: int = LEFT) -> Proposition:
    """What the node says to the link on that side. Only a branch says different things to the two."""
    if isinstance(node, Term):
        return _term(node.digits, node.cells, node.join, node.every_cell, node.negated)
    match node:
        case Fish():
            return all_of(map(Some, _fish_parts(node, variant)))
        case Compound(join, parts):
            return (all_of if join == "&" else any_of)(meaning(part, variant, side) for part in parts)
        case Bracket(chain) if chain.is_loop:
            return all_of(any_of(link_clause(chain, at, variant)) for at in range(len(chain.links)))
        case Bracket(chain) if is_branch(node):
            return meaning(chain.nodes[side], variant, side)
        case Bracket():
            return any_of(ends(node, variant))
    return FALSE


def ends(node: Node, variant: Variant, side: int = LEFT) -> list[Proposition]:
    """The ends of an embedded chain, through any nesting; any other node is its own end."""
    if not isinstance(node, Bracket) or node.chain.is_loop or is_branch(node):
        return [meaning(node, variant, side)]
    nodes = node.chain.nodes
    return ends(nodes[0], variant, LEFT) + (ends(nodes[-1], variant, RIGHT) if len(nodes) > 1 else [])


def clause_of(kind: str, *said: Proposition) -> Clause:
    """What a link of that kind says of its nodes."""
    if kind == "implies":
        return negate(said[0]), *said[1:]
    return said if kind in ("strong", "cases") else tuple(map(negate, said))


def link_clause(chain: Chain, index: int, variant: Variant) -> Clause:
    left, right = (chain.nodes[end] for end in chain.ends_of(index))
    return clause_of(chain.links[index].kind, meaning(left, variant, RIGHT), meaning(right, variant, LEFT))


def named_cells(node: Node, variant: Variant) -> tuple[Cell, ...]:
    if isinstance(node, Term):
        return node.cells
    if isinstance(node, Fish):
        return tuple(cell for part in _fish_parts(node, variant) for cell in cells_in(part))
    if isinstance(node, Contradiction):
        return ()
    parts = node.parts if isinstance(node, Compound) else node.chain.nodes
    return tuple(dict.fromkeys(cell for part in parts for cell in named_cells(part, variant)))


def named_truths(node: Node) -> tuple[str, ...]:
    """A fish names its base houses outright."""
    if isinstance(node, Compound):
        return tuple(name for part in node.parts for name in named_truths(part))
    return tuple(f"{node.digit}{base}" for base in node.bases) if isinstance(node, Fish) else ()


def ruled_out(statement: Proposition, grid: Grid, *, true: bool = True) -> Mask:
    """The candidates that are plainly false when the statement has that value. Never too many."""
    if isinstance(statement, Some):
        return grid.variant.excluded_by_each(statement.mask & grid.live) if true else statement.mask
    if isinstance(statement, Not):
        return ruled_out(statement.part, grid, true=not true)
    all_have_it = isinstance(statement, And) == true
    mask = 0 if all_have_it else EVERYTHING
    for part in statement.parts:
        out = ruled_out(part, grid, true=true)
        mask = mask | out if all_have_it else mask & out
    return mask


def is_out_of_reach(statement: Proposition, remaining: Mask) -> bool:
    """Whether it is false for want of candidates."""
    if isinstance(statement, Some):
        return not statement.mask & remaining
    if isinstance(statement, Not):
        return False
    parts = (is_out_of_reach(part, remaining) for part in statement.parts)
    return any(parts) if isinstance(statement, And) else all(parts)
