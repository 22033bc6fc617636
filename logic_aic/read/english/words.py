"""Tokens as words of known kinds: grammar/english.words, with the houses of grammar/english.lark."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from logic_aic.errors import InputError, Span
from logic_aic.model.pattern_names import name_at, words_of
from logic_aic.read.parsing import FOLDER, Grammar, Parsed, leaves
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
from logic_aic.sudoku.cells import Cell

_HOUSES = Grammar("english", starts=("houses",))
_HOUSE_STARTS = ("KIND", "KINDS", "ORDINAL", "TOP", "BOTTOM", "LEFT", "RIGHT", "MIDDLE")
_NUMBERS = "one two three four five six seven eight nine".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split()  # noqa: SIM905
_PLURALS = {f"{word}{'es' if word == 'six' else 's'}": at for at, word in enumerate(_NUMBERS, 1) if at > 1}
_UNINFLECTED = frozenset(
    ("IF", "IF_FIRST", "SO", "THEN", "BECAUSE", "AS", "BUT", "NOT", "MAY", "COUNT", "ON", "OUT")
)
_CLITICS = {"ll": ("IS", "MUST"), "d": ("WOULD",), "re": ("IS",), "ve": (), "m": (), "s": ()}
_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("d", ""),
    ("ed", ""),
    ("ied", "y"),
    ("ing", ""),
    ("ing", "e"),
)
_LABELS = frozenset(("case", "option", "branch", "scenario", "possibility"))
_NUMBERED = _LABELS | {"step", "type", "rule", "part", "example", "move", "chain", "als", "set", "figure"}
_TELLING_SIGNS = frozenset("<>%^")  # any other unlisted mark is decoration
_UNITS = frozenset(("house", "unit", "line", "houses", "units", "sector", "group"))
_FULL_NAMES = {"deadly": "deadly pattern", "als": "almost locked set", "alss": "almost locked set"}
_AFTER_CASE = frozenset(("OFF", "MAKE", "IMPLY", "WOULD", "COMMA", "COLON"))
_LONGEST = 6


class Word(NamedTuple):
    kind: str  # a heading of english.words; or CELL, DIGIT, HOUSE, NAME, DASH, JOIN or UNKNOWN
    span: Span
    text: str = ""
    value: str = ""
    cells: tuple[Cell, ...] = ()
    digits: tuple[int, ...] = ()
    houses: tuple[str, ...] = ()  # a bare `r`, `c` or `b` is "that row", "its column", "a box"


Words: TypeAlias = Sequence[Word]


class _Entry(NamedTuple):
    kinds: tuple[str, ...]
    value: str = ""


@cache
def _table() -> dict[tuple[str, ...], _Entry]:
    """A phrase that is listed twice has its first meaning."""
    table: dict[tuple[str, ...], _Entry] = {}
    entry = _Entry(())
    with open(os.path.join(FOLDER, "english.words"), encoding="utf-8") as file:
        for line in file:
            if line.startswith("[") and line[1].isupper():
                names = line.strip("[]\n").split()
                entry = _Entry(tuple(filter(str.isupper, names)), "" if names[-1].isupper() else names[-1])
            elif not line.startswith("#"):
                for phrase in line.split():
                    table.setdefault(tuple(phrase.split("-")) if phrase[0].isalpha() else (phrase,), entry)
    return table


def _stems(word: str) -> Iterator[str]:
    for ending, instead in _ENDINGS:
        if word.endswith(ending) and len(stem := word[: -len(ending)]) > 1:
            yield stem + instead
            yield from [stem[:-1]] * (stem[-1] == stem[-2] and ending in ("ed", "ing"))


def _listed(texts: Sequence[str]) -> tuple[_Entry, int] | None:
    """The longest phrase that starts the texts, and its length. Its first or last word may be inflected."""
    table = _table()
    for length in range(len(texts), 0, -1):
        phrase = tuple(texts[:length])
        if phrase in table:
            return table[phrase], length
        plain = [(stem, *phrase[1:]) for stem in _stems(phrase[0])]
        plain += [(*phrase[:-1], phrase[-1][:-1])] * (length > 1 and phrase[-1].endswith("s"))
        for entry in filter(None, map(table.get, plain)):
            if entry.kinds[0] not in _UNINFLECTED and (entry.kinds != ("SMALL",) or len(phrase[0]) > 4):
                return entry, length
    base, _, clitic = texts[0].partition("'")
    if clitic in _CLITICS and (found := _listed((base,))):
        is_verb = clitic == "s" and base in ("that", "there", "which", "what", "here")
        return found[0]._replace(kinds=found[0].kinds + (("IS",) if is_verb else _CLITICS[clitic])), 1
    return None


def words_in(tokens: Tokens, *, lettered: bool) -> list[Word]:
    """With `lettered`, `B7` and `C5` are cells and not houses."""
    tokens = _without_hyphens([as_square(t) if lettered or t.type == "SQUARE" else t for t in tokens])
    texts = [token.text for token in tokens]
    houses = [_house(tokens, at) for at in range(len(tokens))]
    words: list[Word] = []
    at = 0
    while at < len(tokens):
        # `in the first` opens a case, but not in `in the first row`.
        ahead = range(at + 1, min(at + _LONGEST, len(tokens)))
        end = next((end for end in ahead if (house := houses[end]) and house[1] > end + 1), at + _LONGEST)
        options = (_named(tokens, at), houses[at], _phrase(tokens, texts[at:end], at))
        found, at = max(filter(None, reversed(options)), key=_worth)
        words += found
    return [_in_context(words, at) for at in range(len(words))]


def _worth(option: tuple[list[Word], int]) -> tuple[int, bool]:
    return option[1], all(word.kind != "UNKNOWN" for word in option[0])


def _without_hyphens(tokens: Tokens) -> list[Token]:
    """`top-left` and `2-string` are two words each."""

    def is_hyphen(at: int) -> bool:
        if tokens[at].text != "-" or not 0 < at < len(tokens) - 1 or tokens[at + 1].type != "WORD":
            return False
        return (
            touch(tokens[at - 1], tokens[at])
            and touch(tokens[at], tokens[at + 1])
            and tokens[at].written == "-"
        )

    return [token for at, token in enumerate(tokens) if not is_hyphen(at)]


def _phrase(tokens: Tokens, texts: Sequence[str], at: int) -> tuple[list[Word], int]:
    token = tokens[at]
    if token.type in ("CELLS", "HOUSE", "DIGITS"):
        return _places_or_digits(token), at + 1
    if token.text in _PLURALS:
        return [Word("DIGIT", token.span, token.text, digits=(_PLURALS[token.text],))], at + 1
    if found := _listed(texts):
        (kinds, value), end, text = found[0], at + found[1], " ".join(texts[: found[1]])
        return [
            Word(kind, span_of(tokens[at:end]), _FULL_NAMES.get(text, text), value) for kind in kinds
        ], end
    if token.type != "SIGN" or token.text in _TELLING_SIGNS:
        return [Word("UNKNOWN", token.span, token.text)], at + 1
    return _sign(tokens, at), at + 1


def _sign(tokens: Tokens, at: int) -> list[Word]:
    token = tokens[at]
    if token.text not in ("-", "--", "+", "/", "=="):
        return []
    is_leading = at + 1 < len(tokens) and touch(token, tokens[at + 1])
    is_trailing = at > 0 and touch(tokens[at - 1], token)
    kind = (
        "JOIN"
        if token.text in "+/"
        else "DASH"
        if token.text == "==" or is_leading and is_trailing
        else "COLON"
    )
    if is_leading and not is_trailing and tokens[at + 1].type == "DIGITS" and token.text in "+-":
        kind = "OFF" if token.text == "-" else "MAKE"
    return [Word(kind, token.span, token.text)]


def _places_or_digits(token: Token) -> list[Word]:
    word = Word("UNKNOWN", token.span, token.text)
    try:
        if token.type == "CELLS":
            is_square = token.written[0].lower() in "abcdefghijk" and token.written[-2:-1].isalpha()
            value = "letter" if is_square and len(token.written) < 5 and "p" not in token.text else ""
            return [word._replace(kind="CELL", cells=cells_of(token), value=value)]
        if token.type == "HOUSE":
            return [word._replace(kind="HOUSE", houses=houses_of(token))]
        return [word._replace(kind="DIGIT", digits=digits_of(token)) if len(token.text) < 10 else word]
    except InputError:
        return [word]


def _named(tokens: Tokens, at: int) -> tuple[list[Word], int] | None:
    """The name of a pattern."""
    if tokens[at].type not in ("WORD", "DIGITS"):
        return None
    run = tokens[at : at + 8]
    pieces = [(index, piece) for index, token in enumerate(run) for piece in words_of(token.text)]
    found = name_at([piece for _, piece in pieces])
    if found is None or (found[1] < len(pieces) and pieces[found[1]][0] == pieces[found[1] - 1][0]):
        return None
    if found[0].family in ("single", "basics") or found[0].words == {"strong link"}:
        return None
    name = run[: pieces[found[1] - 1][0] + 1]
    return [Word("NAME", span_of(name), text_of(name).replace(" Wing", "-Wing"), found[0].family)], at + len(
        name
    )


def _house(tokens: Tokens, at: int) -> tuple[list[Word], int] | None:
    if _HOUSES.keyword(tokens, at, _HOUSE_STARTS)[0].type not in _HOUSE_STARTS:
        return None
    found = _HOUSES.longest(tokens[at : at + 24], 0, "houses")
    if found is None:
        return None
    tree, end = found[0], at + found[1]
    kind = leaves(tree, "KIND", "KINDS")[0]
    axis = "b" if kind.text[0] in "bn" or kind.text.startswith("reg") else kind.text[0]
    letters = leaves(tree, "LETTER")
    if letters and not (letters[0].written.isupper() and axis != "b"):  # `in that row a 5 is needed`
        return [Word("HOUSE", kind.span, houses=(axis,))], at + 1
    numbers = _position(tree, axis) if tree.data == "placed" else _numbers(tree)
    houses = tuple(f"{axis}{number}" for number in numbers) or (axis,)
    if not all(0 < number < 10 for number in numbers):
        return [Word("UNKNOWN", span_of(tokens[at:end]))], end
    return [Word("HOUSE", span_of(tokens[at:end]), value="letter" * bool(letters), houses=houses)], end


def _numbers(tree: Parsed) -> list[int]:
    numbers: list[int] = []
    for token in leaves(tree, "DIGITS", "CARDINAL", "ORDINAL", "LETTER"):
        if token.type == "LETTER":
            numbers.append(min(ord(token.text) - ord("a") + 1, 9))
        elif token.text[0].isdigit():
            numbers += map(int, token.text.split()[0])
        else:
            numbers.append((_NUMBERS if token.type == "CARDINAL" else _ORDINALS).index(token.text) + 1)
    return numbers


def _position(tree: Parsed, axis: str) -> list[int]:
    """`the top row` may be that of a box, so only a box is known by its position."""
    said = {token.type for token in leaves(tree)}
    band, stack = 1 + ("BOTTOM" in said) - ("TOP" in said), 1 + ("RIGHT" in said) - ("LEFT" in said)
    is_exact = "MIDDLE" in said or (band != 1 and stack != 1)
    return [3 * band + stack + 1] if axis == "b" and is_exact else []


def _in_context(words: Words, at: int) -> Word:
    """The kind of a word that has several."""
    word, nothing = words[at], Word("", words[at].span)
    before, after = words[at - 1] if at else nothing, words[at + 1] if at + 1 < len(words) else nothing
    if word.kind in ("DIGIT", "COUNT"):
        return _number(word, before, after)
    is_last = after.kind in ("", "STOP", "COMMA", "COLON", "CLOSE", "AND", "OR", "BUT", "SO", "THEN", "ARROW")
    kinds = {
        "JUST": "ONLY" if after.kind in ("COUNT", "DIGIT", "CELL", "COUNTED") else "SMALL",
        "THERE": "SMALL"
        if word.text.startswith("there") and after.kind in ("IS", "MAY", "WOULD")
        else "THERE",
        "SMALL": "ON" if word.text in ("in", "on") and is_last and before.kind in ("IS", "CELL") else "SMALL",
        "FROM": "FROM"
        if after.kind in ("CELL", "THERE", "THEM", "BOTH", "IT", "COUNTED", "OTHER")
        else "SMALL",
    }
    if word.kind == "SEES" and word.text.startswith(("same", "shar")):
        is_place = any(other.kind == "HOUSE" or other.text in _UNITS for other in words[at + 1 : at + 4])
        return word if is_place else word._replace(kind="PLAIN" if word.text == "same" else "HAS")
    if word.text == "plus" and (
        before.text in ("a", "the", "as", "are", "is", "one") or after.kind == "COLON"
    ):
        return word._replace(kind="COLOUR")
    if word.kind == "DASH" or (
        word.text == "=" and before.kind == "CELL" and _starts_node(words[at + 1 : at + 5])
    ):
        return word._replace(
            kind="DASH" if before.kind == after.kind in ("CELL", "DIGIT", "HOUSE") else "UNKNOWN"
        )
    if word.text in _ORDINALS[:3] and before.text == "the" and after.kind in _AFTER_CASE:
        return word._replace(kind="CASE", value=str(_ORDINALS.index(word.text) + 1))
    if (
        word.text == "in"
        and before.kind == "IS"
        and [w.kind for w in words[at + 1 : at + 5] if w.text != "the"][:3]
        in (["ROLE", "SMALL", "HOUSE"], ["CELL", "SMALL", "HOUSE"])
        and any(w.text == "s" for w in words[at + 2 : at + 4])
    ):
        return word._replace(kind="SEES")
    if word.text == "!" and after.kind in ("CELL", "DIGIT") and after.span.start == word.span.end:
        return word._replace(kind="NOT")
    return word._replace(kind=kinds.get(word.kind, word.kind))


def _starts_node(words: Words) -> bool:
    """`r1c2`, `5r1c2` or `(5)r1c2`: an `=` before it is a link."""
    kinds = [word.kind for word in words]
    is_joined = kinds[:2] == ["DIGIT", "CELL"] and words[0].span.end == words[1].span.start
    return kinds[:1] == ["CELL"] or kinds == ["OPEN", "DIGIT", "CLOSE", "CELL"] or is_joined


def _number(word: Word, before: Word, after: Word) -> Word:
    """A digit, a count, or the number of a case or step."""
    if before.text in _NUMBERED and after.kind != "CELL" and after.text not in ("in", "into", "at"):
        is_label = before.text != "set" or after.kind in ("COLON", "IS")
        return word._replace(kind="SMALL", digits=()) if is_label else word
    if before.value in ("end", "set", "link", "fin") and word.text in "123" and after.kind in ("COLON", "IS"):
        return word._replace(kind="SMALL", digits=())
    if word.kind == "COUNT" and not before.kind and after.kind == "COLON" and int(word.value) < 4:
        return word._replace(kind="CASE")
    if word.kind == "DIGIT":
        is_count = after.kind in ("COUNTED", "HOUSE") and after.text.endswith("s") or after.text == "places"
        is_count = (
            is_count
            and len(word.digits) == 1
            and before.text not in ("the", "any", "all", "other", "no", "its", "s", "those", "these")
        )
        return word._replace(kind="COUNT", value=word.text, digits=()) if is_count else word
    is_noun = after.kind not in (
        "DIGIT",
        "COUNTED",
        "PLAIN",
        "OTHER",
        "NAME",
        "HOUSE",
        "ROLE",
        "STRONG",
        "COLOUR",
    )
    is_digit = before.text in ("a", "an") or (
        word.value != "1"
        and (before.kind in ("IS", "NOT", "OFF", "MAKE", "OR") or before.text in ("the", "to", "its"))
    )
    if is_digit and is_noun and after.text not in ("of", "places", "remaining", "possible", "ends"):
        return word._replace(kind="DIGIT", digits=(int(word.value),))
    return word
