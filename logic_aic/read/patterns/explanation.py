"""The long form in which Sudoku Explainer gives a type 3 rectangle or BUG, or an aligned exclusion."""

from dataclasses import replace
from typing import TypeAlias

from lark import v_args

from logic_aic.errors import InputError
from logic_aic.model.patterns import Part
from logic_aic.model.steps import Claim
from logic_aic.read.chains import claims_of
from logic_aic.read.lines import Lines
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.patterns.lists import KINDS, Lists, cells_part, joined, listed
from logic_aic.read.tokens import Token, digits_of, span_of

Said: TypeAlias = list[Part | Claim]
_GRAMMAR = Grammar("explanation", starts=("sentence",))
_OPENINGS = (["the", "cells"], ["if", "the"])


def explanation(lines: Lines, start: int) -> tuple[Said, int]:
    """What the sentences from that line on say, and the index of the first line after them."""
    if start >= len(lines) or [token.text for token in lines[start].tokens[:2]] not in _OPENINGS:
        return [], start
    builder, end = _Sentences(), start
    said: Said = []
    for at in range(start, len(lines)):
        tokens = lines[at].tokens
        if lines[at].number > lines[at - 1].number + 1 or len(tokens) > 200:
            break
        if all(token.type in ("WORD", "SIGN") for token in tokens):
            continue
        try:
            tree = _GRAMMAR.parse(listed(tokens, (",", "and", "or")), "sentence")
        except InputError:
            break
        said += build(builder, tree)
        end = at + 1
    return said, end


def _house(kind: Token) -> Part:
    return Part("end", houses=(KINDS[kind.text[:2]],), span=kind.span)


@v_args(inline=True)
class _Sentences(Lists):
    def __init__(self) -> None:
        super().__init__()
        self.aligned_cells: tuple[int, ...] = ()

    def digits(self, *tokens: Token) -> Part:
        """A combination may repeat a digit."""
        numbers = tuple(digit for token in tokens if token.type == "DIGITS" for digit in digits_of(token))
        return Part(digits=numbers, span=span_of(tokens))

    def pattern(self, cells: Part, digits: Part) -> Said:
        return [replace(cells, role="path"), digits]

    def pair(self, digits: Part) -> Said:
        return [replace(digits, role="base")]

    def guardians(self, *parts: Part) -> Said:
        return [joined("guardian", *parts)]

    def subset(self, roof: Part, others: Part, digits: Part, kind: Token) -> Said:
        return [joined("guardian", roof), joined("subset", others), joined("subset", digits), _house(kind)]

    def losers(self, part: Part, kind: Token | None = None) -> Said:
        return [replace(part, role="subset"), *([_house(kind)] if kind else [])]

    def aligned(self, cells: Part) -> Said:
        self.aligned_cells = self.aligned_cells or cells.cells
        return [cells]

    def combination(self, digits: Part, cell: Token, held: Part) -> Said:
        excluder = replace(cells_part(cell), role="set", holds=held.digits, span=cell.span.to(held.span))
        return [*self._combination(digits, is_excluded=set(held.digits) <= set(digits.digits)), excluder]

    def repeat(self, digits: Part) -> Said:
        return self._combination(digits, is_excluded=len(set(digits.digits)) < len(digits.digits))

    def _combination(self, digits: Part, *, is_excluded: bool) -> Said:
        if len(digits.digits) != len(self.aligned_cells) or not is_excluded:
            raise InputError("syntax", "this reason does not fit the combination", digits.span)
        pairs = zip(digits.digits, self.aligned_cells, strict=True)
        return [Part("base", (digit,), (cell,), span=digits.span) for digit, cell in pairs]

    def exclusion(self, digit: Token, cell: Token) -> Said:
        return list(claims_of(joined("", digit, cell)))
