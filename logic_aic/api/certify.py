"""`certify`: a valid post, or a true claim, as a certificate that the kernel has verified."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from logic_aic import kernel
from logic_aic.api.arguments import typed
from logic_aic.api.check import CheckResult, check, checked
from logic_aic.api.inputs import SOURCES, Claims, claims_of, load_grid
from logic_aic.api.request import Json, Request
from logic_aic.api.values import Chain
from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of, statement
from logic_aic.proof.builder import builders_for
from logic_aic.proof.certificate import certificate_of, dumps
from logic_aic.proof.claims import prove_claims
from logic_aic.proof.model import Proof
from logic_aic.proof.refuter import DoesNotFollow
from logic_aic.report.proofs.latex import latex_of
from logic_aic.report.proofs.lean import lean_of
from logic_aic.report.proofs.lrat import refutation_of
from logic_aic.report.proofs.text import text_of
from logic_aic.report.safe import printable
from logic_aic.sudoku.grid import Grid
from logic_aic.write.grids import as_line

Format: TypeAlias = Literal["json", "text", "latex", "lrat", "lean"]
FORMATS: tuple[Format, ...] = get_args(Format)
_WRITERS: dict[Format, Callable[[Proof], str]] = {"text": text_of, "latex": latex_of, "lean": lean_of}


@dataclass(frozen=True)
class CertifyResult:
    """True if a certificate was issued. If not, `reason` says why, with `check` or `counterexample`."""

    certificate: Json | None = field(default=None, repr=False)
    format: Format = "json"
    text: str = field(default="", repr=False)  # the proof in that format
    cnf: str = field(default="", repr=False)  # for "lrat": the DIMACS formula that `text` refutes
    reason: str = ""
    check: CheckResult | None = field(default=None, repr=False)
    counterexample: str | None = None  # a solution in which the claim is false, as 81 digits

    def __bool__(self) -> bool:
        return self.certificate is not None

    def to_json(self) -> Json:
        if self.certificate is not None:
            exports = {} if self.format == "json" else {"text": self.text, "cnf": self.cnf}
            return {"certificate": self.certificate, **{name: text for name, text in exports.items() if text}}
        if self.check is None:
            error = {"code": "claim-false", "message": self.reason}
            return {"error": error, "counterexample": self.counterexample}
        report = {name: self.check.to_json()[name] for name in ("verdict", "problems")}
        return {"error": {"code": "not-valid", "message": self.reason}, **report}


@typed
def certify(
    text: str | Chain | None = None,
    grid: str | Grid | None = None,
    *,
    claim: Claims | None = None,
    variant: str | None = None,
    format: Format = "json",
    example: int | None = None,
    notation: str | None = None,
) -> CertifyResult:
    """Certify a post, a chain on `grid`, or else a `claim` about `grid` such as "r6c3<>1", or a list of them.

    A certificate is about one grid, so of a post with several unrelated ones `example` picks one, from 1.
    A chain that is not valid, or a false claim, is a result; other bad input raises `InputError`.
    """
    options = Request({"variant": variant, "from": notation, "format": format, "example": example})
    _require_one(text is not None, claim is not None)
    if claim is not None:
        return _certify(claim, grid, options)
    result = check(str(text), grid, variant=variant, notation=options.choice("from", SOURCES))
    return _certify(result, grid, options)


def certified(request: Request) -> CertifyResult:
    claim = request.texts("claim")
    _require_one(request.text("post") is not None or request.text("chain") is not None, claim is not None)
    return _certify(checked(request) if claim is None else claim, request.text("grid"), request)


def _require_one(has_chain: bool, has_claim: bool) -> None:
    if has_chain == has_claim:
        raise InputError("bad-option", "give either a chain or a claim to certify")


def _certify(subject: CheckResult | Claims, grid: str | Grid | None, options: Request) -> CertifyResult:
    format = options.choice("format", FORMATS) or "json"
    try:
        if isinstance(subject, CheckResult):
            return _certify_post(subject, format, options.count("example"))
        if grid is None:
            raise InputError("bad-option", "a claim needs a grid", help="give one with --grid")
        return _certify_claims(subject, load_grid(grid, options.text("variant")), format)
    except (DoesNotFollow, kernel.Refused) as error:
        message = f"no certificate could be made: {str(error) or 'a link does not follow from its truths'}"
        advice = "this is a fault of logic-aic; please report it"
        raise InputError("uncertified", message, help=advice) from None


def _certify_post(result: CheckResult, format: Format, example: int | None) -> CertifyResult:
    if result.verdict != "valid":
        causes = [p.message for p in result.problems if p.severity in ("error", "condition")]
        verdict = ": ".join([result.verdict, *causes[:1]])
        reason = f"only a valid chain gets a certificate, and this is {verdict}"
        return CertifyResult(reason=reason, check=result)
    builders = builders_for(result.steps)
    if example is None and len(builders) > 1:
        raise InputError(
            "several-grids",
            f"the post has {len(builders)} unrelated grids, and a certificate is about one",
            help=f"pick one with --example N, from 1 to {len(builders)}",
        )
    if example is not None and example > len(builders):
        raise InputError("bad-option", f"there is no example {example}: the post has {len(builders)}")
    return _issue(builders[(example or 1) - 1].finish(), format, result)


def _certify_claims(texts: Claims, grid: Grid, format: Format) -> CertifyResult:
    if not (claims := claims_of(texts)):
        raise InputError("bad-claim", "the list of claims is empty")
    for claim in claims:
        if (solution := solutions_of(grid).against(statement(claim))) is not None:
            reason = f"{claim} is false in a solution of the grid"
            return CertifyResult(reason=reason, counterexample=as_line(solution))
    return _issue(prove_claims(claims, grid), format, None)


def _issue(proof: Proof, format: Format, result: CheckResult | None) -> CertifyResult:
    certificate = certificate_of(proof)
    kernel.verify(certificate)
    text, cnf = dumps(certificate), ""
    if len(text) > kernel.MAX_BYTES:
        raise InputError("limit", "the certificate would be longer than the limit of 50 MB")
    if format in ("lean", "lrat") and not proof.claims:
        raise InputError(
            "cannot-express", f"the chain removes and places nothing, so {format} has no theorem"
        )
    if format == "lrat":
        cnf, text = refutation_of(proof)
    elif format != "json":
        text = printable(_WRITERS[format](proof))
    return CertifyResult(certificate, format, text, cnf, check=result)


def answer(request: Request) -> Json:
    return certified(request).to_json()
