"""Which kind a word has where it has several: `two` is a count or a digit, `just` is `only` or nothing."""

from functools import lru_cache
from typing import NamedTuple

from logic_aic.read.english.houses import ORDINALS
from logic_aic.read.english.word import VERBS, Word, Words

_UNITS = frozenset(("house", "unit", "line", "houses", "units", "sector", "group"))
_NUMBERED = frozenset(
    ("case", "option", "branch", "scenario", "possibility", "step", "type", "rule", "part", "example", "move",
     "chain", "figure", "almost locked set", "lesson", "chapter", "section", "puzzle", "exercise")
)  # fmt: skip
_DETERMINERS = frozenset(("the", "any", "all", "other", "no", "its", "s", "those", "these"))
_NOUNS = frozenset(("DIGIT", "COUNTED", "PLAIN", "OTHER", "NAME", "HOUSE", "ROLE", "STRONG", "COLOUR"))


class _Sense(NamedTuple):
    """Each list has words and KINDS. A side with none may have any word."""

    words: str
    becomes: str
    after: str = ""
    before: str = ""
    value: str = ""


_END = "END STOP COMMA COLON CLOSE AND OR BUT SO THEN ARROW"
_SENSES = (
    _Sense("one", "IT", after="HAS holds hold", before=f"{_END} in"),  # row 6 already has one
    _Sense("JUST", "ONLY", before="COUNT DIGIT CELL COUNTED place"),
    _Sense("FROM", "FROM", before="CELL THERE THEM BOTH IT COUNTED OTHER"),
    _Sense("JUST FROM", "SMALL"),
    _Sense("set sets", "MAKE", before="CELL DIGIT"),
    _Sense("set sets", "ROLE", after="both two the each either same", value="set"),
    _Sense("place", "COUNTED", after="single only no one other a any remaining possible", value="place"),
    _Sense("either neither", "SMALL", after="DIGIT CELL COUNTED SMALL NOT IS", before=_END),
    _Sense("EITHER_WAY", "BOTH", after="SEES", before=f"{_END} IS MAY OFF"),  # it sees both of these
    _Sense("there", "THERE", after="DIGIT"),
    _Sense("there", "SMALL", before="IS MAY WOULD"),
    _Sense("in on", "ON", after="IS CELL", before=_END),
    _Sense("by", "BECAUSE", after="OFF OUT", before="CELL"),  # r1c9 is blocked by r1c1
    _Sense("above below", "SEES", before="CELL"),
    _Sense("different separate distinct", "PLAIN", before="HOUSE houses units", value="apart"),
    _Sense("different", "PLAIN", before="digits"),
    _Sense("open", "PLAIN", after="IS still", value="open"),
    _Sense("stuck", "PLAIN", after="END i'm am was got get getting"),
    _Sense("taken", "FILLED", before=_END),
    _Sense("turn turns turning", "MAKE", before="CELL IT THERE BOTH"),
    _Sense("plus", "COLOUR", after="a the as are is one"),
    _Sense("plus", "COLOUR", before="COLON"),
)


def in_context(words: Words, at: int) -> Word:
    word, nothing = words[at], Word("END", words[at].span)
    before, ahead = words[at - 1] if at else nothing, [*words[at + 1 : at + 5], nothing]
    for sense in _senses_of(word.text, word.kind):
        if _is_among(before, sense.after) and _is_among(ahead[0], sense.before):
            return word._replace(kind=sense.becomes, value=sense.value or word.value)
    if word.kind in ("DIGIT", "COUNT"):
        return _number(word, before, ahead)
    if word.text in ORDINALS[:3] and before.text == "the" and _is_cause_next(ahead):
        return word._replace(kind="CASE", value=str(ORDINALS.index(word.text) + 1))
    return word._replace(kind=_sign(word, before, ahead) or _verb(word, before, ahead) or word.kind)


@lru_cache(maxsize=4096)
def _senses_of(text: str, kind: str) -> list[_Sense]:
    return [sense for sense in _SENSES if not {text, kind}.isdisjoint(sense.words.split())]


def _is_among(word: Word, listed: str) -> bool:
    return not listed or not {word.text, word.kind}.isdisjoint(listed.split())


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


def _verb(word: Word, before: Word, ahead: Words) -> str | None:
    """Senses that depend on more than the next word."""
    if word.text in ("in", "on") and before.kind == "IS" and _is_house_of(ahead):
        return "SEES"
    if word.text.startswith(("take", "taking", "took")) and _is_taken_away(ahead):
        return "OFF"
    if word.text.startswith("keep") and [one.kind for one in ahead[:2]] == ["CELL", "FROM"]:
        return "OFF"
    if word.kind == "SEES" and word.text.startswith(("same", "shar")):
        is_place = any(other.kind == "HOUSE" or other.text in _UNITS for other in ahead[:3])
        is_place = is_place and ahead[0].kind not in ("COUNTED", "DIGIT")  # `the same candidates in row 4`
        return None if is_place else "PLAIN" if word.text == "same" else "HAS"
    return None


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
    if before.kind == "END" and after.kind == "COLON" and int(word.value) < 4:
        return word._replace(kind="CASE")
    is_object = before.kind in ("IS", "NOT", "OFF", "MAKE", "OR") or before.text in ("the", "to", "its")
    is_digit = before.text in ("a", "an") or (word.value != "1" and is_object)
    if is_digit and after.kind not in _NOUNS and after.text not in ("of", "remaining", "possible"):
        return word._replace(kind="DIGIT", digits=(int(word.value),))
    return word
