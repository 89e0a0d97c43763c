"""World 3: chimneys, pipes and a ladle against the glow of the furnaces."""

import math
from itertools import pairwise

from ..canvas import Canvas, Point
from . import tall
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, stars, waves

EDGE = "umber rust orange gold"
FLOOR_DEPTH = 64


def sky(canvas: Canvas, floor: int, hottest_x: int) -> None:
    canvas.shade(
        (0, 0, canvas.width, floor),
        "black wine maroon",
        lambda x, y: (y / floor) ** 2.2 * (1.2 - abs(x - hottest_x) / 1000),
    )


def sheds(canvas: Canvas, dice: Dice, lefts: range, floor: int, highest: int) -> None:
    """Far roofs, each with a chimney whose top is no higher than `highest`."""
    for x in lefts:
        roof = floor - 40 + dice.roll(0, 20)
        canvas.polygon(
            [(x, floor), (x, roof + 10), (x + 25, roof), (x + 25, floor)], "wine"
        )
        top = dice.roll(highest, floor - 26)
        canvas.rect(x + 8, top, dice.roll(4, 7), floor - top, "wine")


def ground(canvas: Canvas, dice: Dice, floor: int, fires: tuple[int, ...]) -> None:
    """With a reflection under each x in `fires`."""
    canvas.fade((0, floor, canvas.width, FLOOR_DEPTH), "wine black black")
    canvas.rows(0, floor, canvas.width, "umber black black")
    for y in range(floor + 4, floor + 26, 2):
        for x in fires:
            length = dice.roll(12, 36)
            left = x - length // 2 + dice.roll(-6, 6)
            canvas.rect(left, y, length, 1, "maroon" if y < floor + 12 else "wine")


def hoops(canvas: Canvas, x: int, y: int) -> None:
    """Two bands and a pivot, for the large ladle whose middle is at x, y."""
    canvas.line([(x - 19, y - 16), (x + 24, y + 19)], "wine", 2)
    canvas.line([(x - 34, y + 3), (x + 3, y + 33)], "wine", 2)
    canvas.disc(x - 5, y + 10, 5, "wine")
    canvas.disc(x - 5, y + 10, 2, "black")


def smoke(canvas: Canvas, x: int, y: int) -> None:
    """It widens and thins as it drifts up and to the left."""

    def level(u: int, v: int) -> float:
        risen = y - v
        off = u - x + risen**1.6 / 40 + risen / 14 * waves(risen, 13)
        return (1 - (off / (8 + risen / 3)) ** 2) * max(0, 1 - risen / 260)

    canvas.shade((0, 0, canvas.width, y), "clear wine wine", level)


