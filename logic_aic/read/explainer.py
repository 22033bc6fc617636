"""Sudoku Explainer's chains: the one-line hints, and the explanations with their numbered sentences."""

from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from lark import Transformer

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.details import ChainDigits, Detail, Stem
from logic_aic.model.notation_details import ChainCells, Implied, InHouse, Reason
from logic_aic.model.propositions import Some
from logic_aic.model.steps import Body, Chain, Claim, Net, Pattern, Step, Term
from logic_aic.model.walk import LETTER_SCHEMES
from logic_aic.read.chains import Implications, cells_of_all, claims_of, clauses, fact_of
from logic_aic.read.lines import Found, Lines, numbering, too_many_nodes
from logic_aic.read.parsing import Grammar, Parsed, build
from logic_aic.read.scanning import digits_among, find, fits, places_in, words_in
from logic_aic.read.tokens import PLACES, Token, Tokens, digits_of, span_of, text_of
from logic_aic.sudoku.cells import Cell, Mask, box_of, cell_name, column_of, mask_of, row_of

_WORDS = {"CELLS": "a cell", "HOLDS": "`contains the value`", "DIGITS": "a number", "THEN": "`then`"}
_GRAMMAR = Grammar("explainer", starts=("clause", "hint"), words=_WORDS)
_SENTENCE = (("(",), ("DIGITS",), (")",), ("if",), PLACES, ("contains", "does"))
_HOUSES = {"r": row_of, "c": column_of, "b": box_of}
_CHAIN_WORDS = {"chain", "chains", "cycle", "turbot", "generalized", "nishio"}
_PROSE_LINES = 40


def take(lines: Lines, at: int) -> Found | None:
    tokens = lines[at].tokens
    builder = _Builder()
    colon = find(tokens, (":",))
    title = tokens[: colon + 1] if colon is not None and words_in(tokens[:colon]) & _CHAIN_WORDS else ()
    is_hint = bool(title) and builder.read_hint(tokens[len(title) :])
    if not is_hint:
        title = tokens if _is_title(tokens) else ()
    first = at + bool(title)
    end = _explanation_end(lines, first, is_announced=bool(title))
    if end is None:
        if not is_hint:
            return None
        span = span_of(tokens[len(title) :])
        name = text_of(title[numbering(title) : -1]).lstrip(", ")
        step = Step(Pattern(name), tuple(builder.claims), notation="forcing", span=span)
        return Found(step, first, title, (), (span,))
    for line in lines[first:end]:
        builder.read(line.tokens)
    start = tokens[len(title)].span if is_hint else lines[first].span
    step = builder.step(start.to(lines[end - 1].span))
    return Found(step, end, title, (), tuple(builder.noted))


def _is_title(tokens: Tokens) -> bool:
    is_words = all(token.type == "WORD" or token.text in "-()+" for token in tokens)
    return is_words and len(tokens) < 14 and bool(words_in(tokens) & _CHAIN_WORDS)


def _has_sentence(tokens: Tokens) -> bool:
    return find(tokens, *_SENTENCE) is not None and find(tokens, ("the",), ("value",)) is not None


def _is_heading(tokens: Tokens) -> bool:
    has_view = find(tokens, ("(",), ("view",)) is not None
    return has_view or fits(tokens, 0, ("chain",), ("DIGITS",), (":",), ("if",))


def _explanation_end(lines: Lines, first: int, *, is_announced: bool) -> int | None:
    """The line after the last sentence, if prose of Explainer's or nothing at all leads from here to one."""
    at = first
    while at < len(lines) and not _has_sentence(lines[at].tokens):
        tokens = lines[at].tokens
        is_opening = _is_heading(tokens) or words_in(tokens) & {"technique", "assume", "bidirectional"}
        is_other = words_in(tokens) & {"=>", "=", "|", "->", "<>"} or (at > first and _is_title(tokens))
        is_hint = find(tokens, ("DIGITS", ")"), ("on", "off")) is not None
        is_lost = at == first + _PROSE_LINES or (at == first and not (is_announced or is_opening))
        if is_other or is_hint or is_lost:
            return None
        at += 1
    end = None
    while at < len(lines) and (_has_sentence(lines[at].tokens) or _is_heading(lines[at].tokens)):
        if end and fits(lines[at].tokens, 0, ("chain",), ("1",)):
            break
        at += 1
        end = at if _has_sentence(lines[at - 1].tokens) else end
    return end


