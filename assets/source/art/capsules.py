"""Sets each emblem in capsules.txt on its shell."""

from .canvas import Canvas
from .sources import sheet

BLUE = "indigo cobalt blue cyan"

GOOD = {"ball": BLUE}


def capsule(shell: str, shades: str, emblem: str) -> Canvas:
    grids = sheet("capsules.txt")
    result = Canvas.of([row + row[::-1] for row in grids[shell]], shades)
    result.centre(Canvas.of(grids[emblem]), 13, 7)
    return result


def capsules() -> dict[str, Canvas]:
    found = {name: capsule("good", shades, name) for name, shades in GOOD.items()}
    return {f"capsule-{name}": sprite for name, sprite in found.items()}
