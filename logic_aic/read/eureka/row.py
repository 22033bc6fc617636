"""Finding a Eureka chain in a row of text: where its title ends, and where its conclusion starts."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.model.steps import Label, Name
from logic_aic.read.claims import claim_at, prepared
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.eureka.marks import GRAMMAR, SIGNS, Marked, is_word, text_at, type_at
from logic_aic.read.eureka.signs import is_strong, links_in, node_at
from logic_aic.read.lines import CLOSING, OPENING, numbering, refuse_past_limits
from logic_aic.read.parsing import Parsed
from logic_aic.read.tokens import PLACES, Tokens, span_of, text_of, touch, within

BARS = frozenset(("|", "||"))
_DASHES = ("-", "--")
_BEFORE_LOOP = frozenset((",", ";", ".", "(", "[", "=>", "-"))
_AFTER_LOOP = frozenset(("", ",", ";", ":", ".", "...", ")", "]", "(", "[", '"', "->"))
_MOST_STARTS = 40


class Located(NamedTuple):
    """A chain with what stands before and after it."""

    lead: Tokens
    tree: Parsed
    span: Span
    labels: dict[int, Label]
    loop_word: Span | None
    tail: Tokens
    unchecked: list[Span]  # labels that hold a number besides their pattern's
    names: list[Name]


class Row:
    """One chain's worth of text, which may have been wrapped over several lines."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        texts = [token.text for token in tokens]
        self.has_arrow = "=>" in texts
        self.head = list(tokens[: texts.index("=>")] if self.has_arrow else tokens)
        self.texts = set(texts[: len(self.head)])  # of the head

    @cached_property
    def prefix(self) -> Tokens:
        """What only numbers, bullets or bars the row, or gives it a name as in `C1 = ...`."""
        at = int(text_at(self.head, 0) in BARS)
        at += numbering(self.head[at:])
        name = self.head[at : at + 2]
        is_name = text_at(name, 1) == "=" and (name[0].type in ("SQUARE", "HOUSE") or len(name[0].text) == 1)
        is_name = is_name and name[0].type != "DIGITS" and any(token.type == "CELLS" for token in self.head)
        return self.head[: at + 2 * is_name]

    @cached_property
    def marked(self) -> Marked:
        refuse_past_limits(self.head)
        return Marked(self.head[len(self.prefix) :])

    @cached_property
    def links(self) -> list[int]:
        if self.texts.isdisjoint(SIGNS):
            return []
        tokens = self.marked.tokens
        links = list(links_in(tokens))
        has_minus = len(tokens) > 1 and tokens[0].text == "-" and touch(tokens[0], tokens[1])
        is_colours = "+" in self.texts and all(
            _spacing(tokens, link) == (True, False) for link in links
        )  # r2c3+ r2c9-
        is_list = (has_minus or is_colours) and not any(is_strong(tokens, link) for link in links)
        return [] if is_list else links

    @cached_property
    def is_lone_node(self) -> bool:
        if self.links or not 0 < len(self.head) < 60 or node_at(self.marked.tokens, 0) is None:
            return False
        tokens = self.marked.tokens
        found = GRAMMAR.longest(tokens)
        is_plain = all(
            token.text not in SIGNS | {"<>"} and token.type not in ("HOUSE", "SQUARE") for token in tokens
        )
        return bool(found and is_plain and all(token.text in ";,." for token in tokens[found[1] :]))

    def locate(self, *, is_alone: bool = False) -> Located:
        """The chain of a row that has a link or is a lone node. One that is alone is no branch."""
        tokens = self.marked.tokens
        places = (at for at, token in enumerate(tokens) if token.type in PLACES or token.type == "LINES")
        link = self.links[0] if self.links else max(places, default=0)
        if self.marked.has_words or "<>" in self.texts:
            tokens = tokens[: _claim_start(tokens, link, self.tokens)]
        if is_alone and not self.has_arrow:
            tokens = tokens[: _target_start(tokens, self.tokens)]
        tree, start, end = _parsed(tokens, link)
        span = span_of(tokens[start:end])
        lead = within(self.tokens, Span(0, span.start))
        tail = within(self.tokens, Span(span.end, self.tokens[-1].span.end))
        if end < len(tokens):
            self._refuse_more_chain(tokens, start, end, tail)
        labels = {at: label for at, label in self.marked.labels.items() if span.start <= at < span.end}
        named = [token.span for token in tokens[start:end] if token.type == "LABEL"] if labels else []
        unchecked = [one for one in named if _says_more(within(self.tokens, one), labels[one.start])]
        names = self._names(tokens[start:end], labels) if self.marked.has_words else []
        return Located(lead, tree, span, labels, *_loop_word(tail), unchecked, names)

    def _names(self, chain: Tokens, labels: dict[int, Label]) -> list[Name]:
        """A word that stands apart in front of the chain may speak of any part of it."""
        span = span_of(chain)
        words = [token for token in chain if token.type == "TAG" and token.text]
        words += within(self.marked.names, span)
        title = chain[0] if len(chain) > 1 and not touch(chain[0], chain[1]) else None
        names = [
            Name(text_of(within(self.tokens, word.span)), word.span, span if word is title else word.span)
            for word in words
        ]
        return names + [Name(one.name, one.span, one.span) for one in labels.values() if one.kind == "other"]

    def _refuse_more_chain(self, tokens: Tokens, start: int, end: int, tail: Tokens) -> None:
        """A strong link in the tail must be part of a conclusion, or come after one."""
        more = next(
            (link for link in self.links if end <= link < len(tokens) and is_strong(tokens, link)), None
        )
        if more is None:
            return
        is_concluded = any(span.start <= tokens[more].span.start for span in read_conclusion(tail).spans)
        if not is_concluded or node_at(tokens, end) is not None:
            GRAMMAR.parse(tokens[start:])


