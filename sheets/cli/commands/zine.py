from pathlib import Path
from typing import Annotated

from sheets.cli.flags import (
    Flip,
    PrintingFlags,
    RollingFlags,
    Title,
    flag,
    listed,
)
from sheets.cli.publishing import printing_run, publish


def zine(
    rolling: RollingFlags,
    printing: PrintingFlags,
    fold: Annotated[
        str | None, flag("Default: mini, or booklet with --text.", "--fold", metavar="mini|booklet")
    ] = None,
    title: Title = None,
    text: Annotated[
        Path | None, flag("Make a zine of this Markdown alone.", "--text", metavar="FILE.md")
    ] = None,
    author: Annotated[
        str | None, flag("For the cover of your text.", "--author", metavar="NAME")
    ] = None,
    cover: Annotated[
        Path | None, flag("For the cover of your text.", "--cover", metavar="PICTURE")
    ] = None,
    edition: Annotated[
        str | None,
        flag("players leaves out what is marked for the GM.", "--edition", metavar="gm|players"),
    ] = None,
    without: Annotated[
        list[str] | None,
        flag("Leave parts out of the game's booklet.", "--without", metavar="PART,..."),
    ] = None,
    bleed: Annotated[bool, flag("Single pages with bleed, for a print shop.", "--bleed")] = False,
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
    """Make a pocket zine for each player, the game's booklet, or a zine of your own text."""
    with printing_run(printing, rolling) as run:
        from sheets.actions.zine import ZineRequest, print_zine

        request = ZineRequest(
            rolling.request,
            printing.request(title=title),
            fold=fold,
            text=text,
            author=author,
            cover=cover,
            edition=edition,
            without=listed(without),
            bleed=bleed,
            inserts=insert or (),
            reading_order=reading_order,
            flip=flip,
            no_duplex=no_duplex,
        )
        outcome = print_zine(request, run)
    publish(outcome, printing.output)
