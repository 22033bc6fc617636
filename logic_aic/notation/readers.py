"""Telling the notations other than Eureka apart. A reader is imported only when its notation is seen."""

import re
from importlib import import_module

from logic_aic.model.steps import Step
from logic_aic.read.text import Page

# By module: the notation that it reads, and what a step's first or second line must show.
_READERS: dict[str, tuple[str, str]] = {
    "stored": ("json", r"^\{"),
    "bracket": ("bracket", r"(?i:\[ ?r\d+c\d[^\[\]:]{0,80}: ?\d ?\])"),
    "sudokuwiki.reader": ("sudokuwiki", r"\+ ?\d ?[\[{]|\d\[[A-Ka-k]\d"),
    "nrc": ("nrc", r"\{ ?[rcns]\d\w{0,20} +[rcns.]"),
    "nice_loop.reader": ("nice-loop", r"[-=~] ?\d[\d|]{0,9} ?[-=~] *[\[({]{0,2}[A-KRa-kr]"),
    "forcing.explainer": ("forcing", r"contains? the value|\d o(?:n|ff)\b"),
    # Before a `=>` there must be a statement or a lone node, and not a whole Eureka chain.
    "forcing.reader": (
        "forcing",
        r"->|[→⇒⟹]|(?:[=>≠] ?|(?:^|:)\W{0,9}[^=:-]{0,80})\d\]? ?=+ ?>|[Ff]orcing|^\W*r\dc\d ?= ?\d$",
    ),
}
NOTATIONS = ("eureka", *dict.fromkeys(name for name, _ in _READERS.values()))
_SIGNS = {module: re.compile(sign) for module, (_, sign) in _READERS.items()}


def take_step(page: Page, index: int, notation: str | None = None) -> tuple[Step, int] | None:
    """The step that starts at a line, and the index of the first line after it; None if there is none.

    Text that is plainly in one of these notations, but faulty, raises `InputError`.
    """
    line = page.line(index)
    if not line:
        return None
    following = page.line(page.next_filled(index + 1))
    for module, sign in _SIGNS.items():
        if notation in (None, _READERS[module][0]) and (sign.search(line) or sign.search(following)):
            taken: tuple[Step, int] | None = import_module(f"logic_aic.notation.{module}").take(page, index)
            if taken:
                return taken
    return None
