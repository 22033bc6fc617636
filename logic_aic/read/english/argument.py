"""Statements put together as implication lines, claims and remarks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from logic_aic.errors import Span
from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Chain, Claim, Compound, Contradiction, Finish, Link, Node, Term
from logic_aic.read.english.facts import (
    area,
    are_alternatives,
    denies,
    is_choice,
    is_off,
    negated,
    removed_by,
    restates,
    terms_in,
)
from logic_aic.read.english.focus import Statement
from logic_aic.sudoku.cells import DIGITS

_NEAR = 60  # statements, within which one may settle what another means
_DEEPEST = 8


@dataclass(slots=True, eq=False)
class Line:
    assumed: tuple[Node, ...]
    nodes: list[Node] = field(default_factory=list)  # after the assumption
    links: list[Link] = field(default_factory=list)

    def chain(self) -> Chain:
        last = self.assumed[-1]
        head = Compound("&", self.assumed, last.span) if self.assumed[1:] else last
        return Chain((head, *self.nodes), tuple(self.links))


@dataclass(slots=True, eq=False)
class Case:
    """A supposition, with what has been derived from it."""

    known: list[Node]
    line: Line | None  # None while its own cases are gone through
    options: tuple[Node, ...] = ()  # of the last choice in it
    sources: list[Statement] = field(default_factory=list)
    is_refuted: bool = False

    @property
    def head(self) -> Node:
        return self.known[0]


class Argument:
    """`conclusion` is a statement that is to close all cases, although no word of it says so."""

    def __init__(self, said: Sequence[Statement], conclusion: Statement | None, *, is_argued: bool) -> None:
        self.said, self.conclusion, self.at = said, conclusion, 0
        self.is_argued = is_argued  # by a chain or a pattern that is not among the statements
        self.lines: list[Line] = []
        self.open: list[Case] = []
        self.cases: list[Case] = []  # the outermost ones
        self.closed: tuple[Node, ...] = ()  # all that was known in the line that has just been refuted
        self.options: tuple[Node, ...] = ()
        self.remarks: list[Remark] = []
        self.choices: list[Statement] = []  # made outside all lines, and resting on the grid alone
        self.described: list[Statement] = []
        self.mentions: list[Statement] = []
        self.goals: list[Claim] = []
        self.claims: list[Claim] = []
        self.premises: list[Claim] = []
        self.finish: tuple[Finish, Span] | None = None
        self.skipped: list[Span] = []
        self.is_blind = False  # an unread clause may have opened a line

    @property
    def has_reasons(self) -> bool:
        return bool(self.is_argued or self.lines or self.choices or self.described)

    @property
    def is_concluded(self) -> bool:
        return not self.open and bool(self.claims or (self.goals and self.closed))

    def take(self, at: int) -> None:
        self.at, statement = at, self.said[at]
        self.skipped += statement.unknown
        self._turn(statement)
        match statement.kind:
            case "fact":
                self._fact(statement)
            case "clash":
                self._clash(statement)
            case "described":
                self._described(statement)
            case "finish":
                word = statement.clause.having("FINISH")[0]
                self.finish = ("singles" if word.value == "singles" else "basics", word.span)
            case "unread":
                self.skipped.append(statement.clause.span)
                self.is_blind = not self.open
            case _:
                self._remark(statement)
                self.mentions += [statement] * (statement.kind == "mention")
                self.is_blind = self.is_blind or (bool(statement.unknown) and not self.has_reasons)

    def _known(self) -> tuple[Node, ...]:
        return tuple(node for case in self.open for node in case.known)

    def _later(self) -> list[Statement]:
        """What follows, up to the next supposition that is not already known."""
        later: list[Statement] = []
        seen = [*self._known(), *terms_in(self.said[self.at].node)]
        for statement in self.said[self.at + 1 : self.at + _NEAR]:
            later.append(statement)
            if statement.leads & {"OTHERWISE", "CASE"} or (
                statement.supposes and not restates(statement.node, seen)
            ):  # type: ignore[arg-type]
                break
            seen += terms_in(statement.node)
        return later

    def _turn(self, statement: Statement) -> None:
        """What its connectives do before it is looked at."""
        leads = statement.leads
        if statement is self.conclusion:
            self._close(0)
        elif "EITHER_WAY" in leads and not statement.supposes and not self._is_closed_already():
            self._close(len(self.open) - 1)
        if "EITHER_WAY" in leads:
            self.is_blind = False
        if statement.kind not in ("fact", "clash") and self.at + 1 < len(self.said):
            if self.said[self.at + 1].leads >= leads & {"OTHERWISE", "CASE"}:
                return
        if "OTHERWISE" in leads:
            self._otherwise(statement)
        elif "CASE" in leads:
            self._case(statement)

    def _is_closed_already(self) -> bool:
        before = self.said[self.at - 1]
        return self.at > 0 and "EITHER_WAY" in before.leads and before.sentence == self.said[self.at].sentence

    def _otherwise(self, statement: Statement) -> None:
        span = statement.clause.span
        if self.open and statement.kind == "clash" and self.open[-1].known[1:]:
            self._push(replace(negated(self.open[-1].known[-1]), span=span))
            return
        earlier = (one.node for one in reversed(self.said[: self.at]) if one.kind == "fact")
        is_after_case = self.open or (self.cases and not self.claims)
        denied = (self.open or self.cases)[-1].head if is_after_case else next(earlier, None)
        if denied is None:
            self.skipped.append(span)
            return
        self._close(len(self.open) - 1)
        options = self.open[-1].options if self.open else self.options
        tried = [case.head for case in self.cases] if not self.open else [denied]
        left = [option for option in options if not restates(option, tried)]
        is_last = len(left) == 1 and restates(denied, options)
        self._push(replace(left[0] if is_last else negated(denied), span=span))

    def _case(self, statement: Statement) -> None:
        """`In the latter case r6c5 is 4` supposes that option; `First case, r3c2 is 9` says what it is."""
        level = next((at for at in reversed(range(len(self.open))) if self.open[at].options[1:]), -1)
        is_outer = level < 0 or (
            self.options
            and any(restates(case.head, self.options) for case in self.open[:1])
            and "OR" not in statement.leads
            and level == len(self.open) - 1
            and self.open[level].known[-1:] != []
            and not is_choice(self.open[level].known[-1])
        )
        options = self.options if is_outer else self.open[level].options
        number, node = statement.clause.case or 0, statement.node
        if (
            not options[1:]
            or number > len(options)
            or (node and not is_off(node) and any(area(node) & area(option) for option in options))
        ):
            statement.leads.add("IF")
            return
        self._close(0 if is_outer else level + 1)
        self._push(options[number - 1])

    def _fact(self, statement: Statement) -> None:
        node = statement.node
        assert node is not None
        if statement.supposes or self._is_supposed(statement, node):
            self._suppose(statement, node)
            return
        self._leave_cases(statement, node)
        if self.open:
            self._derive(statement, node)
        else:
            self._assert(statement, node)

    def _is_supposed(self, statement: Statement, node: Node) -> bool:
        """Whether it opens a line with no `if`: it is a cause or a case, or it ends up refuted."""
        leads = statement.leads
        if (
            is_choice(node)
            or leads & {"SO", "EITHER_WAY", "BECAUSE", "WHICH", "OTHERWISE", "CASE", "ARROW"}
            or statement is self.conclusion
            or "THEN" in leads
            and "CAUSE" in leads
            and self.at > 0
            and self.said[self.at - 1].sentence == statement.sentence
        ):
            return False
        is_first = self.at == 0 or self.said[self.at - 1].sentence != statement.sentence or "STOP" in leads
        is_cause = "CAUSE" in leads or "HEADING" in leads or statement.clause.words[0].text in ("with", "for")
        if self.open:
            is_next_case = any(are_alternatives(case.head, node) for case in self.open)
            is_option = any(
                restates(node, options)
                for options in (self.options, *(c.options for c in self.open))
                if options[1:]
            )
            return (is_next_case and (is_cause or (is_first and is_option))) or (is_option and is_cause)
        if any(denies(node, Term((goal.digit,), goal.cells, negated=not goal.placed)) for goal in self.goals):
            return True
        is_option = bool(self.options[1:]) and not is_off(node) and restates(node, self.options)
        if is_option and is_first and not self.claims and not self.is_argued and not self.closed:
            return True
        if self.claims or statement.clause.has("ONLY") and "CAUSE" not in leads:
            return False
        return (
            (is_cause and not self.is_argued and not self.closed)
            or self._is_taken_back(node)
            or (is_first and bool(self.cases) and restates(node, self.options))
        )

    def _is_taken_back(self, node: Node) -> bool:
        later = self._later()
        for other in later:
            if other.supposes or other.leads & {"OTHERWISE", "CASE"}:
                has_consequence = any(one.kind == "fact" for one in later[:-1])
                return (
                    has_consequence
                    and (
                        "OTHERWISE" in other.leads or bool(other.node and are_alternatives(node, other.node))
                    )
                    and not is_off(node)
                )
            if other.kind == "fact" and other.node and denies(other.node, node):
                return not is_off(node) or "SO" in other.leads
            if other.kind == "clash" or "EITHER_WAY" in other.leads:
                return not is_off(node) and not self.has_reasons or restates(node, self.options)
        facts = [one for one in later if one.kind == "fact" and one.node]
        is_chain = (
            len(facts) > 2
            and not is_off(facts[0].node) == is_off(node) is True
            and not any(is_choice(one.node) for one in facts[:1])
        )
        is_plain = not self.has_reasons and not any(one.kind == "described" for one in later)
        is_ended = any("SO" in one.leads and (is_off(one.node) or is_choice(one.node)) for one in facts[2:])
        return is_chain and is_plain and is_ended and not all(is_off(one.node) for one in facts)

    def _suppose(self, statement: Statement, node: Node) -> None:
        concluded = [Term((c.digit,), c.cells, negated=not c.placed) for c in self.claims]
        is_option = (
            bool(self.open) and restates(node, self.open[-1].options) and bool(self.open[-1].options[1:])
        )
        if not restates(node, (*self._known(), *concluded)):
            is_further = is_option or "FURTHER" in statement.leads
            self._close(len(self.open) if is_further and len(self.open) < _DEEPEST else self._level_of(node))
            self._push(node)
        self._remark(statement)

    def _level_of(self, node: Node) -> int:
        """How many of the open cases a new supposition leaves open."""
        for level in reversed(range(len(self.open))):
            options = self.open[level - 1].options if level else self.options
            if are_alternatives(self.open[level].head, node) or any(
                not area(node) & ~area(o) for o in options
            ):
                return level
        is_resumed = bool(self.open) and self.open[-1].line is None
        return len(self.open) if is_resumed else 0

    def _push(self, node: Node) -> None:
        for case in self.open:
            case.line = None
        case = Case([node], Line((*(case.head for case in self.open), node)))
        self.cases += [case] * (not self.open)
        self.open.append(case)
        self.lines += filter(None, [case.line])
        self.closed, self.is_blind = (), False

    def _close(self, level: int) -> None:
        del self.open[max(level, 0) :]

    def _leave_cases(self, statement: Statement, node: Node) -> None:
        """A fact closes a line if it denies the supposition, or offers that as one of its options."""
        is_clash_next = any(one.kind == "clash" for one in self._later()[:2])
        for level, case in enumerate(self.open):
            is_rival = (
                not is_off(node)
                and are_alternatives(case.head, node)
                and "SO" in statement.leads
                and not any(
                    one.kind == "clash" or (one.node and denies(one.node, case.head)) for one in self._later()
                )
                and not statement.clause.has("WOULD")
                and not is_off(case.head)
                and terms_in(node)[0].cells == terms_in(case.head)[0].cells
            )
            if (
                denies(node, case.head) and not (is_clash_next and not statement.clause.has("OFF"))
            ) or is_rival:
                while len(self.open) > level:
                    self._refute(statement.clause.span, ())
                return
            if statement.options[1:] and self._gathers(statement, case):
                self._close(level)
                return

    def _gathers(self, statement: Statement, case: Case) -> bool:
        """`So r1c2 is 5 or r3c4 is 6`: one option is what this case gives, and another what the others do."""
        others = [
            negated(case.head),
            *(fact for other in self.cases if other is not case for fact in other.known),
        ]
        mask = area(statement.node)
        is_here = any(area(fact) & mask for fact in case.known[1:] if not is_off(fact)) or any(
            restates(option, case.known) for option in statement.options
        )
        is_there = any(not is_off(fact) and not area(fact) & ~mask for fact in others) or any(
            restates(option, others) for option in statement.options
        )
        return (
            is_here
            and is_there
            and (
                "BECAUSE" not in statement.leads
                or len(terms_in(statement.node)[0].cells) > 1
                and not statement.truths
            )
        )

    def _derive(self, statement: Statement, node: Node) -> None:
        case, known = self.open[-1], self._known()
        if (
            statement.clause.has("OTHER")
            and statement.clause.has("ONLY")
            and any(not is_off(fact) and removed_by(fact) & area(node) for fact in known)
        ):
            self.remarks += statement.remarks  # `r1c5, the only other 6 in the row, is not`
            return
        if statement.is_possible and (
            statement.clause.has("MAY", "LOOK") and not is_choice(node) or self._is_described_next()
        ):
            self._has(statement, node)
            return
        self._remark(statement, before=node)
        is_reason = "BECAUSE" in statement.leads or statement.clause.is_bracketed
        if is_choice(node) and is_reason and len(terms_in(node)[0].cells) == 1:
            self.remarks.append(Remark(node.span, "follows", node=node, known=known))
            return
        case.sources.append(statement)
        if not restates(node, known):
            self._extend(node, statement.truths)
        if statement.options[1:] and "BECAUSE" not in statement.leads:
            case.options = statement.options

    def _is_described_next(self) -> bool:
        """`the 5 in r1c2, which sees both, ...` only names a candidate."""
        following = self.said[self.at + 1 : self.at + 2]
        is_named = self.said[self.at].clause.words[0].text == "the"
        return is_named and any("WHICH" in one.leads and one.clause.has("SEES") for one in following)

    def _extend(self, node: Node, truths: tuple[str, ...]) -> None:
        case = self.open[-1]
        if case.line is None:
            case.line = Line(tuple(case.head for case in self.open))
            self.lines.append(case.line)
        case.line.nodes.append(node)
        case.line.links.append(Link("implies", truths=truths, span=node.span))
        case.known.append(node)

    def _refute(self, span: Span, truths: tuple[str, ...]) -> None:
        self.closed = self._known()
        self._extend(Contradiction(span), truths)
        self.open.pop().is_refuted = True

    def _clash(self, statement: Statement) -> None:
        clause = statement.clause
        self.mentions += [statement] * (not statement.remarks)
        if not self.open:
            if statement.remarks:
                self.remarks += [replace(remark, known=self.closed) for remark in statement.remarks]
            elif (
                not self.closed
                and (self.claims or self.goals)
                and not clause.has("CLASH")
                and not self._is_argued_next()
            ):
                self.skipped.append(clause.span)  # `..., which is wrong`
            self.is_blind = False
            return
        self._remark(statement)
        if not self._is_early(statement):
            self._refute(clause.span, statement.truths)

    def _is_argued_next(self) -> bool:
        return not self.claims and any(one.supposes for one in self._later())

    def _is_early(self, statement: Statement) -> bool:
        """Whether the line goes on: `That is a problem: r4c3 is not 4, so box 4 has no 4.`"""
        head = self.open[-1].head
        for other in self._later():
            if other.supposes or other.leads & {"OTHERWISE", "CASE", "EITHER_WAY"}:
                return False
            if other.kind == "clash":
                return (
                    bool(other.remarks)
                    and not statement.remarks
                    or other.kind == "clash"
                    and not self.open[-1].known[1:]
                    and not statement.remarks
                )
            if (
                other.kind == "fact"
                and other.node
                and set(terms_in(other.node)[0].cells) & set(terms_in(head)[0].cells)
                and "SO" in other.leads | {"SO" * denies(other.node, head)}
            ):
                return (
                    denies(other.node, head)
                    and not statement.remarks
                    and any(one.kind == "fact" for one in self._later()[: self._later().index(other)])
                    and len(self.open) == 1
                )
        return False

    def _described(self, statement: Statement) -> None:
        families = {word.value for word in statement.clause.having("NAME")}
        if self.open and statement.node and families <= {"subset", "locked"} and families:
            self._derive(statement, statement.node)
            return
        self.described.append(statement)
        if self.open and "deadly" in families and self.open[-1].line:
            self._refute(statement.clause.span, ())

    def _has(self, statement: Statement, node: Node) -> None:
        span = statement.clause.span
        self._remark(statement)
        self.remarks += [Remark(span, "has", term.cells, term.digits) for term in terms_in(node)]

    def _assert(self, statement: Statement, node: Node) -> None:
        """A fact outside all lines: a claim, or a statement about the grid."""
        clause, leads, is_late = statement.clause, statement.leads, bool(self.claims)
        is_only = any(remark.says == "only" for remark in statement.remarks)
        is_other = clause.has("OTHER") and clause.has("ONLY")
        is_bare = (
            statement.is_possible
            and not is_off(node)
            and not (
                is_late and not clause.has("MAY", "LOOK", "COUNTED") and "WHICH" not in self._next_leads()
            )
        )
        if statement.unknown or self.is_blind:
            self.skipped += [clause.span] * (not statement.unknown)
            self.is_blind = self.is_blind or not self.has_reasons
        elif is_other:
            self._remark(statement)
        elif is_bare and not (is_choice(node) and len(terms_in(node)[0].cells) == 1):
            self._has(statement, node)
        elif (
            is_choice(node)
            or isinstance(node, Compound)
            or (isinstance(node, Term) and node.join == "&")
            or (is_only and not is_late and not self.lines and not self.is_argued)
        ):
            self._choose(statement, node)
        elif isinstance(node, Term):
            self._remark(statement)
            self._claim(node, leads)

    def _next_leads(self) -> set[str]:
        return {lead for one in self.said[self.at + 1 : self.at + 2] for lead in one.leads}

    def _choose(self, statement: Statement, node: Node) -> None:
        terms, span = terms_in(node), node.span
        is_one_cell = len(terms) == 1 and len(terms[0].cells) == 1
        is_derived = bool(self.claims) or (
            bool(self.lines)
            and (bool(statement.leads & {"SO", "EITHER_WAY"}) or (not is_one_cell and not statement.truths))
        )
        self._remark(statement)
        if (
            is_one_cell
            and is_choice(node)
            and "SO" in statement.leads
            and (self.described or self.is_argued or self.closed)
        ):
            others = tuple(digit for digit in DIGITS if digit not in terms[0].digits)
            self._claim(replace(terms[0], digits=others, negated=True), statement.leads, implied=True)
            return
        if (
            not is_derived
            and not is_one_cell
            and len(terms) == 1
            and statement.truths
            and not self.is_argued
            and not statement.clause.has("ONLY", "STRONG", "CELL")
            and "SO" not in statement.leads
        ):
            self.remarks.append(
                Remark(span, "only", terms[0].cells, terms[0].digits, (statement.truths[0][1:],))
            )
        if is_one_cell and not self.claims and is_choice(node):
            self.remarks.append(Remark(span, "has", terms[0].cells, terms[0].digits))
        houses = tuple(dict.fromkeys(truth[1:] for truth in statement.truths))
        remark = Remark(
            span, "follows" if is_derived else "cases", houses=houses, node=node, is_late=bool(self.claims)
        )
        self.remarks.append(replace(remark, number=int(statement.is_possible)))
        if not is_derived:
            self.choices.append(statement)
        self.options = statement.options

    def _claim(self, term: Term, leads: set[str], *, implied: bool = False) -> None:
        stage = (
            self.claims[-1].stage
            + bool(leads & {"SO", "THEN", "ARROW", "WHICH"} or not term.negated or self.claims[-1].placed)
            if self.claims
            else 0
        )
        claims = [
            Claim(digit, (cell,), not term.negated, stage, term.span, implied)
            for digit in term.digits
            for cell in term.cells
        ]
        if self.has_reasons:
            self.claims += claims
        elif "BECAUSE" in leads:
            self.premises += claims
        else:
            self.goals += claims

    def _remark(self, statement: Statement, before: Node | None = None) -> None:
        """The reason for a fact may not rest on that fact."""
        known = self._known() or (
            () if self.claims and not statement.clause.has("WOULD", "SEES") else self.closed
        )
        if before:
            known = known[
                : next((at for at, fact in enumerate(known) if restates(before, [fact])), len(known))
            ]
        is_late = bool(self.claims) and not self.open
        for remark in statement.remarks:
            is_spent = remark.says == "only" and before is not None and bool(known)
            self.remarks.append(
                replace(
                    remark,
                    known=known,
                    is_late=is_late,
                    number=0 if is_spent and not is_choice(before) else remark.number,
                )
            )

    def unmarked_conclusion(self) -> Statement | None:
        """Where the last line turns into the conclusion, if no word has closed it."""
        if not self.open:
            return None
        facts = [one for case in self.open for one in case.sources if one.node]
        start = None
        for at in reversed(range(len(facts))):
            if self._is_common(facts[at]):
                start = at
            elif start is not None and not (
                is_off(facts[at].node)
                and facts[at + 1].leads <= {"AND", "COMMA", "NOR"}
                and facts[at].sentence == facts[at + 1].sentence
            ):
                break
            elif start is not None:
                start = at
        if start is not None:
            is_needed = not is_off(facts[start].node) and any(
                restates(facts[start].node, [one.node]) for one in facts[start + 1 :] if one.node
            )  # type: ignore[arg-type]
            return (
                next(one for one in facts[start + 1 :] if self._is_common(one))
                if is_needed and any(map(self._is_common, facts[start + 1 :]))
                else facts[start]
            )
        return None if self.skipped else _last_resort(facts)

    def _is_common(self, statement: Statement) -> bool:
        """Whether it also holds if the supposition does not: plainly so, or in each of the other cases."""
        node, own = statement.node, self.open[0]
        assert node is not None
        others = [case.known for case in self.cases if case is not own and not case.is_refuted]
        others += [
            [option]
            for option in self.options
            if restates(own.head, self.options)
            and not any(area(option) & area(case.head) for case in self.cases)
        ]
        if statement.clause.has("WOULD") and not statement.clause.has("OFF"):
            return False
        if not others and not is_off(own.head):
            return False
        if not is_off(node):
            return bool(others) and all(restates(node, known) for known in others)
        return all(
            any(removed_by(fact) & area(node) for fact in known if terms_in(fact))
            for known in others or [[negated(own.head)]]
        )


def _last_resort(facts: Sequence[Statement]) -> Statement | None:
    """A last sentence that starts with `so`, or tells the reader to remove something."""
    removals = (
        one
        for one in facts
        if one.clause.has("OFF") and one.clause.has("MAY") and one.sentence == facts[-1].sentence
    )
    for at, statement in reversed(list(enumerate(facts))):
        is_opening = at == 0 or facts[at - 1].sentence != statement.sentence
        if (
            is_opening
            and "SO" in statement.leads
            and is_off(statement.node)
            and not statement.clause.has("WOULD")
        ):
            return statement
        if is_opening and not all(
            set(terms_in(one.node)[0].cells)
            & {c for f in facts[:at] for t in terms_in(f.node) for c in t.cells}
            for one in facts[at:]
        ):
            break
    return next(removals, None)
