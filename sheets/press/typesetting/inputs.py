"""Where on a laid-out page its form fields go."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from sheets.press.proof import Input
from sheets.press.typesetting.boxes import LaidBox, LaidSide

_POINTS_PER_PIXEL = 0.75
_LEAST_WIDTH = 30


def _descendants(box: LaidBox, foot: float) -> Iterator[tuple[LaidBox, float]]:
    """Each box, with the foot of the area that clips it."""
    if box.clips and box.inner_bottom is not None:
        foot = box.inner_bottom
    yield box, foot
    for child in box.children:
        yield from _descendants(child, foot)


def _is(box: LaidBox, kind: str) -> bool:
    return kind in box.attributes.get("class", "").split()


def inputs_on(side: LaidSide) -> list[Input]:
    found: dict[Element | None, Input] = {}
    tabs = [box for box in side.root.walk() if _is(box, "id") and box.kind == "block"]
    for box, foot in _descendants(side.root, side.height):
        attributes = box.attributes
        if box.element is None or box.element in found or "data-input" not in attributes:
            continue
        bottom = foot if "data-room" in attributes else box.bottom
        left, top, right = _clear_of(tabs, _start(box), box.top, box.right, bottom)
        corners = (left, side.height - bottom, right, side.height - top)
        x1, y1, x2, y2 = (round(n * _POINTS_PER_PIXEL, 1) for n in corners)
        name, hints = attributes["data-input"], box.element.iter("small")
        tooltip = ": ".join([name.replace("_", " "), *("".join(h.itertext()) for h in hints)])
        value, multiline = attributes.get("data-value", ""), "data-lines" in attributes
        found[box.element] = Input(name, value, (x1, y1, x2, y2), multiline, tooltip)
    return list(found.values())


def _start(box: LaidBox) -> float:
    """After its label, and after a printed note if that leaves room to type."""
    left = next((label.right + 2 for label in box.walk() if _is(label, "label")), box.left)
    notes = [b for b in box.walk() if b.element is not None and b.element.tag == "small"]
    after = max((note.right + 2 for note in notes), default=left)
    return after if box.right - after > _LEAST_WIDTH else left


def _clear_of(
    tabs: Sequence[LaidBox], left: float, top: float, right: float, bottom: float
) -> tuple[float, float, float]:
    """A field gives way to a card's tab at its top or its right, whichever costs it less."""
    for tab in tabs:
        if tab.left < right and left < tab.right and tab.top < bottom and top < tab.bottom:
            if (right - tab.left) / (right - left) < (tab.bottom - top) / (bottom - top):
                right = tab.left
            else:
                top = tab.bottom
    return left, top, right
