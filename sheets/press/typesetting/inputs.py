"""Where on a laid-out page its form fields go."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sheets.press.proof import Input
from sheets.press.typesetting.boxes import LaidBox, LaidSide

_POINTS_PER_PIXEL = 0.75


def _descendants(box: LaidBox, foot: float) -> Iterator[tuple[LaidBox, float]]:
    """Each box, with the foot of the area that clips it."""
    if box.clips and box.inner_bottom is not None:
        foot = box.inner_bottom
    yield box, foot
    for child in box.children:
        yield from _descendants(child, foot)


def inputs_on(side: LaidSide) -> list[Input]:
    found: dict[Element | None, Input] = {}
    for box, foot in _descendants(side.root, side.height):
        attributes = box.attributes
        if box.element in found or not (name := attributes.get("data-input")):
            continue
        labels = (b for b in box.walk() if "label" in b.attributes.get("class", "").split())
        left = next((label.right + 2 for label in labels), box.left)
        bottom = foot if "data-room" in attributes else box.bottom
        corners = (left, side.height - bottom, box.right, side.height - box.top)
        x1, y1, x2, y2 = (round(n * _POINTS_PER_PIXEL, 1) for n in corners)
        value, multiline = attributes.get("data-value", ""), "data-lines" in attributes
        found[box.element] = Input(name, value, (x1, y1, x2, y2), multiline)
    return list(found.values())
