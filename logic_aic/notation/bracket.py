"""Bracket notation: `[R4C1:9]━[R4C1:3]┉[R4C5:3]`."""

import re

from logic_aic.model.steps import Chain, Link, LinkKind, Node, Step
from logic_aic.notation.reading import (
    Taken,
    before_conclusion,
    closed,
    concluded,
    locate,
    read_term,
    titled,
    words_of,
)
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import cell_name
from logic_aic.write.spelling import CellStyle, cannot_express, plain_terms, write_conclusion, write_labels

_NODE = re.compile(r"\[ ?r\d+c\d[^\[\]:]{0,80}: ?\d ?\]", re.IGNORECASE)
_FIRST = re.compile(r"\[? ?r\d+c", re.IGNORECASE)
_LINK = "[-━═=┉┅┄┈╌╍┆…⋯·~─]"
_BREAK = re.compile(rf"{_LINK} *\n *\[|\] *\n *{_LINK}+ ?\[")
_NAMES = {
    "OPEN": "a node such as [R4C1:9]",
    "STRONG": "a link",
    "CELLS": "a cell",
    "COLON": "`:`",
    "DIGIT": "a digit",
    "CLOSE": "`]`",
}


def take(page: Page, index: int) -> Taken | None:
    if not _NODE.search(page[before_conclusion(page, page.lines[index])]):
        return None
    title, span, last = locate(page, index, _NODE, _FIRST, _BREAK)
    if last == index and not re.search(_LINK, page[span]):
        return None  # prose that mentions a node
    words = words_of("bracket", page, span, _NAMES)
    thin: LinkKind = "strong" if any(word.kind == "WEAK" for word in words) else "weak"
    kinds: dict[str, LinkKind] = {"STRONG": "strong", "WEAK": "weak", "THIN": thin}
    links = [Link(kinds[word.kind], span=word.span) for word in words[5::6]]
    nodes: list[Node] = [
        read_term(page, words[at + 3].text, words[at + 1].span, words[at].span.to(words[at + 4].span))
        for at in range(0, len(words), 6)
    ]
    step = titled(closed(nodes, links), page, title, span.end, "bracket")
    return concluded(step, page, span.end, last)


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    chain = step.body
    assert isinstance(chain, Chain)
    terms = plain_terms("bracket", chain)
    if not chain.links:
        raise cannot_express("bracket", terms[0], "a chain needs a link")
    nodes = [f"[{','.join(map(cell_name, sorted(term.cells))).upper()}:{term.digits[0]}]" for term in terms]
    text = nodes[0]
    for index, link in enumerate(chain.links, 1):
        text += ("━" if link.kind == "strong" else "┉") + nodes[index % len(nodes)]
    return write_labels(step, of_links=True) + text + write_conclusion(step)
