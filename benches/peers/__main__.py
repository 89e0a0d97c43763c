"""Runs the game and its peers side by side. `scripts/bench` builds them and calls this."""

import argparse
import atexit
from pathlib import Path

import browser
import games
import phone
import scale
import soak
import window
from table import Table

USUAL_PARTS = ["window", "browser", "phone", "scale"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    for binary in ("--ours", "--stock", "--stock-web"):
        parser.add_argument(binary, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=3, help="samples in a median")
    parser.add_argument("--only", action="append", choices=[*USUAL_PARTS, "soak"])
    given = parser.parse_args()

    ours, table = games.ours(given.ours), Table()
    # What has been measured is shown even if a later part fails.
    atexit.register(table.print)
    for part in given.only or USUAL_PARTS:
        match part:
            case "window":
                players = [ours, games.stock(given.stock), games.LBREAKOUT]
                window.measure(players, given.rounds, table)
            case "browser":
                browser.measure(ours, given.stock_web, given.rounds, table)
            case "phone":
                phone.measure(given.rounds, table)
            case "scale":
                scale.measure(ours, given.rounds, table)
            case "soak":
                soak.measure(ours, table)


main()
