"""Messages and progress, all on stderr."""

import logging
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Fewer pages than this are done before a progress bar could be read.
_LONG_JOB = 16


def harmless(text: str) -> str:
    """Text from a file cannot steer the terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(message: str) -> None:
    print(harmless(message), file=sys.stderr)


def show(text: str) -> None:
    sys.stdout.write(harmless(text) if sys.stdout.isatty() else text)
    sys.stdout.flush()


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def console() -> Console:
    """For tables on stdout. Users' text is never read as markup."""
    return Console(markup=False, highlight=False, emoji=False)


def say_written(paths: Iterable[Path]) -> None:
    for path in paths:
        say(f"{'Saved the roster as' if path.suffix == '.json' else 'Wrote'} {path}")


class Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(f"Warning: {record.getMessage()}")


@contextmanager
def page_progress() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal; elsewhere, a line for each quarter of the job."""
    stderr = Console(stderr=True)
    columns = (
        TextColumn("Setting pages"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    quarters_said = 0
    with Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task("", visible=False)

        def report(done: int, total: int) -> None:
            nonlocal quarters_said
            if total >= _LONG_JOB:
                bar.update(task, completed=done, total=total, visible=True)
                if not stderr.is_terminal and 4 * done // total > quarters_said:
                    say(f"Setting pages: {done} of {total}")
                quarters_said = 4 * done // total

        yield report
