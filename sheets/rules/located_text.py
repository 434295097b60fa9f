"""Text that remembers the file and line where it was written."""

from contextlib import AbstractContextManager

from sheets.errors import in_file


class LocatedText(str):
    file: str
    line: int

    def __new__(cls, text: str, file: str = "", line: int = 0) -> "LocatedText":
        located = super().__new__(cls, text)
        located.file, located.line = file, line
        return located


def beside(place: str, text: str) -> LocatedText:
    """`text`, as if written on the same line as `place`."""
    return LocatedText(text, getattr(place, "file", ""), getattr(place, "line", 0))


def located(place: str) -> AbstractContextManager[None]:
    """A mistake made inside lies where `place` was written."""
    spot = beside(place, "")
    return in_file(spot.file, spot.line)
