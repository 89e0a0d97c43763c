"""An hour of play, to see whether memory grows."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import courts
from desktop import HEIGHT, WIDTH, open_desktop
from games import OURS, Game, opened, store
from table import Table

MINUTES = (10, 20, 30, 40, 50, 60)


def play_on(game: Game, has_sound: bool) -> list[float]:
    """The median memory of each ten minutes. Enter leads on from every screen."""
    with open_desktop(has_sound) as desktop:
        store(desktop, run_campaign=courts.mid_campaign(desktop, game.binary))
        with opened(desktop, game) as program:
            # Small, so that two games keep their speed side by side.
            desktop.window().configure(width=WIDTH // 2, height=HEIGHT // 2)
            keys = itertools.cycle(["Left", "Right"])

            def play_a_second() -> float:
                desktop.hold(key := next(keys), True)
                desktop.press("Return", pause=0)
                for _ in desktop.frames(1):
                    pass
                desktop.hold(key, False)
                # Pages of files are left out, because the system takes those back as it likes.
                memory = program.process.memory_info()
                return (memory.rss - memory.shared) / 2**20

            return [median(play_a_second() for _ in range(600)) for _ in MINUTES]


def measure(game: Game, table: Table) -> None:
    with ThreadPoolExecutor() as pool:
        heard, silent = pool.map(play_on, [game] * 2, [True, False])
    for device, sizes in [("a sound device", heard), ("none", silent)]:
        for minute, size in zip(MINUTES, sizes):
            table.add(
                f"Private memory up to minute {minute} with {device}, MiB", OURS, size
            )
