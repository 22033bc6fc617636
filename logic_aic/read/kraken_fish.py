"""HoDoKu's kraken fish. Either the fish holds or one of its fins is true, so it is a kraken.

    Kraken Fish Type 1:  => r1c7<>9
      Sashimi X-Wing: 9 r28 c79 fr2c6                   a fish, as in grammar/pattern.lark
      r2c6 -9- r2c9 -7- r1c8 =7= r1c3 =4= r1c7          a Nice Loop chain from each fin

In type 2 there is also a chain from each candidate of one cover house.
"""

from dataclasses import replace

from logic_aic.model.details import Detail
from logic_aic.model.notation_details import DescribedFish, Number
from logic_aic.model.steps import Chain, Fish, Kraken, Pattern, Step
from logic_aic.model.walk import terms_of
from logic_aic.read.lines import Found, Lines
from logic_aic.read.nice_loop import branch_from
from logic_aic.read.patterns.names import names_in
from logic_aic.read.patterns.parts import parts_in
from logic_aic.read.scanning import before_arrow, find, is_next_line
from logic_aic.read.tokens import Tokens, text_of


def take(lines: Lines, at: int) -> Found | None:
    title = before_arrow(lines[at].tokens)
    if find(title, ("kraken",), ("fish",)) is None or title[-1].text != ":" or at + 2 >= len(lines):
        return None
    if (pattern := _fish_in(lines[at + 1].tokens)) is None:
        return None
    digit, bases, covers, *fins = pattern.parts
    fish = Fish(digit.digits[0], bases.houses, covers.houses, digit.span.to(covers.span))
    branches, end = [], at + 2
    while is_next_line(lines, end) and (branch := branch_from(fish.digit, lines[end].tokens)):
        branches.append(branch)
        end += 1
    details: list[Detail] = [DescribedFish(lines[at + 1].span, pattern)]
    if (stated := find(title, ("type",), ("DIGITS",))) is not None:
        heads = {cell for branch in branches for cell in next(iter(terms_of(branch))).cells}
        right = 1 if heads <= {cell for fin in fins for cell in fin.cells} else 2
        details.append(Number(title[stated + 1].span, title[stated + 1].text, right, "kraken type"))
    kraken, span = Kraken((Chain((fish,), ()), *branches)), lines[at + 1].span.to(lines[end - 1].span)
    step = Step(kraken, details=tuple(details), notation="nice-loop", span=span)
    return Found(step, end, title, lines[at].tokens[len(title) :])


def _fish_in(tokens: Tokens) -> Pattern | None:
    """A whole line that gives a fish's name, its digit, its bases and its covers, in that order."""
    name = next(names_in(tokens), None)
    if name is None or name.start or name.kind.family != "fish":
        return None
    parts = parts_in(tokens[name.end :], name.kind) or []
    if [(len(part.digits), bool(part.houses)) for part in parts[:3]] != [(1, False), (0, True), (0, True)]:
        return None
    parts[1:3] = replace(parts[1], role="base"), replace(parts[2], role="cover")
    return Pattern(text_of(tokens[: name.end]), tuple(parts))
