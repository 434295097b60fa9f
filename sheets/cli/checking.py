"""The command that says how a file reads, or what is wrong with it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from sheets.cli.flags import Paper, ThemeName, design_for
from sheets.cli.terminal import console, harmless, say, show
from sheets.errors import SheetsError

if TYPE_CHECKING:
    from sheets.documents.design import Design

# Enough characters to meet the rows and results that only some of them get.
TRIAL = 200


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A table, a ruleset or a roster.")],
    paper: Paper = None,
    theme: ThemeName = None,
) -> None:
    """Show how a table is read, or every fault of a ruleset and whether its cards fit."""
    from sheets.roster.file import is_roster, read_roster
    from sheets.rules.loading import built_in

    if is_roster(file):
        roster = read_roster(Path(file))
        show(f"{file}: a sound roster of {len(roster.characters)} for {roster.ruleset.title}.\n")
    elif Path(file).suffix.lower() in (".yaml", ".yml") or file.casefold() in built_in():
        _check_ruleset(file, design_for(paper, theme))
    else:
        _check_table(file)


def _check_table(file: str) -> None:
    from sheets.documents.roll_tables import percent
    from sheets.rules.located_text import Faults
    from sheets.rules.schema import TableShape
    from sheets.rules.table_files.reading import TableFile, read_table
    from sheets.rules.tables.building import build_table
    from sheets.rules.tables.ranges import spell_ranges

    source = TableFile.named(file)
    table = build_table("", read_table(source, source.path.stem, TableShape()), Faults())
    columns = {
        key: str(c.label or key)
        for key, c in table.columns.items()
        if any(r.spelled(key) for r in table.rows)
    }
    headings = ", ".join(["name", *columns.values()])
    show(f"{len(table.rows)} rows, rolled on {table.die}. Columns: {headings}.\n")
    listing = Table("Roll", "Odds", "Name", *map(harmless, columns.values()), box=None)
    for row in table.rows:
        cells = (row.name, *(row.spelled(key) or "" for key in columns))
        listing.add_row(spell_ranges(row.spans), percent(table.chance(row)), *map(harmless, cells))
    for column in listing.columns:
        column.overflow = "fold"
    console().print(listing)


def _check_ruleset(file: str, design: "Design") -> None:
    from sheets.cards.longest import longest_roster
    from sheets.cards.tags import unknown_tags
    from sheets.documents.stack import mobs_of, stack
    from sheets.press.printing import Press
    from sheets.press.typesetting.pango import PangoMissingError
    from sheets.rolling.mobs import roll_mobs
    from sheets.roster.model import Roster, Terms
    from sheets.rules.loading import load_every_way

    *others, fullest = load_every_way(file)
    for ruleset in (*others, fullest):
        for stage in ruleset.stages.values():
            trial = roll_mobs(
                Roster(ruleset, "check", Terms(stage.name)), [TRIAL // (1 + len(others))]
            )
            list(mobs_of(trial.characters, trial))
    show(f"{file}: no faults.\n")
    for message in unknown_tags(fullest.tables.values()):
        say(f"Warning: {message}")
    misfits = []
    for stage in fullest.stages.values():
        roster = longest_roster(fullest, stage)
        try:
            Press().measure(stack(mobs_of(roster.characters, roster), roster, design))
            show(f"The longest card of {stage.name} fits.\n")
        except PangoMissingError:
            say("Whether its cards fit cannot be measured without Pango.")
            return
        except SheetsError as error:
            misfits.append(f"the longest card of {stage.name}: {error}")
    if misfits:
        raise SheetsError("\n".join(misfits))
