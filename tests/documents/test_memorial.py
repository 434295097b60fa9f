from dataclasses import replace
from pathlib import Path

import pytest

from sheets.roster.writing import roster_json
from tests.paper import INK, PAPERS, assert_fit_to_print, page_texts, shows
from tests.scripted import crowd
from tests.sweeps import sweep

LONG = "Ate the mushroom that everyone had told them not to eat, and then went back for a second"


@pytest.mark.exhaustive
@sweep(
    "dead, size, pages, theme, paper",
    [(0, 4, 1), (1, 16, 1), (15, 20, 1), (60, 64, 4)],
    INK,
    PAPERS,
    sample=2,
)
def test_the_dead_the_living_and_the_toll_fit(run, dead, size, pages, theme, paper, engine):
    roster = crowd("adnd", size)
    people = [
        replace(c, player=f"Maximilian Thorne-{c.mob}")
        if n >= dead
        else replace(c, player=f"Maximilian Thorne-{c.mob}", status="dead", cause=LONG[: 4 + 7 * n])
        for n, c in enumerate(roster.characters)
    ]
    Path("r.json").write_bytes(roster_json(replace(roster, characters=tuple(people))).encode())
    run(
        "memorial",
        "r.json",
        "--theme",
        theme,
        "--paper",
        paper,
        "--title",
        "Eel Night",
        "-o",
        "m.pdf",
    )
    texts = page_texts("m.pdf")
    assert len(texts) == pages
    assert shows(
        "".join(texts), "Eel Night", *(w for c in people for w in (c.name, c.cause, c.player))
    )
    # A browser draws no rule thinner than 0.75 pt.
    assert_fit_to_print("m.pdf", most_ink=INK[theme] + (engine == "browser"))


def test_a_very_long_cause_gets_a_larger_stone(run):
    run(
        "roll",
        "--count",
        12,
        "--player",
        "Bartholomew Montgomery Featherstonehaugh",
        "-o",
        "r.json",
    )
    run("edit", "r.json", "all", "--dead", "Pit")
    run("edit", "r.json", "A1", "--dead", f"{LONG}. " * 4)
    run("memorial", "r.json", "-o", "m.pdf")
    assert shows(page_texts("m.pdf")[0], f"{LONG}. " * 4)
