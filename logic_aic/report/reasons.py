"""Why a link holds or fails, in a player's words."""

from typing import NamedTuple

from logic_aic.logic.meaning import ruled_out
from logic_aic.model.links import LinkResult
from logic_aic.model.propositions import Not, Proposition, Some, mentioned, negate
from logic_aic.model.steps import Contradiction, Fish, Term
from logic_aic.report.phrases import (
    candidates,
    exclusion_reason,
    listed,
    pattern_name,
    say,
    truths_reason,
    where,
)
from logic_aic.sudoku.cells import (
    Mask,
    cell_name,
    cells_in,
    cells_name,
    digit_mask,
    digit_of,
    digits_in,
    mask_of,
    members,
    union,
)
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth


class Cause(NamedTuple):
    text: str
    witness: Mask = 0


def cause_of(link: LinkResult, grid: Grid) -> Cause:
    if link.evidence.missing:
        return Cause(absence(link.evidence.missing, grid))
    if link.holds is None:
        return Cause(_requirement(link, grid))
    if link.holds:
        return Cause(_reason(link, grid))
    parts = [part for part in link.evidence.clause if part not in (Some(0), Not(Some(0)))]
    if parts and all(isinstance(part, Not) for part in parts) and link.kind != "contradiction":
        return _both_true([negate(part) for part in parts], link, grid)
    return _all_false(link, grid)


def absence(term: Term, grid: Grid) -> str:
    digits = listed(term.digits, "or")
    if len(term.cells) > 1:
        return f"there is no {digits} in {cells_name(term.cells)}"
    held, name = grid.digits(term.cells[0]), cell_name(term.cells[0])
    return (
        f"{name} is a solved {held[0]}, so it has no {digits}"
        if len(held) == 1
        else f"{name} has no {digits}: it holds {listed(held)}"
    )


def _reason(link: LinkResult, grid: Grid) -> str:
    evidence, remaining = link.evidence, grid.live
    for fact in evidence.facts:
        remaining &= ~ruled_out(fact, grid)
    reasons = [truths_reason(evidence.truths, remaining)] if evidence.truths else []
    if evidence.pattern:
        needed = candidates(evidence.guardians, "or")
        reasons.insert(0, f"{pattern_name(evidence.pattern, grid)} needs {needed}")
    if evidence.uses_earlier:
        reasons.append(
            "that case is already refuted" if link.kind == "implies" else "the embedded chain shows it"
        )
    text = "; ".join(reasons) or _exclusion(link, grid)
    return (
        f"{text}, given that {listed(say(fact, grid) for fact in evidence.facts)}" if evidence.facts else text
    )


def _exclusion(link: LinkResult, grid: Grid) -> str:
    """The rule by which a link that needs no truth holds."""
    masks = [mentioned(node.proposition) & grid.live for node in link.evidence.nodes]
    first, last = masks[0], masks[-1]
    if link.kind in ("strong", "cases") or (link.kind == "implies" and not first & ~last):
        return "nothing else is possible"
    for member in members(first):
        others = last & ~(1 << member)
        for truth in grid.variant.truths_of[member]:
            if others & truth.mask:
                own = digit_mask(truth.digit) if truth.house else -1
                if not (first | last) & own & ~truth.mask:
                    return exclusion_reason(truth)
    if cells_in(first & last or first) and len(cells_in(first | last)) < len(digits_in(first | last)):
        return f"{where(first | last)} have no room for more digits"
    return "no cell holds two digits, and no house holds a digit twice"


def _both_true(statements: list[Proposition], link: LinkResult, grid: Grid) -> Cause:
    masks = [mentioned(said) & grid.live for said in statements]
    true = link.evidence.counterexample
    first, second = masks[0] & true, masks[-1] & true
    if len(masks) == 1:
        return Cause(f"nothing here rules out {candidates(masks[0])}", masks[0])
    if masks[0] & masks[1] & true:
        return Cause(f"both nodes include {candidates(first & second)}", first & second)
    for digit in digits_in(masks[0]):
        for member in members(masks[0] & digit_mask(digit)):
            if unseen := masks[1] & digit_mask(digit) & ~grid.variant.conflicts[member] & ~(1 << member):
                other = next(members(unseen))
                both = f"{cell_name(member // 9)} and {cell_name(other // 9)}"
                text = f"{both} share no house, so both can be {digit}"
                return Cause(text, 1 << member | 1 << other)
    if not first or not second:
        return Cause("nothing stops both from being true")
    return Cause(f"{candidates(first)} does not rule out {candidates(second)}", first | second)


def _all_false(link: LinkResult, grid: Grid) -> Cause:
    first, last = link.evidence.nodes[0].written, link.evidence.nodes[-1].written
    if link.kind == "strong" and isinstance(first, Term) and isinstance(last, Term):
        is_set = len(first.cells) > 1 and set(first.cells) == set(last.cells)
        if is_set and not first.every_cell and not last.every_cell:
            return _not_almost_locked(first, last, grid)
    parts = [p for p in link.evidence.clause if link.kind == "contradiction" or not isinstance(p, Not)]
    offered = [mask for part in parts if (mask := mentioned(part) & grid.live)]
    truths = _meant_truths(link, offered, grid)
    return _left_over(link, truths, union(offered), grid) or Cause(_no_basis(link, offered, truths))


