"""Defaults from a `sheets.toml` in the folder where the GM works."""

import tomllib
from pathlib import Path
from typing import Any

from sheets.errors import SheetsError, in_file, suggestion
from sheets.files import read_utf8

FILE = Path("sheets.toml")
_TEXT, _NUMBER = (str,), (int, float)
KEYS: dict[str, tuple[type, ...]] = {
    "paper": _TEXT,
    "theme": _TEXT,
    "portraits": (bool,),
    "jobs": (int,),
    "engine": _TEXT,
    "layout": _TEXT,
    "size": _TEXT,
    "backs": _TEXT,
    "flip": _TEXT,
    "offset_x": _NUMBER,
    "offset_y": _NUMBER,
}
# These give way to how a roster was printed before.
LOOK = ("paper", "theme", "portraits", "layout")
_KINDS = {str: "text in quotes", int: "a number", bool: "true or false"}


def read_settings(folder: Path = Path()) -> dict[str, Any]:
    with in_file(folder / FILE):
        return _parsed(read_utf8(folder / FILE)) if (folder / FILE).is_file() else {}


def _parsed(text: str) -> dict[str, Any]:
    try:
        written = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SheetsError(f'{error}. Write each line like: paper = "a4"') from None
    settings = {}
    for name, value in written.items():
        key = name.lower().replace("-", "_")
        if key not in KEYS:
            raise SheetsError(f"unknown key '{name}'. {suggestion(key, KEYS)}")
        if type(value) not in KEYS[key]:
            raise SheetsError(f"{name} must be {_KINDS[KEYS[key][0]]}.")
        settings[key] = value
    return settings
