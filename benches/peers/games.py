"""The three games, and the keys that take each one into play."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from desktop import HEIGHT, WIDTH, Desktop, Program

OURS, STOCK, HD = "Breakout", "stock", "LBreakoutHD"
# CONTINUE, leave its pause, and serve.
OUR_KEYS_TO_PLAY = ("Return", "Escape", "space")


@dataclass
class Game:
    name: str
    binary: Path
    keys_to_play: tuple[str, ...]
    # A row of pixels through the paddle.
    paddle_y: int
    # Stock has neither a menu nor a pause.
    can_rest: bool = True


def ours(binary: Path) -> Game:
    return Game(OURS, binary, OUR_KEYS_TO_PLAY, 668)


def stock(binary: Path) -> Game:
    return Game(STOCK, binary, (), 605, can_rest=False)


LBREAKOUT = Game(HD, Path("/usr/games/lbreakouthd"), ("Return", "Return", "space"), 680)


def store(desktop: Desktop, **documents: str) -> None:
    """Replaces all that our game has saved."""
    data = desktop.home / ".local/share/breakout"
    shutil.rmtree(data, ignore_errors=True)
    data.mkdir(parents=True)
    for name, document in documents.items():
        (data / f"{name.replace('_', '-')}.json").write_text(document)


@contextmanager
def opened(desktop: Desktop, game: Game) -> Iterator[Program]:
    with desktop.run([game.binary]) as program:
        desktop.wait_until(desktop.shows_a_game)
        time.sleep(0.5)
        if game.name == OURS:
            # It leaves room for panels, and this screen has none. The pointer goes aside
            # first, or the menu would slide under it.
            desktop.root.warp_pointer(WIDTH // 8, HEIGHT // 8)
            desktop.window().configure(x=0, y=0, width=WIDTH, height=HEIGHT)
            desktop.x.sync()
        time.sleep(1)
        desktop.focus()
        time.sleep(0.3)
        yield program
