"""What a fact is there for, where no word says so: to open a case, to announce a result, or only to name."""

from collections.abc import Sequence

from logic_aic.model.steps import Claim, Node, Term
from logic_aic.read.english import cues
from logic_aic.read.english.facts import (
    are_alternatives,
    cells_of_nodes,
    denies,
    is_choice,
    is_off,
    restates,
    share_a_house,
)
from logic_aic.read.english.findings import Findings
from logic_aic.read.english.statement import Statement


def as_term(claim: Claim) -> Term:
    return Term((claim.digit,), claim.cells, negated=not claim.placed)


class Openings(Findings):
    """`conclusion` is a statement that is to close all cases, although no word of it says so."""

    def __init__(self, said: Sequence[Statement], conclusion: Statement | None, *, is_argued: bool) -> None:
        super().__init__(is_argued=is_argued)
        self.said, self.conclusion, self.at = said, conclusion, 0

    def _later(self) -> list[Statement]:
        return cues.following(self.said, self.at, self.cases)

    def _before(self) -> Statement | None:
        """The statement before this one in its sentence."""
        before = self.said[self.at - 1]
        return before if self.at and before.sentence == self.said[self.at].sentence else None

    def _is_supposed(self, statement: Statement, node: Node) -> bool:
        """Whether it opens a line with no `if`: it is a cause or a case, or it ends up refuted."""
        is_first = self._before() is None or statement.is_led("STOP")
        if {"BECAUSE", "CAUSE"} <= statement.leads and any(
            denies(node, as_term(goal)) for goal in self.goals
        ):
            return True
        is_drawn = statement.is_led("SO", "EITHER_WAY", "BECAUSE", "WHICH", "OTHERWISE", "CASE", "ARROW")
        is_drawn = is_drawn or (not is_first and {"THEN", "CAUSE"} <= statement.leads)
        if is_drawn or is_choice(node) or statement is self.conclusion or self._is_topic(statement):
            return False
        is_cause = statement.is_led("CAUSE", "HEADING") or statement.clause.opens("with", "for")
        opens = self._opens_case if self.cases.open else self._opens_argument
        return opens(statement, node, is_first=is_first, is_cause=is_cause)

    def _opens_argument(self, statement: Statement, node: Node, *, is_first: bool, is_cause: bool) -> bool:
        if any(denies(node, as_term(goal)) for goal in self.goals):
            return True
        if is_cause and self._is_tried(node):
            return True
        if self.claims or (statement.clause.has("ONLY") and not statement.is_led("CAUSE")):
            return False
        is_option = is_first and not is_off(node) and self.cases.offers(node)
        if not self.is_argued and (is_option or (is_cause and not self.cases.refuted)):
            return not self.cases.refuted or is_cause or any(one.kind == "clash" for one in self._later())
        return cues.is_taken_back(node, self._later(), self.cases, has_reasons=self.has_reasons)

    def _is_tried(self, cause: Node) -> bool:
        """Whether its effect is only imagined, or it is the first of the options on offer."""
        is_unreal = any(one.kind == "clash" or one.clause.has("WOULD") for one in self._later()[:1])
        return is_unreal or (not self.cases.lines and self.cases.offers(cause))

    def _opens_case(self, statement: Statement, node: Node, *, is_first: bool, is_cause: bool) -> bool:
        is_rival = any(are_alternatives(case.head, node) for case in self.cases.open)
        is_option = self.cases.offers(node)
        if is_cause and not statement.clause.has("ONLY") and (is_rival or is_option):
            return True
        if is_rival and self._may_be_next_case(statement, node):
            return (is_first and is_option) or cues.starts_afresh(statement, self._later(), self.cases)
        return is_first and is_rival and is_option

    def _may_be_next_case(self, statement: Statement, node: Node) -> bool:
        """It starts a sentence with no connective, and gives the cell of the supposition a digit."""
        is_rival = cells_of_nodes([node]) == cells_of_nodes([self.cases.open[0].head]) and not is_off(node)
        return is_rival and self._before() is None and not statement.is_led("SO", "THEN", "BUT", "OTHERWISE")

    def _is_same_question(self, node: Node) -> bool:
        return self.cases.offers(node) or cells_of_nodes([node]) == cells_of_nodes([self.cases.open[-1].head])

    def _refutes_goal(self, statement: Statement, node: Node) -> bool:
        """`A 5 in r6c6 does not work. It pushes ...`: the line starts from the claim's denial."""
        if len(self.goals) != 1 or self.has_reasons or statement.supposes or statement.is_led("CAUSE"):
            return False
        is_case = any(one.clause.cells == cells_of_nodes([node]) for one in self.mentions)
        is_own = is_case or denies(node, as_term(self.goals[0])) or is_choice(node)
        is_again = any(
            one.fact and restates(one.fact, [as_term(self.goals[0])]) for one in self._later()[-1:]
        )
        return not is_own and (is_again or any(one.kind == "clash" for one in self._later()))

    def _is_announced(self, statement: Statement, node: Node) -> bool:
        """A choice between cells that share no house is not read off the grid: a line is to show it."""
        is_far = is_choice(node) and not statement.is_possible and not share_a_house(cells_of_nodes([node]))
        later = (one.fact for one in self._later() if one.supposes)
        return is_far and not self.has_reasons and not statement.remarks and any(map(is_off, later))

    def _is_topic(self, statement: Statement) -> bool:
        """`To decide about the 8 in r7c4, we try each digit of r5c6`."""
        return statement.is_possible and any(is_choice(one.fact) for one in self._later()[:1])

    def _is_described_next(self, statement: Statement) -> bool:
        """`the 5 in r1c2, which sees both, ...` only names a candidate."""
        after = self.said[self.at + 1 : self.at + 2]
        is_named = statement.is_possible and statement.clause.opens("the") and not is_off(statement.node)
        return is_named and any(one.is_led("WHICH") and one.clause.has("SEES") for one in after)

    def _stands_alone(self, statement: Statement) -> bool:
        """A sentence that is only a candidate, as `(5)r2c9`, may mean anything."""
        is_last = all(one.sentence != statement.sentence for one in self.said[self.at + 1 : self.at + 2])
        is_bare = all(word.kind in ("CELL", "DIGIT", "SMALL") for word in statement.clause.words)
        return is_bare and is_last and statement.is_possible and self._before() is None
