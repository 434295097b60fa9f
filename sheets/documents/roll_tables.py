"""A ruleset's tables as they print: in rows for rolling by hand, or a row to a card."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from sheets.documents.card import Entry
from sheets.errors import SheetsError
from sheets.rules.grammar import unrolled
from sheets.rules.ranges import spell_ranges
from sheets.rules.ruleset import Ruleset
from sheets.rules.table import Row, Table

# A table of no more rows and letters than this takes half the width of a page.
NARROW_ROWS, NARROW_LETTERS = 24, 62


@dataclass(frozen=True)
class RollTable:
    title: str
    about: str
    stand_in: str
    headings: list[str]
    # Each column's share of the width, in percent.
    widths: list[float]
    rows: list[list[str]]
    narrow: bool


@dataclass(frozen=True)
class RowCard:
    name: str
    table: str
    die: str
    roll: str
    chance: str
    entries: list[Entry]
    stand_in: str


def percent(chance: Fraction) -> str:
    return f"{float(chance) * 100:.3g}%"


def _cell(row: Row, column: str) -> str:
    return unrolled(row.spelled(column) or "")


def _columns(table: Table, place: str) -> dict[str, str]:
    return {
        key: str(column.label)
        for key, column in table.columns.items()
        if column.label and column.only in (None, place) and any(_cell(r, key) for r in table.rows)
    }


def roll_table(table: Table) -> RollTable:
    columns = _columns(table, "tables")
    headings = [table.die or "", "Result", *columns.values()]
    rows = [
        [
            spell_ranges(row.spans),
            unrolled(row.name),
            *("" if row.again else _cell(row, key) for key in columns),
        ]
        for row in table.rows
    ]
    needs = [_letters_needed(column) for column in zip(headings, *rows, strict=True)]
    return RollTable(
        title=table.title,
        about=table.about,
        stand_in=table.stand_in,
        headings=headings,
        widths=[round(100 * need / sum(needs), 1) for need in needs],
        rows=rows,
        narrow=len(rows) <= NARROW_ROWS and sum(needs) <= NARROW_LETTERS,
    )


def _letters_needed(cells: tuple[str, ...]) -> float:
    """Short cells should not wrap; long ones may, though never inside a word."""
    longest = max(map(len, cells[1:]))
    word = max((len(word) for cell in cells for word in cell.split()), default=0)
    return 3 + max(word + 1, min(longest, 14 + longest / 3))


def roll_tables(ruleset: Ruleset) -> list[RollTable]:
    """The wide tables in the ruleset's order, then the narrow ones paired by length."""
    trades = trade_tables(ruleset)
    tables = [table for table in dict.fromkeys((*trades, *ruleset.tables.values())) if table.prints]
    printed = list(map(roll_table, tables))
    return sorted(printed, key=lambda table: 1000 - len(table.rows) if table.narrow else 0)


def trade_tables(ruleset: Ruleset) -> tuple[Table, ...]:
    return ruleset.first_stage.links[ruleset.trade.key].tables if ruleset.trade else ()


def row_cards(ruleset: Ruleset, name: str | None = None) -> Iterator[RowCard]:
    tables = (ruleset.table_named(name),) if name else trade_tables(ruleset)
    if not tables:
        raise SheetsError(
            "The ruleset names no `trade:`. Choose a table with --from: "
            + ", ".join(table.name for table in ruleset.tables.values() if table.prints)
        )
    for table in tables:
        columns = _columns(table, "cards")
        for row in (row for row in table.rows if not row.again):
            cells = ((key, label, _cell(row, key)) for key, label in columns.items())
            yield RowCard(
                name=unrolled(row.name),
                table=table.title,
                die=table.die or "" if len(table.rows) > 1 else "",
                roll=spell_ranges(row.spans) if len(table.rows) > 1 else "",
                chance=percent(table.chance(row)) if table.die and len(table.rows) > 1 else "",
                entries=[Entry(key, label, text) for key, label, text in cells if text],
                stand_in=table.stand_in,
            )
