"""Cards gathered into mobs, and the line that says where they came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sheets.cards.card import Card, Entry
from sheets.cards.filling import card_for, mob_entries
from sheets.language import Say
from sheets.roster.character import Character, by_mob
from sheets.roster.model import Roster
from sheets.roster.seating import at_tables
from sheets.rules.ruleset import Stage


@dataclass(frozen=True)
class Mob:
    """Cards that are printed together under one heading."""

    heading: str
    cards: Sequence[Card]
    stage: Stage
    together: Sequence[Entry] = ()
    # Its table in a convention pack.
    table: int = 0

    def title(self, say: Say) -> str:
        return f"{say('Table')} {self.table} · {self.heading}" if self.table else self.heading

    @property
    def player(self) -> str:
        return self.cards[-1].player

    @property
    def bookmark(self) -> str:
        return f"{self.heading}: {self.player}" if self.player else self.heading


def mobs_of(characters: Sequence[Character], roster: Roster) -> Iterator[Mob]:
    roster = at_tables(roster)
    for letter, members in by_mob(characters).items():
        lowest = min(members, key=lambda member: len(member.past))
        cards = [card_for(member, roster) for member in members]
        spare, table = letter in roster.spares, roster.seats.get(letter, 0)
        together = [] if spare else mob_entries(lowest, roster)
        yield Mob(mob_heading(letter, roster), cards, lowest.stage, together, table)


def mob_heading(letter: str, roster: Roster) -> str:
    say = roster.ruleset.say
    return say("Spares") if letter in roster.spares else f"{say('Mob')} {letter}"


def colophon(roster: Roster) -> list[str]:
    """The seed and the rules in force, for the foot of a page."""
    say = roster.ruleset.say
    return [
        *([f"{say('seed')} {roster.seed}"] if roster.characters else []),
        *(f"{say('option')} {option}" for option in roster.ruleset.options),
        *([say("house rule: varied")] if roster.terms.varied else []),
        *(
            say("house rule: require {formula}", formula=formula)
            for formula in roster.terms.require
        ),
    ]
