"""Naming the brackets, labels and marks of a Eureka chain, as grammar/eureka.lark describes."""

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Label
from logic_aic.read.lines import BRACKETS, CLOSING, OPENING, bracket_pairs
from logic_aic.read.parsing import Grammar
from logic_aic.read.title import label_at, read_title, says
from logic_aic.read.tokens import PLACES, Token, Tokens, span_of, text_of, touch

GRAMMAR = Grammar(
    "eureka",
    starts=("start", "word"),
    words={"CELLS": "a cell such as r1c2", "DIGITS": "a digit", "STRONG": "a link (= or -)", "RPAR": "`)`"},
)

SIGNS = frozenset(("=", "==", "-", "--"))
_AMONG_DIGITS = SIGNS | BRACKETS | set("|&/,.+*#'^!~¬")
_MARKED = frozenset((*PLACES, "DIGITS"))
_LEAST_DEADLY = 4  # cells


class Marked:
    """The tokens of a stretch of text as the grammar takes them, and the labels that they hold."""

    def __init__(self, tokens: Tokens) -> None:
        self.labels: dict[int, Label] = {}  # by where the LABEL or TAG starts
        self.names: list[Token] = []  # each NAME that is dropped
        self.has_words = "WORD" in {token.type for token in tokens}
        named = self._with_labels(tokens) if self.has_words else list(tokens)
        texts = {token.text for token in named}
        if self.has_words or "*" in texts or texts & GRAMMAR.openers(("EYE_CATCHER",)):
            named = _without_marks(named)
        named = _with_digit_brackets(named)
        self.tokens = _with_inner_signs(_with_fish(named) if "\\" in texts or "/" in texts else named)

    def _with_labels(self, written: Tokens) -> list[Token]:
        tokens, named, at = GRAMMAR.keywords(written, ("TAG", "NAME")), list[Token](), 0
        pairs = bracket_pairs(tokens)
        has_pattern = says(tokens, "DEADLY", "ODDAGON")
        while at < len(tokens):
            found = _bracketed_label(tokens, at, pairs) or (
                _pattern(tokens, at, pairs) if has_pattern else None
            )
            kind, label, end = found or _word_label(tokens, at) or (tokens[at].type, None, at + 1)
            if label:
                span = span_of(tokens[at:end])
                self.labels[span.start] = label
                named.append(Token(kind, "", span, text_of(tokens[at:end])))
            elif not _is_name(tokens, at):
                named.append(tokens[at])
            elif kind == "NAME":
                self.names.append(tokens[at])
            at = end
        return named


def text_at(tokens: Tokens, at: int) -> str:
    return tokens[at].text if 0 <= at < len(tokens) else ""


def type_at(tokens: Tokens, at: int) -> str:
    return tokens[at].type if 0 <= at < len(tokens) else ""


def is_word(token: Token) -> bool:
    return token.type == "WORD" and len(token.text) > 1


def _other(tokens: Tokens) -> Label:
    return Label("other", text_of(tokens).strip("[]() "), span=span_of(tokens))


def _bracketed_label(tokens: Tokens, at: int, pairs: dict[int, int]) -> tuple[str, Label, int] | None:
    """`[UR(58)r69c45]`, `(by the impossible pattern)`."""
    end = pairs.get(at, at + 100) + 1
    inside = tokens[at:end] if end - at < 100 else ()
    is_worded = any(map(is_word, inside)) or [token.type for token in inside[1:-1]] in (["NAME"], ["TAG"])
    if not is_worded or any(token.text in ("=", "==", "=>") for token in inside):
        return None
    return "LABEL", next(iter(read_title(inside).labels), None) or _other(inside), end


def _pattern(tokens: Tokens, at: int, pairs: dict[int, int]) -> tuple[str, Label, int] | None:
    """A deadly pattern with its digits and cells is a LABEL; as a word on a node, `UR(46=5)r8c79`, a TAG."""
    if type_at(tokens, at) not in ("WORD", "DIGITS") and type_at(tokens, at + 1) != "DIGITS":
        return None
    if text_at(tokens, at) in SIGNS | {":", ","} or type_at(tokens, at) in PLACES:
        return None
    for end in range(min(at + 30, len(tokens)), at, -1):
        if _may_end_label(tokens, end) and _is_balanced(pairs, at, end, tokens):
            label = _whole_label(tokens[at:end])
            if label and (len(label.cells) >= _LEAST_DEADLY or not label.cells):
                return "LABEL", label, end
    return _tag(tokens, at)


def _may_end_label(tokens: Tokens, end: int) -> bool:
    return text_at(tokens, end) in SIGNS | {"[", "=>", ";", ""}


def _is_balanced(pairs: dict[int, int], at: int, end: int, tokens: Tokens) -> bool:
    closers = {pairs.get(index, end) for index in range(at, end) if tokens[index].text in OPENING}
    return closers == {index for index in range(at, end) if tokens[index].text in CLOSING}


def _whole_label(tokens: Tokens) -> Label | None:
    try:
        label = label_at(tokens, 0)
    except InputError:
        return None
    last = next(token for token in reversed(tokens) if token.text not in CLOSING or token is tokens[0])
    return label if label and label.span.end == last.span.end and tokens[0].text != "the" else None


