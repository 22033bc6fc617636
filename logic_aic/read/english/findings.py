"""What an argument says outside its lines: claims, statements about the grid, and reasons."""

from dataclasses import replace

from logic_aic.errors import Span
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Claim, Finish, Node, Term
from logic_aic.read.english.cases import Cases
from logic_aic.read.english.facts import cells_of_nodes, is_choice, is_off, negated, restates, terms_in
from logic_aic.read.english.statement import Statement
from logic_aic.sudoku.cells import DIGITS

_MOST_STAGES = 2


class Findings:
    def __init__(self, *, is_argued: bool) -> None:
        self.is_argued = is_argued  # by a chain or a pattern that is not among the statements
        self.cases = Cases()
        self.remarks: list[Remark] = []
        self.choices: list[Statement] = []  # made outside all lines, and resting on the grid alone
        self.described: list[Statement] = []
        self.mentions: list[Statement] = []
        self.goals: list[Claim] = []  # claims that come before their argument
        self.claims: list[Claim] = []
        self.premises: list[Claim] = []
        self.finish: tuple[Finish, Span] | None = None
        self.skipped: list[Span] = []
        self.ambiguous: list[Span] = []
        self.guessed: list[Node] = []  # suppositions that no word such as `if` announces

    @property
    def has_reasons(self) -> bool:
        return bool(self.is_argued or self.cases.lines or self.choices or self.described)

    @property
    def is_concluded(self) -> bool:
        return not self.cases.open and bool(self.claims or (self.goals and self.cases.refuted))

    @property
    def doubtful(self) -> list[Span]:
        """What was taken for a supposition, yet came to nothing, may have been meant as a claim."""
        is_rivalled = bool(self.cases.outermost[1:] or self.cases.untried)
        left = (case.head for case in self.cases.outermost if not case.is_refuted)
        is_idle = not is_rivalled and (bool(self.described) or not (self.claims or self.goals))
        return [head.span for head in left if is_idle and any(head is one for one in self.guessed)]

    @property
    def guesses(self) -> tuple[Span, ...]:
        """Cases that answer no one question, or a long run of conclusions, are signs of a wrong cut."""
        heads = [case.head for case in self.cases.outermost[-9:] if not case.is_refuted]
        is_odd = heads[1:] and is_off(heads[0]) and not restates(negated(heads[0]), heads)
        if self.cases.lines and self.claims and self.claims[-1].stage > _MOST_STAGES:
            return (*self.ambiguous, self.cases.lines[-1].assumed[-1].span.to(self.claims[-1].span))
        unexplained = [head.span for head in self.guessed[:1] if self._is_beside_the_point(head)]
        placed = (claim for claim in self.claims if claim.placed and str(claim) != str(self.claims[-1]))
        midway = [claim.span for claim in placed if self.cases.lines]
        return (
            *self.ambiguous,
            *unexplained,
            *midway,
            *(claim.span for claim in self.premises),
            *(claim.span for claim in self.claims if is_odd),
        )

    def _is_beside_the_point(self, head: Node) -> bool:
        """Whether it was taken for the only supposition and is refuted, yet no claim speaks of its cell."""
        claimed = {cell for claim in (*self.goals, *self.claims) for cell in claim.cells}
        is_only = [case.is_refuted for case in self.cases.outermost] == [True]
        return is_only and claimed.isdisjoint(cells_of_nodes([head]))

    def all_claims(self) -> tuple[Claim, ...]:
        """A goal may be a follow-up, so a placement that is only announced comes last."""
        last = max((claim.stage for claim in self.claims), default=0) + 1
        unique: dict[str, Claim] = {}
        for claim in (
            *self.claims,
            *(replace(goal, stage=last) if goal.placed else goal for goal in self.goals),
        ):
            unique.setdefault(str(claim), claim)
        return tuple(sorted(unique.values(), key=lambda claim: claim.stage))

    def add_remarks(self, statement: Statement, before: Node | None = None) -> None:
        """`before` is a fact that they are the reasons for, and so may not rest on."""
        is_past = bool(self.claims) and not statement.clause.has("WOULD", "SEES")
        known = self.cases.known or (() if is_past else self.cases.refuted)
        if before and statement.remarks:
            known = known[
                : next((at for at, fact in enumerate(known) if restates(before, [fact])), len(known))
            ]
        is_late = bool(self.claims) and not self.cases.open
        for remark in statement.remarks:
            # In `the only other 5`, what is known has to rule out the first.
            number = 0 if remark.says == "only" and before and not is_choice(before) else remark.number
            self.remarks.append(replace(remark, known=known, is_late=is_late, number=number))

    def add_candidates(self, statement: Statement, node: Node) -> None:
        self.add_remarks(statement)
        self.remarks += [Remark(node.span, "has", term.cells, term.digits) for term in terms_in(node)]
        self._add_each_option(statement, node)

    def _add_each_option(self, statement: Statement, node: Node) -> None:
        """`5 is in r1c2 or r1c3` is true if one has a 5. `The 5s are in r1c2 and r1c3` needs both to."""
        clause = statement.clause
        is_of_each = clause.has("MAY") or (clause.has_verb and not clause.has("OR", "EITHER", "MUST"))
        is_fish = any(word.houses[1:] for word in clause.having("HOUSE")[:1])
        if statement.options[1:] and is_of_each and not is_fish and not clause.has("ONLY"):
            places = (term for option in statement.options for term in terms_in(option))
            self.remarks += [Remark(node.span, "has", one.cells, one.digits, is_aside=True) for one in places]

    def state(self, statement: Statement, node: Node) -> None:
        """A fact outside all lines."""
        clause, first = statement.clause, terms_in(node)[0]
        is_single = any(remark.says == "only" for remark in statement.remarks) and not self._is_past_reasons()
        if clause.has("OTHER") and clause.has("ONLY"):
            self.add_remarks(statement)
        elif self._only_names(statement, node) and not (is_choice(node) and len(first.cells) == 1):
            self.add_candidates(statement, node)
        elif is_choice(node) or node is not first or first.join == "&" or is_single:
            self._choose(statement, node, first)
        else:
            self.add_remarks(statement)
            self._claim(first, statement)

    def _is_past_reasons(self) -> bool:
        return bool(self.claims or self.cases.lines or self.is_argued)

    def _only_names(self, statement: Statement, node: Node) -> bool:
        is_result = bool(self.claims) and not statement.clause.has("MAY", "LOOK", "COUNTED")
        return statement.is_possible and not is_off(node) and not is_result

    def _choose(self, statement: Statement, node: Node, first: Term) -> None:
        self.add_remarks(statement)
        is_one_cell = node is first and len(first.cells) == 1 and is_choice(node)
        is_drawn = self._is_drawn(statement)
        if is_one_cell and is_drawn and (self.described or self.is_argued or self.cases.refuted):
            others = tuple(digit for digit in DIGITS if digit not in first.digits)
            self._claim(replace(first, digits=others, negated=True), statement, implied=True)
            return
        is_of_the_grid = not is_drawn and (is_one_cell or bool(statement.truths))
        is_derived = bool(self.claims) or (bool(self.cases.lines) and not is_of_the_grid)
        self._add_each_option(statement, node)
        if is_of_the_grid and not self.claims:
            self._add_reading_of_grid(statement, first)
        houses = tuple(dict.fromkeys(truth[1:] for truth in statement.truths))
        remark = Remark(node.span, "follows" if is_derived else "cases", houses=houses, node=node)
        self.remarks.append(replace(remark, is_late=bool(self.claims), is_optional=statement.is_possible))
        self.choices += [] if is_derived else [statement]
        self.cases.options = statement.options

    def _is_drawn(self, statement: Statement) -> bool:
        """Whether it is a conclusion: `so r1c2 is 4 or 5`, `that leaves only 4 and 5 in r1c2`."""
        is_left = self.is_argued and statement.clause.has("MAKE") and statement.clause.has("ONLY")
        return statement.is_led("SO", "EITHER_WAY") or is_left

    def _add_reading_of_grid(self, statement: Statement, term: Term) -> None:
        """`r1c2 is 3 or 5` lists candidates, and `the 4s of box 2 are in row 2` speaks of that box."""
        clause = statement.clause
        is_of_all = not clause.has("CELL") or clause.means("plural")
        if not statement.truths:
            self.remarks.append(Remark(term.span, "has", term.cells, term.digits))
        elif not self.is_argued and is_of_all and not clause.has("ONLY", "STRONG"):
            self.remarks.append(
                Remark(term.span, "only", term.cells, term.digits, (statement.truths[0][1:],))
            )

    def _claim(self, term: Term, statement: Statement, *, implied: bool = False) -> None:
        stage = 0
        if last := next(reversed(self.claims), None):
            stage = last.stage + (
                statement.is_led("SO", "THEN", "ARROW", "WHICH") or last.placed or not term.negated
            )
        cells = ((digit, cell) for digit in term.digits for cell in term.cells)
        claims = [Claim(digit, (cell,), not term.negated, stage, term.span, implied) for digit, cell in cells]
        (
            self.claims if self.has_reasons else self.premises if statement.is_led("BECAUSE") else self.goals
        ).extend(claims)
