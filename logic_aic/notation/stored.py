"""Finding a stored JSON step on a page."""

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Step
from logic_aic.notation import patterns
from logic_aic.notation.reading import Taken
from logic_aic.read.stored import read_stored
from logic_aic.read.text import Page
from logic_aic.write.stored import write as write


def _pattern(line: str) -> Step:
    taken = patterns.take_pattern(Page(line), 0)
    if taken is None:
        raise InputError("bad-json", '"pattern" must be a pattern and its conclusion, as one line of text')
    return taken[0]


def take(page: Page, index: int) -> Taken | None:
    line = page.lines[index]
    opens = "".join(page.text[line.start : line.start + 80].split()).startswith('{"')
    if not opens or page.text.find("logic-aic-chain", line.start) < 0:
        return None
    step = read_stored(page.text, line.start, _pattern)
    after = page.place(step.span.end - 1)[0]
    if (rest := page.trim(Span(step.span.end, page.lines[after - 1].end))).start < rest.end:
        raise InputError("bad-json", "text follows the JSON on its line", rest)
    return step, after
