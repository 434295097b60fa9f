from typing import Annotated

import typer

from sheets.cli.flags import Engine, Paper, PrintingFlags, ThemeName
from sheets.cli.publishing import press_run
from sheets.cli.spelling import flag_for
from sheets.cli.terminal import say_warnings, show, show_table
from sheets.errors import worded


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A table, a ruleset or a roster.")],
    paper: Paper = None,
    theme: ThemeName = None,
    engine: Engine = None,
) -> None:
    """Show how a table is read, or every fault of a ruleset and whether its cards fit."""
    with press_run(None, engine, early=0) as run:
        from sheets.actions.check import CheckRequest, check

        outcome = check(CheckRequest(file, PrintingFlags(paper, theme).request()), run)
    say_warnings(outcome.warnings)
    for words in outcome.report:
        show(f"{worded(words, flag_for)}\n")
    if outcome.rows:
        show_table(outcome.headings, outcome.rows)
