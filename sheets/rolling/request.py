"""From a request to a roster: roll new characters, or open saved ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheets import limits
from sheets.errors import SheetsError
from sheets.rolling.chance import fresh_seed
from sheets.rolling.mobs import mob_sizes, roll_mobs
from sheets.roster.file import is_roster, read_roster
from sheets.roster.model import Roster, Terms
from sheets.rules.loading import default_ruleset, load_ruleset


@dataclass(frozen=True)
class Muster:
    source: str | None = None
    players: int | None = None
    per_player: int | None = None
    count: int | None = None
    seed: str | None = None
    options: Sequence[str] = ()
    tables: Mapping[str, str] = field(default_factory=dict)
    terms: Terms = field(default_factory=Terms)

    @property
    def is_saved(self) -> bool:
        return is_roster(self.source or "")


def open_source(request: Muster) -> Roster:
    """The saved roster, or an empty one that is ready to roll into."""
    if request.source and request.is_saved:
        if replace(request, options=tuple(request.options)) != Muster(request.source):
            raise SheetsError(
                f"{request.source} is a roster, so its characters are already rolled. Drop the "
                "flags that roll, and use `sheets edit` to change someone."
            )
        return read_roster(Path(request.source))
    ruleset = load_ruleset(request.source or default_ruleset(), request.options, request.tables)
    terms = request.terms
    if terms.stage is not None:
        terms = replace(terms, stage=str(ruleset.stage_named(terms.stage).name))
    return Roster(ruleset, fresh_seed() if request.seed is None else request.seed, terms)


def sizes_for(request: Muster, roster: Roster, most: int) -> list[int]:
    sizes = mob_sizes(roster.ruleset.mob, request.players, request.per_player, request.count)
    limits.at_most(sum(sizes), most, "characters", "Make them in several runs.")
    return sizes


def muster(request: Muster, most: int = limits.ROLLED) -> Roster:
    roster = open_source(request)
    return roster if request.is_saved else roll_mobs(roster, sizes_for(request, roster, most))
