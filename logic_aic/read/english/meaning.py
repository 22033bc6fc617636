"""What one clause says. A fact is cells, on or off, and a digit; what it leaves out comes from the focus."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from logic_aic.model.remarks import Remark, Says
from logic_aic.model.steps import Node, Term
from logic_aic.read.english.clauses import ENTITIES, VERBS, Clause
from logic_aic.read.english.facts import (
    cells_of_houses,
    crossing,
    denies,
    is_off,
    restates,
    share_a_house,
    terms_in,
)
from logic_aic.read.english.focus import Focus, Kind, Statement
from logic_aic.sudoku.cells import Cell, cell_name

_OWN_ROLES = frozenset(("common", "target", "link", "guardian"))  # they never stand for known cells


def statements_of(clause: Clause, focus: Focus) -> list[Statement]:
    statements = list(_Meaning(clause, focus).statements())
    first, words = statements[0], clause.words
    first.unknown = [word.span for word in clause.having("UNKNOWN", "UNSURE")]
    for at, word in enumerate(words):
        if word.kind == "HOLDS" and first.kind != "described":
            is_own = (
                at < 2 or words[at - 2].kind not in ("AND", "JOIN", "CELL") or len(clause.having("HOLDS")) > 1
            )
            first.remarks.append(
                Remark(word.span, "holds", words[at - 1].cells if is_own else clause.cells, word.digits)
            )
    first.leads |= clause.leads
    for other in statements[1:]:
        other.leads |= {"AND", "FURTHER", "IF"} if first.supposes else clause.leads & {"BECAUSE"} | {"AND"}
    return statements


class _Meaning:
    def __init__(self, clause: Clause, focus: Focus) -> None:
        self.clause, self.focus, self.has = clause, focus, clause.has
        self.denials = _denials(clause)
        is_echo = (
            clause.has("DITTO")
            and not any(word.text != "the one" for word in clause.having("ON"))
            and not clause.has("MAKE", "MUST", "ONLY")
            and (not clause.has_verb or not clause.has("DIGIT"))
        )
        is_echo = (
            is_echo
            and not any(word.text in ("too", "also") for word in clause.words)
            or is_echo
            and not clause.has_verb
        )
        is_instance = focus.is_generic and not clause.has("DIGIT", "SEES") and not clause.is_descriptive
        if focus.is_denied and clause.has("CELL") and (is_echo or is_instance) and "IF" not in clause.leads:
            self.denials = self.denials or 1
        self.is_supposed = "IF" in clause.leads
        self.houses = [house for house in clause.houses if house[1:]]
        self.count = next((int(word.value) for word in clause.having("COUNT")), 0)

    def _said(self, kind: Kind, **fields: Any) -> Statement:
        return Statement(kind, self.clause, **fields)

    def _remark(self, says: Says, **fields: Any) -> Remark:
        return Remark(self.clause.span, says, **fields)

    def _remarking(self, says: Says, kind: Kind = "remark", **fields: Any) -> Statement:
        return self._said(kind, remarks=[self._remark(says, **fields)])

    def statements(self) -> Iterator[Statement]:
        clause, has = self.clause, self.has
        if has("FINISH") and not self.denials and not has(*ENTITIES):
            yield self._said("finish")
        elif self._is_description():
            yield self._described()
        elif self.denials and "CAUSE" in clause.leads and not has(*ENTITIES, "IT", "THERE"):
            yield self._said("unread")  # `that does not mean ...`
        elif self.denials > 1 or (self.denials and has("CLASH", "STRONG", "BIVALUE", "FILLED")):
            yield self._said("unread" if has(*ENTITIES) else "chatter")
        elif has("SEES") and not (
            self.count and has("DIGIT") and clause.index("COUNT") < clause.index("SEES")
        ):
            yield self._sight()
        elif clash := self._clash():
            yield clash
        elif remark := self._about_a_cell():
            yield remark
        elif not has("CELL") and (self.houses or (has("HOUSE") and not has("THERE"))):
            yield from self._about_houses()
        else:
            yield from self._about_cells()

    def _is_description(self) -> bool:
        if self.has("NAME"):
            return not self.denials
        if not self.clause.is_descriptive or self.denials or self.has("SEES"):
            return False
        is_own = any(word.value in _OWN_ROLES for word in self.clause.having("ROLE"))
        is_stated = self.is_supposed or self.has("MUST", "EITHER", "WOULD") or "THEN" in self.clause.leads
        return (
            is_own
            and not is_stated
            or self.has("CELL", "HOUSE")
            and not (is_stated and self.has("DIGIT"))
            or not (self.has("DIGIT") and self.clause.has_verb)
        )

    def _described(self) -> Statement:
        """Inside an argument, `r1c2 and r1c3 form a 45 pair` is a fact."""
        cells, digits = self.clause.cells, self.clause.digits
        is_fact = bool(cells and digits) and len(digits) in (1, len(cells))
        return self._said("described", node=self._term(digits, cells) if is_fact else None)

    def _term(self, digits: tuple[int, ...], cells: tuple[Cell, ...], **fields: Any) -> Term:
        spans = tuple((word.cells, word.span) for word in self.clause.having("CELL"))
        return Term(digits, cells, span=self.clause.span, cell_spans=spans, **fields)

    def _subject(self) -> tuple[Cell, ...]:
        """The cells of a clause that names none."""
        focus, clause = self.focus, self.clause
        roles = [focus.roles.get(word.value, ()) for word in clause.having("ROLE")]
        if roles and roles[0]:
            return roles[0]
        if roles or self.has("THEM") or (self.has("BOTH", "EITHER") and not clause.digits[1:]):
            is_any = (
                self.has("EITHER")
                and not (focus.facts and focus.listed)
                and not (focus.is_choosing and clause.digits in ((), focus.digits))
            )
            return tuple(focus.pool) if is_any else focus.listed or focus.subject
        if self._offered() and focus.choice:
            return focus.choice.cells
        if focus.case and focus.case.cells and (self.is_supposed or self._is_an_option()):
            return focus.case.cells
        return focus.last if "WHICH" in clause.leads else focus.subject

    def _is_an_option(self) -> bool:
        """`A 6 there means ...`, `With a 9, ...`: the next case of the cell in question."""
        clause, case = self.clause, self.focus.case
        is_new = clause.words[0].text not in ("that", "this", "the") and not clause.has(
            "IS", "OFF", "MAKE", "NOT"
        )
        is_opening = not clause.leads & {"SO", "THEN", "WHICH", "BECAUSE"}
        is_cause = "CAUSE" in clause.leads or clause.words[0].text in ("with", "for")
        return is_new and is_opening and is_cause and case is not None and len(case.cells) == 1

    def _offered(self) -> bool:
        """Whether it opens a sentence or a case with just the digit, or just the cell, of an option."""
        clause, choice = self.clause, self.focus.choice
        if (
            choice is None
            or self.denials
            or bool(clause.cells) == bool(clause.digits)
            or clause.has("SEES", "LOOK")
        ):
            return False
        is_opening = clause.leads <= {"CAUSE", "STOP", "IF", "AND", "COMMA", "BUT", "CASE", "COLON", "OR"}
        is_cause = bool(clause.leads & {"CAUSE", "IF", "CASE"}) or (
            clause.leads <= {"STOP"} and (not clause.has_verb or clause.has("MAKE"))
        )
        if (
            clause.words[0].text in ("that", "this")
            or not (is_opening and is_cause)
            or clause.has("PLAIN")
            and not clause.leads & {"CAUSE", "IF"}
        ):
            return False
        if clause.cells:
            return len(choice.digits) == 1 and set(clause.cells) < set(choice.cells)
        return len(choice.cells) == 1 and set(clause.digits) < set(choice.digits) and not self.houses

    def _digits(self) -> tuple[int, ...]:
        case = self.focus.case
        if "OR" in self.clause.leads and not self.clause.digits and self.focus.either:
            return self.focus.either
        if self._offered() and self.focus.choice and not self.clause.digits:
            return self.focus.choice.digits
        return self.clause.digits or (
            case.digits if self.is_supposed and case and case.digits else self.focus.digits
        )

    def _sight(self) -> Statement:
        clause, focus, at = self.clause, self.focus, self.clause.index("SEES")
        left, right = Clause(words=clause.words[:at]), Clause(words=clause.words[at:])
        is_any = not left.cells and (left.has("ANY", "COUNTED") or (focus.is_generic and not left.has("IT")))
        if is_any:
            focus.is_generic, focus.last = True, right.cells
            is_claim = self.denials and (clause.digits or focus.digits)
            return self._clearing(others=right.cells) if is_claim else self._said("mention")
        cells = left.cells or self._subject_of_sight(left)
        if self.denials or not cells:
            kind: Kind = "unread" if self.denials else "described" if clause.is_descriptive else "mention"
            return self._said(kind if self.has(*ENTITIES) else "chatter")
        others, number = right.cells, len(right.cells) if not right.has("OR") else 1
        if (
            not others
            and len(cells) > 1
            and not right.has("BOTH", "DIGIT", "ROLE", "COLOUR", "THEM", "IT", "EITHER")
        ):
            others, number = cells, len(cells) - 1
        elif not others:
            is_both = right.has("BOTH", "THEM") or self.count == 2
            others, number = tuple(focus.pool), 2 if is_both and not right.has("HOUSE", "EITHER") else 1
        digits = right.digits[:1] if not right.cells else ()
        remarks = [
            self._remark(
                "sees", cells=cells, digits=digits, houses=clause.houses, others=others, number=number
            )
        ]
        remarks += [
            self._remark("has", cells=side.cells or cells, digits=side.digits)
            for side in (left, right)
            if side.digits and (side.cells or side is left)
        ]
        return self._said("remark", remarks=remarks)

    def _subject_of_sight(self, left: Clause) -> tuple[Cell, ...]:
        if left.has("ROLE"):
            return self.focus.roles.get(left.having("ROLE")[0].value, ())
        if left.has("THEM", "BOTH"):
            return self.focus.listed
        return self.focus.last if "WHICH" in self.clause.leads else self.focus.subject

    def _clearing(self, **fields: Any) -> Statement:
        return self._remarking("clears", digits=self._digits(), **fields)

    def _clash(self) -> Statement | None:
        clause, has = self.clause, self.has
        is_two = (
            self.count == 2 and has("DIGIT") and not has("ONLY", "COUNTED", "STRONG") and not self.denials
        )
        is_again = (
            has("OTHER") and has("DIGIT") and has("HOUSE") and not has("ONLY", "CELL") and not self.denials
        )
        is_doubled = clause.index("COUNT") + 1 == clause.index("DIGIT") and "the" not in [
            w.text for w in clause.words[: clause.index("COUNT")][-1:]
        ]
        if has("TWICE") and has(*ENTITIES) or (self.focus.facts and ((is_two and is_doubled) or is_again)):
            digits = self._digits()
            return self._remarking(
                "twice", "clash", cells=clause.cells, digits=digits[:1], houses=clause.houses
            )
        if self.count == 2 and is_doubled and self.denials and not has("CELL"):  # `row 3 cannot have two 5s`
            twice = self._remark("twice", digits=clause.digits[:1], houses=clause.houses)
            return self._said("clash", remarks=[twice]) if self.focus.facts else self._said("mention")
        if has("CLASH") and not has("EMPTY"):
            other = (
                self._term(clause.digits, clause.cells) if clause.cells and len(clause.digits) == 1 else None
            )
            return (
                self._remarking("follows", "clash", node=other, is_aside=True)
                if other
                and self.focus.facts
                and not restates(other, self.focus.facts)
                and not denies(other, self.focus.facts[0])
                else self._said("clash")
            )
        if not has("EMPTY") and not self._is_left_with_nothing():
            return None
        if has("HOUSE") and not has("CELL") or (has("DIGIT") and not has("CELL", "THERE", "IT")):
            houses, digits = clause.houses or ("",), self._digits()
            truths = tuple(f"{digit}{house}" for digit in digits for house in self.houses)
            return replace(self._remarking("empty", "clash", digits=digits, houses=houses), truths=truths)
        cells = clause.cells or self._subject()
        if not cells or (not has("CELL", "THERE", "IT") and has("PLAIN")) or not self.focus.facts:
            return self._said("mention" if has(*ENTITIES) else "chatter")
        if (
            not has("CELL", "THERE")
            and has("NOT")
            and any(
                w.text.startswith(("place", "spot", "home", "nowhere", "no room", "cell"))
                for w in clause.words
            )
        ):
            return self._said("clash")
        statement = self._remarking("empty", "clash", cells=cells)
        statement.remarks += [self._remark("within", cells=cells, houses=tuple(self.houses))] * bool(
            self.houses
        )
        return replace(statement, truths=tuple(map(cell_name, cells)))

    def _is_left_with_nothing(self) -> bool:
        """`row 3 has no 5`, `there is nowhere for the 5`, `r1c2 has no candidates`."""
        clause, has = self.clause, self.has
        if not self.denials or has("OTHER", "ONLY", "BOTH") or self.count > 1 or not self.focus.facts:
            return False
        is_nothing = any(
            word.text in ("nothing", "nowhere", "no room", "none", "anything", "anywhere")
            for word in clause.words
        )
        is_none = is_nothing or (
            has("COUNTED") and clause.index("NOT", "OFF") < clause.index("COUNTED") and has("NOT")
        )
        if has("CELL"):
            return not has("DIGIT") and (
                is_none or any(word.text.startswith("last") for word in clause.words)
            )
        if has("HOUSE"):
            return (
                len({house[0] for house in self.houses}) < 2
                and not self._crossed()
                and not has("THERE")
                and (
                    not has("ANY")
                    or any(w.text.startswith(("pos", "place", "spot", "home", "loc")) for w in clause.words)
                )
                or is_none
                and not self.houses[1:]
            )
        return is_none and not (has("DIGIT") and has("IT", "THERE"))

    def _about_a_cell(self) -> Statement | None:
        """That it is filled, or has so many candidates."""
        clause, has = self.clause, self.has
        cells = clause.cells or (
            self._subject() if has("IT", "THERE", "THEM") or "WHICH" in clause.leads else ()
        )
        if not cells or has("DIGIT") or self.denials:
            return None
        is_counted = (
            self.count > 1
            and has("COUNTED")
            and has("HAS", "ONLY")
            and clause.index("CELL", "IT", "WHICH") < clause.index("COUNT")
        )
        if has("BIVALUE") or (is_counted and not has("HOUSE")):
            remark = self._remark("count", cells=cells, number=2 if has("BIVALUE") else self.count)
        elif has("FILLED"):
            remark = self._remark("filled", cells=cells)
        else:
            return None
        return self._said("remark", remarks=[remark, *self._within(cells)])

    def _within(self, cells: tuple[Cell, ...]) -> list[Remark]:
        is_loose = self.has("OFF", "MAKE", "OUT") and not self.has("ONLY")
        return [self._remark("within", cells=cells, houses=tuple(self.houses), is_aside=is_loose)] * bool(
            self.houses
        )

    def _crossed(self) -> str:
        """The house in which "it" is being looked for, if this clause names another that crosses it."""
        focus = self.focus
        is_case = self.is_supposed and focus.case is not None
        house = focus.case_house if is_case else focus.house
        if not house or not self.houses or any(other[0] == house[0] for other in self.houses):
            return ""
        is_same = not self.clause.digits or self.clause.digits == (
            focus.case.digits if is_case and focus.case else focus.digits
        )
        is_subject = self.clause.index("HOUSE") < self.clause.index(*VERBS) < len(self.clause.words)
        is_open = (
            is_case
            or not focus.facts
            or is_off(focus.facts[-1]) is False
            and len(focus.last) > 1
            or not self.clause.digits
        )
        return (
            house if is_same and is_open and not is_subject and not self.has("ONLY", "OTHER", "THEM") else ""
        )

    def _about_houses(self) -> Iterator[Statement]:
        has, digits = self.has, self._digits()
        owners, others = self._owners()
        if self.denials and (has("OTHER", "ANY") or not others):
            yield from self._rest_of_house(digits)
        elif (
            others
            and digits
            and (has("DIGIT", "IT", "ONLY") or self.is_supposed or "OR" in self.clause.leads)
        ):
            for owner in owners:
                yield from self._facts([run for run in crossing(owner, others) if run], digits, owner)
        elif has("ONLY", "STRONG") or (self.count and has("DIGIT")):
            yield from self._counted(digits)
        else:
            yield self._said("mention" if has("DIGIT") or self.houses else "chatter")

    def _owners(self) -> tuple[list[str], list[str]]:
        """The houses whose digit it speaks of, and the houses that it puts the digit in."""
        earlier = [house for house in self.focus.houses if self.houses and house[0] != self.houses[0][0]]
        is_related = (
            self.has("THEM", "THERE", "BOTH")
            or self.clause.words[0].text == "where"
            or "WHICH" in self.clause.leads
        )
        if (
            is_related
            and earlier[1:]
            and len(earlier) == len(self.focus.houses)
            and len({h[0] for h in self.houses}) == 1
            and self.has("ONLY")
        ):
            return earlier, self.houses
        if crossed := self._crossed():
            return [crossed], self.houses
        clause = self.clause
        first = [house for house in self.houses if house[0] == self.houses[0][0]]
        second = [house for house in self.houses if house not in first]
        only = clause.index("ONLY")
        is_turned = second and clause.index("HOUSE") < clause.index("IS") < only < clause.index(
            "DIGIT"
        ) < len(clause.words)
        return (second, first) if is_turned else (first, second)

    def _rest_of_house(self, digits: tuple[int, ...]) -> Iterator[Statement]:
        """`no other place in the row` gives a reason; `no other cell in the row can be 5` draws a consequence."""
        is_reason = (
            "BECAUSE" in self.clause.leads
            or self.clause.is_bracketed
            or not self.has("OFF", "OUT", "MAY", "ANY")
        )
        if (
            self.has("NOT")
            and self.has("OTHER")
            and is_reason
            and not any(w.text.startswith("can") for w in self.clause.having("NOT"))
        ):
            self.denials = 0
            yield from self._counted(digits, is_only=True)
        elif digits and (self.has("OTHER", "ANY", "OFF", "OUT")):
            yield self._clearing(houses=self.clause.houses)
        else:
            yield self._said("unread" if self.has("DIGIT") or self.houses else "chatter")

    def _counted(self, digits: tuple[int, ...], *, is_only: bool = False) -> Iterator[Statement]:
        """`the only place left in the row` speaks of the last cell if it can, and else it only counts."""
        focus, clause, houses = self.focus, self.clause, self.clause.houses
        cells = focus.listed if self.has("THEM") or self.count > 1 else focus.last
        last = terms_in(focus.facts[-1])[-1] if focus.facts else None
        is_denied = last is not None and last.negated and last.cells == cells
        is_inside = bool(cells) and (not self.houses or set(cells) <= set(cells_of_houses(self.houses)))
        is_apposed = not clause.has("HAS", "THEM") and bool(
            clause.is_bracketed or clause.leads & {"WHICH"} or clause.has("IT") or not clause.has_verb
        )
        is_inside = is_inside or (
            is_apposed and last is not None and last.digits == digits and not last.negated
        )
        is_about_it = is_inside and (last is None or last.cells != cells or last.digits == digits)
        if not digits:
            yield self._said("mention" if self.houses else "chatter")
        elif self.count == 1 and (self.has("MAY") or not self.houses) and not self.has("OTHER", "COUNTED"):
            yield self._said("mention")  # `a row can have only one 5` is a rule
        elif is_denied and is_about_it and not is_only and not self.count and not self.has("OTHER", "STRONG"):
            yield self._remarking("only", cells=cells, digits=digits, houses=houses)
        elif is_only and is_denied and is_about_it:
            truths = tuple(f"{digits[0]}{house}" for house in self.houses)
            yield replace(self._remarking("empty", "clash", digits=digits, houses=houses), truths=truths)
        elif (
            is_about_it and not is_denied and not self.has("STRONG") and (not self.count or self.has("THEM"))
        ):
            yield from self._facts([cells], digits, houses[0], is_only=True)
        else:
            number = (
                2 if self.has("STRONG") else (self.count or 1) + (self.has("OTHER") and not self.count - 1)
            )
            is_loose = clause.has("OTHER") or not self.count and not self.has("STRONG")
            yield self._remarking("count", digits=digits, houses=houses, number=number, is_aside=is_loose)

    def _about_cells(self) -> Iterator[Statement]:
        clause, has, focus = self.clause, self.has, self.focus
        if focus.is_generic and not has("CELL", "PLAIN") and self.denials and self._digits():
            yield self._clearing(others=focus.last)
        elif (
            not has("CELL")
            and has("ANY", "OTHER")
            and self.denials
            and has("DIGIT")
            and not has("IT", "THERE")
        ):
            yield self._clearing()
        elif not self._states_a_fact():
            is_denial = self.denials and not has(*ENTITIES, "PLAIN", "COUNTED", "OTHER", "ROLE", "COLOUR")
            is_wrong = has("GONE") and not has(*ENTITIES, "ROLE", "COLOUR", "COUNT")
            yield self._said("clash" if is_denial or is_wrong else "mention" if has(*ENTITIES) else "chatter")
        else:
            runs = [word.cells for word in clause.having("CELL")] or [(cell,) for cell in self._subject()]
            digits, is_found = self._digits(), bool(runs)
            if is_found and digits and (has("DIGIT") or len(digits) == 1 or self.denials):
                yield from self._facts(runs, digits, next(iter(clause.houses), ""))
            else:
                yield self._said(
                    "unread"
                    if self.denials and has(*ENTITIES)
                    else "mention"
                    if has(*ENTITIES)
                    else "chatter"
                )

    def _states_a_fact(self) -> bool:
        clause, has = self.clause, self.has
        if (clause.is_complete and has("CELL")) or self._offered():
            return True
        if has("LOOK") or ("WHICHEVER" in clause.leads and not self.denials):
            return False
        if has("CELL"):
            return self.denials > 0 or has("STRONG") or self._is_elliptical()
        if has("DIGIT"):
            is_general = (
                has("COUNT", "ANY")
                and not has("IT", "THEM", "THERE", "ONLY")
                or has("PLAIN")
                and not has("IT", "THEM", "THERE", "ONLY", "MUST", "MAKE", "ROLE", "EITHER")
                and not self.denials
            )
            is_topic = any(word.text in ("where", "about") for word in clause.words) or has("STRONG")
            is_said = (
                clause.has_verb
                or self.denials
                or has("THERE", "ONLY", "ON")
                or self.is_supposed
                or self._is_an_option()
                or bool(clause.leads & {"OR", "SO"})
            )
            is_general = is_general or (
                has("COUNT") and has("THEM") and clause.index("COUNT") < clause.index("THEM")
            )
            return bool(is_said) and not is_general and not is_topic
        if has("PLAIN", "COUNTED", "COUNT", "OTHER", "ANY", "COLOUR"):
            return False
        if self.is_supposed:
            return has("IT", "THERE") and has("IS", "ON") or bool(self.denials)
        is_removal = has("OFF", "OUT", "DROP", "GO") and self.denials > 0
        is_denial = self.denials > 0 and not has("GONE") and not clause.leads & {"BUT", "WHICH"}
        is_out = has("GONE") and not any(
            word.text in ("impossible", "wrong", "illegal", "invalid") for word in clause.words
        )
        return has("IT", "THERE", "THEM") and (is_removal or is_denial or is_out)

    def _is_elliptical(self) -> bool:
        """`r4c8 is`, `it goes in r4c8`, `if r4c8`: the digit is the last one."""
        clause, has, case = self.clause, self.has, self.focus.case
        if (
            has("ON", "ONLY")
            and not has("PLAIN")
            or any(word.text[:2] in ("so", "as") for word in clause.having("DITTO"))
        ):
            return True
        if (
            has("PLAIN", "COUNT")
            or clause.words[0].text in ("take", "pick", "choose", "select")
            and not self.is_supposed
            and "CAUSE" not in clause.leads
        ):
            return False
        if clause.has_verb:
            if not (
                self.focus.facts
                or self.is_supposed
                or has("IT", "MUST", "EITHER")
                or clause.leads & {"SO", "OR"}
            ):
                return False
            is_in_house = (
                has("HOUSE") and not has("IT", "MUST") and clause.index("CELL") < clause.index("HOUSE")
            )
            return not is_in_house and not (has("COUNTED") and not has("IT"))
        is_option = (
            case is not None
            and len(case.digits) == 1
            and (set(clause.cells) < set(case.cells) or self.focus.case_house != "")
        )
        return (
            is_option
            and (self.is_supposed or "OR" in clause.leads or clause.words[0].text == "with")
            or (
                clause.words[0].kind == "SMALL"
                and clause.words[0].text in ("in", "to")
                and "THEN" in clause.leads
                and "WHICH" not in clause.leads
            )
        )

    def _facts(
        self, runs: list[tuple[Cell, ...]], digits: tuple[int, ...], house: str, *, is_only: bool = False
    ) -> Iterator[Statement]:
        cells = tuple(dict.fromkeys(cell for run in runs for cell in run))
        if not cells:
            yield self._said("unread")
            return
        remarks = self._within(cells) if self.has("CELL") or is_only else []
        if self.denials:
            yield self._denied(cells, digits, remarks)
            return
        terms = self._affirmed(runs, cells, digits)
        for term in terms:
            truths = (
                tuple(f"{digit}{house}" for digit in term.digits)
                if house[1:] and (len(digits) == 1 or cells[1:])
                else ()
            )
            options: list[Node] = (
                [replace(term, cells=run) for run in runs]
                if term.cells[1:]
                else [replace(term, digits=(digit,), join="") for digit in term.digits]
            )
            is_confined = (
                house
                and (is_only or self.has("ONLY", "STRONG"))
                and (len(term.digits) == 1 or len(term.cells) > 1)
            )
            if is_confined and not self.has("BIVALUE") and not self._is_only_candidate():
                remarks.append(
                    self._remark(
                        "only",
                        cells=cells,
                        digits=term.digits,
                        houses=tuple(h for h in self.clause.houses if h[0] == house[0] and self.has("CELL"))
                        or (house,),
                        number=int(self.has("OTHER") and self.has("ONLY")),
                    )
                )
            yield self._said(
                "fact",
                node=term,
                options=tuple(options),
                truths=truths,
                remarks=remarks,
                is_possible=self._is_possible(),
            )
            remarks = []

    def _is_only_candidate(self) -> bool:
        """`r1c2 in row 1 can only be 5` speaks of the cell, whatever house it names."""
        clause = self.clause
        return clause.index("CELL") < clause.index("HOUSE") < clause.index("ONLY") < len(
            clause.words
        ) and clause.index("ONLY") < clause.index("DIGIT")

    def _is_possible(self) -> bool:
        if self.has("ONLY", "MUST", "OR", "EITHER", "STRONG", "MAKE", "ON", "WOULD") and not self.has("LOOK"):
            return False
        is_listed = self.has("HAS") and self.clause.index("HOUSE") > self.clause.index("HAS")
        is_named = (
            not self.clause.has_verb
            and not self.has("HOUSE")
            and self.has("CELL")
            and not self.clause.leads & {"SO", "ARROW", "THEN", "CAUSE"}
        )
        is_candidate = any(
            word.text.startswith(("candidate", "option", "possib", "pencil"))
            for word in self.clause.having("COUNTED")
        )
        return self.has("MAY", "LOOK") or is_listed or is_named or is_candidate

    def _denied(self, cells: tuple[Cell, ...], digits: tuple[int, ...], remarks: list[Remark]) -> Statement:
        clause = self.clause
        if (
            clause.index("NOT") < clause.index("BOTH") < len(clause.words)
            and not any(w.text in ("each",) for w in clause.having("BOTH"))
            and self.has("IS")
        ):
            if len(digits) == 1 and cells[1:]:
                remarks.append(self._remark("sees", cells=cells, others=cells, number=len(cells) - 1))
                return self._said(
                    "remark", remarks=[*remarks, self._remark("has", cells=cells, digits=digits)]
                )
            return self._said("fact", node=self._term(digits, cells, join="&", negated=True), remarks=remarks)
        if self.has("RESPECTIVELY"):
            return self._said("unread")
        if self.has("OTHER", "ONLY") and (
            self.has("OFF")
            and clause.index("OTHER", "ONLY") < clause.index("DIGIT")
            and self.has("THAT")
            or any(w.text == "outside" for w in clause.words)
        ):
            return self._said("unread")
        if self.has("OTHER", "ANY") and not self.has("DIGIT", "IT"):  # `the other candidates go from r1c2`
            return self._remarking("clears", cells=cells)
        return self._said(
            "fact",
            node=self._term(digits, cells, join="|" if digits[1:] else "", negated=True),
            remarks=remarks,
        )

    def _affirmed(
        self, runs: list[tuple[Cell, ...]], cells: tuple[Cell, ...], digits: tuple[int, ...]
    ) -> list[Term]:
        has = self.has
        if len(cells) == 1:
            return [self._term(digits, cells, join="|" if digits[1:] else "")]
        is_any = (
            has("OR", "EITHER", "STRONG")
            or not has("CELL", "THEM", "BOTH", "ROLE")
            or (has("HOUSE") and not has("CELL"))
        )
        if len(digits) == 1:
            is_group = (
                is_any
                or len(runs) == 1
                or has("JOIN", "DASH")
                or (has("ONLY") and not has("BOTH"))
                or (share_a_house(cells) and not has("BOTH") and not self._is_possible())
            )
            return [self._term(digits, cells)] if is_group else [self._term(digits, run) for run in runs]
        is_in_them = (
            self.clause.index("DIGIT") < self.clause.index("CELL", "THEM") < len(self.clause.words)
            or has("HOUSE")
            and not has("CELL")
        )
        is_paired = len(digits) == len(runs) == len(self.clause.having("DIGIT")) and not has(
            "BOTH", "OR", "ONLY", "HAS", "JOIN"
        )
        if (
            has("RESPECTIVELY")
            or (is_paired and not is_in_them and not share_a_house(cells))
            or (is_paired and not is_in_them and "SO" in self.clause.leads)
        ):
            return [self._term((digit,), run) for digit, run in zip(digits, runs, strict=False)]
        if (
            is_in_them
            and len(digits) <= len(cells)
            and not has("BIVALUE")
            and not (has("COUNTED") and not has("HOUSE"))
        ):
            return [
                self._term(
                    digits,
                    cells,
                    join="|"
                    if has("OR") and not has("BOTH") and self.clause.index("OR") < self.clause.index("CELL")
                    else "",
                )
            ]
        return [self._term(digits, (cell,), join="|") for cell in cells]


def _denials(clause: Clause) -> int:
    """How many of its words say no. `rub it out` and `neither ... nor` say it once."""
    words = clause.words
    count = len(clause.having("NOT", "GONE")) + clause.has("OFF") or int("NOR" in clause.leads)
    is_taken = clause.index("DIGIT", "IT") < clause.index("FROM") < len(words) and "CAUSE" not in clause.leads
    is_dropped = clause.has("DROP") and not clause.has("INTO")
    rest = words[clause.index("GO") + 1 :]
    is_going = clause.has("GO") and all(
        word.kind in ("SMALL", "MUST") and word.text not in ("in", "here") for word in rest
    )
    is_going = (
        is_going
        and clause.has("CELL", "THERE", "THEM", "IT", "DIGIT")
        and not clause.has("ONLY", "NOT", "HOUSE")
        and not any(word.text == "where" for word in words)
        and "WHICHEVER" not in clause.leads
    )
    if clause.has("OUT") and clause.has("NOT"):
        return 2
    return count or int(clause.has("OUT") or is_taken or is_dropped or is_going)
