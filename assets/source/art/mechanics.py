"""The frames of the belt and the well, and the icons of movements and mechanics."""

import math

from .canvas import Canvas
from .capsules import badge
from .sources import sheet

FRAMES = 4
BELT_PERIOD = 8
BELT_SIZES = {"": (40, 12), "-tall": (24, 14)}
ROLLER = [".vg.", "vKKS", "gKKs", ".Ss."]
WELL_SIZE, WELL_HEART, WELL_ARMS = 28, 4.5, 3
SWIRL = ("plum", "purple", "violet", "violet", "blush")
PLATE = "black navy slate steel"


def belt(frame: int, width: int, height: int) -> Canvas:
    """Chevrons between two runs of links, over a row of rollers."""
    canvas = Canvas(width, height, "black")
    chevron = height - 6
    for x in range(width):
        phase = x - frame * BELT_PERIOD // FRAMES
        joint = phase % BELT_PERIOD == 0
        canvas.dot(x, 0, "steel" if joint else "silver")
        canvas.dot(x, chevron + 1, "indigo" if joint else "steel")
        for y in range(chevron):
            if (phase - min(y, chevron - 1 - y)) % BELT_PERIOD < 3:
                canvas.dot(x, y + 1, "yellow" if y < chevron // 2 else "gold")
    for x in range(2, width, BELT_PERIOD):
        canvas.paste(Canvas.of(ROLLER), x, height - 4)
        # The axle's glint goes round.
        right, down = ((1, 1), (2, 1), (2, 2), (1, 2))[frame]
        canvas.dot(x + right, height - 4 + down, "orange")
    return canvas


def well(frame: int) -> Canvas:
    """Spiral arms that brighten towards a black heart. The frames make a third of a turn."""
    canvas = Canvas(WELL_SIZE, WELL_SIZE)
    middle = (WELL_SIZE - 1) / 2
    for x, y in canvas.points():
        radius = math.hypot(x - middle, y - middle)
        angle = math.atan2(y - middle, x - middle)
        arm = math.cos(WELL_ARMS * angle + radius * 0.8 - math.tau * frame / FRAMES)
        depth = 1 - (radius - WELL_HEART) / (WELL_SIZE / 2 - WELL_HEART)
        light = arm * 1.7 + depth * 2.6 + 0.5
        if radius < WELL_HEART:
            canvas.dot(x, y, "black")
        elif depth > 0 and light > 0:
            canvas.dot(x, y, SWIRL[min(int(light), len(SWIRL) - 1)])
    return canvas


def mechanics() -> dict[str, Canvas]:
    plate = sheet("upgrades.txt")["plain"]
    found = {
        f"extra-{name}": badge(plate, PLATE, emblem)
        for name, emblem in sheet("extras.txt").items()
    }
    for frame in range(FRAMES):
        found[f"well-{frame}"] = well(frame)
        for shape, size in BELT_SIZES.items():
            found[f"belt-{frame}{shape}"] = belt(frame, *size)
    return found
