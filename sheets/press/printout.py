"""A document on its way to the press: pages of markup, and what is added round them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sheets.press.paper import Size
from sheets.press.theme import Theme


@dataclass(frozen=True)
class Mark:
    """A line that shows where to cut, fold or staple."""

    kind: Literal["cut", "guide", "fold", "staple"]
    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True)
class Page:
    """One page of markup, or, if it flows, as many pages as the markup needs."""

    html: str
    marks: tuple[Mark, ...] = ()
    # The page's place in the PDF's outline, from the top level down.
    bookmark: tuple[str, ...] = ()
    flows: bool = False
    folio: bool = False
    # What to tell a user whose text does not fit this page.
    remedy: str = "Shorten the text."


@dataclass(frozen=True)
class Extent:
    """How many sides a page took, and on which of them each `data-heading` fell."""

    sides: int
    headings: Sequence[tuple[str, int]]


@dataclass(frozen=True)
class Printout:
    title: str
    size: Size
    theme: Theme
    pages: Sequence[Page]
    # How far the page runs past the trimmed edge on every side.
    bleed: float = 0
