"""The one judge: the shapes on a grid that fit a description, and what follows from a shape."""

from collections.abc import Callable, Iterator
from itertools import islice

from logic_aic.logic.conclusions import Premises
from logic_aic.logic.deadly import lemma_of
from logic_aic.logic.patterns import basics, chains, colours, fish, impossible, ranks, sets, uniqueness, wings
from logic_aic.logic.patterns.fit import grid_flaws, misfits
from logic_aic.logic.patterns.said import Findings, NotThereError, Said
from logic_aic.model.patterns import Flaw, Shape

FAMILIES: dict[str, Callable[[Said], Findings]] = {
    "single": basics.singles,
    "locked": basics.locked_candidates,
    "subset": basics.subsets,
    "fish": fish.fish,
    "turbot": chains.turbots,
    "short chain": chains.short_chains,
    "colouring": colours.colouring,
    "remote pair": colours.remote_pairs,
    "cycle": chains.cycles,
    "wing": wings.wings,
    "w wing": wings.w_wings,
    "xyz ring": wings.xyz_rings,
    "eri pair": wings.eri_pairs,
    "als": sets.almost_locked_sets,
    "ahs": sets.almost_hidden_sets,
    "almost locked candidates": sets.almost_locked_candidates,
    "sue de coq": sets.sue_de_coq,
    "blossom": sets.blossoms,
    "aligned": sets.aligned_exclusions,
    "deadly": uniqueness.deadly_patterns,
    "grave": uniqueness.graves,
    "oddagon": impossible.oddagons,
    "broken wing": impossible.broken_wings,
    "fireworks": ranks.fireworks,
    "sets": ranks.stated_sets,
}
TOO_LITTLE = Flaw("too-little")
_SELF_EVIDENT = ("single", "grave")  # the claim, or the grid, says where these are
_MOST_FINDINGS = 600


class Hunt:
    """Iterate for the shapes of which all that is said is true. What fails is kept on the way."""

    def __init__(self, said: Said) -> None:
        self.said = said
        self.flaws: list[Flaw] = []  # why a guess made no shape
        self.misfits: list[tuple[list[Flaw], Shape]] = []  # shapes of which something false is said

    def __iter__(self) -> Iterator[Shape]:
        said, family = self.said, FAMILIES.get(self.said.kind.family)
        if family is None or not (said.cells() or said.houses() or said.kind.family in _SELF_EVIDENT):
            self.flaws.append(TOO_LITTLE)
            return
        self.flaws += grid_flaws(said)
        try:
            for found in islice(family(said), _MOST_FINDINGS) if not self.flaws else ():
                if isinstance(found, Flaw):
                    self.flaws.append(found)
                elif wrong := list(misfits(said, found)):
                    self.misfits.append((wrong, found))
                else:
                    yield found
        except NotThereError as error:
            self.flaws.append(error.flaw)

    def closest(self) -> list[tuple[list[Flaw], Shape]]:
        return sorted(self.misfits, key=lambda misfit: len(misfit[0]))

    def first_flaw(self) -> Flaw:
        return (*self.flaws, *(flaws[0] for flaws, _ in self.closest()), Flaw("not-found"))[0]


def premises_of(shape: Shape, said: Said, *, lists_all: bool) -> Premises:
    return Premises(
        tuple(lemma_of(pattern, said.grid, said.origin) for pattern in shape.deadly),
        truths=tuple(said.variant.truth[name] for name in shape.truths),
        reason="pattern",
        lists_all=lists_all,
    )
