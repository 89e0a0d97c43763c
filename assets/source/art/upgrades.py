"""Sets each emblem in upgrades.txt on its family's plate."""

from typing import NamedTuple

from .canvas import Canvas
from .capsules import HARM, badge
from .sources import sheet


class Family(NamedTuple):
    # The colours of the plate's digits: shadow, face, shaded edge, lit edge.
    shades: str
    emblems: str


# Each family's plate is the grid `plate-FAMILY`.
FAMILIES = {
    "swarm": Family(
        "moss lagoon teal cyan",
        "mitosis twins encore homing juggler hatchery prism hive fanfare phoenix flock",
    ),
    "storm": Family(
        "plum purple violet violet",
        "conductor kinship skylight ricochet thunder tesla surge tempest rod dynamo "
        "fork",
    ),
    "blast": Family(
        "wine umber rust orange",
        "powder acid martyr sweetspot sapper meteor wildfire detonator grenade "
        "volatile crescendo",
    ),
    "arsenal": Family(
        "navy cobalt blue blue",
        "lance salvo turret armoury shrapnel broadside railgun sniper dumdum flak "
        "sidearm",
    ),
    "guard": Family(
        "pine moss fern green",
        "tractor wings net medic drawbridge poise bulwark battlements stature whiskers",
    ),
    "fortune": Family(
        "black night gold yellow",
        "prospector alchemy memory spree bounty jackpot midas",
    ),
    "priced": Family(HARM, "glass overdrive faust"),
    "fusion": Family(
        "black plum magenta pink",
        "plasma hydra cage cataclysm avalanche mortar javelin gatling citadel "
        "albatross eldorado diamond",
    ),
    "unknown": Family("night navy indigo slate", "unknown"),
}


def upgrades() -> dict[str, Canvas]:
    grids = sheet("upgrades.txt")
    return {
        f"upgrade-{name}": badge(grids[f"plate-{plate}"], family.shades, grids[name])
        for plate, family in FAMILIES.items()
        for name in family.emblems.split()
    }
