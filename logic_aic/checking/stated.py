"""What a chain states besides its links: the digits of its terms, its labels, and that it is a loop."""

from collections.abc import Iterator
from itertools import pairwise

from logic_aic.checking.attempts import Attempt
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.model.problems import Fault, ForeignDigit, NotALoop, StaleDigit, UncheckedLabel, WrongLabel
from logic_aic.model.propositions import negate
from logic_aic.model.steps import Chain, Label, Pattern
from logic_aic.model.walk import terms_of
from logic_aic.sudoku.cells import Mask, cells_in, digit_mask, digits_in, mask_of
from logic_aic.sudoku.grid import Grid


def stated_faults(judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    step, body = judge.step, tried.reading.body
    if judge.has_grid and not isinstance(body, Pattern):
        yield from _listed_digits(judge, tried)
        yield from _labels(judge, tried) if tried.holds else ()
    if step.called_loop and isinstance(body, Chain) and tried.holds and not _is_continuous(body, tried):
        yield NotALoop(step.called_loop)


def _listed_digits(judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    """Each digit that a term lists must be a candidate in one of its cells."""
    failed = [] if tried.links_hold else [judged for judged in tried.links if not judged.holds]
    reported = {node.span for judged in failed for node in judged.nodes}
    for term in terms_of(judge.step.body):
        if len(term.digits) == 1 or term.carried or term.span in reported:
            continue
        area = mask_of(term.cells + term.factored)
        absent = [digit for digit in term.digits if not area & digit_mask(digit) & judge.grid.live]
        if foreign := [digit for digit in absent if not area & digit_mask(digit) & judge.origin.live]:
            yield ForeignDigit(term.span, term, tuple(foreign))
        elif absent:
            yield StaleDigit(term.span, term, tuple(absent))


def _labels(judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    """The cells and digits of a label must be those of a pattern that the step uses, or that is there."""
    on_links = [judged.link.label for judged in tried.links if judged.link.label]
    used = [(judged.deadly.pattern, judged.deadly.guardians) for judged in tried.links if judged.deadly]
    for label in dict.fromkeys((*judge.step.labels, *on_links)):
        is_used = label.kind == "deadly" and any(_fits(label, *pattern) for pattern in used)
        if is_used and not _has_stray_cell(label, judge.origin):
            continue
        if label.kind == "deadly" and used and (label.cells or label.digits):
            yield WrongLabel(label.span, label, used[0][0])
        elif label.cells and not _may_be_there(label, judge.origin):
            yield WrongLabel(label.span, label)
        elif label.kind == "deadly" and len(label.cells) not in (0, 4):
            yield UncheckedLabel(label.span)


def _fits(label: Label, pattern: Mask, guardians: Mask) -> bool:
    """A label may add the guardians to its pattern, and a large one may hold the pattern as a part."""
    cells, digits = set(label.cells), set(label.digits)
    own_cells, own_digits = set(cells_in(pattern)), set(digits_in(pattern))
    if len(cells) > 4 and len(cells & own_cells) >= 4 and not label.name.upper().endswith(("UR", "ANGLE")):
        return not digits or len(digits & own_digits) >= 2
    has_digits = digits <= own_digits or own_digits <= digits <= own_digits | set(digits_in(guardians))
    return has_digits and cells <= own_cells | set(cells_in(guardians))


def _has_stray_cell(label: Label, grid: Grid) -> bool:
    """One that has none of the label's digits can be neither in the pattern nor a guardian."""
    return bool(label.digits) and not all(grid.live & mask_of((cell,), label.digits) for cell in label.cells)


def _may_be_there(label: Label, grid: Grid) -> bool:
    is_misshapen = label.kind == "deadly" and len(label.cells) == 4 and not grid.variant.pairs_up(label.cells)
    return not is_misshapen and all(grid.live & mask_of(label.cells, (digit,)) for digit in label.digits)


def _is_continuous(chain: Chain, tried: Attempt) -> bool:
    """Its links alternate all the way round, once its ends are joined."""
    if chain.is_loop:
        return all(first.kind != second.kind for first, second in pairwise((*chain.links, chain.links[0])))
    ends = tried.premises.ends
    return tried.premises.reason == "loop" or (bool(ends) and ends[0] == negate(ends[1]))
