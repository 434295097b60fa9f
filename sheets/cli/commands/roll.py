from pathlib import Path
from typing import Annotated

from sheets.cli.flags import (
    RollingFlags,
    flag,
)
from sheets.cli.publishing import publish
from sheets.cli.terminal import say_warnings, show


def roll(
    rolling: RollingFlags,
    format: Annotated[
        str | None,
        flag(
            "text, json, csv, markdown, or the ruleset's own, such as foundry. Default: by the "
            "name after -o, or else text.",
            "--format",
            metavar="FORMAT",
        ),
    ] = None,
    output: Annotated[
        Path | None, flag("Write to a file, not to stdout.", "--output", "-o", metavar="PATH")
    ] = None,
) -> None:
    """Roll characters as text, or as a roster to print later."""
    from sheets.actions.export import ExportRequest, export

    outcome = export(ExportRequest(rolling.request, format, output.suffix if output else ""))
    if output:
        publish(outcome, output)
    else:
        say_warnings(outcome.warnings)
        show(outcome.text)
