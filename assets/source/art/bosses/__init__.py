"""The five bosses: a body in four poses, a weak point shut and open, and any limbs."""

from ..canvas import Canvas
from . import furnace, kraken, mothership, queen, yeti
from .figure import POSES

BOSSES = {
    "kraken": kraken,
    "queen": queen,
    "furnace": furnace,
    "yeti": yeti,
    "mothership": mothership,
}


def bosses() -> dict[str, Canvas]:
    found = {"furnace-limb": furnace.fist()}
    for name, boss in BOSSES.items():
        found |= {f"{name}-{pose}": boss.body(pose) for pose in POSES}
        found[f"{name}-weak-shut"] = boss.weak_point(is_open=False)
        found[f"{name}-weak-open"] = boss.weak_point(is_open=True)
    return found
