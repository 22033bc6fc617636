"""A chain of bare premises in English, as a formula and in LaTeX."""

from collections.abc import Iterator

from logic_aic.errors import InputError
from logic_aic.model.premises import BareChain, BareLink, BarePremises, Premise, UnprovedLink
from logic_aic.report.wording import describe
from logic_aic.sudoku.grid import Grid


def _is(premise: Premise) -> str:
    return f"{premise.letter} is {'true' if premise.is_true else 'false'}"


def _meaning(link: BareLink) -> str:
    first, second = link.clause
    if first == second:
        return _is(first)
    if first.is_true != second.is_true:
        return f"{_is(first)} or {_is(second)}"
    return f"at least one of {first.letter} and {_is(second)}"


def _results(chain: BareChain) -> list[str]:
    return [f"{link}: {_meaning(link)}" for link in chain.results()]


@describe.register
def _bare_premises(fault: BarePremises, grid: Grid) -> Iterator[str]:
    results = _results(fault.chain)
    if fault.chain.is_loop and results:
        yield "if its links hold, this is a loop, in which every link is both strong and weak"
        yield from (f"it proves {result}" for result in results)
    else:
        yield f"if its links hold, this proves {results[0] if results else 'no link between its ends'}"


@describe.register
def _unproved_link(fault: UnprovedLink, grid: Grid) -> Iterator[str]:
    yield f"the links do not prove that {_meaning(fault.link)}"


def english(chain: BareChain) -> str:
    lines = [f"If {_is(~link.clause[0])}, then {_is(link.clause[1])}." for link in chain.links]
    return "\n".join([*lines, *(f"So {_meaning(link)}." for link in chain.claims or chain.results())])


def latex(chain: BareChain) -> str:
    results = r",\; ".join(map(str, chain.claims or chain.results()))
    onward = "".join(f" {'=' if link.is_strong else '-'} {link.right}" for link in chain.links)
    text = f"{chain.links[0].left}{onward}" + (rf" \Rightarrow {results}" if results else "")
    return "$" + text.replace("~", r"\neg ") + "$"


def formula(chain: BareChain) -> str:
    return " & ".join(f"({first} | {second})" for first, second in (link.clause for link in chain.links))


def truth_table(chain: BareChain) -> str:
    """With a column for each result, which is true wherever the formula is."""
    from sympy import Not, Or, Symbol  # it is slow to load

    from logic_aic.write import formula as logic

    def clause(link: BareLink) -> logic.Clause:
        return tuple(Symbol(end.letter) if end.is_true else Not(Symbol(end.letter)) for end in link.clause)

    columns = {"formula": logic.conjunction(map(clause, chain.links))}
    columns |= {str(link).replace(" ", ""): Or(*clause(link)) for link in (*chain.results(), *chain.claims)}
    return logic.truth_table([Symbol(letter) for letter in chain.letters], columns)


def explanation(chain: BareChain) -> Iterator[str]:
    yield from english(chain).splitlines()
    yield from ("", f"formula: {formula(chain)}", "")
    try:
        yield from truth_table(chain).splitlines()
    except InputError as error:
        yield error.message
    yield ""
