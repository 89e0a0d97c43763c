"""World 5: dawn on a planet's rim and a ringed giant, between a station's bulkheads."""

import math

from ..canvas import Canvas
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, stars, waves

GIANT_X, GIANT_Y, GIANT_RADIUS = 470, 176, 46
TILT = 0.3


def nebula(x: int, y: int) -> float:
    off = y - 230 + x * 0.36 + 20 * waves(x, 50)
    return 0.2 + math.exp(-((off / 60) ** 2)) * (0.6 + 0.2 * waves(x + 2 * y, 38))


def giant(canvas: Canvas) -> None:
    reach = 2 * GIANT_RADIUS + 12
    for x, y in canvas.points((GIANT_X - reach, GIANT_Y - 60, 2 * reach, 120)):
        u, v = (x - GIANT_X) / GIANT_RADIUS, (y - GIANT_Y) / GIANT_RADIUS
        along = u * math.cos(TILT) - v * math.sin(TILT)
        across = u * math.sin(TILT) + v * math.cos(TILT)
        ring = math.hypot(along, across * 4.2)
        on_globe = u * u + v * v < 1
        if on_globe:
            depth = math.sqrt(1 - u * u - v * v)
            light = 0.2 - 0.45 * u - 0.35 * v + 0.3 * depth
            light += 0.13 * waves(across - 0.2 * depth, 0.09)
            canvas.shade(
                (x, y, 1, 1), "black night plum indigo purple", lambda *_, n=light: n
            )
        if (1.3 < ring < 1.74 or 1.84 < ring < 2.1) and (across > 0 or not on_globe):
            shadowed = across < 0 and 0 < along < 1.25
            colour = "slate" if 1.56 < ring < 1.74 and along < 0.5 else "indigo"
            canvas.dot(x, y, "night" if shadowed else colour if ring < 1.8 else "navy")


def home(canvas: Canvas) -> None:
    """The planet below. Only its rim is lit, so the paddle has darkness behind it."""

    def depth(x: int, y: int) -> float:
        return 900 - math.hypot(x - 250, y - 1172)

    def air(x: int, y: int) -> float:
        return (1 + depth(x, y) / 16) * (1 - abs(x - 170) / 800)

    canvas.shade((0, 252, WIDTH, 108), "clear navy indigo cobalt", air)
    for x, y in canvas.points((0, 270, WIDTH, 90)):
        if (down := depth(x, y)) >= 0:
            far = math.sqrt(down)
            cloud = waves(x + 40 * waves(far, 0.8), 30) * waves(far + x / 200, 0.42)
            light = math.exp(-down / 26) * (
                0.85 - abs(x - 170) / 1100 + 0.35 * (cloud > 0.16)
            )
            canvas.shade(
                (x, y, 1, 1), "black night navy indigo slate", lambda *_, n=light: n
            )


def wall() -> Canvas:
    canvas = Canvas(WALL, WALL_HEIGHT, "navy")
    for y in range(50, WALL_HEIGHT - 60, 40):
        canvas.line([(6, y + 6), (12, y), (30, y)], "black")
        canvas.line([(6, y + 7), (12, y + 1), (30, y + 1)], "indigo")
        for slot in range(3):
            canvas.rect(20, y + 28 + slot * 3, 8, 1, "night")
    canvas.columns(0, 0, WALL_HEIGHT, "steel silver grey steel slate black")
    canvas.columns(31, 0, WALL_HEIGHT, "black slate indigo slate black")
    for y in range(56, WALL_HEIGHT - 60, 20):
        canvas.rows(0, y + 12, 5, "indigo white")
        canvas.rows(33, y, 1, "magenta pink blush blush pink magenta")
    for top in (0, WALL_HEIGHT - 46):
        canvas.rect(0, top, 36, 46, "slate")
        canvas.rows(0, top, 36, "black silver grey steel")
        canvas.rows(0, top + 43, 36, "indigo navy black")
    for radius, colour in ((15, "indigo"), (14, "grey"), (13, "black"), (12, "pine")):
        canvas.disc(18, 23, radius, colour)
    canvas.disc(18, 23, 7, "moss")
    canvas.disc(18, 23, 6, "pine")
    canvas.polygon([(18, 23), (19, 12), (23, 13), (26, 15)], "lagoon")
    canvas.rect(7, 23, 23, 1, "moss")
    canvas.rect(18, 12, 1, 23, "moss")
    canvas.line([(18, 23), (26, 15)], "cyan")
    for place in ((12, 18), (23, 29)):
        canvas.dot(*place, "lime")
    top = WALL_HEIGHT - 39
    canvas.rect(4, top, 28, 33, "black")
    for column, cells in enumerate((7, 10, 5, 8)):
        for cell in range(10):
            colour = ("purple", "violet", "pink", "blush")[cell // 3]
            y = top + 29 - cell * 3
            canvas.rect(7 + column * 6, y, 4, 2, colour if cell < cells else "plum")
    return canvas


def draw() -> Canvas:
    dice = Dice(5)
    canvas = Canvas(WIDTH, HEIGHT, "black")
    canvas.shade((WALL, 0, WIDTH - 2 * WALL, HEIGHT), "black night plum", nebula)
    stars(
        canvas, dice, (0, 24, WIDTH, 320), 320, "navy indigo indigo indigo slate slate"
    )
    giant(canvas)
    home(canvas)
    return frame(canvas, wall(), "plum purple violet blush")
