from sheets.cli.flags import PrintingFlags, RollingFlags
from sheets.cli.publishing import printing_run, publish


def handout(rolling: RollingFlags, printing: PrintingFlags) -> None:
    """Print the rules on one page, then the tables for rolling by hand."""
    with printing_run(printing) as run:
        from sheets.actions.handout import print_handout
        from sheets.actions.printing import Document

        outcome = print_handout(Document(rolling.request, printing.request()), run)
    publish(outcome, printing.output)
