"""The guide, followed as typed."""

import re
import shlex
from pathlib import Path

import pytest

from tests.paper import assert_fit_to_print, page_texts, shows
from tests.scripted import write

GUIDE = Path(__file__).parent.parent / "docs" / "guide.md"


@pytest.mark.exhaustive
def test_the_guide_works_as_typed(run):
    blocks = re.findall(
        r'```\w+(?: title="(.+)")?\n((?:.*\n)*?)```', GUIDE.read_text(encoding="utf-8")
    )
    for name, text in blocks:
        if name:
            write(name, text)
        for line in () if name else text.splitlines():
            run(*shlex.split(line)[1:])
    assert len(list(Path("output").glob("*.pdf"))) == 10
    assert shows(page_texts("night.pdf")[0], "Cold Berth", "Grit", "Since the thaw", "Air")
    assert_fit_to_print("night.pdf")
    assert shows(page_texts("wall.pdf")[0], "Opened the door", "Ben 4 of 8 dead", "Dee 0 of 4")
