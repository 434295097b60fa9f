"""The wordiest character that a ruleset can roll, for proving that its cards fit."""

from collections.abc import Iterator
from dataclasses import replace

from sheets.cards.filling import card_for
from sheets.rolling.chance import Key
from sheets.rolling.mobs import carried_into
from sheets.rolling.worksheet import Worksheet
from sheets.roster.character import Character
from sheets.roster.model import Roster, Terms
from sheets.rules.formulas.formula import Highest
from sheets.rules.formulas.values import Dice, Value, as_list
from sheets.rules.ruleset import Field, Ruleset, Stage
from sheets.rules.tables.table import Row, Table

# Trying a row means making a whole card, so only the wordiest few of a table are tried.
_ROWS_TRIED = 25


def _highest(key: Key) -> Dice:
    return Highest()


def _words(row: Row) -> int:
    return len(row.name) + sum(len(cell.source) for cell in row.texts.values())


class _Wordy(Worksheet):
    def draw(self, table: str, dice: Dice) -> Value:
        rolled_on: Table = self.roster.ruleset.tables[table]
        return max((row for row in rolled_on.rows if not row.again), key=_words, default=None)


def longest_roster(ruleset: Ruleset, stage: Stage) -> Roster:
    """One character with every die at its highest and each table's longest rows, legal or not."""
    roster = Roster(ruleset, "longest", Terms(str(stage.name)))
    character = Character("A1", stage.path[0])
    for step in stage.path:
        start = carried_into(step, character) if step.parent else character
        character = _filled(roster, start, {})
        chosen: dict[str, Value] = {}
        for field in step.own_fields:
            if candidates := list(_candidates(roster, character, field)):
                tried = [_filled(roster, start, {**chosen, field.key: v}) for v in candidates]
                character = max(tried, key=lambda character: _length(character, roster))
                chosen[field.key] = character.values[field.key]
    return replace(roster, characters=(character,))


def _filled(roster: Roster, start: Character, chosen: dict[str, Value]) -> Character:
    begun = replace(start, values={**start.values, **chosen})
    return replace(start, values=_Wordy(roster, begun, chance=_highest).fill())


def _candidates(roster: Roster, character: Character, field: Field) -> Iterator[Value]:
    value = character.values.get(field.key)
    if not field.is_drawn or (value is None and not field.at):
        return
    every = Worksheet(roster, character).rows_for(field)
    rows = sorted((row for row in every if not row.again), key=_words, reverse=True)
    if field.takes_all:
        yield tuple(rows)
    elif field.times:
        most = max(len(as_list(value)) + bool(field.plus), *(row.again for row in every))
        yield tuple(rows[:most])
        yield tuple(sorted(rows, key=lambda row: -len(row.name))[:most])
    else:
        yield from rows[:_ROWS_TRIED]


def _length(character: Character, roster: Roster) -> int:
    return len(repr(card_for(character, roster)))
