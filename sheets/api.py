"""The public functions. They import late, since `import sheets` precedes every command."""

import os
import threading
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sheets.actions.outcome import Outcome
    from sheets.press.press import Press

_opening = threading.Lock()


def roll(
    source: str | os.PathLike[str] | None = None,
    *,
    count: int | None = None,
    seed: str | None = None,
    stage: str | None = None,
    options: Sequence[str] = (),
    pins: Mapping[str, object] | None = None,
    setting: str | None = None,
) -> dict[str, Any]:
    """Roll characters, and return the roster as the command line writes it in JSON."""
    import json

    from sheets.actions.export import ExportRequest, export
    from sheets.rolling.request import Rolling

    rolling = Rolling(
        None if source is None else os.fspath(source),
        count=count,
        seed=None if seed is None else str(seed),
        stage=stage,
        setting=setting,
        options=[options] if isinstance(options, str) else options,
        pins={name: str(value) for name, value in (pins or {}).items()},
    )
    exported = export(ExportRequest(rolling, "json"))
    _log(exported)
    data: dict[str, Any] = json.loads(exported.text)
    return data


def print_sheets(
    roster: Mapping[str, Any] | str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    paper: str | None = None,
) -> Path:
    """Write the roster's sheets to a .pdf or .html file, and return its path."""
    from sheets.actions.printing import Look, Printing
    from sheets.actions.stack import StackRequest, print_stack
    from sheets.press.run import Run
    from sheets.rolling.request import Rolling
    from sheets.store.store import Store

    store, path = Store(), Path(os.path.expanduser(output))
    store.check(path, rolls=False)
    printing = Printing(Look(paper), html=path.suffix.lower() == ".html")
    source = os.fspath(roster) if isinstance(roster, str | os.PathLike) else dict(roster)
    with _opening:
        press = _press(os.getpid())
    with Run(press) as run:
        outcome = print_stack(StackRequest(Rolling(source), printing), run)
    _log(outcome)
    return store.save(outcome, path).files[0]


@cache
def _press(process: int) -> "Press":
    """One for each process, since a fork inherits neither its threads nor its workers."""
    from sheets.press.press import Press

    return Press()


def _log(outcome: "Outcome") -> None:
    import logging

    for warning in outcome.warnings:
        level = logging.INFO if warning.is_news else logging.WARNING
        logging.getLogger("sheets").log(level, "%s", warning.worded())
