"""Puts a built module into the page in web/, to publish it or to serve it."""

import base64
import contextlib
import gzip
import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

WEB = Path(__file__).resolve().parents[2] / "web"
BUDGET_BYTES = 5_500_000
ICON = "icon-192.png"
SCRIPTS = ("page.js", "exchange.js")
COPIED = ("manifest.json", ICON, "icon-512.png")

Files = dict[str, bytes]


def smallest_gzip(content: bytes) -> bytes:
    """About 4% smaller than zlib's best."""
    command = ["libdeflate-gzip", "-12", "-c"]
    return subprocess.check_output(command, input=content)


def bind(module: Path, compress: Callable[[bytes], bytes]) -> tuple[str, bytes]:
    """The module's JavaScript bindings, and the module compressed, since many hosts would not."""
    with tempfile.TemporaryDirectory() as folder:
        options = [
            "--no-typescript",
            "--remove-name-section",
            "--remove-producers-section",
        ]
        output = ["--target", "no-modules", "--out-dir", folder, "--out-name", "game"]
        subprocess.run(["wasm-bindgen", module, *options, *output], check=True)
        packed = compress(Path(folder, "game_bg.wasm").read_bytes())
        return Path(folder, "game.js").read_text("utf-8"), packed


def fill(template: str, **parts: str) -> bytes:
    text = (WEB / template).read_text("utf-8")
    for name, part in parts.items():
        text = text.replace(f"@{name}@", part)
    return text.encode()


def page(bindings: str, game_url: str, game_bytes: int, head: str) -> bytes:
    return fill(
        "index.html",
        head=head,
        style=(WEB / "page.css").read_text("utf-8"),
        script="".join((WEB / name).read_text("utf-8") for name in SCRIPTS),
        bindings=bindings,
        game_bytes=str(game_bytes),
        game_url=game_url,
    )


def site(bindings: str, game: bytes) -> Files:
    # Named by its content, so that a page can only ever meet its own module.
    name = f"breakout-{hashlib.sha256(game).hexdigest()[:12]}.bin"
    head = f'<link rel="manifest" href="manifest.json"><link rel="icon" href="{ICON}">'
    head += f'<link rel="apple-touch-icon" href="{ICON}">'
    files = {file: (WEB / file).read_bytes() for file in COPIED}
    files |= {name: game, "index.html": page(bindings, name, len(game), head)}
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    files["worker.js"] = fill("worker.js", version=version, game=name)
    return files


def single_file(bindings: str, game: bytes) -> bytes:
    def data_url(media_type: str, content: bytes) -> str:
        return f"data:{media_type};base64,{base64.b64encode(content).decode()}"

    head = (
        f'<link rel="icon" href="{data_url("image/png", (WEB / ICON).read_bytes())}">'
    )
    return page(bindings, data_url("application/gzip", game), len(game), head)


def write(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def publish(module: Path, dist: Path) -> None:
    bindings, game = bind(module, smallest_gzip)
    files = site(bindings, game)
    write(files, dist / "web")
    (dist / "breakout.html").write_bytes(single_file(bindings, game))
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
    write(site(*bind(module, partial(gzip.compress, compresslevel=1, mtime=0))), folder)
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
