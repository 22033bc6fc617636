"""A Eureka step on the page: one chain, or the lines of a kraken, with its title and conclusion."""

import re
from dataclasses import replace

from logic_aic.errors import MAX_NODES, InputError, Span
from logic_aic.model.steps import Body, Bracket, Chain, Kraken, Parallel, Step, Term
from logic_aic.notation.claims import ARROW
from logic_aic.notation.conclusions import Conclusion, conclusion_lines, read_conclusion
from logic_aic.notation.coordinates import CELLS, find_cells
from logic_aic.notation.eureka.lines import Found, find_chain, first_link, is_lone_node, unwrap
from logic_aic.notation.eureka.reader import ChainReader
from logic_aic.notation.titles import plain_title, read_labels
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import cell_name

_BRANCHING = re.compile(r"kraken|blossom|forc(?:e|ing) chain|(?:in|ex)ternal|guardian", re.IGNORECASE)
_LOOKAHEAD = 10  # lines in which a chain must show its first link
_BARS = re.compile(r"[|\s]+")
_DRAWN = re.compile(r"[-=]\s?[|&][-=]|^\|[-=]{1,2}\s|[-=]{3}\|(?!\|)")
_LETTERED = re.compile(r"[)\[\d][a-kA-K]{1,3}[1-9]{1,3}\b(?![pP])|\b[a-i][1-9]=\d")


def take_eureka(page: Page, index: int) -> tuple[Step, int] | None:
    """The Eureka step that starts at this line, and the first line after it; None if there is none."""
    header = None
    if not _starts_chain(page, index):
        following = page.next_filled(index + 1)
        if _BRANCHING.search(page.line(index)) and _starts_chain(page, following, lone=True):
            header, index = page.lines[index], following
        elif not _is_lone_branch(page, index):
            return None
    rows, end, is_kraken = _rows(page, index, header)
    if long := [row for row in rows if row.end - row.start > 80 * MAX_NODES]:
        raise InputError("limit", f"this chain is longer than the limit of {MAX_NODES:,} nodes", long[0])
    if len(rows) == 1 and _is_prose(page[rows[0]]):
        return None
    if len(rows) == 1:
        rows, is_kraken = _split(page, rows[0])
    if len(rows) > MAX_NODES:
        raise InputError("limit", f"this kraken has more than the limit of {MAX_NODES:,} branches", rows[0])
    is_alone = len(rows) == 1 and not re.match(ARROW, page.line(page.next_filled(end)))
    return _step(page, header, [find_chain(page, row, is_alone=is_alone) for row in rows], end, is_kraken)


def _starts_chain(page: Page, index: int, *, lone: bool = False) -> bool:
    line = page.line(index)
    if not line or first_link(line) is not None:
        return bool(line)
    opening = page.lines[index].to(page.lines[unwrap(page, index, _LOOKAHEAD) - 1])
    if opening != page.lines[index] and first_link(page[opening][:2000]) is not None:
        return True
    is_branch = lone or line.startswith("|") or page.line(page.next_filled(index + 1)).startswith("|")
    return is_branch and is_lone_node(line)


def _is_lone_branch(page: Page, index: int) -> bool:
    """A single node, as the first of several lines whose heads belong together."""
    below = (page.line(at) for at in range(index + 1, index + _LOOKAHEAD))
    if not is_lone_node(page.line(index)) or not _starts_chain(page, index + 1, lone=True):
        return False
    if all(first_link(line[:2000]) is None for line in below):
        return False
    rows, _, is_kraken = _rows(page, index, None)
    return is_kraken and any(first_link(page[row]) is not None for row in rows)


def _is_prose(text: str) -> bool:
    """A range of cells in a sentence, or a pattern that only writes a cell's digits as a link."""
    head = re.split(ARROW, text, maxsplit=1)[0]
    signs = re.findall(rf"=|(?:{CELLS}|\d|\))\s*-(?!\s*[^\W\d_]{{2}})", head)
    is_range = len(signs) == 1 and "=" not in head and not re.search(rf"[\d)]\s?{CELLS}", head)
    return (
        len(signs) == 1
        and re.search(rf"{CELLS}[\s,]+[^\W\d_]{{2,}}\s" if not is_range else r"[a-z]{3}", head) is not None
    )


def _row(page: Page, index: int) -> tuple[Span, int]:
    end = unwrap(page, index)
    return page.lines[index].to(page.lines[end - 1]), end


def _rows(page: Page, index: int, header: Span | None) -> tuple[list[Span], int, bool]:
    """The lines of the step, each unwrapped; the first line after them; and whether they are branches."""
    row, end = _row(page, index)
    rows, bar_columns = [row], []
    is_named = header is not None or _BRANCHING.search(page[row][:200]) is not None
    while len(rows) <= MAX_NODES and (following := page.next_filled(end)) < len(page.lines):
        is_barred = page.line(following).startswith("|")
        while _BARS.fullmatch(line := page.line(following)):
            bar_columns += [
                page.place(page.lines[following].start + bar.start())[1] for bar in re.finditer(r"\|+", line)
            ]
            following = page.next_filled(following + 1)
        if _DRAWN.search(line) or not _starts_chain(page, following, lone=True):
            if is_barred and line:
                rows.append(page.lines[following])
                break
            break
        row, after = _row(page, following)
        if not is_barred and not _is_next_branch(page, rows[-1], row, is_named):
            break
        rows.append(row)
        end = after
    if any(_DRAWN.search(page[row]) for row in rows) or (
        bar_columns and max(bar_columns) - min(bar_columns) > 5
    ):
        raise InputError(
            "drawn-net",
            "a net drawn in two dimensions cannot be read",
            rows[0].to(rows[-1]),
            "write a kraken with one line for each branch, and any inner fork as a chain in [ ]",
        )
    return rows, end, len(rows) > 1


