"""YZF Sudoku's steps of several lines or branches: whips, dynamic chains, force chains and blossom loops."""

from collections.abc import Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, product
from typing import Any, NamedTuple

from lark import Transformer

from logic_aic.errors import InputError, Span
from logic_aic.model.details import Detail, Stem
from logic_aic.model.notation_details import Emptied, Held, Implied
from logic_aic.model.steps import Chain, Kraken, Label, Net, Node, Pattern, Step, Term
from logic_aic.read import nrc
from logic_aic.read.chains import Implications, fact_of, term_of
from logic_aic.read.eureka import read_branch
from logic_aic.read.implications import read_line, truth_named
from logic_aic.read.lines import Found, Lines
from logic_aic.read.parsing import build
from logic_aic.read.scanning import before_arrow, cut, find, fits, is_next_line, words_in
from logic_aic.read.tokens import Token, Tokens, cells_of, digits_of, span_of, text_of
from logic_aic.read.yzf_nodes import GRAMMAR, LabelBuilder, is_label, read_labelled
from logic_aic.sudoku.cells import cell_name

_SECTION_WORDS = {"source", "on", "off", "branch", "conclusion", ":"}


class _Said(NamedTuple):
    """What the words around the chains say."""

    details: tuple[Detail, ...] = ()
    truths: tuple[str, ...] = ()
    labels: tuple[Label, ...] = ()


def take(lines: Lines, at: int) -> Found | None:
    tokens = lines[at].tokens
    colon = find(tokens, (":",))
    if colon is None or colon + 1 == len(tokens):
        return None
    title, rest = tokens[: colon + 1], tokens[colon + 1 :]
    names = words_in(title)
    if names & {"whip", "braid"} and rest[0].text in ("=>", "supposing"):
        return _whip(lines, at, title)
    if "dynamic" in names and rest[0].text == "if" and words_in(rest) & {"simultaneously", "lead"}:
        return _dynamic_chain(lines, at, title, rest)
    if {"force", "chain"} <= names and words_in(rest) & {"has", "collapse"} and "|" in words_in(rest):
        return _force_chain(at, title, rest)
    if {"blossom", "loop"} <= names and _has_caption(lines, at + 1, "burring"):
        return _blossom_loop(lines, at, title, rest)
    if fits(rest, 0, ("continuous",), ("loop",), ("eliminations",)):  # with neither a chain nor a result
        step = Step(Pattern(text_of(title[:-1])), skipped=(span_of(rest),), span=span_of(rest))
        return Found(step, at + 1, title)
    return _labelled_chain(at, title, rest)


def _has_caption(lines: Lines, at: int, word: str) -> bool:
    return is_next_line(lines, at) and lines[at].tokens[0].text == word


def _labelled_chain(at: int, title: Tokens, rest: Tokens) -> Found | None:
    """Plain Eureka is left to its own reader."""
    body = before_arrow(rest)
    has_label = any(is_label(body, index) for index in range(len(body)))
    if not has_label and not ("complex" in words_in(title) and "=" in words_in(body)):
        return None
    try:
        chain, details = read_labelled(body)
    except InputError:
        return None
    if not any(link.truths or link.label for link in chain.links):
        return None
    return Found(Step(chain, details=details, span=span_of(body)), at + 1, title, rest[len(body) :])


def _said(tokens: Tokens, start: str, line_end: Span) -> _Said:
    if not tokens:
        raise InputError("syntax", "a part of this step is missing here", line_end)
    return build(_Builder(), GRAMMAR.parse(tokens, start))


