import re
from pathlib import Path

import pytest

import sheets
from tests.scripted import GAMES, crowd, game

ROOT = Path(sheets.__file__).parent.parent


@pytest.mark.parametrize("name", GAMES)
def test_a_thousand_characters_have_a_thousand_names(name):
    assert len({character.name for character in crowd(name, 1000).characters}) == 1000


def test_names_last_even_when_everyone_is_of_one_kindred():
    gnomes = crowd("begone", 1000, pins={"race": "Gnome"}).characters
    assert len({gnome.name for gnome in gnomes}) == 1000
    families = {row.name for row in game("begone").tables["gnome_families"].rows}
    assert {gnome.name.split()[1] for gnome in gnomes} <= families


@pytest.mark.parametrize("name", GAMES)
def test_every_stage_rolls_with_every_option(name):
    for stage in set(game(name).stages) - {"successor"}:
        roster = crowd(name, 40, game(name).shape.options, stage=stage)
        assert all(character.values["hp"] >= 1 for character in roster.characters)


def test_no_code_or_template_names_a_game_or_its_rules():
    words = re.compile(rf"\b({'|'.join(GAMES)}|STR|DEX|kindred|dungeon crawl)\b")
    files = [*(ROOT / "sheets").rglob("*.py"), *(ROOT / "templates").rglob("*.html")]
    assert [file.name for file in files if words.search(file.read_text(encoding="utf-8"))] == []
