"""Commands about rulesets: list them, start one, and see its odds."""

import os
import re
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from sheets import limits
from sheets.cli.flags import Rolling, flag, listed
from sheets.cli.publishing import mustered
from sheets.cli.terminal import console, harmless, say, show
from sheets.errors import SheetsError
from sheets.files import bundled, inside, write_files

if TYPE_CHECKING:
    from sheets.rolling.odds import Odds

SCHEMA = "ruleset.schema.json"
SAMPLE, BAR, LONG_TABLE = 5_000, 30, 32


def list_rulesets() -> None:
    """List the built-in rulesets with their stages and options."""
    from sheets.rules.loading import built_in, default_ruleset, load_ruleset

    table = Table("Ruleset", "Game", "Stages (--stage)", "Options (--option)", show_lines=True)
    for column in (table.columns[0], table.columns[2]):
        column.no_wrap = True
    for name in built_in():
        ruleset = load_ruleset(name)
        options = ruleset.shape.options.items()
        table.add_row(
            name + ("\n(default)" if name == default_ruleset() else ""),
            ruleset.title,
            "\n".join(stage.name for stage in ruleset.stages.values()),
            "\n".join(f"{option}: {shape.about}" for option, shape in options),
        )
    console().print(table)


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The file to write, less its .yaml.")],
    extends: Annotated[
        str | None, flag("Start from this ruleset.", "--extends", metavar="GAME")
    ] = None,
) -> None:
    """Write a commented ruleset to start from, and the schema that gives editors completion."""
    import json

    from sheets.rules.loading import built_in, load_ruleset

    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if path.exists():
        raise SheetsError(f"{path} exists already. Choose another name, or move it away.")
    words = {
        "file": path.name,
        "title": json.dumps(re.sub("[-_]", " ", path.stem).title(), ensure_ascii=False),
    }
    if extends:
        parent = load_ruleset(extends)
        if extends.casefold() not in built_in():
            relative = os.path.relpath(extends, path.parent)
            extends = inside(path.parent, relative).relative_to(path.parent).as_posix()
        trades = parent.first_stage.links[parent.trade.key].tables if parent.trade else ()
        words |= {
            "parent": json.dumps(extends, ensure_ascii=False),
            "stage": parent.first_stage.name,
            "table": trades[0].name if trades else next(iter(parent.tables), "trades"),
        }
    folder = bundled("rulesets")
    starter = folder / "starters" / ("house-rules.yaml" if extends else "game.yaml")
    text = Template(starter.read_text(encoding="utf-8")).substitute(words)
    write_files({path: text.encode(), path.with_name(SCHEMA): (folder / SCHEMA).read_bytes()})
    say(f"Wrote {path}, and {SCHEMA} for your editor. Try it: sheets print {path}")


def odds(
    rolling: Rolling,
    field: Annotated[
        list[str] | None, flag("Show just these fields, in full.", "--field", metavar="FIELD,...")
    ] = None,
) -> None:
    """Draw how likely each field's values are. --count sets the size of the sample."""
    from sheets.rolling.odds import field_odds
    from sheets.roster.file import is_roster

    if is_roster(rolling.source or ""):
        raise SheetsError("A roster is already rolled. Give a ruleset, to see its odds.")
    count = SAMPLE if rolling.count is None and rolling.players is None else rolling.count
    sample = mustered(replace(rolling, count=count, seed=rolling.seed or "odds"), limits.ROLLED)
    stage = sample.characters[0].stage
    asked = [stage.field_named(name) for name in listed(field)]
    usual = [
        f for f in stage.fields.values() if f.slot not in ("hidden", "together") and f.key != "name"
    ]
    for found in field_odds(sample, asked or usual):
        worded = found.field.kind not in ("table", "choose") and any(
            isinstance(result, str) and " " in result for result in found.chances
        )
        if asked or (len(found.chances) > 1 and not worded):
            _draw(found, len(sample.characters), whole=bool(asked))


def _draw(odds: "Odds", sampled: int, whole: bool) -> None:
    from sheets.documents.roll_tables import percent

    chances = odds.chances
    numbers = {result: chance for result, chance in chances.items() if isinstance(result, int)}
    heading = f"{odds.field.name}: {'exact' if odds.exact else f'sampled from {sampled:,}'}"
    if len(numbers) == len(chances):
        heading += f", mean {float(sum(n * chance for n, chance in numbers.items())):.2f}"
    ordered = [
        *sorted(numbers),
        *sorted(chances.keys() - numbers, key=lambda r: (-chances[r], str(r))),
    ]
    shown = ordered if whole or len(ordered) <= LONG_TABLE else ordered[:8]
    labels = [harmless(str(result) or "(none)")[:40] for result in shown]
    width, tallest = max(map(len, labels)), max(chances.values())
    lines = [
        f"  {label:>{width}} {percent(chances[result]):>7} "
        + "█" * round(BAR * chances[result] / tallest)
        for label, result in zip(labels, shown, strict=True)
    ]
    if len(shown) < len(ordered):
        lines.append(f"  ...and {len(ordered) - len(shown)} more; see --field {odds.field.name}")
    show("\n".join([heading, *lines, "", ""]))
