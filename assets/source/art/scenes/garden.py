"""World 2: a ruined arch and willows by moonlight, between walls of ivy."""

import math
from collections.abc import Sequence
from itertools import pairwise

from ..canvas import Canvas, Point
from ..sources import sheet
from . import tall
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, land, stars, waves

EDGE = "moss fern green lime"
SKY = "black night night night pine pine"
POND_DEPTH = 72
# The x, y, half width and half height of each dark patch, on a moon of radius 52.
MOON_SEAS = ((-18, -20, 17, 12), (14, -6, 22, 17), (-14, 18, 13, 9))
# The path of each limb, and its radius where it begins. The first is the trunk.
WILLOW = (
    ([(40, 520), (60, 470), (64, 430), (40, 380), (44, 320), (70, 270), (62, 206)], 15),
    ([(54, 420), (74, 366), (110, 326), (170, 304), (222, 304), (266, 326)], 7),
    ([(44, 340), (72, 290), (116, 258), (164, 248), (204, 262)], 5),
    ([(46, 350), (32, 300), (22, 270), (8, 262)], 5),
    ([(62, 276), (76, 232), (104, 208), (140, 210)], 3),
)


def moon(canvas: Canvas, x: int, y: int, radius: int) -> None:
    """Huge and dim, so that it is nothing like a ball."""
    size = radius / 52
    canvas.glow(x, y, round(130 * size), round(110 * size), "pine pine moss")
    canvas.disc(x, y, radius, "moss")

    def level(u: int, v: int) -> float:
        across, down = (u - x) / size, (v - y) / size
        return 0.25 * any(
            math.hypot((across - sea_x) / reach_x, (down - sea_y) / reach_y) < 1
            for sea_x, sea_y, reach_x, reach_y in MOON_SEAS
        )

    canvas.shade((x - radius, y - radius, 2 * radius, 2 * radius), "clear pine", level)


def cypress(canvas: Canvas, dice: Dice, x: int, foot: int, height: int) -> None:
    for row in range(height):
        half = round(8 * math.sin(2.4 * row / height) ** 0.8) + dice.roll(0, 1)
        canvas.rect(x - half, foot - height + row, 2 * half, 1, "night")


def pond(canvas: Canvas, dice: Dice, top: int, moon_x: int) -> None:
    canvas.fade((0, top, canvas.width, POND_DEPTH), "pine night black black")
    for y in range(top + 2, top + 38, 2):
        length = dice.roll(14, 54)
        left = moon_x - length // 2 + dice.roll(-22, 22)
        canvas.rect(left, y, length, 1, "moss" if y < top + 20 else "pine")
        canvas.rect(dice.roll(0, canvas.width), y, dice.roll(10, 40), 1, "black")


