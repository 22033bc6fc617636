"""Reading the numbered sentences in which Sudoku Explainer gives a forcing chain."""

import re
from dataclasses import replace

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Claim, Net, Term
from logic_aic.model.walk import LETTER_SCHEMES
from logic_aic.notation.coordinates import is_lettered, read_cells, read_digits
from logic_aic.notation.reading import Line, Taken, Word, concluded, titled, words_of
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import Cell, box_of, cell_name, column_of, row_of

_CELL = r"(?P<cell>r\dc\d|\b[A-I]\d)"
_STATE = rf"{_CELL}(?:\.| ?#| ?\()(?P<digit>\d)\)? (?P<state>on|off)\b"
_REFUTED = re.compile(rf"{_STATE} =+> .{{0,20}} both on (?:&|and) off", re.IGNORECASE)
_HINT = re.compile(rf"(?:=+>|:) {_STATE}\.?$", re.IGNORECASE)
_CONCLUDED = re.compile(
    rf"conclude that[^.]{{0,80}}?{_CELL} (?P<state>must|cannot) contain the value (?P<digit>\d)",
    re.IGNORECASE,
)
_SENTENCE = re.compile(
    r"\(\d{1,4}\) If \w{2,4} (?:contains|does not contain) the value|Chain \d+: If ", re.IGNORECASE
)
_HOUSES = {"row": ("r", row_of), "column": ("c", column_of), "block": ("b", box_of)}
_NAMES = {
    "NUMBER": "a number such as (2)",
    "CELL": "a cell",
    "HOLDS": "`contains the value`",
    "DIGIT": "a digit",
    "THEN": "`then`",
}
_PROSE_LINES = 20


def hinted_claim(page: Page, line: Span) -> Claim | None:
    """What a one-line hint such as `Forcing Chain: R1C2.5 off` claims, or the prose under one concludes."""
    for pattern in (_REFUTED, _HINT, _CONCLUDED):
        if found := pattern.search(page.text, *line):
            span = Span(*found.span())
            placed = (found["state"].lower() in ("on", "must")) != (pattern is _REFUTED)
            return Claim(read_digits(found["digit"], span)[0], _cells(found["cell"], span), placed, 0, span)
    return None


def take(page: Page, index: int) -> Taken | None:
    line = page.lines[index]
    claim, first = hinted_claim(page, line), index
    while claim and not _SENTENCE.search(page.line(first)) and first < index + _PROSE_LINES:
        first += 1
        if re.search(r"=>|\d o(?:n|ff)\b|[|=]", page.line(first)):
            return None  # the next step or a grid
    found = _SENTENCE.search(page.text, *page.lines[first]) if first < len(page.lines) else None
    if found is None:
        return None
    last = first
    while _SENTENCE.match(page.line(ahead := page.next_filled(last + 1))):
        if page.line(ahead).lower().startswith("chain 1:"):
            break
        last = ahead
    span = Span(found.start(), page.lines[last].end)
    lines = _read_lines(page, words_of("explainer", page, span, _NAMES))
    if not lines:
        return None
    net = Net(tuple(read.chain() for read in lines))
    title = Span(line.start, line.start + max(0, page.text.find(":", line.start, found.start()) - line.start))
    step = replace(titled(net, page, title, span.end, "forcing"), claims=(claim,) if claim else ())
    return concluded(step, page, span.end, last)


def _cells(name: str, span: Span) -> tuple[Cell, ...]:
    move = LETTER_SCHEMES["letter-columns" if is_lettered(name) else "letter-rows"]
    return tuple(map(move, read_cells(name, span)))


def _read_lines(page: Page, words: list[Word]) -> list[Line]:
    lines: list[Line] = []
    known: dict[Term, int] = {}
    starts = [at - 1 for at, word in enumerate(words) if word.kind == "IF"]
    for start, end in zip(starts, [*starts[1:], len(words)], strict=False):
        sentence = words[start:end]
        *premises, result = (
            _statement(*sentence[at : at + 3]) for at, w in enumerate(sentence) if w.kind == "CELL"
        )
        if not lines or sentence[0].text == "(1)":
            lines.append(Line(premises[0]))
            known = {premises[0]: 0}
        for premise in premises:
            if premise not in known:
                message = "no earlier sentence of this chain gives this premise"
                raise InputError("unknown-premise", message, premise.span)
        reason = next((word for word in sentence if word.kind == "REASON"), None)
        lines[-1].at = max(known[premise] for premise in premises)
        then = next(word for word in sentence if word.kind == "THEN")
        lines[-1].add(result, (reason or then).span, truths=_truths(reason.text if reason else "", result))
        known[result] = lines[-1].at
    return lines


def _statement(cell: Word, verb: Word, digit: Word) -> Term:
    cells, span = _cells(cell.text, cell.span), cell.span.to(digit.span)
    digits = read_digits(digit.text, digit.span)
    return Term(digits, cells, negated=verb.kind == "LACKS", span=span, cell_spans=((cells, cell.span),))


def _truths(reason: str, result: Term) -> tuple[str, ...]:
    """The truth that a reason such as `only remaining possible position in the row` names."""
    found = re.search(r"only remaining .*?(cell|row|column|block)", reason[:200])
    if found is None or result.negated:
        return ()
    if found[1] == "cell":
        return (cell_name(result.cells[0]),)
    kind, house_of = _HOUSES[found[1]]
    return (f"{result.digits[0]}{kind}{house_of(result.cells[0])}",)
