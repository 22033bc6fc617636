"""One thing that a text says."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from logic_aic.errors import Span
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Node
from logic_aic.read.english.word import Clause

Kind: TypeAlias = Literal[
    "fact",  # its node is true, or is supposed
    "clash",  # a contradiction
    "remark",  # it has only remarks
    "mention",  # it names cells, digits or houses, and says nothing of them
    "described",  # a part of a pattern's description
    "finish",
    "chatter",  # it says nothing of the grid, though its connectives count
    "unread",
]


@dataclass(slots=True, eq=False)
class Statement:
    kind: Kind
    clause: Clause
    node: Node | None = None
    options: tuple[Node, ...] = ()  # of a choice, in the order written
    truths: tuple[str, ...] = ()  # that it names
    remarks: list[Remark] = field(default_factory=list)
    leads: set[str] = field(default_factory=set)  # at first those of its clause
    unknown: list[Span] = field(default_factory=list)
    is_possible: bool = False  # outside an argument it may only say that a candidate is there
    is_guessed: bool = False  # it could be taken in another way
    is_aside: bool = False  # it is said in passing, and describes no pattern
    reasoned: Node | None = None  # the fact that its remarks are the reason for
    sentence: int = 0
    opens_paragraph: bool = False  # its sentence does

    def is_led(self, *leads: str) -> bool:
        return not self.leads.isdisjoint(leads)

    @property
    def fact(self) -> Node | None:
        return self.node if self.kind == "fact" else None

    @property
    def supposes(self) -> bool:
        return self.kind == "fact" and "IF" in self.leads

    @property
    def opens_case(self) -> bool:
        return self.supposes or self.is_led("OTHERWISE", "CASE")
