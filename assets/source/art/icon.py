"""The game's icon. Its subject keeps to the central 70%, since launchers crop the rest."""

from .bricks import PLAIN
from .canvas import Canvas
from .sources import sheet

SIZE = 64


def icon(size: int) -> Canvas:
    canvas = Canvas(SIZE, SIZE, "night")
    canvas.disc(32, 32, 30, "navy")
    canvas.disc(32, 32, 24, "indigo")
    plain = sheet("bricks.txt")["plain"]
    small = [row[:7] + row[-7:] for row in plain[:3] + plain[-4:]]
    for row, (colour, count) in enumerate((("red", 3), ("yellow", 3), ("teal", 1))):
        for column in range(count):
            brick = Canvas.of(small, PLAIN[colour])
            canvas.paste(brick, 11 + column * 14, 11 + row * 7)
    canvas.polygon([(22, 46), (35, 26), (42, 34)], "pink")
    canvas.polygon([(26, 42), (36, 28), (40, 32)], "gold")
    ball = Canvas(11, 11)
    ball.disc(5, 5, 5, "silver")
    ball.disc(4, 4, 4, "white")
    canvas.centre(ball.outlined("black"), 40, 29)
    paddle = sheet("sprites/paddles.txt")["paddle-0"]
    halves = [
        paddle[y][:5] + paddle[y][7:].ljust(11, paddle[y][-1])
        for y in (0, 1, 3, 5, 8, 9)
    ]
    canvas.centre(Canvas.of([h + h[::-1] for h in halves]).outlined("black"), 32, 50)
    return canvas.enlarged(size // SIZE)