def _whip(lines: Lines, at: int, title: Tokens) -> Found | None:
    """The name and the result are printed twice, in one heading or in two."""
    name = [token.text for token in title]
    is_repeated = at + 1 < len(lines) and [token.text for token in lines[at + 1].tokens[: len(title)]] == name
    first = at + 1 + is_repeated
    found = nrc.take(lines, first, title) if is_next_line(lines, first) else None
    if found is None:
        return None
    details, results, noted = list(found.step.details), list[Tokens](), list[Span]()
    for line in lines[at:first]:
        sentence, *stated = cut(line.tokens[len(title) :], "=>")
        details += _said(sentence, "supposing", line.span).details if sentence else ()
        results += [result[:-1] if result[-1].text == ":" else result for result in stated if result]
        noted.append(span_of(line.tokens[: len(title)]))
    tail = [token for result in results for token in (title[-1]._replace(type="SIGN", text="=>"), *result)]
    if len({text_of(result) for result in results}) == 1:
        tail, noted = tail[: len(results[0]) + 1], [*noted, *map(span_of, results[1:])]
    step = replace(found.step, details=tuple(details), span=lines[at].span.to(found.step.span))
    return Found(step, found.end, title, [*tail, *found.tail], tuple(noted))


def _dynamic_chain(lines: Lines, at: int, title: Tokens, rest: Tokens) -> Found | None:
    sentence = cut(rest, ",")[0]
    said = _said(sentence, "dynamic", lines[at].span)
    sections: list[list[Chain]] = []
    end, noted = at + 1, []
    while end < len(lines):
        tokens = lines[end].tokens
        if tokens[-1].text == ":" and words_in(tokens) <= _SECTION_WORDS:
            sections.append([])
        elif sections and fits(tokens, 0, ("chain",), ("DIGITS",), (":",), ("CELLS",)):
            read = read_line(tokens[3:])
            if read.details or read.skipped or any(link.back > 1 for link in read.chain.links):
                raise InputError("syntax", "this line may have only statements and arrows", lines[end].span)
            sections[-1].append(read.chain)
            noted.append(lines[end].span)  # its statements are all in the merged line
        else:
            break
        end += 1
    if not sections or not all(sections):
        raise InputError("syntax", "the lines of this dynamic chain are missing", lines[at].span)
    net, span = Net(tuple(map(_merged, sections))), span_of(rest).to(lines[end - 1].span)
    step = Step(net, details=said.details, notation="forcing", span=span)
    return Found(step, end, title, rest[len(sentence) :], tuple(noted))


def _merged(paths: list[Chain]) -> Chain:
    """The paths under one heading as one line, in which each statement follows all that lead to it."""
    sources: dict[Node, dict[Node, Span]] = {paths[0].nodes[0]: {}}
    for path in paths:
        if path.nodes[0] != paths[0].nodes[0]:
            raise InputError("syntax", "lines under one heading share their assumption", path.nodes[0].span)
        for (before, node), link in zip(pairwise(path.nodes), path.links, strict=True):
            sources.setdefault(node, {}).setdefault(before, link.span)
    try:
        first, *others = TopologicalSorter(sources).static_order()
    except CycleError as error:
        raise InputError("syntax", "this statement is derived from itself", error.args[1][0].span) from None
    line, places = Implications(first), {first: 0}
    for node in others:
        source = max(sources[node], key=places.__getitem__)
        line.at = places[source]
        line.add(node, sources[node][source])
        places[node] = line.at
    return line.chain()


def _force_chain(at: int, title: Tokens, rest: Tokens) -> Found:
    body = before_arrow(rest)
    reason = cut(body, "|")[-1]
    said = _said(reason, "stem", span_of(rest))
    branches, span = cut(body[: -len(reason) - 1], ";"), span_of(body)
    if not all(branches):
        raise InputError("syntax", "a branch of this force chain is missing", span)
    if branches[-1][0].text == "...":  # the list is cut, so there is too little to check
        return Found(Step(Pattern(text_of(title[:-1])), span=span), at + 1, title, rest[len(body) :], (span,))
    read = list(map(read_labelled, branches))
    kraken = Kraken(tuple(branch.chain for branch in read), said.truths)
    details = (*said.details, *(detail for branch in read for detail in branch.details))
    step = Step(kraken, labels=said.labels, details=details, span=span)
    return Found(step, at + 1, title, rest[len(body) :])


