"""How cards of one size lie on paper of another, and where their backs fall."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from sheets.errors import Asked, SheetsError, about, match_name, suggestion
from sheets.press.geometry.paper import INCH, UNPRINTABLE, Box, Size

CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "index": Size(3 * INCH, 5 * INCH),
    "large-index": Size(4 * INCH, 6 * INCH),
}
SMALLEST_SIDE, LARGEST_SIDE = 40, 300
LARGEST_OFFSET = 10
_MEASURES = re.compile(r"(\d+(?:\.\d+)?) *[x×] *(\d+(?:\.\d+)?) *(mm|in)", re.IGNORECASE)

Flip = Literal["long", "short"]


@about("size")
def card_size_named(name: str) -> Size:
    if size := CARD_SIZES.get(name.casefold()):
        return size
    if not (match := _MEASURES.fullmatch(name.strip())):
        hint = suggestion(name, CARD_SIZES)
        raise SheetsError(f"Unknown card size '{name}'. {hint} Or measure it: 63x88mm, 3x5in.")
    unit = INCH if match[3].lower() == "in" else 1
    size = Size(float(match[1]) * unit, float(match[2]) * unit)
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (size.width, size.height)):
        raise SheetsError(
            f"A card of {name} cannot be made. Keep each side from {SMALLEST_SIDE} to "
            f"{LARGEST_SIDE} mm."
        )
    return size


@about("flip")
def flip_named(name: str) -> Flip:
    return "long" if match_name(name, ("long", "short"), "flip edge") == "long" else "short"


@dataclass(frozen=True)
class CardGrid:
    paper: Size
    cells: list[Box]


def grid_for(card: Size, paper: Size) -> CardGrid:
    """As many cards as fit within the printer's reach, centred, turning the paper if that helps."""
    best = max((_grid(card, sheet) for sheet in (paper, paper.turned)), key=lambda g: len(g.cells))
    if not best.cells:
        raise SheetsError(
            f"A piece of {card.width:.0f} × {card.height:.0f} mm does not fit on paper of "
            f"{paper.width:.0f} × {paper.height:.0f} mm with its margins. Choose a smaller ",
            Asked("size"),
            ", or other ",
            Asked("backs"),
            ".",
        )
    return best


def _grid(card: Size, paper: Size) -> CardGrid:
    reach = paper.box.inset(UNPRINTABLE)
    columns, rows = int(reach.width // card.width), int(reach.height // card.height)
    width, height = columns * card.width, rows * card.height
    block = Box((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    return CardGrid(paper, block.cells(columns, rows) if columns and rows else [])


def turns_upside_down(paper: Size, flip: Flip) -> bool:
    """Whether the printer turns this page over its top edge, and not its side."""
    return (flip == "short") == (paper.height > paper.width)


@dataclass(frozen=True)
class Duplex:
    """How a printer turns the paper over, and how far right and down its backs must move."""

    flip: Flip = "long"
    offset_x: float = 0
    offset_y: float = 0

    def __post_init__(self) -> None:
        for field in ("offset_x", "offset_y"):
            if not abs(getattr(self, field)) <= LARGEST_OFFSET:
                most = LARGEST_OFFSET
                raise SheetsError(Asked(field), f" is in mm, from -{most} to {most}.")

    def behind(self, front: Box, paper: Size) -> Box:
        if turns_upside_down(paper, self.flip):
            back = replace(front, top=paper.height - front.bottom)
        else:
            back = replace(front, left=paper.width - front.right)
        return replace(back, left=back.left + self.offset_x, top=back.top + self.offset_y)
