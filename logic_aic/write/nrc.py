"""Writing the nrc notation of SudoRules: a chain as a bivalue chain, and a net as a braid."""

from dataclasses import replace

from logic_aic.model.steps import Chain, Claim, Contradiction, Net, Node, Step, Term
from logic_aic.sudoku.cells import Cell, box_of, cell_name, cells_name, column_of, row_of
from logic_aic.write.spelling import (
    FINISHES,
    CellStyle,
    cannot_express,
    numbers,
    plain_terms,
    stages,
    write_labels,
)


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    """An open chain with strong ends, or a net of lines that differ only in the target they refute."""
    if isinstance(step.body, Net):
        name, terms = _write_whip(step.body, step.claims)
    else:
        assert isinstance(step.body, Chain)
        name, terms = _write_bivalue_chain(step.body)
    text = f"{write_labels(step, of_links=True)}{name}[{len(terms)}]: {' - '.join(terms)}"
    for stage in stages(step.claims):
        claims = (f"{cells_name(c.cells, boxes=True)}{'=' if c.placed else '≠'}{c.digit}" for c in stage)
        text += f" ==> {', '.join(claims)}"
    return f"{text}\n{FINISHES[step.finish]}" if step.finish else text


def _write_bivalue_chain(chain: Chain) -> tuple[str, list[str]]:
    terms = plain_terms("nrc", chain)
    for index, term in enumerate(terms):
        kinds = [link.kind for link in chain.links[index : index + 1]]
        if kinds != (["strong"] if index % 2 == 0 else ["weak"] if index + 1 < len(terms) else []):
            raise cannot_express("nrc", term, "its links alternate, with a strong one at each end")
    written = [
        _write_term(terms[at], terms[at + 1], chain.links[at].truths) for at in range(0, len(terms), 2)
    ]
    return "g-" * any(len(term.cells) > 1 for term in terms) + "biv-chain", written


def _write_whip(net: Net, claims: tuple[Claim, ...]) -> tuple[str, list[str]]:
    line = net.lines[0]
    targets = [Term((claim.digit,), claim.cells) for claim in claims if not claim.placed and not claim.stage]
    is_whip = [other.nodes for other in net.lines] == [(target, *line.nodes[1:]) for target in targets]
    if not is_whip or not isinstance(line.nodes[-1], Contradiction) or len(line.nodes) < 3:
        raise cannot_express("nrc", line.nodes[0], "a whip is one line from its target to a contradiction")
    nodes: list[Node] = list(line.nodes[1:] if len(line.nodes) % 2 else line.nodes[1:-1])
    for index, node in enumerate(nodes):
        if isinstance(node, Term):
            if node.negated != (index % 2 == 0):
                raise cannot_express("nrc", node, "the values of a whip are off and on in turn")
            nodes[index] = replace(node, negated=False)
    terms = plain_terms(
        "nrc", Chain(tuple(node for node in nodes if not isinstance(node, Contradiction)), ())
    )
    values: list[Term | None] = [*terms, None]
    written = [
        _write_term(terms[at], values[at + 1], line.links[at + 1].truths) for at in range(0, len(terms), 2)
    ]
    return "g-" * any(len(term.cells) > 1 for term in terms) + "braid", written


def _write_term(left: Term, right: Term | None, truths: tuple[str, ...]) -> str:
    values = [left, right] if right else [left]
    cells = {cell for value in values for cell in value.cells}
    digit = left.digits[0]
    options = {cell_name(left.cells[0]): (cell_name(left.cells[0]), "n")} if len(cells) == 1 else {}
    if all(value.digits == left.digits for value in values):
        for kind, house_of, varying in (("r", row_of, "c"), ("c", column_of, "r"), ("b", box_of, "rc")):
            if len(houses := set(map(house_of, cells))) == 1:
                house = f"{kind}{houses.pop()}"
                options[f"{digit}{house}"] = (f"{house}n{digit}", varying)
    if right is None:
        options = {truth: option for truth, option in options.items() if truth in truths}
    if not options or any("," in cells_name(value.cells) for value in values):
        why = "each of its strong links lies in one cell, or is on one digit in a row, column or box"
        raise cannot_express("nrc", right or left, why)
    variable, varying = options[next((truth for truth in truths if truth in options), next(iter(options)))]
    written = [_write_value(value.digits[0], value.cells, varying) for value in values]
    return f"{variable}{{{written[0]} {written[1] if right else '.'}}}"


def _write_value(digit: int, cells: tuple[Cell, ...], varying: str) -> str:
    parts = {"n": {digit}, "r": set(map(row_of, cells)), "c": set(map(column_of, cells))}
    return "".join(kind + numbers(sorted(parts[kind])) for kind in varying)
