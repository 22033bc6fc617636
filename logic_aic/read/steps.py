"""The lines of a post, cut into steps and the prose between them."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from logic_aic.errors import MAX_STEPS, InputError, Span
from logic_aic.model.steps import Kraken, Pattern, Step
from logic_aic.model.walk import terms_of
from logic_aic.read import eureka
from logic_aic.read.conclusion import Conclusion, parted, read_conclusion
from logic_aic.read.draft import Draft, leaves_words_unread
from logic_aic.read.entries import Entry, unread_beside, with_introductions
from logic_aic.read.grids.raw_grid import Marked
from logic_aic.read.ledger import Ledger, words
from logic_aic.read.lines import Found, Line, lines_of, numbering
from logic_aic.read.readers import CHAINS, PATTERNS, WORDS, Reader, readers_for
from logic_aic.read.text import Page
from logic_aic.read.title import name_in, opens_with, says
from logic_aic.read.tokens import PLACES, Tokens, span_of, within

_NEARBY = 3  # sentences, within which prose may speak of a step
_PROSE = frozenset(("the", "a", "an", "is", "are", "so", "can", "has", "have", "which", "that", "with"))
_LINK_LIKE = frozenset(("=", "==", "-", "--", "->", "~"))


class Steps(NamedTuple):
    entries: list[Entry]
    unread: list[Span]  # titles and sentences that say something of the grid that is in no step
    mentions: list[Span]  # those that only name cells of the steps


def read_steps(
    page: Page, notation: str | None = None, grids: Sequence[int] = (), marks: Sequence[Sequence[Marked]] = ()
) -> Steps:
    """The steps of a text that holds no grid. It held one, with its `marks`, at each offset in `grids`."""
    lines = lines_of(page)
    if any(marks):
        from logic_aic.read.marks import with_marked_cells  # few grids have marks

        above = (marks[max(bisect_left(grids, line.span.start) - 1, 0)] for line in lines)
        lines = [
            line._replace(tokens=with_marked_cells(line.tokens, own))
            for line, own in zip(lines, above, strict=True)
        ]
    return _StepReader(page, lines, notation, grids).steps()


class _StepReader:
    def __init__(self, page: Page, lines: list[Line], notation: str | None, grids: Sequence[int]) -> None:
        self.page, self.notation, self.grids = page, notation, grids
        self.lines = lines
        self.tokens = [token for line in self.lines for token in line.tokens]
        self.ledger = Ledger(len(page.text))
        self.drafts: list[Draft | Entry] = []
        self.sentences: list[Tokens] = []  # titles and prose
        self.prose: list[Tokens] = []  # since the last step
        self.open: Draft | None = None  # the last step, while the text may still be speaking of it
        self.heading: Tokens = ()  # of a list of claims: `Eliminations:`
        self.goal: Tokens = ()  # a sentence that states the claims of the chain below it
        self.supposing = False

    def steps(self) -> Steps:
        at = 0
        while at < len(self.lines):
            self._note_gap(at)
            try:
                at = self._take(at)
            except InputError as error:
                if error.code == "limit":
                    raise
                at = self._give_up(at, error)
            if len(self.drafts) > MAX_STEPS:
                raise InputError(
                    "limit", f"a post may have at most {MAX_STEPS:,} steps", self.lines[at - 1].span
                )
        entries = [self._entry(draft) if isinstance(draft, Draft) else draft for draft in self.drafts]
        entries = with_introductions(entries)
        known = self.ledger.read_cells(self.tokens) if self.sentences else set()
        left, mentions = self.ledger.sift(self.sentences, known)
        return Steps(entries, unread_beside(entries, left, self.grids), mentions)

    def _entry(self, draft: Draft) -> Entry:
        step = draft.finished()
        names_boxes = "b" in [
            token.text[0] for token in within(self.tokens, step.span) if token.type == "CELLS"
        ]
        return Entry(step, step.span, draft.is_alternative, names_boxes)

    def _note_gap(self, at: int) -> None:
        above, line = self.lines[max(at - 1, 0)], self.lines[at]
        has_grid = bisect_left(self.grids, above.span.start) < bisect_left(self.grids, line.span.start)
        is_led = line.tokens[0].text == "=>" and not self.prose
        if has_grid or len(self.prose) > _NEARBY or (self._blank_lines(above, line) > 1 and not is_led):
            self.open = None
        if line.number > above.number + 1:
            self.supposing = False

    def _blank_lines(self, above: Line, below: Line) -> int:
        """One that held only markup, such as a code fence, is not blank."""
        return self.page.text[above.span.end : below.span.start].split("\n")[1:-1].count("")

    def _take(self, at: int) -> int:
        """Reads from this line on, and returns the first line that is left."""
        if self.open and (self._is_tail(at) or self._is_late_header(at)):
            return self._add_tail(self.open, self.lines[at].tokens, at + 1)
        if found := self._chain(at):
            return self._add(found, at)
        if _strings_facts(self.lines[at].tokens):
            raise InputError(
                "syntax", "these look like implications, but no arrows join them", self.lines[at].span
            )
        if self._is_heading(at):
            self._add_prose(self.lines[at].tokens, is_heading=True)
            return at + 1
        if found := self._pattern(at):
            return self._add(found, at)
        if end := self._sequel(at):
            return end
        found = self._offer(WORDS, at)
        if (
            found
            and self.open
            and self.open.step.notation != "english"
            and words().retells(found.step, self.open.step)
        ):
            for line in self.lines[at : found.end]:
                self._add_prose(line.tokens, is_heading=False)
            return found.end
        if not found and self._continues(at, whole=False):
            return at + 1
        if found := found or self._bare_claims(at):
            return self._add(found, at)
        self._add_prose(self.lines[at].tokens, is_heading=False)
        return at + 1

    def _chain(self, at: int) -> Found | None:
        """A sentence may quote links or implications, which then make no chain."""
        try:
            found = self._stored(at) or self._offer(CHAINS, at)
        except InputError as error:
            is_worded = error.code != "limit" and all(token.text != "=>" for token in self.lines[at].tokens)
            described = self._offer(WORDS, at) if is_worded else None
            is_prose = described and any(_prose_words(line.tokens) for line in self.lines[at : described.end])
            if described and _is_whole(described) and (is_prose or isinstance(described.step.body, Pattern)):
                return described
            raise
        return self._in_words(found, at) if found and found.step.notation == "forcing" else found

    def _in_words(self, found: Found, at: int) -> Found:
        """Implications whose reasons or conclusion are in words are an argument in words."""
        has_arrow = any(
            token.text == "=>" for line in self.lines[at : found.end + 1] for token in line.tokens
        )
        if not found.step.skipped and (has_arrow or found.step.claims or self._said(found.tail).claims):
            return found
        told = self._offer(WORDS, at)
        return told if told and told.end >= found.end and told.step.claims and _is_whole(told) else found

    def _pattern(self, at: int) -> Found | None:
        """A pattern's own line; or the whole passage, if that line is only a part of a description."""
        found = self._offer(PATTERNS, at)
        if found is None or (self.open and _lists_links(found)):
            return None
        tokens = [token for line in self.lines[at : found.end] for token in line.tokens]
        prose = _prose_words(tokens)
        if any(token.text == "=>" for token in tokens) and not (prose and _is_partial(found)):
            return found
        described = self._offer(WORDS, at)
        if described is None or described.end < found.end:
            return found
        is_prose = prose > 1 or described.end > found.end
        return described if _is_partial(found) or (is_prose and not described.step.skipped) else found

    def _sequel(self, at: int) -> int | None:
        """Takes sentences that wholly continue or explain the step above, and returns the line after them."""
        draft, tokens = self.open, self.lines[at].tokens
        if draft is None or (_is_numbered(tokens) and not self.heading and tokens[0].text != "case"):
            return None
        if draft.step.claims and self._is_supposed_next(at) and words().opens_argument(self.lines, at):
            return None
        if self._continues(at, whole=True):
            return at + 1
        if all(token.type != "WORD" for token in tokens) or _reason(tokens):
            return None
        found: tuple[Step, int] | None = words().continued(draft.step, self.lines, at)
        if found is None:
            return None
        step, end = found
        said = [token for line in self.lines[at:end] for token in line.tokens]
        if step.details != draft.step.details and all(token.type not in PLACES for token in said):
            self._add_prose(tokens, is_heading=False)  # which cells such a remark speaks of is only a guess
            return at + 1
        draft.explain(step, said, self._is_apart())
        self.supposing = False
        return end

    def _is_supposed_next(self, at: int) -> bool:
        following = self.lines[at + 1 : at + 2]
        return any(token.type == "WORD" for line in following for token in line.tokens[:1])

    def _is_apart(self) -> bool:
        """Whether a claim here is fallout: other text, or a finish, has come since the step's conclusion."""
        is_parted = any(_has_text(other) and other is not self.heading for other in self.prose)
        return self.open is not None and bool(self.open.step.claims and (self.open.step.finish or is_parted))

    def _offer(self, readers: tuple[Reader, ...], at: int) -> Found | None:
        found = (take(self.lines, at) for take in readers_for(readers, self.lines, at, self.notation))
        return next(filter(None, found), None)

    def _stored(self, at: int) -> Found | None:
        line = self.lines[at]
        if [token.text for token in line.tokens[:2]] not in (["{"], ["{", '"']):
            return None
        if self.page.text.find("logic-aic-chain", line.span.start) < 0:
            return None
        from logic_aic.read.stored import read_stored  # msgspec is slow to load

        step = read_stored(self.page.text, line.span.start, _one_step)
        end = bisect_left(self.lines, step.span.end, key=lambda other: other.span.start)
        tail = [token for token in self.lines[end - 1].tokens if token.span.start >= step.span.end]
        return Found(step, end, (), tail, (step.span,))

    def _is_tail(self, at: int) -> bool:
        """An arrow joins the line to the step above it, even over a rule drawn under a kraken."""
        is_led = self.lines[at].tokens[0].text in ("=>", "->") or self.lines[at - 1].tokens[-1].text == "=>"
        return is_led and not any(map(_has_text, self.prose))

    def _is_late_header(self, at: int) -> bool:
        """`Kraken row (4)r2c236 => ...` under the branches, which it concludes."""
        step = self.open.step if self.open else None
        if (
            step is None
            or step.claims
            or not isinstance(step.body, Kraken)
            or any(map(_has_text, self.prose))
        ):
            return False
        return opens_with(self.lines[at].tokens, "BRANCHING") and bool(_reason(self.lines[at].tokens))

    def _is_heading(self, at: int) -> bool:
        tokens = self.lines[at].tokens
        if at + 1 == len(self.lines) or any(token.text == "=>" for token in tokens):
            return False
        is_goal = opens_with(tokens, "GOAL") and (self.open is None or bool(self.open.step.claims))
        if tokens[-1].text != ":" and not is_goal:
            is_announcing = (
                self.open is None and any(token.type in PLACES for token in tokens) and self._announces(at)
            )
            if is_announcing or self._said(tokens).says_something:
                return is_announcing
        is_above_chain = not _is_prose(self.lines[at + 1].tokens) and eureka.starts_chain(self.lines, at + 1)
        return is_above_chain or (is_goal and self.open is None)

    def _announces(self, at: int) -> bool:
        """Whether its claims are those of the chain below, which states none of its own.

        A placement is a step before that chain, unless the chain has its cell.
        """
        lines = self.lines
        is_gap = at + 2 < len(lines) and not any(token.type in PLACES for token in lines[at + 1].tokens)
        if not eureka.starts_chain(lines, at + 1 + is_gap):
            return False
        placed = {cell for one in self._said(lines[at].tokens).claims[:1] if one.placed for cell in one.cells}
        with suppress(InputError):
            chain = eureka.take(lines, at + 1 + is_gap)
            if chain and not chain.step.claims and not self._said(chain.tail).claims:
                is_own = placed <= {cell for term in terms_of(chain.step.body) for cell in term.cells}
                self.goal = lines[at].tokens if is_own else ()
        return self.goal is lines[at].tokens

    def _said(self, tokens: Tokens, draft: Draft | None = None) -> Conclusion:
        tokens = [*self.heading, *tokens[numbering(tokens) :]]
        earlier, lettered = (draft.step.claims, draft.lettered) if draft else ((), False)
        with suppress(InputError):
            return read_conclusion(
                tokens,
                lettered=lettered,
                earlier=earlier,
                supposing=self.supposing,
                is_prose=draft is not None,
            )
        return Conclusion()

    def _continues(self, at: int, *, whole: bool) -> bool:
        """Takes a sentence as more of the conclusion of the step above; if `whole`, only if all of it is."""
        draft, tokens = self.open, self.lines[at].tokens
        if draft is None or (_is_numbered(tokens) and not self.heading) or _reason(tokens):
            return False
        said = self._said(tokens, draft)
        if not said.says_something or (tokens[-1].text == ":" and at + 1 < len(self.lines)):
            return False
        body = tokens[numbering(tokens) :]
        if whole and (not _is_all_read(body, said) or leaves_words_unread(body, said)):
            return False
        if self._is_apart():
            said.claims, later = parted(said.claims)
            said.fallout = later + said.fallout
        draft.add_conclusion(said, tokens)
        self.sentences.append(tokens)
        self.supposing = said.supposes
        return True

    def _bare_claims(self, at: int) -> Found | None:
        """Claims with no argument, or behind a reason that no reader knows."""
        tokens = self.lines[at].tokens
        reason = _reason(tokens)
        if _looks_like_chain(reason or tokens):
            message = "this looks like a chain, but not in a notation that can be read"
            raise InputError("syntax", message, span_of(tokens))
        start = numbering(tokens) + len(reason)
        said = self._said(tokens[start:])
        if not said.claims or tokens[-1].text == ":":
            return None
        if not reason and tokens[start].text != "=>" and not _is_all_read(tokens[start:], said):
            return None
        is_basics = all(token.text in ("single", "singles", "basics", "lcls", ":") for token in reason)
        skipped = () if is_basics else (span_of(reason),)
        step = Step(Pattern(""), skipped=skipped, title=name_in(reason), span=span_of(tokens))
        return Found(
            step,
            at + 1,
            (),
            [*self.heading, *tokens[start:]],
            (span_of(tokens[: max(start, 1)]),) if start else (),
        )

    def _add(self, found: Found, at: int) -> int:
        draft = Draft(found.step, self.ledger, self._is_alternative(found, at))
        self._refuse_unread_body(found, at)
        if found.lead:
            draft.add_title(found.lead)
            self.sentences.append(found.lead)
        for sentence in self.prose[-_NEARBY:] if self.open is None else self.prose[-1:]:
            draft.add_heading(sentence, is_goal=sentence is self.goal)
        self.drafts.append(draft)
        self.open, self.prose, self.heading, self.goal, self.supposing = draft, [], (), (), False
        return self._add_tail(draft, found.tail, found.end)

    def _refuse_unread_body(self, found: Found, at: int) -> None:
        self.ledger.enter(found.noted)
        self.ledger.enter_values(found.step)
        around = {token.span for token in (*found.lead, *found.tail)}
        for line in self.lines[at : found.end]:
            for token in self.ledger.unread(line.tokens[numbering(line.tokens) :]):
                if token.span not in around:
                    raise InputError(
                        "syntax", f"`{token.written[:40]}` has no place in this step", token.span
                    )

    def _add_tail(self, draft: Draft, tail: Tokens, end: int) -> int:
        """A further step in the tail becomes a line of its own."""
        line = self.lines[end - 1]
        cut = eureka.next_chain(tail)
        if cut and cut < len(tail) and tail[cut].span.start > line.span.start:
            self.lines[end - 1] = Line(tail[cut:], line.number, line.column)
            tail, end = tail[:cut], end - 1
        if tail:
            draft.add_tail(tail)
        self.prose = []
        return end

    def _is_alternative(self, found: Found, at: int) -> bool:
        before = self.drafts[-1] if self.drafts else None
        if not isinstance(before, Draft):
            return False
        if before.step.finish or any(tail[-1].text == "or" for tail in before.tails[-1:]):
            return True
        openings = (*self.prose[-2:], found.lead, self.lines[at].tokens[:4])
        return any(opens_with(tokens, "OR") or says(tokens, "INSTEAD") for tokens in openings)

    def _add_prose(self, tokens: Tokens, *, is_heading: bool) -> None:
        if self.open and not self.prose and not is_heading:
            self.open.add_remark(tokens)
        self.supposing = self._said(tokens).supposes
        is_list = tokens[-1].text == ":" and not any(token.type in PLACES for token in tokens)
        self.heading = tokens if is_list else ()
        self.prose.append(tokens)
        self.sentences.append(tokens)

    def _give_up(self, at: int, error: InputError) -> int:
        """Sets aside the lines of a step that cannot be read."""
        lines = self.lines
        end = max(
            eureka.unwrapped(lines, at)[1],
            bisect_left(lines, error.span.end, key=lambda line: line.span.start),
        )
        while end < len(lines) and (
            lines[end].tokens[0].text in ("|", "||", "=>") or lines[end - 1].tokens[-1].text == "||"
        ):
            end += 1
        span = lines[at].span.to(lines[end - 1].span)
        if self.open and self.open.step.span.end > span.start:  # the fault is in its conclusion
            span = span.to(self.drafts.pop().step.span)
        self.drafts.append(Entry(error, span))
        self.open, self.prose, self.heading = None, [], ()
        return end


