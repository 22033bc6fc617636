"""The small edits that might undo a slip of the finger, likeliest first.

Hundreds are possible, and checking a text takes a while. So an edit to a node is first made to the
chain's values, and proposed only if the links around it then look right.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from logic_aic.errors import InputError, Span
from logic_aic.logic.links import Question, ask
from logic_aic.logic.meaning import clause_of, is_out_of_reach, meaning, ruled_out
from logic_aic.model.propositions import Some, negate
from logic_aic.model.results import Problem, StepResult
from logic_aic.model.steps import Bracket, Chain, Link, Node, Step, Term
from logic_aic.model.walk import chains_of, nodes_of, terms_of
from logic_aic.notation.conclusions import read_conclusion
from logic_aic.notation.coordinates import read_cells
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import Cell, cell_name, cells_in, mask_of
from logic_aic.sudoku.grid import Grid

Edit: TypeAlias = tuple[tuple[Span, str], ...]  # each stretch of the text, and what replaces it
_DIGITS = "123456789"
_MOST_SUSPECTS = 8


def _one_changed(text: str) -> Iterator[str]:
    for at, char in enumerate(text):
        if char.isdigit():
            options = (text[:at] + digit + text[at + 1 :] for digit in _DIGITS if digit != char)
            yield from (option for option in options if not re.search(r"(\d)\d*\1", option))


def _one_fewer(text: str) -> Iterator[str]:
    for digit in re.finditer(r"(?<=\d)\d|\d(?=\d)", text):
        yield text[: digit.start()] + text[digit.end() :]


def _one_more(text: str) -> Iterator[str]:
    for number in re.finditer(r"\d+", text):
        longer = ("".join(sorted(number[0] + digit)) for digit in _DIGITS if digit not in number[0])
        yield from (text[: number.start()] + digits + text[number.end() :] for digits in longer)


def _swapped(text: str) -> Iterator[str]:
    if match := re.fullmatch(r"(\D*)(\d+)(\D+)(\d+)(\D*)", text):
        yield match.expand(r"\1\4\3\2\5")


def unreadable_edits(problem: Problem, page: Page, step: Span) -> Iterator[Edit]:
    """For a cell with no row or column, or a stray character. The same slip is mended wherever it recurs."""
    span, text = problem.span, page[problem.span]
    if problem.code in ("bad-cell", "bad-digit", "bad-conclusion") and len(text) < 40:
        recurring = re.finditer(rf"(?<![\w]){re.escape(text)}(?!\w)", page[step])
        spans = {span, *(Span(step.start + match.start(), step.start + match.end()) for match in recurring)}
        options = [text.replace("0", digit, 1) for digit in _DIGITS if "0" in text]
        if text[0] in "rR":
            options += [
                re.sub(r"[cC]?$", "c", text, count=1) + digit
                for digit in _DIGITS
                if not re.search(r"[cC]\d", text)
            ]
        options += [f"r{digit}{text}" for digit in _DIGITS if text[0] in "cC"]
        yield from (tuple((place, option) for place in sorted(spans)) for option in options)
    if problem.code in ("syntax", "bad-cell", "bad-conclusion"):
        for at in range(max(span.start - 1, step.start), min(span.start + 3, step.end)):
            yield ((Span(at, at + 1), ""),)
            yield from (((Span(at, at + width), char),) for width in (1, 0) for char in "rc()=-")


class Slips:
    def __init__(self, result: StepResult, step: Step, grid: Grid, page: Page) -> None:
        self.result, self.step, self.grid, self.page = result, step, grid, page
        self.terms = list(terms_of(step.body))
        chains: list[Chain] = [*chains_of(step.body)]
        chains += [node.chain for node in nodes_of(step.body) if isinstance(node, Bracket)]
        # Links that may rest on more than their own cells cannot be tested alone.
        self.is_plain = len(chains) == len(chains_of(step.body)) and not step.labels
        self.is_plain = self.is_plain and not any(term.starred for term in self.terms)
        self.links = [
            (link, chain.nodes[chain.ends_of(at)[0]], chain.nodes[chain.ends_of(at)[1]])
            for chain in chains
            for at, link in enumerate(chain.links)
        ]
        self.failed = [link for link in result.links if link.holds is False or link.remembers]
        marked = {node.span for link in self.failed for node in link.nodes}
        marked |= {problem.span for problem in result.problems if problem.severity != "note"}
        if not self.failed:
            marked |= {chain.nodes[end].span for chain in chains for end in (0, -1)}
        suspects = [term for term in self.terms if any(s.start <= term.span.start < s.end for s in marked)]
        self.suspects = suspects[:_MOST_SUSPECTS]

    def edits(self) -> Iterator[Edit]:
        runs = list(dict.fromkeys(span for term in self.suspects for _, span in term.cell_spans))
        if not self.failed:
            yield from self._claim_edits()
        yield from self._cell_edits(runs, _one_fewer)
        yield from self._cell_edits(runs, _one_changed)
        yield from self._digit_edits()
        yield from self._sign_edits()
        yield from self._cell_edits(runs, _swapped)
        yield from self._cell_edits(runs, _one_more)
        yield from self._repeated_edits(runs)
        extra = [cell_name(cell) for link in self.failed for cell in cells_in(link.witness)]
        yield from self._cell_edits(runs, lambda text: (f"{text},{name}" for name in extra[:4]))
        yield from self._dropped_cells()
        singles = [run for run in runs if re.fullmatch(r"[rR]\d[cC]\d", self.page[run])]
        yield from self._cell_edits(singles, lambda _: map(cell_name, range(81)))

    def _cell_edits(self, runs: Sequence[Span], variants: Callable[[str], Iterator[str]]) -> Iterator[Edit]:
        for run in runs:
            if self._touches_every_failure([run]):
                yield from filter(self._cells_fit, (((run, text),) for text in variants(self.page[run])))

    def _repeated_edits(self, runs: Sequence[Span]) -> Iterator[Edit]:
        """One row, column or whole cell, miswritten in several places."""
        everywhere = dict.fromkeys(span for term in self.terms[:200] for _, span in term.cell_spans)
        for run in runs:
            twins = [span for span in everywhere if self.page[span] == self.page[run]]
            if len(twins) > 1 and run == min(set(twins) & set(runs)):
                edits = (tuple((twin, text) for twin in twins) for text in _one_changed(self.page[run]))
                yield from filter(self._cells_fit, edits)
        parts = [part for run in runs for part in re.findall(r"[rcRC]\d+", self.page[run])]
        for part in dict.fromkeys(part for part in parts if parts.count(part) > 1):
            shared = [run for run in runs if re.search(rf"{part}(?!\d)", self.page[run])]
            if self._touches_every_failure(shared):
                for other in _one_changed(part):
                    edit = tuple((run, self.page[run].replace(part, other)) for run in shared)
                    yield from filter(self._cells_fit, [edit])

    def _dropped_cells(self) -> Iterator[Edit]:
        for spans in dict.fromkeys(tuple(span for _, span in term.cell_spans) for term in self.suspects):
            for first, second in pairwise(spans):
                yield ((Span(first.end, second.end), ""),)
                yield ((Span(first.start, second.start), ""),)

    def _touches_every_failure(self, runs: Sequence[Span]) -> bool:
        def touches(span: Span) -> bool:
            return any(span.start <= run.start < span.end for run in runs)

        return not self.is_plain or all(
            any(touches(node.span) for node in link.nodes) for link in self.failed
        )

    def _cells_fit(self, edit: Edit) -> bool:
        try:
            new = {
                span: tuple(c for run in text.split(",") for c in read_cells(run, span))
                for span, text in edit
            }
        except InputError:
            return False

        def cells(term: Term) -> tuple[Cell, ...]:
            return tuple(dict.fromkeys(cell for run, span in term.cell_spans for cell in new.get(span, run)))

        touched = (term for term in self.terms if any(span in new for _, span in term.cell_spans))
        return self._fits({id(term): replace(term, cells=cells(term)) for term in touched})

    def _fits(self, changed: dict[int, Term]) -> bool:
        """Whether the changed nodes exist, and their links hold as far as a quick look can tell."""
        if not all(mask_of(term.cells, term.digits) & self.grid.live for term in changed.values()):
            return False
        links = [
            (link, changed.get(id(left), left), changed.get(id(right), right))
            for link, left, right in self.links
            if id(left) in changed or id(right) in changed
        ]
        links.sort(key=lambda triple: triple[0].kind != "weak")
        return not self.is_plain or all(self._may_hold(*triple) for triple in links)

    def _may_hold(self, link: Link, left: Node, right: Node) -> bool:
        if link.kind == "implies" or not (isinstance(left, Term) and isinstance(right, Term)):
            return True
        grid = self.grid
        clause = clause_of(link.kind, meaning(left, grid.variant), meaning(right, grid.variant))
        if link.kind == "weak" and len(left.digits) == len(right.digits) == 1:
            return is_out_of_reach(negate(clause[1]), grid.live & ~ruled_out(negate(clause[0]), grid))
        area = mask_of(left.cells + right.cells)
        if (
            isinstance(clause[0], Some)
            and isinstance(clause[1], Some)
            and not grid.variant.house_holding(area)
        ):
            return False
        return ask(Question(clause, area, link.truths), grid).lemma is not None

    def _digit_edits(self) -> Iterator[Edit]:
        """A wrong digit spreads to the nodes that carry it on, so it is sought where it was written."""
        sources: dict[int, list[Term]] = {}
        source = None
        for term in self.terms:
            source = term if source is None or not term.carried else source
            sources.setdefault(id(source), []).append(term)
        for run in sources.values():
            first = run[0]
            if not any(term is suspect for term in run for suspect in self.suspects):
                continue
            for old in first.digits:
                for new in range(1, 10):
                    changed = {
                        id(term): replace(term, digits=tuple(new if d == old else d for d in term.digits))
                        for term in run
                    }
                    if new not in first.digits and (self.step.notation != "eureka" or self._fits(changed)):
                        yield from (((place, str(new)),) for place in self._written(first, old))
        for span in dict.fromkeys(term.span for term in self.suspects):
            if digits := re.match(r"\w*\(\d+[-=]\d+\)", self.page[span]):
                place = Span(span.start, span.start + digits.end())
                yield from (((place, text),) for text in _swapped(digits[0]))

    def _written(self, term: Term, digit: int) -> Iterator[Span]:
        """Where the node's digit stands in the text: in the node, or on a link next to it."""
        beside = [
            link.span for link, *ends in self.links if any(end is term for end in ends) and not link.implied
        ]
        for span in dict.fromkeys((term.span, *beside)):
            for match in re.finditer(str(digit), self.page[span]):
                at = span.start + match.start()
                if not any(run.start <= at < run.end for _, run in term.cell_spans):
                    yield Span(at, at + 1)

    def _sign_edits(self) -> Iterator[Edit]:
        written = [link.span for link, *_ in self.links if not link.implied]
        spans = [link.span for link in self.failed if link.span in written] or written[:40]
        flipped = [(span, self.page[span].translate({45: "=", 61: "-"})) for span in spans]
        yield from ((edit,) for edit in flipped[: _MOST_SUSPECTS if self.failed else None])
        if self.failed and all(link.kind == "weak" for link, *_ in self.links):
            yield tuple((span, "->") for span in written)  # the dashes were meant as "then"

    def _claim_edits(self) -> Iterator[Edit]:
        proved = {(claim.mask, claim.placed) for claim in self.result.results}
        wrong = (result.written.span for result in self.result.claims if result.status != "proved")
        for span in list(dict.fromkeys(wrong))[:2] if proved else ():
            text = self.page[span]
            signs = (
                text.replace("<>", "="),
                text.replace("=", "<>"),
                text.replace("-", "+"),
                "-" + text.lstrip("+"),
            )
            for option in (*_one_changed(text), *_swapped(text), *signs) if len(text) < 60 else ():
                try:
                    claims = read_conclusion(Page(option), Span(0, len(option))).claims
                except InputError:
                    continue
                present = [(claim.mask, claim.placed) for claim in claims if claim.mask & self.grid.live]
                if present and proved.issuperset(present):
                    yield ((span, option),)
