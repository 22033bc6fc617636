"""A sentence cut at every connective and mark."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from logic_aic.read.english.word import ENTITIES, FILLERS, PRONOUNS, VERBS, Clause, Word, Words

_MARKS = frozenset(("COMMA", "COLON", "STOP", "OPEN", "CLOSE"))
_CUTS = _MARKS | {"AND", "OR", "NOR", "BUT", "ARROW", "BECAUSE", "WHICH", "WHICHEVER", "OTHERWISE", "IF"}
# These cut only between two clauses. Inside one they are of the kind given here.
_ADVERBS = {"IMPLY": "MAKE", "CASE": "PLAIN"} | dict.fromkeys(
    ("SO", "THEN", "AS", "THAT", "EITHER_WAY", "IF_FIRST"), "SMALL"
)
_LEADS = {
    "IMPLY": {"THEN"},
    "IF": {"IF", "SUPPOSE"},
    "IF_FIRST": {"IF"},
    "AS": {"BECAUSE"},
    "THAT": {"WHICH"},
}
_IDLE = FILLERS | {"HOLDS", "JOIN", "DASH", "BOTH", "EITHER", "FROM", "RESPECTIVELY"}


@dataclass(slots=True)
class Piece(Clause):
    inner: set[str] = field(default_factory=set)  # connectives that stand inside it, as in `it is thus 5`

    @property
    def bare(self) -> str:
        """CELL, DIGIT or HOUSE, if it holds nothing else."""
        kinds = {word.kind for word in self.words} - _IDLE
        return kinds.pop() if len(kinds) == 1 and kinds <= ENTITIES else ""

    def edge(self, end: int) -> str:
        """The kind of its first or last word that counts."""
        kinds = [word.kind for word in self.words if word.kind not in _IDLE]
        return kinds[end] if kinds else ""


def with_candidates(words: Words) -> list[Word]:
    """`r1c2 {3,5}` as a cell and a word HOLDS. Brackets that only enclose digits or a cell are dropped."""
    kept: list[Word] = []
    at = 0
    while at < len(words):
        end = _end_of_digits(words, at)
        before = kept[-1].kind if kept else ""
        if end:
            digits = tuple(digit for word in words[at:end] for digit in word.digits)
            kind = "HOLDS" if digits[1:] and before == "CELL" else "DIGIT"
            kept.append(Word(kind, words[at].span.to(words[end - 1].span), digits=digits))
        elif [word.kind for word in words[at : at + 3]] == ["OPEN", "CELL", "CLOSE"] and (
            words[at].text != "(" or before in ("", "ROLE") or (before == "DIGIT" and not _is_reason(kept))
        ):
            kept.append(words[at + 1])
            end = at + 3
        else:
            kept.append(words[at])
        at = end or at + 1
    return kept


def _is_reason(before: Words) -> bool:
    """Whether a cell in brackets after these words tells why: `r4c7 can't be 6 (r5c7)`."""
    return [word.kind for word in before[-3:]] in (["NOT", "IS", "DIGIT"], ["IS", "NOT", "DIGIT"])


def _end_of_digits(words: Words, at: int) -> int:
    """Where a list of digits in brackets ends; 0 if none starts here."""
    end = at + 1
    while (
        words[at].kind == "OPEN"
        and end < len(words)
        and words[end].kind in ("DIGIT", "COMMA", "JOIN", "OR", "AND")
    ):
        end += 1
    is_closed = end < len(words) and words[end].kind == "CLOSE"
    return end + 1 if is_closed and any(word.digits for word in words[at + 1 : end]) else 0


def pieces_of(words: Words) -> Iterator[Piece]:
    piece, depth = Piece(), 0
    for at, word in enumerate(words):
        if not _cuts(piece, words, at):
            piece.words.append(word._replace(kind=_ADVERBS.get(word.kind, word.kind)))
            piece.inner |= {word.kind} & {"SO", "EITHER_WAY"}
            continue
        while word.kind == "IMPLY" and piece.words and piece.words[-1].kind in ("WOULD", "MUST", "SMALL"):
            piece.words.pop()
        if any(other.kind not in FILLERS for other in piece.words):
            piece.leads |= {"CAUSE"} if _is_cause(piece, word) else set()
            yield piece
            piece = Piece(leads=_carried(piece))
        depth = max(0, depth + (word.kind == "OPEN") - (word.kind == "CLOSE"))
        piece.words, piece.is_bracketed = [], depth > 0
        piece.leads |= piece.inner | _LEADS.get("IF_FIRST" if word.value == "try" else word.kind, {word.kind})
        piece.leads |= {"FURTHER"} if word.value == "further" else set()
        piece.case = int(word.value) if word.kind == "CASE" else piece.case
    if piece.words or piece.is_led("IF", "OTHERWISE", "CASE", "EITHER_WAY"):
        piece.words = piece.words or [words[-1]._replace(kind="SMALL")]
        yield piece


def _is_cause(piece: Piece, connective: Word) -> bool:
    is_label = connective.kind == "COLON" and piece.bare == "DIGIT" and not piece.has("PLAIN", "COUNTED")
    return is_label or connective.kind in ("IMPLY", "ARROW")


def _carried(piece: Piece) -> set[str]:
    """A piece that says nothing does not use up its connective."""
    is_empty = not piece.has_verb and not piece.has(*ENTITIES, "NOT", "CLASH")
    return piece.leads & {"IF", "SUPPOSE", "FURTHER", "SO", "EITHER_WAY"} if is_empty else set()


def _cuts(piece: Piece, words: Words, at: int) -> bool:
    word = words[at]
    if word.kind in _CUTS or word.kind not in _ADVERBS:
        return word.kind in _CUTS
    is_first = all(other.kind in FILLERS or other.kind == "LOOK" for other in piece.words)
    if word.kind == "IF_FIRST":
        is_inverted = word.text in ("were", "should", "had")
        return is_first and not piece.is_led("IF", "WHICH", "CASE") and not (is_inverted and piece.words)
    end = next((end for end in range(at + 1, len(words)) if words[end].kind in _CUTS), len(words))
    rest = Clause([other for other in words[at + 1 : end] if other.kind not in FILLERS])
    if word.kind in ("IMPLY", "THAT"):
        return _opens_clause(word, piece, rest)
    return is_first or _parts_clauses(word, piece, rest)


def _opens_clause(word: Word, before: Clause, rest: Clause) -> bool:
    """`r1c2 that sees both` and `that means r1c2 is 5` do; `that cell` and `r1c2 shows a 5` do not."""
    last = before.words[-1].kind if before.words else ""
    if word.kind == "THAT":
        return last in ("CELL", "DIGIT") and bool(rest.words) and rest.index(*VERBS) == 0
    is_own_verb = before.has("CELL") and not before.has("DIGIT") and not rest.has("CELL", "HOUSE", "IT")
    return last != "IS" and not is_own_verb


def _parts_clauses(word: Word, before: Clause, rest: Clause) -> bool:
    """`If it is 5 then r1c2 is 3` has two clauses, and `r1c2 is then 3` has one."""
    has_own = rest.is_complete or (rest.has_verb and rest.index(*VERBS) > rest.index(*ENTITIES, *PRONOUNS))
    if word.kind == "AS":
        return has_own and rest.has(*VERBS, "ON")
    if before.has(*ENTITIES) and before.words[-1].kind in ("WOULD", "MUST", "IS") and not before.has("DIGIT"):
        return word.text == "then" and before.is_led("IF") and has_own  # `row 3 would then need ...`
    if word.kind == "CASE":
        return not before.has(*ENTITIES, "NOT")
    if (word.text == "so" and rest.words) or (
        before.is_complete and before.has_verb and rest.has("DIGIT", "CLASH")
    ):
        return True
    return has_own and (before.has_verb or before.is_complete or before.is_led("IF"))
