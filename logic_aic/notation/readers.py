"""The readers are in `logic_aic.read.readers`."""

from logic_aic.model.steps import Step
from logic_aic.read.readers import NOTATIONS as NOTATIONS
from logic_aic.read.text import Page


def take_step(page: Page, index: int, notation: str | None = None) -> tuple[Step, int] | None:
    return None
