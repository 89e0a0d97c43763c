"""What the tall scenes share: their size, and a frame that fades out at the bottom."""

from itertools import pairwise

from ..canvas import Canvas, dither
from . import common

WIDTH, HEIGHT = 360, 800
HUD, WALL = 40, 12
WALL_HEIGHT = HEIGHT - HUD
# The field is black from here down, since icons and text are drawn on it.
FIELD_BOTTOM = 584
# The shortest canvas ends here, and the walls begin to fade.
COURT_BOTTOM = 640
# Each colour darkens into the next one in its line, and any other into black.
DARKENING = (
    "white silver grey steel slate indigo navy night black",
    "cream yellow gold orange rust umber wine black",
    "coral red crimson maroon wine",
    "lime green fern moss pine black",
    "teal lagoon moss",
    "cyan blue cobalt indigo",
    "blush violet purple plum night",
    "pink magenta maroon",
)
DARKER = {a: b for line in DARKENING for a, b in pairwise(line.split())}


def fade_out(canvas: Canvas, top: int, bottom: int) -> None:
    """Darken more and more from `top` to `bottom`, and leave black below that."""
    for x, y in canvas.points((0, top, WIDTH, bottom - top)):
        ramp = [canvas.at(x, y)]
        while ramp[-1] != "black":
            ramp.append(DARKER.get(ramp[-1], "black"))
        level = (y - top) / (bottom - top)
        canvas.dot(x, y, ramp[int(level * (len(ramp) - 1) + dither(x, y))])
    canvas.rect(0, bottom, WIDTH, HEIGHT - bottom, "black")


def frame(canvas: Canvas, wall: Canvas, edge: str) -> Canvas:
    """Fade the field out behind the paddle, add the frame, and fade that out too."""
    fade_out(canvas, FIELD_BOTTOM - 36, FIELD_BOTTOM)
    common.frame(canvas, wall, edge)
    fade_out(canvas, COURT_BOTTOM, HEIGHT - 20)
    return canvas
