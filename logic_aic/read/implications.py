"""One implication line, with arrows as forums write them or with blanks as HoDoKu does."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from lark import Transformer

from logic_aic.errors import MAX_DEPTH, InputError, Span
from logic_aic.model.details import Detail
from logic_aic.model.notation_details import Emptied, Reason
from logic_aic.model.steps import Chain, Compound, Contradiction, Join, Node, Term
from logic_aic.read.chains import Implications, fact_of, term_of
from logic_aic.read.lines import refuse_past_limits
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.scanning import digits_among, find, fits, places_in, words_in
from logic_aic.read.tokens import PLACES, Token, Tokens, cells_of, digits_of, span_of, touch, within
from logic_aic.sudoku.cells import cell_name

_WORDS = {"CELLS": "a statement such as r1c2=5", "ARROW": "an arrow", "RPAR": "`)`", "RBRACE": "`}`"}
GRAMMAR = Grammar("forcing", starts=("start", "either", "opener", "heading", "reason"), words=_WORDS)
_NOT_REMARKS = ("als", "not", "contradiction")


class ReadLine(NamedTuple):
    chain: Chain
    details: list[Detail]
    skipped: list[Span]  # remarks that name cells or digits and cannot be read
    noted: list[Span]
    lettered: bool


def read_line(tokens: Tokens) -> ReadLine:
    refuse_past_limits(tokens)
    builder = _Builder(tokens)
    chain = build(builder, GRAMMAR.parse(prepared(tokens)))
    return ReadLine(chain, builder.details, builder.skipped, builder.noted, builder.lettered)


def prepared(tokens: Tokens) -> list[Token]:
    """The tokens with the grammar's JOIN and REMARK marked, since blanks and unlisted words tell those."""
    marked, at = [], 0
    while at < len(tokens):
        token, end = tokens[at], _remark_end(tokens, at)
        if end:
            token = Token("REMARK", "", span_of(tokens[at:end]), "(")
        elif fits(tokens, at - 1, PLACES, (",", "|", "&"), PLACES):
            is_after_term = fits(tokens, at - 2, ("DIGITS", ")")) and not touch(token, tokens[at + 1])
            token = token if is_after_term else token._replace(type="JOIN", text="")
        marked.append(token)
        at = end or at + 1
    return marked


def _remark_end(tokens: Tokens, at: int) -> int | None:
    if not fits(tokens, at, ("(",), ("WORD", "HOUSE")) or tokens[at + 1].text in _NOT_REMARKS:
        return None
    end = at + 1 + (find(tokens[at + 1 :], ("(", ")", "=", "<>", "->", "=>")) or 0)
    return end + 1 if tokens[end].text == ")" else None


def truth_named(tokens: Tokens, tip: Node | None = None) -> str:
    """The truth that a stated contradiction names. A house with no digit takes that of the node before."""
    places, digits = places_in(tokens), digits_among(tokens)
    place, is_cell = places[0].text, places[0].type == "CELLS"
    if len(places) > 1 or len(digits) > 1 or "0" in place or len(place) != (4 if is_cell else 2):
        raise InputError(
            "bad-cell", "a contradiction lies in one cell, or one digit of one house", span_of(tokens)
        )
    if is_cell:
        return cell_name(cells_of(places[0])[0])
    digits = digits or (tip.digits if isinstance(tip, Term) else ())
    return f"{digits[0]}{place}" if digits else ""


class _Stated(NamedTuple):
    """A statement, with how it was written."""

    node: Node
    is_set: bool = False  # marked `ALS:`
    is_term: bool = False  # its digit comes first
    place: Tokens = ()  # of a contradiction


