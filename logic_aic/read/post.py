"""A post as people paste it: grids, steps in any notation, and prose around them."""

from typing import NamedTuple

from logic_aic.errors import InputError, Span
from logic_aic.read.entries import Entry
from logic_aic.read.grids import DamagedGrid, PostedGrid, find_grids
from logic_aic.read.steps import read_steps
from logic_aic.read.text import Page
from logic_aic.sudoku.variants import Variant


class Example(NamedTuple):
    grid: PostedGrid | DamagedGrid | None
    entries: tuple[Entry, ...]


class Post(NamedTuple):
    examples: tuple[Example, ...]
    unread: tuple[Span, ...]  # titles and sentences that say something of the grid that is in no step
    mentions: tuple[Span, ...]  # those that only name cells of the steps


def read_post(page: Page, variant: Variant | None = None, notation: str | None = None) -> Post:
    """Each grid with the steps that belong to it."""
    grids = find_grids(page, variant)
    starts = [grid.span.start for grid in grids]
    marks = [grid.marks if isinstance(grid, PostedGrid) else () for grid in grids]
    entries, unread, mentions = read_steps(_without(grids, page), notation, starts, marks)
    examples = (_with_regions(example, variant) for example in _examples(grids, entries))
    return Post(tuple(examples), tuple(unread), tuple(mentions))


def _without(grids: list[PostedGrid | DamagedGrid], page: Page) -> Page:
    """The page with its grids blanked, but for any other text on their lines."""
    text, pieces, at = page.text, [], 0
    for grid in grids:
        beside = grid.beside if isinstance(grid, PostedGrid) else ()
        for kept in (*beside, Span(grid.span.end, grid.span.end)):
            start = max(at, grid.span.start)
            blank = "\n".join(" " * len(line) for line in text[start : kept.start].split("\n"))
            pieces += [text[at:start], blank, page[kept]]
            at = kept.end
    return Page("".join((*pieces, text[at:]))) if grids else page


def _examples(grids: list[PostedGrid | DamagedGrid], entries: list[Entry]) -> list[Example]:
    """Steps belong to the grid above them, unless the post puts every chain above its grid."""
    if not grids:
        return [Example(None, tuple(entries))]
    is_above = (
        bool(entries)
        and entries[0].span.start < grids[0].span.start
        and entries[-1].span.start < grids[-1].span.start
    )
    owned: list[list[Entry]] = [[] for _ in grids]
    passed = 0
    for entry in entries:
        while passed < len(grids) and grids[passed].span.start <= entry.span.start:
            passed += 1
        owned[passed if is_above else max(passed - 1, 0)].append(entry)
    return [Example(grid, tuple(own)) for grid, own in zip(grids, owned, strict=True)]


def _with_regions(example: Example, given: Variant | None) -> Example:
    """`b5p3` is read by the classic boxes, which a jigsaw lacks."""
    variant = example.grid.grid.variant if isinstance(example.grid, PostedGrid) else given
    if variant is None or not variant.regions:
        return example
    error = InputError("bad-cell", "a jigsaw's cells cannot be named by box", help="write them as in `r1c2`")
    entries = (entry._replace(step=error) if entry.names_boxes else entry for entry in example.entries)
    return example._replace(entries=tuple(entries))
