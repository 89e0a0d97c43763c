"""The kraken: one eye under a heavy brow, and a wreck for a hat."""

from ..canvas import Canvas
from .figure import BRASS, COPPER, DARK_IRON, IRON, Figure
from .shapes import both, box, disc, line, moved, oval, polygon, shrunk, tube

SKIN = "plum purple magenta pink blush"
WEED = "moss fern green green lime"
ARM = "plum purple violet violet blush"
# The path of a raised arm.
ARMS = {
    "0": "40,56 53,42 49,24 54,10 46,3 40,9 45,13",
    "1": "40,56 53,42 49,24 47,14 48,4 54,5 53,11",
}
# The outline of each bushy brow.
SCOWL = "1,63 1,55 9,51 19,47 29,40 28,45 33,44 29,50 32,52 21,56 11,59"
BROWS = {
    "0": SCOWL,
    "1": SCOWL,
    "angry": "1,63 1,55 7,46 15,39 24,30 24,36 30,33 27,42 32,42 20,52 11,59",
    "beaten": "2,53 3,43 9,48 18,53 29,55 26,58 29,61 17,60 9,58",
}


def wreck(pose: str) -> Canvas:
    """A galleon with torn sails, which wears a skull."""
    art = Figure(112, 32)
    for x, sail in (
        (-15, "-24,3 -7,3 -8,11 -12,8 -15,12 -19,9 -23,11"),
        (10, "1,2 21,2 22,10 17,7 14,12 9,9 6,12 2,10"),
    ):
        art.solid(box(x - 1, 1, 2, 14), BRASS)
        if pose != "beaten" or x < 0:
            art.solid(polygon(sail), "grey grey silver silver silver", 3)
            art.flat(polygon(sail) & box(x - 5, 0, 3, 14), "red")
            art.flat(polygon(sail) & box(x + 2, 0, 3, 14), "crimson")
    hull = polygon(
        "-36,6 -26,7 -25,11 -18,14 18,14 27,12 38,7 33,17 25,24 12,26 -14,26 -28,23 -34,16"
    )
    art.solid(tube("31,12 39,6", 1.5, 1), COPPER)
    art.solid(hull, "umber umber rust rust orange", 5)
    art.flat(hull - moved(hull, 0, 2), "gold")
    for x in (-21, -12, 12, 21):
        art.stamp("port", x, 20 - abs(x) // 20)
        if pose == "angry":
            art.burn(disc(x, 20 - abs(x) // 20, 3), "red yellow white")
    art.flat(box(-32, 11, 2, 3) | box(-29, 12, 2, 3), "yellow")
    art.stamp("skull", 0, 20)
    if pose == "beaten":
        art.crack(line("9,14 7,18 11,20 8,25") | line("-17,15 -15,19 -18,24"), "orange")
    return art


def body(pose: str) -> Canvas:
    art = Figure(112, 64)
    angry = pose == "angry"
    art.solid(both(tube(ARMS.get(pose, ARMS["0"]), 7, 1.3)), ARM)
    for x, y in ((49, 41), (50, 33), (50, 25)):
        art.stamp("sucker", x, y)
        art.stamp("sucker", -x, y)
    # The head spreads at the bottom into the roots of the two long arms.
    roots = both(tube("26,54 40,57 48,56", 9, 7.4)) & box(-56, 0, 112, 63)
    art.solid(oval(0, 40, 42, 26, 2.3) | roots, SKIN)
    spots = (
        (-12, 36, 3),
        (-4, 32, 2),
        (12, 35, 3),
        (21, 31, 2),
        (-21, 33, 2),
        (36, 43, 2.4),
    )
    for x, y, size in spots:
        art.darken(oval(x, y, size * 1.3, size))
    for x, y in ((37, 59), (47, 58)):
        art.stamp("sucker", x, y)
        art.stamp("sucker", -x, y)
    art.darken(both(box(2, 44, 1, 8) | line("3,43 4,40") | line("7,47 8,44")))
    art.flat(oval(0, 64, 22, 8), "purple")
    brows = both(polygon(BROWS[pose]))
    if angry:
        art.flat(brows, "red", edge="black")
        art.burn(brows, "red orange gold yellow")
    else:
        art.solid(brows, "steel grey silver silver silver", 3)
        art.darken(both(line("9,55 18,52") | line("20,51 26,48")) & brows)
    for x, y in ((-35, 33), (-38, 39), (-32, 38), (34, 32), (38, 36)):
        art.stamp("barnacle", x, y)
    art.darken(oval(2, 22, 31, 8))
    art.paste(wreck(pose))
    for strand in ("-27,14 -29,20 -25,25 -27,31", "28,15 26,20 29,24 27,28"):
        art.solid(tube(strand, 1.8, 0.9), WEED, edge="pine")
    if pose == "beaten":
        art.stamp("plaster", -17, 41)
        art.crack(line("14,29 17,35 14,39 19,44") | line("17,35 23,37"), "pink")
        for x, y in ((0, 5), (20, 5)):
            art.stamp("star", x, y)
    return art.finished(joint=box(-19, 63, 38, 1))


def weak_point(is_open: bool) -> Canvas:
    """The eye, under a lid of shell or wide open."""
    art = Figure(40, 22)
    art.solid(oval(0, 4, 20, 17.4, 3.6), "purple purple magenta magenta pink")
    eye = oval(0, 8, 17.4, 11.4, 2.5)
    if is_open:
        art.flat(eye, "yellow", edge="black")
        art.burn(eye, "gold yellow cream")
        art.burn(disc(0, 9, 8.4) & eye, "crimson red orange gold")
        art.flat(oval(0, 10, 3.4, 7, 1.4), "black")
        art.flat(box(-6, 7, 3, 3) | box(3, 13, 2, 1), "white")
    else:
        art.solid(eye, DARK_IRON)
        lid = eye & oval(0, 3, 21, 12)
        art.flat(moved(lid, 0, 3) & eye, "black")
        art.flat(moved(lid, 0, 2) & shrunk(eye), "rust")
        art.solid(lid, IRON)
        art.darken(both(box(3, 3, 1, 11) | box(10, 2, 1, 11)))
    # The upper lid comes to a point, like the brows above it.
    art.flat(both(polygon("0,-1 19,-1 0,4")), "purple", edge="black")
    return art.finished(joint=box(-19, 0, 38, 1))
