"""Puts the bricks together from the parts in bricks.txt, in three shapes."""

from typing import NamedTuple

from .canvas import Canvas
from .sources import Grid, sheet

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


class Shape(NamedTuple):
    suffix: str
    width: int
    height: int
    stud_pitch: int
    # Where a healing brick's crosses are, from the middle of the brick.
    crosses: tuple[tuple[int, int], ...]

    def middle(self) -> tuple[int, int]:
        """The middle of the brick without its gap."""
        return self.width // 2 - 1, self.height // 2 - 1


WIDE = Shape("", 40, 12, 7, ((-10, 0), (0, 0), (10, 0)))
TALL = Shape("-tall", 24, 14, 6, ((-6, 0), (0, 0), (6, 0)))
SQUARE = Shape("-square", 24, 24, 6, ((-5, 4), (0, -4), (5, 4)))


def grid_for(name: str, shape: Shape) -> Grid:
    """The part as drawn for this shape, or else for the nearest shape that has it."""
    grids = sheet("bricks.txt")
    if name + shape.suffix in grids or shape is WIDE:
        return grids[name + shape.suffix]
    return grid_for(name, TALL if shape is SQUARE else WIDE)


def resized(length: int, new_length: int) -> list[int]:
    """Which rows or columns to take: both ends, with the middle cut or repeated."""
    end = min(length, new_length) // 2
    middle = [length // 2] * (new_length - 2 * end)
    return [*range(end), *middle, *range(length - end, length)]


def body(name: str, shape: Shape, shades: str = "") -> Canvas:
    """A part that fills the brick."""
    grid = grid_for(name, shape)
    rows = resized(len(grid), shape.height)
    columns = resized(len(grid[0]), shape.width)
    return Canvas.of(["".join(grid[y][x] for x in columns) for y in rows], shades)


def emblem(name: str, shape: Shape, shades: str = "") -> Canvas:
    """A part that keeps its size."""
    return Canvas.of(grid_for(name, shape), shades)


def armour(shape: Shape, hits: int, left: int) -> Canvas:
    """A stud for each hit left, and an empty socket for each one taken."""
    shades = ARMOUR[hits]
    brick = body("plate", shape, shades)
    if left < hits:
        crack = "crack-light" if hits - left == 1 else "crack-heavy"
        brick.paste(emblem(crack, shape, shades))
    x, y = shape.middle()
    first = x - (hits - 1) * shape.stud_pitch // 2
    for n in range(hits):
        stud = emblem("stud" if n < left else "socket", shape, shades)
        brick.centre(stud, first + n * shape.stud_pitch, y)
    return brick


def heal(shape: Shape, left: int) -> Canvas:
    """A bright cross for each hit left, and a faint one for each that can grow back."""
    brick = body("cell", shape)
    x, y = shape.middle()
    # Only the tall brick is too small for the wide one's crosses.
    cross_shape = TALL if shape is TALL else WIDE
    for n, (across, down) in enumerate(shape.crosses):
        cross = emblem("cross" if n < left else "cross-spent", cross_shape)
        brick.centre(cross, x + across, y + down)
    return brick


def seed(shape: Shape) -> Canvas:
    brick = body("plain", shape, SEED)
    brick.centre(emblem("sprout", shape), *shape.middle())
    return brick


def obstacle(name: str, shape: Shape) -> Canvas:
    """It is dark, so a light rim sets it off from the backdrop."""
    brick = body(name, shape)
    right, bottom = shape.width - 2, shape.height - 2
    brick.line([(0, bottom), (right, bottom), (right, 0)], "grey")
    brick.line([(0, bottom), (0, 0), (right, 0)], "silver")
    return brick


def bricks_of(shape: Shape) -> dict[str, Canvas]:
    found = {name: body("plain", shape, shades) for name, shades in PLAIN.items()}
    for hits in ARMOUR:
        found[f"armour-{hits}"] = armour(shape, hits, hits)
        for left in range(1, hits):
            found[f"armour-{hits}-left-{left}"] = armour(shape, hits, left)
    found |= {name: obstacle(name, shape) for name in ("wall", "steel", "chaos")}
    found |= {name: body(name, shape) for name in ("hidden", "bomb")}
    found |= {f"heal-{left}": heal(shape, left) for left in (1, 2, 3)}
    found["seed"] = seed(shape)
    return found


def bricks() -> dict[str, Canvas]:
    return {
        f"brick-{name}{shape.suffix}": brick
        for shape in (WIDE, TALL, SQUARE)
        for name, brick in bricks_of(shape).items()
    }
