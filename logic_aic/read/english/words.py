"""Tokens as words of known kinds."""

from collections.abc import Sequence
from typing import TypeAlias

from logic_aic.errors import InputError
from logic_aic.model.pattern_names import name_at, words_of
from logic_aic.read.claims import CARDINALS
from logic_aic.read.english.houses import house_at
from logic_aic.read.english.senses import in_context
from logic_aic.read.english.table import LONGEST, listed
from logic_aic.read.english.word import Word
from logic_aic.read.tokens import (
    Token,
    Tokens,
    as_square,
    cells_of,
    digits_of,
    houses_of,
    span_of,
    text_of,
    touch,
)

_Match: TypeAlias = tuple[list[Word], int]  # with the index of the token after it

_PLURALS = {f"{word}{'es' if word == 'six' else 's'}": at for at, word in enumerate(CARDINALS[1:], 2)}
_FULL_NAMES = dict.fromkeys(("coloured", "colored"), "colouring") | {
    "deadly": "deadly pattern",
    "als": "almost locked set",
    "alss": "almost locked set",
}
_RANGES = frozenset((low, to, high) for low, high in ("19", "ai", "aj") for to in ("-", "to", "through"))
_DECORATIONS = frozenset("*'\"`\\#•·∈∎■□✓✔@")  # as are emoji. Any other unlisted sign is unknown


def words_in(tokens: Tokens, *, lettered: bool) -> list[Word]:
    """With `lettered`, `B7` and `C5` are cells and not houses."""
    tokens = [as_square(token) if lettered or token.type == "SQUARE" else token for token in tokens]
    tokens = _without_ranges([token for at, token in enumerate(tokens) if not _is_hyphen(tokens, at)])
    texts = [token.text for token in tokens]
    houses = [house_at(tokens, at) for at in range(len(tokens))]
    words: list[Word] = []
    at = 0
    while at < len(tokens):
        # `in the first` opens a case, but not in `in the first row`.
        ahead = range(at + 1, min(at + LONGEST, len(tokens)))
        end = next((end for end in ahead if (house := houses[end]) and house[1] > end + 1), at + LONGEST)
        options = (_phrase(tokens, texts[at:end], at), houses[at], _named(tokens, at))
        found, at = max(filter(None, options), key=_worth)
        words += found
    words = _with_attributes(words)
    return [in_context(words, at) for at in range(len(words))]


def _with_attributes(words: Sequence[Word]) -> list[Word]:
    """The digits of `the 3/7 cells` are one word."""
    kept: list[Word] = []
    for word in words:
        if word.text in ("cells", "squares") and [one.kind for one in kept[-3:]] == [
            "DIGIT",
            "JOIN",
            "DIGIT",
        ]:
            first, _, last = kept[-3:]
            kept[-3:] = [first._replace(span=first.span.to(last.span), digits=first.digits + last.digits)]
        kept.append(word)
    return kept


def _worth(match: _Match) -> tuple[int, bool]:
    return match[1], all(word.kind != "UNKNOWN" for word in match[0])


def _is_hyphen(tokens: Tokens, at: int) -> bool:
    """`top-left` and `2-string` are two words each."""
    if tokens[at].written != "-" or not 0 < at < len(tokens) - 1 or tokens[at + 1].type != "WORD":
        return False
    if (tokens[at - 1].text, "-", tokens[at + 1].text) in _RANGES:
        return False
    return touch(tokens[at - 1], tokens[at]) and touch(tokens[at], tokens[at + 1])


def _without_ranges(tokens: Tokens) -> list[Token]:
    """`rows A-I, columns 1 to 9` only says how cells are named."""
    texts = [token.text for token in tokens]
    starts = (at for at in range(len(texts)) if tuple(texts[at : at + 3]) in _RANGES)
    dropped = {at + step for at in starts for step in range(3)}
    return [token for at, token in enumerate(tokens) if at not in dropped]


def _phrase(tokens: Tokens, texts: Sequence[str], at: int) -> _Match:
    token = tokens[at]
    if token.type in ("CELLS", "HOUSE", "DIGITS"):
        return [_entity(token)], at + 1
    if token.text in _PLURALS:
        return [Word("DIGIT", token.span, token.text, "plural", digits=(_PLURALS[token.text],))], at + 1
    if found := listed(texts):
        (kinds, value), end, text = found[0], at + found[1], " ".join(texts[: found[1]])
        return [
            Word(kind, span_of(tokens[at:end]), _FULL_NAMES.get(text, text), value) for kind in kinds
        ], end
    if token.text == "@" and not at and [one.type for one in tokens[1:2]] == ["WORD"]:  # whom it answers
        return [], 2
    if token.type == "SIGN" and (token.text in _DECORATIONS or token.text > "\u2600"):
        return [], at + 1
    return [Word(_sign(tokens, at), token.span, token.text)], at + 1


def _sign(tokens: Tokens, at: int) -> str:
    token = tokens[at]
    if token.text not in ("-", "--", "+", "/", "=="):
        return "UNKNOWN"
    is_leading = at + 1 < len(tokens) and touch(token, tokens[at + 1])
    is_trailing = at > 0 and touch(tokens[at - 1], token)
    if is_leading and not is_trailing and tokens[at + 1].type == "DIGITS" and token.text in "+-":
        return "OFF" if token.text == "-" else "MAKE"
    if token.text in "+/":
        return "JOIN"
    return "DASH" if token.text == "==" or (is_leading and is_trailing and token.written == "-") else "COLON"


def _entity(token: Token) -> Word:
    word = Word("UNKNOWN", token.span, token.text)
    try:
        if token.type == "CELLS":
            is_square = token.written.rstrip("0123456789").isalpha() and token.written[0].lower() <= "k"
            return word._replace(kind="CELL", cells=cells_of(token), value="letter" if is_square else "")
        if token.type == "HOUSE":
            return word._replace(kind="HOUSE", houses=houses_of(token))
        return word._replace(kind="DIGIT", digits=digits_of(token)) if len(token.text) < 10 else word
    except InputError:
        return word


def _named(tokens: Tokens, at: int) -> _Match | None:
    """The name of a pattern. Singles and strong links are only reasons here."""
    if tokens[at].type not in ("WORD", "DIGITS"):
        return None
    run = tokens[at : at + 8]
    pieces = [(index, piece) for index, token in enumerate(run) for piece in words_of(token.text)]
    found = name_at([piece for _, piece in pieces])
    if found is None or found[0].family in ("single", "basics") or found[0].words == {"strong link"}:
        return None
    last = pieces[found[1] - 1][0]
    if any(index == last for index, _ in pieces[found[1] :]):  # it ends inside a token
        return None
    name = text_of(run[: last + 1]).replace(" Wing", "-Wing").replace(" wing", "-wing")
    return [Word("NAME", span_of(run[: last + 1]), name, found[0].family)], at + last + 1
