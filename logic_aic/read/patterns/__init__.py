"""Steps that give a pattern instead of a chain: `X-Wing: 5 r14 c18 => r2c1<>5`."""

from logic_aic.read.patterns.steps import take

__all__ = ["take"]
