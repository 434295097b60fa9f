"""A roster: the characters, and all that is needed to print and advance them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from sheets.errors import match_name
from sheets.roster.character import Character
from sheets.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Terms:
    """What every character of a roster is rolled under, rerolls included."""

    stage: str | None = None
    pins: Mapping[str, str] = field(default_factory=dict)
    require: tuple[str, ...] = ()
    varied: bool = False


@dataclass(frozen=True)
class Plan:
    """How a convention pack shares the roster's mobs out."""

    tables: int = 1
    spares: int = 4
    title: str = ""


@dataclass(frozen=True)
class Roster:
    ruleset: Ruleset
    seed: str
    terms: Terms = field(default_factory=Terms)
    characters: tuple[Character, ...] = ()
    # A digest of the roster as first rolled, which tells whether the file holds edits.
    as_rolled: str | None = None
    plan: Plan | None = None

    @cached_property
    def by_id(self) -> dict[str, Character]:
        return {character.id: character for character in self.characters}

    @cached_property
    def mobs(self) -> dict[str, list[Character]]:
        mobs: dict[str, list[Character]] = {}
        for character in self.characters:
            mobs.setdefault(character.mob, []).append(character)
        return mobs

    @property
    def emptied(self) -> "Roster":
        return replace(self, characters=())

    def find(self, id: str) -> Character:
        return self.by_id.get(id.upper()) or self.by_id[match_name(id, self.by_id, "character id")]

    def only(self, ids: Iterable[str]) -> list[Character]:
        wanted = {self.find(id).id for id in ids}
        return [character for character in self.characters if character.id in wanted]

    def with_changed(self, changed: Character) -> "Roster":
        characters = tuple(changed if c.id == changed.id else c for c in self.characters)
        return replace(self, characters=characters)
