"""The old names of what is now in read/patterns and write/patterns."""

from logic_aic.write.patterns import write as write


def take_pattern(*_: object) -> None:
    return None
