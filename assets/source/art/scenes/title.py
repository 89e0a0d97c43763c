"""A city of bricks at dusk. It keeps to the sides: menus are drawn down the middle."""

from collections.abc import Callable

from ..canvas import Canvas
from .common import HEIGHT, WIDTH, Dice, stars

HORIZON = 290
CALM = 180  # how far the quiet column reaches on each side of the centre
TALL_WIDTH, TALL_HEIGHT, TALL_HORIZON = 480, 800, 782
TALL_CALM = 165
DUSK = "black night plum purple magenta"
COURSES = ("crimson", "rust", "fern", "lagoon", "cobalt", "purple", "magenta")


def aside(x: int) -> float:
    """0 in the quiet column, rising to 1 at the edges of the screen."""
    return max(0, (abs(x - WIDTH / 2) - CALM + 40) / (WIDTH / 2 - CALM + 40))


def dusk(x: int, y: int) -> float:
    height = y / HORIZON
    return 0.3 * height + 0.16 * height**6 + 0.75 * aside(x) ** 1.3 * height**2.6


def tall_aside(x: int) -> float:
    """0 in the tall picture's quiet column, rising to 1 at its edges."""
    middle = TALL_WIDTH / 2
    return max(0, (abs(x - middle) - TALL_CALM) / (middle - TALL_CALM))


def tall_dusk(x: int, y: int) -> float:
    """Above the skyline, the quiet column is no brighter than plum."""
    height = y / TALL_HORIZON
    glow = max(0, 1 - (TALL_HORIZON - y) / 32)
    return 0.1 + 0.4 * height**3 + 0.24 * glow + 0.4 * tall_aside(x) * height**9


def moon() -> Canvas:
    canvas = Canvas(41, 41)
    canvas.disc(20, 20, 20, "blush")
    canvas.disc(18, 18, 19, "violet")
    canvas.disc(16, 16, 19, "purple")
    canvas.disc(14, 14, 19, "clear")
    return canvas


def tower(
    canvas: Canvas, dice: Dice, x: int, foot: int, wide: int, courses: int, hue: int = 0
) -> None:
    """A stack of bricks with a broken top, and a few of them lit like windows.

    The windows go through `COURSES` as they rise, and `hue` skips that many colours.
    """
    for column in range(wide):
        tall = courses - dice.roll(0, 2)
        left = x + column * 10
        canvas.rect(left, foot - tall * 5, 10, tall * 5, "black")
        for course in range(1, tall + 1):
            lit = dice.fraction() < 0.22
            colour = (
                COURSES[-1 - (course // 3 + hue) % len(COURSES)] if lit else "night"
            )
            canvas.rect(left + 1, foot - course * 5 + 1, 8, 3, colour)
        canvas.rect(left, foot - tall * 5, 10, 1, "purple")


def floor(canvas: Canvas, horizon: int, light: Callable[[int], float]) -> None:
    """A grid in perspective. `light` gives its brightness at each x."""
    box = (0, horizon, canvas.width, 70)
    middle = canvas.width // 2
    canvas.fade(box, "night black black")
    grid = Canvas(canvas.width, canvas.height)
    for n in range(-12, 13):
        ends = [(middle + n * 28, horizon), (middle + n * 84, horizon + 70)]
        grid.line(ends, "white")
    for depth in (0, 4, 10, 19, 32, 50):
        grid.rect(0, horizon + depth, canvas.width, 1, "white")
    for x, y in grid.points(box):
        if grid.at(x, y) == "white":
            canvas.shade(
                (x, y, 1, 1),
                "navy plum indigo purple",
                lambda u, v: light(u) * (1.3 - (v - horizon) / 110),
            )


def draw() -> Canvas:
    dice = Dice(7)
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.shade((0, 0, WIDTH, HORIZON), DUSK, dusk)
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
        tower(canvas, dice, x, HORIZON, wide, courses)
    floor(canvas, HORIZON, aside)
    return canvas


def draw_tall() -> Canvas:
    """The game shows the bottom centre, and adds the moon where there is room."""
    dice = Dice(8)
    canvas = Canvas(TALL_WIDTH, TALL_HEIGHT)
    canvas.shade((0, 0, TALL_WIDTH, TALL_HORIZON), DUSK, tall_dusk)
    stars(canvas, dice, (0, 0, TALL_WIDTH, 640), 300, "navy indigo indigo")
    side = TALL_WIDTH // 2 - TALL_CALM
    for left in (0, TALL_WIDTH - side):
        stars(canvas, dice, (left, 0, side, 600), 70, "indigo slate slate steel grey")
    for x in range(0, TALL_WIDTH, 8):
        tall = dice.roll(1, 4) * 3 + int(tall_aside(x) * dice.roll(10, 30)) * 3
        canvas.rect(x, TALL_HORIZON - tall, dice.roll(8, 16), tall, "night")
    # No tower crosses the edge of a canvas that is 360, 398 or 480 wide.
    for x, wide, courses in (
        (4, 3, 27), (40, 2, 18), (63, 1, 14), (78, 3, 6), (114, 2, 5), (142, 3, 4),
        (178, 2, 4), (206, 3, 3), (246, 2, 3), (272, 2, 5), (304, 2, 4), (332, 3, 5), (372, 3, 6),
        (407, 1, 17), (420, 2, 13), (446, 3, 30),
    ):  # fmt: skip
        tower(canvas, dice, x, TALL_HORIZON, wide, courses, dice.roll(0, 6))
    floor(canvas, TALL_HORIZON, lambda x: 0.55 + tall_aside(x) / 4)
    return canvas
