"""A line such as `Variant: x,windoku` or `Variant: Sudoku X` directly above a grid states its rules."""

from logic_aic.errors import InputError, Span
from logic_aic.read.grids.raw_grid import RawGrid, unsupported
from logic_aic.sudoku.variants import VARIANTS, variant_named

_FILLER = ("sudoku", "with", "and", "groups")


def with_stated_rules(raw: RawGrid, text: str) -> RawGrid:
    start = max(0, raw.span.start - 300)
    above = text[start : raw.span.start].rstrip()
    line = above.rpartition("\n")[2].lstrip()
    label, _, name = line.lower().partition(":")
    words = name.rstrip(".").translate(str.maketrans(",+-", "   ")).replace(": ", ":").split()
    words = [word for word in words if word not in _FILLER]
    # "Variant:" may also bring another chain, which is no business of the grid's.
    if label.strip() != "variant" or not words or words[0].partition(":")[0] not in (*VARIANTS, "jigsaw"):
        return raw
    span = Span(start + len(above) - len(line), start + len(above))
    if words == ["jigsaw"] and raw.variant and raw.variant.regions:
        return raw._replace(span=span.to(raw.span))
    try:
        variant = variant_named(",".join(words))
    except InputError as error:
        raise unsupported(error.message, span=span) from None
    if raw.variant and not raw.variant.has_houses_of(variant):
        message = f"the grid says that it is {raw.variant.title}, but the line above it says {variant.title}"
        raise InputError("variant-conflict", message, span)
    return raw._replace(variant=variant, span=span.to(raw.span))