def pipe(canvas: Canvas, path: list[tuple[int, int]], bore: int) -> None:
    """Lit from below, with a flange beside each bend."""
    for drop, colour in ((1, "umber"), (0, "black")):
        moved = [(x, y + drop) for x, y in path]
        canvas.line(moved, colour, bore)
        for x, y in moved:
            canvas.disc(x, y, bore // 2, colour)
        for (x, y), (u, v) in pairwise(moved):
            half = bore // 2 + 2
            if y == v:
                canvas.rect((x + u) // 2, y - half, 4, 2 * half + 1, colour)
            else:
                canvas.rect(x - half, (y + v) // 2, 2 * half + 1, 4, colour)


def gear(canvas: Canvas, x: int, y: int, radius: int, colour: str) -> None:
    wheel = Canvas(2 * radius + 21, 2 * radius + 21)
    middle, teeth = radius + 10, radius // 4 + 4

    def place(turn: float, distance: float) -> tuple[float, float]:
        angle = math.tau * turn
        return middle + math.cos(angle) * distance, middle + math.sin(angle) * distance

    tooth = ((0, 0), (0.12, 8), (0.42, 8), (0.54, 0))
    wheel.polygon(
        [place((n + t) / teeth, radius + up) for n in range(teeth) for t, up in tooth],
        colour,
    )
    wheel.disc(middle, middle, radius * 3 // 4, "clear")
    for n in range(6):
        wheel.line([(middle, middle), place(n / 6 + 0.03, radius - 4)], colour, 6)
    wheel.disc(middle, middle, radius // 4, colour)
    canvas.centre(wheel, x, y)


def furnace(canvas: Canvas, x: int, top: int, floor: int, size: float = 1) -> None:
    def place(across: float, up: float) -> tuple[int, int]:
        return round(across * size), floor - round(up * size)

    lip = round(8 * size)
    half = [(lip, top), place(9, 82), place(24, 64), place(33, 34), place(36, 0)]
    outline = [(x + u, y) for u, y in half] + [(x - u, y) for u, y in half[::-1]]
    inwards = 1 if x < canvas.width / 2 else -1
    canvas.polygon([(u + inwards, y) for u, y in outline], "umber")
    canvas.polygon(outline, "black")
    for reach, y in ((lip + 3, top), (lip + 2, top + 9), place(27, 64), place(36, 36)):
        canvas.rows(x - reach, y, 2 * reach + 1, "black black black wine")
    mouth = Canvas(29, 24)
    mouth.fade((0, 0, 29, 24), "wine maroon maroon rust")
    for u, v in mouth.points():
        if u % 5 == 4 or math.hypot(u - 14, min(0, v - 14)) > 14.5:
            mouth.dot(u, v, "clear")
    canvas.paste(mouth, x - 14, floor - 25)


def chain(canvas: Canvas, x: int, top: int, bottom: int, glow_top: int) -> None:
    """Pale against the dark, and black against the glow."""
    for link in range(top, bottom, 6):
        colour = "wine" if link < glow_top else "black"
        canvas.rect(x - 1, link, 3, 4, colour)
        canvas.rect(x, link + 4, 1, 2, colour)


def ladle(canvas: Canvas, x: int, y: int, floor: int, size: float = 1) -> None:
    def placed(*corners: Point) -> list[Point]:
        return [(x + u * size, y + v * size) for u, v in corners]

    canvas.line(placed((-14, -10), (0, -28), (12, 4)), "black", 2)
    pot = placed((-6, -20), (26, 6), (-4, 28), (-16, 24), (-26, 12), (-26, 4))
    canvas.polygon(pot, "black")
    rim = placed((-4, -19), (26, 5))
    canvas.line(rim, "umber", 2)
    lip_x, lip_y = rim[-1]
    drop = round(floor - lip_y)
    stream = [(lip_x + 1.5 * math.sqrt(n), lip_y + n) for n in range(drop)]
    canvas.line(stream, "maroon", 4)
    canvas.line(stream, "rust")


def hazard_stripes(canvas: Canvas, y: int) -> None:
    width = canvas.width - 4
    canvas.rect(0, y - 1, width, 8, "black")
    canvas.shade((0, y, width, 6), "black gold", lambda u, v: (u + v) // 4 % 2)


def wall() -> Canvas:
    canvas = Canvas(WALL, WALL_HEIGHT, "wine")
    for y in range(0, WALL_HEIGHT, 34):
        canvas.rows(0, y, WALL, "black umber")
        for place in ((8, y + 4), (27, y + 4), (8, y + 29), (27, y + 29)):
            canvas.paste(Canvas.of(["uu", "uK"]), *place)
    canvas.columns(0, 0, WALL_HEIGHT, "umber rust gold rust umber black")
    canvas.columns(31, 0, WALL_HEIGHT, "black slate steel slate black")
    for y in range(66, WALL_HEIGHT - 50, 68):
        canvas.rows(0, y, 7, "gold orange rust umber")
        canvas.rows(30, y, 6, "silver grey steel indigo")
    for y in (44, WALL_HEIGHT - 52):
        hazard_stripes(canvas, y)
    for radius, colour in (
        (13, "black"),
        (12, "gold"),
        (11, "rust"),
        (10, "umber"),
        (9, "grey"),
    ):
        canvas.disc(18, 24, radius, colour)
    for n in range(7):
        angle = math.pi * (0.85 + n * 1.3 / 6)
        tick = [(18 + math.cos(angle) * r, 24 + math.sin(angle) * r) for r in (7, 8)]
        canvas.line(tick, "crimson" if n > 4 else "navy")
    canvas.line([(17, 25), (23, 19)], "crimson")
    canvas.disc(18, 24, 1, "black")
    top = WALL_HEIGHT - 38
    canvas.rect(6, top - 2, 25, 36, "black")
    canvas.fade((8, top, 21, 32), "wine maroon crimson red orange yellow")
    for x in range(11, 28, 5):
        canvas.columns(x, top, 32, "black umber")
    return canvas


def tall_wall() -> Canvas:
    """An iron pipe with brass collars."""
    canvas = Canvas(tall.WALL, tall.WALL_HEIGHT, "black")
    canvas.columns(0, 0, canvas.height, "wine indigo slate steel slate indigo navy")
    for y in range(78, canvas.height, 72):
        canvas.rows(0, y, 8, "gold orange rust umber black")
    for y in (5, 11, 550, 556):
        hazard_stripes(canvas, y)
    return canvas


def draw() -> Canvas:
    dice = Dice(3)
    canvas = Canvas(WIDTH, HEIGHT)
    floor = 296
    sky(canvas, floor, 330)
    gear(canvas, 76, 60, 62, "wine")
    gear(canvas, 176, 36, 32, "wine")
    gear(canvas, 574, 52, 44, "wine")
    sheds(canvas, dice, range(40, 600, 26), floor, 190)
    pipe(canvas, [(30, 200), (76, 200), (76, 250), (120, 250)], 9)
    pipe(canvas, [(140, 222), (206, 222), (206, 268), (240, 268), (240, floor)], 7)
    pipe(canvas, [(420, floor), (420, 244), (490, 244)], 9)
    pipe(canvas, [(500, 196), (566, 196), (566, 264), (610, 264)], 7)
    furnace(canvas, 136, 150, floor)
    furnace(canvas, 504, 132, floor)
    chain(canvas, 304, 24, 200, 100)
    ladle(canvas, 304, 226, floor)
    stars(canvas, dice, (290, 210, 110, 84), 22, "maroon maroon umber rust")
    ground(canvas, dice, floor, (136, 342, 504))
    return frame(canvas, wall(), EDGE)


def draw_tall() -> Canvas:
    dice = Dice(3)
    canvas = Canvas(tall.WIDTH, tall.HEIGHT, "black")
    floor = 526
    sky(canvas, floor, 150)
    gear(canvas, 26, 96, 56, "wine")
    gear(canvas, 20, 190, 30, "wine")
    gear(canvas, 336, 62, 36, "wine")
    smoke(canvas, 274, 262)
    sheds(canvas, dice, range(4, tall.WIDTH, 26), floor, 410)
    pipe(canvas, [(0, 452), (40, 452), (40, 496), (78, 496), (78, floor)], 9)
    pipe(canvas, [(270, 392), (206, 392), (206, 470), (240, 470)], 7)
    pipe(canvas, [(280, 330), (326, 330), (326, 424), (360, 424)], 9)
    furnace(canvas, 274, 262, floor, 1.4)
    chain(canvas, 92, 44, 336, 190)
    ladle(canvas, 92, 376, floor, 1.5)
    hoops(canvas, 92, 376)
    stars(canvas, dice, (116, 420, 70, 104), 26, "maroon maroon umber rust")
    ground(canvas, dice, floor, (149, 274))
    return tall.frame(canvas, tall_wall(), EDGE)
