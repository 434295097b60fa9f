"""Make a pocket zine for each player, or a stapled booklet."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from sheets import limits
from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Document, printable, printed
from sheets.controls import FLIP, Control
from sheets.documents.booklet import Booklet, booklet
from sheets.documents.inserts import read_insert
from sheets.documents.mini_zine import mini_zines
from sheets.errors import Asked, SheetsError, Words, about, match_name
from sheets.press.geometry.grids import Flip, flip_named
from sheets.press.geometry.imposition import booklet_sides, mini_sides
from sheets.press.run import Run
from sheets.rolling.request import roster_for

FOLDS = ("mini", "booklet")
_FOLD_MINI: list[Words] = [
    ("Print on one side, at actual size, and crease each sheet into eight panels.",),
    ("Fold it in half, short edges together, and cut the solid line from the fold.",),
    ("Open it, fold it lengthwise with the print outside, and push the ends together.",),
    ("Wrap the pages round so that panel 1 is in front.",),
]
_STAPLE = ("Stack the sheets with the cover outside, fold them together, and staple on the marks.",)
_UNFOLDED = (
    "The pages are in reading order. To fold them, make a PDF without ",
    Asked("reading_order"),
    ".",
)
_HTML = ("HTML pages are in reading order. To fold them, make a PDF.",)


@dataclass(frozen=True)
class ZineRequest(Document):
    fold: Annotated[
        str,
        Control("Fold", choices={"mini": "Pocket zines", "booklet": "A booklet"}, default="mini"),
    ] = "mini"
    inserts: Annotated[
        Sequence[Path], Control("Your own pages", choices="inserts", needs="fold=booklet")
    ] = ()
    reading_order: Annotated[
        bool, Control("Single pages in order, for a screen or a shop", rare=True)
    ] = False
    flip: Annotated[
        str | None,
        Control(
            "The printer turns the paper on its",
            choices=FLIP,
            default="short",
            needs="fold=booklet",
        ),
    ] = None
    no_duplex: Annotated[
        bool, Control("My printer prints on one side only", needs="fold=booklet")
    ] = False


@action
def print_zine(request: ZineRequest, run: Run) -> Outcome:
    with about("fold"):
        mini = match_name(request.fold, FOLDS, "fold") == "mini"
    if mini and request.inserts:
        raise SheetsError(
            "A mini-zine has no room for ",
            Asked("inserts"),
            ". Add ",
            Asked("fold", "booklet"),
            ".",
        )
    edge = flip_named(request.flip or "short")
    inserts = [read_insert(path) for path in request.inserts]
    roster = roster_for(request.rolling, limits.PRINTED)
    printable(roster.characters)
    printing = request.printing.for_roster(roster)
    design = printing.design()
    if mini:
        printout = mini_zines(roster, design, printing.look.title)
    else:
        title = printing.look.title or roster.ruleset.title
        printout = booklet(
            Booklet(roster, design, title, inserts), None if printing.html else run.measure
        )
    kind = "zine" if mini else "booklet"
    if request.reading_order or printing.html:
        files = {printing.ending: printing.file(printout, run)}
        return printed(
            kind, files, roster, request, [_UNFOLDED if request.reading_order else _HTML]
        )
    count = len(printout.pages) if mini else run.side_count(printout)
    sheet = design.paper.turned
    duplex = not request.no_duplex
    sides = mini_sides(count, sheet) if mini else booklet_sides(count, sheet, edge, duplex)
    steps = _FOLD_MINI if mini else _booklet_steps(len(sides) // 2, edge, duplex)
    return printed(kind, {".pdf": run.folded(printout, sheet, sides)}, roster, request, steps)


def _booklet_steps(sheets: int, edge: Flip, duplex: bool) -> list[Words]:
    if duplex:
        both = f"Print {sheets} sheets on both sides at actual size, flipping on the {edge} edge."
        return [(both,), _STAPLE]
    return [
        (f"Print pages 1-{sheets} at actual size, and turn each sheet over on its {edge} edge.",),
        (f"Feed them again in the same order for pages {sheets + 1}-{2 * sheets}.",),
        _STAPLE,
    ]
