"""Marks, and where those of a grid of cards go."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from sheets.press.geometry.paper import UNPRINTABLE, Box, Size

_ARM = 1.8


@dataclass(frozen=True)
class Mark:
    """A line that shows where to cut, fold or staple."""

    kind: Literal["cut", "guide", "fold", "staple"]
    x1: float
    y1: float
    x2: float
    y2: float


def cut_marks(cells: Iterable[Box], paper: Size, guides: bool = True) -> tuple[Mark, ...]:
    """A cross on each corner, within the printer's reach, and dashes on edges that cards share."""
    reach = paper.box.inset(UNPRINTABLE)
    edges: list[tuple[float, float, float, float]] = []
    for cell in cells:
        left, top, right, bottom = (
            round(n, 3) for n in (cell.left, cell.top, cell.right, cell.bottom)
        )
        edges += [(left, y, right, y) for y in (top, bottom)]
        edges += [(x, top, x, bottom) for x in (left, right)]
    marks = []
    for x, y in sorted({edge[:2] for edge in edges} | {edge[2:] for edge in edges}):
        if reach.top <= y <= reach.bottom:
            marks.append(Mark("cut", max(x - _ARM, reach.left), y, min(x + _ARM, reach.right), y))
        if reach.left <= x <= reach.right:
            marks.append(Mark("cut", x, max(y - _ARM, reach.top), x, min(y + _ARM, reach.bottom)))
    shared = sorted({edge for edge in edges if edges.count(edge) > 1}) if guides else []
    for x1, y1, x2, y2 in shared:
        across, down = (2 * _ARM, 0.0) if y1 == y2 else (0.0, 2 * _ARM)
        marks.append(Mark("guide", x1 + across, y1 + down, x2 - across, y2 - down))
    return tuple(marks)
