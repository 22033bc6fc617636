"""YZF Sudoku's Eureka chains, whose links may rest on a rectangle, an almost fish or a firework."""

from dataclasses import replace
from typing import NamedTuple

from lark import Transformer

from logic_aic.errors import InputError, Span
from logic_aic.model.notation_details import DescribedFish
from logic_aic.model.patterns import Part, Pattern
from logic_aic.model.steps import Chain, Label, Link, Node, Term
from logic_aic.read.chains import term_of
from logic_aic.read.eureka import read_branch
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.scanning import fits, houses_of_all
from logic_aic.read.tokens import Token, Tokens, digits_of, span_of, touch
from logic_aic.sudoku.cells import cell_at, column_of, row_of

GRAMMAR = Grammar(
    "yzf",
    starts=("supposing", "dynamic", "stem", "blossom", "label"),
    words={"CELLS": "a cell", "DIGITS": "a digit", "HOUSE": "a house"},
)


class Branch(NamedTuple):
    chain: Chain
    details: tuple[DescribedFish, ...]


class _Fish(NamedTuple):
    bases: tuple[str, ...]
    covers: tuple[str, ...]
    span: Span


def read_labelled(tokens: Tokens) -> Branch:
    """A label follows the node that it makes true, and so belongs to the link before that node."""
    plain: list[Token] = []
    labels: dict[int, Label | _Fish] = {}  # by where their node ends
    at = 0
    while at < len(tokens):
        if found := GRAMMAR.longest(tokens, at, "label") if is_label(tokens, at) else None:
            labels[tokens[at].span.start], at = build(LabelBuilder(), found[0]), found[1]
        else:
            plain.append(tokens[at])
            at += 1
    chain = read_branch(plain)
    nodes, links, details = [chain.nodes[0]], list[Link](), []
    was_labelled = False
    for link, node in zip(chain.links, chain.nodes[1:], strict=False):
        label = labels.pop(node.span.end, None) if link.kind == "strong" else None
        if (label or was_labelled) and links[-1:] and links[-1].kind == link.kind == "strong":
            _add_skipped(nodes, links, node)
        if isinstance(label, _Fish) and isinstance(node, Term):
            parts = (
                Part(digits=node.digits[:1]),
                Part("base", houses=label.bases),
                Part("cover", houses=label.covers),
            )
            details.append(DescribedFish(label.span, Pattern("Fish", parts)))
            link = replace(link, truths=tuple(f"{node.digits[0]}{base}" for base in label.bases))
        elif isinstance(label, Label):
            link = replace(link, label=label)
        elif link.kind == "strong":
            link = replace(link, truths=_firework(nodes[-1], node) or _firework(node, nodes[-1]))
        nodes.append(node)
        links.append(link)
        was_labelled = label is not None
    for label in labels.values():
        raise InputError("syntax", "such a label follows the node that a strong link leads to", label.span)
    return Branch(Chain(tuple(nodes), (*links, *chain.links[len(chain.nodes) - 1 :])), tuple(details))


def is_label(tokens: Tokens, at: int) -> bool:
    is_rectangle = fits(tokens, at - 1, ("CELLS",), ("{",), ("WORD",), (":",), ("DIGITS",))
    is_fish = fits(tokens, at - 1, ("CELLS",), ("(",), ("HOUSE", "CELLS"))
    return (is_rectangle or is_fish) and touch(tokens[at - 1], tokens[at])


def _add_skipped(nodes: list[Node], links: list[Link], following: Node) -> None:
    """Beside a labelled node, the weak link inside a cell or a set is not printed."""
    last = nodes[-1]
    if isinstance(last, Term) and isinstance(following, Term) and following.digits[0] not in last.digits:
        nodes.append(replace(last, digits=following.digits[:1]))
        links.append(Link("weak", span=last.span, implied=True))


def _firework(crossing: Node, arms: Node) -> tuple[str, ...]:
    """`7r5c2,r7c8 = 7r5c8` rests on the 7s of both the row and the column of r5c8."""
    if not isinstance(crossing, Term) or not isinstance(arms, Term) or crossing.digits != arms.digits:
        return ()
    if (len(crossing.digits), len(crossing.cells), len(arms.cells)) != (1, 1, 2):
        return ()
    digit, cell, (first, second) = crossing.digits[0], crossing.cells[0], arms.cells
    corners = {cell_at(row_of(first), column_of(second)), cell_at(row_of(second), column_of(first))}
    return (
        (f"{digit}r{row_of(cell)}", f"{digit}c{column_of(cell)}") if cell in corners - {first, second} else ()
    )


class LabelBuilder(Transformer[Token, Label | _Fish]):
    def rectangle(self, tokens: Tokens) -> Label:
        pattern = term_of(digits_of(tokens[1]), tokens[2:], span_of(tokens))
        cells, digits = tuple(sorted(pattern.cells)), tuple(sorted(pattern.digits))
        return Label("deadly", tokens[0].written, cells, digits, pattern.span)

    def houses(self, tokens: Tokens) -> Tokens:
        return tokens

    def almost_fish(self, lists: list[Tokens]) -> _Fish:
        bases, covers = lists
        return _Fish(houses_of_all(bases), houses_of_all(covers), span_of([*bases, *covers]))
