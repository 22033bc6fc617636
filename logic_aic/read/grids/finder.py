"""All the grids of a text, whatever their formats."""

import re
from collections.abc import Iterator

from logic_aic.errors import InputError, Span, refuse_if_too_long
from logic_aic.read.grids.posted import PostedGrid, settle
from logic_aic.read.grids.raw_grid import Sketch, damaged
from logic_aic.read.grids.strings import find_open_sudoku, find_strings, find_tabbed, refuse_mistyped
from logic_aic.read.grids.tables import find_tables
from logic_aic.read.grids.urls import find_coach_json, find_links
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Variant

# Each finder sees the text without what those before it have taken.
_STRING_FINDERS = (find_coach_json, find_links, find_strings, find_open_sudoku, find_tabbed)
_LINK_BEFORE = re.compile(r"(?:https?://|www\.)[^\s()\[\]<>]*\Z")
_LINK_AFTER = re.compile(r"(?:[&#][^\s()\[\]<>]*)?")
_LABEL = r"%[gmM]:|\[(?:Puzzle|State|PencilMarks)\]|#[ABCDLSU](?!.*\d[cC]\d).*|\d+ candidates\.?"
_LABEL_LINE = re.compile(_LABEL)
_LABELS = re.compile(rf"(?:\s|{_LABEL}|(?i:puzzle|givens|grid|candidates|pencil ?marks|pm|state) *:)*+")
_FORMATS = "give pencil marks, 81 words, 81 or 729 characters, a HoDoKu line or a SudokuWiki link"


def find_grids(page: Page, variant: Variant | None = None) -> list[PostedGrid]:
    """The grids of a page, in order. What is plainly a grid, but damaged, is refused."""
    grids: list[PostedGrid] = []
    for sketch in sorted(_sketches(page), key=lambda sketch: sketch.span.start):
        found = settle(sketch, variant)
        floor = grids[-1].span.end if grids else 0
        found = found._replace(span=_with_labels(page.text, found.span, floor))
        if grids and (joined := _joined(grids[-1], found, page.text)):
            grids[-1] = joined
        else:
            grids.append(_with_givens(found, grids[-1].grid) if grids else found)
    return grids


def read_grid(text: str, variant: Variant | None = None) -> PostedGrid:
    """The one grid of a text. A puzzle and a later state of it count as one."""
    refuse_if_too_long(text, "grid")
    grids = find_grids(Page(clean(text)), variant)
    if not grids:
        raise damaged(_nothing_found(text), Span(0, len(text.rstrip())), _FORMATS)
    last = grids[-1]
    if not all(found.bare and _leads_to(found.grid, last.grid) for found in grids[:-1]):
        message = f"the text holds {len(grids)} grids, where one is wanted"
        raise InputError("several-grids", message, grids[1].span, "for many grids, use --batch")
    return last


def _nothing_found(text: str) -> str:
    if not text.strip():
        return "the grid is empty"
    if re.fullmatch(r"[0-9.]+", text.strip()):
        return f"the grid has {len(text.strip())} characters, not 81"
    if re.fullmatch(r"[0-9.|\s+-]+", text):
        return f"the grid has {len(re.findall('[0-9.]+', text))} cells, not 81"
    return "no grid was found in the text"


def _sketches(page: Page) -> Iterator[Sketch]:
    text = page.text
    for find in _STRING_FINDERS:
        if found := [_with_link(text, sketch) for sketch in find(text)]:
            yield from found
            text = _blanked(text, [sketch.span for sketch in found])
    refuse_mistyped(text)
    yield from find_tables(page if text is page.text else Page(text))


def _with_link(text: str, sketch: Sketch) -> Sketch:
    start, end = sketch.span
    if link := _LINK_BEFORE.search(text, max(0, start - 200), start):
        rest = _LINK_AFTER.match(text, end)
        return sketch._replace(span=Span(link.start(), rest.end() if rest else end))
    return sketch


def _blanked(text: str, spans: list[Span]) -> str:
    """The text with those stretches made into something that is neither a grid nor a gap."""
    parts, done = [], 0
    for start, end in spans:
        start = max(start, done)
        parts += [text[done:start], re.sub(r"[^\n]", "\ufffd", text[start:end])]
        done = max(end, done)
    return "".join([*parts, text[done:]])


def _with_labels(text: str, span: Span, floor: int) -> Span:
    """The span with a file's header lines above it, and a count of candidates below."""
    start, end = max(span.start, min(floor, span.end)), span.end
    while above := text[max(floor, start - 300) : start].rstrip():
        line = above.rpartition("\n")[2]
        if not _LABEL_LINE.fullmatch(line.strip()):
            break
        start = max(floor, start - 300) + len(above) - len(line.lstrip())
    if count := re.match(r"\s*\d+ candidates\.?(?= *(?:\n|\Z))", text[end : end + 40]):
        end += count.end()
    return Span(start, end)


def _leads_to(earlier: Grid, later: Grid) -> bool:
    """Whether the later grid is a state of the earlier one: every clue stands, and nothing is new."""
    clues = earlier.givens or earlier.solved()
    return earlier.variant == later.variant and bool(clues) and not clues & ~later.solved()


def _with_givens(found: PostedGrid, earlier: Grid) -> PostedGrid:
    """A later state of a puzzle has that puzzle's givens."""
    grid = found.grid
    if not earlier.givens or not _leads_to(earlier, grid) or (grid.givens and not found.bare):
        return found
    return found._replace(grid=Grid(grid.live, grid.variant, earlier.givens))


def _joined(above: PostedGrid, below: PostedGrid, text: str) -> PostedGrid | None:
    """One grid, if two that stand together are a puzzle and its own state, or the same thing twice."""
    if not _LABELS.fullmatch(text, min(above.span.end, below.span.start), below.span.start):
        return None
    if above.bare and _leads_to(above.grid, below.grid):
        is_solution = below.grid.is_finished() and below.bare
        kept = above if is_solution else _with_givens(below, above.grid)
    elif below.bare and _leads_to(below.grid, above.grid):
        kept = _with_givens(above, below.grid)
    elif above.grid.live == below.grid.live or (below.bare and _solves(below.grid, above.grid)):
        kept = _with_givens(above, below.grid) if not below.bare else above
    else:
        return None
    beside, scheme = above.beside + below.beside, below.scheme or above.scheme
    return kept._replace(span=above.span.to(below.span), beside=beside, scheme=scheme)


def _solves(solution: Grid, grid: Grid) -> bool:
    return solution.is_finished() and not solution.live & ~grid.live
