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
    only: Annotated[
        list[str] | None,
        flag(
            "Just these cards: rolls, ranges or names. With --characters, WHO.",
            "--only",
            metavar="ROLL_OR_NAME,...",
        ),
    ] = None,
    title: Annotated[str | None, flag("The words on the backs.", "--title", metavar="TEXT")] = None,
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
    bleed: Annotated[
        bool, flag("For a print shop: one card a page, with bleed.", "--bleed")
    ] = False,
    backs_first: Annotated[bool, flag("Put each back before its front.", "--backs-first")] = False,
    png: Annotated[bool, flag("A folder of 300 dpi pictures, one a card.", "--png")] = False,
    tabletop: Annotated[
        bool, flag("A folder of card sheets for Tabletop Simulator.", "--tabletop")
    ] = False,
) -> None:
    """Print a card for each occupation, or for each row of any table."""
    with printing_run(printing, rolling if characters else None, to_folder=png or tabletop) as run:
        from sheets.actions.deck import DeckRequest, print_deck

        request = DeckRequest(
            rolling.request,
            printing.request(title=title),
            from_table=from_table,
            characters=characters,
            only=only or (),
            size=size,
            backs=backs,
            flip=flip,
            offset_x=offset_x,
            offset_y=offset_y,
            bleed=bleed,
            backs_first=backs_first,
            png=png,
            tabletop=tabletop,
        )
        outcome = print_deck(request, run)
    publish(outcome, printing.output)
