"""The name of a step, from its structure."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from logic_aic.logic.families import aic_type, family_named, special_cases, title_fits
from logic_aic.model.steps import Chain, Contradiction, Kraken, Net, Node, Parallel, Step, Term
from logic_aic.model.walk import chains_of
from logic_aic.sudoku.cells import (
    Cell,
    Mask,
    cells_in,
    column_of,
    digit_mask,
    digits_in,
    mask_of,
    row_of,
    union,
)
from logic_aic.sudoku.grid import Grid

_STEMS = {"r": "Kraken Row", "c": "Kraken Column", "b": "Kraken Box"}
# A Skyscraper is also a Turbot Fish and an X-Chain. Where a title chooses such a name, it is kept.
_WIDER = ("Turbot Fish", "X-Chain", "XY-Chain", "ALS-XY-Chain")


class _Link(NamedTuple):
    """A strong link. Its kind is V in a bivalue cell, A in a larger almost locked set, L between two
    places of a digit, G if one of those is a group, and ? otherwise."""

    kind: str
    near: Mask = 0
    far: Mask = 0
    cells: tuple[Cell, ...] = ()


class _Shape(NamedTuple):
    links: list[_Link]
    loop: bool = False  # written as a continuous loop
    returns: bool = False  # written from a cell back to that cell, with a break there

    @property
    def kinds(self) -> str:
        return "".join([link.kind for link in self.links])


def technique_of(step: Step, grid: Grid) -> str | None:
    """The most specific name that fits. None for a pattern, and for links that do not alternate."""
    match step.body:
        case Chain() as chain:
            return _chain_name(chain, step, grid)
        case Parallel(chains):
            names = {_chain_name(chain, step, grid) for chain in chains}
            ends = {frozenset((chain.nodes[0], chain.nodes[-1])) for chain in chains}
            if len(ends) == 1 < len(chains) or None in names:
                return "Continuous Loop"
            return names.pop() if len(names) == 1 else "AIC"
        case Kraken() as kraken:
            return _kraken_name(kraken, grid)
        case Net(lines):
            return "Forcing Chain" if all(_is_linear(line, grid) for line in lines) else "Forcing Net"
    return None


def name_fits(step: Step, grid: Grid) -> bool:
    """False only if the step's title names a technique that it cannot be, however it is looked at."""
    if not step.title or (technique := technique_of(step, grid)) is None:
        return True
    shapes = [shape for chain in chains_of(step.body) if (shape := _shape(chain, grid))]
    is_plain = isinstance(step.body, Chain | Parallel)
    if is_plain and (stated := aic_type(step.title)) and not all(stated in _types(one) for one in shapes):
        return False
    others = (name for shape in shapes if is_plain for name in _other_names(shape, grid))
    return any(title_fits(step.title, name) for name in (technique, *others))


def _types(shape: _Shape) -> tuple[str, ...]:
    """An AIC of type 1 has the same digit at both ends, and one of type 2 does not."""
    first, last = digits_in(shape.links[0].near), digits_in(shape.links[-1].far)
    if shape.loop or shape.returns or len(first) != 1 or len(last) != 1:
        return ("1", "2")
    return ("1",) if first == last else ("2",)


def _other_names(shape: _Shape, grid: Grid) -> Iterator[str]:
    """A loop also holds an open chain from each of its links."""
    links, kinds = shape.links, shape.kinds
    if "?" in kinds:
        yield "AIC"
        return
    closes = shape.loop or (len(links) > 1 and _ends_conflict(links, grid))
    if closes:
        yield "XY-Cycle" if set(kinds) == {"V"} else "Continuous Loop"
    for start in range(min(len(links), 3) if closes else 1):
        if name := _pattern_name(links[start:] + links[:start], kinds[start:] + kinds[:start], grid):
            yield name
    yield from _loose_names(links, kinds, grid)


def _loose_names(links: list[_Link], kinds: str, grid: Grid) -> Iterator[str]:
    """A set may be several bivalue cells. Some count a box with just two places as an Empty Rectangle,
    and level ends as a Skyscraper."""
    cells = {cell for link in links for cell in link.cells}
    digits = len(_held(cells, grid))
    if all(len(grid.digits(cell)) == 2 for cell in cells) and (digits == 2 or not kinds.strip("AV")):
        yield "Remote Pair" if digits == 2 else "XY-Wing" if len(cells) == digits == 3 else "XY-Chain"
    if len(links) == 2 and not kinds.strip("LG") and digits_in(links[0].near) == digits_in(links[1].near):
        if any(_in_one_box(link.cells, grid) for link in links):
            yield "Empty Rectangle"
        if _line_of(links[0].cells) + _line_of(links[1].cells) in ("rr", "cc"):
            yield "Skyscraper"


