"""A private X server and sound server, and what can be seen of any program on them.

A frame is a picture that reaches the X server, so no game is changed to be measured.
"""

import os
import select
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import Xlib.threaded  # noqa: F401 (importing it makes the library safe for threads)
from Xlib import XK, X, display
from Xlib.ext import damage, xtest
from Xlib.protocol.rq import Event
from Xlib.xobject.drawable import Window

WIDTH, HEIGHT = 1280, 720
PATIENCE = 30


class Program:
    """A process and all that it has started."""

    def __init__(self, process: psutil.Popen) -> None:
        self.process = process

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        return sum(sum(member.cpu_times()[:4]) for member in self.family())

    def mebibytes(self) -> float:
        return self.process.memory_info().rss / 2**20


@contextmanager
def running(command: Sequence[str | Path], **options: object) -> Iterator[Program]:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    program = Program(psutil.Popen(command, **quiet | options))
    try:
        yield program
    finally:
        family = program.family()
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        psutil.wait_procs(family, timeout=5)


def is_frame(event: Event) -> bool:
    """A large picture may come in bands, of which one crosses the middle."""
    area = getattr(event, "area", None)
    return area is not None and area.y <= HEIGHT // 2 < area.y + area.height


class Desktop:
    def __init__(self, name: str, home: Path) -> None:
        self.home = home
        self.environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": name,
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
        }
        self.x = display.Display(name)
        self.root = self.x.screen().root
        self.x.damage_query_version()
        self.root.damage_create(damage.DamageReportRawRectangles)
        self.x.sync()

    def run(self, command: Sequence[str | Path]) -> AbstractContextManager[Program]:
        return running(command, env=self.environment, cwd=self.home)

    def frames(self, seconds: float) -> Iterator[float]:
        """The time of each frame from now on, as it arrives."""
        self.x.sync()
        while self.x.pending_events():
            self.x.next_event()
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if not self.x.pending_events():
                select.select([self.x], [], [], left)
            elif is_frame(self.x.next_event()):
                yield time.monotonic()

    def wait_until(self, is_seen: Callable[[], bool]) -> list[float]:
        """The frames up to the first in which this is seen."""
        shown = []
        for frame in self.frames(PATIENCE):
            shown.append(frame)
            if is_seen():
                return shown
        raise TimeoutError("the picture never showed what was waited for")

    def pixels(self, x: int, y: int, width: int, height: int) -> bytes:
        return self.root.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFF).data

    def shows_a_game(self) -> bool:
        """An empty window or a loading page has two colours at most down this line."""
        return len(set(memoryview(self.pixels(300, 100, 1, 600)).cast("I"))) > 2

    def window(self) -> Window:
        def is_main(window: Window) -> bool:
            is_shown = window.get_attributes().map_state == X.IsViewable
            return is_shown and window.get_geometry().width > WIDTH // 8

        return next(filter(is_main, self.root.query_tree().children))

    def focus(self, window: Window | None = None) -> None:
        self.x.set_input_focus(window or self.window(), X.RevertToNone, X.CurrentTime)
        self.x.sync()

    def hold(self, key: str, is_down: bool) -> None:
        code = self.x.keysym_to_keycode(XK.string_to_keysym(key))
        xtest.fake_input(self.x, X.KeyPress if is_down else X.KeyRelease, code)
        self.x.sync()

    def press(self, *keys: str, pause: float = 0.6) -> None:
        for key in keys:
            self.hold(key, True)
            self.hold(key, False)
            time.sleep(pause)


@contextmanager
def open_desktop(has_sound: bool) -> Iterator[Desktop]:
    screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nocursor"]
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-s", "0", *screen]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        running(server, stdout=subprocess.PIPE) as xvfb,
    ):
        home = Path(folder)
        desktop = Desktop(f":{int(xvfb.process.stdout.readline())}", home)
        if not has_sound:
            (home / ".asoundrc").write_text("pcm.!default { type hw card absent }")
            yield desktop
            return
        # This sink takes samples at the pace of a real device.
        (home / ".asoundrc").write_text("pcm.!default { type pulse }")
        modules = ["-L", "module-null-sink", "-L", "module-native-protocol-unix"]
        with desktop.run(["pulseaudio", "-n", "--exit-idle-time=-1", *modules]):
            time.sleep(1)
            yield desktop
