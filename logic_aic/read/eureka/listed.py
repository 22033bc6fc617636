"""A chain that is listed one link to a line, each perhaps with a remark such as `strong, box 1`."""

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.steps import Chain, Step, Term
from logic_aic.read.eureka.chain import ChainReader, spliced
from logic_aic.read.eureka.row import Located, Row
from logic_aic.read.lines import Found, Lines, too_many_nodes
from logic_aic.read.tokens import Token, span_of
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.variants import CLASSIC


def take_list(lines: Lines, at: int) -> Found | None:
    """Each line starts on the node that the one before ended on, with the other kind of link."""
    items = _items(lines, at)
    if len(items) < 2:
        return None
    noted = [span_of(row.prefix) for row, _, _ in items if row.prefix]
    for _, located, chain in items:
        noted += [node.span for node in chain.nodes]
        noted += [token.span for token in located.tail if _holds(token, chain)]
    leads = [token for row, located, _ in items for token in located.lead[len(row.prefix) :]]
    tails = [token for _, located, _ in items for token in located.tail]
    span = Span(lines[at].span.start, items[-1][1].span.end)
    step = Step(spliced([chain for _, _, chain in items]), span=span)
    return Found(step, at + len(items), leads, tails, tuple(noted))


def _items(lines: Lines, at: int) -> list[tuple[Row, Located, Chain]]:
    items: list[tuple[Row, Located, Chain]] = []
    while at + len(items) < len(lines) and not (items and items[-1][0].has_arrow):
        item = _item(Row(lines[at + len(items)].tokens))
        if item is None or (items and not _follows(items[-1][2], item[2])):
            break
        items.append(item)
        if len(items) > MAX_NODES:
            raise too_many_nodes(item[1].span)
    return items


def _item(row: Row) -> tuple[Row, Located, Chain] | None:
    if len(row.links) != 1:
        return None
    reader = ChainReader()
    try:
        located = row.locate()
        chain = reader.read(located.tree, located.labels)
    except InputError:
        return None
    is_plain = len(chain.links) == 1 and not located.labels and not reader.lettered
    return (row, located, chain) if is_plain else None


def _follows(above: Chain, below: Chain) -> bool:
    return above.nodes[-1] == below.nodes[0] and above.links[0].kind != below.links[0].kind


def _holds(token: Token, link: Chain) -> bool:
    """Whether the token names a house that both nodes lie in."""
    house = CLASSIC.house.get(token.text) if token.type == "HOUSE" else None
    terms = [node for node in link.nodes if isinstance(node, Term)]
    return house is not None and len(terms) == 2 and not any(mask_of(t.cells) & ~house.mask for t in terms)
