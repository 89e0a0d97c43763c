"""What the scenes share: their size, the cabinet's frame, stars and hills."""

import math
from collections.abc import Callable
from random import Random

from ..canvas import Box, Canvas

WIDTH, HEIGHT = 640, 360
HUD, WALL = 20, 40
WALL_HEIGHT = HEIGHT - HUD


class Dice:
    """Uses only `Random.random`, the one method that Python keeps stable for a seed."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def roll(self, low: int, high: int) -> int:
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, names: str) -> str:
        choices = names.split()
        return choices[self.roll(0, len(choices) - 1)]


def stars(canvas: Canvas, dice: Dice, box: Box, count: int, colours: str) -> None:
    """Single dim pixels: anything larger could pass for a ball."""
    x, y, width, height = box
    for _ in range(count):
        place = dice.roll(x, x + width - 1), dice.roll(y, y + height - 1)
        canvas.dot(*place, dice.pick(colours))


def waves(x: float, length: float, phase: float = 0) -> float:
    """A natural-looking wobble between -1 and 1."""
    angle = x / length + phase
    return (
        0.6 * math.sin(angle)
        + 0.28 * math.sin(2.3 * angle + 1)
        + 0.12 * math.sin(5.7 * angle + phase)
    )


def land(
    canvas: Canvas, top: Callable[[int], float], bottom: int, colours: str
) -> None:
    """Fill from a skyline down. The last colour is the body, any others its lit rim."""
    *rim, body = colours.split()
    for x in range(canvas.width):
        if (y := round(top(x))) < bottom:
            canvas.rect(x, y, 1, bottom - y, body)
            canvas.rows(x, y, 1, " ".join(rim))


def frame(canvas: Canvas, wall: Canvas, edge: str) -> Canvas:
    """Add the HUD strip, the left `wall` and its mirror image, and the lit inner edge.

    The edge's four colours run from the outside in, and it doubles as the top rail.
    The HUD strip fills the height that the wall leaves.
    """
    hud = canvas.height - wall.height
    canvas.rect(0, 0, canvas.width, hud, "black")
    canvas.paste(wall, 0, hud)
    canvas.paste(wall.mirrored(), canvas.width - wall.width, hud)
    canvas.rows(0, hud, canvas.width, edge)
    for step, colour in enumerate(edge.split()):
        left, top = wall.width - 4 + step, hud + step
        right, bottom = canvas.width - 1 - left, canvas.height
        corners = [(left, bottom), (left, top), (right, top), (right, bottom)]
        canvas.line(corners, colour)
    return canvas
