"""The sheets of an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence

import openpyxl

from sheets import limits
from sheets.errors import SheetsError
from sheets.rules.table_files.grid import PROSE_LINES, ROW_LIMIT, Grid, Line, tidy

_UNPACKED_BYTES = 10 * limits.TEXT_FILE_BYTES


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[Line]:
    filled = ((n, row) for n, row in enumerate(rows, 1) if row.count(None) < len(row))
    for count, (number, row) in enumerate(filled, 1):
        limits.at_most(count, limits.TABLE_ROWS + PROSE_LINES, "lines", ROW_LIMIT)
        yield tidy(number, ("" if cell is None else str(cell) for cell in row))


def workbook_grids(data: bytes) -> list[Grid]:
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        limits.at_most(unpacked, _UNPACKED_BYTES, "bytes, once unpacked,")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids = []
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs misstate them
                grids.append(Grid(sheet.title, list(_lines(sheet.iter_rows(values_only=True)))))
    except SheetsError:
        raise
    except Exception:  # a damaged workbook fails anywhere in zipfile, the XML parser or openpyxl
        raise SheetsError(
            "this is not a readable workbook. Save it again as .xlsx or CSV."
        ) from None
    return grids
