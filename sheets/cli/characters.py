"""Commands that roll and print characters."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from sheets import limits
from sheets.cli.flags import Printing, Rolling, flag
from sheets.cli.terminal import page_progress, say, say_written, show
from sheets.errors import SheetsError

if TYPE_CHECKING:
    from sheets.output import Destination
    from sheets.press.printout import Printout
    from sheets.rolling.roster import Roster


def mustered(rolling: Rolling, most: int = limits.PRINTED) -> "Roster":
    from sheets.rolling.mobs import warnings
    from sheets.rolling.muster import muster

    roster = muster(rolling.request, most)
    for warning in warnings(roster.characters):
        say(f"Warning: {warning}")
    return roster


def publish(destination: "Destination", printout: "Printout") -> None:
    from sheets.press.printing import Press

    with page_progress() as progress:
        written = destination.publish(printout, Press(progress))
    say_written(written)


def print_stack(
    rolling: Rolling,
    printing: Printing,
    layout: Annotated[
        str | None,
        flag("Default: 4up, or 1up for graduates.", "--layout", metavar="4up|2up|1up|row"),
    ] = None,
    blank: Annotated[bool, flag("Empty sheets that show the dice to roll.", "--blank")] = False,
    only: Annotated[
        list[str] | None, flag("Print just these characters.", "--only", metavar="ID,...")
    ] = None,
) -> None:
    """Print a stack of character sheets, a player's mob to a page."""
    from sheets.documents.blank import blank_mobs
    from sheets.documents.stack import layout_named, mobs_of, stack
    from sheets.output import Destination
    from sheets.rolling.muster import open_source, sizes_for

    design, request = printing.design, rolling.request
    chosen = layout_named(layout) if layout else None
    if blank and (only or request.terms.pins or request.terms.require or request.terms.varied):
        raise SheetsError("--blank rolls nobody, so drop --only, --set, --require and --varied.")
    if blank:
        roster = open_source(request).emptied
        mobs = blank_mobs(roster, sizes_for(request, roster, limits.PRINTED))
    else:
        roster = mustered(rolling)
        ids = " ".join(only or ()).replace(",", " ").split()
        mobs = mobs_of(roster.only(ids) if ids else roster.characters, roster)
    save = not (blank or request.is_saved)
    destination = Destination.choose(printing.output, "blank" if blank else "", roster, save)
    publish(destination, stack(mobs, roster, design, chosen))


def roll(
    rolling: Rolling,
    format: Annotated[
        str | None,
        flag(
            "Default: by the name after -o, or else text.",
            "--format",
            metavar="text|json|csv|markdown",
        ),
    ] = None,
    output: Annotated[
        Path | None, flag("Write to a file, not to stdout.", "--output", "-o", metavar="PATH")
    ] = None,
) -> None:
    """Roll characters as text, or as a roster to print later."""
    from sheets.exports.formats import BY_SUFFIX, export
    from sheets.files import write_files
    from sheets.output import protect_edits

    format = format or BY_SUFFIX.get(output.suffix.lower() if output else "", "text")
    text = export(mustered(rolling, limits.ROLLED), format)
    if output is None:
        show(text)
        return
    protect_edits(output)
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    write_files({output: text.encode("utf-8-sig" if format.lower() == "csv" else "utf-8")})
    say(f"Wrote {output}")
