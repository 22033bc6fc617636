"""Writing SudokuWiki's notation, with its result lines."""

from collections.abc import Iterator
from itertools import pairwise

from logic_aic.model.steps import Chain, Link, Net, Step, Term
from logic_aic.sudoku.cells import Cell, cell_name, cells_name
from logic_aic.write.spelling import (
    FINISHES,
    CellStyle,
    cannot_express,
    letter_name,
    plain_chain,
    plain_terms,
    stages,
    without_states,
    write_labels,
)


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    """A chain, or a net whose lines alternate between on and off."""
    title = write_labels(step, of_links=True)
    if isinstance(step.body, Net):
        lines = [f"{title}Forcing chains:", *(_write_line(line, cells) for line in step.body.lines)]
    else:
        text = _write_chain(*plain_chain(step), cells)
        lines = [text if "(UR[" in text and not step.labels else title + text]
    finish = [FINISHES[step.finish]] if step.finish else []
    return "\n".join([*lines, *_result_lines(step, cells), *finish])


def _names(cells: tuple[Cell, ...], style: CellStyle) -> str:
    return "|".join(map(cell_name if style == "rc" else letter_name, sorted(cells)))


def _write_chain(chain: Chain, terms: list[Term], style: CellStyle) -> str:
    if any(left.kind == right.kind for left, right in pairwise(chain.links)):
        # Signs cannot show two links of one kind in a row, but the older form can.
        symbols = ["", *("=" if link.kind == "strong" else "-" for link in chain.links)]
        nodes = (f"{term.digits[0]}[{_names(term.cells, 'letters')}]" for term in terms)
        return "".join(symbol + node for symbol, node in zip(symbols, nodes, strict=True))
    text = ""
    for index, term in enumerate(terms):
        is_on = (index % 2 == 1) == (chain.links[0].kind == "strong")
        link = chain.links[index - 1 : index] if is_on and index else chain.links[index : index + 1]
        before = terms[index - 1] if index else None
        text += _write_node(term, is_on, before, link[0] if link else None, style)
    return text


def _write_node(term: Term, is_on: bool, before: Term | None, strong: Link | None, style: CellStyle) -> str:
    place = f"[{_names(term.cells, style)}]"
    label = strong.label if strong else None
    if label and label.kind == "deadly" and len(term.cells) == 4 and set(label.cells) == set(term.cells):
        names = [letter_name(cell) for cell in sorted(term.cells)]
        rectangle = f"{names[0][0]}{names[3][0]}{names[0][1]}{names[3][1]}"
        if "," not in cells_name(term.cells):
            place = f"(UR[{cells_name(term.cells) if style == 'rc' else rectangle}])"
    elif is_on and before and before.digits != term.digits and len(term.cells) > 1 and not label:
        place = f"{{{place[1:-1]}}}"
    return f"{'+' if is_on else '-'}{term.digits[0]}{place}"


def _write_line(line: Chain, style: CellStyle) -> str:
    terms = plain_terms(without_states(line))
    states = [isinstance(node, Term) and not node.negated for node in line.nodes]
    for term, link in zip(terms[1:], line.links, strict=True):
        if link.back > 1:
            raise cannot_express(term, "it follows a side branch")
    return "".join(
        _write_node(term, is_on, before, None, style)
        for term, is_on, before in zip(terms, states, [None, *terms], strict=False)
    )


def _result_lines(step: Step, style: CellStyle) -> Iterator[str]:
    for number, stage in enumerate(stages(step.claims)):
        for index, claim in enumerate(stage):
            names = _names(claim.cells, style)
            text = f"{names} set to {claim.digit}" if claim.placed else f"{claim.digit} taken off {names}"
            yield f"Then {text}" if number and not index else text
