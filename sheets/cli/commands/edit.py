from pathlib import Path
from typing import Annotated

from sheets.cli.flags import Force, Pins, RosterFile, Who, flag, read_pins
from sheets.cli.publishing import publish


def edit(
    path: RosterFile,
    who: Who,
    name: Annotated[str | None, flag("Rename them.", "--name", metavar="TEXT")] = None,
    pins: Pins = None,
    loot: Annotated[
        list[str] | None, flag("Add loot. Repeatable.", "--loot", metavar="TEXT")
    ] = None,
    xp: Annotated[int | None, flag("Add experience.", "--xp", metavar="N")] = None,
    scar: Annotated[
        list[str] | None, flag("Add a scar. Repeatable.", "--scar", metavar="TEXT")
    ] = None,
    drop: Annotated[
        list[str] | None, flag("Remove loot or a scar. Repeatable.", "--drop", metavar="TEXT")
    ] = None,
    give_to: Annotated[
        str | None, flag("Hand them to this player or mob.", "--give-to", metavar="PLAYER")
    ] = None,
    picture: Annotated[
        Path | None,
        flag("Use this PNG, JPEG or SVG for their face, or none.", "--picture", metavar="PICTURE"),
    ] = None,
    dead: Annotated[str | None, flag("Mark them dead.", "--dead", metavar="CAUSE")] = None,
    retired: Annotated[str | None, flag("Mark them retired.", "--retired", metavar="CAUSE")] = None,
    alive: Annotated[bool, flag("Undo --dead or --retired.", "--alive")] = False,
    reroll: Annotated[
        bool, flag("Roll someone new under the id. A death stays on record.", "--reroll")
    ] = False,
    reroll_field: Annotated[
        list[str] | None,
        flag("Roll one field again. Repeatable.", "--reroll-field", metavar="FIELD"),
    ] = None,
    force: Force = False,
) -> None:
    """Change characters in a roster. Values that depend on a changed one follow."""
    from sheets.actions.edit import EditRequest, edit
    from sheets.store.store import Store

    with Store().changing(path) as roster:
        request = EditRequest(
            roster,
            who,
            name=name,
            pins=read_pins(pins),
            loot=loot or (),
            xp=xp,
            scars=scar or (),
            drops=drop or (),
            give_to=give_to,
            dead=dead,
            retired=retired,
            alive=alive,
            reroll=reroll,
            reroll_fields=reroll_field or (),
            force=force,
            picture=picture,
        )
        publish(edit(request), changed=path)
