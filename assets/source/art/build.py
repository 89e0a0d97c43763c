"""Lists the outputs, and writes or checks them."""

import argparse
import sys
from collections.abc import Collection, Mapping

import zopfli.png

from .atlas import atlas
from .font import font
from .icon import icon
from .scenes import foundry, garden, glacier, harbour, orbit, practice, title
from .sources import SOURCE, palette

ROOT = SOURCE.parent.parent
# Each of these has a wide picture and a tall one.
SCENES = {
    "title": title,
    "world-1": harbour,
    "world-2": garden,
    "world-3": foundry,
    "world-4": glacier,
    "world-5": orbit,
}
ICON_SIZES = (192, 512)


def variant(name: str) -> str:
    return name.title().replace("-", "")


def table(macro: str, entries: Mapping[str, object]) -> bytes:
    """A call of the Rust macro that makes an enum of these names."""
    rows = "".join(
        f"    {variant(name)} => {value},\n" for name, value in entries.items()
    )
    return f"// Written by scripts/make-assets.\n{macro}! {{\n{rows}}}\n".encode()


def versions(names: Collection[str]) -> bytes:
    """Pairs each sprite `NAME` with `NAME-tall` and `NAME-square`, where those are drawn."""
    calls = ""
    for shape in ("tall", "square"):
        rows = "".join(
            f"    {variant(name)} => {variant(f'{name}-{shape}')},\n"
            for name in names
            if f"{name}-{shape}" in names
        )
        calls += f"versions! {{\n    {shape}:\n{rows}}}\n"
    return calls.encode()


def squeezed(png: bytes) -> bytes:
    """The same picture in about an eighth fewer bytes."""
    return zopfli.png.optimize(png, filter_strategies="0", num_iterations_large=40)


def outputs() -> dict[str, bytes]:
    sprites, places = atlas()
    colours = {c.name: list(bytes.fromhex(c.value[1:])) for c in palette()}
    files = {
        "assets/palette.rs": table("palette", colours),
        "assets/font.ttf": font(),
        "assets/sprites.png": squeezed(sprites.png()),
        "assets/sprites.rs": table("sprites", places) + versions(places),
        "assets/backdrops/practice.png": practice.draw().png(),
    }
    for name, scene in SCENES.items():
        files[f"assets/backdrops/{name}.png"] = scene.draw().png()
        files[f"assets/backdrops/{name}-tall.png"] = scene.draw_tall().png()
    for size in ICON_SIZES:
        files[f"web/icon-{size}.png"] = icon(size).png()
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description="Make the art and the font.")
    parser.add_argument(
        "--check",
        action="store_true",
        help="write nothing; name each output that differs from its sources, and fail",
    )
    check = parser.parse_args().check
    status = 0
    for name, content in outputs().items():
        path = ROOT / name
        if path.is_file() and path.read_bytes() == content:
            continue
        if check:
            print(f"{name} is out of date: run scripts/make-assets", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            print(f"wrote {name}")
    return status
