from dataclasses import replace
from fractions import Fraction

import pytest

from sheets.cards.filling import mob_entries
from sheets.rolling.enumeration import exact_odds
from sheets.roster.model import Roster
from tests.scripted import crowd, game, odds, one, percent

STATS = ("BODY", "HEART", "MIND", "SKILL")


@pytest.mark.parametrize(
    ("face", "race", "die"),
    [
        (1, "Dwarf", 8),
        (2, "Elf", 8),
        (3, "Gnome", 4),
        (4, "Halfling", 6),
        (19, "Human", 8),
        (20, "Orc", 8),
    ],
)
def test_race_and_hit_die(face, race, die):
    assert one("begone", {"race": face})["race"] == race
    assert sorted(odds("begone", "HP", race=race)) == list(range(1, die + 1))
    assert one("begone", stage="level-1", race=race)["HP"] == die


@pytest.mark.parametrize(
    ("face", "count", "example"),
    [(1, 10, "Riposte"), (2, 1, "Soul Die"), (3, 10, "Sleep"), (4, 10, "Alchemy")],
)
def test_the_raised_stat_gives_the_special_ability(face, count, example):
    rolled = one("begone", {"raised": face})
    assert [rolled[stat] for stat in STATS] == [int(n == face) for n in (1, 2, 3, 4)]
    specials = [
        c.values["special"].name
        for c in crowd("begone", 200, pins={"raised": STATS[face - 1]}).characters
    ]
    assert len(set(specials)) == count
    assert example in specials


def test_a_pinned_special_brings_its_stat():
    assert one("begone", special="Cleave")["BODY"] == 1


@pytest.mark.parametrize(
    ("face", "with_body", "with_skill"),
    [
        (5, "d4+1", "d4"),
        (8, "d6+1", "d6"),
        (12, "d8+1", "d8"),
        (13, "d10+1", "d10"),
        (15, "d6+1", "d6"),
        (17, "d8+1", "d8"),
        (18, "d10", "d10+1"),
        (19, "d10", "d10+1"),
        (20, "d12", "d12+1"),
    ],
)
def test_damage_is_worked_out(face, with_body, with_skill):
    assert one("begone", {"weapon": face}, raised="BODY")["damage"] == with_body
    rolled = one("begone", {"weapon": face}, raised="SKILL")
    assert rolled["damage"] == with_skill
    assert ("reloading" in rolled.says) == (face >= 18)


def test_armor_and_shields_count_in_ac():
    assert [one("begone", {"item": n})["AC"] for n in range(15, 21)] == [10, 12, 11, 10, 12, 14]


def test_the_soul_die_prints_all_five_uses():
    says = one("begone", raised="HEART").says
    for use in ("turn undead", "heal d8", "d8 off", "not crippling", "temporary", "short rest"):
        assert use in says


def test_odds():
    assert sorted(map(percent, odds("begone", "race").values())) == [5, 5, 5, 5, 5, 75]
    assert sum(hp * chance for hp, chance in odds("begone", "HP").items()) == Fraction(435, 100)
    assert odds("begone", "raised") == dict.fromkeys(STATS, Fraction(1, 4))


def test_a_mobs_initiative_is_its_highest_skill():
    mob = crowd("begone", 4).characters

    def initiative(chance):
        members = [replace(c, values={"skill": int(chance((c.id,)).roll(4) == 4)}) for c in mob]
        return mob_entries(members[0], Roster(game("begone"), "", characters=tuple(members)))[
            0
        ].value

    assert percent(exact_odds(initiative, 256)["1"]) == 68.359


def test_level_one_may_raise_the_same_stat_and_damage_follows():
    hero = one("begone", stage="level-1", raised="BODY", raise_="BODY", weapon="Bow")
    assert (hero["BODY"], hero["damage"], hero["class"], hero["alignment"]) == (2, "d8+2", "", "")


def test_the_sheet_says_whose_pick_the_raise_was():
    assert "a random pick" in one("begone", stage="level-1").says
    assert "your pick" in one("begone", stage="level-1", raise_="MIND").says


def test_a_gnome_with_a_musket_gets_a_note_and_the_soul_die_a_box():
    assert "too big" in one("begone", race="Gnome", weapon="Musket").says
    assert "too big" not in one("begone", race="Human", weapon="Musket").says
    for stat, boxes in (("HEART", 1), ("BODY", 0)):
        assert len(one("begone", race="Human", raised=stat).card.traits[0].boxes) == boxes
