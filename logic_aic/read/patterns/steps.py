"""Cutting a line into what leads up to a pattern, its name, its description and its conclusion."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from logic_aic.errors import Span
from logic_aic.model.pattern_names import kind_of
from logic_aic.model.patterns import Part, Pattern
from logic_aic.model.steps import Claim, Step
from logic_aic.read.lines import Found, Lines, numbering
from logic_aic.read.patterns.explanation import explanation
from logic_aic.read.patterns.lists import listed, with_repeats, with_squares
from logic_aic.read.patterns.names import Name, names_in
from logic_aic.read.patterns.parts import GRAMMAR, built, parts_in
from logic_aic.read.patterns.solvers import SolverLine, WikiLine, number_part
from logic_aic.read.scanning import before_arrow, find, fits, words_in
from logic_aic.read.tokens import Token, Tokens, span_of, text_of

_ARROWS = frozenset(("->", "so", "thus", "hence", "therefore", "gives", "giving", "guess"))
_VERBS = frozenset(("eliminates", "eliminating", "eliminate", "eliminations", "elims", "removes", "removing"))
_CONCLUDING = _ARROWS | _VERBS | {"remove", "kills", "deletes", "excludes", "places"}
_OF_EXOCETS = frozenset(("check", "target", "je", "base", "basecands", "cleanup", "requirements", "need"))
_IMPLIED_NAMES = {"sets": "Set Logic", "als": "Almost Locked Sets", "fish": "Fish"}
_LONGEST = 1_500  # tokens before the arrow
_CELLS, _DIGITS = ("CELLS",), ("DIGITS",)


def take(lines: Lines, at: int) -> Found | None:
    """The pattern that starts in that line. One with a word or a link that no rule takes is not ours."""
    tokens = lines[at].tokens
    if found := _wiki_sentence(tokens, at):
        return found
    head = before_arrow(tokens)
    names = (*islice(names_in(head), 3), *_implied_name(head)) if len(head) <= _LONGEST else ()
    return next(filter(None, (_Line(lines, at, name).found() for name in names)), None)


def _wiki_sentence(tokens: Tokens, at: int) -> Found | None:
    start = find(tokens[:12], ("rule", "if"))
    if start is None or not words_in(tokens) & {"restricted", "forcing"}:
        return None
    step, span = built(WikiLine(), listed(with_squares(tokens[start:])), "wiki"), span_of(tokens[start:])
    return (
        Found(replace(step, notation="sudokuwiki", span=span), at + 1, tokens[:start], (), (span,))
        if step
        else None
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


def _conclusions(tokens: Tokens, start: int) -> list[int]:
    """Where the conclusion may start: at the arrow, or else at a word or a claim."""
    arrow = len(before_arrow(tokens))
    at = next((at for at in range(start, arrow) if _starts_conclusion(tokens, at)), arrow)
    while start + 2 <= at < arrow and fits(tokens, at - 2, _CELLS, (",",), _CELLS):
        at -= 2
    return list(dict.fromkeys((arrow, at) if arrow < len(tokens) else (at, arrow)))


def _starts_conclusion(tokens: Tokens, at: int) -> bool:
    is_removal = fits(tokens, at, ("-",), _DIGITS, _CELLS) or fits(tokens, at, _CELLS, ("<>",), _DIGITS)
    is_placement = fits(tokens, at, _CELLS, ("=",), _DIGITS) and not fits(tokens, at + 3, _CELLS)
    return is_removal or is_placement or tokens[at].text in _CONCLUDING


def _from_arrow(tokens: Tokens) -> Tokens:
    """A conclusion, with the arrow that it may lack."""
    if not tokens or tokens[0].text == "=>":
        return tokens
    start = tokens[0].span.start
    return [Token("SIGN", "=>", Span(start, start), ""), *tokens[tokens[0].text in _ARROWS :]]


def _spans_of(*stretches: Tokens) -> tuple[Span, ...]:
    """Of each stretch that holds more than signs."""
    said = ([token for token in tokens if token.type != "SIGN"] for tokens in stretches)
    return tuple(span_of(tokens) for tokens in said if tokens)


class _Line:
    """One way to read a line: with this as its name."""

    def __init__(self, lines: Lines, at: int, name: Name) -> None:
        self.lines, self.at, self.name, self.kind = lines, at, name, name.kind
        self.tokens = tokens = lines[at].tokens
        self.with_cells = [*tokens[: name.end], *with_squares(tokens[name.end :])]
        # Explainer puts a rating before a line, and a code after some names: `5.5, WXYZ-Wing 126: Cells`.
        self.is_rated = fits(tokens, 1, (".",), _DIGITS, (",",))
        self.opening = 4 if self.is_rated else numbering(tokens)
        is_coded = fits(tokens, name.end, _DIGITS, (":",), ("cell", "cells")) and tokens[name.end].text[1:]
        self.start = name.end + bool(
            is_coded and self.kind.family in ("wing", "turbot")
        )  # of the description

    def found(self) -> Found | None:
        if self.kind.family == "trust":
            return self._exocet() if "exocet" in self.kind.words else self._on_trust()
        described = map(self._described, _conclusions(self.with_cells, self.start))
        return self._explained() or self._single_in_house() or next(filter(None, described), None)

    def _step(
        self, first: int, end: int, parts: Sequence[Part] = (), *, claims: Sequence[Claim] = ()
    ) -> Found:
        """The step whose body is the tokens from `first` to `end`."""
        tokens, name, span = self.tokens, self.name, span_of(self.tokens[first:end])
        named = tokens[name.start : self.start]
        name_span = span_of(named) if named else Span(span.start, span.start)
        title = text_of(tokens[name.start : name.end]) or _IMPLIED_NAMES[self.kind.family]
        pattern = Pattern(title, tuple(parts), name_span, code=text_of(tokens[name.end : self.start]))
        claims = claims or (self._placement(parts) if end == len(tokens) else ())
        is_lettered = self.with_cells != list(tokens)
        step = Step(pattern, tuple(claims), title=title, notation="pattern", lettered=is_lettered, span=span)
        phrases = (word.span for word in GRAMMAR.keywords(tokens[self.start : end]) if " " in word.text)
        return Found(step, self.at + 1, tokens[:first], _from_arrow(tokens[end:]), (name_span, *phrases))

    def _placement(self, parts: Sequence[Part]) -> list[Claim]:
        """A single that names its cell and its digit claims that placement."""
        cells, digits = [part for part in parts if part.cells], [part for part in parts if part.digits]
        if self.kind.family != "single" or len(cells) != 1 or len(digits) != 1:
            return []
        return [Claim(digits[0].digits[0], cells[0].cells[:1], True, span=cells[0].span.to(digits[0].span))]

    def _run_on(self, found: Found, end: int, skipped: tuple[Span, ...] = ()) -> Found:
        """The step, with the lines up to `end` as part of it."""
        span = found.step.span.to(self.lines[end - 1].span) if end > found.end else found.step.span
        return found._replace(step=replace(found.step, span=span, skipped=skipped), end=end)

    def _line(self, at: int) -> Tokens:
        return self.lines[at].tokens if at < len(self.lines) else ()

    def _described(self, end: int) -> Found | None:
        tokens, first, family = self.tokens, self.name.start, self.kind.family
        own = self.with_cells[self.start : end]
        own = own[:-1] if own and own[-1].text in (":", ",", ".", ";") else own
        parts = parts_in(own, self.kind)
        if parts is None or (first == self.start and not _has_place(parts)) or (family == "basics" and parts):
            return None
        parts = [with_repeats(part, own) for part in parts]
        opening = self._opening_of(parts)
        if early := parts_in(tokens[opening:first], self.kind):
            first, parts = opening, early + parts
        elif find(tokens[:first], _CELLS) is not None and tokens[first - 1].text not in ":,;.":
            return None
        after = self.at + 1
        while family == "blossom" and (petal := self._petal(after)):
            parts, after = parts + petal, after + 1
        if family == "sets" and (counted := self._with_counted_results(first, end, parts)):
            return counted
        found = self._run_on(self._step(first, end, parts), after)
        return found if found.tail or self._stands_alone(found, parts) else None

    def _opening_of(self, parts: list[Part]) -> int:
        """The number in `12: naked pair in row 1` is not the line's, if the pair has no other digits."""
        is_bare = self.kind.family == "subset" and not any(part.digits or part.cells for part in parts)
        return 0 if is_bare else self.opening

    def _with_counted_results(self, first: int, end: int, parts: list[Part]) -> Found | None:
        """YZF says `2 eliminations`, in this line or the next, and lists them in the next."""
        said, below = self.tokens[end + 1 :], self._line(self.at + 1)
        results = [*said, *below]
        if not below or len(said) > 2 or not fits(results, 0, _DIGITS, ("eliminations",)):
            return None
        found = self._step(first, end, [*parts, number_part("results", results[0])])
        step = replace(found.step, span=found.step.span.to(results[1].span))
        return found._replace(
            step=step, end=self.at + 2, tail=_from_arrow(results[2 + fits(results, 2, (":",)) :])
        )

    def _petal(self, at: int) -> list[Part] | None:
        return (
            built(SolverLine(self.kind), listed(tokens), "petal_line") if (tokens := self._line(at)) else None
        )

    def _stands_alone(self, found: Found, parts: list[Part]) -> bool:
        """Whether a line with no conclusion is a step, and not the title of a chain or a remark."""
        following = self._line(found.end)
        if fits(following, 0, ("=>",)):
            return True
        if not _has_place(parts) or len(found.lead) > self.opening + 2:
            return False
        signs, colon = words_in(before_arrow(following)), find(following[:12], (":",))
        is_chain = "->" in signs or {"=", "-"} <= signs
        has_own_name = colon is not None and find(following[:colon], _CELLS) is None
        return self.is_rated or (self.tokens[-1].text != ":" and (has_own_name or not is_chain))

    def _single_in_house(self) -> Found | None:
        """`Hidden Single: r2c1=5 in box 1` says more after its claim."""
        own = self.tokens[self.start :]
        unsigned = [token for token in own if token.text != "="]
        if self.kind.family != "single" or len(unsigned) != len(own) - 1:
            return None
        parts = parts_in(unsigned, self.kind) or ()
        return self._step(self.name.start, len(self.tokens), parts) if any(p.houses for p in parts) else None

    def _explained(self) -> Found | None:
        is_explainable = self.kind.family in ("deadly", "grave", "aligned")
        if not is_explainable or parts_in(self.tokens[self.start :], self.kind) != []:
            return None
        said, end = explanation(self.lines, self.at + 1)
        parts = [part for part in said if isinstance(part, Part)]
        claims = [claim for claim in said if isinstance(claim, Claim)]
        return (
            self._run_on(self._step(self.name.start, len(self.tokens), parts, claims=claims), end)
            if said
            else None
        )

    def _on_trust(self) -> Found | None:
        """What it says before its conclusion is not read."""
        end = _conclusions(self.tokens, self.start)[0]
        if (
            end == len(self.tokens)
            or words_in(self.tokens[:end]) & {"=", "->"}
            or "kraken" in self.kind.words
        ):
            return None
        return self._run_on(
            self._step(self.name.start, end), self.at + 1, _spans_of(self.tokens[self.start : end])
        )

    def _exocet(self) -> Found | None:
        """YZF goes on for several lines, and one of them has all the results."""
        lines = [self.tokens[self.start :]]
        while words_in((following := self._line(self.at + len(lines)))[:14]) & _OF_EXOCETS:
            lines.append(following)
        if not (tail := next(filter(None, (tokens[len(before_arrow(tokens)) :] for tokens in lines)), ())):
            return None
        said = [token for tokens in lines for token in tokens]
        at = said.index(tail[0])
        found = self._step(self.name.start, self.start)._replace(tail=tail)
        return self._run_on(found, self.at + len(lines), _spans_of(said[:at], said[at + len(tail) :]))


def _has_place(parts: Sequence[Part]) -> bool:
    return any(part.cells or part.houses for part in parts)
