"""`verify`: the kernel's judgement of a certificate."""

from dataclasses import dataclass

from logic_aic import kernel
from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import VARIANTS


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

    def to_json(self) -> Json:
        if not self.verified:
            return {"verified": False, "error": {"code": "refused", "message": self.reason}}
        lists = {"proves": list(self.proves), "derived": list(self.derived), "assumes": list(self.assumes)}
        givens = {} if self.givens is None else {"givens": self.givens}
        return {"verified": True, **lists, "grid": self.grid, "variant": self.variant, **givens}

    def report(self) -> str:
        if self.variant is None or self.grid is None:
            return f"refused: {self.reason}"
        stated = self.variant, self.grid, self.givens, self.assumes, self.proves, self.derived
        return kernel.describe(kernel.Theorem(*stated))


def verify(
    certificate: Json | str | bytes, grid: str | None = None, *, variant: str | None = None
) -> VerifyResult:
    """Check a certificate, or its JSON text. With `grid` (any format) or `variant`, it must be about those.

    A faulty certificate is a result. Only text that is not JSON, or a bad `grid`, raises `InputError`.
    """
    try:
        record = kernel.parse(certificate) if isinstance(certificate, str | bytes) else certificate
    except kernel.Refused as refusal:
        code = "limit" if len(certificate) > kernel.MAX_BYTES else "bad-certificate"
        raise InputError(code, str(refusal)) from None
    stated = record.get("variant") if isinstance(record, dict) else None
    if variant is not None and stated in VARIANTS and stated != variant:
        return VerifyResult(False, f"the certificate: it is about the variant {stated}, not {variant}")
    try:
        theorem = (
            kernel.verify(record) if grid is None or stated not in VARIANTS else _on(record, grid, stated)
        )
    except kernel.Refused as refusal:
        return VerifyResult(False, str(refusal))
    return VerifyResult(True, "", *theorem)


def _on(record: object, text: str, variant: str) -> kernel.Theorem:
    """Verify against the reader's grid. Only this needs the readers and the solver, so only it loads them."""
    from logic_aic.api.inputs import load_grid

    grid = load_grid(text, variant)
    kernel.require(
        grid.variant.name == variant, f"the certificate: your grid is of the variant {grid.variant.name}"
    )
    theorem = kernel.verify(record, grid.words())
    if theorem.givens is not None and grid.givens is not None:
        same = Grid(kernel.read_grid(theorem.givens, "the givens")).solved() == grid.givens
        kernel.require(same, "the certificate: it assumes uniqueness of other givens than yours")
    return theorem


def answer(request: Request) -> Json:
    certificate = request.fields.get("certificate")
    if not isinstance(certificate, dict | str):
        raise InputError("bad-field", '"certificate" must be a certificate, or its JSON text')
    return verify(certificate, request.text("grid"), variant=request.choice("variant", VARIANTS)).to_json()
