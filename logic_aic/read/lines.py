"""A post cut into lines of tokens, one sentence to a line, and what a reader finds in them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from logic_aic.errors import MAX_DEPTH, MAX_NODES, InputError, Span
from logic_aic.model.steps import Step
from logic_aic.read.text import Page
from logic_aic.read.tokens import Token, Tokens, span_of, tokens_of, touch

OPENING, CLOSING = frozenset("([{"), frozenset(")]}")
BRACKETS = OPENING | CLOSING
_ABBREVIATIONS = frozenset(("cont", "elim", "elims", "e", "g", "i", "w", "vs", "cf", "resp", "no", "incl"))
_STOPS = frozenset(".!?")
_BULLETS = frozenset("*•·#+-")
_COUNTED = frozenset(("step", "chain", "move", "part", "case", "branch", "example"))
_ROMAN = frozenset(("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"))


class Line(NamedTuple):
    """A sentence, or as much of one as stands in one line of the post. It is never empty."""

    tokens: Tokens
    number: int  # of the post's line, from 0: sentences may share one, and a blank line leaves a gap
    column: int  # of its first token, from 0

    @property
    def span(self) -> Span:
        return span_of(self.tokens)


Lines: TypeAlias = Sequence[Line]


class Found(NamedTuple):
    """A step as a notation's reader finds it. The reader of posts adds its title and its conclusion."""

    step: Step  # its span covers just what the reader took
    end: int  # the index of the first line after it
    lead: Tokens = ()  # what stands before it in its first line
    tail: Tokens = ()  # what stands after it in its last line
    # Cells, houses and digits that are in the span of no value of the step, yet state nothing unchecked:
    # a line's number, a rating, a digit that was folded into the nodes.
    noted: tuple[Span, ...] = ()


def lines_of(page: Page) -> list[Line]:
    lines = []
    for number, span in enumerate(page.lines):
        _refuse_if_endless(page, span)
        for sentence in _sentences(tokens_of(page.text, *span)):
            lines.append(Line(sentence, number, page.place(sentence[0].span.start)[1] - 1))
    return lines


def _refuse_if_endless(page: Page, line: Span) -> None:
    """Each reader counts its nodes, but a line far past the limit need not be cut into tokens first."""
    stretches = page[line].split("=>") if line.end - line.start > 100 * MAX_NODES else ()
    if any(sum(map(stretch.count, "=+-")) > 10 * MAX_NODES for stretch in stretches):
        raise too_many_nodes(line)


def _sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    texts = [token.text for token in tokens]
    conclusion = texts[texts.index("=>") :] if "=>" in texts else ()
    if _STOPS.isdisjoint(texts) and ")" not in conclusion:
        yield from [tokens] if tokens else ()
        return
    start, depth, body, has_arrow = 0, 0, numbering(tokens), False
    for at, token in enumerate(tokens):
        depth -= depth > 0 and token.text in CLOSING
        is_inside = depth > 0
        depth += token.text in OPENING
        has_arrow = has_arrow or token.text == "=>"
        if is_inside or at <= body or touch(tokens[at - 1], token):
            continue
        if _ends_sentence(tokens, at - 1) or (has_arrow and _starts_item(tokens, at)):
            yield tokens[start:at]
            start, body, has_arrow = at, at + numbering(tokens[at : at + 8]), token.text == "=>"
    yield tokens[start:]


def _ends_sentence(tokens: Tokens, at: int) -> bool:
    if tokens[at].text == ".":
        return tokens[at - 1].text not in _ABBREVIATIONS
    return tokens[at].text in ("!", "?") and touch(tokens[at - 1], tokens[at])


def _starts_item(tokens: Tokens, at: int) -> bool:
    """The number of the next step, in a line that has lost its line breaks."""
    before, rest = tokens[at - 1], tokens[at : at + 4]
    is_after_claim = before.type in ("CELLS", "DIGITS") or before.text in (";", "stte", "ste")
    return is_after_claim and len(rest) > 3 and rest[0].type == "DIGITS" and rest[1].text in (".", ")")


