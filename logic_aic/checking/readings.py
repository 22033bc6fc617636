"""Other readings of a step, for the spellings on which writers disagree. Each is a rewritten body."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from logic_aic.checking.judge_link import LinkJudge
from logic_aic.logic.meaning import LEFT, RIGHT, is_branch, meaning
from logic_aic.model.joining import joined
from logic_aic.model.problems import OtherReading
from logic_aic.model.steps import (
    Body,
    Bracket,
    Chain,
    Compound,
    Fish,
    Kraken,
    Link,
    Node,
    Parallel,
    Term,
)
from logic_aic.model.walk import map_chain, terms_of
from logic_aic.sudoku.cells import column_of, row_of

_MOST_TRIED = 12


class Reading(NamedTuple):
    body: Body
    notes: tuple[OtherReading, ...] = ()  # where it departs from the usual reading, and how


def first_reading(body: Body) -> Reading:
    """The body as written, but with `(8/9)` as one chain for each digit."""
    slashed = next((term for term in terms_of(body) if term.join == "/"), None)
    return Reading(_per_digit(body, slashed.digits)) if slashed and isinstance(body, Chain) else Reading(body)


def other_readings(body: Body, judge: LinkJudge) -> Iterator[Reading]:
    """Readings under which the links may all hold, the least changed first."""
    if isinstance(body, Kraken):
        best = [_Chooser(judge).paths(branch)[0] for branch in body.branches]
        if any(path.notes for path in best):
            notes = tuple(note for path in best for note in path.notes)
            yield Reading(replace(body, branches=tuple(path.chain for path in best)), notes)
        yield from _as_one_chain(body)
    if not isinstance(body, Chain):
        return
    for chain, opened in dict.fromkeys([(body, ()), _brackets_opened(body)]):
        paths = _Chooser(judge).paths(chain)
        for path in paths[:_MOST_TRIED]:
            if path.failures == paths[0].failures and (path.notes or opened):
                yield Reading(path.chain, opened + path.notes)
    slashed = next((term for term in terms_of(body) if len(term.digits) > 1), None)
    if slashed and all(set(t.digits) == set(slashed.digits) or t.carried for t in terms_of(body)):
        note = OtherReading(slashed.span, "each-digit", digits=slashed.digits)
        yield Reading(_per_digit(body, slashed.digits), (note,))


def _as_one_chain(kraken: Kraken) -> Iterator[Reading]:
    """Two branches are one chain, in which an embedded chain at a head may suppose the other head false."""
    heads = [branch.nodes[0] for branch in kraken.branches]
    embedded = next((head for head in heads if isinstance(head, Bracket)), None)
    if embedded and len(heads) == 2 and not any(branch.is_loop for branch in kraken.branches):
        stem = Link("strong", span=embedded.span, implied=True)
        chain = joined(kraken.branches[0], kraken.branches[1], stem)
        yield Reading(chain, (OtherReading(embedded.span, "one-chain"),))


def _per_digit(chain: Chain, digits: tuple[int, ...]) -> Parallel:
    def only(digit: int) -> Chain:
        def change(term: Term) -> Term:
            is_shared = set(term.carried or term.digits) == set(digits)
            return replace(term, digits=(digit,), join="", carried=()) if is_shared else term

        return map_chain(chain, change)

    return Parallel(tuple(map(only, digits)))


def _brackets_opened(chain: Chain) -> tuple[Chain, tuple[OtherReading, ...]]:
    """Square brackets with no strong link next to them may only be grouping."""
    nodes: list[Node] = []
    links: list[Link] = []
    notes = []
    for at, node in enumerate(chain.nodes):
        beside = chain.links[max(at - 1, 0) : at + 1]
        if (
            isinstance(node, Bracket)
            and not node.chain.is_loop
            and all(link.kind == "weak" for link in beside)
        ):
            nodes += node.chain.nodes
            links += node.chain.links
            notes.append(OtherReading(node.span, "grouping"))
        else:
            nodes.append(node)
        links += chain.links[at : at + 1]
    return Chain(tuple(nodes), tuple(links)), tuple(notes)


def _alternatives(node: Node) -> Iterator[Node]:
    if isinstance(node, Compound) and not is_branch(node):
        yield replace(node, join="|" if node.join == "&" else "&")
    if not isinstance(node, Term):
        return
    if len(node.carried) > 1:
        yield from (replace(node, digits=(digit,)) for digit in node.carried)
        yield from (replace(node, digits=node.carried, join=join) for join in ("&", "|"))
    if len(node.digits) == 1 and not node.negated:
        yield from _as_fish(node)
    if len(node.cells) > 1 and len(node.digits) == 1 and len(node.cell_spans) == len(node.cells):
        if node.every_cell:
            yield replace(node, every_cell=False)
    elif len(node.digits) > 1:
        yield from (replace(node, join=join, every_cell=False) for join in ("&", "|"))
        if len(node.digits) == len(node.cells) and not node.negated:
            parts = tuple(
                replace(node, digits=(digit,), cells=(cell,), join="", every_cell=False)
                for digit, cell in zip(node.digits, node.cells, strict=True)
            )
            yield from (Compound(join, parts, node.span) for join in ("&", "|"))


def _as_fish(term: Term) -> Iterator[Fish]:
    """`XW(3)r25c15`: as many rows as columns, and every cell where they cross."""
    rows = tuple(dict.fromkeys(f"r{row_of(cell)}" for cell in term.cells))
    columns = tuple(dict.fromkeys(f"c{column_of(cell)}" for cell in term.cells))
    if 1 < len(rows) == len(columns) < 5 and len(term.cells) == len(rows) ** 2:
        yield Fish(term.digits[0], rows, columns, term.span)
        yield Fish(term.digits[0], columns, rows, term.span)


class _Path(NamedTuple):
    failures: int
    changes: int
    chain: Chain
    notes: tuple[OtherReading, ...]


class _Option(NamedTuple):
    node: Node
    notes: tuple[OtherReading, ...] = ()


class _Chooser:
    """Picks one reading for each node, in one pass along the chain, so that the fewest links fail."""

    def __init__(self, judge: LinkJudge) -> None:
        self.judge, self.variant = judge, judge.grid.variant

    def paths(self, chain: Chain) -> list[_Path]:
        """The best choice for each reading of the two end nodes, best first."""
        options = [self._options(node) for node in chain.nodes]
        if all(len(choices) == 1 for choices in options):
            return [self._path(0, chain, [choices[0] for choices in options])]
        costs = [
            [
                [self._fails(link, a.node, b.node) for b in options[(at + 1) % len(options)]]
                for a in options[at]
            ]
            for at, link in enumerate(chain.links)
        ]
        paths = []
        for start in range(len(options[0])):
            # For each reading of the node reached so far: failures, changes, and the reading before it.
            table = [{start: (0, int(start > 0), 0)}]
            for at in range(1, len(options)):
                table.append(
                    {
                        pick: min(
                            (fails + costs[at - 1][prior][pick], changes + (pick > 0), prior)
                            for prior, (fails, changes, _) in table[-1].items()
                        )
                        for pick in range(len(options[at]))
                    }
                )
            for end, (failures, _, _) in table[-1].items():
                picks = [end]
                for row in table[:0:-1]:
                    picks.append(row[picks[-1]][2])
                chosen = [choices[pick] for choices, pick in zip(options, picks[::-1], strict=True)]
                paths.append(
                    self._path(failures + (costs[-1][end][start] if chain.is_loop else 0), chain, chosen)
                )
        return sorted(paths, key=lambda path: path[:2])

    def _path(self, failures: int, chain: Chain, chosen: list[_Option]) -> _Path:
        notes = tuple(note for option in chosen for note in option.notes)
        return _Path(failures, len(notes), Chain(tuple(option.node for option in chosen), chain.links), notes)

    def _options(self, node: Node) -> list[_Option]:
        if isinstance(node, Bracket):
            inner = self.paths(node.chain)[0]
            return [_Option(replace(node, chain=inner.chain), inner.notes)]
        options = {meaning(node, self.variant): _Option(node)}
        for other in _alternatives(node):
            said = meaning(other, self.variant)
            if said not in options:
                options[said] = _Option(other, (OtherReading(node.span, "node", said),))
        return list(options.values())

    def _fails(self, link: Link, left: Node, right: Node) -> int:
        said = (meaning(left, self.variant, RIGHT), meaning(right, self.variant, LEFT))
        judged = self.judge.examine(link.kind, link, (left, right), said)
        return int(judged.lemma is None or judged.answer.is_compressed)
