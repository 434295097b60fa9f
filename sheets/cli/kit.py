"""Commands that make a GM's kit: handouts and the convention pack."""

from dataclasses import replace
from typing import Annotated

from sheets import limits
from sheets.cli.flags import Printing, Rolling, Title, flag, listed
from sheets.cli.publishing import destination_for, publish, running_press, warned
from sheets.cli.terminal import say_written
from sheets.errors import match_name


def handout(rolling: Rolling, printing: Printing) -> None:
    """Print the rules on one page, then the tables for rolling by hand."""
    from sheets.documents.handout import handout
    from sheets.rolling.request import open_source

    roster = open_source(rolling.request).emptied
    destination = destination_for(printing, "handout", roster, rolling)
    publish(handout(roster, printing.design), destination, printing)


def pack(
    rolling: Rolling,
    printing: Printing,
    tables: Annotated[
        int | None, flag("How many tables, each of --players. Default: 1.", "--tables", metavar="N")
    ] = None,
    spares: Annotated[
        int | None, flag("Spare characters for each table. Default: 4.", "--spares", metavar="N")
    ] = None,
    title: Title = None,
    split: Annotated[bool, flag("Write a file for each table.", "--split")] = False,
    without: Annotated[
        list[str] | None,
        flag(
            "Leave out: cover, roster, mobs, spares, tents, rules, graveyard, graduation.",
            "--without",
            metavar="PART,...",
        ),
    ] = None,
) -> None:
    """Print all that a convention's tables need, from one roster."""
    from sheets.documents.pack import PART_NAMES, Pack, pack
    from sheets.rolling.mobs import roll_mobs
    from sheets.rolling.request import open_source, sizes_for
    from sheets.roster.model import Plan
    from sheets.roster.seating import check_plan, planned_sizes, seatings

    left_out = [match_name(part, PART_NAMES, "part") for part in listed(without)]
    roster = open_source(rolling.request)
    usual = roster.plan or (Plan(spares=0) if roster.characters else Plan())
    plan = Plan(
        usual.tables if tables is None else tables,
        usual.spares if spares is None else spares,
        title or usual.title,
    )
    check_plan(plan)
    limits.at_most(len(roster.characters), limits.PRINTED, "characters")
    if not roster.characters:
        sizes = planned_sizes(plan, sizes_for(rolling.request, roster, limits.PRINTED))
        roster = warned(roll_mobs(replace(roster, plan=plan), sizes))
    destination = destination_for(printing, "pack", roster, rolling)
    request = Pack(roster, printing.design, plan.title or roster.ruleset.title, left_out)
    path, seated = destination.path, seatings(roster, plan)
    files = {path: seated}
    if split:
        files = {path.with_stem(f"{path.stem}-table-{one.number}"): [one] for one in seated}
    with running_press(printing) as press:
        made = {name: destination.contents(pack(request, s), press) for name, s in files.items()}
    say_written(destination.write(made))
