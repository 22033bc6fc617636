"""A resolved step in English. Its links are taken as they stand, not judged."""

from collections.abc import Iterable, Iterator

from logic_aic.logic.meaning import LEFT, RIGHT, meaning
from logic_aic.model.propositions import Some
from logic_aic.model.steps import Body, Bracket, Chain, Claim, Contradiction, Kraken, Net, Node, Pattern, Step
from logic_aic.model.walk import chains_of, descend
from logic_aic.report.phrases import listed, say
from logic_aic.sudoku.cells import cell_name
from logic_aic.sudoku.grid import Grid
from logic_aic.write.chains import has_strong_ends
from logic_aic.write.eureka import write
from logic_aic.write.spelling import stages, write_claims, write_label

_FINISHES = {"singles": "Singles finish the puzzle.", "basics": "Basics finish the puzzle."}


def english(step: Step, grid: Grid) -> str:
    """Link by link, one sentence a line. Pass a full grid if there is none."""
    if isinstance(step.body, Pattern):
        return write(step)
    labels = (f"The step rests on the pattern {write_label(label)}." for label in step.labels)
    opening = "In every case" if _has_cases(step.body) else "Therefore"
    return framed([*labels, *_body(step.body, grid)], step, grid, opening)


def _has_cases(body: Body) -> bool:
    """Whether it ends with several suppositions standing."""
    lines = body.lines if isinstance(body, Net) else ()
    standing = {line.nodes[0] for line in lines if not isinstance(line.nodes[-1], Contradiction)}
    return isinstance(body, Kraken) or len(standing) > 1


def framed(argument: Iterable[str], step: Step, grid: Grid, opening: str = "Therefore") -> str:
    """The lines of an argument, between the step's premises and its conclusion."""
    premises = [f"After {write_claims(step.premises, 'rc')}:"] if step.premises else []
    return "\n".join([*premises, *argument, *_conclusion(step, grid, opening)])


def _body(body: Body, grid: Grid) -> Iterator[str]:
    if isinstance(body, Kraken):
        yield f"Either {', or '.join(_say(branch.nodes[0], grid) for branch in body.branches)}."
        for branch in body.branches:
            yield from ["", *_links(branch, grid)] if branch.links else ()
    else:
        for index, chain in enumerate(chains_of(body)):
            yield from [""] * bool(index)
            if isinstance(body, Net):
                yield f"Suppose that {_say(chain.nodes[0], grid)}."
            yield from _links(chain, grid)
    if isinstance(body, Chain) and body.is_loop:
        yield "The chain is a loop, so one end of each weak link is true."
    elif isinstance(body, Chain) and has_strong_ends(body) and body.nodes[0] != body.nodes[-1]:
        yield f"So {_say(body.nodes[0], grid)}, or {_say(body.nodes[-1], grid)}."


def _say(node: Node, grid: Grid, *, true: bool = True, side: int = LEFT) -> str:
    """A group keeps its cells that lack the digit, since the link of a set rests on all of them."""
    return say(meaning(node, grid.variant, side), Grid(variant=grid.variant), true=true)


def _links(chain: Chain, grid: Grid) -> Iterator[str]:
    for index, link in enumerate(chain.links):
        left, right = (chain.nodes[end] for end in chain.ends_of(index))
        premise = _say(left, grid, true=link.kind != "strong", side=RIGHT)
        reason = f", by the pattern {write_label(link.label)}" if link.label else ""
        if isinstance(right, Contradiction):
            yield f"If {premise}, there is a contradiction."
        else:
            yield f"If {premise}, then {_say(right, grid, true=link.kind != 'weak')}{reason}."
    for node in chain.nodes:
        if inner := next((part for part in descend(node) if isinstance(part, Bracket)), None):
            yield "Within the embedded chain:"
            yield from (f"  {sentence}" for sentence in _links(inner.chain, grid))


def _conclusion(step: Step, grid: Grid, opening: str) -> Iterator[str]:
    for index, stage in enumerate(stages(step.claims)):
        yield f"{'Then' if index else opening} {listed(list(_claims(stage, grid)))}."
    if step.finish:
        yield _FINISHES[step.finish]


def _claims(claims: list[Claim], grid: Grid) -> Iterator[str]:
    removed: dict[int, list[str]] = {}
    for claim in claims:
        if claim.placed:
            yield say(Some(claim.mask), grid)
        else:
            removed.setdefault(claim.digit, []).extend(map(cell_name, claim.cells))
    yield from (f"{digit} can be removed from {listed(cells)}" for digit, cells in removed.items())
