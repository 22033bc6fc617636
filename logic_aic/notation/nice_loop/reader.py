"""Reading Nice Loops, and HoDoKu's chains of almost locked sets, with the links inside cells put back."""

import re
from dataclasses import replace
from typing import NamedTuple

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Body, Chain, Contradiction, Kraken, Link, LinkKind, Net, Parallel, Term
from logic_aic.model.walk import map_chain
from logic_aic.notation.coordinates import read_digits
from logic_aic.notation.reading import (
    Line,
    Taken,
    Word,
    before_conclusion,
    concluded,
    has_letter_cells,
    locate,
    opposite,
    read_term,
    titled,
    words_of,
)
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import cell_name

_CELL = r"(?:r\d{1,9}c\d{1,9}|b\dp\d{1,9}|(?<![a-z])[a-k]{1,3}\d{1,3})"
_OPENING = r"[\[({]{0,2}(?:ALS: ?\[?)?"
_LINK = r"(?:= ?[\d|]{1,9} ?=|- ?[\d|]{1,9} ?-|~ ?\d ?~)"
_CHAIN = re.compile(
    rf"{_CELL}[\])}}]{{0,2}}(?: ?\{{[\d/,]{{1,17}}\}}|,)? {{0,9}}\(?{_LINK} {{0,9}}{_OPENING}{_CELL}",
    re.IGNORECASE,
)
_FIRST = re.compile(rf"(?:(?:{_LINK}|(?<![\w/])\d{{1,9}}[-=]|[-=]) {{0,9}})?{_OPENING}{_CELL}", re.IGNORECASE)
_BREAK = re.compile(rf"{_LINK} *\n *{_OPENING}{_CELL}|[\])}}\d],? *\n *\(?{_LINK}", re.IGNORECASE)
_EMPTIED = re.compile(
    r" *=+> *(?P<node>\[?(?P<place>[rcb]\d|r\dc\d)\]? ?= ?(?:invalid|empty))", re.IGNORECASE
)
_DIGIT_LIST = re.compile(r"(?<=:) [\d/]+ $")
_LOOP = re.compile(r"[ ,]*\(?(?:continuous )?(?:loop|ring)\)?$", re.IGNORECASE)
_NAMES = {"NODE": "a cell", "LINK": "a link such as =5= or -5-", "CLOSE": "`)`"}


class _Join(NamedTuple):
    """A written link or stub, with the digits of the nodes on its two sides."""

    kind: LinkKind
    left: tuple[int, ...]
    right: tuple[int, ...]
    span: Span


class _Stop(NamedTuple):
    """A written node: cells with no digit yet, and the digits in braces after them."""

    cells: Term
    held: tuple[int, ...] = ()
    is_set: bool = False  # marked `ALS:`

    def holding(self, digits: tuple[int, ...], negated: bool = False) -> Term:
        return replace(self.cells, digits=digits, negated=negated)


def take(page: Page, index: int) -> Taken | None:
    if not _CHAIN.search(page[before_conclusion(page, page.lines[index])]):
        return None
    title, span, last = locate(page, index, _CHAIN, _FIRST, _BREAK)
    if loop := _LOOP.search(page.text, max(span.start, span.end - 30), span.end):
        span = Span(span.start, loop.start())
    words = words_of("nice-loop", page, span, _NAMES)
    end = span.end
    emptied = _EMPTIED.match(page.text, span.end, page.lines[last].end)
    body: Body
    if any(word.kind == "COMMA" for word in words):
        body = _blossom(page, words)
    elif emptied or any(word.kind == "OPEN" for word in words):
        body, end = _net(page, words, emptied), emptied.end() if emptied else end
    else:
        body = _chain(page, words)
        if "remote" in page[title].lower():
            body = _remote_pair(body)
    listed = _DIGIT_LIST.search(page.text, title.start, title.end)
    named = Span(title.start, listed.start()) if listed else title
    lettered = any(has_letter_cells(page, word.span) for word in words if word.kind == "NODE")
    return concluded(titled(body, page, named, end, "nice-loop", lettered), page, end, last)


def _join(word: Word) -> _Join:
    sides = [read_digits(side, word.span) for side in word.text.split("|")]
    if word.kind == "LINK" and any(len(side) > 1 for side in sides):
        help = "write `=5=` for one digit, or `=5|8=` for 5 in the left node or 8 in the right one"
        raise InputError("syntax", f"`{word.text[:40]}` names several digits for one node", word.span, help)
    return _Join("strong" if "=" in word.text else "weak", sides[0], sides[-1], word.span)


def _stop(page: Page, words: list[Word], at: int) -> _Stop:
    word = words[at]
    held = [read_digits(after.text, after.span) for after in words[at + 1 : at + 2] if after.kind == "HELD"]
    cells = read_term(page, "", word.span, word.span)
    in_order = replace(cells, cells=tuple(sorted(cells.cells)))
    return _Stop(in_order, held[0] if held else (), "als" in word.text.lower())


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
    return Chain(tuple(nodes), tuple(links))


