"""A resolved step in another notation. The new text is read back and, on a grid, must keep the verdict."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, product
from typing import Literal, NamedTuple, TypeAlias, get_args

from logic_aic.api.inputs import refuse_unless_among
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.errors import InputError
from logic_aic.model.outline import outline
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Chain, Kraken, Net, Pattern, Step
from logic_aic.model.walk import in_scheme, map_terms, nodes_of, terms_of
from logic_aic.read.post import read_post
from logic_aic.read.text import Page, clean
from logic_aic.report.latex import latex
from logic_aic.report.step_text import english, framed
from logic_aic.report.suppositions import TooIntricateError, suppositions
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from logic_aic.write import eureka
from logic_aic.write.chains import NEEDS_GRID, evident_claims, plainest, restarted, reversed_step
from logic_aic.write.forms import WRITERS, Notation
from logic_aic.write.from_patterns import as_chain_steps, may_be_chain
from logic_aic.write.nets import as_chains, stemmed
from logic_aic.write.sets import as_sets, shape_for
from logic_aic.write.spare_digits import spelled_out, unfactored
from logic_aic.write.spelling import CELL_STYLES, CellStyle, cannot_express, style_for

Target: TypeAlias = Notation | Literal["english", "formula", "latex"]
TARGETS: tuple[Target, ...] = (*get_args(Notation), "english", "formula", "latex")
_MOST_CHAINS_TRIED = 40  # for one pattern


class Layout(NamedTuple):
    """What the user chooses, apart from the notation."""

    reverse: bool = False
    start: int | None = None  # the link that a loop starts with, from 1
    cells: CellStyle = "compact"
    variant: str | None = None  # for a step that has no grid
    table: bool = False

    @property
    def is_turned(self) -> bool:
        return self.reverse or self.start is not None


class Rewritten(NamedTuple):
    text: str
    step: Step


def written(result: ResolvedStep, to: Target, layout: Layout) -> str:
    refuse_unless_among(TARGETS, to, "notation to write")
    refuse_unless_among(CELL_STYLES, layout.cells, "cell style")
    if layout.table and to != "formula":
        raise InputError("bad-option", "only a formula has a truth table", help="use --to formula")
    if to != "english" and to != "latex" and to != "formula":
        try:
            return rewrite(result, to, layout).text
        except InputError as error:
            message = error.message.replace("the notation", f"the {to} notation", 1)
            raise InputError(error.code, message, error.span, error.help) from None
    step, grid = _retold(result, layout), _grid(result, layout)
    if to == "english":
        return _in_english(replace(step, body=unfactored(step.body, grid)), result, grid)
    if to == "latex":
        text = eureka.write(step, cells=style_for(grid.variant, layout.cells))
        is_kept = result.verdict != "valid" or _is_read_as_valid(text, step, result)
        return latex(text if is_kept else result.text)
    from logic_aic.write.formula import formula  # sympy is slow to load

    return formula(step, layout.table)


def _retold(result: ResolvedStep, layout: Layout) -> Step:
    """The step as a chain where it is one, and else as it was resolved. A kraken is told from its stem."""
    assert result.resolved is not None
    layout = layout._replace(
        cells="rc", reverse=layout.reverse and not isinstance(result.resolved.body, Kraken)
    )
    try:
        return rewrite(result, "eureka-full", layout).step
    except InputError as error:
        if layout.is_turned or error.code not in ("cannot-express", "not-a-chain", "needs-grid"):
            raise
        return result.resolved


def _in_english(step: Step, result: ResolvedStep, grid: Grid) -> str:
    """Link by link. If the step is valid and that text would not be, each claim is argued by itself."""
    text = english(step, grid)
    if result.verdict != "valid" or isinstance(step.body, Pattern) or _is_read_as_valid(text, step, result):
        return text
    shape, claims = shape_for(result, [claim for claim in step.claims if claim.mask & grid.live], grid)
    with suppress(TooIntricateError):
        paragraphs = "\n\n".join(map("\n".join, suppositions(shape, claims, grid)))
        return framed([paragraphs], step, grid) if paragraphs else text
    return text


def _is_read_as_valid(text: str, step: Step, result: ResolvedStep) -> bool:
    read = _read_back(text, result.grid)
    if read is None or set(map(str, read.claims)) != set(map(str, step.claims)):
        return False
    return _changed(result, read) is None


def rewrite(result: ResolvedStep, to: Notation, layout: Layout) -> Rewritten:
    """The step in the first form that the notation can express with the same logic."""
    grid, refusals = _grid(result, layout), []
    for step, form, write in product(_steps(result, to, layout), WRITERS[to][1], _writers(result, to, grid)):
        try:
            for shaped in (replace(step, body=body) for body in form(step, grid)):
                text = write(shaped, cells=style_for(grid.variant, layout.cells))
                if (refusal := _fault(text, shaped, result, to)) is None:
                    return Rewritten(text, shaped)
                refusals.append(refusal)
        except InputError as error:
            refusals.append(error)
    raise refusals[0]


def _writers(result: ResolvedStep, to: Notation, grid: Grid) -> list[Callable[..., str]]:
    """A pattern keeps its name in Eureka. In JSON it keeps its text, if a tidy line would say less."""
    write, body = WRITERS[to][0], result.written and result.written.body
    if isinstance(body, Pattern) and to.startswith("eureka"):
        return [lambda step, cells: f"{body.name}: {write(step, cells=cells)}"]
    if isinstance(body, Pattern) and to == "json":
        is_stored = result.written and result.written.notation == "json"
        return [write, (lambda step, cells: result.text) if is_stored else partial(write, line=result.text)]
    return [partial(write, variant=grid.variant) if to == "nrc" else write]


def _grid(result: ResolvedStep, layout: Layout) -> Grid:
    return result.grid or Grid(variant=variant_named(layout.variant))


def _steps(result: ResolvedStep, to: Notation, layout: Layout) -> Iterator[Step]:
    """What is to be written, with a conclusion if the grid can give it one, and turned as the user asks."""
    given, grid = result.written, _grid(result, layout)
    assert given is not None
    if to == "sets" or (to == "json" and not layout.is_turned):
        yield replace(as_sets(result), premises=given.premises) if to == "sets" else given
        return
    is_pattern = isinstance(result.resolved and result.resolved.body, Pattern)
    for step in _chains_of_pattern(result) if is_pattern else [_reading(given, result, to, layout)]:
        claims = step.claims
        if isinstance(step.body, Chain):
            claims = claims or evident_claims(step.body)
            step = replace(step, body=spelled_out(step.body, grid))
        if not claims and result.grid and result.verdict != "invalid":
            claims = plainest(result.results, grid)
        step = replace(step, claims=claims)
        yield _turned(step, to, layout, grid) if layout.is_turned else step


def _reading(step: Step, result: ResolvedStep, to: Notation, layout: Layout) -> Step:
    """The reading that held. Eureka keeps its own spelling, and the direction of its branches."""
    assert result.resolved is not None
    body = result.resolved.body
    if any(problem.code == "other-reading" for problem in result.problems):
        return replace(step, body=map_terms(body, lambda term: replace(term, carried=())))
    if to == step.notation == "eureka" and (not layout.is_turned or type(step.body) is type(body)):
        return step
    terms = list(terms_of(body))
    several = [term for term in terms if len(term.digits) > len(term.cells) and not term.join]
    if not result.grid and several and all(term in several or term.carried for term in terms):
        raise cannot_express(several[0], "it may mean either digit, or one chain for each", NEEDS_GRID)
    return replace(step, body=body)


def _chains_of_pattern(result: ResolvedStep) -> list[Step]:
    assert result.resolved and isinstance(result.resolved.body, Pattern)
    pattern = result.resolved.body
    name = pattern.name[:60] or "this pattern"
    if not may_be_chain(pattern):
        raise InputError("not-a-chain", f"{name} has no links, and cannot be written as a chain", result.span)
    if result.grid is None:
        raise InputError("needs-grid", f"only the grid can give the links of {name}", result.span, NEEDS_GRID)
    chains = list(islice(as_chain_steps(result.resolved, result.grid), _MOST_CHAINS_TRIED))
    if result.verdict == "invalid" or not chains:
        message = f"on this grid, what {name} names makes no chain that proves its conclusion"
        raise InputError("not-a-chain", message, result.span, "`aic check` says whether the pattern holds")
    return chains


def _turned(step: Step, to: Notation, layout: Layout, grid: Grid) -> Step:
    body = as_chains(step, grid)
    if isinstance(body, Kraken) and to not in ("eureka", "eureka-full", "json"):
        body = stemmed(body)
        if isinstance(body, Kraken) and layout.start is None:
            return step  # implication lines can only start from the stem
    step = replace(step, body=body)
    if layout.start is not None:
        step = replace(restarted(step, layout.start, grid), notation="eureka")
    return reversed_step(step) if layout.reverse else step


def _fault(text: str, step: Step, result: ResolvedStep, to: Notation) -> InputError | None:
    """Why the text will not do: it would be read as another step, or get another verdict."""
    nodes, read = list(nodes_of(step.body)), _read_back(text, result.grid)
    if read and isinstance(step.body, Net) and not step.claims:
        step = replace(step, claims=read.claims)  # where its lines end is taken as their claim
    if read and to == "sets":
        step = replace(step, body=read.body)  # truths can be grouped in many ways, and the verdict vouches
    if read and outline(read) == outline(step):
        return _changed(result, read) if result.grid else None
    pairs = zip(nodes, nodes_of(read.body) if read else (), strict=False)
    odd = [node for node, other in pairs if node != other]
    return cannot_express((odd or nodes)[0] if nodes else step, "the text would be read as another step")


def _read_back(text: str, grid: Grid | None) -> Step | None:
    try:
        entries = read_post(Page(clean(text)), (grid or Grid()).variant).examples[0].entries
    except InputError:
        return None
    if len(entries) != 1 or not isinstance(step := entries[0].step, Step):
        return None
    return in_scheme(step, "letter-rows") if step.lettered else step


def _changed(before: ResolvedStep, read: Step) -> InputError | None:
    """The refusal of a form that has another verdict, naming a node where the two part."""
    after = check_step(read, before.grid, Options(fixes=False), origin=before.origin)
    was_pattern = before.written and isinstance(before.written.body, Pattern)
    if after.verdict == ("valid" if was_pattern and after.links else before.verdict):
        return None
    failed = [link.nodes[0].written for link in (*before.links, *after.links) if link.holds is False]
    why = f"it is {before.verdict} as written, but would be {after.verdict} there"
    return cannot_express(replace(failed[0] if failed else read, span=before.span), why)
