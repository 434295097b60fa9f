"""What a GM can say in a ruleset, with no Python."""

import json
import shutil
from pathlib import Path

import pytest

from tests.paper import assert_fit_to_print, page_texts, shows
from tests.scripted import one, tiny_game, write

SAMPLE = Path(__file__).parents[1] / "samples" / "format-2" / "ruleset.yaml"


@pytest.fixture
def game():
    return shutil.copy(SAMPLE, "torchlight.yaml")


def people(run, *flags):
    rolled = run("roll", *flags, "--seed", 1, "--format", "json").stdout
    return [character["fields"] for character in json.loads(rolled)["characters"]]


def test_dice_are_rolled_again_until_they_meet_the_rules(run, game):
    for person in people(run, game, "--count", 200):
        assert max(person["Might"], person["Wits"]) >= 14
        assert person["Wits"] >= 6
        assert person["HP"] > 1
    assert one(game, {"HP": [1, 1, 3]})["HP"] == 3


@pytest.mark.exhaustive
def test_a_condition_that_no_roll_meets_is_refused(refused):
    assert "a 14 or more" in refused("roll", tiny_game("a: {formula: d6, where: a >= 14}"))


def test_each_class_rolls_on_its_own_talents(run, refused, game):
    rolled = people(run, game, "--stage", "level-1", "--count", 100)
    due = {("Fighter", "Strong"), ("Fighter", "Grim"), ("Thief", "Quick")}
    assert {(person["class"], person["talent"]) for person in rolled} == due
    run("roll", game, "--stage", "level-1", "--set", "class=Fighter", "--count", 1, "-o", "r.json")
    assert "not on class.talents" in refused("edit", "r.json", "A1", "--set", "talent=Quick")
    assert "-> Quick" in run("edit", "r.json", "A1", "--set", "class=Thief").stderr


def test_a_raised_score_keeps_its_modifier_and_what_reads_it_follows(game):
    dice = {"Might": [6, 6, 2]}
    strong = one(game, dice, stage="level-1", class_="Fighter", talent="Strong")
    assert "Might 16 (+3)" in strong.says
    assert "Defense 13" in strong.says
    assert len(strong.lines["pack"]) == 16
    assert strong["pack"] == one(game, dice)["pack"]


def test_a_grid_follows_the_level_and_leaves_out_what_is_empty(game):
    def checks(name, stage):
        return one(game, {"Might": [6, 6, 2]}, stage=stage, class_=name, Might=14).grids["checks"]

    assert checks("Thief", "level-1") == [{"Sneak": "2", "Lift": "140 lb"}]
    assert checks("Thief", "level-2") == [{"Sneak": "4", "Lift": "140 lb"}]
    assert checks("Fighter", "level-2") == [{"Lift": "140 lb"}]


def test_it_prints_with_numbered_lines(run, game):
    run("print", game, "--stage", "level-1", "--count", 1, "--set", "pack=Rope,Lamp", "-o", "s.pdf")
    assert shows(page_texts("s.pdf")[0], "Gear slots", "1 Rope", "2 Lamp", "3 4 5", "Oaths")
    assert_fit_to_print("s.pdf")
    assert "no faults" in run("check", game).stdout


def test_a_word_agrees_with_its_number(game):
    assert [one(game, {"candles": n})["candles"] for n in (1, 2)] == ["1 candle", "2 candles"]


def test_a_label_changes_without_the_formula(run):
    source = write("mine.yaml", "extends: dcc\nstages: {zero: {vitals: {AC: {label: Defense}}}}")
    assert "Defense 11" in one(source, Agility=13, Luck=10).says
    assert people(run, source) == people(run, "dcc")


def test_a_table_with_its_own_columns_still_has_those_that_the_game_reads():
    rows = "{columns: {hit_die: {formula: d20}}, rows: [Bard]}"
    source = write("mine.yaml", f"extends: dcc\ntables: {{classes: {rows}}}")
    assert (
        one(source, {"HP_gains": 20, "hit_roll": 1}, stage="level-1", Stamina=10, Luck=10)["HP"]
        == 21
    )


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("a: {formula: d6, badge: yes}", "line 6: `badge` does nothing"),
        ("a: {table: t, duplicates: reroll}", "`duplicates` does nothing"),
        ("a: {table: t, at: 1, prefer: a is 'x'}", "`prefer` does nothing"),
    ],
)
def test_a_key_with_no_effect_is_reported(run, field, words):
    assert words in run("roll", tiny_game(field, "tables: {t: {rows: [x]}}")).stderr


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("add_to('d6+1', 2)", "d6+3"),
        ("add_to('d6+1', -1)", "d6"),
        ("add_to('2d4', -1)", "2d4−1"),
        ("add_to(1, 2)", "3"),
        ("nth(2, 5, 6, 7)", 6),
        ("nth(9, 5, 6, 7)", 7),
        ("by_hand(HP)", False),
    ],
)
def test_functions(formula, value):
    assert one(tiny_game(f'a: "{formula}"'))["a"] == value


def test_gear_slots_take_things_that_are_in_no_table_and_a_label_names_its_field(run, game):
    run("roll", game, "--count", 1, "-o", "r.json")
    run("edit", "r.json", "A1", "--set", "Gear slots=Rope, Silver eel")
    assert "Gear slots: Rope; Silver eel" in run("roll", "r.json").stdout


def test_check_reports_a_comparison_with_a_misspelled_row(run):
    source = tiny_game("a: {table: t}\nb: a is 'Brawney'", "tables: {t: {rows: [Brawny]}}")
    assert "line 7: a is never 'Brawney'. Did you mean 'Brawny'?" in run("check", source).stderr
