"""The public functions. They import late, since `import sheets` precedes even `--help`."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any


def roll(
    source: str | PathLike[str] | None = None,
    *,
    count: int | None = None,
    seed: str | None = None,
    stage: str | None = None,
    options: Sequence[str] = (),
    pins: Mapping[str, object] | None = None,
) -> dict[str, Any]:
    """Roll characters, and return the roster as `sheets roll --format json` gives it."""
    from sheets.rolling.request import Muster, muster
    from sheets.roster.model import Terms
    from sheets.roster.writing import roster_json

    request = Muster(
        None if source is None else fspath(source),
        count=count,
        seed=None if seed is None else str(seed),
        options=options,
        terms=Terms(stage, {name: str(value) for name, value in (pins or {}).items()}),
    )
    data: dict[str, Any] = json.loads(roster_json(muster(request)))
    return data


def print_sheets(
    roster: Mapping[str, Any], output: str | PathLike[str], *, paper: str = "letter"
) -> Path:
    """Write the roster's sheets to a .pdf or .html file, and return its path."""
    from sheets.documents.design import Design
    from sheets.documents.stack import mobs_of, stack
    from sheets.output import Destination
    from sheets.press.geometry.paper import paper_named
    from sheets.press.printing import Press
    from sheets.roster.reading import roster_from

    opened = roster_from(dict(roster), "The roster")
    destination = Destination.choose(Path(output), "sheets", opened, save=False)
    mobs = mobs_of(opened.characters, opened)
    printout = stack(mobs, opened, Design(paper_named(paper)))
    return destination.publish(printout, Press())[0]
