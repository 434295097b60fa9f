"""Print a convention pack."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sheets import limits
from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Printing, printed
from sheets.documents.pack import PART_NAMES, Pack, pack
from sheets.errors import about, match_name
from sheets.press.run import Run
from sheets.rolling.mobs import roll_mobs
from sheets.rolling.request import Rolling, open_source, sizes_for, warned
from sheets.roster.model import Plan, Roster
from sheets.roster.seating import check_plan, planned_sizes, seatings


@dataclass(frozen=True)
class PackRequest:
    rolling: Rolling = field(default_factory=Rolling)
    printing: Printing = field(default_factory=Printing)
    tables: int | None = None
    spares: int | None = None
    title: str | None = None
    split: bool = False
    without: Sequence[str] = ()


@action
def print_pack(request: PackRequest, run: Run) -> Outcome:
    rolling, printing = request.rolling, request.printing
    with about("without"):
        left_out = [match_name(part, PART_NAMES, "part") for part in request.without]
    design, roster = printing.design(), open_source(rolling)
    plan = _plan(request, roster)
    limits.at_most(len(roster.characters), limits.PRINTED, "characters")
    if not roster.characters:
        sizes = planned_sizes(plan, sizes_for(rolling, roster, limits.PRINTED))
        roster = warned(roll_mobs(replace(roster, plan=plan), sizes))
    whole = Pack(roster, design, plan.title or roster.ruleset.title, left_out)
    seated = seatings(roster, plan)
    parts = {f"-table-{one.number}": [one] for one in seated} if request.split else {"": seated}
    files = {
        name + printing.ending: printing.file(pack(whole, tables), run)
        for name, tables in parts.items()
    }
    return replace(printed("pack", files, roster, rolling), series=f"-table-*{printing.ending}")


def _plan(request: PackRequest, roster: Roster) -> Plan:
    usual = roster.plan or (Plan(spares=0) if roster.characters else Plan())
    plan = Plan(
        usual.tables if request.tables is None else request.tables,
        usual.spares if request.spares is None else request.spares,
        request.title or usual.title,
    )
    check_plan(plan)
    return plan
