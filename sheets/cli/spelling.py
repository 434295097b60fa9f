"""A request's fields as flags, and as a whole command line."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence

from sheets.errors import Asked, ReadAs

# The fields of requests whose flags have other names.
_FLAGS = {
    "pins": "--set",
    "options": "--option",
    "table_files": "--table",
    "from_table": "--from",
    "inserts": "--insert",
    "player_names": "--player",
    "gms": "--gm",
    "drops": "--drop",
    "scars": "--scar",
    "reroll_fields": "--reroll-field",
    "fields": "--field",
    "output": "-o",
}


def flag_for(asked: Asked) -> str:
    if isinstance(asked, ReadAs):
        return str(asked)
    flag = _FLAGS.get(asked.field) or f"--{asked.field.replace('_', '-')}"
    return f"{flag} {asked.value}".strip()


def command_line(words: Sequence[str], fields: Mapping[str, object]) -> str:
    flags = (word for field, value in fields.items() for word in _spelled(field, value))
    return " ".join(map(_quoted, ("sheets", *words, *flags)))


def _spelled(field: str, value: object) -> Iterator[str]:
    flag = flag_for(Asked(field))
    if isinstance(value, bool):
        yield flag if value else flag.replace("--", "--no-")
        return
    if isinstance(value, Mapping):
        value = [f"{key}={item}" for key, item in value.items()]
    for text in map(str, value if isinstance(value, list | tuple) else [value]):
        yield from [f"{flag}={text}"] if text.startswith("-") else [flag, text]


def _quoted(word: str) -> str:
    """For PowerShell on Windows, which takes curly quotes for straight ones."""
    if os.name != "nt":
        return shlex.quote(word)
    plain = re.fullmatch(r"[\w=./-]+", word)
    return word if plain else "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
