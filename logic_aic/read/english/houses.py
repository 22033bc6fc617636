"""Houses as prose names them: grammar/english.lark."""

from logic_aic.read.claims import CARDINALS
from logic_aic.read.english.word import Word
from logic_aic.read.parsing import Grammar, Parsed, leaves
from logic_aic.read.tokens import Tokens, span_of

_GRAMMAR = Grammar("english", starts=("houses",))
_POSITIONS = ("TOP", "BOTTOM", "LEFT", "RIGHT", "MIDDLE", "LAST")
_STARTS = ("KIND", "KINDS", "ORDINAL", *_POSITIONS)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def house_at(tokens: Tokens, at: int) -> tuple[list[Word], int] | None:
    """The houses that are named from this token on, and the index of the token after them."""
    if tokens[at].text.endswith("'s"):  # `the column's 6`
        return house_at([*tokens[:at], tokens[at]._replace(text=tokens[at].text[:-2])], at)
    if _GRAMMAR.keyword(tokens, at, _STARTS)[0].type not in _STARTS:
        return None
    found = _GRAMMAR.longest(tokens[at : at + 24], 0, "houses")
    if found is None:
        return None
    tree, end = found[0], at + found[1]
    if tree.data == "area":
        return [Word("PLAIN", span_of(tokens[at:end]), area=_area(tree))], end
    kind, letters = leaves(tree, "KIND", "KINDS")[0], leaves(tree, "LETTER")
    axis = {"row": "r", "col": "c"}.get(kind.text[:3], "b")
    if letters and not (letters[0].written.isupper() and axis != "b"):  # `in that row a 5 is needed`
        return house_at([token for token in tokens[:end] if token.span < letters[0].span], at)
    numbers, span = (
        _position(tree, axis) if tree.data == "placed" else _numbers(tree),
        span_of(tokens[at:end]),
    )
    if 0 in numbers:
        return [Word("UNKNOWN", span)], end
    houses = tuple(f"{axis}{number}" for number in numbers) or (axis,)
    area = _area(tree) if tree.data == "placed" and not numbers else ()
    return [Word("HOUSE", span, kind.text, "letter" if letters else "", houses=houses, area=area)], end


def _numbers(tree: Parsed) -> list[int]:
    numbers: list[int] = []
    for token in leaves(tree, "DIGITS", "CARDINAL", "ORDINAL", "LETTER"):
        if token.type == "LETTER":
            numbers.append(min(ord(token.text) - ord("a") + 1, 9))
        elif token.text[0].isdigit():
            numbers += map(int, token.text.split()[0])
        else:
            numbers.append((CARDINALS if token.type == "CARDINAL" else ORDINALS).index(token.text) + 1)
    return numbers


def _position(tree: Parsed, axis: str) -> list[int]:
    """`the top row` may be that of a box, so only a box is known by its position."""
    said = {token.type for token in leaves(tree)}
    band, stack = 1 + ("BOTTOM" in said) - ("TOP" in said), 1 + ("RIGHT" in said) - ("LEFT" in said)
    is_exact = "MIDDLE" in said or (band != 1 and stack != 1)
    return [3 * band + stack + 1] if axis == "b" and is_exact else []


def _area(tree: Parsed) -> tuple[str, ...]:
    """The lines at one edge of the grid, or in its middle; or, for a vaguer place, one with no name."""
    said, noun = {token.type for token in leaves(tree)}, leaves(tree)[-1]
    is_across = bool(said & {"TOP", "BOTTOM"}) or noun.text.startswith(("row", "band", "tier"))
    is_of_lines = noun.type == "CHUTE" or noun.text.startswith("row" if is_across else "col")
    count = 3 if noun.type == "CHUTE" else (_numbers(tree) or [1])[0]
    first = 1 if said & {"TOP", "LEFT"} else 5 - count // 2 if "MIDDLE" in said else 10 - count
    lines = tuple(f"{'r' if is_across else 'c'}{first + at}" for at in range(count))
    return lines if is_of_lines and len(said.intersection(_POSITIONS)) == 1 else ("",)
