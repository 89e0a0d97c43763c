"""The mothership: a saucer with a glare, a row of guns and a brain under glass."""

from ..canvas import Canvas
from .figure import CHROME, DARK_IRON, IRON, RUBY, Figure
from .shapes import both, box, disc, line, moved, oval, polygon, tube

ARMOUR = "plum plum purple violet blush"
# The colours of the guns and eyes, from the edge inwards.
GLOWS = {
    "0": "green lime lime cream",
    "1": "green lime lime cream",
    "angry": "red orange yellow white",
    "beaten": "navy night night night",
}


def guns(art: Figure, pose: str) -> None:
    art.solid(oval(0, 27, 63, 9, 6), IRON)
    for x in (23, 36, 49):
        art.solid(both(box(x - 2, 29, 5, 8)), CHROME)
        art.solid(both(box(x - 4, 24, 9, 8)), CHROME, 3)
        size = 4 if pose == "angry" else 0
        art.burn(
            both(box(x - 3, 36, 7, 3) | disc(x + 0.5, 35.5, size or 1)), GLOWS[pose]
        )
    # The great gun in the middle is a mouth with fangs.
    art.solid(both(polygon("0,26 17,26 13,39 0,39")), IRON, 4)
    art.flat(oval(0, 34, 11, 4, 4), "black")
    art.burn(oval(0, 34, 10, 3.4, 4), GLOWS[pose])
    for x in (1, 6):
        art.flat(both(polygon(f"{x},30 {x + 4},30 {x + 2},35")), "silver", edge="black")


def body(pose: str) -> Canvas:
    art = Figure(144, 40)
    guns(art, pose)
    art.solid(both(polygon("40,12 50,2 57,1 53,14")), ARMOUR, 3)
    deck = oval(0, 20, 66, 18, 2.2) & box(-72, 0, 144, 21)
    art.solid(deck, CHROME)
    art.darken(both(line("30,5 38,12 41,19") | line("44,8 52,14 54,19")) & deck)
    art.solid(oval(0, 2, 28, 3, 4), ARMOUR, 3, shadow=2)
    # The rim and its running lights.
    art.solid(oval(0, 23, 68, 4.4, 6), ARMOUR, 4, shadow=2)
    for n, x in enumerate(range(7, 60, 8)):
        lit = n % 2 == (pose == "1")
        colours = "gold cream" if lit else "maroon wine"
        art.flat(both(box(x - 1, 21, 6, 5)), "plum")
        art.burn(both(box(x, 22, 4, 3)), colours)
    # A blade at each end.
    art.solid(
        both(polygon("58,20 63,8 70,1 71,14 71,30 69,39 62,38 64,33")),
        "plum purple magenta pink blush",
        4,
    )
    lamps = both(oval(66, 22, 2.4, 6, 1.5))
    art.flat(lamps, "black", edge="black")
    art.burn(lamps, GLOWS[pose])
    # Two windows that glare.
    window = both(polygon("4,14 29,7 31,11 27,17 6,18"))
    art.flat(window, "black", edge="black")
    art.burn(window, GLOWS[pose])
    if pose == "beaten":
        art.flat(both(line("16,11 22,16") | line("22,11 16,16")), "red")
        art.crack(
            line("-40,8 -37,13 -42,17 -38,25") | line("36,8 33,14 38,18 35,26"),
            "silver",
        )
        for x, y in ((-35, 4), (36, 4)):
            art.stamp("star", x, y)
    else:
        art.flat(both(oval(17, 13, 2, 3.4)), "black")
        art.solid(both(polygon("0,12 30,4 32,7 0,16")), DARK_IRON, 2)
        art.solid(oval(0, 13, 3.4, 5, 1.3), RUBY)
    return art.finished()


def weak_point(is_open: bool) -> Canvas:
    """The dome, under its shutter or showing the brain."""
    art = Figure(52, 24)
    dome = oval(0, 20, 25, 19.4, 2.9) & box(-26, 0, 52, 21)
    if is_open:
        art.flat(dome, "cyan", edge="black")
        art.burn(dome, "cyan teal lagoon")
        lobes = disc(5, 9, 5) | disc(11, 10, 5) | disc(15, 14, 4.6) | oval(7, 15, 9, 5)
        art.solid(
            both(lobes - box(-9, 0, 9, 24)),
            "magenta pink pink blush white",
            edge="plum",
        )
        for fold in (
            "3,8 6,7 7,10 11,9 12,7",
            "3,13 5,12 8,14 11,12 15,12",
            "5,17 9,17 12,15 14,17 17,15",
        ):
            art.flat(both(line(fold)), "magenta")
        art.flat(line("0,6 0,19"), "purple")
        art.flat(tube("-21,13 -20,7 -14,4", 0.8, 0.8), "white")
    else:
        art.solid(dome, IRON)
        for reach in (9, 18):
            slat = oval(0, 20, reach, 20, 2.4)
            seam = (slat - (moved(slat, 1, 0) & moved(slat, -1, 0))) & dome
            art.flat(seam, "navy")
        art.flat(line("0,1 0,5 -2,5 -2,9 1,9 1,13 -2,13 -2,17 0,17 0,20"), "black")
        for x in (-21, -13, 13, 21):
            art.stamp("rivet", x, 16)
    art.solid(box(-25, 20, 50, 3), IRON, 2)
    for x in range(2, 24, 6):
        art.flat(both(box(x, 21, 2, 1)), "yellow" if is_open else "maroon")
    return art.finished()
