"""Find a grid's header, its rows, and the columns that hold rolls and weights."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sheets import journal, limits
from sheets.errors import SheetsError
from sheets.rules.table_files.grid import Grid, Line, is_roll
from sheets.rules.table_files.plain_text import usual_width

DIE = re.compile(r"(?<![a-z])(\d*) ?[dw] ?(\d+|%)(?![a-z])", re.IGNORECASE)
NAME_WORDS = ("occupation", "profession", "trade", "job", "career", "background", "result", "name")
_ROLL_WORDS = ("roll", "range", "die", "dice", "dicescore", "dieroll", "diceroll", "#", "no", "d")
_WEIGHT_WORDS = ("weight", "chance", "odds", "frequency", "probability", "percent", "%")
_BOUNDS = (("min", "max"), ("from", "to"), ("low", "high"))
_WEIGHT = re.compile(r"(\d{1,6}(?:[.,]\d{1,17})?) ?%?")
_HEADER_WITHIN = 12


def word(heading: str) -> str:
    """A heading without case, spaces, punctuation or a plural's s."""
    return re.sub(r"[^\w#%]|_", "", heading.casefold()).removesuffix("s")


def names_a_roll(heading: str) -> bool:
    without_die = word(DIE.sub("", heading))
    return without_die in _ROLL_WORDS or (not without_die and bool(DIE.search(heading)))


@dataclass(frozen=True)
class TableLayout:
    header: Line | None
    rows: list[Line]
    # The columns that hold words, from the left.
    texts: list[int]
    roll: tuple[int, ...]
    weight: int | None

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""


def find_layout(grid: Grid, known: Collection[str], wanted: str, file: str) -> TableLayout:
    """`known` are the words that mark a header, and `wanted` picks one of several die columns."""
    lines = [line for line in grid.lines if line.filled]
    limits.at_most(max(line.filled for line in lines), limits.TABLE_COLUMNS, "columns")
    header = _header(lines, grid.headed, known)
    rows = lines[lines.index(header) + 1 :] if header else lines
    if not rows:
        raise SheetsError("there are no rows under the header. Add some.")
    rows = [_with_joined_rolls(row, header) for row in rows]
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    headings = {n: header.cell(n) if header else "" for n in used}
    weight = next((n for n in used if _holds_weights(headings[n], rows, n)), None)
    rolls = _roll_columns(headings, rows, weight, known)
    roll = _one_roll(rolls, headings, wanted)
    rows = rows if grid.bulleted else _without_prose(rows, roll, header, file)
    _check_rows(rows, header, known)
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    texts = [n for n in used if n != weight and not any(n in columns for columns in rolls)]
    if not texts:
        raise SheetsError("there are only numbers here. Add a column of names.")
    return TableLayout(header, rows, texts, roll, weight)


def _is_heading(cell: str, known: Collection[str]) -> bool:
    spelled = word(cell)
    return bool(cell) and (spelled in known or spelled in _WEIGHT_WORDS or names_a_roll(cell))


def _header(lines: Sequence[Line], headed: bool, known: Collection[str]) -> Line | None:
    width = usual_width(lines)
    above: list[Line] = []
    for line in lines[:_HEADER_WITHIN]:
        if any(map(is_roll, line.cells)) and line.filled > 1:
            break
        above.append(line)
    marked = [(sum(_is_heading(cell, known) for cell in line.cells), line) for line in above]
    score, best = max(marked, key=lambda item: item[0] and item[1].filled, default=(0, None))
    # A header has only titles above it, never a row as full as itself.
    if score and best and (best.filled > 1 or width == 1 or len(above) < len(lines)):
        earlier = above[: above.index(best)]
        if score > 1 or len(earlier) < 2 or all(line.filled < best.filled for line in earlier):
            return best
    numbered = (
        len(above) < min(len(lines), _HEADER_WITHIN)
        and sum(any(map(is_roll, line.cells)) for line in lines) > len(lines) / 2
    )
    if above and numbered and above[-1].filled > 1:
        return above[-1]
    return above[0] if above and headed else None


def _with_joined_rolls(row: Line, header: Line | None) -> Line:
    """`98, 99, 100` without quotes falls into three cells."""
    count = next((n for n, cell in enumerate(row.cells) if not cell.isdecimal()), 0)
    numbers = [int(cell[:9]) or 100 for cell in row.cells[:count]]
    spilt = len(row.cells) - len(header.cells) if header else count - 1
    if count < 2 or spilt < 1 or numbers != list(range(numbers[0], numbers[0] + count)):
        return row
    return Line(row.number, (", ".join(row.cells[: spilt + 1]), *row.cells[spilt + 1 :]))


