"""Forcing chains and nets: which implication lines make one step, and where their conclusion starts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.details import Detail, Stem
from logic_aic.model.notation_details import Emptied
from logic_aic.model.steps import Chain, Claim, Net, Step, Term
from logic_aic.read.chains import are_alternatives, claims_of
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.implications import GRAMMAR, ReadLine, prepared, read_line, truth_named
from logic_aic.read.lines import Found, Lines, numbering, too_many_nodes
from logic_aic.read.scanning import cut, find, fits, is_next_line, words_in
from logic_aic.read.tokens import PLACES, Token, Tokens, cells_of, span_of

_ARROWS = ("->", "=>")
_CLOSERS = (";", "so", "thus", "hence", "therefore", "stte", "ste", "sste", "btte", "bte", "lclste", "lcste")
_WHERE = ("in", "on", "from", "at")
_REFUTALS = ("contradiction", "conflict", "impossible", "⊥", "empty", "invalid", "no")
_PATTERN_WORDS = {"wing", "swordfish", "jellyfish", "fish", "skyscraper", "kite", "pair", "triple", "quad",
                  "rectangle", "candidates", "pointing", "claiming", "single"}  # fmt: skip


class _Opening(NamedTuple):
    """How an implication line starts."""

    title: Tokens
    start: int  # of its assumption
    is_plain: bool  # the assumption is one candidate, on or off
    arrow: Token | None  # the one that follows the assumption


class _Heading(NamedTuple):
    """`Forcing Chain Contradiction in c7 => r1c2<>3`."""

    title: Tokens
    named: Tokens = ()  # its truths
    stated: Tokens = ()  # its conclusion


class _Written(NamedTuple):
    read: ReadLine
    tokens: Tokens
    conclusion: Tokens
    end: int  # the index of the first line after it


def take(lines: Lines, at: int) -> Found | None:
    tokens = lines[at].tokens
    heading = _heading(tokens)
    opening = None if heading else _first_opening(lines, at)
    if not heading and not opening:
        return None
    try:
        written = list(_read_lines(lines, at + bool(heading), is_headed=bool(heading)))
    except InputError as error:
        is_term = opening and not fits(tokens, opening.start, (*PLACES, "als", "["))
        if is_term and error.span.start <= lines[at].span.end and error.code != "limit":
            return None  # Eureka can start in the same way
        raise
    if not written or not (heading or _is_argument([line.read.chain for line in written])):
        return None
    rest = written[-1].conclusion
    if fits(rest, 0, (";",)) and (more := _opening(rest[1:])) and more.arrow and not heading:
        return None  # several cases in one sentence are an argument in words
    return _found(lines, at, written, heading or _Heading(tokens[: opening.start if opening else 0]))


def _is_argument(chains: list[Chain]) -> bool:
    """Some line must have a link. A first line with none must share a cell or a digit with another case."""
    first, *others = (chain.nodes[0] for chain in chains)
    if chains[0].links or not isinstance(first, Term):
        return any(chain.links for chain in chains)
    heads = (head for head in others if isinstance(head, Term))
    is_case = any(head.cells == first.cells or head.digits == first.digits for head in heads)
    return is_case and any(chain.links for chain in chains)


def _found(lines: Lines, at: int, written: list[_Written], heading: _Heading) -> Found:
    title, named, stated = heading
    chains, last = tuple(line.read.chain for line in written), written[-1]
    lettered = any(line.read.lettered for line in written)
    truths, details = _named_truths(named, chains)
    tail = [*stated, *last.conclusion]
    below = lines[last.end].tokens if last.end < len(lines) and lines[last.end].tokens[0].text == "=>" else ()
    has_claims = bool(read_conclusion([*tail, *below], lettered=lettered).claims) if tail or below else False
    step = Step(
        Net(chains, truths),
        claims=() if has_claims else _evident_claims(chains),
        details=(*details, *(detail for line in written for detail in line.read.details)),
        skipped=tuple(span for line in written for span in line.read.skipped),
        notation="forcing",
        span=span_of(named or written[0].tokens).to(span_of(last.tokens)),
        lettered=lettered,
    )
    noted = (*_repeated(written, title), *_line_numbers(lines[at + 1 : last.end]))
    return Found(step, last.end, title, tail, noted)


def _repeated(written: list[_Written], title: Tokens) -> Iterator[Span]:
    """What is only said again: a conclusion on every line, or the assumption as in `P'(7r8c46):`."""
    yield from (span for line in written for span in line.read.noted)
    yield from (span_of(line.conclusion) for line in written[:-1] if line.conclusion)
    named, assumed = (find(tokens, ("DIGITS",), ("CELLS",)) for tokens in (title, written[0].tokens[:4]))
    if named is not None and assumed is not None and fits(title, named - 1, ("(",)):
        node = title[named : named + 2]
        if _said(node) == _said(written[0].tokens[assumed : assumed + 2]):
            yield span_of(node)


def _line_numbers(lines: Lines) -> Iterator[Span]:
    """`2.` and `Case 2:`."""
    for line in lines:
        if opening := _opening(line.tokens):
            yield from [token.span for token in line.tokens[: opening.start] if token.type == "DIGITS"][:1]


def _heading(tokens: Tokens) -> _Heading | None:
    at = find(tokens, ("forcing",))
    if at is None or words_in(tokens[:at]) & {"=", "=>"}:
        return None
    tree, end = GRAMMAR.longest(tokens, at, "heading") or (None, 0)
    if tree is None or not (end == len(tokens) or tokens[end].text == "=>"):
        return None
    where = next((index for index in range(at, end) if tokens[index].text in _WHERE), end)
    return _Heading(
        tokens[:where], [token for token in tokens[where + 1 : end] if token.text != ":"], tokens[end:]
    )


def _named_truths(named: Tokens, chains: Sequence[Chain]) -> tuple[tuple[str, ...], list[Detail]]:
    """Lines that share their assumption empty the place that their heading names; cases cover it."""
    names = cut(named, ",")
    has_cases = len({chain.nodes[0] for chain in chains}) > 1
    truths, details = [], list[Detail]()
    for name in filter(None, names):
        truth = truth_named(name, chains[0].nodes[0 if has_cases else -1])
        truths += [truth] if truth else []
        if not has_cases or len(names) > 1:
            details.append(Emptied(span_of(name), truth if len(name) > 1 else name[0].text))
        elif name[-1].type == "CELLS":
            details.append(Stem(span_of(name), cells=cells_of(name[-1])))
        else:
            details.append(Stem(span_of(name), house=name[-1].text, digits=tuple(map(int, truth[:1]))))
    return tuple(truths), details


def _opening(tokens: Tokens) -> _Opening | None:
    """The start of a line that is an assumption, alone or with an arrow and a statement after it."""
    colon = find(tokens, (":",))
    has_title = colon is not None and not words_in(tokens[:colon]) & {"=", "=>", "->"}
    for title in (0, colon + 1) if has_title and colon is not None else (0,):
        start = title + numbering(tokens[title:])
        if opener := GRAMMAR.longest(tokens, start, "opener"):
            start = opener[1]
        rest = prepared(tokens[start : start + 400])
        assumed = GRAMMAR.longest(rest, 0, "either")
        if assumed and fits(rest, assumed[1], (":",)):
            assumed = GRAMMAR.longest(rest, assumed[1] + 1, "either")
        if assumed is None or (assumed[0].data in ("contradiction", "branch") and rest[0].text != "("):
            continue
        is_plain = assumed[0].data == "stated" or (assumed[0].data == "term" and assumed[1] <= 4)
        after = [token for token in rest[assumed[1] :] if token.type != "REMARK"]
        after = after[fits(after, 0, ("(",), _ARROWS) :]
        if words_in(after) <= {".", ";"}:
            return _Opening(tokens[:title], start, is_plain, None)
        if after[0].text in _ARROWS and (len(after) == 1 or _starts_statement(after[1:])):
            return _Opening(tokens[:title], start, is_plain, after[0])
    return None


def _starts_statement(tokens: Tokens) -> bool:
    return any(GRAMMAR.longest(tokens, at, "either") for at in range(1 + (tokens[0].text == "(")))


def _first_opening(lines: Lines, at: int) -> _Opening | None:
    """The start of a first line. `X-Wing: 5r14c18 => -5r2c1` looks much the same, but is a pattern."""
    opening = _opening(lines[at].tokens)
    if opening is None or words_in(opening.title) & _PATTERN_WORDS:
        return None
    if opening.arrow and (_rank(opening.arrow) == 0 or len(_arrows(lines[at].tokens)) > 1):
        return opening
    below = _next_line(lines, at + 1)
    following = _opening(lines[below].tokens) if below < len(lines) and opening.is_plain else None
    return opening if following and following.arrow else None


def _next_line(lines: Lines, at: int) -> int:
    """The next line that is not a lone `or`, if it is a few lines on at most."""
    below = at + (at < len(lines) and words_in(lines[at].tokens) <= {"or", "and", "|", "||"})
    return below if below < len(lines) and lines[below].number - lines[at - 1].number < 4 else len(lines)


def _arrows(tokens: Tokens) -> list[int]:
    return [at for at, token in enumerate(tokens) if token.text in _ARROWS]


def _rank(arrow: Token) -> int:
    """A longer arrow than a line's own leads to its conclusion."""
    return 0 if arrow.text == "->" else 1 if arrow.written in ("=>", "= >", "⇒", "\\Rightarrow") else 2


