"""World 3: chimneys, pipes and a ladle against the glow of the furnaces."""

import math
from itertools import pairwise

from ..canvas import Canvas
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, stars

FLOOR = 296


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


def furnace(canvas: Canvas, x: int, top: int) -> None:
    half = ((8, top), (9, 214), (24, 232), (33, 262), (36, FLOOR))
    outline = [(x + u, y) for u, y in half] + [(x - u, y) for u, y in half[::-1]]
    canvas.polygon([(u + (1 if x < WIDTH / 2 else -1), y) for u, y in outline], "umber")
    canvas.polygon(outline, "black")
    for y, reach in ((top, 11), (top + 9, 10), (232, 27), (260, 36)):
        canvas.rows(x - reach, y, 2 * reach + 1, "black black black wine")
    mouth = Canvas(29, 24)
    mouth.fade((0, 0, 29, 24), "wine maroon maroon rust")
    for u, v in mouth.points():
        if u % 5 == 4 or math.hypot(u - 14, min(0, v - 14)) > 14.5:
            mouth.dot(u, v, "clear")
    canvas.paste(mouth, x - 14, FLOOR - 25)


def ladle(canvas: Canvas, x: int, y: int) -> None:
    for link in range(24, y - 26, 6):
        canvas.rect(x - 1, link, 3, 4, "wine" if link < 100 else "black")
        canvas.rect(x, link + 4, 1, 2, "wine" if link < 100 else "black")
    canvas.line([(x - 14, y - 10), (x, y - 28), (x + 12, y + 4)], "black", 2)
    canvas.polygon(
        [
            (x - 6, y - 20),
            (x + 26, y + 6),
            (x - 4, y + 28),
            (x - 16, y + 24),
            (x - 26, y + 12),
            (x - 26, y + 4),
        ],
        "black",
    )
    canvas.line([(x - 4, y - 19), (x + 26, y + 5)], "umber", 2)
    stream = [(x + 26 + 1.5 * math.sqrt(n), y + 5 + n) for n in range(FLOOR - y - 5)]
    canvas.line(stream, "maroon", 4)
    canvas.line(stream, "rust")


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
        canvas.rect(0, y - 1, 36, 8, "black")
        canvas.shade((0, y, 36, 6), "black gold", lambda u, v: (u + v) // 4 % 2)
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


def draw() -> Canvas:
    dice = Dice(3)
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.shade(
        (0, 0, WIDTH, FLOOR),
        "black wine maroon",
        lambda x, y: (y / FLOOR) ** 2.2 * (1.2 - abs(x - 330) / 1000),
    )
    gear(canvas, 76, 60, 62, "wine")
    gear(canvas, 176, 36, 32, "wine")
    gear(canvas, 574, 52, 44, "wine")
    for x in range(40, 600, 26):
        roof = dice.roll(256, 276)
        canvas.polygon(
            [(x, FLOOR), (x, roof + 10), (x + 25, roof), (x + 25, FLOOR)], "wine"
        )
        canvas.rect(x + 8, dice.roll(190, 270), dice.roll(4, 7), 100, "wine")
    pipe(canvas, [(30, 200), (76, 200), (76, 250), (120, 250)], 9)
    pipe(canvas, [(140, 222), (206, 222), (206, 268), (240, 268), (240, FLOOR)], 7)
    pipe(canvas, [(420, FLOOR), (420, 244), (490, 244)], 9)
    pipe(canvas, [(500, 196), (566, 196), (566, 264), (610, 264)], 7)
    furnace(canvas, 136, 150)
    furnace(canvas, 504, 132)
    ladle(canvas, 304, 226)
    stars(canvas, dice, (290, 210, 110, 84), 22, "maroon maroon umber rust")
    canvas.fade((0, FLOOR, WIDTH, HEIGHT - FLOOR), "wine black black")
    canvas.rows(0, FLOOR, WIDTH, "umber black black")
    for y in range(FLOOR + 4, FLOOR + 26, 2):
        for x in (136, 342, 504):
            length = dice.roll(12, 36)
            left = x - length // 2 + dice.roll(-6, 6)
            canvas.rect(left, y, length, 1, "maroon" if y < FLOOR + 12 else "wine")
    return frame(canvas, wall(), "umber rust orange gold")
