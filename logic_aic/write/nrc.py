"""Writing the nrc notation of SudoRules: a chain as a bivalue chain, and a net as a braid."""

from logic_aic.model.steps import Chain, Claim, Contradiction, Net, Step, Term
from logic_aic.model.walk import chains_of
from logic_aic.sudoku.cells import cells_name, column_of, mask_of, row_of
from logic_aic.sudoku.variants import CLASSIC, Variant
from logic_aic.write.spelling import (
    FINISHES,
    CellStyle,
    cannot_express,
    numbers,
    plain_terms,
    stages,
    without_states,
    write_group,
    write_labels,
)

_VARYING = {"r": "c", "c": "r", "b": "rc"}  # what the values of a house's truth give


def write(step: Step, *, cells: CellStyle = "compact", variant: Variant = CLASSIC) -> str:
    """An open chain with strong ends, or a net of lines that differ only in the target they refute."""
    if isinstance(step.body, Net):
        name, terms, links = "braid", _whip(step.body, step.claims), step.body.lines[0].links[1::2]
    elif isinstance(step.body, Chain):
        name, terms, links = "biv-chain", _bivalue_chain(step.body), step.body.links[::2]
    else:
        raise cannot_express(chains_of(step.body)[-1].nodes[0], "it starts a further branch")
    pairs = [
        _write_pair(terms[at : at + 2], links[at // 2].truths, variant) for at in range(0, len(terms), 2)
    ]
    name = "g-" * any(len(term.cells) > 1 for term in terms) + name
    text = f"{write_labels(step, of_links=True)}{name}[{len(pairs)}]: {' - '.join(pairs)}"
    for stage in stages(step.claims):
        claims = (f"{write_group(c.cells, cells)}{'=' if c.placed else '≠'}{c.digit}" for c in stage)
        text += f" ==> {', '.join(claims)}"
    return f"{text}\n{FINISHES[step.finish]}" if step.finish else text


def _bivalue_chain(chain: Chain) -> list[Term]:
    terms = plain_terms(chain)
    for index, term in enumerate(terms):
        kinds = [link.kind for link in chain.links[index : index + 1]]
        if kinds != (["strong"] if index % 2 == 0 else ["weak"] if index + 1 < len(terms) else []):
            raise cannot_express(term, "its links alternate, with a strong one at each end")
    return terms


def _whip(net: Net, claims: tuple[Claim, ...]) -> list[Term]:
    line = net.lines[0]
    targets = [Term((claim.digit,), claim.cells) for claim in claims if not claim.placed and not claim.stage]
    is_whip = [other.nodes for other in net.lines] == [(target, *line.nodes[1:]) for target in targets]
    if not is_whip or not isinstance(line.nodes[-1], Contradiction) or len(line.nodes) < 3:
        raise cannot_express(line.nodes[0], "a whip is one line from its target to a contradiction")
    values = line.nodes[1:-1]
    for index, node in enumerate(values):
        if isinstance(node, Term) and node.negated != (index % 2 == 0):
            raise cannot_express(node, "the values of a whip are off and on in turn")
    return plain_terms(without_states(Chain(values, ())))


def _write_pair(values: list[Term], truths: tuple[str, ...], variant: Variant) -> str:
    """`r2n9{c5 c9}`. The last of a whip has one value, and its truth must be named."""
    mask = sum({mask_of((cell,), value.digits) for value in values for cell in value.cells})
    holding = [truth for truth in variant.truths_of[mask.bit_length() - 1][:4] if not mask & ~truth.mask]
    options = [truth for truth in holding if truth.name in truths] or (holding if values[1:] else [])
    if not options or any("," in cells_name(value.cells) for value in values):
        why = "each of its strong links lies in one cell, or is on one digit in a row, column or box"
        raise cannot_express(values[-1], why)
    truth = options[0]
    variable = f"{truth.house.name}n{truth.digit}" if truth.house else truth.name
    varying = _VARYING[truth.house.name[0]] if truth.house else "n"
    written = [*(_write_value(value, varying) for value in values), "."]
    return f"{variable}{{{written[0]} {written[1]}}}"


def _write_value(value: Term, varying: str) -> str:
    parts = {"n": value.digits, "r": map(row_of, value.cells), "c": map(column_of, value.cells)}
    return "".join(kind + numbers(sorted(set(parts[kind]))) for kind in varying)
