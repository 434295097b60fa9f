"""What every command shares: groups of flags, their defaults, and the handling of mistakes."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any

import typer

from sheets.cli.settings import KEYS, read_settings
from sheets.cli.terminal import say
from sheets.errors import SheetsError

USER_MISTAKE = 2
INTERRUPTED = 130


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

    @functools.wraps(function)
    def run(**values: Any) -> None:
        try:
            if unset := [name for name in KEYS if values.get(name, "") is None]:
                values |= {name: value for name, value in read_settings().items() if name in unset}
            with ExitStack() as entered:
                for name, group in groups.items():
                    values[name] = group(
                        **{f.name: values.pop(f.name) for f in dataclasses.fields(group)}
                    )
                    if isinstance(values[name], AbstractContextManager):
                        entered.enter_context(values[name])
                function(**values)
        except SheetsError as error:
            say(f"Error: {error}")
            raise typer.Exit(USER_MISTAKE) from None
        except BrokenPipeError:
            raise  # a reader such as `head` has had enough; Typer ends quietly
        except (OSError, UnicodeError) as error:
            say(f"Error: {error}. No file was changed.")
            raise typer.Exit(USER_MISTAKE) from None
        except KeyboardInterrupt:
            say("Stopped. No file was left half written.")
            raise typer.Exit(INTERRUPTED) from None

    run.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in flat]
    )
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return run
