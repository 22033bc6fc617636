"""Writing bracket notation: `[R4C1:9]━[R4C1:3]┉[R4C5:3]`."""

from logic_aic.model.steps import Step
from logic_aic.sudoku.cells import cell_name
from logic_aic.write.spelling import CellStyle, plain_chain, write_conclusion, write_labels


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    chain, terms = plain_chain(step)
    text, *nodes = (f"[{','.join(map(cell_name, sorted(t.cells))).upper()}:{t.digits[0]}]" for t in terms)
    for link, node in zip(chain.links, nodes, strict=True):
        text += ("━" if link.kind == "strong" else "┉") + node
    conclusion = write_conclusion(step, "rc" if cells == "letters" else cells)
    return write_labels(step, of_links=True) + text + conclusion
