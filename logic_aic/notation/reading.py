"""What the readers of notations other than Eureka share."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from lark import Token

from logic_aic.errors import MAX_DEPTH, MAX_NODES, InputError, Span
from logic_aic.model.steps import Body, Chain, Link, LinkKind, Node, Step, Term
from logic_aic.model.walk import chains_of
from logic_aic.notation.claims import ARROW, FINISH
from logic_aic.notation.conclusions import conclusion_lines, read_conclusion
from logic_aic.notation.coordinates import CELLS, read_cells, read_digits
from logic_aic.notation.grammars import parse, span_of
from logic_aic.notation.titles import plain_title, read_labels
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.variants import CLASSIC

Taken: TypeAlias = tuple[Step, int]  # a step, and the index of the first line after it

_RUN = re.compile(r"r\d+(?:\|\d+)*(?:c\d*)?|b\dp\d*|(?<![a-z])[a-k]{1,9}\d+", re.IGNORECASE)
_TITLE_END = re.compile(r"(?<![Aa][Ll][Ss])(?:(?<!\d):|:(?!\d))")
_CHAIN_LIKE = re.compile(
    rf"(?:{CELLS}|[\[{{][A-K]\d)[\])}} ]{{0,9}}[-=+~━┉][^:a-z]{{0,12}}(?:{CELLS}|[\[{{][A-K]\d)"
)
_DAMAGED_NODE = re.compile(
    r"(?:\S*[a-z]\d*[\]}]|\S*\br\d\S*|\S*[\[{]\w*|\S*\d\[\d+\])[-=+ ]*$", re.IGNORECASE
)
_CONCLUSION = re.compile(rf"{ARROW}|->|→|;|\b(?:so|thus|hence|therefore)\b|{FINISH}", re.IGNORECASE)
_PIECE = re.compile(r"\d+|[({]")


class Word(NamedTuple):
    """A token of a grammar, with its place on the page."""

    kind: str
    text: str
    span: Span


def too_many_nodes(span: Span) -> InputError:
    return InputError("limit", f"a chain may have at most {MAX_NODES:,} nodes", span)


def words_of(grammar: str, page: Page, span: Span, names: Mapping[str, str]) -> list[Word]:
    """The tokens of a stretch that the grammar accepts, in order."""
    if len(_PIECE.findall(page.text, *span)) > 10 * MAX_NODES:  # too long to be worth parsing
        raise too_many_nodes(span)
    tree = parse(grammar, page, span, names)
    tokens = [part for branch in tree.iter_subtrees() for part in branch.children if isinstance(part, Token)]
    words = (Word(token.type, str(token), span_of(token, span)) for token in tokens)
    return sorted(words, key=lambda word: word.span)


def found_in(page: Page, span: Span, pattern: re.Pattern[str]) -> Iterator[Word]:
    for match in pattern.finditer(page.text, span.start, span.end):
        yield Word(match.lastgroup or "", match[0], Span(*match.span()))


def read_term(page: Page, digits: str, cells: Span, span: Span, *, negated: bool = False) -> Term:
    """The digits in every run of cells that a stretch of the page names."""
    runs = tuple((read_cells(run.text, run.span), run.span) for run in found_in(page, cells, _RUN))
    if not runs:
        raise InputError("bad-cell", f"`{page[span][:40]}` names no cell", span)
    all_cells = tuple(dict.fromkeys(cell for run, _ in runs for cell in run))
    return Term(read_digits(digits, span), all_cells, negated=negated, span=span, cell_spans=runs)


def has_letter_cells(page: Page, span: Span) -> bool:
    return any(not re.match(r"r|b\dp", run.text, re.IGNORECASE) for run in found_in(page, span, _RUN))


def chain_start(page: Page, line: Span, anchor: re.Pattern[str], first: re.Pattern[str]) -> int:
    """Where a chain begins in its line: at the `first` token after its title.

    `anchor` finds a piece that is surely chain, so the title's colon must come before that.
    """
    found = anchor.search(page.text, line.start, line.end)
    colons = list(found_in(page, Span(line.start, found.start() if found else line.start), _TITLE_END))
    after = colons[-1].span.end if colons else line.start
    token = first.search(page.text, after, line.end)
    start = token.start() if token else after
    damaged = _DAMAGED_NODE.search(page.text, max(after, start - 40), start)
    if stray := damaged or _CHAIN_LIKE.search(page.text, line.start, start):
        raise InputError(
            "syntax", "this looks like part of the chain but cannot be read", Span(*stray.span())
        )
    return start


def before_conclusion(page: Page, span: Span) -> Span:
    """The stretch up to its arrow, without closing punctuation."""
    found = _CONCLUSION.search(page.text, span.start, span.end)
    text = page.text[span.start : found.start() if found else span.end]
    return Span(span.start, span.start + len(text.rstrip(" ,.:\n")))


def titled(body: Body, page: Page, title: Span, end: int, notation: str, lettered: bool = False) -> Step:
    """A step with no conclusion yet, which runs from its title to `end`."""
    span = page.trim(Span(title.start, end))
    if any(len(chain.nodes) > MAX_NODES for chain in chains_of(body)):
        raise too_many_nodes(span)
    labels, name = read_labels(page[title], title), plain_title(page[title])
    return Step(body, labels=labels, title=name, notation=notation, span=span, lettered=lettered)


def concluded(step: Step, page: Page, start: int, index: int, *, letters: bool = False) -> Taken:
    """The step with the conclusion that runs from `start`, in line `index`, to the last line of it."""
    letters = letters or step.lettered
    has_claims = bool(step.claims) or re.search(r"\d", page.text[start : page.lines[index].end]) is not None
    after = conclusion_lines(page, index + 1, has_claims=has_claims, lettered=letters)
    end = max(start, page.lines[after - 1].end)
    step = read_conclusion(page, Span(start, end), lettered=letters).added_to(step)
    return replace(step, span=Span(step.span.start, max(end, step.span.end))), after


def opposite(kind: LinkKind) -> LinkKind:
    return "weak" if kind == "strong" else "strong"


def closed(nodes: list[Node], links: Iterable[Link]) -> Chain:
    """The chain as a loop if it comes back to its first node on the other kind of link than it left by."""
    links = tuple(links)
    is_loop = len(nodes) > 2 and nodes[0] == nodes[-1] and links[0].kind != links[-1].kind
    return Chain(tuple(nodes[:-1] if is_loop else nodes), links)


class Line:
    """An implication line as it is being read, side branches and all."""

    def __init__(self, assumption: Node) -> None:
        self.nodes: list[Node] = [assumption]
        self.links: list[Link] = []
        self.at = 0  # the node that the next link starts from
        self._forks: list[int] = []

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

    def open_branch(self, span: Span) -> None:
        self._forks.append(self.at)
        if len(self._forks) > MAX_DEPTH:
            raise InputError("limit", f"brackets may be at most {MAX_DEPTH} deep", span)

    def close_branch(self) -> None:
        self.at = self._forks.pop()

    def chain(self) -> Chain:
        return Chain(tuple(self.nodes), tuple(self.links))


def _wrapped(page: Page, index: int, line_break: re.Pattern[str]) -> int:
    """The last line of a chain, given what a line break in the middle of one looks like."""
    while index + 1 < len(page.lines) and not re.search(ARROW, page.line(index)):
        if not line_break.search(f"{page.line(index)[-20:]}\n{page.line(index + 1)[:20]}"):
            break
        index += 1
    return index


def locate(
    page: Page, index: int, anchor: re.Pattern[str], first: re.Pattern[str], line_break: re.Pattern[str]
) -> tuple[Span, Span, int]:
    """The title and the text of the chain that starts in a line, and the index of its last line."""
    line, last = page.lines[index], _wrapped(page, index, line_break)
    start = chain_start(page, line, anchor, first)
    return Span(line.start, start), before_conclusion(page, Span(start, page.lines[last].end)), last


def are_alternatives(first: Node, second: Node) -> bool:
    """Whether two assumptions can be cases of one split: on and off, one cell, or one digit in a house."""
    if not isinstance(first, Term) or not isinstance(second, Term):
        return True
    if first.cells == second.cells:
        return True
    is_one_digit = first.digits == second.digits and first.negated == second.negated
    return is_one_digit and CLASSIC.house_holding(mask_of(first.cells + second.cells)) is not None
