"""All the grids of a text, whatever their formats."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from logic_aic.errors import InputError, Span, refuse_if_too_long
from logic_aic.read.grids.cells import raw_grid_of
from logic_aic.read.grids.latex import find_arrays
from logic_aic.read.grids.opensudoku import find_open_sudoku
from logic_aic.read.grids.posted import PostedGrid, settle
from logic_aic.read.grids.raw_grid import DamagedGrid, Found, RawGrid, attempt, damaged, packed, puzzle
from logic_aic.read.grids.rules_line import with_stated_rules
from logic_aic.read.grids.simple_sudoku import move_lists, played
from logic_aic.read.grids.strings import find_mistyped, find_strings, find_tabbed
from logic_aic.read.grids.tables import find_tables
from logic_aic.read.grids.urls import find_coach_json, find_links, find_states, with_links
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Variant

MAX_PACKED = 200  # damaged grids, and those that state rules of their own: both are slow to read
# Each finder sees the text without what those before it have taken.
_STRING_FINDERS = (
    find_coach_json,
    find_links,
    find_states,
    find_arrays,
    find_open_sudoku,
    find_strings,
    find_tabbed,
    find_mistyped,
)
_LABEL = re.compile(
    r"%[gmM]:|\[(?:Puzzle|State|PencilMarks)\]|#[ABCDLSU](?!.*\d[cC]\d).*|(?<!\d)\d++ candidates\.?"
)
_SHORTEST_GRID = 32  # characters, even of a damaged one
_CELL_NAME = re.compile(r"[rb]\d++[cp]\d")
_CAPTIONS = ("puzzle", "givens", "grid", "candidates", "pencilmarks", "pm", "state")
_FORMATS = "give pencil marks, 81 words, 81 or 729 characters, a HoDoKu line or a link that holds the grid"


def find_grids(page: Page, variant: Variant | None = None) -> list[PostedGrid | DamagedGrid]:
    """The grids of a page, in order. Without a variant, each has the rules that it states, if any."""
    grids: list[PostedGrid | DamagedGrid] = []
    if _is_one_chain(page):
        return grids
    raws = _with_shared_rules(_found(page)) if variant is None else _found(page)
    for raw in raws:
        found, above = _settled(raw, variant), grids[-1] if grids else None
        found = found._replace(span=_with_labels(page.text, found.span, above.span.end if above else 0))
        if not (isinstance(found, PostedGrid) and isinstance(above, PostedGrid)):
            grids.append(found)
        elif joined := _joined(above, found, page.text):
            grids[-1] = joined
        else:
            grids.append(_with_givens(found, above.grid))
    return grids


def _is_one_chain(page: Page) -> bool:
    """One line that names cells so closely that no grid fits between them, as in most lines of a batch."""
    if len(page.lines) > 2 or page.line(1) or "/" in page.text:
        return False
    between = _CELL_NAME.split(page.text)
    return len(between) > 1 and max(map(len, between)) < _SHORTEST_GRID


def read_grid(text: str, variant: Variant | None = None) -> PostedGrid:
    """The one grid of a text. A puzzle and a later state of it count as one, in either order."""
    refuse_if_too_long(text, "grid")
    if plain := _plain(text):
        return settle(plain._replace(span=Span(0, len(text))), variant)
    grids = []
    for found in find_grids(Page(clean(text)), variant):
        if isinstance(found, DamagedGrid):
            raise found.error
        grids.append(found)
    if not grids:
        raise damaged(_nothing_found(text.strip()), Span(0, len(text.rstrip())), _FORMATS)
    for latest in (grids[-1], grids[0]):
        others = [
            found
            for found in grids
            if (found.grid.live, found.grid.variant) != (latest.grid.live, latest.grid.variant)
        ]
        if all(found.bare and _leads_to(found.grid, latest.grid) for found in others):
            return _with_givens(latest, others[-1].grid) if others else latest
    message = f"the text holds {len(grids)} grids, where one is wanted"
    raise InputError("several-grids", message, grids[1].span, "for many grids, use --batch")


def _plain(text: str) -> RawGrid | None:
    """The two forms that programs send by the thousand need no search: 81 characters, or 81 words."""
    if len(text) == 81 and not text.strip("0123456789."):
        return puzzle(text)
    words = text.split(" ")
    if len(words) == 81 and all(words) and text.isascii() and "0" not in text and "".join(words).isdigit():
        with suppress(InputError):  # the search tells in which row the damage is
            return raw_grid_of(words, boxed=False)
    return None


def _nothing_found(text: str) -> str:
    if not text:
        return "the grid is empty"
    if not text.strip("0123456789."):
        return f"the grid has {len(text)} characters, not 81"
    words = text.translate(str.maketrans("|+-", "   ")).split()
    if not "".join(words).strip("0123456789."):
        return f"the grid has {len(words)} cells, not 81"
    return "no grid was found in the text"


def _found(page: Page) -> list[Found]:
    text, found = page.text, list[Found]()
    for find in _STRING_FINDERS:
        if strings := with_links(text, _limited(find(text))):
            found += strings
            text = _blanked(text, [string.span for string in strings])
    moves = move_lists(text)
    text = _blanked(text, moves) if moves else text
    found += _limited(find_tables(page if text is page.text else Page(text)))
    found.sort(key=lambda one: one.span.start)
    found = [whole for one in _with_moves(page, found, moves) for whole in _with_rules_line(one, page)]
    usable = [one for one in found if not _is_mere_link(one)]
    return usable or found


def _is_mere_link(found: Found) -> bool:
    return isinstance(found, DamagedGrid) and found.error.code == "no-grid-in-link"


def _limited(found: Iterable[Found]) -> Iterator[Found]:
    slow = 0
    for one in found:
        slow += one.is_packed if isinstance(one, RawGrid) else not _is_mere_link(one)
        if slow > MAX_PACKED:
            message = f"the text has more than the limit of {MAX_PACKED} packed or damaged grids"
            raise InputError("limit", message, one.span)
        yield one


def _with_moves(page: Page, found: list[Found], moves: list[Span]) -> Iterator[Found]:
    ends = [0, *(span.end for span in moves)]
    below = {page.trim(Span(above, span.start)).end: span for above, span in zip(ends, moves, strict=False)}
    for one in found:
        if isinstance(one, RawGrid) and (span := below.get(one.span.end)):
            yield from attempt(one.span.to(span), played, one, page[span], span)
        else:
            yield one


def _with_rules_line(found: Found, page: Page) -> list[Found]:
    return attempt(found.span, with_stated_rules, found, page.text) if isinstance(found, RawGrid) else [found]


def _with_shared_rules(found: list[Found]) -> list[Found]:
    """Pencil marks take the rules from a link to the same puzzle."""
    stated = {
        one.givens: one.variant for one in found if isinstance(one, RawGrid) and one.variant and one.givens
    }

    def with_rules(raw: RawGrid) -> RawGrid:
        solved = packed(bits * (bits.bit_count() == 1) for bits in raw.cells)
        rules = (variant for givens, variant in stated.items() if not givens & ~solved)
        return raw._replace(variant=raw.variant or next(rules, None))

    return [with_rules(one) if stated and isinstance(one, RawGrid) else one for one in found]


def _settled(found: Found, variant: Variant | None) -> PostedGrid | DamagedGrid:
    try:
        return settle(found, variant) if isinstance(found, RawGrid) else found
    except InputError as error:
        return DamagedGrid(found.span, error)


def _blanked(text: str, spans: list[Span]) -> str:
    """The text with those stretches made into something that is neither a grid nor a gap."""
    parts, done = [], 0
    for start, end in spans:
        start = max(start, done)
        parts += [text[done:start], "\n".join("\ufffd" * len(line) for line in text[start:end].split("\n"))]
        done = max(end, done)
    return "".join([*parts, text[done:]])


def _with_labels(text: str, span: Span, floor: int) -> Span:
    """The span with a file's header lines above it, and a count of candidates below."""
    start, end = max(span.start, min(floor, span.end)), span.end
    while above := text[max(floor, start - 300) : start].rstrip():
        line = above.rpartition("\n")[2]
        if not _LABEL.fullmatch(line.strip()):
            break
        start = max(floor, start - 300) + len(above) - len(line.lstrip())
    below = text[end : end + 40].lstrip().partition("\n")[0].rstrip()
    if below[:1].isdigit() and _LABEL.fullmatch(below):
        end = text.index(below, end) + len(below)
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
    gap = Span(min(above.span.end, below.span.start), below.span.start)
    between, beside = text[gap.start : gap.end], above.beside + below.beside
    *captions, rest = "".join(_LABEL.sub("", between).lower().split()).split(":")
    if rest or not set(captions) <= set(_CAPTIONS):
        if not _is_link_to_the_start(above, below, between, text):
            return None
        beside = (*above.beside, gap, *below.beside)
    if above.bare and _leads_to(above.grid, below.grid):
        is_solution = below.grid.is_finished() and below.bare
        kept = above if is_solution else _with_givens(below, above.grid)
    elif below.bare and _leads_to(below.grid, above.grid):
        kept = _with_givens(above, below.grid)
    elif above.grid.variant != below.grid.variant:
        return None
    elif above.grid.live == below.grid.live or (below.bare and _solves(below.grid, above.grid)):
        kept = _with_givens(above, below.grid) if not below.bare else above
    else:
        return None
    scheme, marks = below.scheme or above.scheme, below.marks or above.marks
    return kept._replace(span=above.span.to(below.span), beside=beside, scheme=scheme, marks=marks)


def _is_link_to_the_start(above: PostedGrid, below: PostedGrid, between: str, text: str) -> bool:
    """A link to a position's own puzzle does not replace it, if only words without a digit lie between."""
    is_link = "/" in text[below.span.start : below.span.end]
    is_start = below.bare and _leads_to(below.grid, above.grid) and not above.grid.is_finished()
    return is_link and is_start and not any(map(str.isdigit, between))


def _solves(solution: Grid, grid: Grid) -> bool:
    return solution.is_finished() and not solution.live & ~grid.live
