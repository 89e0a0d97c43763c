"""The game's icon. Its subject keeps to a central circle: launchers crop the rest."""

import math

from .bricks import PLAIN
from .canvas import CLEAR, Canvas
from .sources import sheet

SIZE = 64
SAFE_RADIUS = 0.4 * SIZE


def subject() -> Canvas:
    """The bricks, the ball with its trail, and the paddle."""
    canvas = Canvas(SIZE, SIZE)
    plain = sheet("bricks.txt")["plain"]
    small = [row[:7] + row[-7:] for row in plain[:3] + plain[-4:]]
    for colour, y, lefts in (
        ("red", 11, (18, 32)),
        ("yellow", 18, (11, 25, 39)),
        ("teal", 25, (11,)),
    ):
        for x in lefts:
            canvas.paste(Canvas.of(small, PLAIN[colour]), x, y)
    canvas.polygon([(24, 45), (36, 29), (43, 36)], "pink")
    canvas.polygon([(28, 42), (37, 31), (41, 35)], "gold")
    ball = Canvas(11, 11)
    ball.disc(5, 5, 5, "silver")
    ball.disc(4, 4, 4, "white")
    canvas.centre(ball.outlined("black"), 41, 31)
    paddle = sheet("sprites/paddles.txt")["paddle-0"]
    halves = [
        paddle[y][:5] + paddle[y][7:].ljust(11, paddle[y][-1])
        for y in (0, 1, 3, 5, 8, 9)
    ]
    canvas.centre(Canvas.of([h + h[::-1] for h in halves]).outlined("black"), 32, 49)
    return canvas


def check_is_safe(canvas: Canvas) -> None:
    """Stop if any corner of a drawn pixel is outside the safe circle."""
    for x, y in canvas.points():
        across = abs(x + 0.5 - SIZE / 2) + 0.5
        down = abs(y + 0.5 - SIZE / 2) + 0.5
        if canvas.at(x, y) != CLEAR and math.hypot(across, down) > SAFE_RADIUS:
            raise SystemExit(
                f"art/icon.py: the pixel at {x}, {y} is more than {SAFE_RADIUS} from "
                "the centre, so a launcher may crop it: move it inwards"
            )


def icon(size: int) -> Canvas:
    front = subject()
    check_is_safe(front)
    canvas = Canvas(SIZE, SIZE, "night")
    canvas.disc(32, 32, 30, "navy")
    canvas.disc(32, 32, 24, "indigo")
    canvas.paste(front)
    return canvas.enlarged(size // SIZE)
