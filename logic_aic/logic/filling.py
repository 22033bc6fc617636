"""Filling cells by singles and guesses, which settles most questions sooner than the oracle can be loaded."""

from collections.abc import Iterator, Sequence

from logic_aic.sudoku.cells import Mask, members


class TooManyGuessesError(Exception):
    """The question is one for the oracle."""


def fillings(live: Mask, truths: list[Mask], conflicts: Sequence[Mask], guesses: int) -> Iterator[Mask]:
    """What is left of `live` in each way to give every truth one candidate."""
    open_cases = [(live, truths)]
    for _ in range(guesses):
        live, truths = _after_singles(*open_cases.pop(), conflicts)
        if truths:
            open_cases += [
                (live & ~conflicts[pick], truths) for pick in members(min(truths, key=int.bit_count))
            ]
        elif live:
            yield live
        if not open_cases:
            return
    raise TooManyGuessesError


def _after_singles(live: Mask, truths: list[Mask], conflicts: Sequence[Mask]) -> tuple[Mask, list[Mask]]:
    """The candidates left, and the truths that still have several. Nothing, if a truth has none."""
    before = None
    while live != before:
        before, unsettled = live, []
        for truth in truths:
            left = truth & live
            count = left.bit_count()
            if count > 1:
                unsettled.append(left)
            elif count:
                live ^= live & conflicts[left.bit_length() - 1]
            else:
                return 0, []
        truths = unsettled
    return live, truths
