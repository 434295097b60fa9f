"""Roll characters as text or data."""

from dataclasses import dataclass, field
from typing import Annotated

from sheets.actions.letters import warn_of_letters
from sheets.actions.outcome import Outcome, action, name_for
from sheets.actions.printing import Printing
from sheets.controls import Control
from sheets.errors import Asked, SheetsError, about
from sheets.exports.formats import ENDINGS, writer_for
from sheets.rolling.request import Rolling, roster_for

# Programs would choke on plain text under one of these names.
_NOT_TEXT = [
    ".pdf",
    ".html",
    ".htm",
    ".xlsx",
    ".xlsm",
    ".xls",
    ".ods",
    ".numbers",
    ".docx",
    ".doc",
    ".odt",
    ".rtf",
    ".pages",
    ".png",
    ".jpg",
    ".jpeg",
    ".svg",
    ".zip",
]


@dataclass(frozen=True)
class ExportRequest:
    rolling: Rolling = field(default_factory=Rolling)
    format: Annotated[str | None, Control("Format", choices="formats", default="text")] = None
    # The ending of the file that it is meant for, which chooses the format if nothing else does.
    ending: str = ""


@dataclass(frozen=True, kw_only=True)
class Exported(Outcome):
    text: str


@action
def export(request: ExportRequest) -> Exported:
    wanted = request.ending.lower()
    by_ending = {ending: format for format, ending in ENDINGS.items()}
    format = (request.format or by_ending.get(wanted, "text")).casefold()
    ending = ENDINGS.get(format, ".json")
    if wanted in _NOT_TEXT or (wanted in (".json", ".yaml", ".yml") and ending != ".json"):
        raise SheetsError(
            f"A {wanted} file cannot hold characters as {format}. End ",
            Asked("output"),
            f" in {ending if request.format else '.txt, .json, .md or, for a spreadsheet, .csv'}",
            "; or print them, for a PDF.",
        )
    roster = roster_for(request.rolling)
    typed = (*request.rolling.pins.values(), *request.rolling.player_names)
    warn_of_letters(Printing(), typed)
    with about("format"):
        writer = writer_for(format, roster.ruleset)
    text = writer(roster)
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    data = text.encode("utf-8-sig" if format == "csv" else "utf-8", errors="replace")
    return Exported(name=name_for(roster, ""), files={ending: data}, roster=roster, text=text)
