"""A resolved step in another notation. The new text is read back and, on a grid, must keep the verdict."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias, get_args

from logic_aic.api.inputs import refuse_unless_among
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.errors import InputError
from logic_aic.model.outline import outline
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Chain, Kraken, Net, Pattern, Step
from logic_aic.model.walk import in_scheme, map_terms, nodes_of, terms_of
from logic_aic.notation.post import read_post
from logic_aic.read.text import Page, clean
from logic_aic.report.latex import latex
from logic_aic.report.step_text import english
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from logic_aic.write import eureka
from logic_aic.write.chains import NEEDS_GRID, evident_claims, own_claims, plainest, restarted, reversed_step
from logic_aic.write.forms import Notation, forms, write
from logic_aic.write.from_patterns import as_chain_steps, may_be_chain
from logic_aic.write.nets import as_chains, stemmed
from logic_aic.write.spare_digits import spelled_out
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
        return english(step, grid)
    if to == "latex":
        return latex(eureka.write(step, cells=style_for(grid.variant, layout.cells)))
    from logic_aic.proof.formula import formula  # sympy is slow to load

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


def rewrite(result: ResolvedStep, to: Notation, layout: Layout) -> Rewritten:
    """The step in the first form that the notation can express with the same logic."""
    grid, refusals = _grid(result, layout), []
    for step in _readings(result, to, layout):
        step = _prepared(step, result, to, layout)
        for form in forms(step, to):
            try:
                for body in form(step.body, own_claims(step), grid):
                    shaped = replace(step, body=body)
                    text = _name(result, to) + write(shaped, to, layout.cells, grid)
                    if (refusal := _fault(text, shaped, result)) is None:
                        return Rewritten(text, shaped)
                    refusals.append(refusal)
            except InputError as error:
                refusals.append(error)
    raise refusals[0]


def _name(result: ResolvedStep, to: Notation) -> str:
    """A pattern that becomes a Eureka chain keeps its name."""
    body = result.written.body if result.written else None
    return f"{body.name}: " if isinstance(body, Pattern) and to in ("eureka", "eureka-full") else ""


def _grid(result: ResolvedStep, layout: Layout) -> Grid:
    return result.grid or Grid(variant=variant_named(layout.variant))


def _readings(result: ResolvedStep, to: Notation, layout: Layout) -> Iterable[Step]:
    """The step as it was resolved; as it was written, if that says the same in the new notation."""
    step = result.written
    assert step is not None and result.resolved is not None
    resolved = replace(step, body=result.resolved.body)
    if to == "json" and not layout.is_turned:
        return [step]
    if isinstance(step.body, Pattern):
        return _chains_of_pattern(step.body, result)
    if any(problem.code == "other-reading" for problem in result.problems):
        return [replace(resolved, body=map_terms(resolved.body, lambda term: replace(term, carried=())))]
    if to in ("eureka", "json") and (not layout.is_turned or type(step.body) is type(resolved.body)):
        return [step if step.notation in ("eureka", "json") else resolved]
    terms = list(terms_of(resolved.body))
    several = [term for term in terms if len(term.digits) > len(term.cells) and not term.join]
    if not result.grid and several and all(term in several or term.carried for term in terms):
        raise cannot_express(several[0], "it may mean either digit, or one chain for each", NEEDS_GRID)
    return [resolved]


def _chains_of_pattern(pattern: Pattern, result: ResolvedStep) -> list[Step]:
    name = pattern.name[:60] or "this pattern"
    if not may_be_chain(pattern):
        raise InputError("not-a-chain", f"{name} has no links, and cannot be written as a chain", result.span)
    if result.grid is None or result.resolved is None:
        raise InputError("needs-grid", f"only the grid can give the links of {name}", result.span, NEEDS_GRID)
    chains = list(islice(as_chain_steps(result.resolved, result.grid), _MOST_CHAINS_TRIED))
    if result.verdict == "invalid" or not chains:
        message = f"on this grid, what {name} names makes no chain that proves its conclusion"
        raise InputError("not-a-chain", message, result.span, "`aic check` says whether the pattern holds")
    return chains


def _prepared(step: Step, result: ResolvedStep, to: Notation, layout: Layout) -> Step:
    """The step with a conclusion if the grid can give it one, and turned as the user asks."""
    grid = _grid(result, layout)
    if to == "json" and not layout.is_turned:
        return step
    if isinstance(step.body, Chain):
        step = replace(
            step, body=spelled_out(step.body, grid), claims=step.claims or evident_claims(step.body)
        )
    if not step.claims and result.grid and result.verdict != "invalid":
        step = replace(step, claims=plainest(result.results, grid))
    return _turned(step, to, layout, grid) if layout.is_turned else step


def _turned(step: Step, to: Notation, layout: Layout, grid: Grid) -> Step:
    body = as_chains(step.body, own_claims(step), grid)
    if isinstance(body, Kraken) and to not in ("eureka", "eureka-full", "json"):
        body = stemmed(body)
        if isinstance(body, Kraken) and layout.start is None:
            return step  # implication lines can only start from the stem
    step = replace(step, body=body)
    if layout.start is not None:
        step = replace(restarted(step, layout.start, grid), notation="eureka")
    return reversed_step(step) if layout.reverse else step


def _fault(text: str, step: Step, result: ResolvedStep) -> InputError | None:
    """Why the text will not do: it would be read as another step, or get another verdict."""
    nodes, read = list(nodes_of(step.body)), _read_back(text, result.grid)
    if read and isinstance(step.body, Net) and not step.claims:
        step = replace(step, claims=read.claims)  # where its lines end is taken as their claim
    if not nodes and not (read and isinstance(read.body, Pattern)):
        return InputError("cannot-express", "the notation cannot express this pattern", step.span)
    if read is None or (nodes and outline(read) != outline(step)):
        pairs = zip(nodes, nodes_of(read.body) if read else (), strict=False)
        odd = next((node for node, other in pairs if node != other), nodes[0])
        return cannot_express(odd, "the text would be read as another chain")
    return _changed(result, read) if result.grid and nodes else None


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
    is_pattern = before.written is not None and isinstance(before.written.body, Pattern)
    if after.verdict == ("valid" if is_pattern else before.verdict):
        return None
    failed = [link.nodes[0].written for link in (*before.links, *after.links) if link.holds is False]
    node = replace([*failed, *nodes_of(read.body)][0], span=before.span)
    return cannot_express(
        node, f"the step is {before.verdict} as written, but would be {after.verdict} there"
    )
