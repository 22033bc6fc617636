"""Which kind a word has where it has several: `two` is a count or a digit, `just` is `only` or nothing."""

from logic_aic.read.english.houses import ORDINALS
from logic_aic.read.english.word import VERBS, Word, Words

_ENDS = frozenset(("", "STOP", "COMMA", "COLON", "CLOSE", "AND", "OR", "BUT", "SO", "THEN", "ARROW"))
_UNITS = frozenset(("house", "unit", "line", "houses", "units", "sector", "group"))
_NUMBERED = frozenset(
    ("case", "option", "branch", "scenario", "possibility", "step", "type", "rule", "part", "example", "move",
     "chain", "figure", "almost locked set")
)  # fmt: skip
_DETERMINERS = frozenset(("the", "any", "all", "other", "no", "its", "s", "those", "these"))
_BEFORE_NOUNS = frozenset(("single", "only", "no", "one", "other", "a", "any", "remaining", "possible"))
_OF_SETS = frozenset(("both", "two", "the", "each", "either", "same"))
_NOUNS = frozenset(("DIGIT", "COUNTED", "PLAIN", "OTHER", "NAME", "HOUSE", "ROLE", "STRONG", "COLOUR"))
# A word of the first kind is of the second before one of those kinds, and else it is SMALL.
_BEFORE = {
    "JUST": ("ONLY", ("COUNT", "DIGIT", "CELL", "COUNTED")),
    "FROM": ("FROM", ("CELL", "THERE", "THEM", "BOTH", "IT", "COUNTED", "OTHER")),
}


def in_context(words: Words, at: int) -> Word:
    word, nothing = words[at], Word("", words[at].span)
    before, ahead = words[at - 1] if at else nothing, [*words[at + 1 : at + 5], nothing]
    if word.text == "one" and before.kind == "HAS" and (ahead[0].kind in _ENDS or ahead[0].text == "in"):
        return word._replace(kind="IT")
    if word.kind in ("DIGIT", "COUNT"):
        return _number(word, before, ahead)
    if word.kind in _BEFORE:
        kind, following = _BEFORE[word.kind]
        return word._replace(kind=kind if ahead[0].kind in following or ahead[0].text == "place" else "SMALL")
    if word.text in ORDINALS[:3] and before.text == "the" and _is_cause_next(ahead):
        return word._replace(kind="CASE", value=str(ORDINALS.index(word.text) + 1))
    if word.text in ("set", "sets") and before.text in _OF_SETS and ahead[0].kind not in ("CELL", "DIGIT"):
        return word._replace(kind="ROLE", value="set")
    if word.text == "place" and before.text in _BEFORE_NOUNS:
        return word._replace(kind="COUNTED", value="place")
    if (
        word.text in ("either", "neither")
        and before.kind in ("DIGIT", "CELL", "COUNTED", "SMALL", "NOT", "IS")
        and ahead[0].kind in _ENDS
    ):  # `nor is it 5, either`
        return word._replace(kind="SMALL")
    if word.kind == "EITHER_WAY" and word.text.endswith("these") and before.kind == "SEES":
        return word._replace(kind="BOTH")
    return word._replace(kind=_sign(word, before, ahead) or _word(word, before, ahead) or word.kind)


def _is_cause_next(ahead: Words) -> bool:
    verb = next(word for word in ahead if word.text != "one" and not word.text.endswith("ly"))
    return verb.kind in ("OFF", "MAKE", "IMPLY", "WOULD", "COMMA", "COLON")


def _sign(word: Word, before: Word, ahead: Words) -> str | None:
    after = ahead[0]
    if word.kind == "DASH" or (word.text == "=" and before.kind == "CELL" and _starts_node(ahead)):
        return "DASH" if before.kind == after.kind in ("CELL", "DIGIT", "HOUSE") else "UNKNOWN"
    is_prefix = after.kind in ("CELL", "DIGIT") and after.span.start == word.span.end
    return "NOT" if word.text == "!" and is_prefix else None