def _one_step(line: str) -> Step:
    found = read_steps(Page(line))
    step = found.entries[0].step if len(found.entries) == 1 and not found.unread else None
    if not isinstance(step, Step):
        raise step or InputError("syntax", f"`{line[:40]}` is not one step")
    return step


def _lists_links(found: Found) -> bool:
    """`Strong links: ...` with no claim only describes the chain above it."""
    body = found.step.body
    return (
        isinstance(body, Pattern)
        and body.kind.words == {"strong link"}
        and not (found.step.claims or found.tail)
    )


def _is_whole(told: Found) -> bool:
    """Whether all of the words were read, as a pattern or as an argument for some claim."""
    return not told.step.skipped and (isinstance(told.step.body, Pattern) or bool(told.step.claims))


def _is_partial(found: Found) -> bool:
    return bool(found.step.skipped) or any(token.type in PLACES for token in found.lead)


def _is_prose(tokens: Tokens) -> bool:
    """A sentence, which may quote a link."""
    signs = sum(token.text in _LINK_LIKE for token in tokens)
    return signs < 2 and _prose_words(tokens) > 1


def _prose_words(tokens: Tokens) -> int:
    return sum(token.text in _PROSE for token in tokens)


def _has_text(tokens: Tokens) -> bool:
    return any(token.type != "SIGN" for token in tokens)


