import csv
import io
import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt


def test_csv_has_the_rosters_values(run):
    roll = ("roll", "adnd", "--seed", 1, "--format")
    rows = list(csv.DictReader(io.StringIO(run(*roll, "csv").stdout)))
    for row, character in zip(
        rows, json.loads(run(*roll, "json").stdout)["characters"], strict=True
    ):
        fields = character["fields"]
        assert (row["id"], row["name"], row["XP"]) == (character["id"], fields["name"], "-500")
        assert row["background"] == ", ".join(fields["background"])


@pytest.mark.parametrize("name", ["=1+1", "+1+1", "-A1", "@SUM(A1)"])
def test_a_cell_that_a_spreadsheet_would_run_stays_text(run, name):
    run("roll", "--count", 1, "--set", f"name={name}", "-o", "r.csv")
    [row] = csv.DictReader(io.StringIO(Path("r.csv").read_text(encoding="utf-8-sig")))
    assert row["name"] == f"'{name}"


def test_markdown_shows_a_name_as_typed(run):
    text = run("roll", "--count", 1, "--set", "name=*Odo* <b>[x](y)", "--format", "markdown").stdout
    assert "<h3>A1 *Odo* &lt;b&gt;[x](y)," in MarkdownIt().render(text)
