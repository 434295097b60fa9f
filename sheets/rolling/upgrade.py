"""The same people under newer rules: their lives are replayed with the same dice and choices."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from sheets.errors import SheetsError
from sheets.rolling.mobs import carried_into
from sheets.rolling.worksheet import Worksheet
from sheets.roster.character import Character, Past
from sheets.roster.model import Roster
from sheets.roster.writing import plain
from sheets.rules.formulas.formula import rolls_dice
from sheets.rules.formulas.values import Value, as_text
from sheets.rules.ruleset import Field, Ruleset, Stage
from sheets.rules.tables.table import Row


def under_new_rules(roster: Roster, ruleset: Ruleset) -> Roster:
    new = replace(roster, ruleset=ruleset)
    return replace(
        new,
        characters=tuple(_replayed(character, roster, new) for character in roster.characters),
        former=tuple(_replayed(character, roster, new) for character in roster.former),
    )


def _replayed(old: Character, before: Roster, after: Roster) -> Character:
    lives = (*old.past, Past(old.stage, old.values))
    stages = [_stage_for(life.stage, old, after.ruleset) for life in lives]
    if [stage.root for stage in stages[-1].path] != [stage.root for stage in stages]:
        raise SheetsError(f"{old} cannot be upgraded: another way leads to {old.stage.name} now.")
    new = replace(old, stage=stages[0], values={}, pinned=frozenset(), past=())
    for depth, stage in enumerate(stages):
        pinned = old.pinned if depth == len(old.past) else frozenset()
        then = replace(old, stage=lives[depth].stage, values=lives[depth].values, pinned=pinned)
        start = carried_into(stage, new) if depth else new
        new = _relived(replace(then, past=old.past[:depth]), start, before, after)
    return new


def _stage_for(stage: Stage, who: Character, ruleset: Ruleset) -> Stage:
    if stage.name.casefold() not in ruleset.stages:
        raise SheetsError(f"{who} cannot be upgraded: the stage {stage.name} is gone.")
    return ruleset.stages[stage.name.casefold()]


def _relived(old: Character, start: Character, before: Roster, after: Roster) -> Character:
    """One stage of a life: what was settled stays, and the rest is worked out."""
    stage, carried = start.stage, old.past[-1].values if old.past else {}
    edited: dict[str, Value] = {}
    rolled: dict[str, Value] = {}
    drawn: dict[str, Value] = {}
    for key, value in old.values.items():
        was, field = old.stage.fields[key], stage.fields.get(key)
        inherited = was.origin != old.stage.root and carried.get(key) == value
        if field is None or value is None or (inherited and key not in old.pinned):
            continue
        if key in old.pinned or _edited_by_hand(old, was, before):
            edited[key] = _translated(value, field, old, stage)
        elif was.is_drawn and field.is_drawn and not (field.at or field.takes_all):
            (rolled if isinstance(value, tuple) else drawn)[key] = _translated(
                value, field, old, stage
            )
        elif key == "name" or field.shape.fixed or _is_bare_dice(was, old.stage):
            rolled[key] = _translated(value, field, old, stage)
    settled = edited | rolled
    changed = [k for k, value in (settled | drawn).items() if start.values.get(k, value) != value]
    stale = stage.dependents(changed) - {"name"}
    earlier = {key: value for key, value in start.values.items() if key in stale} | drawn
    values = {key: value for key, value in start.values.items() if key not in (*stale, *drawn)}
    begun = replace(start, values=values | settled, pinned=start.pinned.union(edited))
    try:
        return replace(begun, values=Worksheet(after, begun, earlier=earlier).fill())
    except SheetsError as error:
        raise error.after(f"{old} cannot be upgraded: ") from None


def _is_bare_dice(field: Field, stage: Stage) -> bool:
    return rolls_dice(field.formula) and field.key in stage.independent


def _edited_by_hand(character: Character, field: Field, roster: Roster) -> bool:
    """Whether the value is not the one that its formula gives: a pin that graduation dropped, or a
    change made in the roster's file."""
    if field.is_drawn or field.key == "name" or field.shape.fixed:
        return False
    others: Mapping[str, Value] = {k: v for k, v in character.values.items() if k != field.key}
    with suppress(SheetsError):
        sheet = Worksheet(roster, replace(character, values=others))
        return bool(plain(sheet.fill()[field.key]) != plain(character.values[field.key]))
    return True


def _translated(value: Value, field: Field, who: Character, stage: Stage) -> Value:
    """The value with each row replaced by the new table's row of that name."""
    if isinstance(value, tuple):
        return tuple(_translated(item, field, who, stage) for item in value)
    tables = stage.links[field.key].tables
    if not (isinstance(value, Row) or (tables and value and isinstance(value, str))):
        return value
    rows = [row for table in tables for row in table.named(as_text(value))]
    if not rows and field.is_drawn and not (field.takes_any_name or field.shape.rulings):
        raise SheetsError(
            f"{who} cannot be upgraded: today’s rules have no {field.name} '{as_text(value)}'."
        )
    same_place = (row for row in rows if isinstance(value, Row) and row.index == value.index)
    return next(same_place, rows[0] if rows else as_text(value))
