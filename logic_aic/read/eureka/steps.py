"""A Eureka step: one chain, or the lines of a kraken."""

from itertools import pairwise

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.details import ChainDigits
from logic_aic.model.steps import Body, Bracket, Chain, Kraken, Parallel, Step, Term
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.eureka.chain import ChainReader
from logic_aic.read.eureka.listed import take_list
from logic_aic.read.eureka.marks import SIGNS, is_word, text_at
from logic_aic.read.eureka.row import BARS, Located, Row, outer
from logic_aic.read.eureka.wrapping import unwrapped
from logic_aic.read.lines import Found, Lines, too_many_nodes
from logic_aic.read.parsing import first_leaf
from logic_aic.read.title import read_title, says
from logic_aic.read.tokens import Token, Tokens, digits_of, span_of, text_of, touch, within

_LOOKAHEAD = 10  # lines in which a chain must show its first link
_BAR_DRIFT = 5  # columns, past which bars belong to different forks
_QUOTED_LINKS = 2


def take(lines: Lines, at: int) -> Found | None:
    """The Eureka step that starts at this line, with the header above it if it is a kraken."""
    header, first = _opening(lines, at)
    if first is None:
        return None
    if not header and len(first[0].links) == 1 and (listed := take_list(lines, at)):
        return listed
    rows, end = _rows(lines, *first, is_named=bool(header) or _names_more(lines, *first))
    is_kraken = len(rows) > 1
    if not is_kraken:
        if not rows[0].links or (not header and _is_prose(rows[0])):
            return None
        rows, is_kraken = _split(rows[0])
    below = _conclusion_at(lines, end)
    located = [row.locate(is_alone=len(rows) == 1 and not below) for row in rows]
    above = header or (lines[at - 1].tokens if at else ())
    step, noted = _step(located, _unwritten_digit(located, above, below), is_kraken)
    noted += [span_of(row.prefix) for row in rows if row.prefix]
    tail = [token for one in located for token in one.tail]
    return Found(step, end, _lead(header, rows, located), tail, tuple(noted))


def _opening(lines: Lines, at: int) -> tuple[Tokens, tuple[Row, int] | None]:
    """A kraken's header, if this line is one, and the first row."""
    first = _row_at(lines, at, lone=_is_barred(lines, at) or _is_barred(lines, at + 1))
    if first is None and _is_branching(lines[at].tokens):
        return lines[at].tokens, _row_at(lines, at + 1, lone=True)
    return (), first or _lone_branch(lines, at)


def _conclusion_at(lines: Lines, at: int) -> Tokens:
    return lines[at].tokens if at < len(lines) and lines[at].tokens[0].text == "=>" else ()


def _lead(header: Tokens, rows: list[Row], located: list[Located]) -> list[Token]:
    """What stands before the chains. Only the step's first line keeps its number."""
    lead = [*header, *located[0].lead[len(rows[0].prefix) if header else 0 :]]
    for row, one in zip(rows[1:], located[1:], strict=True):
        lead += one.lead[len(row.prefix) :]
    return lead


def starts_chain(lines: Lines, at: int) -> bool:
    return _row_at(lines, at) is not None


def read_branch(tokens: Tokens) -> Chain:
    """One chain or lone node that stands by itself, for a notation that embeds Eureka."""
    row = Row(tokens)
    if not row.links and not row.is_lone_node:
        raise InputError("syntax", f"`{text_of(tokens)[:40]}` is not a chain", span_of(tokens))
    located = row.locate()
    return ChainReader().read(located.tree, located.labels, located.loop_word)


def _row_at(lines: Lines, at: int, *, lone: bool = False) -> tuple[Row, int] | None:
    if at >= len(lines):
        return None
    row, end = unwrapped(lines, at, _LOOKAHEAD)
    if end == at + _LOOKAHEAD and row.links:
        return unwrapped(lines, at)
    return (row, end) if row.links or (lone and row.is_lone_node) else None


def _is_barred(lines: Lines, at: int) -> bool:
    return at < len(lines) and lines[at].tokens[0].text in BARS


