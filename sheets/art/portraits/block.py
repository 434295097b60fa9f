"""The arch that frames a portrait, and the printing of marks inside it as SVG."""

from collections.abc import Iterable

from sheets.art.portraits.knife import BLACK, Curves, Ink, Mark

_ARCH = "M3 245L3 100C3 46 46 3 100 3C154 3 197 46 197 100L197 245Z"
_CENTRE = 100 + 100j
_RADIUS = 97
_NUMERALS = tuple(str(n) for n in range(249))
# Whole units are too coarse for anything as small as a pupil.
_SMALL = 7


def printed(marks: Iterable[Mark]) -> str:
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
        f'<path d="{_ARCH}" fill="none" stroke="#000" stroke-width="6"/></svg>'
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
    points = [p if abs(p - _CENTRE) < _RADIUS else _inside(p) for p in curves]
    if len(points) == 7 and points[0] != points[1] and abs(points[0] - points[3]) < _SMALL:
        words = [f"{p.real:.1f} {p.imag:.1f}" for p in points]
    else:
        words = [f"{_NUMERALS[int(p.real + 0.5)]} {_NUMERALS[int(p.imag + 0.5)]}" for p in points]
    data = "M" + words[0]
    for start, a, b, end in zip(words[::3], words[1::3], words[2::3], words[3::3], strict=False):
        data += f"L{end}" if a == start and b == end else f"C{a} {b} {end}"
    return data
