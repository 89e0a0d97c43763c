"""The furnace: an iron boiler with chimneys for horns and a firebox for a jaw."""

from ..canvas import Canvas
from .figure import BRASS, CHROME, COPPER, DARK_IRON, IRON, RUBY, Figure
from .shapes import blob, both, box, disc, line, oval, polygon, tube

FLAMES = {
    "0": "44,16 43,9 46,5 48,9 51,1 54,8 57,6 58,16",
    "1": "44,16 44,6 47,9 49,3 52,7 56,2 58,10 57,16",
    "angry": "43,16 39,4 44,7 45,0 49,4 52,-2 55,4 60,0 59,8 63,6 59,16",
}
# Where the needle of the great gauge points.
NEEDLES = {"0": "-4,8", "1": "-2,7", "angry": "5,11", "beaten": "-3,17"}


def shoulders(art: Figure, pose: str) -> None:
    """From the top: fire, chimneys, and a copper tank with a dial."""
    if pose == "beaten":
        art.flat(both(disc(50, 12, 5) | disc(55, 7, 5) | disc(48, 5, 3.4)), "slate")
    else:
        art.burn(both(polygon(FLAMES[pose])), "red gold yellow")
    art.solid(both(box(44, 17, 14, 20)), IRON)
    art.solid(both(box(42, 14, 18, 4)), BRASS, shadow=2)
    art.solid(both(tube("26,22 28,9 31,6", 3.6, 3.6)), COPPER)
    art.solid(both(box(25, 2, 11, 4)), BRASS)
    art.solid(both(box(36, 48, 26, 19)), DARK_IRON, 4)
    # Vents, then a band of warning stripes.
    for x in (46, 51, 56):
        glow = "navy night" if pose == "beaten" else "red gold"
        art.burn(both(box(x, 53, 3, 7)), glow)
    art.flat(both(box(36, 62, 27, 5)), "gold", edge="black")
    for x in range(38, 64, 7):
        art.flat(both(polygon(f"{x},62 {x + 3},62 {x - 2},67 {x - 5},67")), "black")
    art.solid(both(oval(49, 42, 14.4, 15, 2.6) & box(30, 20, 40, 29)), COPPER)
    art.solid(both(box(36, 47, 27, 3)), BRASS, shadow=2)
    art.flat(both(disc(52, 38, 5)), "gold", edge="umber")
    art.flat(both(disc(52, 38, 3.8)), "wine")
    art.flat(both(line("51,38 54,36")), "yellow")


