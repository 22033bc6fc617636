"""The nrc notation of SudoRules and YZF: a bivalue chain is a chain, and a whip or braid is a net."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from lark import Transformer

from logic_aic.errors import MAX_NODES, NOWHERE, InputError, Span
from logic_aic.model.details import Detail
from logic_aic.model.notation_details import InHouse, Number, WhipName
from logic_aic.model.steps import Chain, Contradiction, Link, Net, Step, Term
from logic_aic.read.chains import Implications, chain_of, locate, term_of
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.lines import Found, Lines, too_many_nodes
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.scanning import (
    back_over,
    before_arrow,
    find,
    fits,
    is_next_line,
    runs,
    unwrapped,
    words_in,
)
from logic_aic.read.tokens import Token, Tokens, _by_axis, digits_of, span_of, text_of
from logic_aic.sudoku.cells import cells_name

_WORDS = {"HOUSE": "a value such as n3", "LBRACE": "`{`", "RBRACE": "`}`", "DASH": "` - `", "DOT": "`.`"}
_GRAMMAR = Grammar("nrc", words=_WORDS)
_COORDINATES = ("CELLS", "HOUSE", "DIGITS", "n", "s", "p", ".")


class _Pair(NamedTuple):
    left: Term
    right: Term | Contradiction
    truths: tuple[str, ...]
    span: Span
    dash: Span = NOWHERE  # the link before it


class _Written(NamedTuple):
    target: Term | None
    pairs: list[_Pair]


def take(lines: Lines, at: int, heading: Tokens = ()) -> Found | None:
    """`heading` is a title that stands above the line."""
    anchor = _first_term(before_arrow(lines[at].tokens))
    if anchor is None:
        return None
    tokens, end = unwrapped(lines, at, _is_break)
    tree, before, body, tail = locate(_GRAMMAR, tokens, anchor)
    lead, span = [*heading, *before], span_of(body)
    written = build(_Builder(), tree)
    if not written.target and not _kind_named(lead) and isinstance(written.pairs[-1].right, Term):
        step = Step(_chain(written.pairs), details=tuple(_details(lead, written)), notation="nrc", span=span)
        return Found(step, end, lead, tail)
    below = lines[end].tokens if is_next_line(lines, end) else ()
    is_below = len(tail) < 2 and (fits(tail, 0, ("=>",)) or fits(below, 0, ("=>",)))
    claims = read_conclusion([*tail, *below] if is_below else tail).claims
    removed = [Term((c.digit,), c.cells, span=c.span) for c in claims if not c.placed and not c.stage]
    return Found(_whip(written, removed, lead, span), end, lead, tail)


def _first_term(tokens: Tokens) -> int | None:
    """A token of the first term, if the line is in this notation. `c1{r3 r6}{n4 n5}` is a subset."""
    if find(tokens, ("=",), (".",), (")", "}")) is not None:
        return find(tokens, ("CELLS",), ("-",))
    start = find(tokens, ("{",), ("CELLS", "HOUSE", "n", "s"))
    braced = takewhile(lambda token: token.text != "}", tokens[(start or 0) + 1 :])
    inside = [token for token in braced if token.text != ","]
    is_plain = all(token.type in _COORDINATES or token.text in _COORDINATES for token in inside)
    has_two_values = is_plain and len(runs(inside)) == 2
    is_named = (start is not None and fits(tokens, start - 1, _COORDINATES)) or fits(inside, 0, ("n",))
    return start if has_two_values and is_named and find(tokens, ("}",), ("{",)) is None else None


def _is_break(above: Tokens, below: Tokens) -> bool:
    return (above[-1].text == "-" or below[0].text == "-") and find(below[:8], ("{",)) is not None


def _kind_named(title: Tokens) -> str:
    """Which of the chains with a memory a title names, if any."""
    for kind in ("z-chain", "t-chain", "t-whip"):
        if find(title, (kind[0],), ("-",), (kind[2:],)) is not None:
            return kind
    names = words_in(title)
    if names & {"braid", "braids"}:
        return "braid"
    return "whip" if names & {"whip", "whips", "nrczt", "nrcz", "nrct", "zt", "xyzt", "xyt", "xyz"} else ""


def _details(title: Tokens, written: _Written) -> Iterator[Detail]:
    if (at := find(title, ("[",), ("DIGITS",), ("]",))) is not None:
        yield Number(title[at + 1].span, title[at + 1].text, len(written.pairs), "terms")
    for pair in written.pairs:  # only the variant knows which cells a box has
        cells = pair.left.cells + (pair.right.cells if isinstance(pair.right, Term) else ())
        yield from (InHouse(pair.span, cells, truth[1:]) for truth in pair.truths if truth[1] == "b")


def _chain(pairs: list[_Pair]) -> Chain:
    links = []
    for pair in pairs:
        links += [Link("weak", span=pair.dash), Link("strong", truths=pair.truths, span=pair.span)]
    return chain_of([node for pair in pairs for node in (pair.left, pair.right)], links[1:])


def _whip(written: _Written, removed: list[Term], title: Tokens, span: Span) -> Step:
    """One implication line for each target."""
    targets = [written.target] if written.target else removed
    if not targets:
        raise InputError("no-target", "a whip needs its target", span, "end it with `==> r1c2≠3`")
    if len(targets) * len(written.pairs) > MAX_NODES:
        raise too_many_nodes(span)
    details = list(_details(title, written))
    if (kind := _kind_named(title)) not in ("", "braid"):
        at = find(title, ("whip", "chain")) or 0
        name = title[back_over(title, at, ("z", "t"), ("-",)) : at + 1]
        details.append(WhipName(span_of(name), kind))
    net = Net(tuple(_refutation(target, written.pairs) for target in targets))
    return Step(net, details=tuple(details), notation="nrc", span=span)


def _refutation(target: Term, pairs: list[_Pair]) -> Chain:
    line = Implications(target)
    for pair in pairs:
        line.add(replace(pair.left, negated=True), pair.dash)
        line.add(pair.right, pair.span, truths=pair.truths)
    if not isinstance(line.tip, Contradiction):  # the last value sees the target
        line.add(Contradiction(target.span), target.span, implied=True)
    return line.chain()


def _axes(coordinates: Tokens) -> dict[str, str]:
    """`r2n9` and `9r2` as r: 2, n: 9."""
    axes: dict[str, str] = {}
    for token in coordinates:
        own = {"n": token.text} if token.type == "DIGITS" else _by_axis(token.text)
        if own.keys() & axes.keys():
            raise InputError("bad-cell", f"`{text_of(coordinates)[:40]}` names no candidate", token.span)
        axes |= own
    return axes


def _truths(variable: Tokens) -> tuple[str, ...]:
    """The truth that two coordinates name: `r8c3` is a cell's, and `b4n7` is `7b4`."""
    axes = _axes(variable)
    if len(axes) != 2 or any(len(numbers) > 1 for numbers in axes.values()):
        return ()
    if axes.keys() == {"r", "c"}:
        return (f"r{axes['r']}c{axes['c']}",)
    return tuple(f"{axes['n']}{axis}{axes[axis]}" for axis in "rcb" if axis in axes and "n" in axes)