def _holds_weights(heading: str, rows: Sequence[Line], column: int) -> bool:
    """A column of `2 lb` is not odds, whatever it is called."""
    numbers = sum(bool(_WEIGHT.fullmatch(row.cell(column))) for row in rows)
    return word(heading.replace("(%)", "")) in _WEIGHT_WORDS and numbers > len(rows) / 2


def weight_text(row: Line, column: int) -> str:
    if not (match := _WEIGHT.fullmatch(row.cell(column))):
        raise SheetsError(f"the weight '{row.cell(column)}' is not a number.", line=row.number)
    return match[1].replace(",", ".")


def _roll_columns(
    headings: dict[int, str], rows: Sequence[Line], weight: int | None, known: Collection[str]
) -> list[tuple[int, ...]]:
    by_word = {word(heading): column for column, heading in headings.items()}
    for low, high in _BOUNDS:
        if low in by_word and high in by_word:
            return [(by_word[low], by_word[high])]
    found: list[tuple[int, ...]] = []
    for column, heading in headings.items():
        cells = [row.cell(column) for row in rows if row.cell(column)]
        rolls = [cell for cell in cells if is_roll(cell)]
        if column == weight or len(rolls) < len(cells) / 2:
            continue
        # Under a heading that does not say so, numbers are rolls only if they count up from 1.
        counts_up = len(set(rolls)) == len(rolls) and any(
            re.match(r"0*1(\D|$)|11", c) for c in rolls
        )
        leads = column == min(headings) and not heading
        if names_a_roll(heading) or leads or (counts_up and word(heading) not in known):
            found.append((column,))
    declared = [columns for columns in found if names_a_roll(headings[columns[0]])]
    return declared or found


def _one_roll(
    rolls: list[tuple[int, ...]], headings: dict[int, str], wanted: str
) -> tuple[int, ...]:
    if len(rolls) < 2:
        return rolls[0] if rolls else ()
    picked = [columns for columns in rolls if wanted and word(headings[columns[0]]) == word(wanted)]
    if len(picked) != 1:
        names = [headings[columns[0]] or f"column {columns[0] + 1}" for columns in rolls]
        raise SheetsError(
            f"there are several die columns: {', '.join(names)}. Keep one, with the rows in one "
            f"list, or choose by its heading: FILE#{names[0]}"
        )
    return picked[0]


def _without_prose(
    rows: list[Line], roll: tuple[int, ...], header: Line | None, file: str
) -> list[Line]:
    """Drop a title above the rows, and remarks set off below them."""
    wide = usual_width(rows) > 1

    def is_prose(line: Line) -> bool:
        if roll:
            return line.filled == 1 and not is_roll(line.cell(roll[0]))
        return len(line.cells) == 1 and wide

    body = [n for n, row in enumerate(rows) if not is_prose(row)]
    if not body:
        return rows
    start, end = 0 if header else body[0], body[-1] + 1
    if end < len(rows) and rows[end].number == rows[end - 1].number + 1:
        end = len(rows)  # with no gap before it, it may be a row that lacks something
    if not (header or roll or start) and len(rows) > 2 and rows[0].filled == 1:
        gaps = [b.number - a.number > 1 for a, b in pairwise(rows)]
        start = int(rows[0].cells[0].endswith(":") or (gaps[0] and not all(gaps)))
    for line in () if roll else (*rows[:start], *rows[end:]):
        journal.warn(f"'{max(line.cells)}' is not taken as a row.", file=file, line=line.number)
    return rows[start:end]


def _check_rows(rows: Sequence[Line], header: Line | None, known: Collection[str]) -> None:
    width = len(header.cells) if header else usual_width(rows)
    for row in rows:
        headings = sum(_is_heading(cell, known) for cell in row.cells)
        if headings > 1 or (header and row.cells == header.cells):
            raise SheetsError(
                "a second table starts here. Keep one table to a file or sheet.", line=row.number
            )
        if any(row.cells[width:]) and (header or len(row.cells) > len(rows[0].cells)):
            raise SheetsError(
                f"this row has more cells than the {'header' if header else 'others'}. "
                "Put quotes round a cell that has a comma in it, or add a heading.",
                line=row.number,
            )
