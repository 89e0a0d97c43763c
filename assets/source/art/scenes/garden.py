"""World 2: a ruined arch and willows by moonlight, between walls of ivy."""

import math

from ..canvas import Canvas
from ..sources import sheet
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, land, stars, waves

POND = 288
MOON_X, MOON_Y = 400, 196


def moon(canvas: Canvas) -> None:
    """Huge and dim, so that it is nothing like a ball."""
    canvas.glow(MOON_X, MOON_Y, 130, 110, "pine pine moss")
    canvas.disc(MOON_X, MOON_Y, 52, "moss")
    for x, y, reach_x, reach_y in (
        (-18, -20, 17, 12),
        (14, -6, 22, 17),
        (-14, 18, 13, 9),
    ):
        canvas.shade(
            (MOON_X - 50, MOON_Y - 50, 100, 100),
            "clear pine",
            lambda u, v, x=x, y=y, a=reach_x, b=reach_y: (
                0.25 * (math.hypot((u - MOON_X - x) / a, (v - MOON_Y - y) / b) < 1)
            ),
        )


def bush(canvas: Canvas, dice: Dice, x: int, y: int, size: int, colours: str) -> None:
    rim, body = colours.split()
    clumps = [
        (x + dice.roll(-size, size), y + dice.roll(-size, size) // 3, dice.roll(3, 9))
        for _ in range(size)
    ]
    for lift, colour in ((1, rim), (0, body)):
        for u, v, radius in clumps:
            canvas.disc(u, v - lift, radius, colour)


def arch(canvas: Canvas, dice: Dice) -> None:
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
    canvas.paste(ruin, MOON_X - 72, POND - 108)


def vine(canvas: Canvas, x: int, y: int, length: int, colour: str) -> None:
    for step in range(length):
        u = x + round(1.4 * math.sin(step / 11 + x))
        canvas.dot(u, y + step, colour)
        if step % 3 == 0:
            canvas.line(
                [(u, y + step), (u + (2 if step % 2 else -2), y + step + 1)], colour
            )


def fern(canvas: Canvas, x: int, y: int, reach: int, colour: str) -> None:
    for lean in (-1.1, -0.6, -0.2, 0.25, 0.7, 1.15):
        for step in range(0, reach, 3):
            along = step / reach
            u = x + lean * step * (0.4 + 0.6 * along)
            v = y - step * (1.25 - abs(lean) * 0.7 * along)
            leaf = 1 + 6 * (1 - along)
            canvas.line([(u - leaf, v - 2), (u, v), (u + leaf, v - 2)], colour)
            canvas.line([(u, v), (u + lean * 2, v - 3)], colour)


def wall() -> Canvas:
    dice, ornaments = Dice(22), sheet("ornaments.txt")
    canvas = Canvas(WALL, WALL_HEIGHT, "black")
    for course, y in enumerate(range(0, WALL_HEIGHT, 14)):
        for x in range(-(course % 2) * 10, WALL, 20):
            canvas.rect(x, y, 19, 13, "pine")
            canvas.rect(x + 1, y, dice.roll(8, 17), 1, "moss")
            canvas.dot(x + dice.roll(2, 16), y + dice.roll(3, 10), "night")
    leaves = [Canvas.of(ornaments[name]) for name in ("leaf", "leaf-small")]
    for x in (2, 34):
        stem = [(x + 2 * math.sin(y / 7 + x), y) for y in range(WALL_HEIGHT)]
        canvas.line(stem, "fern")
        for u, y in stem[::7]:
            leaf = leaves[dice.roll(0, 3) > 0]
            leaf = leaf.mirrored() if dice.roll(0, 1) else leaf
            canvas.centre(leaf, round(u) + dice.roll(-2, 1), y + 2)
    for y in (*range(34, 0, -3), WALL_HEIGHT - 6, WALL_HEIGHT - 2):
        for _ in range(2 if 18 < y < 40 else 5):
            leaf = leaves[0].mirrored() if dice.roll(0, 1) else leaves[0]
            canvas.centre(leaf.outlined("black"), dice.roll(0, 35), y)
    blossom = Canvas.of(ornaments["blossom"]).outlined("black")
    for place in ((10, 12), (26, 21), (7, 31), (32, 96), (2, 170), (32, 250)):
        canvas.centre(blossom, *place)
    lantern = Canvas.of(ornaments["lantern"]).outlined("black")
    canvas.glow(18, WALL_HEIGHT - 22, 15, 15, "moss moss")
    canvas.centre(lantern, 18, WALL_HEIGHT - 20)
    return canvas


def draw() -> Canvas:
    dice = Dice(2)
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.fade((0, 0, WIDTH, POND), "black night night night pine pine")
    stars(canvas, dice, (0, 24, WIDTH, 150), 70, "navy indigo")
    moon(canvas)
    land(canvas, lambda x: 262 + 9 * waves(x, 46), POND, "night")
    for x, tall in ((150, 74), (172, 52), (236, 44), (486, 56), (508, 84), (530, 48)):
        for row in range(tall):
            half = round(8 * math.sin(2.4 * row / tall) ** 0.8) + dice.roll(0, 1)
            canvas.rect(x - half, 274 - tall + row, 2 * half, 1, "night")
    arch(canvas, dice)
    for x in range(40, 620, 34):
        bush(canvas, dice, x, POND - dice.roll(0, 6), 18, "pine black")
    canvas.fade((0, POND, WIDTH, HEIGHT - POND), "pine night black black")
    for y in range(POND + 2, POND + 38, 2):
        length = dice.roll(14, 54)
        left = MOON_X - length // 2 + dice.roll(-22, 22)
        canvas.rect(left, y, length, 1, "moss" if y < POND + 20 else "pine")
        canvas.rect(dice.roll(0, WIDTH), y, dice.roll(10, 40), 1, "black")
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
    return frame(canvas, wall(), "moss fern green lime")
