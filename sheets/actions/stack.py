"""Print a stack of character sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sheets import limits
from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Printing, printable, printed
from sheets.cards.blank import blank_mobs
from sheets.cards.fillable import fillable
from sheets.cards.mob import mobs_of
from sheets.documents.stack import layout_named, stack
from sheets.errors import Asked, SheetsError, about
from sheets.press.run import Run
from sheets.rolling.request import Rolling, roster_for, rules_for, sizes_for


@dataclass(frozen=True)
class StackRequest:
    rolling: Rolling = field(default_factory=Rolling)
    printing: Printing = field(default_factory=Printing)
    layout: str | None = None
    blank: bool = False
    fillable: bool = False
    only: Sequence[str] = ()


@action
def print_stack(request: StackRequest, run: Run) -> Outcome:
    rolling, printing = request.rolling, request.printing
    design = printing.design()
    layout = layout_named(request.layout) if request.layout else None
    _refuse_contradictions(request)
    if request.blank:
        roster = rules_for(rolling)
        mobs = blank_mobs(roster, sizes_for(rolling, roster, limits.PRINTED))
    else:
        roster = roster_for(rolling, limits.PRINTED)
        with about("only"):
            characters = roster.only(request.only) if request.only else roster.characters
        mobs = mobs_of(printable(characters), roster)
    printout = stack(map(fillable, mobs) if request.fillable else mobs, roster, design, layout)
    files = {printing.ending: printing.file(printout, run)}
    return printed("blank" if request.blank else "", files, roster, rolling)


def _refuse_contradictions(request: StackRequest) -> None:
    if request.fillable and request.printing.html:
        raise SheetsError(Asked("fillable"), " makes PDF form fields. End the file's name in .pdf.")
    asked = {"only": request.only} | vars(request.rolling)
    for name in ("only", "pins", "require", "varied") if request.blank else ():
        if asked[name]:
            raise SheetsError(Asked("blank"), " rolls nobody, so drop ", Asked(name), ".")