def _says_more(tokens: Tokens, label: Label) -> bool:
    start, end = NOWHERE if label.kind == "other" else label.span
    return any(token.type in (*PLACES, "DIGITS") and not start <= token.span.start < end for token in tokens)


def _parsed(tokens: Tokens, link: int) -> tuple[Parsed, int, int]:
    """The chain that starts earliest and takes in the link, with its start and its end."""
    for start in _starts(tokens, link):
        found = GRAMMAR.longest(tokens, start)
        if found and found[1] > link:
            _refuse_broken_start(tokens, start)
            tree, end = _without_dash(tokens, start, *found)
            return tree, start, end
    complaints = [
        InputError("syntax", "the start of this chain cannot be told from its title", tokens[0].span)
    ]
    for start in _starts(tokens, link):
        try:
            GRAMMAR.parse(tokens[start:])
        except InputError as error:
            complaints.append(error)
    raise max(reversed(complaints), key=lambda error: error.span.start)


def _starts(tokens: Tokens, link: int) -> Iterator[int]:
    floor = max((at + 1 for at in range(link) if tokens[at].type in ("WORD", "NAME")), default=0)
    for at in range(floor, min(link + 1, floor + _MOST_STARTS, len(tokens))):
        is_title = (
            text_at(tokens, at + 1) == ":" and at + 2 < len(tokens) and not touch(*tokens[at + 1 : at + 3])
        )
        is_remark = tokens[at].type == "LABEL" and text_at(tokens, at + 1) not in ("=", "[")
        is_hyphen = at > 0 and tokens[at].text == "-" and touch(tokens[at - 1], tokens[at])
        if not (is_remark or is_hyphen or _ends_title(tokens, at) or (tokens[at].type == "TAG" and is_title)):
            yield at


def _ends_title(tokens: Tokens, at: int) -> bool:
    """In `UR(79): (5)r2c1`, the first node has no use for the digits before the colon."""
    if text_at(tokens, at + 3) != ":" or tokens[at].type != "OPEN":
        return False
    return len(tokens[at + 1].text) > 1 or type_at(tokens, at + 4) not in PLACES


def _refuse_broken_start(tokens: Tokens, start: int) -> None:
    """A title with no word in it, or one that runs on into the chain, is a damaged part of the chain."""
    title = tokens[:start]
    if not title or title[-1].text == ":":
        return
    is_wordless = all(token.type not in ("WORD", "NAME", "LABEL", "TAG") for token in title)
    is_node = any(token.type == "CELLS" or token.text == "=" for token in title)
    runs_on = touch(title[-1], tokens[start]) and title[-1].text in CLOSING | {"="} and is_node
    if (is_wordless and is_node) or runs_on:
        GRAMMAR.parse(tokens if is_wordless else tokens[start - 1 :])


def _without_dash(tokens: Tokens, start: int, tree: Parsed, end: int) -> tuple[Parsed, int]:
    """A last sign closes a loop. Before a word it is a dash, and before anything else the chain is broken."""
    following = GRAMMAR.keyword(tokens, end, ("LOOP",))[0] if end < len(tokens) else None
    is_open = tokens[end - 1].text in SIGNS or (type_at(tokens, end - 1) == "LABEL" and following is not None)
    if following is None or not is_open or following.type == "LOOP":
        return tree, end
    if following.type in ("WORD", "NAME", "TAG") and tokens[end - 1].text in _DASHES and end - 1 > start:
        return GRAMMAR.parse(tokens[start : end - 1]), end - 1
    if following.text not in _AFTER_LOOP or following.type == "OPEN" or node_at(tokens, end) is not None:
        GRAMMAR.parse(tokens[start:])
    return tree, end