def _is_next_branch(page: Page, above: Span, below: Span, is_named: bool) -> bool:
    """Lines with no bars between them are branches if announced, or if their heads belong together."""
    conclusions = [re.split(ARROW, page[row], maxsplit=1)[1:] for row in (above, below)]
    if conclusions[0] not in ([], conclusions[1]):
        return False
    try:
        chains = [ChainReader((1,)).read(*find_chain(page, row)[1:4]) for row in (above, below)]
    except InputError:
        return False
    heads = list(map(_heads, chains))
    if conclusions[0] and any(
        len(ends) > 1 and chain.links for ends, chain in zip(heads, chains, strict=True)
    ):
        return False  # each is a whole chain, weak at both ends
    pairs = [(first, second) for first in heads[0] for second in heads[1]]
    return any(
        is_named or (first != second and (first.cells == second.cells or first.digits == second.digits))
        for first, second in pairs
    )


def _heads(chain: Chain) -> list[Term]:
    """The ends that could hang from a stem: those with a weak link, or none."""
    ends = [chain.nodes[end] for end in (0, -1) if not chain.links or chain.links[end].kind == "weak"]
    is_closed = chain.is_loop or (len(chain.nodes) > 1 and chain.nodes[0] == chain.nodes[-1])
    return [] if is_closed else [end for end in ends if isinstance(end, Term)]


def _split(page: Page, row: Span) -> tuple[list[Span], bool]:
    """Branches written in one line, or a ring written as two paths."""
    head = re.split(ARROW, page[row], maxsplit=1)[0]
    for separator, is_kraken in ((r"\|\|", True), (";", True), (r"\sand\s", False)):
        gaps = list(re.finditer(separator, head))
        if gaps and (separator != ";" or _BRANCHING.search(head)):
            edges = [0, *(edge for gap in gaps for edge in gap.span()), row.end - row.start]
            parts = [
                page.trim(Span(row.start + a, row.start + b))
                for a, b in zip(edges[::2], edges[1::2], strict=True)
            ]
            if all(
                first_link(page[part]) is not None or (is_kraken and _ends_in_node(page[part]))
                for part in parts
            ):
                return parts, is_kraken
    return [row], False


def _ends_in_node(text: str) -> bool:
    return is_lone_node(text.rpartition(": ")[2].partition(" | ")[0])


def _step(page: Page, header: Span | None, found: list[Found], end: int, is_kraken: bool) -> tuple[Step, int]:
    lettered = any(_LETTERED.search(re.sub(CELLS, "", page[one.span])) for one in found)
    tails = [one.tail for one in found]
    title = page[header] if header else page[found[0].title]
    if header and (arrow := re.search(ARROW, title)):
        tails.insert(0, Span(header.start + arrow.start(), header.end))
        title = title[: arrow.start()]
    # "| r4c7 has no candidates" is a program's reason, not a claim.
    tails = [
        Span(tail.start + len(reason[0]), tail.end)
        if (reason := re.match(rf"\s*\|.*?(?={ARROW}|$)", page[tail]))
        else tail
        for tail in tails
    ]
    has_claims = any(re.search(r"\d", page[tail]) for tail in tails)
    after = conclusion_lines(page, end, has_claims=has_claims, lettered=lettered)
    whole = (header or found[0].title).to(page.lines[after - 1])
    tails[-1] = Span(tails[-1].start, whole.end)
    conclusions: list[Conclusion] = [read_conclusion(page, tail, lettered=lettered) for tail in tails]
    claimed = tuple(dict.fromkeys(claim.digit for one in conclusions for claim in one.claims))
    in_title = tuple(map(int, re.findall(r"(?:\bon |\()([1-9])\b", title)))
    reader = ChainReader(claimed if len(claimed) == 1 else in_title[:1])
    chains = tuple(reader.read(one.tree, one.span, one.loop_word) for one in found)
    body: Body = chains[0]
    if len(chains) > 1:
        body = Kraken(chains, _stem(title, whole)) if is_kraken else Parallel(chains)
    elif not chains[0].links and isinstance(only := chains[0].nodes[0], Bracket):
        body = only.chain  # brackets around the whole chain embed it in nothing
    remarks = [title, *(page[one.title] for one in found)]
    labels = [*reader.labels, *(label for text in remarks for label in read_labels(text, whole))]
    labels += [replace(label, cells=()) for tail in tails for label in read_labels(page[tail], whole)]
    step = Step(
        body,
        labels=tuple(dict.fromkeys(labels)),
        title=plain_title(title.strip("| ")),
        span=whole,
        lettered=reader.lettered,
    )
    for conclusion in conclusions:
        step = conclusion.added_to(step)
    return step, after


def _stem(title: str, span: Span) -> tuple[str, ...]:
    """The truths that a kraken's header names: its one cell, or a digit in a house."""
    cells = find_cells(title, span)
    houses = re.findall(r"(?<!\w)\(?([1-9])\)?\s?([rcb][1-9])\b", title.lower())
    return (
        *(cell_name(cell) for cell in cells if len(cells) == 1),
        *(digit + house for digit, house in houses),
    )
