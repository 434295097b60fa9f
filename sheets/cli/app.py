"""The `sheets` command. Commands import what they need late, so that `--help` is quick."""

import atexit
import gc
import io
import signal
import sys
import warnings
from collections.abc import Callable
from typing import Annotated

import typer

from sheets.cli.command import command
from sheets.cli.commands import (
    add,
    calibrate,
    cards,
    check,
    edit,
    games,
    graduate,
    handout,
    memorial,
    new,
    odds,
    pack,
    roll,
    stack,
    tokens,
    undo,
    upgrade,
    web,
    zine,
)
from sheets.cli.parsing import Command, Group
from sheets.cli.terminal import show

app = typer.Typer(
    cls=Group,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
COMMANDS: dict[str, Callable[..., None]] = {
    "web": web.web,
    "print": stack.stack,
    "roll": roll.roll,
    "edit": edit.edit,
    "add": add.add,
    "undo": undo.undo,
    "graduate": graduate.graduate,
    "upgrade": upgrade.upgrade,
    "memorial": memorial.memorial,
    "cards": cards.cards,
    "handout": handout.handout,
    "pack": pack.pack,
    "tokens": tokens.tokens,
    "zine": zine.zine,
    "calibrate": calibrate.calibrate,
    "list": games.games,
    "check": check.check,
    "new": new.new,
    "odds": odds.odds,
}
for name, function in COMMANDS.items():
    app.command(name, cls=Command)(command(function))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        show(f"sheets {version('funnel-sheets')}\n")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Print what a game master needs for a zero-level funnel."""


def main() -> None:
    warnings.filterwarnings("ignore", module="PIL")  # a huge picture gets a message of ours
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows is not
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # end as tidily as on Ctrl-C
    atexit.register(gc.freeze)  # garbage is not worth looking for on the way out
    app(prog_name="sheets")
