"""Puts a built module into the page in web/, to publish it or to serve it."""

import argparse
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
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
CATALOGUE = ROOT / "assets/words/en.ftl"
FONT = ROOT / "assets/font.ttf"
BUDGET_BYTES = 3_900_000
ICON = "icon-192.png"
NOTICES = "NOTICES.txt"
XZ_DECODER = "node_modules/xz-decompress/dist/package/xz-decompress.min.js"
COPIED = (ICON, "icon-512.png")
# page.js starts the scripts before it, so it must follow them.
PAGE_SCRIPTS = (
    "awake.js",
    "back.js",
    "copy-dialog.js",
    "download.js",
    "focus.js",
    "keys.js",
    "pads.js",
    "phone.js",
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
    """Replaces each @name@ in one pass, so that a part is never filled in itself."""
    return re.sub(f"@({'|'.join(parts)})@", lambda name: parts[name[1]], text).encode()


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


def web_address(text: str) -> str:
    """Checks an address to which the game can add a link's `#level=`."""
    try:
        parts = urlsplit(text)
        is_web = (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        )
    except ValueError:
        is_web = False
    if not is_web or " " in text or not text.isprintable():
        fault = "must be a whole http:// or https:// address, with no spaces"
    elif "#" in text:
        fault = "must have no #, because the game adds its own"
    elif "@" in parts.netloc:
        fault = "must have no user name or password, because players share it"
    else:
        return text
    raise argparse.ArgumentTypeError(f"{text!r} {fault}")


def address_link(address: str | None) -> str:
    return f'<link rel="canonical" href="{html.escape(address)}">' if address else ""


def licence_notices() -> bytes:
    command = [
        sys.executable,
        ROOT / "scripts/lib/notices.py",
        "wasm32-unknown-unknown",
    ]
    result = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if result.returncode != 0:
        sys.exit(result.returncode)
    return result.stdout


def page(game: Game, game_url: str, head: str, tail: str = "") -> bytes:
    font = data_url("font/ttf", FONT.read_bytes())
    return fill(
        with_html_messages(joined("index.html")),
        head=head,
        tail=tail,
        style=joined("page.css").replace("@font_url@", font),
        script=with_string_messages(joined(*PAGE_SCRIPTS, *game.scripts)),
        bindings=game.bindings,
        game_bytes=str(len(game.module)),
        game_url=game_url,
    )


def site(game: Game, head: str = "") -> Files:
    # Named by its content, so that a page can only ever meet its own module.
    name = f"breakout-{hashlib.sha256(game.module).hexdigest()[:12]}.{game.suffix}"
    head += f'<link rel="manifest" href="manifest.json"><link rel="icon" href="{ICON}">'
    head += f'<link rel="apple-touch-icon" href="{ICON}">'
    files = {file: (WEB / file).read_bytes() for file in COPIED}
    files["manifest.json"] = with_string_messages(joined("manifest.json")).encode()
    files |= {name: game.module, "index.html": page(game, name, head)}
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    worker = joined("worker.js", *game.scripts)
    return files | {"worker.js": fill(worker, version=version, game=name)}


def single_file(game: Game, head: str, notices: bytes) -> bytes:
    icon = data_url("image/png", (WEB / ICON).read_bytes())
    module = data_url("application/x-xz", game.module)
    text = html.escape(notices.decode(), quote=False)
    # Last in the file, so that the game starts before the browser reads them.
    tail = f'<pre id="notices" hidden>\n{text}</pre>'
    return page(game, module, f'{head}<link rel="icon" href="{icon}">', tail)


def write(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def publish(module: Path, dist: Path, address: str | None) -> None:
    notices = licence_notices()
    game = Game(*bind(module)).packed()
    head = address_link(address)
    files = site(game, f'{head}<link rel="license" href="{NOTICES}">')
    files[NOTICES] = notices
    write(files, dist / "web")
    (dist / "breakout.html").write_bytes(single_file(game, head, notices))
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


def main() -> None:
    options = argparse.ArgumentParser(add_help=False)
    options.add_argument(
        "--address",
        metavar="URL",
        type=web_address,
        help="where the game is served, for the links that players share",
    )
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("check", parents=[options], help="only check the options")
    publisher = commands.add_parser("publish", parents=[options], help="write a bundle")
    publisher.add_argument("module", type=Path)
    publisher.add_argument("dist", type=Path)
    server = commands.add_parser("serve", help="serve the page on this machine")
    server.add_argument("module", type=Path)
    server.add_argument("port", type=int)

    arguments = parser.parse_args()
    if arguments.command == "publish":
        publish(arguments.module, arguments.dist, arguments.address)
    elif arguments.command == "serve":
        serve(arguments.module, arguments.port)


if __name__ == "__main__":
    main()
