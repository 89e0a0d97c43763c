"""World 1: a lighthouse over the night sea, between the timbers of a quay."""

from ..canvas import Box, Canvas
from ..sources import sheet
from . import tall
from .common import HEIGHT, WALL, WALL_HEIGHT, WIDTH, Dice, frame, land, stars, waves

SEA_DEPTH = 92
EDGE = "indigo cobalt blue cyan"
ROPE = ["..tO", ".tOt", "tOtu", "utu."]
RIVET = ["vS", "SN"]
BAND = "steel slate slate slate slate indigo black"


def sky(canvas: Canvas, horizon: int, brightest_at: int) -> None:
    canvas.shade(
        (0, 0, canvas.width, horizon),
        "black night navy indigo",
        lambda _, y: 0.2 + (y / brightest_at) ** 4,
    )


def beam(canvas: Canvas, box: Box, lamp: tuple[int, int], spread: float) -> None:
    """It shines to the left, level along its lower edge."""

    def level(x: int, y: int) -> float:
        away = lamp[0] - x
        off = abs(y - lamp[1] + away * spread) / (2 + away * spread)
        return max(0, 1 - off**3) * (1 - away / 440)

    canvas.shade(box, "clear navy navy indigo", level)


def cloud(canvas: Canvas, dice: Dice, x: int, y: int, size: int) -> None:
    for n in range(7):
        taper = abs(n - 4) * size // 9
        left = x + taper + dice.roll(-12, 12)
        canvas.rect(left, y + n, size - 2 * taper, 1, "navy")


