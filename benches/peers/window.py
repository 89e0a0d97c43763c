"""The games in a desktop window."""

import time
from itertools import pairwise
from statistics import median

import courts
from desktop import HEIGHT, WIDTH, Desktop, Program, open_desktop
from games import OURS, STOCK, Game, opened, store
from table import Table

SECONDS = 4
# Our game draws on for a moment after the last input.
SECONDS_TO_REST = 2.5
# Linux counts processor time in hundredths of a second.
SECONDS_AT_REST = 10


def launch(desktop: Desktop, game: Game, table: Table) -> None:
    start = time.monotonic()
    with desktop.run([game.binary]):
        first = desktop.wait_until(desktop.shows_a_game)[-1]
    table.add("Launch to first frame, ms", game.name, (first - start) * 1000)


def watch_play(desktop: Desktop, program: Program) -> tuple[float, float]:
    """Frames a second and processor milliseconds a frame, while the paddle sweeps."""
    used, start, frames = program.cpu_seconds(), time.monotonic(), 0
    for key in ("Left", "Right") * (SECONDS // 2):
        desktop.hold(key, True)
        frames += len(list(desktop.frames(1)))
        desktop.hold(key, False)
    used = program.cpu_seconds() - used
    return frames / (time.monotonic() - start), used * 1000 / frames


def play(desktop: Desktop, game: Game, table: Table) -> None:
    with opened(desktop, game) as program:
        # Before the serve, only the key can move the paddle.
        desktop.press(*game.keys_to_play[:-1])
        time.sleep(1)
        for turn in range(5):
            move_paddle(desktop, game, table, to_the_left=turn % 2 == 0)
        desktop.press(*game.keys_to_play[-1:])
        _, cost = watch_play(desktop, program)
        table.add("Processor time a frame, ms", game.name, cost)
        table.add("Memory in play, MiB", game.name, program.mebibytes())


def pause_with_sound(desktop: Desktop, game: Game, table: Table) -> None:
    with opened(desktop, game) as program:
        desktop.press(*game.keys_to_play, "p")
        used = percent_of_a_core(program)
        table.add("Paused with sound, % of a core", game.name, used)


def play_in_an_odd_window(desktop: Desktop, game: Game, table: Table) -> None:
    with opened(desktop, game) as program:
        desktop.window().configure(width=WIDTH - 16, height=HEIGHT - 9)
        desktop.press(*game.keys_to_play)
        _, cost = watch_play(desktop, program)
        table.add("The same at 1264 x 711, not a whole scale", game.name, cost)


def move_paddle(desktop: Desktop, game: Game, table: Table, to_the_left: bool) -> None:
    """The frame that is being drawn as the input comes is counted too."""
    key = "Left" if to_the_left else "Right"
    time.sleep(0.3)
    next(desktop.frames(5))
    before = desktop.pixels(0, game.paddle_y, WIDTH, 1)
    start = time.monotonic()
    desktop.hold(key, True)
    shown = desktop.wait_until(
        lambda: desktop.pixels(0, game.paddle_y, WIDTH, 1) != before
    )
    time.sleep(0.1)
    desktop.hold(key, False)
    table.add("Key to picture, ms", game.name, (shown[-1] - start) * 1000)
    table.add("Key to picture, frames", game.name, len(shown))


def percent_of_a_core(program: Program) -> float:
    time.sleep(SECONDS_TO_REST)
    used = program.cpu_seconds()
    time.sleep(SECONDS_AT_REST)
    return (program.cpu_seconds() - used) / SECONDS_AT_REST * 100


def rest(desktop: Desktop, game: Game, table: Table) -> None:
    def measure(where: str) -> None:
        table.add(
            f"{where} without sound, % of a core", game.name, percent_of_a_core(program)
        )

    with opened(desktop, game) as program:
        if game.can_rest:
            measure("On the menu")
            desktop.press(*game.keys_to_play, "p")
            measure("Paused")
            desktop.press("p")
        window = desktop.window()
        desktop.focus(desktop.root)
        measure("Unfocused")
        window.unmap()
        desktop.x.sync()
        measure("Hidden")


def worst_frame(
    desktop: Desktop, *keys: str, seconds: float = 1
) -> tuple[float, float]:
    """The longest and the median frame after these keys, in milliseconds."""
    start = time.monotonic()
    desktop.press(*keys, pause=0)
    times = [start, *desktop.frames(seconds)]
    gaps = [(later - earlier) * 1000 for earlier, later in pairwise(times)]
    return max(gaps), median(gaps)


def hitches(desktop: Desktop, game: Game, table: Table) -> None:
    with opened(desktop, game):
        desktop.press("Return", "Escape")
        _, usual = worst_frame(desktop)
        table.add("Median frame, ms", OURS, usual)
        for event, key, seconds in [
            ("a pause, which saves", "p", 1),
            (None, "p", 0.5),
            ("252 explosions and the victory", "space", 5),
            ("a new level and world", "Return", 1.5),
        ]:
            worst, _ = worst_frame(desktop, key, seconds=seconds)
            if event:
                table.add(f"Worst frame at {event}, in medians", OURS, worst / usual)


def measure(games: list[Game], rounds: int, table: Table) -> None:
    ours = games[:1]
    resizable = [game for game in games if game.name in (OURS, STOCK)]
    for step, players, court in [
        (launch, games * rounds * 3, courts.mid_campaign),
        (play, games * rounds, courts.mid_campaign),
        (play_in_an_odd_window, resizable * rounds, courts.mid_campaign),
        (pause_with_sound, [it for it in games if it.can_rest], courts.mid_campaign),
        (rest, games, courts.mid_campaign),
        (hitches, ours * rounds, courts.all_bombs),
    ]:
        with open_desktop(has_sound=step != rest) as desktop:
            run = court(desktop, games[0].binary)
            for game in players:
                store(desktop, run_campaign=run)
                step(desktop, game, table)
