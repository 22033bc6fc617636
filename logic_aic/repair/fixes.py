"""Texts that would make a step valid, nearest first. Each is read and checked afresh before it is offered."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from logic_aic.checking.options import Options
from logic_aic.checking.step import check_in
from logic_aic.errors import InputError, Span
from logic_aic.logic.meaning import LEFT, RIGHT, meaning
from logic_aic.model.problems import Problem, ShorterChain
from logic_aic.model.results import PostResult, ResolvedStep
from logic_aic.model.steps import Bracket, Chain, Link, Node, Step
from logic_aic.model.walk import nodes_of, terms_of
from logic_aic.model.wrong_details import WrongDetail
from logic_aic.read.steps import read_steps
from logic_aic.read.text import HIDDEN, Page
from logic_aic.repair.characters import character_edits, silent_slips
from logic_aic.repair.edits import Edit, edited
from logic_aic.repair.omissions import Omissions
from logic_aic.repair.typos import Slips
from logic_aic.search.gaps import bridge, smallest_for
from logic_aic.sudoku.cells import cells_in, mask_of, union
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write, write_chain
from logic_aic.write.spelling import style_for

_MOST_FIXED = 5
_MOST_OFFERED = 3
_MOST_TRIED = 150
_CHARACTERS_TRIED = 30_000  # in all, so that a long step gets fewer tries and no more time
_NO_SLIP = ("after-wrong-step", "partly-read", "unconfirmed-statement", "no-grid", "taken-on-trust")


def mended(post: PostResult, text: str, options: Options) -> PostResult:
    """The result with fixes for its first faulty steps, and with shorter chains if they are asked for."""
    page, quick = Page(post.text), replace(options, unstated=False)
    left = _MOST_FIXED if options.fixes else 0
    steps = []
    for step in post.steps:
        if step.setting.grid and options.shorter and step.verdict == "valid":
            step = Fixer(step, text, page, quick).with_shorter_chain()
        elif step.setting.grid and left and _first_fault(step) is not None:
            step = Fixer(step, text, page, quick).with_fixes()
            left -= 1
        steps.append(step)
    return post.with_steps(steps)


def _first_fault(step: ResolvedStep) -> Problem | None:
    faults = (problem for problem in step.problems if problem.severity in ("error", "condition"))
    return next((problem for problem in faults if problem.code not in _NO_SLIP), None)


class Fixer:
    def __init__(self, result: ResolvedStep, text: str, page: Page, options: Options) -> None:
        self.result, self.text, self.page, self.options = result, text, page, options
        self.seen = {page[result.span]}
        self.tries = _tries(result)

    def with_fixes(self) -> ResolvedStep:
        """The result with fixes on its first fault or, if it has none, another chain for its claims."""
        result, fault = self.result, _first_fault(self.result)
        assert fault is not None
        found: list[tuple[int, str]] = []
        for edits in self._edits(fault):
            found += islice(self._valid(edits), _MOST_OFFERED)
            if any(not flaws for flaws, _ in found) or len(found) >= 2 * _MOST_OFFERED:
                break
        fixes = tuple(text for _, text in sorted(found, key=lambda fix: fix[0])[:_MOST_OFFERED])
        true = [claim.written for claim in result.claims if claim.status in ("proved", "unproved")]
        other = smallest_for(result.grid, true) if true and result.grid and not fixes else None
        mended = replace(fault, fixes=fixes, other_chains=self._instead(other))
        return replace(result, problems=tuple(mended if one is fault else one for one in result.problems))

    def with_shorter_chain(self) -> ResolvedStep:
        """The result of a valid step, with a note if fewer truths prove as much."""
        result = self.result
        claims = [claim.written for claim in result.claims if claim.status == "proved"] or result.results
        other = smallest_for(result.grid, claims) if result.grid and claims else None
        judged = check_in(result.setting, other, self.options) if other else result
        if _size(judged) >= _size(result) or not (texts := self._instead(other)):
            return result
        line, column = self.page.place(result.span.start)
        note = ShorterChain(result.span, _size(judged)).problem()
        note = replace(note, fixes=texts, line=line, column=column)
        return replace(result, problems=(*result.problems, note))

    def _instead(self, other: Step | None) -> tuple[str, ...]:
        if other is None or self.result.written is None or self.result.grid is None:
            return ()
        other = replace(other, finish=self.result.written.finish)
        text = write(other, cells=style_for(self.result.grid.variant))
        self.tries = 1
        return tuple(whole for _, whole in self._valid([((self.result.span, text),)]))

    def _edits(self, fault: Problem) -> Iterator[Iterable[Edit]]:
        """Kinds of edit, by how little they change."""
        result, page, step, grid = self.result, self.page, self.result.written, self.result.grid
        if step is None or grid is None:
            yield from (silent_slips(page, result.span), character_edits(page, result.span, [fault.span]))
            return
        if isinstance(fault.fault, WrongDetail) and fault.fault.instead:
            yield [((fault.span, fault.fault.instead),)]
        slips = Slips(result, step, grid, page)
        yield from (silent_slips(page, result.span), slips.misread_signs())
        if step.skipped:
            yield character_edits(page, result.span, step.skipped)
        yield from (slips.one_wrong(), slips.one_too_many_or_few(), self._stars())
        if isinstance(step.body, Chain):
            omissions = Omissions(result, step, step.body, grid, page)
            yield from (omissions.edits("grouped"), omissions.edits("als"))
        yield slips.larger()
        self.tries += _MOST_OFFERED  # the rewrites are few, and get their turn
        yield self._rewrites(step, grid)
        if not fault.code.startswith("claim-"):
            yield islice(character_edits(page, result.span, [fault.span]), _MOST_TRIED // 5)

    def _valid(self, edits: Iterable[Edit]) -> Iterator[tuple[int, str]]:
        """Each whole text that holds, with the number of its flaws."""
        for edit in filter(None, edits):
            reach = self.result.span.to(min(edit)[0]).to(max(edit)[0])
            mended = edited(self.page.text, reach, edit)
            if self.tries <= 0:
                return
            if mended in self.seen:
                continue
            self.seen.add(mended)
            self.tries -= 1
            if (judged := self._judged(mended)) is not None:
                # Keep the user's own characters, unless cleaning has moved some within their words.
                is_aligned = not HIDDEN.search(self.text, reach.start, reach.end)
                inner = edited(self.text, reach, edit) if is_aligned else mended
                yield _flaws(judged), self.text[: reach.start] + inner + self.text[reach.end :]

    def _judged(self, text: str) -> ResolvedStep | None:
        """The result, if the text is one valid step that proves something and has lost no conclusion."""
        try:
            entries, unread, mentions = read_steps(Page(text))
            if len(entries) != 1 or isinstance(step := entries[0].step, InputError) or step.skipped:
                return None
            if (unread or mentions) and self._loses_text(len(unread), len(mentions)):
                return None
            labels = self.result.written.labels if self.result.written else ()
            step = replace(step, labels=tuple(dict.fromkeys(step.labels + labels)))
            result = check_in(self.result.setting, step, self.options)
        except InputError:
            return None
        is_fruitful = any(claim.status == "proved" for claim in result.claims)
        if not result.claims and not self.result.claims and "=>" not in self.page[self.result.span]:
            is_fruitful = bool(result.results)
        return result if result.verdict == "valid" and is_fruitful and result.links else None

    def _loses_text(self, unread: int, mentions: int) -> bool:
        """Turning a claim into prose mends nothing."""
        before = read_steps(Page(self.page[self.result.span]))
        return unread > len(before.unread) or mentions > len(before.mentions)

    def _stars(self) -> Iterator[Edit]:
        """Mark a memory, at its source or at its use."""
        links = [link for link in self.result.links if link.remembers]
        sources = {span for link in links for span in link.remembers}
        for spans in (sources, {link.nodes[-1].span for link in links}) if links else ():
            yield tuple((Span(span.end, span.end), "*") for span in sorted(spans))

    def _rewrites(self, step: Step, grid: Grid) -> Iterator[Edit]:
        """The chain with its gaps filled, or with the conclusion that it does have."""
        result, style = self.result, style_for(grid.variant)
        failed = {link.span for link in result.links if link.holds is False}
        failed |= {problem.span for problem in result.problems if problem.code == "compressed-link"}
        has_gaps = 0 < len(failed) <= 3 and all(claim.status != "false" for claim in result.claims)
        if has_gaps and isinstance(step.body, Chain) and (filled := _filled(step.body, failed, grid)):
            if step.notation == "eureka" and not step.body.is_loop:
                body = step.body.nodes[0].span.to(step.body.nodes[-1].span)
                yield ((body, write_chain(filled, cells=style)),)
            yield ((result.span, write(replace(step, body=filled, labels=()), cells=style)),)
        if not failed and result.results and any(claim.status != "proved" for claim in result.claims):
            proved = Step(step.body, result.results)
            yield ((result.span, write(proved, cells=style)),)


def _size(result: ResolvedStep) -> int:
    return sum(len(link.truths) for link in result.links)


def _flaws(result: ResolvedStep) -> int:
    """A writer's own chain seldom earns a remark, or lists a cell that lacks its digits."""
    terms = list(terms_of(result.written.body)) if result.written else []
    written = union(mask_of(term.cells, term.digits) for term in terms)
    held = written & result.grid.live if result.grid else 0
    return len(result.problems) + len(cells_in(written)) - len(cells_in(held))


