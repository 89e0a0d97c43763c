"""World 1: a lighthouse over the night sea, between the timbers of a quay."""

from ..canvas import Canvas
from ..sources import sheet
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, land, stars, waves

HORIZON = 268
LAMP_X, LAMP_Y = 528, 186


def beam(x: int, y: int) -> float:
    away = LAMP_X - x
    off = abs(y - LAMP_Y + away * 0.1) / (2 + away * 0.1)
    return max(0, 1 - off**3) * (1 - away / 440)


def clouds(canvas: Canvas, dice: Dice) -> None:
    for x, y, size in ((60, 96, 130), (150, 116, 90), (400, 66, 150), (250, 236, 110)):
        for n in range(7):
            taper = abs(n - 4) * size // 9
            left = x + taper + dice.roll(-12, 12)
            canvas.rect(left, y + n, size - 2 * taper, 1, "navy")


def sea(canvas: Canvas, dice: Dice) -> None:
    canvas.fade((0, HORIZON, WIDTH, HEIGHT - HORIZON), "navy night night black black")
    for y in range(HORIZON + 1, HEIGHT, 2):
        near = y - HORIZON
        for _ in range(7 if near < 50 else 3):
            colour = dice.pick("night indigo" if near < 18 else "navy black")
            length = dice.roll(4, 12 + near // 3)
            canvas.rect(dice.roll(0, WIDTH), y, length, 1, colour)
        for x in (96, LAMP_X) if near < 52 else ():
            length = dice.roll(3, 10 + near // 3)
            left = x - length // 2 + dice.roll(-3 - near // 4, 3 + near // 4)
            canvas.rect(left, y, length, 1, "slate" if near < 22 else "indigo")


def lighthouse(canvas: Canvas) -> None:
    x, y = LAMP_X, LAMP_Y
    for row in range(62):
        half = 6 + row // 12
        lit, dim = ("maroon", "wine") if row // 11 % 2 else ("slate", "indigo")
        canvas.rect(x - half, y + 8 + row, 2 * half + 1, 1, dim)
        canvas.rect(x - half, y + 8 + row, half - 1, 1, lit)
        canvas.rect(x + half - 2, y + 8 + row, 3, 1, "night")
    for window in (14, 36):
        canvas.rect(x, y + window, 2, 4, "black")
    canvas.columns(x - 5, y - 4, 9, "black umber rust rust black")
    canvas.columns(x, y - 4, 9, "rust rust black umber umber black")
    canvas.polygon([(x - 7, y - 5), (x, y - 11), (x + 7, y - 5)], "black")
    canvas.rect(x, y - 16, 1, 6, "black")
    canvas.rows(x - 9, y + 5, 19, "black black night")
    canvas.rect(x + 10, y + 54, 26, 16, "black")
    roof = [(x + 7, y + 54), (x + 14, y + 47), (x + 32, y + 47), (x + 39, y + 54)]
    canvas.polygon(roof, "night")
    canvas.rect(x + 25, y + 57, 2, 3, "rust")


def boat(canvas: Canvas, x: int, y: int) -> None:
    canvas.polygon(
        [(x - 20, y - 5), (x + 22, y - 6), (x + 15, y), (x - 16, y)], "black"
    )
    canvas.rect(x, y - 46, 1, 42, "black")
    canvas.polygon([(x - 2, y - 43), (x - 2, y - 9), (x - 19, y - 9)], "night")
    canvas.polygon([(x + 2, y - 39), (x + 19, y - 9), (x + 2, y - 10)], "black")


def wall() -> Canvas:
    dice = Dice(11)
    canvas = Canvas(WALL, WALL_HEIGHT, "night")
    for x in (4, 13, 22):
        canvas.columns(x, 0, WALL_HEIGHT, "black indigo" + " navy" * 7)
        for _ in range(22):
            top = dice.roll(0, WALL_HEIGHT)
            canvas.rect(x + dice.roll(3, 8), top, 1, dice.roll(5, 20), "night")
    canvas.columns(0, 0, WALL_HEIGHT, "indigo slate indigo navy")
    canvas.rect(31, 0, 5, WALL_HEIGHT, "black")
    for y in range(0, WALL_HEIGHT, 4):
        canvas.paste(Canvas.of(["..tO", ".tOt", "tOtu", "utu."]), 32, y)
    for y in (4, 44, WALL_HEIGHT - 52, WALL_HEIGHT - 7):
        canvas.rows(0, y, 36, "steel slate slate slate slate indigo black")
        for x in range(4, 34, 9):
            canvas.paste(Canvas.of(["vS", "SN"]), x, y + 2)
    for radius, colour in (
        (13, "black"), (12, "rust"), (11, "gold"), (10, "rust"), (9, "umber"),
        (8, "black"), (7, "indigo"),
    ):  # fmt: skip
        canvas.disc(17, 27, radius, colour)
    canvas.line([(13, 27), (17, 23)], "steel")
    canvas.line([(15, 29), (20, 24)], "slate")
    anchor = Canvas.of(sheet("ornaments.txt")["anchor"])
    canvas.centre(anchor.outlined("black"), 18, WALL_HEIGHT - 26)
    return canvas


def draw() -> Canvas:
    dice = Dice(1)
    canvas = Canvas(WIDTH, HEIGHT)
    sky = (0, 0, WIDTH, HORIZON)
    canvas.shade(sky, "black night navy indigo", lambda _, y: 0.2 + (y / 305) ** 4)
    stars(canvas, dice, (0, 24, WIDTH, 190), 130, "navy indigo indigo slate")
    clouds(canvas, dice)
    canvas.shade((90, 90, LAMP_X - 94, 110), "clear navy navy indigo", beam)
    canvas.glow(LAMP_X, LAMP_Y, 26, 22, "navy indigo slate")
    land(
        canvas, lambda x: 244 + max(0, x - 60) / 8 + 7 * waves(x, 22), HORIZON, "night"
    )
    stars(canvas, dice, (44, 259, 110, 8), 22, "umber umber rust slate")
    sea(canvas, dice)
    boat(canvas, 300, HORIZON + 8)
    lighthouse(canvas)
    land(
        canvas,
        lambda x: 254 + max(0, 515 - x) ** 1.3 / 7 + 3 * waves(x, 7),
        HORIZON + 12,
        "indigo night black",
    )
    for y in range(HORIZON + 10, HORIZON + 22):  # the rock's broken reflection
        left = 462 + (y - HORIZON - 10) * dice.roll(1, 7)
        canvas.rect(left, y, dice.roll(20, 140), 1, "black")
    return frame(canvas, wall(), "indigo cobalt blue cyan")
