"""Rosters saved in format 1, moved to today's rules."""

import json
import shutil
from pathlib import Path

import pytest

from scripts.write_editions import FILE, digests
from tests.scripted import GAMES, write

SAMPLES = Path(__file__).parents[1] / "samples"
SCORES = ("Strength", "Agility", "Stamina", "Personality", "Intelligence", "Luck")


def saved():
    return json.loads(Path("r.json").read_bytes())


@pytest.fixture
def old():
    """A house-ruled dcc game with its own trades. A1 is a Warrior, A2 is dead and A3 was edited."""
    shutil.copy(SAMPLES / "format-1" / "dcc-night.json", "r.json")
    return saved()


def test_it_keeps_people_dice_edits_tables_and_house_rules(run, old):
    said = run("upgrade", "r.json").stderr
    assert "Kept your own: rule for keepsake, rule for hit_roll, table occupations" in said
    assert "New stages: level-2, level-3" in said
    new = saved()
    for was, now in zip(old["characters"], new["characters"], strict=True):
        for field in (
            "name",
            "occupation",
            "lucky_sign",
            "keepsake",
            "copper",
            "hit_roll",
            *SCORES,
        ):
            assert now["fields"][field] == was["fields"][field]
        for key in ("status", "cause", "loot", "stage"):
            assert now.get(key) == was.get(key)
    warrior, before = new["characters"][0]["fields"], old["characters"][0]["fields"]
    assert warrior["HP"] == before["HP"] + sum(warrior["HP_gains"]) > before["HP"]
    assert warrior["Reflex"] == before["Reflex"] + 1
    assert f"HP {before['HP']} -> {warrior['HP']}" in said
    assert (warrior["class_abilities"], new["characters"][2]["fields"]["HP"]) == ("Shouts", 9)
    assert "already has today’s rules" in run("upgrade", "r.json").stderr
    run("graduate", "r.json", "A1", "--to", "level-3", "-o", "g.html")


@pytest.mark.exhaustive
def test_it_can_be_undone_and_so_can_what_came_before(run, old):
    run("edit", "r.json", "A3", "--loot", "A cup")
    run("upgrade", "r.json")
    run("edit", "r.json", "A1", "--xp", 5)
    for _ in range(3):
        run("undo", "r.json")
    assert json.dumps(saved()) == json.dumps(old)


def test_a_number_changed_in_the_file_is_an_edit(run, old):
    old["characters"][3]["fields"]["AC"] = 19
    Path("r.json").write_text(json.dumps(old), encoding="utf-8")
    run("upgrade", "r.json")
    assert saved()["characters"][3]["fields"]["AC"] == 19


def test_graduating_with_earlier_rules_says_so(run, refused, old):
    assert "Upgrade it" in refused("graduate", "r.json", "A1", "--to", "level-2")
    assert "Upgrade it" in run("graduate", "r.json", "A3", "-o", "g.html").stderr


def test_a_gms_own_game_follows_its_file_and_keeps_what_was_rolled(run, refused):
    game = """
        stages:
          zero:
            identity: {name: {text: Odo}, job: {table: jobs}}
            scores: {Might: 3d6}
            vitals: {HP: Might / 2}
        tables: {jobs: {rows: [Reeve]}}
    """
    run("roll", write("fen.yaml", game), "-o", "r.json")
    might = [c["fields"]["Might"] for c in saved()["characters"]]
    write("fen.yaml", game.replace("3d6", "4d6k3").replace("/ 2", "+ 1"))
    run("upgrade", "r.json")
    assert [c["fields"]["HP"] - 1 for c in saved()["characters"]] == might
    before = Path("r.json").read_bytes()
    write("new/fen.yaml", game.replace("Reeve", "Beadle"))
    assert "no job 'Reeve'" in refused("upgrade", "r.json", "--rules", "new/fen.yaml")
    Path("fen.yaml").unlink()
    assert "--rules fen.yaml" in refused("upgrade", "r.json")
    assert Path("r.json").read_bytes() == before


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", GAMES)
def test_the_record_of_each_games_parts_is_current(name):
    assert set(json.loads(FILE.read_bytes())[name]["today"].split()) == digests(name), "make schema"