def _tries(result: ResolvedStep) -> int:
    """How many edits to try. A link costs several times more in a bracket, or beside a deadly pattern."""
    nodes = nodes_of(result.written.body) if result.written else ()
    weight = 1 + sum(isinstance(node, Bracket) for node in nodes)
    tries = min(_MOST_TRIED, _CHARACTERS_TRIED // max((result.span.end - result.span.start) * weight, 1))
    labels = result.written.labels if result.written else ()
    return tries // 5 if any(label.kind == "deadly" for label in labels) else tries


def _filled(chain: Chain, failed: set[Span], grid: Grid) -> Chain | None:
    nodes: list[Node] = [chain.nodes[0]]
    links: list[Link] = []
    for at, link in enumerate(chain.links):
        left, right = (chain.nodes[end] for end in chain.ends_of(at))
        if link.span in failed:
            ends = meaning(left, grid.variant, RIGHT), meaning(right, grid.variant, LEFT)
            inner = bridge(grid, *ends, link.kind)
            if inner is None:
                return None
            other = Link("weak" if link.kind == "strong" else "strong")
            nodes += inner
            links += [Link(link.kind), other] * (len(inner) // 2) + [Link(link.kind)]
        else:
            links.append(link)
        nodes.append(right)
    return Chain(tuple(nodes[:-1] if chain.is_loop else nodes), tuple(links))
