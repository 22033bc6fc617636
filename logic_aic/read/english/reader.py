"""From sentences to a step: how far an argument reaches, and what it comes to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from logic_aic.errors import Span
from logic_aic.model.details import ChainDigits
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Chain, Claim, Contradiction, Label, Link, Net, Node, Step, Term
from logic_aic.model.walk import terms_of
from logic_aic.read.english.argument import Argument
from logic_aic.read.english.clauses import ENTITIES
from logic_aic.read.english.facts import (
    are_alternatives,
    cells_of_houses,
    cells_of_nodes,
    denies,
    is_choice,
    is_off,
    negated,
    restates,
    terms_in,
)
from logic_aic.read.english.focus import Focus, Statement
from logic_aic.read.english.parts import Description, best_name
from logic_aic.read.english.passage import (
    Sentence,
    clauses_in,
    has_letter_cells,
    sentences_from,
    statements_in,
)
from logic_aic.read.english.words import Word
from logic_aic.read.lines import Found, Lines
from logic_aic.read.tokens import span_of

_FIRST_LOOK, _MOST_LINES = 16, 2_048
_LONGEST_PREAMBLE = 4  # sentences that speak of the grid, before one gives a reason


def take(lines: Lines, at: int) -> Found | None:
    limit = _FIRST_LOOK
    while True:
        sentences = sentences_from(lines, at, limit)
        said = list(statements_in(sentences, Focus(), lettered=has_letter_cells(sentences)))
        if not any(one.clause.has(*ENTITIES) for one in said if one.sentence == 0):
            return None
        if _is_formula(sentences[0], said):
            return None
        argument, said = argued(said, is_argued=False)
        is_cut = (
            bool(said)
            and sentences[-1].end == at + limit
            and said[-1].sentence > len(sentences) - _FIRST_LOOK // 2
        )
        if not is_cut or limit >= _MOST_LINES or not argument.has_reasons:
            break
        limit *= 4
    step = _step(argument, said, _title_above(lines, at)) if said else None
    if step is None:
        return None
    last = sentences[said[-1].sentence]
    span = lines[at].span.to(span_of(last.tokens))
    return Found(replace(step, span=span), last.end, noted=(span,))


def _is_formula(sentence: Sentence, said: Sequence[Statement]) -> bool:
    """Unknown signs and hardly a word: it is in some notation, and not in English."""
    unknown = (word for one in said if not one.sentence for word in one.clause.having("UNKNOWN"))
    has_words = sum(token.type == "WORD" for token in sentence.tokens) > 2
    return not has_words and any(not word.text.isalpha() for word in unknown)


def _title_above(lines: Lines, at: int) -> list[Word]:
    """The pattern that is announced by sentences that name nothing on the grid, and so are in no step."""
    for index in range(at - 1, max(at - 3, -1), -1):
        above = lines[index]
        clauses = clauses_in(tuple(above.tokens[:80]), False)
        if lines[at].number > above.number + 3 or any(clause.has(*ENTITIES) for clause in clauses):
            break
        names = [word for clause in clauses if not clause.has("NOT") for word in clause.having("NAME")]
        if names := [name for name in names if name.value != "subset" or " " in name.text]:
            return names
    return []


def argued(said: Sequence[Statement], *, is_argued: bool) -> tuple[Argument, list[Statement]]:
    """The argument that the statements start with, and those of them that it takes."""
    argument, end = _build(said, None, is_argued=is_argued)
    if conclusion := argument.unmarked_conclusion():
        argument, end = _build(said, conclusion, is_argued=is_argued)
    taken = list(said[:end])
    while (
        taken
        and all(one.kind == "chatter" for one in taken if one.sentence == taken[-1].sentence)
        and not any(one.unknown for one in taken if one.sentence == taken[-1].sentence)
    ):
        taken = [one for one in taken if one.sentence != taken[-1].sentence]
    return argument, taken


def _build(
    said: Sequence[Statement], conclusion: Statement | None, *, is_argued: bool
) -> tuple[Argument, int]:
    argument, at, preamble = Argument(said, conclusion, is_argued=is_argued), 0, 0
    for _, group in groupby(said, lambda statement: statement.sentence):
        sentence = list(group)
        preamble += not argument.has_reasons and any(one.clause.has(*ENTITIES) for one in sentence)
        if preamble > _LONGEST_PREAMBLE or (
            at and _is_past(argument, sentence, said[at + len(sentence) :][:3])
        ):
            break
        for _ in sentence:
            argument.take(at)
            at += 1
    return argument, at


def _is_past(argument: Argument, sentence: Sequence[Statement], following: Sequence[Statement]) -> bool:
    """Whether the sentence starts another argument, or is no longer about this one."""
    opening = next((one for one in sentence if one.supposes or one.leads & {"OTHERWISE", "CASE"}), None)
    if not argument.is_concluded:
        is_new = opening is not None and not _is_related(argument, opening)
        return is_new and bool(argument.open) and _has_concluded(argument)
    if opening:
        return not _is_related(argument, opening)
    has_reasons = any(
        one.kind == "described" and one.clause.has("CELL", "HOUSE", "DIGIT") for one in sentence
    )
    is_unread = any(one.unknown or one.kind == "unread" for one in sentence)
    is_new = any(
        one.kind == "mention" or (is_choice(one.node) and "SO" not in one.leads) for one in sentence[:1]
    )
    is_more = has_reasons and bool(argument.described) and not any(one.clause.has("NAME") for one in sentence)
    return (
        (has_reasons and not is_more and not _is_first_description(argument))
        or is_unread
        or (is_new and any(one.supposes for one in following))
        or announces(sentence, following)
    )


def _is_first_description(argument: Argument) -> bool:
    return (
        not any(one.clause.has("CELL", "HOUSE") for one in argument.described)
        and not argument.lines
        and not argument.is_argued
    )


def announces(sentence: Sequence[Statement], following: Sequence[Statement]) -> bool:
    """`r1c2 cannot be 4. If it were, ...`"""
    facts = [one.node for one in sentence if one.kind == "fact" and one.node]
    first = next((one for one in following if one.kind != "chatter"), None)
    if first is None or not facts:
        return False
    is_supposed = first.supposes or "CAUSE" in first.leads
    return "OTHERWISE" in first.leads or (
        is_supposed and any(first.node and denies(first.node, fact) for fact in facts)
    )


def _is_related(argument: Argument, statement: Statement) -> bool:
    node = statement.node
    if node is None or statement.leads & {"OTHERWISE", "CASE"}:
        return True
    known = [fact for case in (*argument.cases, *argument.open) for fact in case.known]
    options = [option for case in argument.open for option in case.options]
    described = {cell for one in argument.described for cell in one.clause.cells}
    is_alternative = any(
        are_alternatives(case.head, node)
        and (not case.is_refuted or cells_of_nodes([case.head]) == cells_of_nodes([node]))
        for case in (*argument.cases, *argument.open)
    )
    is_explaining = bool(described) and set(cells_of_nodes([node])) <= described | {
        c for claim in argument.claims for c in claim.cells
    }
    return (
        is_alternative
        or is_explaining
        or argument.is_argued
        or restates(node, (*argument.options, *options))
        or (bool(argument.open) and restates(node, known))
    )


def _has_concluded(argument: Argument) -> bool:
    conclusion = argument.unmarked_conclusion()
    return conclusion is not None and "SO" in conclusion.leads


def claims_in(argument: Argument) -> tuple[Claim, ...]:
    """A goal may be a follow-up, so a placement that is only announced comes last."""
    last = max((claim.stage for claim in argument.claims), default=0) + 1
    goals = [replace(goal, stage=last) if goal.placed else goal for goal in argument.goals]
    unique = {str(claim): claim for claim in reversed((*argument.claims, *goals))}
    return tuple(sorted(reversed(unique.values()), key=lambda claim: claim.stage))


def _step(argument: Argument, said: Sequence[Statement], titles: Sequence[Word]) -> Step | None:
    claims = claims_in(argument)
    name = best_name([*(word for one in argument.described for word in one.clause.having("NAME")), *titles])
    finish, finish_span = argument.finish or (None, Span(0, 0))
    step = Step(
        Net(()),
        claims,
        finish,
        premises=tuple(argument.premises),
        notation="english",
        finish_span=finish_span,
    )
    description = name and _description(name, argument, said, claims)
    if name and name.value in ("deadly", "grave", "oddagon") and not claims and not argument.lines:
        return None  # it may be what a link of the chain beside it rests on
    mentions = list(argument.mentions)
    is_long = any(len(line.nodes) > 2 for line in argument.lines)
    if (
        description
        and description.has_places
        and not (is_long and description.family in ("deadly", "subset", "locked"))
    ):
        qualifiers = [word for one in said for word in one.clause.words]
        remarks = [*description.remarks, *map(as_explanation, argument.remarks), *retold(argument)]
        step = replace(step, body=description.pattern(qualifiers), details=tuple(remarks))
        mentions = [
            one for one in mentions if not (one.kind == "mention" and (one.clause.houses or one.clause.cells))
        ]
    elif lines := _lines(argument):
        step = _with_name(replace(step, body=Net(lines), details=tuple(argument.remarks)), name, argument)
        mentions += [one for one in argument.described if not (one.clause.has("NAME") and step.labels)]
        if not (claims or argument.closed or argument.skipped or argument.cases[1:] or is_long):
            return None
    elif description and claims:
        step = replace(
            step, body=description.pattern(()), details=tuple(map(as_explanation, argument.remarks))
        )
    else:
        return None
    skipped = (*argument.skipped, *strays(step, mentions))
    return _lettered(replace(step, skipped=tuple(sorted(set(skipped)))), said)


def _description(
    name: Word, argument: Argument, said: Sequence[Statement], claims: Sequence[Claim]
) -> Description:
    description = Description(name, {cell for claim in claims for cell in claim.cells})
    inside = {one for case in argument.cases for one in case.sources}
    last = min((claim.span.start for claim in argument.claims), default=None)
    for statement in said:
        is_late = last is not None and statement.clause.span.start >= last
        if statement.kind in ("described", "mention") or not (
            is_late or statement in inside or statement.supposes
        ):
            description.add(statement)
    if name.value == "deadly":  # `if r9c2 were 1 or 5, there would be a deadly rectangle with r6c2, ...`
        heads = [
            one for one in said if one.supposes and argument.cases and one.node is argument.cases[0].head
        ]
        for statement in heads:
            description.add(
                replace(
                    statement,
                    kind="mention",
                    clause=replace(statement.clause, words=statement.clause.having("CELL")),
                )
            ) if statement.clause.cells else None
            description.claimed = set()
            description.add(
                replace(
                    statement,
                    kind="described",
                    clause=replace(statement.clause, words=statement.clause.having("CELL")),
                )
            )
    return description


def as_explanation(remark: Remark) -> Remark:
    """Beside a pattern or a chain, what is said to follow may rest on it."""
    if remark.says == "cases":
        return replace(remark, says="follows")
    return replace(remark, is_aside=remark.is_aside or bool(remark.known))


def retold(argument: Argument) -> Iterator[Remark]:
    """Lines that only explain a step. Each fact in them must follow where it stands."""
    known: dict[tuple[Node, ...], tuple[Node, ...]] = {}
    for line in argument.lines:
        facts = known.get(line.assumed) or (*known.get(line.assumed[:-1], ()), line.assumed[-1])
        yield from (
            Remark(term.span, "has", term.cells, term.digits, is_aside=True)
            for term in terms_in(line.assumed[-1])
        )
        for node, link in zip(line.nodes, line.links, strict=True):
            houses = tuple(truth[1:] for truth in link.truths if truth[0].isdigit())
            yield Remark(node.span, "follows", houses=houses, node=node, known=facts, is_aside=True)
            facts = (*facts, node)
        known[line.assumed] = facts


def _lines(argument: Argument) -> tuple[Chain, ...]:
    """With no supposition, `r1c2 is 3 or 5` is itself a line: if it is not 3, it is 5."""
    if any(line.nodes for line in argument.lines):
        return tuple(line.chain() for line in argument.lines)
    if argument.lines or not (argument.claims or argument.goals):
        return ()
    lines = []
    for choice in (one for one in argument.choices if one.node and not one.is_possible or one.node and True):
        assert choice.node is not None
        link = Link("implies", truths=choice.truths, span=choice.node.span)
        if (
            len(choice.options) == 2
            and getattr(choice.node, "join", "") != ""
            or len(choice.options) == 2
            and len(terms_in(choice.node)[0].digits) == 1
        ):
            lines.append(Chain((negated(choice.options[0]), choice.options[1]), (link,)))
        else:
            lines.append(Chain((negated(choice.node), Contradiction(choice.node.span)), (link,)))
    argument.remarks = [remark for remark in argument.remarks if remark.says != "cases"]
    return tuple(lines)


def _with_name(step: Step, name: Word | None, argument: Argument) -> Step:
    if name is None or name.value in ("subset", "locked"):
        return step
    if name.value not in ("deadly", "grave"):
        return replace(step, title=name.text)
    clause = next((one.clause for one in argument.described if name in one.clause.words), None)
    cells = clause.cells if clause and len(clause.cells) > 3 else ()
    return replace(
        step, labels=(Label("deadly", name.text, cells, clause.digits if clause else (), name.span),)
    )


def strays(step: Step, mentions: Sequence[Statement]) -> Iterator[Span]:
    """A clause that says nothing may name only the cells, digits and houses that the step has."""
    claims = [Term((claim.digit,), claim.cells) for claim in (*step.claims, *step.premises, *step.fallout)]
    remarks = [detail for detail in step.details if isinstance(detail, Remark)]
    terms = [*terms_of(step.body), *claims, *(term for remark in remarks for term in terms_in(remark.node))]
    values = [*terms, *remarks, *getattr(step.body, "parts", ())]
    cells = {cell for value in values for cell in value.cells}
    digits = {digit for value in values for digit in value.digits}
    for clause in (statement.clause for statement in mentions):
        is_apart = any(house[1:] and cells.isdisjoint(cells_of_houses([house])) for house in clause.houses)
        if is_apart or not set(clause.cells) <= cells or not set(clause.digits) <= digits:
            yield clause.span


def _lettered(step: Step, said: Sequence[Statement]) -> Step:
    """`row F` and `column 3` say that the letters are the rows. Otherwise the grid has to."""
    words = [word for one in said for word in one.clause.words]
    if not any(word.kind == "CELL" and word.value for word in words):
        return step
    lines = [
        word for word in words if word.kind == "HOUSE" and word.houses[0][1:] and word.houses[0][0] in "rc"
    ]
    is_told = any((word.houses[0][0] == "r") == bool(word.value) for word in lines)
    return replace(step, lettered=not is_told)
