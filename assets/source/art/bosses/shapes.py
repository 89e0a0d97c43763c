"""Shapes as sets of pixels, so that `|`, `&` and `-` join, clip and cut them.

x is measured from the middle of the sprite, and y from its top.
"""

import math
from itertools import pairwise, product

from ..canvas import Point

Shape = frozenset[tuple[int, int]]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def path(text: str) -> list[Point]:
    """Reads points written as `x,y x,y`."""
    pairs = (word.split(",") for word in text.split())
    return [(float(x), float(y)) for x, y in pairs]


def span(low: float, high: float) -> range:
    return range(math.floor(low), math.ceil(high))


def box(x: int, y: int, width: int, height: int) -> Shape:
    return Shape(product(range(x, x + width), range(y, y + height)))


def oval(x: float, y: float, reach_x: float, reach_y: float, power: float = 2) -> Shape:
    """An ellipse, which a higher power makes squarer."""
    return Shape(
        (u, v)
        for u in span(x - reach_x, x + reach_x)
        for v in span(y - reach_y, y + reach_y)
        if abs((u + 0.5 - x) / reach_x) ** power + abs((v + 0.5 - y) / reach_y) ** power
        <= 1
    )


def disc(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius)


def enclosed(points: list[Point]) -> Shape:
    edges = list(pairwise([*points, points[0]]))
    found = set()
    for row in span(min(y for _, y in points), max(y for _, y in points)):
        crossings = sorted(
            round(x + (row + 0.5 - y) * (u - x) / (v - y))
            for (x, y), (u, v) in edges
            if (y <= row + 0.5) != (v <= row + 0.5)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            found |= box(left, row, right - left, 1)
    return Shape(found)


def rounded(points: list[Point]) -> list[Point]:
    """Cuts the corners off a path until it is a curve. Its ends stay where they are."""
    for _ in range(4):
        cut = [
            (x + (u - x) * part, y + (v - y) * part)
            for (x, y), (u, v) in pairwise(points)
            for part in (0.25, 0.75)
        ]
        points = [points[0], *cut, points[-1]]
    return points


def polygon(text: str) -> Shape:
    return enclosed(path(text))


def blob(text: str) -> Shape:
    """A polygon with every corner rounded but the first."""
    points = path(text)
    return enclosed(rounded([*points, points[0]]))


def tube(text: str, first: float, last: float) -> Shape:
    """A curved limb whose radius goes from `first` to `last`."""
    points = rounded(path(text))
    step = (last - first) / len(points)
    return Shape().union(*(disc(*at, first + n * step) for n, at in enumerate(points)))


def line(text: str) -> Shape:
    """Straight strokes, one pixel thick."""
    found = set()
    for (x, y), (u, v) in pairwise(path(text)):
        steps = int(max(abs(u - x), abs(v - y), 1))
        found |= {
            (round(x + (u - x) * n / steps), round(y + (v - y) * n / steps))
            for n in range(steps + 1)
        }
    return Shape(found)


def moved(shape: Shape, right: int, down: int) -> Shape:
    return Shape((x + right, y + down) for x, y in shape)


def flipped(shape: Shape) -> Shape:
    return Shape((-1 - x, y) for x, y in shape)


def both(shape: Shape) -> Shape:
    """The shape and its mirror image."""
    return shape | flipped(shape)


def grown(shape: Shape) -> Shape:
    return shape.union(*(moved(shape, *by) for by in SIDES))


def shrunk(shape: Shape) -> Shape:
    return shape - grown(grown(shape) - shape)
