"""Texts that would make a step valid. Each is read and checked afresh before it is offered."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from logic_aic.checking.options import Options
from logic_aic.checking.step import check_in
from logic_aic.errors import InputError, Span
from logic_aic.logic.meaning import LEFT, RIGHT, meaning
from logic_aic.model.results import PostResult, Problem, StepResult
from logic_aic.model.steps import Bracket, Chain, Link, Node, Step
from logic_aic.model.walk import nodes_of
from logic_aic.read.steps import read_steps
from logic_aic.read.text import HIDDEN, Page
from logic_aic.repair.typos import Edit, Slips, unreadable_edits
from logic_aic.search.gaps import bridge, shortest_for
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write

_MOST_FIXED = 5
_MOST_OFFERED = 3
_MOST_TRIED = 150
_CHARACTERS_TRIED = 30_000  # in all, so that a long step gets fewer tries and no more time


def mended(post: PostResult, text: str, options: Options) -> PostResult:
    """The result with fixes for its first faulty steps, and with shorter chains if they are asked for."""
    page, quick = Page(post.text), replace(options, unstated=False)
    left = _MOST_FIXED if options.fixes else 0
    steps = []
    for step in post.steps:
        is_valid = step.verdict == "valid"
        if step.setting.grid and (options.shorter if is_valid else left):
            left -= not is_valid
            fixer = Fixer(step, text, page, partial(check_in, step.setting, options=quick))
            step = fixer.with_shorter_chain() if is_valid else fixer.with_fixes()
        steps.append(step)
    return post.with_steps(steps)


class Fixer:
    def __init__(
        self, result: StepResult, text: str, page: Page, judged: Callable[[Step], StepResult]
    ) -> None:
        self.result, self.text, self.page, self.judged = result, text, page, judged

    def with_fixes(self) -> StepResult:
        """The result, with fixes on its first error or condition."""
        result, step, grid = self.result, self.result.written, self.result.grid
        at, problem = next(
            (at, p) for at, p in enumerate(result.problems) if p.severity in ("error", "condition")
        )
        if step is None or grid is None:
            fixes = self._valid(unreadable_edits(problem, self.page, result.span))
        else:
            slips = self._valid(Slips(result, step, grid, self.page).edits())
            marks = self._valid(self._marks(), most=1)
            fixes = slips[:2] + marks if problem.code == "unmarked-memory" else marks + slips
            if not fixes or problem.code == "gap":
                fixes += self._valid(self._rewrites(step, grid), most=1 if fixes else 2)
        problems = (*result.problems[:at], replace(problem, fixes=tuple(fixes)), *result.problems[at + 1 :])
        return replace(result, problems=problems)

    def with_shorter_chain(self) -> StepResult:
        """The result of a valid step, with a note if fewer links prove as much."""
        result, step, grid = self.result, self.result.written, self.result.grid
        claims = [claim.written for claim in result.claims if claim.status == "proved"] or result.results
        other = shortest_for(grid, claims) if grid and step and claims else None
        links = len(other.body.links) if other and isinstance(other.body, Chain) else len(result.links)
        if step is None or other is None or links + 1 >= len(result.links):
            return result
        fixes = tuple(self._valid([self._instead(replace(other, finish=step.finish))]))
        note = Problem(
            "shorter-chain", "note", f"a chain of {links} links proves as much", result.span, fixes=fixes
        )
        line, column = self.page.place(result.span.start)
        note = replace(note, line=line, column=column)
        return replace(result, problems=(*result.problems, note)) if fixes else result

    def _valid(self, edits: Iterable[Edit], most: int = _MOST_OFFERED) -> list[str]:
        span = self.result.span
        seen, fixes = {self.page[span]}, []
        for edit in islice(edits, _tries(self.result)):
            reach = span.to(edit[0][0]).to(edit[-1][0])
            mended = _edited(self.page.text, reach, edit)
            if mended not in seen and self._is_valid(mended):
                # Keep the user's own characters, unless cleaning has moved some within their words.
                is_aligned = not HIDDEN.search(self.text, reach.start, reach.end)
                inner = _edited(self.text, reach, edit) if is_aligned else mended
                fixes.append(self.text[: reach.start] + inner + self.text[reach.end :])
                if len(fixes) == most:
                    break
            seen.add(mended)
        return fixes

    def _is_valid(self, text: str) -> bool:
        try:
            entries = read_steps(Page(text)).entries
            if len(entries) != 1 or isinstance(step := entries[0].step, InputError):
                return False
            labels = self.result.written.labels if self.result.written else ()
            result = self.judged(replace(step, labels=tuple(dict.fromkeys(step.labels + labels))))
        except InputError:
            return False
        is_fruitful = (
            any(c.status == "proved" for c in result.claims) if result.claims else bool(result.results)
        )
        lost_claims = not result.claims and (self.result.claims or "=>" in self.page[self.result.span])
        return result.verdict == "valid" and is_fruitful and not lost_claims and bool(result.links)

    def _marks(self) -> Iterator[Edit]:
        """Say what was left unsaid: star a memory, or name a deadly pattern."""
        start = Span(self.result.span.start, self.result.span.start)
        codes = {problem.code: problem for problem in self.result.problems}
        if "unnamed-uniqueness" in codes:
            message = codes["unnamed-uniqueness"].message
            name = "UR" if "rectangle" in message else "BUG" if "BUG" in message else "DP"
            yield ((start, f"{name}:" + ("\n" if "\n" in self.page[self.result.span] else " ")),)
        if "unmarked-memory" in codes:
            uses = [link.nodes for link in self.result.links if link.remembers]
            sources = {span for link in self.result.links for span in link.remembers}
            for spans in (sources, {nodes[-1].span for nodes in uses}):
                yield tuple((Span(span.end, span.end), "*") for span in sorted(spans))

    def _rewrites(self, step: Step, grid: Grid) -> Iterator[Edit]:
        """The chain with its gaps filled; with the conclusion that it does have; or another chain."""
        result = self.result
        true = tuple(claim.written for claim in result.claims if claim.status in ("proved", "unproved"))
        failed = {link.span for link in result.links if link.holds is False}
        failed |= {problem.span for problem in result.problems if problem.code == "compressed-link"}
        is_true = all(claim.status != "false" for claim in result.claims)
        has_gaps = 0 < len(failed) <= 3 and is_true
        if has_gaps and isinstance(step.body, Chain) and (filled := _filled(step.body, failed, grid)):
            yield self._instead(replace(step, body=filled))
        if not failed and result.results and result.links:
            yield self._instead(replace(step, claims=result.results, finish=None, fallout=(), restated=()))
        if true and (other := shortest_for(grid, true)):
            yield self._instead(replace(other, finish=step.finish))

    def _instead(self, step: Step) -> Edit:
        return ((self.result.span, write(step)),)


def _tries(result: StepResult) -> int:
    """How many edits to try. A link costs several times more in a bracket, or beside a deadly pattern."""
    nodes = nodes_of(result.written.body) if result.written else ()
    weight = 1 + sum(isinstance(node, Bracket) for node in nodes)
    tries = min(_MOST_TRIED, _CHARACTERS_TRIED // max((result.span.end - result.span.start) * weight, 1))
    labels = result.written.labels if result.written else ()
    return tries // 5 if any(label.kind == "deadly" for label in labels) else tries


def _edited(text: str, within: Span, edit: Edit) -> str:
    pieces, at = [], within.start
    for span, replacement in sorted(edit):
        pieces += [text[at : span.start], replacement]
        at = span.end
    return "".join((*pieces, text[at : within.end]))


def _filled(chain: Chain, failed: set[Span], grid: Grid) -> Chain | None:
    nodes: list[Node] = [chain.nodes[0]]
    links: list[Link] = []
    for at, link in enumerate(chain.links):
        left, right = (chain.nodes[end] for end in chain.ends_of(at))
        if link.span in failed:
            inner = bridge(
                grid, meaning(left, grid.variant, RIGHT), meaning(right, grid.variant, LEFT), link.kind
            )
            if inner is None:
                return None
            other = Link("weak" if link.kind == "strong" else "strong")
            nodes += inner
            links += [Link(link.kind), other] * (len(inner) // 2) + [Link(link.kind)]
        else:
            links.append(link)
        nodes.append(right)
    return Chain(tuple(nodes[:-1] if chain.is_loop else nodes), tuple(links))
