"""One Eureka chain as the model has it: digits carried on, implied links put in, loops closed."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from logic_aic.errors import MAX_DEPTH, MAX_NODES, InputError, Span
from logic_aic.model.steps import Bracket, Chain, Compound, Contradiction, Fish, Label, Link, Node, Term
from logic_aic.model.walk import nodes_of
from logic_aic.read.chains import closed, opposite
from logic_aic.read.eureka.shapes import Cells, Digits, Operand, Shapes, Side, Written
from logic_aic.read.lines import too_many_nodes
from logic_aic.read.parsing import Parsed, first_leaf
from logic_aic.read.tokens import Token, as_square, cells_of, digits_of, in_rows_of, touch


@dataclass(eq=False, slots=True)
class _Run:
    """Nodes in a row, with a last link that leads nowhere yet if there are as many links as nodes."""

    nodes: list[Node]
    links: list[Link] = field(default_factory=list)
    is_grouped: bool = False


class ChainReader:
    """Reads the chains of one step from left to right, carrying each digit on."""

    def __init__(self, fallback: tuple[int, ...] = ()) -> None:
        self.lettered = False
        self.noted: list[Span] = []  # digits that are written once for several nodes; a loop's last node
        self._fallback = fallback  # the digits of a chain that writes none
        self._last: tuple[int, ...] = ()
        self._last_cells: Token | None = None

    def read(self, tree: Parsed, labels: dict[int, Label], loop_word: Span | None = None) -> Chain:
        digit = first_leaf(tree, "DIGITS")
        self._last = digits_of(digit)[:1] if digit else self._fallback
        if digit and getattr(tree.children[0], "data", "") == "chain_digit":
            self.noted.append(digit.span)
        written: Written = Shapes(labels).value_of(tree)
        run = self._chain(written, None)
        if loop_word and len(run.links) < len(run.nodes) > 1 and run.nodes[0] != run.nodes[-1]:
            run.links.append(Link(opposite(run.links[-1].kind), span=loop_word))
        chain = _closed(run)
        if len(list(nodes_of(chain))) > MAX_NODES:
            raise too_many_nodes(written.span)
        return chain

    def _chain(self, written: Written, factored: Side | None) -> _Run:
        run = _Run([])
        for at, node in enumerate(written.nodes):
            part = self._operand(node[0][1], factored)
            for join, operand in node[1:]:
                part = _joined(part, join, self._operand(operand, factored), node[0][1].span.to(operand.span))
            run.nodes += part.nodes
            run.links += part.links + written.links[at : at + 1]
        if run.nodes[-1] == run.nodes[0] and len(run.nodes) > 1:
            self.noted.append(run.nodes[-1].span)
        return run

    def _operand(self, operand: Operand, factored: Side | None) -> _Run:
        digits, place, span = operand
        if place is None:
            return _Run([Contradiction(span)])
        if isinstance(place, Cells):
            return self._terms(digits or Digits([factored] if factored else [], [], span), place, span)
        if digits and digits.links:
            raise InputError("syntax", "digits with a link between them must be followed by cells", span)
        side = digits.sides[0] if digits else None
        if isinstance(place, Written):
            self.noted += [digits.span] if digits else []
            return self._group(place, side, span)
        side = side or factored
        self._last = side.digits if side else self._carried(span)[-1:]
        if len(self._last) > 1:
            raise InputError("syntax", "a fish has one digit", span)
        return _Run([Fish(self._last[0], place.bases, place.covers, span)])

    def _terms(self, digits: Digits, place: Cells, span: Span) -> _Run:
        sides, links, runs = digits.sides, digits.links, place.runs
        if len(runs) > 1:
            _refuse_gaps(place, sides)
        placed = tuple([(cells_of(self._named(token)), token.span) for _, token in runs])
        cells = placed[0][0] if len(runs) == 1 else tuple(dict.fromkeys(c for run, _ in placed for c in run))
        carried = () if sides else self._carried(span)
        if len(sides) > 2 and len(cells) > 1:
            sides, links = _without_middle(sides, links)
        sides = sides or [Side(carried[-1:])]
        self._last = carried or sides[-1].digits
        terms = [
            Term(own, cells, join, False, negated, starred or place.starred, span, placed, carried)
            for own, join, negated, starred in sides
        ]
        is_each = len(runs) > 1 and all(join == "&" for join, _ in runs[1:])
        return _Run(_in_each_run(terms) if is_each else list(terms), list(links))

    def _named(self, token: Token) -> Token:
        """The token as rows and columns."""
        if token.type == "CELLS":
            self._last_cells = token
            return token
        named = in_rows_of(token, self._last_cells) if self._last_cells else token
        self._last_cells = named
        square = as_square(named)
        self.lettered = self.lettered or square is not named
        return square

    def _carried(self, span: Span) -> tuple[int, ...]:
        if not self._last:
            raise InputError("no-digit", "this chain names no digit", span, "write it as in `(5)r1c2`")
        return self._last

    def _group(self, written: Written, side: Side | None, span: Span) -> _Run:
        """A factored digit serves the nodes inside until one of them names another."""
        self._last = side.digits if side else self._last
        is_set = side is not None and len(side.digits) > 1
        run = self._chain(written, side if is_set else None)
        if side and is_set:
            _mark_factored(run.nodes, side)
        if side and isinstance(first := run.nodes[0], Term):
            run.nodes[0] = replace(first, carried=())
        if len(run.nodes) == 1 and not run.links:
            return run
        if not written.is_embedded and len(run.links) < len(run.nodes):
            run.is_grouped = True
            return run
        return _Run([Bracket(_closed(run), span)])


def _in_each_run(terms: list[Term]) -> list[Node]:
    """Terms whose runs of cells are joined by `&`."""
    first = terms[0]
    if len(first.cells) == len(first.cell_spans):
        return [replace(term, every_cell=True) for term in terms]
    if len(terms) == len(first.digits) == 1:
        parts = tuple(replace(first, cells=run[0], cell_spans=(run,)) for run in first.cell_spans)
        return [Compound("&", parts, first.span)]
    return list(terms)


def _without_middle(sides: list[Side], links: list[Link]) -> tuple[list[Side], list[Link]]:
    """(1=4=5) on a set has spare digits in the middle."""
    if any(link.kind != "strong" for link in links):
        return sides, links
    digits = tuple(dict.fromkeys(digit for side in sides[1:] for digit in side.digits))
    return [sides[0], Side(digits, starred=any(side.starred for side in sides[1:]))], links[:1]


def _mark_factored(nodes: list[Node], side: Side) -> None:
    shared = {
        at: node for at, node in enumerate(nodes) if isinstance(node, Term) and node.digits == side.digits
    }
    cells = tuple(dict.fromkeys(cell for term in shared.values() for cell in term.cells))
    for at, term in shared.items():
        nodes[at] = replace(term, factored=cells)


def _refuse_gaps(place: Cells, sides: list[Side]) -> None:
    """A blank may part the cells of a set. With one digit, it is likelier that a link was left out."""
    if sum(len(side.digits) for side in sides) > 1:
        return
    for (_, before), (join, cells) in pairwise(place.runs):
        if not join and not touch(before, cells):
            message = f"`{cells.written[:40]}` cannot stand here: expected a link (= or -)"
            raise InputError("syntax", message, cells.span)


def spliced(chains: list[Chain]) -> Chain:
    """The one chain of several, each of which starts on the last node of the one before."""
    nodes = [chains[0].nodes[0], *(node for chain in chains for node in chain.nodes[1:])]
    return _closed(_Run(nodes, [link for chain in chains for link in chain.links]))


def _joined(left: _Run, join: str, right: _Run, span: Span) -> _Run:
    """A join binds the two nodes next to it, or a whole chain in round brackets."""
    left, right = (_Run([Bracket(_closed(run), span)]) if run.is_grouped else run for run in (left, right))
    first, second = left.nodes[-1], right.nodes[0]
    sign = "&" if join == "&" else "|"
    parts = first.parts if isinstance(first, Compound) and first.join == sign else (first,)
    if _depth(first) > MAX_DEPTH:
        raise InputError("limit", f"`|` and `&` nest deeper than the limit of {MAX_DEPTH}", span)
    compound = Compound("&" if join == "&" else "|", (*parts, second), first.span.to(second.span))
    return _Run([*left.nodes[:-1], compound, *right.nodes[1:]], left.links + right.links)


def _depth(node: Node) -> int:
    return 1 + _depth(node.parts[0]) if isinstance(node, Compound) else 0


def _closed(run: _Run) -> Chain:
    """The chain with its implied links, as a loop if it returns to its first node and alternates there."""
    nodes, links = _with_implied_links(run.nodes, run.links)
    returns = len(nodes) > 2 and nodes[0] == nodes[-1]
    return closed(nodes, links[: len(nodes) - 1]) if returns else Chain(tuple(nodes), tuple(links))


def _with_implied_links(nodes: list[Node], links: list[Link]) -> tuple[list[Node], list[Link]]:
    """After a 1, `=r5c6=(3)r6c6` is `=(1-3)r5c6=(3)r6c6`."""
    all_nodes, all_links = nodes[:1], links[:1]
    for index in range(1, len(nodes)):
        node, following = nodes[index], nodes[(index + 1) % len(nodes)]
        all_nodes.append(node)
        if index == len(links):
            break
        kind = links[index].kind
        if isinstance(node, Term) and isinstance(following, Term) and links[index - 1].kind == kind:
            is_new = not following.carried or following is nodes[0]
            if node.carried and is_new and node.digits[0] not in following.digits:
                all_links.append(Link(opposite(kind), span=node.span, implied=True))
                all_nodes.append(replace(node, digits=following.digits[:1], carried=following.digits))
        all_links.append(links[index])
    return all_nodes, all_links
