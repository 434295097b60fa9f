from typing import Annotated

from sheets.cli.flags import Only, PrintingFlags, RollingFlags, flag
from sheets.cli.publishing import printing_run, publish


def stack(
    rolling: RollingFlags,
    printing: PrintingFlags,
    layout: Annotated[
        str | None,
        flag("Default: 4up, or 1up for graduates.", "--layout", metavar="4up|2up|1up|row"),
    ] = None,
    blank: Annotated[bool, flag("Empty sheets that show the dice to roll.", "--blank")] = False,
    fillable: Annotated[
        bool, flag("Add PDF form fields, for playing online.", "--fillable")
    ] = False,
    only: Only = None,
    spares: Annotated[
        int | None, flag("Extra characters who belong to nobody yet.", "--spares", metavar="N")
    ] = None,
) -> None:
    """Print a stack of character sheets, a player's mob to a page."""
    with printing_run(printing, None if blank else rolling) as run:
        from sheets.actions.stack import StackRequest, print_stack

        request = StackRequest(
            rolling.request, printing.request(layout), blank, fillable, only or (), spares
        )
        outcome = print_stack(request, run)
    publish(outcome, printing.output)
