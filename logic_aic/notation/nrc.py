"""The nrc notation of SudoRules: a bivalue chain is a chain, and a whip, z-chain or braid is a net."""

import re
from dataclasses import replace
from typing import NamedTuple

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.steps import Chain, Claim, Contradiction, Link, Net, Node, Step, Term
from logic_aic.notation.coordinates import read_cells, read_digits
from logic_aic.notation.reading import (
    Line,
    Taken,
    Word,
    before_conclusion,
    concluded,
    locate,
    titled,
    too_many_nodes,
    words_of,
)
from logic_aic.read.text import Page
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

_TERM = re.compile(r"\{ ?[rcns]\d\w{0,20} +(?:[rcns]\d\w{0,20}|\.) ?\}")
_FIRST = re.compile(r"(?:[rcbn]\d{1,9}){0,3}\{")
_SUBSET = re.compile(r"\} ?\{")
_BREAK = re.compile(r"- *\n *[rcbn{]|\}\w* *\n *- *\w*\{")
_HAS_MEMORY = re.compile(r"whip|braid|(?:z|t)-chain", re.IGNORECASE)
_NAMES = {"PART": "a value such as n3 or r5", "OPEN": "`{`", "CLOSE": "`}`", "DASH": "` - `", "DOT": "`.`"}


class _Pair(NamedTuple):
    left: Term
    right: Term | Contradiction
    truths: tuple[str, ...]
    span: Span
    dash: Span  # the link before it


def coordinates(text: str) -> dict[str, str]:
    """`r2n9` as {"r": "2", "n": "9"}."""
    return dict(re.findall(r"([rcbns])(\d+)", text.lower()))


def truth_named(text: str) -> tuple[str, ...]:
    """The truth that two coordinates name: `r8c3` is a cell's, and `b4n7` is `7b4`."""
    parts = coordinates(text)
    if len(parts) != 2 or any(len(value) > 1 or value == "0" for value in parts.values()):
        return ()
    if parts.keys() == {"r", "c"}:
        return (f"r{parts['r']}c{parts['c']}",)
    return tuple(f"{parts['n']}{kind}{parts[kind]}" for kind in "rcb" if kind in parts and "n" in parts)


def take(page: Page, index: int) -> Taken | None:
    text = page[before_conclusion(page, page.lines[index])]
    if not _TERM.search(text) or _SUBSET.search(text):
        return None
    title, span, last = locate(page, index, _FIRST, _FIRST, _BREAK)
    pairs = _read_pairs(words_of("nrc", page, span, _NAMES))
    step, after = concluded(titled(_chain(pairs), page, title, span.end, "nrc"), page, span.end, last)
    if not _HAS_MEMORY.search(page[title]) and isinstance(pairs[-1].right, Term):
        return step, after
    targets = [claim for claim in step.claims if not claim.placed and not claim.stage]
    if not targets:
        raise InputError("no-target", "a whip needs its target", span, "end it with `==> r1c2≠3`")
    if len(targets) * len(pairs) > MAX_NODES:
        raise too_many_nodes(span)
    return replace(step, body=Net(tuple(_refutation(target, pairs) for target in targets))), after


def _read_pairs(words: list[Word]) -> list[_Pair]:
    dashes = [at for at, word in enumerate(words) if word.kind == "DASH"]
    pairs = []
    for before, end in zip([-1, *dashes], [*dashes, len(words)], strict=True):
        term = words[before + 1 : end]
        at = next(at for at, word in enumerate(term) if word.kind == "OPEN")
        variable = "".join(word.text for word in term[:at] + term[at + 4 :])
        left, right = term[at + 1 : at + 3]
        if right.kind == "DOT" and end < len(words):
            raise InputError("syntax", "only the last term of a whip may end in a dot", right.span)
        result = Contradiction(right.span) if right.kind == "DOT" else _read_value(variable, right)
        span, dash = term[0].span.to(term[-1].span), words[before].span if before >= 0 else left.span
        pairs.append(_Pair(_read_value(variable, left), result, truth_named(variable), span, dash))
    return pairs


def _read_value(variable: str, value: Word) -> Term:
    parts = coordinates(variable) | coordinates(value.text)
    if "n" not in parts or not (parts.keys() >= {"r", "c"} or parts.keys() >= {"b", "s"}):
        raise InputError(
            "bad-cell", f"`{variable[:40]}` with `{value.text[:40]}` names no candidate", value.span
        )
    name = f"b{parts['b']}p{parts['s']}" if "s" in parts and "b" in parts else f"r{parts['r']}c{parts['c']}"
    cells = read_cells(name, value.span)
    if "b" in parts and any(str(box_of(cell)) != parts["b"] for cell in cells):
        raise InputError("bad-cell", f"{cells_name(cells)} is not in box {parts['b'][:9]}", value.span)
    digits = read_digits(parts["n"], value.span)
    return Term(digits, cells, "|" if digits[1:] else "", span=value.span, cell_spans=((cells, value.span),))


def _chain(pairs: list[_Pair]) -> Chain:
    links = (
        link
        for pair in pairs
        for link in (Link("weak", span=pair.dash), Link("strong", None, 1, pair.truths, pair.span))
    )
    return Chain(tuple(node for pair in pairs for node in (pair.left, pair.right)), tuple(links)[1:])


def _refutation(target: Claim, pairs: list[_Pair]) -> Chain:
    line = Line(Term((target.digit,), target.cells, span=target.span))
    for pair in pairs:
        line.add(replace(pair.left, negated=True), pair.dash)
        line.add(pair.right, pair.span, truths=pair.truths)
    if not isinstance(line.tip, Contradiction):  # the last value sees the target
        line.add(Contradiction(target.span), target.span, implied=True)
    return line.chain()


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
