"""A blueprint: a line every 40 pixels, with ticks between."""

from ..canvas import Canvas
from .common import HEIGHT, WIDTH

PITCH = 40


def draw() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "night")
    for y in range(0, HEIGHT, PITCH // 4):
        for x in range(0, WIDTH, PITCH // 4):
            canvas.dot(x, y, "navy")
    for x in range(0, WIDTH, PITCH):
        canvas.rect(x, 0, 1, HEIGHT, "navy")
    for y in range(0, HEIGHT, PITCH):
        canvas.rect(0, y, WIDTH, 1, "navy")
        for x in range(0, WIDTH + 1, PITCH):
            canvas.rect(x - 2, y, 5, 1, "indigo")
            canvas.rect(x, y - 2, 1, 5, "indigo")
    return canvas
