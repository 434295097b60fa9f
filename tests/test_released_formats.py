"""Files saved with a released format open whole. The samples are never changed."""

import json
import shutil
from pathlib import Path

import pytest

from tests.paper import page_texts, shows

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def format_1():
    shutil.copytree(SAMPLES / "format-1", ".", dirs_exist_ok=True)
    return json.loads(Path("roster.json").read_text(encoding="utf-8"))


def test_a_format_1_roster_reads_prints_and_graduates(run, format_1):
    assert json.loads(run("roll", "roster.json", "--format", "json").stdout) == format_1
    run("graduate", "roster.json", "B1", "-o", "b1.pdf")
    run("print", "roster.json", "-o", "s.pdf")
    first, second = page_texts("s.pdf")
    assert shows(first, "Zoë Sedge", "Post Reeve", "HP 6", "A tin ring", "Bitten ear", "Drowned")
    assert shows(second, "B1 · Warden", "HP 6", "Lookout 14")


def test_a_format_1_ruleset_rolls_the_same_people_from_the_same_seed(run, format_1):
    flags = ("--option", "hardy", "--seed", "sample", "--set", "Wits=14", "--varied")
    rolled = json.loads(run("roll", "ruleset.yaml", *flags, "--format", "json").stdout)
    assert rolled["characters"][1]["fields"] == format_1["characters"][1]["fields"]
