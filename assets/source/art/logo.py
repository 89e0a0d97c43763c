"""The logo: chrome letters at sunset, and a ball that has smashed out of the O."""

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
TAIL, BALL = (194, 44), (218, 9)
BITE = ((205, 16), (208, 19), (207, 21), (213, 25), (215, 23), (218, 26), (219, 16))
SHARDS = (
    (((199, 12), (203, 6), (206, 11), (203, 13)), "cyan"),
    (((190, 9), (194, 7), (194, 12)), "blue"),
    (((204, 2), (207, 0), (207, 3)), "white"),
    (((231, 12), (234, 6), (239, 9), (235, 13)), "blue"),
    (((232, 3), (235, 0), (236, 3)), "white"),
    (((243, 6), (247, 4), (246, 8)), "cyan"),
    (((184, 5), (185, 4), (185, 6)), "cyan"),
    (((252, 10), (254, 10), (253, 11)), "blue"),
)


def lettering() -> Canvas:
    flat = Canvas(WIDTH, HEIGHT)
    chrome = CHROME.split()
    left = 5
    for letter in "BREAKOUT":
        grid = sheet("logo.txt")[letter]
        width = len(grid[0]) * CELL
        for x, y in flat.points((0, 0, width, len(chrome))):
            if HALVES[grid[y // CELL][x // CELL]](x % CELL, y % CELL):
                lean = (len(chrome) - 1 - y) // CELL
                flat.dot(left + x + lean, TOP + y, chrome[y])
        left += width + GAP
    flat.polygon(BITE, CLEAR)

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


def trail() -> Canvas:
    """A comet's tail, in ever narrower and hotter layers."""
    canvas = Canvas(WIDTH, HEIGHT)
    (x, y), (tail_x, tail_y) = BALL, TAIL
    length = math.dist(BALL, TAIL)
    across_x, across_y = (tail_y - y) / length, (x - tail_x) / length
    for half, reach, colour in (
        (6, 1, "orange"),
        (5, 0.9, "yellow"),
        (3, 0.75, "white"),
    ):
        tip = (x + (tail_x - x) * reach, y + (tail_y - y) * reach)
        sides = [(x + across_x * s, y + across_y * s) for s in (half, -half)]
        canvas.polygon([tip, *sides], colour)
    return canvas


def underline(canvas: Canvas) -> None:
    shades = [shade for half in UNDERLINE for shade in half]
    for n in range(16):
        light, body, dark = shades[n // 2].split()
        for y, colour in enumerate((light, body, body, dark)):
            canvas.rect(5 + n * 18 - y // 2, 66 + y, 16, 1, colour)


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
    canvas.paste(body, -1, -1)
    canvas.paste(trail().outlined("black"), -1, -1)
    for corners, colour in SHARDS:
        canvas.polygon(corners, colour)
    ball = Canvas.of(sheet("sprites/balls.txt")["ball-large"])
    canvas.centre(ball.outlined("black"), *BALL)
    sparkle(canvas, 15, TOP, 5)
    sparkle(canvas, 141, TOP + 1, 3)
    return canvas
