"""A pattern that holds, in sentences: its truths, and why each target falls."""

from collections.abc import Iterator, Sequence

from logic_aic.logic.deadly import guardians_of
from logic_aic.logic.patterns.refutation import Refutation, refutation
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
    grid = step.grid
    arguments = [argument for argument in step.arguments if argument.claims and not argument.by_basics]
    follow_ups = {result.claim for result in step.claims if result.reason == "follow-up"}
    wanted = {result.claim for result in step.claims} or {str(claim) for claim in step.results}
    for argument in arguments if grid else ():
        assert grid is not None
        claims = [claim for claim in argument.claims if str(claim) in wanted - follow_ups]
        if claims:
            yield from _argument(argument, claims[:_MOST_EXPLAINED], grid)
    for claim in sorted(follow_ups):
        yield f"{claim} then follows by a basic step."


def _argument(argument: Argument, claims: Sequence[Claim], grid: Grid) -> Iterator[str]:
    truths = [grid.variant.truth[name] for name in argument.truths]
    patterns = [lemma.deadly.mask for lemma in argument.lemmas if lemma.deadly]
    masks = [truth.mask & grid.live for truth in truths] + [
        guardians_of(pattern, grid) for pattern in patterns
    ]
    reasons = {claim: reason for claim in claims if (reason := refutation(masks, claim, grid))}
    used = sorted({index for reason in reasons.values() for index, _ in reason.forced + reason.unmet})
    yield from _facts(
        [truths[index] for index in used if index < len(truths)],
        [patterns[index - len(truths)] for index in used if index >= len(truths)],
        grid,
    )
    for claim, reason in reasons.items():
        denial = f"{cells_name(claim.cells)} were {'not ' * claim.placed}{claim.digit}"
        yield f"{claim}: if {denial}, {listed(_consequences(reason, truths, grid))}."


def _facts(named: Sequence[Truth], patterns: Sequence[Mask], grid: Grid) -> Iterator[str]:
    if named:
        groups = [[truth] for truth in named] if len(named) <= _MOST_SPELLED_OUT else [named]
        yield f"On this grid {'; '.join(truths_reason(group, grid.live) for group in groups)}."
    for pattern in patterns[:_MOST_SPELLED_OUT]:
        yield (
            f"With only {listed(digits_in(pattern))} in {where(pattern)} there would be two solutions, "
            f"so there is a guardian: {candidates(guardians_of(pattern, grid), 'or')}."
        )


def _consequences(reason: Refutation, truths: Sequence[Truth], grid: Grid) -> Iterator[str]:
    for index, left in reason.forced:
        truth = truths[index] if index < len(truths) else None
        if truth is None:
            yield f"the guardian would be {candidates(left, 'or')}"
        elif truth.house:
            yield f"{truth.house.title} would have its {truth.digit} in {where(left)}"
        else:
            yield f"{truth.name} would be {listed(digits_in(left), 'or')}"
    if len(reason.unmet) > 1:
        yield _overcrowding(reason.unmet, truths, grid)
    elif reason.unmet:
        truth = truths[index] if (index := reason.unmet[0][0]) < len(truths) else None
        if truth and truth.house:
            yield f"{truth.house.title} would have no place for {truth.digit}"
        else:
            yield f"{truth.name} would be empty" if truth else "no guardian would be left"


def _overcrowding(unmet: Sequence[tuple[int, Mask]], truths: Sequence[Truth], grid: Grid) -> str:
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
