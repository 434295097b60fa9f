"""Print a convention pack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from sheets import limits
from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Document, printed
from sheets.controls import Control
from sheets.documents.pack import PART_NAMES, Pack, pack
from sheets.errors import about, match_name
from sheets.own_pictures import picture_from
from sheets.press.run import Run
from sheets.rolling.mobs import roll_mobs
from sheets.rolling.request import as_asked, open_source, sizes_for, warned
from sheets.roster.model import Plan, Roster
from sheets.roster.seating import check_plan, planned_sizes, seated, seatings


@dataclass(frozen=True)
class PackRequest(Document):
    tables: Annotated[int | None, Control("Tables", default="1")] = None
    spares: Annotated[int | None, Control("Spares each", default="4")] = None
    split: Annotated[bool, Control("A file for each table", rare=True)] = False
    without: Annotated[Sequence[str], Control("Leave out", choices="parts", rare=True)] = ()
    gms: Annotated[Sequence[str], Control("GMs’ names", "One for each table, in order.")] = ()
    when: Annotated[str | None, Control("When", "Such as Saturday, 10:00.")] = None
    logo: Annotated[
        Path | None, Control("Logo", choices="pictures", unchosen="None, or the pack’s own")
    ] = None


@action
def print_pack(request: PackRequest, run: Run) -> Outcome:
    rolling = request.rolling
    with about("without"):
        left_out = [match_name(part, PART_NAMES, "part") for part in request.without]
    roster = open_source(rolling)
    printing = request.printing.for_roster(roster)
    design, plan = printing.design(roster), _plan(request, roster, printing.look.title)
    limits.at_most(len(roster.characters), limits.PRINTED, "characters")
    if not roster.characters:
        sizes = planned_sizes(plan, sizes_for(rolling, roster, limits.PRINTED, plan.tables))
        roster = warned(as_asked(roll_mobs(replace(roster, plan=plan), sizes), rolling))
    billed = replace(seated(roster, plan), plan=plan)
    whole = Pack(billed, design, plan.title or roster.ruleset.title, left_out)
    tables = seatings(whole.roster)
    parts = {f"-table-{one.number}": [one] for one in tables} if request.split else {"": tables}
    files = {
        name + printing.ending: printing.file(pack(whole, part), run)
        for name, part in parts.items()
    }
    return replace(printed("pack", files, roster, request), series=f"-table-*{printing.ending}")


def _plan(request: PackRequest, roster: Roster, title: str | None) -> Plan:
    usual = roster.plan or (Plan(spares=0) if roster.characters else Plan())
    gms = tuple(" ".join(name.split()) for name in request.gms)
    tables = usual.tables if roster.characters else max(1, len(gms))
    tables = tables if request.tables is None else request.tables
    with about("logo"):
        logo = picture_from(request.logo) if request.logo else usual.logo
    plan = Plan(
        tables,
        usual.spares if request.spares is None else request.spares,
        title or usual.title,
        logo,
        (*gms, *usual.gms[len(gms) : tables]),
        usual.when if request.when is None else " ".join(request.when.split()),
    )
    check_plan(plan)
    return plan
