"""The parts of a description, by the first rule of grammar/pattern.lark that takes all of it."""

from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from logic_aic.errors import InputError
from logic_aic.model.pattern_names import Kind
from logic_aic.model.patterns import Part
from logic_aic.read.lines import refuse_past_limits
from logic_aic.read.parsing import Grammar, build
from logic_aic.read.patterns.description import Description, parts_of, with_houses
from logic_aic.read.patterns.lists import Lists, listed
from logic_aic.read.patterns.solvers import SolverLine
from logic_aic.read.scanning import find, fits, words_in
from logic_aic.read.tokens import Token, Tokens, touch

# The rules that are tried before `description`, each with its families.
_OWN_RULES = {
    "fish": ("fish",),
    "explainer": (
        "single",
        "locked",
        "subset",
        "fish",
        "turbot",
        "wing",
        "deadly",
        "grave",
        "aligned",
        "cycle",
    ),
    "sudorules": ("subset", "fish"),
    "blossom": ("blossom",),
    "hidden_sets": ("ahs",),
    "sets": ("sets",),
}
GRAMMAR = Grammar("pattern", starts=("description", "petal_line", "wiki", *_OWN_RULES))


def parts_in(tokens: Tokens, kind: Kind) -> list[Part] | None:
    if not tokens:
        return []
    refuse_past_limits(tokens)
    for rule in (rule for rule, families in _OWN_RULES.items() if kind.family in families):
        parts: list[Part] | None = built(
            SolverLine(kind), listed(tokens, () if rule == "sets" else (",",)), rule
        )
        if parts is not None:
            return parts
    tokens = _with_commons(tokens) if kind.family == "als" else _without_link_sign(tokens)
    if kind.family == "sets" or _has_links(tokens):
        return None
    marked = listed(with_houses(tokens, kind))
    items = built(Description(), _with_sets_parted(marked) if kind.family == "als" else marked, "description")
    with suppress(InputError):
        return None if items is None else _with_ends(parts_of(items, kind), kind)
    return None


def _with_ends(parts: list[Part], kind: Kind) -> list[Part]:
    """Two cells that two others connect are the ends."""
    placed = [(part.role, len(part.cells)) for part in parts if part.cells]
    if kind.family != "turbot" or placed != [("", 2), ("link", 2)]:
        return parts
    return [replace(part, role="end") if part.cells and not part.role else part for part in parts]


def built(builder: Lists, tokens: Tokens, rule: str) -> Any:
    """None if the rule does not fit. A cell or a digit that cannot exist is an error under any rule."""
    try:
        return build(builder, GRAMMAR.parse(tokens, rule))
    except InputError as error:
        if error.code != "syntax":
            raise
        return None


def _has_links(tokens: Tokens) -> bool:
    """A dash from a place to a digit or a node is a weak link, and one before a digit is a removal."""
    for at in (at for at, token in enumerate(tokens[:-1]) if token.text == "-"):
        is_digit = tokens[at + 1].type == "DIGITS"
        if is_digit and touch(tokens[at], tokens[at + 1]) and not touch(tokens[at - 1], tokens[at]):
            return True
        is_node = tokens[at + 1].text in "([" and find(tokens[at + 3 : at + 5], ("CELLS",)) is not None
        if (is_digit or is_node) and fits(tokens, at - 1, ("CELLS", ")", "]", "}")):
            return True
    return False


def _with_commons(tokens: Tokens) -> list[Token]:
    """The `-6-` of `ALS(268)r27c7 -6- ALS(1236)r689c8` as `X 6`."""
    return [
        token._replace(type="WORD", text="x")
        if fits(tokens, at, ("-",), ("DIGITS",), ("-",), ("als",))
        else token
        for at, token in enumerate(tokens)
    ]


def _without_link_sign(tokens: Tokens) -> Tokens:
    """After the word `link`, the `=` of `r5c2=r5c8` says no more than that word."""
    at = find(tokens, ("CELLS",), ("=",))
    if at is None or find(tokens[at + 2 : at + 4], ("CELLS",)) is None:
        return tokens
    return [*tokens[: at + 1], *tokens[at + 2 :]] if words_in(tokens[:at][-5:]) & {"link", "sl"} else tokens


def _with_sets_parted(tokens: list[Token]) -> list[Token]:
    """In `r1c12,r2c1, r5c34`, with no names for the sets, only the blank parts them."""
    if {token.type for token in dropwhile(lambda token: token.type != "CELLS", tokens)} != {"CELLS", "LIST"}:
        return tokens
    return [
        token._replace(type="SIGN", text=";") if token.written == "," and not touch(token, after) else token
        for token, after in zip(tokens, (*tokens[1:], tokens[-1]), strict=True)
    ]
