"""The suppositions of an argument, one inside another, and the implication lines that they make."""

from dataclasses import dataclass, field

from logic_aic.errors import Span
from logic_aic.model.steps import Chain, Compound, Contradiction, Link, Node
from logic_aic.read.english.facts import are_alternatives, area, is_off, restates
from logic_aic.read.english.statement import Statement

DEEPEST = 8


@dataclass(slots=True, eq=False)
class Line:
    assumed: tuple[Node, ...]
    nodes: list[Node] = field(default_factory=list)  # after the assumption
    links: list[Link] = field(default_factory=list)

    def chain(self) -> Chain:
        last = self.assumed[-1]
        head = Compound("&", self.assumed, last.span) if self.assumed[1:] else last
        return Chain((head, *self.nodes), tuple(self.links))


@dataclass(slots=True, eq=False)
class Case:
    """A supposition, with what has been derived from it."""

    known: list[Node]
    line: Line | None  # None while its own cases are gone through
    options: tuple[Node, ...] = ()  # of the last choice in it
    sources: list[Statement] = field(default_factory=list)
    is_refuted: bool = False

    @property
    def head(self) -> Node:
        return self.known[0]


class Cases:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.open: list[Case] = []  # from the outside in
        self.outermost: list[Case] = []
        self.options: tuple[Node, ...] = ()  # of the last choice outside all cases
        self.refuted: tuple[Node, ...] = ()  # all that was known in the line that has just been refuted
        self._taken_up: tuple[Node, ...] = ()

    @property
    def known(self) -> tuple[Node, ...]:
        return tuple(node for case in self.open for node in case.known)

    @property
    def untried(self) -> list[Node]:
        """The other options of the choice that the outermost cases come from."""
        heads = [case.head for case in self.outermost[-9:]]
        return [option for option in self._taken_up if not any(area(option) & area(head) for head in heads)]

    def options_at(self, level: int) -> tuple[Node, ...]:
        """Those among which a case with so many around it may choose."""
        options = self.open[level - 1].options if level else self.options
        return options if options[1:] else ()

    def offers(self, node: Node) -> bool:
        return any(restates(node, self.options_at(level)) for level in range(len(self.open) + 1))

    def rivals_of(self, head: Node, level: int) -> list[Node]:
        """A case, after the others that its question has had so far: all that an `otherwise` denies."""
        around = tuple(case.head for case in self.open[:level])
        heads = (line.assumed[-1] for line in self.lines[-30:] if line.assumed[:-1] == around)
        others = (
            one for one in heads if not is_off(one) and not is_off(head) and are_alternatives(one, head)
        )
        return [*dict.fromkeys(others), head]

    def level_of(self, node: Node) -> int:
        """How many of the open cases a new supposition leaves open."""
        depth = len(self.open)
        if restates(node, self.options_at(depth)):
            return depth
        for level in reversed(range(depth)):
            is_option = any(not area(node) & ~area(option) for option in self.options_at(level))
            if is_option or are_alternatives(self.open[level].head, node):
                return level
        return depth if self.open and self.open[-1].line is None else 0

    def push(self, node: Node, level: int) -> None:
        self.close(level if level < DEEPEST else 0)
        for case in self.open:
            case.line = None
        line = Line((*(case.head for case in self.open), node))
        self.open.append(Case([node], line))
        self.outermost += self.open[-1:] if len(self.open) == 1 else []
        self.lines.append(line)
        self.refuted = ()
        if len(self.open) == 1 and restates(node, self.options):
            self._taken_up = self.options

    def close(self, level: int) -> None:
        del self.open[max(level, 0) :]

    def extend(self, node: Node, truths: tuple[str, ...]) -> None:
        case = self.open[-1]
        if case.line is None:
            case.line = Line(tuple(case.head for case in self.open))
            self.lines.append(case.line)
        case.line.nodes.append(node)
        case.line.links.append(Link("implies", truths=truths, span=node.span))
        case.known.append(node)

    def refute(self, span: Span, truths: tuple[str, ...] = ()) -> None:
        self.refuted = self.known
        self.extend(Contradiction(span), truths)
        self.open.pop().is_refuted = True
