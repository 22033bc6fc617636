"""One claim, in any spelling of grammar/conclusion.lark."""

from itertools import chain
from typing import NamedTuple

from lark import Tree

from logic_aic.errors import Span
from logic_aic.model.steps import Claim, Term
from logic_aic.read.lines import bracket_pairs
from logic_aic.read.parsing import Grammar, Parsed, leaves
from logic_aic.read.tokens import Token, Tokens, as_square, cells_of, digits_of, span_of, touch
from logic_aic.sudoku.cells import Cell

GRAMMAR = Grammar("conclusion", starts=("claim", "link", "word"))

CARDINALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_BEFORE_DIGIT = frozenset(("<>", "=", "be", "is", "not", "isn't", "a", "an"))
_AFTER_DIGIT = frozenset(("in", "at", "from", "is", "can", "can't", "cannot", "must", "goes", "and", "or"))
_IN_BRACKETS = frozenset((",", "|", "&", "/", "="))
_DASHES = frozenset("-<")


class Spelled(NamedTuple):
    """A claim as its rule gives it, with the index of the token after it."""

    rule: str  # removal, leaving, placement, bare, annotated or link
    tree: Parsed
    end: int


def with_numbers_named(tokens: Tokens) -> list[Token]:
    """The tokens with a count, as in `3 singles`, as COUNT, and a digit that is spelled out as DIGITS."""
    named = list(tokens)
    for at, token in enumerate(tokens):
        if token.text in CARDINALS and _is_spelled_digit(tokens, at):
            named[at] = token._replace(type="DIGITS", text=str(CARDINALS.index(token.text) + 1))
        elif token.type == "DIGITS" and _is_count(named, at):
            named[at] = token._replace(type="COUNT")
    return named


def _is_spelled_digit(tokens: Tokens, at: int) -> bool:
    before = tokens[at - 1].text if at else ""
    is_noun = at + 1 == len(tokens) or tokens[at + 1].type != "WORD" or tokens[at + 1].text in _AFTER_DIGIT
    return is_noun and (tokens[at].text != "one" or before in _BEFORE_DIGIT)


def _is_count(tokens: Tokens, at: int) -> bool:
    is_last = at + 1 == len(tokens)
    if not is_last and tokens[at + 1].type == "CELLS":
        return False
    if at and GRAMMAR.keyword(tokens, at - 1, ("NUMBERED",))[0].type == "NUMBERED":
        return True
    if at > 1 and tokens[at - 1].text == "." and tokens[at - 2].type == "COUNT":
        return touch(tokens[at - 1], tokens[at])
    if is_last or (at and tokens[at - 1].text in _BEFORE_DIGIT):
        return False
    return GRAMMAR.keyword(tokens, at + 1, ("COUNTED",))[0].type == "COUNTED"


def prepared(tokens: Tokens, *, lettered: bool = False) -> list[Token]:
    """The tokens as the grammar takes them."""
    kept = with_numbers_named([as_square(token) for token in tokens] if lettered else tokens)
    if pairs := bracket_pairs(kept):
        dropped = {at for pair in pairs.items() if _only_encloses(kept, *pair) for at in pair}
        kept = [token for at, token in enumerate(kept) if at not in dropped]
    kept = [token for token in GRAMMAR.keywords(kept, ("PADDING",)) if token.type != "PADDING"]
    separators, listed, done = GRAMMAR.openers(("SEPARATOR",)), list[Token](), 0
    for at, token in enumerate(kept):
        if token.text in separators and at >= done:
            separator, after = GRAMMAR.keyword(kept, at, ("SEPARATOR",))
            sides = {kept[at - 1].type, kept[after].type} if at and after < len(kept) else set()
            is_list = separator.type == "SEPARATOR" and sides in ({"CELLS"}, {"DIGITS"})
            listed += [*kept[done:at], Token("LIST", *separator[1:])] if is_list else kept[done:after]
            done = after
    return listed + kept[done:]


