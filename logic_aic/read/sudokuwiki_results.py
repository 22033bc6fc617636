"""The sentences in which SudokuWiki states what a chain does."""

from dataclasses import replace
from functools import reduce
from typing import Any

from lark import Transformer

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.details import Detail
from logic_aic.model.notation_details import CitedLink, Stub
from logic_aic.model.steps import Claim, Step, Term
from logic_aic.read.chains import cells_of_all, clauses, term_of
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.lines import Found, Line, Lines
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.scanning import find, fits, places_in, words_in
from logic_aic.read.tokens import PLACES, Token, Tokens, digits_of, span_of
from logic_aic.sudoku.cells import mask_of

_WORDS = {"PLUS": "a sign", "EQUALS": "a link", "DIGITS": "a digit", "LSQB": "`[`", "SQUARE": "a cell"}
GRAMMAR = Grammar("sudokuwiki", starts=("start", "clause"), words=_WORDS)
_LEAD = ("-", "•", "*", ",", ":", "then", "off", "chain", "contradiction", "ends", "candidate", "candidates",
         "so", "we", "can")  # fmt: skip
_VERBS = ("cannot", "can't", "can", "must", "is", "set")
_LONGEST = 400  # tokens


def with_results(found: Found, lines: Lines) -> Found:
    """The step with its result lines. A line or two of prose may stand before them."""
    step = _with_result(found.step, found.tail) if found.tail else None
    if step is None and words_in(found.tail) - {",", "."}:
        return found
    found, prose = found._replace(step=step or found.step, tail=()), 0
    for at in range(found.end, len(lines)):
        tokens = lines[at].tokens
        if step := _with_result(found.step, tokens):
            between = lines[found.end : at]
            noted = (*found.noted, *(line.span for line in between))
            found = found._replace(step=reduce(_with_prose, between, step), end=at + 1, noted=noted)
        elif found.step.claims or prose == 2 or find(tokens, ("=", "=>", "[", "|", "CELLS")) is not None:
            break
        else:
            prose += 1
    return found


def _with_prose(step: Step, line: Line) -> Step:
    """A sentence between the chain and its results may restate its ends. Any other cell in it is unread."""
    said = read_conclusion(line.tokens, lettered=True)
    places = (token.span for token in places_in(line.tokens))
    is_read = all(any(span.to(place) == span for span in said.spans) for place in places)
    return said.added_to(step) if is_read else replace(step, skipped=(*step.skipped, line.span))


def _with_result(step: Step, tokens: Tokens) -> Step | None:
    """The step with what a result line claims, or None if it is none. `Then` starts a further stage."""
    start = next((at for at, token in enumerate(tokens) if token.text not in _LEAD), len(tokens))
    lead = words_in(tokens[:start])
    is_sure = {"off", "chain"} <= lead or {"chain", "ends"} <= lead or {"contradiction", ":"} <= lead
    if len(tokens) > _LONGEST or not (is_sure or "-" in lead or _clause_at(tokens, start)):
        return None
    builder = _Builder((step.claims[-1].stage if step.claims else 0) + ("then" in lead))
    skipped = []
    for tree, builder.span in clauses(tokens[start:], _clause_at):
        if tree:
            build(builder, tree)
        else:
            skipped.append(builder.span)
    if not builder.claims:
        if is_sure and places_in(tokens):
            help = "write it as `5 taken off A3`"
            raise InputError("bad-conclusion", "this result line cannot be read", span_of(tokens), help)
        return None
    claims = tuple(dict.fromkeys((*step.claims, *builder.claims)))
    if len(claims) > MAX_NODES:
        raise InputError("limit", f"a conclusion may have at most {MAX_NODES:,} claims", span_of(tokens))
    details, span = (*step.details, *builder.details), step.span.to(span_of(tokens))
    return replace(step, claims=claims, details=details, skipped=(*step.skipped, *skipped), span=span)


def _clause_at(tokens: Tokens, at: int) -> tuple[Any, int] | None:
    """The longest clause. In `5 taken off A3 and B2 cannot be 7`, B2 belongs to the next one."""
    found = GRAMMAR.longest(tokens, at, "clause")
    if found and fits(tokens, found[1] - 2, (",", "and"), PLACES, _VERBS):
        return GRAMMAR.longest(tokens[: found[1] - 2], at, "clause")
    return found


class _Builder(Transformer[Token, None]):
    def __init__(self, stage: int) -> None:
        self.stage = stage
        self.claims: list[Claim] = []
        self.details: list[Detail] = []
        self.span = Span(0, 0)  # of the clause in hand

    def digits(self, tokens: Tokens) -> list[int]:
        return list(digits_of(*tokens))

    def removal(self, parts: list[Any], placed: bool = False) -> None:
        digits = next(part for part in parts if isinstance(part, list))
        cells = cells_of_all(places_in(parts))
        is_group = placed and any(isinstance(part, Token) and part.text == "|" for part in parts)
        groups = [tuple(sorted(cells))] if is_group else [(cell,) for cell in cells]
        self.claims += [Claim(d, group, placed, self.stage, self.span) for d in digits for group in groups]

    def placement(self, parts: list[Any]) -> None:
        self.removal(parts, placed=True)

    def refuted(self, parts: list[Any], placed: bool = False) -> None:
        self.removal(parts, placed)
        self.details.append(Stub(parts[-1].span, digits_of(parts[-1]), (self.claims[-1].digit,)))

    def forced(self, parts: list[Any]) -> None:
        self.refuted(parts, placed=True)

    def others(self, parts: list[Any]) -> None:
        placed = next((claim for claim in self.claims if claim.placed), None)
        if placed is None:
            raise InputError("bad-conclusion", "no cell is named for these other candidates", self.span)
        digits = next(part for part in parts if isinstance(part, list))
        self.claims += [Claim(digit, placed.cells, False, self.stage, self.span) for digit in digits]

    def end(self, tokens: Tokens) -> Term:
        digit = next(token for token in tokens if token.type == "DIGITS")
        return term_of(digits_of(digit), places_in(tokens), span_of(tokens))

    def cited(self, ends: list[Term]) -> None:
        self.details.append(CitedLink(self.span, tuple(mask_of(end.cells, end.digits) for end in ends)))

    def cited_in_cell(self, tokens: Tokens) -> None:
        self.cited([self.end([digit, tokens[2]]) for digit in tokens[:2]])
