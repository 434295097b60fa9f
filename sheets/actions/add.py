"""Roll a late player's mob, or replacements, into a roster, and print the newcomers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from sheets import limits
from sheets.actions.outcome import Outcome, action, name_for
from sheets.actions.printing import Printing, printable
from sheets.actions.stack import sheets_of
from sheets.cards.mob import mobs_of
from sheets.controls import Control
from sheets.press.run import Run
from sheets.rolling.players import with_newcomers
from sheets.rolling.request import warned
from sheets.roster.character import Character
from sheets.roster.history import recorded, summary
from sheets.roster.model import Roster


@dataclass(frozen=True)
class AddRequest:
    roster: Roster
    printing: Printing = field(default_factory=Printing)
    # Each a player's name or a mob's letter. With none, the new mob has no player.
    player_names: Annotated[Sequence[str], Control("Player", choices="players", open=True)] = ()
    count: Annotated[
        int | None, Control("How many", "If empty, enough for a full mob, and at least one.")
    ] = None


@action
def add(request: AddRequest, run: Run) -> Outcome:
    limits.at_least(request.count, 1, "count")
    roster, lines = request.roster, []
    newcomers: list[Character] = []
    for player in dict.fromkeys(request.player_names) or [None]:
        had = roster.mobs
        roster, mob = with_newcomers(roster, player, request.count)
        letter, whose = mob[0].mob, f", for {mob[0].player}" * bool(mob[0].player)
        whose += f", at table {roster.seats[letter]}" if letter in roster.seats else ""
        lines += [
            f"{c} joins {'' if letter in had else 'the new '}mob {letter}{whose}." for c in mob
        ]
        printable(newcomers := newcomers + mob)
    warned(replace(roster, characters=tuple(newcomers)))
    printing = request.printing.for_roster(roster)
    return Outcome(
        name=name_for(roster, " ".join(dict.fromkeys((newcomers[0].id, newcomers[-1].id)))),
        files=sheets_of(mobs_of(newcomers, roster), roster, printing, run),
        roster=recorded(request.roster, roster, summary(lines)),
        report=[(line,) for line in lines],
    )