def _starts_node(words: Words) -> bool:
    """`r1c2`, `5r1c2` or `(5)r1c2`: an `=` before it is a link."""
    kinds = [word.kind for word in words[:4]]
    is_joined = kinds[:2] == ["DIGIT", "CELL"] and words[0].span.end == words[1].span.start
    return kinds[0] == "CELL" or kinds == ["OPEN", "DIGIT", "CLOSE", "CELL"] or is_joined


def _word(word: Word, before: Word, ahead: Words) -> str | None:
    after = ahead[0]
    if word.kind == "THERE" and word.text.startswith("there") and after.kind in ("IS", "MAY", "WOULD"):
        return None if before.kind == "DIGIT" else "SMALL"
    if word.text in ("in", "on") and before.kind in ("IS", "CELL"):
        return (
            "ON" if after.kind in _ENDS else "SEES" if before.kind == "IS" and _is_house_of(ahead) else None
        )
    if word.text == "taken" and after.kind in _ENDS:
        return "FILLED"
    if word.text.startswith(("take", "taking", "took")) and _is_taken_away(ahead):
        return "OFF"
    if word.text in ("turn", "turns", "turning") and after.kind in ("CELL", "IT", "THERE", "BOTH"):
        return "MAKE"
    if word.kind == "SEES" and word.text.startswith(("same", "shar")):
        is_place = any(other.kind == "HOUSE" or other.text in _UNITS for other in ahead[:3])
        return None if is_place else "PLAIN" if word.text == "same" else "HAS"
    is_noun = before.text in ("a", "the", "as", "are", "is", "one") or after.kind == "COLON"
    return "COLOUR" if word.text == "plus" and is_noun else None


def _is_taken_away(words: Words) -> bool:
    kinds = [word.kind for word in words if word.kind not in ("SMALL", "COUNTED")]
    return kinds[0] in ("DIGIT", "IT") and kinds[1:2] in (["OUT"], ["FROM"])


def _is_house_of(words: Words) -> bool:
    """`the fin's box`, `r1c2's row`."""
    owner, *rest = [word for word in words if word.text != "the"]
    is_owner = owner.text.endswith("'s") or (owner.kind == "CELL" and rest[0].text == "s")
    return is_owner and any(word.kind == "HOUSE" for word in rest[:2])


def _number(word: Word, before: Word, ahead: Words) -> Word:
    """A digit, a count, the number of a case or a part, or what tells cells apart: `the 37 cells`."""
    after = ahead[0]
    if word.digits[1:] and after.text in ("cells", "squares") and ahead[1].kind in VERBS:
        return word._replace(kind="THEM")
    if word.kind == "DIGIT" and after.text == "s":
        return word._replace(value="plural")
    is_part = before.value in ("end", "set", "link", "fin") or before.text == "set"
    is_label = before.text in _NUMBERED and after.kind != "CELL" and after.text not in ("in", "into", "at")
    if is_label or (is_part and word.text in "123" and after.kind in ("COLON", "IS")):
        return word._replace(kind="SMALL", digits=())
    if word.kind == "COUNT":
        return _spelled(word, before, after)
    is_plural = after.kind == "COUNTED" and after.text.endswith("s")
    if (is_plural or after.text == "more") and len(word.digits) == 1 and before.text not in _DETERMINERS:
        return word._replace(kind="COUNT", value=word.text, digits=())
    return word


def _spelled(word: Word, before: Word, after: Word) -> Word:
    if not before.kind and after.kind == "COLON" and int(word.value) < 4:
        return word._replace(kind="CASE")
    is_object = before.kind in ("IS", "NOT", "OFF", "MAKE", "OR") or before.text in ("the", "to", "its")
    is_digit = before.text in ("a", "an") or (word.value != "1" and is_object)
    if is_digit and after.kind not in _NOUNS and after.text not in ("of", "remaining", "possible"):
        return word._replace(kind="DIGIT", digits=(int(word.value),))
    return word
