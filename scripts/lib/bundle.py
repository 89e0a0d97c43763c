"""Puts a built module into the page in web/, to publish it or to serve it."""

import base64
import contextlib
import gzip
import hashlib
import html
import json
import lzma
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
CATALOGUE = ROOT / "assets/words/en.ftl"
FONT = ROOT / "assets/font.ttf"
BUDGET_BYTES = 3_700_000
ICON = "icon-192.png"
XZ_DECODER = "node_modules/xz-decompress/dist/package/xz-decompress.min.js"
COPIED = (ICON, "icon-512.png")
# page.js starts the scripts before it, so it must follow them.
PAGE_SCRIPTS = (
    "copy-dialog.js",
    "focus.js",
    "keys.js",
    "pads.js",
    "text-field.js",
    "page.js",
    "exchange.js",
)

Files = dict[str, bytes]


def bind(module: Path) -> tuple[str, bytes]:
    """The module's JavaScript bindings, and the module that goes with them."""
    with tempfile.TemporaryDirectory() as folder:
        options = [
            "--no-typescript",
            "--remove-name-section",
            "--remove-producers-section",
        ]
        output = ["--target", "no-modules", "--out-dir", folder, "--out-name", "game"]
        subprocess.run(["wasm-bindgen", module, *options, *output], check=True)
        bindings = Path(folder, "game.js").read_text("utf-8")
        return bindings, Path(folder, "game_bg.wasm").read_bytes()


@dataclass
class Game:
    bindings: str
    module: bytes
    # With these, the page and the worker can open the module.
    scripts: tuple[str, ...] = ("unpack.js",)
    suffix: str = "wasm"

    def packed(self) -> "Game":
        """Three tenths smaller than gzip, and as small from a host that compresses nothing."""
        settings = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 2**24, "pb": 0}]
        module = lzma.compress(self.module, check=lzma.CHECK_CRC32, filters=settings)
        return Game(self.bindings, module, (*self.scripts, XZ_DECODER), "bin")


def joined(*scripts: str) -> str:
    return "\n".join((WEB / name).read_text("utf-8") for name in scripts)


def fill(text: str, **parts: str) -> bytes:
    for name, part in parts.items():
        text = text.replace(f"@{name}@", part)
    return text.encode()


def message(key: str) -> str:
    """The words of one of the page's messages in the catalogue."""
    # An indented line, even after blank ones, would be a part of the same message.
    pattern = rf"^{key} *= *(.*)((?:\s*\n +\S)?)"
    found = re.search(pattern, CATALOGUE.read_text("utf-8"), re.MULTILINE)
    if not found:
        sys.exit(f"error: {CATALOGUE} has no message {key}")
    words, continuation = found.groups()
    if not words or continuation or "{" in words:
        sys.exit(f"error: {key} in {CATALOGUE} must be one line of plain text")
    return words.strip()


def with_html_messages(text: str) -> str:
    """Replaces each @page-key@ in HTML."""
    return re.sub(r"@(page-[\w-]+)@", lambda key: html.escape(message(key[1])), text)


def with_string_messages(text: str) -> str:
    """Replaces each string "@page-key@" in JavaScript or JSON."""

    def literal(key: re.Match[str]) -> str:
        # A "<" could end the page's script element.
        return json.dumps(message(key[1])).replace("<", "\\u003c")

    return re.sub(r'"@(page-[\w-]+)@"', literal, text)


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def page(game: Game, game_url: str, head: str) -> bytes:
    return fill(
        with_html_messages(joined("index.html")),
        head=head,
        style=joined("page.css"),
        font_url=data_url("font/ttf", FONT.read_bytes()),
        script=with_string_messages(joined(*PAGE_SCRIPTS, *game.scripts)),
        bindings=game.bindings,
        game_bytes=str(len(game.module)),
        game_url=game_url,
    )


def site(game: Game) -> Files:
    # Named by its content, so that a page can only ever meet its own module.
    name = f"breakout-{hashlib.sha256(game.module).hexdigest()[:12]}.{game.suffix}"
    head = f'<link rel="manifest" href="manifest.json"><link rel="icon" href="{ICON}">'
    head += f'<link rel="apple-touch-icon" href="{ICON}">'
    files = {file: (WEB / file).read_bytes() for file in COPIED}
    files["manifest.json"] = with_string_messages(joined("manifest.json")).encode()
    files |= {name: game.module, "index.html": page(game, name, head)}
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    worker = joined("worker.js", *game.scripts)
    return files | {"worker.js": fill(worker, version=version, game=name)}


def single_file(game: Game) -> bytes:
    icon = data_url("image/png", (WEB / ICON).read_bytes())
    module = data_url("application/x-xz", game.module)
    return page(game, module, f'<link rel="icon" href="{icon}">')


def write(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def publish(module: Path, dist: Path) -> None:
    game = Game(*bind(module)).packed()
    files = site(game)
    write(files, dist / "web")
    (dist / "breakout.html").write_bytes(single_file(game))
    size = sum(len(gzip.compress(content, 9)) for content in files.values())
    print(
        f"{dist / 'web'}: {size:,} bytes under gzip -9, of a budget of {BUDGET_BYTES:,}"
    )
    if size > BUDGET_BYTES:
        sys.exit("error: the bundle is over its size budget")


def serve(module: Path, port: int) -> None:
    folder = module.with_suffix(".site")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        sys.exit(
            f"error: cannot serve on port {port} ({error.strerror}): set BREAKOUT_PORT"
        )
    write(site(Game(*bind(module))), folder)
    print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["publish", module, dist]:
            publish(Path(module), Path(dist))
        case ["serve", module, port] if port.isdigit():
            serve(Path(module), int(port))
        case _:
            sys.exit("usage: bundle.py publish MODULE DIST | serve MODULE PORT")
