import itertools

import pytest
from pypdf import PdfReader

from tests.paper import assert_fit_to_print


def widgets(path):
    return [widget.get_object() for page in PdfReader(path).pages for widget in page["/Annots"]]


@pytest.mark.parametrize(
    ("name", "layout"),
    [("axx", "4up"), ("adnd", "2up"), ("begone", "row"), ("psitalent", "1up"), ("dcc", "4up")],
)
def test_a_fillable_sheet_has_name_hp_xp_loot_and_notes(run, name, layout):
    pins = ("--set", "name=Фёдор (Odo)", "--set", "HP=3")
    run("print", name, "--count", 1, *pins, "--layout", layout, "--fillable", "-o", "s.pdf")
    fields = PdfReader("s.pdf").get_form_text_fields()
    assert (fields["A1_name"], fields["A1_HP"]) == ("Фёдор (Odo)", "3")
    assert {"A1_XP", "A1_loot", "A1_notes"} <= set(fields)
    assert_fit_to_print("s.pdf")
    boxes = [[float(n) for n in widget["/Rect"]] for widget in widgets("s.pdf")]
    assert all(right - left > 10 and top - bottom > 7 for left, bottom, right, top in boxes)
    for one, other in itertools.combinations(boxes, 2):
        shared = (min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1))
        assert min(shared) < 2


def test_blank_sheets_have_fields_of_their_own(run):
    run("print", "--blank", "--players", 2, "--fillable", "-o", "s.pdf")
    names = [widget["/T"] for widget in widgets("s.pdf")]
    assert len(names) == len(set(names)) == len(PdfReader("s.pdf").get_fields())
    assert sum(name.startswith("blank_name") for name in names) == 8


def test_html_has_no_form_fields(refused):
    assert ".pdf" in refused("print", "--fillable", "-o", "s.html")
