"""Generate the two maps of the example adventure. Letters are outlines, so they need no font."""

import math
import random
from collections.abc import Iterator
from itertools import product

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from sheets.files import bundled

FONT = TTFont(bundled("fonts") / "AlegreyaSC-Bold.ttf")
SQUARE, ACROSS, DOWN = 20, 24, 34
# Left, top, width and height in squares, and where the room's number stands.
ROOMS = {
    1: ((3, 3, 4, 3), (5.9, 4.4)),
    2: ((2, 7, 8, 6), (3, 8)),
    3: ((13, 4, 8, 8), (17, 5)),
    4: ((11, 14, 7, 8), (12, 15)),
    5: ((2, 16, 6, 6), (5, 19)),
    6: ((3, 25, 5, 5), (4, 26)),
    7: ((20, 15, 3, 4), (21.5, 18)),
    8: ((12, 24, 9, 8), (13, 25)),
}
PASSAGES = [
    *[(4, 1, 2, 2), (4, 6, 1, 1), (10, 9, 3, 1), (15, 12, 1, 2), (21, 10, 1, 5), (8, 18, 3, 1)],
    *[(5, 22, 1, 3), (15, 22, 2, 2), (22, 19, 1, 13), (21, 31, 1, 1), (8, 28, 4, 1), (4, 30, 3, 3)],
]
FLOOR = {
    (left + x, top + y)
    for left, top, width, height in [*(room for room, _ in ROOMS.values()), *PASSAGES]
    for x, y in product(range(width), range(height))
}


def lettered(words: str, x: float, y: float, size: float, ink: str = "#000") -> str:
    glyphs, names, width, paths = FONT.getGlyphSet(), FONT.getBestCmap(), 0, ""
    for letter in words:
        glyph = glyphs[f"{names[ord(letter)]}"]
        glyph.draw(pen := SVGPathPen(glyphs, lambda number: f"{number:.0f}"))
        paths += f'<path transform="translate({width})" d="{pen.getCommands()}"/>' * (letter != " ")
        width += glyph.width
    scale = size / 1000
    place = f"translate({x - width * scale / 2:.1f} {y}) scale({scale} {-scale})"
    return f'<g transform="{place}" fill="{ink}" stroke="none">{paths}</g>'


def line(path: str, width: float = 1, fill: str = "none", dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}"' * bool(dashes)
    return f'<path d="{path}" stroke-width="{width}" fill="{fill}"{dashed}/>'


def ring(x: float, y: float, radius: float, width: float = 1, fill: str = "#fff") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" stroke-width="{width}" fill="{fill}"/>'


def block(x: float, y: float, width: float, height: float, fill: str = "#fff") -> str:
    return line(f"M{x} {y}h{width}v{height}h{-width}z", 1.1, fill)


def waves(x: float, y: float, count: int) -> str:
    return line(f"M{x} {y}" + "q4 5 8 0" * count, 0.9)


def cog(x: float, y: float, radius: int) -> str:
    turns = [math.tau * n / (radius * 2) for n in range(radius * 2)]
    reach = [radius + 3 * (n % 4 < 2) for n in range(len(turns))]
    rim = (
        f"{x + r * math.cos(t):.1f} {y + r * math.sin(t):.1f}"
        for r, t in zip(reach, turns, strict=True)
    )
    return (
        line(f"M{'L'.join(rim)}z", 1.2, "#fff")
        + ring(x, y, radius * 0.6)
        + ring(x, y, 2, fill="#000")
    )


