"""Arguments and patterns in English: words, then clauses, then statements, then lines."""

from logic_aic.read.english.reader import take

__all__ = ["take"]
