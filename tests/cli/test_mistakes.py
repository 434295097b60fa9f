import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


def python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("ax", "Did you mean 'axx'?"),
        ("gone.yaml", "no file gone.yaml"),
        ("gone.json", "Cannot read gone.json"),
        ("adnd --option proto", "Unknown option 'proto'"),
        ("--set kindrd=Elf", "Did you mean 'kindred'?"),
        ("--set kindred=Dwarff", "Did you mean 'Dwarf'?"),
        ("--set STR=lots", "whole number"),
        ("--set STR", "FIELD=VALUE"),
        ("adnd --set proto_class=Active", "an option"),
        ("--stage portr", "Did you mean 'porter'?"),
        ("--count 0", "Give 1 or more"),
        ("--players -1", "Give 1 or more"),
        ("--count 3 --players 2", "Give one of them"),
        ("--count 10001", "limit of 10,000"),
        ("--paper a3", "Unknown paper"),
        ("-o sheets.docx", ".pdf or .html"),
    ],
)
def test_a_mistake_exits_2_with_its_cause_and_writes_nothing(refused, arguments, words):
    assert words in refused("print", *arguments.split())
    assert not os.listdir()


def test_names_match_in_any_letter_case(run):
    text = run(
        "roll", "ADND", "--option", "4D6", "--set", "RACE=half-elf", "--format", "JSON"
    ).stdout
    assert {c["fields"]["race"] for c in json.loads(text)["characters"]} == {"Half-Elf"}


def test_a_folder_that_cannot_be_written(refused):
    Path("file").write_text("kept")
    assert "Cannot write" in refused("print", "--count", 1, "-o", "file/s.pdf")
    assert Path("file").read_text() == "kept"


def test_default_names_do_not_collide(run):
    for _ in range(2):
        run("print", "--seed", "../7", "--count", 1)
    names = sorted(path.name for path in Path("output").iterdir())
    assert names == ["axx-7-2.json", "axx-7-2.pdf", "axx-7.json", "axx-7.pdf"]


def test_a_roster_changed_by_hand_is_not_overwritten(run, refused):
    run("roll", "-o", "s.json")
    run("roll", "-o", "s.json")
    edited = Path("s.json").read_text(encoding="utf-8").replace('"AC": 10', '"AC": 14', 1)
    Path("s.json").write_text(edited, encoding="utf-8")
    assert "holds edits" in refused("print", "-o", "s.pdf")
    assert "holds edits" in refused("roll", "-o", "s.json")
    assert Path("s.json").read_text(encoding="utf-8") == edited
    assert not Path("s.pdf").exists()


def test_rolling_flags_are_refused_with_a_roster(run, refused):
    run("roll", "-o", "s.json")
    assert "already rolled" in refused("print", "s.json", "--seed", 1)


def test_list_shows_stages_and_options(run):
    listing = run("list").stdout
    for name in ("axx", "psitalent", "man-at-arms", "proto-classes"):
        assert name in listing


@pytest.mark.parametrize("arguments", ["--help", "roll", "list"])
def test_no_pdf_library_is_loaded_without_need(arguments):
    code = """
import atexit, sys
atexit.register(lambda: print({"weasyprint", "pypdf", "reportlab"} & set(sys.modules)))
from sheets.__main__ import main
main()
"""
    assert python(code, arguments).stdout.endswith("set()\n")


WITHOUT_PANGO = """
import cffi
def missing(*_):
    raise OSError("cannot load library")
cffi.FFI.dlopen = missing
"""
MAIN = "from sheets.__main__ import main; main()"


@pytest.mark.parametrize("jobs", "12")
def test_without_pango_a_pdf_gets_the_remedy_and_html_still_works(
    tmp_path_factory, monkeypatch, jobs
):
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text(WITHOUT_PANGO)
    monkeypatch.setenv("PYTHONPATH", str(site))
    pdf = python(MAIN, "print", "--jobs", jobs, "-o", "s.pdf")
    assert (pdf.returncode, pdf.stdout, os.listdir()) == (2, "", [])
    assert "Pango" in pdf.stderr
    assert "install" in pdf.stderr
    assert "Traceback" not in pdf.stderr
    assert python(MAIN, "print", "--jobs", jobs, "-o", "s.html").returncode == 0
    assert Path("s.html").read_text(encoding="utf-8").count("<article") == 16
