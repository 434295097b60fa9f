"""The formats that characters are written in: our own, and those that a ruleset maps out."""

from collections.abc import Callable
from functools import partial

from sheets.errors import SheetsError
from sheets.exports.mapped import as_mapped
from sheets.exports.markdown import as_markdown
from sheets.exports.spreadsheet import as_csv
from sheets.exports.text import as_plain_text
from sheets.roster.model import Roster
from sheets.roster.writing import roster_json
from sheets.rules.ruleset import Ruleset

Writer = Callable[[Roster], str]

FORMATS: dict[str, Writer] = {
    "text": as_plain_text,
    "json": roster_json,
    "csv": as_csv,
    "markdown": as_markdown,
}
ENDINGS = {"text": ".txt", "json": ".json", "csv": ".csv", "markdown": ".md"}


def writer_for(format: str, ruleset: Ruleset) -> Writer:
    mapped = {name: partial(as_mapped, export) for name, export in ruleset.exports.items()}
    writers = mapped | FORMATS
    if format.casefold() not in writers:
        raise SheetsError(
            f"The ruleset {ruleset.name} has no format '{format}'. It has: "
            f"{', '.join(dict.fromkeys([*FORMATS, *mapped]))}."
        )
    return writers[format.casefold()]
