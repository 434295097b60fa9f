"""The arch that frames a portrait, and the printing of marks inside it as SVG."""

from collections.abc import Iterable

from sheets.art.portraits.strokes import BLACK, Curves, Ink, Stroke

_ARCH = "M3 245L3 100C3 46 46 3 100 3C154 3 197 46 197 100L197 245Z"
_CENTRE = 100 + 100j
_RADIUS = 97
_NUMERALS = tuple(str(n) for n in range(249))
# Whole units are too coarse for anything as small as a pupil.
_SMALL = 9


def printed(marks: Iterable[Stroke]) -> str:
    runs: list[tuple[Ink, list[str]]] = []
    for ink, curves, closed in marks:
        data = _data(curves if ink.stroke else _clockwise(curves)) + ("Z" if closed else "")
        # In one path, the outline of a covered shape would show through the shape above it.
        if runs and runs[-1][0] == ink and (not ink.stroke or ink.fill == "none"):
            runs[-1][1].append(data)
        else:
            runs.append((ink, [data]))
    paths = "".join(f'<path d="{"".join(data)}"{_attributes(ink)}/>' for ink, data in runs)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 248">'
        f'<path d="{_ARCH}" fill="#fff"/>{paths}'
        f'<path d="{_ARCH}" fill="none" stroke="#000" stroke-width="5"/></svg>'
    )


def _attributes(ink: Ink) -> str:
    fill = "" if ink.fill == BLACK.fill else f' fill="{ink.fill}"'
    if not ink.stroke:
        return fill
    return f'{fill} stroke="{ink.stroke}" stroke-width="{ink.width:g}" stroke-linejoin="round"'


def _clockwise(curves: Curves) -> Curves:
    """Shapes that share a path must wind the same way, or their overlap is a hole."""
    area, previous = 0.0, curves[-1]
    for point in curves:
        area += (previous.conjugate() * point).imag
        previous = point
    return curves if area >= 0 else curves[::-1]


def _inside(point: complex) -> complex:
    """The arch is convex, so a curve whose control points are inside it needs no clipping."""
    if point.imag >= _CENTRE.imag:
        return complex(min(max(point.real, 3), 197), min(point.imag, 245))
    spoke = point - _CENTRE
    return _CENTRE + spoke * min(1, _RADIUS / abs(spoke))


def _data(curves: Curves) -> str:
    if len(curves) == 7 and curves[0] != curves[1] and abs(curves[0] - curves[3]) < _SMALL:
        word = _fine
    else:
        word = _whole
    start = curves[0]
    data = "M" + word(start)
    for index in range(1, len(curves), 3):
        a, b, end = curves[index : index + 3]
        data += "L" + word(end) if a == start and b == end else f"C{word(a)} {word(b)} {word(end)}"
        start = end
    return data


def _whole(point: complex) -> str:
    x, y = point.real, point.imag
    if not (3 < x < 197 and 100 < y < 245) and abs(point - _CENTRE) > _RADIUS:
        point = _inside(point)
        x, y = point.real, point.imag
    return f"{_NUMERALS[int(x + 0.5)]} {_NUMERALS[int(y + 0.5)]}"


def _fine(point: complex) -> str:
    if abs(point - _CENTRE) > _RADIUS:
        point = _inside(point)
    return f"{point.real:.1f} {point.imag:.1f}"
