"""Steps that give a pattern instead of a chain: `X-Wing: 5 r14 c18 => r2c1<>5`."""

import re
from dataclasses import replace

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Chain, Claim, Link, Pattern, Step, Term
from logic_aic.notation.claims import ARROW, NOT_EQUAL
from logic_aic.notation.conclusions import read_conclusion
from logic_aic.notation.coordinates import CELLS, find_cells
from logic_aic.notation.pattern_names import family_of, find_name
from logic_aic.notation.pattern_shapes import Description, shape_of
from logic_aic.notation.reading import Taken, concluded, found_in, read_term
from logic_aic.notation.titles import plain_title
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import cells_name
from logic_aic.write.eureka import write_houses
from logic_aic.write.spelling import numbers, write_conclusion

_ARROW = re.compile(ARROW)
_LOOSE_ARROW = re.compile(r"->|→|[,;]? \b(?:so|thus|hence|therefore)\b|\b(?=(?:remov|eliminat)(?:es|ing) \d)")
_STATEMENT = re.compile(rf"{CELLS}[\])]? ?(?:(?:=|{NOT_EQUAL}) ?\d|->|→)")
_LINKED = re.compile(
    rf"{CELLS}[^=-]{{0,12}}[-=][^=-]{{0,12}}{CELLS}[^=-]{{0,12}}[-=]|[\d)] ?= ?\W?\w{{0,3}}{CELLS}"
)
_CLAIM_LIKE = re.compile(rf"{NOT_EQUAL}|\d ?= ?\d|[-+] ?\d+ ?[rb]\d")
_BASICS = re.compile(r"\b(?:singles|basics)\b", re.IGNORECASE)
_PLACED = re.compile(
    r"(?:(?P<a>r\dc\d): (?P<b>\d)\b|\b(?P<d>\d) (?:in|at|@) (?P<c>r\dc\d)\.?$)", re.IGNORECASE
)
_SET = re.compile(rf"\b[A-Z] ?= ?{CELLS}(?:,{CELLS}){{0,8}}")
_COMMONS = re.compile(r"RCs? ?= ?(?P<commons>[1-9](?:,[1-9]){1,40}), ?[XZ] ?= ?(?P<ends>[1-9])\b(?!,\d)")
_NAME_GOES_ON = re.compile(
    r"(?:[a-z ]{0,20}?(?:type|test|candidates|\+)|(?<=test)) ?\d(?![\d/,]| in)|[a-z]* \d(?=: ?\(?\d)|",
    re.IGNORECASE,
)
_BARE_FISH = re.compile(r"\W*\d\W{0,3}(?:[rcb]\d+)+ ?[\\/] ?[rcb]\d", re.IGNORECASE)
_BARE_SET = re.compile(r"\bALS\b", re.IGNORECASE)
_DETAILS = re.compile(r":| ?[(\[]\d| \d|\b[rcb]\d| (?:in|on|at) ", re.IGNORECASE)
_BARE_CLAIM = re.compile(rf"[: ](?=(?:{CELLS}[, ]{{0,2}}){{1,40}}(?:=|{NOT_EQUAL}) ?\d|[-+]\d+ ?{CELLS})")
_LONGEST = 2_000


def take_pattern(page: Page, index: int) -> Taken | None:
    """The pattern step in a line that is no chain, and the index of the first line after it."""
    line = page.lines[index]
    name = find_name(page[line])
    start = _conclusion_start(page, index, name is not None or _BASICS.search(page[line][:200]) is not None)
    stated = _stated_in_words(page, line, name[0] if name else None)
    if start is None and stated is None:
        return None
    head = Span(line.start, line.end if start is None else start)
    if name and name[1].start() >= head.end - head.start:
        name = None
    step, after = Step(Pattern(""), (stated,) if stated else (), notation="pattern", span=line), index + 1
    try:
        step, after = concluded(step, page, line.end if stated or start is None else start, index)
    except InputError:
        if name or _CLAIM_LIKE.search(page.text, head.end, line.end):
            raise
    if not step.claims:
        return None
    if not name and len(statements := _STATEMENT.findall(page[head][:_LONGEST])) > 1:
        message = f"this looks like a chain from `{statements[0]}`, but its links cannot be read"
        raise InputError("syntax", message, head, "put `->` between the steps, and each case on its own line")
    if not name and _LINKED.search(page[head][:_LONGEST]):
        raise InputError("syntax", "this looks like a chain, but not in a notation that can be read", head)
    title, text = _split(page[head][:_LONGEST], name[1] if name else None)
    family = name[0] if name and head.end - head.start <= _LONGEST else None
    if name is None and (fish := _BARE_FISH.match(bare := plain_title(page[head][:_LONGEST]))):
        family, title, text = "fish", "", bare[fish.start() :]
    if name is None and len(_BARE_SET.findall(bare := page[head][:_LONGEST])) > 1:
        family, title, text = "sets", "", bare
    pattern, labels = shape_of(family, Description(title, text.lower(), head, step.claims))
    chain = _chain_of_sets(page, head) if family == "als-chain" else None
    return replace(step, body=chain or pattern, labels=labels, title=title), after


