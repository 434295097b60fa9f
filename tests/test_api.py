import pytest

import sheets
from tests.paper import PAPERS, page_sizes, page_texts, shows


def test_the_public_names():
    assert sorted(sheets.__all__) == ["SheetsError", "print_sheets", "roll"]


def test_roll_and_print():
    roster = sheets.roll("adnd", count=2, seed="7", options=["4d6"], pins={"race": "Dwarf"})
    assert [c["fields"]["race"] for c in roster["characters"]] == ["Dwarf", "Dwarf"]
    path = sheets.print_sheets(roster, "dwarves.pdf", paper="a4")
    assert page_sizes(path) == [PAPERS["a4"]]
    assert shows(page_texts(path)[0], roster["characters"][1]["fields"]["name"])


def test_a_mistake_raises_our_own_error():
    with pytest.raises(sheets.SheetsError, match="Did you mean 'axx'"):
        sheets.roll("ax")
