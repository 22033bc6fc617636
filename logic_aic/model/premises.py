"""A chain of bare premises, such as `A=B-C=D`, and what follows from its links."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from logic_aic.errors import Span
from logic_aic.model.problems import Fault


class Premise(NamedTuple):
    letter: str
    is_true: bool = True

    def __invert__(self) -> "Premise":
        return Premise(self.letter, not self.is_true)

    def __str__(self) -> str:
        return self.letter if self.is_true else f"~{self.letter}"


class BareLink(NamedTuple):
    """A premise is true if it is strongly linked to itself, and false if it is weakly linked."""

    left: Premise
    is_strong: bool
    right: Premise

    @property
    def clause(self) -> tuple[Premise, Premise]:
        return (self.left, self.right) if self.is_strong else (~self.left, ~self.right)

    def __str__(self) -> str:
        if self.left == self.right:
            return str(self.clause[0])
        return f"{self.left} {'=' if self.is_strong else '-'} {self.right}"


@dataclass(frozen=True, slots=True)
class BareChain:
    links: tuple[BareLink, ...]
    claims: tuple[BareLink, ...]
    span: Span

    @property
    def letters(self) -> list[str]:
        return list(dict.fromkeys(end.letter for link in self.links + self.claims for end in link.clause))

    @property
    def is_loop(self) -> bool:
        first, last = self.links[0], self.links[-1]
        return first.left == last.right and first.is_strong != last.is_strong

    def proves(self, link: BareLink) -> bool:
        """Every clause has two premises, so denying the link runs into a contradiction by implications."""
        clauses = {ends for one in self.links for ends in (one.clause, one.clause[::-1])}
        true = {~end for end in link.clause}
        while new := {second for first, second in clauses if ~first in true} - true:
            true |= new
        return any(~premise in true for premise in true)

    def results(self) -> Iterator[BareLink]:
        """The link between its ends; in a loop, each link as one of the other kind."""
        first, last = self.links[0], self.links[-1]
        if self.is_loop:
            options = [link._replace(is_strong=not link.is_strong) for link in self.links]
            options.sort(key=lambda link: not link.is_strong)
        else:
            end = last.right if first.is_strong == last.is_strong else ~last.right
            options = [BareLink(first.left, first.is_strong, end)]
        return filter(self.proves, options)


class BarePremises(Fault, code="bare-premises", weight="condition"):
    chain: BareChain


class UnprovedLink(Fault, code="claim-unproved"):
    link: BareLink
