"""Coordinates in the nrc notation."""

import re


def coordinates(text: str) -> dict[str, str]:
    """`r2n9` as {"r": "2", "n": "9"}."""
    return dict(re.findall(r"([rcbns])(\d+)", text.lower()))


def truth_named(text: str) -> tuple[str, ...]:
    """The truth that two coordinates name: `r8c3` is a cell's, and `b4n7` is `7b4`."""
    parts = coordinates(text)
    if len(parts) != 2 or any(len(value) > 1 or value == "0" for value in parts.values()):
        return ()
    if parts.keys() == {"r", "c"}:
        return (f"r{parts['r']}c{parts['c']}",)
    return tuple(f"{parts['n']}{kind}{parts[kind]}" for kind in "rcb" if kind in parts and "n" in parts)
