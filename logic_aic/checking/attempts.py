"""One attempt at a step: one reading on one state, as far as what it proves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.checking.judge_links import LinkWalk, Unstated, cells_of_sets
from logic_aic.checking.readings import Reading
from logic_aic.logic.conclusions import (
    Consequences,
    Premises,
    applied,
    conclude,
    exclude_each_other,
    follow_up,
)
from logic_aic.logic.links import Answer, Question
from logic_aic.logic.meaning import LEFT, RIGHT, meaning, named_cells
from logic_aic.logic.solutions import statement
from logic_aic.model.argument import Argument, Lemma
from logic_aic.model.propositions import Clause, Some, negate
from logic_aic.model.steps import Body, Chain, Claim, Link, Net, Parallel, Pattern, Term
from logic_aic.model.walk import terms_of
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth


@dataclass(eq=False, slots=True)
class Attempt:
    reading: Reading
    findings: list[JudgedLink]
    premises: Premises
    consequences: Consequences
    unproved: list[Claim]  # of the claims that are not already true
    assumed: dict[Claim, str] = field(default_factory=dict)  # with no grid: each claim, and what it needs

    @property
    def holds(self) -> bool:
        return not self.unproved and all(finding.holds for finding in self.findings)

    @property
    def is_clean(self) -> bool:
        return self.holds and all(f.lemma and not f.answer.is_compressed for f in self.findings)


def is_settled(claim: Claim, grid: Grid) -> bool:
    """Whether the grid already shows it: the candidate is gone, or the cell is solved."""
    return bool(claim.mask & grid.solved()) if claim.placed else not claim.mask & grid.live


def attempt(bench: LinkJudge, reading: Reading, leeway: Unstated, *, strict: bool) -> Attempt:
    grid, body = bench.grid, reading.body
    claims = [claim for claim in bench.step.claims if not is_settled(claim, grid)]
    if isinstance(body, Pattern):
        findings, premises = _pattern(bench, body, claims)
    else:
        hearing = LinkWalk(bench, body, leeway, strict=strict)
        findings, premises = hearing.findings, _premises(body, hearing, grid, has_claims=bool(claims))
    found = conclude(premises, claims, grid)
    assumed: dict[Claim, str] = {}
    if not bench.has_grid:
        for claim in list(_within_reach_of_sets(body, claims, found, premises, grid)):
            assumed[claim] = "the set has its digit just in cells that conflict with it"
            found.add(claim, premises.reason)
    follow_up(found, claims, grid)
    if not bench.has_grid:
        for claim in list(_possible_follow_ups(claims, found, grid)):
            assumed[claim] = "the removals leave it as a basic step"
            found.add(claim, "follow-up")
    unproved = [claim for claim in claims if claim not in found.reasons]
    if isinstance(body, Pattern) and unproved and bench.has_grid and not (strict and body.checkable):
        after = after_basics(grid)
        for claim in unproved:
            if is_settled(claim, after):
                found.add(claim, "basics", Argument((claim,), by_basics=True))
        unproved = [claim for claim in unproved if claim not in found.reasons]
    if claims and not unproved:
        findings = [finding for finding in findings if finding.holds or not finding.is_optional]
    if not all(finding.holds for finding in findings):
        found.results = [Claim(claim.digit, claim.cells, claim.placed) for claim in found.reasons]
    return Attempt(reading, findings, premises, found, unproved, assumed)


def _premises(body: Body, hearing: LinkWalk, grid: Grid, *, has_claims: bool) -> Premises:
    lemmas, findings = tuple(hearing.lemmas), hearing.findings
    is_whole = all(finding.lemma for finding in findings)
    if isinstance(body, Parallel) and is_whole and _is_ring(body):
        return Premises(lemmas, truths=_loop_truths(findings, grid), reason="loop", lists_all=True)
    if not isinstance(body, Chain):
        return Premises(lemmas, reason="net", lists_all=not (isinstance(body, Net) and has_claims))
    if not body.links:
        return Premises(lemmas, reason="net", lists_all=True)
    first, last = meaning(body.nodes[0], grid.variant, RIGHT), meaning(body.nodes[-1], grid.variant, LEFT)
    kinds = (body.links[0].kind, body.links[len(body.nodes) - 2].kind)
    ends: Clause = (
        first if kinds[0] == "strong" else negate(first),
        negate(last) if kinds[1] == "weak" else last,
    )
    if is_whole and (
        body.is_loop or (kinds == ("strong", "strong") and exclude_each_other(first, last, grid))
    ):
        return Premises(lemmas, ends, _loop_truths(findings, grid), "loop", lists_all=True)
    is_nested = len(findings) > len(body.links)
    return Premises(lemmas, ends, reason="net" if is_nested else "sub-chain", lists_all=is_nested)


def _is_ring(body: Parallel) -> bool:
    ends = [{getattr(chain.nodes[end], "cells", None) for end in (0, -1)} for chain in body.chains]
    digits = [{term.digits for term in terms_of(chain)} for chain in body.chains]
    return len(ends) == 2 and ends[0] == ends[1] and any(len(used) > 1 for used in digits)


def _loop_truths(findings: Sequence[JudgedLink], grid: Grid) -> tuple[Truth, ...]:
    """The truths within each strong link's cells. Cells strewn over several houses would buy too many."""
    truths: list[Truth] = []
    for finding in findings:
        if finding.kind == "strong" and not finding.answer.facts:
            truths += finding.answer.truths
            areas = [
                finding.question.cells,
                *(mask_of(named_cells(node, grid.variant)) for node in finding.nodes),
            ]
            for area in dict.fromkeys(areas):
                if grid.variant.house_holding(area):
                    truths += grid.truths_within(area)
    return tuple({truth.name: truth for truth in truths}.values())