def _is_numbered(tokens: Tokens) -> bool:
    return any(token.type != "SIGN" for token in tokens[: numbering(tokens)])


def _reason(tokens: Tokens) -> Tokens:
    """What stands before an arrow, unless that is itself a claim."""
    arrow = next((at for at, token in enumerate(tokens) if token.text == "=>"), 0)
    reason = tokens[numbering(tokens) : arrow]
    with suppress(InputError):
        said = read_conclusion(reason)
        if said.claims and _is_all_read(reason, said):
            return ()
    return reason


def _is_all_read(tokens: Tokens, said: Conclusion) -> bool:
    """Whether it has no unknown word, and no cell outside its claims."""
    spans = set(said.spans)
    places = (token.span.start for token in tokens if token.type == "CELLS")
    return not said.unknown and all(any(start <= at < end for start, end in spans) for at in places)


def _looks_like_chain(tokens: Tokens) -> bool:
    """Cells with signs between them, and hardly a word."""
    places = [at for at, token in enumerate(tokens) if token.type == "CELLS"]
    signs = sum(token.text in _LINK_LIKE for token in tokens[places[0] : places[-1]]) if places else 0
    words = sum(token.type == "WORD" and len(token.text) > 1 for token in tokens)
    is_list = any(token.text in (",", ";") for token in tokens) or _is_all_read(tokens, _claims_in(tokens))
    return signs >= 2 and words <= signs and not is_list


def _strings_facts(tokens: Tokens) -> bool:
    """`r5c6=7 r5c7=5 + r9c6=7 => ...`: before an arrow, these are no claims."""
    arrow = next((at for at, token in enumerate(tokens) if token.text == "=>"), 0)
    kinds = "".join(token.type[0] for token in tokens[:arrow] if token.text != "+")
    return "CSDCSD" in kinds


def _claims_in(tokens: Tokens) -> Conclusion:
    with suppress(InputError):
        return read_conclusion(tokens)
    return Conclusion()
