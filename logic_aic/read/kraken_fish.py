"""HoDoKu's kraken fish. Either the fish holds or one of its fins is true, so it is a kraken."""

from typing import Any

from lark import Transformer

from logic_aic.errors import InputError
from logic_aic.model.details import Detail
from logic_aic.model.notation_details import Fins, FishName
from logic_aic.model.steps import Chain, Fish, Kraken, Step
from logic_aic.read.chains import before_arrow, find, is_next_line, places_in, term_of
from logic_aic.read.lines import Found, Lines
from logic_aic.read.nice_loop import branch_from
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.tokens import Token, Tokens, digits_of, houses_of, span_of, text_of, touch

_GRAMMAR = Grammar("kraken-fish", words={"DIGITS": "a digit", "HOUSE": "houses such as r28", "COLON": "`:`"})


def take(lines: Lines, at: int) -> Found | None:
    title = before_arrow(lines[at].tokens)
    if find(title, ("kraken",), ("fish",)) is None or title[-1].text != ":" or at + 2 >= len(lines):
        return None
    if find(lines[at + 1].tokens, (":",), ("DIGITS",), ("HOUSE", "CELLS")) is None:
        return None
    fish, details = build(_Builder(), _GRAMMAR.parse(lines[at + 1].tokens))
    branches, end = [Chain((fish,), ())], at + 2
    while is_next_line(lines, end) and (branch := branch_from(fish.digit, lines[end].tokens)):
        branches.append(branch)
        end += 1
    span = lines[at + 1].span.to(lines[end - 1].span)
    step = Step(Kraken(tuple(branches)), details=details, notation="nice-loop", span=span)
    return Found(step, end, title, lines[at].tokens[len(title) :])


class _Builder(Transformer[Token, tuple[Fish, tuple[Detail, ...]]]):
    def name(self, words: Tokens) -> Tokens:
        return words

    fins = name

    def houses(self, tokens: Tokens) -> tuple[Tokens, Tokens]:
        blanks = [at for at in range(1, len(tokens)) if not touch(tokens[at - 1], tokens[at])]
        if len(blanks) != 1:
            raise InputError(
                "syntax", "a fish lists its bases and its covers, as in `r28 c79`", span_of(tokens)
            )
        return tokens[: blanks[0]], tokens[blanks[0] :]

    def start(self, parts: list[Any]) -> tuple[Fish, tuple[Detail, ...]]:
        name, digit, lists, *fins = parts
        if len(digit.text) > 1:
            raise InputError("syntax", "a fish has one digit", digit.span)
        bases, covers = (tuple(house for token in tokens for house in houses_of(token)) for tokens in lists)
        fish = Fish(digits_of(digit)[0], bases, covers, digit.span.to(lists[1][-1].span))
        listed = fins[0] if fins else ()
        span = span_of(listed) if listed else fish.span
        cells = term_of((), places_in(listed), span).cells
        named = FishName(span_of(name), text_of(name), len(bases))
        return fish, (named, Fins(span, fish.digit, bases, covers, cells))
