"""A character as the templates see them: words in slots, with no rules left to apply."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    """One thing on a card. With no value, it is a place to write."""

    field: str
    label: str
    value: str = ""
    note: str = ""
    # Tick boxes, each with its label if it has one.
    boxes: tuple[str, ...] = ()
    write_in: bool = False
    badge: bool = False
    # The name of its form field, on a fillable sheet.
    input: str = ""


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    stage: str
    hp: Entry
    subtitle: tuple[str, ...] = ()
    identity: tuple[Entry, ...] = ()
    scores: tuple[Entry, ...] = ()
    vitals: tuple[Entry, ...] = ()
    traits: tuple[Entry, ...] = ()
    gear: tuple[Entry, ...] = ()
    tracks: tuple[Entry, ...] = ()
    loot: tuple[str, ...] = ()
    player: str = ""
    status: str = "alive"
    cause: str = ""
    # A line on how to play the character, for documents with room for one.
    prompt: str = ""
    # What the portrait follows from, and the tags that steer it.
    likeness: str = ""
    looks: tuple[str, ...] = ()
    emblem: str = ""
    # What the names of its form fields start with, on a fillable sheet.
    form: str = ""

    @property
    def who(self) -> str:
        return f"{self.id} ({self.name[:40]})" if self.name else self.id or "The blank sheet"

    @property
    def badges(self) -> list[Entry]:
        return [entry for entry in self.vitals if entry.badge]

    @property
    def attacks(self) -> list[Entry]:
        return [entry for entry in self.vitals if not entry.badge]
