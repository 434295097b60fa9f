"""Commands that roll and print characters."""

from pathlib import Path
from typing import Annotated

from sheets import limits
from sheets.cli.flags import Printing, Rolling, flag, listed
from sheets.cli.publishing import destination_for, mustered, publish
from sheets.cli.terminal import say, show
from sheets.errors import SheetsError


def print_stack(
    rolling: Rolling,
    printing: Printing,
    layout: Annotated[
        str | None,
        flag("Default: 4up, or 1up for graduates.", "--layout", metavar="4up|2up|1up|row"),
    ] = None,
    blank: Annotated[bool, flag("Empty sheets that show the dice to roll.", "--blank")] = False,
    fillable: Annotated[
        bool, flag("Add PDF form fields, for playing online.", "--fillable")
    ] = False,
    only: Annotated[
        list[str] | None, flag("Print just these characters.", "--only", metavar="ID,...")
    ] = None,
) -> None:
    """Print a stack of character sheets, a player's mob to a page."""
    from sheets.cards import fillable as forms
    from sheets.cards.blank import blank_mobs
    from sheets.documents.stack import layout_named, mobs_of, stack
    from sheets.rolling.request import open_source, sizes_for

    design, request = printing.design, rolling.request
    chosen = layout_named(layout) if layout else None
    if blank and (only or request.terms.pins or request.terms.require or request.terms.varied):
        raise SheetsError("--blank rolls nobody, so drop --only, --set, --require and --varied.")
    if blank:
        roster = open_source(request).emptied
        mobs = blank_mobs(roster, sizes_for(request, roster, limits.PRINTED))
    else:
        ids = listed(only)
        roster = mustered(rolling, only=ids)
        mobs = mobs_of(roster.only(ids) if ids else roster.characters, roster)
    destination = destination_for(printing, "blank" if blank else "", roster, rolling)
    if fillable and destination.is_html:
        raise SheetsError("--fillable makes PDF form fields. End the name after -o in .pdf.")
    publish(
        stack(map(forms.fillable, mobs) if fillable else mobs, roster, design, chosen),
        destination,
        printing,
    )


def roll(
    rolling: Rolling,
    format: Annotated[
        str | None,
        flag(
            "text, json, csv, markdown, or the ruleset's own, such as foundry. Default: by the "
            "name after -o, or else text.",
            "--format",
            metavar="FORMAT",
        ),
    ] = None,
    output: Annotated[
        Path | None, flag("Write to a file, not to stdout.", "--output", "-o", metavar="PATH")
    ] = None,
) -> None:
    """Roll characters as text, or as a roster to print later."""
    from sheets.exports.formats import BY_SUFFIX, writer_for
    from sheets.files import write_files
    from sheets.output import protect_edits

    format = format or BY_SUFFIX.get(output.suffix.lower() if output else "", "text")
    roster = mustered(rolling, limits.ROLLED)
    text = writer_for(format, roster.ruleset)(roster)
    if output is None:
        show(text)
        return
    protect_edits(output, named=True)
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    write_files({output: text.encode("utf-8-sig" if format.lower() == "csv" else "utf-8")})
    say(f"Wrote {output}")