def _meant_truths(link: LinkResult, offered: list[Mask], grid: Grid) -> list[Truth]:
    """Those that the link names outright; else those that touch each of its nodes."""
    named = [grid.variant.truth[name] for name in link.evidence.named if name in grid.variant.truth]
    touched = {t.name: t for member in members(union(offered)) for t in grid.variant.truths_of[member]}
    return named or [truth for truth in touched.values() if all(truth.mask & mask for mask in offered)]


def _left_over(link: LinkResult, truths: list[Truth], offered: Mask, grid: Grid) -> Cause | None:
    """The candidates that are left over in the cell or house that the link seems to rest on."""
    out = union(ruled_out(negate(part), grid) for part in link.evidence.clause)
    remaining = grid.live & ~(link.evidence.ruled_out | out | offered)
    rests = [(truth.mask & remaining, truth) for truth in truths if truth.mask & remaining]
    if not rests:
        return None
    left, truth = min(rests, key=lambda rest: rest[0].bit_count())
    is_pair = link.kind == "strong" and not any(isinstance(node.written, Fish) for node in link.nodes)
    is_third = is_pair and (truth.mask & grid.live).bit_count() == 3 and left.bit_count() == 1
    if truth.house is None:
        has = "has a third candidate," if is_third else "also holds"
        return Cause(f"{truth.name} {has} {listed(digits_in(left))}", left)
    if left.bit_count() > 1:
        has = f"also has {truth.digit} in {listed(map(cell_name, cells_in(left)))}"
    else:
        has = f"has {'a third' if is_third else 'another'} {truth.digit}, in {where(left)}"
    return Cause(f"{truth.house.title} {has}", left)


def _no_basis(link: LinkResult, offered: list[Mask], truths: list[Truth]) -> str:
    if isinstance(link.nodes[-1].written, Contradiction) or link.kind == "contradiction":
        return "no cell or house that it names is left without a candidate"
    if len(offered) > 2:
        return "they do not cover one cell or one house"
    if len(offered) < 2 or truths:
        return "no cell or house that it names forces this"
    if len(digits_in(offered[0] | offered[1])) == 1:
        return f"{where(offered[0])} and {where(offered[1])} share no house"
    return "they share neither a cell nor a digit in a house, so both can be false"


def _not_almost_locked(first: Term, last: Term, grid: Grid) -> Cause:
    cells, written = first.cells, first.digits + last.digits
    held = grid.live & mask_of(cells)
    digits, name = digits_in(held), cells_name(cells)
    solved = held & grid.solved() & ~mask_of(cells, written)
    if solved:
        member = next(members(solved))
        text = f"{cell_name(member // 9)} is a solved {digit_of(member)}, so {name} is no almost locked set"
        return Cause(text, 1 << member)
    if absent := [digit for digit in written if digit not in digits]:
        return Cause(f"there is no {listed(absent, 'or')} in {name}")
    if len(digits) > len(cells) + 1:
        extra = held & ~mask_of(cells, written)
        text = f"the {len(cells)} cells {name} hold {len(digits)} digits, {listed(digits)}"
        return Cause(f"{text}, so they are not almost locked", extra)
    if grid.variant.house_holding(held) is None:
        return Cause(f"{name} do not lie in one house, so a digit can repeat in them")
    return Cause(f"{name} can be filled so that both sides are false")


def _requirement(link: LinkResult, grid: Grid) -> str:
    """What a grid must look like for the link to hold."""
    mask = union(mentioned(node.proposition) for node in link.nodes)
    if label := link.evidence.link.label:
        return f"the pattern {label.name} must be there"
    if link.kind == "weak":
        return f"the candidates of its two nodes, in {where(mask)}, must rule each other out"
    if link.kind in ("strong", "cases") and (shape := _required_shape(link, mask, grid)):
        return shape
    if link.kind == "implies" and isinstance(said := link.nodes[1].proposition, Some) and said.mask:
        return (
            f"by then, {candidates(said.mask)} must be all that is left of {where(said.mask)} or of a house"
        )
    return f"the grid must force that {listed((say(part, grid) for part in link.evidence.clause), 'or')}"


def _required_shape(link: LinkResult, mask: Mask, grid: Grid) -> str:
    """A cell, a digit in a house, or an almost locked set; "" for any other strong link."""
    digits, cells = digits_in(mask), cells_in(mask)
    if not all(isinstance(node.written, Term) for node in link.nodes):
        return ""
    if len(cells) == 1:
        return f"{where(mask)} must hold only {listed(digits)}"
    houses = [house.title for house in grid.variant.houses_of[cells[0]] if not mask & ~house.mask]
    if houses and len(digits) == 1:
        return f"{listed(houses, 'or')} must have {digits[0]} only in {cells_name(cells)}"
    if houses and all(set(node.places) == set(cells) for node in link.nodes):
        more = len(cells) + 1 - len(digits)
        spare = f" and {more} other digit{'s' if more > 1 else ''}" if more > 0 else ""
        return f"{where(mask)} must hold only {listed(digits)}{spare}"
    return ""
