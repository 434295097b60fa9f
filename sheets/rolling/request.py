"""From a request to a roster: roll new characters, or open saved ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from sheets import journal, limits
from sheets.errors import Asked, SheetsError, about
from sheets.rolling.chance import fresh_seed
from sheets.rolling.mobs import Roller, mob_sizes, roll_mobs, warnings
from sheets.roster.file import is_roster, read_roster
from sheets.roster.model import Roster, Terms
from sheets.roster.reading import roster_from
from sheets.rules.loading import default_ruleset, load_ruleset


@dataclass(frozen=True)
class Rolling:
    # A built-in game, the path of a ruleset or a roster, or a roster's data.
    source: str | Mapping[str, Any] | None = None
    players: int | None = None
    per_player: int | None = None
    count: int | None = None
    seed: str | None = None
    stage: str | None = None
    options: Sequence[str] = ()
    pins: Mapping[str, str] = field(default_factory=dict)
    table_files: Mapping[str, str] = field(default_factory=dict)
    varied: bool = False
    require: Sequence[str] = ()

    @property
    def is_saved(self) -> bool:
        return isinstance(self.source, Mapping) or is_roster(self.source)


def open_source(request: Rolling) -> Roster:
    """The saved roster, or an empty one that is ready to roll into."""
    source = request.source
    if isinstance(source, Mapping):
        return roster_from(dict(source), "The roster")
    if source and request.is_saved:
        _refuse_rolling(request)
        with about("source"):
            return read_roster(Path(source))
    limits.heading(request.seed, "seed")
    with about("source"):
        ruleset = load_ruleset(source or default_ruleset(), request.options, request.table_files)
    with about("stage"):
        stage = None if request.stage is None else str(ruleset.stage_named(request.stage).name)
    terms = Terms(stage, request.pins, tuple(request.require), request.varied)
    return Roster(ruleset, fresh_seed() if request.seed is None else request.seed, terms)


def _refuse_rolling(request: Rolling) -> None:
    for name in (f.name for f in fields(request) if f.name != "source"):
        given = getattr(request, name)
        if given or (given is not False and given in (0, "")):
            raise SheetsError(
                f"{request.source} is a roster, so its characters are already rolled. Drop ",
                Asked(name),
                ", and edit the roster to change someone.",
            )


def sizes_for(request: Rolling, roster: Roster, most: int) -> list[int]:
    sizes = mob_sizes(roster.ruleset.mob, request.players, request.per_player, request.count)
    with about("count" if request.count else "players"):
        limits.at_most(sum(sizes), most, "characters", "Make them in several runs.")
    return sizes


def rules_for(request: Rolling) -> Roster:
    """An empty roster, for a job that rolls nobody. What was asked must make sense all the same."""
    roster = open_source(request).emptied
    sizes_for(request, roster, limits.ROLLED)
    if request.pins or request.require or request.varied:
        Roller(roster).roll("A1", ())
    return roster


def roster_for(request: Rolling, most: int = limits.ROLLED) -> Roster:
    roster = open_source(request)
    if not request.is_saved:
        roster = roll_mobs(roster, sizes_for(request, roster, most))
    return warned(roster)


def warned(roster: Roster) -> Roster:
    for warning in warnings(roster.characters):
        journal.warn(warning)
    return roster
