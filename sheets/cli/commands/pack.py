from pathlib import Path
from typing import Annotated

from sheets.cli.flags import PrintingFlags, RollingFlags, Title, flag, listed
from sheets.cli.publishing import printing_run, publish


def pack(
    rolling: RollingFlags,
    printing: PrintingFlags,
    tables: Annotated[
        int | None, flag("How many tables, each of --players. Default: 1.", "--tables", metavar="N")
    ] = None,
    spares: Annotated[
        int | None, flag("Spare characters for each table. Default: 4.", "--spares", metavar="N")
    ] = None,
    title: Title = None,
    logo: Annotated[
        Path | None, flag("The convention's mark: PNG, JPEG or SVG.", "--logo", metavar="PICTURE")
    ] = None,
    gms: Annotated[
        list[str] | None, flag("Name the next table's GM. Repeatable.", "--gm", metavar="NAME")
    ] = None,
    when: Annotated[str | None, flag("The day and the time.", "--when", metavar="TEXT")] = None,
    split: Annotated[bool, flag("Write a file for each table.", "--split")] = False,
    without: Annotated[
        list[str] | None,
        flag(
            "Leave out: cover, sign, roster, mobs, spares, tents, rules, graveyard, scores, "
            "graduation.",
            "--without",
            metavar="PART,...",
        ),
    ] = None,
) -> None:
    """Print all that a convention's tables need, from one roster."""
    with printing_run(printing, rolling) as run:
        from sheets.actions.pack import PackRequest, print_pack

        request = PackRequest(
            rolling.request,
            printing.request(title=title),
            tables,
            spares,
            split,
            listed(without),
            gms or (),
            when,
            logo,
        )
        outcome = print_pack(request, run)
    publish(outcome, printing.output)
