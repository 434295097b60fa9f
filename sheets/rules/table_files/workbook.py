"""The sheets of an Excel workbook."""

import io
import threading
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence

import openpyxl

from sheets import limits
from sheets.errors import SheetsError
from sheets.rules.table_files.grid import PROSE_LINES, ROW_LIMIT, Grid, Line, tidy

_UNPACKED_BYTES = 10 * limits.TEXT_FILE_BYTES
# The reader pads every gap between cells and between rows, so distance costs time.
_COLUMNS, _ROWS, _CELLS = 3 * limits.TABLE_COLUMNS, 2_200_000, 200_000_000
_FAR_OFF = "Copy the table alone into a new workbook."
# The warning filters belong to the whole process.
_filtering = threading.Lock()


class _Scan:
    """Reads sheets, and counts how much of the workbook it has gone over."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def lines(self, rows: Iterable[Sequence[object]]) -> Iterator[Line]:
        count = 0
        for number, row in enumerate(rows, 1):
            self._rows, self._cells = self._rows + 1, self._cells + len(row)
            if self._rows > _ROWS or self._cells > _CELLS:
                raise SheetsError(f"its cells lie too far apart to be read. {_FAR_OFF}")
            if not (filled := len(row) - row.count(None)):
                continue
            count += 1
            limits.at_most(count, limits.TABLE_ROWS + PROSE_LINES, "lines", ROW_LIMIT)
            used = [n for n, cell in enumerate(row[:_COLUMNS]) if cell is not None]
            if len(used) < filled:
                raise SheetsError(f"a cell lies past column {_COLUMNS}. {_FAR_OFF}", line=number)
            width = len(row) if len(row) <= _COLUMNS else used[-1] + 1
            yield tidy(number, ("" if cell is None else str(cell) for cell in row[:width]))


def workbook_grids(data: bytes) -> list[Grid]:
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        limits.at_most(unpacked, _UNPACKED_BYTES, "bytes, once unpacked,")
        with _filtering, warnings.catch_warnings(action="ignore"):  # about styles, not read here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids, scan = [], _Scan()
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs misstate them
                grids.append(Grid(sheet.title, list(scan.lines(sheet.iter_rows(values_only=True)))))
    except SheetsError:
        raise
    except Exception:  # a damaged workbook fails anywhere in zipfile, the XML parser or openpyxl
        raise SheetsError(
            "this is not a readable workbook. Save it again as .xlsx or CSV."
        ) from None
    return grids
