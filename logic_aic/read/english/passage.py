"""The lines that may belong to one argument, as sentences of statements."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from logic_aic.read import eureka
from logic_aic.read.english.clauses import clauses_of
from logic_aic.read.english.focus import Focus
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.statements import read_sentence
from logic_aic.read.english.word import Clause, Word
from logic_aic.read.english.words import words_in
from logic_aic.read.lines import Line, Lines, numbering
from logic_aic.read.tokens import Token, Tokens

_LONGEST = 400  # tokens in a sentence
_LINK_SIGNS = frozenset(("=", "-", "==", "--", "~", "[", "{", "||"))
_LINKING = frozenset(("is", "be", "not", "a"))
_OPENING = frozenset(("if", "case", "otherwise", "else", "suppose", "assume", "when", "now", "so", "then"))
_STOPS = frozenset(".!?:;")


class Sentence(NamedTuple):
    tokens: tuple[Token, ...]
    end: int = 0  # the index of the line after it
    column: int = 0
    opens_paragraph: bool = False


def sentences_from(lines: Lines, at: int, limit: int) -> list[Sentence]:
    """As far as the next chain or grid. A sentence that was wrapped is joined again."""
    sentences: list[Sentence] = []
    for index in range(at, min(at + limit, len(lines))):
        line, above = lines[index], lines[index - 1]
        if index > at and (
            line.number > above.number + 3 or is_chain(lines, index) or _is_next_step(lines, index)
        ):
            break
        tokens = _unnumbered(line.tokens)
        if len(tokens) > _LONGEST:
            break
        if sentences and _is_wrapped(above, line) and len(sentences[-1].tokens) < _LONGEST:
            last = sentences.pop()
            sentences.append(last._replace(tokens=last.tokens + tokens, end=index + 1))
        elif tokens:
            sentences.append(Sentence(tokens, index + 1, line.column, line.number > above.number + 1))
    return sentences


def _is_next_step(lines: Lines, at: int) -> bool:
    """A heading such as `Step 2.`, alone in its line and after a blank one."""
    line, below = lines[at], lines[at + 1 : at + 2]
    is_alone = line.number > lines[at - 1].number + 1 and all(other.number > line.number for other in below)
    return is_alone and line.tokens[0].text in ("step", "move") and numbering(line.tokens) == len(line.tokens)


def is_chain(lines: Lines, at: int) -> bool:
    tokens = lines[at].tokens
    signs = sum(token.text in _LINK_SIGNS and not _is_copula(tokens, at) for at, token in enumerate(tokens))
    words = sum(token.type == "WORD" for token in tokens)
    is_dense = signs > 2 * words + 3 and any(token.text in ("-", "~") for token in tokens[1:])
    return signs > 1 and (is_dense or eureka.starts_chain(lines, at))


def _is_copula(tokens: Tokens, at: int) -> bool:
    """The `=` of `r1c2 = 5, so`."""
    kinds = [token.type for token in tokens[max(at - 1, 0) : at + 3]]
    after = "".join(token.text for token in tokens[at + 2 : at + 3])
    return (
        tokens[at].text == "="
        and kinds[:3] == ["CELLS", "SIGN", "DIGITS"]
        and "CELLS" not in kinds[3:]
        and after != "="
    )


def _unnumbered(tokens: Tokens) -> tuple[Token, ...]:
    """`Case 1:` is more than a number, and so is a digit under a bullet, as in `- 3:`."""
    start = numbering(tokens)
    if start > 2 and [tokens[0].type, tokens[start - 2].type, tokens[start - 1].text] == [
        "SIGN",
        "DIGITS",
        ":",
    ]:
        return tuple(tokens[start - 2 :])
    return tuple(tokens[next((at for at in range(start) if tokens[at].text in ("case", "branch")), start) :])


def _is_wrapped(above: Line, line: Line) -> bool:
    last, first = above.tokens[-1], line.tokens[0]
    if line.number != above.number + 1 or last.text in _STOPS or numbering(line.tokens):
        return False
    if first.text in _OPENING and last.type != "WORD" and last.text != ",":
        return False
    is_prose = (
        sum(token.type == "WORD" for token in above.tokens) > 3 or above.column > 20 or last.text in _LINKING
    )
    is_unfinished = (
        last.type == "WORD"
        and last.written.islower()
        and not (first.type == "WORD" and first.written.istitle())
    )
    return last.text == "," or (
        is_prose and (is_unfinished or (first.type == "WORD" and first.written.islower()))
    )


def has_letter_cells(sentences: Sequence[Sentence]) -> bool:
    """Whether `B7` and `C5` are cells: the text has such cells as `D4`, or has no others."""
    tokens = [token for sentence in sentences for token in sentence.tokens]
    if any(token.type == "CELLS" for token in tokens):
        return False
    is_short = any(
        token.type == "HOUSE" and len(token.written) == 2 and token.text[0] == "r" for token in tokens
    )
    return not is_short and any(token.type == "SQUARE" for token in tokens)


@lru_cache(maxsize=1024)
def clauses_in(tokens: tuple[Token, ...], lettered: bool) -> list[Clause]:
    return clauses_of(words_in(tokens, lettered=lettered))


def statements_in(sentences: Sequence[Sentence], focus: Focus, *, lettered: bool) -> Iterator[Statement]:
    heading: Clause | None = None  # `Eliminations:` or `Pincers:` over a list
    waiting: Statement | None = None  # `Case 1:` or `Otherwise:` over its line
    for index, sentence in enumerate(sentences):
        clauses, end = clauses_in(sentence.tokens, lettered), sentence.tokens[-1].text
        if not clauses:
            continue
        if heading and not any(clause.has_verb or clause.has("NAME", "ROLE") for clause in clauses):
            clauses = [_under(heading, clause) for clause in clauses]
        else:
            heading = clauses[-1] if end == ":" and not clauses[-1].has("CELL") else None
        said = read_sentence(_after(waiting, clauses), focus, is_question=end == "?")
        waiting = said[-1] if _waits(said, end) else None
        if _is_heading(sentences[index : index + 2]) or any(map(_hangs_on, said[1:2])):
            said[0].leads.add("HEADING")
        for statement in said:
            statement.sentence, statement.opens_paragraph = index, sentence.opens_paragraph
        yield from said


def _hangs_on(second: Statement) -> bool:
    return second.is_led("ARROW") or {"COLON", "THEN"} <= second.leads


def _waits(said: Sequence[Statement], end: str) -> bool:
    last = said[-1].clause
    is_idle = (
        all(one.kind == "chatter" for one in said) and not last.has("PLAIN", "UNKNOWN") and not last.has_verb
    )
    return is_idle or (said[-1].kind == "chatter" and end == ":")


def _after(waiting: Statement | None, clauses: Sequence[Clause]) -> Sequence[Clause]:
    if waiting is None:
        return clauses
    leads = clauses[0].leads | waiting.leads & {"IF", "CASE", "OTHERWISE", "EITHER_WAY", "SO"}
    case = waiting.clause.case if clauses[0].case is None else clauses[0].case
    return [Clause(clauses[0].words, leads, case), *clauses[1:]]


def _is_heading(two: Sequence[Sentence]) -> bool:
    """Whether the second hangs from the first, by a colon or by its indentation."""
    end = two[0].tokens[-1].text
    return end == ":" or (end not in _STOPS and two[-1].column > two[0].column)


def _under(heading: Clause, clause: Clause) -> Clause:
    """A list's item takes the verb or the role of its heading."""
    kinds = () if heading.has("NOT") else ("OFF", "ROLE", "COLOUR")
    lent = [
        Word(word.kind, clause.words[0].span, word.text, word.value) for word in heading.having(*kinds)[-1:]
    ]
    return Clause([*lent, *clause.words], clause.leads, clause.case, clause.is_bracketed)
