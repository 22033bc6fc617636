"""The parts of a pattern, from a solver's own form for the family."""

from dataclasses import replace
from itertools import product
from typing import Any

from lark import v_args

from logic_aic.errors import InputError
from logic_aic.model.pattern_names import Kind
from logic_aic.model.patterns import Part, Pattern, Role
from logic_aic.model.steps import Step
from logic_aic.read.chains import claims_of
from logic_aic.read.patterns.lists import KINDS, Lists, cells_part, digits_part, houses_part, joined
from logic_aic.read.scanning import runs
from logic_aic.read.tokens import Token, digits_of, span_of
from logic_aic.sudoku.cells import cell_at

_EXPLAINER_CELLS: dict[str, Role] = {"turbot": "path", "deadly": "path", "grave": "guardian"}
_BUG_DIGITS: dict[str, Role] = {"2": "guardian", "3": "subset", "4": "link"}  # by its type
_HEADINGS: dict[str, Role] = {"TRUTHS": "base", "COVERS": "cover", "DEADLY": "deadly"}


def number_part(role: Role, token: Token) -> Part:
    return Part(role, number=int(token.text[:6]), span=token.span)


def _holding(role: Role, cells: Part, digits: Part) -> Part:
    return replace(cells, role=role, holds=digits.digits, span=cells.span.to(digits.span))


