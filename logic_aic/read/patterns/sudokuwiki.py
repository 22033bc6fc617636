"""SudokuWiki's sentences for an ALS-XZ and for a Rectangle Elimination."""

from dataclasses import replace

from lark import v_args

from logic_aic.model.patterns import Part, Pattern
from logic_aic.model.steps import Claim, Step
from logic_aic.read.patterns.lists import Lists, digits_part, joined
from logic_aic.read.patterns.solvers import houses_part
from logic_aic.read.tokens import Token

RULES = {"rule": "wiki_sets", "if": "wiki_rectangle"}  # by the first word


def _removals(part: Part) -> tuple[Claim, ...]:
    return tuple(Claim(digit, (cell,), span=part.span) for digit in part.digits for cell in part.cells)


@v_args(inline=True)
class WikiLine(Lists):
    def wiki_sets(self, first: Part, second: Part, common: Part, target: Part, cells: Part) -> Step:
        parts = (first, second, replace(common, role="common"), replace(target, role="target"))
        return Step(Pattern("ALS-XZ", parts), _removals(joined("", target, cells)))

    def wiki_set(self, cells: Part) -> Part:
        return replace(cells, role="set")

    def wiki_rectangle(self, assumed: Part, off: Part, on: Part, box: Part, result: Part) -> Step:
        """What it assumes is what it refutes, so both are claims."""
        parts = (box, replace(off, role="end"), joined("link", off, on))
        claims = {str(claim): claim for claim in (*_removals(assumed), *_removals(result))}
        return Step(Pattern("Rectangle Elimination", parts), tuple(claims.values()))

    def wiki_node(self, digit: Token, cells: Part) -> Part:
        return joined("", digits_part(digit), cells)

    def wiki_box(self, digit: Token, box: Token) -> Part:
        return joined("", digits_part(digit), houses_part(box))

    def wiki_result(self, cells: Part, digit: Token) -> Part:
        return joined("", cells, digits_part(digit))
