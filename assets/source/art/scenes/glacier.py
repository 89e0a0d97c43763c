"""World 4: the aurora over peaks and a frozen lake, between cliffs of ice."""

import math

from ..canvas import Canvas
from ..sources import sheet
from . import tall
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, stars, waves

EDGE = "night cobalt blue cyan"
SKY = "black night night night navy"
LAKE_DEPTH = 70
PEAKS = (
    (250, 232, 70), (400, 238, 80), (600, 214, 80), (50, 220, 80),
    (500, 192, 120), (140, 204, 112), (318, 256, 66),
)  # fmt: skip


def aurora(canvas: Canvas, hem: int, slope: float, phase: float, ramp: str) -> None:
    """A curtain: brightest at its hem, and fading upwards in rays."""
    for x in range(canvas.width):
        bottom = round(hem + slope * x + 24 * waves(x, 74, phase))
        height = round(72 + 18 * waves(x, 9, phase) + 12 * waves(x // 2, 0.9))
        power = 0.8 + 0.2 * math.sin(x / 53 + phase)

        def level(
            _: int, y: int, b: int = bottom, t: int = height, p: float = power
        ) -> float:
            return p * (1 - (b - y) / t) ** 1.5 if y <= b else p * (1 - (y - b) / 6)

        canvas.shade((x, bottom - height, 1, height + 6), f"clear {ramp}", level)


def peak(canvas: Canvas, x: int, top: int, spread: int, shore: int) -> None:
    height = shore - top
    for row in range(height):
        half = spread * row / height
        rough = min(1, row / 14)
        left = round(x - half + 4 * rough * waves(row, 7, x))
        right = round(x + half + 4 * rough * waves(row, 6, top))
        ridge = round(x + row * 0.12 + 8 * rough * waves(row, 8, spread))
        for u in range(left, right + 1):
            snow = row < height * 0.45 + 11 * waves(
                u + (row if u < ridge else -row) / 2, 4
            )
            lit, dim = ("slate", "indigo") if snow else ("navy", "night")
            canvas.dot(u, top + row, lit if u < ridge else dim)


def icefall(canvas: Canvas, x: int, top: int, shore: int) -> None:
    """Ledges of snow hung with icicles. Nearer peaks must hide their ends."""
    dice = Dice(41)
    ledges, half = 4, 76
    drop = (shore - top) // ledges
    # From the bottom up, so that each ledge's icicles hang over the one below.
    for ledge in reversed(range(ledges)):
        for left in range(x - half, x + half, 3):
            across = (left - x) / half
            y = top + ledge * drop + round(6 * waves(left, 9, 2 * ledge))
            length = min(drop + dice.roll(-6, 12), shore - y)
            lit, dim = ("slate", "indigo") if across < 0.2 else ("indigo", "navy")
            canvas.rect(left, y, 3, min(drop + 12, shore - y), "night")
            canvas.rect(left, y, 3, length // 2, dim)
            canvas.rect(left + 1, y, 1, length, dim)
            canvas.rect(left, y, 1, length * dice.roll(4, 8) // 10, lit)
            canvas.rect(left, y, 3, 2, lit)


def mist(canvas: Canvas, shore: int) -> None:
    box = (0, shore - 22, canvas.width, 22)
    canvas.shade(box, "clear navy", lambda _, y: 1 - (shore - y) / 22)


def lake(canvas: Canvas, dice: Dice, shore: int, glints: tuple[int, int]) -> None:
    """Cracked ice. The aurora's reflections begin between the two x's in `glints`."""
    canvas.fade((0, shore, canvas.width, LAKE_DEPTH), "navy night night black")
    canvas.rect(0, shore, canvas.width, 1, "indigo")
    for y in range(shore + 3, shore + 32, 2):
        for _ in range(3):
            canvas.rect(dice.roll(*glints), y, dice.roll(10, 50), 1, "pine")
    for x in range(20, canvas.width, 70):
        crack = [(x, shore + 2)]
        for step in range(1, 6):
            u = crack[-1][0] + (x - canvas.width // 2) // 14 + dice.roll(-18, 18)
            crack.append((u, shore + 3 * step * step))
        canvas.line(crack, "navy")


def fir(canvas: Canvas, x: int, y: int, height: int) -> None:
    for row in range(height):
        half = row // 5 + row % 4 * row // height
        canvas.rect(x - half, y - height + row, 2 * half + 1, 1, "black")


def shard(canvas: Canvas, dice: Dice, x: int, y: int, way: int) -> None:
    """A facet of ice that points right if `way` is 1, and left if it is -1."""
    tip = (x + way * dice.roll(3, 6), y + dice.roll(5, 12))
    canvas.polygon([(x, y - 4), tip, (x, y + 22)], "cobalt")
    canvas.polygon([(x, y - 4), tip, (x, tip[1] + 2)], "blue")
    canvas.line([(x, y - 4), tip], "cyan")


def snow_cap(canvas: Canvas) -> None:
    """Snow on top of a wall, with icicles under it."""
    for x, length in ((3, 24), (9, 36), (15, 18), (21, 30), (27, 14), (32, 22)):
        canvas.polygon([(x - 3, 6), (x + 2, 6), (x, 6 + length)], "blue")
        canvas.polygon([(x - 3, 6), (x - 1, 6), (x, 6 + length)], "cyan")
    for lift, colour in ((0, "grey"), (2, "silver"), (4, "white")):
        for x in range(2, 36, 7):
            canvas.disc(x, 7 - lift + x % 3, 5, colour)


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
            shard(canvas, dice, x, y, way)
    snow_cap(canvas)
    crystal = Canvas.of(sheet("ornaments.txt")["crystal"])
    canvas.centre(crystal.outlined("night"), 18, WALL_HEIGHT - 15)
    for drop, colour in ((0, "white"), (2, "silver"), (5, "grey")):
        for x in range(0, 38, 9):
            canvas.disc(x, WALL_HEIGHT + drop + x % 2, 8, colour)
    return canvas


def tall_wall() -> Canvas:
    dice = Dice(44)
    canvas = Canvas(tall.WALL, tall.WALL_HEIGHT, "navy")
    for y in range(36, canvas.height, 17):
        canvas.polygon([(0, y), (6, y + 12), (0, y + 16)], "indigo")
        shard(canvas, dice, 7, y, -1)
    snow_cap(canvas)
    return canvas


def draw() -> Canvas:
    dice = Dice(4)
    canvas = Canvas(WIDTH, HEIGHT)
    shore = 290
    canvas.fade((0, 0, WIDTH, shore), SKY)
    stars(canvas, dice, (0, 24, WIDTH, 210), 140, "navy indigo indigo slate")
    aurora(canvas, 80, 0.1, 2, "plum plum indigo")
    aurora(canvas, 206, -0.12, 0.4, "pine pine moss moss")
    for x, top, spread in PEAKS:
        peak(canvas, x, top, spread, shore)
    mist(canvas, shore)
    lake(canvas, dice, shore, (150, 440))
    for x in (*range(42, 130, 7), *range(530, 600, 7)):
        height = dice.roll(10, 20) + (abs(x - 320) - 190) // 4
        fir(canvas, x, shore + dice.roll(2, 6), height)
    return frame(canvas, wall(), EDGE)


def draw_tall() -> Canvas:
    dice = Dice(4)
    canvas = Canvas(tall.WIDTH, tall.HEIGHT, "black")
    shore = 520
    canvas.fade((0, 0, tall.WIDTH, shore), SKY)
    stars(canvas, dice, (0, 44, tall.WIDTH, 360), 140, "navy indigo indigo slate")
    aurora(canvas, 130, 0.25, 2, "plum plum indigo")
    aurora(canvas, 356, -0.3, 0.4, "pine pine moss moss")
    peak(canvas, 154, 372, 160, shore)
    icefall(canvas, 154, 442, shore)
    peak(canvas, 40, 364, 100, shore)
    peak(canvas, 280, 322, 106, shore)
    mist(canvas, shore)
    lake(canvas, dice, shore, (70, 250))
    for x in (*range(14, 90, 9), *range(272, 350, 9)):
        height = dice.roll(12, 26) + (abs(x - 180) - 90) // 2
        fir(canvas, x, shore + dice.roll(3, 9), height)
    return tall.frame(canvas, tall_wall(), EDGE)
