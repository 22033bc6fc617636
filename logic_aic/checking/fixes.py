"""Edits that would make a step valid."""


def with_fixes(result, *_):
    return result
