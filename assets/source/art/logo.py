"""The logo: chrome letters at sunset, and a ball that has smashed up through the O."""

import math

from .canvas import CLEAR, Canvas
from .sources import sheet

WIDTH, HEIGHT = 300, 72
CELL, GAP, TOP, DEPTH = 4, 3, 17, 5
HALVES = {
    "#": lambda x, y: True,
    ".": lambda x, y: False,
    "◣": lambda x, y: x <= y,
    "◥": lambda x, y: x >= y,
    "◤": lambda x, y: x + y < CELL,
    "◢": lambda x, y: x + y >= CELL - 1,
}
# A colour for each row of the letters: sky, the horizon, then the sunset.
CHROME = (
    "cobalt cobalt cobalt blue cobalt blue blue blue blue cyan blue cyan cyan cyan "
    "white cyan white white white plum maroon magenta magenta red magenta red red red "
    "orange red orange orange orange gold orange gold gold yellow yellow yellow"
)
UNDERLINE = (
    ("coral red crimson", "gold orange rust", "cream yellow gold", "lime green fern"),
    (
        "cyan teal lagoon",
        "cyan blue cobalt",
        "blush violet purple",
        "blush pink magenta",
    ),
)
TAIL, BALL = (176, 71), (222, 9)
SHARDS = (
    (203, 8, 3, "cyan"),
    (196, 12, 2, "blue"),
    (208, 3, 2, "white"),
    (236, 11, 3, "blue"),
    (243, 6, 2, "cyan"),
    (234, 2, 1, "white"),
    (190, 7, 1, "cyan"),
    (251, 11, 1, "cyan"),
)


def lettering() -> Canvas:
    flat = Canvas(WIDTH, HEIGHT)
    chrome = CHROME.split()
    left = 2
    for letter in "BREAKOUT":
        grid = sheet("logo.txt")[letter]
        width = len(grid[0]) * CELL
        for x, y in flat.points((0, 0, width, len(chrome))):
            if HALVES[grid[y // CELL][x // CELL]](x % CELL, y % CELL):
                lean = (len(chrome) - 1 - y) // CELL
                flat.dot(left + x + lean, TOP + y, chrome[y])
        left += width + GAP
    # The bite that the ball took out of the O.
    bite = [(203, 16), (207, 21), (205, 24), (210, 26), (213, 24), (218, 29), (219, 16)]
    flat.polygon(bite, CLEAR)

    lit = Canvas(WIDTH, HEIGHT)
    for x, y in flat.points():
        if (colour := flat.at(x, y)) == CLEAR:
            continue
        if CLEAR in (flat.at(x, y - 1), flat.at(x - 1, y)):
            colour = "white" if y < TOP + 20 else "cream"
        elif CLEAR in (flat.at(x, y + 1), flat.at(x + 1, y)):
            colour = "cyan" if y < TOP + 19 else "gold"
        lit.dot(x, y, colour)
    return lit


def trail(canvas: Canvas) -> None:
    """A comet's tail, in ever narrower and hotter layers."""
    (x, y), (tail_x, tail_y) = BALL, TAIL
    length = math.dist(BALL, TAIL)
    across_x, across_y = (tail_y - y) / length, (x - tail_x) / length
    for half, reach, colour in ((7, 1, "pink"), (5, 0.85, "gold"), (3, 0.7, "white")):
        tip = (x + (tail_x - x) * reach, y + (tail_y - y) * reach)
        sides = [(x + across_x * s, y + across_y * s) for s in (half, -half)]
        canvas.polygon([tip, *sides], colour)


def underline(canvas: Canvas) -> None:
    shades = [shade for half in UNDERLINE for shade in half]
    for n in range(16):
        if n == 10:  # the ball's way in
            continue
        light, body, dark = shades[n // 2].split()
        for y, colour in enumerate((light, body, body, dark)):
            canvas.rect(3 + n * 17 - y // 2, 66 + y, 15, 1, colour)


def sparkle(canvas: Canvas, x: int, y: int, reach: int) -> None:
    canvas.rect(x - reach, y, 2 * reach + 1, 1, "white")
    canvas.rect(x, y - reach, 1, 2 * reach + 1, "white")
    canvas.rect(x - 1, y - 1, 3, 3, "white")


def logo() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    letters = lettering()
    body = letters.outlined("black")
    canvas.silhouette(body, 1, DEPTH, "black")
    for depth in range(DEPTH, 0, -1):
        colour = "magenta" if depth == DEPTH else "purple"
        canvas.silhouette(body, depth // 2 - 1, depth - 1, colour)
    underline(canvas)
    trail(canvas)
    canvas.paste(body, -1, -1)
    for x, y, size, colour in SHARDS:
        corners = [(x - size, y), (x + 1, y - size), (x + size, y + size)]
        canvas.polygon(corners, colour)
    ball = Canvas.of(sheet("sprites/balls.txt")["ball-large"])
    canvas.centre(ball.outlined("black"), *BALL)
    sparkle(canvas, 12, TOP, 5)
    sparkle(canvas, 139, TOP + 2, 3)
    return canvas
