import itertools

import pypdfium2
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


def test_a_field_draws_its_own_value_in_a_font_that_has_minus_and_cyrillic(run):
    run("print", "dcc", "--count", 1, "--set", "name=Фёдор −1", "--fillable", "-o", "s.pdf")
    reader = PdfReader("s.pdf")
    assert reader.root_object["/Lang"] == "en"
    assert all(widget["/TU"] and "/MK" not in widget for widget in widgets("s.pdf"))
    [font] = reader.root_object["/AcroForm"]["/DR"]["/Font"].values()
    assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    [name] = (widget for widget in widgets("s.pdf") if widget["/T"] == "A1_name")
    assert "Фёдор −1" in reader.pages[0].extract_xform_text(name["/AP"]["/N"])
    left, bottom, right, top = map(float, name["/Rect"])
    pdf = pypdfium2.PdfDocument("s.pdf")
    pdf.init_forms()
    page = pdf[0]
    width, height = page.get_size()
    inside = (left + 1, bottom + 1, width - right + 1, height - top + 1)
    for with_fields, darkest in ((False, 255), (True, 0)):
        picture = page.render(3, crop=inside, may_draw_forms=with_fields, grayscale=True).to_pil()
        assert picture.getextrema()[0] == darkest


def test_blank_sheets_have_fields_of_their_own(run):
    run("print", "--blank", "--players", 2, "--fillable", "-o", "s.pdf")
    names = [widget["/T"] for widget in widgets("s.pdf")]
    assert len(names) == len(set(names)) == len(PdfReader("s.pdf").get_fields())
    assert sum(name.startswith("blank_name") for name in names) == 8


def test_html_has_no_form_fields(refused):
    assert ".pdf" in refused("print", "--fillable", "-o", "s.html")
