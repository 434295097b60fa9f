import contextlib
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets import SheetsError
from sheets.rules.formulas.grammar import parse_formula, parse_text
from tests.scripted import Faces, one, tiny_game

NOBODY = SimpleNamespace(spend=lambda steps: None)


def value(source, *faces):
    return parse_formula(source).evaluate(NOBODY, Faces(list(faces)))


@pytest.mark.parametrize(
    ("source", "faces", "result"),
    [
        ("3d6", [1, 2, 3], 6),
        ("D%", [100], 100),
        ("2d3x10", [2, 3], 50),
        ("2d3 × 10", [2, 3], 50),
        ("4d6k3", [1, 5, 2, 6], 13),
        ("2d20kl1", [7, 19], 7),
        ("d4 − 2", [1], -1),
        ("best(2d8 + 1)", [], 17),
        ("1 + 2 * 3", [], 7),
        ("-7 / 2", [], -4),
        ("max(1, [4, 2], nothing)", [], 4),
        ("d6 if 2 > 3 else d8", [8], 8),
        ('"Elf" IS "elf" and not 2 in [1, 3]', [], True),
        ('"a" is not "b" and 3 not in [1]', [], True),
        ('nothing or "d4" & plus(0) & signed(0)', [], "d4+0"),
    ],
)
def test_formulas(source, faces, result):
    assert value(source, *faces) == result


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("3d6 +", "stops short"),
        ("two words", "look at `words`"),
        ("d0", "cannot be rolled"),
        ("1001d6", "limit of 1,000"),
        ("1 / 0", "divides by zero"),
        ('1 + "elf"', "'elf' is used as a number"),
        ("999999999 * 999999999", "over the limit"),
        ("-" * 100 + "1", "nest"),
    ],
)
def test_a_bad_formula_names_its_cause(source, cause):
    with pytest.raises(SheetsError, match=cause):
        value(source)


def test_text_works_out_braces_but_leaves_other_templates_alone():
    text = parse_text("{2d4} eels {{ 7*7 }} {% if %}")
    assert text.evaluate(NOBODY, Faces([1, 2])) == "3 eels {{ 7*7 }} {% if %}"


def test_dice_in_a_cell_roll_once_for_the_character():
    tables = 'tables: {t: {columns: {gear: Gear}, rows: [{name: X, gear: "{d1000} eels"}]}}'
    rolled = one(tiny_game("row: {table: t}\na: row.gear\nb: row.gear", tables))
    assert rolled["a"] == rolled["b"]
    assert rolled["a"].removesuffix(" eels").isdigit()


TOKENS = [*"()[],.+-*/&<", "d6", "4d6k3", "2", '"x"', "if", "else", "is", "not", "in", "or", "HP"]
TOKENS += ["max", "best", "dice", "draw", "t", "before", "mob", "name", "nothing"]


@given(st.one_of(st.text(max_size=20), st.lists(st.sampled_from(TOKENS), max_size=9).map(" ".join)))
def test_any_formula_parses_or_is_refused_in_words(source):
    with contextlib.suppress(SheetsError):
        assert parse_formula(source).source == source
