"""A saved roster's file: opening it, and telling whether it has been edited."""

import json
from pathlib import Path
from typing import Any

from sheets import limits
from sheets.errors import SheetsError
from sheets.files import read_bytes
from sheets.roster.model import Roster
from sheets.roster.reading import damaged, roster_from
from sheets.roster.writing import FORMAT, digest, rules_data, seal


def is_roster(source: object) -> bool:
    return isinstance(source, str | Path) and Path(source).suffix.lower() == ".json"


def _read_data(path: Path) -> Any:
    try:
        return json.loads(read_bytes(path, limits.ROSTER_BYTES))
    except UnicodeDecodeError:
        raise damaged(str(path), "it is not UTF-8. Save it again as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise damaged(str(path), f"it is not valid JSON ({error})") from None


def read_roster(path: Path) -> Roster:
    return roster_from(_read_data(path), str(path))


def holds_edits(path: Path, successor: Roster | None, if_other: bool) -> bool:
    """Whether a roster has changed since it was rolled. One that cannot be read may have."""
    try:
        data = _read_data(path)
    except SheetsError:
        return True
    if not (isinstance(data, dict) and "format" in data):
        return if_other
    if data["format"] not in range(1, FORMAT + 1):
        return True
    if data.get("as_rolled") == digest(data.get("characters")):
        # Such a digest says nothing of the rules, so they are safe only where they are kept.
        return successor is not None and data.get("rules") != rules_data(successor.ruleset)
    return bool(data.get("as_rolled") != seal(data))
