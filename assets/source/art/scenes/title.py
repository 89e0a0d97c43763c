"""A city of bricks at dusk. It keeps to the sides: menus are drawn down the middle."""

from ..canvas import Canvas
from .common import HEIGHT, WIDTH, Dice, stars

HORIZON = 290
CALM = 180  # how far the quiet column reaches on each side of the centre
COURSES = ("crimson", "rust", "fern", "lagoon", "cobalt", "purple", "magenta")


def aside(x: int) -> float:
    """0 in the quiet column, rising to 1 at the edges of the screen."""
    return max(0, (abs(x - WIDTH / 2) - CALM + 40) / (WIDTH / 2 - CALM + 40))


def dusk(x: int, y: int) -> float:
    height = y / HORIZON
    return 0.3 * height + 0.16 * height**6 + 0.75 * aside(x) ** 1.3 * height**2.6


def moon() -> Canvas:
    canvas = Canvas(41, 41)
    canvas.disc(20, 20, 20, "blush")
    canvas.disc(18, 18, 19, "violet")
    canvas.disc(16, 16, 19, "purple")
    canvas.disc(14, 14, 19, "clear")
    return canvas


def tower(canvas: Canvas, dice: Dice, x: int, wide: int, courses: int) -> None:
    """A stack of bricks with a broken top, and a few of them lit like windows."""
    for column in range(wide):
        tall = courses - dice.roll(0, 2)
        left = x + column * 10
        canvas.rect(left, HORIZON - tall * 5, 10, tall * 5, "black")
        for course in range(1, tall + 1):
            lit = dice.fraction() < 0.22
            colour = COURSES[-1 - course // 3 % len(COURSES)] if lit else "night"
            canvas.rect(left + 1, HORIZON - course * 5 + 1, 8, 3, colour)
        canvas.rect(left, HORIZON - tall * 5, 10, 1, "purple")


def floor(canvas: Canvas) -> None:
    box = (0, HORIZON, WIDTH, HEIGHT - HORIZON)
    canvas.fade(box, "night black black")
    grid = Canvas(WIDTH, HEIGHT)
    for n in range(-12, 13):
        grid.line([(320 + n * 28, HORIZON), (320 + n * 84, HEIGHT)], "white")
    for depth in (0, 4, 10, 19, 32, 50):
        grid.rect(0, HORIZON + depth, WIDTH, 1, "white")
    for x, y in grid.points(box):
        if grid.at(x, y) == "white":
            canvas.shade(
                (x, y, 1, 1),
                "navy plum indigo purple",
                lambda u, v: aside(u) * (1.3 - (v - HORIZON) / 110),
            )


def draw() -> Canvas:
    dice = Dice(7)
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.shade((0, 0, WIDTH, HORIZON), "black night plum purple magenta", dusk)
    stars(canvas, dice, (0, 0, WIDTH, 220), 110, "navy indigo")
    for left in (0, WIDTH // 2 + CALM):
        stars(canvas, dice, (left, 0, 140, 170), 45, "indigo slate slate steel grey")
    canvas.paste(moon(), 552, 44)

    for x in range(0, WIDTH, 8):
        tall = dice.roll(1, 4) * 3 + int(aside(x) * dice.roll(6, 22)) * 3
        canvas.rect(x, HORIZON - tall, dice.roll(8, 16), tall, "night")
    for x, wide, courses in (
        (-4, 3, 27), (32, 2, 16), (58, 3, 21), (94, 2, 11), (118, 2, 6),
        (502, 2, 7), (526, 3, 14), (562, 2, 23), (586, 2, 12), (612, 3, 29),
    ):  # fmt: skip
        tower(canvas, dice, x, wide, courses)
    floor(canvas)
    return canvas
