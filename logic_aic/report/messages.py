"""The words for the faults of links, claims and posts."""

from collections.abc import Iterator

from logic_aic.model import problems
from logic_aic.report.phrases import candidates, listed, pattern_name, say, spell, truths_reason
from logic_aic.report.reasons import absence, cause_of
from logic_aic.report.wording import always, describe
from logic_aic.sudoku.cells import cells_name, digits_in, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named

_HEADLINES = {
    "link-not-strong": "this link is not strong",
    "link-not-weak": "this link is not weak",
    "does-not-follow": "this does not follow",
    "cases-incomplete": "the branches do not cover every case",
    "no-contradiction": "the lines do not end in a contradiction",
    "gap": "this link leaves out steps that it needs",
}
_READINGS = {
    "one-chain": "the two branches are read as one chain, with a strong link between their heads",
    "deadly": "this is read as the deadly pattern",
    "grouping": "these brackets are read as grouping only",
}
_SCHEMES = {
    "letter-rows": "its row",
    "letter-columns": "its column",
    "chess": "its column, with row 1 at the bottom",
}
_WRITE_STRONG = "it is strong too: write `=` here"

always(problems.UsedAsWeak, "this link is written as strong, but the chain uses it as weak", "write `-` here")
always(problems.ShorterChain, "a chain of {truths} truths proves as much")
always(problems.NoElimination, "every link holds, but nothing is removed or placed")
always(
    problems.Internal, "the links prove {claim}, yet a solution contradicts it; this is a bug in logic-aic"
)
always(problems.TitleMismatch, "the title names another technique; by its shape this is: {technique}")
always(problems.WrongNodeName, "this is called `{name}`, and is no such thing")
always(problems.UnreadText, "this was not understood, so it is not checked")
always(problems.UncheckedLabel, "no link needs this pattern, so it is not checked")
always(problems.WrongFallout, "{claim} does not follow from this step by basics")
always(
    problems.NotALoop, "this is called a continuous loop, but its links do not alternate all the way round"
)
always(problems.Alternative, "this is taken as an alternative, and judged on the posted grid")
always(
    problems.IdleWeakLink, "nothing is removed or placed, since this link is written as weak", _WRITE_STRONG
)
always(
    problems.UnexplainedGrid, "the steps above and basics do not lead to this grid; it is taken as it stands"
)
always(problems.OtherSolution, "this filled grid is not a solution of the grid above it")


@describe.register
def _no_such_candidate(fault: problems.NoSuchCandidate, grid: Grid) -> Iterator[str]:
    yield absence(fault.term, grid)


@describe.register
def _foreign_digit(fault: problems.ForeignDigit, grid: Grid) -> Iterator[str]:
    cells, digits = fault.term.factored or fault.term.cells, listed(fault.digits, "or")
    yield f"there is no {digits} in {cells_name(cells)}{' any more' if fault.weight == 'note' else ''}"
    if fault.weight == "error":
        yield f"the candidates there are {listed(digits_in(grid.live & mask_of(cells)))}"


@describe.register
def _wrong_label(fault: problems.WrongLabel, grid: Grid) -> Iterator[str]:
    if fault.pattern:
        yield f"this label does not fit {pattern_name(fault.pattern, grid)}, on which the step rests"
    else:
        yield f"there is no such pattern in {cells_name(fault.label.cells)}"


@describe.register
def _failed_link(fault: problems.FailedLink, grid: Grid) -> Iterator[str]:
    link, headline = fault.link, _HEADLINES[fault.code]
    if link.implied and link.kind in ("strong", "weak"):
        headline = f"the link implied inside this cell is not {link.kind}"
    elif fault.next_link and fault.code != "gap":
        headline = headline.replace("this link", "the link to this node")
    yield f"{headline}: {cause_of(link, grid).text}"
    if isinstance(fault, problems.DashesForThen):
        yield "`-` means that at most one side is true; for `then`, write `->`"
    if fault.next_link:
        yield f"the next link fails too: {cause_of(fault.next_link, grid).text}"
    if fault.is_strong:
        yield "it holds as a strong link: write `=` here"
    if fault.is_unique:
        yield "no deadly pattern carries it"
    elif fault.is_unique is not None:
        yield "uniqueness is no argument on a grid with several solutions"
    if step := fault.lacking:
        basis = f"{step.name}: {truths_reason(step.truths, grid.live)}"
        yield f"it holds after basics, but this grid still has {candidates(step.removed)} ({basis})"


@describe.register
def _degenerate_link(fault: problems.DegenerateLink, grid: Grid) -> Iterator[str]:
    yield f"this link says nothing: the node's own cells already show that {say(fault.fact, grid)}"


@describe.register
def _compressed_link(fault: problems.CompressedLink, grid: Grid) -> Iterator[str]:
    yield "this link holds, but only through steps that it leaves out"
    yield from (truths_reason([truth], grid.live) for truth in fault.link.evidence.truths)


@describe.register
def _unmarked_memory(fault: problems.UnmarkedMemory, grid: Grid) -> Iterator[str]:
    yield f"this link holds only through a memory that no star marks: {cause_of(fault.link, grid).text}"
    yield "mark the remembered node with `*`"


@describe.register
def _unnamed_uniqueness(fault: problems.UnnamedUniqueness, grid: Grid) -> Iterator[str]:
    yield f"this link holds only through {pattern_name(fault.pattern, grid)}, which the text does not name"
    yield "name it before the chain, as in `UR:`, `BUG:` or `DP:`, or on this link, as in `=UR=`"


