from pathlib import Path
from typing import Annotated

from sheets.cli.flags import (
    Flip,
    PrintingFlags,
    RollingFlags,
    Title,
    flag,
)
from sheets.cli.publishing import printing_run, publish


def zine(
    rolling: RollingFlags,
    printing: PrintingFlags,
    fold: Annotated[str, flag("Default: mini.", "--fold", metavar="mini|booklet")] = "mini",
    title: Title = None,
    insert: Annotated[
        list[Path] | None,
        flag("Add a Markdown file to the booklet. Repeatable.", "--insert", metavar="FILE.md"),
    ] = None,
    reading_order: Annotated[
        bool, flag("Single pages in order, for a screen or a print shop.", "--reading-order")
    ] = False,
    flip: Flip = None,
    no_duplex: Annotated[
        bool, flag("Put a booklet's fronts first, to feed the paper twice.", "--no-duplex")
    ] = False,
) -> None:
    """Make a pocket zine for each player, or a stapled booklet."""
    with printing_run(printing, rolling) as run:
        from sheets.actions.zine import ZineRequest, print_zine

        request = ZineRequest(
            rolling.request,
            printing.request(title=title),
            fold=fold,
            inserts=insert or (),
            reading_order=reading_order,
            flip=flip,
            no_duplex=no_duplex,
        )
        outcome = print_zine(request, run)
    publish(outcome, printing.output)
