"""Judging an argument in words. It is a net whose cases may nest, and whose facts may be plain truths."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from logic_aic.checking.attempts import Attempt, attempt, concluded, open_claims
from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.checking.judge_links import Unstated
from logic_aic.checking.readings import Reading
from logic_aic.errors import InputError, Span
from logic_aic.logic.conclusions import Premises
from logic_aic.logic.links import Answer, Context
from logic_aic.logic.meaning import is_out_of_reach, meaning
from logic_aic.model import problems
from logic_aic.model.links import Kind
from logic_aic.model.problems import Fault
from logic_aic.model.propositions import Clause, Not, Proposition, Some, mentioned, negate
from logic_aic.model.remarks import Remark, WrongRemark
from logic_aic.model.steps import Chain, Claim, Compound, Contradiction, Link, Net, Node, Step, Term
from logic_aic.sudoku.cells import Mask, digits_in
from logic_aic.write.nets import as_chains

_MOST_RESCUES = 5


@dataclass(slots=True, eq=False)
class _Case:
    """A supposition, with all that is known under it. The outermost supposes nothing."""

    context: Context
    nodes: list[Node] = field(default_factory=list)  # the last of them is where the next link starts
    cases: dict[Node, "_Case"] = field(default_factory=dict)
    clauses: list[Clause] = field(default_factory=list)  # what its links, and those of its cases, have shown
    is_refuted: bool = False
    covered: int = 0  # how many of its cases have been put together


def attempt_words(judge: LinkJudge, net: Net) -> Attempt:
    walk = _Walk(judge)
    for line in net.lines:
        walk.line(line)
    walk.finish()
    tried = walk.attempt(net)
    if placed := [claim for claim in tried.unproved if claim.placed and walk.is_whole]:
        walk.end_cases_on(placed[0])
        other = walk.attempt(net)
        tried = other if len(other.unproved) < len(tried.unproved) else tried
    return _as_loop(judge, net, tried) if tried.unproved and walk.is_whole else tried


def _as_loop(judge: LinkJudge, net: Net, tried: Attempt) -> Attempt:
    """A line that comes round to its start is a loop, which also locks the spare digits of its sets."""
    with suppress(InputError):
        chain = as_chains(judge.step, judge.grid)
        if isinstance(chain, Chain) and len(net.lines) == 1:
            other = attempt(judge, Reading(chain), Unstated(), strict=False)
            return other if other.is_clean and other.premises.reason == "loop" else tried
    return tried


class _Walk:
    def __init__(self, judge: LinkJudge) -> None:
        self.judge, self.grid = judge, judge.grid
        self.links: list[JudgedLink] = []
        self.top = _Case(Context(self.grid))
        self.offered: Mask = 0  # the candidates that the text itself offers as cases
        self.rescues = _MOST_RESCUES
        for remark in judge.step.details:
            if isinstance(remark, Remark) and remark.says == "cases" and remark.node:
                self._choice(remark, remark.node)

    @property
    def is_whole(self) -> bool:
        return all(link.holds for link in self.links)

    def attempt(self, net: Net) -> Attempt:
        lemmas = tuple(link.lemma for link in self.links if link.lemma)
        premises = Premises(lemmas, reason="net", lists_all=not open_claims(self.judge))
        return concluded(self.judge, Reading(net), list(self.links), premises)

    def _examine(
        self, kind: Kind, link: Link, nodes: Sequence[Node], case: _Case, earlier: Sequence[Clause] = ()
    ) -> JudgedLink:
        said = tuple(meaning(node, self.grid.variant) for node in nodes)
        judged = self.judge.examine(kind, link, tuple(nodes), said, case.context, tuple(earlier))
        judged.foregone = None  # prose may well say what is true anyway
        is_explained = not judged.holds or judged.answer.is_compressed
        judged.question = replace(judged.question, context=case.context.merged() if is_explained else None)
        return judged

    def _record(self, judged: JudgedLink, path: Sequence[_Case]) -> None:
        if not judged.holds and self.rescues:
            self.rescues -= 1
            self.judge.try_uniqueness(judged, unnamed=False)
        if not judged.holds and not self.judge.has_grid:
            self.judge.assume(judged)
        self.links.append(judged)
        for case in path if judged.lemma else ():
            case.clauses += [judged.lemma.clause] if judged.lemma else []

    def _choice(self, remark: Remark, node: Node) -> None:
        digits = digits_in(mentioned(meaning(node, self.grid.variant)))
        link = Link(
            "strong", truths=tuple(f"{d}{house}" for d in digits for house in remark.houses), span=remark.span
        )
        judged = self._examine("cases", link, _options(node), self.top)
        judged.is_optional = remark.is_optional
        self.offered |= mentioned(meaning(node, self.grid.variant))
        self._record(judged, [self.top])

    def line(self, line: Chain) -> None:
        head = line.nodes[0]
        path = [self.top]
        for node in head.parts if isinstance(head, Compound) and head.join == "&" else (head,):
            outer = path[-1]
            if node not in outer.cases:
                context = outer.context.merged(Context(self.grid, [meaning(node, self.grid.variant)]))
                outer.cases[node] = _Case(context, [node])
            path.append(outer.cases[node])
        case = path[-1]
        self._cover(path)
        for link, node in zip(line.links, line.nodes[1:], strict=True):
            earlier = case.clauses if case.cases else ()
            if isinstance(node, Contradiction):
                self._record(self._contradiction(link, node, case, earlier), path)
                case.is_refuted = True
                path[-2].context.add(negate(meaning(case.nodes[0], self.grid.variant)))
            else:
                self._record(self._implication(link, node, case, earlier), path)
                case.context.add(meaning(node, self.grid.variant))
                case.nodes.append(node)

    def _implication(self, link: Link, node: Node, case: _Case, earlier: Sequence[Clause]) -> JudgedLink:
        """Anything follows from a contradiction, so past one a fact must be plainly forced."""
        judged = self._examine("implies", link, (case.nodes[-1], node), case, earlier)
        is_idle = judged.holds and not earlier and (self._is_broken(case) or self._is_absurd(judged, case))
        if is_idle and not self._is_forced(judged.statements[1], case):
            judged.answer = Answer(None)
            judged.question = replace(judged.question, context=case.context.merged())
        return judged

    def _is_absurd(self, judged: JudgedLink, case: _Case) -> bool:
        """Whether the link's truths contradict each other here, and so would give any fact."""
        names = tuple(truth.name for truth in judged.answer.truths)
        nodes = (judged.nodes[0], Contradiction(judged.span))
        return (
            len(names) > 1 and self._examine("implies", replace(judged.link, truths=names), nodes, case).holds
        )

    def _is_broken(self, case: _Case) -> bool:
        left = self.grid.live & ~case.context.ruled_out
        is_emptied = any(not truth.mask & left for truth in self.grid.variant.truths)
        return is_emptied or any(is_out_of_reach(fact, left) for fact in case.context.facts)

    def _is_forced(self, fact: Proposition, case: _Case) -> bool:
        left, own = self.grid.live & ~case.context.ruled_out, mentioned(fact) & self.grid.live
        if isinstance(fact, Some):
            for known in case.context.facts:  # what is supposed to be true is not ruled out
                left |= known.mask if isinstance(known, Some) and known.mask.bit_count() == 1 else 0
            return any(
                truth.mask & own and not truth.mask & left & ~own for truth in self.grid.variant.truths
            )
        return not isinstance(fact, Not) or is_out_of_reach(fact.part, left)

    def _contradiction(self, link: Link, end: Node, case: _Case, earlier: Sequence[Clause]) -> JudgedLink:
        """One that names no place may be any fact that is ruled out, or any truth that is left empty."""
        left, variant = self.grid.live & ~case.context.ruled_out, self.grid.variant
        source = case.nodes[-1]
        if not link.truths:
            clashing = (
                node for node in reversed(case.nodes) if is_out_of_reach(meaning(node, variant), left)
            )
            emptied = [truth.name for truth in variant.truths if not truth.mask & left]
            found = next(clashing, None)
            source, link = found or source, link if found else replace(link, truths=tuple(emptied[:1]))
        return self._examine("implies", link, (source, end), case, earlier)

    def _cover(self, path: Sequence[_Case]) -> None:
        """That the cases under a supposition are all that there are, unless the text has said so."""
        case = path[-1]
        for inner in case.cases.values():
            self._cover([*path, inner])
        heads = list(case.cases)
        said = [meaning(head, self.grid.variant) for head in heads]
        is_evident = any(negate(one) in said for one in said)
        is_offered = case is self.top and not any(mentioned(one) & ~self.offered for one in said)
        if len(heads) > max(case.covered, 1) and not is_evident and not is_offered and len(heads) <= 9:
            judged = self._examine("cases", Link("strong", span=heads[0].span, implied=True), heads, case)
            judged.is_optional = True
            if judged.holds or not any(getattr(head, "negated", False) for head in heads):
                self._record(judged, path)
        case.covered = len(heads)

    def finish(self) -> None:
        self._cover([self.top])

    def end_cases_on(self, claim: Claim) -> None:
        """`Either way r1c2 is 5` may be the last link of each case."""
        node = Term((claim.digit,), claim.cells, span=claim.span)
        for case in _leaves(self.top):
            judged = self._implication(Link("implies", span=claim.span), node, case, ())
            if judged.holds and node not in case.nodes:
                self.links.append(judged)


