"""Cards gathered into mobs, and the line that says where they came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sheets.cards.card import Card, Entry
from sheets.cards.filling import card_for, mob_entries
from sheets.roster.character import Character
from sheets.roster.model import Roster
from sheets.rules.ruleset import Stage


@dataclass(frozen=True)
class Mob:
    """Cards that are printed together under one heading."""

    heading: str
    cards: Sequence[Card]
    stage: Stage
    together: Sequence[Entry] = ()


def mobs_of(characters: Sequence[Character], roster: Roster) -> Iterator[Mob]:
    for letter, group in groupby(characters, key=lambda character: character.mob):
        members = list(group)
        lowest = min(members, key=lambda member: len(member.past))
        cards = [card_for(member, roster) for member in members]
        yield Mob(f"Mob {letter}", cards, lowest.stage, mob_entries(lowest, roster))


def colophon(roster: Roster) -> list[str]:
    """The seed and the rules in force, for the foot of a page."""
    return [
        *([f"seed {roster.seed}"] if roster.characters else []),
        *(f"option {option}" for option in roster.ruleset.options),
        *(["house rule: varied"] if roster.terms.varied else []),
        *(f"house rule: require {formula}" for formula in roster.terms.require),
    ]
