"""WeasyPrint, typed. Importing this module is slow, and needs Pango.

These are private to WeasyPrint: the parsed tree, the default styles, the box tree, the interface of
an image, and its handle on the native libraries.
"""

import contextlib
import logging
import mimetypes
import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from sheets.embedding import file_within
from sheets.press.geometry.paper import Size
from sheets.press.html.portraits import portraits_in
from sheets.press.html.tree import page_css, share_styles
from sheets.press.proof import Styles
from sheets.press.typesetting.boxes import Kind, LaidBox, LaidSide
from sheets.press.typesetting.pango import loading_pango, unloadable
from sheets.press.typesetting.portrait_paths import Drawing, portrait_drawing

try:
    with loading_pango():
        import weasyprint
        from weasyprint.text.ffi import ffi
        from weasyprint.text.fonts import FontConfiguration
except Exception as error:  # a broken installation can fail in any way
    raise unloadable(error) from None


def _new_array(kind: object, items: Any = None, new: Any = ffi.new) -> Any:
    """To subset a font WeasyPrint names an array type by its length, and each is parsed anew."""
    if isinstance(items, list | tuple) and kind == f"hb_codepoint_t[{len(items)}]":
        kind = "hb_codepoint_t[]"
    return new(kind, items)


ffi.new = _new_array

_MARKED = ("<li", "<summary", "list-item", "footnote", "note(")
_KINDS: dict[str, Kind] = {
    "TextBox": "text",
    "LineBox": "line",
    "InlineBox": "inline",
    "InlineReplacedBox": "picture",
    "BlockReplacedBox": "picture",
}


@dataclass(frozen=True)
class SetSide:
    laid: LaidSide
    page: Any
    document: Any


class Source:
    def __init__(self, html: str, styles: Styles) -> None:
        fetcher, self._fonts, self._css = _styled(styles)
        self._html = weasyprint.HTML(string=html, url_fetcher=fetcher)
        self.tree: Element = self._html.etree_element
        texts = (html.lower(), styles.css.lower())
        if not any(word in text for word in _MARKED for text in texts):
            self._html._ua_stylesheets = lambda forms=False: [_unmarked_defaults()]

    def lay_out(self, size: Size) -> list[SetSide]:
        share_styles(self.tree)
        addresses = (image.attrib["src"] for image in portraits_in(self.tree))
        document = self._html.render(
            self._fonts,
            stylesheets=[self._css, weasyprint.CSS(string=page_css(size))],
            cache={address: _Image(portrait_drawing(address)) for address in addresses},
        )
        return [SetSide(_side(page), page, document) for page in document.pages]


def source(html: str, styles: Styles) -> Source:
    return Source(html, styles)


@cache
def _unmarked_defaults() -> Any:
    """WeasyPrint's own styles give every element six more, for the markers of lists and notes."""
    defaults = copy(weasyprint.html.UA_STYLESHEET)
    defaults.matcher = copy(defaults.matcher)
    universal = defaults.matcher.other_selectors
    defaults.matcher.other_selectors = [entry for entry in universal if entry[3] is None]
    return defaults


def pdf_of(sides: Sequence[SetSide]) -> bytes:
    pdf: bytes = sides[0].document.copy([side.page for side in sides]).write_pdf()
    return pdf


@contextlib.contextmanager
def listening() -> Iterator[list[str]]:
    """WeasyPrint's warnings."""
    logger, listener = logging.getLogger("weasyprint"), _Listener()
    others, logger.handlers = logger.handlers, [listener]
    try:
        yield listener.heard
    finally:
        logger.handlers = others


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(record.getMessage()[:300])


class _Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
    """The default fetcher would embed any local file, and reach the network."""

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(allowed_protocols=("data",))
        self._folders = folders

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        path = file_within(url, self._folders)
        kind = {"Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream"}
        return weasyprint.urls.URLFetcherResponse(url, path.read_bytes(), kind)


@lru_cache(maxsize=4)
def _parsed_styles(styles: Styles) -> tuple[_Fetcher, Any, Any, list[str]]:
    fetcher, fonts = _Fetcher(styles.folders), FontConfiguration()
    with listening() as warnings:
        css = weasyprint.CSS(string=styles.css, font_config=fonts, url_fetcher=fetcher)
    return fetcher, fonts, css, [_traced(warning, styles) for warning in warnings]


def _traced(warning: str, styles: Styles) -> str:
    """WeasyPrint counts the lines of all the style sheets together."""
    if not (spot := re.search(r" at (\d+):\d+", warning)):
        return warning
    before, file = max(origin for origin in styles.origins if origin[0] < int(spot[1]))
    return f"{file}, line {int(spot[1]) - before}: {warning.replace(spot[0], '')}"


def _styled(styles: Styles) -> tuple[_Fetcher, Any, Any]:
    """Every job hears of a style sheet's faults, and not only the one that had it parsed."""
    fetcher, fonts, css, warnings = _parsed_styles(styles)
    for warning in warnings:
        logging.getLogger("weasyprint").warning("%s", warning)
    return fetcher, fonts, css


@dataclass(frozen=True)
class _Image:
    """A drawing, as WeasyPrint expects to find an image in its cache."""

    drawing: Drawing

    def get_intrinsic_size(self, *_: object) -> tuple[None, None, float]:
        return None, None, self.drawing.width / self.drawing.height

    def draw(self, stream: Any, width: float, height: float, *_: object) -> None:
        drawing = self.drawing
        scale = min(width / drawing.width, height / drawing.height)
        left, top = (width - scale * drawing.width) / 2, (height - scale * drawing.height) / 2
        stream.transform(a=scale, d=scale, e=left, f=top)
        stream.stream.append(drawing.operators)


def _side(page: Any) -> LaidSide:
    headings = [bookmark[1] for bookmark in page.bookmarks]
    return LaidSide(page.width, page.height, _box(page._page_box.children[0]), headings)


def _box(box: Any) -> LaidBox:
    box = getattr(box, "_box", box)  # the box behind an absolute placeholder
    name = type(box).__name__
    kind = _KINDS.get(name, "block")
    if kind in ("text", "line"):
        left, top = box.position_x, box.position_y
        laid = LaidBox(kind, box.element, left, top, left + box.width, top + box.height)
    else:
        left, top = box.border_box_x(), box.border_box_y()
        right, bottom = left + box.border_width(), top + box.border_height()
        laid = LaidBox(kind, box.element, left, top, right, bottom, right - box.border_right_width)
        laid.clips = box.style["overflow"] == "hidden"
        if laid.clips or (box.style["height"] != "auto" and "Table" not in name):
            laid.inner_bottom = bottom - box.border_bottom_width
    if kind == "text":
        laid.text = box.text
    else:
        laid.children = [_box(child) for child in getattr(box, "children", ())]
    return laid
