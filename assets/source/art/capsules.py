"""Sets each emblem in capsules.txt on its shell."""

from .canvas import Canvas
from .sources import Grid, sheet

# The colour of a good capsule hints at what it helps.
SCORE = "moss fern green lime"
PADDLE = "indigo cobalt blue cyan"
BALL = "moss lagoon teal cyan"
LUCK = "indigo purple violet blush"
HARM = "wine maroon red coral"
UNKNOWN = "slate indigo silver white"

GOOD = {
    SCORE: "200 500 1000 2000 5000 10000 gold",
    PADDLE: "wide sticky floor gun magnet",
    BALL: "ball energy explosive slow",
    LUCK: "life joker time",
}
BAD = "narrow weak fast freeze dark chaos ghost bad-magnet cancel"


def badge(ground: Grid, shades: str, drawing: Grid) -> Canvas:
    """The drawing centred on the ground, over a shadow in the darkest shade."""
    result = Canvas.of(ground, shades)
    emblem = Canvas.of(drawing)
    x, y = (result.width - emblem.width) // 2, (result.height - emblem.height) // 2
    result.silhouette(emblem, x, y + 1, shades.split()[0])
    result.paste(emblem, x, y)
    return result


def capsule(shell: str, shades: str, name: str) -> Canvas:
    grids = sheet("capsules.txt")
    return badge([row + row[::-1] for row in grids[shell]], shades, grids[name])


def capsules() -> dict[str, Canvas]:
    found = {
        name: capsule("good", shades, name)
        for shades, names in GOOD.items()
        for name in names.split()
    }
    found |= {name: capsule("bad", HARM, name) for name in BAD.split()}
    found["mystery"] = capsule("unknown", UNKNOWN, "mystery")
    return {f"capsule-{name}": sprite for name, sprite in found.items()}
