import shutil
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from sheets.files import bundled
from tests.paper import page_texts, shows
from tests.scripted import write

PRINT = ("print", "--count", 1, "--theme", "mine", "-o", "s.pdf")


def test_css_fonts_pictures_and_templates_lie_over_the_built_in_ones(run):
    write(
        "mine/theme.css",
        '@font-face { font-family: Mine; src: url("own.ttf") } :root { --title-face: Mine }',
    )
    shutil.copy(bundled("fonts") / "Alegreya-Medium.ttf", "mine/own.ttf")
    Image.new("L", (8, 8)).save("mine/logo.png")
    write(
        "mine/stack.html",
        '{% include "builtin/stack.html" %}<p>Fen Con<img src="{{ picture("logo.png") }}"></p>',
    )
    run(*PRINT)
    assert shows(page_texts("s.pdf")[0], "Fen Con", "A1")
    with pdfplumber.open("s.pdf") as pdf:
        assert any("Mine" in char["fontname"] for char in pdf.pages[0].chars)
        assert len(pdf.pages[0].images) == 1


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("stack.html", "{{ cards.__class__.__mro__ }}", "unsafe"),
        ("stack.html", '{% include "../secret.txt" %}', "lies outside"),
        ("stack.html", '{{ picture("../secret.txt") }}', "lies outside"),
        ("stack.html", '{{ "x" * 1000000000 }}', "so large"),
        ("stack.html", "Hello\n{% if %}", "stack.html, line 2"),
        ("stack.html", "{{ nobody }}", "'nobody' is undefined"),
        ("theme.css", "p { background: url(../secret.txt) }", "not a file in its folder"),
    ],
)
def test_a_theme_can_run_no_code_and_read_nothing_outside_its_folder(refused, file, text, words):
    write("secret.txt", "secret")
    write(f"mine/{file}", text)
    assert words in refused(*PRINT)


@pytest.mark.warns
def test_a_page_cannot_fetch_an_outside_file_or_use_the_network(run, monkeypatch):
    asked = []
    monkeypatch.setattr("socket.getaddrinfo", lambda *address: asked.append(address))
    Image.new("L", (8, 8)).save("secret.png")
    secret = Path("secret.png").resolve().as_uri()
    write(
        "mine/stack.html",
        f'<img src="{secret}"><img src="http://localhost/x.png"><a rel="attachment" '
        f'href="{secret}">x</a>',
    )
    assert "only files in the theme's own folder" in run(*PRINT).stderr
    with pdfplumber.open("s.pdf") as pdf:
        assert (pdf.pages[0].images, asked) == ([], [])
    assert b"EmbeddedFile" not in Path("s.pdf").read_bytes()
