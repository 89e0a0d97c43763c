"""Puts the bricks together from the parts in bricks.txt."""

from .canvas import Canvas
from .sources import sheet

PLAIN = {
    "red": "maroon crimson red coral white",
    "orange": "umber rust orange gold cream",
    "yellow": "rust gold yellow cream white",
    "green": "moss fern green lime white",
    "teal": "moss lagoon teal cyan white",
    "blue": "indigo cobalt blue cyan white",
    "violet": "indigo purple violet blush white",
    "pink": "maroon magenta pink blush white",
}
ARMOUR = {
    1: "slate grey silver white white",
    2: "indigo steel grey silver white",
    3: "umber rust gold yellow cream",
}
SEED = "rust gold cream white white"
STUD_PITCH, CROSS_PITCH = 7, 10


def part(name: str, shades: str = "") -> Canvas:
    return Canvas.of(sheet("bricks.txt")[name], shades)


def armour(hits: int, left: int) -> Canvas:
    """A stud for each hit left, and an empty socket for each one taken."""
    shades = ARMOUR[hits]
    brick = part("plate", shades)
    if left < hits:
        brick.paste(part("crack-light" if hits - left == 1 else "crack-heavy", shades))
    first = 19 - (hits - 1) * STUD_PITCH // 2
    for n in range(hits):
        stud = part("stud" if n < left else "socket", shades)
        brick.centre(stud, first + n * STUD_PITCH, 5)
    return brick


def heal(left: int) -> Canvas:
    """A bright cross for each hit left, and a faint one for each that can grow back."""
    brick = part("cell")
    for n in range(3):
        cross = part("cross" if n < left else "cross-spent")
        brick.centre(cross, 19 + (n - 1) * CROSS_PITCH, 5)
    return brick


def seed() -> Canvas:
    brick = part("plain", SEED)
    brick.centre(part("sprout"), 19, 5)
    return brick


def bricks() -> dict[str, Canvas]:
    found = {name: part("plain", shades) for name, shades in PLAIN.items()}
    for hits in ARMOUR:
        found[f"armour-{hits}"] = armour(hits, hits)
        for left in range(1, hits):
            found[f"armour-{hits}-left-{left}"] = armour(hits, left)
    found |= {name: part(name) for name in ("wall", "steel", "chaos", "hidden", "bomb")}
    found |= {f"heal-{left}": heal(left) for left in (1, 2, 3)}
    found["seed"] = seed()
    return {f"brick-{name}": brick for name, brick in found.items()}