class _Builder(Transformer[Token, Chain]):
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.details: list[Detail] = []
        self.skipped: list[Span] = []
        self.noted: list[Span] = []
        self.lettered = False

    def stated(self, tokens: Tokens) -> _Stated:
        negated, digits = tokens[-2].text == "<>", digits_of(tokens[-1])
        term = self._term(digits, tokens, negated, "|" if negated and digits[1:] else "")
        return _Stated(term, is_set=tokens[0].text == "als :")

    def term(self, tokens: Tokens) -> _Stated:
        signs = words_in(tokens)
        digits = digits_among(tokens)
        join: Join = "|" if "|" in signs else "&" if "&" in signs else ""
        return _Stated(self._term(digits, tokens, bool(signs & {"-", "~", "¬"}), join), is_term=True)

    def _term(self, digits: tuple[int, ...], tokens: Tokens, negated: bool, join: Join) -> Term:
        places = places_in(tokens)
        self.lettered |= any(place.type != "CELLS" for place in places)
        every_cell = any(token.type == "JOIN" and token.written == "&" for token in tokens)
        return replace(
            term_of(digits, places, span_of(tokens), negated=negated), join=join, every_cell=every_cell
        )

    def denied(self, parts: list[Any]) -> _Stated:
        term = parts[1].node
        return _Stated(replace(term, negated=not term.negated, span=parts[0].span.to(term.span)))

    def contradiction(self, tokens: Tokens) -> _Stated:
        return _Stated(Contradiction(span_of(tokens)), place=tokens if places_in(tokens) else ())

    def branch(self, steps: list[Any]) -> Any:
        is_term = len(steps) == 1 and isinstance(steps[0], _Stated) and steps[0].is_term
        return steps[0] if is_term else steps

    def both(self, parts: list[Any], join: Literal["&", "|"] = "&") -> _Stated:
        nodes = tuple(map(self._node, parts))
        return _Stated(Compound(join, nodes, nodes[0].span.to(nodes[-1].span)))

    def either(self, parts: list[Any]) -> _Stated:
        return self.both(parts, "|")

    def _node(self, part: Any) -> Node:
        while isinstance(part, list) and len(part) == 1:
            part = part[0]
        if not isinstance(part, _Stated) or part.place:
            raise InputError("syntax", "only statements can be assumed or joined", span_of(self.tokens))
        return part.node

    def start(self, steps: list[Any]) -> Chain:
        line = Implications(self._node(steps[0]))
        self._follow(line, steps[1:], isinstance(steps[0], _Stated) and steps[0].is_set)
        return line.chain()

    def _follow(self, line: Implications, steps: list[Any], is_in_set: bool, depth: int = 0) -> None:
        if depth > MAX_DEPTH:
            raise InputError("limit", f"brackets go deeper than the limit of {MAX_DEPTH}", line.tip.span)
        arrow = None
        for step in steps:
            if isinstance(step, list):
                fork = line.at
                self._follow(line, step, is_in_set, depth + 1)
                line.at = fork
            elif isinstance(step, _Stated):
                self._add(line, step, arrow or step.node.span, is_in_set)
                arrow, is_in_set = None, step.is_set
            elif step.type == "ARROW":
                arrow = step.span
            else:
                self._remark(line, step.span)

    def _add(self, line: Implications, stated: _Stated, span: Span, is_in_set: bool) -> None:
        tip, node = line.tip, stated.node
        if node == tip and len(line.nodes) == 1:  # `r9c8=3: r9c8=3 => ...`
            self.noted.append(node.span)
            return
        truth = truth_named(stated.place, tip) if stated.place else ""
        if stated.place:
            self.details.append(Emptied(node.span, truth or places_in(stated.place)[0].text))
        if is_in_set and isinstance(tip, Term) and isinstance(node, Term):
            # HoDoKu prints neither the digit that becomes locked in the set, nor those it takes from a cell.
            if node.negated:
                line.add(replace(tip, digits=node.digits, negated=False), tip.span, implied=True)
            elif len(node.cells) == 1:
                truth = cell_name(node.cells[0])
        line.add(node, span, truths=(truth,) if truth else ())

    def _remark(self, line: Implications, span: Span) -> None:
        """A remark that names a house or a cell gives the reason for the statement before it."""
        inside = within(self.tokens, span)[1:-1]
        named = [token for token in inside if token.type in (*PLACES, "DIGITS")]
        if not named:
            return
        tip, reason = line.tip, GRAMMAR.longest(inside, 0, "reason")
        is_plain = isinstance(tip, Term) and len(tip.digits) == 1 and line.at and not self.lettered
        if not is_plain or not reason or reason[1] < len(inside):
            self.skipped.append(span)
            return
        assert isinstance(tip, Term)
        truth = truth_named(named, tip)
        known = tuple(fact_of(node) for node in line.nodes[: line.at] if isinstance(node, Term))
        self.details.append(Reason(span, fact_of(tip), truth, known))
        if not tip.negated:
            line.links[line.at - 1] = replace(line.links[line.at - 1], truths=(truth,))
