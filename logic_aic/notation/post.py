"""A post as people paste it: grids, steps in any notation, and prose around them."""

import re
from dataclasses import replace
from typing import NamedTuple

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.results import Problem
from logic_aic.model.steps import Label, Step
from logic_aic.notation.claims import ARROW, FINISH
from logic_aic.notation.conclusions import read_conclusion
from logic_aic.notation.coordinates import CELLS
from logic_aic.notation.eureka.lines import first_link, unwrap
from logic_aic.notation.eureka.steps import take_eureka
from logic_aic.notation.prose import may_hold_claims, with_line_above, with_line_below, with_title_claims
from logic_aic.notation.readers import take_step
from logic_aic.notation.titles import NUMBERING, read_labels
from logic_aic.read.grids import PostedGrid, find_grids
from logic_aic.read.text import Page
from logic_aic.sudoku.variants import Variant

_OR = re.compile(r"[\W\d]{0,6}(?:(?:or|alternatively|alternative|alt)\b[,:.]?)", re.IGNORECASE)
_CLOSING = re.compile(rf"(?:{ARROW}|[-;,.\s(]|then|and)*{FINISH}[-.!)\s]*", re.IGNORECASE)
# Most posts never need these, so they are compiled on first use.
_BETWEEN_STEPS = rf"(?i)(?:[;.]|{FINISH}[;.,]?) (?!{FINISH.replace('P<singles>', ':')})| (?={NUMBERING} )"
_IMPLICATION = rf"{CELLS}\S{{0,4}}\s?(?:->|→)"
_CHAIN_LIKE = r"(?i)(?:[\d)\]]\s?(?:=+|-+)\s?[(\[]?[\da-z][^=-]{0,30}){2}"


class Entry(NamedTuple):
    step: Step | InputError
    span: Span
    is_alternative: bool = False  # it starts again from the example's grid


class Steps(NamedTuple):
    entries: list[Entry]
    remarks: list[Problem]


class Example(NamedTuple):
    grid: PostedGrid | None
    entries: tuple[Entry, ...]


class Post(NamedTuple):
    examples: tuple[Example, ...]
    remarks: tuple[Problem, ...]


def read_post(page: Page, variant: Variant, notation: str | None = None) -> Post:
    """Each grid with the steps that belong to it. A post with no step at all is refused."""
    _refuse_endless_lines(page)
    grids = find_grids(page, variant)
    entries, remarks = read_steps(_steps_page(page, grids), notation)
    if not entries:
        raise InputError(
            "no-chain",
            "there is no chain here",
            remarks[0].span if remarks else Span(0, 0),
            "write one like `(4)r1c2 = r1c5 - (4=7)r3c5 => r3c2<>4`",
        )
    return Post(tuple(_examples(grids, entries)), tuple(remarks))


def read_steps(page: Page, notation: str | None = None) -> Steps:
    """The steps of a text that holds no grid."""
    reader = _StepReader(page, notation)
    return Steps(reader.entries(), reader.remarks)


def _refuse_endless_lines(page: Page) -> None:
    """Each reader counts its nodes, but a line that is far past the limit need not be searched first."""
    for line in page.lines:
        stretches = re.split(ARROW, page[line]) if line.end - line.start > 50 * MAX_NODES else ()
        if any(len(re.findall(r"[\d)\]] ?[-+=]", stretch)) > 4 * MAX_NODES for stretch in stretches):
            raise InputError("limit", f"this chain is longer than the limit of {MAX_NODES:,} nodes", line)


def _steps_page(page: Page, grids: list[PostedGrid]) -> Page:
    """The page with its grids blanked, and with a line break between steps that share a line."""
    text, pieces, at = page.text, [], 0
    for posted in grids:
        for kept in (*posted.beside, Span(posted.span.end, posted.span.end)):
            start = max(at, posted.span.start)
            pieces += [text[at:start], re.sub(r"[^\n]", " ", text[start : kept.start]), page[kept]]
            at = kept.end
    text = "".join((*pieces, text[at:]))
    return Page("\n".join(map(_one_step_a_line, text.split("\n"))))


def _one_step_a_line(line: str) -> str:
    arrows = [arrow.end() for arrow in re.finditer(ARROW, line)]
    if not arrows or line.count("=", arrows[0]) < 1:
        return line
    chars = list(line)
    for start, end in zip(arrows, [*arrows[1:], len(line)], strict=True):
        link = first_link(line[start:end])
        gaps = list(
            re.compile(_BETWEEN_STEPS).finditer(line, start, end if link is None else start + link + 1)
        )
        numbered = [gap for gap in gaps if gap[0] == " " and (link is not None or end < len(line))]
        if numbered or (gaps and link is not None):
            chars[(numbered or gaps)[0].end() - 1] = "\n"
    return "".join(chars)


