import json
from pathlib import Path

import pdfplumber
import pytest

import sheets
from tests.longest import save_longest
from tests.paper import MM, PAPERS, assert_fit_to_print, page_sizes, page_texts, shows
from tests.scripted import GAMES
from tests.sweeps import sweep


def test_the_default_stack_is_sixteen_peasants_on_four_pages(run):
    run("print")
    [pdf] = Path("output").glob("*.pdf")
    roster = json.loads(pdf.with_suffix(".json").read_text(encoding="utf-8"))
    texts = page_texts(pdf)
    assert (len(texts), len(roster["characters"])) == (4, 16)
    for index, character in enumerate(roster["characters"]):
        assert shows(texts[index // 4], character["id"], character["fields"]["name"])
    assert shows(texts[1], "Mob B", "Player", f"seed {roster['seed']}", "Loot", "Died")


@sweep("name, paper", GAMES, PAPERS, sample=5)
def test_the_longest_of_everything_fits_one_card(run, name, paper):
    words = save_longest(name, None, 1, brief=False)
    run("print", "long.json", "--paper", paper, "-o", "long.pdf")
    assert page_sizes("long.pdf") == [PAPERS[paper]]
    assert_fit_to_print("long.pdf")
    assert shows(page_texts("long.pdf")[0], *words)


def test_the_same_seed_or_its_roster_gives_the_same_bytes(run):
    for name in "ab":
        run("print", "--seed", 7, "--players", 1, "-o", f"{name}.pdf")
    run("print", "a.json", "-o", "c.pdf")
    assert len({Path(f"{name}.pdf").read_bytes() for name in "abc"}) == 1


def test_a_big_mob_goes_on_to_a_second_page_and_the_next_starts_afresh(run):
    run("print", "begone", "--players", 2, "--per-player", 5, "-o", "s.pdf")
    for text, id in zip(page_texts("s.pdf"), ("A4", "A5", "B4", "B5"), strict=True):
        assert shows(text, id, f"Mob {id[0]}", "Mob initiative")


def test_cut_marks_cross_at_the_middle_of_the_page(run):
    run("print", "--count", 1, "--set", "HP=7", "-o", "s.pdf")
    with pdfplumber.open("s.pdf") as pdf:
        [page] = pdf.pages
        crosses = [
            line for line in page.lines if abs(line["x0"] - 306) < 0.1 and line["height"] < 4 * MM
        ]
    assert len(crosses) == 3


def test_there_is_a_box_for_each_hit_point(run):
    run("print", "psitalent", "--count", 1, "--set", "HP=7", "-o", "s.html")
    assert Path("s.html").read_text(encoding="utf-8").count('class="tick"') == 7


def test_only_the_card_with_long_text_is_tightened():
    roster = sheets.roll(count=2, seed="1")
    roster["characters"][0]["fields"]["gear"] = "Zzz " + "a very long rope, " * 32
    roster["characters"][1]["fields"]["gear"] = "Zzz"
    sheets.print_sheets(roster, "s.pdf")
    with pdfplumber.open("s.pdf") as pdf:
        long, short = (char["height"] for char in pdf.pages[0].chars if char["text"] == "Z")
    assert 7 <= round(long, 1) < short
    assert_fit_to_print("s.pdf")


def test_text_that_cannot_fit_names_the_character_the_field_and_a_roomier_layout(refused):
    message = refused("print", "--count", 1, "--set", "name=Odo", "--set", "gear=" + "rope " * 900)
    for words in ("A1 (Odo)", "field gear", "--layout 2up"):
        assert words in message
    assert not Path("output").exists()


def test_a_letter_that_no_font_has_is_named(refused):
    assert "U+6F22 (CJK UNIFIED IDEOGRAPH-6F22)" in refused("print", "--set", "name=漢")


@pytest.mark.parametrize(
    "name", ["Zoë Ångström", "Фёдор Щукин", "Σωκράτης", "<b>{{ 7*7 }}</b> &amp;"]
)
def test_names_print_as_typed(run, name):
    run("print", "--count", 1, "--set", f"name={name}", "-o", "s.pdf")
    assert shows(page_texts("s.pdf")[0], name)
    assert_fit_to_print("s.pdf")


def test_html_is_one_self_contained_file(run):
    run("print", "--count", 1, "--set", "name=<script>x</script>", "-o", "s.html")
    html = Path("s.html").read_text(encoding="utf-8")
    assert html.count("url(") == html.count('url("data:') > 0
    assert "<script>" not in html