def _is_branching(tokens: Tokens) -> bool:
    return says(tokens[:60], "BRANCHING", "INTERNAL")


def _names_more(lines: Lines, row: Row, end: int) -> bool:
    """Whether the row's title promises further branches. The last row of a post needs no list of titles."""
    return end < len(lines) and _is_branching(row.head)


def _lone_branch(lines: Lines, at: int) -> tuple[Row, int] | None:
    """A single node, as the first of several lines whose heads belong together."""
    first = _row_at(lines, at, lone=True)
    if first is None or not any(Row(line.tokens).links for line in lines[at + 1 : at + _LOOKAHEAD]):
        return None
    return first if any(row.links for row in _rows(lines, *first, is_named=False)[0]) else None


def _is_prose(row: Row) -> bool:
    """A range of cells, or a link or two that a sentence quotes."""
    tokens = row.marked.tokens
    if len(row.links) > _QUOTED_LINKS:
        return False
    before, after = tokens[: row.links[0]], tokens[row.links[-1] :]
    is_range = len(row.links) == 1 and tokens[row.links[0]].text == "-"
    if is_range and not any(token.type == "OPEN" for token in tokens) and any(map(is_word, tokens)):
        return True
    is_quoted = sum(map(is_word, before)) > 2 and all(token.text != ":" for token in before)
    is_quoted = is_quoted and any(map(is_word, after)) and not row.has_arrow
    return (
        is_quoted
        and not read_conclusion(within(row.tokens, Span(after[0].span.start, row.tokens[-1].span.end))).claims
    )


def _rows(lines: Lines, first: Row, end: int, *, is_named: bool) -> tuple[list[Row], int]:
    """The rows of the step, and the first line after them."""
    rows, bar_columns = [first], list[int]()
    while end < len(lines):
        at, is_barred = end, _is_barred(lines, end)
        while at < len(lines) and all(token.text in BARS for token in lines[at].tokens):
            line = lines[at]
            bar_columns += [line.column + token.span.start - line.span.start for token in line.tokens]
            at += 1
        if not is_barred and first.has_arrow and not _has_same_conclusion(first, lines[at].tokens):
            break
        following = _row_at(lines, at, lone=True)
        if is_barred and following is None and at < len(lines):
            _refuse_if_drawn([lines[at].tokens], [])
        if following is None or not (is_barred or _is_next_branch(rows[-1], following[0], is_named)):
            break
        rows.append(following[0])
        end = following[1]
        if len(rows) > MAX_NODES:
            raise too_many_nodes(span_of(first.tokens))
    _refuse_if_drawn([row.tokens for row in rows], bar_columns)
    return rows, end


def _refuse_if_drawn(rows: list[Tokens], bar_columns: list[int]) -> None:
    if any(map(_has_fork, rows)) or (bar_columns and max(bar_columns) - min(bar_columns) > _BAR_DRIFT):
        span = span_of(rows[0]).to(span_of(rows[-1]))
        advice = "write a kraken with one line for each branch, and any inner fork as a chain in [ ]"
        raise InputError("drawn-net", "a net drawn in two dimensions cannot be read", span, advice)


def _has_fork(tokens: Tokens) -> bool:
    """`=|=`, `-&-`, a row that starts with `|=` or ends with `===|`."""
    for at, bar in enumerate(tokens):
        is_joint = bar.text in ("|", "&") and text_at(tokens, at - 1) in SIGNS
        if is_joint and (text_at(tokens, at + 1) in SIGNS or len(tokens[at - 1].written) > 2):
            return True
    return len(tokens) > 2 and tokens[0].text == "|" and tokens[1].text in SIGNS and not touch(*tokens[1:3])


def _has_same_conclusion(above: Row, below: Tokens) -> bool:
    conclusion = [token.text for token in above.tokens[len(above.head) :]]
    return [token.text for token in below[-len(conclusion) :]] == conclusion


