"""Every class at every level. Three values are levels 1, 2 and 3."""

import json
from pathlib import Path

import pytest

from tests.paper import page_texts, shows
from tests.scripted import one

SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
# Hit die; attack; what it adds to Body, Dodge and Will; AC; move; XP for level 2.
CLASSES = {
    "Fighter": (8, (1, 2, 3), (2, 0, 0), 15, 20, 2000),
    "Barbarian": (10, (1, 2, 3), (0, 0, 0), 11, 40, 2000),
    "Ranger": (8, (1, 2, 3), (2, 0, 0), 10, 30, 2000),
    "Cleric": (6, (1, 1, 2), (0, 0, 2), 14, 20, 2000),
    "Thief": (6, (1, 1, 2), (0, 2, 0), 11, 30, 1500),
    "Magic-User": (4, (0, 1, 1), (0, 0, 0), 10, 30, 2500),
}


def hero(name, level=1, dice=None, **pins):
    plain = dict.fromkeys(SCORES, 10) | {"kindred": "Elf", "occupation": "Hunter"}
    return one("axx", dice, stage=f"level-{level}", class_=name, **plain | pins)


def fields(id="A1"):
    saved = json.loads(Path("r.json").read_bytes())["characters"]
    return next(c["fields"] for c in saved if c["id"] == id)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("name", CLASSES)
def test_each_class_at_each_level(name, level):
    die, attack, saves, ac, move, xp = CLASSES[name]
    rolled = hero(name, level, {"HP_gains": [die, 2]}, CON=13)
    assert rolled["HP"] == die + 1 + sum([die + 1, 3][: level - 1])
    due = [bonus + level // 2 + score for bonus, score in zip(saves, (1, 0, 0), strict=True)]
    assert [rolled[save] for save in ("Body", "Dodge", "Will")] == due
    assert rolled.grids["weapons"][0]["To hit"] == f"+{attack[level - 1]}"
    assert (rolled["AC"], rolled["move"], rolled["XP_needed"]) == (ac, move, xp * 2 ** (level - 1))
    assert len(rolled.lines["pack"]) == 10


@pytest.mark.parametrize(
    ("level", "slots"),
    [
        (1, "2 first-level"),
        (2, "3 first-level"),
        (3, "3 first-level, 1 second-level"),
        (4, "4 first-level, 2 second-level"),
        (6, "5 first-level, 2 second-level, 2 third-level"),
    ],
)
def test_spell_slots_follow_the_level_with_one_more_for_a_good_score(level, slots):
    for name, score, spells in (("Cleric", "WIS", 4), ("Magic-User", "INT", 2)):
        rolled = one("axx", stage="level-1", class_=name, level=level, **{score: 13})
        assert f"Each day: {slots}\n" in rolled.says
        assert len(set(rolled["spell_list"])) == spells


def test_class_checks_add_the_level_and_a_weapon_outside_the_class_is_at_minus_2():
    thief = hero("Thief", 3, DEX=13)
    assert "climbing at d20+6" in thief.says
    assert [row["To hit"] for row in thief.grids["weapons"]] == ["+2", "+1"]
    assert "roll d20+3 against 10" in hero("Cleric", 2, WIS=13).says


@pytest.mark.exhaustive
@pytest.mark.parametrize("found", ["armor=Plate", "AC=16"])
@pytest.mark.parametrize(
    ("name", "ac"), [("Fighter", 17), ("Ranger", 16), ("Thief", 11), ("Magic-User", 10)]
)
def test_armor_from_the_funnel_stays_on_if_the_class_may_wear_it(run, found, name, ac):
    run("roll", "--count", 1, "--set", "DEX=10", "-o", "r.json")
    run("edit", "r.json", "A1", "--set", found)
    assert fields()["AC"] == 16
    run("graduate", "r.json", "A1", "--set", f"class={name}", "-o", "g.html")
    assert fields()["AC"] == ac
    assert fields()["armor"]


def test_found_weapons_are_named_by_their_kind_and_xp_rises_with_the_level():
    rolled = hero("Fighter", 3, weapons="Bardiche (as heavy), Sword +1")
    assert [row["Damage"] for row in rolled.grids["weapons"]] == ["d10", "d6+1"]
    assert rolled["XP"] == 4000


def test_hirelings_have_their_things_and_a_specialist_keeps_the_knack(run):
    assert "A torch" in one("axx", stage="torchbearer").says
    assert "A torch" not in one("axx", stage="porter").says
    assert "Level 1" in one("axx", stage="man-at-arms").says
    run("roll", "--stage", "specialist", "--set", "specialty=Sapper", "--count", 1, "-o", "r.json")
    run("graduate", "r.json", "A1", "-o", "g.html")
    assert "tunnels, props" in run("roll", "r.json").stdout


def test_a_pocket_zine_prints_the_table_that_it_cites(run):
    run("zine", "--players", 1, "-o", "z.pdf")
    assert shows("".join(page_texts("z.pdf")), "Brush with Death", "5 Grievous Wound")