def _clause_at(tokens: Tokens, at: int) -> tuple[Parsed, int] | None:
    """What starts like a numbered sentence must be one."""
    found = _GRAMMAR.longest(tokens, at, "clause")
    if not found and fits(tokens, at, *_SENTENCE):
        return _GRAMMAR.parse(tokens[at:], "clause"), len(tokens)
    return found


def _cells(*places: Token) -> tuple[Cell, ...]:
    """In `H9` the letter is the column."""
    turned = LETTER_SCHEMES["letter-columns"]
    return tuple(
        cell if place.type == "CELLS" else turned(cell) for place in places for cell in cells_of_all([place])
    )


def _with(term: Term, state: Token) -> Term:
    return replace(term, negated=state.type == "OFF", span=term.span.to(state.span))


def _denied(term: Term) -> Term:
    return replace(term, negated=not term.negated)


def _house(kind: Token, cell: Cell) -> str:
    return f"{kind.text[0]}{_HOUSES[kind.text[0]](cell)}"


class _Premise(NamedTuple):
    term: Term
    source: Token | None  # the number of the sentence that gave it


class _Why(NamedTuple):
    """A sentence's reason: a kind of house, or the cell if there is none; or the truths of a pattern."""

    span: Span
    kind: Token | None = None
    is_last: bool = False
    truths: dict[str, Mask] | None = None  # each with the candidates that it has left


