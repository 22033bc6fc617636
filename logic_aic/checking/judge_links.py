"""Walking a step's body: which links it has, and what each may take from its context."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple, TypeAlias

from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.errors import Span
from logic_aic.logic.conclusions import exclude_each_other
from logic_aic.logic.links import Context
from logic_aic.logic.meaning import LEFT, RIGHT, ends, is_branch, meaning
from logic_aic.model.argument import Lemma
from logic_aic.model.links import Kind
from logic_aic.model.propositions import And, Clause, Proposition, Some, any_of, negate
from logic_aic.model.steps import Body, Bracket, Chain, Compound, Contradiction, Kraken, Link, Net, Node, Term
from logic_aic.model.walk import chains_of, descend, reverse
from logic_aic.sudoku.cells import members

_Assumed: TypeAlias = frozenset[Proposition]
_MOST_FAILURES = 5  # after so many failed links, no more are worth the costly search for a deadly pattern


class Unstated(NamedTuple):
    """What a failed link may rest on although the text does not say so. Using it makes a step conditional."""

    memory: bool = False
    uniqueness: bool = False


class HopelessError(Exception):
    """A link fails even with what is unstated, so there is no point in judging the rest."""


@dataclass(eq=False, slots=True)
class _Memory:
    """The values that nodes have when a line is read from its first node."""

    known: Context
    marked: Context
    sources: dict[Proposition, Span] = field(default_factory=dict)

    def note(self, node: Node, fact: Proposition) -> None:
        self.known.add(fact)
        self.sources[fact] = node.span
        if _is_starred(node):
            self.marked.add(fact)


def _is_starred(node: Node) -> bool:
    if isinstance(node, Term):
        return node.starred
    return any(isinstance(part, Term) and part.starred for part in descend(node))


def _brackets_in(node: Node) -> Iterator[Bracket]:
    if isinstance(node, Bracket):
        yield node
    elif isinstance(node, Compound):
        for part in node.parts:
            yield from _brackets_in(part)


class LinkWalk:
    """All the links of one body, judged. `lemmas` are in the order in which they rest on each other."""

    def __init__(self, judge: LinkJudge, body: Body, unstated: Unstated, *, strict: bool) -> None:
        self.judge, self.unstated, self.strict = judge, unstated, strict
        self.grid, self.variant = judge.grid, judge.grid.variant
        self.links: list[JudgedLink] = []
        self.lemmas: list[Lemma] = []
        self.failures = 0
        self.body = body  # with a kraken's branches turned to start at their heads
        if isinstance(body, Kraken):
            self._kraken(body)
        elif isinstance(body, Net):
            self._net(body)
        else:
            for chain in chains_of(body):
                self._chain(chain, Context(self.grid))

    def _record(self, judged: JudgedLink) -> None:
        if not judged.holds:
            self._rescue(judged)
        self.links.append(judged)
        if lemma := judged.lemma:
            self.lemmas.append(lemma)

    def _rescue(self, failed: JudgedLink) -> None:
        if self.failures < _MOST_FAILURES:
            self.judge.try_uniqueness(failed, unnamed=self.unstated.uniqueness)
            self.failures += not (failed.holds or failed.is_optional)
        if not failed.holds and not self.judge.has_grid:
            self.judge.assume(failed)
        if not failed.holds and not failed.is_optional and any(self.unstated):
            raise HopelessError

    def _chain(self, chain: Chain, outer: Context) -> None:
        contexts, inner = self._embedded(chain, outer)
        memory = None
        uses_memory = self.unstated.memory or any(map(_is_starred, chain.nodes))
        for index, link in enumerate(chain.links):
            at = chain.ends_of(index)
            nodes = (chain.nodes[at[0]], chain.nodes[at[1]])
            inside = [judged for end in at for judged in inner.get(end, ())] if inner else []
            context = outer.merged(*(contexts[end] for end in at if end in contexts)) if inner else outer
            earlier = tuple([judged.lemma.clause for judged in inside if judged.lemma]) if inside else ()
            judged = self._best_faces(link, nodes, context, earlier)
            judged.is_knock_on = bool(inside) and not all(one.holds for one in inside)
            if uses_memory:
                is_carried = link.kind != chain.links[index - 1].kind
                memory = self._with_memory(judged, memory if is_carried else None, context, earlier)
            else:
                self._record(judged)

    def _with_memory(
        self, judged: JudgedLink, memory: _Memory | None, context: Context, earlier: tuple[Clause, ...]
    ) -> _Memory | None:
        """Record a link, with the help of the memory if it needs it. None is carried past a failed link."""
        if memory is None:
            memory, said = _Memory(Context(self.grid), Context(self.grid)), judged.statements[0]
            memory.note(judged.nodes[0], negate(said) if judged.kind == "strong" else said)
        if not judged.holds:
            judged = self._remembering(judged, memory, context, earlier)
        self._record(judged)
        said = judged.statements[1]
        memory.note(judged.nodes[1], negate(said) if judged.kind == "weak" else said)
        return memory if judged.holds else None

    def _embedded(
        self, chain: Chain, outer: Context
    ) -> tuple[dict[int, Context], dict[int, list[JudgedLink]]]:
        """Judge the chains in brackets. By position: what their guards make known, and their links."""
        guards: dict[int, list[Proposition]] = {}
        for at, node in enumerate(chain.nodes):
            if not isinstance(node, Term) and any(_brackets_in(node)):
                guards[at] = []
        for index, link in enumerate(chain.links if guards else ()):
            left, right = chain.ends_of(index)
            for inside, neighbour, side in ((left, right, LEFT), (right, left, RIGHT)):
                if link.kind == "strong" and inside in guards:
                    guards[inside].append(negate(meaning(chain.nodes[neighbour], self.variant, side)))
        contexts = {at: outer.merged(Context(self.grid, facts)) for at, facts in guards.items()}
        inner = {}
        for at, context in contexts.items():
            before = len(self.links)
            for bracket in _brackets_in(chain.nodes[at]):
                self._chain(bracket.chain, context)
            inner[at] = self.links[before:]
        return contexts, inner

    def _best_faces(
        self, link: Link, nodes: tuple[Node, Node], context: Context, earlier: tuple[Clause, ...]
    ) -> JudgedLink:
        if isinstance(nodes[0], Term) and isinstance(nodes[1], Term):
            said = meaning(nodes[0], self.variant), meaning(nodes[1], self.variant)
            return self.judge.examine(link.kind, link, nodes, said, context, earlier)
        links = []
        for faces in product(self._faces(nodes[0], RIGHT, link), self._faces(nodes[1], LEFT, link)):
            links.append(self.judge.examine(link.kind, link, nodes, faces, context, earlier))
            if links[-1].holds:
                return links[-1]
        for judged in links[:-1] if not self.judge.has_grid else ():
            self.judge.assume(judged)  # the face that lends the most, if some grid allows it
            if judged.holds:
                return judged
        return links[-1]

    def _faces(self, node: Node, side: int, link: Link) -> list[Proposition]:
        """What a node may say to a link, the one that lends the most first."""
        said = meaning(node, self.variant, side)
        if isinstance(node, Compound) and is_branch(node) and not self.strict:
            # Parallel branches start together and end as alternatives, whichever sign joins them.
            both, either = (meaning(Compound(join, node.parts), self.variant, side) for join in ("&", "|"))
            return [both, either] if link.kind == "strong" else [either, both]
        if isinstance(node, Bracket) and link.kind == "weak" and self.judge.targets:
            targets = [Some(1 << member) for member in members(self.judge.targets)][:20]
            taking_part = [
                end
                for end in ends(node, self.variant, side)
                if not any(exclude_each_other(end, target, self.grid) for target in targets)
            ]
            return [said, any_of(taking_part)] if taking_part else [said]
        return [said]

    def _remembering(
        self, failed: JudgedLink, memory: _Memory, context: Context, earlier: tuple[Clause, ...]
    ) -> JudgedLink:
        if failed.question.is_weak and not self.judge.touch(*failed.statements):
            return failed  # memory may narrow a node, but it may not stand in for one
        is_use_marked = any(map(_is_starred, failed.nodes))
        tries = [(memory.known if is_use_marked else memory.marked, True)]
        if self.unstated.memory and not is_use_marked:
            tries.append((memory.known, False))
        for known, is_marked in tries:
            again = self.judge.examine(
                failed.kind, failed.link, failed.nodes, failed.statements, context.merged(known), earlier
            )
            if again.holds:
                sources = (memory.sources[fact] for fact in again.answer.facts if fact in memory.sources)
                again.unmarked = () if is_marked else tuple(sources)
                return again
        return failed

    def _joint(
        self, kind: Kind, nodes: list[Node], truths: tuple[str, ...], context: Context | None = None
    ) -> JudgedLink:
        said = tuple(meaning(node, self.variant) for node in nodes)
        link = Link("strong" if kind == "cases" else "weak", truths=truths, span=nodes[0].span, implied=True)
        return self.judge.examine(kind, link, tuple(nodes), said, context)

    def _kraken(self, kraken: Kraken) -> None:
        """A branch that is strong at one end and weak at the other hangs from the weak one."""

        def from_stem(branch: Chain, if_unclear: bool) -> Chain:
            kinds = (branch.links[0].kind, branch.links[-1].kind) if branch.links else ("weak", "strong")
            is_backward = kinds[0] == "strong" if kinds[0] != kinds[1] else if_unclear
            return reverse(branch) if is_backward else branch

        options = []
        for backward in (False, True):
            branches = [from_stem(branch, backward) for branch in kraken.branches]
            options.append((self._joint("cases", [b.nodes[0] for b in branches], kraken.truths), branches))
        cases, branches = next((option for option in options if option[0].holds), options[0])
        self.body = replace(kraken, branches=tuple(branches))
        self._record(cases)
        for branch in branches:
            self._chain(branch, Context(self.grid))

    def _net(self, net: Net) -> None:
        derived: dict[_Assumed, Context] = {}
        groups: dict[_Assumed, list[Chain]] = {}
        refuted: dict[_Assumed, Clause] = {}
        for line in net.lines:
            head = meaning(line.nodes[0], self.variant)
            assumed = frozenset(head.parts if isinstance(head, And) else (head,))
            inherited = [context for other, context in derived.items() if other <= assumed]
            context = derived[assumed] = Context(self.grid, [*assumed, head]).merged(*inherited)
            groups.setdefault(assumed, []).append(line)
            self._line(line, context, tuple(refuted.values()))
            is_intact = len(self.lemmas) == len(self.links) + len(refuted)
            if isinstance(line.nodes[-1], Contradiction) and is_intact and assumed not in refuted:
                refuted[assumed] = (negate(head),)
                self.lemmas.append(Lemma(refuted[assumed], uses_earlier=True))
                del derived[assumed]
        self._ends_of_lines(net, groups, derived)

    def _ends_of_lines(
        self, net: Net, groups: dict[_Assumed, list[Chain]], derived: dict[_Assumed, Context]
    ) -> None:
        """Lines with one assumption may end in a clash, and lines with several must cover every case."""
        outermost = [key for key in groups if not any(other < key for other in groups)]
        is_open = {key: not isinstance(groups[key][-1].nodes[-1], Contradiction) for key in outermost}
        for key in filter(is_open.get, outermost):
            last = [line.nodes[-1] for line in groups[key]]
            clash = self._joint("contradiction", last, net.truths, derived.get(key))
            clash.is_optional = True
            is_meant = len(outermost) == 1 and (len(last) > 1 or bool(net.truths))
            if is_meant or (clash.holds and (clash.answer.truths or len(outermost) == 1)):
                self._record(clash)
        if len(outermost) > 1 and any(is_open.values()):
            cases = self._joint("cases", [groups[key][0].nodes[0] for key in outermost], net.truths)
            cases.is_optional = True
            self._record(cases)

    def _line(self, line: Chain, context: Context, refuted: tuple[Clause, ...]) -> None:
        for index, link in enumerate(line.links):
            nodes = tuple(line.nodes[end] for end in line.ends_of(index))
            said = tuple(meaning(node, self.variant) for node in nodes)
            judged = self.judge.examine("implies", link, nodes, said, context, refuted)
            # The context grows on; the link keeps it as it was only if there is something to explain.
            kept = None if judged.holds and not judged.answer.is_compressed else context.merged()
            judged.question = replace(judged.question, context=kept)
            self._record(judged)
            context.add(said[1])
