"""What an action notices on its way: warnings, and the files that it reads.

Each thread has its own journal, so jobs that run side by side hear only of themselves.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from sheets.errors import Asked, Mistake


@dataclass
class Journal:
    warnings: list[Mistake] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)


_open: ContextVar[Journal | None] = ContextVar("journal", default=None)


@contextmanager
def kept() -> Iterator[Journal]:
    journal = Journal()
    token = _open.set(journal)
    try:
        yield journal
    finally:
        _open.reset(token)


def warn(*words: str | Asked, file: str = "", line: int = 0) -> None:
    warning = Mistake(words, file=file, line=line)
    if (journal := _open.get()) and warning not in journal.warnings:
        journal.warnings.append(warning)


def note_source(path: Path) -> None:
    if journal := _open.get():
        journal.sources.append(path)
