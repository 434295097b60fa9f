"""Catch a character that no font has, before a system font or an empty box stands in for it."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from sheets.errors import SheetsError
from sheets.press.printout import Printout

_TAG = re.compile(r"<[^>]*>")
_INVISIBLE = set("\t\n\r\u00ad\u200b\u200c\u200d\u2060\ufeff")


@cache
def _covered(font: Path) -> frozenset[str]:
    with TTFont(font, lazy=True) as opened:
        return frozenset(map(chr, opened.getBestCmap()))


def check_glyphs(printout: Printout, fonts: Iterable[Path]) -> None:
    missing = set().union(*(page.html for page in printout.pages)) - _INVISIBLE
    for font in fonts:
        missing -= _covered(font) if missing else set()
    for page in printout.pages if missing else ():
        for text in map(html.unescape, _TAG.split(page.html)):
            if letter := next((letter for letter in text if letter in missing), None):
                name = unicodedata.name(letter, "a control character")
                raise SheetsError(
                    f"No font has U+{ord(letter):04X} ({name}), in {text.strip()[:60]!r}. Change "
                    "the text, or give --theme a folder with a font that has it."
                )
