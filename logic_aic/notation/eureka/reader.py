"""One Eureka chain, from its parse tree to the model."""

import re
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from lark import Token, Tree

from logic_aic.errors import MAX_DEPTH, MAX_NODES, InputError, Span
from logic_aic.model.steps import (
    Bracket,
    Chain,
    Compound,
    Contradiction,
    Fish,
    Join,
    Label,
    Link,
    LinkKind,
    Node,
    Term,
)
from logic_aic.model.walk import descend
from logic_aic.notation.coordinates import is_lettered, read_cells, read_digits, read_houses
from logic_aic.notation.grammars import Parsed, parse, span_of
from logic_aic.notation.titles import read_labels
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import Cell

_WORDS = {
    "CELLS": "a cell such as r1c2",
    "DIGITS": "a digit",
    "STRONG": "a link (= or -)",
    "CLOSE": "`)`",
    "CLOSE_SQUARE": "`]`",
    "CLOSE_BRACE": "`}`",
}
_OTHER: dict[LinkKind, LinkKind] = {"strong": "weak", "weak": "strong"}


@dataclass(frozen=True, slots=True)
class _Side:
    """The digits of one node."""

    digits: tuple[int, ...]
    join: Join = ""
    negated: bool = False
    starred: bool = False


@dataclass(eq=False, slots=True)
class _Run:
    """Nodes in a row, with a last link that leads nowhere yet if there are as many links as nodes."""

    nodes: list[Node]
    links: list[Link] = field(default_factory=list)
    is_grouped: bool = False


def parse_chain(page: Page, span: Span) -> Parsed:
    text = page[span]
    if len(text) > 40 * MAX_NODES or len(re.findall(r"[-=]+", text)) > MAX_NODES:
        raise InputError("limit", f"this chain is longer than the limit of {MAX_NODES:,} nodes", span)
    depths = accumulate(1 if char in "([{" else -1 for char in re.findall(r"[][(){}]", text))
    if max(depths, default=0) > MAX_DEPTH + 1:  # the innermost pair holds a node's digits
        raise InputError("limit", f"brackets go deeper than the limit of {MAX_DEPTH}", span)
    return parse("eureka", page, span, _WORDS)


def _subtrees(tree: Parsed) -> list[Parsed]:
    return [child for child in tree.children if isinstance(child, Tree)]


def _tokens(tree: Parsed, *kinds: str) -> list[Token]:
    return [child for child in tree.children if type(child) is Token and child.type in kinds]


def _is_only_cells(operand: Parsed) -> bool:
    return len(_tokens(operand, "CELLS")) == len(operand.children)