def _pattern(
    bench: LinkJudge, pattern: Pattern, claims: Sequence[Claim]
) -> tuple[list[JudgedLink], Premises]:
    """A pattern has no links. It brings its truths, and each claim that rests on a deadly pattern is one."""
    grid = bench.grid
    cells = mask_of(cell for group in pattern.groups for cell in group) if pattern.checkable else 0
    names = [name for name in pattern.truths if pattern.checkable and name in grid.variant.truth]
    truths = tuple(
        {t.name: t for t in (*(grid.variant.truth[n] for n in names), *grid.truths_within(cells))}.values()
    )
    findings = []
    if any(label.kind == "deadly" for label in bench.step.labels):
        proved = conclude(Premises((), truths=truths), claims, grid).reasons
        for claim in claims[:30]:
            said, node = (
                statement(claim),
                Term((claim.digit,), claim.cells, negated=not claim.placed, span=claim.span),
            )
            question = Question(
                (said,), cells | (0 if cells else mask_of(claim.cells)), tuple(t.name for t in truths)
            )
            finding = JudgedLink(
                "cases", Link("strong", span=claim.span), (node,), (said,), question, Answer(None)
            )
            if claim not in proved:
                bench.try_uniqueness(finding, unnamed=False)
            if finding.holds:
                findings.append(finding)
    lemmas = tuple(finding.lemma for finding in findings if finding.lemma)
    return findings, Premises(lemmas, truths=truths, reason="pattern", lists_all=not claims and bool(truths))


def _within_reach_of_sets(
    body: Body, claims: Sequence[Claim], found: Consequences, premises: Premises, grid: Grid
) -> Iterator[Claim]:
    """With no grid, a set's digit may lie only in those of its cells that see the target."""
    area = cells_of_sets(body)
    sets = [
        term
        for term in terms_of(body)
        if len(term.cells) > 1 and not mask_of(term.cells, term.digits) & ~area
    ]
    for claim in [claim for claim in claims if claim not in found.reasons and not claim.placed][:50]:
        seen = grid.variant.conflicts[claim.mask.bit_length() - 1]
        near = [
            mask
            for term in sets
            for digit in {claim.digit, *(term.digits if len(term.digits) == 1 else ())}
            if (mask := mask_of(term.cells, (digit,))) & seen and not mask & claim.mask
        ]
        granted = tuple(Lemma((negate(Some(mask)), statement(claim))) for mask in near)
        if near and (
            premises.reason == "loop"
            or conclude(replace(premises, lemmas=premises.lemmas + granted), [claim], grid).reasons
        ):
            yield claim


def _possible_follow_ups(claims: Sequence[Claim], found: Consequences, grid: Grid) -> Iterator[Claim]:
    """With no grid: a single beside a proved removal, and any removal after a further arrow."""
    gone = grid.live & ~applied(grid, found.results).live
    for claim in claims if gone else ():
        if claim in found.reasons or len(claim.cells) > 1 or (claim.placed and claim.mask & gone):
            continue
        is_beside = grid.variant.conflicts[claim.mask.bit_length() - 1] & gone
        if is_beside if claim.placed else claim.stage:
            yield claim
