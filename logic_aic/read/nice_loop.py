"""Nice Loops, and HoDoKu's chains of almost locked sets, with the links inside cells put back."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from lark import Transformer

from logic_aic.errors import InputError, Span
from logic_aic.model.details import Detail
from logic_aic.model.notation_details import Emptied, Held, Stub, Summary
from logic_aic.model.steps import (
    Body,
    Chain,
    Contradiction,
    Kraken,
    Link,
    LinkKind,
    Net,
    Parallel,
    Step,
    Term,
)
from logic_aic.model.walk import map_chain
from logic_aic.read.chains import Implications, chain_of, locate, opposite, term_of
from logic_aic.read.implications import truth_named
from logic_aic.read.lines import CLOSING, OPENING, Found, Lines, numbering
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.scanning import (
    before_arrow,
    find,
    fits,
    is_next_line,
    places_in,
    unwrapped,
    words_in,
)
from logic_aic.read.tokens import PLACES, Token, Tokens, digits_of, span_of, text_of
from logic_aic.sudoku.cells import cell_name

_GRAMMAR = Grammar(
    "nice-loop",
    starts=("start", "plain"),
    words={"CELLS": "a cell", "TILDE": "a link such as =5= or -5-", "RPAR": "`)`"},
)
_SIGNS = ("-", "=", "~")
_DIGITS = ("DIGITS",)


class _Join(NamedTuple):
    """A written link or stub, with the digits of the nodes on its two sides."""

    kind: LinkKind
    left: tuple[int, ...]
    right: tuple[int, ...]
    span: Span
    is_stub: bool = False


class _Stop(NamedTuple):
    """A written node: cells with no digit yet, and the digits in braces after them."""

    cells: Term
    held: tuple[int, ...] = ()
    is_set: bool = False  # marked `ALS:`

    def holding(self, digits: tuple[int, ...], negated: bool = False) -> Term:
        return replace(self.cells, digits=digits, negated=negated)


_Path: TypeAlias = list["_Join | _Stop | _Path"]  # a list inside it is a side branch


def take(lines: Lines, at: int) -> Found | None:
    anchor = _first_link(before_arrow(lines[at].tokens))
    if anchor is None:
        return None
    tokens, end = unwrapped(lines, at, _is_break)
    repeated = []
    while is_next_line(lines, end) and (start := _after_repeated_stop(tokens, lines[end].tokens)):
        repeated.append(span_of(lines[end].tokens[:start]))
        tokens += lines[end].tokens[start:]
        end += 1
    located, builder = locate(_GRAMMAR, tokens, anchor), _Builder()
    body = build(builder, located.tree)
    if "remote" in words_in(located.lead) and isinstance(body, Chain):
        body = _remote_pair(body)
    step = Step(body, details=tuple(builder.details), notation="nice-loop", lettered=builder.lettered)
    return located.found(step, end, [*builder.noted, *repeated])


def branch_from(digit: int, tokens: Tokens) -> Chain | None:
    """A line that is a plain chain, read with its first cell holding the digit; otherwise None."""
    if not fits(tokens, 0, ("CELLS",)) or _first_link(tokens) is None or words_in(tokens) & {"=>", "(", "{"}:
        return None
    path: Any = build(_Builder(), _GRAMMAR.parse(tokens, "plain"))
    return _threaded(path[::2], path[1::2], _Join("strong", (digit,), (digit,), tokens[0].span), None)


def _link_end(tokens: Tokens, at: int) -> int | None:
    """Where a link such as `=5=` ends, if one starts here and a cell follows it."""
    if not fits(tokens, at, _SIGNS, _DIGITS):
        return None
    last = at + (4 if fits(tokens, at + 2, ("|",), _DIGITS) else 2)
    following = [token for token in tokens[last + 1 : last + 7] if token.text not in (*OPENING, "als", ":")]
    return last + 1 if fits(tokens, last, (tokens[at].text,)) and fits(following, 0, PLACES) else None


def _first_link(tokens: Tokens) -> int | None:
    """The last token of the first link between two cells."""
    place = find(tokens, PLACES)
    links = (
        at for at in range(place or 0, len(tokens)) if fits(tokens, at - 1, (*PLACES, *CLOSING, "(", ","))
    )
    end = next(filter(None, (_link_end(tokens, at) for at in links)), None)
    return end - 1 if end and place is not None else None


def _after_repeated_stop(above: Tokens, below: Tokens) -> int | None:
    """In a list with one link to a line, where a link begins: after the cell that the last one ends in."""
    start, last = numbering(below), _first_link(below)
    if last is None or _first_link(below[last:]) or above[-1].type not in (*PLACES, "SIGN"):
        return None
    stop = [token.text for token in below[start : last - 2]]
    is_list = stop == [token.text for token in above[-len(stop) :]] and "=>" not in words_in(above[-12:])
    return last - 2 if is_list else None


def _is_break(above: Tokens, below: Tokens) -> bool:
    if find(above, ("=>",)) is not None:
        return False
    seam, at = [*above[-5:], *below[:14]], len(above[-5:])
    if fits(above, len(above) - 1, _SIGNS):
        return at in (_link_end(seam, at - 3), _link_end(seam, at - 5))
    return _link_end(seam, at + (below[0].text == "(")) is not None


class _Builder(Transformer[Token, Body]):
    def __init__(self) -> None:
        self.details: list[Detail] = []
        self.noted: list[Span] = []
        self.lettered = False

    def link(self, tokens: Tokens) -> _Join:
        if any(len(side.text) > 1 for side in tokens[1::2]):
            help = "write `=5=` for one digit, or `=5|8=` for 5 in the left node or 8 in the right one"
            message = f"`{text_of(tokens)[:40]}` names several digits for one node"
            raise InputError("syntax", message, span_of(tokens), help)
        kind: LinkKind = "strong" if tokens[0].text == "=" else "weak"
        return _Join(kind, digits_of(tokens[1]), digits_of(tokens[-2]), span_of(tokens))

    def stub_out(self, tokens: Tokens) -> _Join:
        sign, digits = sorted(tokens, key=lambda token: token.type == "DIGITS")
        kind: LinkKind = "strong" if sign.text == "=" else "weak"
        return _Join(kind, digits_of(digits), digits_of(digits), digits.span, is_stub=True)

    stub_in = stub_out

    def summary(self, tokens: Tokens) -> None:
        self.details.append(Summary(span_of(tokens), digits_of(*tokens)))

    def held(self, tokens: Tokens) -> Held:
        return Held(span_of(tokens), (), digits_of(*tokens[1::2]))

    def stop(self, parts: list[Any]) -> _Stop:
        held = parts.pop() if isinstance(parts[-1], Held) else None
        places = places_in(parts)
        self.lettered |= any(place.type != "CELLS" for place in places)
        term = term_of((), places, span_of(parts))
        term = replace(term, cells=tuple(sorted(term.cells)))
        if held:
            self.details.append(replace(held, cells=term.cells))
        return _Stop(term, held.digits if held else (), any(part.type == "_ALS" for part in parts))

    inner = stop

    def branch(self, path: _Path) -> _Path:
        return path

    plain = branch

    def emptied(self, tokens: Tokens) -> Tokens:
        return tuple(tokens[1:])

    def petal(self, parts: list[Any]) -> tuple[_Join, _Stop]:
        return self.link(parts[:3]), parts[3]

    def blossom(self, parts: list[Any]) -> Kraken:
        stem, *petals = parts
        self.noted.append(stem.cells.span)
        branches = tuple(_petal(stem, join, petal) for join, petal in petals)
        return Kraken(branches, tuple(map(cell_name, stem.cells.cells[:1])))

    def start(self, path: list[Any]) -> Body:
        path = [part for part in path if part is not None]
        emptied = path.pop() if type(path[-1]) is tuple else ()
        head = path.pop(0) if isinstance(path[0], _Join) else None
        tail = path.pop() if isinstance(path[-1], _Join) else None
        if len(path) == 1:
            raise InputError("syntax", "a chain needs a link", path[0].cells.span)
        if emptied or any(isinstance(part, list) for part in path):
            return self._net(path, emptied)
        return self._chain(path[::2], path[1::2], head, tail)

    def _net(self, path: list[Any], emptied: Tokens) -> Net:
        """A loop with side branches is one implication line: a weak link leaves a node that is on."""
        first = path[1] if isinstance(path[1], _Join) else path[1][0]
        line = Implications(path[0].holding(first.left, negated=first.kind == "strong"))
        _follow(line, path[1:])
        if emptied:
            truth, span = truth_named(emptied, line.tip), span_of(emptied)
            line.add(Contradiction(span), span, truths=(truth,))
            self.details.append(Emptied(span, truth))
        return Net((line.chain(),))

    def _chain(self, stops: list[_Stop], joins: list[_Join], head: _Join | None, tail: _Join | None) -> Chain:
        # HoDoKu puts `=` stubs on a continuous loop, whatever its links are. Only weak stubs keep it open.
        is_open = any(end and end.is_stub and end.kind == "weak" for end in (head, tail))
        if len(joins) > 1 and stops[0].cells == stops[-1].cells and not is_open:
            self.details += _stubs((head, joins[-1].right), (tail, joins[0].left))
            self.noted.append(stops[-1].cells.span)
            is_continuous = (joins[-1].kind == joins[0].kind) != (joins[-1].right == joins[0].left)
            return _ring(stops[:-1], joins) if is_continuous else _threaded(stops, joins, None, None)
        return self._open_chain(stops, joins, head, tail)

    def _open_chain(
        self, stops: list[_Stop], joins: list[_Join], head: _Join | None, tail: _Join | None
    ) -> Chain:
        lone = None if head and tail else head or tail
        if lone and not lone.is_stub:
            if lone.kind == "strong":
                return _ring(stops, [*joins, lone])
            head = tail = lone  # a weak link to whatever sees both ends
        ends = []
        for end, join, digits in ((head, joins[0], joins[0].left), (tail, joins[-1], joins[-1].right)):
            adds_node = end and end.kind == join.kind and end.left != digits
            ends.append(end if adds_node else None)
            if end and adds_node:
                self.noted.append(end.span)
            else:
                self.details += _stubs((end, digits))
        return _threaded(stops, joins, *ends)


def _stubs(*ends: tuple[_Join | None, tuple[int, ...]]) -> Iterator[Stub]:
    """Stubs that add no node only repeat a digit of the chain."""
    return (Stub(end.span, end.left, meant) for end, meant in ends if end)


def _inside(stop: _Stop, into: _Join | None, out: _Join | None) -> tuple[list[Term], list[Link]]:
    """The nodes of one stop, and the link between them that the notation leaves out."""
    if into is None or out is None:
        return [stop.holding(into.right if into else out.left if out else ())], []
    entry, exit = into.right, out.left
    if entry == exit:
        return [stop.holding(entry)], []
    if into.kind != out.kind:
        return [replace(stop.holding(entry), carried=entry)], []
    spare = tuple(digit for digit in stop.held if digit not in entry + exit)
    sides = (entry + spare, exit) if len(entry) > 1 else (entry, spare + exit)
    link = Link(opposite(into.kind), span=stop.cells.span, implied=True)
    return [stop.holding(side) for side in sides], [link]


def _threaded(stops: list[_Stop], joins: list[_Join], head: _Join | None, tail: _Join | None) -> Chain:
    nodes: list[Term] = []
    links: list[Link] = []
    for at, (stop, into, out) in enumerate(zip(stops, [head, *joins], [*joins, tail], strict=True)):
        terms, inner = _inside(stop, into, out)
        nodes += terms
        links += inner
        if at < len(joins):
            links.append(_link(joins[at], stop, stops[at + 1]))
    return chain_of(nodes, links)


def _link(join: _Join, left: _Stop, right: _Stop) -> Link:
    """HoDoKu writes `ALS:r8c23 =7= r7c3` where the set, once locked, leaves that cell just the one digit."""
    cells = right.cells.cells
    is_left_one = left.is_set and join.kind == "strong" and len(cells) == 1
    return Link(join.kind, truths=(cell_name(cells[0]),) if is_left_one else (), span=join.span)


def _ring(stops: list[_Stop], joins: list[_Join]) -> Chain:
    """A continuous loop, started so that a weak link closes it where the first cell allows."""
    chain, last = _threaded(stops, joins[:-1], joins[-1], joins[-1]), joins[-1]
    nodes, links = chain.nodes, (*chain.links, _link(last, stops[-1], stops[0]))
    if links[0].implied and links[0].kind == "weak":
        nodes, links = nodes[1:] + nodes[:1], links[1:] + links[:1]
    return Chain(nodes, links)


def _remote_pair(chain: Chain) -> Body:
    """Only the weak links of one digit are printed, but the cells hold both, and so there are two chains."""
    first, last = chain.nodes[0], chain.nodes[-1]
    pair = sorted({digit for node in chain.nodes if isinstance(node, Term) for digit in node.digits})
    if len(pair) != 2 or chain.is_loop or {chain.links[0].kind, chain.links[-1].kind} != {"weak"}:
        return chain
    assert isinstance(first, Term) and isinstance(last, Term)

    def swapped(term: Term) -> Term:
        return replace(term, digits=tuple(sum(pair) - digit for digit in term.digits))

    opening, closing = (Link("strong", span=term.span, implied=True) for term in (first, last))
    whole = Chain((swapped(first), *chain.nodes, swapped(last)), (opening, *chain.links, closing))
    return Parallel((whole, map_chain(whole, swapped)))


def _petal(stem: _Stop, join: _Join, petal: _Stop) -> Chain:
    rest = tuple(digit for digit in petal.held if digit not in join.right)
    if not rest:
        raise InputError("syntax", "a petal must list its digits, as in `r9c89 {134}`", petal.cells.span)
    nodes = (replace(stem.holding(join.left), span=join.span), petal.holding(join.right), petal.holding(rest))
    return Chain(nodes, (Link("weak", span=join.span), Link("strong", span=petal.cells.span, implied=True)))


def _follow(line: Implications, path: _Path) -> None:
    """Carry a line on from its tip, along links, their cells and side branches."""
    for part, following in zip(path, [*path[1:], None], strict=True):
        tip, fork = line.tip, line.at
        assert isinstance(tip, Term)
        if isinstance(part, list):
            _follow(line, part)
            line.at = fork
        elif isinstance(part, _Join) and isinstance(following, _Stop):
            if tip.digits != part.left:
                tip = replace(tip, digits=part.left, negated=part.kind == "strong")
                line.add(tip, tip.span, implied=True)
            line.add(following.holding(part.right, negated=not tip.negated), part.span)
