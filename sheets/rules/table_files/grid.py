"""A table file's cells, before anything is known of what they mean."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from sheets import limits
from sheets.errors import SheetsError
from sheets.rules.tables.ranges import parse_ranges

# Room for a header, a title and remarks round the longest table.
PROSE_LINES = 200
ROW_LIMIT = f"A table may have {limits.TABLE_ROWS:,} rows."

_MONTH = (
    r"(jan|feb|fév|mar|mär|mrz|apr|avr|abr|may|mai|jun|jui|jul|aug|ago|aoû|sep|oct|okt|nov|dec|dez"
    r"|déc|dic|ene)[^\W\d]*\.?"
)
_DATE = re.compile(
    rf"\d\d?[-./ ]+{_MONTH}([-./ ]+\d+)?|{_MONTH}[-./ ]+\d\d?(,? \d+)?"
    r"|(\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\.?([./]\d{2,4})?|\d\d?-\d\d?-\d{2,4})([ T]\d+:\d.*)?"
    r"|[34]\d{4}",
    re.IGNORECASE,
)
_KEPT_AS_TEXT = re.compile(r"'(\d.*)|=\"(.*)\"|(\d+)[.,]0+")


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    title: str
    lines: list[Line]
    # Whether the format itself says that the first line is a header.
    headed: bool = False
    # Whether every line had a bullet, so that none can be a title.
    bulleted: bool = False


def tidy(number: int, cells: Iterable[str]) -> Line:
    """Without stray spaces, or the marks that stop a spreadsheet from changing a cell."""

    def clean(cell: str) -> str:
        composed = unicodedata.normalize("NFC", cell)
        text = " ".join(composed.replace("\u200b", "").replace("\ufeff", "").split())
        match = _KEPT_AS_TEXT.fullmatch(text)
        return next(filter(None, match.groups()), "") if match else text

    return Line(number, tuple(map(clean, cells)))


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_roll(cell: str) -> bool:
    """Whether the cell is a roll, or was one before a spreadsheet took it for a date."""
    try:
        return bool(parse_ranges(cell))
    except SheetsError:
        return is_date(cell) or bool(re.fullmatch(r"\d+ *[-–—] *\d+", cell))
