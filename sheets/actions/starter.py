"""Write a commented ruleset, or the example adventure, to start from."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from string import Template

from sheets.actions.outcome import Outcome, action
from sheets.documents.roll_tables import trade_tables
from sheets.errors import Asked, SheetsError, about
from sheets.files import bundled, inside, read_bytes, read_utf8
from sheets.language import CODE, fixed_words
from sheets.rules.loading import built_in, load_ruleset

SCHEMA = "ruleset.schema.json"
_HOW_TO_TRANSLATE = "# Put your own words on the right. Leave the left, and what is in {braces}."
EXAMPLE = bundled("examples") / "the-tithe-of-wet-things.md"


@dataclass(frozen=True)
class StarterRequest:
    name: str
    extends: str | None = None
    language: str | None = None


@dataclass(frozen=True, kw_only=True)
class Starter(Outcome):
    path: Path
    text: bytes
    # A ruleset's schema or a text's pictures, by the path where each belongs.
    companions: dict[Path, bytes]


@action
def starter(request: StarterRequest) -> Starter:
    name = request.name
    if name.lower().endswith((".md", ".markdown")):
        return _adventure(Path(name), request)
    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    words = {
        "file": path.name,
        "title": json.dumps(re.sub("[-_]", " ", path.stem).title(), ensure_ascii=False),
        **(_parent(request.extends, path.parent) if request.extends else {}),
    }
    folder = bundled("rulesets")
    model = folder / "starters" / ("house-rules.yaml" if request.extends else "game.yaml")
    return Starter(
        path=path,
        text=(Template(read_utf8(model)).substitute(words) + _to_translate(request)).encode(),
        companions={path.with_name(SCHEMA): read_bytes(folder / SCHEMA)},
    )


def _to_translate(request: StarterRequest) -> str:
    if request.language is None:
        return ""
    if not CODE.fullmatch(request.language):
        raise SheetsError(Asked("language"), " takes a language's code, such as de, fr or pt-BR.")
    lines = ["", f"language: {request.language}", _HOW_TO_TRANSLATE, "words:"]
    for pages, phrases in fixed_words().items():
        lines += [f"  # {pages}", *(f'  "{phrase}": "{phrase}"' for phrase in phrases)]
    return "\n".join(lines) + "\n"


def _adventure(path: Path, request: StarterRequest) -> Starter:
    for field in ("extends", "language"):
        if getattr(request, field):
            raise SheetsError(Asked(field), f" is for a ruleset, and {path} is a zine's text.")
    maps = sorted(EXAMPLE.parent.glob("*.svg"))
    companions = {path.with_name(map.name): read_bytes(map) for map in maps}
    return Starter(path=path, text=read_bytes(EXAMPLE), companions=companions)


@about("extends")
def _parent(source: str, folder: Path) -> dict[str, str]:
    parent = load_ruleset(source)
    if source.casefold() not in built_in():
        source = inside(folder, os.path.relpath(source, folder)).relative_to(folder).as_posix()
    trades = trade_tables(parent)
    return {
        "parent": json.dumps(source, ensure_ascii=False),
        "stage": parent.first_stage.name,
        "table": trades[0].name if trades else next(iter(parent.tables), "trades"),
    }
