"""Commands that print cards, and line up their backs."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from sheets.cli.flags import Drift, Flip, Output, Paper, Printing, Rolling, flag
from sheets.cli.publishing import destination_for, mustered, publish, running_press
from sheets.cli.terminal import say, say_written
from sheets.errors import SheetsError, match_name

if TYPE_CHECKING:
    from sheets.documents.deck import Deck
    from sheets.roster.model import Roster


def cards(
    rolling: Rolling,
    printing: Printing,
    drift: Drift,
    from_table: Annotated[
        str | None, flag("Make a deck of this table.", "--from", metavar="TABLE")
    ] = None,
    characters: Annotated[bool, flag("Deal whole characters to draft.", "--characters")] = False,
    size: Annotated[
        str | None,
        flag(
            "poker (the default), tarot, index (for --characters), large-index, or like 63x88mm.",
            "--size",
            metavar="SIZE",
        ),
    ] = None,
    backs: Annotated[
        str | None, flag("Default: none.", "--backs", metavar="none|duplex|fold")
    ] = None,
    bleed: Annotated[bool, flag("One card a page, with 3 mm of bleed.", "--bleed")] = False,
    png: Annotated[bool, flag("A folder of 300 dpi pictures, one a card.", "--png")] = False,
) -> None:
    """Print a card for each occupation, or for each row of any table."""
    from sheets.cards.filling import card_for
    from sheets.documents.deck import BACKS, BLEED, Deck, deck
    from sheets.documents.roll_tables import row_cards
    from sheets.press.geometry.grids import card_size_named
    from sheets.rolling.request import open_source

    if characters and from_table:
        raise SheetsError("--characters and --from each make a deck. Give one of them.")
    roster = mustered(rolling) if characters else open_source(rolling.request).emptied
    request = Deck(
        title=roster.ruleset.title,
        cards=[card_for(character, roster) for character in roster.characters]
        or list(row_cards(roster.ruleset, from_table)),
        size=card_size_named(size or ("index" if characters else "poker")),
        backs=match_name(backs or "none", BACKS, "kind of backs"),
        duplex=drift.duplex,
        single=BLEED if bleed else 0 if png else None,
    )
    if png:
        _write_pictures(request, roster, rolling, printing)
        return
    destination = destination_for(printing, "cards", roster, rolling)
    publish(deck(request, printing.design), destination, printing)
    if request.backs == "duplex" and not bleed:
        say(f"Print on both sides at actual size, flipping on the {request.duplex.flip} edge.")
    elif request.backs == "fold":
        say("Cut out each pair, fold it on the dash-dot line, and glue it.")


def _write_pictures(
    request: "Deck", roster: "Roster", rolling: Rolling, printing: Printing
) -> None:
    from sheets.documents.deck import deck
    from sheets.output import FOLDER, free_name, slug
    from sheets.press.pdf.pictures import page_pictures

    folder = printing.output or free_name(FOLDER, f"{roster.ruleset.name} cards", "")
    if folder.suffix.lower() in (".pdf", ".html", ".png"):
        raise SheetsError(f"--png writes a picture for each card. Give -o a folder, not {folder}.")
    destination = destination_for(
        replace(printing, output=folder / "roster.pdf"), "", roster, rolling
    )
    printout = deck(request, printing.design)
    names = [f"{n:03}-{slug(card.name).lower()}" for n, card in enumerate(request.cards, 1)]
    if request.backs == "duplex":
        printout = replace(printout, pages=[*printout.pages[::2], printout.pages[1]])
        names.append("back")
    with running_press(printing) as press:
        pictures = zip(names, page_pictures(press.pdf_bytes(printout)), strict=True)
        written = destination.write({folder / f"{name}.png": data for name, data in pictures})
    say(f"Wrote {len(names)} pictures in {folder}")
    say_written(written[len(names) :])


def calibrate(paper: Paper = None, flip: Flip = None, output: Output = None) -> None:
    """Print the two-sided page from which to read a printer's --offset-x and --offset-y."""
    from sheets.files import write_files
    from sheets.output import FOLDER, free_name
    from sheets.press.geometry.grids import flip_named
    from sheets.press.geometry.paper import paper_named
    from sheets.press.pdf.calibration import calibration_pdf

    path: Path = output or free_name(FOLDER, "calibrate", ".pdf")
    if path.suffix.lower() != ".pdf":
        raise SheetsError(f"The test page must print at its exact size. End {path} in .pdf.")
    edge = flip_named(flip or "long")
    write_files({path: calibration_pdf(paper_named(paper or "letter"), edge)})
    say_written([path])
    say(f"Print it on both sides, flipping on the {edge} edge, and follow the back.")
