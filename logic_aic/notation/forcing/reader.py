"""Reading implication lines: arrows as forums write them, and HoDoKu's forcing chains and nets."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from logic_aic.errors import MAX_DEPTH, MAX_NODES, InputError, Span
from logic_aic.model.steps import Chain, Claim, Compound, Contradiction, Join, Net, Node, Step, Term
from logic_aic.notation.claims import FINISH
from logic_aic.notation.conclusions import read_conclusion
from logic_aic.notation.coordinates import CELLS
from logic_aic.notation.pattern_names import family_of
from logic_aic.notation.reading import (
    Line,
    Taken,
    Word,
    are_alternatives,
    concluded,
    has_letter_cells,
    read_term,
    titled,
    too_many_nodes,
    words_of,
)
from logic_aic.notation.titles import NUMBERING
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import cell_name

_RUNS = rf"(?:{CELLS}|[a-k]\d)(?:[,|&](?:{CELLS}|[a-k]\d)){{0,80}}"
_STATED = rf"(?:ALS: ?)?\[?{_RUNS}\]? ?(?:=|< ?>|≠|!=) ?\d{{1,9}}(?![\w(\[])"
_TERM = rf"(?:[-+~¬]? ?\d{{1,9}}|[-~¬]?\(-?[\d|&]{{1,17}}\)) ?{_RUNS}|\([-+~¬]?\d{{1,9}}{CELLS}\)"
_STATEMENT = rf"[{{]{{0,20}}(?:{_STATED}|(?:not )?(?:{_TERM}))[}}]{{0,20}}"
_ARROW = r"(?:-{1,3}>|={1,3} ?>|[→⇒⟹])"
_END = (
    r"(?:a )?contradiction|conflict|impossible|\[!\]|⊥|no \d|empty"
    r"|\[?[rcb]\d(?:c\d)?\]?(?: ?= ?| is | )(?:invalid|empty)"
)
_LEAD = rf"(?:{NUMBERING} *|- +)?(?:(?:or|either|if|else|assume|suppose|case \w+)\b[ ,:]*){{0,2}}"
_ASSUMPTION = rf"{_STATEMENT}(?: ?(?:[&|,]|and|or) ?{_STATEMENT}){{0,80}}"
_LINE = re.compile(
    rf"(?:(?P<title>[^:=\n]{{0,200}}): *)??{_LEAD}(?P<assumption>(?:{_STATEMENT} ?: *)?{_ASSUMPTION})"
    rf"(?: *\(?(?P<arrow>{_ARROW}) *(?=\(?{_STATEMENT}|{_END}|$)|[ .;]*$)",
    re.IGNORECASE,
)
_BARE_LINE = re.compile(rf"(?P<assumption>{_STATED}) +\(?{_STATED}", re.IGNORECASE)
_HEADING = re.compile(
    r"[^=\n]{0,200}?\bForcing (?:chain|net)s?(?: Verity| Contradiction)?"
    r"(?: (?:in|on) (?P<truths>\d?[rcbdw]\d(?:c\d)?(?:, \d?[rcbdw]\d(?:c\d)?)?))? *(?::?$|(?==+>))",
    re.IGNORECASE,
)
_ARROWS = re.compile(_ARROW)
_CLOSE = re.compile(rf";|∴|\b(?:so|thus|hence|therefore)\b|{FINISH}|(?P<end>{_END})", re.IGNORECASE)
_BETWEEN = re.compile(r"(?:or|and|\|{1,2})?", re.IGNORECASE)
_NAMES = {"STATED": "a statement such as r1c2=5", "ARROW": "an arrow", "CLOSE": "`)`", "END_BRACE": "`}`"}


class _Written(NamedTuple):
    """One line as it lies on the page."""

    chain: Chain
    conclusion: Span
    end: int  # the index of the last line that it runs over
    lettered: bool


def take(page: Page, index: int) -> Taken | None:
    line = page.lines[index]
    heading = _HEADING.match(page.text, line.start, line.end)
    if heading:
        title, first = Span(*heading.span()), page.next_filled(index + 1)
    elif opening := _opening(page, index):
        title, first = Span(line.start, opening.end("title") if opening["title"] else line.start), index
    else:
        return None
    try:
        lines = list(_read_lines(page, first, is_headed=heading is not None))
    except InputError as error:
        is_first = not heading and error.span.start <= line.end and error.code != "limit"
        if is_first and not re.match(_STATED, _assumption(page, index), re.IGNORECASE):
            return None  # Eureka can start in the same way
        raise
    if not lines or (not heading and not any(line.chain.links for line in lines)):
        return None
    last, chains = lines[-1], tuple(line.chain for line in lines)
    net = Net(chains, _truths(heading["truths"], chains) if heading and heading["truths"] else ())
    step = titled(net, page, title, last.conclusion.start, "forcing", any(line.lettered for line in lines))
    if heading:
        step = read_conclusion(page, Span(title.end, line.end), lettered=step.lettered).added_to(step)
    step, after = concluded(step, page, last.conclusion.start, last.end)
    return step if step.claims else _with_evident_claim(step, chains), after


def _match(page: Page, index: int) -> re.Match[str] | None:
    return _LINE.match(page.text, *page.lines[index]) if index < len(page.lines) else None


def _assumption(page: Page, index: int) -> str:
    match = _match(page, index)
    return match["assumption"] if match else ""


def _opening(page: Page, index: int) -> re.Match[str] | None:
    """The start of a first line. `X-Wing: 5r14c18 => -5r2c1` looks much the same, but is a pattern."""
    match = _match(page, index)
    if match is None or (match["title"] and family_of(match["title"])):
        return None
    if match["arrow"] and _rank(match["arrow"]) == 0:
        return match
    is_plain = re.fullmatch(rf"{_STATED}|\(?\d\)? ?r\dc\d", match["assumption"], re.IGNORECASE)
    if match["arrow"] and len(_ARROWS.findall(page.line(index))) > 1:
        return match
    following = _match(page, _next_line(page, index))
    return match if is_plain and following and following["arrow"] else None


def _next_line(page: Page, index: int) -> int:
    """The next line that is neither blank nor a lone `or`, a few lines on at most."""
    ahead = (at for at in range(index + 1, index + 4) if not _BETWEEN.fullmatch(page.line(at)))
    return next(ahead, len(page.lines))


def _rank(arrow: str) -> int:
    return 2 if arrow == "⟹" else min(2, arrow.count("=") + (arrow == "⇒"))


def _read_lines(page: Page, index: int, *, is_headed: bool) -> Iterator[_Written]:
    first: _Written | None = None
    previous, count = first, 0
    while index < len(page.lines):
        match = _match(page, index) or (
            _BARE_LINE.match(page.text, *page.lines[index]) if is_headed else None
        )
        if match is None:
            return
        if previous and match.groupdict().get("title") and not re.match(r"(?i)case|if", match["title"]):
            return
        line = _read_line(page, match.start("assumption"), index)
        if first and previous and not _belongs(page, line, previous, first, is_headed):
            return
        count += len(line.chain.nodes)
        if count > 10 * MAX_NODES:
            raise too_many_nodes(page.lines[index])
        yield line
        first, previous, index = first or line, line, _next_line(page, line.end)


def _belongs(page: Page, line: _Written, previous: _Written, first: _Written, is_headed: bool) -> bool:
    """Whether a line is a further line of the same step."""
    if concluded_so := page[previous.conclusion].strip(" ,.;"):
        return page[line.conclusion].strip(" ,.;") == concluded_so
    is_next = line.end == previous.end + 1
    if is_next and (line.chain.links or is_headed):
        return is_headed or not _evident([previous.chain]) or are_alternatives(*_heads(first, line))
    return are_alternatives(*_heads(first, line))


def _heads(first: _Written, second: _Written) -> tuple[Node, Node]:
    return first.chain.nodes[0], second.chain.nodes[0]


def _read_line(page: Page, start: int, index: int) -> _Written:
    arrows = list(_ARROWS.finditer(page.text, start, page.lines[index].end))
    rank = _rank(arrows[0][0]) if arrows else -1
    while index + 1 < len(page.lines) and arrows:
        line, below = page.line(index), page.line(index + 1)
        onward = _ARROWS.match(below) if not re.search(rf"{_ARROW}$", line[-4:]) else arrows[0]
        if not below or not onward or _rank(onward[0]) != rank:
            break
        if rank and onward is not arrows[0] and len(_ARROWS.findall(below)) == 1:
            break  # a conclusion on a line of its own
        index += 1
    whole = Span(start, page.lines[index].end)
    end = _conclusion_start(page, whole, rank)
    span = Span(start, start + len(page.text[start:end].rstrip(" ,.\n")))
    words = words_of("forcing", page, span, _NAMES)
    lettered = any(has_letter_cells(page, word.span) for word in words if word.kind == "STATED")
    return _Written(_Parser(page, words).line(), Span(span.end, whole.end), index, lettered)


def _conclusion_start(page: Page, span: Span, rank: int) -> int:
    """A conclusion follows a longer arrow than the line's own, a contradiction, or a word such as `so`."""
    end, is_refuted = span.end, span.end
    for close in _CLOSE.finditer(page.text, *span):
        if not close["end"]:
            end = close.start()
            break
        is_refuted = min(is_refuted, close.start())
    arrows = _ARROWS.finditer(page.text, span.start, end)
    return next((a.start() for a in arrows if _rank(a[0]) > rank or a.start() > is_refuted), end)