def _blossom_loop(lines: Lines, at: int, title: Tokens, rest: Tokens) -> Found:
    """The loop leaves the stem and returns to it, so both of its ends are cases."""
    stem = before_arrow(rest)
    said = _said(stem, "blossom", span_of(rest))
    chains, end, noted = list[Chain](), at + 1, []
    while _has_caption(lines, end, "burr" if chains else "burring"):
        caption, *others = cut(lines[end].tokens, ":")
        if not others or not others[0] or len(caption) > 3:
            raise InputError("syntax", "a chain is missing after this caption", lines[end].span)
        chains.append(read_branch(lines[end].tokens[len(caption) + 1 :]))
        noted += [token.span for token in caption if token.type == "DIGITS"]
        end += 1
    chains.insert(1, Chain(chains[0].nodes[-1:], ()))
    kraken = Kraken((*chains, *_unprinted_cases(said.details[0], chains)), said.truths)
    span = span_of(stem).to(lines[end - 1].span)
    step = Step(kraken, details=said.details, called_loop=span_of(title), span=span)
    return Found(step, end, title, rest[len(stem) :], tuple(noted))


def _unprinted_cases(stem: Detail, chains: list[Chain]) -> Iterator[Chain]:
    """A candidate of the stem that is weakly linked straight into the loop gets no line."""
    heads = [chain.nodes[0] for chain in chains]
    printed = {pair for head in heads if isinstance(head, Term) for pair in product(head.digits, head.cells)}
    for digit, cell in product(stem.digits, stem.cells) if isinstance(stem, Stem) else ():
        if (digit, cell) not in printed:
            yield Chain((Term((digit,), (cell,), span=stem.span),), ())


class _Builder(Transformer[Token, _Said]):
    rectangle = LabelBuilder.rectangle

    def candidate(self, tokens: Tokens) -> Term:
        return term_of(digits_of(tokens[0]), tokens[1:], span_of(tokens))

    def fact(self, tokens: Tokens) -> Term:
        return term_of(digits_of(tokens[2]), tokens[:1], span_of(tokens), negated=tokens[1].text == "<>")

    def emptied(self, tokens: Tokens) -> Emptied:
        return Emptied(span_of(tokens), truth_named(tokens))

    def supposing(self, parts: list[Any]) -> _Said:
        target, emptied = parts
        return _Said((Implied(target.span, fact_of(target), fact_of(target)), emptied))

    def dynamic(self, facts: list[Term]) -> _Said:
        assumed = facts[0]
        return _Said(tuple(Implied(assumed.span.to(f.span), fact_of(assumed), fact_of(f)) for f in facts[1:]))

    def verity(self, facts: list[Term]) -> _Said:
        result = facts[-1]
        return _Said(tuple(Implied(f.span.to(result.span), fact_of(f), fact_of(result)) for f in facts[:-1]))

    def cell_stem(self, tokens: Tokens) -> _Said:
        stem = Stem(span_of(tokens), cells=cells_of(tokens[0]))
        return _Said((stem,), (truth_named(tokens),))

    def house_stem(self, tokens: Tokens) -> _Said:
        stem = Stem(span_of(tokens), house=tokens[1].text, digits=digits_of(tokens[0]))
        return _Said((stem,), (truth_named(tokens),))

    def deadly_stem(self, labels: list[Label]) -> _Said:
        return _Said(labels=tuple(labels))

    def blossom(self, tokens: Tokens) -> _Said:
        stem = self.candidate(tokens)
        return _Said((Stem(stem.span, cells=stem.cells, digits=stem.digits),))

    def blossom_set(self, tokens: Tokens) -> _Said:
        stem = self.candidate(tokens)
        return _Said((Held(stem.span, stem.cells, stem.digits),), tuple(map(cell_name, stem.cells)))
