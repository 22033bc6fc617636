"""Find chains on a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from logic_aic.api.claims import load_claims
from logic_aic.api.found import FoundStep, found_move, given_grid, posted
from logic_aic.api.inputs import Claims, claims_of
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.steps import Finish, is_settled
from logic_aic.read.grids import PostedGrid
from logic_aic.search.hints import hint_for, hint_for_basic, hint_for_pattern, links_of
from logic_aic.search.links import LEVELS, Level, basics_pending
from logic_aic.search.patterns import is_basic, is_deadly, pattern_named
from logic_aic.search.query import EXTRAS, Extra, Query, find_moves, stated, unproved
from logic_aic.search.techniques import technique_named
from logic_aic.sudoku.basics import after_basics, after_singles, find_basics
from logic_aic.sudoku.cells import cell_name
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write_chain
from logic_aic.write.grids import pencil_marks, rules_line
from logic_aic.write.spelling import style_for

FINISHES: dict[str, Finish] = {"stte": "singles", "basics": "basics"}
SORTS = ("eliminations", "size")
DEFAULT_BEST = 10


@dataclass(frozen=True)
class FindResult:
    """The chains; or, if one of those was asked for instead, a hint or a candidate's links."""

    _grid: Grid = field(repr=False)
    state: Literal["as-given", "after-singles", "after-basics"]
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
        from logic_aic.api.pictures import notebook_picture  # drawing needs the whole checker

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
        if self.state != "as-given" and self and not self.hint:
            parts.append(rules_line(self._grid.variant) + pencil_marks(self._grid))
        parts += posted([str(chain) for chain in self.chains]), self.hint or ""
        if self.weak:
            for kind, links in (("Strong", self.strong), ("Weak", self.weak)):
                parts.append("\n  ".join([f"{kind} links:", *(links or ["none"])]))
        return "\n\n".join(filter(None, parts)) + "\n"


def find(
    grid: str | Grid,
    *,
    claim: Claims | None = None,
    level: Level | None = None,
    all: bool = False,
    best: int | None = None,
    technique: str | None = None,
    finish: Literal["stte", "basics"] | None = None,
    hint: bool = False,
    links: str | None = None,
    variant: str | None = None,
    sort: Literal["eliminations", "size"] | None = None,
    extras: str | Sequence[str] | None = None,
    uniqueness: bool = False,
) -> FindResult:
    """The best chains on a grid: those with most eliminations first or, with `sort="size"`, the smallest.

    `all` gives a shortest chain for every elimination that the level can reach. `claim`, `technique` and
    `finish` keep the chains that prove it, have that name, or leave only singles or basics. `extras` (ahs,
    fish, kraken, memory, or all) and `uniqueness` widen the search. `hint` says where to look instead, and
    `links` lists one candidate's links. Raises `InputError` for bad input.
    """
    if claim is not None and not isinstance(claim, str):
        claim = list(claim)
    fields = {"grid": grid, "claim": claim, "level": level, "all": all, "best": best, "technique": technique}
    fields |= {"finish": finish, "hint": hint, "links": links, "variant": variant, "sort": sort}
    return searched(Request({**fields, "extras": extras, "uniqueness": uniqueness}))


def answer(request: Request) -> Json:
    return searched(request).to_json()


def searched(request: Request) -> FindResult:
    query, given = _query(request), given_grid(request)
    result = _starting(given, query)
    grid = result._grid
    if (candidate := request.text("links")) is not None:
        return _with_links(result, candidate, query.level)
    if why_not := _nothing_to_find(grid, query, given.bare):
        return _noting(result, why_not)
    if _needs_extras(request, query, grid):
        query = replace(query, extras=EXTRAS)
        note = f"No chain at level als leaves only {query.finish}, so all extras are tried."
        result = _noting(result, note)
    if request.flag("hint"):
        return _with_hint(result, query)
    if basics_pending(grid) and not is_basic(query.technique or ""):
        result = _noting(result, "Basics have not run out on this grid; it is searched as it stands.")
    chains = tuple(found_move(move, grid, stated(move, query, grid)) for move in find_moves(grid, query))
    if any(chain.assumes for chain in chains):
        result = _noting(result, "A step that names a rectangle or a BUG assumes that there is one solution.")
    return replace(result, chains=chains) if chains else _noting(result, _none_found(grid, query))


