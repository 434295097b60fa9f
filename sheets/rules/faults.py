"""The mistakes of a file, collected so that its author hears of them all at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheets.errors import Mistake, SheetsError
from sheets.rules.located_text import beside

SHOWN_FAULTS = 40


class Faults:
    def __init__(self) -> None:
        self._found: dict[Mistake, None] = {}

    def add(self, place: str, message: str) -> None:
        spot = beside(place, "")
        self._found[Mistake((message,), file=spot.file, line=spot.line)] = None

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        try:
            yield
        except SheetsError as error:
            spot = beside(place, "")
            self._found |= {m.lying_in(spot.file, spot.line): None for m in error.mistakes}

    def stop_if_any(self) -> None:
        found = sorted(self._found, key=lambda mistake: (mistake.file, mistake.line))
        if len(found) > SHOWN_FAULTS:
            found[SHOWN_FAULTS:] = [Mistake((f"...and {len(found) - SHOWN_FAULTS} more.",))]
        if found:
            raise SheetsError().holding(found)