class _Builder(Transformer[Token, None]):
    def __init__(self) -> None:
        self.lines: list[Implications] = []
        self.known: dict[Term, int] = {}  # in the last line: where each statement stands
        self.results: dict[str, Term] = {}  # what each numbered sentence concludes; under "", the assumption
        self.claims: list[Claim] = []
        self.details: list[Detail] = []
        self.skipped: list[Span] = []
        self.noted: list[Span] = []
        self.houses: list[
            tuple[Span, tuple[int, ...], Token]
        ] = []  # stems whose house only the cases can tell
        self.span = Span(0, 0)  # of the clause in hand

    def read(self, tokens: Tokens) -> None:
        for tree, self.span in clauses(tokens, _clause_at):
            if tree:
                build(self, tree)
            else:
                self.skipped.append(self.span)

    def read_hint(self, tokens: Tokens) -> bool:
        found = _GRAMMAR.longest(tokens, 0, "hint")
        if found is None or words_in(tokens[found[1] :]) - {"."}:
            return False
        self.span = span_of(tokens)
        build(self, found[0])
        return True

    def step(self, span: Span) -> Step:
        chains = tuple(line.chain() for line in self.lines)
        head = chains[0].nodes[0]
        assert isinstance(head, Term)
        self.details += [
            Stem(at, (), _house(kind, head.cells[0]), digits) for at, digits, kind in self.houses
        ]
        body: Body = Net(chains)
        if not self.claims and (loop := _loop(chains)):
            body = loop
            self.noted += [node.span for chain in chains for node in chain.nodes]  # each is in the loop
        claims, details, skipped = tuple(dict.fromkeys(self.claims)), tuple(self.details), tuple(self.skipped)
        return Step(body, claims, details=details, skipped=skipped, notation="forcing", span=span)

    def statement(self, tokens: Tokens) -> Term:
        cells, negated = _cells(tokens[0]), tokens[1].type == "LACKS"
        spans = ((cells, tokens[0].span),)
        return Term(digits_of(tokens[-1]), cells, negated=negated, span=span_of(tokens), cell_spans=spans)

    candidate = statement

    def premise(self, parts: list[Any]) -> _Premise:
        return _Premise(parts[0], parts[1] if parts[1:] else None)

    def reason(self, tokens: Tokens) -> _Why:
        return _Why(span_of(tokens), tokens[1] if tokens[2:] else None, is_last=tokens[0].type == "LAST")

    def pattern(self, tokens: Tokens) -> _Why:
        """A subset or locked candidates: its truths have no candidates left but its digits in its cells."""
        cells, span = _cells(*places_in(tokens)), span_of(tokens)
        digits = digits_among(tokens)
        houses = [_house(token, cells[0]) for token in tokens if token.type == "KIND"]
        self.details += [InHouse(span, cells, house) for house in houses]
        if "naked" in tokens[0].text:
            return _Why(span, truths={cell_name(cell): mask_of([cell], digits) for cell in cells})
        return _Why(span, truths={f"{digit}{houses[0]}": mask_of(cells, [digit]) for digit in digits})

    def sentence(self, parts: list[Any]) -> None:
        why = parts.pop() if isinstance(parts[-1], _Why) else None
        number, *premises, then, result = parts
        if not self.lines or number.text == "1":
            self.lines.append(Implications(premises[0].term))
            self.known, self.results = {premises[0].term: 0}, {"": premises[0].term}
        if len(self.lines) > MAX_NODES:
            raise too_many_nodes(self.span)
        line = self.lines[-1]
        line.at = max(self._source(premise) for premise in premises)
        truths = self._truths(why, result, [premise.term for premise in premises]) if why else ()
        line.add(result, (why or then).span, truths=truths)
        self.known[result], self.results[number.text] = line.at, result
        self.noted.append(number.span)

    def _source(self, premise: _Premise) -> int:
        term, source = premise
        if term not in self.known:
            raise InputError(
                "unknown-premise", "no earlier sentence of this chain gives this premise", term.span
            )
        if source and term != self.results.get("" if source.type == "ASSUMED" else source.text):
            raise InputError(
                "unknown-premise", "the sentence that it cites does not give this premise", term.span
            )
        self.noted.append(term.span.to(source.span) if source else term.span)
        return self.known[term]

    def _truths(self, why: _Why, result: Term, premises: list[Term]) -> tuple[str, ...]:
        if why.truths:
            known = tuple(map(fact_of, self.known))  # its premises leave out what the assumption removes
            self.details += [Reason(why.span, Some(left), name, known) for name, left in why.truths.items()]
            return tuple(why.truths)
        cell = result.cells[0]
        truth = f"{result.digits[0]}{_house(why.kind, cell)}" if why.kind else cell_name(cell)
        known = tuple(map(fact_of, premises)) if why.is_last != result.negated else ()
        self.details.append(Reason(why.span, fact_of(result), truth, known))
        return (truth,) if why.is_last and not result.negated else ()

    def assertion(self, parts: list[Any]) -> None:
        premise, result = (part for part in parts if isinstance(part, Term))
        # The second heading of a contradiction joins its two results: `If X must contain, then X cannot`.
        is_contradiction = parts[0] is not premise and _denied(result) == premise
        if is_contradiction:
            self.details += [Implied(self.span, None, fact_of(term)) for term in (premise, result)]
        else:
            self.details.append(Implied(self.span, fact_of(premise), fact_of(result)))

    def conclusion(self, terms: list[Term]) -> None:
        self.claims += claims_of(terms[0], placed=not terms[0].negated)

    def cell_cases(self, places: Tokens) -> None:
        self.details.append(Stem(self.span, cells=_cells(places[0])))

    def house_cases(self, tokens: Tokens) -> None:
        self.houses.append((self.span, digits_of(tokens[0]), tokens[1]))

    def cycle(self, places: Tokens) -> None:
        self.details.append(ChainCells(self.span, _cells(*places)))

    def cycle_digit(self, tokens: Tokens) -> None:
        self.details.append(ChainDigits(self.span, digits_of(*tokens)))

    def view(self, _: Tokens) -> None:
        self.noted.append(self.span)

    def hint(self, parts: list[Any]) -> None:
        *cases, result, state = parts
        self.conclusion([result := _with(result, state)])
        if cases and isinstance(cases[0], Term):
            self.details += [
                Implied(self.span, fact_of(case), fact_of(result)) for case in (cases[0], _denied(cases[0]))
            ]
        elif cases[1:]:
            self.house_cases(cases)
        elif cases:
            self.cell_cases(cases)

    def refuted(self, parts: list[Any]) -> None:
        assumed, result = _with(*parts[:2]), parts[2]
        self.conclusion([_denied(assumed)])
        self.details += [
            Implied(result.span, fact_of(assumed), fact_of(end)) for end in (result, _denied(result))
        ]


def _loop(lines: tuple[Chain, ...]) -> Chain | None:
    """A cycle is printed twice, forward and back. It is one loop of weak and strong links."""
    terms = [[node for node in line.nodes if isinstance(node, Term)] for line in lines]
    forward = terms[0]
    mirrored = list(map(_denied, reversed(forward)))
    is_ring = forward[0] == forward[-1] and all(a.negated != b.negated for a, b in pairwise(forward))
    if not is_ring or terms[1:] != [mirrored] or any(link.back > 1 for line in lines for link in line.links):
        return None
    links = zip(lines[0].links, forward, strict=False)
    kinds = [replace(link, kind="strong" if term.negated else "weak") for link, term in links]
    nodes = [replace(term, negated=False) for term in forward[:-1]]
    turn = int(kinds[0].kind == "weak")
    return Chain((*nodes[turn:], *nodes[:turn]), (*kinds[turn:], *kinds[:turn]))
