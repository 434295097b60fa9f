"""Commands that roll and print characters."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from sheets import limits
from sheets.cli.flags import Printing, Rolling, flag
from sheets.cli.terminal import page_progress, say, say_written, show

if TYPE_CHECKING:
    from sheets.rolling.roster import Roster


def mustered(rolling: Rolling, most: int = limits.PRINTED) -> "Roster":
    from sheets.rolling.mobs import warnings
    from sheets.rolling.muster import muster

    roster = muster(rolling.request, most)
    for warning in warnings(roster.characters):
        say(f"Warning: {warning}")
    return roster


def print_stack(rolling: Rolling, printing: Printing) -> None:
    """Print a stack of character sheets, a player's mob to a page."""
    from sheets.documents.stack import stack
    from sheets.output import Destination
    from sheets.press.printing import Press

    design = printing.design
    roster = mustered(rolling)
    destination = Destination.choose(printing.output, "", roster, not rolling.request.is_saved)
    with page_progress() as progress:
        written = destination.publish(stack(roster, design), Press(progress))
    say_written(written)


def roll(
    rolling: Rolling,
    format: Annotated[
        str | None,
        flag("Default: by the name after -o, or else text.", "--format", metavar="text|json"),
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
    write_files({output: text.encode()})
    say(f"Wrote {output}")
