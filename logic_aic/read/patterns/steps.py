"""Cutting a line into what leads up to a pattern, its name, its description and its conclusion."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import dropwhile, islice

from logic_aic.errors import InputError, Span
from logic_aic.model.pattern_names import Kind, kind_of
from logic_aic.model.patterns import Part, Pattern
from logic_aic.model.steps import Claim, Step
from logic_aic.read.lines import Found, Lines, numbering, refuse_past_limits
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.patterns.description import Description, parts_of, with_houses
from logic_aic.read.patterns.lists import listed, with_repeats, with_squares
from logic_aic.read.patterns.names import Name, names_in
from logic_aic.read.patterns.solvers import SolverLine, number_part
from logic_aic.read.patterns.sudokuwiki import RULES, WikiLine
from logic_aic.read.tokens import Token, Tokens, span_of, text_of, touch

# The rules of grammar/pattern.lark that are tried for a family before `description`.
_OWN_RULES = {
    "fish": ("fish", "explainer", "sudorules"),
    "subset": ("explainer", "sudorules"),
    "blossom": ("blossom",),
    "ahs": ("hidden_sets",),
    "sets": ("sets",),
    **dict.fromkeys(
        ("single", "locked", "turbot", "wing", "deadly", "grave", "aligned", "cycle"), ("explainer",)
    ),
}
_RULES = (
    "description",
    "petal_line",
    *RULES.values(),
    *dict.fromkeys(rule for rules in _OWN_RULES.values() for rule in rules),
)
_GRAMMAR = Grammar("pattern", starts=_RULES)
_ARROWS = frozenset(("->", "so", "thus", "hence", "therefore", "gives", "giving", "guess"))
_VERBS = frozenset(("eliminates", "eliminating", "eliminate", "eliminations", "elims", "removes", "removing"))
_CONCLUDING = _ARROWS | _VERBS | {"remove", "kills", "deletes", "excludes", "places"}
_OF_EXOCETS = frozenset(("check", "target", "je", "base", "basecands", "cleanup", "requirements", "need"))
_IMPLIED_NAMES = {"sets": "Set Logic", "als": "Almost Locked Sets", "fish": "Fish"}
_LONGEST = 1_500  # tokens before the arrow


def take(lines: Lines, at: int) -> Found | None:
    """The pattern that starts in that line. One with a word or a link that no rule takes is not ours."""
    tokens = lines[at].tokens
    if found := _wiki_sentence(tokens, at):
        return found
    arrow = next((index for index, token in enumerate(tokens) if token.text == "=>"), len(tokens))
    if arrow > _LONGEST:
        return None
    head = tokens[:arrow]
    for name in (*islice(names_in(head), 3), *_implied_name(head)):
        if found := _Line(lines, at, name).found(arrow):
            return found
    return None


def _wiki_sentence(tokens: Tokens, at: int) -> Found | None:
    start = next((index for index, token in enumerate(tokens[:12]) if token.text in RULES), None)
    if start is None or not any(token.text in ("restricted", "forcing") for token in tokens):
        return None
    own = tokens[start:]
    try:
        tree = _GRAMMAR.parse(listed(with_squares(own)), RULES[own[0].text])
    except InputError:
        return None
    step: Step = build(WikiLine(), tree)
    return Found(
        replace(step, notation="sudokuwiki", span=span_of(own)), at + 1, tokens[:start], (), (span_of(own),)
    )


def _implied_name(head: Tokens) -> Iterator[Name]:
    """A fish, sets, or truths and covers need no name."""
    start, texts = numbering(head), [token.text for token in head]
    if "truths" in texts or "truth" in texts:
        yield Name(start, start, kind_of("Set Logic"))
    elif texts.count("als") > 1:
        yield Name(start, start, kind_of("Almost Locked Sets"))
    elif ("\\" in texts or "/" in texts) and sum(token.type == "HOUSE" for token in head) > 1:
        yield Name(start, start, kind_of("Fish"))


def parts_in(tokens: Tokens, kind: Kind) -> list[Part] | None:
    """The parts of a description, by the family's own rule or else the general one."""
    if not tokens:
        return []
    refuse_past_limits(tokens)
    for rule in _OWN_RULES.get(kind.family, ()):
        if (
            parts := _built(SolverLine(kind), listed(tokens, () if rule == "sets" else (",",)), rule)
        ) is not None:
            return parts
    tokens = _with_commons(tokens) if kind.family == "als" else _without_link_sign(tokens)
    if kind.family == "sets" or _has_links(tokens):
        return None
    marked = listed(with_houses(tokens, kind))
    if kind.family == "als" and not any(
        token.type != "LIST" and token.type != "CELLS" for token in _from_cells(marked)
    ):
        marked = _with_blanks_parting(marked)
    items = _built(Description(kind), marked, "description")
    with suppress(InputError):
        return None if items is None else parts_of(list(items), kind)
    return None


