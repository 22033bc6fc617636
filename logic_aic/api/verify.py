"""`verify`: the kernel's judgement of a certificate."""

from dataclasses import dataclass

from logic_aic import kernel
from logic_aic.api.arguments import typed
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Variant, given_variant, variant_named


@dataclass(frozen=True)
class VerifyResult:
    """True if verified. Then, under `assumes`, every solution of `grid` has all that `proves` lists."""

    verified: bool
    reason: str = ""  # why it was refused
    variant: str | None = None
    grid: str | None = None
    givens: str | None = None  # the puzzle of which uniqueness is assumed, if not the grid itself
    assumes: tuple[str, ...] = ()
    proves: tuple[str, ...] = ()
    derived: tuple[str, ...] = ()  # a digit placed somewhere in a group

    def __bool__(self) -> bool:
        return self.verified

    @property
    def houses(self) -> dict[str, tuple[str, ...]]:
        """The cells of each house that the kernel took to hold every digit once."""
        houses = kernel.houses_of(self.variant) if self.variant else {}
        return {name: tuple(kernel.CELL_NAMES[cell] for cell in cells) for name, cells in houses.items()}

    def to_json(self) -> Json:
        if not self.verified:
            return {"verified": False, "error": {"code": "refused", "message": self.reason}}
        lists = {"proves": list(self.proves), "derived": list(self.derived), "assumes": list(self.assumes)}
        stated: Json = {"grid": self.grid, "variant": self.variant}
        if self.variant != "classic":
            stated["houses"] = {name: list(cells) for name, cells in self.houses.items()}
        if self.givens is not None:
            stated["givens"] = self.givens
        return {"verified": True, **lists, **stated}

    def report(self) -> str:
        if self.variant is None or self.grid is None:
            return f"refused: {self.reason}"
        stated = self.variant, self.grid, self.givens, self.assumes, self.proves, self.derived
        return kernel.describe(kernel.Theorem(*stated))


@typed
def verify(
    certificate: object, grid: str | Grid | None = None, *, variant: str | None = None
) -> VerifyResult:
    """Check a certificate, or its JSON text. With `grid` (any format) or `variant`, it must be about those.

    A faulty certificate is a result. Only text that is not JSON, or a bad `grid`, raises `InputError`.
    """
    record = _parsed(certificate) if isinstance(certificate, str | bytes) else certificate
    wanted = given_variant(variant)
    try:
        theorem = kernel.verify(record)
        stated = variant_named(theorem.variant)
        if wanted and not wanted.has_houses_of(stated):
            raise kernel.Refused(f"the certificate: it is about the variant {stated.name}, not {wanted.name}")
        if grid is not None:
            _compare(theorem, grid, stated)
    except kernel.Refused as refusal:
        return VerifyResult(False, str(refusal))
    return VerifyResult(True, "", *theorem)


def _parsed(text: str | bytes) -> object:
    try:
        return kernel.parse(text)
    except kernel.Refused as refusal:
        code = "limit" if len(text) > kernel.MAX_BYTES else "bad-certificate"
        raise InputError(code, str(refusal)) from None


def _compare(theorem: kernel.Theorem, given: str | Grid, variant: Variant) -> None:
    """Refuse a theorem that is not about the reader's grid."""
    from logic_aic.api.inputs import load_grid, posted_grid  # only this needs the SAT solver and the readers

    try:
        grid = load_grid(given, variant.name)
    except InputError as error:
        if error.code != "variant-conflict":
            raise
        yours = posted_grid(given).grid.variant.name
        raise kernel.Refused(f"the certificate: your grid is of the variant {yours}") from None
    rules, proved_on = kernel.rules_of(theorem.variant), kernel.read_grid(theorem.grid, "the grid")
    same = rules.settled(grid.live) == rules.settled(proved_on)
    kernel.require(same, "the certificate: it is about another grid than yours")
    if theorem.givens is not None and grid.givens is not None:
        same = Grid(kernel.read_grid(theorem.givens, "the givens")).solved() == grid.givens
        kernel.require(same, "the certificate: it assumes uniqueness of other givens than yours")


def answer(request: Request) -> Json:
    certificate = request.fields.get("certificate")
    if not isinstance(certificate, dict | str):
        raise InputError("bad-field", '"certificate" must be a certificate, or its JSON text')
    return verify(certificate, request.text("grid"), variant=request.text("variant")).to_json()
