"""The steps that commands share: start the press, save the outcome, and say what was done."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sheets.cli.flags import PrintingFlags, RollingFlags
from sheets.cli.terminal import page_progress, say, say_warnings, say_words

if TYPE_CHECKING:
    from sheets.actions.outcome import Outcome
    from sheets.press.run import Run

# Started before the size of the job is known; more start if it is large.
EARLY_WORKERS = 1


@contextmanager
def press_run(
    jobs: int | None = None, engine: str | None = None, early: int = EARLY_WORKERS
) -> Iterator["Run"]:
    """Enter this before importing an action, so that the workers start meanwhile."""
    from sheets.press.press import Press

    with Press(jobs, engine) as press, page_progress() as progress:
        press.workers.start(early)
        from sheets.press.run import Run

        with Run(press, progress) as run:
            yield run


@contextmanager
def printing_run(
    printing: PrintingFlags, rolling: RollingFlags | None = None, to_folder: bool = False
) -> Iterator["Run"]:
    """`rolling` is given by a job whose characters will be saved, if they are new."""
    with press_run(printing.jobs, printing.engine) as run:
        from sheets.store.store import Store

        if to_folder:
            Store().check_folder(printing.output)
        else:
            Store().check(printing.output, rolls=bool(rolling and rolling.request.needs_roster))
        yield run


def publish(outcome: "Outcome", output: Path | None = None, changed: Path | None = None) -> None:
    from sheets.store.store import Store

    def over(path: Path) -> str:
        return " (replacing the earlier one)" * (path in saved.replaced)

    say_warnings(outcome.warnings)
    saved = Store().save(outcome, output, changed)
    say_words(outcome.report)
    if saved.files and saved.files[0].suffix == ".png":
        count = len(saved.files)
        say(f"Wrote {count} picture{'s' * (count > 1)} in {saved.files[0].parent}")
    else:
        say_words((f"Wrote {path}{over(path)}",) for path in saved.files)
    if saved.roster and saved.files:
        say(f"Saved the roster as {saved.roster}{over(saved.roster)}")
    say_warnings(saved.warnings)
    steps = outcome.instructions
    say_words((f"{n}. " * (len(steps) > 1), *step) for n, step in enumerate(steps, 1))