def _read_lines(lines: Lines, at: int, *, is_headed: bool) -> Iterator[_Written]:
    first: _Written | None = None
    previous, count = first, 0
    while at < len(lines):
        opening = _opening(lines[at].tokens)
        if opening is None and not (is_headed and _is_bare_line(lines[at].tokens)):
            return
        if previous and opening and opening.title and opening.title[0].text not in ("case", "if"):
            return
        line = _read_line(lines, at, opening.start if opening else 0)
        is_next = is_next_line(lines, at)
        if first and previous and not _belongs(line, previous, first, is_next and is_headed, is_next):
            return
        count += len(line.read.chain.nodes)
        if count > 10 * MAX_NODES:
            raise too_many_nodes(lines[at].span)
        yield line
        first, previous, at = first or line, line, _next_line(lines, line.end)


def _is_bare_line(tokens: Tokens) -> bool:
    """Two statements with only a blank between them."""
    head = GRAMMAR.longest(prepared(tokens[:40]), 0, "either")
    if head is None or head[0].data != "stated":
        return False
    return find(tokens[head[1] : head[1] + 12], (*PLACES, "]"), ("=", "<>"), ("DIGITS",)) is not None


def _belongs(line: _Written, previous: _Written, first: _Written, is_listed: bool, is_next: bool) -> bool:
    """Whether a line is a further line of the same step."""
    if concluded := _said(previous.conclusion):
        return _said(line.conclusion) == concluded
    is_unfinished = is_next and bool(line.read.chain.links) and not _evident_claims([previous.read.chain])
    return is_listed or is_unfinished or are_alternatives(first.read.chain.nodes[0], line.read.chain.nodes[0])


