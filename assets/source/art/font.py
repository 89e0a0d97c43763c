"""Builds the TrueType font from the glyph sheet."""

import io
import unicodedata

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph

from .sources import Grid, sheet

FAMILY = "Breakout Pixel"
UNIT = 128  # font units in a pixel
ASCENT, DESCENT, CAPITAL, X_HEIGHT = 10, 2, 7, 5
TIMESTAMP = 3_660_681_600  # any fixed date keeps the output reproducible
ACCENTED = [*range(0xC0, 0x180), *range(0x218, 0x21C)]
ALIASES = {"\N{NO-BREAK SPACE}": " ", "\N{MINUS SIGN}": "-", "Đ": "Ð"}
DOTLESS = {"i": "\N{LATIN SMALL LETTER DOTLESS I}", "j": "ȷ"}
BELOW = "\u0326\u0327\u0328"

Pixel = tuple[int, int]  # its lower left corner; y is up from the baseline
Shape = tuple[set[Pixel], int]  # the inked pixels and the width


def shape(grid: Grid, top: int = CAPITAL) -> Shape:
    ink = {
        (x, top - 1 - y)
        for y, row in enumerate(grid)
        for x, cell in enumerate(row)
        if cell == "#"
    }
    return ink, len(grid[0])


def accented(letter: str, mark: str) -> Shape:
    grids = sheet("glyphs.txt")
    if letter + mark == "g\u0327":  # its tail leaves no room, so Latvian sets it above
        mark = "\u0301"
    below = mark in BELOW
    ink, width = shape(grids[letter if below else DOTLESS.get(letter, letter)])
    top = 0 if below else max(y for _, y in ink) + 4
    accent, accent_width = shape(grids[f"U+{ord(mark):04X}"], top)
    total = max(width, accent_width)
    return {(x + (total - width) // 2, y) for x, y in ink} | {
        (x + (total - accent_width) // 2, y) for x, y in accent
    }, total


def shapes() -> dict[str, Shape]:
    grids = sheet("glyphs.txt")
    found = {name: shape(grid) for name, grid in grids.items() if len(name) == 1}
    found[" "] = shape(grids["space"])
    for character in map(chr, ACCENTED):
        letter, *marks = unicodedata.normalize("NFD", character)
        if marks and character not in found:
            found[character] = accented(letter, marks[0])
    return found | {alias: found[original] for alias, original in ALIASES.items()}


def outline(ink: set[Pixel]) -> Glyph:
    """Trace round the ink clockwise. A square for each pixel would show seams."""
    edges: set[tuple[Pixel, Pixel]] = set()
    for x, y in ink:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)]
        edges |= {(corners[n], corners[n + 1]) for n in range(4)}
    edges = {(start, end) for start, end in edges if (end, start) not in edges}

    pen = TTGlyphPen(None)
    while edges:
        edge = min(edges)
        pen.moveTo((edge[0][0] * UNIT, edge[0][1] * UNIT))
        while edge:
            edges.remove(edge)
            (from_x, from_y), (x, y) = edge
            dx, dy = x - from_x, y - from_y
            # Turning right first keeps apart shapes that touch only at a corner.
            ways = [(x + dy, y - dx), (x + dx, y + dy), (x - dy, y + dx)]
            edge = next((((x, y), to) for to in ways if ((x, y), to) in edges), None)
            if edge and edge[1] != ways[1]:
                pen.lineTo((x * UNIT, y * UNIT))
        pen.closePath()
    return pen.glyph()


def font() -> bytes:
    characters = dict(sorted(shapes().items()))
    names = {ord(character): f"uni{ord(character):04X}" for character in characters}
    glyphs = {".notdef": shape(sheet("glyphs.txt")["notdef"])}
    glyphs |= {names[ord(character)]: found for character, found in characters.items()}

    builder = FontBuilder((ASCENT + DESCENT) * UNIT, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(ink) for name, (ink, _) in glyphs.items()})
    builder.setupHorizontalMetrics(
        {
            name: ((width + 1) * UNIT, min((x for x, _ in ink), default=0) * UNIT)
            for name, (ink, width) in glyphs.items()
        }
    )
    builder.setupHorizontalHeader(ascent=ASCENT * UNIT, descent=-DESCENT * UNIT)
    builder.setupNameTable(
        {
            "familyName": FAMILY,
            "styleName": "Regular",
            "fullName": FAMILY,
            "psName": FAMILY.replace(" ", ""),
        },
        mac=False,
    )
    builder.setupOS2(
        sTypoAscender=ASCENT * UNIT,
        sTypoDescender=-DESCENT * UNIT,
        sTypoLineGap=0,
        usWinAscent=ASCENT * UNIT,
        usWinDescent=DESCENT * UNIT,
        sCapHeight=CAPITAL * UNIT,
        sxHeight=X_HEIGHT * UNIT,
        yStrikeoutSize=UNIT,
        yStrikeoutPosition=4 * UNIT,
        fsSelection=0x40,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    output = io.BytesIO()
    builder.save(output)
    return output.getvalue()
