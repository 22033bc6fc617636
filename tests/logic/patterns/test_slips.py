"""One house, cell or digit of a right line is changed. What is still valid must be right by brute force."""

import random

import pytest

from logic_aic import check
from logic_aic.read.tokens import cells_of, houses_of, tokens_of
from logic_aic.sudoku.cells import cells_in, mask_of, members
from tests.logic.patterns.sketches import RIGHT
from tests.support import grid_of, shared_lines


def slips(line, rng, count):
    """Lines with one number changed between the name and the conclusion, each with the token that has it."""
    start, end = line.find(":") + 1, line.find("=>") % (len(line) + 1)
    spots = [at for at in range(start, end) if line[at] in "123456789"]
    for at in rng.sample(spots, min(count, len(spots))):
        changed = (
            line[:at] + rng.choice([digit for digit in "123456789" if digit != line[at]]) + line[at + 1 :]
        )
        yield changed, next(token for token in tokens_of(changed) if token.span.start <= at < token.span.end)


def can_meet(truths, live, conflicts):
    """Whether each set can be given a true candidate."""
    if not truths:
        return True
    first = min(truths, key=lambda truth: (truth & live).bit_count())
    return any(
        can_meet([truth for truth in truths if not truth >> one & 1], live & ~conflicts[one], conflicts)
        for one in members(first & live)
    )


def assert_right(step, token):
    grid, pattern = step.grid, step.resolved.body
    rules = grid.variant
    for argument in step.arguments:
        truths = [rules.truth[name].mask for name in argument.truths]
        truths += [mask_of(cells_in(lemma.deadly.mask)) & ~lemma.deadly.mask for lemma in argument.lemmas]
        for claim in argument.claims if argument is step.arguments[0] else ():
            lost = claim.mask if claim.placed else rules.conflicts[claim.mask.bit_length() - 1]
            assert not can_meet(truths, grid.live & ~lost, rules.conflicts)
    body = pattern.shape.guardians
    for name in pattern.shape.truths:
        body |= rules.truth[name].mask
    if token.span.start < pattern.name_span.end or not any(
        p.span.start <= token.span.start < p.span.end and p.number is None for p in pattern.parts
    ):
        return
    if token.type == "DIGITS":
        assert all(body & grid.live & mask_of(range(81), [int(digit)]) for digit in token.text)
    elif token.type == "HOUSE":
        assert all(body & grid.live & rules.house[house].mask for house in houses_of(token))
    elif token.type == "CELLS" and pattern.kind.family not in ("fish", "sets") and "," not in token.written:
        assert all(body & mask_of([cell]) for cell in cells_of(token))


def survivors(cases, count):
    rng, tried, valid = random.Random(0), 0, []
    for grid, line in cases:
        for changed, token in slips(line, rng, count):
            result, tried = check(changed, grid, fixes=False), tried + 1
            if result.verdict == "valid" and getattr(result.steps[0].resolved.body, "shape", None):
                assert_right(result.steps[0], token)
                valid.append(changed)
    return tried, valid


def test_slips_in_our_own_lines():
    tried, valid = survivors([(grid, line) for grid, line in RIGHT if "=>" in line], 3)
    assert tried > 140
    assert len(valid) < tried / 5


@pytest.mark.parametrize("solver", ["HoDoKu", "SE", "YZF"])
def test_slips_in_the_lines_of_solvers(solver):
    cases = {
        case["technique"]: (grid_of(case["grid"]), case["chain"])
        for case in shared_lines("corpus/solver-steps.jsonl")
        if case["solver"] == solver and case["expect"] == ["valid"] and "\n" not in case["chain"]
    }
    tried, valid = survivors(cases.values(), 2)
    assert tried > 60
    assert len(valid) < tried / 5