def restricted_commons(step: Step, grid: Grid) -> str | None:
    """A sentence that names the digits by which the almost locked sets of a step are linked."""
    joints: list[tuple[_Link, _Link]] = []
    if isinstance(step.body, Kraken) and _kraken_name(step.body, grid) == "Death Blossom":
        branches = _branches(step.body, grid) or []
        joints = [(_Link("V", head, head, cells_in(head)), links[0]) for head, links in branches if links]
    elif isinstance(step.body, Chain) and (shape := _shape_with_set(step.body, grid)):
        closes = len(shape.links) > 1 and (shape.loop or _ends_conflict(shape.links, grid))
        joints = list(pairwise(shape.links + shape.links[:1] * closes))
    parts = [
        f"{digits[0]} between {grid.variant.cells_name(a.cells)} and {grid.variant.cells_name(b.cells)}"
        for a, b in joints
        if a.kind in "AV" and b.kind in "AV" and (digits := _commons(a.far, b.near, grid))
    ]
    if len(parts) < 2:
        return f"The restricted common is {parts[0]}." if parts else None
    return f"The restricted commons are {'; '.join(parts[:-1])}; and {parts[-1]}."


def _shape_with_set(chain: Chain, grid: Grid) -> _Shape | None:
    has_several_cells = any(isinstance(node, Term) and len(node.cells) > 1 for node in chain.nodes)
    shape = _shape(chain, grid) if has_several_cells else None
    return shape if shape and "A" in shape.kinds else None


def _mask(node: Node, grid: Grid) -> Mask:
    if not isinstance(node, Term) or node.negated or node.every_cell:
        return 0
    return mask_of(node.cells, node.digits[:1] if node.join == "/" else node.digits) & grid.live


def _held(cells: Iterable[Cell], grid: Grid) -> tuple[int, ...]:
    return digits_in(mask_of(cells) & grid.live)


def _link(left: Node, right: Node, grid: Grid) -> _Link:
    near, far = _mask(left, grid), _mask(right, grid)
    if not (near and far and isinstance(left, Term) and isinstance(right, Term)):
        return _Link("?")
    if (near | far) & ~digit_mask(left.digits[0]) == 0:
        is_pair = (near | far).bit_count() == 2
        return _Link("L" if is_pair else "G", near, far, cells_in(near | far))
    if len(left.cells) == 1 and left.cells == right.cells:
        return _Link("V", near, far, left.cells) if len(grid.digits(left.cells[0])) == 2 else _Link("?")
    cells = tuple(dict.fromkeys(left.cells + right.cells))
    if len(_held(cells, grid)) != len(cells) + 1 or not grid.variant.house_holding(mask_of(cells)):
        return _Link("?")
    return _Link("A", near, far, cells)