def _built(builder: SolverLine | Description, tokens: Tokens, rule: str) -> list[Part] | None:
    """None if the rule does not fit. A cell or a digit that cannot exist is an error under any rule."""
    try:
        parts: list[Part] = build(builder, _GRAMMAR.parse(tokens, rule))
    except InputError as error:
        if error.code != "syntax":
            raise
        return None
    return parts


def _has_links(tokens: Tokens) -> bool:
    """A dash from a place to a digit or a node is a weak link, and one before a digit is a removal."""
    for at in range(len(tokens) - 1):
        before, after = tokens[at - 1], tokens[at + 1 : at + 5]
        is_signed = tokens[at].text == "-" and after[0].type == "DIGITS" and touch(tokens[at], after[0])
        if is_signed and not (at and touch(before, tokens[at])):
            return True
        if not at or tokens[at].text != "-" or (before.type != "CELLS" and before.text not in ")]}"):
            continue
        if after[0].type == "DIGITS" or (after[0].text in "([" and any(t.type == "CELLS" for t in after[2:])):
            return True
    return False


def _with_commons(tokens: Tokens) -> list[Token]:
    """The `-6-` of `ALS(268)r27c7 -6- ALS(1236)r689c8` as `X 6`."""
    found = list(tokens)
    for at in range(len(tokens) - 3):
        if [tokens[at + step].text for step in (0, 2, 3)] == ["-", "-", "als"]:
            found[at] = tokens[at]._replace(type="WORD", text="x")
    return found


def _without_link_sign(tokens: Tokens) -> Tokens:
    """After the word `link`, the `=` of `r5c2=r5c8` says no more than that word."""
    for at in range(1, len(tokens) - 1):
        is_between = tokens[at - 1].type == "CELLS" and any(
            t.type == "CELLS" for t in tokens[at + 1 : at + 3]
        )
        if tokens[at].text == "=" and is_between and any(t.text in ("link", "sl") for t in tokens[:at][-6:]):
            return [*tokens[:at], *tokens[at + 1 :]]
    return tokens


def _from_cells(tokens: Tokens) -> Tokens:
    return tokens[next((at for at, token in enumerate(tokens) if token.type == "CELLS"), 0) :]


def _with_blanks_parting(tokens: list[Token]) -> list[Token]:
    """In `r1c12,r2c1, r5c34`, with no names for the sets, only the blank parts them."""
    return [
        token._replace(type="SIGN", text=";") if token.written == "," and not touch(token, after) else token
        for token, after in zip(tokens, (*tokens[1:], tokens[-1]), strict=True)
    ]


def _conclusions(tokens: Tokens, start: int, arrow: int) -> Iterator[int]:
    """Where the conclusion may start: at the arrow, or else at a word or a claim."""
    if arrow < len(tokens):
        yield arrow
    for at in range(start, arrow):
        kinds = [
            token.type if token.type in ("CELLS", "DIGITS") else token.text for token in tokens[at : at + 3]
        ]
        if tokens[at].text in _CONCLUDING or kinds == ["-", "DIGITS", "CELLS"]:
            yield at
            return
        is_node = any(token.type == "CELLS" for token in tokens[at + 3 : at + 4])  # `r1c2 = 5r1c7`
        if kinds == ["CELLS", "<>", "DIGITS"] or (kinds == ["CELLS", "=", "DIGITS"] and not is_node):
            while at - 2 >= start and tokens[at - 1].text == "," and tokens[at - 2].type == "CELLS":
                at -= 2
            yield at
            return
    yield arrow


def _from_arrow(tokens: Tokens) -> Tokens:
    """A conclusion, with the arrow that it may lack."""
    if not tokens or tokens[0].text == "=>":
        return tokens
    start = tokens[0].span.start
    return [Token("SIGN", "=>", Span(start, start), ""), *tokens[tokens[0].text in _ARROWS :]]


