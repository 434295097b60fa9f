from sheets.cli.flags import PrintingFlags, RollingFlags, RosterFile, Title
from sheets.cli.publishing import printing_run, publish


def memorial(path: RosterFile, printing: PrintingFlags, title: Title = None) -> None:
    """Print the dead in the order that they fell, the survivors, and each player's toll."""
    with printing_run(printing) as run:
        from sheets.actions.memorial import print_memorial
        from sheets.actions.printing import Document

        request = Document(RollingFlags(str(path)).request, printing.request(title=title))
        outcome = print_memorial(request, run)
    publish(outcome, printing.output)
