"""Statements put together as implication lines: what opens one, what is derived in it, and what closes it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Node
from logic_aic.read.english import cues
from logic_aic.read.english.facts import (
    area,
    cells_of_nodes,
    denies,
    either,
    is_choice,
    is_off,
    negated,
    removed_by,
    restates,
)
from logic_aic.read.english.openings import Openings, as_term
from logic_aic.read.english.statement import Statement
from logic_aic.sudoku.cells import cell_name, digits_in


def _is_only_possible(statement: Statement, node: Node) -> bool:
    """`r1c2 can be 5` names a candidate, even inside a line."""
    is_plain = not is_choice(node) and not is_off(node)
    is_of_places = statement.clause.means("plural") and statement.clause.says("were")  # `its 8s were ...`
    return is_plain and statement.is_possible and (statement.clause.has("MAY", "LOOK") or is_of_places)


class Argument(Openings):
    def __init__(self, said: Sequence[Statement], conclusion: Statement | None, *, is_argued: bool) -> None:
        super().__init__(said, conclusion, is_argued=is_argued)
        self.is_blind = False  # an unread clause may have opened a line
        self.early: Statement | None = None  # a contradiction that is announced, and not yet reached
        self.named: tuple[str, ...] = ()  # cells whose candidates were given as the next fact's reason

    def take(self, at: int) -> None:
        self.at, statement = at, self.said[at]
        self.skipped += statement.unknown
        self.ambiguous += [statement.clause.span] if statement.is_guessed else []
        self._turn(statement)
        if statement.fact:
            self._fact(statement, statement.fact)
        elif statement.kind == "clash":
            self._clash(statement)
        elif statement.kind == "described":
            self._described(statement)
        elif statement.kind == "finish":
            word = statement.clause.having("FINISH")[0]
            self.finish = ("singles" if word.value == "singles" else "basics", word.span)
        elif statement.kind == "unread":
            self.skipped.append(statement.clause.span)
            self.is_blind = not self.cases.open
        else:
            is_placement = statement.reasoned is not None and not is_off(statement.reasoned)
            self.add_remarks(statement, before=statement.reasoned if is_placement else None)
            self.mentions += [statement] if statement.kind == "mention" else []
            self.is_blind = self.is_blind or (bool(statement.unknown) and not self.has_reasons)
        is_last = all(one.sentence != statement.sentence for one in self.said[at + 1 : at + 2])
        if is_last and self.early and self.cases.open and self.early.sentence == statement.sentence:
            self._end_on(self.early)

    def _end_on(self, clash: Statement) -> None:
        """`Box 3 is in trouble: ...` ends the line with its sentence, unless more is derived."""
        if not any(one.fact or one.kind == "clash" for one in self._later()):
            self.cases.refute(clash.clause.span)

    def _push(self, node: Node, level: int) -> None:
        self.cases.push(node, level)
        self.is_blind = False

    def _turn(self, statement: Statement) -> None:
        """What its connectives do before it is looked at."""
        before, after = self._before(), self.said[self.at + 1 : self.at + 2]
        if statement is self.conclusion:
            self.cases.close(0)
            is_early = any(one.fact and one.sentence > statement.sentence for one in self._later())
            self.ambiguous += [statement.clause.span] if is_early else []
        elif statement.is_led("EITHER_WAY") and not statement.supposes:
            self.cases.close(len(self.cases.open) - (before is None or not before.is_led("EITHER_WAY")))
            self.is_blind = False
        if statement.kind not in ("fact", "clash") and any(one.is_led("OTHERWISE", "CASE") for one in after):
            return
        if statement.is_led("OTHERWISE"):
            self._otherwise(statement)
        elif statement.is_led("CASE"):
            self._case(statement)

    def _otherwise(self, statement: Statement) -> None:
        cases, span = self.cases, statement.clause.span
        if cases.open and statement.kind == "clash" and cases.open[-1].known[1:]:
            self._push(replace(negated(cases.open[-1].known[-1]), span=span), len(cases.open))
            return
        last = cases.open[-1:] or ([] if self.claims else cases.outermost[-1:])
        denied = (
            last[0].head if last else next((one.fact for one in self.said[: self.at][::-1] if one.fact), None)
        )
        if denied is None:
            self.skipped.append(span)
            return
        level = max(len(cases.open) - 1, 0)
        rivals = cases.rivals_of(denied, level) if last else [denied]
        tried = rivals if level else [case.head for case in cases.outermost]
        left = [option for option in cases.options_at(level) if not restates(option, tried)]
        is_last = len(left) == 1 and restates(denied, cases.options_at(level))
        self._push(replace(left[0] if is_last else negated(reduce(either, rivals)), span=span), level)

    def _case(self, statement: Statement) -> None:
        """`In the latter case r6c5 is 4` supposes that option; `First case, r3c2 is 9` says what it is."""
        cases, number = self.cases, statement.clause.case or 0
        level = next((at for at in reversed(range(len(cases.open) + 1)) if cases.options_at(at)), 0)
        options = cases.options_at(level)
        is_stated = (
            not is_off(statement.node)
            and not statement.is_led("BECAUSE")
            and any(area(statement.node) & area(option) for option in options)
        )
        if not options and statement.clause.words[0].kind in ("OFF", "MAKE"):
            return  # `the second removes ...` goes back to some list
        if is_stated or not options or number > len(options):
            statement.leads.add("IF")
        else:
            self._push(options[number - 1], level)

    def _fact(self, statement: Statement, node: Node) -> None:
        cases = self.cases
        if self._refutes_goal(statement, node):
            self._push(negated(replace(as_term(self.goals[0]), span=self.goals[0].span)), 0)
            self.ambiguous.append(statement.clause.span)
            self._derive(statement, node)
        elif statement.supposes or self._is_supposed(statement, node):
            self.guessed += [] if statement.supposes else [node]
            if not statement.supposes and cases.open and not self._is_same_question(node):
                self.ambiguous += [cases.open[0].head.span, node.span]
            if not restates(node, (*cases.known, *map(as_term, self.claims))):
                self._push(node, len(cases.open) if statement.is_led("FURTHER") else cases.level_of(node))
            self.add_remarks(statement)
        elif self._leaves_cases(statement, node):
            return
        elif cases.open:
            self._derive(statement, node)
            self._end_in_house(statement, node)
        elif statement.unknown or self.is_blind or self._stands_alone(statement):
            self.skipped += [] if statement.unknown else [statement.clause.span]
            self.is_blind = self.is_blind or not self.has_reasons
        elif self._is_described_next(statement):
            self.add_candidates(statement, node)
        elif self._is_announced(statement, node):
            self.remarks.append(Remark(node.span, "follows", node=node))
        else:
            self.state(statement, node)

    def _end_in_house(self, statement: Statement, node: Node) -> None:
        """`Neither r8c5 nor r9c5 could hold the 3 for column 5`, as the last word against a supposition."""
        clause, head = statement.clause, self.cases.open[-1].head
        if not (is_off(node) and clause.cells[1:] and clause.numbered_houses) or statement.is_led("BECAUSE"):
            return
        is_last = not any(one.fact or one.kind == "clash" for one in self._later())
        if is_last and any(denies(head, as_term(goal)) for goal in self.goals):
            digits = digits_in(area(node))
            self.cases.refute(clause.span, tuple(f"{d}{h}" for d in digits for h in clause.numbered_houses))

    def _leaves_cases(self, statement: Statement, node: Node) -> bool:
        """Closes the cases that a fact concludes. True if nothing more is to be made of it."""
        for level, case in enumerate(self.cases.open):
            if not area(node) & (area(case.head) | removed_by(case.head)) and not statement.options[1:]:
                continue
            if cues.refutes(statement, node, case, self._later()):
                # `then there is no 3 in r9c13` denies r9c1 for good, but r9c3 only in this line.
                is_last_link = (
                    is_off(node) and statement.is_led("THEN") and not restates(node, [negated(case.head)])
                )
                if is_last_link:
                    self._derive(statement, node)
                while len(self.cases.open) > level:
                    self.cases.refute(statement.clause.span)
                return is_last_link
            if cues.gathers(statement, case, self.cases):
                self.cases.close(level)
                break
        return False

    def _derive(self, statement: Statement, node: Node) -> None:
        clause, case, known = statement.clause, self.cases.open[-1], self.cases.known
        if (
            clause.has("OTHER")
            and clause.has("ONLY")
            and any(removed_by(fact) & area(node) for fact in known if not is_off(fact))
        ):
            self.remarks += statement.remarks  # `r1c5, the only other 6 in the row, is not`
            return
        if self._is_described_next(statement) or _is_only_possible(statement, node):
            self.add_candidates(statement, node)
            return
        self.add_remarks(statement, before=node)
        is_reason, cells = statement.is_led("BECAUSE") or clause.is_bracketed, cells_of_nodes([node])
        if is_choice(node) and is_reason and len(cells) == 1:
            self.remarks.append(Remark(node.span, "follows", node=node, known=known))
            self.remarks.append(Remark(node.span, "has", clause.cells or cells, digits_in(area(node))))
            self.named += (cell_name(cells[0]),)
            return
        self.ambiguous += [clause.span] if self._may_be_next_case(statement, node) else []
        case.sources.append(statement)
        case.options = statement.options if statement.options[1:] and not is_reason else case.options
        if not restates(node, known):
            self.cases.extend(node, statement.truths + (self.named if self.named[1:] else ()))
            self.named = ()

    def _clash(self, statement: Statement) -> None:
        self.mentions += [] if statement.remarks else [statement]
        is_echo = self.cases.refuted and self._before() and not statement.remarks  # `, a contradiction`
        if self.cases.open and not is_echo:
            self.add_remarks(statement)
            self.early = statement if cues.is_early(statement, self._later(), self.cases) else None
            if not self.early:
                self.cases.refute(statement.clause.span, statement.truths)
            return
        self.remarks += [replace(remark, known=self.cases.refuted) for remark in statement.remarks]
        is_argued_next = not self.claims and any(one.supposes for one in self._later())
        is_expected = (
            statement.remarks or self.cases.refuted or statement.clause.has("CLASH") or is_argued_next
        )
        if (self.claims or self.goals) and not is_expected:
            self.skipped.append(statement.clause.span)  # `..., which is wrong`
        self.is_blind = False

    def _described(self, statement: Statement) -> None:
        families = {word.value for word in statement.clause.having("NAME")}
        if self.cases.open and statement.node and families and families <= {"subset", "locked"}:
            self._derive(statement, statement.node)
            return
        self.described.append(statement)
        is_reason = statement.is_led("BECAUSE") or statement.clause.opens("by", "to avoid", "to prevent")
        if self.cases.open and "deadly" in families and not is_reason:
            self.cases.refute(statement.clause.span)
