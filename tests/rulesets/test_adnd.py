from fractions import Fraction

import pytest

from tests.scripted import crowd, odds, one, percent

SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
NO_SKILL = "No skill of measurable worth"
MINIMUMS = {
    "Assassin": (12, 12, 6, 11, 6, 0),
    "Cleric": (6, 0, 6, 6, 9, 6),
    "Druid": (6, 0, 6, 6, 12, 15),
    "Fighter": (9, 6, 7, 0, 6, 6),
    "Illusionist": (6, 16, 0, 15, 6, 6),
    "Magic-User": (0, 6, 6, 9, 6, 6),
    "Monk": (10, 15, 0, 0, 10, 0),
    "Paladin": (12, 6, 9, 9, 13, 17),
    "Ranger": (13, 6, 14, 13, 14, 6),
    "Thief": (6, 9, 6, 6, 0, 6),
}
LIMITS = {
    "Human": [(3, 18)] * 6,
    "Dwarf": [(8, 18), (3, 17), (12, 19), (3, 18), (3, 18), (3, 16)],
    "Elf": [(3, 18), (7, 19), (6, 18), (8, 18), (3, 18), (8, 18)],
    "Gnome": [(6, 18), (3, 18), (8, 18), (7, 18), (3, 18), (3, 18)],
    "Half-Elf": [(3, 18), (6, 18), (6, 18), (4, 18), (3, 18), (3, 18)],
    "Half-Orc": [(6, 18), (3, 17), (13, 19), (3, 17), (3, 14), (3, 12)],
    "Halfling": [(6, 17), (8, 18), (10, 19), (6, 18), (3, 17), (3, 18)],
}


def gifted(dice=None, **pins):
    return one("adnd", dice, **{"race": "Human", **dict.fromkeys(SCORES, 18), **pins})


@pytest.mark.parametrize(
    ("race", "scores", "languages"),
    [
        ("Human", [9, 9, 9, 9], ["Common"]),
        ("Dwarf", [9, 9, 10, 8], ["Common", "Dwarvish"]),
        ("Elf", [9, 10, 8, 9], ["Common", "Elvish"]),
        ("Gnome", [9, 9, 9, 9], ["Common", "Gnomish"]),
        ("Half-Elf", [9, 9, 9, 9], ["Common", "Elvish"]),
        ("Half-Orc", [10, 9, 10, 7], ["Common", "Orcish"]),
        ("Halfling", [8, 10, 9, 9], ["Common", "Halfling"]),
    ],
)
def test_a_pinned_race_is_honoured_and_changes_scores(race, scores, languages):
    changed = ("STR", "DEX", "CON", "CHA")
    rolled = one("adnd", {f"rolled_{score}": [3, 3, 3] for score in changed}, race=race)
    assert [rolled[score] for score in changed] == scores
    assert (rolled["languages"], rolled["alignment"], rolled["XP"]) == (languages, "Neutral", -500)


@pytest.mark.exhaustive
def test_an_unpinned_race_meets_its_limits():
    people = [character.values for character in crowd("adnd", 2000).characters]
    assert {person["race"].name for person in people} == set(LIMITS)
    for person in people:
        for score, (low, high) in zip(SCORES, LIMITS[person["race"].name], strict=True):
            assert low <= max(3, person[score.lower()]) <= high


@pytest.mark.parametrize(
    ("faces", "background"),
    [
        ([5], ["Farmer/gardener"]),
        ([85], [NO_SKILL]),
        ([86, 1, 43], ["Armorer", "Miner"]),
        ([100, 43, 44], ["Miner"]),
        ([90, 70, 43], ["Miner"]),
        ([90, 70, 85], [NO_SKILL]),
    ],
)
def test_backgrounds(faces, background):
    assert one("adnd", {"background": faces})["background"] == background


def test_odds():
    backgrounds = odds("adnd", "background")
    assert percent(backgrounds[NO_SKILL,]) == 18.673
    assert percent(sum(p for trades, p in backgrounds.items() if len(trades) == 2)) == 8.811
    assert percent(sum(p for t, p in backgrounds.items() if "Farmer/gardener" in t)) == 8.043
    assert {gold: p * 9 for gold, p in odds("adnd", "gold").items()} == {
        20: 1,
        30: 2,
        40: 3,
        50: 2,
        60: 1,
    }
    assert odds("adnd", "HP") == dict.fromkeys(range(1, 7), Fraction(1, 6))


@pytest.mark.parametrize(
    ("score", "hit", "damage"),
    [
        (2, -3, -1),
        (3, -3, -1),
        (5, -2, -1),
        (7, -1, 0),
        (15, 0, 0),
        (16, 0, 1),
        (17, 1, 1),
        (18, 1, 2),
        (19, 3, 6),
    ],
)
def test_strength(score, hit, damage):
    rolled = gifted(STR=score)
    assert (rolled["melee"], rolled["melee_damage"]) == (hit, damage)


