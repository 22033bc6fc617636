"""The finished steps of a post, and what the sentences that are left over say of them."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from logic_aic.errors import InputError, Span
from logic_aic.model.copying import changed
from logic_aic.model.steps import Pattern, Step
from logic_aic.model.walk import nodes_of
from logic_aic.read.ledger import words
from logic_aic.read.lines import numbering
from logic_aic.read.tokens import Tokens, span_of

_GAP = 2  # characters between two sentences of one paragraph


class Entry(NamedTuple):
    step: Step | InputError
    span: Span
    is_alternative: bool = False  # it starts again from the example's grid
    names_boxes: bool = False  # it names a cell by its box, as `b5p3`


def with_introductions(entries: Sequence[Entry]) -> list[Entry]:
    """A pattern that prose names ahead of a chain, with no claim, may be only talk. So it is all a guess."""
    marked = list(entries)
    for at, (step, below) in enumerate(pairwise(entry.step for entry in entries)):
        if not (isinstance(step, Step) and isinstance(below, Step)) or step.claims:
            continue
        if step.notation == "english" != below.notation and isinstance(step.body, Pattern):
            marked[at] = entries[at]._replace(step=changed(step, ambiguous=(*step.ambiguous, step.span)))
    return marked


def unread_beside(entries: list[Entry], sentences: Sequence[Tokens], grids: Sequence[int]) -> list[Span]:
    """Adds to the entries the remarks that can be read, and returns the other sentences."""
    unread = []
    for sentence in sentences:
        at = _spoken_of(sentence, entries, grids)
        step = None if at is None else entries[at].step
        told = words().with_remarks(step, sentence) if isinstance(step, Step) else None
        if told is None:
            unread.append(span_of(sentence[numbering(sentence) :]))
        if at is not None and isinstance(step, Step):
            entries[at] = entries[at]._replace(step=told or _after_unread(step, sentence))
    return unread


def _spoken_of(sentence: Tokens, entries: Sequence[Entry], grids: Sequence[int]) -> int | None:
    """The step that it follows, or else the one that it leads to. Failing that, one beyond the next grid."""
    start = sentence[0].span.start
    after = bisect_left(entries, start + 1, key=lambda entry: entry.span.start)
    order = (after, after - 1) if sentence[-1].text == ":" else (after - 1, after)
    near = (at for at in order if 0 <= at < len(entries))
    own = (at for at in near if bisect_left(grids, entries[at].span.start) == bisect_left(grids, start))
    return next(own, after if after < len(entries) else None)


def _after_unread(step: Step, sentence: Tokens) -> Step:
    """An argument in words may have begun in the sentence before it, and so its first fact is a guess."""
    is_next = 0 <= step.span.start - sentence[-1].span.end <= _GAP and step.notation == "english"
    first = [sentence[-1].span.to(node.span) for node in nodes_of(step.body)][:1] if is_next else []
    return changed(step, ambiguous=(*step.ambiguous, *first))
