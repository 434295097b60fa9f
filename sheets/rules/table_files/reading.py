"""A table file as a table of the ruleset."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from pathlib import Path

from sheets import limits
from sheets.errors import SheetsError, in_file
from sheets.files import read_bytes, read_text
from sheets.rules.faults import Faults
from sheets.rules.located_text import LocatedText
from sheets.rules.schema import ColumnShape, TableShape
from sheets.rules.table_files.grid import PROSE_LINES, ROW_LIMIT, Grid, is_date
from sheets.rules.table_files.layout import (
    DIE,
    NAME_WORDS,
    TableLayout,
    find_layout,
    weight_text,
    word,
)
from sheets.rules.table_files.notes_page import TABLE_RULE, notes_grids
from sheets.rules.table_files.plain_text import text_grid
from sheets.rules.tables.building import ART_COLUMNS, PICTURE, ROW_KEYS, build_table
from sheets.rules.tables.pictures import names_a_picture
from sheets.rules.tables.ranges import joined, parse_ranges, spell_ranges

_UNREADABLE = (".xls", ".ods", ".numbers", ".doc", ".docx", ".pdf", ".rtf", ".json", ".yaml")
_ROLL_TWICE = re.compile(r"roll (twice|two times)\b.*", re.IGNORECASE)


@dataclass(frozen=True)
class TableFile:
    path: Path
    # What follows a # in the file's name: which table, sheet or die column is meant.
    part: str = ""

    @classmethod
    def named(cls, text: str) -> "TableFile":
        name, mark, part = text.rpartition("#")
        return cls(Path(name), part) if mark and not Path(text).exists() else cls(Path(text))


def read_table(file: TableFile, name: str, model: TableShape) -> TableShape:
    """The file's rows, under the columns of the table that they replace."""
    path = file.path
    workbook = path.suffix.lower() in (".xlsx", ".xlsm")
    if path.suffix.lower() in _UNREADABLE:
        raise SheetsError(f"{path} cannot be read as a table. Save it as .xlsx, CSV or plain text.")
    content = read_bytes(path) if workbook else read_text(path)
    with in_file(path):
        grid = _chosen(_grids(content, path), file.part)
        shape = _shape(grid, name, model, file)
    faults = Faults()
    table = build_table(LocatedText(name, str(path)), shape, faults)
    if table.rows and table.die is None:
        first = min(shape.rows, key=lambda row: parse_ranges(row["roll"]))["roll"]
        faults.add(
            first,
            f"the rolls start at {first}, or run past {limits.DIE_SIDES:,}. Add the missing rows, "
            "or head the column with its dice, such as 2d6.",
        )
    faults.stop_if_any()
    return shape.model_copy(update={"rows": _merged(shape)})


def _grids(content: str | bytes, path: Path) -> list[Grid]:
    if isinstance(content, bytes):
        from sheets.rules.table_files.workbook import workbook_grids  # openpyxl is slow to load

        return workbook_grids(content)
    # A spreadsheet may save a million empty rows under the last.
    end = content.find("\n", len(content.rstrip(" \t\r\n,;")))
    lines = (content if end < 0 else content[:end]).splitlines()
    limits.at_most(len(lines), limits.TABLE_FILE_LINES, "lines", ROW_LIMIT)
    limits.at_most(sum(map(bool, lines)), limits.TABLE_ROWS + PROSE_LINES, "lines", ROW_LIMIT)
    limits.at_most(max(map(len, lines), default=0), 2 * limits.TEXT_LENGTH, "characters in a line")
    if path.suffix.lower() in (".md", ".markdown") or TABLE_RULE.search("\n".join(lines)):
        return notes_grids("\n".join(lines))
    return [text_grid(lines)]


def _chosen(grids: list[Grid], part: str) -> Grid:
    grids = [grid for grid in grids if any(line.filled for line in grid.lines)]
    if not grids:
        raise SheetsError("there is no table in it. Put a result on each line.")
    picked = [g for n, g in enumerate(grids, 1) if part and word(part) in (str(n), word(g.title))]
    if len(grids) > 1 and len(picked) != 1:
        found = "; ".join(
            f"{n}. {grid.title or 'untitled'} (line {grid.lines[0].number})"
            for n, grid in enumerate(grids, 1)
        )
        raise SheetsError(f"it holds several tables: {found}. Choose by number or title: FILE#1")
    return (picked or grids)[0]


