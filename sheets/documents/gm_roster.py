"""The GM's roster: every character of a table in two or three lines."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from sheets.cards.card import Card, Entry
from sheets.cards.mob import Mob

# What a page holds in its smallest type, and how few lines leave room for larger.
PAGE_LINES, ROOMY_LINES, LINE_LETTERS, NAME_LETTERS = 80, 48, 105, 42


class Glance(NamedTuple):
    card: Card
    figures: str
    attack: str
    rest: str

    @property
    def lines(self) -> int:
        right = ceil(len(self.figures) / LINE_LETTERS) + ceil(
            len(f"{self.attack} {self.rest}") / LINE_LETTERS
        )
        left = (self.card.name, " · ".join(self.card.subtitle))
        return max(right, sum(ceil((len(text) + 4) / NAME_LETTERS) for text in left))


class MobAtAGlance(NamedTuple):
    heading: str
    together: Sequence[Entry]
    glances: list[Glance]


def _glance(card: Card) -> Glance:
    runs = (
        ", ".join(f"{entry.label}\u00a0{entry.value}" for entry in entries if entry.value)
        for entries in (card.badges, card.scores)
    )
    named = [entry for entry in card.traits if entry.note]
    return Glance(
        card,
        " · ".join(filter(None, runs)),
        "".join(f"{entry.value}." for entry in card.attacks[:1] if entry.value),
        "; ".join(entry.value for entry in (*named, *card.gear) if entry.value),
    )


def roster_pages(mobs: Sequence[Mob]) -> Iterator[tuple[list[MobAtAGlance], bool]]:
    """Each page's mobs, and whether they have room to spare."""
    page: list[MobAtAGlance] = []
    lines = 0
    for mob in mobs:
        for index, glance in enumerate(_glance(card.abridged) for card in mob.cards):
            if page and lines + glance.lines + 2 * (index == 0) > PAGE_LINES:
                yield page, False
                page, lines = [], 0
            if index == 0 or not page:
                page.append(MobAtAGlance(mob.heading, mob.together, []))
                lines += 2
            page[-1].glances.append(glance)
            lines += glance.lines
    yield page, lines <= ROOMY_LINES
