"""Builds a sprite from shapes, back to front, and lights each from the upper left."""

import math
from bisect import bisect
from collections import defaultdict
from functools import cache
from itertools import pairwise

from ..canvas import CLEAR, Canvas
from ..sources import sheet
from .shapes import Shape, grown, moved, shrunk

NOWHERE = Shape()
POSES = ("0", "1", "angry", "beaten")
# Ramps of five: deep shadow, shadow, body, light, glint.
IRON = "indigo slate steel grey silver"
DARK_IRON = "navy indigo slate steel grey"
CHROME = "slate steel grey silver white"
BRASS = "rust orange gold yellow cream"
COPPER = "maroon umber rust orange gold"
RUBY = "maroon crimson red coral cream"
# How much light each step of a ramp needs.
STEPS = (0.05, 0.42, 0.76, 0.965)
# What a colour becomes in a shadow: the one before it.
SHADOWS = (
    "night navy indigo slate steel grey silver white",
    "wine maroon crimson red coral",
    "wine umber rust orange gold yellow cream",
    "pine moss fern green lime",
    "moss lagoon teal",
    "indigo cobalt blue cyan",
    "plum purple violet",
    "purple magenta pink blush",
)
DARKER = {light: dark for ramp in SHADOWS for dark, light in pairwise(ramp.split())}


@cache
def lighting(shape: Shape, bevel: float) -> dict[tuple[int, int], float]:
    """Inflates the shape like a cushion, and finds how squarely each pixel faces the light.

    The cushion is flat further than about `bevel` pixels from its edge.
    """
    swell: dict[tuple[int, int], float] = defaultdict(float)
    pixels = sorted(shape)
    # Again and again, each pixel rises to a little above the average of its neighbours.
    for _ in range(40):
        for x, y in pixels:
            near = swell[x - 1, y] + swell[x + 1, y] + swell[x, y - 1] + swell[x, y + 1]
            swell[x, y] += 1.8 * ((near + 3) / (4 + 4 / bevel**2) - swell[x, y])

    def height(x: int, y: int) -> float:
        return math.sqrt(max(swell[x, y], 0))

    light = {}
    for x, y in pixels:
        across = (height(x + 1, y) - height(x - 1, y)) / 2
        down = (height(x, y + 1) - height(x, y - 1)) / 2
        light[x, y] = (0.48 * across + 0.66 * down + 0.58) / math.hypot(across, down, 1)
    return light


class Figure(Canvas):
    """A canvas that takes shapes, whose x is measured from its middle."""

    def flat(self, shape: Shape, colour: str, edge: str = "") -> None:
        """A part of one colour, with a line round it if `edge` names a colour."""
        if edge:
            self.flat(grown(shape), edge)
        for x, y in shape:
            self.dot(x + self.width // 2, y, colour)

    def darken(self, shape: Shape) -> None:
        """Takes whatever is under the shape one step down its ramp."""
        for x, y in shape:
            colour = self.at(x + self.width // 2, y)
            self.dot(x + self.width // 2, y, DARKER.get(colour, colour))

    def solid(
        self,
        shape: Shape,
        ramp: str,
        bevel: float = 40,
        edge: str = "black",
        shadow: int = 0,
    ) -> None:
        """A lit part with a line round it. Its shadow falls `shadow` pixels down."""
        if shadow:
            self.darken(moved(grown(shape), shadow // 2, shadow))
        if edge:
            self.flat(grown(shape), edge)
        colours = ramp.split()
        for (x, y), light in lighting(shape, bevel).items():
            self.dot(x + self.width // 2, y, colours[bisect(STEPS, light)])

    def burn(self, shape: Shape, colours: str, ring: int = 1) -> None:
        """A part that gives light: rings of colour, from its edge inwards."""
        for colour in colours.split():
            self.flat(shape, colour)
            for _ in range(ring):
                shape = shrunk(shape)

    def crack(self, strokes: Shape, lip: str) -> None:
        self.flat(moved(strokes, 1, 0), lip)
        self.flat(strokes, "black")

    def stamp(self, name: str, x: int, y: int, mirror: bool = False) -> None:
        """Centres a grid from trimmings.txt on the point."""
        grid = Canvas.of(sheet("trimmings.txt")[name])
        self.centre(grid.mirrored() if mirror else grid, x + self.width // 2, y)

    def finished(self, joint: Shape = NOWHERE) -> Canvas:
        """Closes the outline wherever a part runs off the edge, except at the joint."""
        for x, y in self.points():
            border = x in (0, self.width - 1) or y in (0, self.height - 1)
            if (
                border
                and self.at(x, y) != CLEAR
                and (x - self.width // 2, y) not in joint
            ):
                self.dot(x, y, "black")
        return self
