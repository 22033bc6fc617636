"""Putting back what was left out of a chain: one node, or two that share a link."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from logic_aic.errors import Span
from logic_aic.logic.meaning import LEFT, RIGHT, meaning, ruled_out
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Chain, Link, LinkKind, Node, Step, Term
from logic_aic.read.text import Page
from logic_aic.repair.edits import Edit
from logic_aic.search.claims import removed_by
from logic_aic.search.links import Level, Strong, seen_by, strong_links
from logic_aic.search.moves import chain_of, term
from logic_aic.sudoku.cells import Mask, digits_in, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write, write_chain
from logic_aic.write.spelling import style_for, term_cells

_SIGNS = {"strong": "=", "weak": "-"}
_MOST_TRIED = 6  # for each level


class _Side(NamedTuple):
    """One side of the place where something may be missing."""

    kind: LinkKind  # of the link that must leave it, for the chain to alternate
    reach: Mask  # a node within these is linked to it weakly; or strongly, if its partner is within them
    digit: int = 0  # which the missing node must pass on to it


class _Gap(NamedTuple):
    at: int  # the index of the node after it
    left: _Side
    right: _Side


class Omissions:
    def __init__(self, result: ResolvedStep, step: Step, chain: Chain, grid: Grid, page: Page) -> None:
        self.step, self.grid, self.page = step, grid, page
        written = [at for at, link in enumerate(chain.links) if not link.implied]
        self.links = [chain.links[at] for at in written]
        self.nodes = [chain.nodes[0], *(chain.nodes[at + 1] for at in written if at + 1 < len(chain.nodes))]
        failed = {link.span for link in result.links if link.holds is False or link.remembers}
        self.failed = {at for at, link in enumerate(self.links) if link.span in failed}

    def edits(self, level: Level) -> Iterator[Edit]:
        """The smallest first."""
        gaps = list(self._gaps())
        links = strong_links(self.grid, level) if gaps else []
        links = [link for link in links if (link[2] is not None) == (level == "als")]
        links += [(second, first, via) for first, second, via in links]
        fillings = [(gap, inner) for gap in gaps for inner in self._fillings(gap, links)]
        fillings.sort(key=lambda filling: (*self._oddness(filling[1]), -filling[0].at))
        yield from (self._edit(gap, inner) for gap, inner in fillings[:_MOST_TRIED])

    def _oddness(self, inner: Chain) -> tuple[int, int]:
        """A node that the chain has already is unlikely to be missing, unless the chain comes back to it."""
        terms = [node for node in inner.nodes if isinstance(node, Term)]
        is_repeated = any(node in self.nodes[1:] for node in terms)
        return is_repeated, len({cell for node in terms for cell in node.cells})

    def _gaps(self) -> Iterator[_Gap]:
        """The places where one insertion could leave the chain alternating and mend all its failed links."""
        kinds = [link.kind for link in self.links]
        breaks = {at for at in range(len(kinds) - 1) if kinds[at] == kinds[at + 1]}
        for at in range(len(self.nodes) + 1):
            end = at
            while end < len(self.nodes) and _carries(self.nodes[end]):
                end += 1
            spoilt = range(at - 1, end if end > at else at)  # the links that may have taken a wrong digit
            if self.failed <= set(spoilt) and breaks <= {at - 2, at - 1} and not self._is_inside_node(at):
                yield from (_Gap(at, left, right) for left in self._lefts(at) for right in self._rights(at))

    def _is_inside_node(self, at: int) -> bool:
        is_inner = 0 < at < len(self.nodes) and self.nodes[at - 1].span == self.nodes[at].span
        return is_inner and self.step.notation == "eureka"

    def _lefts(self, at: int) -> list[_Side]:
        if at == 0:
            return self._targets()
        is_strong = at == 1 or self.links[at - 2].kind == "weak"
        return [self._side(self.nodes[at - 1], "strong" if is_strong else "weak", RIGHT)]

    def _rights(self, at: int) -> list[_Side]:
        if at == len(self.nodes):
            return self._targets()
        node = self.nodes[at]
        kind: LinkKind = "strong" if at >= len(self.links) or self.links[at].kind == "weak" else "weak"
        if not isinstance(node, Term) or not node.carried:
            return [self._side(node, kind, LEFT)]
        digits = digits_in(mask_of(node.cells) & self.grid.live)
        return [self._side(replace(node, digits=(d,)), kind, LEFT)._replace(digit=d) for d in digits]

    def _side(self, node: Node, kind: LinkKind, side: int) -> _Side:
        return _Side(kind, ruled_out(meaning(node, self.grid.variant, side), self.grid, true=kind == "weak"))

    def _targets(self) -> list[_Side]:
        """An end of the chain must see what it removes, or be what it places."""
        claims = [claim for claim in self.step.claims if not claim.stage and claim.mask & self.grid.live]
        removed = removed_by(claims)
        reach = seen_by(removed, self.grid.variant) if removed else sum({claim.mask for claim in claims})
        return [_Side("weak", reach)] if claims else []

    def _fillings(self, gap: _Gap, links: Sequence[Strong]) -> Iterator[Chain]:
        at, left, right = gap
        if left.kind == right.kind == "weak":
            across = [link for link in links if not link[0] & ~left.reach and not link[1] & ~right.reach]
            is_last = at == len(self.nodes)
            found = [
                Chain(chain_of((link, link), mirror=is_last).nodes[2:], (Link("strong"),)) for link in across
            ]
        else:
            found = list(self._by_partners(left, right, [link for link in links if link[2] is None]))
        return (
            inner for inner in found if not right.digit or _digits(inner.nodes[-1])[-1:] == (right.digit,)
        )

    def _by_partners(self, left: _Side, right: _Side, links: Sequence[Strong]) -> Iterator[Chain]:
        firsts, lasts = (
            [other for own, other, _ in links if not own & ~side.reach] for side in (left, right)
        )
        if left.kind == right.kind:
            variant = self.grid.variant
            pairs = ((a, b) for a in firsts for b in lasts if not b & ~seen_by(a, variant))
            yield from (Chain((term(a), term(b)), (Link("weak"),)) for a, b in dict.fromkeys(pairs))
        else:
            partners, other = (firsts, right) if left.kind == "strong" else (lasts, left)
            yield from (
                Chain((term(node),), ()) for node in dict.fromkeys(partners) if not node & ~other.reach
            )

    def _edit(self, gap: _Gap, inner: Chain) -> Edit:
        at, left, right = gap
        before = [Link(left.kind)] if at else []
        after = [Link(right.kind)] if at < len(self.nodes) else []
        if self.step.notation != "eureka":
            nodes = (*self.nodes[:at], *inner.nodes, *self.nodes[at:])
            links = (*self.links[: max(at - 1, 0)], *before, *inner.links, *after, *self.links[at:])
            return ((self.step.span, write(replace(self.step, body=Chain(nodes, links), labels=()))),)
        blank = " " * any(self.page.text[link.span.end : link.span.end + 1] == " " for link in self.links)
        signs = [[_SIGNS[link.kind] for link in side] for side in (before, after)]
        text = blank.join([*signs[0], self._spelled(gap, inner).replace(" ", blank), *signs[1]])
        if 0 < at <= len(self.links):
            return ((self.links[at - 1].span, text),)
        edge = self.nodes[-1].span.end if at else self.nodes[0].span.start
        return ((Span(edge, edge), blank + text if at else text + blank),)

    def _spelled(self, gap: _Gap, inner: Chain) -> str:
        """In the writer's own style: with the digit carried on, or with no brackets round it."""
        style, node = style_for(self.grid.variant), inner.nodes[0]
        text = write_chain(inner, cells=style)
        if inner.links or not isinstance(node, Term):
            return text
        terms = [other for other in self.nodes if isinstance(other, Term)]
        beside = self.nodes[max(gap.at - 1, 0) : gap.at + 1]
        is_amid = len(beside) == 2 and all(_digits(other) == node.digits for other in beside)
        if is_amid and any(other.carried for other in terms):
            return term_cells((node,), style)
        is_bare = any(self.page[other.span][:1].isdigit() for other in terms)
        return text.replace("(", "").replace(")", "") if is_bare and len(node.digits) == 1 else text


def _carries(node: Node) -> bool:
    return isinstance(node, Term) and bool(node.carried)


def _digits(node: Node) -> tuple[int, ...]:
    return node.digits if isinstance(node, Term) else ()
