"""Print the rules and the roll tables."""

from dataclasses import dataclass, field

from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Printing, printed
from sheets.documents.handout import handout
from sheets.press.run import Run
from sheets.rolling.request import Rolling, rules_for


@dataclass(frozen=True)
class HandoutRequest:
    rolling: Rolling = field(default_factory=Rolling)
    printing: Printing = field(default_factory=Printing)


@action
def print_handout(request: HandoutRequest, run: Run) -> Outcome:
    printing, roster = request.printing, rules_for(request.rolling)
    files = {printing.ending: printing.file(handout(roster, printing.design()), run)}
    return printed("handout", files, roster, request.rolling)
