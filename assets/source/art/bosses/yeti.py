"""The yeti: a shaggy body that walks, under a horned head."""

from ..canvas import Canvas
from .figure import BRASS, Figure
from .shapes import (
    Shape,
    blob,
    both,
    box,
    flipped,
    line,
    moved,
    oval,
    polygon,
    tube,
)

FUR = "slate steel grey silver silver"
PALE_FUR = "blue grey silver silver silver"
HIDE = "indigo cobalt blue blue cyan"


def shaggy(shape: Shape) -> Shape:
    """Hangs a row of pointed locks from the shape's lower edge."""
    locks = (0, 2, 4, 3, 1)
    return Shape(
        (x, y + n) for x, y in shape for n in range(locks[abs(2 * x + 1) // 2 % 5] + 1)
    )


def fur(art: Figure, shape: Shape, ramp: str = FUR) -> None:
    """A shaggy part, combed into tufts."""
    art.darken(moved(shaggy(shape), 0, 2))
    art.solid(shaggy(shape), ramp, 5, edge="navy")
    for x, y in sorted(shape):
        if y % 8 == 3 and (x + y // 8 * 6) % 12 == 0:
            tuft = moved(line("-2,0 -1,2 0,3 1,1"), x, y)
            if tuft <= shape:
                art.darken(tuft)


def leg(art: Figure, left: bool, lift: int) -> None:
    def placed(shape: Shape) -> Shape:
        return moved(flipped(shape) if left else shape, 0, -lift)

    art.solid(placed(oval(18, 51, 13, 4.4, 3)), HIDE)
    for x in (13, 19, 25):
        art.flat(
            placed(polygon(f"{x},51 {x + 3},51 {x + 4},55 {x},54")),
            "cream",
            edge="navy",
        )
    fur(art, placed(oval(16, 39, 11, 7, 3)))


def arms(art: Figure, pose: str) -> None:
    if pose == "angry":
        fur(art, both(tube("25,14 30,36 42,36 39,18", 7, 6.4)), PALE_FUR)
        art.solid(both(oval(38, 9, 9.4, 8.4, 3)), "crimson crimson red coral coral")
        fingers = box(34, 2, 1, 6) | box(38, 1, 1, 7) | box(42, 2, 1, 6)
        art.flat(both(fingers | line("30,9 38,9 39,12")), "maroon")
        return
    art.solid(both(oval(38, 44, 9.4, 9, 3)), HIDE)
    for x in (31, 36, 41):
        art.flat(both(box(x + 3, 44, 1, 6)), "navy")
        art.flat(
            both(polygon(f"{x},48 {x + 3},48 {x + 2},53 {x},52")), "cream", edge="navy"
        )
    fur(art, both(oval(38, 27, 9.4, 10, 3)), PALE_FUR)
    fur(art, both(oval(32, 11, 14, 9, 2.4)), PALE_FUR)
    # Spikes of ice grow from the shoulders.
    spikes = polygon("39,8 46,1 45,11") | polygon("33,5 37,0 39,7")
    art.flat(both(spikes), "cyan", edge="navy")


def body(pose: str) -> Canvas:
    art = Figure(96, 56)
    leg(art, left=True, lift=0 if pose == "1" else 4)
    leg(art, left=False, lift=4 if pose == "1" else 0)
    # The torso, the bare belly and chest, then the beard.
    fur(art, oval(0, 19, 30, 19, 3))
    art.solid(oval(0, 27, 12, 10, 2.6), HIDE, 4, edge="navy")
    art.darken(box(-1, 22, 2, 13) | line("-9,27 8,27") | line("-8,32 7,32"))
    art.solid(both(oval(9, 15, 8.4, 7.4, 3)), HIDE, 4, edge="navy", shadow=2)
    fur(art, oval(0, 0, 22, 6) | oval(0, 4, 8, 5), PALE_FUR)
    arms(art, pose)
    if pose == "beaten":
        art.stamp("plaster", 9, 18)
        art.crack(line("-13,14 -9,19 -12,22"), "cyan")
        for x, y in ((-27, 5), (27, 5)):
            art.stamp("star", x, y)
    return art.finished(joint=box(-20, 0, 40, 1))


def weak_point(is_open: bool) -> Canvas:
    """The head, snarling, or looking up at the bump that it has just been given."""
    art = Figure(48, 28)
    # Horns, mane and face.
    art.solid(
        both(tube("12,11 21,11 22,5 19,1.5", 3.8, 1)),
        BRASS if is_open else "umber umber rust orange gold",
    )
    cheeks = both(polygon("10,11 21,15 18,17 23,21 20,22 23,28 0,28"))
    crest = both(polygon("0,1 3,4 6,1 8,5 12,3 13,10 0,10"))
    top = 5 if is_open else 3
    skull = oval(0, 16, 16, 16 - top, 2.8) | cheeks
    art.solid((skull if is_open else skull | crest) | box(-20, 27, 40, 6), PALE_FUR, 5)
    art.solid(both(oval(6, 14, 7, 5)) | oval(0, 21, 13, 6, 3), HIDE, edge="navy")
    if is_open:
        art.flat(both(oval(6, 14.5, 4.4, 3.6, 2.6)), "yellow", edge="navy")
        art.flat(both(box(4, 11, 3, 4)), "black")
        art.flat(oval(0, 24, 5, 2.6), "wine", edge="navy")
        art.flat(box(-2, 25, 4, 1), "pink")
        art.flat(both(box(2, 22, 1, 2)), "cream")
        bump = oval(0, 7, 6.4, 6.4) & box(-9, 0, 18, 9)
        art.flat(bump, "red", edge="maroon")
        art.burn(bump, "red coral yellow cream")
        art.flat(both(line("9,3 11,1") | line("10,6 12,5")), "yellow")
    else:
        art.flat(both(blob("2,16 11,11 11,16 6,17")), "yellow", edge="black")
        art.flat(both(box(6, 14, 2, 2)), "crimson")
        art.solid(
            both(polygon("0,11 13,6 14,10 0,15")),
            "slate steel grey silver silver",
            edge="navy",
        )
        art.flat(oval(0, 23, 10, 3.2, 4), "maroon", edge="black")
        art.flat(both(box(0, 20, 2, 2) | box(3, 20, 2, 2)) - box(0, 20, 1, 2), "silver")
        art.flat(both(polygon("5,26 8,18 10,26")), "cream")
    art.flat(box(-2, 17, 4, 2), "black")
    return art.finished(joint=box(-22, 27, 44, 1))
