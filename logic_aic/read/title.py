"""What a title, or a sentence next to a step, says about it: grammar/title.lark."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from logic_aic.errors import InputError, Span
from logic_aic.model.details import ChainDigits, Commons, Detail, Stem
from logic_aic.model.steps import Kraken, Label, Step
from logic_aic.read.lines import numbering
from logic_aic.read.parsing import Grammar, Parsed, leaves
from logic_aic.read.tokens import Token, Tokens, cells_of, digits_of, houses_of, span_of, text_of
from logic_aic.sudoku.cells import Cell, cell_name

GRAMMAR = Grammar("title", starts=("about", "label", "word"))

_SUBJECTS = ("DEADLY", "NOT_ALL", "ODDAGON", "BRANCHING", "ON", "COMMON", "CONTINUOUS")
_FEW_WORDS = 4


@dataclass(slots=True)
class Title:
    labels: list[Label] = field(default_factory=list)
    details: list[Detail] = field(default_factory=list)
    called_loop: Span | None = None

    def added_to(self, step: Step) -> Step:
        """A stem says nothing of a step that has no branches, so there it is left unread."""
        body, details = step.body, self.details
        if isinstance(body, Kraken):
            truths = (truth for stem in details if isinstance(stem, Stem) for truth in _truths(stem))
            body = replace(body, truths=(*body.truths, *truths))
        else:
            details = [detail for detail in details if not isinstance(detail, Stem)]
        return replace(
            step,
            body=body,
            labels=tuple(dict.fromkeys((*step.labels, *self.labels))),
            details=(*step.details, *details),
            called_loop=step.called_loop or self.called_loop,
        )


def name_in(title: Tokens) -> str:
    """The title without its numbering and its closing colon."""
    return text_of(title[numbering(title) :]).strip(' :.,-|"')


def says(tokens: Tokens, *terminals: str) -> bool:
    """Whether the tokens hold a phrase from one of these lists of title.lark."""
    return bool(tokens) and GRAMMAR.finds(tokens, *terminals) is not None


def opens_with(tokens: Tokens, terminal: str) -> bool:
    at = numbering(tokens)
    return at < len(tokens) and GRAMMAR.keyword(tokens, at, (terminal,))[0].type == terminal


def read_title(tokens: Tokens) -> Title:
    title = Title()
    if not says(tokens, *_SUBJECTS):
        return title
    if loop := GRAMMAR.finds(tokens, "CONTINUOUS"):
        title.called_loop = loop.span
    for tree in _statements(_without_small_words(tokens[numbering(tokens) :])):
        try:
            if tree.data == "label":
                title.labels.append(_label(tree))
            else:
                title.details.append(_detail(tree))
        except InputError:
            continue  # a number such as 10 is left for the ledger
    rest = [token for token in GRAMMAR.keywords(tokens, ("NOT_ALL",)) if token.type != "NOT_ALL"]
    return Title() if says(rest, "DENIAL", "ELSEWHERE") else title


def read_remark(sentence: Tokens) -> Title:
    """What a sentence beside a step says of that step."""
    title = read_title(sentence)
    is_short = sum(token.type == "WORD" for token in _without_small_words(sentence)) <= _FEW_WORDS
    is_exact = any(label.cells or label.digits for label in title.labels)
    if is_short or sentence[-1].text == ":":
        return title
    return Title(title.labels) if is_exact or says(sentence, "THIS_STEP") else Title()


def label_at(tokens: Tokens, at: int) -> Label | None:
    """The deadly pattern or oddagon that is spelled from this token on. Its span ends on no bracket."""
    run = _without_small_words(tokens[at : at + 60])
    found = GRAMMAR.longest(run, 0, "label")
    return _label(found[0]) if found else None


def _without_small_words(tokens: Tokens) -> list[Token]:
    named = GRAMMAR.keywords(tokens, ("SMALL",))
    return [token for token in named if token.type != "SMALL"]


def _statements(tokens: Tokens) -> Iterator[Parsed]:
    """`on` leads to the digits of what stands before it, if that has any use for them."""
    plain = [token for token in tokens if token.text not in ("on", "for")]
    for run in (plain, tokens) if says(tokens, "DEADLY", "ODDAGON", "BRANCHING") else (tokens,):
        at, has_found = 0, False
        while at < len(run):
            found = GRAMMAR.longest(run, at, "about")
            if found:
                has_found = True
                yield found[0].children[0]  # type: ignore[misc]
            at = found[1] if found else at + 1
        if has_found:
            return


def _digits(tree: Parsed) -> tuple[int, ...]:
    return digits_of(*(token for part in tree.find_data("digits") for token in leaves(part)))


def _cells(tree: Parsed) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for token in leaves(tree, "CELLS") for cell in cells_of(token)))


def _label(tree: Parsed) -> Label:
    [kind] = leaves(tree, "DEADLY", "NOT_ALL", "ODDAGON")
    extra = "".join(f"+{token.text}" for part in tree.find_data("extra") for token in leaves(part, "DIGITS"))
    return Label(
        "oddagon" if kind.type == "ODDAGON" else "deadly",
        "DP" if kind.type == "NOT_ALL" else kind.written + extra,
        _cells(tree),
        tuple(sorted(_digits(tree))),
        span_of(leaves(tree)),
    )


def _detail(tree: Parsed) -> Detail:
    span = span_of(leaves(tree))
    if tree.data == "chain_digits":
        return ChainDigits(span, _digits(tree), are_removed=leaves(tree)[0].text[0] == "z")
    if tree.data == "commons":
        return Commons(span, _digits(tree))
    houses = [house for token in leaves(tree, "HOUSE") for house in houses_of(token)]
    if len(houses) > 1:
        raise InputError("syntax", "a kraken hangs from one house", span)
    return Stem(span, _cells(tree), "".join(houses), _digits(tree))


def _truths(stem: Stem) -> list[str]:
    if stem.house:
        return [f"{digit}{stem.house}" for digit in stem.digits]
    return [cell_name(cell) for cell in stem.cells if len(stem.cells) == 1]