@describe.register
def _incomplete_pattern(fault: problems.IncompletePattern, grid: Grid) -> Iterator[str]:
    name = pattern_name(fault.pattern, grid)
    yield f"the grid lacks {candidates(fault.missing)}, so {name} is deadly only if the givens allow it"
    yield "post the puzzle's givens, or an earlier grid"


@describe.register
def _no_grid(fault: problems.NoGrid, grid: Grid) -> Iterator[str]:
    yield f"there is no grid, so {'these links' if fault.links else 'its candidates'} are not confirmed"
    yield from dict.fromkeys(cause_of(link, grid).text for link in fault.links)


@describe.register
def _assumed_claim(fault: problems.AssumedClaim, grid: Grid) -> Iterator[str]:
    if fault.is_follow_up:
        yield f"{fault.claim} follows only if the removals leave it as a basic step"
    else:
        yield f"{fault.claim} follows only if a group or set has its digit just in cells that see it"


@describe.register
def _false_claim(fault: problems.FalseClaim, grid: Grid) -> Iterator[str]:
    first, is_one = fault.claims[0], len(fault.claims) == 1
    place = cells_name(first.cells)
    if first.placed and not first.mask & grid.live:
        cause = f"{place} has no {first.digit}"
    elif fault.is_unique:
        cause = f"the solution contradicts {'it' if is_one else 'them'}"
    else:
        cause = f"a solution contradicts {'it' if is_one else 'each'}"
    yield f"{listed(fault.claims)} {'is' if is_one else 'are'} false: {cause}"
    if fault.instead:
        yield f"it does prove {listed(fault.instead[:6])}"
    if fault.solution:
        yield f"it has {listed(digits_in(fault.solution & mask_of(first.cells)))} in {place}"


@describe.register
def _unproved_claim(fault: problems.UnprovedClaim, grid: Grid) -> Iterator[str]:
    if fault.link:
        yield f"this step does not prove the link {' = '.join(map(spell, fault.link))}"
    else:
        yield f"this {'pattern' if fault.is_pattern else 'chain'} does not prove {listed(fault.claims)}"
    if fault.ends:
        yield f"its ends show only that {' or '.join(dict.fromkeys(say(end, grid) for end in fault.ends))}"
    elif fault.repeated:
        yield f"it has two {fault.repeated} links in a row, and nothing carries across them"
    if fault.instead:
        yield f"it does prove {listed(fault.instead[:6])}"


@describe.register
def _not_alternating(fault: problems.NotAlternating, grid: Grid) -> Iterator[str]:
    yield "weak links stand in a row here and pass nothing on, so the result rests on the rest of the chain"
    if fault.is_strong:
        yield _WRITE_STRONG


@describe.register
def _weak_for_strong(fault: problems.WeakForStrong, grid: Grid) -> Iterator[str]:
    yield f"this chain does not prove {listed(fault.claims)}, since this link is written as weak"
    yield _WRITE_STRONG


@describe.register
def _maybe_unread(fault: problems.MaybeUnread, grid: Grid) -> Iterator[str]:
    yield f"as far as the words were read, {next(describe(fault.gap, grid))}"


@describe.register
def _after_wrong_step(fault: problems.AfterWrongStep, grid: Grid) -> Iterator[str]:
    yield "this may rest on what a wrong step above was meant to do; mend that one first"
    yield f"as the grid stands, {next(describe(fault.gap, grid))}"


@describe.register
def _other_grid(fault: problems.OtherGrid, grid: Grid) -> Iterator[str]:
    instead = "on the one below" if fault.is_below else "with none"
    yield f"this step does not fit the grid above it, so it is judged {instead}"


@describe.register
def _taken_on_trust(fault: problems.TakenOnTrust, grid: Grid) -> Iterator[str]:
    yield f"this step names no argument for {listed(fault.claims)} that can be checked"
    yield "write the step as a chain"


@describe.register
def _absent_claim(fault: problems.AbsentClaim, grid: Grid) -> Iterator[str]:
    besides = ", and this step would not prove it" if isinstance(fault, problems.IdleClaim) else ""
    yield f"{listed(fault.claims)}: the grid already shows that{besides}"
    yield from (f"did you mean {near}?" for near in fault.near)


@describe.register
def _wrong_finish(fault: problems.WrongFinish, grid: Grid) -> Iterator[str]:
    yield f"{fault.finish} do not finish the puzzle: {fault.unsolved} cells stay unsolved"
    if fault.basics_finish:
        yield "basics do finish it: write `lclste`"


@describe.register
def _other_reading(fault: problems.OtherReading, grid: Grid) -> Iterator[str]:
    if fault.said:
        yield f'this is read as "{say(fault.said, grid)}"'
    else:
        yield _READINGS.get(fault.how) or f"read as one chain for each of {listed(fault.digits)}"


@describe.register
def _letter_cells(fault: problems.LetterCells, grid: Grid) -> Iterator[str]:
    yield f"the letter of a cell is read as {_SCHEMES[fault.scheme]}"


@describe.register
def _other_variant(fault: problems.OtherVariant, grid: Grid) -> Iterator[str]:
    yield f"this step holds if the puzzle is {variant_named(fault.variant).title}"
