"""Loading the grammars, and putting a parser's complaints into a player's words."""

import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedInput, UnexpectedToken

from logic_aic.errors import InputError, Span
from logic_aic.read.text import Page

Parsed: TypeAlias = Tree[Token]


def grammar_text(name: str) -> str:
    """A wheel holds grammar/ inside the package; a checkout holds it beside the package."""
    package = os.path.dirname(os.path.dirname(__file__))
    inside = os.path.join(package, "grammar", f"{name}.lark")
    beside = os.path.join(os.path.dirname(package), "grammar", f"{name}.lark")
    with open(inside if os.path.isfile(inside) else beside, encoding="utf-8") as file:
        return file.read()


@cache
def _parser(name: str) -> Lark:
    # Eureka's terminals need no context, and one scanner is much quicker to build than one for each state.
    lexer = "basic" if name == "eureka" else "contextual"
    # The tables are kept with this module's bytecode, so they are trusted no further than it is. Lark
    # rebuilds them if they are stale or damaged, and does without if they cannot be written.
    tables = os.path.join(
        os.path.dirname(__file__), "__pycache__", f"{name}.{sys.implementation.cache_tag}.tables"
    )
    return Lark(
        grammar_text(name),
        parser="lalr",
        lexer=lexer,
        maybe_placeholders=False,
        g_regex_flags=re.ASCII,
        cache=tables,
    )


def parse(name: str, page: Page, span: Span, words: Mapping[str, str]) -> Parsed:
    """Parse a stretch of the page. `words` says what a player calls each terminal that may be missing."""
    try:
        return _parser(name).parse(page[span])
    except UnexpectedInput as error:
        token = error.token if isinstance(error, UnexpectedToken) else None
        if token is not None and token.type == "$END":
            where, found = Span(max(span.start, span.end - 1), span.end), "the text ends too soon"
        else:
            start = span.start + (error.pos_in_stream or 0)
            word = token or re.split(r"[\W\d_]", page.text[start : min(start + 40, span.end)])[0]
            where = Span(start, start + max(len(word), 1))
            found = f"`{page[where].strip()[:40]}` cannot stand here"
        accepted = error.interactive_parser.accepts() if error.interactive_parser else ()  # type: ignore[no-untyped-call]
        wanted = list(dict.fromkeys(word for terminal, word in words.items() if terminal in accepted))
        raise InputError(
            "syntax", found + (f": expected {' or '.join(wanted)}" if wanted else ""), where
        ) from None


def span_of(token: Token, parsed: Span) -> Span:
    """Where on the page a token lies, given the stretch that was parsed."""
    start = parsed.start + (token.start_pos or 0)
    return Span(start, start + len(token))
