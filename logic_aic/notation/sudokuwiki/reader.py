"""Reading SudokuWiki: a heading, the chain or the branches of a forcing chain, then result lines."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.steps import Body, Chain, Label, Link, Net, Node, Step, Term
from logic_aic.notation.claims import ARROW, too_many_claims
from logic_aic.notation.conclusions import Conclusion
from logic_aic.notation.coordinates import CELLS
from logic_aic.notation.reading import (
    Line,
    Taken,
    Word,
    are_alternatives,
    before_conclusion,
    chain_start,
    closed,
    concluded,
    opposite,
    read_term,
    titled,
    too_many_nodes,
    words_of,
)
from logic_aic.notation.sudokuwiki.results import read_result
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.variants import CLASSIC

_PLACE = r"[\[{] ?(?:[A-Ka-k]+\d|[rR]\d)[^\[\]{}]{0,80}[\]}]"
_LETTERS = r"\d\[[A-Ka-k]\d[^\[\]]{0,80}\]"
_CHAIN = re.compile(
    rf"\+ ?\d ?{_PLACE} *[-+] ?\d ?[\[{{(]|[-+] ?\d ?{_PLACE} *\+ ?\d ?[\[{{]|{_LETTERS} *[-=] *{_LETTERS}"
)
_FIRST = re.compile(r"(?:[-+] ?)?\d? ?[\[{] ?[A-KRa-kr]+\d")
_ONWARD = re.compile(r"[-+=]\d ?(?:[\[{]|\((?:UR|XW))|\d\[[A-Ka-k]\d")
_RESULT_AFTER = re.compile(r"(?<=[\]})]),? +(?=-? ?(?:[A-Za-z]{3}|[\d/]+ [a-z]))")
_HEADING = re.compile(r"\b(?:AIC|X-? ?Cycles?|Chains?|Loop)\b", re.IGNORECASE)
_NAMES = {
    "PLUS": "a sign",
    "EQUALS": "a link",
    "DIGIT": "a digit",
    "PLACE": "a cell in brackets",
    "CELL": "a cell",
    "XW_CLOSE": "`])`",
}


class _Signed(NamedTuple):
    """A node with the sign or link symbol before it."""

    sign: Word | None
    term: Term
    label: Label | None = None
    arms: tuple[tuple[Term, ...], ...] = ()  # of an XW node

    @property
    def is_on(self) -> bool:
        return self.sign is not None and self.sign.kind == "PLUS"

    @property
    def stated(self) -> Term:
        return replace(self.term, negated=not self.is_on)


def take(page: Page, index: int) -> Taken | None:
    first = page.next_filled(index + 1) if _is_heading(page.line(index)) else index
    if first >= len(page.lines):
        return None
    is_branch = first > index and _ONWARD.match(page.line(first))
    if not is_branch and not _CHAIN.search(page[before_conclusion(page, page.lines[first])]):
        return None
    start = chain_start(page, page.lines[first], _CHAIN, _FIRST)
    title = Span(page.lines[index].start, start)
    last, span = first, _chain_in(page, Span(start, page.lines[first].end))
    starts = [start]
    while not page.text[span.end : page.lines[last].end].strip(" ,") and _ONWARD.match(page.line(last + 1)):
        last += 1
        starts.append(page.lines[last].start)
        span = Span(start, _chain_in(page, page.lines[last]).end)
    nodes = _read_nodes(page, words_of("sudokuwiki", page, span, _NAMES))
    body = _body(_branches(nodes, set(starts), "forcing" in page[title].lower()))
    # A heading's `length 12` is not the pair of a unique rectangle.
    named = Span(title.start, title.start + len(page[title].partition("length")[0]))
    step = replace(titled(body, page, named, span.end, "sudokuwiki"), title=page[title].strip(" :\n"))
    if any(node.label for node in nodes):
        step = replace(step, labels=tuple(label for label in step.labels if label.cells))
    step, after = _with_results(step, page, span.end, last)
    return _unreversed(step, page[span]), after


def _is_heading(line: str) -> bool:
    if len(line) > 200 or not _HEADING.search(line) or _CHAIN.search(line) or re.search(ARROW, line):
        return False
    return line.endswith(":") or not re.search(rf"{CELLS}|\[", line)


def _chain_in(page: Page, line: Span) -> Span:
    result = _RESULT_AFTER.search(page.text, line.start, line.end)
    return before_conclusion(page, Span(line.start, result.start() if result else line.end))


def _read_nodes(page: Page, words: list[Word]) -> list[_Signed]:
    nodes = []
    for at, word in enumerate(words):
        if word.kind != "DIGIT":
            continue
        sign, place = words[at - 1] if at else None, words[at + 1]
        if place.kind == "XW_OPEN":
            arms = _read_arms(page, word.text, words, at + 2)
            nodes.append(_Signed(sign, arms[-1][-1], arms=arms))
            continue
        inside = Span(place.span.start + place.text.find("[") + 1, place.span.end)
        if re.search(r"[^\W_]", re.sub(rf"(?i){CELLS}|[a-k]+\d+", "", page[inside])):
            raise InputError("bad-cell", f"`{place.text[:40]}` is not the name of a cell", place.span)
        term = read_term(page, word.text, inside, word.span.to(place.span))
        label = Label("deadly", "UR", tuple(sorted(term.cells))) if place.kind == "RECTANGLE" else None
        nodes.append(_Signed(sign, term, label))
    return nodes


def _read_arms(page: Page, digit: str, words: list[Word], at: int) -> tuple[tuple[Term, ...], ...]:
    arms: list[list[Term]] = [[]]
    while (word := words[at]).kind != "XW_CLOSE":
        if word.kind == "SLASH":
            arms.append([])
        elif word.kind == "CELL":
            sign = words[at - 1]
            arms[-1].append(
                read_term(page, digit, word.span, sign.span.to(word.span), negated=sign.text == "-")
            )
        at += 1
    return tuple(map(tuple, arms))


def _branches(nodes: list[_Signed], line_starts: set[int], is_forcing: bool) -> list[list[_Signed]]:
    """A line carries on the one above it, unless the lines are the cases of a forcing chain."""
    branches = [[nodes[0]]]
    for node in nodes[1:]:
        if (
            node.sign
            and node.sign.span.start in line_starts
            and are_alternatives(nodes[0].stated, node.stated)
        ):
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
        if right.sign.kind == "MINUS":
            links.append(Link("weak", span=right.sign.span))
        else:
            links.append(Link("strong", left.label or right.label, span=right.sign.span))
    terms: list[Node] = [node.term for node in nodes]
    return closed(terms, links)


def _line(nodes: list[_Signed]) -> Chain:
    line = Line(nodes[0].stated)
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


def _with_results(step: Step, page: Page, start: int, index: int) -> Taken:
    """The step with its result lines. A line or two of prose may stand before them."""
    rest = page.trim(Span(start, page.lines[index].end))
    result = read_result(page, rest, 0)
    if result is None and page[rest].strip(",."):
        return concluded(step, page, start, index, letters=True)
    claims, skipped = (list(result.claims), list(result.skipped)) if result else ([], [])
    ahead, prose = index, 0
    while prose < 3 and (ahead := page.next_filled(ahead + 1)) < len(page.lines):
        if result := read_result(page, page.lines[ahead], claims[-1].stage if claims else 0):
            claims += result.claims
            skipped += result.skipped
            index = ahead
            if len(claims) > MAX_NODES:
                raise too_many_claims(page.lines[ahead])
        elif claims or re.search(r"[=\[|]|\d[cC]\d|:$", page.line(ahead)):
            break
        else:
            prose += 1
    step = Conclusion(tuple(claims), skipped=tuple(skipped)).added_to(step)
    return concluded(step, page, page.lines[index].end, index, letters=True)


def _unreversed(step: Step, text: str) -> Step:
    """kyoyama's solver prints the same nodes with the signs the other way round, and row 9 as I.

    Read SudokuWiki's way, such a chain runs from on to off and so could remove nothing.
    """
    chain = step.body
    if not isinstance(chain, Chain) or chain.is_loop or not text.startswith("+") or len(chain.nodes) % 2:
        return step
    ends = [
        mask_of(node.cells, node.digits)
        for node in (chain.nodes[0], chain.nodes[-1])
        if isinstance(node, Term)
    ]
    removed = sum({claim.mask for claim in step.claims if not claim.placed and not claim.stage})
    fits = removed & CLASSIC.excluded_by_each(ends[0] | ends[1]) and not removed & (ends[0] | ends[1])
    if ends[0] == ends[1] or not (fits or (not step.claims and re.search(r"[\[|]I\d", text))):
        return step
    links = tuple(replace(link, kind=opposite(link.kind)) for link in chain.links)
    return replace(step, body=Chain(chain.nodes, links))
