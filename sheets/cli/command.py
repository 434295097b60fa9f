"""What every command shares: groups of flags, their defaults, and the handling of mistakes."""

import dataclasses
import functools
import inspect
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typer

from sheets.cli.flags import PrintingFlags
from sheets.cli.terminal import say, say_mistakes, say_warnings
from sheets.errors import Asked, Mistake, SheetsError
from sheets.settings import FILE, KEYS, LOOK, read_settings

USER_MISTAKE = 2
INTERRUPTED = 130


def _as_meant(name: str, value: Any) -> Any:
    """A flag is never another's value, and ~ is home even where the shell does not say so."""
    for text in value if isinstance(value, list) else [value]:
        if isinstance(text, str) and re.fullmatch("--[a-z][a-z-]*", text):
            raise SheetsError(Asked(name), f" needs a value before {text}.")
    return Path(os.path.expanduser(value)) if isinstance(value, Path) else value


def _traced(mistake: Mistake, typed: set[str]) -> Mistake:
    """A value that was not typed, and is unknown, came from the settings."""
    unknown = mistake.field in KEYS and not any(isinstance(w, Asked) for w in mistake.words)
    settled = unknown and mistake.field not in typed and mistake.field in read_settings()
    return mistake.lying_in(str(FILE)) if settled else mistake


def command(function: Callable[..., None]) -> Callable[..., None]:
    """Spread each dataclass parameter into its fields, so that a flag is declared only once."""
    groups: dict[str, Any] = {}
    flat: list[inspect.Parameter] = []
    for parameter in inspect.signature(function).parameters.values():
        if dataclasses.is_dataclass(parameter.annotation):
            groups[parameter.name] = parameter.annotation
            flat += inspect.signature(groups[parameter.name]).parameters.values()
        else:
            flat.append(parameter)

    names = {parameter.name for parameter in flat}
    defaulted = names.intersection(KEYS).difference(
        LOOK if PrintingFlags in groups.values() else ()
    )

    @functools.wraps(function)
    def run(**values: Any) -> None:
        typed = {name for name, value in values.items() if value is not None}
        try:
            values = {name: _as_meant(name, value) for name, value in values.items()}
            if unset := [name for name in defaulted if values[name] is None]:
                values |= {name: value for name, value in read_settings().items() if name in unset}
            for name, group in groups.items():
                fields = dataclasses.fields(group)
                values[name] = group(**{field.name: values.pop(field.name) for field in fields})
            function(**values)
        except SheetsError as error:
            say_warnings(error.warnings)
            say_mistakes(_traced(mistake, typed) for mistake in error.mistakes)
            raise typer.Exit(USER_MISTAKE) from None
        except BrokenPipeError:
            raise  # a reader such as `head` has had enough; Typer ends quietly
        except (OSError, UnicodeError) as error:
            say(f"Error: {error}. No file was changed.")
            raise typer.Exit(USER_MISTAKE) from None
        except (KeyboardInterrupt, typer.Abort):
            say("Stopped. No file was left half written.")
            raise typer.Exit(INTERRUPTED) from None

    run.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in flat]
    )
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return run
