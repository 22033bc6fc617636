"""Writing Eureka: condensed, as a forum regular posts it, or with every node in full."""

from dataclasses import replace
from operator import add

from logic_aic.model.steps import (
    Bracket,
    Chain,
    Compound,
    Fish,
    Kraken,
    Link,
    Net,
    Node,
    Parallel,
    Step,
    Term,
)
from logic_aic.sudoku.cells import cells_name
from logic_aic.write import forcing, patterns
from logic_aic.write.spelling import (
    CellStyle,
    label_name,
    numbers,
    term_cells,
    term_digits,
    write_conclusion,
    write_houses,
    write_labels,
    write_term,
)

_SIGNS = {"strong": "=", "weak": "-", "implies": "->"}


def write(step: Step, *, full: bool = False, cells: CellStyle = "compact") -> str:
    """The step with its conclusion. Eureka has no form for a net or a pattern, so they keep their own."""
    match step.body:
        case Chain():
            text = write_chain(step.body, full, cells)
        case Kraken(branches):
            text = "\n||\n".join(write_chain(branch, full, cells) for branch in branches)
        case Parallel(chains):
            text = " and ".join(write_chain(chain, full, cells) for chain in chains)
        case Net():
            return forcing.write(step, cells=cells)
        case _:
            return write_labels(replace(step, labels=())) + patterns.write(step)
    title = write_labels(step)
    if title and "\n" in text:
        title = title.rstrip() + "\n"
    return title + text + write_conclusion(step, cells)


def write_chain(chain: Chain, full: bool = False, cells: CellStyle = "compact") -> str:
    parts: list[str] = []
    start = 0
    while start < len(chain.nodes):
        end = start if full else _last_in_same_cells(chain, start)
        node = chain.nodes[start]
        if len(terms := _factored(chain, start)) > 1:
            end = start + len(terms) - 1
            places = [term_cells((term,), cells) for term in terms]
            signs = ["", *(f" {_write_link(link)} " for link in chain.links[start:end])]
            parts.append(f"({term_digits(terms[0])})({''.join(map(add, signs, places))})")
        elif end > start:
            parts.append(_write_run(chain, start, end, cells))
        elif isinstance(node, Term) and not full and _digit_carries(chain, start):
            parts.append(term_cells((node,), cells))
        else:
            parts.append(write_node(node, full, cells))
        if end < len(chain.links):
            parts.append(_write_link(chain.links[end]))
        start = end + 1
    return " ".join([*parts, "loop"] if chain.is_loop else parts)


def write_node(node: Node, full: bool = False, cells: CellStyle = "compact") -> str:
    match node:
        case Term():
            return write_term(node, cells)
        case Fish(digit, bases, covers):
            return f"({digit}){write_houses(bases)}\\{write_houses(covers)}"
        case Compound(join, parts):
            return "(" + f" {join} ".join(write_node(part, full, cells) for part in parts) + ")"
        case Bracket(chain):
            return f"[{write_chain(chain, full, cells).removesuffix(' loop')}]"
    return "[!]"


def _write_link(link: Link) -> str:
    sign, label = _SIGNS[link.kind], link.label
    if label is None or link.kind == "implies":
        return sign * 2 if link.abridged and link.kind != "implies" else sign
    if not label.cells and not label.digits:
        return f"{sign}{label_name(label)}{sign}"
    digits = f"({numbers(label.digits)})" if label.digits else ""
    place = f":{cells_name(label.cells)}" if label.cells else ""
    return f"{sign}[{digits}{label_name(label)}{place}]{sign}"


def _is_plain(link: Link) -> bool:
    return link.kind != "implies" and link.label is None and not link.abridged


def _factored(chain: Chain, start: int) -> list[Term]:
    """The nodes from here on that share one list of digits, each of which need be in just one of them."""
    terms: list[Term] = []
    for node in chain.nodes[start:]:
        if not (isinstance(node, Term) and node.factored and len(node.digits) > 1):
            break
        if terms and (term_digits(node), node.factored) != (term_digits(terms[0]), terms[0].factored):
            break
        terms.append(node)
    return terms


def _last_in_same_cells(chain: Chain, start: int) -> int:
    """How far one pair of brackets can reach. Signs must alternate, since `(1=4=5)` is one link."""
    first, end = chain.nodes[start], start
    while end + 1 < len(chain.nodes):
        link, node = chain.links[end], chain.nodes[end + 1]
        if not (isinstance(first, Term) and isinstance(node, Term) and _is_plain(link)):
            break
        if (first.cells, first.every_cell) != (node.cells, node.every_cell) or first.negated or node.negated:
            break
        if end > start and link.kind == chain.links[end - 1].kind:
            break
        end += 1
    return end


def _write_run(chain: Chain, start: int, end: int, cells: CellStyle) -> str:
    terms = [node for node in chain.nodes[start : end + 1] if isinstance(node, Term)]
    signs = ["", *(_SIGNS[link.kind] for link in chain.links[start:end])]
    digits = "".join(sign + term_digits(term) for sign, term in zip(signs, terms, strict=True))
    return f"({digits}){term_cells(terms, cells)}"


def _digit_carries(chain: Chain, index: int) -> bool:
    """A digit is left out only between two nodes of that one digit, where no other reading exists.

    A node that took its digit from several stays without one, since it may stand for any of them.
    """
    before, node = chain.nodes[index - 1], chain.nodes[index]
    if index and isinstance(before, Term) and isinstance(node, Term) and len(node.carried) > 1:
        is_as_written = (before.carried or before.digits) == node.carried and node.digits == node.carried[-1:]
        return is_as_written and not node.starred and not node.negated
    if not 0 < index < len(chain.nodes) - 1 or not all(map(_is_plain, chain.links[index - 1 : index + 1])):
        return False
    after = chain.nodes[index + 1]
    if not (isinstance(before, Term) and isinstance(node, Term) and isinstance(after, Term)):
        return False
    marked = node.starred or node.every_cell or before.negated or node.negated
    return not marked and len(node.digits) == 1 and before.digits == node.digits == after.digits
