"""Catch a character that no font has, before a system font or an empty box stands in for it."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from fontTools.ttLib import TTFont

from sheets.errors import Asked, SheetsError
from sheets.press.html.tree import texts_in
from sheets.press.proof import Styles

_INVISIBLE = set("\t\n\r\u00ad\u200b\u200c\u200d\u2060\ufeff")


@lru_cache(maxsize=32)
def _covered(font: Path, digest: str) -> frozenset[str]:
    try:
        with TTFont(font, lazy=True) as opened:
            return frozenset(map(chr, opened.getBestCmap()))
    except Exception:  # a damaged font fails anywhere in fontTools
        raise SheetsError(f"{font} cannot be read as a font.", field="theme") from None


def check_glyphs(section: Element, styles: Styles) -> None:
    texts = list(texts_in(section))
    missing = set().union(*texts) - _INVISIBLE
    for font in styles.fonts:
        missing -= _covered(font, styles.digest) if missing else set()
    for text in texts if missing else ():
        if letter := next((letter for letter in text if letter in missing), None):
            name = unicodedata.name(letter, "a control character")
            raise SheetsError(
                f"No font has U+{ord(letter):04X} ({name}), in {text.strip()[:60]!r}. Change "
                "the text, or give ",
                Asked("theme"),
                " a folder with a font that has it.",
            )
