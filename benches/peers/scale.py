"""Our game alone, on small and large inputs."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

from desktop import Desktop, open_desktop
from games import OURS, Game, opened, store
from table import Table
from window import worst_frame

REAL_SETS = Path("/usr/share/games/lbreakouthd/levels")
TICKS_PER_SECOND = 120
TO_LEVELS = ["Down"] * 3


def simulate(binary: Path, table: Table) -> None:
    real = sorted(REAL_SETS.iterdir())[::20]
    for levels, arguments in [("the campaign", []), ("real sets", real)]:
        one_core = os.environ | {"RAYON_NUM_THREADS": "1"}
        start = time.monotonic()
        command = [binary, "simulate", "--json", *arguments]
        rows = subprocess.check_output(command, env=one_core).splitlines()
        played = sum(json.loads(row)["ticks"] for row in rows) / TICKS_PER_SECOND
        speed = played / (time.monotonic() - start)
        table.add(f"`simulate`, {levels}, times real time on a core", OURS, speed)


def check(binary: Path, files: list[Path], size: str, table: Table) -> None:
    start = time.monotonic()
    command = ["/usr/bin/time", "--format=%M", binary, "check", *files]
    peak = subprocess.run(command, capture_output=True, check=True).stderr
    table.add(f"`check`, {size}, ms", OURS, (time.monotonic() - start) * 1000)
    table.add(f"`check`, {size}, MiB", OURS, int(peak) / 1024)


def browse(desktop: Desktop, game: Game, size: str, table: Table) -> None:
    store(desktop)
    with opened(desktop, game) as program:
        desktop.press(*TO_LEVELS, pause=0.1)
        opening, _ = worst_frame(desktop, "Return", seconds=1.5)
        time.sleep(2)
        desktop.press("f", *"star", pause=0.2)
        search, _ = worst_frame(desktop, "Return")
        table.add(f"LEVELS, {size}: worst frame at opening, ms", OURS, opening)
        table.add(f"LEVELS, {size}: worst frame at a search, ms", OURS, search)
        table.add(f"LEVELS, {size}: memory, MiB", OURS, program.mebibytes())


def edit(desktop: Desktop, game: Game, count: int, table: Table) -> None:
    def document(data: object) -> str:
        return json.dumps({"version": 1, "data": data})

    levels = (REAL_SETS / "LBreakout2").read_text().split("Level:")[1:]
    text = "".join(f"Level:{levels[index % len(levels)]}" for index in range(count))
    card = {"id": 1, "name": "Large", "is_own": True}
    store(desktop, sets=document([card]), set_1=document(text))
    with opened(desktop, game) as program:
        desktop.press(*TO_LEVELS, "Return", "Down", "Return", "Down", "Down", pause=0.3)
        opening, _ = worst_frame(desktop, "Return")
        stroke, _ = worst_frame(desktop, "space")
        size = f"The editor, {count:,} levels"
        table.add(f"{size}: worst frame at opening, ms", OURS, opening)
        table.add(f"{size}: worst frame at a stroke, ms", OURS, stroke)
        table.add(f"{size}: memory, MiB", OURS, program.mebibytes())


def measure(game: Game, rounds: int, table: Table) -> None:
    with open_desktop(has_sound=True) as desktop:
        copies = desktop.home / ".lbreakouthd/levels"
        copies.mkdir(parents=True, exist_ok=True)
        for _ in range(rounds):
            simulate(game.binary, table)
            for count in (500, 5000):
                edit(desktop, game, count, table)
        for times, size in [(1, "the real sets"), (10, "ten times those")]:
            for copy in range(1, times):
                for real in REAL_SETS.iterdir():
                    shutil.copy(real, copies / f"{real.name} {copy}")
            for _ in range(rounds):
                check(
                    game.binary, [*REAL_SETS.iterdir(), *copies.iterdir()], size, table
                )
                browse(desktop, game, size, table)
