"""Finding a chain in a line and building it, for the readers of every notation but Eureka."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from logic_aic.errors import MAX_NODES, NOWHERE, InputError, Span
from logic_aic.model.patterns import Part
from logic_aic.model.propositions import Not, Proposition, Some
from logic_aic.model.steps import Chain, Claim, Link, LinkKind, Node, Step, Term
from logic_aic.read.lines import CLOSING, OPENING, Found, refuse_past_limits, too_many_nodes
from logic_aic.read.parsing import Grammar, Parsed
from logic_aic.read.scanning import before_arrow, find, fits
from logic_aic.read.tokens import PLACES, Tokens, cells_of, span_of, touch
from logic_aic.sudoku.cells import Cell, mask_of
from logic_aic.sudoku.variants import CLASSIC

_REACH = 60  # tokens: how far before its anchor a chain may begin
_LINK_SIGNS = ("-", "=", "+", "~", "━", "┉")


class Located(NamedTuple):
    tree: Parsed
    lead: Tokens
    body: Tokens
    tail: Tokens

    def found(self, step: Step, end: int, noted: Iterable[Span] = ()) -> Found:
        return Found(replace(step, span=span_of(self.body)), end, self.lead, self.tail, tuple(noted))


def locate(grammar: Grammar, tokens: Tokens, anchor: int) -> Located:
    """The chain that runs through the token at `anchor`. No piece of it may be left beside it."""
    refuse_past_limits(before_arrow(tokens[anchor:]))
    starts = [at for at in range(max(anchor - _REACH, 0), anchor) if not _is_number_in_title(tokens, at)]
    for start in (*starts, anchor):
        tree, stop = grammar.longest(tokens, start) or (None, 0)
        if tree and stop > anchor and _may_follow_chain(before_arrow(tokens[stop:])):
            _refuse_damaged_start(tokens[:start])
            return Located(tree, tokens[:start], tokens[start:stop], tokens[stop:])
    errors, end = [], anchor + len(before_arrow(tokens[anchor:]))
    for start in (*starts, anchor):
        try:
            grammar.parse(tokens[start:end])
        except InputError as error:
            errors.append(error)
    raise max(errors, key=lambda error: error.span.start)


def _is_number_in_title(tokens: Tokens, at: int) -> bool:
    """As the 2 of `Type 2 - r1c1` is."""
    is_apart = not touch(tokens[at], tokens[at + 1]) and not fits(tokens, at - 1, (":",))
    return tokens[at].type == "DIGITS" and is_apart and not fits(tokens, at + 1, ("[", "{"))


def clauses(
    tokens: Tokens, clause_at: Callable[[Tokens, int], tuple[Parsed, int] | None]
) -> Iterator[tuple[Parsed | None, Span]]:
    """The clauses in a stretch of prose. Each place or digit that is in none comes with no tree."""
    at = 0
    while at < len(tokens):
        tree, end = clause_at(tokens, at) or (None, at + 1)
        if tree or fits(tokens, at, (*PLACES, "DIGITS")):
            yield tree, span_of(tokens[at:end])
        at = end


def _refuse_damaged_start(lead: Tokens) -> None:
    """A title does not end in a place, nor hold one that a link follows."""
    end = len(lead)
    while end and lead[end - 1].text in _LINK_SIGNS:
        end -= 1
    start = max(end - 1, 0)
    while start and touch(lead[start - 1], lead[start]):
        start -= 1
    last_word = lead[start:end]
    is_node = any(token.type in PLACES for token in last_word) or fits(last_word, 1, ("DIGITS",), ("[",))
    if (is_node and last_word[-1].text not in (":", ",")) or _has_link(lead):
        where = last_word if is_node else lead
        raise InputError("syntax", "this looks like part of the chain but cannot be read", span_of(where))


def _has_link(tokens: Tokens) -> bool:
    bare = [token for token in tokens if token.text not in CLOSING and token.text not in OPENING]
    links = ((_LINK_SIGNS,), (_LINK_SIGNS, ("DIGITS",), _LINK_SIGNS), (("-", "+"), ("DIGITS",)))
    return any(find(bare, PLACES, *link, PLACES) is not None for link in links)


def _may_follow_chain(rest: Tokens) -> bool:
    """Whether this is a conclusion or a remark, rather than more chain that the grammar cannot take."""
    first = next((token for token in rest if token.text not in (",", ".", ":", "(")), None)
    if first is None or first.text in (";", "->"):
        return True
    return (first.type == "WORD" or rest[0].text == ":") and not _has_link(rest)


def term_of(digits: tuple[int, ...], places: Tokens, span: Span, *, negated: bool = False) -> Term:
    """The digits in the cells of all of these tokens."""
    for place in places:
        if place.type == "HOUSE" and len(place.written) != len(place.text):  # `box 5` is not the square B5
            raise InputError("bad-cell", f"`{place.written}` is not the name of a cell", place.span)
    spans = tuple((cells_of(place), place.span) for place in places)
    cells = tuple(dict.fromkeys(cell for run, _ in spans for cell in run))
    return Term(digits, cells, negated=negated, span=span, cell_spans=spans)


def cells_of_all(places: Tokens) -> tuple[Cell, ...]:
    return term_of((), places, NOWHERE).cells


def claims_of(said: Term | Part, *, placed: bool = False) -> tuple[Claim, ...]:
    """That each of its digits goes from, or is placed in, each of its cells."""
    return tuple(Claim(digit, (cell,), placed, 0, said.span) for digit in said.digits for cell in said.cells)


def fact_of(term: Term) -> Proposition:
    """What a term of one digit says."""
    some = Some(mask_of(term.cells, term.digits))
    return Not(some) if term.negated else some


def opposite(kind: LinkKind) -> LinkKind:
    return "weak" if kind == "strong" else "strong"


def chain_of(nodes: Sequence[Node], links: Sequence[Link]) -> Chain:
    if len(nodes) > MAX_NODES:
        raise too_many_nodes(nodes[0].span.to(nodes[-1].span))
    return Chain(tuple(nodes), tuple(links))


def closed(nodes: Sequence[Node], links: Sequence[Link]) -> Chain:
    """The chain as a loop if it comes back to its first node on the other kind of link than it left by."""
    if len(nodes) < 3 or nodes[0] != nodes[-1] or links[0].kind == links[-1].kind:
        return chain_of(nodes, links)
    return chain_of(nodes[:-1], links)


def are_alternatives(first: Node, second: Node) -> bool:
    """Whether two assumptions can be cases of one split: on and off, one cell, or one digit in a house."""
    if not isinstance(first, Term) or not isinstance(second, Term) or first.cells == second.cells:
        return True
    is_one_digit = first.digits == second.digits and first.negated == second.negated
    return is_one_digit and CLASSIC.house_holding(mask_of(first.cells + second.cells)) is not None


class Implications:
    """An implication line as it is being read. To branch, set `at` back to an earlier node."""

    def __init__(self, assumption: Node) -> None:
        self.nodes: list[Node] = [assumption]
        self.links: list[Link] = []
        self.at = 0  # the node that the next link starts from

    @property
    def tip(self) -> Node:
        return self.nodes[self.at]

    def add(self, node: Node, span: Span, *, implied: bool = False, truths: tuple[str, ...] = ()) -> None:
        if len(self.nodes) >= MAX_NODES:
            raise too_many_nodes(span)
        back = len(self.nodes) - self.at
        self.links.append(Link("implies", back=back, truths=truths, span=span, implied=implied))
        self.nodes.append(node)
        self.at = len(self.nodes) - 1

    def chain(self) -> Chain:
        return Chain(tuple(self.nodes), tuple(self.links))
