"""World 4: the aurora over peaks and a frozen lake, between cliffs of ice."""

import math

from ..canvas import Canvas
from ..sources import sheet
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, stars, waves

SHORE = 290
PEAKS = (
    (250, 232, 70), (400, 238, 80), (600, 214, 80), (50, 220, 80),
    (500, 192, 120), (140, 204, 112), (318, 256, 66),
)  # fmt: skip


def aurora(canvas: Canvas, hem: int, slope: float, phase: float, ramp: str) -> None:
    """A curtain: brightest at its hem, and fading upwards in rays."""
    for x in range(WALL, WIDTH - WALL):
        bottom = round(hem + slope * x + 24 * waves(x, 74, phase))
        tall = round(72 + 18 * waves(x, 9, phase) + 12 * waves(x // 2, 0.9))
        power = 0.8 + 0.2 * math.sin(x / 53 + phase)

        def level(
            _: int, y: int, b: int = bottom, t: int = tall, p: float = power
        ) -> float:
            return p * (1 - (b - y) / t) ** 1.5 if y <= b else p * (1 - (y - b) / 6)

        canvas.shade((x, bottom - tall, 1, tall + 6), f"clear {ramp}", level)


def peak(canvas: Canvas, x: int, top: int, spread: int) -> None:
    tall = SHORE - top
    for row in range(tall):
        half = spread * row / tall
        rough = min(1, row / 14)
        left = round(x - half + 4 * rough * waves(row, 7, x))
        right = round(x + half + 4 * rough * waves(row, 6, top))
        ridge = round(x + row * 0.12 + 8 * rough * waves(row, 8, spread))
        for u in range(left, right + 1):
            snow = row < tall * 0.45 + 11 * waves(
                u + (row if u < ridge else -row) / 2, 4
            )
            lit, dim = ("slate", "indigo") if snow else ("navy", "night")
            canvas.dot(u, top + row, lit if u < ridge else dim)


def fir(canvas: Canvas, x: int, y: int, tall: int) -> None:
    for row in range(tall):
        half = row // 5 + row % 4 * row // tall
        canvas.rect(x - half, y - tall + row, 2 * half + 1, 1, "black")


def wall() -> Canvas:
    dice = Dice(44)
    canvas = Canvas(WALL, WALL_HEIGHT, "navy")
    for y in range(0, WALL_HEIGHT, 26):
        tip = (dice.roll(10, 26), y + dice.roll(8, 20))
        canvas.polygon([(0, y), tip, (0, y + 34)], "indigo")
        canvas.polygon([(36, y + 8), tip, (36, y + 30)], "night")
        canvas.line([tip, (36, y + 7)], "indigo")
    for y in range(-10, WALL_HEIGHT, 17):
        for x, way in ((0, 1), (35, -1)):
            tip = (x + way * dice.roll(3, 6), y + dice.roll(5, 12))
            canvas.polygon([(x, y - 4), tip, (x, y + 22)], "cobalt")
            canvas.polygon([(x, y - 4), tip, (x, tip[1] + 2)], "blue")
            canvas.line([(x, y - 4), tip], "cyan")
    for x, length in ((3, 24), (9, 36), (15, 18), (21, 30), (27, 14), (32, 22)):
        canvas.polygon([(x - 3, 6), (x + 2, 6), (x, 6 + length)], "blue")
        canvas.polygon([(x - 3, 6), (x - 1, 6), (x, 6 + length)], "cyan")
    for lift, colour in ((0, "grey"), (2, "silver"), (4, "white")):
        for x in range(2, 36, 7):
            canvas.disc(x, 7 - lift + x % 3, 5, colour)
    crystal = Canvas.of(sheet("ornaments.txt")["crystal"])
    canvas.centre(crystal.outlined("night"), 18, WALL_HEIGHT - 15)
    for drop, colour in ((0, "white"), (2, "silver"), (5, "grey")):
        for x in range(0, 38, 9):
            canvas.disc(x, WALL_HEIGHT + drop + x % 2, 8, colour)
    return canvas


def draw() -> Canvas:
    dice = Dice(4)
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.fade((0, 0, WIDTH, SHORE), "black night night night navy")
    stars(canvas, dice, (0, 24, WIDTH, 210), 140, "navy indigo indigo slate")
    aurora(canvas, 80, 0.1, 2, "plum plum indigo")
    aurora(canvas, 206, -0.12, 0.4, "pine pine moss moss")
    for x, top, spread in PEAKS:
        peak(canvas, x, top, spread)
    canvas.shade(
        (0, SHORE - 22, WIDTH, 22), "clear navy", lambda _, y: 1 - (SHORE - y) / 22
    )
    canvas.fade((0, SHORE, WIDTH, HEIGHT - SHORE), "navy night night black")
    canvas.rect(0, SHORE, WIDTH, 1, "indigo")
    for y in range(SHORE + 3, SHORE + 32, 2):
        for _ in range(3):
            canvas.rect(dice.roll(150, 440), y, dice.roll(10, 50), 1, "pine")
    for x in range(20, WIDTH, 70):
        crack = [(x, SHORE + 2)]
        for step in range(1, 6):
            u = crack[-1][0] + (x - 320) // 14 + dice.roll(-18, 18)
            crack.append((u, SHORE + 3 * step * step))
        canvas.line(crack, "navy")
    for x in (*range(42, 130, 7), *range(530, 600, 7)):
        tall = dice.roll(10, 20) + (abs(x - 320) - 190) // 4
        fir(canvas, x, SHORE + dice.roll(2, 6), tall)
    return frame(canvas, wall(), "night cobalt blue cyan")
