"""A step that the search has found, as `find` and `solve` give it."""

from dataclasses import dataclass, field

from logic_aic.api.inputs import load_posted_grid
from logic_aic.api.request import Json, Request
from logic_aic.logic.techniques import technique_of
from logic_aic.model.steps import Chain, Pattern, Step
from logic_aic.read.grids import PostedGrid
from logic_aic.search import plain
from logic_aic.search.moves import Move
from logic_aic.search.solution import Stage
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write
from logic_aic.write.spelling import style_for, write_conclusion


@dataclass(frozen=True, slots=True)
class FoundStep:
    """`text` is the step with its conclusion, and `proves` lists that conclusion. `size` is the number of
    its truths, and None for a net or for the basics of a solution."""

    text: str
    technique: str
    proves: tuple[str, ...]
    _source: Step | Move = field(repr=False, compare=False)
    _grid: Grid = field(repr=False, compare=False)  # the state on which it was found
    size: int | None = None
    assumes: tuple[str, ...] = ()

    @property
    def _step(self) -> Step:
        return self._source.step() if isinstance(self._source, Move) else self._source

    @property
    def is_pattern(self) -> bool:
        """It is one line that starts with its name, and has no links."""
        return isinstance(self._step.body, Pattern)

    def _repr_svg_(self) -> str | None:
        from logic_aic.api.pictures import notebook_picture  # drawing needs the whole checker

        return notebook_picture([self])

    def to_json(self) -> Json:
        result: Json = {"text": self.text, "technique": self.technique, "proves": list(self.proves)}
        return {**result, "size": self.size, "assumes": list(self.assumes)}

    def __str__(self) -> str:
        """The text under its name, as one would post it."""
        if self.is_pattern:
            return self.text
        if self._step.labels:  # its first line names the pattern already
            return f"{self.technique} {self.text}"
        return f"{self.technique}:" + ("\n" if "\n" in self.text else " ") + self.text


def given_grid(request: Request) -> PostedGrid:
    value, variant = request.fields.get("grid"), request.text("variant")
    return load_posted_grid(value if isinstance(value, Grid) else request.required("grid"), variant)


def found_move(move: Move, grid: Grid, step: Step | None = None) -> FoundStep:
    """`step` is the move's own, if that has been given more claims or a finish."""
    if step is None and (nodes := plain.candidates_of(move)):
        conclusion, proves = plain.conclusion_of(move.removed)
        technique = plain.long_name(nodes, move.loop) or _name(move, move.step(), grid)
        text = plain.chain_text(nodes, move.loop) + conclusion
        return FoundStep(text, technique, proves, move, grid, len(nodes) // 2)
    step = step or move.step()
    if pattern := move.pattern:
        text = pattern.name + (pattern.details and f": {pattern.details}") + write_conclusion(step)
    else:
        text = _written(step, grid)
    proves, assumes = tuple(map(str, step.claims)), ("uniqueness",) if move.is_deadly else ()
    return FoundStep(text, _name(move, step, grid), proves, step, grid, move.size, assumes)


def _name(move: Move, step: Step, grid: Grid) -> str:
    if move.pattern:
        return move.pattern.name
    if isinstance(step.body, Chain) and (move.memory or move.is_deadly):  # its shape would mislead
        return "Continuous Loop" if move.loop else "AIC"
    return technique_of(step, grid) or "AIC"


def found_stage(stage: Stage) -> FoundStep:
    step, grid = stage.step, stage.before
    technique = step.body.name if isinstance(step.body, Pattern) else technique_of(step, grid) or "AIC"
    return FoundStep(_written(step, grid), technique, tuple(map(str, step.claims)), step, grid, stage.size)


def _written(step: Step, grid: Grid) -> str:
    return write(step, cells=style_for(grid.variant))


def posted(steps: list[str]) -> str:
    """One step after another, with blank lines round those of several lines."""
    text = "".join(f"\n{step}\n\n" if "\n" in step else f"{step}\n" for step in steps)
    return text.replace("\n\n\n", "\n\n").strip()
