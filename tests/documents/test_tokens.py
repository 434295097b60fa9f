"""Tokens, standees, and the GM's own pictures of characters."""

import json
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.paper import INK, MM, PAPERS, assert_fit_to_print, page_texts, shows
from tests.scripted import write
from tests.sweeps import sweep


@pytest.fixture
def party(run):
    run("roll", "dcc", "--count", 3, "--seed", 1, "-o", "r.json")
    run("edit", "r.json", "A1", "--name", "Odo ../Sedge")
    run("edit", "r.json", "A2", "--name", "Meg", "--dead", "Eels")
    run("edit", "r.json", "A3", "--name", "Wilhelmina Wetherby of the Marsh")


def test_tokens_are_round_and_named_for_the_living(run, party):
    Image.new("RGB", (300, 200), (200, 0, 0)).save("odo.jpg")
    run("edit", "r.json", "A1", "--picture", "odo.jpg")
    run("tokens", "r.json", "-o", "t")
    names = ["A1-Odo-Sedge.png", "A3-Wilhelmina-Wetherby-of-the-Marsh.png"]
    assert sorted(path.name for path in Path("t").iterdir()) == names
    with Image.open(f"t/{names[0]}") as token:
        assert (token.size, token.mode) == ((512, 512), "RGBA")
        assert [token.getpixel(spot)[3] for spot in ((60, 60), (450, 450), (256, 4))] == [0, 0, 255]
        assert token.getpixel((256, 200)) == pytest.approx((200, 0, 0, 255), abs=4)


@pytest.mark.exhaustive
def test_a_token_keeps_the_head_of_a_tall_picture_and_the_ends_of_a_name(run, party):
    figure = Image.new("RGB", (200, 600), (0, 0, 200))
    figure.paste((200, 0, 0), (0, 0, 200, 150))
    figure.save("odo.png")
    for name in ("Perkin Lowditch", "jpgy Lowdwy jpg"):
        run("edit", "r.json", "A1", "--picture", "odo.png", "--name", name)
        run("tokens", "r.json", "--only", "A1", "-o", name)
        [file] = Path(name).glob("*.png")
        with Image.open(file) as token:
            assert token.getpixel((256, 100))[0] > 190
            ribbon = [(x, y) for x in range(512) for y in range(412, 512)]
            white = [spot for spot in ribbon if min(token.getpixel(spot)) > 200]
        # The lettering is whole, and clear of the edge that is cut.
        assert max((x - 256) ** 2 + (y - 256) ** 2 for x, y in white) < 253**2
        assert max(x for x, _ in white) + min(x for x, _ in white) == pytest.approx(512, abs=12)


def test_new_characters_are_saved_with_their_tokens(run):
    run("tokens", "--count", 1, "-o", "t")
    [person] = json.loads(Path("t/roster.json").read_text(encoding="utf-8"))["characters"]
    [token] = Path("t").glob("*.png")
    assert token.name.startswith(f"A1-{person['fields']['name'][:3]}")


@pytest.mark.exhaustive
@sweep("theme, paper", INK, PAPERS)
def test_a_standee_is_an_inch_wide_with_a_figure_each_way_up(run, party, theme, paper):
    run("tokens", "r.json", "--only", "all", "--theme", theme, "--paper", paper, "-o", "s.pdf")
    assert shows(page_texts("s.pdf")[0], "Meg", "Wilhelmina Wetherby")
    assert_fit_to_print("s.pdf", most_ink=INK[theme])
    with pdfplumber.open("s.pdf") as pdf:
        page = pdf.pages[0]
        folds = [line for line in page.lines if line["width"] == pytest.approx(72, abs=0.1)]
        ems = [char for char in page.chars if char["text"] == "M"]
    heights = sorted({round(line["top"] / MM, 1) for line in folds})
    assert [height - heights[0] for height in heights] == pytest.approx([0, 38, 76], abs=0.2)
    assert [(m["matrix"][0] > 0, m["top"] / MM > heights[1]) for m in ems] in (
        [(False, False), (True, True)],
        [(True, True), (False, False)],
    )


def test_tokens_need_a_folder_and_somebody_alive(run, refused, party):
    assert "a folder" in refused("tokens", "r.json", "-o", "t.png")
    run("edit", "r.json", "living", "--dead", "Eels")
    assert "--only all" in refused("tokens", "r.json")


@pytest.mark.exhaustive
def test_the_roster_keeps_a_picture_scaled_down_until_it_is_taken_away(run, party):
    Image.effect_noise((2400, 3000), 20).save("odo.png")
    run("edit", "r.json", "A1", "--picture", "odo.png")
    assert Path("r.json").stat().st_size < Path("odo.png").stat().st_size / 10
    Path("odo.png").unlink()
    run("print", "r.json", "-o", "s.pdf")
    assert [p.image.size for p in PdfReader("s.pdf").pages[0].images] == [(640, 800)]
    run("edit", "r.json", "A1", "--picture", "none")
    run("print", "r.json", "-o", "s.pdf")
    assert not PdfReader("s.pdf").pages[0].images
    run("undo", "r.json")
    assert "picture_data" in json.loads(Path("r.json").read_text(encoding="utf-8"))["characters"][0]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "words"),
    [("lost.png", "lost.png is missing"), ("text.png", "text.png"), ("text.svg", "as SVG")],
)
def test_a_bad_picture_is_named_and_changes_nothing(refused, party, name, words):
    write("text.png", "words")
    write("text.svg", "words")
    before = Path("r.json").read_bytes()
    assert words in refused("edit", "r.json", "A1", "--picture", name)
    assert Path("r.json").read_bytes() == before