def _tag(tokens: Tokens, at: int) -> tuple[str, Label, int] | None:
    """`UR`, `<23>UR` or `BUG+2` in front of a node's digits or cells."""
    end = at + 1 + 3 * (text_at(tokens, at) == "<")
    end += 2 * (text_at(tokens, end) == "+")
    is_on_node = text_at(tokens, end) in OPENING | {":"} or type_at(tokens, end) in _MARKED
    label = _whole_label(tokens[at:end]) if is_on_node and type_at(tokens, at) != "DIGITS" else None
    return ("TAG", label, end) if label else None


def _word_label(tokens: Tokens, at: int) -> tuple[str, Label, int] | None:
    """`=IP=`."""
    if is_word(tokens[at]) and text_at(tokens, at - 1) in SIGNS and text_at(tokens, at + 1) in SIGNS:
        return "LABEL", _other(tokens[at : at + 1]), at + 1
    return None


def _is_name(tokens: Tokens, at: int) -> bool:
    """The name of an embedded chain or a fish, or the colon after it."""
    at -= text_at(tokens, at) == ":"
    return type_at(tokens, at) == "NAME" and text_at(tokens, at - 1) in SIGNS | {"[", "]"}


def _without_marks(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    star = False  # waits for the next digits or cells
    for at, token in enumerate(tokens):
        if token.text == "*":
            before = _marked_before(kept)
            star = before is None
            if before is not None:
                kept[before] = _starred(kept[before])
        elif star and token.type in _MARKED:
            kept.append(_starred(token))
            star = False
        elif token.type in _MARKED or not _is_eye_catcher(tokens, at):
            kept.append(token)
    return kept


def _starred(token: Token) -> Token:
    return token._replace(written=token.written + "*")


def _marked_before(kept: list[Token]) -> int | None:
    """The digits or cells that a star stands behind, closing brackets aside."""
    at = len(kept) - 1
    while at > 0 and kept[at].text in CLOSING:
        at -= 1
    return at if type_at(kept, at) in _MARKED else None


def _is_eye_catcher(tokens: Tokens, at: int) -> bool:
    token = tokens[at]
    if token.type == "SIGN":
        is_unequal = (
            token.text == "#" and type_at(tokens, at - 1) == "CELLS" and type_at(tokens, at + 1) == "DIGITS"
        )
        return not is_unequal and GRAMMAR.keyword(tokens, at, ("EYE_CATCHER",))[0].type == "EYE_CATCHER"
    if token.type != "WORD" or len(token.text) > 1:
        return False
    is_behind = type_at(tokens, at - 1) == "CELLS" and touch(tokens[at - 1], token)
    is_ahead = text_at(tokens, at + 1) == "(" or (token.text == "n" and type_at(tokens, at + 1) == "DIGITS")
    return is_behind or (is_ahead and touch(token, tokens[at + 1]))


def _with_digit_brackets(tokens: list[Token]) -> list[Token]:
    named, done = list[Token](), 0
    for start, end in sorted(bracket_pairs(tokens).items()):
        if start >= done and _holds_digits(tokens, start + 1, end):
            inside = [token for token in tokens[start + 1 : end] if token.text not in BRACKETS]
            named += [
                *tokens[done:start],
                _named("OPEN", tokens[start]),
                *inside,
                _named("CLOSE", tokens[end]),
            ]
            done = end + 1
    return named + tokens[done:]


def _named(kind: str, sign: Token) -> Token:
    """It loses its text, so that the grammar cannot take it for the sign that it is elsewhere."""
    return Token(kind, "", sign.span, sign.written)


def _holds_digits(tokens: Tokens, start: int, end: int) -> bool:
    has_digits = False
    for at in range(start, end):
        if tokens[at].type == "DIGITS":
            has_digits = True
        elif tokens[at].type != "TAG" and tokens[at].text not in _AMONG_DIGITS:
            return False
    return has_digits


def _with_fish(tokens: list[Token]) -> list[Token]:
    for at, token in enumerate(tokens):
        if token.text == "\\" or (token.text == "/" and type_at(tokens, at - 1) == "HOUSE"):
            tokens[at] = _named("OVER", token)
            for step, kinds in ((-1, ("HOUSE", "CELLS")), (1, ("HOUSE", "CELLS", "DIGITS"))):
                side = at + step
                while type_at(tokens, side) in kinds:
                    tokens[side] = tokens[side]._replace(type="LINES")
                    side, kinds = side + step, kinds[:2]
    return tokens


def _with_inner_signs(tokens: list[Token]) -> list[Token]:
    for at, token in enumerate(tokens):
        if token.text not in ("=", "-") or type_at(tokens, at + 1) != "DIGITS":
            continue
        run = tokens[max(at - 1, 0) : at + 3]
        if [one.type for one in run] == ["DIGITS", "SIGN", "DIGITS", "CELLS"] and _is_unspaced(run):
            tokens[at] = _named("INNER", token)
        elif token.text == "=" and type_at(tokens, at - 1) in PLACES:
            is_linked = text_at(tokens, at + 2) in ("==", "--") or text_at(tokens, at - 2) in ("==", "--")
            if is_linked and type_at(tokens, at + 2) not in PLACES:
                tokens[at] = _named("HOLDS", token)
    return tokens


def _is_unspaced(tokens: Tokens) -> bool:
    whole = Span(tokens[0].span.start, tokens[-1].span.end)
    return sum(token.span.end - token.span.start for token in tokens) == whole.end - whole.start