class _Line:
    """One way to read a line: with this as its name."""

    def __init__(self, lines: Lines, at: int, name: Name) -> None:
        self.lines, self.at, self.tokens, self.kind = lines, at, lines[at].tokens, name.kind
        self.name = name
        self.own = [*self.tokens[: name.end], *with_squares(self.tokens[name.end :])]
        self.is_lettered = self.own != list(self.tokens)
        self.text = text_of(self.tokens[name.start : name.end]) or _IMPLIED_NAMES[name.kind.family]

    def found(self, arrow: int) -> Found | None:
        start = self._after_code()
        if self.kind.family == "trust":
            return self._on_trust(start, arrow)
        if found := self._explained(start) or self._single_in_house(start, arrow):
            return found
        for end in dict.fromkeys(_conclusions(self.own, start, arrow)):
            if (found := self._described(start, end)) and (found.tail or self._stands_alone(found)):
                return found
        return None

    def _after_code(self) -> int:
        """Explainer puts a code of its own after some names: `WXYZ-Wing 126: Cells`."""
        end = self.name.end
        rest = self.tokens[end : end + 3]
        is_coded = (
            len(rest) == 3 and rest[0].type == "DIGITS" and rest[1].text == ":" and "cell" in rest[2].text
        )
        return end + (is_coded and self.kind.family in ("wing", "turbot") and len(rest[0].text) > 1)

    def _step(self, first: int, start: int, end: int, parts: list[Part]) -> Found:
        tokens, name = self.tokens, self.name
        span = span_of(tokens[first:end])
        name_span = (
            span_of(tokens[name.start : start]) if start > name.start else Span(span.start, span.start)
        )
        step = Step(
            Pattern(self.text, tuple(parts), name_span, code=text_of(tokens[name.end : start])),
            title=self.text,
            notation="pattern",
            lettered=self.is_lettered,
            span=span,
        )
        keywords = (
            _GRAMMAR.keywords(tokens[start:end]) if any(t.type == "DIGITS" for t in tokens[start:end]) else ()
        )
        noted = (name_span, *(word.span for word in keywords if " " in word.text))
        return Found(step, self.at + 1, tokens[:first], _from_arrow(tokens[end:]), noted)

    def _described(self, start: int, end: int) -> Found | None:
        tokens, first = self.tokens, self.name.start
        own: Tokens = self.own[start:end]
        own = own[:-1] if own and own[-1].text in (":", ",", ".", ";") else own
        parts = parts_in(own, self.kind)
        if parts is None or (first == start and not any(part.cells or part.houses for part in parts)):
            return None
        if self.kind.family == "basics" and parts:
            return None
        parts = list(map(partial(with_repeats, tokens=own), parts))
        opening = (
            self._opening()
            if any(part.digits or part.cells for part in parts) or self.kind.family != "subset"
            else 0
        )
        if early := parts_in(tokens[opening:first], self.kind) if opening < first else None:
            first, parts = opening, early + parts
        elif any(token.type == "CELLS" for token in tokens[:first]) and tokens[first - 1].text not in ":,;.":
            return None
        return self._with_later_lines(self._step(first, start, end, parts))

    def _opening(self) -> int:
        """Where the line starts, after its number or Explainer's rating."""
        texts = [token.text for token in self.tokens[:4]]
        return 4 if texts[1::2] == [".", ","] else numbering(self.tokens)

    def _stands_alone(self, found: Found) -> bool:
        """Whether a line with no conclusion is a step, and not the title of a chain or a remark."""
        pattern = found.step.body
        assert isinstance(pattern, Pattern)
        following = self.lines[found.end].tokens if found.end < len(self.lines) else ()
        texts = [token.text for token in following]
        if texts[:1] == ["=>"]:
            return True
        if (
            not any(part.cells or part.houses for part in pattern.parts)
            or len(found.lead) > self._opening() + 2
        ):
            return False
        before_arrow = texts[: texts.index("=>")] if "=>" in texts else texts
        is_title = (
            self.tokens[-1].text == ":"
            or "->" in before_arrow
            or ("=" in before_arrow and "-" in before_arrow)
        )
        return (
            not is_title
            or self._opening() == 4
            or (bool(following) and self.tokens[-1].text != ":" and _is_named(following))
        )

    def _with_later_lines(self, found: Found) -> Found:
        """A blossom's petals, and the results of YZF's rank 0 patterns, stand in the lines that follow."""
        pattern, end = found.step.body, found.end
        assert isinstance(pattern, Pattern)
        parts, tail, span = list(pattern.parts), found.tail, found.step.span
        while self.kind.family == "blossom" and end < len(self.lines):
            petal = _built(SolverLine(self.kind), listed(self.lines[end].tokens), "petal_line")
            if petal is None:
                break
            parts, span, end = parts + petal, span.to(self.lines[end].span), end + 1
        if self.kind.family == "sets" and end < len(self.lines):
            results = [*tail[1:], *self.lines[end].tokens]
            if (
                len(tail) in (0, 3)
                and results[0].type == "DIGITS"
                and results[1:2]
                and results[1].text == "eliminations"
            ):
                parts.append(number_part("results", results[0]))
                tail, end = (
                    _from_arrow(results[2 + ((results[2:3] and results[2].text == ":") or 0) :]),
                    end + 1,
                )
                span = span.to(results[1].span)
        step = replace(found.step, body=replace(pattern, parts=tuple(parts)), span=span)
        return _with_placement(found._replace(step=step, end=end, tail=tail))

    def _single_in_house(self, start: int, arrow: int) -> Found | None:
        """`Hidden Single: r2c1=5 in box 1` says more after its claim."""
        own = self.tokens[start:]
        if self.kind.family != "single" or arrow < len(self.tokens) or [t.text for t in own].count("=") != 1:
            return None
        parts = parts_in([token for token in own if token.text != "="], self.kind)
        if not parts or not any(part.houses for part in parts):
            return None
        return _with_placement(self._step(self.name.start, start, len(self.tokens), parts))

    def _explained(self, start: int) -> Found | None:
        if (
            self.kind.family not in ("deadly", "grave", "aligned")
            or parts_in(self.tokens[start:], self.kind) != []
        ):
            return None
        from logic_aic.read.patterns.explanation import explanation  # a grammar that few posts need

        if (read := explanation(self.lines, self.at + 1)) is None:
            return None
        said, end = read
        found = self._step(self.name.start, start, len(self.tokens), [p for p in said if isinstance(p, Part)])
        claims = tuple(claim for claim in said if isinstance(claim, Claim))
        span = found.step.span.to(self.lines[end - 1].span)
        return found._replace(step=replace(found.step, claims=claims, span=span), end=end)

    def _on_trust(self, start: int, arrow: int) -> Found | None:
        """What it says before its conclusion is not read."""
        if "exocet" in self.kind.words:
            return self._exocet(start)
        end = next(_conclusions(self.tokens, start, arrow))
        texts = [token.text for token in self.tokens[:end]]
        if end == len(self.tokens) or "=" in texts or "->" in texts or "kraken" in self.kind.words:
            return None
        found = self._step(self.name.start, start, end, [])
        unread = [token for token in self.tokens[start:end] if token.type != "SIGN"]
        return found._replace(step=replace(found.step, skipped=(span_of(unread),) if unread else ()))

    def _exocet(self, start: int) -> Found | None:
        """YZF goes on for several lines, and one of them has all the results."""
        end = self.at + 1
        while end < len(self.lines) and any(t.text in _OF_EXOCETS for t in self.lines[end].tokens[:14]):
            end += 1
        lines = [self.tokens[start:], *(line.tokens for line in self.lines[self.at + 1 : end])]
        tails = (list(dropwhile(lambda token: token.text != "=>", tokens)) for tokens in lines)
        if (tail := next(filter(None, tails), None)) is None:
            return None
        around = [token for tokens in lines for token in tokens if token.type != "SIGN"]
        before = [token for token in around if token.span < tail[0].span]
        after = [token for token in around if token.span > tail[-1].span]
        found = self._step(self.name.start, start, start, [])
        skipped = tuple(span_of(tokens) for tokens in (before, after) if tokens)
        step = replace(found.step, skipped=skipped, span=found.step.span.to(self.lines[end - 1].span))
        return found._replace(step=step, end=end, tail=tail)


def _is_named(tokens: Tokens) -> bool:
    """Whether the line starts with a name and a colon, as the next line of a log does."""
    texts = [token.text for token in tokens[:12]]
    return ":" in texts and not any(token.type == "CELLS" for token in tokens[: texts.index(":")])


def _with_placement(found: Found) -> Found:
    """A single that names its cell and its digit claims that placement."""
    pattern = found.step.body
    assert isinstance(pattern, Pattern)
    cells = [part for part in pattern.parts if part.cells]
    digits = [part for part in pattern.parts if part.digits]
    if pattern.kind.family != "single" or found.tail or len(cells) != 1 or len(digits) != 1:
        return found
    claim = Claim(digits[0].digits[0], cells[0].cells[:1], placed=True, span=cells[0].span.to(digits[0].span))
    return found._replace(step=replace(found.step, claims=(claim,)))
