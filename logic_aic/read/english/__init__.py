"""Arguments and patterns in English: words, then clauses, then statements, then lines."""

from logic_aic.read.english.reader import take
from logic_aic.read.english.sequel import (
    continued,
    opens_argument,
    retells,
    speaks_of_the_grid,
    with_remarks,
    with_words,
)

__all__ = [
    "continued",
    "opens_argument",
    "retells",
    "speaks_of_the_grid",
    "take",
    "with_remarks",
    "with_words",
]
