"""The request that the Make screen's form stands for, and the command that would do the same."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from starlette.datastructures import QueryParams

from sheets.actions.games import game_names
from sheets.actions.outcome import Outcome, slug
from sheets.actions.own_files import TableFile
from sheets.actions.printing import Look, Printing, theme_names
from sheets.actions.starter import EXAMPLE
from sheets.errors import SheetsError, about
from sheets.own_pictures import picture_from
from sheets.rolling.edits import Edit
from sheets.rolling.request import Rolling
from sheets.settings import LOOK, read_settings
from sheets.store.naming import in_folder
from sheets.web.desk import Desk
from sheets.web.forms import read
from sheets.web.kinds import KINDS

FIRST_TEXT = "my-zine.md"


def _located(desk: Desk, name: str, built_in: list[str]) -> str:
    return name if name.casefold() in built_in else str(desk.path(name))


def usual_look(desk: Desk) -> Look:
    usual = {key: value for key, value in read_settings(desk.folder).items() if key in LOOK}
    if "theme" in usual:
        usual["theme"] = _located(desk, usual["theme"], theme_names())
    return Look(**usual)


class Order:
    """The Make screen's form, as it stands."""

    def __init__(self, desk: Desk, given: QueryParams) -> None:
        self.desk, self.given = desk, given
        self.source = given.get("source") or game_names()[0]
        self.saved = self.source.lower().endswith(".json")
        self.offered = [name for name in KINDS if self.saved or name != "memorial"]
        self.name = given["kind"] if given.get("kind") in self.offered else "print"
        self.kind = KINDS[self.name]
        self.command = self.kind.command or self.name
        self.slots = self.kind.slots(self.saved)

    @property
    def source_path(self) -> str:
        with about("source"):
            return _located(self.desk, self.source, game_names())

    @property
    def values(self) -> dict[str, Any]:
        """As they were typed, with files named from the folder."""
        values = read(self.slots, self.given)
        values.pop("source", None)
        return values

    @property
    def changes(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """To the peasants that are about to be rolled: an id, and the fields of an edit."""
        rolled = self.kind.rolls == "" or self.given.get(self.kind.rolls or "") == "yes"
        rolled = rolled and not self.kind.is_written
        for text in self.given.getlist("change") if rolled and not self.saved else ():
            try:
                change = json.loads(text)
                pins = {str(key): str(value) for key, value in change.get("pins", {}).items()}
                again = list(map(str, change.get("reroll_fields", ())))
                asked = {"reroll": bool(change.get("reroll")), "reroll_fields": again, "pins": pins}
                asked["picture"] = str(change.get("picture", ""))
                yield str(change["id"]), {name: value for name, value in asked.items() if value}
            except (ValueError, KeyError, AttributeError, TypeError):
                raise SheetsError("This link is damaged. Roll new peasants.") from None

    def request(self) -> Any:
        values, settings = self.values, read_settings(self.desk.folder)
        for name, locate in self._files().items():
            if name in values:
                with about(name):
                    values[name] = locate(values[name])
        if self.kind.is_written:
            values.setdefault("text", EXAMPLE)
        names = {slot.name for slot in self.slots}
        values = {
            key: v for key, v in settings.items() if key in names and key not in LOOK
        } | values

        def of(owner: type) -> dict[str, Any]:
            return {
                s.name: values[s.name] for s in self.slots if s.owner is owner and s.name in values
            }

        changes = [(id, self._edit(**asked)) for id, asked in self.changes]
        parts = {
            "rolling": Rolling(
                self.source_path if "source" in names else None, changes=changes, **of(Rolling)
            ),
            "printing": Printing(Look(**of(Look)), usual_look(self.desk), **of(Printing)),
        }
        request = self.kind.request
        has = {field.name for field in fields(request)}
        return request(**{name: part for name, part in parts.items() if name in has}, **of(request))

    def _edit(self, picture: str = "", **asked: Any) -> Edit:
        return Edit(picture=picture_from(self.desk.path(picture)) if picture else None, **asked)

    def _table_file(self, text: str) -> str:
        """What follows the file's name says how to read it, and may hold any sign."""
        name = str(TableFile.named(text, self.desk.folder).path.as_posix())
        return f"{self.desk.path(name)}{text[len(name) :]}"

    def _files(self) -> Mapping[str, Callable[[Any], object]]:
        path = self.desk.path
        return {
            "theme": lambda name: _located(self.desk, name, theme_names()),
            "text": path,
            "cover": path,
            "logo": path,
            "inserts": lambda names: [path(name) for name in names],
            "table_files": lambda files: {table: self._table_file(f) for table, f in files.items()},
        }

    def commands(self, outcome: Outcome) -> list[str]:
        """What to type in the folder to make the same file."""
        values, spell = self.values, self.desk.spell
        output = self._output(outcome)
        values.pop("html", None)
        source = [self.source] * any(slot.name == "source" for slot in self.slots)
        if self.kind.is_written and "text" not in values:
            fields = values | {"text": FIRST_TEXT, "output": output}
            return [spell(["new", FIRST_TEXT], {}), spell([self.command, *source], fields)]
        first = spell([self.command, *source], values | {"output": output})
        people = outcome.roster.by_id if outcome.roster else {}
        changes = [(id, asked) for id, asked in self.changes if id in people]
        if not changes:
            return [first]
        roster = f"{output}/roster.json" if in_folder(outcome) else f"{Path(output).stem}.json"
        kept = {slot.name for slot in self.kind.slots(saved=True)}
        if self.command == "roll":
            output, roster = f"changed-{output}", f"{Path(output).stem}-roster.json"
            first = spell(["roll", *source], values | {"format": "json", "output": roster})
        again = {name: value for name, value in values.items() if name in kept}
        return [
            first,
            *(spell(["edit", roster, id], asked) for id, asked in changes),
            spell([self.command, roster], again | {"output": output}),
        ]

    def named(self, outcome: Outcome) -> Outcome:
        """The page writes over nothing: a name that is taken gets a number."""
        typed = re.sub(
            r"(?i)\.(pdf|html|json|csv|txt|md)$", "", self.given.get("output", "").strip()
        )
        if self.saved and not typed:
            typed = f"{Path(self.source).stem} {self.kind.label.lower()}"
        return replace(outcome, name=slug(typed) or outcome.name)

    def _output(self, outcome: Outcome) -> str:
        [first, *_] = outcome.files
        ending = "" if first.startswith("/") else f".{first.rpartition('.')[2]}"
        return self.desk.store.name_for(self.named(outcome)) + ending
