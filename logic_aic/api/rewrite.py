"""A step in another notation. What is written is read back, and judged again if there is a grid."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from typing import Literal, NamedTuple, TypeAlias

from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.options import Options
from logic_aic.checking.readings import first_reading, other_readings
from logic_aic.checking.step import check_step
from logic_aic.errors import InputError
from logic_aic.model.results import StepResult
from logic_aic.model.steps import Chain, Kraken, Net, Parallel, Pattern, Step, Term
from logic_aic.model.walk import chains_of, in_scheme, map_terms, nodes_of, terms_of
from logic_aic.notation.post import read_post
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from logic_aic.write import eureka
from logic_aic.write.chains import (
    NEEDS_GRID,
    as_aic,
    conflict,
    evident_claims,
    has_strong_ends,
    one_digit_each,
    own_claims,
    plainest,
    restarted,
    reversed_step,
    rotated,
    spelled_out,
)
from logic_aic.write.from_patterns import as_chain_steps, may_be_chain
from logic_aic.write.nets import as_chains, as_nets, as_one_chain, sufficient
from logic_aic.write.spelling import CellStyle, cannot_express, order_matters, stages

Notation: TypeAlias = Literal[
    "eureka", "eureka-full", "nice-loop", "sudokuwiki", "bracket", "nrc", "forcing", "json"
]
_WRITERS = {
    "nice-loop": "write.nice_loop",
    "sudokuwiki": "write.sudokuwiki",
    "bracket": "write.bracket",
    "nrc": "write.nrc",
    "forcing": "write.forcing",
    "json": "write.stored",
}
_MOST_TRIES = 40


class Layout(NamedTuple):
    """What the user chooses, apart from the notation."""

    reverse: bool = False
    start: int | None = None  # the link that a loop starts with, from 1
    cells: CellStyle = "compact"
    variant: str = "classic"


class Rewritten(NamedTuple):
    text: str
    step: Step


def rewrite(result: StepResult, to: Notation, layout: Layout) -> Rewritten:
    """The step of a check, in the first form that the notation can express with the same logic."""
    step = _prepared(result, to, layout)
    refusal = None
    for shaped in _shapes(step, to, result.grid, layout):
        try:
            if isinstance(shaped, InputError):
                raise shaped
            text = _write(shaped, to, layout.cells)
            _confirm(text, shaped, result, to, layout)
            return Rewritten(text, shaped)
        except InputError as error:
            refusal = refusal or error
    assert refusal is not None
    raise refusal


def _prepared(result: StepResult, to: Notation, layout: Layout) -> Step:
    """The step as a chain, with a conclusion if the grid can give it one, and turned as the user asks."""
    step, grid = result.written, result.grid
    assert step is not None
    if to == "json" and not layout.reverse and layout.start is None:
        return step
    if isinstance(step.body, Pattern):
        step = _from_pattern(step, result, layout)
    if to != "json" and (to != "eureka" or layout.reverse or layout.start is not None):
        step = _in_one_reading(step, result, to, layout)
    if isinstance(step.body, Chain) and to != "json":
        claims = step.claims or evident_claims(step.body)
        step = replace(step, body=spelled_out(step.body, grid, to), claims=claims)
    if not step.claims and grid and result.verdict != "invalid":
        step = replace(step, claims=plainest(result.results, grid))
    if layout.reverse or layout.start is not None:
        step = as_chains(step, grid, "reversed or restarted")
    if layout.start is not None:
        step = restarted(step, layout.start, grid)
    return reversed_step(step) if layout.reverse else step


def _in_one_reading(step: Step, result: StepResult, to: Notation, layout: Layout) -> Step:
    """The step with the spellings on which writers disagree put in a form that has one meaning."""
    body = first_reading(step.body).body
    if result.grid and _has_other_reading(result):
        bench = LinkJudge(step, result.grid, result.origin, Grid(variant=result.grid.variant))
        for reading in other_readings(body, bench):
            other = replace(step, body=map_terms(reading.body, lambda term: replace(term, carried=())))
            again = _judged(other, result, layout)
            if again.verdict == result.verdict and not _has_other_reading(again):
                return other
    terms = list(terms_of(body))
    several = [term for term in terms if len(term.digits) > len(term.cells) and not term.join]
    if not result.grid and several and all(term in several or term.carried for term in terms):
        raise cannot_express(to, several[0], "it may mean either digit, or one chain for each", NEEDS_GRID)
    return replace(step, body=body)


def _has_other_reading(result: StepResult) -> bool:
    return any(problem.code == "other-reading" for problem in result.problems)


def _from_pattern(step: Step, result: StepResult, layout: Layout) -> Step:
    assert isinstance(step.body, Pattern)
    name = step.body.name[:60] or "this pattern"
    if not may_be_chain(step.body):
        raise InputError("not-a-chain", f"{name} has no links, and cannot be written as a chain", step.span)
    if result.grid is None:
        raise InputError("needs-grid", f"only the grid can give the links of {name}", step.span, NEEDS_GRID)
    for _, chain in zip(range(_MOST_TRIES), as_chain_steps(step, result.grid), strict=False):
        if _judged(chain, result, layout).verdict == "valid":
            return chain
    message = f"on this grid, what {name} names makes no chain that proves its conclusion"
    raise InputError("not-a-chain", message, step.span, "`aic check` says whether the pattern holds")


def _judged(step: Step, result: StepResult, layout: Layout) -> StepResult:
    return check_step(step, result.grid, Options(layout.variant, fixes=False), origin=result.origin)


def _shapes(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step | InputError]:
    """The forms to try, best first; in place of one that cannot be made, the reason."""
    makers = {
        "eureka": (_for_eureka,),
        "eureka-full": (_for_eureka,),
        "nice-loop": (_one_plain_chain,),
        "sudokuwiki": (_one_plain_chain, _plain_lines),
        "bracket": (_for_bracket,),
        "nrc": (_for_nrc, _as_it_is),
        "forcing": (_for_forcing,),
        "json": (_as_it_is,),
    }
    for make in makers[to]:
        try:
            yield from make(step, to, grid, layout)
        except InputError as error:
            yield error


def _as_it_is(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step]:
    if to == "json" or isinstance(step.body, Net):
        yield step


def _for_eureka(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step]:
    is_foreign = step.notation not in ("eureka", "json")
    step = as_chains(step, grid, to)
    if (
        is_foreign
        and isinstance(step.body, Parallel)
        and (one := sufficient(step.body, own_claims(step), grid))
    ):
        yield replace(step, body=one)
    is_loop = isinstance(step.body, Chain) and step.body.is_loop
    if is_foreign and not (is_loop and layout.start is not None):
        yield as_aic(step)
    yield step


def _one_plain_chain(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step]:
    step = as_one_chain(step, grid, to)
    assert isinstance(step.body, Chain)
    yield replace(step, body=one_digit_each(step.body, own_claims(step), grid, to))


def _plain_lines(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step]:
    step = step if isinstance(step.body, Net) and not grid else as_chains(step, grid, to)
    if isinstance(step.body, Kraken):
        branches = tuple(one_digit_each(branch, own_claims(step), grid, to) for branch in step.body.branches)
        yield from as_nets(replace(step, body=replace(step.body, branches=branches)), grid)
    elif isinstance(step.body, Net):
        yield step


def _for_bracket(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step]:
    yield as_one_chain(step, grid, to)


def _for_nrc(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step]:
    """A loop is written open: the checker closes it again, since its ends conflict."""
    if isinstance(step.body, Net) and step.notation == "nrc":
        return
    step = as_aic(as_one_chain(step, grid, to))
    chain = step.body
    assert isinstance(chain, Chain)
    if chain.is_loop:
        if not conflict(chain.nodes[0], chain.nodes[-1], grid):
            chain = rotated(chain, 2)  # a faulty link must stay in view
        chain = (
            Chain(chain.nodes, chain.links[:-1])
            if has_strong_ends(Chain(chain.nodes, chain.links[:-1]))
            else chain
        )
    yield replace(step, body=chain)


def _for_forcing(step: Step, to: Notation, grid: Grid | None, layout: Layout) -> Iterator[Step]:
    """A line remembers everything, so it needs no stars."""
    step = replace(step, body=map_terms(step.body, lambda term: replace(term, starred=False)))
    yield from as_nets(step, grid)


def _write(step: Step, to: Notation, cells: CellStyle) -> str:
    if to in ("eureka", "eureka-full"):
        return eureka.write(step, full=to == "eureka-full", cells=cells)
    text: str = import_module(f"logic_aic.{_WRITERS[to]}").write(step, cells=cells)
    return text


def _confirm(text: str, step: Step, result: StepResult, to: Notation, layout: Layout) -> None:
    try:
        entries = read_post(Page(clean(text)), variant_named(layout.variant)).examples[0].entries
    except InputError:
        entries = ()
    read = entries[0].step if len(entries) == 1 else None
    if isinstance(read, Step) and isinstance(step.body, Net) and not step.claims:
        step = replace(step, claims=read.claims)  # where its lines end is taken as their claim
    if not isinstance(read, Step) or outline(read) != outline(step):
        nodes, others = list(nodes_of(step.body)), list(nodes_of(read.body)) if isinstance(read, Step) else []
        if not nodes:
            raise InputError("cannot-express", f"the {to} notation cannot express this pattern", step.span)
        odd = next((node for node, other in zip(nodes, others, strict=False) if node != other), nodes[0])
        raise cannot_express(to, odd, "the text would be read as another chain")
    if result.grid is None or to == "json" or isinstance(step.body, Pattern):
        return
    again = _judged(in_scheme(read, "letter-rows") if read.lettered else read, result, layout)
    was_pattern = result.written is not None and isinstance(result.written.body, Pattern)
    if again.verdict != ("valid" if was_pattern else result.verdict):
        raise _changed(result, again, step, to)


def _changed(before: StepResult, after: StepResult, step: Step, to: Notation) -> InputError:
    """The refusal of a form that has another verdict, naming the node where the two part."""
    links = [link for link in before.links if link.holds is False]
    spans = [node.span for link in links for node in link.nodes]
    nodes = list(nodes_of((before.written or step).body)) or list(nodes_of(step.body))
    lost = [node for node in nodes if isinstance(node, Term) and (node.starred or node.digits[1:])]
    cells = [set(node.cells) for link in after.links if link.holds is False for node in link.nodes]
    failing = [
        node for node in nodes if node.span in spans or (isinstance(node, Term) and set(node.cells) in cells)
    ]
    why = f"the step is {before.verdict} as written, but would be {after.verdict} there"
    return cannot_express(to, (failing or lost or nodes)[0], why)


def outline(step: Step) -> object:
    """What two spellings of one step share, whatever the order of cells and claims or the start of a loop."""

    def plain(term: Term) -> Term:
        is_ordered = order_matters(term) or term.every_cell
        return replace(term, cells=term.cells if is_ordered else tuple(sorted(term.cells)))

    def steps_of(chain: Chain) -> object:
        links = [
            (chain.links[at].kind, *(chain.nodes[end] for end in chain.ends_of(at)))
            for at in range(len(chain.links))
        ]
        return frozenset(links) if chain.is_loop else (chain.nodes[0], *links)

    claims = [{(claim.mask, claim.placed) for claim in stage} for stage in stages(step.claims)]
    chains = [steps_of(chain) for chain in chains_of(map_terms(step.body, plain))]
    body = step.body
    named = (
        (body.checkable, set(body.truths), list(map(set, body.groups))) if isinstance(body, Pattern) else ()
    )
    return type(body), chains, named, claims, step.finish
