"""A GM's own zine, written on the page."""

import io
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.paper import page_texts, shows
from tests.scripted import write
from tests.web.test_screens import button, downloaded, pictured


def png(shade):
    Image.new("L", (60, 40), shade).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_the_example_becomes_the_gms_own_as_it_is_typed_and_takes_a_picture(tab):
    page = tab("/?kind=write")
    text = page.locator("#manuscript")
    example = pictured(page)
    assert "Eelmarsh" in text.input_value()
    assert not list(Path().glob("*.md"))
    text.fill("# Geese\n\nThey are <u>everywhere.")
    expect(page.locator(".warning")).to_contain_text("my-zine.md, line 3")
    button(page, "Go to the line").click()
    page.keyboard.type("They are everywhere.")
    button(page, "Monster").click()
    page.locator("#brought").set_input_files(
        {"name": "a map.png", "mimeType": "", "buffer": png(0)}
    )
    expect(page.locator("#kept")).to_have_text("Kept.")
    expect(text).to_have_value(re.compile("a map.png"))
    pdf = downloaded(page, button(page, "Download the PDF"))
    assert shows("".join(page_texts(pdf)), "Geese", "They are everywhere.", "Giant rat")
    assert Path("a map.png").read_bytes() == png(0)
    page.reload()
    assert pictured(page) != example
    assert text.input_value() == Path("my-zine.md").read_text(encoding="utf-8")
    expect(page.locator("#command")).to_contain_text("--text my-zine.md")


def test_a_text_or_picture_never_writes_over_another(site):
    write("a.md", "Changed elsewhere")
    assert site.ask("/write/text?name=a.md&version=old", b"Mine")["name"] == "a-2.md"
    names = [site.ask("/write/picture?name=m.png&beside=a.md", png(n))["name"] for n in (0, 0, 9)]
    assert names == ["m.png", "m.png", "m-2.png"]
    assert Path("a.md").read_text() == "Changed elsewhere"


def test_only_markdown_and_pictures_are_kept_and_only_in_the_folder(site):
    for path in ("text?name=sheets.toml", "text?name=../a.md", "picture?name=m.png&beside=a.md"):
        assert site.ask(f"/write/{path}", b"words")["mistakes"]
    assert not [*Path().iterdir(), *Path("..").glob("a.md")]