def _leaves(case: _Case) -> Iterator[_Case]:
    for inner in case.cases.values():
        yield from () if inner.is_refuted else _leaves(inner) if inner.cases else (inner,)


def _options(node: Node) -> Sequence[Node]:
    """A choice as its cases, where that keeps every cell and digit of it."""
    if isinstance(node, Compound) and node.join == "|":
        return node.parts
    return (node,)


def excused(step: Step, faults: list[Fault]) -> list[Fault]:
    """An error is only a condition if it may be the reader's: it rests on a guess, or on unread words.

    A guessed fact or a misreading may also upset what comes after it.
    """
    errors = [fault.span for fault in faults if fault.weight == "error"]
    nodes = [node.span for line in getattr(step.body, "lines", ()) for node in line.nodes]
    guessed = [span for span in (*errors, *nodes) if any(_overlap(span, other) for other in step.ambiguous)]
    guessed += [span for span in step.ambiguous if nodes and min(nodes) < span < max(nodes)]
    unread = [span for span in step.skipped if step.notation == "english"]
    first = min((span.start for span in (*guessed, *unread)), default=None)

    def is_sure(fault: Fault) -> bool:
        if first is None or fault.weight != "error" or isinstance(fault, problems.Internal):
            return True
        if fault.span in guessed:
            return False
        if isinstance(fault, problems.FalseClaim):  # one in mid-text may be a fact of a line
            return fault.span == max((claim.span for claim in step.claims), default=None)
        if isinstance(fault, problems.DoesNotFollow):  # its reason may come after it
            is_followed = any(fault.span.end <= span.start and span.end <= first for span in nodes)
            return is_followed or (fault.span.end <= first and not unread)
        is_free = isinstance(fault, problems.NoSuchCandidate) or (
            isinstance(fault, WrongRemark) and not fault.remark.known
        )
        return is_free and (fault.span.end <= first or not (unread or set(errors) & set(guessed)))

    return [fault if is_sure(fault) else problems.MaybeUnread(fault.span, fault) for fault in faults]


def _overlap(first: Span, second: Span) -> bool:
    return first.start < second.end and second.start < first.end
