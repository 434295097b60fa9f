"""Where on a laid-out page its form fields go."""

from collections.abc import Iterator
from typing import Any

from sheets.press.printout import Input

_POINTS_PER_PIXEL = 0.75


def _descendants(box: Any, bottom: float) -> Iterator[tuple[Any, float]]:
    """Each box, with the foot of the area that clips it."""
    box = getattr(box, "_box", box)
    if box.style["overflow"] == "hidden":
        bottom = box.padding_box_y() + box.padding_height()
    yield box, bottom
    for child in getattr(box, "children", ()):
        yield from _descendants(child, bottom)


def inputs_on(page: Any) -> list[Input]:
    found: dict[Any, Input] = {}
    for box, foot in _descendants(page._page_box, page.height):
        element = box.element
        if element is None or element in found or not (name := element.get("data-input")):
            continue
        left, top = box.border_box_x(), box.border_box_y()
        right, bottom = left + box.border_width(), top + box.border_height()
        for part, _ in _descendants(box, foot):
            if part.element is not None and "label" in part.element.get("class", "").split():
                left = part.border_box_x() + part.border_width() + 2
                break
        if "data-room" in element.attrib:
            bottom = foot
        corners = (left, page.height - bottom, right, page.height - top)
        x1, y1, x2, y2 = (round(n * _POINTS_PER_PIXEL, 1) for n in corners)
        multiline = "data-lines" in element.attrib
        found[element] = Input(name, element.get("data-value", ""), (x1, y1, x2, y2), multiline)
    return list(found.values())
