"""Our page and the stock example's, in Chromium."""

import gzip
import json
import lzma
import shutil
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from courts import ROOT, mid_campaign
from desktop import HEIGHT, WIDTH, Desktop, open_desktop
from games import OUR_KEYS_TO_PLAY, OURS, STOCK, Game
from table import Table
from window import percent_of_a_core, watch_play

CHROMIUM = [
    "chromium",
    "--kiosk",
    "--no-sandbox",
    "--test-type",
    "--no-first-run",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--window-position=0,0",
    f"--window-size={WIDTH},{HEIGHT}",
]
# Stock swallows the browser's own keys, so its page goes back by itself.
STOCK_PAGE = """<!doctype html><body style="margin: 0; overflow: hidden">
<script type="module">
import start from "./stock.js";
start();
addEventListener("keydown", (key) => key.altKey && key.code == "ArrowLeft" && history.back(), true);
</script>"""
# The least that a game at rest can cost.
EMPTY_PAGE = '<script>addEventListener("gamepadconnected", () => {})</script>'
# Long enough for the browser to finish caching what it has compiled.
SECONDS_TO_SETTLE = 4


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    handler = partial(QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def lay_out_sites(folder: Path, stock_module: Path) -> None:
    # A player does not download the licences, and stock comes without its own.
    notices = shutil.ignore_patterns("NOTICES.txt")
    shutil.copytree(ROOT / "dist/web", folder / OURS, ignore=notices)
    options = ["--no-typescript", "--remove-name-section", "--remove-producers-section"]
    output = ["--target", "web", "--out-dir", folder / STOCK]
    subprocess.run(["wasm-bindgen", stock_module, *options, *output], check=True)
    (folder / STOCK / "index.html").write_text(STOCK_PAGE)


def weigh(site: Path, game: str, table: Table) -> None:
    """Both games are unpacked first, and then packed in the same two ways."""
    files = [file.read_bytes() for file in site.rglob("*") if file.is_file()]
    plain = [lzma.decompress(it) if it.startswith(b"\xfd7zXZ") else it for it in files]
    for name, pack in [
        ("xz -9", partial(lzma.compress, preset=9)),
        ("gzip -9", gzip.compress),
    ]:
        size = sum(len(pack(file)) for file in plain)
        table.add(f"Download under {name}, MB", game, size / 1e6)


def write_entrance(folder: Path, game: str, run: str) -> None:
    """An empty page that stores this run, and goes on to the game at Enter."""
    script = f"""localStorage["breakout/run-campaign"] = {json.dumps(run)};
        onkeydown = (key) => key.code == "Enter" && location.assign("{game}/");"""
    (folder / "index.html").write_text(f"<script>{script}</script>")


def load(desktop: Desktop) -> float:
    """From the empty page, so that closing the last game is no part of the time."""
    time.sleep(SECONDS_TO_SETTLE / 2)
    start = time.monotonic()
    desktop.press("Return", pause=0)
    first = desktop.wait_until(desktop.shows_a_game)[-1]
    time.sleep(SECONDS_TO_SETTLE)
    return (first - start) * 1000


def reload(desktop: Desktop) -> float:
    desktop.hold("Alt_L", True)
    desktop.press("Left", pause=0)
    desktop.hold("Alt_L", False)
    desktop.wait_until(lambda: not desktop.shows_a_game())
    return load(desktop)


def chromium(desktop: Desktop, profile: str) -> list[str]:
    return [*CHROMIUM, f"--user-data-dir={desktop.home / profile}"]


def visit_first(desktop: Desktop, url: str, profile: str) -> float:
    with desktop.run([*chromium(desktop, profile), url]):
        time.sleep(SECONDS_TO_SETTLE)
        desktop.focus()
        return load(desktop)


def visit(desktop: Desktop, url: str, game: str, rounds: int, table: Table) -> None:
    def measure_rest(where: str) -> None:
        table.add(f"Chromium: {where}, % of a core", game, percent_of_a_core(browser))

    for turn in range(rounds + 2):
        taken = visit_first(desktop, url, f"{game}-{turn}")
        table.add("Chromium: first visit to first frame, ms", game, taken)
    command = chromium(desktop, game)
    with desktop.run([*command, url]) as browser:
        time.sleep(SECONDS_TO_SETTLE)
        desktop.focus()
        load(desktop)
        for _ in range(rounds + 2):
            table.add(
                "Chromium: cached reload to first frame, ms", game, reload(desktop)
            )
        if game == OURS:
            desktop.press(*OUR_KEYS_TO_PLAY, pause=1)
        for _ in range(rounds):
            table.add(
                "Chromium: frames a second", game, watch_play(desktop, browser)[0]
            )
        if game == OURS:
            desktop.press("p", "m")
            time.sleep(2 * SECONDS_TO_SETTLE)
            for _ in range(4):
                measure_rest("paused and muted, in the first minute")
            for _ in range(rounds):
                measure_rest("paused and muted, after that")
        with desktop.run([*command, "about:blank"]):
            time.sleep(SECONDS_TO_SETTLE)
            measure_rest("in a hidden tab")


def visit_empty_page(desktop: Desktop, url: str, rounds: int, table: Table) -> None:
    with desktop.run([*chromium(desktop, "empty"), url]) as browser:
        time.sleep(4 * SECONDS_TO_SETTLE)
        for _ in range(rounds):
            measured = "Chromium: an empty page that waits for a gamepad, % of a core"
            table.add(measured, OURS, percent_of_a_core(browser))


def measure(ours: Game, stock: Path, rounds: int, table: Table) -> None:
    with open_desktop(has_sound=True) as desktop:
        run = mid_campaign(desktop, ours.binary)
        folder = desktop.home / "sites"
        lay_out_sites(folder, stock)
        with serving(folder) as url:
            for game in (OURS, STOCK):
                weigh(folder / game, game, table)
                write_entrance(folder, game, run)
                visit(desktop, f"{url}/?{game}", game, rounds, table)
            (folder / "empty.html").write_text(EMPTY_PAGE)
            visit_empty_page(desktop, f"{url}/empty.html", rounds, table)
