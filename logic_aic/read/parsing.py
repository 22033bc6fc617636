"""Feeding tokens to the grammars in grammar/, and putting a parser's complaints into a player's words."""

import os
import re
from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeAlias, TypeVar

from lark import Lark, Transformer, Tree
from lark.exceptions import VisitError
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift
from lark.parsers.lalr_parser_state import ParseConf

from logic_aic.errors import InputError, Span
from logic_aic.read.tokens import Token, Tokens, span_of, tokens_of

Parsed: TypeAlias = Tree[Token]
Phrases: TypeAlias = list[tuple[tuple[str, ...], str]]  # spellings as tokens, each with its terminal
Terminals: TypeAlias = tuple[str, ...] | frozenset[str]
Value = TypeVar("Value")

# A wheel holds grammar/ inside the package; a checkout holds it beside the package.
_PACKAGE = os.path.dirname(os.path.dirname(__file__))
FOLDER = next(filter(os.path.isdir, (os.path.join(_PACKAGE, up, "grammar") for up in (".", ".."))))
_SPELLING = re.compile(r"(?:\\.|[^\\|()])+")  # one alternative of a terminal, as lark compiles it
_END = "$END"
_MOST_STACKS = 1024  # that are kept


class _Fed(Lexer):
    """Lark asks for a lexer, but the tokens are fed to it one by one."""

    def __init__(self, _: object) -> None: ...

    def lex(self, *_: object) -> Iterator[Any]:
        return iter(())


class _Move(NamedTuple):
    """What a parser does with a terminal."""

    reductions: list[tuple[Callable[[list[Any]], Parsed], int]]  # each makes a tree of so many values
    stack: "_Stack"  # afterwards


class _Stack(dict[str, _Move | None]):
    """A parser's states, and by terminal its move from there, found on first use. None if it has none.

    A state's own list is wider, as LALR merges states, and a word that is in two terminals would be misnamed.
    """

    def __init__(
        self, tables: ParseConf[Any], states: tuple[int, ...], known: dict[object, "_Stack"]
    ) -> None:
        self._tables, self._states = tables, states
        self.known = known  # by their states, as all parses pass through the same few again and again
        self.may_end = _END in tables.states[states[-1]]

    def __missing__(self, terminal: str) -> _Move | None:
        move = self[terminal] = self._move(terminal)
        return move

    def _move(self, terminal: str) -> _Move | None:
        tables: Any = self._tables
        states, reductions = list(self._states), list[Any]()
        while (entry := tables.states[states[-1]].get(terminal)) is not None:
            action, target = entry
            if action is Shift:
                after = (*states, target)
                return _Move(reductions, self.known.setdefault(after, _Stack(tables, after, self.known)))
            if not _only_hands_on(target):
                reductions.append((tables.callbacks[target], len(target.expansion)))
            del states[len(states) - len(target.expansion) :]
            states.append(tables.states[states[-1]][target.origin.name][1])
            if states[-1] == tables.end_state and terminal == _END:
                return _Move(reductions, self)
        return None


def _reduce(values: list[Any], move: _Move) -> None:
    for make, count in move.reductions:
        first = len(values) - count
        values[first:] = [make(values[first:])]


def _only_hands_on(rule: Rule) -> bool:
    """Whether it is marked `?` and has one child, whose value is then its own."""
    kept = [
        child for child in rule.expansion if child.name[0] != "_" and not getattr(child, "filter_out", False)
    ]
    return bool(rule.options.expand1) and not rule.alias and len(kept) == len(rule.expansion) == 1


