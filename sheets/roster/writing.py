"""A roster as JSON."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from hashlib import blake2b
from typing import Any

from sheets.roster.character import Character, Values
from sheets.roster.model import Roster
from sheets.rules.formulas.values import Record, Value, as_list
from sheets.rules.ruleset import Ruleset, Stage
from sheets.rules.tables.table import Row

FORMAT = 1


def plain(value: Value) -> Any:
    """A value as JSON holds it: a row is its name, and several are a list."""
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.name if isinstance(value, Record) else value


def roster_json(roster: Roster) -> str:
    terms = roster.terms
    optional = {
        "stage": terms.stage,
        "set": terms.pins,
        "require": terms.require,
        "varied": terms.varied,
        "pack": roster.plan and asdict(roster.plan),
    }
    head = {
        "format": FORMAT,
        "ruleset": roster.ruleset.name,
        "seed": roster.seed,
        "options": roster.ruleset.options,
        **{key: value for key, value in optional.items() if value},
    }
    characters = [_character_data(c, roster.ruleset) for c in roster.characters]
    rules = rules_data(roster.ruleset)
    whole = {**head, "characters": characters, "rules": rules}
    head["as_rolled"] = seal(whole) if roster.as_rolled is None else roster.as_rolled
    # A character to a line, and the long copy of the rules last, where it is out of the way.
    people = ",\n  ".join(map(_dump, characters))
    return f'{_dump(head)[:-1]},\n "characters": [\n  {people}\n ],\n "rules": {_dump(rules)}}}\n'


def rules_data(ruleset: Ruleset) -> dict[str, Any]:
    return ruleset.shape.model_dump(mode="json", by_alias=True, exclude_unset=True)


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def digest(data: object) -> str:
    return blake2b(json.dumps(data, sort_keys=True).encode(), digest_size=8).hexdigest()


def seal(data: Mapping[str, object]) -> str:
    """A digest of everything in a roster that a GM could change by hand."""
    return digest({key: value for key, value in data.items() if key != "as_rolled"})


def _stage_data(stage: Stage, values: Values, ruleset: Ruleset) -> dict[str, Any]:
    fields, rows = {}, {}
    for key, value in values.items():
        if value is not None:
            name = stage.fields[key].name
            fields[name] = plain(value)
            drawn = [item for item in as_list(value) if isinstance(item, Row)]
            if any(ruleset.tables[row.table].named(row.name)[:1] != [row] for row in drawn):
                rows[name] = [row.index for row in drawn]
    return {"stage": stage.name, "fields": fields, **({"rows": rows} if rows else {})}


def _character_data(character: Character, ruleset: Ruleset) -> dict[str, Any]:
    optional = {
        "pinned": sorted(character.pinned),
        "rerolls": character.rerolls,
        "field_rerolls": character.field_rerolls,
        "status": character.status if character.status != "alive" else None,
        "cause": character.cause,
        "loot": character.loot,
        "scars": character.scars,
        "rulings": character.rulings,
        "past": [_stage_data(past.stage, past.values, ruleset) for past in character.past],
    }
    return {
        "id": character.id,
        **_stage_data(character.stage, character.values, ruleset),
        **{key: value for key, value in optional.items() if value},
    }