def bush(canvas: Canvas, dice: Dice, x: int, y: int, size: int, colours: str) -> None:
    rim, body = colours.split()
    clumps = [
        (x + dice.roll(-size, size), y + dice.roll(-size, size) // 3, dice.roll(3, 9))
        for _ in range(size)
    ]
    for lift, colour in ((1, rim), (0, body)):
        for u, v, radius in clumps:
            canvas.disc(u, v - lift, radius, colour)


def arch(canvas: Canvas, dice: Dice, left: int, foot: int) -> None:
    ruin = Canvas(101, 110)
    ruin.disc(50, 44, 42, "black")
    ruin.rect(8, 44, 85, 66, "black")
    ruin.disc(50, 44, 31, "clear")
    ruin.rect(19, 44, 63, 66, "clear")
    ruin.polygon([(60, 0), (57, 16), (74, 30), (79, 22), (84, 23), (86, 0)], "clear")
    for x in (5, 79):
        ruin.rect(x, 44, 17, 4, "black")
        ruin.rect(x, 92, 17, 18, "black")
    for x in range(22, 58, 3):
        vine(ruin, x, 12 + abs(50 - x) ** 2 // 60, dice.roll(5, 28), "black")
    canvas.paste(ruin, left, foot - 108)


def vine(canvas: Canvas, x: int, y: int, length: int, colour: str) -> None:
    for step in range(length):
        u = x + round(1.4 * math.sin(step / 11 + x))
        canvas.dot(u, y + step, colour)
        if step % 3 == 0:
            canvas.line(
                [(u, y + step), (u + (2 if step % 2 else -2), y + step + 1)], colour
            )


def bough(canvas: Canvas, path: Sequence[Point], girth: int) -> list[tuple[int, int]]:
    """A limb that tapers along a smoothed path. Returns the points along it."""
    for _ in range(6):  # each pass cuts off every corner
        cut = [
            (x + (u - x) * part, y + (v - y) * part)
            for (x, y), (u, v) in pairwise(path)
            for part in (0.25, 0.75)
        ]
        path = [path[0], *cut, path[-1]]
    points = [(round(x), round(y)) for x, y in path]
    for n, (x, y) in enumerate(points):
        canvas.disc(x, y, round(girth * (1 - n / len(points)) ** 1.1), "black")
    canvas.line(points, "black", 2)
    return points


def frond(canvas: Canvas, x: int, y: int, lean: int, length: int, colour: str) -> None:
    """A twig that arches `lean` pixels to one side, and then hangs."""
    arc = [(x + lean * n / 8, y - 6 * math.sin(math.pi * n / 8)) for n in range(9)]
    canvas.line(arc, colour)
    vine(canvas, x + lean, y, length, colour)


def willow(canvas: Canvas, dice: Dice) -> None:
    """It leans in from the left, and its leaves hang in front of the moon."""
    wood = Canvas(canvas.width, canvas.height)
    for path, girth in WILLOW:
        points = bough(wood, path, girth)
        for x, y in points[len(points) // 2 :: 5]:
            lean, length = dice.roll(-14, 18), dice.roll(14, 76)
            frond(canvas, x, y, lean, length, dice.pick("black pine moss moss"))
    canvas.silhouette(wood, 1, -1, "moss")
    canvas.paste(wood)


def fern(canvas: Canvas, x: int, y: int, reach: int, colour: str) -> None:
    for lean in (-1.1, -0.6, -0.2, 0.25, 0.7, 1.15):
        for step in range(0, reach, 3):
            along = step / reach
            u = x + lean * step * (0.4 + 0.6 * along)
            v = y - step * (1.25 - abs(lean) * 0.7 * along)
            leaf = 1 + 6 * (1 - along)
            canvas.line([(u - leaf, v - 2), (u, v), (u + leaf, v - 2)], colour)
            canvas.line([(u, v), (u + lean * 2, v - 3)], colour)


def masonry(canvas: Canvas, dice: Dice) -> None:
    for course, y in enumerate(range(0, canvas.height, 14)):
        for x in range(-(course % 2) * 10, canvas.width, 20):
            canvas.rect(x, y, 19, 13, "pine")
            canvas.rect(x + 1, y, dice.roll(8, 17), 1, "moss")
            canvas.dot(x + dice.roll(2, 16), y + dice.roll(3, 10), "night")


def ornament(name: str) -> Canvas:
    return Canvas.of(sheet("ornaments.txt")[name])


def ivy(canvas: Canvas, dice: Dice, x: int) -> None:
    stem = [(x + 2 * math.sin(y / 7 + x), y) for y in range(canvas.height)]
    canvas.line(stem, "fern")
    for u, y in stem[::7]:
        leaf = ornament("leaf-small" if dice.roll(0, 3) else "leaf")
        leaf = leaf.mirrored() if dice.roll(0, 1) else leaf
        canvas.centre(leaf, round(u) + dice.roll(-2, 1), y + 2)


def wall() -> Canvas:
    dice = Dice(22)
    canvas = Canvas(WALL, WALL_HEIGHT, "black")
    masonry(canvas, dice)
    for x in (2, 34):
        ivy(canvas, dice, x)
    for y in (*range(34, 0, -3), WALL_HEIGHT - 6, WALL_HEIGHT - 2):
        for _ in range(2 if 18 < y < 40 else 5):
            leaf = ornament("leaf").mirrored() if dice.roll(0, 1) else ornament("leaf")
            canvas.centre(leaf.outlined("black"), dice.roll(0, 35), y)
    blossom = ornament("blossom").outlined("black")
    for place in ((10, 12), (26, 21), (7, 31), (32, 96), (2, 170), (32, 250)):
        canvas.centre(blossom, *place)
    lantern = ornament("lantern").outlined("black")
    canvas.glow(18, WALL_HEIGHT - 22, 15, 15, "moss moss")
    canvas.centre(lantern, 18, WALL_HEIGHT - 20)
    return canvas


def tall_wall() -> Canvas:
    dice = Dice(22)
    canvas = Canvas(tall.WALL, tall.WALL_HEIGHT, "black")
    masonry(canvas, dice)
    ivy(canvas, dice, 4)
    for y in (10, 22, 118, 236, 330, 452, 584):
        canvas.centre(ornament("blossom").outlined("black"), 3, y)
    return canvas


def draw() -> Canvas:
    dice = Dice(2)
    canvas = Canvas(WIDTH, HEIGHT)
    bank, moon_x = 288, 400
    canvas.fade((0, 0, WIDTH, bank), SKY)
    stars(canvas, dice, (0, 24, WIDTH, 150), 70, "navy indigo")
    moon(canvas, moon_x, 196, 52)
    land(canvas, lambda x: 262 + 9 * waves(x, 46), bank, "night")
    for x, height in ((150, 74), (172, 52), (236, 44), (486, 56), (508, 84), (530, 48)):
        cypress(canvas, dice, x, 274, height)
    arch(canvas, dice, 328, bank)
    for x in range(40, 620, 34):
        bush(canvas, dice, x, bank - dice.roll(0, 6), 18, "pine black")
    pond(canvas, dice, bank, moon_x)
    for x in range(42, 600, 5):
        edge = (abs(x - WIDTH / 2) / 280) ** 3
        length = dice.roll(3, 16) + int(edge * dice.roll(50, 190))
        vine(canvas, x, 24, length, dice.pick("pine pine pine moss black"))
    for x, reach, colour in (
        (96, 48, "pine"),
        (548, 52, "pine"),
        (48, 62, "moss"),
        (596, 56, "moss"),
    ):
        fern(canvas, x, HEIGHT + 2, reach, colour)
    return frame(canvas, wall(), EDGE)


def draw_tall() -> Canvas:
    dice = Dice(2)
    canvas = Canvas(tall.WIDTH, tall.HEIGHT, "black")
    bank, moon_x = 514, 222
    canvas.fade((0, 0, tall.WIDTH, bank), SKY)
    stars(canvas, dice, (0, 44, tall.WIDTH, 260), 80, "navy indigo")
    moon(canvas, moon_x, 388, 72)
    land(canvas, lambda x: 486 + 9 * waves(x, 36), bank, "night")
    for x, height in ((122, 52), (142, 38), (312, 104), (332, 72)):
        cypress(canvas, dice, x, 500, height)
    arch(canvas, dice, 186, bank)
    willow(canvas, dice)
    for x in range(10, tall.WIDTH, 30):
        bush(canvas, dice, x, bank - dice.roll(0, 6), 18, "pine black")
    pond(canvas, dice, bank, moon_x)
    for x in range(14, 348, 7):
        edge = (abs(x - 170) / 178) ** 3
        length = dice.roll(3, 16) + int(edge * dice.roll(40, 170))
        vine(canvas, x, 44, length, dice.pick("pine pine pine moss black"))
    for x, reach, colour in ((54, 40, "pine"), (18, 52, "moss"), (340, 56, "moss")):
        fern(canvas, x, tall.FIELD_BOTTOM - 4, reach, colour)
    return tall.frame(canvas, tall_wall(), EDGE)
