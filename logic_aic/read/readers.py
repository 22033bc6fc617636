"""The readers of steps, in the order in which a line is offered to them."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple, TypeAlias

from logic_aic.read import signs
from logic_aic.read.lines import Found, Lines

Take: TypeAlias = Callable[[Lines, int], Found | None]


class Reader(NamedTuple):
    module: str  # in this package, with a `take`. It is imported only once its sign is seen
    notation: str
    sign: Callable[[signs.Look], bool]


CHAINS = (
    Reader("nice_loop", "nice-loop", signs.of_petals),
    Reader("patterns", "sets", signs.is_unlike_a_chain),
    Reader("kraken_fish", "nice-loop", signs.of_kraken_fish),
    Reader("yzf", "eureka", signs.of_yzf),
    Reader("gnpx", "forcing", signs.of_gnpx),
    Reader("bracket", "bracket", signs.of_bracket),
    Reader("sudokuwiki", "sudokuwiki", signs.of_sudokuwiki),
    Reader("nrc", "nrc", signs.of_nrc),
    Reader("nice_loop", "nice-loop", signs.of_nice_loop),
    Reader("explainer", "forcing", signs.of_explainer),
    Reader("forcing", "forcing", signs.of_forcing),
    Reader("eureka", "eureka", lambda look: True),
)
PATTERNS = (Reader("patterns", "sets", signs.may_be_pattern),)
WORDS = (Reader("english", "english", signs.may_be_words),)
NOTATIONS = ("eureka", "json", "bracket", "sudokuwiki", "nrc", "nice-loop", "forcing", "sets", "english")


def readers_for(readers: tuple[Reader, ...], lines: Lines, at: int, notation: str | None) -> Iterator[Take]:
    """A notation that is given rules out the others that may be mistaken for it."""
    look = signs.Look(lines[at].tokens, lines[at + 1].tokens if at + 1 < len(lines) else ())
    for reader in readers:
        if reader.sign(look) and (
            notation is None or reader.notation in (notation, "eureka", "sets", "english")
        ):
            yield _take_of(reader.module)


@cache
def _take_of(module: str) -> Take:
    take: Take = import_module(f"logic_aic.read.{module}").take
    return take