def _shape(chain: Chain, grid: Grid) -> _Shape | None:
    """The strong links of a chain, less the weak links that lead to its target."""
    nodes, kinds, loop = list(chain.nodes), [link.kind for link in chain.links], chain.is_loop
    if not kinds:
        return None
    first, last = nodes[0], nodes[-1]
    if not loop and first == last and kinds[0] != kinds[-1] and len(nodes) % 2:
        nodes, loop = nodes[:-1], True
    start = int(kinds[0] == "weak")
    end = len(nodes) - (kinds[-1] == "weak")
    nodes = nodes[start:] + nodes[:start] if loop else nodes[start:end]
    strong = kinds[start::2][: len(nodes) // 2]
    if not nodes or len(nodes) % 2 or set(strong) != {"strong"}:
        return None
    links = [_link(left, right, grid) for left, right in zip(nodes[::2], nodes[1::2], strict=True)]
    same_cells = isinstance(first, Term) and isinstance(last, Term) and first.cells == last.cells
    return _Shape(
        links, loop, not loop and (first == last or (same_cells and "weak" in (kinds[0], kinds[-1])))
    )


def _commons(left: Mask, right: Mask, grid: Grid) -> list[int]:
    """The digits that cannot be in both."""
    return [
        digit
        for digit in digits_in(left)
        if (there := right & digit_mask(digit))
        and there & ~grid.variant.excluded_by_each(left & digit_mask(digit)) == 0
    ]


def _ends_conflict(links: list[_Link], grid: Grid) -> bool:
    first, last = links[0].near, links[-1].far
    if not (first and last):
        return False
    return last & ~grid.variant.excluded_by_each(first) == 0 or (
        "A" in (links[0].kind, links[-1].kind) and bool(_commons(first, last, grid))
    )


def _chain_name(chain: Chain, step: Step, grid: Grid) -> str | None:
    if (shape := _shape(chain, grid)) is None:
        return None
    links, kinds = shape.links, shape.kinds
    if "?" in kinds:
        return "Continuous Loop" if shape.loop else "Discontinuous Loop" if shape.returns else "AIC"
    pattern = None if shape.loop else _pattern_name(links, kinds, grid)
    if shape.loop or (not shape.returns and _closes(step, links, pattern, grid)):
        return _loop_name(links, kinds, grid)
    titled = family_named(step.title) if step.title else None
    if pattern and not (shape.returns and titled == "Discontinuous Loop"):
        if titled in _WIDER and pattern.removeprefix("Grouped ") in (titled, *special_cases(titled)):
            return "Grouped " * ("G" in kinds) + titled
        if links[0].near != links[-1].far:
            return pattern
    return _qualified("Discontinuous Loop", kinds) if shape.returns else _open_name(links, kinds)


def _closes(step: Step, links: list[_Link], pattern: str | None, grid: Grid) -> bool:
    """Whether a chain that is written open is meant as a loop."""
    if len(links) < 2 or not _ends_conflict(links, grid):
        return False
    return (
        pattern is None or pattern.endswith(("XZ", "XYZ-Wing")) or _claims_more_than_ends(step, links, grid)
    )


def _loop_name(links: list[_Link], kinds: str, grid: Grid) -> str:
    if kinds in ("AA", "AV", "VA") and _are_restricted([*links, links[0]], grid):
        return "ALS-XZ (doubly linked)"
    return "XY-Cycle" if set(kinds) == {"V"} else _qualified("Continuous Loop", kinds)


def _open_name(links: list[_Link], kinds: str) -> str:
    if "A" in kinds:
        return "ALS-AIC"
    return _qualified(
        "AIC (open)" if digits_in(links[0].near) == digits_in(links[-1].far) else "AIC (closed)", kinds
    )


def _qualified(name: str, kinds: str) -> str:
    return f"ALS {name}" if "A" in kinds else f"Grouped {name}" if "G" in kinds else name


def _claims_more_than_ends(step: Step, links: list[_Link], grid: Grid) -> bool:
    seen = grid.variant.excluded_by_each
    ends = links[0].near | links[-1].far
    by_ends = union(seen(ends & digit_mask(digit)) for digit in digits_in(links[0].near))
    return not step.claims or any(claim.mask & grid.live & ~by_ends for claim in step.claims)


def _pattern_name(links: list[_Link], kinds: str, grid: Grid) -> str | None:
    """The name of an open chain, if it has a better one than AIC."""
    if len(links) < 2:
        return None
    same_digit = bool(set(digits_in(links[0].near)) & set(digits_in(links[-1].far)))
    if not kinds.strip("AV"):
        return _set_chain_name(links, kinds, grid) if same_digit and _are_restricted(links, grid) else None
    if "A" in kinds:
        return None
    grouped = "Grouped " * ("G" in kinds)
    if "V" not in kinds and all(digits_in(link.near) == digits_in(links[0].near) for link in links):
        return _turbot_name(links[0], links[1], grid) if len(links) == 2 else f"{grouped}X-Chain"
    name = _wing_name(links, kinds.replace("G", "L"), same_digit, grid) if len(links) == 3 else None
    return name if name in (None, "Chute Remote Pairs") else f"{grouped}{name}"


def _are_restricted(links: list[_Link], grid: Grid) -> bool:
    return all(_commons(left.far, right.near, grid) for left, right in pairwise(links))


def _set_chain_name(links: list[_Link], kinds: str, grid: Grid) -> str:
    cells = {cell for link in links for cell in link.cells}
    digits = len(_held(cells, grid))
    if "A" not in kinds:
        if digits == 2 and len(links) >= 4:
            return "Remote Pair"
        return "XY-Wing" if len(links) == digits == 3 else "XY-Chain"
    if len(links) > 2:
        return "ALS-XY-Wing" if len(links) == 3 else "ALS-XY-Chain"
    sizes = sorted(len(grid.digits(cell)) for cell in cells)
    return "XYZ-Wing" if digits == 3 and sizes == [2, 2, 3] else "ALS-XZ"


def _line_of(cells: Sequence[Cell]) -> str:
    """`r` if the cells lie in one row, `c` if in one column, or else nothing."""
    return "r" if len(set(map(row_of, cells))) == 1 else "c" if len(set(map(column_of, cells))) == 1 else ""


def _in_one_box(cells: Sequence[Cell], grid: Grid) -> bool:
    return len(set(map(grid.variant.box_of, cells))) == 1


def _turbot_name(first: _Link, second: _Link, grid: Grid) -> str:
    lines, joint = _line_of(first.cells) + _line_of(second.cells), cells_in(first.far | second.near)
    grouped = "Grouped " * ("G" in (first.kind, second.kind))
    is_level = bool(_line_of(cells_in(first.near | second.far)))  # then it is half of an X-Wing
    if lines in ("rr", "cc") and _line_of(joint) not in ("", lines[0]) and not is_level:
        return f"{grouped}Skyscraper"
    if lines in ("rc", "cr") and _in_one_box(joint, grid):
        return f"{grouped}Two-String Kite"
    for box, line in ((first, second), (second, first)):
        if len(lines) == 1 and box.kind == "G" and _in_one_box(box.cells, grid) and _line_of(line.cells):
            return "Grouped " * (line.kind == "G") + "Empty Rectangle"
    return f"{grouped}Turbot Fish"


def _wing_name(links: list[_Link], kinds: str, same_digit: bool, grid: Grid) -> str | None:
    first, middle, last = links
    if kinds == "VLV":
        if not same_digit or _held(first.cells, grid) != _held(last.cells, grid):
            return None
        cells, line = first.cells + middle.cells + last.cells, _line_of(middle.cells)
        chutes = {((row_of if line == "r" else column_of)(cell) - 1) // 3 for cell in cells}
        in_chute = (
            line and len(chutes) == 1 and not grid.variant.regions and not _in_one_box(middle.cells, grid)
        )
        return "Chute Remote Pairs" if in_chute else "W-Wing"
    if kinds in ("VLL", "LLV"):
        return "M-Wing" if same_digit else "H-Wing"
    return {"LVL": "S-Wing", "LLL": "L-Wing", "VVL": "H-Wing", "LVV": "H-Wing"}[kinds]


def _branches(kraken: Kraken, grid: Grid) -> list[tuple[Mask, list[_Link]]] | None:
    """Each head with the strong links that follow it, if the heads can be told."""
    for end in (0, -1):
        heads = [_mask(branch.nodes[end], grid) for branch in kraken.branches]
        if _stem_of(heads, grid):
            shapes = (_shape(branch, grid) for branch in kraken.branches)
            chains = [shape.links if shape else [] for shape in shapes]
            if end:
                chains = [[k._replace(near=k.far, far=k.near) for k in reversed(links)] for links in chains]
            return list(zip(heads, chains, strict=True))
    return None


def _stem_of(heads: list[Mask], grid: Grid) -> str | None:
    """The name of the kraken whose stem has just these candidates."""
    every = union(heads)
    for truth in grid.variant.truths_of[every.bit_length() - 1] if every else ():
        if truth.mask & grid.live == every:
            return _STEMS.get(truth.house.name[0], "Kraken House") if truth.house else "Kraken Cell"
    return None


def _kraken_name(kraken: Kraken, grid: Grid) -> str:
    branches = _branches(kraken, grid) or []
    name = _stem_of([head for head, _ in branches], grid) or "Kraken"
    petals = ["".join(link.kind for link in links) for _, links in branches if links]
    is_blossom = name == "Kraken Cell" and len(petals) > 1 and set(petals) <= {"A", "V"}
    return "Death Blossom" if is_blossom else name


def _is_linear(line: Chain, grid: Grid) -> bool:
    """Whether each statement of an implication line rests on the one before it alone."""
    if any(link.back > 1 for link in line.links) or not isinstance(line.nodes[0], Term):
        return False
    for left, right in pairwise(line.nodes):
        if isinstance(right, Contradiction) or not (isinstance(left, Term) and isinstance(right, Term)):
            continue
        before, after = (mask_of(term.cells, term.digits) & grid.live for term in (left, right))
        if right.negated or not after:
            continue
        gone = before if left.negated else grid.variant.excluded_by_each(before)
        truths = grid.variant.truths_of[after.bit_length() - 1]
        in_set = left.cells == right.cells and len(_held(left.cells, grid)) == len(left.cells) + 1
        if not in_set and all(truth.mask & grid.live & ~gone & ~after for truth in truths):
            return False
    return True
