"""How a check is run."""

from logic_aic.model.value import value


@value
class Options:
    variant: str | None = None  # None: the rules that the grid states, else classic
    strict: bool = False  # no other state, no other reading, nothing on trust
    veto: bool = True  # test claims against the whole grid; off only to test the logic by itself
    unstated: bool = True  # look for an unnamed deadly pattern or unmarked memory
    fixes: bool = True
    shorter: bool = False  # look for a shorter chain for each valid step
    notation: str | None = None  # a notation, or a scheme for letter coordinates; None detects it
    spoil: bool = False  # messages may show digits of the solution


USUAL = Options()
