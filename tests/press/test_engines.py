"""Which typesetter is used, and what happens on a computer that lacks one."""

import os
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path, PureWindowsPath

import pytest
from pypdf import PdfReader

from sheets.embedding import file_within
from sheets.press.typesetting.pango import library_paths
from tests.paper import assert_fit_to_print, page_sizes, page_texts
from tests.processes import python
from tests.scripted import write

WITHOUT_PANGO = """
import cffi
def missing(*args, **kwargs):
    raise OSError("cannot load library 'libpango'")
cffi.FFI.dlopen = missing
"""
BROWSER = ("--count", 1, "--engine", "browser", "-o", "s.pdf")


def sheets(*arguments):
    return python("-m", "sheets", *arguments)


@pytest.fixture
def no_pango(tmp_path_factory, monkeypatch):
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text(WITHOUT_PANGO)
    monkeypatch.setenv("PYTHONPATH", str(site))
    return site


@pytest.fixture
def no_engine(no_pango, monkeypatch):
    monkeypatch.setenv("SHEETS_BROWSER", str(no_pango / "no-browser"))


@pytest.mark.exhaustive
def test_without_pango_the_browser_sets_the_pages_and_that_is_said_once(no_pango):
    done = sheets("print", "--players", "5", "--paper", "a4", "-o", "s.pdf")
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("Your browser set these pages") == 1
    assert "libpango" in done.stderr
    assert page_sizes("s.pdf") == [(595, 842)] * 5
    assert_fit_to_print("s.pdf", pages=1)
    refusal = sheets("print", "--engine", "weasyprint")
    assert (refusal.returncode, "leave out --engine" in refusal.stderr) == (2, True)


@pytest.mark.exhaustive
def test_with_neither_a_pdf_gets_both_causes_and_a_remedy_and_html_still_works(no_engine):
    pdf = sheets("print", "-o", "s.pdf")
    assert (pdf.returncode, pdf.stdout, os.listdir()) == (2, "", [])
    for words in ("cannot load library 'libpango'", "no-browser would not start", "nstall"):
        assert words in pdf.stderr
    assert "Traceback" not in pdf.stderr
    assert sheets("zine", "--fold", "booklet", "--players", "1", "-o", "s.html").returncode == 0
    assert Path("s.html").read_text(encoding="utf-8").count('data-tight="1 2 3"') > 4


def test_the_contents_of_an_html_booklet_cite_no_page_numbers(run):
    run("zine", "--fold", "booklet", "--count", 1, "-o", "s.html")
    html = Path("s.html").read_text(encoding="utf-8")
    entries = dict(re.findall(r'class="entry"><span>(.*?)</span><b>(.*?)</b>', html))
    assert {"How to play", "The tables", "Credits"} < set(entries)
    assert set(entries.values()) == {""}


def test_an_unknown_engine_is_refused(refused):
    assert "--engine: Unknown engine 'word'" in refused("print", "--engine", "word")


def test_in_a_browser_a_theme_gets_no_script_no_network_and_no_outside_file(run):
    asked = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)

    secret = Path(
        write(
            "secret.svg", '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Hush</text></svg>'
        )
    )
    outside = secret.resolve().as_uri()
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        write("mine/theme.css", "p { color: black }")
        write(
            "mine/stack.html",
            f"""<p>Fen Con</p><script>document.write("Ran")</script>
            <img src="{address}a.png" onerror="document.write('Ran')">
            <img src="{outside}"><iframe src="{outside}"></iframe>
            <style>@import "{address}b.css"; p {{ background: url({address}c.png) }}</style>
            <meta http-equiv="refresh" content="0; url={address}">""",
        )
        run("print", "--theme", "mine", *BROWSER)
        server.shutdown()
    assert (page_texts("s.pdf"), asked) == (["fencon"], [])


@pytest.mark.exhaustive
def test_a_browser_refuses_what_cannot_fit_and_gives_the_same_bytes_twice(run, refused):
    assert "the field gear does not fit" in refused(
        "print", "--set", f"gear={'rope ' * 1500}", *BROWSER
    )
    made = []
    for _ in range(2):
        run("print", "--seed", 1, *BROWSER)
        made.append(Path("s.pdf").read_bytes())
    assert made[0] == made[1]


@pytest.mark.exhaustive
def test_both_engines_put_the_form_fields_in_the_same_places(run):
    places = []
    for engine in ("weasyprint", "browser"):
        run("print", "--seed", 1, "--count", 1, "--fillable", "--engine", engine, "-o", "s.pdf")
        widgets = (annotation.get_object() for annotation in PdfReader("s.pdf").pages[0]["/Annots"])
        places.append({widget["/T"]: list(map(float, widget["/Rect"])) for widget in widgets})
    assert places[0].keys() == places[1].keys()
    for name, corners in places[0].items():
        assert places[1][name] == pytest.approx(corners, abs=6)


def test_a_theme_on_a_network_share_may_use_its_own_files_and_no_other_share():
    class Share(PureWindowsPath):
        def resolve(self):
            return self

    theme = Share("//nas/themes/stark")
    assert file_within("file://nas/themes/stark/my%20font.ttf", [theme]) == theme / "my font.ttf"
    with pytest.raises(ValueError, match="own folder"):
        file_within("file://elsewhere/themes/stark/font.ttf", [theme])


def test_on_a_mac_a_worker_looks_where_homebrew_keeps_its_libraries(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    assert library_paths()["DYLD_FALLBACK_LIBRARY_PATH"].startswith("/mine:/opt/homebrew/lib:")
