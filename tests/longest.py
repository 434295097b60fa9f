"""A saved mob of the wordiest character that a game can roll."""

from dataclasses import replace
from pathlib import Path

from sheets.cards.filling import card_for
from sheets.cards.longest import longest_roster
from sheets.roster.writing import roster_json
from tests.paper import card_words
from tests.scripted import game


def save_longest(name, stage, copies):
    ruleset = game(name, tuple(game(name).shape.options))
    roster = longest_roster(ruleset, ruleset.stage_named(stage))
    mob = tuple(replace(roster.characters[0], id=f"A{n + 1}") for n in range(copies))
    Path("long.json").write_text(roster_json(replace(roster, characters=mob)), encoding="utf-8")
    return card_words(card_for(mob[0], roster))
