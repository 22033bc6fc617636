"""Find chains on a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from logic_aic.api.claims import load_claims
from logic_aic.api.found import FoundStep, found, posted
from logic_aic.api.inputs import load_posted_grid
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of, statement
from logic_aic.model.steps import Claim, Finish
from logic_aic.search.hints import hint_for, hint_for_basic, links_of
from logic_aic.search.links import LEVELS, Level, basics_pending
from logic_aic.search.prove import is_settled
from logic_aic.search.query import Query, find_steps
from logic_aic.search.techniques import technique_named
from logic_aic.sudoku.basics import after_basics, find_basics
from logic_aic.sudoku.cells import cell_name
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write_chain
from logic_aic.write.grids import pencil_marks

FINISHES: dict[str, Finish] = {"stte": "singles", "basics": "basics"}
DEFAULT_BEST = 10


@dataclass(frozen=True)
class FindResult:
    """The chains; or, if one of those was asked for instead, a hint or a candidate's links."""

    _grid: Grid = field(repr=False)
    state: Literal["as-given", "after-basics"]
    notes: tuple[str, ...] = ()
    chains: tuple[FoundStep, ...] = ()
    hint: str | None = None
    strong: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.chains or self.hint or self.strong or self.weak)

    @property
    def grid(self) -> str:
        """The candidates that were searched, as 81 words."""
        return self._grid.words()

    def _repr_svg_(self) -> str | None:
        from logic_aic.api.pictures import notebook_picture

        return notebook_picture(self.chains)

    def to_json(self) -> Json:
        result: Json = {"chains": [chain.to_json() for chain in self.chains]}
        if self.hint:
            result["hint"] = self.hint
        if self.strong or self.weak:
            result["links"] = {"strong": list(self.strong), "weak": list(self.weak)}
        return {**result, "state": self.state, "grid": self.grid, "notes": list(self.notes)}

    def report(self) -> str:
        """What `aic find` prints."""
        parts = ["\n".join(self.notes)]
        if self.state == "after-basics" and self and not self.hint:
            parts.append(pencil_marks(self._grid))
        parts += posted([str(chain) for chain in self.chains]), self.hint or ""
        if self.weak:
            for kind, links in (("Strong", self.strong), ("Weak", self.weak)):
                parts.append("\n  ".join([f"{kind} links:", *(links or ["none"])]))
        return "\n\n".join(filter(None, parts)) + "\n"


def find(
    grid: str,
    *,
    claim: str | None = None,
    level: Level | None = None,
    all: bool = False,
    best: int | None = None,
    technique: str | None = None,
    finish: Literal["stte", "basics"] | None = None,
    hint: bool = False,
    links: str | None = None,
    variant: str | None = None,
) -> FindResult:
    """The best chains on a grid, ranked by eliminations and then by length.

    `all` gives a shortest chain for every elimination that the level can reach. `claim`, `technique` and
    `finish` keep the chains that prove it, have that name, or leave only singles or basics. `hint` says
    where to look instead, and `links` lists one candidate's links. Raises `InputError` for bad input.
    """
    fields = {"grid": grid, "claim": claim, "level": level, "all": all, "best": best, "technique": technique}
    return _find(Request({**fields, "finish": finish, "hint": hint, "links": links, "variant": variant}))


def answer(request: Request) -> Json:
    return _find(request).to_json()


def _find(request: Request) -> FindResult:
    query = _query(request)
    given = load_posted_grid(request.required("grid"), request.text("variant"))
    grid = after_basics(given.grid) if given.bare else given.grid
    notes = [f"Note: {note.message}." for note in given.notes]
    if given.bare:
        notes.append("The puzzle has no pencil marks, so it is searched after basics.")
    result = FindResult(grid, "after-basics" if given.bare else "as-given", tuple(notes))
    if (candidate := request.text("links")) is not None:
        return _with_links(result, candidate, query.level)
    if why_not := _nothing_to_find(grid, query.claims, given.bare):
        return _noting(result, why_not)
    if request.flag("hint"):
        return _with_hint(result, query)
    if basics_pending(grid):
        result = _noting(result, "Basics have not run out on this grid; it is searched as it stands.")
    chains = tuple(found(step, grid) for step in find_steps(grid, query))
    return replace(result, chains=chains) if chains else _noting(result, _none_found(query))


def _query(request: Request) -> Query:
    claim, technique = request.text("claim"), request.text("technique")
    best, finish = request.count("best"), request.choice("finish", tuple(FINISHES))
    if best is None and not request.flag("all"):
        best = DEFAULT_BEST if claim is None else 1
    return Query(
        request.choice("level", LEVELS) or "als",
        best,
        () if claim is None else load_claims(claim),
        None if technique is None else technique_named(technique),
        FINISHES[finish] if finish else None,
    )


def _noting(result: FindResult, note: str) -> FindResult:
    return replace(result, notes=(*result.notes, note))


def _nothing_to_find(grid: Grid, claims: Sequence[Claim], by_basics: bool) -> str | None:
    for claim in claims:
        if solutions_of(grid).against(statement(claim)) is not None:
            return f"No chain can prove {claim}: it is false in a solution of the grid."
    if claims and all(is_settled(grid, claim) for claim in claims):
        shows = "basics already show" if by_basics else "the grid already shows"
        return f"No chain is needed: {shows} {claims[0]}."
    if grid.is_finished():
        return "No chain is needed: " + ("basics solve the puzzle." if by_basics else "the grid is solved.")
    return None


def _none_found(query: Query) -> str:
    jobs = [f"proves {', '.join(map(str, query.claims))}"] if query.claims else []
    jobs += [f"leaves only {query.finish}"] if query.finish else []
    note = (
        f"No {query.technique or 'chain'} at level {query.level} {' and '.join(jobs) or 'removes anything'}."
    )
    return f"{note} `aic certify --claim` proves any true claim." if query.claims else note


def _with_hint(result: FindResult, query: Query) -> FindResult:
    grid = result._grid
    if not (query.claims or query.technique or query.finish) and (basic := next(find_basics(grid), None)):
        return replace(result, hint=hint_for_basic(basic))
    for level in LEVELS[: LEVELS.index(query.level) + 1]:
        for step in find_steps(grid, replace(query, level=level, best=1, shortest_first=True)):
            return replace(result, hint=hint_for(step, found(step, grid).technique))
    return _noting(result, _none_found(query))


def _with_links(result: FindResult, text: str, level: Level) -> FindResult:
    claims = load_claims(text, "candidate", "`5r1c2`")
    if len(claims) > 1 or len(claims[0].cells) > 1:
        raise InputError("bad-claim", f"{text[:60]!r} is not one candidate", help="write it like `5r1c2`")
    mask, grid, place = claims[0].mask, result._grid, cell_name(claims[0].cells[0])
    if not mask & grid.live:
        return _noting(result, f"{place} has no candidate {claims[0].digit}.")
    if mask & grid.solved():
        return _noting(result, f"{place} is solved.")
    strong, weak = (
        tuple(map(write_chain, chains)) for chains in links_of(grid, mask.bit_length() - 1, level)
    )
    return replace(result, strong=strong, weak=weak)
