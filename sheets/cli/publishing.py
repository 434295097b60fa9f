"""The steps that every printing command takes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from sheets import limits
from sheets.cli.flags import Printing, Rolling
from sheets.cli.terminal import page_progress, say, say_written

if TYPE_CHECKING:
    from sheets.output import Destination
    from sheets.press.printing import Press
    from sheets.press.printout import Printout
    from sheets.roster.model import Roster


def mustered(rolling: Rolling, most: int = limits.PRINTED, only: Sequence[str] = ()) -> "Roster":
    from sheets.rolling.request import muster

    roster = muster(rolling.request, most)
    limits.at_most(len(only or roster.characters), most, "characters", "Print them with --only.")
    return warned(roster)


def warned(roster: "Roster") -> "Roster":
    from sheets.rolling.mobs import warnings

    for warning in warnings(roster.characters):
        say(f"Warning: {warning}")
    return roster


def destination_for(
    printing: Printing, kind: str, roster: "Roster", rolling: Rolling | None
) -> "Destination":
    """Newly rolled characters get their roster saved beside the document."""
    from sheets.output import Destination

    fresh = bool(rolling and roster.characters and not rolling.request.is_saved)
    return Destination.choose(printing.output, kind, roster, save=fresh)


@contextmanager
def running_press(printing: Printing) -> Iterator["Press"]:
    from sheets.press.printing import Press

    with page_progress() as progress:
        yield Press(printing.crew, progress)


def publish(printout: "Printout", destination: "Destination", printing: Printing) -> None:
    with running_press(printing) as press:
        written = destination.publish(printout, press)
    say_written(written)
