"""What the rules of grammar/eureka.lark give: a chain as it is written, before its digits are carried on."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from lark import Tree

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Join, Label, Link, LinkKind
from logic_aic.read.parsing import Parsed
from logic_aic.read.tokens import PLACES, Token, digits_of, houses_of, span_of

_JOINS: tuple[Join, ...] = ("|", "&", "/")


class Side(NamedTuple):
    """The digits of one node."""

    digits: tuple[int, ...]
    join: Join = ""
    negated: bool = False
    starred: bool = False


class Digits(NamedTuple):
    sides: list[Side]
    links: list[Link]
    span: Span


class Cells(NamedTuple):
    runs: list[tuple[str, Token]]  # each with the join before it
    starred: bool
    span: Span


class Houses(NamedTuple):
    bases: tuple[str, ...]
    covers: tuple[str, ...]
    span: Span


class Operand(NamedTuple):
    digits: Digits | None
    place: "Cells | Houses | Written | None"
    span: Span


_Node: TypeAlias = list[tuple[str, Operand]]  # each with the join before it


class Written(NamedTuple):
    """A chain whose digits are not yet carried on."""

    nodes: list[_Node]
    links: list[Link]
    span: Span
    is_embedded: bool = False


_Part: TypeAlias = Token | Digits | Cells | Houses | Written


def _link(sign: Token) -> Link:
    kind: LinkKind = "strong" if sign.written[0] == "=" else "weak"
    return Link(kind, span=sign.span, abridged=len(sign.text) == 2)


def _is_starred(tokens: Iterable[Token]) -> bool:
    return any("*" in token.written for token in tokens)


def _cover(parts: list[_Part]) -> Span:
    return Span(parts[0].span.start, parts[-1].span.end) if len(parts) > 1 else parts[0].span


class Shapes:
    """A method for each rule of the grammar. A rule marked `?` hands on a single child as it is."""

    def __init__(self, labels: dict[int, Label]) -> None:
        self._labels = labels

    def value_of(self, tree: Parsed) -> Any:
        """What a Transformer would make of the tree, with a third of its calls."""
        parts = [self.value_of(child) if isinstance(child, Tree) else child for child in tree.children]
        return getattr(self, tree.data)(parts)

    def side(self, tokens: list[Token]) -> Digits:
        digits = digits_of(*[token for token in tokens if token.type == "DIGITS"])
        marks = [token.text for token in tokens] if len(digits) > 1 else []
        join: Join = next((join for join in _JOINS if join in marks), "")
        return Digits([Side(digits, join, False, _is_starred(tokens))], [], span_of(tokens))

    plain = holds = side

    def unequal(self, tokens: list[Token]) -> Digits:
        return _denied(self.side(tokens))

    def bracketed(self, parts: list[_Part]) -> Digits:
        sides, links, is_denied = [], [], False
        for part in parts:
            if isinstance(part, Digits):
                sides.append(part.sides[0])
            elif isinstance(part, Token) and part.type == "DIGITS":
                sides.append(Side(digits_of(part), "", False, "*" in part.written))
            elif isinstance(part, Token) and part.type in ("STRONG", "WEAK", "INNER"):
                links.append(_link(part))
            elif isinstance(part, Token) and part.type == "DENIED":
                is_denied = True
        digits = Digits(sides, links, _cover(parts))
        return _denied(digits) if is_denied else digits

    unbracketed = bracketed

    def cells(self, tokens: list[Token]) -> Cells:
        return Cells([("", token) for token in tokens], _is_starred(tokens), span_of(tokens))

    def fish(self, tokens: list[Token]) -> Houses:
        over = [token.type for token in tokens].index("OVER")
        across = "c" if tokens[0].text[0] == "r" else "r"
        named = [
            houses_of(token._replace(type="DIGITS") if token.text.isdigit() else token, across)
            for token in tokens
        ]
        return Houses(sum(named[:over], ()), sum(named[over + 1 :], ()), span_of(tokens))

    def group(self, parts: list[Written | Token]) -> Written | Cells:
        return _in_brackets(parts)

    def embedded(self, parts: list[Written | Token]) -> Written | Cells:
        inner = _in_brackets(parts)
        return inner._replace(is_embedded=True) if isinstance(inner, Written) else inner

    def never(self, parts: list[_Part]) -> Operand:
        return Operand(None, None, _cover(parts))

    def operand(self, parts: list[_Part]) -> Operand:
        digits, place = None, None
        for part in parts:
            if isinstance(part, Digits):
                digits = digits or part
            elif not isinstance(part, Token):
                place = place or part
            elif part.type in PLACES:
                place = Cells([("", part)], "*" in part.written, part.span)
        return Operand(digits, place, _cover(parts))

    def node(self, parts: list[Token | Operand]) -> _Node:
        """Cells with no digit join the cells before them."""
        node: _Node = []
        joins = ["", *(part.text for part in parts if isinstance(part, Token))]
        for join, operand in zip(joins, (part for part in parts if isinstance(part, Operand)), strict=True):
            before = node[-1][1] if node else None
            if (
                before
                and not operand.digits
                and isinstance(before.place, Cells)
                and isinstance(operand.place, Cells)
            ):
                whole = before.span.to(operand.span)
                runs = [*before.place.runs, (join, operand.place.runs[0][1]), *operand.place.runs[1:]]
                node[-1] = (
                    node[-1][0],
                    Operand(
                        before.digits,
                        Cells(runs, before.place.starred or operand.place.starred, whole),
                        whole,
                    ),
                )
            else:
                node.append((join, operand))
        return node

    def link(self, tokens: list[Token]) -> Link:
        signs = [token for token in tokens if token.type != "LABEL"]
        if signs[0].type != signs[-1].type:
            raise InputError("syntax", "a label must have the same sign on both sides", span_of(tokens))
        label = next(self._labels[token.span.start] for token in tokens if token.type == "LABEL")
        return replace(_link(signs[0]), label=label, span=span_of(tokens))

    def chain(self, parts: list[Any]) -> Written:
        nodes = [[("", part)] if isinstance(part, Operand) else part for part in parts[::2]]
        links = [_link(part) if isinstance(part, Token) else part for part in parts[1::2]]
        return Written(nodes, links, nodes[0][0][1].span.to(nodes[-1][-1][1].span))

    def chain_digit(self, parts: list[Digits | Token]) -> Digits | Token:
        return parts[0]

    def impossible(self, tokens: list[Token]) -> Link:
        return self.link(tokens)

    def start(self, parts: list[Written | Digits | Link | Token]) -> Written:
        """A link with a deadly pattern at its far end leads to a node that is never true."""
        opening, chain = parts[0], parts[-1]
        assert isinstance(chain, Written)
        if isinstance(opening, Link):
            chain = chain._replace(nodes=[_never(opening), *chain.nodes], links=[opening, *chain.links])
        if (
            len(chain.links) == len(chain.nodes)
            and chain.links[-1].label
            and chain.links[-1].kind == "strong"
        ):
            chain = chain._replace(nodes=[*chain.nodes, _never(chain.links[-1])])
        return chain


def _denied(digits: Digits) -> Digits:
    return digits._replace(sides=[digits.sides[0]._replace(negated=True)])


def _never(link: Link) -> _Node:
    assert link.label is not None
    if link.label.kind == "other":
        raise InputError("syntax", f"`{link.label.name[:40]}` is not a node", link.label.span)
    return [("", Operand(None, None, link.label.span))]


def _in_brackets(parts: list[Written | Token]) -> Written | Cells:
    """Brackets round nothing but cells only list them."""
    chain, span = parts[1], parts[0].span.to(parts[-1].span)
    assert isinstance(chain, Written)
    first = chain.nodes[0][0][1]
    if not chain.links and len(chain.nodes[0]) == 1 and not first.digits and isinstance(first.place, Cells):
        return first.place._replace(span=span)
    return chain._replace(span=span)
