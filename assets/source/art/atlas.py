"""Gathers the sprites and packs them into one picture."""

from .bricks import bricks
from .canvas import Canvas
from .capsules import capsules
from .effects import effects
from .logo import logo
from .scenes.title import moon
from .sources import sheet
from .upgrades import upgrades

WIDTH, PADDING = 564, 1
PADDLE_WIDTH = 64


def paddles() -> dict[str, Canvas]:
    """Made from a cap and one column, so the middle is always safe to stretch."""
    found = {}
    for name, grid in sheet("sprites/paddles.txt").items():
        halves = [row.ljust(PADDLE_WIDTH // 2, row[-1]) for row in grid]
        found[name] = Canvas.of([half + half[::-1] for half in halves])
    return found


def sprites() -> dict[str, Canvas]:
    grids = sheet("sprites/balls.txt") | sheet("sprites/interface.txt")
    drawn = {name: Canvas.of(grid) for name, grid in grids.items()}
    badges = capsules() | upgrades()
    title = {"logo": logo(), "moon": moon()}
    return title | drawn | paddles() | bricks() | badges | effects()


def atlas() -> tuple[Canvas, dict[str, list[int]]]:
    """The picture, and each sprite's x, y, width and height. Shelves, tallest first."""
    found = sprites()
    places = {}
    x = y = bottom = PADDING
    for name, sprite in sorted(found.items(), key=lambda item: -item[1].height):
        if x + sprite.width + PADDING > WIDTH:
            x, y = PADDING, bottom
        places[name] = [x, y, sprite.width, sprite.height]
        x += sprite.width + PADDING
        bottom = max(bottom, y + sprite.height + PADDING)
    canvas = Canvas(WIDTH, bottom)
    for name, (x, y, _, _) in places.items():
        canvas.paste(found[name], x, y)
    return canvas, dict(sorted(places.items()))
