"""Gathers the sprites and packs them into one picture."""

from itertools import groupby

from .bosses import bosses
from .bricks import bricks
from .canvas import Canvas
from .capsules import capsules
from .effects import effects
from .logo import logo
from .mechanics import mechanics
from .scenes.title import moon
from .sources import sheet
from .upgrades import upgrades

WIDTH, PADDING = 581, 1
PADDLE_WIDTH = 64
BOSS_HEIGHT = 40
# The sheets in sprites/ whose grids are used just as they are drawn.
SHEETS = ("balls", "interface", "foes", "mechanics", "skills", "bosses")


def paddles() -> dict[str, Canvas]:
    """Made from a cap and one column, so the middle is always safe to stretch."""
    found = {}
    for name, grid in sheet("sprites/paddles.txt").items():
        halves = [row.ljust(PADDLE_WIDTH // 2, row[-1]) for row in grid]
        found[name] = Canvas.of([half + half[::-1] for half in halves])
    return found


def sprites() -> dict[str, Canvas]:
    drawn = {
        name: Canvas.of(grid)
        for file in SHEETS
        for name, grid in sheet(f"sprites/{file}.txt").items()
    }
    badges = capsules() | upgrades()
    title = {"logo": logo(), "moon": moon()}
    court = paddles() | bricks() | mechanics() | bosses()
    return title | drawn | court | badges | effects()


def atlas() -> tuple[Canvas, dict[str, list[int]]]:
    """The picture, and each sprite's x, y, width and height. Shelves, tallest first."""
    found = sprites()
    places = {}
    x = y = bottom = PADDING
    ordered = sorted(found, key=lambda name: -found[name].height)
    for (width, height), group in groupby(ordered, lambda name: found[name].image.size):
        names = list(group)
        # A boss's poses share a shelf, where what they have in common compresses well.
        if height >= BOSS_HEIGHT and x + len(names) * (width + PADDING) > WIDTH:
            x, y = PADDING, bottom
        for name in names:
            if x + width + PADDING > WIDTH:
                x, y = PADDING, bottom
            places[name] = [x, y, width, height]
            x += width + PADDING
            bottom = max(bottom, y + height + PADDING)
    canvas = Canvas(WIDTH, bottom)
    for name, (x, y, _, _) in places.items():
        canvas.paste(found[name], x, y)
    return canvas, dict(sorted(places.items()))
