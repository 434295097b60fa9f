"""Find text that has left its box.

WeasyPrint gives no warning of overflow and has no public way to ask, so this walks its box tree.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

TIGHTEST = 5
_SLACK = 0.6  # CSS pixels: rounding, and the overhang of an italic letter


@dataclass(frozen=True)
class Overflow:
    # The nearest element with `data-fit`, which can be tightened, and the field that ran wide.
    box: Element | None
    field: str | None = None

    @property
    def culprit(self) -> str:
        """Whose text it is, and the field that is too wide or else the longest."""
        if self.box is None:
            return "Some text"
        fields = [element for element in self.box.iter() if element.get("data-field")]
        longest = max(fields, key=_letters, default=None)
        field = self.field or (None if longest is None else longest.get("data-field"))
        return f"{self.box.get('data-fit')}{f': the field {field}' if field else ''}"


def section_of(page: Any) -> Element | None:
    """The `<section>` that a laid-out page shows."""
    box = page._page_box
    while box.element is None or box.element.get("data-page") is None:
        if not getattr(box, "children", None):
            return None
        box = box.children[0]
    element: Element = box.element
    return element


def overflows(section: Element, pages: list[Any]) -> list[Overflow]:
    laid: dict[Element | None, int] = {}
    found = [
        overflow
        for page in pages
        for overflow in _walk(page._page_box.children[0], page.width, page.height, None, None, laid)
    ]
    # Text past the end of a page can vanish from the tree, so count the letters too.
    if sum(laid.values()) < _letters(section):
        boxes = [element for element in section.iter() if element.get("data-fit") is not None]
        short = [box for box in boxes if sum(laid.get(e, 0) for e in box.iter()) < _letters(box)]
        found.append(Overflow(short[-1] if short else None))
    return found


def _letters(element: Element) -> int:
    hidden = element.tag.endswith("svg") or element.tag in ("textarea", "style")
    own = 0 if hidden else _count(element.text)
    return own + (0 if hidden else sum(_letters(child) + _count(child.tail) for child in element))


def _count(text: str | None) -> int:
    return sum(map(str.isalnum, text)) if text else 0


def _walk(
    box: Any,
    right: float,
    bottom: float,
    fit: Element | None,
    field: str | None,
    laid: dict[Element | None, int],
) -> Iterator[Overflow]:
    box = getattr(box, "_box", box)  # the box behind an absolute placeholder
    kind, element = type(box).__name__, box.element
    if kind == "TextBox":
        laid[fit] = laid.get(fit, 0) + _count(box.text)
        if box.text.strip() and box.position_x + box.width > right + _SLACK:
            yield Overflow(fit, field)
        return
    attributes = {} if element is None else element.attrib
    field = attributes.get("data-field", field)
    if "data-fit" in attributes:
        fit = element
    must_show = kind == "LineBox" or "Replaced" in kind or "data-room" in attributes
    if must_show and box.position_y + box.height > bottom + _SLACK:
        yield Overflow(fit)
    if kind not in ("LineBox", "InlineBox"):
        right = min(right, box.padding_box_x() + box.padding_width())
        style = box.style
        fixed = style["overflow"] == "hidden" or (style["height"] != "auto" and "Table" not in kind)
        bottom = min(bottom, box.padding_box_y() + box.padding_height() if fixed else math.inf)
    for child in getattr(box, "children", ()):
        yield from _walk(child, right, bottom, fit, field, laid)
