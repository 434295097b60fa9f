from typing import Annotated

from sheets.cli.flags import Flip, PrintingFlags, RollingFlags, flag
from sheets.cli.publishing import printing_run, publish


def cards(
    rolling: RollingFlags,
    printing: PrintingFlags,
    flip: Flip = None,
    offset_x: Annotated[
        float | None, flag("Move the backs right.", "--offset-x", metavar="MM", panel="Printing")
    ] = None,
    offset_y: Annotated[
        float | None, flag("Move the backs down.", "--offset-y", metavar="MM", panel="Printing")
    ] = None,
    from_table: Annotated[
        str | None, flag("Make a deck of this table.", "--from", metavar="TABLE")
    ] = None,
    characters: Annotated[bool, flag("Deal whole characters to draft.", "--characters")] = False,
    size: Annotated[
        str | None,
        flag(
            "poker (the default), tarot, index (for --characters), large-index, or like 63x88mm.",
            "--size",
            metavar="SIZE",
        ),
    ] = None,
    backs: Annotated[
        str | None, flag("Default: none.", "--backs", metavar="none|duplex|fold")
    ] = None,
    bleed: Annotated[bool, flag("One card a page, with 3 mm of bleed.", "--bleed")] = False,
    png: Annotated[bool, flag("A folder of 300 dpi pictures, one a card.", "--png")] = False,
) -> None:
    """Print a card for each occupation, or for each row of any table."""
    with printing_run(printing, rolling if characters else None, to_folder=png) as run:
        from sheets.actions.deck import DeckRequest, print_deck

        request = DeckRequest(
            rolling.request,
            printing.request(),
            from_table=from_table,
            characters=characters,
            size=size,
            backs=backs,
            flip=flip,
            offset_x=offset_x,
            offset_y=offset_y,
            bleed=bleed,
            png=png,
        )
        outcome = print_deck(request, run)
    publish(outcome, printing.output)
