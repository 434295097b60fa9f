"""The roster as a JSON file."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, StrictStr, ValidationError

from sheets import limits
from sheets.errors import SheetsError, suggestion
from sheets.files import read_text
from sheets.rolling.character import Character, Past, Status, Values
from sheets.rolling.roster import Plan, Roster, Terms
from sheets.rules.building import build_ruleset
from sheets.rules.ruleset import Ruleset, Stage
from sheets.rules.schema import shaped
from sheets.rules.table import Row
from sheets.rules.values import Record, Value, as_list
from sheets.rules.written import Faults

FORMAT = 1
LOCK_SECONDS = 30

_Scalar = StrictBool | Annotated[StrictInt, Field(ge=-limits.NUMBER, le=limits.NUMBER)] | StrictStr


class _Saved(BaseModel):
    model_config = ConfigDict(defer_build=True)


class _SavedStage(_Saved):
    stage: str
    fields: dict[str, _Scalar | list[_Scalar | None] | None]
    # Which row is meant, where a table has several of one name.
    rows: dict[str, list[int]] = {}


class _SavedCharacter(_SavedStage):
    id: str = Field(pattern=r"^[A-Z]+[1-9][0-9]*$")
    pinned: list[str] = []
    rerolls: int = 0
    field_rerolls: dict[str, int] = {}
    past: list[_SavedStage] = []
    status: Status = "alive"
    cause: str = ""
    loot: list[str] = []
    scars: list[str] = []
    rulings: list[str] = []


class _SavedRoster(_Saved):
    ruleset: str
    seed: str
    options: list[str]
    stage: str | None = None
    set: dict[str, str] = {}
    require: list[str] = []
    varied: bool = False
    pack: Plan | None = None
    as_rolled: str = ""
    characters: list[_SavedCharacter] = Field(min_length=1, max_length=limits.ROLLED)
    rules: dict[str, Any]


def plain(value: Value) -> Any:
    """A value as JSON holds it: a row is its name, and several are a list."""
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.name if isinstance(value, Record) else value


def roster_json(roster: Roster) -> str:
    characters = [_character_data(c, roster.ruleset) for c in roster.characters]
    terms = roster.terms
    optional = {
        "stage": terms.stage,
        "set": terms.pins,
        "require": terms.require,
        "varied": terms.varied,
        "pack": roster.plan and asdict(roster.plan),
    }
    data = {
        "format": FORMAT,
        "ruleset": roster.ruleset.name,
        "seed": roster.seed,
        "options": roster.ruleset.options,
        **{key: value for key, value in optional.items() if value},
        "as_rolled": _digest(characters) if roster.as_rolled is None else roster.as_rolled,
    }
    # A character to a line, and the long copy of the rules last, where it is out of the way.
    rules = roster.ruleset.shape.model_dump(mode="json", by_alias=True, exclude_unset=True)
    people = ",\n  ".join(map(_dump, characters))
    return f'{_dump(data)[:-1]},\n "characters": [\n  {people}\n ],\n "rules": {_dump(rules)}}}\n'


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def _digest(characters: object) -> str:
    return blake2b(json.dumps(characters, sort_keys=True).encode(), digest_size=8).hexdigest()


def _stage_data(stage: Stage, values: Values, ruleset: Ruleset) -> dict[str, Any]:
    fields, rows = {}, {}
    for key, value in values.items():
        if value is not None:
            name = stage.fields[key].name
            fields[name] = plain(value)
            drawn = [item for item in as_list(value) if isinstance(item, Row)]
            if any(ruleset.tables[row.table].named(row.name)[:1] != [row] for row in drawn):
                rows[name] = [row.index for row in drawn]
    return {"stage": stage.name, "fields": fields, **({"rows": rows} if rows else {})}


def _character_data(character: Character, ruleset: Ruleset) -> dict[str, Any]:
    optional = {
        "pinned": sorted(character.pinned),
        "rerolls": character.rerolls,
        "field_rerolls": character.field_rerolls,
        "status": character.status if character.status != "alive" else None,
        "cause": character.cause,
        "loot": character.loot,
        "scars": character.scars,
        "rulings": character.rulings,
        "past": [_stage_data(past.stage, past.values, ruleset) for past in character.past],
    }
    return {
        "id": character.id,
        **_stage_data(character.stage, character.values, ruleset),
        **{key: value for key, value in optional.items() if value},
    }


def is_roster(source: str) -> bool:
    return Path(source).suffix.lower() == ".json"


def _read_data(path: Path) -> Any:
    try:
        return json.loads(read_text(path, limits.ROSTER_BYTES))
    except (ValueError, RecursionError) as error:
        raise _damaged(str(path), f"it is not valid JSON ({error})") from None


def _check_format(data: object, path: str) -> None:
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise _damaged(path, "it has no format number, so it may not be a roster")
    if data["format"] > FORMAT:
        raise SheetsError(
            f"{path} is a roster of format {data['format']}, and this release reads up to "
            f"{FORMAT}. Upgrade funnel-sheets to open it."
        )


def holds_edits(path: Path, if_other: bool) -> bool:
    """Whether a roster has changed since it was rolled. One that cannot be read may have."""
    try:
        data = _read_data(path)
    except SheetsError:
        return True
    if not (isinstance(data, dict) and "format" in data):
        return if_other
    return bool(
        data["format"] != FORMAT or data.get("as_rolled") != _digest(data.get("characters"))
    )


def _damaged(path: str, cause: str) -> SheetsError:
    return SheetsError(f"{path} is damaged: {cause.rstrip('.')}. Mend it or restore a copy.")


def read_roster(path: Path) -> Roster:
    return roster_from(_read_data(path), str(path))


@contextmanager
def changing_roster(path: Path) -> Iterator[Roster]:
    """Open a roster that no other command can change until this one has saved it."""
    from filelock import FileLock, Timeout

    # The lock is on a file of its own, since saving replaces the roster's.
    name = blake2b(bytes(path.resolve()), digest_size=12).hexdigest()
    lock = FileLock(Path(tempfile.gettempdir(), f"funnel-sheets-{name}.lock"), mode=0o666)
    try:
        lock.acquire(timeout=LOCK_SECONDS)
    except Timeout:
        raise SheetsError(f"Another command is changing {path}. Finish that one first.") from None
    except OSError as error:
        raise SheetsError(f"Cannot lock {path} with {lock.lock_file}: {error.strerror}.") from None
    try:
        yield read_roster(path)
    finally:
        lock.release()


def roster_from(data: object, path: str) -> Roster:
    _check_format(data, path)
    try:
        saved = _SavedRoster.model_validate(data)
        faults = Faults()
        shape = shaped(saved.rules, "", faults)
        ruleset = build_ruleset(saved.ruleset, shape, tuple(saved.options), faults)
        faults.stop_if_any()
        characters = tuple(_character(character, ruleset) for character in saved.characters)
        if len({character.id for character in characters}) < len(characters):
            raise SheetsError("two characters have the same id")
    except ValidationError as invalid:
        error = invalid.errors()[0]
        spot = ".".join(map(str, error["loc"][:4]))
        raise _damaged(path, f"{spot}: {error['msg'].lower()}") from None
    except SheetsError as error:
        raise _damaged(path, str(error)) from None
    terms = Terms(saved.stage, saved.set, tuple(saved.require), saved.varied)
    return Roster(ruleset, saved.seed, terms, characters, saved.as_rolled, saved.pack)


def _character(saved: _SavedCharacter, ruleset: Ruleset) -> Character:
    *past, now = (_stage(stage, saved.id, ruleset) for stage in (*saved.past, saved))
    if len(past) != len(now.stage.path) - 1:
        raise SheetsError(f"{saved.id} lacks the earlier stages of '{now.stage.name}'")
    return Character(
        id=saved.id,
        stage=now.stage,
        values=now.values,
        pinned=frozenset(saved.pinned),
        rerolls=saved.rerolls,
        field_rerolls=saved.field_rerolls,
        past=tuple(past),
        status=saved.status,
        cause=saved.cause,
        loot=tuple(saved.loot),
        scars=tuple(saved.scars),
        rulings=tuple(saved.rulings),
    )


def _stage(saved: _SavedStage, id: str, ruleset: Ruleset) -> Past:
    stage = ruleset.stages.get(saved.stage) or ruleset.stage_named(saved.stage)
    values: dict[str, Value] = {k: None for k, f in stage.fields.items() if f.slot != "together"}
    for name, data in saved.fields.items():
        key = name.casefold()
        if key not in values:
            raise SheetsError(f"{id} has an unknown field '{name}'. {suggestion(name, values)}")
        items = data if isinstance(data, list) else [data]
        read = [_item(item, key, stage, saved.rows, id) for item in items]
        values[key] = tuple(read) if isinstance(data, list) else read[0]
    if values["name"] is None and values["hp"] is None:
        raise SheetsError(f"{id} has neither a name nor HP")
    return Past(stage, values)


def _item(item: Value, key: str, stage: Stage, rows: Mapping[str, list[int]], id: str) -> Value:
    field, tables = stage.fields[key], stage.links[key].tables
    if not (tables and item and isinstance(item, str)):
        return item
    named = [row for table in tables for row in table.named(item)]
    if not named and field.kind in ("table", "choose"):
        known = (row.name for table in tables for row in table.rows)
        raise SheetsError(f"{id} has an unknown {field.name} '{item}'. {suggestion(item, known)}")
    meant = [row for row in named if row.index in rows.get(field.name, ())]
    return next(iter(meant or named), item)
