"""The queen bee: a crown, a fur collar, four wings and a sting."""

from ..canvas import Canvas
from .figure import BRASS, CHROME, RUBY, Figure
from .shapes import blob, both, box, disc, line, moved, oval, polygon, shrunk, tube

FUR = "gold gold cream cream cream"
GLOVES = "plum purple violet violet blush"
# The outline of a wing, then its veins.
RAISED = ("12,36 18,14 36,1 53,0 52,18 38,32", "16,32 32,16 46,5", "28,20 38,19 48,14")
LOWERED = (
    "12,36 20,18 38,9 54,12 52,32 36,40",
    "16,33 32,24 48,16",
    "29,26 39,29 47,27",
)
HIND = ("12,39 32,31 52,26 53,46 48,57 28,54", "16,40 34,42 48,48")


def wings(art: Figure, pose: str) -> None:
    colours = "crimson red coral" if pose == "angry" else "cobalt blue cyan"
    dark, pane, vein = colours.split()
    for outline, *veins in (HIND, RAISED if pose in ("0", "angry") else LOWERED):
        wing = both(blob(outline))
        if pose == "beaten":
            wing -= both(polygon("53,17 41,21 52,25"))
        art.flat(wing, vein, edge="black")
        art.flat(shrunk(wing), dark)
        art.flat(shrunk(wing) - moved(wing, 0, 8), pane)
        for strokes in veins:
            art.flat(both(line(strokes)) & wing, vein)


def face(art: Figure, pose: str) -> None:
    art.solid(oval(0, 25, 18, 12, 2.4) | oval(0, 31, 12, 11), BRASS, shadow=2)
    art.solid(
        both(polygon("0,12 14,12 16,17 7,18 0,23")),
        "wine wine umber umber rust",
        edge="",
    )
    if pose == "beaten":
        art.flat(both(oval(9, 25, 6, 5.5)), "pink", edge="umber")
        art.flat(
            both(
                line("6,22 12,28")
                | line("6,28 12,22")
                | line("5,22 11,28")
                | line("5,28 11,22")
            ),
            "plum",
        )
        art.flat(oval(0, 36, 5, 2.4), "wine", edge="crimson")
        art.solid(oval(2, 39, 2.4, 3), "magenta magenta pink pink blush", edge="wine")
        return
    angry = pose == "angry"
    eyes = both(
        blob("2,29 8,24 18,17 18,28 10,32" if angry else "2,28 6,22 18,18 18,28 10,32")
    )
    art.solid(
        eyes,
        "maroon crimson crimson red red" if angry else "plum purple magenta pink blush",
    )
    art.flat(
        both(oval(9, 26.5, 1.2 if angry else 2, 3)), "yellow" if angry else "black"
    )
    art.flat(box(-13, 24, 2, 2) | box(6, 25, 2, 1), "white")
    lash = (
        "1,27 19,15 21,16 18,20 2,29"
        if angry
        else "2,26 7,21 17,18 21,15 19,21 8,23 2,28"
    )
    art.flat(both(polygon(lash)), "black")
    # The mouth screams or smirks.
    if angry:
        art.flat(oval(0, 37, 7, 3.6, 3), "wine", edge="crimson")
        art.flat(both(polygon("2,33 6,33 4,39")) | box(-3, 33, 6, 2), "white")
    else:
        art.flat(both(polygon("0,34 2,33 7,35 3,39 0,39")), "red")
        art.flat(line("-7,35 -4,36 3,36 6,35 7,34"), "wine")
        art.flat(box(-2, 37, 2, 1), "coral")
        art.flat(both(box(3, 37, 1, 2)), "white")
        art.flat(box(9, 34, 1, 1), "umber")


def crown() -> Canvas:
    art = Figure(104, 20)
    art.solid(oval(0, 11, 11, 7), "maroon maroon maroon crimson crimson")
    points = both(polygon("0,16 0,3 1,3 4,10 7,5 9,11 15,4 12,16"))
    art.solid(points | both(disc(14, 4, 1.8)) | disc(0, 3, 2), BRASS, 2)
    art.solid(box(-12, 13, 24, 3), BRASS, 2, edge="umber")
    art.solid(oval(0, 13, 3, 3.4, 1.4), RUBY, edge="umber")
    art.flat(both(box(7, 14, 2, 1)), "cobalt")
    return art


def body(pose: str) -> Canvas:
    art = Figure(104, 56)
    wings(art, pose)
    art.solid(oval(0, 50, 19, 9, 3), "plum plum purple violet violet")
    art.solid(box(-16, 52, 32, 3), RUBY, 2)
    # Her hands are on her hips until she is angry.
    arm, claw = "16,44 37,42 32,50 21,52", "24,49 24,54 17,53"
    if pose == "angry":
        arm, claw = "16,46 32,48 32,33", "29,35 27,26 32,31 37,26 35,35"
    art.solid(both(tube(arm, 2.8, 2) | polygon(claw)), GLOVES)
    # The fur collar.
    for x, y in ((20, 32), (19, 38), (14, 43), (7, 45), (0, 46)):
        art.solid(both(disc(x, y, 5.2)), FUR, edge="umber")
    x, y = (25, 18) if pose == "beaten" else (26, 5)
    feeler = f"12,17 18,7 23,{y // 2 + 2} {x},{y}"
    art.solid(both(tube(feeler, 1.2, 1) | disc(x, y, 2.6)), BRASS)
    face(art, pose)
    art.paste(crown())
    if pose == "beaten":
        art.crack(line("8,8 6,12 9,15 7,17"), "cream")
        for x, y in ((-40, 5), (40, 5)):
            art.stamp("star", x, y)
    return art.finished()


def weak_point(is_open: bool) -> Canvas:
    """The tail, in armour or full of honey."""
    art = Figure(36, 26)
    tail = oval(0, 8, 17.4, 14.4, 3)
    art.solid(
        tail,
        "gold yellow yellow cream white"
        if is_open
        else "indigo slate slate steel grey",
    )
    for y in (4, 10, 16):
        above = oval(0, y - 11, 24, 12)
        stripe = (moved(above, 0, 3) - above) & tail
        art.flat(stripe, "umber" if is_open else "night")
        art.flat(
            stripe & moved(above, 0, 1)
            if not is_open
            else stripe & oval(-2, 9, 12, 13),
            "rust",
        )
    if is_open:
        art.flat(box(-11, 3, 4, 1) | box(-10, 9, 4, 1), "white")
    else:
        for x, y in ((0, 3), (0, 9), (0, 15)):
            art.stamp("rivet", x, y)
    art.solid(polygon("-4,19 4,19 1,25 -1,25"), RUBY if is_open else CHROME)
    return art.finished()
