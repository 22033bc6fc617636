"""A named pattern on a grid: the shape that proves its claims, or why there is none."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from logic_aic.checking.attempts import Attempt, concluded, open_claims
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.readings import Reading
from logic_aic.errors import Span
from logic_aic.logic.conclusions import Consequences, Premises, conclude
from logic_aic.logic.patterns.judge import TOO_LITTLE, Hunt, premises_of
from logic_aic.logic.patterns.nearby import nearby, with_any_fins
from logic_aic.logic.patterns.ranks import follow_by_covers
from logic_aic.logic.patterns.said import Said
from logic_aic.model.notation_details import DescribedFish
from logic_aic.model.pattern_faults import MisnamedPattern, NoSuchPattern, PatternOmission, UncheckedPattern
from logic_aic.model.patterns import Flaw, Pattern, Shape
from logic_aic.model.problems import Fault
from logic_aic.model.wrong_details import WrongDetail, WrongName

_MOST_SHAPES = 120
_MOST_NEARBY = 600


def attempt_described(judge: LinkJudge, pattern: Pattern) -> Attempt:
    hunt = _hunt(judge, pattern)
    tried = _best(judge, pattern, hunt)
    if tried and (not tried.unproved or not _needs_more(pattern)):
        return tried
    nothing = concluded(judge, Reading(pattern), [], Premises((), reason="pattern"))
    if tried or TOO_LITTLE in hunt.flaws:
        return replace(
            nothing, on_trust=True, faults=[] if nothing.unproved else [UncheckedPattern(judge.step.span)]
        )
    flaw = _likeliest(judge, pattern, hunt)
    finned = _best(judge, pattern, _hunt(judge, with_any_fins(pattern))) if flaw.why == "fin" else None
    unproved = tuple(finned.unproved) if finned else ()
    fault = NoSuchPattern(
        _where(judge, pattern, flaw), pattern, flaw, unproved, partial(_nearest, judge, pattern)
    )
    return replace(nothing, faults=[fault])


def fish_faults(judge: LinkJudge, fish: DescribedFish) -> Iterator[Fault]:
    """A fish that has a line of its own, with its fins, is offered that line as it should be."""
    from logic_aic.write.patterns import describe  # a pattern that is a step of its own needs no writer

    pattern = fish.pattern
    hunt, finned = (
        Hunt(Said(one, (), judge.grid, judge.origin)) for one in (pattern, with_any_fins(pattern))
    )
    shape, instead = next(iter(hunt), None), ""
    if any(part.role == "fin" for part in pattern.parts) and (right := shape or next(iter(finned), None)):
        instead = describe(Pattern(right.right_name or pattern.name, right.parts))
    if flaw := shape.omission if shape else hunt.first_flaw():
        yield WrongDetail(fish.span, instead, flaw)
    elif shape and shape.right_name:
        yield WrongName(fish.span, instead, Flaw("fish-name"))


def _hunt(judge: LinkJudge, pattern: Pattern) -> Hunt:
    return Hunt(Said(pattern, judge.step.claims, judge.grid, judge.origin))


def _needs_more(pattern: Pattern) -> bool:
    """These lines name only a part of their argument, and the rest may be out of our reach."""
    return pattern.kind.family == "fireworks" and "dual" in pattern.kind.words


def _best(judge: LinkJudge, pattern: Pattern, hunt: Hunt) -> Attempt | None:
    """One shape must prove all the claims. With none, the line means what any of its shapes removes."""
    shapes = islice(hunt, _MOST_SHAPES)
    if not judge.step.claims:
        return _all_that_goes(judge, pattern, hunt.said, list(shapes))
    best: Attempt | None = None
    for shape in shapes:
        tried = _by_shape(judge, pattern, hunt.said, shape)
        if best is None or _badness(tried) < _badness(best):
            best = tried
        if not best.unproved and not best.faults:
            break
    return best


def _badness(tried: Attempt) -> tuple[int, int, int]:
    return len(tried.unproved), sum(fault.weight != "blemish" for fault in tried.faults), len(tried.faults)


def _by_shape(judge: LinkJudge, pattern: Pattern, said: Said, shape: Shape) -> Attempt:
    claims = open_claims(judge)
    # A placement may be the single that some removal leaves, which the line does not bother to state.
    only_follow_ups = bool(claims) and all(claim.placed or claim.stage for claim in claims)
    needs_all = only_follow_ups and said.kind.family not in ("single", "sets")
    premises = premises_of(shape, said, lists_all=needs_all)
    tried = concluded(judge, Reading(replace(pattern, shape=shape)), [], premises)
    tried.faults += _faults(judge, pattern, shape)
    direct = [claim for claim, reason in tried.consequences.reasons.items() if reason == "pattern"]
    if said.kind.family == "sets" and not follow_by_covers(said, shape, direct):
        tried.faults.append(NoSuchPattern(judge.step.span, pattern, Flaw("covers-short"), (), lambda: None))
    return tried


def _faults(judge: LinkJudge, pattern: Pattern, shape: Shape) -> Iterator[Fault]:
    span = pattern.name_span if pattern.name_span.end else judge.step.span
    if shape.right_name:
        yield MisnamedPattern(span, f"{pattern.name} {pattern.code}".strip(), shape.right_name)
    if shape.omission:
        yield PatternOmission(span, shape.omission)


def _all_that_goes(judge: LinkJudge, pattern: Pattern, said: Said, shapes: list[Shape]) -> Attempt | None:
    if not shapes:
        return None
    shapes = [shape for shape in shapes if not shape.right_name and not shape.omission] or shapes[:1]
    found, useful = Consequences(), []
    for shape in {(frozenset(shape.truths), shape.scope): shape for shape in shapes}.values():
        own = conclude(premises_of(shape, said, lists_all=True), (), judge.grid)
        new = [claim for claim in own.results if claim.mask & shape.scope and claim not in found.results]
        if said.kind.family == "sets":
            new = [claim for claim in new if follow_by_covers(said, shape, [claim])]
        if new:
            found.results += new
            found.arguments.append(replace(own.arguments[0], claims=tuple(new)))
            useful.append(shape)
    shape = (*useful, *shapes)[0]
    premises = premises_of(shape, said, lists_all=True)
    return Attempt(
        Reading(replace(pattern, shape=shape)), [], premises, found, [], list(_faults(judge, pattern, shape))
    )


def _does_its_job(tried: Attempt) -> bool:
    return tried.holds and bool(tried.consequences.results)


def _likeliest(judge: LinkJudge, pattern: Pattern, hunt: Hunt) -> Flaw:
    """A false detail of a shape that would do; or else what the family found wrong."""
    for flaws, shape in hunt.closest()[:8] if judge.step.claims else ():
        if not shape.right_name and _does_its_job(_by_shape(judge, pattern, hunt.said, shape)):
            return flaws[0]
    return hunt.first_flaw()


def _where(judge: LinkJudge, pattern: Pattern, flaw: Flaw) -> Span:
    """The parts that name what the flaw speaks of."""
    spans = [
        part.span
        for part in pattern.parts
        if part.span.end and (set(part.cells) & set(flaw.cells) or set(part.houses) & set(flaw.houses))
    ]
    return flaw.span if flaw.span.end else spans[0].to(spans[-1]) if spans else judge.step.span


def _nearest(judge: LinkJudge, pattern: Pattern) -> Pattern | None:
    for other in islice(nearby(pattern), _MOST_NEARBY):
        tried = _best(judge, other, _hunt(judge, other))
        found = tried.reading.body if tried and _does_its_job(tried) else None
        if isinstance(found, Pattern) and found.shape:
            return Pattern(found.shape.right_name or other.name, found.shape.parts)
    return None
