"""The explosion's frames and the floor's barrier."""

import math

from .canvas import Canvas

BLAST_WIDTH, BLAST_HEIGHT, PUFFS = 48, 32, 9
FLOOR_WIDTH = 560
# How far the puffs have flown, their radius, and their colours from the outside in.
# It starts no brighter than yellow: a chain of bombs must not strobe.
STAGES = (
    (5, 4, "red orange gold yellow"),
    (11, 7, "crimson red orange gold"),
    (16, 5, "maroon crimson red orange"),
    (19, 3, "plum maroon crimson"),
)


def blast(stage: int) -> Canvas:
    canvas = Canvas(BLAST_WIDTH, BLAST_HEIGHT)
    flown, radius, colours = STAGES[stage]

    def place(turn: float, distance: float) -> tuple[int, int]:
        angle = math.tau * turn / PUFFS + 0.3
        x, y = math.cos(angle) * distance, math.sin(angle) * distance * 0.6
        return BLAST_WIDTH // 2 + round(x), BLAST_HEIGHT // 2 + round(y)

    for n in range(PUFFS):
        if stage == 0:
            canvas.polygon(
                [place(n, 19 - n % 2 * 5), place(n - 2, 4), place(n + 2, 4)], "orange"
            )
        else:
            ember = place(n + 0.5, min(22, flown + 9 - n % 3 * 2))
            canvas.rect(*ember, 2 if stage < 3 else 1, 1, "gold")
    # Layer by layer rather than puff by puff, so that the puffs merge into one cloud.
    for layer, colour in enumerate(colours.split()):
        for n in range(PUFFS):
            x, y = place(n, flown - n % 2 * 2 - layer // 2)
            if (size := radius - n % 3 // 2 - layer * radius // 4) > 0:
                canvas.disc(x, y - (layer > 0), size, colour)
    if stage < 2:
        canvas.disc(BLAST_WIDTH // 2, BLAST_HEIGHT // 2 - 1, 3 + stage, "yellow")
    return canvas


def floor() -> Canvas:
    canvas = Canvas(FLOOR_WIDTH, 4)
    tile = Canvas.of(["CCCWWCCC", "BCCTTCCB", "TTBbbBTT", "bb....bb"])
    for x in range(0, FLOOR_WIDTH, tile.width):
        canvas.paste(tile, x, 0)
    return canvas


def effects() -> dict[str, Canvas]:
    return {f"blast-{n}": blast(n) for n in range(len(STAGES))} | {"floor": floor()}
