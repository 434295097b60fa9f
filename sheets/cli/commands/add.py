from typing import Annotated

from sheets.cli.flags import PrintingFlags, RosterFile, flag
from sheets.cli.publishing import printing_run, publish


def add(
    path: RosterFile,
    printing: PrintingFlags,
    player: Annotated[
        list[str] | None,
        flag(
            "A new player; or a player or mob to reinforce. Repeatable.", "--player", metavar="NAME"
        ),
    ] = None,
    count: Annotated[
        int | None, flag("Default: enough to make a full mob.", "--count", metavar="N")
    ] = None,
) -> None:
    """Roll a late player's mob, or replacements, into a roster, and print the newcomers."""
    with printing_run(printing) as run:
        from sheets.actions.add import AddRequest, add
        from sheets.store.store import Store

        with Store().changing(path) as roster:
            outcome = add(AddRequest(roster, printing.request(), player or (), count), run)
            publish(outcome, printing.output, changed=path)