class _Parser:
    """Builds a line from tokens that the grammar has accepted."""

    def __init__(self, page: Page, words: list[Word]) -> None:
        self.page, self.at = page, 0
        self.words = [*words, Word("END", "", words[-1].span)]
        self.sets: set[Span] = set()  # the nodes marked `ALS:`

    def line(self) -> Chain:
        line, arrow = Line(self._joined("OR", 0)), None
        while (word := self.words[self.at]).kind != "END":
            if word.kind not in ("ARROW", "OPEN", "CLOSE"):
                self._add(line, self._joined("OR", 0), arrow)
                arrow = None
                continue
            self.at += 1
            if word.kind == "ARROW":
                arrow = word.span
            elif word.kind == "OPEN":
                line.open_branch(word.span)
            else:
                line.close_branch()
        return line.chain()

    def _add(self, line: Line, node: Node, arrow: Span | None) -> None:
        tip = line.tip
        if node == tip and len(line.nodes) == 1:
            return  # `r9c8=3: r9c8=3 => ...`
        truths = _emptied(self.page[node.span], tip) if isinstance(node, Contradiction) else ()
        if tip.span in self.sets and isinstance(tip, Term) and isinstance(node, Term):
            # HoDoKu prints neither the digit that becomes locked in the set, nor those it takes from a cell.
            if node.negated:
                line.add(replace(tip, digits=node.digits, negated=False), tip.span, implied=True)
            elif len(node.cells) == 1:
                truths = (cell_name(node.cells[0]),)
        line.add(node, arrow or node.span, truths=truths)

    def _joined(self, kind: str, depth: int) -> Node:
        parts = []
        while True:
            parts.append(self._joined("AND", depth) if kind == "OR" else self._statement(depth))
            if self.words[self.at].kind != kind:
                break
            self.at += 1
        span = parts[0].span.to(parts[-1].span)
        return Compound("|" if kind == "OR" else "&", tuple(parts), span) if parts[1:] else parts[0]

    def _statement(self, depth: int) -> Node:
        word = self.words[self.at]
        self.at += 1
        if word.kind == "BRACE":
            if depth >= MAX_DEPTH:
                raise InputError("limit", f"brackets may be at most {MAX_DEPTH} deep", word.span)
            node = self._joined("OR", depth + 1)
            self.at += 1
            return node
        if word.kind == "NOT":
            self.at += 1
            term = _read_term(self.page, self.words[self.at - 1])
            return replace(term, negated=not term.negated, span=word.span.to(term.span))
        if word.text.upper().startswith("ALS"):
            self.sets.add(word.span)
        return Contradiction(word.span) if word.kind == "CONTRADICTION" else _read_term(self.page, word)


