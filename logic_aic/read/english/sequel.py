"""Words beside a chain or a pattern: its conclusion, and what explains it. They count only if read whole."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Chain, Claim, Pattern, Step, Term
from logic_aic.model.walk import terms_of
from logic_aic.read.english.asides import Parts, with_asides
from logic_aic.read.english.cases import Line
from logic_aic.read.english.explained import explanation, strays
from logic_aic.read.english.extent import announces, argued
from logic_aic.read.english.facts import cells_of_nodes, is_off, terms_in
from logic_aic.read.english.findings import Findings
from logic_aic.read.english.focus import Focus
from logic_aic.read.english.passage import (
    Sentence,
    clauses_in,
    has_letter_cells,
    sentences_from,
    statements_in,
)
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.topics import topical
from logic_aic.read.english.word import ENTITIES
from logic_aic.read.lines import Lines, numbering
from logic_aic.read.tokens import Tokens
from logic_aic.sudoku.cells import Cell

_MOST_LINES, _MOST_TOKENS = 40, 400


def continued(step: Step, lines: Lines, at: int) -> tuple[Step, int] | None:
    """The step with the sentences from this line on that speak of it, and the first line after them."""
    sentences = sentences_from(lines, at, _MOST_LINES)
    numbered = (index for index, one in enumerate(sentences) if index and _is_item(lines[one.end - 1].tokens))
    sentences = sentences[: next(numbered, len(sentences))]
    found = _read(step, sentences)
    return found and (found[0], sentences[found[1] - 1].end)


def with_words(step: Step, tokens: Tokens, *, may_guess: bool = True) -> Step | None:
    """The step with what the rest of its own line says."""
    found = (
        _read(step, [Sentence(tuple(tokens[numbering(tokens) :]))], may_guess=may_guess)
        if numbering(tokens) < len(tokens) < _MOST_TOKENS
        else None
    )
    return found and found[0]


def opens_argument(lines: Lines, at: int) -> bool:
    """Whether the claim in this line is one that the next sentence sets out to prove."""
    sentences = sentences_from(lines, at, 3)
    said = list(statements_in(sentences, Focus(), lettered=has_letter_cells(sentences)))
    return announces([one for one in said if not one.sentence], [one for one in said if one.sentence])


def with_remarks(step: Step, tokens: Tokens) -> Step | None:
    """The step with a sentence that stands apart from it, if that claims nothing and leaves no doubt."""
    new = with_words(step, tokens, may_guess=False)
    return new if new and (new.claims, new.finish) == (step.claims, step.finish) else None


def speaks_of_the_grid(tokens: Tokens) -> bool:
    """Whether a sentence says where cells lie or what a place holds, however it spells them."""
    clauses = clauses_in(tuple(tokens[:_MOST_TOKENS]), False)
    placed = (one for one in clauses if one.cells or (one.means("end") and one.has("IS")))
    return any(one.has("DIGIT") for one in placed) or any(topical(clauses))


def retells(words: Step, step: Step) -> bool:
    """Whether an argument in words keeps to the cells of the step above it, and so is no step of its own."""
    return not isinstance(words.body, Pattern) and set(_cells(words)) <= set(_cells(step))


def _is_item(tokens: Tokens) -> bool:
    return any(token.type != "SIGN" for token in tokens[: numbering(tokens)]) and tokens[0].text != "case"


def _body_cells(step: Step) -> list[Cell]:
    parts = step.body.parts if isinstance(step.body, Pattern) else terms_of(step.body)
    return [cell for part in parts for cell in part.cells]


def _cells(step: Step) -> list[Cell]:
    return _body_cells(step) + [cell for claim in step.claims for cell in claim.cells]


def _parts(step: Step, ends: Sequence[Cell]) -> Parts:
    victims = cells_of_nodes(Term((claim.digit,), claim.cells) for claim in step.claims if not claim.stage)
    return Parts(tuple(dict.fromkeys(_body_cells(step))), tuple(dict.fromkeys(ends)), victims)


def _focus_on(step: Step) -> Focus:
    focus, body = Focus(pool=dict.fromkeys(_cells(step))), step.body
    if isinstance(body, Pattern):
        for part in body.parts:
            focus.roles[part.role] = focus.roles.get(part.role, ()) + part.cells
        digits = {digit for part in body.parts for digit in part.digits}
        focus.digits = tuple(digits) * (len(digits) == 1)
    elif isinstance(body, Chain):
        ends = [term for end in (0, -1) for term in terms_in(body.nodes[end])]
        focus.roles["end"] = tuple(cell for term in ends for cell in term.cells)
        shared = {digit for term in ends for digit in term.digits if all(digit in end.digits for end in ends)}
        focus.digits = tuple(shared) * (len(shared) == 1)
        for first, second in pairwise(terms_of(body)):
            held = frozenset((*first.digits, *second.digits))
            focus.holding[held] = focus.holding.get(held, ()) + first.cells * (first.cells == second.cells)
    if step.claims:
        last = [claim for claim in step.claims if claim.stage == step.claims[-1].stage]
        focus.subject = focus.last = tuple(dict.fromkeys(cell for claim in last for cell in claim.cells))
        focus.listed, focus.digits = focus.subject * (len(focus.subject) > 1), (last[-1].digit,)
        focus.is_denied = not last[-1].placed
    return focus


def _read(step: Step, sentences: Sequence[Sentence], *, may_guess: bool = True) -> tuple[Step, int] | None:
    """The step with as many of the sentences as can be read whole, and their number."""
    said = _statements_beside(step, sentences)
    first = [one for one in said if not one.sentence]
    if not any(one.clause.has(*ENTITIES) or one.fact or one.remarks for one in first):
        return None
    if not may_guess and any(map(_is_unsure, said)):
        return None
    for _ in range(3):
        argument, said = argued(said, is_argued=True)
        new = _added(step, argument, said)
        stop = _first_foreign(step, new, argument, said)
        if stop is None:
            return (new, said[-1].sentence + 1) if said and new is not step else None
        said = [one for one in said if one.sentence < stop]
    return None


def _statements_beside(step: Step, sentences: Sequence[Sentence]) -> list[Statement]:
    told = list(takewhile(lambda one: one.tokens[-1].text != "?" or one.tokens[0].text == "why", sentences))
    is_lettered = step.lettered or step.notation == "sudokuwiki" or has_letter_cells(told)
    focus = _focus_on(step)
    parts = _parts(step, focus.roles.get("end", ()))  # before the sentences move the focus
    said = list(with_asides(statements_in(told, focus, lettered=is_lettered), parts))
    for one in said if not step.lettered else ():  # beside `r4c8`, the letter of `D8` may be its column
        one.is_guessed |= any(word.value for word in one.clause.having("CELL"))
    return said


def _is_unsure(statement: Statement) -> bool:
    """A candidate with no verb may be a claim."""
    is_bare = statement.clause.is_complete and not statement.clause.has_verb
    return statement.kind != "chatter" and (statement.is_guessed or is_bare)


def _added(step: Step, argument: Findings, said: Sequence[Statement]) -> Step:
    stage = step.claims[-1].stage + 1 if step.claims else 0
    known = set(map(str, (*step.claims, *step.fallout)))
    claims = [replace(claim, stage=claim.stage + stage) for claim in argument.all_claims()]
    past = {one.clause.span for one in said if _is_of_before(one)}
    remarks = [
        _beside(remark, () if remark.span in past else step.claims) for remark in explanation(argument)
    ]
    if not (claims or remarks):
        return step
    finish, finish_span = argument.finish or (step.finish, step.finish_span)
    claims = [claim for claim in claims if str(claim) not in known]
    further = (claim for claim in claims if step.claims and not claim.placed and not claim.implied)
    # To remove what is not there is most often a misreading, as of `the 6 in r6c9 did not help`.
    remarks += [Remark(one.span, "has", one.cells, (one.digit,), is_aside=True) for one in further]
    return replace(
        step,
        claims=(*step.claims, *claims),
        details=(*step.details, *remarks),
        ambiguous=(*step.ambiguous, *argument.ambiguous),
        finish=finish,
        finish_span=finish_span,
    )


def _is_of_before(statement: Statement) -> bool:
    """Whether it speaks of the grid as it was before the step, although it stands after it."""
    is_sequel = statement.is_led("THEN", "SO") or statement.clause.says("now")
    return statement.clause.says("was", "were", "had") or (statement.is_aside and not is_sequel)


def _beside(remark: Remark, claims: Sequence[Claim]) -> Remark:
    is_late = remark.is_late or any(claim.span.start < remark.span.start for claim in claims)
    return replace(remark, is_late=is_late, is_aside=True)


def _first_foreign(step: Step, new: Step, argument: Findings, said: Sequence[Statement]) -> int | None:
    """The first sentence that is not read whole, or that belongs to another argument."""
    own, is_beyond = set(_cells(step)), bool(step.claims) and len(new.claims) > len(step.claims)
    described = [one for one in argument.described if one.clause.has(*ENTITIES)]
    spans = [*argument.skipped, *argument.doubtful, *strays(new, [*argument.mentions, *described])]
    spans += [one.clause.span for one in described if one.clause.has("NAME") and is_beyond]
    lines = argument.cases.lines
    if lines and (not all(_keeps_to(line, own) for line in lines) or _proves_more(step, new, argument)):
        spans.append(lines[0].assumed[0].span)
    spans += [one.clause.span for one in argument.choices if is_beyond and not set(one.clause.cells) <= own]
    first = min((span.start for span in spans), default=None)
    return None if first is None else next((one.sentence for one in said if one.clause.span.end > first), 0)


def _keeps_to(line: Line, cells: set[Cell]) -> bool:
    placed = (node for node in line.nodes if not is_off(node))
    return cells.issuperset(cells_of_nodes((*line.assumed, *placed)))


def _proves_more(step: Step, new: Step, argument: Findings) -> bool:
    """Whether the lines end on other claims than the step's."""
    first = [Term((claim.digit,), claim.cells) for claim in argument.claims[:1]]
    return bool(step.claims) and any(
        Term((c.digit,), c.cells) in first for c in new.claims[len(step.claims) :]
    )