def sea(canvas: Canvas, dice: Dice, horizon: int, lights: tuple[int, ...]) -> None:
    """Ripples, and a reflection under each x in `lights`."""
    box = (0, horizon, canvas.width, SEA_DEPTH)
    canvas.fade(box, "navy night night black black")
    for near in range(1, SEA_DEPTH, 2):
        y = horizon + near
        for _ in range(7 if near < 50 else 3):
            colour = dice.pick("night indigo" if near < 18 else "navy black")
            length = dice.roll(4, 12 + near // 3)
            canvas.rect(dice.roll(0, canvas.width), y, length, 1, colour)
        for x in lights if near < 52 else ():
            length = dice.roll(3, 10 + near // 3)
            left = x - length // 2 + dice.roll(-3 - near // 4, 3 + near // 4)
            canvas.rect(left, y, length, 1, "slate" if near < 22 else "indigo")


def tower(canvas: Canvas, x: int, top: int, height: int, twist: float) -> None:
    """The lighthouse's shaft. With a twist, its stripes wind round it."""
    stripe = height // 6 + 1
    for row in range(height):
        half = 6 + row // 12
        for across in range(-half, half + 1):
            is_red = (row + across * twist) // stripe % 2
            lit, dim = ("maroon", "wine") if is_red else ("slate", "indigo")
            shaded = across > half - max(3, half // 3)
            colour = "night" if shaded else lit if across < -1 else dim
            canvas.dot(x + across, top + row, colour)
    for window in range(6, height - 14, 2 * stripe):
        canvas.rect(x, top + window, 2, 4, "black")


def lighthouse(canvas: Canvas, x: int, y: int, height: int, twist: float = 0) -> None:
    """The lamp is at x, y."""
    tower(canvas, x, y + 8, height, twist)
    canvas.columns(x - 5, y - 4, 9, "black umber rust rust black")
    canvas.columns(x, y - 4, 9, "rust rust black umber umber black")
    canvas.polygon([(x - 7, y - 5), (x, y - 11), (x + 7, y - 5)], "black")
    canvas.rect(x, y - 16, 1, 6, "black")
    canvas.rows(x - 9, y + 5, 19, "black black night")


def cottage(canvas: Canvas, x: int, eaves: int) -> None:
    canvas.rect(x, eaves, 26, 16, "black")
    roof = [(x - 3, eaves), (x + 4, eaves - 7), (x + 22, eaves - 7), (x + 29, eaves)]
    canvas.polygon(roof, "night")
    canvas.rect(x + 15, eaves + 3, 2, 3, "rust")


def reflection(canvas: Canvas, dice: Dice, x: int, y: int) -> None:
    """The broken reflection of a rock."""
    for row in range(12):
        left = x + row * dice.roll(1, 7)
        canvas.rect(left, y + row, dice.roll(20, 140), 1, "black")


def boat(canvas: Canvas, x: int, y: int, size: float = 1) -> None:
    for colour, corners in (
        ("black", ((-20, -5), (22, -6), (15, 0), (-16, 0))),
        ("black", ((0, -46), (0, -5))),
        ("night", ((-2, -43), (-2, -9), (-19, -9))),
        ("black", ((2, -39), (19, -9), (2, -10))),
    ):
        canvas.polygon([(x + u * size, y + v * size) for u, v in corners], colour)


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
        canvas.paste(Canvas.of(ROPE), 32, y)
    for y in (4, 44, WALL_HEIGHT - 52, WALL_HEIGHT - 7):
        canvas.rows(0, y, 36, BAND)
        for x in range(4, 34, 9):
            canvas.paste(Canvas.of(RIVET), x, y + 2)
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


def tall_wall() -> Canvas:
    """A rope, strapped to one timber."""
    canvas = Canvas(tall.WALL, tall.WALL_HEIGHT, "black")
    canvas.columns(0, 0, canvas.height, "slate indigo navy")
    for y in range(0, canvas.height, 4):
        canvas.paste(Canvas.of(ROPE), 4, y)
    for y in range(4, canvas.height, 84):
        canvas.rows(0, y, 8, BAND)
        canvas.paste(Canvas.of(RIVET), 3, y + 2)
    return canvas


def draw() -> Canvas:
    dice = Dice(1)
    canvas = Canvas(WIDTH, HEIGHT)
    horizon, lamp = 268, (528, 186)
    sky(canvas, horizon, 305)
    stars(canvas, dice, (0, 24, WIDTH, 190), 130, "navy indigo indigo slate")
    for x, y, size in ((60, 96, 130), (150, 116, 90), (400, 66, 150), (250, 236, 110)):
        cloud(canvas, dice, x, y, size)
    beam(canvas, (90, 90, 434, 110), lamp, 0.1)
    canvas.glow(*lamp, 26, 22, "navy indigo slate")
    land(
        canvas, lambda x: 244 + max(0, x - 60) / 8 + 7 * waves(x, 22), horizon, "night"
    )
    stars(canvas, dice, (44, 259, 110, 8), 22, "umber umber rust slate")
    sea(canvas, dice, horizon, (96, lamp[0]))
    boat(canvas, 300, horizon + 8)
    lighthouse(canvas, *lamp, 62)
    cottage(canvas, 538, 240)
    land(
        canvas,
        lambda x: 254 + max(0, 515 - x) ** 1.3 / 7 + 3 * waves(x, 7),
        horizon + 12,
        "indigo night black",
    )
    reflection(canvas, dice, 462, horizon + 10)
    return frame(canvas, wall(), EDGE)


def draw_tall() -> Canvas:
    dice = Dice(1)
    canvas = Canvas(tall.WIDTH, tall.HEIGHT, "black")
    horizon, lamp = 496, (280, 326)
    sky(canvas, horizon, 560)
    stars(canvas, dice, (0, 44, tall.WIDTH, 370), 150, "navy indigo indigo slate")
    for x, y, size in (
        (190, 78, 150), (10, 150, 130), (90, 168, 90), (230, 228, 120),
        (20, 378, 140), (110, 394, 100), (290, 366, 90),
    ):  # fmt: skip
        cloud(canvas, dice, x, y, size)
    beam(canvas, (0, 220, lamp[0] - 4, 112), lamp, 0.17)
    canvas.glow(*lamp, 32, 28, "navy indigo slate")
    land(canvas, lambda x: 468 + x / 6 + 7 * waves(x, 18), horizon, "night")
    stars(canvas, dice, (14, 486, 90, 9), 22, "umber umber rust slate")
    sea(canvas, dice, horizon, (50, lamp[0]))
    boat(canvas, 178, horizon + 3, 0.5)
    boat(canvas, 112, horizon + 20, 1.5)
    lighthouse(canvas, *lamp, 128, twist=0.6)
    cottage(canvas, 300, 444)
    land(
        canvas,
        lambda x: 458 + max(0, 258 - x) ** 1.3 / 3 + 4 * waves(x, 5),
        horizon + 24,
        "indigo night black",
    )
    reflection(canvas, dice, 196, horizon + 21)
    return tall.frame(canvas, tall_wall(), EDGE)
