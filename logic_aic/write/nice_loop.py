"""Writing Nice Loops: a loop closed, any other chain in the open form, with stubs for its ends."""

from logic_aic.model.steps import Chain, Link, Step, Term
from logic_aic.write.spelling import CellStyle, plain_chain, write_cells, write_conclusion, write_labels


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    chain, terms = plain_chain(step)
    hidden = _hidden_links(chain, terms)
    locking = {end for at in hidden if chain.links[at].kind == "strong" for end in chain.ends_of(at)}

    def stop(index: int) -> str:
        is_set = len(terms[index].cells) > 1 and index % len(chain.nodes) in locking
        place = write_cells(terms[index].cells, "letters" if cells == "letters" else "rc")
        return f"[{'ALS:' * is_set}{place}]"

    text = stop(0)
    for index, link in enumerate(chain.links):
        if index not in hidden:
            text += _write_link(link, terms[index], terms[index + 1]) + stop(index + 1)
    has_one_end = set(terms[0].cells) == set(terms[-1].cells) and terms[0].digits != terms[-1].digits
    if not chain.is_loop and (has_one_end or hidden & {0, len(chain.links) - 1}):
        text = f"{terms[0].digits[0]}-{text}-{terms[-1].digits[0]}"
    return write_labels(step, of_links=True) + text + write_conclusion(step, cells)


def _write_link(link: Link, left: Term, right: Term) -> str:
    sign = "=" if link.kind == "strong" else "-"
    return sign + "|".join(str(digit) for digit in dict.fromkeys(left.digits + right.digits)) + sign


def _hidden_links(chain: Chain, terms: list[Term]) -> set[int]:
    """The links inside a cell that a reader puts back: those between two written links of the other kind."""
    count = len(chain.links)
    hidden: set[int] = set()
    for index, link in enumerate(chain.links if count > 1 else ()):
        left, right = terms[index : index + 2]
        beside = [at % count if chain.is_loop else at for at in (index - 1, index + 1)]
        kinds = {chain.links[at].kind if 0 <= at < count else "weak" for at in beside}
        is_inside = set(left.cells) == set(right.cells) and left.digits != right.digits
        if is_inside and link.kind not in kinds and not hidden.intersection(beside):
            hidden.add(index)
    return hidden
