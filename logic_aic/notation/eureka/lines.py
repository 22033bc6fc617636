"""Finding a Eureka chain in a line: where its title ends, where it wraps, and where its conclusion starts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from logic_aic.errors import MAX_TEXT_BYTES, InputError, Span
from logic_aic.notation.claims import ARROW, FINISH, NOT_EQUAL
from logic_aic.notation.coordinates import CELLS
from logic_aic.notation.eureka.reader import parse_chain
from logic_aic.notation.grammars import Parsed
from logic_aic.notation.titles import NUMBERING, read_labels
from logic_aic.read.text import Page

_TAG = (
    r"(?:grp|group|a{1,3}[lhn]s|[hnl][pstq]|lc|eri?|xw|sf|a?ur|dp|bug"
    r"|(?<=[-=] )(?:x-?wing|swordfish|jellyfish))"
)
_CELL = (
    r"(?:(?<![a-z])r[\d*|,]{1,18} ?c[\d*]{1,12}(?:[,|]\d(?=[-=,| ]))*|b\dp[\d*]{1,12}(?:,\d(?=[-=, ]))*"
    r"|(?<=[)\[\d])[a-k]{1,3}[1-9]{1,3}\b)"
)
_IN_HOUSE = r"(?<![a-z])(?:r|[rb]\d+[cp]|[rcb]\d+(?=\([rcp]))\([rcp]?\d+ ?[-=]"
_DIGITS = r"[\d*#|&/,'^{} ]{1,30}"
# All that may stand between a link's sign and the first cell of the next node.
_LEAD = (
    rf"(?:[\s(\[{{*#!^@]|{_TAG}:?|[a-z](?=\()|n(?=\d)){{0,30}}"  # brackets, marks and tags
    r"(?:-?\d[-=\d*#|&/,'{} ]{0,40}\)?\s?)?"  # digits
    rf"(?:{_TAG}:?)?[\s(\[{{^@]{{0,6}}"
)
_NODE = rf"{_LEAD}(?:{_CELL}|[rc]\d+[\\/]|r\d+c|{_IN_HOUSE})"
# A link: the mark of a chain, as opposed to prose or a pattern.
_LINK = re.compile(
    rf"\((?:[hn][ptq])?{_DIGITS}[-=](?:[hn][ptq])?[-=\d*#|&/,'^{{}} ]{{1,40}}\)"
    rf"\s?(?:{_TAG}:?\s?)?(?:[(\[{{]?[a-kr]{{1,3}}\d|[-=](?!>))"
    rf"|{_CELL}[a-z]?(?:[(\[{{]\d+[)\]}}]|(?:<>|#)\d)?[\])}}*^@#'\s]{{0,200}}(?:\[[^\[\]]{{1,80}}\]\s*)?(?:=++|-++)(?!>|\s?\{{[\d/,]+\}}(?![rb]\d))"
    rf"(?:\s?(?:\[[^\[\]]{{1,80}}\]|[\w()+]{{2,20}})\s?[-=])?{_NODE}"
    rf"|\b[a-i][1-9]=\d\s*(?:==|--)\s*[a-i]+[1-9]|^={{1,2}}{_NODE}|{_IN_HOUSE}",
    re.IGNORECASE,
)
_STATEMENTS = re.compile(rf"{CELLS}\s?=\s?\d[ ,]+(?={CELLS}\s?(?:=\s?\d(?!\s?[rb\d])|{NOT_EQUAL}))")
# Most posts never need these two, so they are compiled on first use.
_STARTS_NODE = f"(?i){_NODE}"
_LONE_NODE = rf"(?i)[|\s]*(?:-\s|{NUMBERING}\s)?{_LEAD}{_CELL}(?:[,|]\s?{_CELL})*[\])*^;,.\s]*(?:$|{ARROW})"
_ARROW = re.compile(ARROW)
_LOOP = (
    r"(?:(?:(?:cont(?:inuous|\.)?|aic|nice)\s){0,2}(?:loop|ring|cycle)\b|continuous\b"
    r"|(?<=-)\s?(?:\.{3}|…)(?=\s*(?:=+>|;|$)))"
)
# A target behind a dash, with no arrow: after a chain in brackets, or with the dash typed as a minus.
_TARGET = (
    rf"(?i)-\s?(?:\(\d+=\d+\)\s?r\dc\d|\(?\d+\)?\s?{CELLS}(?:\s?[,|]\s?-?\d*\s?{CELLS}){{0,40}})"
    rf"\s*(?:[;,.]|$|{FINISH})"
)
_END = re.compile(
    rf"(?P<loop>(?:[,;.(\[]\s?|{ARROW}\s?)?{_LOOP}[)\]]?)|{ARROW}|=(?=><>)|-{{1,3}}>|→|;|{FINISH}"
    rf"|-\s?Image|\.(?=\s|$)|\s(?=\|\s\S+\shas\b)|:\s?(?=<\d|-\s?\d)"
    rf"|(?<=[\d)\]])\s?(?=[(\[](?![a-k]+\d)[a-z]{{2}}[^\[\]=]{{0,80}}[)\]]\s*(?:{ARROW}|;|$))"
    rf"|>>|//|(?<=[\d)\]])\s+(?=[(\[]\s?(?:{ARROW}|[a-z]{{4,}}\s[^=]*$|-\s?\d+\s?{CELLS}[^=]{{0,200}}$))"
    rf"|(?<=[\d)\]]),?\s+(?={CELLS}(?:,\s?{CELLS}){{0,20}}\s?{NOT_EQUAL})|,\s*(?=-\s?\d+\s?{CELLS}[^=]{{0,200}}$)",
    re.IGNORECASE,
)
_WORD = re.compile(
    rf"(?<![a-z])(?!{_TAG}\s?(?::?\s?[(\[{{\d]|:\s?[rb]\d))(?![a-k]+\d)[^\W\d_]{{2,}}", re.IGNORECASE
)
_AFTER_NAME = re.compile(r".*:[-|\s\"_$]*|(?:\s?w/)?[^\w=(\[{]*(?:\(?\d[\d/,+ ]*\)?[-\s.,)\]]*)?")
_NO_NAME = re.compile(rf"[-|\s]*(?:{NUMBERING}|[(\[]\w{{1,3}}[)\]]\s|\d{{1,3}}(?:\.\d+)?[-\s])?[-\s\"_$]*")


class Found(NamedTuple):
    """A chain on the page, with what stands before and after it."""

    title: Span
    tree: Parsed
    span: Span
    loop_word: Span | None
    tail: Span


def first_link(text: str) -> int | None:
    """Where the first link of a chain stands in the text, if there is one before any arrow."""
    if "=" not in text and "-" not in text:
        return None
    arrow = _ARROW.search(text)
    text = _STATEMENTS.sub(lambda match: " " * len(match[0]), text[: arrow.start()] if arrow else text)
    link = _LINK.search(text)
    return link.start() if link else None


def is_lone_node(line: str) -> bool:
    return re.match(_LONE_NODE, line) is not None


def unwrap(page: Page, index: int, most: int = MAX_TEXT_BYTES) -> int:
    """The first line after the chain that starts in line `index`, looking at most that many lines on."""
    end = min(index + most, len(page.lines))
    while (following := page.next_filled(index + 1)) < end:
        above, below = page.line(index), page.line(following)
        if _ARROW.search(above) or not _carries_on(above[-200:], below[:200], following == index + 1):
            break
        index = following
    return index + 1


def _carries_on(above: str, below: str, is_adjacent: bool) -> bool:
    if below[0] in "-=" and not _ARROW.match(below):
        rest = below.lstrip("-= ")
        is_claim = below[0] == "-" and re.fullmatch(rf"\(?\d+\)?\s?{CELLS}[^=]*", rest) and below[1] != " "
        is_loop = re.match(r"(?i)(?:loop|ring)\b", rest)
        starts_node = re.match(_STARTS_NODE, rest) or re.fullmatch(rf"\({_DIGITS}(?:[-=]{_DIGITS})*\)", rest)
        return bool(is_loop or (starts_node and not is_claim and above[-1] not in "-=;."))
    if above[-1] == "-" and re.match(r"(?i)(?:loop|ring)\b", below):
        return True
    if re.search(rf"(?:[-=(\[|&]|(?<![\w)\]])\({_DIGITS}(?:[-=]{_DIGITS})*\))$", above):
        return re.match(_STARTS_NODE, below) is not None and not re.match(NUMBERING, below)
    return is_adjacent and above[-1] == "," and re.match(rf"{CELLS}\s*[-=,]", below) is not None


def find_chain(page: Page, span: Span, *, is_alone: bool = False) -> Found:
    """The chain in a stretch of text that has a link or is a lone node. One that is alone is no branch."""
    text = page[span]
    link = first_link(text)
    if link is None:
        link = cell.start() if (cell := re.search(_CELL, text, re.IGNORECASE)) else 0
    end = _END.search(text, link)
    stop = span.start + (end.start() if end else len(text))
    loop_word = page.trim(Span(stop, span.start + end.end())) if end and end["loop"] else None
    may_end_in_target = is_alone and not loop_word and not _ARROW.search(text)
    failure = None
    for start in _starts(text, link, span):
        chain = Span(span.start + start, stop)
        try:
            tree, chain = _parse_up_to_prose(
                page, _before_target(page, chain) if may_end_in_target else chain
            )
            tail = Span(loop_word.end if loop_word else chain.end, span.end)
            _refuse_more_chain(page, tail)
            return Found(Span(span.start, chain.start), tree, chain, loop_word, tail)
        except InputError as error:
            if error.code == "limit":
                raise
            failure = error if failure is None or error.span.start > failure.span.start else failure
    raise failure or InputError("syntax", "the start of this chain cannot be told from its title", span)


def _before_target(page: Page, chain: Span) -> Span:
    """`[A = B - C = D]-5r6c1` and `A = B - C = D -5r6c1` are a chain and its conclusion."""
    text, depth, signs = page[chain], 0, []
    for sign in re.finditer(r"[][(){}=-]", text):
        depth += (sign[0] in "([{") - (sign[0] in ")]}")
        if sign[0] in "-=" and not depth:
            signs.append(sign.start())
    if not signs or not re.match(_TARGET, text[signs[-1] :]):
        return chain
    *others, last = signs
    body = text[:last].rstrip()
    balanced = [(text[at - 1] == " ") == (text[at + 1] == " ") for at in others if text[at] == "-"]
    is_minus = balanced and all(balanced) and re.fullmatch(r" -[^ ][^=]*", text[last - 1 :])
    is_bracketed = (
        not others and body.endswith("]") and "=" in body and re.search(CELLS, body.partition("[")[2])
    )
    return Span(chain.start, chain.start + len(body)) if is_bracketed or is_minus else chain


def _refuse_more_chain(page: Page, tail: Span) -> None:
    if re.match(rf"\s*(?:-++>|→).*{ARROW}", page[tail]):
        where = page.trim(Span(tail.start, tail.start + 3))
        raise InputError("syntax", "links and implication arrows cannot be mixed in one chain", where)
    target = re.match(_TARGET, page[page.trim(tail)])
    rest = Span(page.trim(tail).start + target.end(), tail.end) if target else tail
    if (more := first_link(page[rest])) is not None:
        where = page.trim(Span(rest.start, rest.start + more + 1))
        raise InputError("syntax", f"`{page[where][:40]}` breaks the chain: expected a link (= or -)", where)


def _starts(text: str, link: int, span: Span) -> Iterator[int]:
    """Where the chain may start, earliest first: wherever all before it can pass for a title."""
    words = [word.end() for word in _WORD.finditer(text, 0, link + 9) if word.end() <= link + 1]
    floor = words[-1] if words else 0
    places = [
        floor,
        *(floor + gap.end() for gap in re.finditer(r"[\s:.)|?!\"_$]+|(?=[(\[])", text[floor : link + 1])),
    ]
    for start in list(dict.fromkeys(places))[:40]:
        title = text[:start]
        if start > link or text[start] in " :.,)]|?!\n":
            continue
        if not words:
            is_title = _NO_NAME.fullmatch(title) or (title.rstrip().endswith(":") and "=" not in title[-3:])
        elif re.search(rf"[\d)]\s?{CELLS}", title) and ":" not in title and not read_labels(title, span):
            is_title = False  # it holds a node, which may belong to the chain
        else:
            is_title = _AFTER_NAME.fullmatch(title[floor:][:300]) is not None
        if is_title:
            yield start


def _parse_up_to_prose(page: Page, span: Span) -> tuple[Parsed, Span]:
    span = Span(span.start, span.start + len(page[span].rstrip(' \n,"_$')))
    try:
        return parse_chain(page, span), span
    except InputError as error:
        prose = re.compile(r"(?<=[\s,(])(?:a )?[^\W\d_]{2,}(?!\w)|:").search(
            page.text, max(span.start, error.span.start - 20), min(span.end, error.span.end + 20)
        )
        if error.code != "syntax" or prose is None or prose.start() > error.span.end:
            raise
        shorter = Span(span.start, span.start + len(page.text[span.start : prose.start()].rstrip(" \n,(")))
        if page[shorter].endswith(("=", "-")):
            raise
        try:
            return parse_chain(page, shorter), shorter
        except InputError:
            raise error from None
