"""Claims that stand in the prose around a step: in its title, or in the line above or below it.

A step that would pass without its claim must not pass because the claim stood in an odd place.
"""

import re
from dataclasses import replace

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Pattern, Step
from logic_aic.notation.claims import ARROW, NOT_EQUAL
from logic_aic.notation.conclusions import Conclusion, read_conclusion, removals_in
from logic_aic.notation.coordinates import CELLS
from logic_aic.read.text import Page

# Most posts never need these, so they are compiled on first use.
_SUSPECT = rf"(?i){CELLS}\s?(?:{NOT_EQUAL}|=|->)|(?:[-=+]\s?\(?\d+\)?|\(\d+\)|{ARROW})\s?{CELLS}"
_CONCLUDING = (
    r"(?i)-+>|→|(?:conclusion|result|elim|therefore|thus|hence|so\b|which\b|giving|proving"
    r"|(?:this|that|it)(?: chain| loop)? (?:prove|show|mean|give|place|force))"
)
_SUPPOSING = r"(?i)\b(?:(?:if|when|whenever|unless|either|after|once|given)\b|suppos|assum|with\b(?! *$))"
_BEFORE_UPSHOT = r"(?i).{0,2000}\b(?:so|thus|hence|therefore|either way|in (?:both|all) cases)\b|"


def may_hold_claims(page: Page, line: Span) -> bool:
    return bool(re.search(CELLS, page[line]) and (re.search(_SUSPECT, page[line]) or removals_in(page, line)))


def with_title_claims(step: Step, page: Page) -> Step:
    """`-5r6c1: ...` and `r6c1<>5 because ...` claim their removals, unless they only suppose them."""
    start = page.text.find(step.title, *step.span) if re.search(CELLS, step.title) else -1
    if start < 0 or isinstance(step.body, Pattern):
        return step
    title = Span(step.span.start, start + len(step.title))
    said = removals_in(page, title)
    if said and re.search(_SUPPOSING, page.text[title.start : said[0].span.start]):
        return replace(step, skipped=(*step.skipped, page.trim(title)))
    return _claiming(step, Conclusion(said))


def with_line_above(step: Step, page: Page, line: Span) -> Step | None:
    """`This removes 5 from r6c1:` is the claim of the step that it announces, if that has none."""
    if step.claims or _lines_between(page, line, step.span) > 1 or re.search(_SUPPOSING, page[line]):
        return None
    said = removals_in(page, line) if re.search(r"(?i):$|^(?:target|elim)", page[line]) else ()
    return replace(_claiming(step, Conclusion(said)), span=line.to(step.span)) if said else None


def with_line_below(step: Step, page: Page, line: Span) -> Step | None:
    """The step with a conclusion that is put in words, or that goes on in the next line."""
    between = _lines_between(page, step.span, line)
    if between > 1 or not re.search(CELLS, page[line]):
        return None
    try:
        found = read_conclusion(page, line)
    except InputError:
        found = Conclusion(has_prose=True)
    if not step.claims:
        if not found.claims or not re.match(_CONCLUDING, page[line]) or re.search(_SUPPOSING, page[line]):
            upshot = Span(line.start + len(re.findall(_BEFORE_UPSHOT, page[line][:2_000])[0]), line.end)
            found = Conclusion(() if re.search(_SUPPOSING, page[upshot]) else removals_in(page, upshot))
    elif between or found.has_prose or step.finish or any(claim.placed for claim in found.claims):
        return None
    else:  # It may as well be a line of basics, so it is allowed one basic step.
        stage = step.claims[-1].stage + 1
        found = found._replace(claims=tuple(replace(claim, stage=stage) for claim in found.claims))
    return replace(_claiming(step, found), span=step.span.to(line)) if found.claims else None


def _claiming(step: Step, found: Conclusion) -> Step:
    known = {str(claim) for claim in step.claims}
    return found._replace(claims=tuple(c for c in found.claims if str(c) not in known)).added_to(step)


def _lines_between(page: Page, above: Span, below: Span) -> int:
    return page.place(below.start)[0] - page.place(above.end)[0] - 1