def _link(join: _Join, left: _Stop, right: _Stop) -> Link:
    """HoDoKu writes `ALS:r8c23 =7= r7c3` where the set, once locked, leaves that cell just the one digit."""
    cells = right.cells.cells
    is_left_one = left.is_set and join.kind == "strong" and len(cells) == 1
    return Link(join.kind, truths=(cell_name(cells[0]),) if is_left_one else (), span=join.span)


def _chain(page: Page, words: list[Word]) -> Chain:
    places = [at for at, word in enumerate(words) if word.kind == "NODE"]
    stops = [_stop(page, words, at) for at in places]
    joins = [_join(word) for word in words[places[0] : places[-1]] if word.kind == "LINK"]
    head, tail = (
        next((word for word in part if word.kind in ("LINK", "STUB_IN", "STUB_OUT")), None)
        for part in (words[: places[0]], words[places[-1] :])
    )
    # HoDoKu puts `=` stubs on a continuous loop, whatever its links are. Only weak stubs keep it open.
    is_open = any(word and word.kind != "LINK" and "-" in word.text for word in (head, tail))
    if len(joins) > 1 and set(stops[0].cells.cells) == set(stops[-1].cells.cells) and not is_open:
        is_continuous = (joins[-1].kind == joins[0].kind) != (joins[-1].right == joins[0].left)
        return _ring(stops[:-1], joins) if is_continuous else _threaded(stops, joins, None, None)
    lone = (head or tail) if not (head and tail) else None
    if lone and lone.kind == "LINK":
        if "=" in lone.text:
            return _ring(stops, [*joins, _join(lone)])
        head = tail = lone  # a weak link to whatever sees both ends
    return _threaded(
        stops, joins, _stub(head, joins[0], joins[0].left), _stub(tail, joins[-1], joins[-1].right)
    )


def _stub(word: Word | None, neighbour: _Join, digits: tuple[int, ...]) -> _Join | None:
    """A stub, if it adds a node: its sign must be that of the link on the other side of its cell."""
    stub = word and _join(word)
    return stub if stub and stub.kind == neighbour.kind and stub.left != digits else None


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


def _blossom(page: Page, words: list[Word]) -> Kraken:
    stem = _stop(page, words, 0)
    branches = []
    for at in (at for at, word in enumerate(words) if word.kind == "LINK"):
        join, petal = _join(words[at]), _stop(page, words, at + 1)
        rest = tuple(digit for digit in petal.held if digit not in join.right)
        if not rest:
            raise InputError("syntax", "a petal must list its digits, as in `r9c89 {134}`", petal.cells.span)
        nodes = (
            replace(stem.holding(join.left), span=join.span),
            petal.holding(join.right),
            petal.holding(rest),
        )
        inner = Link("strong", span=petal.cells.span, implied=True)
        branches.append(Chain(nodes, (Link(join.kind, span=join.span), inner)))
    return Kraken(tuple(branches), tuple(map(cell_name, stem.cells.cells[:1])))


def _net(page: Page, words: list[Word], emptied: re.Match[str] | None) -> Net:
    """A loop with side branches is one implication line: a weak link leaves a node that is on."""
    places = [at for at, word in enumerate(words) if word.kind == "NODE"]
    line: Line | None = None
    depth = []  # for each open bracket, whether it is a side branch
    for at in range(places[0], len(words)):
        word = words[at]
        if line is None:
            join = next(_join(later) for later in words[at:] if later.kind == "LINK")
            line = Line(_stop(page, words, at).holding(join.left, negated=join.kind == "strong"))
        elif word.kind in ("OPEN", "ALS_OPEN"):
            depth.append(word.kind == "OPEN")
            if depth[-1]:
                line.open_branch(word.span)
        elif word.kind == "CLOSE" and depth and depth.pop():
            line.close_branch()
        elif word.kind == "LINK" and at < places[-1]:
            _follow(line, _join(word), _stop(page, words, at + 1 + (words[at + 1].kind == "ALS_OPEN")))
    assert line is not None and isinstance(line.tip, Term)
    if emptied:
        place, span = emptied["place"].lower(), Span(*emptied.span("node"))
        line.add(
            Contradiction(span), span, truths=(place if len(place) > 2 else f"{line.tip.digits[0]}{place}",)
        )
    return Net((line.chain(),))


def _follow(line: Line, join: _Join, stop: _Stop) -> None:
    tip = line.tip
    assert isinstance(tip, Term)
    if tip.digits != join.left:
        tip = replace(tip, digits=join.left, negated=join.kind == "strong")
        line.add(tip, tip.span, implied=True)
    line.add(stop.holding(join.right, negated=not tip.negated), join.span)