@v_args(inline=True)
class SolverLine(Lists):
    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self.kind = kind

    def fish(self, digit: Token, *rest: Token | Part) -> list[Part]:
        tokens = [item for item in rest if isinstance(item, Token)]
        lists = self._house_lists(tokens)
        if any(token.type == "SLASH" for token in tokens):
            lists = [replace(part, role="cover" if at else "base") for at, part in enumerate(lists)]
        fins = [item for item in rest if isinstance(item, Part)]
        return [digits_part(digit), *lists, *(fins or [Part("fin")])]

    def _house_lists(self, tokens: list[Token]) -> list[Part]:
        """Its bases and its covers. What looks like cells is houses only beside others, or in a mutant."""
        places = runs([token for token in tokens if token.type != "SLASH"])
        are_cells = len(places) == len(tokens) and any(token.type == "CELLS" for token in tokens)
        is_counted = len(places) == 2 or (len(places) == 3 and "siamese" in self.kind.words)
        is_list = len(places) == 2 and len(tokens) == 3 and len(tokens[0].text) == len(tokens[2].text) == 2
        if not is_counted or is_list or (are_cells and "mutant" not in self.kind.words):
            raise InputError("syntax", "a fish needs its base houses and its cover houses", span_of(tokens))
        return [houses_part(*run) for run in places]

    def fin(self, *tokens: Token) -> Part:
        return replace(cells_part(*tokens), role="fin")

    def explainer(self, cells: Part, rest: list[Part] | None = None) -> list[Part]:
        role = _EXPLAINER_CELLS.get(self.kind.family, "") if rest else ""
        return [replace(cells, role=role), *(rest or ())]

    def with_digits(self, digits: Part, *houses: Part) -> list[Part]:
        if self.kind.family == "grave":
            return [replace(digits, role=_BUG_DIGITS.get(self.kind.type, "")), *houses]
        roles: tuple[Role, ...] = ("base", "cover")
        return [digits, *(replace(part, role=role) for role, part in zip(roles, houses, strict=False))]

    def on_value(self, digits: Part) -> list[Part]:
        return [replace(digits, role="target") if self.kind.family == "wing" else digits]

    def house_kind(self, *tokens: Token) -> Part:
        number = number_part("", tokens[0]).number if len(tokens) > 1 else None
        return Part(houses=(KINDS[tokens[-1].text[:2]],), number=number, span=span_of(tokens))

    def sudorules(self, value: Token, first: Part, second: Part) -> list[Part]:
        head = joined("", value)
        if head.digits:
            return [head, replace(first, role="base"), replace(second, role="cover")]
        digits, places = (first, second) if first.digits else (second, first)
        if {"".join({house[0] for house in part.houses}) for part in (head, places)} == {"r", "c"}:
            pairs = (sorted(pair, reverse=True) for pair in product(head.houses, places.houses))
            places = Part(cells=tuple(cell_at(int(r[1]), int(c[1])) for r, c in pairs), span=places.span)
        return [replace(head, role="base"), digits, places]

    def values(self, *items: Part | Token) -> Part:
        return joined("", *items)

    unit = swappable = values

    def blossom(self, stem: Token, *petals: list[Part]) -> list[Part]:
        return [joined("pivot", stem), *(part for petal in petals for part in petal)]

    def stem_set(self, freedom: Token, digits: Token, cells: Part) -> list[Part]:
        return [number_part("freedom", freedom), _holding("pivot", cells, digits_part(digits))]

    def petal(self, digit: Token, cells: Part) -> list[Part]:
        return [joined("common", digit), replace(cells, role="set")]

    def petal_line(self, *items: Any) -> list[Part]:
        """A digit before the `=` that no entry has is an entry of the whole stem."""
        *entries, lost, rest, cells = items
        others = tuple(d for d in digits_of(lost) if not any(d in entry.digits for entry in entries))
        unmatched = [Part("common", others, span=lost.span)] if others else []
        return [*entries, *unmatched, _holding("set", cells, digits_part(lost, rest))]

    def entry(self, digit: Token, cells: Part) -> Part:
        return joined("common", digit, cells)

    def hidden_sets(self, *lists: list[Part]) -> list[Part]:
        return [part for parts in lists for part in parts]

    def hidden_set(self, digits: Part, cells: Part) -> list[Part]:
        return [joined("hidden set", digits, cells)]

    def hidden_link(self, *parts: Part) -> list[Part]:
        return [joined("common", *parts[:2]), joined("common", *parts[2:])]

    def hidden_target(self, *digits: Part) -> list[Part]:
        return [replace(part, role="target") for part in digits]

    def sets(self, *items: Part) -> list[Part]:
        """A heading gives its role to the units after it."""
        parts: list[Part] = []
        role: Role = "base"
        for item in items:
            if item.role in _HEADINGS.values():
                role = item.role
            elif (item.houses and role == "deadly") or (
                item.cells and bool(item.digits) != (role == "deadly")
            ):
                raise InputError("syntax", "a truth or a cover is a cell, or a digit in a house", item.span)
            if item.cells or item.houses:
                parts.append(replace(item, role=role))
            elif item.digits or item.number is not None:
                parts.append(item)
        return parts

    def heading(self, *tokens: Token) -> Part:
        role = _HEADINGS[tokens[-1].type]
        return number_part(role, tokens[0]) if len(tokens) > 1 else Part(role)

    def xsudo_cells(self, rows: Part, columns: Token) -> Part:
        cells = tuple(cell_at(row, column) for row in rows.digits for column in digits_of(columns))
        return Part(cells=cells, span=rows.span.to(columns.span))

    def rank(self, number: Token) -> Part:
        return number_part("rank", number)


@v_args(inline=True)
class WikiLine(Lists):
    """SudokuWiki's sentences for an ALS-XZ and for a Rectangle Elimination."""

    def wiki_sets(self, first: Part, second: Part, common: Part, target: Part, cells: Part) -> Step:
        parts = (first, second, replace(common, role="common"), replace(target, role="target"))
        return Step(Pattern("ALS-XZ", parts), claims_of(joined("", target, cells)))

    def wiki_set(self, cells: Part) -> Part:
        return replace(cells, role="set")

    def wiki_rectangle(self, assumed: Part, off: Part, on: Part, box: Part, result: Part) -> Step:
        """What it assumes is what it refutes, so both are claims."""
        parts = (box, replace(off, role="end"), joined("link", off, on))
        claims = dict.fromkeys((*claims_of(result), *claims_of(assumed)))
        return Step(Pattern("Rectangle Elimination", parts), tuple(claims))

    def wiki_node(self, *items: Part | Token) -> Part:
        return joined("", *items)

    wiki_box = wiki_result = wiki_node
