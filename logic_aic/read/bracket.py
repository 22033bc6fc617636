"""Bracket notation: `[R4C1:9]━[R4C1:3]┉[R4C5:3]`."""

from typing import Any

from lark import Transformer

from logic_aic.model.steps import Chain, Link, LinkKind, Step, Term
from logic_aic.read.chains import closed, locate, term_of
from logic_aic.read.lines import Found, Lines
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.scanning import before_arrow, find, fits, places_in, unwrapped
from logic_aic.read.tokens import Token, Tokens, digits_of, span_of

_WORDS = {
    "LSQB": "a node such as [R4C1:9]",
    "STRONG": "a link",
    "CELLS": "a cell",
    "COLON": "`:`",
    "DIGITS": "a digit",
    "RSQB": "`]`",
}
_GRAMMAR = Grammar("bracket", words=_WORDS)
_LINKS = ("STRONG", "WEAK", "THIN")


def take(lines: Lines, at: int) -> Found | None:
    anchor = find(before_arrow(lines[at].tokens), ("CELLS",), (":",), ("DIGITS",), ("]",))
    if anchor is None:
        return None
    tokens, end = unwrapped(lines, at, _is_break)
    if not any(map(_is_link, before_arrow(tokens[anchor:]))):
        return None  # prose that mentions a node
    located = locate(_GRAMMAR, tokens, anchor)
    step = Step(build(_Builder(), located.tree), notation="bracket")
    return located.found(step, end, [span_of(located.body)])  # the last node of a loop is its first again


def _is_link(token: Token) -> bool:
    return _GRAMMAR.keyword([token], 0)[0].type in _LINKS


def _is_break(above: Tokens, below: Tokens) -> bool:
    if _is_link(above[-1]):
        return fits(below, 0, ("[",))
    return above[-1].text == "]" and _is_link(below[0]) and find(below[:9], ("[",), ("CELLS",)) is not None


class _Builder(Transformer[Token, Chain]):
    def node(self, tokens: Tokens) -> Term:
        return term_of(digits_of(tokens[-2]), places_in(tokens), span_of(tokens))

    def link(self, strokes: Tokens) -> Tokens:
        return strokes

    def start(self, parts: list[Any]) -> Chain:
        drawn = parts[1::2]
        thin: LinkKind = "strong" if any(strokes[0].type == "WEAK" for strokes in drawn) else "weak"
        kinds: dict[str, LinkKind] = {"STRONG": "strong", "WEAK": "weak", "THIN": thin}
        return closed(parts[::2], [Link(kinds[strokes[0].type], span=span_of(strokes)) for strokes in drawn])
