"""Where to look, in words that do not give the step away; and the links of one candidate."""

from logic_aic.model.steps import Chain, Kraken, Step
from logic_aic.model.walk import terms_of
from logic_aic.search.graph import Graph
from logic_aic.search.links import Level, sound_links
from logic_aic.search.moves import WEAK, chain_of, term
from logic_aic.sudoku.basics import BasicStep
from logic_aic.sudoku.cells import Candidate, box_of, cell_of, members
from logic_aic.sudoku.grid import Grid


def _with_article(name: str) -> str:
    sounds_like_vowel = name[0] in "AEIOUX" or name[:2] in ("M-", "S-", "L-", "H-")
    return (
        name
        if name.endswith("Pairs") or name.endswith("Candidates")
        else f"a{'n' * sounds_like_vowel} {name}"
    )


def hint_for(step: Step, technique: str) -> str:
    first = next(terms_of(step.body))
    place = f"box {box_of(first.cells[0])}"
    if isinstance(step.body, Kraken):
        return f"Look for {_with_article(technique)} with its stem in {place}."
    assert isinstance(step.body, Chain)
    start = "passes through" if step.body.is_loop else "starts on"
    links = sum(link.kind == "strong" for link in step.body.links)
    size = f"{links} strong link{'s' * (links > 1)}"
    return (
        f"Look for {_with_article(technique)} of {size} that {start} the digit {first.digits[0]} in {place}."
    )


def hint_for_basic(basic: BasicStep) -> str:
    truth = basic.truths[0]
    place = truth.house.title if truth.house else f"box {box_of(cell_of(truth.mask.bit_length() - 1))}"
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
