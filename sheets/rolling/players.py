"""Players who come late, and characters who join a mob or change hands."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from sheets import journal, limits
from sheets.errors import about
from sheets.rolling.mobs import Roller
from sheets.roster.character import Character
from sheets.roster.model import Roster
from sheets.roster.seating import seated, with_seat
from sheets.roster.who import check_player, folded


def _letter_of(roster: Roster, player: str) -> str | None:
    for letter, mob in roster.mobs.items():
        if mob[-1].player and folded(mob[-1].player) == folded(player):
            return letter
    letter = folded(player).removeprefix("mob ").upper()
    # Among hundreds of mobs, AL and JO are letters, but Al and Jo are people.
    is_letter = len(letter) == 1 or player.strip() != player.strip().title()
    return letter if is_letter and letter in roster.mobs else None


def has_mob(roster: Roster, player: str) -> bool:
    return _letter_of(roster, player) is not None


def mob_of(roster: Roster, player: str) -> tuple[str | None, str]:
    """The letter of the mob of this player, or of this letter, and its player's name."""
    if letter := _letter_of(roster, player):
        return letter, roster.mobs[letter][-1].player
    name = check_player(player)
    for known in filter(None, (mob[-1].player for mob in roster.mobs.values())):
        words = folded(known).split()
        if get_close_matches(folded(name), [*words, folded(known)], cutoff=0.75):
            journal.warn(f"{name} is a new player. If you meant {known}, undo this.")
    return None, name


def with_newcomers(
    roster: Roster, player: str | None, count: int | None
) -> tuple[Roster, list[Character]]:
    """A new mob or, by default, enough replacements to bring a player's own up to strength."""
    roster = seated(roster)
    with about("player_names"):
        letter, name = (None, "") if player is None else mob_of(roster, player)
    letter = letter or roster.free_letter()
    mob = [c for c in roster.mobs.get(letter, []) if c.status == "alive"]
    count = count or max(1, roster.strength - len(mob))
    with about("count"):
        total = len(roster.characters) + count
        limits.at_most(count, limits.PRINTED, "characters", "Add fewer.")
        limits.at_most(total, limits.ROLLED, "characters in a roster", "Start another roster.")
    taken = [int(c.id.removeprefix(letter)) for c in roster.everyone if c.letter == letter]
    first, roller = max(taken, default=0) + 1, Roller(roster)
    for number in range(first, first + count):
        mob.append(replace(roller.roll(f"{letter}{number}", mob), player=name))
    roster = replace(roster, characters=(*roster.characters, *mob[-count:]))
    return with_seat(roster, letter), mob[-count:]


def handed_over(roster: Roster, characters: Sequence[Character], player: str) -> Roster:
    """They join the player's mob. For a new player they are the mob, so a whole one is renamed."""
    roster = seated(roster)
    letter, name = mob_of(roster, player)
    first = characters[0].mob
    if letter is None:
        whole = {c.id for c in characters} >= {c.id for c in roster.mobs[first]}
        letter = first if whole else roster.free_letter()
        former = (replace(c, player=name) if c.mob == letter else c for c in roster.former)
        roster = replace(roster, former=tuple(former))
        roster = replace(roster, spares=tuple(mob for mob in roster.spares if mob != letter))
        roster = with_seat(roster, letter, roster.seats.get(first))
    return roster.with_changed(
        replace(c, player=name, joined="" if c.letter == letter else letter) for c in characters
    )
