"""An argument as remarks on a chain or a pattern that it only explains, and what in it is left over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from logic_aic.errors import Span
from logic_aic.model.patterns import Part, Pattern
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Claim, Node, Step, Term
from logic_aic.model.walk import terms_of
from logic_aic.read.english.facts import cells_of_houses, terms_in
from logic_aic.read.english.findings import Findings
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import Clause


def explanation(argument: Findings) -> Iterator[Remark]:
    """What it says may rest on the step. Each fact of its lines must follow where it stands."""
    for remark in argument.remarks:
        says = "follows" if remark.says == "cases" else remark.says
        yield replace(remark, says=says, is_aside=remark.is_aside or bool(remark.known))
    known: dict[tuple[Node, ...], tuple[Node, ...]] = {}
    for line in argument.cases.lines:
        head = line.assumed[-1]
        facts = known.get(line.assumed) or (*known.get(line.assumed[:-1], ()), head)
        yield from (
            Remark(term.span, "has", term.cells, term.digits, is_aside=True) for term in terms_in(head)
        )
        for node, link in zip(line.nodes, line.links, strict=True):
            houses = tuple(truth[1:] for truth in link.truths if truth[0].isdigit())
            yield Remark(node.span, "follows", houses=houses, node=node, known=facts, is_aside=True)
            facts = (*facts, node)
        known[line.assumed] = facts


def _asserts(clause: Clause) -> bool:
    """Whether it says where a digit is. To ask that, or to say that a house needs it, says nothing."""
    is_open = clause.has("LOOK", "MUST", "CLASH") or clause.says("where") or clause.is_led("WHICHEVER")
    if clause.numbered_houses and (clause.has("ONLY") or clause.is_led("WHICH", "BECAUSE")):
        return not is_open  # a reason that was not understood
    is_placed = clause.numbered_houses or clause.has("IT", "THEM", "THERE", "OTHER")
    is_of_digit = (
        bool(is_placed) and clause.has("DIGIT") and not (clause.means("plural") and not clause.houses)
    )
    return is_of_digit and clause.has("IS", "HAS", "GO") and not is_open and not clause.is_descriptive


def strays(step: Step, mentions: Sequence[Statement]) -> Iterator[Span]:
    """A clause that says nothing may name only the cells, digits and houses that the step has."""
    remarks = [detail for detail in step.details if isinstance(detail, Remark)]
    values: list[Term | Remark | Part] = [*terms_of(step.body), *remarks]
    values += step.body.parts if isinstance(step.body, Pattern) else ()
    values += (term for remark in remarks for term in terms_in(remark.node))
    claims: tuple[Claim, ...] = (*step.claims, *step.premises, *step.fallout)
    values += (Term((claim.digit,), claim.cells) for claim in claims)
    cells = {cell for value in values for cell in value.cells}
    digits = {digit for value in values for digit in value.digits}
    for clause in (statement.clause for statement in mentions):
        is_apart = any(cells.isdisjoint(cells_of_houses([house])) for house in clause.numbered_houses)
        if is_apart or _asserts(clause) or not set(clause.cells) <= cells or not set(clause.digits) <= digits:
            yield clause.span