def _needs_extras(request: Request, query: Query, grid: Grid) -> bool:
    """Whether a finish is asked for by any means, and ordinary chains do not reach it."""
    if not query.finish or query.technique or query.extras or request.text("level"):
        return False
    return not find_moves(grid, replace(query, best=1))


def _starting(given: PostedGrid, query: Query) -> FindResult:
    """With the grid to be searched."""
    notes = tuple(f"Note: {note.message}." for note in given.notes)
    if not given.bare:
        return FindResult(given.grid, "as-given", notes)
    told = "The puzzle has no pencil marks, so it is searched after"
    if is_basic(query.technique or ""):
        return FindResult(after_singles(given.grid), "after-singles", (*notes, f"{told} singles."))
    return FindResult(after_basics(given.grid), "after-basics", (*notes, f"{told} basics."))


def _query(request: Request) -> Query:
    claim, name = request.texts("claim"), request.text("technique")
    claims = () if claim is None else claims_of(claim)
    best, finish = request.count("best"), request.choice("finish", tuple(FINISHES))
    if best is None and not request.flag("all"):
        best = 1 if claims else DEFAULT_BEST
    sort = request.choice("sort", SORTS)
    technique = None if name is None else technique_named(name)
    return Query(
        request.choice("level", LEVELS) or "als",
        best,
        claims,
        technique,
        FINISHES[finish] if finish else None,
        sort == "size" if sort else bool(claims or finish),
        _extras(request.fields.get("extras")),
        request.flag("uniqueness") or is_deadly(technique or ""),
    )


def _extras(given: object) -> tuple[Extra, ...]:
    """From a list of names, or from one text with commas."""
    names = given.replace(",", " ").lower().split() if isinstance(given, str) else given or ()
    if not isinstance(names, list | tuple) or any(name not in (*EXTRAS, "all") for name in names):
        raise InputError("bad-field", f'"extras" must be some of {", ".join(EXTRAS)}, or all')
    return tuple(extra for extra in EXTRAS if extra in names or "all" in names)


def _noting(result: FindResult, note: str) -> FindResult:
    return replace(result, notes=(*result.notes, note))


def _nothing_to_find(grid: Grid, query: Query, by_basics: bool) -> str | None:
    claims = query.claims
    if (query.uniqueness or query.finish) and not solutions_of(grid).is_unique:
        so = "no step can finish it" if query.finish else "no step may assume that it has one"
        return f"The grid has several solutions, so {so}."
    for claim in claims:
        if solutions_of(grid).contradict(claim):
            return f"No chain can prove {claim}: it is false in a solution of the grid."
    if claims and all(is_settled(claim, grid) for claim in claims):
        shows = "basics already show" if by_basics else "the grid already shows"
        return f"No chain is needed: {shows} {claims[0]}."
    if grid.is_finished():
        return "No chain is needed: " + ("basics solve the puzzle." if by_basics else "the grid is solved.")
    return None


def _none_found(grid: Grid, query: Query) -> str:
    claims = query.claims
    if len(claims) > 1 and not query.finish:
        claims = unproved(grid, query) or claims
    jobs = [f"proves {', '.join(map(str, claims))}"] if claims else []
    jobs += [f"leaves only {query.finish}"] if query.finish else []
    what = query.technique or "chain"
    where = "" if pattern_named(what) else f" at level {query.level}" + ", with extras," * bool(query.extras)
    note = f"No {what}{where} {' and '.join(jobs) or 'removes anything'}."
    return f"{note} `aic certify --claim` proves any true claim." if claims else note


def _with_hint(result: FindResult, query: Query) -> FindResult:
    grid = result._grid
    if not (query.claims or query.technique or query.finish) and (basic := next(find_basics(grid), None)):
        return replace(result, hint=hint_for_basic(basic, grid))
    for move in find_moves(grid, replace(query, best=1, by_size=True)):
        if move.pattern:
            return replace(result, hint=hint_for_pattern(move.pattern, grid))
        return replace(result, hint=hint_for(move.step(), found_move(move, grid).technique, grid))
    return _noting(result, _none_found(grid, query))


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
        tuple(write_chain(chain, cells=style_for(grid.variant)) for chain in chains)
        for chains in links_of(grid, mask.bit_length() - 1, level)
    )
    return replace(result, strong=strong, weak=weak)
