"""What a picture shows of a chain: which candidates of its nodes are on or off, and where each link runs."""

from collections.abc import Iterator
from itertools import pairwise

from logic_aic.model.links import LinkResult, ReadNode
from logic_aic.model.propositions import Not, Proposition, Some, mentioned
from logic_aic.report.svg.geometry import nearest, spot
from logic_aic.report.svg.scene import MOST_OUTLINES, Scene, Stroke
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digit_mask, digits_in, mask_of, members

_MOST_STRANDS = 4  # lines for one link between nodes of several parts
_MOST_PIECES = 16


def _atoms(statement: Proposition, value: bool = True) -> Iterator[tuple[Mask, bool]]:
    """The sets of candidates that it speaks of, each with its value when the statement has `value`."""
    if isinstance(statement, Some):
        yield statement.mask, value
    elif isinstance(statement, Not):
        yield from _atoms(statement.part, not value)
    else:
        for part in statement.parts:
            yield from _atoms(part, value)


def _values(link: LinkResult) -> list[bool]:
    """The value of each node as the link is read from left to right."""
    by_kind = {"strong": [False, True], "weak": [True, False]}
    return by_kind.get(link.kind, [True] * len(link.nodes))


def _is_strong(link: LinkResult) -> bool:
    if link.kind == "implies":
        return not isinstance(link.nodes[-1].proposition, Not)
    return link.kind in ("strong", "cases")


def _distance(pair: tuple[Mask, Mask]) -> float:
    first, second = nearest(*pair)
    return abs(spot(first) - spot(second))


class Links:
    """A node is drawn as pieces, each one digit in some cells. A link joins the pieces that matter to it."""

    def __init__(self, scene: Scene, links: tuple[LinkResult, ...]) -> None:
        self.scene, self.links = scene, links
        self.excluded = scene.grid.variant.excluded_by_each
        self.pieces = {node.proposition: self._pieces(node) for link in links for node in link.nodes}
        self.used: set[Mask] = set()

    def _pieces(self, node: ReadNode) -> list[Mask]:
        atoms = [mask for mask, _ in _atoms(node.proposition)]
        named = [mask & digit_mask(digit) for mask in atoms for digit in digits_in(mask)]
        live = [mask & self.scene.grid.live for mask in named if mask & self.scene.grid.live]
        if not live:
            self.scene.missing |= mentioned(node.proposition)
        pieces = (
            piece
            for mask in live or named
            for piece in ([mask] if self._is_in_one_house(mask) else (1 << bit for bit in members(mask)))
        )
        return list(dict.fromkeys(pieces))[:_MOST_PIECES]

    def _is_in_one_house(self, mask: Mask) -> bool:
        return self.scene.grid.variant.house_holding(mask) is not None

    def mark(self) -> None:
        scene = self.scene
        # Weak links and targets tell which digits of a set matter; strong links then run between those.
        clashes = [[] if _is_strong(link) else self._clashes(link) for link in self.links]
        self.used = {piece for pairs in clashes for pair in pairs for piece in pair}
        self._use_those_aimed_at(scene.removed | scene.doubted)
        for link in self.links:
            scene.sets += self._sets(link)
            scene.witness |= link.witness if link.holds is False else 0
        scene.sets = list(dict.fromkeys(scene.sets))[:MOST_OUTLINES]
        for link, pairs in zip(self.links, clashes, strict=True):
            pairs = pairs or self._joins(link)
            self.used.update(piece for pair in pairs for piece in pair)
            strands = [ends for pair in pairs if len(set(ends := nearest(*pair))) == 2]
            has_arrow = link.kind not in ("cases", "contradiction")
            scene.strokes.append(Stroke(strands, _is_strong(link), link.holds is False, has_arrow))
        self._mark_nodes()

    def _use_those_aimed_at(self, targets: Mask) -> None:
        for pieces in self.pieces.values():
            aimed = [piece for piece in pieces if self.excluded(piece) & targets]
            same_digit = [piece for piece in aimed if digit_mask(digits_in(piece)[0]) & targets]
            self.used.update(() if self.used.intersection(pieces) else same_digit or aimed)

    def _mark_nodes(self) -> None:
        scene = self.scene
        values: dict[ReadNode, bool] = {}
        for link in self.links:
            for node, value in zip(link.nodes, _values(link), strict=False):
                values.setdefault(node, value)
        # A node that spans houses may be an embedded chain, whose own links say more about its ends.
        is_wide = {node: not self._is_in_one_house(node.area) for node in values}
        for node in sorted(values, key=is_wide.__getitem__):
            self._mark_node(node, values[node], scene.on | scene.off if is_wide[node] else 0)

    def _clashes(self, link: LinkResult) -> list[tuple[Mask, Mask]]:
        """The pieces that exclude each other; failing that, those that were meant to."""
        found = []
        for left, right in pairwise(self.pieces[node.proposition] for node in link.nodes):
            pairs = [(a, b) for a in left for b in right]
            clashing = [(a, b) for a, b in pairs if not b & ~self.excluded(a)]
            alike = [(a, b) for a, b in pairs if digits_in(a) == digits_in(b)]
            both = [pair for pair in clashing if pair in alike]
            found += both[:_MOST_STRANDS] or sorted(clashing or alike, key=_distance)[:1]
        return found

    def _joins(self, link: LinkResult) -> list[tuple[Mask, Mask]]:
        found = []
        for left, right in pairwise(self.pieces[node.proposition] for node in link.nodes):
            if not left or not right:
                continue
            starts, ends = ([p for p in side if p in self.used] for side in (left, right))
            choices = [[(a, b) for b in ends or right] for a in starts]
            choices += [[(a, b) for a in starts or left] for b in ends]
            choices = choices or [[(a, b) for a in left for b in right]]
            best = (min(pairs, key=_distance) for pairs in choices)
            found += list(dict.fromkeys(best))[:_MOST_STRANDS]
        return found

    def _sets(self, link: LinkResult) -> list[frozenset[Cell]]:
        """Cells that hold their digits together, as those of an almost locked set do."""
        variant, named = self.scene.grid.variant, [frozenset(cells_in(node.area)) for node in link.nodes]
        truths = [variant.truth[name] for name in link.truths if name in variant.truth]
        counted = frozenset(cells_in(truth.mask)[0] for truth in truths if truth.house is None)
        digits = {digit for node in link.nodes for digit in digits_in(mentioned(node.proposition))}
        if link.kind == "strong" and len(digits) > 1:
            cells = named[0] | named[1]
            if len(cells) > 1 and cells in named and variant.house_holding(mask_of(cells)):
                return [cells]
        return [counted] if len(counted) > 1 and link.kind != "cases" else []

    def _mark_node(self, node: ReadNode, value: bool, settled: Mask) -> None:
        scene, pieces = self.scene, self.pieces[node.proposition]
        off = 0
        for mask, is_on in _atoms(node.proposition, value):
            off |= 0 if is_on else mask
        in_set = any(cells.issuperset(cells_in(node.area)) for cells in scene.sets)
        for piece in pieces:
            if in_set and piece not in self.used and self.used.intersection(pieces):
                scene.locked |= piece
                continue
            scene.off |= piece & off & ~settled
            scene.on |= piece & ~off & ~settled
            if piece.bit_count() > 1 and not in_set and len(scene.groups) < MOST_OUTLINES:
                scene.groups.setdefault(piece, not piece & off)
