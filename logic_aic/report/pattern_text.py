"""A pattern that holds, in sentences: its truths, and why each target falls."""

from collections.abc import Iterator, Sequence

from logic_aic.logic.deadly import guardians_of
from logic_aic.logic.patterns.refutation import refutation
from logic_aic.model.argument import Argument
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Claim
from logic_aic.proof.counting import find_mixed, find_regular
from logic_aic.report.phrases import candidates, listed, truths_reason, where
from logic_aic.sudoku.cells import Mask, cells_name, digits_in
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth

_MOST_EXPLAINED = 40
_MOST_SPELLED_OUT = 9


def pattern_sentences(step: ResolvedStep) -> Iterator[str]:
    """Nothing for a step that is on trust, or whose pattern is not there."""
    follow_ups = {result.claim for result in step.claims if result.reason == "follow-up"}
    wanted = {result.claim for result in step.claims} or {str(claim) for claim in step.results}
    for argument in step.arguments:
        claims = [claim for claim in argument.claims if str(claim) in wanted - follow_ups]
        if step.grid and not argument.by_basics:
            yield from _argument(argument, claims[:_MOST_EXPLAINED], step.grid)
    for claim in sorted(follow_ups):
        yield f"{claim} then follows by a basic step."


def _argument(argument: Argument, claims: Sequence[Claim], grid: Grid) -> Iterator[str]:
    truths = [grid.variant.truth[name] for name in argument.truths]
    patterns = [lemma.deadly.mask for lemma in argument.lemmas if lemma.deadly]
    masks = [*(truth.mask & grid.live for truth in truths), *(guardians_of(one, grid) for one in patterns)]
    reasons = {claim: why for claim in claims if (why := refutation(masks, claim, grid)) and why.unmet}
    used = {index for reason in reasons.values() for index, _ in reason.forced + reason.unmet}
    yield from _facts(
        [truth for index, truth in enumerate(truths) if index in used],
        [pattern for index, pattern in enumerate(patterns, len(truths)) if index in used],
        grid,
    )
    for claim, reason in reasons.items():
        said = [_consequence(truths[at] if at < len(truths) else None, left) for at, left in reason.forced]
        denial = f"{cells_name(claim.cells)} were {'not ' * claim.placed}{claim.digit}"
        yield f"{claim}: if {denial}, {listed([*said, _lack(reason.unmet, truths, grid)])}."


def _facts(named: Sequence[Truth], patterns: Sequence[Mask], grid: Grid) -> Iterator[str]:
    if named:
        groups = [[truth] for truth in named] if len(named) <= _MOST_SPELLED_OUT else [named]
        yield f"On this grid {'; '.join(truths_reason(group, grid.live) for group in groups)}."
    for pattern in patterns[:_MOST_SPELLED_OUT]:
        yield (
            f"With only {listed(digits_in(pattern))} in {where(pattern)} there would be two solutions, "
            f"so there is a guardian: {candidates(guardians_of(pattern, grid), 'or')}."
        )


def _consequence(truth: Truth | None, left: Mask) -> str:
    """What a truth has left, which may be nothing. None stands for the guardians of a deadly pattern."""
    if truth is None:
        return f"the guardian would be {candidates(left, 'or')}" if left else "no guardian would be left"
    if truth.house is None:
        return f"{truth.name} would be {listed(digits_in(left), 'or') or 'empty'}"
    has = f"its {truth.digit} in {where(left)}" if left else f"no place for {truth.digit}"
    return f"{truth.house.title} would have {has}"


def _lack(unmet: Sequence[tuple[int, Mask]], truths: Sequence[Truth], grid: Grid) -> str:
    """One truth that has no candidate left, or several that have too little room."""
    if len(unmet) == 1:
        return _consequence(truths[unmet[0][0]] if unmet[0][0] < len(truths) else None, 0)
    masks = [left for _, left in unmet]
    count = find_regular(masks, grid.variant) or find_mixed(masks, grid.variant)
    bases = [
        truths[index] for index, left in unmet if index < len(truths) and (not count or left in count[0])
    ]
    needy = listed([*units_named(bases), *(["a guardian"] * (unmet[-1][0] >= len(truths)))])
    if count is None:
        return f"there would be no way to satisfy {needy} together"
    room = "; ".join(units_named(count[1]))
    return f"{needy} would need {len(count[0])} candidates, with room for only {len(count[1])}: {room}"


def units_named(units: Sequence[Truth]) -> list[str]:
    """`r1c23`, `5 in row 1 and row 4`, `1 and 2 in box 3`."""
    digits: dict[str, list[int]] = {}
    for unit in units:
        if unit.house:
            digits.setdefault(unit.house.title, []).append(unit.digit)
    houses: dict[str, list[str]] = {}
    for house, own in digits.items():
        houses.setdefault(listed(sorted(own)), []).append(house)
    cells = where(sum(unit.mask for unit in units if unit.house is None))
    return [*filter(None, [cells]), *(f"{own} in {listed(titles)}" for own, titles in houses.items())]
