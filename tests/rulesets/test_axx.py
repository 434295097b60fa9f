from fractions import Fraction

import pytest

from tests.scripted import odds, one, percent

SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
AVERAGE = dict.fromkeys(SCORES, 10)


def peasant(dice=None, **pins):
    return one("axx", dice, **{"kindred": "Elf", **AVERAGE, **pins})


def test_scores_are_3d6_in_order():
    dice = {f"rolled_{score}": [n, n, 1] for n, score in enumerate(SCORES, 1)}
    rolled = one("axx", dice, kindred="Elf")
    assert [rolled[score] for score in SCORES] == [3, 5, 7, 9, 11, 13]


@pytest.mark.parametrize(
    ("scores", "modifier"),
    [
        ((3,), -3),
        ((4, 5), -2),
        ((6, 8), -1),
        ((9, 12), 0),
        ((13, 15), 1),
        ((16, 17), 2),
        ((18,), 3),
    ],
)
def test_saves_and_henchman_limit_follow_the_modifier(scores, modifier):
    for score in scores:
        rolled = peasant(CON=score, DEX=score, WIS=score, CHA=score)
        assert (rolled["Body"], rolled["Dodge"], rolled["Will"]) == (modifier,) * 3
        assert rolled["henchman_limit"] == max(1, modifier + 1)
        assert rolled["AC"] == 10


def test_hp_is_d4_plus_con_and_at_least_one():
    assert peasant({"HP": 3}, CON=16)["HP"] == 5
    assert peasant({"HP": 2}, CON=3)["HP"] == 1


def test_a_humans_bonus_goes_to_a_score_with_room_for_it():
    dice = {f"rolled_{score}": [6, 6, 6] for score in SCORES} | {"rolled_WIS": [1, 2, 3]}
    rolled = one("axx", dice, kindred="Human")
    assert [rolled[score] for score in SCORES] == [18, 18, 18, 18, 7, 18]
    assert one("axx", dice, kindred="Human", boost="STR")["STR"] == 18


def test_a_dwarf_adds_two_to_body_and_slots_equal_strength():
    rolled = peasant(kindred="Dwarf", CON=13, STR=7)
    assert (rolled["Body"], rolled["slots"]) == (3, 7)


@pytest.mark.parametrize(
    ("occupation", "attack"),
    [
        ("Hunter", "Short bow: −1 to hit, d6."),
        ("Fisher", "Gutting knife: +2 to hit, d4+3"),
        ("Tanner", "Flensing knife: +2 to hit, d4+3"),
        ("Cutpurse", "Thin blade: +2 to hit, d4+3"),
        ("Woodcutter", "Felling axe: +2 to hit, d6+3"),
        ("Orphan of the host", "Notched sword: +2 to hit, d6+3"),
        ("Farmer", "Sickle: +0 to hit, d4+3"),
        ("Mason", "Maul: +0 to hit, d4+3"),
        ("Beggar", "Whatever is to hand: +0 to hit, d4+3"),
    ],
)
def test_the_attack_counts_weapon_scores_and_kindred(occupation, attack):
    says = peasant(kindred="Half-Orc", STR=16, DEX=8, occupation=occupation).says
    assert attack in says.replace(" (missile)", ".")


def test_the_d20_gives_the_texts_occupations():
    faces = {1: "Farmer", 11: "Cutpurse", 12: "Acolyte", 20: "Orphan of the host"}
    assert {face: peasant({"occupation": face})["occupation"] for face in faces} == faces
    assert peasant(occupation="Cutpurse")["lean"] == "Thief"
    assert peasant(occupation="Acolyte")["lean"] == "Cleric"


def test_odds():
    assert list(odds("axx", "occupation").values()) == [Fraction(1, 20)] * 20
    assert sorted(map(percent, odds("axx", "kindred").values())) == [10, 10, 10, 10, 60]
    hp = {points: percent(chance) for points, chance in odds("axx", "HP", kindred="Dwarf").items()}
    assert hp == {1: 26.273, 2: 23.727, 3: 23.727, 4: 18.519, 5: 6.481, 6: 1.157, 7: 0.116}


@pytest.mark.parametrize(
    ("name", "hp", "ac", "attack", "saves"),
    [
        ("Fighter", 9, 16, 1, (3, 2, 0)),
        ("Barbarian", 11, 12, 1, (1, 2, 0)),
        ("Ranger", 9, 11, 1, (3, 2, 0)),
        ("Cleric", 7, 15, 1, (1, 2, 2)),
        ("Thief", 7, 12, 1, (1, 4, 0)),
        ("Magic-User", 5, 11, 0, (1, 2, 0)),
    ],
)
def test_level_one_by_class(name, hp, ac, attack, saves):
    hero = peasant(stage="level-1", class_=name, CON=13, DEX=16)
    assert (hero["HP"], hero["AC"], hero["base_attack"]) == (hp, ac, attack)
    assert (hero["Body"], hero["Dodge"], hero["Will"]) == saves


def test_casters_gain_a_slot_for_a_modifier_of_one():
    assert peasant(stage="level-1", class_="Cleric", WIS=13)["spell_slots"] == 2
    assert peasant(stage="level-1", class_="Magic-User", WIS=13)["spell_slots"] == 1


def test_a_halfling_barbarian_has_no_two_handed_weapon():
    assert (
        "Heavy weapon (To hit: +1, Damage: d10)"
        in peasant(stage="level-1", class_="Barbarian").says
    )
    small = peasant(stage="level-1", class_="Barbarian", kindred="Halfling")
    assert "Medium weapon (To hit: +1, Damage: d6)" in small.says


def test_the_tie_is_a_d6():
    assert "Debt. You owe 200 GP" in peasant({"tie": 3}, stage="level-1").says


def test_hirelings():
    assert peasant(stage="torchbearer")["wage"] == peasant(stage="link-boy")["wage"] == 1
    soldier = peasant({"HP": 8}, stage="man-at-arms", CON=13)
    assert (soldier["wage"], soldier["HP"], soldier["AC"], soldier["to_hit"]) == (5, 9, 11, 1)
    assert peasant(stage="specialist")["wage"] == ""


def test_each_level_of_a_henchman_adds_a_hit_die_and_con_but_at_least_one():
    rolled = peasant({"HP_gains": [1, 6, 4]}, stage="henchman", class_="Thief", level=4, CON=5)
    assert rolled["HP"] == (6 - 2) + 1 + 4 + 2
    assert (rolled["base_attack"], rolled["Will"]) == (2, 2)
    assert "wage" not in rolled
