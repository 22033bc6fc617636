"""A chain that is wrapped over several lines."""

from logic_aic.read.eureka.marks import GRAMMAR, SIGNS, Marked, text_at
from logic_aic.read.eureka.row import Row
from logic_aic.read.eureka.signs import node_at
from logic_aic.read.lines import OPENING, Line, Lines, numbering
from logic_aic.read.tokens import Tokens, touch

_GLANCE = 40  # tokens on either side of a line break


def unwrapped(lines: Lines, at: int, most: int | None = None) -> tuple[Row, int]:
    """The row that starts at a line, and the first line after it, looking at most that many lines on."""
    tokens, end = list(lines[at].tokens), at + 1
    last = len(lines) if most is None else min(at + most, len(lines))
    while end < last and _carries_on(lines[at], lines[end - 1], lines[end]):
        tokens += lines[end].tokens
        end += 1
    return Row(tokens), end


def _carries_on(first: Line, above: Line, below: Line) -> bool:
    last, opening = above.tokens[-1], below.tokens[0]
    if any(token.text == "=>" for token in above.tokens):
        return False
    if opening.text in SIGNS:
        is_bullet = first.tokens[0].text == opening.text == "-" and first.column == below.column
        is_after_node = last.type in ("CELLS", "SQUARE", "HOUSE") or last.text in ")]}*^"
        is_after_node = is_after_node or (last.type == "WORD" and len(last.text) == 1)
        return (
            is_after_node and not is_bullet and not _is_removal(below.tokens) and _goes_on(below.tokens[1:])
        )
    if last.text in SIGNS | OPENING | {"|", "&"} or _ends_in_digits(above.tokens):
        return len(above.tokens) > 1 and not numbering(below.tokens) and _goes_on(below.tokens)
    is_adjacent = below.number == above.number + 1
    return (
        is_adjacent
        and last.text == ","
        and opening.type == "CELLS"
        and text_at(below.tokens, 1) in ("-", "=", ",")
    )


def _is_removal(tokens: Tokens) -> bool:
    is_minus = len(tokens) > 1 and tokens[0].text == "-" and touch(tokens[0], tokens[1])
    return is_minus and tokens[1].type != "CELLS" and all(token.text != "=" for token in tokens)


def _goes_on(tokens: Tokens) -> bool:
    """Whether they start with a node, with digits whose cells are on the next line, or with `loop`."""
    marked = Marked(tokens[:_GLANCE]).tokens
    if not marked:
        return False
    is_digits = marked[0].type == "OPEN" and marked[-1].type == "CLOSE"
    return (
        is_digits or node_at(marked, 0) is not None or GRAMMAR.keyword(marked, 0, ("LOOP",))[0].type == "LOOP"
    )


def _ends_in_digits(tokens: Tokens) -> bool:
    if tokens[-1].text != ")":
        return False
    marked = Marked(tokens[-_GLANCE:]).tokens
    opened = max((at for at, token in enumerate(marked) if token.type == "OPEN"), default=0)
    return marked[-1].type == "CLOSE" and (opened == 0 or text_at(marked, opened - 1) in SIGNS)
