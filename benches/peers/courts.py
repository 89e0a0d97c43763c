"""Saved runs that put our game in a known place."""

import json
import time
from pathlib import Path
from tempfile import mkdtemp

from desktop import Desktop

ROOT = Path(__file__).resolve().parents[2]


def campaign_run(desktop: Desktop, binary: Path, levels: Path, level: int) -> dict:
    """The game saves a run as a level opens, and this takes that run for the campaign."""
    data = Path(mkdtemp(dir=desktop.home))
    opening = ["--seed", "1", "--data-dir", data, "play", levels, "--level", str(level)]
    with desktop.run([binary, *opening]):
        while not (saved := list(data.glob("run-*.json"))):
            time.sleep(0.1)
    run = json.loads(saved[0].read_text())
    run["data"]["mode"] = "campaign"
    # With a floor under it, the ball stays in play whatever the paddle does.
    run["data"]["snapshot"]["effects"]["timed"] = {"Floor": 10**6}
    return run


def mid_campaign(desktop: Desktop, binary: Path) -> str:
    run = campaign_run(desktop, binary, ROOT / "assets/levels/3-foundry.txt", 4)
    run["data"]["snapshot"]["run"]["level"] = 20
    return json.dumps(run)


def all_bombs(desktop: Desktop, binary: Path) -> str:
    """It ends a world that has no boss, so the next level has another backdrop and tune."""
    bombs, none = ("*" * 14 + "\n") * 18, ("." * 14 + "\n") * 18
    levels = desktop.home / "bombs.txt"
    levels.write_text(f"Level:\n\nBombs\nBricks:\n{bombs}Bonus:\n{none}")
    run = campaign_run(desktop, binary, levels, 1)
    run["data"]["snapshot"]["run"]["level"] = 48
    return json.dumps(run)