def _shape(grid: Grid, name: str, model: TableShape, file: TableFile) -> TableShape:
    by_word = {
        word(heading): key
        for key, column in reversed({**model.columns, **ART_COLUMNS}.items())
        for heading in (*column.also, column.label or key, key)
    }
    name_words = [word(name), *map(word, model.also), *NAME_WORDS]
    layout = find_layout(grid, {*by_word, *name_words}, file.part, str(file.path))
    limits.at_most(len(layout.rows), limits.TABLE_ROWS, "rows")
    keys, notes = _column_keys(layout, model, by_word, name_words)
    rolls = _rolls(layout)
    weights = _weights(layout) if layout.weight is not None else []
    # Beside a weight column, a bare count of the rows is only their numbering.
    if weights and rolls == [str(n + 1) for n in range(len(rolls))]:
        rolls = []
    rows: list[dict[str, str]] = []
    for index, line in enumerate(layout.rows):
        cells = {key: line.cell(column) for column, key in keys.items()}
        limits.at_most(max(map(len, cells.values())), limits.TEXT_LENGTH, "characters in a cell")
        if not cells["name"]:
            raise SheetsError("this row has no name. Fill it in, or delete it.", line=line.number)
        if _ROLL_TWICE.fullmatch(cells["name"]):
            cells["again"] = "2"
        cells |= {"roll": rolls[index]} if rolls else {"weight": weights[index]} if weights else {}
        rows.append({k: LocatedText(v, str(file.path), line.number) for k, v in cells.items() if v})
    return TableShape.model_construct(
        **model.model_dump(include={"title", "also"}, exclude_unset=True),
        die=_die(layout, rolls) if rolls else None,
        literal=True,
        columns={**model.columns, **notes},
        rows=rows,
    )


def _column_keys(
    layout: TableLayout, model: TableShape, by_word: Mapping[str, str], name_words: list[str]
) -> tuple[dict[int, str], dict[str, ColumnShape]]:
    """Which of the table's columns each of the file's is, and the extra ones, which are notes."""
    words = {column: word(layout.heading(column)) for column in layout.texts}
    named = (column for name in name_words for column in words if words[column] == name)
    unclaimed = (column for column in words if words[column] not in by_word)
    headings = layout.header.cells if layout.header else ()
    if not any(w in name_words for w in words.values()) and set(map(word, headings)) & set(
        name_words
    ):
        raise SheetsError("the column of names is empty. Fill it in.")
    keys = {next(named, next(unclaimed, layout.texts[0])): "name"}
    in_order = (
        key
        for key, column in model.columns.items()
        if column.label and column.formula is None and column.only != "cards"
    )
    notes = {}
    for column in (column for column in layout.texts if column not in keys):
        key = by_word.get(words[column]) if layout.header else next(in_order, None)
        if key is None and any(names_a_picture(row.cell(column)) for row in layout.rows):
            key = PICTURE
        if key is None or key in keys.values() or key in ROW_KEYS:
            key = f"note_{column + 1}"
            notes[key] = ColumnShape(label=layout.heading(column) or "Note", note=True)
        keys[column] = key
    return keys, notes


def _rolls(layout: TableLayout) -> list[str]:
    if not layout.roll:
        return []
    rolls = ["-".join(filter(None, map(row.cell, layout.roll))) for row in layout.rows]
    lines = [row for row in layout.rows if any(is_date(row.cell(n)) for n in layout.roll)]
    if lines:
        others = "".join(f" and {row.number}" for row in lines[1:12])
        raise SheetsError(
            f"a spreadsheet turned the ranges into dates, such as '{lines[0].cell(layout.roll[0])}'"
            f"{others and f', on lines {lines[0].number}{others}'}. Format the column as Text and "
            "type them again, or write them like '1 to 2'.",
            line=lines[0].number,
        )
    for row, roll in zip(layout.rows, rolls, strict=True):
        if not roll:
            raise SheetsError("this row has no roll. Give it one, or delete it.", line=row.number)
    if len(rolls) > 1 and rolls[-1] == "0":
        rolls[-1] = "00" if len(rolls[-2]) > 1 and rolls[-2].endswith("99") else "10"
    return rolls


def _die(layout: TableLayout, rolls: list[str]) -> str | None:
    if not (match := DIE.search(layout.heading(layout.roll[0]))):
        return None
    sides = "100" if match[2] in ("%", "00") else match[2]
    from_zero = any(re.fullmatch(r"0|0+\D+0*[1-9].*", roll) for roll in rolls)
    return f"{'' if match[1] == '1' else match[1]}d{sides}{'-1' * from_zero}"


def _weights(layout: TableLayout) -> list[str]:
    assert layout.weight is not None
    texts = [weight_text(row, layout.weight) for row in layout.rows]
    shares = [Fraction(text).limit_denominator(1000) for text in texts]
    scale = lcm(*(share.denominator for share in shares))
    whole = [int(share * scale) for share in shares]
    return [str(weight // (gcd(*whole) or 1)) for weight in whole]


def _merged(shape: TableShape) -> list[dict[str, str]]:
    """Rows that differ only in their rolls are one row."""
    groups: dict[tuple[tuple[str, str], ...], list[dict[str, str]]] = {}
    for row in shape.rows:
        same = tuple((key, cell) for key, cell in row.items() if key not in ("roll", "weight"))
        groups.setdefault(same, []).append(row)
    merged = []
    for first, *repeats in groups.values():
        if repeats and "roll" in first:
            spans = sorted(span for row in (first, *repeats) for span in parse_ranges(row["roll"]))
            first = {**first, "roll": spell_ranges(joined(spans))}
        elif repeats:
            total = sum(int(row.get("weight", 1)) for row in (first, *repeats))
            first = {**first, "weight": str(total)}
        merged.append(first)
    return merged
