"""The small edits that might undo a slip of the finger.

Hundreds are possible, and checking a text takes a while. So an edit to a node is first made to the
chain's values, and proposed only if the links around it then look right.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from logic_aic.errors import InputError, Span
from logic_aic.logic.links import Question, ask
from logic_aic.logic.meaning import clause_of, is_out_of_reach, meaning, ruled_out
from logic_aic.model.propositions import Some, negate
from logic_aic.model.results import LinkResult, ResolvedStep
from logic_aic.model.steps import Bracket, Chain, Link, Node, Step, Term
from logic_aic.model.walk import chains_of, nodes_of, terms_of
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.text import Page
from logic_aic.read.tokens import cells_of, tokens_of
from logic_aic.repair.edits import DIGITS, Edit, numbers_in, one_changed, one_fewer, one_more, swapped
from logic_aic.search.claims import removed_by
from logic_aic.sudoku.cells import Cell, Mask, cell_name, cells_in, mask_of
from logic_aic.sudoku.grid import Grid

_MOST_SUSPECTS = 8
_MOST_SIGNS = 100
_FLIPPED = str.maketrans("-=", "=-")


class Slips:
    def __init__(self, result: ResolvedStep, step: Step, grid: Grid, page: Page) -> None:
        self.result, self.step, self.grid, self.page = result, step, grid, page
        self.terms = list(terms_of(step.body))
        chains: list[Chain] = [*chains_of(step.body)]
        chains += [node.chain for node in nodes_of(step.body) if isinstance(node, Bracket)]
        # Links that may rest on more than their own cells cannot be tested alone.
        has_memory = any(term.starred for term in self.terms)
        self.is_plain = len(chains) == len(chains_of(step.body)) and not step.labels and not has_memory
        self.links = [
            (link, chain.nodes[chain.ends_of(at)[0]], chain.nodes[chain.ends_of(at)[1]])
            for chain in chains
            for at, link in enumerate(chain.links)
        ]
        self.signs = [link for link, *_ in self.links if not link.implied and link.kind != "implies"]
        self.failed = [link for link in result.links if link.holds is False or link.remembers]
        self.suspects = self._suspects(chains)
        self.runs = list(dict.fromkeys(span for term in self.suspects for _, span in term.cell_spans))

    def _suspects(self, chains: list[Chain]) -> list[Term]:
        """The nodes at a fault or, if every link holds, the ends."""
        marked = {node.span for link in self.failed for node in link.nodes}
        marked |= {problem.span for problem in self.result.problems if problem.severity != "note"}
        if not self.failed:
            marked |= {chain.nodes[end].span for chain in chains for end in (0, -1)}
        suspects = [term for term in self.terms if any(s.start <= term.span.start < s.end for s in marked)]
        return suspects[:_MOST_SUSPECTS]

    def misread_signs(self) -> Iterator[Edit]:
        """Every sign the wrong way round, or dashes that were meant as "then"."""
        spans = list(dict.fromkeys(link.span for link in self.signs))
        kinds = [link.kind for link in self.signs]
        if kinds[:2] in (["weak"], ["weak", "strong"]) or len(self.failed) > 2 or self._fails_at_both_ends():
            yield tuple((span, self.page[span].translate(_FLIPPED)) for span in spans)
        if self.failed and set(kinds) == {"weak"}:
            yield tuple((span, "->") for span in spans)

    def _fails_at_both_ends(self) -> bool:
        failed = {link.span for link in self.failed}
        return len(self.signs) > 2 and {self.signs[0].span, self.signs[-1].span} <= failed

    def one_wrong(self) -> Iterator[Edit]:
        """One digit or sign for another, or a stray digit."""
        yield from self._sign_edits()
        if not self.failed:
            yield from self._claim_edits(one_changed, _signs_changed)
        yield from self._cell_edits(self.runs, one_fewer)
        if all(len(term.cells) == 1 for term in self.suspects if len(term.digits) > 1):
            yield from self._set_edits(one_fewer)
        yield from self._cell_edits(self.runs, one_changed)
        yield from self._digit_edits()

    def one_too_many_or_few(self) -> Iterator[Edit]:
        if not self.failed:
            yield from self._claim_edits(one_fewer, swapped)
        yield from self._set_edits(one_fewer, _sign_inserted)
        yield from self._cell_edits(self.runs, one_more)
        yield from self._set_edits(_digit_appended, swapped)
        yield from self._cell_edits(self.runs, swapped)

    def larger(self) -> Iterator[Edit]:
        """One slip in several places, or a whole cell wrong, missing or too many."""
        yield from filter(self._cells_fit, self._repeated_cells())
        yield from filter(self._cells_fit, self._repeated_lines())
        extra = [cell_name(cell) for link in self.failed for cell in cells_in(link.witness)]
        yield from self._cell_edits(self.runs, lambda text: (f"{text},{name}" for name in extra[:4]))
        for spans in dict.fromkeys(tuple(span for _, span in term.cell_spans) for term in self.suspects):
            for first, second in pairwise(spans):
                yield from (((Span(first.end, second.end), ""),), ((Span(first.start, second.start), ""),))
        singles = [run for run in self.runs if len(self.page[run]) == len("r1c1")]
        yield from self._cell_edits(singles, lambda _: map(cell_name, range(81)))

    def _cell_edits(self, runs: Sequence[Span], variants: Callable[[str], Iterable[str]]) -> Iterator[Edit]:
        for run in runs:
            if self._touches_every_failure([run]):
                yield from filter(self._cells_fit, (((run, text),) for text in variants(self.page[run])))

    def _repeated_cells(self) -> Iterator[Edit]:
        """One cell or group, miswritten in several places."""
        everywhere = dict.fromkeys(span for term in self.terms[:200] for _, span in term.cell_spans)
        for text in dict.fromkeys(self.page[run] for run in self.runs):
            if len(twins := [span for span in everywhere if self.page[span] == text]) > 1:
                yield from (tuple((twin, new) for twin in twins) for new in one_changed(text))

    def _repeated_lines(self) -> Iterator[Edit]:
        """One row or column, miswritten in several cells."""
        runs_with: dict[str, list[Span]] = {}
        for run in self.runs:
            for start, end in numbers_in(self.page[run]):
                runs_with.setdefault(self.page[run][start - 1 : end], []).append(run)
        for line, runs in runs_with.items():
            for new in one_changed(line) if len(runs) > 1 and self._touches_every_failure(runs) else ():
                yield tuple((run, self.page[run].replace(line, new)) for run in runs)

    def _touches_every_failure(self, runs: Sequence[Span]) -> bool:
        def is_touched(link: LinkResult) -> bool:
            return any(node.span.start <= run.start < node.span.end for node in link.nodes for run in runs)

        return not self.is_plain or all(map(is_touched, self.failed))

    def _cells_fit(self, edit: Edit) -> bool:
        new = {span: _cells_named(text) for span, text in edit}
        changed = {}
        for term in self.terms:
            if any(span in new for _, span in term.cell_spans):
                runs = (new.get(span, run) for run, span in term.cell_spans)
                cells = tuple(dict.fromkeys(cell for run in runs for cell in run))
                is_idle = len(cells) > len(term.cells) and self._is_idle(set(cells) - set(term.cells), term)
                if is_idle or not self._exists(term.digits, cells, term):
                    return False
                changed[id(term)] = replace(term, cells=cells)
        return self._links_fit(changed)

    def _is_idle(self, cells: set[Cell], term: Term) -> bool:
        digits = [digit for side in self.terms if side.span == term.span for digit in side.digits]
        return not mask_of(cells, digits) & self.grid.live

    def _exists(self, digits: Sequence[int], cells: Sequence[Cell], term: Term) -> bool:
        test = any if term.factored or term.carried else all
        return test(mask_of(cells, (digit,)) & self.grid.live for digit in digits)

    def _links_fit(self, changed: dict[int, Term]) -> bool:
        """Whether the links of the changed nodes hold, as far as a quick look can tell."""
        if not self.is_plain:
            return True
        links = [
            (link, changed.get(id(left), left), changed.get(id(right), right))
            for link, left, right in self.links
            if id(left) in changed or id(right) in changed
        ]
        links.sort(key=lambda triple: triple[0].kind != "weak")  # these are the quickest to test
        return self._may_prove(changed) and all(self._may_hold(*triple) for triple in links)

    def _may_prove(self, changed: dict[int, Term]) -> bool:
        """If every link holds already, a change is of use only if both ends then see the targets."""
        body, grid = self.step.body, self.grid
        if self.failed or not isinstance(body, Chain) or body.is_loop or self._breaks():
            return True
        claims = [one.written for one in self.result.claims if one.status in ("unproved", "false")]
        targets = removed_by(claim for claim in claims if not claim.stage)
        ends = (changed.get(id(end), end) for end in (body.nodes[0], body.nodes[-1]))
        return all(not targets or targets & ruled_out(meaning(end, grid.variant), grid) for end in ends)

    def _may_hold(self, link: Link, left: Node, right: Node) -> bool:
        if link.kind == "implies" or not (isinstance(left, Term) and isinstance(right, Term)):
            return True
        grid = self.grid
        clause = clause_of(link.kind, meaning(left, grid.variant), meaning(right, grid.variant))
        if link.kind == "weak" and len(left.digits) == len(right.digits) == 1:
            return is_out_of_reach(negate(clause[1]), grid.live & ~ruled_out(negate(clause[0]), grid))
        area = mask_of(left.cells + right.cells)
        if all(isinstance(part, Some) for part in clause) and not grid.variant.house_holding(area):
            return False
        return ask(Question(clause, area, link.truths), grid).lemma is not None

    def _digit_edits(self) -> Iterator[Edit]:
        """A wrong digit spreads to the nodes that carry it on, so it is sought where it was written."""
        runs: list[list[Term]] = []
        for term in self.terms:
            if runs and term.carried:
                runs[-1].append(term)
            else:
                runs.append([term])
        for run in runs:
            is_suspect = any(term is suspect for term in run for suspect in self.suspects)
            may_mend = self.step.notation != "eureka" or self._touches_every_failure([t.span for t in run])
            if is_suspect and may_mend:
                for old in run[0].digits:
                    for new in (new for new in range(1, 10) if self._digit_fits(run, old, new)):
                        yield from (((place, str(new)),) for place in self._written(run[0], old))

    def _digit_fits(self, run: list[Term], old: int, new: int) -> bool:
        if new in run[0].digits or not self._exists((new,), run[0].cells, run[0]):
            return False
        if self.step.notation != "eureka" or any(link.implied for link, *_ in self.links):
            return True
        changed = {
            id(term): replace(term, digits=tuple(new if d == old else d for d in term.digits)) for term in run
        }
        exist = all(self._exists(term.digits, term.cells, term) for term in changed.values())
        return exist and self._links_fit(changed)

    def _written(self, term: Term, digit: int) -> Iterator[Span]:
        """Where the node's digit stands in the text: in the node, or on a link next to it."""
        beside = [
            link.span for link, *ends in self.links if any(end is term for end in ends) and not link.implied
        ]
        own = [self._side_of(term)] if self.step.notation == "eureka" else [term.span, *beside]
        for span in dict.fromkeys(own):
            places = (at for at in range(*span) if self.page.text[at] == str(digit))
            yield from (
                Span(at, at + 1) for at in places if not any(s <= at < e for _, (s, e) in term.cell_spans)
            )

    def _side_of(self, term: Term) -> Span:
        """Its own part of `(5=6)r1c2`."""
        start, end = term.span
        if term.cell_spans and term.cell_spans[0][1].start == start:  # `(5): r1c2`, `5(r1c2`
            return Span(max(start - len("(5): "), self.step.span.start), end)
        for link, left, right in self.links:
            if not link.implied and start < link.span.start < end:
                start = link.span.end if right is term else start
                end = link.span.start if left is term else end
        return Span(start, end)

    def _set_edits(self, *variants: Callable[[str], Iterable[str]]) -> Iterator[Edit]:
        """Changes to the digits in front of a suspect's cells."""
        for term in {term.span: term for term in self.suspects if term.cell_spans}.values():
            span = Span(term.span.start, term.cell_spans[0][1].start)
            sides = [other for other in self.terms if other.span == term.span]
            texts = (text for variant in variants for text in variant(self.page[span]))
            if self._touches_every_failure([term.span]) or self._is_carried_on(sides[-1]):
                yield from (((span, text),) for text in texts if self._sides_fit(sides, text))

    def _sides_fit(self, sides: list[Term], text: str) -> bool:
        numbers = [tuple(map(int, text[start:end])) for start, end in numbers_in(text)]
        digits = [digit for number in numbers for digit in number]
        if len(set(digits)) < len(digits) or not self._exists(digits, sides[0].cells, sides[0]):
            return False
        if len(numbers) != len(sides):
            return bool(self._breaks())
        if numbers[-1][-1] != sides[-1].digits[-1] and self._is_carried_on(sides[-1]):
            return True
        changed = {
            id(side): replace(side, digits=number) for side, number in zip(sides, numbers, strict=True)
        }
        return self._links_fit(changed)

    def _is_carried_on(self, term: Term) -> bool:
        return any(before is term and after.carried for before, after in pairwise(self.terms))

    def _breaks(self, flipped: Span | None = None) -> int:
        """How often the written signs fail to alternate, with one of them flipped."""
        strong = [(link.kind == "strong") != (link.span == flipped) for link in self.signs]
        is_open = isinstance(self.step.body, Chain) and not self.step.body.is_loop
        return sum(a == b for a, b in pairwise([False, *strong, False] if is_open else strong))

    def _sign_edits(self) -> Iterator[Edit]:
        """A sign is worth flipping only where the chain then alternates better."""
        breaks = self._breaks()
        for link in self.signs[:_MOST_SIGNS] if breaks or not self.is_plain else ():
            is_only_fault = all(other.span == link.span for other in self.failed)
            is_better = self._breaks(link.span) < breaks or (bool(self.failed) and not self.is_plain)
            if is_better and is_only_fault:
                yield ((link.span, self.page[link.span].translate(_FLIPPED)),)

    def _claim_edits(self, *variants: Callable[[str], Iterable[str]]) -> Iterator[Edit]:
        proved = {(claim.mask, claim.placed) for claim in self.result.results}
        wrong = (result.written.span for result in self.result.claims if result.status != "proved")
        for span in list(dict.fromkeys(wrong))[:2] if proved else ():
            text = self.page[span][:60]
            named = {char for claim in self.result.results for char in str(claim)}
            options = (option for variant in variants for option in variant(text))
            for option in options:
                is_near = "b" in option or set(option) - set(text) <= named | set("=<>+-")
                if is_near and (present := self._present_claims(option)) and present <= proved:
                    yield ((span, option),)

    def _present_claims(self, text: str) -> set[tuple[Mask, bool]]:
        try:
            read = read_conclusion(tokens_of(f"=> {text}"), lettered=self.step.notation == "sudokuwiki")
        except InputError:
            return set()
        return {(claim.mask, claim.placed) for claim in read.claims if claim.mask & self.grid.live}


def _cells_named(text: str) -> tuple[Cell, ...]:
    try:
        return tuple(cell for token in tokens_of(text) if token.type != "SIGN" for cell in cells_of(token))
    except InputError:
        return ()


def _signs_changed(claim: str) -> Iterator[str]:
    yield from (claim.replace(old, new) for old, new in (("<>", "="), ("=", "<>"), ("-", "+")))
    yield "-" + claim.lstrip("+")


def _sign_inserted(digits: str) -> Iterator[str]:
    for start, end in numbers_in(digits) if not set(digits) & set("=-") else ():
        yield from (digits[:at] + sign + digits[at:] for at in range(start + 1, end) for sign in "=-")


def _digit_appended(digits: str) -> Iterator[str]:
    """The digit that links onward stands at the outer end of its side."""
    numbers = list(numbers_in(digits))
    for at in (numbers[0].start, numbers[-1].end) if numbers else ():
        yield from (digits[:at] + digit + digits[at:] for digit in DIGITS)