class Grammar:
    """The LALR parser of grammar/NAME.lark, built on first use.

    `shared` names further grammar files that are joined to it, `starts` the rules that a parse may start
    from, and `words` what a player calls each terminal that may be missing.
    """

    def __init__(
        self,
        name: str,
        *,
        shared: tuple[str, ...] = (),
        starts: tuple[str, ...] = ("start",),
        words: Mapping[str, str] | None = None,
    ) -> None:
        self.name, self.shared, self.starts, self.words = name, shared, starts, words or {}
        self._stacks: dict[str, _Stack] = {}

    @cached_property
    def parser(self) -> Lark:
        texts = []
        for name in ("common", *self.shared, self.name):
            with open(os.path.join(FOLDER, f"{name}.lark"), encoding="utf-8") as file:
                texts.append(file.read())
        # Lark rebuilds the tables if they are stale or damaged, and does without if they cannot be written.
        tables = os.path.join(FOLDER, "tables", self.name)
        return Lark(
            "\n".join(texts), parser="lalr", lexer=_Fed, start=list(self.starts), strict=True, cache=tables
        )

    def _start(self, rule: str) -> _Stack:
        if rule not in self._stacks or len(self._stacks[rule].known) > _MOST_STACKS:
            tables = self.parser.parse_interactive("", rule).parser_state.parse_conf
            self._stacks[rule] = _Stack(tables, (tables.start_state,), {})
        return self._stacks[rule]

    @cached_property
    def _phrases(self) -> dict[str, Phrases]:
        """The quoted spellings by their first token, the longest first."""
        phrases: dict[str, Phrases] = {}
        for terminal in self.parser.terminals:
            spellings = [terminal.pattern.value]
            if terminal.pattern.type == "re":
                found = _SPELLING.findall(terminal.pattern.value.replace("(?:", "("))
                spellings = ["\\".join(part.replace("\\", "") for part in s.split("\\\\")) for s in found]
            for spelling in spellings:
                phrase = _phrase(spelling)
                phrases.setdefault(phrase[0], []).append((phrase, terminal.name))
        for options in phrases.values():
            options.sort(key=lambda option: -len(option[0]))
        return phrases

    @cache  # noqa: B019  (grammars live for ever)
    def openers(self, terminals: Terminals | None) -> frozenset[str]:
        """The texts of the tokens that can start a phrase of these terminals, or of any."""
        return frozenset(
            text
            for text, options in self._phrases.items()
            if terminals is None or any(terminal in terminals for _, terminal in options)
        )

    def keyword(self, tokens: Tokens, at: int, among: Container[str] | None = None) -> tuple[Token, int]:
        """The longest quoted phrase at that place as one token, or the token itself; and what follows."""
        if (options := self._phrases.get(tokens[at].text)) is None:
            return tokens[at], at + 1
        return _named(tokens, at, options, bool if among is None else among.__contains__)

    def keywords(self, tokens: Tokens, among: Terminals | None = None) -> list[Token]:
        """The tokens with every quoted phrase of these terminals made one token, wherever it stands."""
        openers, named, done = self.openers(among), list[Token](), 0
        for at, token in enumerate(tokens):
            if token.text in openers and at >= done:
                named += tokens[done:at]
                phrase, done = self.keyword(tokens, at, among)
                named.append(phrase)
        return [*named, *tokens[done:]]

    def finds(self, tokens: Tokens, *terminals: str) -> Token | None:
        """The first phrase of one of these terminals among the tokens."""
        openers = self.openers(terminals)
        for at, token in enumerate(tokens):
            if token.text in openers and (named := self.keyword(tokens, at, terminals)[0]).type in terminals:
                return named
        return None

    def parse(self, tokens: Tokens, start: str = "start") -> Parsed:
        """The tree of all of the tokens, which must be some. Otherwise an `InputError` that says why not."""
        tree, _, stop, stack = self._run(tokens, 0, len(tokens), start)
        if tree is None or stop < len(tokens):
            raise self._complaint(tokens, stop, stack)
        return tree

    def longest(self, tokens: Tokens, at: int = 0, start: str = "start") -> tuple[Parsed, int] | None:
        """The tree of the longest run of tokens from `at` that the grammar takes, and where the run ends."""
        tree, ends, stop, _ = self._run(tokens, at, len(tokens), start)
        while tree is None and ends:
            end = ends.pop()
            tree, _, stop, _ = self._run(tokens[at:end], 0, end - at, start)
            stop += at
        return None if tree is None else (tree, stop)

    def _run(
        self, tokens: Tokens, at: int, end: int, start: str
    ) -> tuple[Parsed | None, list[int], int, _Stack]:
        """The tree, if it may end where it stopped; earlier ends; where it stopped; its stack there."""
        stack, phrases = self._start(start), self._phrases
        values, ends = list[Any](), list[int]()
        while at < end:
            token, after = tokens[at], at + 1
            if token.text in phrases:
                token, after = _named(tokens, at, phrases[token.text], stack.__getitem__)
            if (move := stack[token.type]) is None:
                break
            if stack.may_end:
                ends.append(at)
            if move.reductions:
                _reduce(values, move)
            values.append(token)
            stack, at = move.stack, after
        if move := stack[_END]:
            _reduce(values, move)
        return values[0] if move else None, ends, at, stack

    def _complaint(self, tokens: Tokens, at: int, stack: _Stack) -> InputError:
        if at < len(tokens):
            where, found = tokens[at].span, f"`{tokens[at].written[:40]}` cannot stand here"
        else:
            where, found = Span(tokens[-1].span.end - 1, tokens[-1].span.end), "the text ends too soon"
        names = dict.fromkeys(word for terminal, word in self.words.items() if stack[terminal])
        return InputError("syntax", found + (f": expected {' or '.join(names)}" if names else ""), where)


def _named(
    tokens: Tokens, at: int, options: Phrases, is_wanted: Callable[[str], object]
) -> tuple[Token, int]:
    first = tokens[at]
    for phrase, terminal in options:
        if not is_wanted(terminal):
            continue
        if len(phrase) == 1:
            return Token(terminal, first.text, first.span, first.written), at + 1
        run = tokens[at : at + len(phrase)]
        if tuple([token.text for token in run]) == phrase:
            written = " ".join(token.written for token in run)
            return Token(terminal, " ".join(phrase), span_of(run), written), at + len(phrase)
    return first, at + 1


def _phrase(spelling: str) -> tuple[str, ...]:
    """The texts of its tokens. Most spellings are plain words, which need no lexer."""
    words = spelling.lower().split()
    if spelling.isascii() and all(map(str.isalpha, words)):
        return tuple(words)
    return tuple(token.text for token in tokens_of(spelling))


def leaves(tree: Parsed, *types: str) -> list[Token]:
    """The tokens of a tree in their order: those of these types, if any are given."""
    found: list[Token] = []
    for child in tree.children:
        if isinstance(child, Tree):
            found += leaves(child, *types)
        elif child is not None and (not types or child.type in types):
            found.append(child)
    return found


def first_leaf(tree: Parsed, kind: str) -> Token | None:
    for child in tree.children:
        leaf = first_leaf(child, kind) if isinstance(child, Tree) else child
        if leaf is not None and leaf.type == kind:
            return leaf
    return None


def build(builder: Transformer[Token, Value], tree: Parsed) -> Value:
    """The value that a Transformer makes of a tree. What it raises is raised as it is."""
    try:
        return builder.transform(tree)
    except VisitError as error:
        raise error.orig_exc from None
