"""Writing bracket notation: `[R4C1:9]━[R4C1:3]┉[R4C5:3]`."""

from logic_aic.model.steps import Chain, Step
from logic_aic.sudoku.cells import cell_name
from logic_aic.write.spelling import CellStyle, cannot_express, plain_terms, write_conclusion, write_labels


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    chain = step.body
    assert isinstance(chain, Chain)
    terms = plain_terms(chain)
    if not chain.links:
        raise cannot_express(terms[0], "a chain needs a link")
    nodes = [f"[{','.join(map(cell_name, sorted(term.cells))).upper()}:{term.digits[0]}]" for term in terms]
    text = nodes[0]
    for index, link in enumerate(chain.links, 1):
        text += ("━" if link.kind == "strong" else "┉") + nodes[index % len(nodes)]
    return (
        write_labels(step, of_links=True)
        + text
        + write_conclusion(step, "rc" if cells == "letters" else cells)
    )
