"""The links and state strings of sites and apps, a module each. A reader gives None for another's."""

from urllib.parse import unquote

from logic_aic.read.grids.formats import coach, exchange, fpuzzles, sudokupad, sudokuwiki, yzf
from logic_aic.read.grids.formats.rules import no_grid
from logic_aic.read.grids.raw_grid import RawGrid

_SUDOKUPAD_HOSTS = ("sudokupad.app", "app.crackingthecryptic.com", "test.crackingthecryptic.com")


def _parts(link: str) -> tuple[str, str, dict[str, str]]:
    """The host, the path and the fields after `?` or `#`. A plus stays a plus, unlike in `parse_qs`."""
    address, _, query = link.rstrip(",;:!?'").replace("#", "?").partition("?")
    host, _, path = (address.partition("://")[2] or address).partition("/")
    pairs = (field.partition("=") for field in query.replace("?", "&").split("&"))
    return host.lower(), path, {name.lower(): unquote(value) for name, _, value in pairs}


def read_link(link: str) -> RawGrid | None:
    host, path, fields = _parts(link)
    if host.endswith(_SUDOKUPAD_HOSTS):
        return sudokupad.read_id(fields.get("puzzleid") or unquote(path.removeprefix("sudoku/")))
    if host.endswith("f-puzzles.com") and "load" in fields:
        return fpuzzles.read_packed(fields["load"])
    if host.endswith("sudokuexchange.com") and "s" in fields:
        return exchange.read_digits(fields["s"])
    if "bd" in fields:
        return sudokuwiki.read_link(path.lower(), fields)
    _refuse_if_it_holds_no_grid(host, path, fields)
    return None


def _refuse_if_it_holds_no_grid(host: str, path: str, fields: dict[str, str]) -> None:
    if "penpa-edit" in path and "p" in fields:
        raise no_grid("a Penpa+ link cannot be read, since its boxes and rules are only drawn")
    is_short = (
        "id" in fields if host.endswith("f-puzzles.com") else host.endswith("sudoku.coach") and "/s/" in path
    )
    if is_short:
        raise no_grid(f"this short link to {host} holds no grid")


def read_state(word: str) -> RawGrid | None:
    if word.startswith("SCv") and "_" in word:
        return coach.read_state(word)
    if word.startswith("s1."):
        return yzf.read_state(word)
    return sudokuwiki.read_state(word)
