"""Print the rules and the roll tables."""

from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Document, printed
from sheets.documents.handout import handout
from sheets.press.run import Run
from sheets.rolling.request import rules_for


@action
def print_handout(request: Document, run: Run) -> Outcome:
    roster = rules_for(request.rolling)
    printing = request.printing.for_roster(roster)
    files = {printing.ending: printing.file(handout(roster, printing.design(roster)), run)}
    return printed("handout", files, roster, request)
