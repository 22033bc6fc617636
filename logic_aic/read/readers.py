"""The readers of steps, in the order in which a line is offered to them."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import NamedTuple, TypeAlias

from logic_aic.read import signs
from logic_aic.read.lines import Found, Lines
from logic_aic.read.pattern_signs import is_unlike_a_chain, may_be_pattern
from logic_aic.read.tokens import Tokens

Take: TypeAlias = Callable[[Lines, int], Found | None]


class Reader(NamedTuple):
    module: str  # in this package, with a `take`. It is imported only once its sign is seen
    notation: str
    sign: Callable[[Tokens, Tokens], bool]  # a quick look at a line and the next one


def _always(line: Tokens, following: Tokens) -> bool:
    return True


def _has_word_or_cell(line: Tokens, following: Tokens) -> bool:
    return any(token.type in ("WORD", "CELLS") for token in line)


CHAINS = (
    Reader("nice_loop", "nice-loop", signs.of_petals),
    Reader("patterns", "sets", is_unlike_a_chain),
    Reader("kraken_fish", "nice-loop", signs.of_kraken_fish),
    Reader("yzf", "eureka", signs.of_yzf),
    Reader("gnpx", "forcing", signs.of_gnpx),
    Reader("bracket", "bracket", signs.of_bracket),
    Reader("sudokuwiki", "sudokuwiki", signs.of_sudokuwiki),
    Reader("nrc", "nrc", signs.of_nrc),
    Reader("nice_loop", "nice-loop", signs.of_nice_loop),
    Reader("explainer", "forcing", signs.of_explainer),
    Reader("forcing", "forcing", signs.of_forcing),
    Reader("eureka", "eureka", _always),
)
PATTERNS = (Reader("patterns", "sets", may_be_pattern),)
WORDS = (Reader("english", "english", _has_word_or_cell),)
NOTATIONS = ("eureka", "json", "bracket", "sudokuwiki", "nrc", "nice-loop", "forcing")


def readers_for(readers: tuple[Reader, ...], lines: Lines, at: int, notation: str | None) -> Iterator[Take]:
    """A notation that is given rules out the others that may be mistaken for it."""
    following = lines[at + 1].tokens if at + 1 < len(lines) else ()
    for reader in readers:
        is_allowed = notation in (None, reader.notation) or reader.notation in ("eureka", "sets", "english")
        if is_allowed and reader.sign(lines[at].tokens, following):
            yield import_module(f"logic_aic.read.{reader.module}").take
