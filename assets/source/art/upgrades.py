"""Sets each emblem in upgrades.txt on its plate."""

from .canvas import Canvas
from .capsules import HARM, badge
from .sources import sheet

STEEL = "night indigo steel silver"

FREE = (
    "lance mitosis tractor conductor net homing salvo twins powder wings martyr "
    "prospector alchemy medic memory sweetspot skylight ricochet acid kinship encore"
)
PRICED = "glass overdrive faust"


def upgrade(plate: str, shades: str, name: str) -> Canvas:
    grids = sheet("upgrades.txt")
    return badge(grids[plate], shades, grids[name])


def upgrades() -> dict[str, Canvas]:
    found = {name: upgrade("plain", STEEL, name) for name in FREE.split()}
    found |= {name: upgrade("notched", HARM, name) for name in PRICED.split()}
    return {f"upgrade-{name}": sprite for name, sprite in found.items()}