def _looks_like_chain(line: str) -> bool:
    if len(re.findall(r"\b[^\W\d_]{2,}\b", line)) > 4:  # in a sentence, `r1c2=5` is only a statement
        line = re.sub(rf"{CELLS} ?= ?\d\b(?! ?[-=(])", " ", line) if line.count("->") < 2 else line
    return len(re.findall(_IMPLICATION, line)) > 1 or (
        "=" in line and re.search(_CHAIN_LIKE, line) is not None
    )


def _examples(grids: list[PostedGrid], entries: list[Entry]) -> list[Example]:
    """Steps belong to the grid above them, unless the post puts every chain above its grid."""
    if not grids:
        return [Example(None, tuple(entries))]
    chains_above = (
        entries[0].span.start < grids[0].span.start and entries[-1].span.start < grids[-1].span.start
    )
    owned: list[list[Entry]] = [[] for _ in grids]
    passed = 0
    for entry in entries:
        while passed < len(grids) and grids[passed].span.start <= entry.span.start:
            passed += 1
        owned[passed if chains_above else max(passed - 1, 0)].append(entry)
    return [Example(grid, tuple(own)) for grid, own in zip(grids, owned, strict=True)]


class _StepReader:
    def __init__(self, page: Page, notation: str | None) -> None:
        self.page, self.notation = page, notation
        self.remarks: list[Problem] = []
        self.found: list[Entry] = []
        self.prose: list[Span] = []  # since the last step
        self.kinds: dict[Label, None] = {}  # deadly patterns that any prose names

    def entries(self) -> list[Entry]:
        page, index = self.page, 0
        while (index := page.next_filled(index)) < len(page.lines):
            try:
                taken = self._take(index)
            except InputError as error:
                if error.code == "limit":
                    raise
                last = max(page.place(error.span.end)[0], unwrap(page, index))
                while re.match(rf"\||{ARROW}", page.line(last)) or (
                    last < len(page.lines) and page.line(last - 1).strip() == "||"
                ):
                    last += 1
                self.found.append(Entry(error, page.lines[index].to(page.lines[last - 1])))
                index = last
                continue
            if taken:
                self._add(taken[0], page.line(index))
            else:
                self._note_prose(index)
            index = taken[1] if taken else index + 1
        anywhere = tuple(self.kinds)
        return [
            entry._replace(step=replace(entry.step, labels=entry.step.labels or anywhere))
            if anywhere and isinstance(entry.step, Step)
            else entry
            for entry in self.found
        ]

    def _take(self, index: int) -> tuple[Step, int] | None:
        page, line = self.page, self.page.line(index)
        if _CLOSING.fullmatch(line[:200]):
            return None
        taken = take_step(page, index, self.notation) if self.notation != "eureka" else None
        taken = taken or take_eureka(page, index)
        if taken is None and re.search(r"\d", line) and len(re.findall(_IMPLICATION, line)) < 2:
            from logic_aic.notation.patterns import take_pattern

            taken = take_pattern(page, index)
        if taken is None and re.search(CELLS, line) and _looks_like_chain(line[:2000]):
            raise InputError(
                "syntax", "this looks like a chain, but not in a notation that can be read", page.lines[index]
            )
        return taken

    def _add(self, step: Step, first_line: str) -> None:
        page = self.page
        above = [label for span in self.prose[-3:] for label in read_labels(page[span], span)]
        before = self.found[-1].step if self.found else None
        follows_or = _OR.match(first_line) or any(_OR.match(page[span]) for span in self.prose[-2:])
        ends_in_or = isinstance(before, Step) and re.search(r"(?i)\bor\W*$", page[before.span][-12:])
        is_alternative = bool(follows_or or ends_in_or or (isinstance(before, Step) and before.finish))
        step = replace(step, labels=tuple(dict.fromkeys((*step.labels, *above)))) if above else step
        step = with_title_claims(step, page)
        if self.prose and (announced := with_line_above(step, page, self.prose[-1])):
            step = announced
            if self.remarks and self.remarks[-1].span == self.prose[-1]:
                self.remarks.pop()
        self.found.append(Entry(step, step.span, is_alternative))
        self.prose = []

    def _note_prose(self, index: int) -> None:
        span, line = self.page.lines[index], self.page.line(index)
        last = self.found[-1] if self.found else None
        is_closing = _CLOSING.fullmatch(line[:200]) is not None
        if is_closing and last and isinstance(last.step, Step) and not last.step.finish:
            self.found[-1] = last._replace(step=read_conclusion(self.page, span).added_to(last.step))
            return
        is_next = last and not any(re.search(r"\w", self.page[above]) for above in self.prose[-2:])
        before = last.step if last and is_next else None
        if last and isinstance(before, Step) and (step := with_line_below(before, self.page, span)):
            self.found[-1] = last._replace(step=step, span=step.span)
            return
        self.prose.append(span)
        for label in read_labels(line, span):
            if label.kind == "deadly":
                self.kinds[replace(label, cells=(), digits=())] = None
        if may_hold_claims(self.page, span):
            self.remarks.append(
                Problem("skipped-text", "warning", "this line is taken as prose, and is not checked", span)
            )
