"""Each input is past a limit, and would run out of the capped memory or time if it were obeyed."""

import io
import sys
import zipfile

import openpyxl
import pytest
from openpyxl.xml.constants import SHEET_MAIN_NS
from PIL import Image

from tests.processes import python
from tests.scripted import tiny_game, write
from tests.sweeps import sweep

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (1500 << 20, 1500 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from sheets.__main__ import main
main()
"""


def table(text):
    write("t.csv", text)
    return "roll --table occupations=t.csv"


def ruleset(text):
    write("r.yaml", text)
    return "roll r.yaml"


def aliases():
    lines = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12))
    return ruleset("\n".join(["a0: &a0 [x]", *lines]))


def ancestors():
    for n in range(12):
        write(f"p{n}.yaml", f"extends: p{n + 1}.yaml")
    write("p12.yaml", "extends: axx")
    return "roll p0.yaml"


def doubling_text():
    fields = (f"t{n + 1}: t{n} & t{n}" for n in range(60))
    return "roll " + tiny_game("\n".join(["t0: {text: word}", *fields]))


def workbook(rows):
    book = io.BytesIO()
    openpyxl.Workbook().save(book)
    sheet = f'<worksheet xmlns="{SHEET_MAIN_NS}"><sheetData>{rows}</sheetData></worksheet>'
    with zipfile.ZipFile(book) as empty, zipfile.ZipFile("t.xlsx", "w") as made:
        for name in empty.namelist():
            made.writestr(name, sheet if "sheet1" in name else empty.read(name))
    return "roll --table occupations=t.xlsx"


def row(number, more=""):
    cell = f'<c r="A{number}" t="inlineStr"><is><t>Trade {number}</t></is></c>'
    return f'<row r="{number}">{cell}{more}</row>'


def many_dice():
    return tiny_game("\n".join(f"x{n}: 100d100k50" for n in range(150)))


def vast_picture():
    Image.new("1", (13_000, 13_000)).save("vast.png")
    return f"zine --fold booklet --insert {write('i.md', '![](vast.png)')}"


PAST_A_LIMIT = {
    "distant row": (lambda: workbook(row(1) + row(2_000_000_000)), "too far apart"),
    "run of dice": (lambda: f"roll {many_dice()} --count 100000", "limit of 30,000,000"),
    "pixels": (vast_picture, "limit of 50,000,000"),
    "name": (lambda: f"roll --set name={'x' * 9_999}", "limit of 500"),
    "title": (lambda: f"pack --title {'x' * 100_000}", "limit of 500"),
    "words": (lambda: f"print --jobs 1 --set gear={'x' * 9_999}", "field gear does not fit"),
    "printed": (lambda: "print --jobs 1 --count 10001", "limit of 10,000"),
    "rolled": (lambda: "roll --players 1000000000 --per-player 1000", "limit of 100,000"),
    "tables": (lambda: "pack --jobs 1 --tables 1000000000", "limit"),
    "rows": (lambda: table("".join(f"Trade {n}\n" for n in range(10_001))), "limit of 10,000"),
    "bytes": (lambda: table("x" * 5_000_001), "limit of 5,000,000"),
    "range": (lambda: table("Roll,Trade\n1-999999,Drover\n"), "100,000"),
    "dice": (lambda: f"roll {tiny_game('x: 999999999d6')}", "limit of 1,000"),
    "brackets": (lambda: f"roll {tiny_game('x: ' + '-(' * 300 + '1' + ')' * 300)}", "nest 40"),
    "nested YAML": (lambda: ruleset("title: " + "[" * 100_000), "nesting"),
    "aliases": (aliases, "200,000"),
    "extends": (ancestors, "limit of 10"),
    "text": (doubling_text, "limit of 10,000"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
@sweep("limit", PAST_A_LIMIT, sample=2)
def test_past_a_limit_the_work_is_refused_before_it_is_done(limit):
    arguments, words = PAST_A_LIMIT[limit]
    done = python("-c", CAPPED, *arguments().split())
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (lambda: table("".join(f"Trade {n}\n" for n in range(10_000))), "Trade "),
        (lambda: workbook("".join(row(n, f'<c r="XFD{n}"/>') for n in range(1, 999))), "Trade "),
        (lambda: f"odds --field x {tiny_game('x: 1000d100000')}", "sampled from 1,"),
        (lambda: f"odds --field x0,x149 {many_dice()}", "sampled from 9"),
    ],
    ids=["longest table", "wide workbook", "odds of a vast roll", "odds of many dice"],
)
@pytest.mark.exhaustive
def test_the_most_that_is_allowed_is_done_within_the_same_caps(arguments, words):
    done = python("-c", CAPPED, *arguments().split())
    assert (done.returncode, words in done.stdout) == (0, True)
