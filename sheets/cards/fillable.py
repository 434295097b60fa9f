"""Cards to type on, for playing online."""

from dataclasses import replace

from sheets.cards.card import Card, Entry
from sheets.cards.mob import Mob


def fillable(mob: Mob, experience: str) -> Mob:
    return replace(mob, cards=[_with_inputs(card, experience) for card in mob.cards])


def _with_inputs(card: Card, experience: str) -> Card:
    """Name, HP, XP, loot and notes become form fields, and so does every line to write on."""
    form = card.id or "blank"

    def inputs(entries: tuple[Entry, ...], all_values: bool = False) -> tuple[Entry, ...]:
        return tuple(
            replace(entry, input=f"{form}_{entry.field}")
            if entry.write_in or entry.lines or entry.grid or (all_values and entry.value)
            else entry
            for entry in entries
        )

    tracks = card.tracks
    if not any(entry.field.casefold() == experience.casefold() for entry in tracks):
        tracks += (Entry(experience, experience, write_in=True),)
    return replace(
        card,
        form=form,
        identity=inputs(card.identity),
        scores=inputs(card.scores),
        vitals=inputs(card.vitals),
        traits=inputs(card.traits),
        gear=inputs(card.gear),
        tracks=inputs(tracks, all_values=True),
        past=inputs(card.past),
    )
