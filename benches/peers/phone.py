"""Our page on an upright phone's screen, at each density."""

import json
import subprocess

from browser import serving
from courts import ROOT
from games import OURS
from table import Table


def measure(rounds: int, table: Table) -> None:
    with serving(ROOT / "dist/web") as url:
        command = ["node", str(ROOT / "web/bench/phone.js"), url, str(rounds)]
        lines = subprocess.check_output(command, text=True).splitlines()
    for row in map(json.loads, lines):
        name = f"Chromium at 390 x 844, density {row['density']}: frames a second"
        table.add(name, OURS, row["rate"])
