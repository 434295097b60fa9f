from typing import Annotated

import typer

from sheets.cli.flags import flag
from sheets.cli.terminal import say, say_warnings


def new(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="A ruleset's name, or NAME.md for a zine.")
    ],
    extends: Annotated[
        str | None, flag("Start from this ruleset.", "--extends", metavar="GAME")
    ] = None,
    language: Annotated[
        str | None,
        flag(
            "Add our fixed words, to translate into de, fr or any other.",
            "--language",
            metavar="CODE",
        ),
    ] = None,
) -> None:
    """Write a commented ruleset to start from, or an adventure to make your own zine of."""
    from sheets.actions.starter import StarterRequest, starter
    from sheets.store.store import Store

    made = starter(StarterRequest(name, extends, language))
    saved = Store().begin(made.path, made.text, made.companions)
    say_warnings([*made.warnings, *saved.warnings])
    ruleset = made.path.suffix.lower() in (".yaml", ".yml")
    command, use = ("print", "for your editor") if ruleset else ("zine --text", "for its maps")
    beside = " and ".join(path.name for path in saved.files[1:])
    others = beside and f", and {beside} {use}"
    say(f"Wrote {made.path}{others}. Try it: sheets {command} {made.path}")
