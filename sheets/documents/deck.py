"""Decks of cards: a table's rows, or whole characters to draft."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from sheets.cards.card import Card
from sheets.documents.design import SHORTEN_TITLE, Design
from sheets.documents.row_cards import RowCard
from sheets.errors import Asked, SheetsError
from sheets.press.geometry.grids import CARD_SIZES, CardGrid, Duplex, grid_for, turns_upside_down
from sheets.press.geometry.marks import Mark, cut_marks
from sheets.press.geometry.paper import BLEED, Box, Size
from sheets.press.printout import Page, Piece, Printout, piece

BACKS = ("none", "duplex", "fold")
# The art stands clear of the cut, and of the marks inside the grid.
INSET = 3.0
# A print shop's cut may wander by as much as its bleed.
SHOP_INSET = BLEED + 0.1
# A character's card that is narrower than this stacks its parts differently.
WIDE_CARD = 90.0
# One that is shorter than this as well has no height for shields.
TALL_CARD = 100.0
_REMEDY = ("Shorten it, or choose a larger ", Asked("size"), ", such as index or large-index.")


@dataclass(frozen=True)
class Deck:
    title: str
    cards: Sequence[RowCard | Card]
    size: Size = CARD_SIZES["poker"]
    backs: str = "none"
    duplex: Duplex = field(default_factory=Duplex)
    # Set for one card a page, with this much bleed.
    single: float | None = None
    backs_first: bool = False


Drawing = Callable[[Box], Piece]


def deck(request: Deck, design: Design) -> Printout:
    inset = SHOP_INSET if request.single else INSET

    def front(card: RowCard | Card, cell: Box) -> Piece:
        template = "row-card.html" if isinstance(card, RowCard) else "draft-card.html"
        layout = (
            "4up" if cell.width >= WIDE_CARD else "narrow" if cell.height >= TALL_CARD else "tiny"
        )
        card = card if isinstance(card, RowCard) else card.abridged
        return piece(template, card=card, box=cell.inset(inset), layout=layout)

    def back(cell: Box, upside_down: bool = False) -> Piece:
        box = cell.inset(INSET + 1)
        return piece("card-back.html", title=request.title, box=box, turned=upside_down)

    fronts: list[Drawing] = [partial(front, card) for card in request.cards]
    if request.single is not None:
        paper = Size(
            request.size.width + 2 * request.single, request.size.height + 2 * request.single
        )
        pages = _singles(request, fronts, back, paper.box.inset(request.single))
    elif request.backs == "fold":
        grid = grid_for(replace(request.size, width=2 * request.size.width), design.paper)
        paper, pages = grid.paper, _folded(fronts, back, grid)
    else:
        grid = grid_for(request.size, design.paper)
        paper, pages = grid.paper, _gridded(request, fronts, back, grid)
    return Printout(request.title, paper, design.theme, list(pages), bleed=request.single or 0)


def _sheets(fronts: Sequence[Drawing], grid: CardGrid) -> Iterator[list[tuple[Drawing, Box]]]:
    for start in range(0, len(fronts), len(grid.cells)):
        yield list(zip(fronts[start : start + len(grid.cells)], grid.cells, strict=False))


def _singles(request: Deck, fronts: Sequence[Drawing], back: Drawing, cell: Box) -> Iterator[Page]:
    if request.backs == "fold":
        raise SheetsError(
            "Single cards cannot be folded. Use ", Asked("backs", "duplex"), " for their backs."
        )
    for front in fronts:
        yield from _sides(
            request, Page([front(cell)], remedy=_REMEDY), Page([back(cell)], remedy=SHORTEN_TITLE)
        )


def _sides(request: Deck, front: Page, back: Page) -> list[Page]:
    if request.backs != "duplex":
        return [front]
    return [back, front] if request.backs_first else [front, back]


def _gridded(
    request: Deck, fronts: Sequence[Drawing], back: Callable[[Box, bool], Piece], grid: CardGrid
) -> Iterator[Page]:
    upside_down = turns_upside_down(grid.paper, request.duplex.flip)
    for placed in _sheets(fronts, grid):
        cells = [cell for _, cell in placed]
        marks = cut_marks(cells, grid.paper)
        behind = (request.duplex.behind(cell, grid.paper) for cell in cells)
        yield from _sides(
            request,
            Page([front(cell) for front, cell in placed], marks, remedy=_REMEDY),
            Page([back(cell, upside_down) for cell in behind], remedy=SHORTEN_TITLE),
        )


def _folded(fronts: Sequence[Drawing], back: Drawing, grid: CardGrid) -> Iterator[Page]:
    for placed in _sheets(fronts, grid):
        pieces, folds = [], []
        for front, cell in placed:
            left, right = cell.cells(2, 1)
            pieces += [front(left), back(right)]
            folds.append(
                Mark("fold", right.left, cell.top + INSET, right.left, cell.bottom - INSET)
            )
        marks = cut_marks([cell for _, cell in placed], grid.paper)
        yield Page(pieces, (*marks, *folds), remedy=_REMEDY)
