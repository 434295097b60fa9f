"""The command that folds zines."""

from pathlib import Path
from typing import Annotated

from sheets.cli.flags import Flip, Printing, Rolling, Title, flag
from sheets.cli.publishing import destination_for, mustered, running_press
from sheets.cli.terminal import say, say_written
from sheets.errors import SheetsError, match_name

_FOLD_MINI = """Print on one side, at actual size. For each sheet:
  1. Crease it into eight panels, and open it out.
  2. Fold it in half, short edges together, and cut the solid line from the fold.
  3. Open it, fold it lengthwise with the print outside, and push the ends together.
  4. Wrap the pages round so that panel 1 is in front."""
_STAPLE = "Stack the sheets with the cover outside, fold them together, and staple on the marks."


def zine(
    rolling: Rolling,
    printing: Printing,
    fold: Annotated[str, flag("Default: mini.", "--fold", metavar="mini|booklet")] = "mini",
    title: Title = None,
    insert: Annotated[
        list[Path] | None,
        flag("Add a Markdown file to the booklet. Repeatable.", "--insert", metavar="FILE.md"),
    ] = None,
    reading_order: Annotated[
        bool, flag("Single pages in order, for a screen or a print shop.", "--reading-order")
    ] = False,
    flip: Flip = None,
    no_duplex: Annotated[
        bool, flag("Put a booklet's fronts first, to feed the paper twice.", "--no-duplex")
    ] = False,
) -> None:
    """Make a pocket zine for each player, or a stapled booklet."""
    from sheets.documents.booklet import Booklet, booklet
    from sheets.documents.inserts import read_insert
    from sheets.documents.mini_zine import mini_zines
    from sheets.press.geometry.grids import flip_named
    from sheets.press.geometry.imposition import booklet_sides, impose, mini_sides
    from sheets.press.pdf.binding import pdf_bytes

    mini = match_name(fold, ("mini", "booklet"), "fold") == "mini"
    if mini and insert:
        raise SheetsError("A mini-zine has no room for --insert. Add --fold booklet.")
    design, edge = printing.design, flip_named(flip or "short")
    inserts = [read_insert(path) for path in insert or ()]
    roster = mustered(rolling)
    destination = destination_for(printing, "zine" if mini else "booklet", roster, rolling)
    with running_press(printing) as press:
        if mini:
            printout = mini_zines(roster, design, title)
        else:
            request = Booklet(roster, design, title or roster.ruleset.title, inserts)
            printout = booklet(request, press.measure)
        if reading_order or destination.is_html:
            say_written(destination.publish(printout, press))
            say("The pages are in reading order. To fold them, make a PDF without --reading-order.")
            return
        reading, sheet = press.pdf(printout), design.paper.turned
    count = len(reading.pages)
    sides = mini_sides(count, sheet) if mini else booklet_sides(count, sheet, edge, not no_duplex)
    imposed = impose(reading, printout.title, sheet, sides)
    say_written(destination.write({destination.path: pdf_bytes(imposed)}))
    half = len(sides) // 2
    if mini:
        say(_FOLD_MINI)
    elif no_duplex:
        say(f"Print pages 1-{half} at actual size. Turn each sheet over on its {edge} edge, and")
        say(f"feed them again in the same order for pages {half + 1}-{2 * half}.\n{_STAPLE}")
    else:
        say(f"Print {half} sheets on both sides at actual size, flipping on the {edge} edge.")
        say(_STAPLE)
