"""What the writers share: the spelling of cells, terms, labels and conclusions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal, TypeAlias

from logic_aic.errors import InputError
from logic_aic.model.outline import order_matters
from logic_aic.model.steps import (
    Bracket,
    Chain,
    Claim,
    Compound,
    Contradiction,
    Fish,
    Label,
    Node,
    Step,
    Term,
)
from logic_aic.model.walk import chains_of, map_chain
from logic_aic.sudoku.cells import Cell, box_of, cell_name, cells_name, column_of, position_in_box, row_of
from logic_aic.sudoku.variants import Variant

# `b5p124` where that is shorter; always `r4c45,r5c4`; or `D4|D5|E4`.
CellStyle: TypeAlias = Literal["compact", "rc", "letters"]
CELL_STYLES: tuple[CellStyle, ...] = ("compact", "rc", "letters")
FINISHES = {"singles": "stte", "basics": "lclste"}
_NODE_NAMES = {
    Step: "this step",
    Fish: "a fish",
    Compound: "a node of several parts",
    Bracket: "an embedded chain",
    Contradiction: "a contradiction",
}


def style_for(variant: Variant, wanted: CellStyle = "compact") -> CellStyle:
    """A jigsaw's cells are never `b5p124`, which most readers would take for a box."""
    return "rc" if wanted == "compact" and variant.regions else wanted


def letter_name(cell: Cell) -> str:
    return f"{'ABCDEFGHJ'[row_of(cell) - 1]}{column_of(cell)}"


def numbers(values: Iterable[int], between: str = "") -> str:
    return between.join(map(str, values))


def write_cells(cells: Sequence[Cell], style: CellStyle = "compact", *, in_order: bool = False) -> str:
    if style == "letters":
        return "|".join(map(letter_name, cells if in_order else sorted(cells)))
    if not in_order:
        return cells_name(cells, boxes=style == "compact")
    if len({column_of(cell) for cell in cells}) == 1:
        return f"r{numbers(map(row_of, cells))}c{column_of(cells[0])}"
    runs = [f"r{row}c{numbers(map(column_of, run))}" for row, run in groupby(cells, row_of)]
    if style == "compact" and len(runs) > 1 and len({box_of(cell) for cell in cells}) == 1:
        return f"b{box_of(cells[0])}p{numbers(map(position_in_box, cells))}"
    return ",".join(runs)


def write_houses(houses: Sequence[str]) -> str:
    """r1, r4 and b1 as `r14b1`."""
    return "".join(
        house[1:] if index and houses[index - 1][0] == house[0] else house
        for index, house in enumerate(houses)
    )


def term_digits(term: Term) -> str:
    return "-" * term.negated + numbers(term.digits, term.join) + "*" * (term.starred and not term.negated)


def term_cells(terms: Sequence[Term], style: CellStyle = "compact") -> str:
    """The cells that some terms share."""
    cells = terms[0].cells
    if terms[0].every_cell:
        return "&".join(write_cells((cell,), style) for cell in cells)
    return write_cells(cells, style, in_order=any(map(order_matters, terms)))


def write_term(term: Term, style: CellStyle = "compact") -> str:
    return f"({term_digits(term)}){term_cells((term,), style)}" + "*" * (term.starred and term.negated)


def label_name(label: Label) -> str:
    """The name as written if it is one plain word, or else the usual one."""
    if label.name.replace("+", "").isalnum():
        return label.name
    usual = {"deadly": "UR" if len(label.cells) == 4 else "DP", "oddagon": "Oddagon", "other": "IP"}
    return usual[label.kind]


def write_label(label: Label) -> str:
    place = label.cells and f"in {cells_name(label.cells)}"
    return " ".join(part for part in (label_name(label), numbers(label.digits), place) if part)


def write_labels(step: Step, *, of_links: bool = False) -> str:
    """A title with the step's premises and patterns. Most notations have no place for those inside a link."""
    inside = [link.label for chain in chains_of(step.body) for link in chain.links if link.label]
    labels = [label for label in (*step.labels, *inside) if of_links or label not in inside]
    names = ", ".join(write_label(label) for label in dict.fromkeys(labels) if label.kind != "other")
    premises = f"After {write_claims(step.premises, 'rc')}: " if step.premises else ""
    return premises + (names and f"{names}: ")


def write_claims(claims: Iterable[Claim], style: CellStyle = "compact") -> str:
    """Claims of one stage, with the removals of each digit together: `r4c8,r6c1<>9, r2c2=5`."""
    groups: dict[tuple[int, tuple[Cell, ...]], list[Cell]] = {}
    for claim in claims:
        groups.setdefault((claim.digit, claim.cells if claim.placed else ()), []).extend(claim.cells)
    parts = []
    for (digit, placed), cells in groups.items():
        if len(placed) > 1:
            parts.append(f"{write_group(placed, style)}={digit}")
        elif style == "letters":
            parts.append(",".join(map(letter_name, sorted(set(cells)))) + f"{'=' if placed else '<>'}{digit}")
        else:
            parts.append(f"{cell_name(placed[0])}={digit}" if placed else f"{cells_name(cells)}<>{digit}")
    return ", ".join(parts)


def write_group(cells: Sequence[Cell], style: CellStyle) -> str:
    """Cells of which one holds a digit. With a comma between them, each would."""
    return cells_name(cells, boxes=style == "compact").replace(",", " or ")


def stages(claims: Iterable[Claim]) -> list[list[Claim]]:
    ordered = sorted(claims, key=lambda claim: claim.stage)
    return [list(stage) for _, stage in groupby(ordered, lambda claim: claim.stage)]


def write_conclusion(step: Step, style: CellStyle = "compact") -> str:
    """All that follows the chain, from the blank before its first arrow."""
    text = "".join(f" => {write_claims(stage, style)}" for stage in stages(step.claims))
    return f"{text}; {FINISHES[step.finish]}" if step.finish else text


def cannot_express(node: Node | Step, why: str, help: str = "") -> InputError:
    name = write_term(node, "rc") if isinstance(node, Term) else _NODE_NAMES[type(node)]
    return InputError("cannot-express", f"the notation cannot express {name}: {why}", node.span, help)


def without_states(line: Chain) -> Chain:
    """The nodes of an implication line, whether on or off."""
    return map_chain(Chain(line.nodes, ()), lambda term: replace(term, negated=False))


def plain_terms(chain: Chain) -> list[Term]:
    """The nodes of a chain, for a notation that has only candidates, groups and strong and weak links."""
    terms = []
    for node in chain.nodes:
        if not isinstance(node, Term) or len(node.digits) > 1 or node.every_cell:
            raise cannot_express(node, "each of its nodes is one digit in a cell or a group")
        if node.negated or node.starred:
            raise cannot_express(node, f"it has no {'memory' if node.starred else 'negated nodes'}")
        terms.append(node)
    for term, link in zip(terms, chain.links, strict=False):
        if link.kind == "implies":
            raise cannot_express(term, "the link after it is an implication")
    return terms


def plain_chain(step: Step) -> tuple[Chain, list[Term]]:
    """The step's chain and its plain terms. A loop's first term comes again at the end."""
    assert isinstance(step.body, Chain)
    terms = plain_terms(step.body)
    if not step.body.links:
        raise cannot_express(terms[0], "a chain needs a link")
    return step.body, terms + terms[: step.body.is_loop]
