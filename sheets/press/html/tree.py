"""Pages joined into one HTML document, and the changes made to it once it is parsed."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement

import tinyhtml5

from sheets.errors import SheetsError
from sheets.press.geometry.paper import Size
from sheets.press.html.glyphs import UNSHOWN
from sheets.press.html.theme import DOCTYPE
from sheets.press.proof import PageCopy, Tightness

_PLACING = re.compile(r"(?:left|width):[\w:;.% -]*")


def document(pages: Iterable[PageCopy]) -> str:
    sections = (
        f'<section class="{"flows" if page.flows else "fixed"}" data-page="{number}">{page.html}'
        "</section>"
        for number, page in enumerate(pages)
    )
    return f"{DOCTYPE}</head><body>{''.join(sections)}</body></html>"


def parsed(html: str) -> Element:
    tree: Element = tinyhtml5.parse(html, namespace_html_elements=False)
    return tree


def broken() -> SheetsError:
    return SheetsError(
        "A template made a page that is broken or empty. Check its tags.", field="theme"
    )


def sections_of(tree: Element, count: int) -> list[Element]:
    sections = tree.findall("body/section[@data-page]")
    if len(sections) != count:
        raise broken()
    return sections


def fitted_boxes(section: Element) -> list[Element]:
    return section.findall(".//*[@data-fit]")


def tighten(section: Element, tightness: Tightness) -> None:
    boxes = fitted_boxes(section)
    for index, steps in tightness.items():
        boxes[index].set("data-tight", " ".join(map(str, range(1, steps + 1))))


def texts_in(element: Element) -> Iterator[str]:
    """The text that should show on the page."""
    if isinstance(element.tag, str) and not element.tag.endswith(UNSHOWN):
        yield element.text or ""
        for child in element:
            yield from texts_in(child)
            yield child.tail or ""


def share_styles(tree: Element) -> None:
    """Move boxes' places and widths into a style sheet.

    WeasyPrint works out a style once for all elements that match the same rules, but a `style`
    attribute makes an element and everything in it unique.
    """
    numbers: dict[str, str] = {}
    for element in tree.iterfind(".//*[@style]"):
        if _PLACING.fullmatch(element.attrib["style"]) and not element.tag.startswith("{"):
            style = element.attrib.pop("style")
            element.set("data-place", numbers.setdefault(style, str(len(numbers))))
    rules = "".join(f'[data-place="{n}"]{{{style}}}' for style, n in numbers.items())
    SubElement(tree[0], "style").text = rules


def page_css(size: Size) -> str:
    width, height = f"{size.width:.3f}mm", f"{size.height:.3f}mm"
    return f"@page {{ size: {width} {height} }}section.fixed {{ width: {width}; height: {height} }}"
