"""Lay pages out with WeasyPrint. Importing this module is slow, and needs Pango."""

import contextlib
import gc
import logging
import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from sheets.errors import SheetsError
from sheets.press.geometry.paper import Size
from sheets.press.html.theme import Theme
from sheets.press.html.tree import page_css, section, theme_css, with_shared_styles
from sheets.press.printout import Extent, Page, Printout, Proof
from sheets.press.typesetting.fitting import TIGHTEST, overflows, section_of
from sheets.press.typesetting.inputs import inputs_on
from sheets.press.typesetting.pango import PangoMissingError, loading_pango
from sheets.press.typesetting.portrait_paths import lift_plates

try:
    with loading_pango():
        import weasyprint
        from weasyprint.text.fonts import FontConfiguration
except OSError:
    raise PangoMissingError from None

# Without HarfBuzz's subsetter, fontTools would stamp each embedded font with the time.
os.environ.setdefault("SOURCE_DATE_EPOCH", "0")


class _Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
    """The default fetcher would embed any local file, and reach the network."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(allowed_protocols=("file", "data"))
        self._theme = theme

    def fetch(self, url: str, headers: object = None) -> Any:
        address = urlsplit(url)
        if address.scheme != "data":
            path = Path(url2pathname(address.path)).resolve()
            local = address.scheme == "file" and not address.netloc
            if not (local and any(map(path.is_relative_to, self._theme.folders))):
                raise ValueError("only files in the theme's own folder may be used")
            url = path.as_uri()
        return super().fetch(url, headers)


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(record.getMessage()[:300])


@contextlib.contextmanager
def _listening() -> Iterator[list[str]]:
    logger, listener = logging.getLogger("weasyprint"), _Listener()
    logger.addHandler(listener)
    try:
        yield listener.heard
    finally:
        logger.removeHandler(listener)


@contextlib.contextmanager
def _collecting_once() -> Iterator[None]:
    """A box tree is garbage all at once, so looking for garbage in it on the way wastes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@cache
def _styled(theme: Theme) -> tuple[_Fetcher, Any, Any]:
    fetcher, fonts = _Fetcher(theme), FontConfiguration()
    css = weasyprint.CSS(
        string=theme_css(theme, embed=False), font_config=fonts, url_fetcher=fetcher
    )
    return fetcher, fonts, css


def _lay_out(sections: Sequence[str], size: Size, theme: Theme) -> Any:
    fetcher, fonts, css = _styled(theme)
    markup, plates = lift_plates("".join(sections))
    html = weasyprint.HTML(string=with_shared_styles(markup), url_fetcher=fetcher)
    style_sheets = [css, weasyprint.CSS(string=page_css(size))]
    return html.render(fonts, stylesheets=style_sheets, cache=plates)


def typeset(printout: Printout) -> Proof:
    """Lay the pages out, tightening each box that overflows and setting its page again."""
    pages = printout.pages
    tightness: list[dict[int, int]] = [{} for _ in pages]
    sides: dict[int, list[Any]] = {}
    pending = list(range(len(pages)))
    with _collecting_once(), _listening() as warnings:
        while pending:
            sections = [section(n, pages[n], tightness[n]) for n in pending]
            laid = _lay_out(sections, printout.size, printout.theme)
            by_section: dict[Any, list[Any]] = {}
            for side in laid.pages:
                by_section.setdefault(section_of(side), []).append(side)
            by_section.pop(None, None)
            if len(by_section) < len(pending):
                raise SheetsError("A template made a page that is broken or empty. Check its tags.")
            pending = []
            for element, its_sides in by_section.items():
                number = int(element.get("data-page"))
                sides[number] = its_sides
                if _tighten(pages[number], element, its_sides, tightness[number]):
                    pending.append(number)
        pdf = laid.copy([side for n in sorted(sides) for side in sides[n]]).write_pdf()
    extents = [_extent(pages[n], sides[n]) for n in sorted(sides)]
    return Proof(pdf, list(tightness), extents, list(dict.fromkeys(warnings)))


def _extent(page: Page, sides: list[Any]) -> Extent:
    headings = [(mark[1], index) for index, side in enumerate(sides) for mark in side.bookmarks]
    return Extent(len(sides), headings, inputs_on(sides[0]) if "data-input" in page.html else [])


def _tighten(page: Page, element: Any, sides: list[Any], tightness: dict[int, int]) -> bool:
    found = {}
    for overflow in overflows(element, sides):
        box = None if overflow.box is None else int(overflow.box.attrib["data-box"])
        if box is None or tightness.get(box, 0) == TIGHTEST:
            raise SheetsError(
                f"{overflow.culprit} does not fit, even in the smallest type. {page.remedy}"
            )
        found[box] = tightness.get(box, 0) + 1
    tightness.update(found)
    return bool(found)
