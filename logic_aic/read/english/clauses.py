"""A sentence cut at its connectives, so that each clause speaks of one list of cells and one of digits."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from logic_aic.errors import Span
from logic_aic.read.english.words import Word, Words
from logic_aic.sudoku.cells import Cell

ENTITIES = frozenset(("CELL", "DIGIT", "HOUSE"))
FILLERS = frozenset(("SMALL", "PLAIN", "COUNTED", "THAT", "MUST", "INTO", "DITTO"))
VERBS = frozenset(("IS", "GO", "HAS", "MAY", "WOULD", "MAKE", "OFF", "DROP", "GONE", "SEES", "EMPTY", "LOOK"))
SUPPOSING = frozenset(("IF", "OTHERWISE", "CASE"))
_CAUSES = frozenset(("MAKE", "OFF", "DROP", "CLASH", "EMPTY", "SEES"))
_MARKS = frozenset(("COMMA", "COLON", "STOP", "OPEN", "CLOSE"))
_CUTS = _MARKS | {"AND", "OR", "NOR", "BUT", "ARROW", "BECAUSE", "WHICH", "WHICHEVER", "OTHERWISE", "IF"}
_ADVERBS = frozenset(("SO", "THEN", "AS", "THAT", "EITHER_WAY", "CASE", "IF_FIRST", "IMPLY"))
_LISTING = frozenset(("COMMA", "AND", "OR", "NOR"))


@dataclass(slots=True)
class Clause:
    leads: set[str] = field(default_factory=set)  # the connectives and marks before it
    words: list[Word] = field(default_factory=list)
    case: int | None = None  # which of the cases it takes up: 1 is the first, 0 the last
    is_bracketed: bool = False
    inner: set[str] = field(default_factory=set)  # connectives that stand inside it, as in `it is thus 5`

    def has(self, *kinds: str) -> bool:
        return any(word.kind in kinds for word in self.words)

    def having(self, *kinds: str) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]

    def index(self, *kinds: str) -> int:
        """Of the first such word; past the end if there is none."""
        return next((at for at, word in enumerate(self.words) if word.kind in kinds), len(self.words))

    @property
    def span(self) -> Span:
        return self.words[0].span.to(self.words[-1].span)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for word in self.having("CELL") for cell in word.cells))

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(digit for word in self.having("DIGIT") for digit in word.digits))

    @property
    def houses(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(house for word in self.words for house in word.houses))

    @property
    def has_verb(self) -> bool:
        return self.has(*VERBS, "ON", "OUT")

    @property
    def is_complete(self) -> bool:
        return self.has("CELL", "THERE") and self.has("DIGIT")

    @property
    def is_descriptive(self) -> bool:
        return self.has("NAME", "ROLE", "COLOUR")


def clauses_of(words: Words) -> list[Clause]:
    pieces = _joined(list(_pieces(_with_candidates(words))))
    return _with_shared_verbs([clause for piece in pieces for clause in _split(piece)])


def _with_candidates(words: Words) -> list[Word]:
    """`r1c2 {3,5}` as a cell and a word HOLDS. Brackets that only enclose digits or cells are dropped."""
    kept: list[Word] = []
    at = 0
    while at < len(words):
        end = at + 1
        while (
            words[at].kind == "OPEN"
            and end < len(words)
            and words[end].kind in ("DIGIT", "COMMA", "JOIN", "OR", "AND")
        ):
            end += 1
        digits = tuple(digit for word in words[at:end] for digit in word.digits)
        if words[at].kind == "OPEN" and digits and end < len(words) and words[end].kind == "CLOSE":
            is_held = len(digits) > 1 and bool(kept) and kept[-1].kind == "CELL"
            kept.append(
                Word("HOLDS" if is_held else "DIGIT", words[at].span.to(words[end].span), digits=digits)
            )
            at = end + 1
        elif _encloses_subject(words, at, kept):
            kept.append(words[at + 1])
            at += 3
        else:
            kept.append(words[at])
            at += 1
    return kept


def _encloses_subject(words: Words, at: int, before: Words) -> bool:
    is_enclosed = [word.kind for word in words[at : at + 3]] == ["OPEN", "CELL", "CLOSE"]
    return is_enclosed and (words[at].text != "(" or not before or before[-1].kind in ("DIGIT", "ROLE"))


def _pieces(words: Words) -> Iterator[Clause]:
    piece, depth = Clause(), 0
    for at, word in enumerate(words):
        kind = _connective(piece, words, at)
        if kind is None:
            inert = {"IMPLY": "MAKE", "CASE": "PLAIN"}.get(word.kind, "SMALL")
            piece.words.append(word._replace(kind=inert) if word.kind in _ADVERBS else word)
            piece.inner |= {word.kind} & {"SO", "EITHER_WAY"}
            continue
        if kind == "IMPLY":
            while piece.words and piece.words[-1].kind in ("WOULD", "MUST", "SMALL"):
                piece.words.pop()
        if not all(other.kind in FILLERS for other in piece.words):
            piece.leads |= (
                {"CAUSE"}
                if kind in ("IMPLY", "ARROW")
                or (kind == "COLON" and _bare(piece) == "DIGIT" and not piece.has("PLAIN", "COUNTED"))
                else set()
            )
            yield piece
            piece = Clause(leads=_carried(piece))
        piece.leads |= piece.inner
        depth = max(0, depth + (kind == "OPEN") - (kind == "CLOSE"))
        piece.words, piece.is_bracketed = [], depth > 0
        piece.leads |= {"THEN"} if kind == "IMPLY" else {kind}
        piece.case = int(word.value) if kind == "CASE" else piece.case
    if piece.words or piece.leads & {*SUPPOSING, "EITHER_WAY"}:
        piece.words = piece.words or [words[-1]._replace(kind="SMALL")]
        yield piece


def _carried(piece: Clause) -> set[str]:
    """In `so r1c5, which sees both, ...` and `if, say, ...` the first piece does not use up its connective."""
    is_empty = not piece.has_verb and not piece.has(*ENTITIES, "NOT", "CLASH")
    return piece.leads & {"IF", "SO", "EITHER_WAY"} if is_empty else set()


def _connective(piece: Clause, words: Words, at: int) -> str | None:
    """The connective that starts a new piece here."""
    word, is_first = words[at], all(other.kind in FILLERS or other.kind == "LOOK" for other in piece.words)
    if word.kind in _CUTS:
        return word.kind
    if word.kind not in _ADVERBS:
        return None
    end = next((end for end in range(at + 1, len(words)) if words[end].kind in _CUTS), len(words))
    rest = Clause(words=[other for other in words[at + 1 : end] if other.kind not in FILLERS])
    if word.kind == "IF_FIRST":
        is_opening = is_first and "IF" not in piece.leads and "WHICH" not in piece.leads
        return (
            "IF" if is_opening and (word.text not in ("were", "should", "had") or not piece.words) else None
        )
    if word.kind == "IMPLY":
        is_passive = bool(piece.words) and piece.words[-1].kind == "IS"
        return (
            None
            if is_passive
            or (piece.has("CELL") and not rest.has("CELL", "HOUSE", "IT") and not piece.has("DIGIT"))
            else "IMPLY"
        )
    if word.kind == "THAT":
        is_relative = (
            bool(piece.words) and piece.words[-1].kind in ("CELL", "DIGIT") and rest.index(*VERBS) == 0
        )
        return "WHICH" if is_relative and rest.words else None
    if is_first:
        return "BECAUSE" if word.kind == "AS" else word.kind
    return _adverb(word, piece, rest)


def _adverb(word: Word, before: Clause, rest: Clause) -> str | None:
    """`If it is 5 then r1c2 is 3` has two clauses, and `r1c2 is then 3` has one."""
    has_own = rest.is_complete or (
        rest.has_verb and rest.index(*VERBS) > rest.index(*ENTITIES, "IT", "THERE", "THEM")
    )
    if word.kind == "AS":
        return "BECAUSE" if has_own and rest.has(*VERBS, "ON") else None
    if word.kind == "CASE":
        return "CASE" if not before.has(*ENTITIES, "NOT") else None
    if (
        word.text == "so"
        and rest.words
        or (before.is_complete and before.has_verb and rest.has("DIGIT", "CLASH"))
    ):
        return word.kind
    is_after_clause = before.has_verb or before.is_complete or "IF" in before.leads
    return word.kind if is_after_clause and has_own else None


def _edge(piece: Clause, end: int) -> str:
    """The kind of its first or last word that counts."""
    kinds = [
        word.kind for word in piece.words if word.kind not in FILLERS | {"HOLDS", "BOTH", "EITHER", "FROM"}
    ]
    return kinds[end] if kinds else ""


def _bare(piece: Clause) -> str:
    """CELL, DIGIT or HOUSE, if it holds nothing else."""
    idle = FILLERS | {"HOLDS", "JOIN", "DASH", "BOTH", "EITHER", "FROM", "RESPECTIVELY"}
    kinds = {word.kind for word in piece.words} - idle
    return kinds.pop() if len(kinds) == 1 and kinds <= ENTITIES else ""


def _joined(pieces: list[Clause]) -> list[Clause]:
    """The pieces with their lists put together again."""
    joined: list[Clause] = []
    for at, piece in enumerate(pieces):
        if joined and _belongs(joined[-1], piece, pieces[at + 1 : at + 10]):
            kind = "OR" if "OR" in piece.leads else "AND" if piece.leads & _LISTING else "SMALL"
            joined[-1].words += [
                piece.words[0]._replace(kind=kind, text="", houses=(), cells=(), digits=()),
                *piece.words,
            ]
            joined[-1].leads |= piece.leads & {"SO", "EITHER_WAY", "IF"}
            joined[-1].inner |= piece.inner
        else:
            joined.append(piece)
    for piece in joined:
        piece.leads |= piece.inner
    return joined


def _belongs(before: Clause, piece: Clause, later: list[Clause]) -> bool:
    leads, kind = piece.leads - {"CLOSE"}, _edge(piece, 0)
    if leads and leads <= _LISTING and kind in ENTITIES and kind == _edge(before, -1):
        if (
            leads == {"AND"}
            and before.index("SEES") < before.index("BOTH") < before.index("CELL")
            and len(before.cells) == 1
        ):
            return True
        if _bare(piece):
            return not _opens_list(before, piece, later)
        is_second = piece.has("DIGIT" if kind == "CELL" else "CELL", "THERE") and before.has(
            "DIGIT" if kind == "CELL" else "CELL"
        )
        is_own = before.has_verb and (
            before.has("DIGIT", "IT", "IS", "GO", "OFF", "SEES") or not piece.has("DIGIT") or kind != "CELL"
        )
        is_second = is_second and (piece.has_verb or not before.has("NAME") or leads != {"AND"})
        if is_second or (is_own and piece.has_verb and (kind == "CELL" or piece.has(*VERBS))):
            return False
        return bool(_bare(before)) or not piece.has_verb or leads != {"COMMA"}
    if leads - {"CAUSE"} == {"ARROW"} and (_bare(before), _bare(piece)) == ("CELL", "DIGIT"):
        before.leads.discard("CAUSE")
        return True
    if not leads <= {"COMMA", "COLON", "OPEN"}:
        return False
    return _supplies(before, piece, later) or _is_fronted(before, piece)


def _opens_list(before: Clause, piece: Clause, later: list[Clause]) -> bool:
    """`5 is in r1c2, r1c3 and r1c4 cannot be 3`: a list that ends as the subject of the next verb."""
    if not before.has_verb and not before.is_complete:
        return False
    is_own = piece.leads in ({"COMMA"}, {"COMMA", "AND"})
    is_related = (
        bool(later)
        and later[0].leads == {"COMMA", "WHICH"}
        and any(one.has_verb and one.leads == {"COMMA"} and not one.has("CELL") for one in later[1:3])
    )
    if (is_own or piece.leads == {"AND"}) and is_related and later[0].has("SEES") and before.has_verb:
        return True
    for other in later if is_own else ():
        if not other.leads <= _LISTING or _edge(other, 0) != _bare(piece):
            return False
        if not _bare(other):
            return other.has_verb and other.leads != {"COMMA"} and (before.has_verb or other.has("DIGIT"))
        if other.leads != {"COMMA"}:
            return False
    return False


def _supplies(before: Clause, piece: Clause, later: list[Clause]) -> bool:
    """`row 3 has two places for 5: r3c1 and r3c4`; `r1c2 has two candidates, 3 and 5`; `r1c2 (the pivot)`."""
    kind = _bare(piece)
    if not kind or before.has(kind):
        is_role = piece.has("ROLE", "COLOUR") and not piece.has(*ENTITIES) and not piece.has_verb
        return is_role and before.has("CELL") and "OPEN" in piece.leads
    is_subject = next(
        (other.has_verb and other.leads <= _LISTING for other in later if not _bare(other)), False
    )
    if (
        "COMMA" in piece.leads
        and is_subject
        and not before.has("COUNT", "ONLY")
        and not before.is_descriptive
    ):
        return False
    if kind == "HOUSE":
        return (
            before.has("ONLY", "STRONG", "SEES", "ROLE", "TWICE", "COUNT", "DIGIT") and "OPEN" in piece.leads
        )
    return (
        before.has(*ENTITIES, "OFF", "ONLY", "COUNT", "STRONG", "BIVALUE", "ANY", "OTHER")
        or before.is_descriptive
    )


def _is_fronted(before: Clause, piece: Clause) -> bool:
    """`In row 3, the 5 is ...`; `Pivot: r1c2 = {3,5}`; `r1c2, then, is 5`."""
    if _bare(before) == "HOUSE" and not before.is_bracketed:
        return piece.has(*ENTITIES, "IT", "ONLY")
    is_label = before.has("ROLE", "COLOUR") and not before.has(*ENTITIES) and not before.has_verb
    return is_label and "COLON" in piece.leads


def _split(piece: Clause) -> Iterator[Clause]:
    """`A 3 in r4c4 forces a 9 into r6c5` is two clauses, the first of which is the CAUSE of the second."""
    while cut := _cut(piece):
        first = Clause(piece.leads, piece.words[:cut], piece.case, piece.is_bracketed)
        piece = Clause({"THEN"}, piece.words[cut:], None, piece.is_bracketed)
        if (
            _edge(piece, 0) in _CAUSES | {"MAY", "WOULD"}
            or not first.has_verb
            or piece.words[0].kind == "MUST"
        ):
            first.leads.add("CAUSE")
            piece.leads.add("WHICH")
        yield first
    yield piece


def _cut(piece: Clause) -> int:
    words = piece.words
    if piece.has("NAME") or (piece.is_descriptive and not piece.has("SEES")):
        return _cut_description(piece)
    seen: dict[str, int] = {}  # where each kind last stood
    for at, word in enumerate(words):
        kind = "CELL" if word.kind == "THERE" else word.kind
        is_complete = "CELL" in seen and "DIGIT" in seen
        if is_complete and (kind in ("CLASH", "SEES") or kind == "EMPTY") and not piece.has("ONLY", "STRONG"):
            return _boundary(words, max(seen.values()), at)
        if kind == "SEES":
            return _after_sight(words, at)
        if kind == "STRONG" and not is_complete:
            return 0
        if kind in seen and word.kind != "THERE" and not _is_listed(words, seen[kind], at):
            last = max(seen.values()) if is_complete else seen[kind]
            is_reference = is_complete and last != seen[kind] and not _verb(words, last, at)
            return (is_reference and _verb(words, seen[kind], last)) or _boundary(words, last, at)
        if kind in ("CELL", "DIGIT"):
            seen[kind] = at
    return 0


def _after_sight(words: Words, sight: int) -> int:
    """`any cell that sees both | cannot be 5`."""
    verbs = ("IS", "MAY", "WOULD", "OFF", "GO", "DROP", "MAKE")
    return next((at for at in range(sight + 2, len(words) - 1) if words[at].kind in verbs), 0)


def _is_listed(words: Words, first: int, second: int) -> bool:
    between = (
        {word.kind for word in words[first + 1 : second]} - FILLERS - {"HOLDS", "FROM", "BOTH", "EITHER"}
    )
    is_list = between <= {"AND", "OR", "JOIN", "DASH"} and (bool(between) or second == first + 1)
    is_span = (
        second == first + 2
        and words[first + 1].text in ("to", "with")
        and words[first - 1].text != "from"
        and words[first].kind == "CELL"
    )
    return is_list or is_span or (words[first].kind == "THERE" and not between)


def _verb(words: Words, after: int, last: int) -> int:
    """Where a verb such as `forces` or `would remove` starts between two words; 0 if none does."""
    between = range(after + 1, last + 1)
    verb = next((at for at in between if words[at].kind in _CAUSES), 0)
    if not verb or words[verb - 1].kind == "IS":
        return 0
    return next((at for at in between if words[at].kind in ("MAY", "WOULD") and at < verb), verb)


def _boundary(words: Words, last: int, following: int) -> int:
    """Between the last cell or digit of one clause and the first of the next."""
    between = range(last + 1, following + 1)
    if verb := _verb(words, last, following):
        return verb
    own = ("GONE", "OUT", "ON", "IS", "HOLDS")
    trailing = [at for at in between[:-1] if words[at].kind in own or _is_in_house(words, at)]
    has_verb = any(word.kind in VERBS for word in words[: last + 1])
    return max([at for at in trailing if not (has_verb and words[at].kind == "IS")], default=last) + 1


def _is_in_house(words: Words, at: int) -> bool:
    return words[at].kind == "HOUSE" and any(word.text in ("in", "of", "for") for word in words[at - 2 : at])


def _cut_description(piece: Clause) -> int:
    """`The X-Wing in rows 2 and 5 | removes 4 from r3c1`; `r2c3 loses 5 | to the X-Wing`."""
    start = piece.index("NAME", "ROLE", "COLOUR")
    verb = piece.index("OFF", "DROP", "MAKE" if piece.words[-1].kind != "NAME" else "OFF")
    rest = Clause(words=piece.words[verb:])
    if (
        start < verb
        and rest.has("DIGIT", "CELL")
        and not rest.has("NAME")
        and (rest.has("OFF", "DROP", "OUT", "NOT") or rest.is_complete and not rest.is_descriptive)
    ):
        return verb
    cell = piece.index("CELL")
    if start < cell < piece.index("MUST") < len(piece.words) and piece.words[cell - 1].kind == "NAME":
        return cell
    before = Clause(words=piece.words[:start])
    return start if before.is_complete and before.has("OFF", "NOT", "GONE", "OUT") else 0


def _with_shared_verbs(clauses: list[Clause]) -> list[Clause]:
    """`removes 5 from r1c2 and 3 in r4c4`; `the 5 in r1c2 and the 3 in r4c4 are gone`."""

    def is_verbless(clause: Clause) -> bool:
        return (
            clause.is_complete
            and not clause.has(*VERBS, "NOT", "OUT", "ONLY", "ON", "STRONG")
            and not clause.is_descriptive
        )

    def share(clause: Clause) -> None:
        clause.words.append(Word("OFF", clause.words[-1].span))

    for before, clause in pairwise(clauses):
        is_heading = not before.has(*ENTITIES) and "COLON" in clause.leads
        is_listed = clause.leads <= _LISTING | {"STOP"} or is_heading
        if (
            is_listed
            and is_verbless(clause)
            and before.has("OFF", "DROP", "OUT", "GONE")
            and not before.has("NOT")
        ):
            share(clause)
    for after, clause in pairwise(reversed(clauses)):
        is_plural = after.is_complete and after.index(*VERBS) > after.index("CELL") > after.index("DIGIT")
        is_listed = after.leads <= _LISTING and (after.leads != {"COMMA"} or not after.words[-1].text)
        is_free = is_verbless(clause) and "IF" not in clause.leads and clause.words[0].text != "with"
        if (
            is_listed
            and is_plural
            and is_free
            and (after.has("OFF", "GONE", "OUT") or after.words[-1].kind == "GO")
        ):
            share(clause)
    return clauses
