"""Our JSON form of a step. Stored chains must open for ever: add fields, and never change one's meaning."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any, TypeVar

from logic_aic.errors import MAX_DEPTH, MAX_NODES, InputError, Span
from logic_aic.model.steps import (
    Body,
    Bracket,
    Chain,
    Claim,
    Compound,
    Contradiction,
    Fish,
    Kraken,
    Label,
    Link,
    Net,
    Node,
    Parallel,
    Pattern,
    Step,
    Term,
)
from logic_aic.notation import patterns
from logic_aic.notation.claims import too_many_claims
from logic_aic.notation.coordinates import find_cells
from logic_aic.notation.reading import Taken, too_many_nodes
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import Cell, cell_name
from logic_aic.write.spelling import CellStyle, stages

FORMAT = "logic-aic-chain/1"
_CELL = "r[1-9]c[1-9]"
_HOUSE = "[rcbw][1-9]|d[12]"
_CLAIM = rf"{_CELL}<>[1-9]|r[1-9]{{1,9}}c[1-9]{{1,9}}(?:,r[1-9]{{1,9}}c[1-9]{{1,9}}){{0,8}}=[1-9]"
_MOST_TRUTHS = 2  # a link that named every truth would be approved by the whole grid
_T = TypeVar("_T")


def write(step: Step, *, cells: CellStyle = "compact") -> str:
    """One line of JSON. Fields that have their default value are left out."""
    first, *later = [[str(claim) for claim in stage] for stage in stages(step.claims)] or [[]]
    extras = _set(
        then=later, finish=step.finish, labels=[_label(label) for label in step.labels], title=step.title
    )
    return json.dumps({"format": FORMAT, **_body(step), "claims": first, **extras})


def _set(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _body(step: Step) -> dict[str, object]:
    match step.body:
        case Chain():
            return {"chain": _chain(step.body)}
        case Kraken(chains, truths):
            return _set(kraken=[_chain(chain) for chain in chains], truths=truths)
        case Net(chains, truths):
            return _set(net=[_chain(chain) for chain in chains], truths=truths)
        case Parallel(chains):
            return {"parallel": [_chain(chain) for chain in chains]}
    return {"pattern": patterns.write(replace(step, finish=None))}


def _chain(chain: Chain) -> dict[str, object]:
    return {"nodes": [_node(node) for node in chain.nodes], "links": [_link(link) for link in chain.links]}


def _node(node: Node) -> dict[str, object]:
    match node:
        case Term(digits, cells, join, every_cell, negated, starred):
            marks = _set(join=join, every_cell=every_cell, negated=negated, starred=starred)
            marks |= _set(carried=node.carried if node.carried[1:] else ())
            return {"digits": digits, "cells": [cell_name(cell) for cell in cells], **marks}
        case Fish(digit, bases, covers):
            return {"digits": [digit], "bases": bases, "covers": covers}
        case Compound(join, parts):
            return {"all" if join == "&" else "any": [_node(part) for part in parts]}
        case Bracket(chain):
            return {"chain": _chain(chain)}
    return {"contradiction": True}


def _link(link: Link) -> dict[str, object]:
    label, back = link.label and _label(link.label), link.back > 1 and link.back
    return _set(kind=link.kind, label=label, back=back, truths=link.truths, abridged=link.abridged)


def _label(label: Label) -> dict[str, object]:
    return _set(
        kind=label.kind, name=label.name, cells=[cell_name(c) for c in label.cells], digits=label.digits
    )


class _Object:
    """A JSON object with its place on the page. Each field is checked as it is asked for."""

    def __init__(self, fields: dict[str, Any], span: Span) -> None:
        self.fields, self.span = fields, span

    def fault(self, name: str, wanted: str) -> InputError:
        return InputError("bad-json", f'"{name}" must be {wanted}', self.span)

    def one(self, name: str, kind: type[_T], default: _T | None = None) -> _T:
        value = self.fields.get(name, default)
        if type(value) is not kind:
            words = {str: "a string", int: "a whole number", bool: "true or false", list: "a list"}
            raise self.fault(name, next((word for key, word in words.items() if key is kind), "an object"))
        return value

    def choice(self, name: str, choices: Sequence[Any], default: object = ...) -> Any:
        if (value := self.fields.get(name, default)) not in choices:
            raise self.fault(name, f"one of {', '.join(str(choice) for choice in choices if choice)}")
        return value

    def many(self, name: str, fits: Callable[[Any], object], wanted: str, least: int = 0) -> list[Any]:
        values = self.fields.get(name, [])
        if type(values) is not list or len(values) < least or not all(map(fits, values)):
            raise self.fault(name, f"a list of {wanted}")
        if len(values) > MAX_NODES:
            raise too_many_nodes(self.span)
        return values

    def objects(self, name: str, least: int = 0) -> list["_Object"]:
        return self.many(name, lambda value: isinstance(value, _Object), "objects", least)

    def names(self, name: str, pattern: str, example: str, least: int = 0) -> tuple[str, ...]:
        values = self.many(
            name, lambda v: type(v) is str and re.fullmatch(pattern, v), f'such as "{example}"', least
        )
        return tuple(dict.fromkeys(values))

    def digits(self, least: int, name: str = "digits") -> tuple[int, ...]:
        return tuple(dict.fromkeys(self.many(name, lambda v: type(v) is int and 0 < v < 10, "1 to 9", least)))

    def cells(self, least: int) -> tuple[Cell, ...]:
        return find_cells(",".join(self.names("cells", _CELL, "r1c2", least)), self.span)

    def truths(self) -> tuple[str, ...]:
        truths = self.names("truths", f"{_CELL}|[1-9](?:{_HOUSE})", "9r4")
        if len(truths) > _MOST_TRUTHS:
            raise self.fault("truths", f"a list of at most {_MOST_TRUTHS}")
        return truths


class _Decoder(json.JSONDecoder):
    """Gives each object its span."""

    def __init__(self) -> None:
        super().__init__()
        plain = self.parse_object  # type: ignore[has-type]

        def located(place: tuple[str, int], *rest: object) -> tuple[_Object, int]:
            fields, end = plain(place, *rest)
            return _Object(fields, Span(place[1] - 1, end)), end

        self.parse_object = located
        self.scan_once = py_make_scanner(self)


@lru_cache(maxsize=1)
def _last_mention(page: Page) -> int:
    return page.text.rfind(FORMAT.partition("/")[0])


def take(page: Page, index: int) -> Taken | None:
    line = page.lines[index]
    if _last_mention(page) < line.start or not re.compile(r'\{\s*"').match(page.text, line.start):
        return None
    try:
        found, end = _Decoder().raw_decode(page.text, line.start)
    except RecursionError:
        raise InputError("limit", f"brackets may be at most {MAX_DEPTH} deep", line) from None
    except ValueError as error:
        at = min(getattr(error, "pos", line.start), len(page.text) - 1)
        cause = getattr(error, "msg", "a number is too long").lower()
        raise InputError("bad-json", f"the JSON is damaged: {cause}", Span(at, at + 1)) from None
    if found.fields.get("format") != FORMAT:
        raise found.fault("format", f'"{FORMAT}"; a later one needs a later version of this program')
    after = page.place(end - 1)[0]
    if (rest := page.trim(Span(end, page.lines[after - 1].end))).start < rest.end:
        raise InputError("bad-json", "text follows the JSON on its line", rest)
    return _read_step(found), after


def _read_step(found: _Object) -> Step:
    def are_claims(values: object) -> bool:
        return type(values) is list and all(type(v) is str and re.fullmatch(_CLAIM, v) for v in values)

    written = [found.names("claims", _CLAIM, "r6c3<>1"), *found.many("then", are_claims, "lists of claims")]
    claims = tuple(
        Claim(int(text[-1]), tuple(sorted(find_cells(text, found.span))), "=" in text, stage, found.span)
        for stage, texts in enumerate(written)
        for text in texts
    )
    if len(claims) > MAX_NODES:
        raise too_many_claims(found.span)
    return Step(
        _read_body(found),
        claims,
        found.choice("finish", (None, "singles", "basics"), None),
        tuple(map(_read_label, found.objects("labels"))),
        title=found.one("title", str, "")[:200],
        notation="json",
        span=found.span,
        finish_span=found.span,
    )


def _read_body(found: _Object) -> Body:
    kinds = [kind for kind in ("chain", "kraken", "net", "parallel", "pattern") if kind in found.fields]
    if len(kinds) != 1:
        message = 'a step must have just one of "chain", "kraken", "net", "parallel" and "pattern"'
        raise InputError("bad-json", message, found.span)
    kind = kinds[0]
    if kind == "chain":
        return _read_chain(found.one(kind, _Object), 0)
    if kind == "pattern":
        # It is read as text is, so that no field can vouch for a pattern that names too much.
        try:
            taken = patterns.take_pattern(Page(found.one(kind, str)), 0)
        except InputError as error:
            raise InputError(error.code, error.message, found.span) from None
        if taken is None or not isinstance(taken[0].body, Pattern):
            raise found.fault(kind, "a pattern and its conclusion, as one line of text")
        return taken[0].body
    chains = tuple(_read_chain(chain, 0, in_net=kind == "net") for chain in found.objects(kind, 1))
    return (
        Parallel(chains) if kind == "parallel" else (Net if kind == "net" else Kraken)(chains, found.truths())
    )


def _read_chain(found: _Object, depth: int, *, in_net: bool = False) -> Chain:
    nodes = tuple(_read_node(node, depth) for node in found.objects("nodes", 1))
    links = []
    for index, link in enumerate(found.objects("links")):
        kind = link.choice("kind", ("implies",) if in_net else ("strong", "weak", "implies"))
        if not 0 < (back := link.one("back", int, 1)) <= (index + 1 if in_net else 1):
            raise link.fault("back", "1, or in a net the distance to an earlier node of the line")
        label = _read_label(link.one("label", _Object)) if "label" in link.fields else None
        links.append(
            Link(kind, label, back, link.truths(), link.span, abridged=link.one("abridged", bool, False))
        )
    if not len(nodes) - 1 <= len(links) <= len(nodes) - (in_net or len(nodes) == 1):
        raise found.fault("links", "one fewer than the nodes, or as many in a loop")
    return Chain(nodes, tuple(links))


def _read_node(found: _Object, depth: int) -> Node:
    fields, span = found.fields, found.span
    if depth > MAX_DEPTH:
        raise InputError("limit", f"brackets may be at most {MAX_DEPTH} deep", span)
    if "chain" in fields:
        return Bracket(_read_chain(found.one("chain", _Object), depth + 1), span)
    if "all" in fields or "any" in fields:
        parts = tuple(
            _read_node(part, depth + 1) for part in found.objects("all" if "all" in fields else "any", 1)
        )
        return Compound("&" if "all" in fields else "|", parts, span)
    if found.one("contradiction", bool, False):
        return Contradiction(span)
    if "bases" in fields:
        if len(digits := found.digits(1)) > 1:
            raise found.fault("digits", "a list of one digit in a fish")
        return Fish(
            digits[0], found.names("bases", _HOUSE, "r1", 1), found.names("covers", _HOUSE, "c7", 1), span
        )
    every_cell, negated, starred = (
        found.one(name, bool, False) for name in ("every_cell", "negated", "starred")
    )
    join = found.choice("join", ("", "|", "&", "/"), "")
    return Term(
        found.digits(1),
        found.cells(1),
        join,
        every_cell,
        negated,
        starred,
        span,
        (),
        found.digits(0, "carried"),
    )


def _read_label(found: _Object) -> Label:
    kind = found.choice("kind", ("deadly", "oddagon", "other"))
    return Label(kind, found.one("name", str, "")[:40], found.cells(0), found.digits(0))
