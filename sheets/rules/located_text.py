"""Text that remembers the file and line where it was written, and faults found in it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheets.errors import SheetsError

SHOWN_FAULTS = 40


class LocatedText(str):
    file: str
    line: int

    def __new__(cls, text: str, file: str = "", line: int = 0) -> "LocatedText":
        written = super().__new__(cls, text)
        written.file, written.line = file, line
        return written


def beside(place: str, text: str) -> LocatedText:
    """`text`, as if written on the same line as `place`."""
    return LocatedText(text, getattr(place, "file", ""), getattr(place, "line", 0))


def located(place: str, message: str) -> str:
    if not isinstance(place, LocatedText) or not place.file:
        return message
    line = f", line {place.line}" if place.line else ""
    return f"{place.file}{line}: {message}"


class Faults:
    """Collects mistakes so that a file's author hears of them all at once."""

    def __init__(self) -> None:
        self._found: dict[str, tuple[str, int]] = {}

    def add(self, place: str, message: str) -> None:
        spot = beside(place, "")
        self._found[located(place, message)] = (spot.file, spot.line)

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        try:
            yield
        except SheetsError as error:
            self.add(place, str(error))

    def stop_if_any(self) -> None:
        messages = sorted(self._found, key=self._found.__getitem__)
        if len(messages) > SHOWN_FAULTS:
            messages[SHOWN_FAULTS:] = [f"...and {len(messages) - SHOWN_FAULTS} more."]
        if messages:
            raise SheetsError("\n".join(messages))
