"""Other readings of a step, for the spellings on which writers disagree. Each is a rewritten body."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeAlias

from logic_aic.checking.judge_link import LinkJudge
from logic_aic.logic.meaning import LEFT, RIGHT, is_branch, meaning
from logic_aic.model.joining import joined
from logic_aic.model.problems import OtherReading
from logic_aic.model.propositions import Proposition
from logic_aic.model.steps import (
    Body,
    Bracket,
    Chain,
    Compound,
    Contradiction,
    Fish,
    Kraken,
    Label,
    Link,
    Node,
    Parallel,
    Term,
)
from logic_aic.model.walk import map_chain, terms_of
from logic_aic.sudoku.cells import column_of, row_of

Notes: TypeAlias = tuple[OtherReading, ...]
_MOST_TRIED = 12


class Reading(NamedTuple):
    body: Body
    notes: Notes = ()  # where it departs from the usual reading, and how


def first_reading(body: Body) -> Reading:
    """The body as written, but with `(8/9)` as one chain for each digit."""
    slashed = next((term for term in terms_of(body) if term.join == "/"), None)
    return Reading(_per_digit(body, slashed.digits)) if slashed and isinstance(body, Chain) else Reading(body)


def other_readings(body: Body, judge: LinkJudge) -> Iterator[Reading]:
    """Readings under which the links may all hold, the least changed first."""
    if isinstance(body, Kraken):
        best = [_readings_of_nodes(branch, judge)[0] for branch in body.branches]
        if notes := tuple(note for _, notes in best for note in notes):
            yield Reading(replace(body, branches=tuple(chain for chain, _ in best)), notes)
        yield from _as_one_chain(body)
    elif isinstance(body, Chain):
        yield from _ends_as_deadly(body, judge)
        for written, opened in dict.fromkeys([(body, ()), _brackets_opened(body)]):
            readings = _readings_of_nodes(written, judge)[:_MOST_TRIED]
            yield from (Reading(chain, opened + notes) for chain, notes in readings if notes or opened)
        yield from _for_each_digit(body)


def _for_each_digit(chain: Chain) -> Iterator[Reading]:
    first = next((term for term in terms_of(chain) if len(term.digits) > 1), None)
    if first and all(set(term.digits) == set(first.digits) or term.carried for term in terms_of(chain)):
        note = OtherReading(first.span, "each-digit", digits=first.digits)
        yield Reading(_per_digit(chain, first.digits), (note,))


def _as_one_chain(kraken: Kraken) -> Iterator[Reading]:
    """Two branches are one chain, in which an embedded chain at a head may suppose the other head false."""
    heads = [branch.nodes[0] for branch in kraken.branches]
    embedded = next((head for head in heads if isinstance(head, Bracket)), None)
    if embedded and len(heads) == 2 and not any(branch.is_loop for branch in kraken.branches):
        stem = Link("strong", span=embedded.span, implied=True)
        chain = joined(kraken.branches[0], kraken.branches[1], stem)
        yield Reading(chain, (OtherReading(embedded.span, "one-chain"),))


def _ends_as_deadly(chain: Chain, judge: LinkJudge) -> Iterator[Reading]:
    """In `UR(78=5)r12c19`, the end with two digits is the deadly pattern, which is never true."""
    named = next((label for label in judge.step.labels if label.kind == "deadly"), None)
    if named is None or not chain.links or chain.is_loop:
        return
    for end in (0, -1):
        node, nodes, links = chain.nodes[end], list(chain.nodes), list(chain.links)
        if not isinstance(node, Term) or links[end].kind != "strong":
            continue
        if len(node.digits) == 2 and judge.grid.variant.pairs_up(node.cells):
            label = Label(
                "deadly", named.name, tuple(sorted(node.cells)), tuple(sorted(node.digits)), node.span
            )
            nodes[end], links[end] = Contradiction(node.span), replace(links[end], label=label)
            yield Reading(Chain(tuple(nodes), tuple(links)), (OtherReading(node.span, "deadly"),))


def _per_digit(chain: Chain, digits: tuple[int, ...]) -> Parallel:
    def only(digit: int) -> Chain:
        def change(term: Term) -> Term:
            is_shared = set(term.carried or term.digits) == set(digits)
            return replace(term, digits=(digit,), join="", carried=()) if is_shared else term

        return map_chain(chain, change)

    return Parallel(tuple(map(only, digits)))


def _brackets_opened(chain: Chain) -> tuple[Chain, Notes]:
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
    if len(node.digits) > 1:
        yield from _of_several_digits(node)
    elif node.every_cell:
        yield replace(node, every_cell=False)


def _of_several_digits(term: Term) -> Iterator[Node]:
    """All of them, either of them, or each in its own cell."""
    yield from (replace(term, join=join, every_cell=False) for join in ("&", "|"))
    if len(term.digits) == len(term.cells) and not term.negated:
        pairs = zip(term.digits, term.cells, strict=True)
        parts = tuple(Term((digit,), (cell,), starred=term.starred, span=term.span) for digit, cell in pairs)
        yield from (Compound(join, parts, term.span) for join in ("&", "|"))


def _as_fish(term: Term) -> Iterator[Fish]:
    """`XW(3)r25c15`: as many rows as columns, and every cell where they cross."""
    rows = tuple(dict.fromkeys(f"r{row_of(cell)}" for cell in term.cells))
    columns = tuple(dict.fromkeys(f"c{column_of(cell)}" for cell in term.cells))
    if 1 < len(rows) == len(columns) < 5 and len(term.cells) == len(rows) ** 2:
        yield Fish(term.digits[0], rows, columns, term.span)
        yield Fish(term.digits[0], columns, rows, term.span)


def _options(node: Node, judge: LinkJudge) -> list[tuple[Node, Notes]]:
    """Each thing that a node may mean, the usual one first."""
    if isinstance(node, Bracket):
        chain, notes = _readings_of_nodes(node.chain, judge)[0]
        return [(replace(node, chain=chain), notes)]
    options: dict[Proposition, tuple[Node, Notes]] = {meaning(node, judge.grid.variant): (node, ())}
    for other in _alternatives(node):
        said = meaning(other, judge.grid.variant)
        options.setdefault(said, (other, (OtherReading(node.span, "node", said),)))
    return list(options.values())


class _Path(NamedTuple):
    failures: int
    changes: int
    picks: tuple[int, ...]  # for each node so far, which of its options


def _readings_of_nodes(chain: Chain, judge: LinkJudge) -> list[tuple[Chain, Notes]]:
    """Pick a reading for each node, in one pass along the chain, so that the fewest links fail.

    Each reading of the two ends that does as well gets its own result, the least changed first.
    """
    options = [_options(node, judge) for node in chain.nodes]

    @cache
    def fails(at: int, pick: int, next_pick: int) -> bool:
        link = chain.links[at]
        left, right = options[at][pick][0], options[(at + 1) % len(options)][next_pick][0]
        said = (meaning(left, judge.grid.variant, RIGHT), meaning(right, judge.grid.variant, LEFT))
        judged = judge.examine(link.kind, link, (left, right), said)
        return judged.lemma is None or judged.answer.is_compressed

    def longer(path: _Path, pick: int) -> _Path:
        failures = path.failures + fails(len(path.picks) - 1, path.picks[-1], pick)
        return _Path(failures, path.changes + (pick > 0), (*path.picks, pick))

    def paths_from(start: int) -> list[_Path]:
        paths = [_Path(0, int(start > 0), (start,))]
        for choices in options[1:]:
            paths = [min(longer(path, pick) for path in paths) for pick in range(len(choices))]
        return [longer(path, start) for path in paths] if chain.is_loop else paths

    if all(len(choices) == 1 for choices in options):
        return [_picked(chain, options, _Path(0, 0, (0,) * len(options)))]
    paths = sorted(path for start in range(len(options[0])) for path in paths_from(start))
    return [_picked(chain, options, path) for path in paths if path.failures == paths[0].failures]


def _picked(chain: Chain, options: list[list[tuple[Node, Notes]]], path: _Path) -> tuple[Chain, Notes]:
    chosen = [choices[pick] for choices, pick in zip(options, path.picks, strict=False)]
    notes = tuple(note for _, own in chosen for note in own)
    return Chain(tuple(node for node, _ in chosen), chain.links), notes
