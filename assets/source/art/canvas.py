"""A picture that can hold only palette colours, which are given by name."""

import io
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Self

from PIL import Image, ImageDraw, ImageOps

from .sources import Grid, palette

CLEAR = "clear"
NAMES = [CLEAR, *(colour.name for colour in palette())]
INDEX = {name: index for index, name in enumerate(NAMES)}
KEYS = {".": CLEAR} | {colour.key: colour.name for colour in palette()}
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))

Point = tuple[float, float]
Box = tuple[int, int, int, int]


def dither(x: int, y: int) -> float:
    """The pixel's threshold, between 0 and 1. Ordered, because noise compresses badly."""
    return (BAYER[y & 3][x & 3] + 0.5) / 16


class Canvas:
    def __init__(self, width: int, height: int, colour: str = CLEAR) -> None:
        self.width, self.height = width, height
        self.image = Image.new("L", (width, height), INDEX[colour])
        self.pixels = self.image.load()
        self.draw = ImageDraw.Draw(self.image)

    @classmethod
    def of(cls, grid: Grid, shades: str = "") -> Self:
        """The digits in the grid stand for the colours named in `shades`, from 1."""
        keys = KEYS | {str(n): name for n, name in enumerate(shades.split(), start=1)}
        canvas = cls(len(grid[0]), len(grid))
        for x, y in canvas.points():
            if grid[y][x] not in keys:
                raise SystemExit(f"no colour has the key {grid[y][x]} in {grid[y]}")
            canvas.dot(x, y, keys[grid[y][x]])
        return canvas

    def points(self, box: Box | None = None) -> Iterator[tuple[int, int]]:
        left, top, width, height = box or (0, 0, self.width, self.height)
        for y in range(max(top, 0), min(top + height, self.height)):
            for x in range(max(left, 0), min(left + width, self.width)):
                yield x, y

    def at(self, x: int, y: int) -> str:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return NAMES[self.pixels[x, y]] if inside else CLEAR

    def dot(self, x: int, y: int, colour: str) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = INDEX[colour]

    def rect(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        self.image.paste(INDEX[colour], (x, y, x + width, y + height))

    def line(self, points: Sequence[Point], colour: str, width: int = 1) -> None:
        self.draw.line([(round(x), round(y)) for x, y in points], INDEX[colour], width)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self.draw.polygon([(round(x), round(y)) for x, y in points], INDEX[colour])

    def disc(self, x: int, y: int, radius: int, colour: str) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        self.draw.ellipse(box, INDEX[colour])

    def columns(self, x: int, y: int, height: int, colours: str) -> None:
        """A column for each colour, left to right: the section of an upright moulding."""
        for step, colour in enumerate(colours.split()):
            self.rect(x + step, y, 1, height, colour)

    def rows(self, x: int, y: int, width: int, colours: str) -> None:
        for step, colour in enumerate(colours.split()):
            self.rect(x, y + step, width, 1, colour)

    def shade(self, box: Box, ramp: str, level: Callable[[int, int], float]) -> None:
        """Dither along a ramp as `level` goes from 0 to 1. `clear` leaves a pixel be."""
        inks = [INDEX[name] for name in ramp.split()]
        last = len(inks) - 1
        for x, y in self.points(box):
            step = int(level(x, y) * last + dither(x, y))
            if ink := inks[0 if step < 0 else min(step, last)]:
                self.pixels[x, y] = ink

    def fade(self, box: Box, ramp: str) -> None:
        """A gradient from the top of the box to the bottom."""
        self.shade(box, ramp, lambda _, y: (y - box[1]) / box[3])

    def glow(self, x: int, y: int, reach_x: int, reach_y: int, ramp: str) -> None:
        """An elliptical gradient whose last colour is at the centre."""
        self.shade(
            (x - reach_x, y - reach_y, 2 * reach_x, 2 * reach_y),
            f"{CLEAR} {ramp}",
            lambda u, v: 1 - math.hypot((u - x) / reach_x, (v - y) / reach_y),
        )

    def mask(self) -> Image.Image:
        return self.image.point(lambda index: 255 if index else 0)

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        self.image.paste(other.image, (x, y), other.mask())

    def centre(self, other: "Canvas", x: int, y: int) -> None:
        self.paste(other, x - other.width // 2, y - other.height // 2)

    def silhouette(self, other: "Canvas", x: int, y: int, colour: str) -> None:
        self.image.paste(INDEX[colour], (x, y), other.mask())

    def outlined(self, colour: str) -> "Canvas":
        """A copy with a line round the shape, so one pixel larger on each side."""
        result = Canvas(self.width + 2, self.height + 2)
        for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
            result.silhouette(self, x, y, colour)
        result.paste(self, 1, 1)
        return result

    def mirrored(self) -> "Canvas":
        result = Canvas(self.width, self.height)
        result.image.paste(ImageOps.mirror(self.image))
        return result

    def enlarged(self, times: int) -> "Canvas":
        result = Canvas(self.width * times, self.height * times)
        size = result.image.size
        result.image.paste(self.image.resize(size, Image.Resampling.NEAREST))
        return result

    def png(self) -> bytes:
        """An indexed PNG of only the colours used, so that most need 4 bits a pixel."""
        used = sorted(index for _, index in self.image.getcolors())
        values = ["#000000", *(colour.value for colour in palette())]
        image = self.image.point(lambda i: used.index(i) if i in used else 0)
        image.putpalette(b"".join(bytes.fromhex(values[i][1:]) for i in used))
        options = {"transparency": 0} if INDEX[CLEAR] in used else {}
        output = io.BytesIO()
        image.save(output, "PNG", optimize=True, **options)
        return output.getvalue()
