"""World 5: dawn on a planet's rim and a ringed giant, between a station's bulkheads."""

import math

from ..canvas import Canvas
from . import tall
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, stars, waves

EDGE = "plum purple violet blush"
STARS = "navy indigo indigo indigo slate slate"
LAMP = "magenta pink blush blush pink magenta"
TILT = 0.3


def nebula(canvas: Canvas, left_y: int, slope: float, breadth: int) -> None:
    """A band that rises from `left_y` at the left edge."""

    def level(x: int, y: int) -> float:
        off = y - left_y + x * slope + 20 * waves(x, 50)
        cloud = 0.6 + 0.2 * waves(x + 2 * y, 38)
        return 0.2 + math.exp(-((off / breadth) ** 2)) * cloud

    canvas.shade((0, 0, canvas.width, canvas.height), "black night plum", level)


def giant(canvas: Canvas, centre_x: int, centre_y: int, radius: int) -> None:
    reach = 3 * radius
    box = (centre_x - reach, centre_y - radius, 2 * reach, 2 * radius)
    for x, y in canvas.points(box):
        u, v = (x - centre_x) / radius, (y - centre_y) / radius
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


def home(canvas: Canvas, top_x: int, top_y: int, radius: int) -> None:
    """The planet below. Only its rim is lit, so the paddle has darkness behind it."""

    dawn_x = top_x - 80

    def depth(x: int, y: int) -> float:
        return radius - math.hypot(x - top_x, y - top_y - radius)

    def air(x: int, y: int) -> float:
        return (1 + depth(x, y) / 16) * (1 - abs(x - dawn_x) / 800)

    canvas.shade((0, top_y - 20, canvas.width, 140), "clear navy indigo cobalt", air)
    for x, y in canvas.points((0, top_y, canvas.width, 120)):
        if (down := depth(x, y)) >= 0:
            far = math.sqrt(down)
            cloud = waves(x + 40 * waves(far, 0.8), 30) * waves(far + x / 200, 0.42)
            light = math.exp(-down / 26) * (
                0.85 - abs(x - dawn_x) / 1100 + 0.35 * (cloud > 0.16)
            )
            canvas.shade(
                (x, y, 1, 1), "black night navy indigo slate", lambda *_, n=light: n
            )


def tether(canvas: Canvas, x: int, foot: int, station_y: int) -> None:
    """A lift from the planet, through a station with two solar wings."""
    canvas.columns(x - 1, 0, foot, "indigo black navy")
    for y in range(0, foot, 12):
        canvas.rect(x - 2, y, 5, 1, "indigo")
    canvas.polygon([(x, foot - 14), (x + 6, foot), (x - 6, foot)], "black")
    canvas.rows(x - 40, station_y, 81, "slate navy")
    for left in (x - 42, x - 31, x + 22, x + 33):
        canvas.rect(left, station_y - 24, 10, 50, "night")
        for y in range(station_y - 24, station_y + 26, 4):
            canvas.rect(left, y, 4, 3, "indigo")
            canvas.rect(left + 5, y, 4, 3, "navy")
    for half, reach in ((3, 30), (6, 18), (13, 4)):
        top, height = station_y - reach, 2 * reach + 1
        canvas.rect(x - half, top, 2 * half + 1, height, "navy")
        canvas.rect(x - half, top, half + 1, height, "indigo")
        canvas.rect(x - half, top, 1, height, "slate")
        canvas.rect(x - half, top, 2 * half, 1, "slate")
        canvas.rect(x - half, top + height, 2 * half + 1, 1, "black")
    for window in range(x - 9, x + 10, 3):
        canvas.dot(window, station_y, "purple")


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
        canvas.rows(33, y, 1, LAMP)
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


def tall_wall() -> Canvas:
    """A strut, and a row of lamps."""
    canvas = Canvas(tall.WALL, tall.WALL_HEIGHT, "black")
    canvas.columns(0, 0, canvas.height, "steel grey steel slate black navy navy")
    for y in range(16, canvas.height, 28):
        canvas.rows(0, y + 16, 4, "indigo silver")
        canvas.rows(5, y, 2, LAMP)
    canvas.rows(0, 4, 8, "silver grey steel slate slate slate indigo black")
    return canvas


def draw() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    nebula(canvas, 230, 0.36, 60)
    stars(canvas, Dice(5), (0, 24, WIDTH, 320), 320, STARS)
    giant(canvas, 470, 176, 46)
    home(canvas, 250, 272, 900)
    return frame(canvas, wall(), EDGE)


def draw_tall() -> Canvas:
    canvas = Canvas(tall.WIDTH, tall.HEIGHT)
    nebula(canvas, 420, 0.95, 100)
    stars(canvas, Dice(5), (0, 44, tall.WIDTH, 490), 280, STARS)
    giant(canvas, 128, 362, 50)
    home(canvas, 150, 484, 440)
    tether(canvas, 290, 514, 410)
    return tall.frame(canvas, tall_wall(), EDGE)
