"""Portraits drawn straight into the PDF.

A portrait is only filled and stroked curves, so it needs none of an SVG renderer's work, which
would be a fifth of a stack's time.
"""

import base64
import re
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

_PLATE_URI = "data:image/svg+xml;plate=1;base64,"
_PLATE = re.compile(rf'src="{re.escape(_PLATE_URI)}([^"]*)"')
_SEGMENT = re.compile(r"([MLCZ])([\d. -]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_GREYS = {"#000": 0, "#fff": 1}
# The painting operator, by whether a path is filled and whether it is stroked.
_PAINT = {(True, False): "f", (False, True): "S", (True, True): "B"}


def plate_uri(svg: str) -> str:
    """An ordinary picture to a browser, with a mark by which `lift_plates` knows it."""
    return _PLATE_URI + base64.b64encode(svg.encode()).decode()


@dataclass(frozen=True)
class Plate:
    """An image, as WeasyPrint expects to find one in its cache."""

    width: float
    height: float
    operators: bytes

    def get_intrinsic_size(self, *_: object) -> tuple[None, None, float]:
        return None, None, self.width / self.height

    def draw(self, stream: Any, width: float, height: float, *_: object) -> None:
        scale = min(width / self.width, height / self.height)
        left, top = (width - scale * self.width) / 2, (height - scale * self.height) / 2
        stream.transform(a=scale, d=scale, e=left, f=top)
        stream.stream.append(self.operators)


def _plate(svg: bytes) -> Plate:
    root = ElementTree.fromstring(svg)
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
    return Plate(width, height, " ".join([*operators, "Q"]).encode())


def lift_plates(html: str) -> tuple[str, dict[str, Plate]]:
    """The markup with a short address for each portrait, and the images for those addresses."""
    plates: dict[str, Plate] = {}

    def lifted(match: re.Match[str]) -> str:
        address = f"data:,{len(plates)}"
        plates[address] = _plate(base64.b64decode(match[1]))
        return f'src="{address}"'

    return _PLATE.sub(lifted, html), plates