def eyes(art: Figure, pose: str) -> None:
    drop = 3 * (pose == "angry")
    socket = both(blob("5,40 18,30 34,24 35,42 24,47 8,46"))
    if pose == "beaten":
        art.flat(both(oval(20, 37, 11, 9)), "night", edge="black")
        art.flat(
            both(tube("15,33 25,42", 1.4, 1.4) | tube("25,33 15,42", 1.4, 1.4)), "red"
        )
        art.solid(both(polygon("5,22 33,28 33,33 5,27")), DARK_IRON, 3)
        return
    art.flat(socket, "red", edge="black")
    art.burn(socket, "red yellow white" if drop else "red orange yellow")
    art.flat(both(oval(18, 39, 1.6 if drop else 2.6, 4)), "red" if drop else "wine")
    brow = polygon(f"2,{31 + drop} 35,{19 - drop} 38,{26 - drop} 2,{39 + drop}")
    art.solid(both(brow), RUBY if drop else DARK_IRON, 3)
    for x, y in ((10, 32 + drop // 2), (20, 28), (31, 24 - drop // 2)):
        art.stamp("rivet", x, y)
        art.stamp("rivet", -x, y)


def body(pose: str) -> Canvas:
    art = Figure(128, 68)
    shoulders(art, pose)
    boiler = oval(0, 44, 42, 36, 3.2)
    art.solid(boiler, IRON, shadow=3)
    for seam in (line("-38,49 37,49"), both(line("16,10 16,24"))):
        art.flat(seam & boiler, "navy")
    for x, y in ((20, 15), (36, 54), (36, 61)):
        art.stamp("rivet", x, y)
        art.stamp("rivet", -x, y)
    eyes(art, pose)
    # The great gauge, then the nose.
    art.solid(disc(0, 12, 10.4), BRASS, shadow=3)
    art.flat(disc(0, 12, 7), "cream", edge="umber")
    art.flat((disc(0, 12, 7) - disc(0, 12, 4.4)) & box(2, 4, 8, 10), "red")
    art.flat(line("-7,12 -6,12") | line("-5,7 -4,8") | line("-1,5 -1,6"), "rust")
    art.flat(line(f"0,12 {NEEDLES[pose]}") | box(-1, 11, 2, 2), "black")
    art.solid(both(polygon("0,36 3,36 8,49 0,51")), COPPER, shadow=2)
    art.flat(both(box(2, 47, 3, 2)), "black")
    # The upper jaw, with the fire behind its teeth.
    mouth = oval(0, 68, 30, 13, 5)
    art.solid(oval(0, 68, 33, 16, 5), BRASS, 3)
    art.flat(mouth, "black", edge="black")
    heat = {"angry": "orange yellow cream", "beaten": "night wine wine"}
    art.burn(mouth, heat.get(pose, "maroon crimson red orange"), 2)
    for x in range(-28, 24, 8):
        if pose != "beaten" or x not in (-12, 12):
            art.solid(
                polygon(f"{x},55 {x + 8},55 {x + 7},60 {x + 4},65 {x + 1},60")
                - box(x + 7, 55, 1, 9),
                CHROME,
                2,
            )
    if pose == "beaten":
        art.crack(
            line("-24,13 -21,19 -26,23")
            | line("36,36 32,44 36,48 31,52")
            | line("-4,6 1,10 -1,14 4,18"),
            "silver",
        )
        for x, y in ((-17, 5), (17, 5)):
            art.stamp("star", x, y)
    return art.finished()


def weak_point(is_open: bool) -> Canvas:
    """The jaw: a cold grate, or white-hot and cracked."""
    art = Figure(60, 20)
    jaw = oval(0, 5, 29.4, 14.4, 6)
    art.solid(jaw, "crimson red orange gold yellow" if is_open else DARK_IRON, 4)
    if is_open:
        art.burn(oval(0, 5, 25, 11, 5), "gold yellow cream white", 2)
        for x in range(-19, 19, 8):
            art.flat(polygon(f"{x},15 {x + 3},8 {x + 6},15"), "orange", edge="red")
        for strokes in (
            "-14,1 -11,4 -13,7",
            "-11,4 -7,5",
            "6,1 4,4 7,7",
            "16,1 14,5",
            "-8,15 -10,18",
            "11,15 13,18",
        ):
            art.flat(line(strokes), "crimson")
    else:
        art.flat(oval(0, 8, 23, 6, 6), "wine", edge="black")
        for x in range(-20, 20, 6):
            art.solid(box(x, 2, 4, 13), IRON)
        for x in range(-20, 21, 10):
            art.stamp("rivet", x, 17)
    art.solid(both(polygon("21,11 25,1 26,1 28,11")), BRASS if is_open else IRON)
    return art.finished()


def fist() -> Canvas:
    """A hammer's head, with four knuckles for its face."""
    art = Figure(32, 28)
    art.solid(box(-8, 1, 16, 6), COPPER)
    art.solid(oval(0, 13, 15.4, 9.4, 7), IRON, 5)
    art.flat(box(-15, 9, 30, 5), "gold", edge="black")
    for x in range(-12, 21, 7):
        art.flat(polygon(f"{x},9 {x + 3},9 {x - 2},14 {x - 5},14"), "black")
    for x in (-11.5, -4, 4, 11.5):
        art.solid(oval(x, 22, 3.5, 5.2, 4), CHROME)
    for x in (-10, 10):
        art.stamp("rivet", x, 7)
    return art.finished()
