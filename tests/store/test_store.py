"""No command destroys a file that it reads, or one that the GM has worked on."""

import json
import os
import shutil
import stat
from pathlib import Path

import pytest
from PIL import Image

from tests.scripted import write

posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX links and modes")
SAMPLES = Path(__file__).parents[1] / "samples"


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def own_files(run):
    write("mine.csv", "Smith\nCook\n")
    write("parent.txt", "extends: axx\ntables: {occupations: {file: mine.csv}}")
    write("g.yaml", "extends: parent.txt")
    write("look/stack.html", '{% include "builtin/stack.html" %}')
    write("notes.html", "# Notes")
    run("roll", "--count", 1, "-o", "n.json")
    return files()


@pytest.mark.parametrize(
    "command",
    [
        "roll --table occupations=mine.csv -o mine.csv",
        "roll --table occupations=mine.csv -o look/../mine.csv",
        "roll g.yaml --format json -o g.yaml",
        "roll g.yaml -o parent.txt",
        "roll g.yaml -o mine.csv",
        "roll n.json -o n.json",
        "print n.json --theme look -o look/stack.html",
    ],
)
def test_nothing_is_written_over_a_file_that_the_job_reads(own_files, refused, command):
    assert "is read by this job" in refused(*command.split())
    assert files() == own_files


@pytest.mark.parametrize(
    "arguments", ["-o n.pdf", "-o n.XLSX", "--format csv -o n.json", "-o g.yaml", "-o n.html"]
)
def test_text_is_not_written_under_another_kinds_name(own_files, refused, arguments):
    assert "cannot hold characters" in refused("roll", "n.json", *arguments.split())
    assert files() == own_files


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_another_name_for_a_file_that_is_read_is_refused_too(own_files, refused, link):
    link("mine.csv", "other.csv")
    assert "is read by" in refused("roll", "--table", "occupations=mine.csv", "-o", "other.csv")


@posix
def test_a_link_is_written_through(run):
    write("real/r.txt", "old")
    os.symlink("real/r.txt", "r.txt")
    run("roll", "-o", "r.txt")
    assert Path("r.txt").is_symlink()
    assert "Mob A" in Path("real/r.txt").read_text(encoding="utf-8")


@posix
def test_what_is_not_a_plain_file_is_never_replaced(refused):
    os.mkfifo("pipe.json")
    os.symlink("pipe.json", "link.txt")
    for command in ("roll -o pipe.json", "roll -o link.txt", "print --count 1 -o pipe.pdf"):
        assert "not a plain file" in refused(*command.split())
    assert stat.S_ISFIFO(os.stat("link.txt").st_mode)
    assert sorted(os.listdir()) == ["link.txt", "pipe.json"]


@posix
def test_an_edit_keeps_the_mode_and_read_only_is_refused(own_files, run, refused):
    os.chmod("n.json", 0o600)
    run("edit", "n.json", "A1", "--loot", "A cup")
    assert stat.S_IMODE(os.stat("n.json").st_mode) == 0o600
    os.chmod("n.json", 0o444)
    before = files()
    assert "read-only" in refused("edit", "n.json", "A1", "--loot", "A jug")
    assert files() == before


@pytest.mark.parametrize(("old", "new"), [("The Funnel", "My Funnel"), ('"seed": "', '"seed": "x')])
def test_any_change_by_hand_protects_a_roster(own_files, refused, old, new):
    write("n.json", Path("n.json").read_text(encoding="utf-8").replace(old, new))
    assert "holds edits" in refused("roll", "-o", "n.json")


def test_a_roster_whose_digest_leaves_its_rules_out_is_replaced_only_by_the_same_rules(
    run, refused
):
    shutil.copy(SAMPLES / "format-1" / "unedited.json", "r.json")
    rules = write("r.yaml", json.dumps(json.loads(Path("r.json").read_bytes())["rules"]))
    assert "holds edits" in refused("roll", "-o", "r.json")
    run("roll", rules, "--seed", "again", "-o", "r.json")
    assert json.loads(Path("r.json").read_bytes())["seed"] == "again"


def test_files_left_from_a_longer_run_are_named_and_kept(run):
    pack = ("pack", "--split", "--without", "cover,mobs,spares,tents,rules,graveyard,graduation")
    run(*pack, "--players", 1, "--tables", 2, "-o", "p.pdf")
    said = run(*pack, "--players", 1, "-o", "p.pdf").stderr
    assert "not part of this one: p-table-2.pdf." in said
    Path("deck").mkdir()
    Image.new("L", (1, 1)).save("deck/009-old.png")
    said = run("cards", "--characters", "--count", 1, "--png", "-o", "deck").stderr
    assert "not part of this one: 009-old.png." in said
    assert {"p-table-2.pdf", "009-old.png", "roster.json"} <= {path.name for path in files()}


def test_a_schema_that_is_there_is_kept(run):
    write("ruleset.schema.json", "{}")
    assert "was there already, and is kept" in run("new", "mine").stderr
    assert Path("ruleset.schema.json").read_text() == "{}"


def test_keys_added_by_hand_outlast_a_change(own_files, run):
    data = json.loads(Path("n.json").read_bytes())
    data["notes"], data["characters"][0]["owes"] = "Bring dice", ["The miller"]
    write("n.json", json.dumps(data))
    run("edit", "n.json", "A1", "--xp", 1)
    data = json.loads(Path("n.json").read_bytes())
    assert (data["notes"], data["characters"][0]["owes"]) == ("Bring dice", ["The miller"])


def test_what_is_replaced_is_said(own_files, run):
    write("n.pdf", "last week's stack")
    said = run("print", "--count", 1, "-o", "n.html").stderr
    assert "n.json (replacing the earlier one)" in said
    assert "n.pdf: n.json now holds this roll" in said


def test_a_tilde_is_the_home_folder(run, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    run("roll", "-o", "~/r.txt")
    assert list(files()) == [Path("home/r.txt")]
