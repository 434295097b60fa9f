"""A saved mob of the wordiest character that a game can roll, and the words its card must show."""

import json
import re
from dataclasses import replace
from pathlib import Path

from sheets.cards.longest import longest_roster
from sheets.roster.writing import roster_json
from tests.scripted import game

PLAYER = "Maximilian Thorne"


def save_longest(name, stage, copies, brief=True):
    ruleset = game(name, tuple(game(name).shape.options))
    roster = longest_roster(ruleset, ruleset.stage_named(stage))
    mob = tuple(replace(roster.characters[0], id=f"A{n + 1}", player=PLAYER) for n in range(copies))
    Path("long.json").write_text(roster_json(replace(roster, characters=mob)), encoding="utf-8")
    [saved, *_] = json.loads(Path("long.json").read_text(encoding="utf-8"))["characters"]
    return [saved["id"], saved["player"], *words_due(saved, ruleset, brief)]


def words_due(saved, ruleset, brief):
    """Each value in the roster that the rules print as it is, and the cells that they quote."""
    stage = ruleset.stage_named(saved["stage"])
    for name, value in saved["fields"].items():
        field = stage.fields[name.casefold()]
        if field.slot == "hidden" or (brief and (field.brief or field.lines)):
            continue
        for item in value if isinstance(value, list) else [value]:
            if not (field.shape.show or isinstance(item, bool)):
                yield str(item).replace("-", "−") if isinstance(item, int) else item
            printed = f"{field.shape.show or ''} {field.shape.note or ''}"
            tables = stage.links[field.key].tables
            rows = [row for table in tables for row in table.named(str(item))]
            for column in re.findall(rf"\{{{name}\.(\w+)\}}", printed) if len(rows) == 1 else ():
                if cell := rows[0].texts.get(column.casefold()):
                    yield from re.split(r"\{.*?\}", cell.source)