class ChainReader:
    """Reads the chains of one step, and gathers what they say about the step as a whole."""

    def __init__(self, fallback: tuple[int, ...] = ()) -> None:
        self.labels: list[Label] = []
        self.lettered = False
        self._fallback = fallback  # the digits of a chain that writes none: those of its conclusion
        self._parsed = Span(0, 0)
        self._last: tuple[int, ...] = ()
        self._rows = ""  # of the last cells, as written

    def read(self, tree: Parsed, parsed: Span, loop_word: Span | None = None) -> Chain:
        self._parsed = parsed
        written = tree.scan_values(lambda token: token.type in ("CHAIN_DIGIT", "DIGITS", "HOLDS"))  # type: ignore[union-attr]
        first = next(written, None)
        self._last = self._side(first).digits[:1] if first else self._fallback
        run = self._chain(_subtrees(tree)[0], None)
        for token in _tokens(tree, "LABEL"):
            label = self._label(token)
            for sign in _tokens(tree, "STRONG"):
                if label.kind == "other":
                    raise InputError("syntax", f"`{token[:40]}` is not a node", self._span(token))
                run.nodes.insert(0, Contradiction(self._span(token)))
                run.links.insert(0, replace(self._sign(sign), label=label))
        if loop_word and len(run.links) < len(run.nodes) > 1 and run.nodes[0] != run.nodes[-1]:
            run.links.append(Link(_OTHER[run.links[-1].kind], span=loop_word))
        chain = _closed(run)
        if sum(1 for node in chain.nodes for _ in descend(node)) > MAX_NODES:
            raise InputError("limit", f"this chain is longer than the limit of {MAX_NODES:,} nodes", parsed)
        return chain

    def _span(self, tree: Parsed | Token) -> Span:
        first = last = tree
        while isinstance(first, Tree):
            first = first.children[0]
        while isinstance(last, Tree):
            last = last.children[-1]
        return span_of(first, self._parsed).to(span_of(last, self._parsed))

    def _chain(self, tree: Parsed, factored: _Side | None) -> _Run:
        run = _Run([])
        for child in _subtrees(tree):
            if child.data == "link":
                run.links.append(self._link(child))
            else:
                part = self._node(child, factored)
                run.nodes += part.nodes
                run.links += part.links
        return run

    def _link(self, tree: Parsed) -> Link:
        signs = _tokens(tree, "STRONG", "WEAK")
        if signs[0].type != signs[-1].type:
            raise InputError("syntax", "a label must have the same sign on both sides", self._span(tree))
        label = next(map(self._label, _tokens(tree, "LABEL")), None)
        return (
            replace(self._sign(signs[0]), label=label, span=self._span(tree))
            if label
            else self._sign(signs[0])
        )

    def _sign(self, token: Token) -> Link:
        kind: LinkKind = "strong" if token.type == "STRONG" else "weak"
        return Link(kind, span=span_of(token, self._parsed), abridged=len(token) == 2)

    def _label(self, token: Token) -> Label:
        found = read_labels(token, self._span(token))
        self.labels += found
        return found[0] if found else Label("other", token.strip("[]() "))

    def _node(self, tree: Parsed, factored: _Side | None) -> _Run:
        """Operands that are bare cells join those before them; the rest make a compound."""
        operands = _subtrees(tree)
        joins = ["", *map(str, _tokens(tree, "JOIN"))]
        groups: list[tuple[str, list[tuple[str, Parsed]]]] = []
        for join, operand in zip(joins, operands, strict=True):
            if groups and len(operand.children) == 1 and self._cell_runs(operand):
                takes_cells = self._cell_runs(groups[-1][1][0][1])
                if takes_cells:
                    groups[-1][1].append((join, operand))
                    continue
            groups.append((join, [("", operand)]))
        run = self._operand(groups[0][1], factored)
        for join, group in groups[1:]:
            run = _joined(run, join, self._operand(group, factored), self._span(tree))
        return run

    def _cell_runs(self, operand: Parsed) -> list[tuple[str, Token]]:
        """The operand's cells, each run with the join before it, if it names cells and not a chain."""
        if cells := _tokens(operand, "CELLS"):
            return [("", run) for run in cells]
        group = operand.children[-1]
        if not isinstance(group, Tree) or len((chain := _subtrees(group)[0]).children) > 1:
            return []
        node = _subtrees(chain)[0]
        parts = _subtrees(node)
        if not all(map(_is_only_cells, parts)):
            return []
        joins = ["", *map(str, _tokens(node, "JOIN"))]
        return [
            (join, run) for join, part in zip(joins, parts, strict=True) for run in _tokens(part, "CELLS")
        ]

    def _operand(self, group: list[tuple[str, Parsed]], factored: _Side | None) -> _Run:
        operand = group[0][1]
        span = self._span(operand).to(self._span(group[-1][1]))
        if _tokens(operand, "NEVER"):
            return _Run([Contradiction(span)])
        for tag in _tokens(operand, "TAG"):
            self.labels += read_labels(tag, span)
        sides, links = self._sides(operand)
        runs = [(inner or join, cells) for join, part in group for inner, cells in self._cell_runs(part)]
        if sum(len(side.digits) for side in sides) < 2:
            self._refuse_gaps(runs)
        if runs:
            starred = any(
                "*" in token for token in (*_tokens(operand, "MARK"), *(cells for _, cells in runs))
            )
            return self._terms(sides or ([factored] if factored else []), links, runs, starred, span)
        if links:
            raise InputError("syntax", "digits with a link between them must be followed by cells", span)
        if in_house := _tokens(operand, "IN_HOUSE"):
            return self._in_house(in_house[0], sides[0] if sides else factored, span)
        if fish := _tokens(operand, "FISH"):
            return _Run([self._fish(fish[0], sides[0] if sides else factored, span)])
        return self._group(_subtrees(operand)[-1], sides[0] if sides else None, span)

    def _refuse_gaps(self, runs: list[tuple[str, Token]]) -> None:
        """A blank may part the cells of a set. With one digit, it is likelier that a link was left out."""
        for (_, before), (join, cells) in pairwise(runs):
            if not join and before.end_pos != cells.start_pos:
                message = f"`{cells[:40]}` cannot stand here: expected {_WORDS['STRONG']}"
                raise InputError("syntax", message, span_of(cells, self._parsed))

    def _sides(self, operand: Parsed) -> tuple[list[_Side], list[Link]]:
        holder = next((tree for tree in _subtrees(operand) if tree.data != "group"), operand)
        holder = next((tree for tree in _subtrees(holder) if tree.data == "sides"), holder)
        for both in _tokens(holder, "TWO_SIDES"):
            left, sign, right = (
                Token("STRONG" if piece[0] == "=" else "", piece[0], (both.start_pos or 0) + piece.start())
                for piece in re.finditer(r"\d+|.", both)
            )
            return [self._side(left), self._side(right)], [self._sign(sign)]
        sides = [
            self._side(token) for token in _tokens(holder, "DIGITS", "SET_DIGITS", "NOT_DIGITS", "HOLDS")
        ]
        if _tokens(operand, "UNEQUAL"):
            sides = [replace(sides[0], negated=True)]
        return sides, [self._sign(token) for token in _tokens(holder, "STRONG", "WEAK")]

    def _side(self, token: Token) -> _Side:
        joins: tuple[Join, ...] = ("|", "&", "/")
        join: Join = next((join for join in joins if join in token and not token.startswith("{")), "")
        digits = read_digits(token, span_of(token, self._parsed))
        return _Side(digits, join if len(digits) > 1 else "", token.type == "NOT_DIGITS", "*" in token)

    def _terms(
        self, sides: list[_Side], links: list[Link], runs: list[tuple[str, Token]], starred: bool, span: Span
    ) -> _Run:
        placed = tuple((self._cells(token), span_of(token, self._parsed)) for _, token in runs)
        cells = tuple(dict.fromkeys(cell for run, _ in placed for cell in run))
        carried: tuple[int, ...] = ()
        if not sides:
            carried = self._carried(span)
            sides = [_Side(carried[-1:])]
        elif len(sides) > 2 and len(cells) > 1 and all(link.kind == "strong" for link in links):
            # (1=4=5) is one link, with the set's spare digits in the middle.
            rest = tuple(dict.fromkeys(digit for side in sides[1:] for digit in side.digits))
            sides, links = [sides[0], _Side(rest, starred=any(side.starred for side in sides[1:]))], links[:1]
        self._last = carried or sides[-1].digits
        each = len(runs) > 1 and all(join == "&" for join, _ in runs[1:])
        terms = [
            Term(
                side.digits,
                cells,
                side.join,
                every_cell=each and len(cells) == len(runs),
                negated=side.negated,
                starred=side.starred or starred,
                span=span,
                cell_spans=placed,
                carried=carried,
            )
            for side in sides
        ]
        if each and len(cells) > len(runs) and len(terms) == len(terms[0].digits) == 1:
            parts = tuple(replace(terms[0], cells=run[0], cell_spans=(run,)) for run in placed)
            return _Run([Compound("&", parts, span)])
        return _Run(list(terms), links)

    def _cells(self, token: Token) -> tuple[Cell, ...]:
        name = (
            token
            if token[-1] in "0123456789#'*"
            else re.sub(r"(?i)(?<=\d)[abd-oq-z]$|(?<=[cp]\d)[cp]$", "", token)
        )
        if self._rows and re.fullmatch(r"(?i)c\d+", name):  # r2c3=c5
            name = self._rows + name
        rows = re.match(r"(?i)r\d+(?=c)", name)
        self._rows = rows[0] if rows else ""
        self.lettered = self.lettered or is_lettered(name)
        return read_cells(name, span_of(token, self._parsed))

    def _carried(self, span: Span) -> tuple[int, ...]:
        if not self._last:
            raise InputError("no-digit", "this chain names no digit", span, "write it as in `(5)r1c2`")
        return self._last

    def _in_house(self, token: Token, side: _Side | None, span: Span) -> _Run:
        """`5r9(c1=c3)` is `5r9c1 = 5r9c3`."""
        start, name = span_of(token, self._parsed).start, token.lower()
        before, inner, after = re.split(r"[()]", name)
        side = side or _Side(self._carried(span)[-1:])
        self._last, run = side.digits, _Run([])
        for piece in re.compile(r"[-=]+|[rcp]?(\d+)").finditer(name, len(before), len(before + inner) + 1):
            where = Span(start + piece.start(), start + piece.end())
            if piece[1] is None:
                kind: LinkKind = "strong" if "=" in piece[0] else "weak"
                run.links.append(Link(kind, span=where, abridged=len(piece[0]) == 2))
                continue
            house = before.rstrip("cp") + ("p" if before[0] == "b" else "c")
            written = f"r{piece[1]}{after or before}" if after or before[0] == "c" else house + piece[1]
            cells = read_cells(written, where)
            run.nodes.append(Term(side.digits, cells, side.join, starred=side.starred, span=where))
        return run

    def _fish(self, token: Token, side: _Side | None, span: Span) -> Fish:
        digits = side.digits if side else self._carried(span)[-1:]
        if len(digits) > 1:
            raise InputError("syntax", "a fish has one digit", span)
        self._last = digits
        bases, covers = re.split(r"[\\/]", token)
        across = "c" if bases[0] in "rR" else "r"
        return Fish(digits[0], read_houses(bases, span), read_houses(covers, span, across), span)

    def _group(self, tree: Parsed, side: _Side | None, span: Span) -> _Run:
        """A factored digit serves the nodes inside until one of them names another."""
        if side:
            self._last = side.digits
        run = self._chain(_subtrees(tree)[0], side if side and len(side.digits) > 1 else None)
        if side and isinstance(first := run.nodes[0], Term):
            run.nodes[0] = replace(first, carried=())
        if len(run.nodes) == 1 and not run.links:
            return run
        if _tokens(tree, "OPEN") and len(run.links) < len(run.nodes):
            run.is_grouped = True
            return run
        return _Run([Bracket(_closed(run), span)])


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
    if len(nodes) > 2 and nodes[0] == nodes[-1]:
        links = links[: len(nodes) - 1]
        if links[0].kind != links[-1].kind:
            nodes.pop()
    return Chain(tuple(nodes), tuple(links))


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
                all_links.append(Link(_OTHER[kind], span=node.span, implied=True))
                all_nodes.append(replace(node, digits=following.digits[:1], carried=following.digits))
        all_links.append(links[index])
    return all_nodes, all_links
