"""Writing a net as implication lines: `r1c1=5 -> r1c2<>5 (-> r2c2=5) -> r1c2=7`."""

from dataclasses import replace

from logic_aic.model.steps import Chain, Compound, Contradiction, Link, Net, Node, Step, Term
from logic_aic.write.lines import is_off
from logic_aic.write.spare_digits import leaves_one_digit
from logic_aic.write.spelling import (
    CellStyle,
    cannot_express,
    term_cells,
    write_conclusion,
    write_labels,
    write_term,
)


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    """A step whose body is a net. With several lines, the conclusion has a line of its own."""
    net = step.body
    assert isinstance(net, Net)
    lines = [_write_line(line, cells) for line in net.lines]
    conclusion = write_conclusion(step, cells)
    if step.claims and (len(lines) > 1 or not net.lines[0].links):
        conclusion = "\n" + conclusion.lstrip()
    heading = write_labels(step, of_links=True)
    first, last = net.lines[0].nodes[0], net.lines[0].nodes[-1]
    comes_back = isinstance(first, Term) and isinstance(last, Term) and first.cells == last.cells
    if net.truths or heading or not net.lines[0].links or (comes_back and len(lines) > 1):
        stem = f" on {', '.join(net.truths)}" if net.truths else ""
        lines.insert(0, f"{heading}Forcing chains{stem}:")
    return "\n".join(lines) + conclusion


def _write_line(line: Chain, cells: CellStyle) -> str:
    parts = [write_statement(line.nodes[0], cells)]
    path = [0]  # the nodes from the assumption to the last one written
    for index, link in enumerate(line.links, 1):
        left, node = index - link.back, line.nodes[index]
        if left not in path:  # it lies in a side branch that has been closed, so say it again
            parts[-1] += f" -> {write_statement(line.nodes[left], cells)}"
        elif path[-1] != left:
            branch = path[path.index(left) + 1]
            parts[branch] = f"({parts[branch]}"
            parts[-1] += ")"
            del path[path.index(left) + 1 :]
        if link.back == 1 and is_off(line.nodes[left]) and leaves_one_digit(line.nodes[left], link, node):
            # Only after `ALS:` is the cell that it leaves one digit named outright.
            parts[-1] = f"-> ALS:{parts[-1][3:]}" if index > 1 else f"ALS:{parts[-1]}"
        parts.append(f"-> {_write_result(node, link, cells)}")
        path.append(index)
    return " ".join(parts)


def _write_result(node: Node, link: Link, cells: CellStyle) -> str:
    if isinstance(node, Contradiction) and link.truths:
        return f"contradiction in {', '.join(link.truths)}"
    return write_statement(node, cells)


def write_statement(node: Node, cells: CellStyle = "compact", *, inner: bool = False) -> str:
    match node:
        case Term(digits=(digit,), every_cell=False):
            return f"{term_cells((node,), cells)}{'<>' if node.negated else '='}{digit}"
        case Term(join="" | "|" | "&"):
            return "not " * node.negated + write_term(replace(node, negated=False, starred=False), cells)
        case Compound(join, parts):
            text = f" {join} ".join(write_statement(part, cells, inner=True) for part in parts)
            return f"{{{text}}}" if inner else text
        case Contradiction():
            return "contradiction"
    raise cannot_express(node, "it has no fish, embedded chains or parallel digits")
