"""Overflow, judged on boxes that the test lays out itself."""

import pytest

from sheets.errors import SheetsError
from sheets.press.html import tree
from sheets.press.proof import PageCopy
from sheets.press.typesetting.boxes import LaidBox, LaidSide
from sheets.press.typesetting.fitting import TIGHTEST, overflows, refuse_the_hopeless, tightened

CARD = '<div data-fit="{}"><p data-field="name">Odo</p><p data-field="gear">{}</p></div>'


def section(*gear):
    cards = "".join(CARD.format(f"A{n}", text) for n, text in enumerate(gear, 1))
    return tree.sections_of(tree.parsed(tree.document([PageCopy(cards)])), 1)[0]


def line(element, top, right=50, text=None):
    run = LaidBox("text", element, 0, top, right, top + 10, text=text or element.text)
    return LaidBox("line", element, 0, top, right, top + 10, children=[run])


def card(element, *lines, grows=False):
    """100 pixels square."""
    return LaidBox("block", element, 0, 0, 100, 100, 100, None if grows else 100, children=lines)


def sides(page, *cards):
    return [LaidSide(500, 500, LaidBox("block", page, 0, 0, 500, 500, 500, children=cards))]


def found(page, *cards):
    return [overflow.culprit for overflow in overflows(page, sides(page, *cards))]


@pytest.mark.parametrize(
    ("name_right", "gear_top", "culprits"),
    [
        (100, 90, []),
        (100.5, 90.5, []),
        (101, 90, ["A1: the field name"]),
        (100, 91, ["A1: the field gear"]),
    ],
    ids=["to the edge", "rounding", "too wide", "too low"],
)
def test_text_must_stay_inside_its_box(name_right, gear_top, culprits):
    page = section("A long rope")
    [[name, gear]] = [box] = page
    assert found(page, card(box, line(name, 0, name_right), line(gear, gear_top))) == culprits


def test_a_box_that_grows_is_bound_by_the_page():
    page = section("A long rope")
    [[name, gear]] = [box] = page
    assert found(page, card(box, line(name, 0), line(gear, 490), grows=True)) == []
    assert found(page, card(box, line(name, 0), line(gear, 491), grows=True)) != []


def test_text_that_was_never_laid_out_is_missed():
    page = section("A long rope")
    [[name, gear]] = [box] = page
    shortened = card(box, line(name, 0), line(gear, 10, text="A long"))
    assert found(page, shortened) == ["A1: the field gear"]


def test_only_the_box_that_overflows_is_tightened_a_step_at_a_time_and_then_refused():
    page = section("A pin", "A long rope")
    laid = sides(
        page, *(card(b, line(b[0], 0), line(b[1], 10 + 90 * n)) for n, b in enumerate(page))
    )
    assert tightened(page, laid, {}, ()) == {1: 1}
    assert tightened(page, laid, {0: 2, 1: 3}, ()) == {0: 2, 1: 4}
    with pytest.raises(SheetsError, match=r"A2: the field gear does not fit.* Cut it\."):
        tightened(page, laid, {1: TIGHTEST}, ("Cut it.",))


def test_tightness_reaches_the_markup_as_every_step_so_far():
    page = section("A pin", "A rope")
    tree.tighten(page, {1: 3})
    assert [box.get("data-tight") for box in page] == [None, "1 2 3"]


@pytest.mark.parametrize("gear", ["x" * 1_001, ("x" * 400 + " ") * 3, "rope " * 13_000])
def test_what_could_never_fit_is_refused_before_it_is_set(gear):
    with pytest.raises(SheetsError, match="A2: the field gear does not fit"):
        refuse_the_hopeless(section("A pin", gear), False, ())
