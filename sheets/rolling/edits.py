"""What happens to one character between the mob and graduation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sheets.errors import SheetsError, about
from sheets.rolling.mobs import TRIES, Roller
from sheets.rolling.pins import sort_pins
from sheets.rolling.recalculation import Recalculation
from sheets.rolling.worksheet import Worksheet
from sheets.roster.character import Character, Status
from sheets.roster.model import Roster
from sheets.rules.formulas.formula import Roll, walk
from sheets.rules.formulas.values import as_number
from sheets.rules.ruleset import Field, Stage


@dataclass(frozen=True)
class Edit:
    pins: Mapping[str, str] = field(default_factory=dict)
    reroll: bool = False
    reroll_fields: Sequence[str] = ()
    loot: Sequence[str] = ()
    scars: Sequence[str] = ()
    xp: int | None = None
    status: Status | None = None
    cause: str = ""
    force: bool = False


def edited(roster: Roster, character: Character, edit: Edit) -> Character:
    mob = [other for other in roster.mobs[character.mob] if other is not character]
    if edit.reroll:
        character = Roller(roster).roll(character.id, mob, character.rerolls + 1)
    if edit.reroll_fields:
        character = _rerolled(roster, character, edit.reroll_fields, mob)
    with about("pins"):
        character = _with_pins(roster, character, edit.pins, edit.force)
    if edit.xp is not None:
        earned = as_number(character.values[character.stage.field_named("XP").key]) + edit.xp
        character = _with_pins(roster, character, {"XP": str(earned)}, edit.force)
    if edit.status:
        character = replace(character, status=edit.status, cause=edit.cause)
    return replace(
        character, loot=(*character.loot, *edit.loot), scars=(*character.scars, *edit.scars)
    )


def _with_pins(roster: Roster, old: Character, pins: Mapping[str, str], force: bool) -> Character:
    [keyed] = sort_pins(pins, [old.stage])
    return Recalculation(roster, old, keyed).result(map(old.stage.fields.__getitem__, keyed), force)


def _rerolled(
    roster: Roster, character: Character, names: Sequence[str], mob: Sequence[Character]
) -> Character:
    stage, roller = character.stage, Roller(roster)
    with about("reroll_fields"):
        keys = {key for name in names for key in _dice_behind(stage.field_named(name), stage)}
    # A rule that an earlier edit already broke cannot bind this roll.
    binding = not roller.house_rules.broken_by(Worksheet(roster, character), mob)
    for _ in range(TRIES):
        character = Recalculation(roster, character, {}, keys).result((), force=False)
        if "name" in keys:
            character = roller.with_fresh_name(character)
        broken = roller.house_rules.broken_by(Worksheet(roster, character), mob)
        if not (binding and broken):
            return character
    raise SheetsError(f"Gave up on {character} after {TRIES:,} tries: ", *broken)


def _dice_behind(field: Field, stage: Stage) -> set[str]:
    """The field, and the hidden fields that roll its dice for it."""
    needed = map(stage.fields.__getitem__, stage.links[field.key].needs)
    return {field.key} | {
        other.key
        for other in needed
        if other.slot == "hidden"
        and other.formula
        and (other.times or any(isinstance(node, Roll) for node in walk(other.formula.root)))
    }
