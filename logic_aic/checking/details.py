"""Checking what a text states about a step besides its links and claims."""

from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import takewhile

from logic_aic.checking.attempts import Attempt
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.logic.meaning import meaning, ruled_out
from logic_aic.model import notation_details as stated
from logic_aic.model.details import ChainDigits, Commons, Detail, Stem
from logic_aic.model.patterns import Flaw
from logic_aic.model.problems import Fault
from logic_aic.model.propositions import And, Not, Proposition, Some, mentioned, negate
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Chain, Contradiction, Net, Parallel
from logic_aic.model.walk import chains_of, nodes_of
from logic_aic.model.wrong_details import WrongDetail, WrongName
from logic_aic.sudoku.cells import DIGITS, EVERYTHING, Mask, cells_in, cells_name, digits_in, mask_of, union
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth

# Where a link fails, these would only report the same mistake again.
_RESTING_ON_LINKS = (stated.Summary, stated.WhipName, stated.Emptied, stated.Reason, stated.CitedLink)


def detail_faults(judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    is_whole = all(link.holds or link.is_optional for link in tried.links)
    for detail in judge.step.details:
        if is_whole or not isinstance(detail, _RESTING_ON_LINKS):
            yield from _faults(detail, judge, tried)


@singledispatch
def _faults(detail: Detail, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    raise NotImplementedError(f"{type(detail).__name__} has no rule")


def _spelled(digits: Iterable[int], join: str = "") -> str:
    return join.join(map(str, digits))


def _used(judge: LinkJudge, tried: Attempt) -> Mask:
    """The candidates that the step's nodes or truths speak of."""
    body, premises = tried.reading.body, tried.premises
    if chains_of(body):
        return union(mentioned(meaning(node, judge.grid.variant)) for node in nodes_of(body))
    lemmas = (mentioned(part) for lemma in premises.lemmas for part in lemma.clause)
    return union((*lemmas, *(truth.mask & judge.grid.live for truth in premises.truths)))


def _settled(judge: LinkJudge, tried: Attempt) -> Mask:
    """The candidates that the step removes or places, or says that it does."""
    return union(claim.mask for claim in (*judge.step.claims, *tried.consequences.results))


def _ruled_out(facts: Iterable[Proposition], grid: Grid) -> Mask:
    return union(ruled_out(fact, grid) for fact in facts)


@_faults.register
def _stem(stem: Stem, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    grid, variant = judge.grid, judge.grid.variant
    heads = [mentioned(meaning(chain.nodes[0], variant)) for chain in chains_of(tried.reading.body)]
    house, every = variant.house.get(stem.house), union(heads)
    area = _area_of(stem, grid)
    digits = stem.digits or (digits_in(every) if stem.house else DIGITS)
    named = area & mask_of(range(81), digits)
    fits = all(head & named for head in heads) and set(stem.digits) <= set(digits_in(every | judge.targets))
    is_one_truth = judge.has_grid and (len(stem.cells) == 1 or (house and len(digits) == 1))
    left_out = (named if house else area) & grid.live & ~every & ~judge.targets if is_one_truth else 0
    if heads and (not fits or left_out or _is_other_kind(stem, every, area & ~named)):
        why, shown = ("no-branch", left_out) if fits and left_out else ("other-heads", every)
        flaw = Flaw(why, stem.digits, stem.cells, (stem.house,), candidates=shown)
        yield WrongDetail(stem.span, _stem_name(every, stem, grid), flaw)


def _is_other_kind(stem: Stem, heads: Mask, unnamed: Mask) -> bool:
    """A cell's stem that lacks one of its digits, or a house's stem over the digits of one cell."""
    return bool(heads & unnamed) if len(stem.cells) == 1 else bool(stem.house) and len(cells_in(heads)) == 1


def _area_of(stem: Stem, grid: Grid) -> Mask:
    if stem.cells or not stem.house:
        return mask_of(stem.cells) or EVERYTHING
    return grid.variant.house[stem.house].mask if stem.house in grid.variant.house else 0


def _stem_name(heads: Mask, stem: Stem, grid: Grid) -> str:
    digits, cells = digits_in(heads), cells_in(heads)
    if len(cells) == 1:
        return f"({_spelled(digits)})" * bool(stem.digits) + cells_name(cells)
    houses = [truth for truth in grid.truths_within(heads) if truth.house and not heads & ~truth.mask]
    houses.sort(key=lambda truth: truth.name[1] != stem.house[:1])
    return houses[0].name if houses else ""


@_faults.register
def _chain_digits(listed: ChainDigits, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    used = () if listed.are_removed else digits_in(_used(judge, tried))
    if unused := tuple(d for d in listed.digits if d not in (*used, *digits_in(_settled(judge, tried)))):
        is_plain = len(used) == 1 and listed.span.end - listed.span.start == 1
        flaw = Flaw("unremoved-digit" if listed.are_removed else "unused-digit", unused)
        yield WrongDetail(listed.span, _spelled(used) if is_plain else "", flaw)


@_faults.register
def _commons(commons: Commons, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    """A ring may be left open, so its ends count as linked."""
    pairs = [judged.statements for judged in tried.links if judged.link.kind != "strong"]
    pairs += [tried.premises.ends] if tried.premises.reason == "loop" else []
    shared = [set.intersection(*(set(digits_in(mentioned(end))) for end in pair)) for pair in pairs if pair]
    linking = set().union(*shared) if chains_of(tried.reading.body) else set(digits_in(_used(judge, tried)))
    if unused := tuple(digit for digit in commons.digits if digit not in linking):
        yield WrongDetail(commons.span, "", Flaw("unlinked-digit", unused))


@_faults.register
def _summary(listed: stated.Summary, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    is_pair = isinstance(tried.reading.body, Parallel)
    right = _used(judge, tried) if is_pair else _settled(judge, tried)
    beside = union(mask_of(claim.cells) for claim in judge.step.claims if claim.placed) & judge.grid.live
    if unused := tuple(digit for digit in listed.digits if digit not in digits_in(right | beside)):
        instead = _spelled(digits_in(right if is_pair else judge.targets or right), "/")
        yield WrongDetail(
            listed.span, instead, Flaw("unused-digit" if is_pair else "unremoved-digit", unused)
        )


@_faults.register
def _chain_cells(listed: stated.ChainCells, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    if chains_of(tried.reading.body) and (unused := set(listed.cells) - set(cells_in(_used(judge, tried)))):
        yield WrongDetail(listed.span, "", Flaw("unused-cell", cells=tuple(unused)))


@_faults.register
def _stub(stub: stated.Stub, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    if stub.digits != stub.repeated:
        flaw = Flaw("stub", stub.repeated, numbers=(_spelled(stub.digits),))
        yield WrongDetail(stub.span, _spelled(stub.repeated), flaw)


@_faults.register
def _held(held: stated.Held, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    """A digit that an earlier step or basics removed may still be listed."""
    now, at_first = (digits_in(mask_of(held.cells) & grid.live) for grid in (judge.grid, judge.origin))
    if judge.has_grid and not set(now) <= set(held.digits) <= set(at_first):
        yield WrongDetail(held.span, f"{{{_spelled(now)}}}", Flaw("holds", now, held.cells))


@_faults.register
def _in_house(within: stated.InHouse, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    house = judge.grid.variant.house.get(within.house)
    if outside := tuple(cell for cell in within.cells if house is None or cell not in house.cells):
        yield WrongDetail(within.span, "", Flaw("outside", cells=outside, houses=(within.house,)))


@_faults.register
def _number(number: stated.Number, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    if number.stated != str(number.right):
        yield WrongName(
            number.span, str(number.right), Flaw(number.what, numbers=(number.right, number.stated[:9]))
        )


@_faults.register
def _whip_name(name: stated.WhipName, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    grid, lines = judge.grid, chains_of(tried.reading.body)
    for kind, instead in (("whip", "braid"), (name.kind, "whip"))[: 1 + judge.has_grid]:
        if term := next(filter(None, (_first_misfit(line, kind, grid) for line in lines)), None):
            yield WrongName(name.span, instead, Flaw(kind, numbers=(term, name.kind)))
            return


def _first_misfit(line: Chain, kind: str, grid: Grid) -> int | None:
    """The number of the first term that a chain of this kind cannot have."""
    values = [mentioned(meaning(node, grid.variant)) for node in line.nodes]
    seen = [grid.variant.excluded_by_each(value & grid.live or value) for value in values[::2]]
    count, by_rights = (len(values) - 1) // 2, 0
    for term in range(count):
        left, right = values[2 * term + 1 : 2 * term + 3]
        by_rights |= seen[term] if term else 0
        truths = [
            grid.variant.truth[name] for name in line.links[2 * term + 1].truths if name in grid.variant.truth
        ]
        others = union(truth.mask for truth in truths) & grid.live & ~left & ~right
        if kind == "z-chain":
            misfit = others & ~seen[0] & ~seen[term]
        elif kind == "t-whip":
            misfit = others & ~by_rights if 0 < term < count - 1 else 0
        else:
            misfit = left & grid.live & ~seen[term]
        if misfit:
            return term + 1
    return None


def _assumed(line: Chain, grid: Grid) -> set[Proposition]:
    head = meaning(line.nodes[0], grid.variant)
    return set(head.parts) if isinstance(head, And) else {head}


def _facts_with(line: Chain, lines: tuple[Chain, ...], grid: Grid) -> list[Proposition]:
    """All that is known under a line's assumption: what its fellows derive, and what others refute."""
    facts, assumed = [], _assumed(line, grid)
    for other in lines:
        if _assumed(other, grid) <= assumed:
            facts += [meaning(n, grid.variant) for n in other.nodes if not isinstance(n, Contradiction)]
        elif isinstance(other.nodes[-1], Contradiction):
            facts += [negate(part) for part in _assumed(other, grid) - assumed][:1]
    return facts


@_faults.register
def _emptied(emptied: stated.Emptied, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    grid, lines = judge.grid, chains_of(tried.reading.body)
    own = [line for line in lines if any(node.span == emptied.span for node in line.nodes)]
    broken: list[Truth] = []
    for line in own or {line.nodes[0]: line for line in lines}.values():
        broken += _broken_truths(_facts_with(line, lines, grid), grid)
    names = [name for truth in broken for name in (truth.name, truth.house.name if truth.house else "")]
    if judge.has_grid and emptied.place not in names:
        first, last = (meaning(lines[0].nodes[end], grid.variant) for end in (0, -1))
        # Over one line that refutes its own assumption, HoDoKu may name the place of a line that it left out.
        fault = WrongName if len(lines) == 1 and last == negate(first) else WrongDetail
        digits = tuple(map(int, takewhile(str.isdigit, emptied.place)))
        flaw = Flaw("digit-not-emptied" if digits else "not-emptied", digits, houses=_place_of(emptied.place))
        place = _likely_place(broken, lines, grid, is_house=not own and not digits)
        yield fault(emptied.span, f"contradiction in {place}" if own and place else place, flaw)


def _place_of(truth: str) -> tuple[str]:
    return (truth.lstrip("123456789"),)


def _likely_place(broken: list[Truth], lines: tuple[Chain, ...], grid: Grid, *, is_house: bool) -> str:
    """The broken truth in which most lines end; its house alone, if the text gives no digit."""
    ends = union(mentioned(meaning(line.nodes[-1], grid.variant)) for line in lines)
    best = max(broken, key=lambda truth: (truth.mask & ends).bit_count(), default=None)
    if best is None:
        return ""
    return best.house.name if best.house and is_house else best.name


def _broken_truths(facts: list[Proposition], grid: Grid) -> Iterator[Truth]:
    """The cells, and digits in houses, that are left with nothing, or with two, or with one on and off."""
    on = {fact.mask & grid.live for fact in facts if isinstance(fact, Some)}
    off = union(mentioned(fact) for fact in facts if isinstance(fact, Not))
    left = grid.live & ~_ruled_out(facts, grid)
    for truth in grid.variant.truths:
        inside = [mask for mask in on if mask and not mask & ~truth.mask]
        is_twice = any(not one & other for one in inside for other in inside)
        if not truth.mask & left or is_twice or any(not mask & ~off for mask in inside):
            yield truth


@_faults.register
def _implied(implied: stated.Implied, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    body, variant = tried.reading.body, judge.grid.variant
    lines = [[meaning(node, variant) for node in line.nodes] for line in chains_of(body)]
    fitting = (line for line in lines if implied.assumption in (None, line[0]))
    if isinstance(body, Net) and not any(implied.result in line for line in fitting):
        facts = (implied.assumption, implied.result) if implied.assumption else (implied.result,)
        yield WrongDetail(implied.span, "", Flaw("not-implied" if facts[1:] else "not-derived", facts=facts))


@_faults.register
def _reason(reason: stated.Reason, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    grid, result = judge.grid, mentioned(reason.result)
    truth = grid.variant.truth.get(reason.truth)
    place = truth.mask if truth else 0
    if isinstance(reason.result, Not):
        on = (fact.mask & grid.live for fact in reason.known if isinstance(fact, Some))
        others, is_given = 0, any(mask and not mask & ~place and not mask & result for mask in on)
    else:
        others = place & grid.live & ~result & ~_ruled_out(reason.known, grid)
        is_given = not (others and judge.has_grid)
    if result & grid.live & ~place or not is_given:
        why = "reason-leaves-more" if others and result & place else "no-reason"
        flaw = Flaw(why, houses=_place_of(reason.truth), candidates=others, facts=(reason.result,))
        yield WrongDetail(reason.span, "", flaw)


@_faults.register
def _cited_link(cited: stated.CitedLink, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    if not any({*map(mentioned, link.statements)} == {*cited.ends} for link in tried.links):
        yield WrongDetail(cited.span, "", Flaw("no-link", facts=tuple(map(Some, cited.ends))))


@_faults.register
def _fish(fish: stated.DescribedFish, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    from logic_aic.checking.described import fish_faults  # few chains need the families of patterns

    return fish_faults(judge, fish) if judge.has_grid else iter(())


@_faults.register
def _remark(remark: Remark, judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    from logic_aic.checking.remarks import remark_faults  # only an argument in words needs it

    return remark_faults(judge, tried, remark)
