"""Print a stack of character sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from sheets import limits
from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Document, Printing, printable, printed
from sheets.cards.blank import blank_mobs
from sheets.cards.fillable import fillable
from sheets.cards.mob import Mob, mobs_of
from sheets.controls import ONLY, Control
from sheets.documents.stack import layout_named, stack
from sheets.errors import Asked, SheetsError, Words, about
from sheets.press.run import Run
from sheets.rolling.request import names_for, roster_for, rules_for, sizes_for
from sheets.roster.character import Character
from sheets.roster.model import Roster
from sheets.roster.who import who


@dataclass(frozen=True)
class StackRequest(Document):
    blank: Annotated[bool, Control("Blank sheets, to roll by hand", rare=True)] = False
    fillable: Annotated[bool, Control("Boxes to type in, for playing online", rare=True)] = False
    only: Annotated[Sequence[str], ONLY] = ()
    spares: Annotated[int | None, Control("Spares", default="0")] = None


@action
def print_stack(request: StackRequest, run: Run) -> Outcome:
    rolling = request.rolling
    _refuse_contradictions(request)
    if request.blank:
        roster = rules_for(rolling)
        sizes = sizes_for(rolling, roster, limits.PRINTED)
        mobs = blank_mobs(roster, sizes, players=names_for(rolling))
    else:
        roster = roster_for(rolling, limits.PRINTED, request.spares)
        with about("only"):
            characters = who(roster, request.only) if request.only else roster.characters
        mobs = mobs_of(printable(characters), roster)
    if request.fillable:
        mobs = (fillable(mob, str(roster.ruleset.shape.experience)) for mob in mobs)
    files = sheets_of(mobs, roster, request.printing.for_roster(roster), run)
    printed_ones = [] if request.blank else characters
    hints = _whole_pages(printed_ones, request.printing.for_roster(roster).look.layout)
    return printed("blank" if request.blank else "", files, roster, request, hints)


def _whole_pages(characters: Sequence[Character], layout: str | None) -> list[Words]:
    heroes = [character.id for character in characters if character.past]
    if (
        not heroes
        or (layout or "").casefold() == "1up"
        or (not layout and len(heroes) == len(characters))
    ):
        return []
    whole = (Asked("only", ",".join(heroes[:12])), " and ", Asked("layout", "1up"))
    return [("A hero’s card is shortened to share a page. For all of it, use ", *whole, ".")]


def sheets_of(
    mobs: Iterable[Mob], roster: Roster, printing: Printing, run: Run
) -> dict[str, bytes]:
    layout = layout_named(printing.look.layout) if printing.look.layout else None
    return {
        printing.ending: printing.file(stack(mobs, roster, printing.design(roster), layout), run)
    }


def _refuse_contradictions(request: StackRequest) -> None:
    if request.fillable and request.printing.html:
        raise SheetsError(Asked("fillable"), " makes PDF form fields. End the file's name in .pdf.")
    asked = vars(request) | vars(request.rolling)
    for name in ("only", "spares", "pins", "require", "varied") if request.blank else ():
        if asked[name]:
            raise SheetsError(Asked("blank"), " rolls nobody, so drop ", Asked(name), ".")