def _only_encloses(tokens: Tokens, opening: int, closing: int) -> bool:
    inside = (tokens[at] for at in range(opening + 1, closing))
    return all(token.type in ("CELLS", "DIGITS") or token.text in _IN_BRACKETS for token in inside)


def claim_at(tokens: Tokens, at: int) -> Spelled | None:
    """The claim that starts at one of the prepared tokens."""
    claim = _longest(tokens, at, "claim")
    end = claim.end if claim else at + 1
    if end < len(tokens) and GRAMMAR.keyword(tokens, end, ("EITHER",))[0].type == "EITHER":
        link = _longest(tokens, at, "link")
        if link and link.end > end and not _has_sign(tokens, link.end):
            return link
    return claim and (_without_next_subject(tokens, at, claim) or claim)


def _longest(tokens: Tokens, at: int, start: str) -> Spelled | None:
    found = GRAMMAR.longest(tokens, at, start)
    if found is None or (tokens[at].text in _DASHES and tokens[at + 1].type != "DIGITS"):
        return None
    tree: Parsed = found[0] if start == "link" else found[0].children[0]  # type: ignore[assignment]
    return Spelled(str(tree.data), tree, found[1])


def _has_sign(tokens: Tokens, at: int) -> bool:
    return at < len(tokens) and tokens[at].text in ("<>", "=")


def _without_next_subject(tokens: Tokens, at: int, claim: Spelled) -> Spelled | None:
    """In `-9 r1c2, r1c5<>3` and `r1c2<>4, 5r1c3`, the last item of the list starts the next claim."""
    last = claim.end - 1
    if claim.end == len(tokens) or tokens[last - 1].type not in ("LIST", "CELLS"):
        return None
    following = _longest(tokens, last, "claim")
    if following is None or _has_sign(tokens, following.end):
        return None
    shorter = _longest(tokens[at:last], 0, "claim")
    return shorter and shorter._replace(end=at + shorter.end)


class _Cells(NamedTuple):
    runs: tuple[tuple[Cell, ...], ...]  # a digit that is placed in them is in one cell of each run
    is_either: bool = False

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(chain(*self.runs)))


def _parts(tree: Parsed) -> tuple[list[tuple[int, ...]], _Cells | None]:
    """Each list of digits in a rule, and its cells."""
    sets, place = [], None
    for part in tree.children:
        if isinstance(part, Tree) and part.data == "digits":
            sets.append(digits_of(*leaves(part, "DIGITS")))
        elif isinstance(part, Tree):
            is_either = any(token.text.endswith("or") for token in leaves(part, "LIST"))
            place = _Cells(tuple(map(cells_of, leaves(part, "CELLS"))), is_either)
    return sets, place


def claims_of(spelled: Spelled, stage: int, *, removes: bool) -> list[Claim]:
    span = span_of(leaves(spelled.tree))
    sets, place = _parts(spelled.tree)
    assert place is not None
    placed = () if removes else sets.pop()
    cells = place.cells
    claims = [
        Claim(digit, (cell,), False, stage, span) for digits in sets for digit in digits for cell in cells
    ]
    for run in () if removes else (cells,) if place.is_either else place.runs:
        claims += _placements(placed, run, stage, span)
    return claims


def _placements(digits: tuple[int, ...], run: tuple[Cell, ...], stage: int, span: Span) -> list[Claim]:
    if len(digits) > len(run) == 1:
        return [
            Claim(digit, run, False, stage, span, implied=True)
            for digit in range(1, 10)
            if digit not in digits
        ]
    return [Claim(digit, tuple(sorted(run)), True, stage, span) for digit in digits]


def ends_of(link: Spelled) -> tuple[Term, ...]:
    """An end that leaves out its digit has the one before it; one that leaves out its cells, the next."""
    span = span_of(leaves(link.tree))
    ends = [_parts(child) for child in link.tree.children if not isinstance(child, Token)]
    terms: list[Term] = []
    for at, (sets, place) in enumerate(ends):
        place = place or ends[at + 1][1]
        assert place is not None
        terms.append(Term(sets[0] if sets else terms[-1].digits, place.cells, span=span))
    return tuple(terms)
