"""SudokuWiki: a heading, then the chain or the branches of a forcing chain, then result lines."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from lark import Transformer

from logic_aic.errors import MAX_NODES, InputError
from logic_aic.model.notation_details import Number
from logic_aic.model.steps import Body, Chain, Claim, Label, Link, Net, Step, Term
from logic_aic.read.chains import Implications, are_alternatives, closed, locate, opposite, term_of
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.lines import Found, Lines, too_many_nodes
from logic_aic.read.parsing import build
from logic_aic.read.scanning import before_arrow, find, fits, places_in, unwrapped, words_in
from logic_aic.read.sudokuwiki_results import GRAMMAR, with_results
from logic_aic.read.tokens import PLACES, Token, Tokens, digits_of, span_of, touch
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.variants import CLASSIC

_NODE = (("DIGITS",), ("[", "{"), PLACES)
_HEADING_WORDS = {"aic", "cycle", "cycles", "chain", "chains", "loop"}


class _Signed(NamedTuple):
    """A node with the sign or link symbol before it."""

    term: Term
    label: Label | None = None
    arms: tuple[tuple[Term, ...], ...] = ()  # of an XW node
    sign: Token | None = None

    @property
    def is_on(self) -> bool:
        return self.sign is not None and self.sign.type == "PLUS"

    @property
    def stated(self) -> Term:
        return replace(self.term, negated=not self.is_on)


def take(lines: Lines, at: int) -> Found | None:
    heading = lines[at].tokens if _is_heading(lines[at].tokens) and at + 1 < len(lines) else ()
    first = at + bool(heading)
    line = lines[first].tokens
    if not _holds_chain(before_arrow(line)) and not (heading and _is_onward(line)):
        return None
    tokens, end = unwrapped(lines, first, lambda above, below: _ends_in_node(above) and _is_onward(below))
    anchor = find(tokens, *_NODE) or 0
    until = _result_start(tokens, anchor)
    tree, before, written, rest = locate(GRAMMAR, tokens[:until], anchor)
    nodes = build(_Builder(), tree)
    lead, details = _without_length([*heading, *before], len(nodes))
    line_starts = {line.span.start for line in lines[first:end]}
    body = _body(_branches(nodes, line_starts, "forcing" in words_in(lead)))
    step = Step(body, details=details, notation="sudokuwiki", span=span_of(written))
    noted = tuple(node.term.span for node in nodes if node.arms or node is nodes[-1])
    found = with_results(Found(step, end, lead, [*rest, *tokens[until:]], noted), lines)
    if _may_be_reversed(body, nodes[0]):
        claims = found.step.claims or read_conclusion(found.tail, lettered=True).claims
        return found._replace(step=_unreversed(found.step, claims, written))
    return found


def _holds_chain(tokens: Tokens) -> bool:
    """Two nodes with a plus on one of them, or with letters for their rows. Otherwise it is Eureka."""
    start = find(tokens, *_NODE)
    if start is None:
        return False
    starts_on = fits(tokens, start - 1, ("+",))
    for at in range(start, len(tokens)):
        if not fits(tokens, at, ("]", "}"), ("+", "-", "="), ("DIGITS",), ("[", "{", "(")):
            continue
        has_plus = tokens[at + 1].text == "+" or (tokens[at + 1].text == "-" and starts_on)
        has_letters = fits(tokens, at - 1, PLACES[1:], ("]",)) and fits(tokens, at + 3, ("[",), PLACES[1:])
        if has_plus or has_letters:
            return True
    return False


def _is_heading(tokens: Tokens) -> bool:
    words = words_in(tokens)
    if len(tokens) > 60 or not words & _HEADING_WORDS or words & {"=>", "["}:
        return False
    return tokens[-1].text == ":" or find(tokens, ("CELLS",)) is None


def _ends_in_node(tokens: Tokens) -> bool:
    return tokens[-1].text in ("]", "}", ")", "-", "=", "+") and find(tokens, ("=>",)) is None


def _is_onward(tokens: Tokens) -> bool:
    if fits(tokens, 0, ("DIGITS",), ("[",), PLACES[1:]):
        return True
    is_node = fits(tokens, 2, ("[", "{")) or fits(tokens, 2, ("(",), ("ur", "xw"))
    return is_node and fits(tokens, 0, ("+", "-", "="), ("DIGITS",)) and touch(tokens[0], tokens[1])


def _result_start(tokens: Tokens, start: int) -> int:
    """Where words begin after the chain, with any dash or digits that lead them."""
    words = (at for at in range(start, len(tokens)) if tokens[at].type == "WORD" and len(tokens[at].text) > 2)
    at = word = next(words, len(tokens))
    while word < len(tokens) and fits(tokens, at - 1, ("DIGITS", "/", "-", ",", "is", "so", *PLACES)):
        at -= 1
    return at if fits(tokens, at - 1, ("]", "}", ")")) else word


def _without_length(title: Tokens, count: int) -> tuple[Tokens, tuple[Number, ...]]:
    """The `length 12` of a heading counts the nodes, and is not the pair of a unique rectangle."""
    at = find(title, ("length",), ("DIGITS",))
    if at is None:
        return title, ()
    length = title[at + 1]
    return [token for token in title if token != length], (Number(length.span, length.text, count, "nodes"),)


class _Builder(Transformer[Token, list[_Signed]]):
    def node(self, tokens: Tokens) -> _Signed:
        return _Signed(term_of(digits_of(tokens[0]), places_in(tokens), span_of(tokens)))

    def rectangle(self, tokens: Tokens) -> _Signed:
        term = self.node(tokens).term
        return _Signed(term, Label("deadly", "UR", tuple(sorted(term.cells))))

    def arm(self, tokens: Tokens) -> list[Term]:
        signed = zip(tokens[::2], tokens[1::2], strict=True)
        return [
            term_of((), [cell], sign.span.to(cell.span), negated=sign.text == "-") for sign, cell in signed
        ]

    def small_net(self, parts: list[Any]) -> _Signed:
        digits = digits_of(parts[0])
        arms = tuple(tuple(replace(term, digits=digits) for term in arm) for arm in parts[4:-2:2])
        return _Signed(replace(arms[-1][-1], span=span_of(parts)), arms=arms)

    def start(self, parts: list[Any]) -> list[_Signed]:
        return [node._replace(sign=sign) for sign, node in zip(parts[::2], parts[1::2], strict=False)]

    def linked(self, parts: list[Any]) -> list[_Signed]:
        return self.start([None, *parts])


def _branches(nodes: list[_Signed], line_starts: set[int], is_forcing: bool) -> list[list[_Signed]]:
    """A line carries on the one above it, unless the lines are the cases of a forcing chain."""
    branches = [[nodes[0]]]
    for node in nodes[1:]:
        starts_line = node.sign and node.sign.span.start in line_starts
        if starts_line and are_alternatives(nodes[0].stated, node.stated):
            branches.append([])
        branches[-1].append(node)
    has_one_end = len({branch[-1].stated for branch in branches}) == 1
    breaks_signs = any(above[-1].is_on == below[0].is_on for above, below in pairwise(branches))
    return branches if nodes[0].sign and (is_forcing or has_one_end or breaks_signs) else [nodes]


def _body(branches: list[list[_Signed]]) -> Body:
    nodes = branches[0]
    if len(branches) > 1 or any(node.arms for node in nodes):
        if sum(map(len, branches)) > MAX_NODES:
            raise too_many_nodes(nodes[0].term.span)
        return Net(tuple(map(_line, branches)))
    links = []
    for left, right in pairwise(nodes):
        assert right.sign is not None
        if nodes[0].sign and left.is_on == right.is_on:
            help = "`+` says that a node is on and `-` that it is off"
            raise InputError("syntax", "the signs of a chain must alternate", right.sign.span, help)
        if right.sign.type == "MINUS":
            links.append(Link("weak", span=right.sign.span))
        else:
            links.append(Link("strong", left.label or right.label, span=right.sign.span))
    return closed([node.term for node in nodes], links)


def _line(nodes: list[_Signed]) -> Chain:
    line = Implications(nodes[0].stated)
    for before, node in pairwise(nodes):
        source = line.at
        for arm in node.arms:
            line.at = source
            for term in arm:
                line.add(term, term.span)
        if not node.arms:
            line.add(node.stated, (node.sign or node.term).span)
            line.links[-1] = replace(line.links[-1], label=before.label if node.is_on else None)
    return line.chain()


def _may_be_reversed(body: Body, first: _Signed) -> bool:
    """Whether it runs from on to off, and so as it stands could remove nothing but its own first node."""
    nodes = body.nodes if isinstance(body, Chain) and not body.is_loop else ()
    return bool(nodes) and nodes[0] != nodes[-1] and first.is_on and len(nodes) % 2 == 0


def _unreversed(step: Step, claims: Sequence[Claim], tokens: Tokens) -> Step:
    """kyoyama's solver prints the same nodes with the signs the other way round, and row 9 as I."""
    chain = step.body
    assert isinstance(chain, Chain)
    first, last = chain.nodes[0], chain.nodes[-1]
    assert isinstance(first, Term) and isinstance(last, Term)
    ends = mask_of(first.cells, first.digits) | mask_of(last.cells, last.digits)
    removed = sum({claim.mask for claim in claims if not claim.placed and not claim.stage})
    is_by_ends = removed & CLASSIC.excluded_by_each(ends) and not removed & ends
    if not is_by_ends and (claims or not any(place.text[0] == "i" for place in places_in(tokens))):
        return step
    links = tuple(replace(link, kind=opposite(link.kind)) for link in chain.links)
    return replace(step, body=Chain(chain.nodes, links))
