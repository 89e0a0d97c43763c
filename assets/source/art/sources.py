"""Reads the palette and the sheets of pixel grids."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parent.parent

Grid = list[str]


class Colour(NamedTuple):
    key: str
    name: str
    value: str


def lines(name: str) -> list[tuple[int, list[str]]]:
    """The number and words of each line that is neither blank nor a comment."""
    text = (SOURCE / name).read_text(encoding="utf-8")
    return [
        (number, line.split())
        for number, line in enumerate(text.splitlines(), start=1)
        if line.strip() and not line.startswith(";")
    ]


@cache
def palette() -> list[Colour]:
    return [Colour(*words) for _, words in lines("palette.txt")]


@cache
def sheet(name: str) -> dict[str, Grid]:
    """The grids of a sheet, by name. They stand side by side under a `:` line."""
    grids: dict[str, Grid] = {}
    names: list[str] = []
    for number, words in lines(name):
        if words[0] == ":":
            names = words[1:]
            grids |= {grid: [] for grid in names}
            continue
        if len(words) != len(names):
            raise SystemExit(f"{name}:{number}: expected {len(names)} grids in the row")
        for grid, row in zip(names, words, strict=True):
            if grids[grid] and len(row) != len(grids[grid][0]):
                raise SystemExit(f"{name}:{number}: the rows of {grid} differ in width")
            grids[grid].append(row)
    return grids
