"""A document on its way to the press: pages of markup, and what is added round them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sheets.press.geometry.paper import Size
from sheets.press.html.theme import Theme

# How far each box that has a `data-fit` attribute is tightened, by its order on the page.
Tightness = Mapping[int, int]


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
class Input:
    """A form field, with its corners in points from the bottom left of the page."""

    name: str
    value: str
    rectangle: tuple[float, float, float, float]
    multiline: bool


@dataclass(frozen=True)
class Extent:
    """How many sides a page took, on which each `data-heading` fell, and its form fields."""

    sides: int
    headings: Sequence[tuple[str, int]]
    inputs: Sequence[Input]


@dataclass(frozen=True)
class Printout:
    title: str
    size: Size
    theme: Theme
    pages: Sequence[Page]
    # How far the page runs past the trimmed edge on every side.
    bleed: float = 0


@dataclass(frozen=True)
class Proof:
    """Typeset pages: the PDF, and for each `Page` its tightness and extent."""

    pdf: bytes
    tightness: list[Tightness]
    extents: list[Extent]
    warnings: list[str]