@pytest.mark.parametrize(
    ("score", "missile", "ac"),
    [
        (3, -3, 14),
        (4, -2, 13),
        (5, -1, 12),
        (6, 0, 11),
        (14, 0, 10),
        (15, 0, 9),
        (16, 1, 8),
        (17, 2, 7),
        (19, 3, 6),
    ],
)
def test_dexterity(score, missile, ac):
    rolled = gifted(DEX=score)
    assert (rolled["missile"], rolled["AC"]) == (missile, ac)


def test_the_weapon_matches_the_proficiency_or_prints_its_penalty():
    assert "Staff: +1 to hit, d6+2" in gifted(proficiency="Quarterstaff").says
    assert "Dagger: +1 to hit, d4+2" in gifted(proficiency="Dagger").says
    assert "Club: −4 to hit, d6+2" in gifted(proficiency="Dart", weapon="Club").says
    assert "Club: +1 to hit" in gifted(proficiency="Dart", weapon="Club", second_weapon="club").says


@pytest.mark.parametrize("name", MINIMUMS)
def test_each_class_opens_at_its_minimums_and_not_below(name):
    least = {score: max(3, n) for score, n in zip(SCORES, MINIMUMS[name], strict=True)}
    assert name in gifted(**least)["open_classes"]
    for score in (score for score, n in least.items() if n > 3):
        assert name not in gifted(**{**least, score: least[score] - 1})["open_classes"]


@pytest.mark.parametrize(
    ("race", "classes"),
    [
        ("Dwarf", "Assassin Cleric Fighter Thief"),
        ("Elf", "Assassin Cleric Fighter Magic-User Thief"),
        ("Gnome", "Assassin Cleric Fighter Illusionist Thief"),
        ("Half-Elf", "Assassin Cleric Druid Fighter Magic-User Ranger Thief"),
        ("Half-Orc", "Assassin Cleric Fighter Thief"),
        ("Halfling", "Druid Fighter Thief"),
    ],
)
def test_classes_by_race(race, classes):
    assert gifted(race=race)["open_classes"] == classes.split()


@pytest.mark.exhaustive
def test_about_13_percent_of_humans_qualify_for_nothing_and_are_told_so():
    humans = crowd("adnd", 3000, pins={"race": "Human"}).characters
    assert sum(not c.values["open_classes"] for c in humans) / 3000 == pytest.approx(0.13, abs=0.02)
    assert "The GM must rule" in gifted(STR=3, DEX=3).says


@pytest.mark.parametrize(
    ("life", "hp", "barred"),
    [
        ("Sedentary", 2, set()),
        ("Active", 3, {"Magic-User", "Illusionist"}),
        ("Laborer", 4, set(MINIMUMS) - {"Fighter", "Paladin", "Ranger"}),
    ],
)
def test_proto_classes(life, hp, barred):
    rolled = gifted({"HP": 2}, options=["proto-classes"], proto_class=life)
    assert (rolled["HP"], set(MINIMUMS) - set(rolled["open_classes"])) == (hp, barred)


def test_a_second_weapon_bars_magic():
    classes = gifted(second_weapon="Club")["open_classes"]
    assert set(MINIMUMS) - set(classes) == {"Magic-User", "Illusionist"}


def test_4d6_keeps_the_best_three():
    rolled = one(
        "adnd", {"INT": [1, 6, 2, 5], "rolled_STR": [4, 4, 1, 4]}, options=["4d6"], race="Human"
    )
    assert (rolled["INT"], rolled["STR"]) == (13, 12)


@pytest.mark.parametrize(
    ("name", "con", "faces", "hp"),
    [
        ("Fighter", 18, [3], 7),
        ("Cleric", 18, [3], 5),
        ("Ranger", 17, [3, 4], 13),
        ("Monk", 15, [1, 1], 4),
        ("Illusionist", 3, [1], 1),
    ],
)
def test_level_one_hp_is_the_class_die_with_con(name, con, faces, hp):
    assert gifted({"HP": faces}, stage="level-1", class_=name, CON=con)["HP"] == hp


@pytest.mark.parametrize(
    ("name", "alignments"),
    [
        ("Paladin", {"Lawful good"}),
        ("Druid", {"Neutral"}),
        ("Monk", {"Lawful good", "Lawful neutral", "Lawful evil"}),
        ("Ranger", {"Lawful good", "Neutral good", "Chaotic good"}),
        ("Assassin", {"Lawful evil", "Neutral evil", "Chaotic evil"}),
    ],
)
def test_alignment_suits_the_class(name, alignments):
    pins = {"class": name, "race": "Human", **dict.fromkeys(SCORES, "18")}
    heroes = crowd("adnd", 40, stage="level-1", pins=pins).characters
    assert {hero.values["alignment"].name for hero in heroes} == alignments
