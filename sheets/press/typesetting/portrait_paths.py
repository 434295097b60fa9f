"""Portraits drawn straight into the PDF.

A portrait is only filled and stroked curves, so it needs none of an SVG renderer's work, which
would be a fifth of a stack's time.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from xml.etree import ElementTree

from sheets.press.html.portraits import portrait_svg

_SEGMENT = re.compile(r"([MLCZ])([\d. -]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_GREYS = {"#000": 0, "#999": 0.6, "#ccc": 0.8, "#fff": 1}
# The painting operator, by whether a path is filled and whether it is stroked.
_PAINT = {(True, False): "f", (False, True): "S", (True, True): "B"}


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    operators: bytes


@lru_cache(maxsize=256)
def portrait_drawing(address: str) -> Drawing:
    root = ElementTree.fromstring(portrait_svg(address))
    operators = ["q"]
    for path in root:
        fill, stroke = _GREYS.get(path.get("fill", "#000")), _GREYS.get(path.get("stroke", ""))
        if fill is not None:
            operators.append(f"{fill} g")
        if stroke is not None:
            width, rounded = float(path.get("stroke-width", 1)), "stroke-linejoin" in path.attrib
            operators.append(f"{stroke} G {width:g} w {rounded:d} j")
        segments = _SEGMENT.findall(path.attrib["d"])
        operators += (f"{numbers} {_OPERATORS[command]}" for command, numbers in segments)
        operators.append(_PAINT[fill is not None, stroke is not None])
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    return Drawing(width, height, " ".join([*operators, "Q"]).encode())