def _loop_word(tail: Tokens) -> tuple[Span | None, Tokens]:
    at = int(text_at(tail, 0) in _BEFORE_LOOP)
    word, after = GRAMMAR.keyword(tail, at, ("LOOP",)) if at < len(tail) else (None, 0)
    return (word.span, tail[after:]) if word and word.type == "LOOP" else (None, tail)


def _claim_start(tokens: Tokens, link: int, written: Tokens) -> int:
    """Where a claim starts that would pass for more of the chain: `r3c5, r3c2<>4`, `- r8c6 can't be 2`."""
    verbs = (at for at in range(link, len(tokens)) if tokens[at].type == "WORD" or tokens[at].text == "<>")
    verb = next((at for at in verbs if _is_verb(tokens, at)), None)
    if verb is None:
        return len(tokens)
    first = verb
    while type_at(tokens, first - 1) in ("CELLS", "DIGITS") or text_at(tokens, first - 1) == ",":
        first -= 1
    for at in range(first, verb):
        before = tokens[at - 1 - (tokens[at - 1].text == ",")]
        is_apart = (before.type == "CELLS" or before.text in CLOSING) and not touch(
            tokens[at - 1], tokens[at]
        )
        is_dashed = tokens[at - 1].text in _DASHES and tokens[verb].type == "WORD"
        if (is_apart or is_dashed) and _is_claim(
            within(written, Span(tokens[at].span.start, written[-1].span.end))
        ):
            return at - is_dashed
    return len(tokens)


def _is_verb(tokens: Tokens, at: int) -> bool:
    """Of a word or a `<>`."""
    is_node = text_at(tokens, at + 2) in SIGNS and node_at(tokens, at + 3) is not None
    return type_at(tokens, at - 1) == "CELLS" and (tokens[at].type == "WORD" or not is_node)


def _is_claim(tokens: Tokens) -> bool:
    claim = claim_at(prepared(tokens[:100]), 0)
    return claim is not None and claim.rule in ("removal", "placement")


def _target_start(tokens: Tokens, written: Tokens) -> int:
    """`[A = B - C = D]-5r6c1` and `A = B - C = D -5r6c1` are a chain and its conclusion."""
    signs = list(outer(tokens, SIGNS))
    if not signs or signs[-1] in (0, len(tokens) - 1) or tokens[signs[-1]].text != "-":
        return len(tokens)
    *others, last = signs
    is_bracketed = not others and tokens[last - 1].text == "]" and any(links_in(tokens[:last]))
    dashes = [_spacing(tokens, at) for at in others if at and tokens[at].text == "-"]
    is_minus = (
        bool(dashes)
        and all(left == right for left, right in dashes)
        and _spacing(tokens, last) == (False, True)
    )
    is_minus = is_minus and all(token.written != "=" for token in tokens[last:])
    rest = within(written, Span(tokens[last].span.start, written[-1].span.end))
    return last if (is_bracketed or is_minus) and read_conclusion(rest).claims else len(tokens)


def _spacing(tokens: Tokens, at: int) -> tuple[bool, bool]:
    return touch(tokens[at - 1], tokens[at]), touch(tokens[at], tokens[at + 1])


def outer(tokens: Tokens, texts: frozenset[str]) -> Iterator[int]:
    """Where these stand outside all brackets."""
    depth = 0
    for at, token in enumerate(tokens):
        depth += (token.text in OPENING or token.type == "OPEN") - (
            token.text in CLOSING or token.type == "CLOSE"
        )
        if depth <= 0 and token.text in texts:
            yield at


def next_chain(tail: Tokens) -> int | None:
    """Where a further step starts, in what would be the conclusion of the one before it."""
    if not {"=", "-"} <= {token.text for token in tail}:
        return None
    arrows = [at + 1 for at, token in enumerate(tail) if token.text == "=>"]
    for start, end in zip([0, *arrows], [*arrows, len(tail)], strict=True):
        tokens = Marked(tail[start:end]).tokens
        links = list(links_in(tokens))
        strong = [link for link in links if is_strong(tokens, link)]
        if 0 < len(strong) < len(links):
            return start + _cut(within(tail[start:end], Span(0, tokens[strong[0]].span.start)))
    return None


def _cut(tokens: Tokens) -> int:
    """After the last claim or finish that stands before the title of the chain that these tokens run into."""
    gaps = [at for at, token in enumerate(tokens) if token.text == ";" or is_word(token)]
    gaps = gaps or [at for at, token in enumerate(tokens) if token.text == ","]
    said = read_conclusion(tokens[: gaps[-1] + 1] if gaps else ())
    end = max((span.end for span in (*said.spans, said.finish_span)), default=0)
    cut = len(within(tokens, Span(0, end)))
    return cut + (text_at(tokens, cut) in (";", ",", ".", ")"))