def _candidate(variable: Tokens, value: Tokens) -> Term:
    fixed, span = _axes(variable), span_of(value)
    axes = fixed | _axes(value)
    place = next(("".join(a + axes[a] for a in pair) for pair in ("rc", "bp") if set(pair) <= set(axes)), "")
    if not place or "n" not in axes or ("p" in axes and place[0] == "r"):
        message = f"`{text_of(variable)[:40]}` with `{text_of(value)[:40]}` names no candidate"
        raise InputError("bad-cell", message, span)
    digits = digits_of(Token("DIGITS", axes["n"], span, axes["n"]))
    term = term_of(digits, [Token("CELLS", place, span, text_of(value))], span)
    if any(axes[axis] != fixed[axis] for axis in fixed):
        message = f"({axes['n'][:9]}){cells_name(term.cells)} is not a value of {text_of(variable)[:40]}"
        raise InputError("bad-cell", message, span)
    return replace(term, join="|" if digits[1:] else "")


class _Builder(Transformer[Token, _Written]):
    def number(self, tokens: Tokens) -> Token:
        axis = "n" if tokens[0].text == "n" else "p"
        return Token("NUMBER", axis + tokens[1].text, span_of(tokens), text_of(tokens))

    def variable(self, coordinates: Tokens) -> Tokens:
        return coordinates

    def digits(self, tokens: Tokens) -> tuple[Tokens, Tokens]:
        return tokens[:1], tokens[1:]

    def values(self, tokens: Tokens) -> tuple[Tokens, Tokens]:
        values = runs(tokens)
        if len(values) != 2 or (tokens[-1].type == "DOT" and len(values[1]) > 1):
            raise InputError("syntax", "a term has two values, as in `r8c3{n3 n7}`", span_of(tokens))
        return values[0], values[1]

    def term(self, parts: list[Any]) -> _Pair:
        variable: Tokens = next((part for part in parts if isinstance(part, list)), [])
        left, right = next(part for part in parts if type(part) is tuple)
        span = span_of(sorted([*variable, *(p for p in parts if isinstance(p, Token))], key=lambda t: t.span))
        last = Contradiction(right[0].span) if right[0].type == "DOT" else _candidate(variable, right)
        return _Pair(_candidate(variable, left), last, _truths(variable), span)

    def linked(self, tokens: Tokens) -> _Pair:
        digit, left, _, right = tokens
        axes, others = _by_axis(left.text), _by_axis(right.text)
        truths = tuple(
            digit.text + axis + axes[axis] for axis in "rcb" if axes.get(axis) == others.get(axis, 0)
        )
        ends = (term_of(digits_of(digit), [place], place.span) for place in (left, right))
        return _Pair(next(ends), next(ends), tuple(t for t in truths if len(t) == 3)[:1], span_of(tokens))

    def target(self, tokens: Tokens) -> Term:
        return term_of(digits_of(tokens[0]), tokens[1:], span_of(tokens))

    def start(self, parts: list[Any]) -> _Written:
        target = parts.pop(0) if isinstance(parts[0], Term) else None
        dashed = parts if target else [parts[0].left, *parts]
        pairs = [pair._replace(dash=dash.span) for dash, pair in zip(dashed[::2], dashed[1::2], strict=True)]
        for pair in pairs[:-1]:
            if isinstance(pair.right, Contradiction):
                raise InputError("syntax", "only the last term of a whip may end in a dot", pair.right.span)
        return _Written(target, pairs)
