"""The proof checker for Sudoku chains."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = [
    "CertifyResult",
    "Chain",
    "CheckResult",
    "FindResult",
    "FoundStep",
    "Grid",
    "InputError",
    "SolveProgress",
    "SolveResult",
    "VerifyResult",
    "certify",
    "check",
    "convert",
    "convert_grid",
    "find",
    "solve",
    "verify",
]

if TYPE_CHECKING:
    from logic_aic.api.certify import CertifyResult, certify
    from logic_aic.api.check import CheckResult, check
    from logic_aic.api.convert import convert
    from logic_aic.api.find import FindResult, find
    from logic_aic.api.found import FoundStep
    from logic_aic.api.grid import convert_grid
    from logic_aic.api.solve import SolveProgress, SolveResult, solve
    from logic_aic.api.values import Chain, Grid
    from logic_aic.api.verify import VerifyResult, verify
    from logic_aic.errors import InputError
else:
    # Each name is imported on first use, so that a command pays only for what it needs.
    _HOMES = {
        "api.certify": ("CertifyResult", "certify"),
        "api.check": ("CheckResult", "check"),
        "api.convert": ("convert",),
        "api.find": ("FindResult", "find"),
        "api.found": ("FoundStep",),
        "api.grid": ("convert_grid",),
        "api.solve": ("SolveProgress", "SolveResult", "solve"),
        "api.values": ("Chain", "Grid"),
        "api.verify": ("VerifyResult", "verify"),
        "errors": ("InputError",),
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
