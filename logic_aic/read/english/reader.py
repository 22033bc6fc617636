"""From sentences to a step: implication lines, or a pattern."""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.errors import NOWHERE
from logic_aic.model.steps import Chain, Contradiction, Label, Link, Net, Step
from logic_aic.read.english.asides import with_asides
from logic_aic.read.english.explained import explanation, strays
from logic_aic.read.english.extent import argued
from logic_aic.read.english.facts import negated, terms_in
from logic_aic.read.english.findings import Findings
from logic_aic.read.english.focus import Focus
from logic_aic.read.english.parts import BASIC, Description, best_name
from logic_aic.read.english.passage import (
    Sentence,
    clauses_in,
    has_letter_cells,
    sentences_from,
    statements_in,
)
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import ENTITIES, Clause, Word
from logic_aic.read.lines import Found, Lines, numbering
from logic_aic.read.tokens import span_of

_FIRST_LOOK, _MOST_LINES = 16, 1_024
_UNIQUENESS = ("deadly", "grave")


def take(lines: Lines, at: int) -> Found | None:
    if all(token.type in ("CELLS", "SIGN") for token in lines[at].tokens):
        return None  # it has no word and no digit
    if numbering(lines[at].tokens) == len(lines[at].tokens) and lines[at].tokens[0].text != "case":
        return None
    limit = _FIRST_LOOK
    sentences = sentences_from(lines, at, limit)
    if not sentences or not _may_start(sentences[0]):
        return None
    while True:
        statements = statements_in(sentences, Focus(), lettered=has_letter_cells(sentences))
        argument, said = argued(list(with_asides(statements)), is_argued=False)
        is_cut = (
            bool(said)
            and sentences[-1].end == at + limit
            and said[-1].sentence > len(sentences) - _FIRST_LOOK // 2
        )
        if not is_cut or limit >= _MOST_LINES or not _is_going_on(argument, sentences[-_FIRST_LOOK // 2 :]):
            break
        limit *= 4
        sentences = sentences_from(lines, at, limit)
    step = _step(argument, said, _titles(lines, at)) if said else None
    if step is None:
        return None
    last = sentences[said[-1].sentence]
    span = lines[at].span.to(span_of(last.tokens))
    return Found(replace(step, span=span), last.end, noted=(span,))


def _is_going_on(argument: Findings, last: Sequence[Sentence]) -> bool:
    """Whether the last sentences still derive or conclude something, so that reading on is worth it."""
    spans = [node.span for line in argument.cases.lines[-9:] for node in line.nodes[-1:]]
    spans += [claim.span for claim in argument.claims[-1:]]
    return any(span.start >= last[0].tokens[0].span.start for span in spans)


def _may_start(sentence: Sentence) -> bool:
    """It must name something on the grid. With unknown signs and hardly a word, it is in some notation."""
    clauses = clauses_in(sentence.tokens, False)
    whole = Clause([word for clause in clauses for word in clause.words])
    has_words = sum(token.type == "WORD" for token in sentence.tokens) > 2
    is_supposed = any(clause.is_led("IF") for clause in clauses)
    if not is_supposed and all(word.kind in ("CELL", "DIGIT") for word in whole.words):  # a lone candidate
        return sentence.tokens[-1].text == "?" and whole.is_complete
    return whole.has(*ENTITIES) and (
        has_words or all(word.text.isalpha() for word in whole.having("UNKNOWN"))
    )


def _titles(lines: Lines, at: int) -> list[Word]:
    """The pattern that is announced by sentences that name nothing on the grid, and so are in no step."""
    for above in lines[max(at - 2, 0) : at][::-1]:
        clauses = clauses_in(tuple(above.tokens[:80]), False)
        if lines[at].number > above.number + 3 or any(clause.has(*ENTITIES) for clause in clauses):
            break
        names = [word for clause in clauses if not clause.has("NOT") for word in clause.having("NAME")]
        if names := [name for name in names if name.value != "subset" or " " in name.text]:
            return names
    return []


def _step(argument: Findings, said: Sequence[Statement], titles: Sequence[Word]) -> Step | None:
    finish, finish_span = argument.finish or (None, NOWHERE)
    bare = Step(Net(()), argument.all_claims(), finish, premises=tuple(argument.premises))
    bare = replace(bare, notation="english", finish_span=finish_span)
    name = best_name([*(word for one in argument.described for word in one.clause.having("NAME")), *titles])
    if name is None and (commons := [one for one in argument.described if one.clause.means("common")]):
        name = Word("NAME", commons[0].clause.span, "almost locked sets", "als")  # only these have one
    step = name and _as_pattern(bare, name, argument, said)
    mentions = [one for one in argument.mentions if not step or one.kind != "mention"]
    if step is None:
        step = _as_lines(bare, name, argument)
        mentions += [
            one for one in argument.described if not (one.clause.has("NAME") and step and step.labels)
        ]
    if step is None:
        return None
    skipped = tuple(sorted({*argument.skipped, *argument.doubtful, *strays(step, mentions)}))
    return replace(step, skipped=skipped, ambiguous=argument.guesses, lettered=_is_lettered(said))


def _as_pattern(bare: Step, name: Word, argument: Findings, said: Sequence[Statement]) -> Step | None:
    """None if its lines are the argument; or if it is a deadly pattern for the chain beside it to rest on."""
    lines = argument.cases.lines
    has_facts = any(terms_in(node) for line in lines for node in line.nodes[1:] or line.nodes)
    is_inside = name.value in (*_UNIQUENESS, *BASIC) and has_facts
    if is_inside or (name.value in (*_UNIQUENESS, "oddagon") and not bare.claims and not lines):
        return None
    description = _description(name, bare, argument, said)
    if not description.has_places and (lines or argument.choices or not bare.claims):
        return None
    named = {word.value: word.span for one in argument.described for word in one.clause.having("NAME")}
    is_loose = name.value == "subset" and " " not in name.text and not bare.claims  # `the same pair, 3 and 7`
    if is_loose or len(named.keys() - {*BASIC, "deadly"}) > 1:  # or which part is of which is a guess
        argument.ambiguous.append(said[0].clause.span.to(said[-1].clause.span))
    return replace(bare, body=description.pattern(), details=(*description.remarks, *explanation(argument)))


def _description(name: Word, bare: Step, argument: Findings, said: Sequence[Statement]) -> Description:
    description = Description(name, {cell for claim in bare.claims for cell in claim.cells})
    inside = {one for case in argument.cases.outermost for one in case.sources}
    end = min((claim.span.start for claim in argument.claims), default=said[-1].clause.span.end)
    for statement in (one for one in said if not one.is_aside):
        if statement.supposes and name.value == "deadly":  # `if r9c2 were 1 or 5, there would be ...`
            description.add_lists(Clause(statement.clause.having("CELL")))
        elif statement.kind in ("described", "mention") or (
            statement.clause.span.start < end and statement not in inside and not statement.supposes
        ):
            description.add(statement)
    return description


def _as_lines(bare: Step, name: Word | None, argument: Findings) -> Step | None:
    cases, remarks = argument.cases, argument.remarks
    if any(line.nodes for line in cases.lines):
        is_argument = cases.refuted or cases.outermost[1:] or any(line.nodes[2:] for line in cases.lines)
        lines = (
            [line.chain() for line in cases.lines] if is_argument or bare.claims or argument.skipped else []
        )
        lines += [Chain((option,), ()) for option in cases.untried] if lines and not cases.refuted else []
    else:
        lines = [_as_line(choice) for choice in argument.choices] if bare.claims and not cases.lines else []
        remarks = [remark for remark in remarks if remark.says != "cases"]
    step = replace(bare, body=Net(tuple(lines)), details=tuple(remarks))
    return _named(step, name, argument) if lines else None


def _as_line(choice: Statement) -> Chain:
    """With no supposition, `r1c2 is 3 or 5` is itself a line: if it is not 3, it is 5."""
    node, options = choice.node, choice.options
    assert node is not None
    link = Link("implies", truths=choice.truths, span=node.span)
    is_set = any(term.digits[1:] and term.join != "|" for term in terms_in(node))
    if len(options) == 2 and not is_set:
        return Chain((negated(options[0]), options[1]), (link,))
    return Chain((negated(node), Contradiction(node.span)), (link,))


def _named(step: Step, name: Word | None, argument: Findings) -> Step:
    if name is None or name.value in BASIC:
        return step
    if name.value not in _UNIQUENESS:
        return replace(step, title=name.text)
    clause = next((one.clause for one in argument.described if name in one.clause.words), Clause())
    cells = clause.cells if clause.cells[3:] else ()
    return replace(step, labels=(Label("deadly", name.text, cells, clause.digits, name.span),))


def _is_lettered(said: Sequence[Statement]) -> bool:
    """`row F` and `column 3` say that the letters are the rows. Otherwise the grid has to."""
    whole = Clause([word for one in said for word in one.clause.words])
    lines = [word for word in whole.having("HOUSE") if word.houses[0][1:] and word.houses[0][0] in "rc"]
    numbered = {word.houses[0][0] for word in lines if not word.value}
    is_told = numbered == {"c"} or any(word.value and word.houses[0][0] == "r" for word in lines)
    return any(word.value for word in whole.having("CELL")) and not is_told
