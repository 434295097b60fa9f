import json
from fractions import Fraction
from pathlib import Path

import pytest

from tests.scripted import crowd, game, odds, one, percent

TABLES = game("psitalent").tables
ABILITIES = [row.name for row in TABLES["abilities"].rows]


def actor(dice=None, **pins):
    """An occupation with no bonus ability."""
    return one("psitalent", dice, occupation="Alchemist", **pins)


def test_the_stand_in_tables_are_whole():
    assert len(odds("psitalent", "occupation")) == 100
    assert len(odds("psitalent", "occupation", ["d200"])) == 200
    assert len(set(ABILITIES)) >= 50
    for row in TABLES["every_occupation"].rows:
        assert all(row.spelled(column) for column in ("weapon", "damage", "gear", "story"))
        assert row.spelled("framing") in (
            "former",
            "failed",
            "persecuted",
            "abandoned",
            "disgraced",
        )
        assert row.spelled("bonus") in (None, *ABILITIES)


@pytest.mark.parametrize(
    ("faces", "rows"),
    [
        ([1, 5], [0, 2]),
        ([5, 6, 2], [2, 3]),
        ([5, 6, 1], [2, 1]),
        ([1, 2, 1], [0, -1]),
        ([99, 100, 2], [-1, 0]),
    ],
)
def test_a_duplicate_moves_on_when_even_and_back_when_odd(faces, rows):
    assert actor({"abilities": faces})["abilities"] == [ABILITIES[row] for row in rows]


def test_a_bonus_ability_joins_the_list_and_is_never_doubled():
    face = 2 * ABILITIES.index("Play Dead") + 1
    abilities = one("psitalent", {"abilities": [face, 2, 1]}, occupation="Actor")["abilities"]
    assert abilities == [ABILITIES[ABILITIES.index("Play Dead") + 1], ABILITIES[0], "Play Dead"]
    for character in crowd("psitalent", 2000, ["d200"]).characters:
        assert len(set(character.values["abilities"])) == len(character.values["abilities"]) >= 2


def test_a_class_ability_prints_as_a_prodigys():
    assert "prodigy" in actor(abilities="Stray Cantrip").says
    assert "prodigy" not in actor(abilities="Tracker").says


@pytest.mark.parametrize(
    ("first", "second", "ability", "talent"),
    [
        (16, 16, "Tracker", "Fast Metabolism"),
        (16, 20, "Tracker", "Spirit Healing"),
        (16, 15, "Tracker", None),
        (16, 15, "Will of Iron", "Object Echo"),
        (16, 19, "Will of Iron", "Telepathy"),
        (17, 20, "Will of Iron", None),
    ],
)
def test_wild_talents(first, second, ability, talent):
    dice = {"first_check": first, "second_check": second}
    assert actor(dice, options=["psitalent"], abilities=ability).get("wild_talent") == talent


def test_odds():
    assert odds("psitalent", "HP") == dict.fromkeys((1, 2, 3), Fraction(1, 3))
    for ability, chance in (("Tracker", 1.25), ("Will of Iron", 1.5)):
        talents = odds("psitalent", "wild_talent", ["psitalent"], abilities=ability)
        assert percent(1 - talents[None]) == chance


def test_options():
    assert not {"species", "wild_talent"} & set(actor())
    assert actor({"species": 20}, options=["species"])["species"] == "Orc"
    assert len(actor(options=["delayed-ability"])["abilities"]) == 1
    [responses] = actor(options=["four-responses"]).card.tracks
    assert responses.boxes == ("Fight", "Flee", "Freeze", "Freak")


def test_a_delayed_ability_is_rolled_later_and_is_never_the_first_again(run):
    run("roll", "psitalent", "--option", "delayed-ability", "--count", 100, "-o", "r.json")
    run("edit", "r.json", "all", "--reroll-field", "second_ability")
    for saved in json.loads(Path("r.json").read_bytes())["characters"]:
        assert saved["fields"]["second_ability"] not in ("", *saved["fields"]["abilities"])
    run("edit", "r.json", "A1", "--set", "second_ability=One of my own")
    assert "One of my own" in run("roll", "r.json").stdout


def test_the_old_numbers_show_at_level_1_until_they_are_overwritten():
    notes = [entry.note for entry in one("psitalent", stage="level-1", hit=14).card.badges]
    assert notes == ["hits", "was 16+", "was 20", "was 19"]