def _is_next_branch(above: Row, below: Row, is_named: bool) -> bool:
    """Rows with no bars between them are branches if announced, or if their heads belong together."""
    if above.has_arrow and not _has_same_conclusion(above, below.tokens):
        return False
    try:
        located = [row.locate() for row in (above, below)]
        chains = [ChainReader((1,)).read(one.tree, one.labels, one.loop_word) for one in located]
    except InputError:
        return False
    heads = list(map(_heads, chains))
    if above.has_arrow and any(
        len(ends) > 1 and chain.links for ends, chain in zip(heads, chains, strict=True)
    ):
        return False  # each is a whole chain, weak at both ends
    return any(
        is_named or (first != second and (first.cells == second.cells or first.digits == second.digits))
        for first in heads[0]
        for second in heads[1]
    )


def _heads(chain: Chain) -> list[Term]:
    """The ends that could hang from a stem: those with a weak link, or none."""
    ends = [chain.nodes[end] for end in (0, -1) if not chain.links or chain.links[end].kind == "weak"]
    is_closed = chain.is_loop or (len(chain.nodes) > 1 and chain.nodes[0] == chain.nodes[-1])
    return [] if is_closed else [end for end in ends if isinstance(end, Term)]


def _split(row: Row) -> tuple[list[Row], bool]:
    """Branches written in one row, or a ring written as two paths; and whether they are branches."""
    for separator in ("||", ";", "and"):
        if separator not in row.texts or (separator == ";" and not _is_branching(row.head)):
            continue
        edges = [-1, *outer(row.head, frozenset((separator,))), len(row.tokens)]
        parts = [Row(row.tokens[start + 1 : end]) for start, end in pairwise(edges)]
        is_kraken = separator != "and"
        if len(parts) > 1 and all(part.links or (is_kraken and _ends_in_node(part)) for part in parts):
            return parts, is_kraken
    return [row], False


def _ends_in_node(row: Row) -> bool:
    start = max((at + 1 for at, token in enumerate(row.head) if token.text == ":"), default=0)
    end = next((at for at in range(start + 1, len(row.head) - 2) if _is_reason(row.head, at)), len(row.head))
    return Row(row.head[start:end]).is_lone_node


def _is_reason(tokens: Tokens, at: int) -> bool:
    return tokens[at].text == "|" and is_word(tokens[at + 2])


def _unwritten_digit(located: list[Located], above: Tokens, below: Tokens) -> tuple[int, ...]:
    """The digit of a chain that writes none: that of its conclusion, or else of its title."""
    if first_leaf(located[0].tree, "DIGITS"):
        return ()
    claimed = {claim.digit for claim in read_conclusion([*located[-1].tail, *below]).claims}
    if len(claimed) == 1:
        return tuple(claimed)
    for title in (located[0].lead, above):
        named = [detail.digits for detail in read_title(title).details if isinstance(detail, ChainDigits)]
        named += [
            digits_of(token) for opening, token in pairwise(title) if _is_bracketed_digit(opening, token)
        ]
        if named:
            return named[0][:1]
    return ()


def _is_bracketed_digit(opening: Token, token: Token) -> bool:
    return opening.text == "(" and token.type == "DIGITS" and len(token.text) == 1


def _step(located: list[Located], digit: tuple[int, ...], is_kraken: bool) -> tuple[Step, list[Span]]:
    reader = ChainReader(digit)
    chains = tuple(reader.read(one.tree, one.labels, one.loop_word) for one in located)
    body: Body = chains[0]
    if len(chains) > 1:
        body = Kraken(chains) if is_kraken else Parallel(chains)
    elif not chains[0].links and isinstance(only := chains[0].nodes[0], Bracket):
        body = only.chain  # brackets around the whole chain embed it in nothing
    labels = [label for one in located for label in one.labels.values()]
    step = Step(
        body,
        labels=tuple(dict.fromkeys(label for label in labels if label.kind != "other")),
        names=tuple([name for one in located for name in one.names]),
        skipped=tuple(span for one in located for span in one.unchecked),
        span=located[0].span.to(located[-1].span),
        lettered=reader.lettered,
    )
    return step, [*reader.noted, *(label.span for label in labels)]