def _conclusion_start(page: Page, index: int, is_named: bool) -> int | None:
    line = page.lines[index]
    if arrow := _ARROW.search(page.text, *line):
        return arrow.start()
    if not is_named or line.end - line.start > _LONGEST:
        return None
    if _ARROW.match(page.line(index + 1)):
        return line.end
    if (
        ":" not in page[line]
        and not _BASICS.match(plain_title(page[line]))
        and not _starts_with_name(page[line])
    ):
        return None  # a sentence that only mentions a pattern
    if arrow := _LOOSE_ARROW.search(page.text, *line):
        return arrow.start()
    # `Hidden Single: r1c2=5`, and the batch lines of Sudoku Explainer
    first = _BARE_CLAIM.search(page.text, *line)
    if first is None:
        return None
    try:
        found = read_conclusion(page, Span(first.end(), line.end))
    except InputError:
        return None
    return None if found.has_prose else first.end()


def _starts_with_name(text: str) -> bool:
    name = find_name(plain_title(text))
    return name is not None and len(plain_title(text)[: name[1].start()].split()) <= 2


def _stated_in_words(page: Page, line: Span, family: str | None) -> Claim | None:
    """The claim of a line that has no conclusion of the usual kind."""
    if line.end - line.start > _LONGEST:
        return None
    if re.search(r"\d\)? o(?:n|ff)\b", page[line]):
        from logic_aic.notation.forcing.explainer import hinted_claim

        return hinted_claim(page, line)
    found = _PLACED.search(page.text, *line) if family == "single" and "=" not in page[line] else None
    if found is None or not _starts_with_name(page[line]):
        return None
    span = Span(*found.span())
    term = read_term(page, found["b"] or found["d"], Span(*found.span("a" if found["a"] else "c")), span)
    return Claim(term.digits[0], term.cells, True, 0, span)


def _split(head: str, name: re.Match[str] | None) -> tuple[str, str]:
    """The pattern's name and its description."""
    rest = _NAME_GOES_ON.match(head, name.end()) if name else None
    after = rest.end() if rest else 0
    colon, details = head.find(":", after), _DETAILS.search(head, after)
    cut = details.start() if details else len(head)
    if colon >= 0 and not re.search(r"[rcb]\d|\(\d|\b\d\d?\b", head[after:colon], re.IGNORECASE):
        cut = colon
    return plain_title(re.sub(r"^\d+\.\d, ", "", head[:cut])), head[cut:].lstrip(": ")


def _chain_of_sets(page: Page, head: Span) -> Chain | None:
    """`A=r1c1 {69}, B=r3c1 {26}, C=..., RCs=6,2, X=9` gives every link, however long the chain."""
    found = _COMMONS.search(page.text, *head)
    sets = [word.span for word in found_in(page, head, _SET)]
    if (
        found is None
        or len(digits := [found["ends"], *found["commons"].split(","), found["ends"]]) != len(sets) + 1
    ):
        return None
    nodes = [
        Term((int(digit),), find_cells(page[span], span), span=span)
        for at, span in enumerate(sets)
        for digit in digits[at : at + 2]
    ]
    weak = Link("weak", span=Span(*found.span("commons")))
    links = [link for span in sets for link in (weak, Link("strong", span=span, implied=True))]
    return Chain(tuple(nodes), tuple(links[1:]))


def write(step: Step) -> str:
    """A step whose body is a pattern, in the manner of HoDoKu."""
    pattern = step.body
    assert isinstance(pattern, Pattern)
    cells = [truth for truth in pattern.truths if not truth[0].isdigit()]
    houses = [truth for truth in pattern.truths if truth[0].isdigit()]
    places = [cells_name(group) for group in pattern.groups] + [",".join(cells)] * bool(cells)
    deadly = next((label.cells for label in step.labels if label.cells), ())
    if deadly and pattern.groups:
        places = [cells_name(deadly), cells_name(set(pattern.groups[0]) - set(deadly))]
    text = " in ".join(filter(None, (numbers(pattern.digits, "/"), " and ".join(filter(None, places)))))
    if houses:
        names = tuple(dict.fromkeys(truth[1:] for truth in houses))
        lines = write_houses(names) if family_of(pattern.name) == "fish" else " ".join(names)
        digit = houses[0][0] if len({truth[0] for truth in houses}) == 1 else ""
        text += f" connected by {digit}{lines}" if places else f" in {lines}"
    return ": ".join(filter(None, (pattern.name, text.strip()))) + write_conclusion(step)
