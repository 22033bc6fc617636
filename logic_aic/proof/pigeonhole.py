"""A count as plain resolution, for checkers that cannot count."""

from logic_aic.errors import InputError
from logic_aic.proof.model import Count, Fact, Line, Literals, exclusion, literals_of
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.variants import Variant

MAX_LINES = 100_000  # for one count


def resolved(line: Line, variant: Variant) -> Line:
    """The same clause from lines that only propagate."""
    if not isinstance(line.end, Count):
        return line
    return Line(line.clause, line.trail, _Pigeons(line.end, variant).overflow(len(line.end.bases), -1))


class _Pigeons:
    def __init__(self, count: Count, variant: Variant) -> None:
        self.count, self.variant = count, variant
        self.cover_of = {
            member: next(index for index, cover in enumerate(count.covers) if cover.mask >> member & 1)
            for member in members(sum(count.left))
        }
        self.known: dict[tuple[int, int], Fact] = {}
        self.lines = 0

    def within(self, candidates: Mask, covers: int) -> Mask:
        return sum(1 << member for member in members(candidates) if covers >> self.cover_of[member] & 1)

    def overflow(self, size: int, covers: int) -> Fact:
        """That one of the first `size` bases is met outside a set of fewer covers, given as bits.

        Wherever inside them the last base is met, the others have one cover fewer.
        """
        inside = self.within(sum(self.count.left[:size]), covers)
        covers = sum({1 << self.cover_of[member] for member in members(inside)})
        if covers.bit_count() < size - 1:
            return self.overflow(size - 1, covers)
        if (size, covers) not in self.known:
            self.known[size, covers] = self.split(size, covers, inside)
        return self.known[size, covers]

    def split(self, size: int, covers: int, inside: Mask) -> Fact:
        bases, last = self.count.bases[:size], self.count.left[size - 1]
        if not last & inside:
            return bases[-1]
        clause: Literals = tuple(
            dict.fromkeys(
                literal
                for base, left in zip(bases, self.count.left, strict=False)
                for literal in base.clause
                if literal < 0 or not (left & inside) >> literal - 1 & 1
            )
        )
        cases = []
        for member in members(last & inside):
            taken = 1 << self.cover_of[member]
            rest = self.overflow(size - 1, covers & ~taken)
            rivals = [r for r in literals_of(self.within(inside & ~last, taken)) if r in rest.clause]
            trail = tuple((-r, exclusion(member + 1, r, self.variant)) for r in rivals if r not in clause)
            if member + 1 not in clause:
                cases.append((-member - 1, Line((*clause, -member - 1), trail, rest)))
        self.lines += len(cases) + 1
        if self.lines > MAX_LINES:
            raise InputError(
                "limit",
                f"a count of {len(self.count.bases)} sets takes more than the limit of {MAX_LINES:,} lemmas",
                help="the formats json and lean can count",
            )
        return Line(clause, tuple(cases), bases[-1])