def _said(conclusion: Tokens) -> list[str]:
    return [token.text for token in conclusion if token.text not in (",", ".", ";")]


def _read_line(lines: Lines, at: int, start: int) -> _Written:
    tokens, end = list(lines[at].tokens[start:]), at + 1
    rank = next((_rank(token) for token in tokens if token.text in _ARROWS), -1)
    while rank >= 0 and is_next_line(lines, end) and _carries_on(tokens, lines[end].tokens, rank):
        tokens += lines[end].tokens
        end += 1
    stop = _conclusion_start(tokens, rank)
    while stop > 1 and tokens[stop - 1].text in (",", "."):
        stop -= 1
    return _Written(read_line(tokens[:stop]), tokens[:stop], tokens[stop:], end)


def _carries_on(above: Tokens, below: Tokens, rank: int) -> bool:
    if above[-1].text in _ARROWS:
        return True
    is_conclusion = rank > 0 and len(_arrows(below)) == 1  # on a line of its own
    return below[0].text in _ARROWS and _rank(below[0]) == rank and not is_conclusion


def _conclusion_start(tokens: Tokens, rank: int) -> int:
    """A conclusion follows a longer arrow than the line's own, a contradiction, or a word such as `so`."""
    is_refuted, depth = False, 0
    for at, token in enumerate(tokens):
        depth += (token.text == "(") - (token.text == ")")
        is_arrow = token.text in _ARROWS and (is_refuted or _rank(token) > rank)
        if is_arrow or (depth <= 0 and (token.text in _CLOSERS or fits(tokens, at, ("singles", "basics")))):
            return at
        is_refuted |= depth <= 0 and (token.text in _REFUTALS or fits(tokens, at, ("!",), ("]",)))
    return len(tokens)


def _evident_claims(lines: Sequence[Chain]) -> tuple[Claim, ...]:
    """What lines with no stated conclusion plainly claim: where all cases end, or where one comes back."""
    head, end = lines[0].nodes[0], lines[0].nodes[-1]
    if not isinstance(end, Term) or len(end.digits) > 1 or any(line.nodes[-1] != end for line in lines):
        return ()
    comes_back = isinstance(head, Term) and (head.digits, head.cells) == (end.digits, end.cells)
    if len({line.nodes[0] for line in lines}) == 1 and not (comes_back and lines[0].links):
        return ()
    return (
        claims_of(end)
        if end.negated
        else (Claim(end.digits[0], tuple(sorted(end.cells)), True, 0, end.span),)
    )