def hatching(chance: random.Random) -> Iterator[str]:
    for column, row in product(range(ACROSS * 2), range(2, DOWN * 2 - 3)):
        near = (((column + x) // 2, (row + y) // 2) for x, y in product((-1, 0, 1), repeat=2))
        if (column // 2, row // 2) not in FLOOR and FLOOR.intersection(near):
            turn = chance.uniform(0, math.pi)
            across, down = math.cos(turn), math.sin(turn)
            for step in (-3.2, 0, 3.2):
                x, y = column * 10 + 5 - down * step, row * 10 + 5 + across * step
                yield f"M{x - across * 5:.1f} {y - down * 5:.1f}l{across * 10:.1f} {down * 10:.1f}"


def walls() -> Iterator[str]:
    for column, row in sorted(FLOOR):
        x, y = column * SQUARE, row * SQUARE
        sides = {(0, -1): f"M{x} {y}h20", (0, 1): f"M{x} {y + 20}h20"}
        sides |= {(-1, 0): f"M{x} {y}v20", (1, 0): f"M{x + 20} {y}v20"}
        yield from (
            side
            for (i, j), side in sides.items()
            if (column + i, row + j) not in FLOOR and 0 < row + j < 33
        )


def furniture() -> Iterator[str]:
    yield line("".join(f"M80 {y}h40" for y in range(24, 62, 6)))
    yield from (ring(x, 130, 1.5, fill="#000") for x in (84, 90, 96))
    yield block(60, 170, 120, 70) + line("M64 174h112v62h-112z", 0.7, dashes="2 3")
    yield (
        ring(89, 205, 22, 1.6) + ring(151, 205, 22, 1.6) + line("M89 205h62", 3) + ring(120, 205, 5)
    )
    yield line("M89 240V320", 1.4, dashes="5 4") + line("M84 311l5 9l5-9", 1.4)
    yield from (block(x, y, 50, 7) for x, y in product((275, 355), range(122, 225, 20)))
    yield block(262, 295, 60, 130) + line("".join(f"M268 {y}h48" for y in range(302, 425, 8)), 0.8)
    yield line("M268 295v130M316 295v130", 1.4) + line("M240 360h22M322 360h22", 6)
    for x, y in product(range(50, 160, 20), range(330, 440, 20)):
        if (x in (50, 150) or y in (330, 430)) and (x, y) not in (
            (90, 330),
            (110, 430),
            (150, 370),
        ):
            yield ring(x, y, 8, 1.2) + ring(x, y, 4.5, 0.6)
    yield (
        cog(120, 560, 12)
        + block(80, 596, 60, 8, "#000")
        + block(408, 308, 30, 14)
        + ring(423, 331, 4)
    )
    yield from (
        waves(x, y, 3) for x, y in [(98, 618), (98, 634), (98, 650), (168, 568), (206, 568)]
    )
    yield from (
        waves(x, y, 2)
        for x, y in [(230, 400), (334, 320), (334, 410), (232, 330), (72, 402), (112, 354)]
    )
    yield block(262, 548, 146, 62)
    yield from (cog(*at) for at in [(290, 578, 22), (384, 580, 18), (338, 574, 26), (316, 598, 8)])
    yield from (block(x - 3, y - 7, 6, 14) for x, y in [(230, 190), (190, 370)])
    yield from (block(x - 7, y - 3, 14, 6) for x, y in [(310, 260), (430, 290), (110, 470)])
    yield block(304, 457, 32, 6) + lettered("S", 450, 396, 19)
    yield lettered("chute", 114, 294, 15) + lettered("culvert", 200, 544, 15)
    yield lettered("to Eelmarsh", 100, 14, 16) + lettered("the sea", 110, 677, 16)
    yield line("M440 58V22M434 34l6-14l6 14", 1.6) + lettered("N", 440, 15, 16)


def plan() -> Iterator[str]:
    yield line("".join(hatching(random.Random(9))), 0.7)
    squares = "".join(f"M{x * SQUARE} {y * SQUARE}h20v20h-20z" for x, y in sorted(FLOOR))
    yield f'<path d="{squares}" fill="#fff" stroke="#999" stroke-width=".4"/>'
    yield line("".join(walls()), 3)
    yield from furniture()
    for number, (_, (x, y)) in ROOMS.items():
        yield ring(x * SQUARE, y * SQUARE, 11, fill="#000")
        yield lettered(str(number), x * SQUARE, y * SQUARE + 5.5, 20, "#fff")


def section() -> Iterator[str]:
    yield from (waves(4 + y % 16, y, (116 - y // 3) // 8) for y in range(48, 128, 10))
    yield line("M88 132L122 24h56L212 132z", 2.4, "#fff")
    for course, y in enumerate(range(36, 133, 12)):
        half = 28 + (y - 24) * 34 / 108
        joints = "".join(
            f"M{x} {y}v-12" for x in range(60 + course % 2 * 10, 240, 20) if abs(x - 150) < half - 6
        )
        yield line(f"M{150 - half:.1f} {y}h{2 * half:.1f}{joints}", 0.7)
    yield line("M176 132v-17a9 9 0 0 1 18 0v17z", 1.4, "#000") + ring(190, 122, 1.8)
    for x, tall in [(248, 16), (290, 20), (384, 15), (428, 18)]:
        yield (
            block(x, 132 - tall, 28, tall)
            + block(x + 6, 122, 6, 10, "#000")
            + block(x + 18, 120, 5, 5)
        )
        yield line(f"M{x - 4} {132 - tall}l8-15h20l8 15z", 1.2, "#000")
    yield block(340, 88, 20, 44) + line("M337 88l13-32l13 32zM350 56v-9M346 50h8", 1.2, "#000")
    yield line("M346 132v-10a4 4 0 0 1 8 0v10z", 1, "#000") + ring(350, 99, 4)
    yield line("M2 132H478", 3) + line("".join(f"M{x} 134l-7 9" for x in range(10, 480, 6)), 0.6)
    yield line("M212 48H330M366 48H476", 0.8, dashes="4 4") + lettered("high tide", 430, 42, 15)
    yield (
        lettered("the sea", 50, 36, 15)
        + lettered("the Wall", 150, 16, 15)
        + lettered("us", 283, 84, 15)
    )


def main() -> None:
    for name, height, parts in [("tithe-house", 684, plan()), ("wall", 146, section())]:
        size = f'width="480" height="{height}" viewBox="0 0 480 {height}"'
        pen = 'stroke="#000" stroke-linecap="round" stroke-linejoin="round"'
        svg = "\n".join(
            [f'<svg xmlns="http://www.w3.org/2000/svg" {size}><g {pen}>', *parts, "</g></svg>\n"]
        )
        (bundled("examples") / f"eelmarsh-{name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
