"""The `sheets` command. Commands import what they need late, so that `--help` is quick."""

import gc
import io
import logging
import signal
import sys
from collections.abc import Callable

import typer

from sheets.cli import characters, checking, decks, kit, lives, rulesets, zines
from sheets.cli.command import command
from sheets.cli.terminal import Warnings

app = typer.Typer(
    help="Print what a game master needs for a zero-level funnel.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
COMMANDS: dict[str, Callable[..., None]] = {
    "print": characters.print_stack,
    "roll": characters.roll,
    "edit": lives.edit,
    "graduate": lives.graduate,
    "cards": decks.cards,
    "handout": kit.handout,
    "pack": kit.pack,
    "zine": zines.zine,
    "calibrate": decks.calibrate,
    "list": rulesets.list_rulesets,
    "check": checking.check,
    "new": rulesets.new,
    "odds": rulesets.odds,
}
for name, function in COMMANDS.items():
    app.command(name)(command(function))

logging.getLogger("sheets").addHandler(Warnings())


def main() -> None:
    gc.set_threshold(50_000)  # start-up makes many objects and no garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows is not
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # end as tidily as on Ctrl-C
    app(prog_name="sheets")