def _read_term(page: Page, word: Word) -> Term:
    start, end = word.span
    join: Join
    if word.kind == "STATED":
        digits = re.split(r"\D", word.text)[-1]
        negated, cells = not re.search(r"(?<!!)=", word.text), Span(start, end - len(digits))
        join = "|" if negated and digits[1:] else ""
    else:
        digits = re.split(r"[rRbB]", word.text)[0]
        negated, cells = re.search("[-~¬]", digits) is not None, Span(start + len(digits), end)
        join = "|" if "|" in digits else "&" if "&" in digits else ""
    term = read_term(page, digits, cells, word.span, negated=negated)
    return replace(term, join=join, every_cell="&" in page[cells])


def _emptied(text: str, tip: Node) -> tuple[str, ...]:
    """The truth that a stated contradiction names. A house with no digit takes that of the node before."""
    text = re.sub(r"(?:left )?in |ow |ox |ol(?:umn)? ", "", text.lower())
    if cell := re.search(r"r[1-9]c[1-9]", text):
        return (cell[0],)
    house = re.search(r"(?:([1-9]) ?)?([rcbdw][1-9])", text)
    digit = house and (house[1] or (tip.digits[0] if isinstance(tip, Term) else None))
    return (f"{digit}{house[2]}",) if house and digit else ()


def _truths(text: str, lines: tuple[Chain, ...]) -> tuple[str, ...]:
    return tuple(truth for name in text.split(",") for truth in _emptied(name, lines[0].nodes[-1]))


def _evident(lines: list[Chain] | tuple[Chain, ...]) -> Term | None:
    """What lines with no stated conclusion plainly claim: where all cases end, or where one comes back."""
    head, end = lines[0].nodes[0], lines[0].nodes[-1]
    if not isinstance(end, Term) or len(end.digits) > 1 or any(line.nodes[-1] != end for line in lines):
        return None
    if len({line.nodes[0] for line in lines}) > 1:
        return end
    comes_back = isinstance(head, Term) and (head.digits, head.cells) == (end.digits, end.cells)
    return end if comes_back and lines[0].links else None


def _with_evident_claim(step: Step, lines: tuple[Chain, ...]) -> Step:
    if (end := _evident(lines)) is None:
        return step
    groups = [(cell,) for cell in end.cells] if end.negated else [tuple(sorted(end.cells))]
    return replace(
        step, claims=tuple(Claim(end.digits[0], cells, not end.negated, 0, end.span) for cells in groups)
    )