def numbering(tokens: Tokens) -> int:
    """How many of the first tokens only number or bullet the line: `3.`, `(a)`, `Step 4:`, `#5`, `- `."""
    at = 0
    while at + 1 < len(tokens) and tokens[at].text in _BULLETS and _is_bullet(tokens, at):
        at += 1
    if [token.text for token in tokens[at : at + 3]] == ["[", "*", "]"]:
        at += 3
    return at + _number(tokens[at : at + 6])


def _is_bullet(tokens: Tokens, at: int) -> bool:
    mark, following = tokens[at], tokens[at + 1]
    if touch(mark, following):
        return mark.text == following.text == "#"
    is_sign = mark.text in "+-" and following.type == "DIGITS"  # as in `- 5 r1c2`
    return not (is_sign and at + 2 < len(tokens) and tokens[at + 2].type == "CELLS")


def _number(tokens: Tokens) -> int:
    is_announced = bool(tokens) and (tokens[0].text in _COUNTED or tokens[0].text == "#")
    is_bracketed = bool(tokens) and tokens[0].text in ("(", "[")
    at = int(is_announced or is_bracketed)
    if at >= len(tokens) or not _is_ordinal(tokens[at]):
        return 0
    number, rest = tokens[at], tokens[at + 1 :]
    if number.type == "DIGITS" and rest and touch(number, rest[0]) and _is_ordinal(rest[0]):
        rest = rest[1:]  # 3a
    taken = len(tokens) - len(rest)
    if is_bracketed:
        return taken + 1 if _closes_number(rest) else 0
    if closing := _closing_marks(rest, takes_colon=is_announced or number.type != "WORD"):
        return taken + closing
    is_alone = not rest or not touch(number, rest[0])
    return taken if is_announced and is_alone and number.type == "DIGITS" else 0


def _closes_number(rest: Tokens) -> bool:
    """Whether a bracket closes, and no node follows: `(1) r8c8` is one."""
    if len(rest) < 2 or rest[0].text not in (")", "]") or touch(rest[0], rest[1]):
        return False
    return rest[1].type != "CELLS" and rest[1].text != ":"


def _closing_marks(rest: Tokens, *, takes_colon: bool) -> int:
    """How many of the tokens after a number belong to it: `.`, `)`, `:`, `-`, or the `.2` of `1.2`."""
    closer = rest[0].text if rest else ""
    is_spaced = len(rest) < 2 or not touch(rest[0], rest[1])
    if closer == "." and not is_spaced and rest[1].type == "DIGITS":
        return 2 if len(rest) < 3 or not touch(rest[1], rest[2]) or rest[2].text == "," else 1
    return int(closer in (".", ")") or (closer in (":", "-") and is_spaced and takes_colon))


def _is_ordinal(token: Token) -> bool:
    if token.type == "DIGITS":
        return len(token.text) < 6
    return token.type == "WORD" and (len(token.text) == 1 or token.text in _ROMAN)


def bracket_pairs(tokens: Tokens) -> dict[int, int]:
    """Where each bracket that closes does so."""
    pairs: dict[int, int] = {}
    opened: list[int] = []
    for at, token in enumerate(tokens):
        if token.text in OPENING:
            opened.append(at)
        elif token.text in CLOSING and opened:
            pairs[opened.pop()] = at
    return pairs


def too_many_nodes(span: Span) -> InputError:
    return InputError("limit", f"this chain is longer than the limit of {MAX_NODES:,} nodes", span)


def refuse_past_limits(tokens: Tokens) -> None:
    """Call it on a body before it is parsed, since Transformers recurse."""
    if len(tokens) > 30 * MAX_NODES:
        raise too_many_nodes(span_of(tokens))
    depth = 0
    for token in [token for token in tokens if token.text in BRACKETS]:
        depth += (token.text in OPENING) - (token.text in CLOSING)
        if depth > MAX_DEPTH + 1:  # the innermost pair holds a node's digits
            raise InputError("limit", f"brackets go deeper than the limit of {MAX_DEPTH}", span_of(tokens))
