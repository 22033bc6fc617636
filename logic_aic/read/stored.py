"""Our JSON form of a step. Stored chains must open for ever: add fields, and never change one's meaning.

Import this module only when a JSON chain is met: msgspec is slow to load.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from logic_aic.errors import MAX_DEPTH, MAX_NODES, NOWHERE, InputError, Span
from logic_aic.model import steps
from logic_aic.model.steps import Body, Chain, Claim, Label, Link, Node, Step
from logic_aic.sudoku.cells import DIGITS, Cell, cell_name

# The second has fields, and parts of a pattern, that a reader of the first would ignore.
FORMATS = ("logic-aic-chain/1", "logic-aic-chain/2")

_CELLS = {cell_name(cell): cell for cell in range(81)}
_DIGITS = {str(digit): digit for digit in DIGITS}
_HOUSES = (*(f"{kind}{number}" for kind in "rcbwg" for number in DIGITS), "d1", "d2")
_TRUTHS = (*_CELLS, *(f"{digit}{house}" for digit in DIGITS for house in _HOUSES))

if TYPE_CHECKING:
    CellName = str
    HouseName = str
    TruthName = str
else:
    CellName, HouseName, TruthName = Literal[tuple(_CELLS)], Literal[_HOUSES], Literal[_TRUTHS]

Digits: TypeAlias = tuple[Annotated[int, Meta(ge=1, le=9)], ...]
Cells: TypeAlias = tuple[CellName, ...]
Claims: TypeAlias = tuple[str, ...]
# With every truth, the whole grid would approve.
Truths: TypeAlias = Annotated[tuple[TruthName, ...], Meta(max_length=2)]
_Value = TypeVar("_Value")


class Stored(Struct, kw_only=True, omit_defaults=True):
    span: Span = NOWHERE  # never stored: the decoder puts it in


class StoredLabel(Stored):
    kind: Literal["deadly", "oddagon", "other"]
    name: str = ""
    cells: Cells = ()
    digits: Digits = ()


class StoredLink(Stored):
    kind: steps.LinkKind
    label: StoredLabel | None = None
    back: int = 1
    truths: Truths = ()
    abridged: bool = False


class StoredNode(Stored):
    digits: Digits = ()
    cells: Cells = ()
    join: steps.Join = ""
    every_cell: bool = False
    negated: bool = False
    starred: bool = False
    carried: Digits = ()
    factored: Cells = ()
    bases: tuple[HouseName, ...] = ()
    covers: tuple[HouseName, ...] = ()
    all: "tuple[StoredNode, ...]" = ()
    any: "tuple[StoredNode, ...]" = ()
    chain: "StoredChain | None" = None
    contradiction: bool = False


class StoredChain(Stored):
    nodes: Annotated[tuple[StoredNode, ...], Meta(min_length=1)]
    links: tuple[StoredLink, ...] | None = None


class StoredStep(Stored):
    format: str
    chain: StoredChain | None = None
    kraken: tuple[StoredChain, ...] = ()
    net: tuple[StoredChain, ...] = ()
    parallel: tuple[StoredChain, ...] = ()
    pattern: str | None = None
    truths: Truths = ()
    claims: Claims | None = None
    then: tuple[Claims, ...] = ()
    finish: steps.Finish | None = None
    labels: tuple[StoredLabel, ...] = ()
    title: str = ""
    premises: Claims = ()
    fallout: Claims = ()


_FIELDS = {name for kind in Stored.__subclasses__() for name in kind.__struct_fields__} - {"span"}


class _Decoder(json.JSONDecoder):
    """Gives each object its span, and notes those in which a field that is ignored names a cell."""

    def __init__(self) -> None:
        super().__init__(object_pairs_hook=list)
        self.unread: list[Span] = []
        parse_object = self.parse_object  # type: ignore[has-type]

        def located(place: tuple[str, int], *rest: object) -> tuple[dict[str, Any], int]:
            pairs, end = parse_object(place, *rest)
            fields, span = dict(pairs), Span(place[1] - 1, end)
            if len(fields) < len(pairs):
                raise _damaged("a field is given twice", span)
            ignored = str([pair for pair in pairs if pair[0] not in _FIELDS]).lower()
            if any(name in ignored for name in _CELLS):
                self.unread.append(span)
            return fields | {"span": span}, end

        self.parse_object = located
        self.scan_once = py_make_scanner(self)


def read_stored(text: str, start: int, read_line: Callable[[str], Step]) -> Step:
    """The step whose JSON starts at `text[start]`. Its span says where the JSON ends.

    A pattern is stored as a line of text, which `read_line` reads, so that no field can vouch for it.
    """
    stored, unread = _decoded(text, start)
    span = stored.span
    bodies = [stored.chain, stored.kraken, stored.net, stored.parallel, stored.pattern]
    if sum(body not in (None, ()) for body in bodies) != 1:
        raise _damaged('a step must have one of "chain", "kraken", "net", "parallel" and "pattern"', span)
    step = Step(_body(stored)) if stored.pattern is None else _pattern(stored.pattern, span, read_line)
    stages = (stored.claims or (), *stored.then)
    if sum(map(len, (*stages, stored.premises, stored.fallout))) > MAX_NODES:
        raise InputError("limit", f"a conclusion may have at most {MAX_NODES:,} claims", span)
    claims = [_claim(claim, span, stage) for stage, texts in enumerate(stages) for claim in texts]
    return replace(
        step,
        claims=_once((*claims, *step.claims)),
        finish=stored.finish or step.finish,
        labels=_once((*map(_label, stored.labels), *step.labels)),
        premises=_once((*(_claim(claim, span) for claim in stored.premises), *step.premises)),
        fallout=_once((*(_claim(claim, span) for claim in stored.fallout), *step.fallout)),
        skipped=(*unread, *step.skipped),
        title=stored.title[:200],
        notation="json",
        span=span,
        finish_span=span,
    )


def _damaged(why: str, span: Span) -> InputError:
    return InputError("bad-json", f"the JSON is damaged: {why}", span)


def _too_deep(span: Span) -> InputError:
    return InputError("limit", f"brackets may be at most {MAX_DEPTH} deep", span)


def _decoded(text: str, start: int) -> tuple[StoredStep, list[Span]]:
    decoder = _Decoder()
    try:
        fields, end = decoder.raw_decode(text, start)
        if fields.get("format") not in FORMATS:
            message = f'"format" must be "{FORMATS[0]}" or "{FORMATS[1]}"'
            advice = "a later format needs a later version of this program"
            raise InputError("bad-json", message, Span(start, end), advice)
        return msgspec.convert(fields, StoredStep), decoder.unread
    except RecursionError:
        raise _too_deep(Span(start, start + 1)) from None
    except json.JSONDecodeError as error:
        at = min(error.pos, len(text) - 1)
        raise _damaged(error.msg.lower(), Span(at, at + 1)) from None
    except msgspec.ValidationError as error:
        raise _damaged(str(error)[:200], Span(start, end)) from None
    except InputError:
        raise
    except ValueError:
        raise _damaged("a number is too long", Span(start, start + 1)) from None


def _pattern(line: str, span: Span, read_line: Callable[[str], Step]) -> Step:
    try:
        if line.lstrip().startswith("{"):
            raise _damaged('"pattern" must be a pattern and its conclusion, as one line of text', span)
        return _placed_at(read_line(line), span)  # type: ignore[no-any-return]
    except InputError as error:
        raise InputError(error.code, error.message, span, error.help) from None


def _placed_at(value: Any, span: Span) -> Any:
    """The value with each span in it, however deep, moved from its own line to the place of the JSON."""
    if isinstance(value, Span):
        return span
    if isinstance(value, tuple):
        parts = [_placed_at(part, span) for part in value]
        return value._make(parts) if hasattr(value, "_make") else tuple(parts)
    names = getattr(value, "__dataclass_fields__", ())
    moved = {name: _placed_at(getattr(value, name), span) for name in names}
    return replace(value, **moved) if moved else value


def _body(stored: StoredStep) -> Body:
    if stored.chain:
        return _chain(stored.chain)
    if stored.kraken:
        return steps.Kraken(tuple(map(_chain, stored.kraken)), stored.truths)
    if stored.net:
        return steps.Net(tuple(_chain(line, in_net=True) for line in stored.net), stored.truths)
    return steps.Parallel(tuple(map(_chain, stored.parallel)))


def _chain(stored: StoredChain, depth: int = 0, *, in_net: bool = False) -> Chain:
    count, links = len(stored.nodes), stored.links or ()
    if count > MAX_NODES:
        raise InputError("limit", f"a chain may have at most {MAX_NODES:,} nodes", stored.span)
    may_close = count > 1 and not in_net
    if not count - 1 <= len(links) <= count - 1 + may_close:
        raise _damaged('"links" must be one fewer than the nodes, or as many in a loop', stored.span)
    for index, link in enumerate(links, 1):
        if in_net and link.kind != "implies":
            raise _damaged('in a net, "kind" must be "implies"', link.span)
        if not 0 < link.back <= (index if in_net else 1):
            raise _damaged('"back" must be 1, or in a net the distance to an earlier node', link.span)
    return Chain(tuple(_node(node, depth) for node in stored.nodes), tuple(map(_link, links)))


def _link(link: StoredLink) -> Link:
    label = _label(link.label) if link.label else None
    return Link(link.kind, label, link.back, link.truths, link.span, abridged=link.abridged)


def _node(node: StoredNode, depth: int) -> Node:
    span, digits = node.span, _once(node.digits)
    if depth > MAX_DEPTH:
        raise _too_deep(span)
    if sum(map(bool, (node.cells, node.bases, node.all, node.any, node.chain, node.contradiction))) != 1:
        raise _damaged('a node must have just one of "cells", "bases", "all", "any" and "chain"', span)
    if node.chain:
        return steps.Bracket(_chain(node.chain, depth + 1), span)
    if parts := node.all or node.any:
        return steps.Compound("&" if node.all else "|", tuple(_node(part, depth + 1) for part in parts), span)
    if node.contradiction:
        return steps.Contradiction(span)
    if node.bases:
        if len(digits) != 1 or not node.covers:
            raise _damaged('a fish must have one digit, "bases" and "covers"', span)
        return steps.Fish(digits[0], _once(node.bases), _once(node.covers), span)
    if not digits:
        raise _damaged('a node with "cells" must have "digits"', span)
    term = steps.Term(
        digits, _cells(node.cells), node.join, node.every_cell, node.negated, node.starred, span
    )
    return replace(term, carried=node.carried, factored=_cells(node.factored))


def _label(label: StoredLabel) -> Label:
    return Label(label.kind, label.name[:40], _cells(label.cells), _once(label.digits), label.span)


def _once(values: Iterable[_Value]) -> tuple[_Value, ...]:
    return tuple(dict.fromkeys(values))


def _cells(names: Cells) -> tuple[Cell, ...]:
    return _once(_CELLS[name] for name in names)


def _claim(text: str, span: Span, stage: int = 0) -> Claim:
    """`r6c3<>1`, `r6c3=2`, or a digit placed in a group: `r79c4,r8c5=8`."""
    placed = "=" in text
    place, _, digit = text[:200].partition("=" if placed else "<>")
    runs = [run.removeprefix("r").partition("c") for run in place.split(",")]
    names = [
        f"r{row}c{column}" for rows, _, columns in runs for row in rows or "?" for column in columns or "?"
    ]
    if digit not in _DIGITS or not _CELLS.keys() >= set(names) or (names[1:] and not placed):
        raise _damaged(f'"{text[:40]}" stands where a claim such as "r6c3<>1" should', span)
    return Claim(_DIGITS[digit], tuple(sorted({_CELLS[name] for name in names})), placed, stage, span)
