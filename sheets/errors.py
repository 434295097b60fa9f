"""The one exception that a user's mistake raises, and names matched forgivingly."""

import difflib
from collections.abc import Iterable


class SheetsError(Exception):
    """A mistake that the user can mend; the message gives its cause, place and remedy."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of the known names, or lists them."""
    by_fold = {candidate.casefold(): candidate for candidate in known}
    if near := difflib.get_close_matches(name.casefold(), by_fold, n=1):
        return f"Did you mean '{by_fold[near[0]]}'?"
    names = list(by_fold.values())
    if not names:
        return "There are none to choose from."
    more = f" and {len(names) - 24} more" if len(names) > 24 else ""
    return f"Choose from {', '.join(names[:24])}{more}."


def match_name(name: str, known: Iterable[str], kind: str) -> str:
    """The known name that `name` spells, in any letter case."""
    names = list(known)
    for candidate in names:
        if candidate.casefold() == name.strip().casefold():
            return candidate
    raise SheetsError(f"Unknown {kind} '{name}'. {suggestion(name, names)}")
