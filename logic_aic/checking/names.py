"""The names that a chain gives its nodes and links, such as `HP`, `X-Wing` or `[hidden pair]`.

A name has no logical force, so a wrong one is only a blemish. Writers put it on either end of a strong link,
so it is right if it fits a node beside it, alone or with its partner.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from logic_aic.checking.attempts import Attempt
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.logic.families import family_named, words_of
from logic_aic.logic.meaning import meaning, named_cells
from logic_aic.logic.techniques import name_fits
from logic_aic.model.problems import Fault, WrongNodeName
from logic_aic.model.propositions import mentioned
from logic_aic.model.steps import Bracket, Chain, Fish, Name, Node, Step, Term
from logic_aic.model.walk import chains_of, descend, nodes_of
from logic_aic.sudoku.cells import Mask, cells_in, column_of, digits_in, mask_of, row_of, union
from logic_aic.sudoku.grid import Grid

_SMALL_WORDS = frozenset(("a", "an", "the", "by", "via", "finned", "sashimi"))
_LONGEST_NAMED = 16  # nodes of a stretch that is named without brackets


class _Part(NamedTuple):
    """A node, or the two ends of a strong link."""

    nodes: tuple[Node, ...]
    area: Mask  # all the candidates of its cells
    digits: int  # how many it speaks of
    grid: Grid | None

    @property
    def size(self) -> int:
        return len(cells_in(self.area))


def _is_group(part: _Part) -> bool:
    return part.size > 1 and len(part.nodes) == 1


def _is_one_digit(part: _Part) -> bool:
    return part.size > 1 and part.digits == 1


def _is_subset(size: int, part: _Part) -> bool:
    is_one_set = all(isinstance(node, Term) and len(node.cells) == size for node in part.nodes)
    return part.size == size and part.digits > 1 and (is_one_set or part.digits >= size)


def _is_almost_locked(spare: int, part: _Part) -> bool:
    return part.grid is None or len(digits_in(part.area & part.grid.live)) == part.size + spare


def _is_almost_hidden(spare: int, part: _Part) -> bool:
    truths = part.grid.truths_within(part.area) if part.grid else ()
    confined = {truth.digit for truth in truths if truth.house}
    return part.grid is None or len(confined) >= max(part.size - spare, 1)


def _is_bivalue(part: _Part) -> bool:
    return part.size == 1 and _is_almost_locked(1, part)


def _is_fish(size: int, part: _Part) -> bool:
    """A fish may be written as its houses, as its cells with any fins, or as an embedded chain."""
    node, cells = part.nodes[0], cells_in(part.area)
    if isinstance(node, Fish):
        return len(node.bases) == size
    lines = sorted(len(set(map(line_of, cells))) for line_of in (row_of, column_of))
    return part.digits == 1 and size <= lines[0] <= size + 1


_KINDS: dict[tuple[str, ...], Callable[[_Part], bool]] = {
    ("grp", "group"): _is_group,
    ("lc", "locked candidates", "er", "eri", "fish", "conjugate", "conjugate pair", "bilocal"): _is_one_digit,
    ("bivalue", "bivalue cell"): _is_bivalue,
    ("als", "ans", "almost locked set"): partial(_is_almost_locked, 1),
    ("aals", "aans"): partial(_is_almost_locked, 2),
    ("aaals",): partial(_is_almost_locked, 3),
    ("ahs", "almost hidden set"): partial(_is_almost_hidden, 1),
    ("aahs",): partial(_is_almost_hidden, 2),
    ("hp", "np", "lp", "hidden pair", "naked pair", "locked pair"): partial(_is_subset, 2),
    ("ht", "nt", "lt", "hidden triple", "naked triple", "locked triple"): partial(_is_subset, 3),
    ("hq", "nq", "lq", "hidden quad", "naked quad"): partial(_is_subset, 4),
    ("xw", "x wing", "xwing"): partial(_is_fish, 2),
    ("sf", "swordfish"): partial(_is_fish, 3),
    ("jellyfish",): partial(_is_fish, 4),
}
_TESTS = {spelling: test for spellings, test in _KINDS.items() for spelling in spellings}


def name_faults(judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    nodes = list(nodes_of(tried.reading.body))
    for name in judge.step.names[:100]:
        if not _fits(name, _named_nodes(name, nodes), judge, tried):
            yield WrongNodeName(name.span, name.text)


def _named_nodes(name: Name, nodes: list[Node]) -> list[Node]:
    """Those that it stands in, and else those on either side of it."""
    start, end = name.reach
    inside = [node for node in nodes if node.span.start < end and start < node.span.end]
    before = max((node.span.end for node in nodes if node.span.end <= start), default=None)
    after = min((node.span.start for node in nodes if node.span.start >= end), default=None)
    beside = [node for node in nodes if node.span.end == before or node.span.start == after]
    return inside if any(not isinstance(node, Bracket) for node in inside) else inside + beside


def _fits(name: Name, nodes: list[Node], judge: LinkJudge, tried: Attempt) -> bool:
    words = " ".join(word for word in words_of(name.text).split() if word not in _SMALL_WORDS)
    if test := _TESTS.get(words) or _TESTS.get(words.removeprefix("almost ")):
        return any(map(test, _parts(nodes, judge, tried)))
    if not (family_named(words) and judge.has_grid):
        return True
    is_group = any(isinstance(node, Term) and len(node.cells) > 1 for node in nodes)  # of a wing's ends
    chains = _chains_from(nodes, tried)
    return is_group or any(name_fits(Step(chain, title=words), judge.grid) for chain in chains)


def _parts(nodes: list[Node], judge: LinkJudge, tried: Attempt) -> Iterator[_Part]:
    """The writer may have named it on the posted grid, before earlier steps."""
    variant = judge.grid.variant
    strong = [one.nodes for one in tried.links if one.kind == "strong" and any(n in nodes for n in one.nodes)]
    for ends in (*((node,) for node in nodes), *strong):
        area = union(mask_of(named_cells(node, variant)) for node in ends)
        said = (meaning(inner, variant) for node in ends for inner in descend(node))
        digits = len(digits_in(union(map(mentioned, said))))
        for grid in (judge.grid, judge.origin) if judge.has_grid else (None,):
            yield _Part(ends, area, digits, grid)


def _chains_from(nodes: list[Node], tried: Attempt) -> Iterator[Chain]:
    """The embedded chains among the nodes; with none, each stretch that starts or ends on one of them."""
    if embedded := [node.chain for node in nodes if isinstance(node, Bracket)]:
        yield from embedded
        return
    for chain in chains_of(tried.reading.body):
        for at in (at for at, node in enumerate(chain.nodes) if any(node is one for one in nodes)):
            for length in range(2, _LONGEST_NAMED + 1, 2):
                for start in (at, at + 1 - length):
                    if 0 <= start <= len(chain.nodes) - length and chain.links[start].kind == "strong":
                        yield Chain(
                            chain.nodes[start : start + length], chain.links[start : start + length - 1]
                        )
