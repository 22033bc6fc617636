"""Telling a link from any other dash or equals sign. It works on marked tokens, and need not be a chain."""

from collections.abc import Iterator

from logic_aic.read.eureka.marks import SIGNS, text_at, type_at
from logic_aic.read.lines import CLOSING, OPENING
from logic_aic.read.tokens import PLACES, Tokens, touch

_BEFORE_PLACE = frozenset(("DIGITS", "TAG", "INNER", "LABEL"))


def links_in(tokens: Tokens) -> Iterator[int]:
    """Where a sign stands between two nodes."""
    opened = None  # the bracket round the digits that are in hand
    for at, token in enumerate(tokens):
        if token.type in ("OPEN", "CLOSE"):
            opened = at if token.type == "OPEN" else None
        elif token.type == "INNER" or (token.text in SIGNS and _is_link(tokens, at, opened)):
            yield at


def is_strong(tokens: Tokens, link: int) -> bool:
    return tokens[link].written[0] == "="


def _is_link(tokens: Tokens, at: int, opened: int | None) -> bool:
    if opened is not None:
        after = _after_digits(tokens, opened)
        is_on_cells = node_at(tokens, after) is not None or type_at(tokens, opened - 1) == "CELLS"
        return at > opened + 1 and (is_on_cells or text_at(tokens, after) in SIGNS)
    if type_at(tokens, at - 1) == type_at(tokens, at + 1) == "CELLS":
        return True
    left = _place_before(tokens, at)
    has_label = type_at(tokens, at + 1) == "LABEL" and text_at(tokens, at + 2) in SIGNS
    right = node_at(tokens, at + 1 + 2 * has_label)
    if right is None:
        return left is not None and tokens[at].text == "=" and _is_pattern(tokens, at + 1)
    if left is None:
        return tokens[at].text == "=" and (at == 0 or _is_pattern(tokens, at - 1))
    return not _is_statement(tokens, left, right)


def node_at(tokens: Tokens, at: int) -> int | None:
    """The place of the first cells of the node that starts here, if one does."""
    for _ in range(100):
        kind, text = type_at(tokens, at), text_at(tokens, at)
        if kind in PLACES or kind == "LINES":
            return at
        is_join = text in ("|", "&", "/") and type_at(tokens, at - 1) == type_at(tokens, at + 1) == "DIGITS"
        if kind == "OPEN":
            at = _after_digits(tokens, at)
        elif (
            kind in _BEFORE_PLACE
            or text in OPENING
            or is_join
            or (text == ":" and type_at(tokens, at - 1) == "TAG")
        ):
            at += 1
        else:
            break
    return None


def _after_digits(tokens: Tokens, opened: int) -> int:
    at = opened
    while tokens[at].type != "CLOSE":
        at += 1
    return at + 1


def _place_before(tokens: Tokens, sign: int) -> int | None:
    """A square such as `A7` counts only with a digit, since prose has many look-alikes."""
    at = sign - 1
    while text_at(tokens, at) in CLOSING or type_at(tokens, at) == "LABEL":
        at -= 1
    if type_at(tokens, at) == "CLOSE":
        at = next(before for before in range(at, -1, -1) if tokens[before].type == "OPEN") - 1
    elif type_at(tokens, at) == "DIGITS" and (
        text_at(tokens, at - 1) == "<>" or type_at(tokens, at - 1) == "HOLDS"
    ):
        at -= 2
    if type_at(tokens, at) in ("CELLS", "LINES"):
        return at
    has_digit = _has_digit(tokens, at) or type_at(tokens, at + 1) == "HOLDS"
    return at if type_at(tokens, at) in PLACES and has_digit else None


def _has_digit(tokens: Tokens, place: int) -> bool:
    at = place - 1 - (text_at(tokens, place - 1) in OPENING)
    return type_at(tokens, at) in ("DIGITS", "CLOSE") and text_at(tokens, at - 1) not in ("=", "<>")


def _is_pattern(tokens: Tokens, at: int) -> bool:
    """A label that is long enough to name its cells, which may stand for a node."""
    return type_at(tokens, at) == "LABEL" and any(map(str.isdigit, tokens[at].written))


def _is_statement(tokens: Tokens, left: int, right: int) -> bool:
    """`r5c6=7 r5c7=5` is two statements, not a link to `7 r5c7`."""
    if _has_digit(tokens, left) or type_at(tokens, right - 1) not in ("DIGITS", "CLOSE"):
        return False
    if touch(tokens[right - 1], tokens[right]):
        return False
    if text_at(tokens, right + 1) != "=":
        return text_at(tokens, right + 1) == "<>"
    following = node_at(tokens, right + 2)
    return following is None or not touch(tokens[following - 1], tokens[following])
