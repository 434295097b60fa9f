"""What every command shares: groups of flags, their defaults, and the handling of mistakes."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from sheets.cli.settings import KEYS, read_settings
from sheets.cli.terminal import say, say_mistakes, say_warnings
from sheets.errors import SheetsError

USER_MISTAKE = 2
INTERRUPTED = 130


def _unlabelled(parameters: list[Any]) -> list[Any]:
    """Typer would show a type beside a switch, as if it took a value."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _unlabelled(super().get_params(ctx))


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _unlabelled(super().get_params(ctx))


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
            for name, group in groups.items():
                fields = dataclasses.fields(group)
                values[name] = group(**{field.name: values.pop(field.name) for field in fields})
            function(**values)
        except SheetsError as error:
            say_warnings(error.warnings)
            say_mistakes(error.mistakes)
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
