"""What the press asks of a typesetter, and which ones there are."""

import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol
from xml.etree.ElementTree import Element

from sheets.errors import Asked, SheetsError, Words
from sheets.press.geometry.paper import Size
from sheets.press.proof import Styles
from sheets.press.typesetting.boxes import LaidSide

WEASYPRINT, BROWSER = ENGINES = ("weasyprint", "browser")


class SetSide(Protocol):
    @property
    def laid(self) -> LaidSide: ...


class Source(Protocol):
    """Markup, whose parsed `tree` may be changed until it is laid out."""

    tree: Element

    def lay_out(self, size: Size) -> Sequence[SetSide]: ...


class Typesetter(Protocol):
    def get_ready(self, styles: Styles) -> None:
        """Do ahead of a job what it can, for the styles that are likeliest."""

    def source(self, html: str, styles: Styles) -> Source: ...

    def pdf_of(self, sides: Sequence[Any]) -> bytes: ...

    def listening(self) -> AbstractContextManager[list[str]]:
        """Its warnings."""


class NoTypesetterError(SheetsError):
    """It cannot start on this computer, or neither can."""

    # Each engine's cause and remedy.
    causes: dict[str, tuple[str, str]]


def unavailable(causes: dict[str, tuple[str, str]]) -> NoTypesetterError:
    """Linux has Pango a command away. Elsewhere a browser is the shorter way."""
    order = [e for e in ENGINES[:: 1 if sys.platform == "linux" else -1] if e in causes]
    lines = [causes[engine][0] for engine in order] + [causes[order[0]][1]]
    other: Words = (
        ("Until then, ", Asked("output", "sheets.html"), " writes a page that a browser can print.")
        if len(order) > 1
        else ("Or leave out ", Asked("engine"), ", to use whichever works.")
    )
    error = NoTypesetterError("No PDF can be made. " + "\n".join(lines) + "\n", *other)
    error.causes = causes
    return error


def typesetter_named(engine: str) -> Typesetter:
    if engine == BROWSER:
        from sheets.press.typesetting import browser

        browser.start()
        return browser
    from sheets.press.typesetting import weasy

    return weasy
