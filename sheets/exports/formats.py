"""The formats that `sheets roll` writes."""

from collections.abc import Callable

from sheets.errors import match_name
from sheets.exports.markdown import as_markdown
from sheets.exports.spreadsheet import as_csv
from sheets.exports.text import as_plain_text
from sheets.rolling.roster import Roster
from sheets.rolling.roster_file import roster_json

FORMATS: dict[str, Callable[[Roster], str]] = {
    "text": as_plain_text,
    "json": roster_json,
    "csv": as_csv,
    "markdown": as_markdown,
}
BY_SUFFIX = {".json": "json", ".csv": "csv", ".md": "markdown"}


def export(roster: Roster, format: str) -> str:
    return FORMATS[match_name(format, FORMATS, "format")](roster)
