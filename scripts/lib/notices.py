"""Prints the licences of everything in the build for one target."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# A crate that is under none of these stops the bundle and the release.
ACCEPTED = {
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "MPL-2.0",
    "Unicode-3.0",
    "Zlib",
}
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
MIT = (ROOT / "LICENSE-MIT").read_text("utf-8")
APACHE = (ROOT / "LICENSE-APACHE").read_text("utf-8")
# For the crates that are published without a licence file.
STANDARD_TEXTS = {
    "MIT": MIT,
    "Apache-2.0": APACHE,
    "CC0-1.0": "Dedicated to the public domain under CC0 1.0 Universal, with no conditions.",
}
INTRODUCTION = """\
Breakout, and the work of others that is in it. Each list of parts is followed by a licence text that they share.
A part that offers a choice of licences is listed under each. The Rust crates are unchanged, and the source of each
is published under its name and version.
"""


@dataclass
class Part:
    title: str
    texts: list[str]


def read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def linked_crates(target: str) -> list[dict]:
    """The metadata of each crate in the build, without those that only run at compile time."""
    edges = ["--edges", "normal,no-proc-macro"]
    tree = cargo("tree", "--target", target, *edges, "--prefix", "none")
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    metadata = cargo("metadata", "--filter-platform", target, "--format-version", "1")
    return [
        crate
        for crate in json.loads(metadata)["packages"]
        # The game itself has no source.
        if crate["source"] and (crate["name"], crate["version"]) in linked
    ]


def choices(licence: str) -> list[list[str]]:
    """Turns "(A OR B) AND C" into [[A, B], [C]]. Old crates write "A/B" for "A OR B"."""
    return [
        [name.strip("() ") for name in re.split(" OR |/", choice)]
        for choice in licence.split(" AND ")
    ]


def standard_texts(title: str, licence: str) -> list[str]:
    texts = []
    for names in choices(licence):
        known = [STANDARD_TEXTS[name] for name in names if name in STANDARD_TEXTS]
        if not known:
            sys.exit(f"error: {title} has no licence file: add to STANDARD_TEXTS")
        texts += known
    return texts


def crate_part(crate: dict) -> Part:
    licence = crate["license"] or "no licence"
    title = f"{crate['name']} {crate['version']} ({licence})"
    if not all(ACCEPTED.intersection(names) for names in choices(licence)):
        sys.exit(f"error: {title} is under no licence that {__file__} accepts")

    folder = Path(crate["manifest_path"]).parent
    # A file further down is for code or data that the crate has taken from elsewhere.
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if LICENCE_FILE.match(file.name) and file.is_file() and file.suffix != ".rs"
    ]
    texts = [read(file) for file in files]
    if not any(file.parent == folder for file in files):
        texts += standard_texts(title, licence)
        authors = [re.sub(" *<.*>", "", author) for author in crate["authors"]]
        title += f", copyright {', '.join(authors) or 'its authors'}"
    return Part(title, texts)


def parts(target: str) -> list[Part]:
    rust = read(HERE / "notices.rust.txt")
    found = [
        Part("Breakout (MIT OR Apache-2.0)", [MIT, APACHE]),
        Part("The Rust standard library", [rust, MIT, APACHE]),
    ]
    if target.startswith("wasm"):
        unpacker = read(HERE / "notices.unpacker.txt")
        found += [
            Part("xz-decompress, with xzwasm and walloc (MIT)", [unpacker, MIT]),
            Part("wasm-bindgen's JavaScript glue (MIT OR Apache-2.0)", [MIT, APACHE]),
        ]
    return found + [crate_part(crate) for crate in linked_crates(target)]


def notices(target: str) -> str:
    # Texts that differ only in their spacing are printed once.
    sections: dict[str, tuple[str, list[str]]] = {}
    for part in parts(target):
        for text in part.texts:
            _, titles = sections.setdefault("".join(text.split()), (text, []))
            if part.title not in titles:
                titles.append(part.title)
    return INTRODUCTION + "".join(
        "\n".join(["", "=" * 80, *titles, "-" * 80, text.strip("\n"), ""])
        for text, titles in sections.values()
    )


if __name__ == "__main__":
    match sys.argv[1:]:
        case [target]:
            sys.stdout.buffer.write(notices(target).encode())
        case _:
            sys.exit("usage: notices.py TARGET")
