"""Letters that no font has."""

import pytest

from tests.paper import assert_fit_to_print, page_texts, shows
from tests.scripted import write


@pytest.mark.exhaustive
@pytest.mark.warns
@pytest.mark.parametrize("text", ["Crown 👑", "Crown\x07", "Crown 👩🏽‍🌾❤️"])
def test_an_emoji_or_a_control_character_is_left_out_with_a_warning(run, text):
    run("roll", "--count", 2, "--set", "name=Odo", "-o", "r.json")
    assert "A2: No font has U+" in run("edit", "r.json", "A2", "--loot", text).stderr
    assert "A2 (Odo), loot: No font has U+" in run("print", "r.json", "-o", "s.pdf").stderr
    assert shows(page_texts("s.pdf")[0], "Loot Crown Odo")
    assert_fit_to_print("s.pdf")


def test_another_script_is_said_on_entry_and_refused_on_paper_by_character(run, refused):
    run("roll", "--count", 2, "--set", "name=Odo", "-o", "r.json")
    assert "cannot be printed" in run("edit", "r.json", "A2", "--scar", "👑 漢").stderr
    assert "A2 (Odo), scars: No font has U+6F22" in refused("print", "r.json")


def test_a_files_letters_are_traced_to_their_line(run, refused):
    table = write("t.txt", "Smith\n鍛冶屋\n")
    assert "t.txt, line 2: No font has" in run("check", table).stderr
    assert "t.txt, line 2: " in refused("cards", "--table", f"occupations={table}")
