"""A step that the search has found, as `find` and `solve` give it."""

from dataclasses import dataclass, field

from logic_aic.api.request import Json
from logic_aic.logic.techniques import technique_of
from logic_aic.model.steps import Pattern, Step
from logic_aic.sudoku.grid import Grid
from logic_aic.write.eureka import write


@dataclass(frozen=True, slots=True)
class FoundStep:
    """`text` is the step with its conclusion, and `proves` lists that conclusion."""

    text: str
    technique: str
    proves: tuple[str, ...]
    _step: Step = field(repr=False, compare=False)
    _grid: Grid = field(repr=False, compare=False)  # the state on which it was found

    def _repr_svg_(self) -> str | None:
        from logic_aic.api.pictures import notebook_picture

        return notebook_picture([self])

    def to_json(self) -> Json:
        return {"text": self.text, "technique": self.technique, "proves": list(self.proves)}

    def __str__(self) -> str:
        """The text under its name, as one would post it."""
        if isinstance(self._step.body, Pattern):
            return self.text
        return f"{self.technique}:" + ("\n" if "\n" in self.text else " ") + self.text


def found(step: Step, grid: Grid) -> FoundStep:
    technique = step.body.name if isinstance(step.body, Pattern) else technique_of(step, grid)
    return FoundStep(write(step), technique or "AIC", tuple(map(str, step.claims)), step, grid)


def posted(steps: list[str]) -> str:
    """One step after another, with blank lines round those of several lines."""
    return (
        "".join(f"\n{step}\n\n" if "\n" in step else f"{step}\n" for step in steps)
        .replace("\n\n\n", "\n\n")
        .strip()
    )
