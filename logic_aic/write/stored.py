"""Writing our JSON form of a step. `read/stored.py` defines it."""

import json
from collections.abc import Iterable
from dataclasses import replace

import msgspec

from logic_aic.model import steps
from logic_aic.model.steps import Chain, Claim, Label, Link, Node, Step
from logic_aic.read.stored import FORMATS, StoredChain, StoredLabel, StoredLink, StoredNode, StoredStep
from logic_aic.sudoku.cells import Cell, cell_name
from logic_aic.write import patterns
from logic_aic.write.spelling import CellStyle, stages


def write(step: Step, *, cells: CellStyle = "compact", line: str = "") -> str:
    """One line of JSON, in the oldest format that can hold the step. A pattern may bring its own `line`."""
    first, *later = [_claims(stage) for stage in stages(step.claims)] or [()]
    stored = StoredStep(
        format=FORMATS[bool(line) or _needs_second_format(step)],
        claims=first,
        then=tuple(later),
        finish=step.finish,
        labels=tuple(map(_label, step.labels)),
        title=step.title,
        premises=_claims(step.premises),
        fallout=_claims(step.fallout),
    )
    match step.body:
        case Chain():
            stored.chain = _chain(step.body)
        case steps.Kraken(branches, truths):
            stored.kraken, stored.truths = tuple(map(_chain, branches)), truths
        case steps.Net(lines, truths):
            stored.net, stored.truths = tuple(map(_chain, lines)), truths
        case steps.Parallel(chains):
            stored.parallel = tuple(map(_chain, chains))
        case _:
            stored.pattern = line or patterns.write(replace(step, finish=None, premises=(), fallout=()))
    return json.dumps(msgspec.to_builtins(stored))


def _needs_second_format(step: Step) -> bool:
    """The first knows of a pattern only its digits, its cells and houses, and what connects them."""
    parts = step.body.parts if isinstance(step.body, steps.Pattern) else ()
    says_more = any(part.role not in ("", "link") or part.holds for part in parts)
    return says_more or bool(step.premises or step.fallout)


def _claims(claims: Iterable[Claim]) -> tuple[str, ...]:
    return tuple(map(str, claims))


def _names(cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple(map(cell_name, cells))


def _chain(chain: Chain) -> StoredChain:
    return StoredChain(tuple(map(_node, chain.nodes)), tuple(map(_link, chain.links)))


def _node(node: Node) -> StoredNode:
    match node:
        case steps.Term(digits, cells, join, every_cell, negated, starred):
            carried = node.carried if len(node.carried) > 1 else ()
            factored = _names(node.factored) if len(digits) > 1 else ()
            return StoredNode(digits, _names(cells), join, every_cell, negated, starred, carried, factored)
        case steps.Fish(digit, bases, covers):
            return StoredNode((digit,), bases=bases, covers=covers)
        case steps.Compound("&", parts):
            return StoredNode(all=tuple(map(_node, parts)))
        case steps.Compound(_, parts):
            return StoredNode(any=tuple(map(_node, parts)))
        case steps.Bracket(chain):
            return StoredNode(chain=_chain(chain))
    return StoredNode(contradiction=True)


def _link(link: Link) -> StoredLink:
    label = _label(link.label) if link.label else None
    return StoredLink(link.kind, label, link.back, link.truths, link.abridged)


def _label(label: Label) -> StoredLabel:
    return StoredLabel(label.kind, label.name, _names(label.cells), label.digits)
