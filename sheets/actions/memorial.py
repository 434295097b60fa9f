"""Print the dead and the survivors of a roster."""

from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Document, printable, printed
from sheets.documents.memorial import memorial
from sheets.errors import SheetsError
from sheets.press.run import Run
from sheets.rolling.request import open_source
from sheets.roster.seating import at_tables


@action
def print_memorial(request: Document, run: Run) -> Outcome:
    if not request.rolling.is_saved:
        raise SheetsError(
            f"{request.rolling.source} is not a roster. Give the .json saved beside the sheets."
        )
    roster = open_source(request.rolling)
    printable(roster.everyone)
    printing = request.printing.for_roster(roster)
    title = printing.look.title or (roster.plan and roster.plan.title) or roster.ruleset.title
    files = {
        printing.ending: printing.file(
            memorial(at_tables(roster), printing.design(roster), title), run
        )
    }
    return printed("memorial", files, roster, request)
