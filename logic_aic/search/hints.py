"""Where to look, in words that do not give the step away; and the links of one candidate."""

from logic_aic.model.steps import Chain, Kraken, Pattern, Step
from logic_aic.model.walk import terms_of
from logic_aic.search.graph import Graph
from logic_aic.search.links import Level, sound_links
from logic_aic.search.moves import WEAK, NamedPattern, chain_of, term
from logic_aic.sudoku.basics import BasicStep, find_basics
from logic_aic.sudoku.cells import Candidate, Cell, cells_in, digits_in, members
from logic_aic.sudoku.grid import Grid


def _with_article(name: str) -> str:
    if name.endswith(("Pairs", "Candidates")):
        return name
    sounds_like_vowel = name[0] in "AEIOX" or name[:2] in ("M-", "S-", "L-", "H-")
    return f"{'an' if sounds_like_vowel else 'a'} {name}"


def _box(cell: Cell, grid: Grid) -> str:
    return grid.variant.boxes[grid.variant.box_of(cell) - 1].title


def hint_for(step: Step, technique: str, grid: Grid) -> str:
    """For a chain, a kraken, a net, or the first basic step of the grid."""
    if isinstance(step.body, Pattern):
        return hint_for_basic(next(find_basics(grid)), grid)
    first = next(terms_of(step.body))
    name, place = _with_article(technique), _box(first.cells[0], grid)
    if isinstance(step.body, Kraken):
        return f"Look for {name} with its stem in {place}."
    if not isinstance(step.body, Chain):
        return f"No chain or kraken is left: suppose a candidate in {place}, and follow the singles."
    start = "passes through" if step.body.is_loop else "starts on"
    links = sum(link.kind == "strong" for link in step.body.links)
    size = f"{links} strong link{'s' * (links > 1)}"
    return f"Look for {name} of {size} that {start} the digit {first.digits[0]} in {place}."


def hint_for_pattern(pattern: NamedPattern, grid: Grid) -> str:
    digits, cells = digits_in(pattern.inside), cells_in(pattern.inside)
    where = f"on the digit {digits[0]}" if len(digits) == 1 else f"in {_box(cells[0], grid)}"
    return f"Look for {_with_article(pattern.name)}, starting {where}."


def hint_for_basic(basic: BasicStep, grid: Grid) -> str:
    truth = basic.truths[0]
    place = truth.house.title if truth.house else _box(cells_in(truth.mask)[0], grid)
    return f"No chain is needed yet: look for {_with_article(basic.name)}, starting in {place}."


def links_of(grid: Grid, member: Candidate, level: Level) -> tuple[list[Chain], list[Chain]]:
    """A candidate's strong links, and its weak links: to each candidate that it sees, and to each larger
    node from which a chain can go on."""
    graph, node = Graph(grid, sound_links(grid, level)), 1 << member
    partners = graph.strong[graph.nodes.index(node)] if node in graph.nodes else {}
    strong = [chain_of(((node, graph.nodes[b], als),)) for b, als in partners.items()]
    seen = [1 << other for other in members(grid.variant.conflicts[member] & grid.live)]
    seen += [graph.nodes[number] for number in graph.killers.get(member, ())]
    return strong, [Chain((term(node), term(other)), (WEAK,)) for other in dict.fromkeys(seen)]
