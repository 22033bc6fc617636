"""The forcing chains of the GNPX solver: `[W r4c1/+1 -> r2c1/-1] => [S r2c1/-1 -> r2c1/+2]`."""

from dataclasses import replace
from typing import Any

from lark import Transformer

from logic_aic.errors import InputError
from logic_aic.model.steps import Chain, Claim, Net, Step, Term
from logic_aic.read.chains import Implications, claims_of, term_of
from logic_aic.read.lines import Found, Lines
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.scanning import find, fits
from logic_aic.read.tokens import Token, Tokens, digits_of, span_of

_GRAMMAR = Grammar("gnpx", starts=("result", "line"), words={"CELLS": "a cell", "DIGITS": "a digit"})


def take(lines: Lines, at: int) -> Found | None:
    heading, end = lines[at].tokens, at + 1
    while end < len(lines) and fits(lines[end].tokens, 0, ("[",), ("w", "s"), ("CELLS",), ("/",)):
        end += 1
    start = find(heading, ("CELLS",), ("/",))
    if start is None or end == at + 1:
        return None
    claims = build(_Builder(), _GRAMMAR.parse(heading[start:], "result"))
    chains = tuple(build(_Builder(), _GRAMMAR.parse(line.tokens, "line")) for line in lines[at + 1 : end])
    cases = lines[at + 1].span.to(lines[end - 1].span)
    step = Step(Net(chains), claims, notation="forcing", span=heading[start].span.to(cases))
    return Found(step, end, heading[:start], (), (cases,))  # a link's first node is the last one again


class _Builder(Transformer[Token, Any]):
    def result(self, tokens: Tokens) -> tuple[Claim, ...]:
        return claims_of(replace(self.on(tokens[:3]), span=span_of(tokens)), placed=tokens[-1].text == "true")

    def on(self, tokens: Tokens) -> Term:
        return term_of(digits_of(tokens[-1]), tokens[:1], span_of(tokens), negated=tokens[2].text == "-")

    off = on

    def link(self, ends: list[Term]) -> list[Term]:
        return ends

    def line(self, links: list[list[Term]]) -> Chain:
        line = Implications(links[0][0])
        for first, second in links:
            if first != line.tip:
                raise InputError("syntax", "a link must start where the one before it ends", first.span)
            line.add(second, first.span.to(second.span))
        return line.chain()
