"""Messages and progress, all on stderr."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from sheets.cli.spelling import flag_for
from sheets.errors import Asked, Mistake, Words, worded

_ARGUMENTS = ("", "source", "who")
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


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]], ruled: bool = False) -> None:
    """Users' text is never read as markup."""
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(harmless(heading), overflow="fold") for heading in headings)
    table = Table(*columns, show_lines=True) if ruled else Table(*columns, box=None)
    for row in rows:
        table.add_row(*map(harmless, row))
    Console(markup=False, highlight=False, emoji=False).print(table)


def say_words(lines: Iterable[Words]) -> None:
    for words in lines:
        say(worded(words, flag_for))


def say_mistakes(mistakes: Iterable[Mistake]) -> None:
    def line(mistake: Mistake) -> str:
        placed = mistake.file or any(isinstance(word, Asked) for word in mistake.words)
        flagged = mistake.field not in _ARGUMENTS and not placed
        return f"{flag_for(Asked(mistake.field))}: " * flagged + mistake.worded(flag_for)

    say("Error: " + "\n".join(map(line, mistakes)))


def say_warnings(warnings: Iterable[Mistake]) -> None:
    for warning in warnings:
        say("Warning: " * (not warning.is_news) + warning.worded(flag_for))


@contextmanager
def page_progress() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal; elsewhere, a line for each quarter of the job."""
    with ExitStack() as shown:
        update: Callable[[int, int], None] | None = None
        quarters_said = 0

        def report(done: int, total: int) -> None:
            nonlocal update, quarters_said
            if total < _LONG_JOB:
                return
            if sys.stderr.isatty():
                update = update or _bar(shown)
                update(done, total)
            elif 4 * done // total > quarters_said:
                say(f"Setting pages: {done} of {total}")
            quarters_said = 4 * done // total

        yield report


def _bar(shown: ExitStack) -> Callable[[int, int], None]:
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    bar = progress.Progress("Setting pages", *columns, console=Console(stderr=True), transient=True)
    task = shown.enter_context(bar).add_task("")
    return lambda done, total: bar.update(task, completed=done, total=total)
