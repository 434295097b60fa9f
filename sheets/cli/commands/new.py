from typing import Annotated

import typer

from sheets.cli.flags import flag
from sheets.cli.terminal import say, say_warnings


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The file to write, less its .yaml.")],
    extends: Annotated[
        str | None, flag("Start from this ruleset.", "--extends", metavar="GAME")
    ] = None,
) -> None:
    """Write a commented ruleset to start from, and the schema that gives editors completion."""
    from sheets.actions.starter import StarterRequest, starter
    from sheets.store.store import Store

    made = starter(StarterRequest(name, extends))
    saved = Store().begin(made.path, made.text, made.companions)
    say_warnings([*made.warnings, *saved.warnings])
    others = "".join(f", and {path.name} for your editor" for path in saved.files[1:])
    say(f"Wrote {made.path}{others}. Try it: sheets print {made.path}")
