"""Signs that what was read as a table is something else."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median

from sheets.errors import ReadAs, Words
from sheets.rules.table_files.choices import SEPARATORS, UNDIVIDED
from sheets.rules.table_files.grid import Grid
from sheets.rules.table_files.layout import Layout

_SEPARATOR = re.compile(r" [-–] |—| -- |[:;|/\\~=>*^@¦·•→]|,")
_SENTENCE_WORDS = 7


def doubts_about(grid: Grid, layout: Layout) -> Iterator[Words]:
    names = [row.cell(layout.name) for row in layout.rows]
    is_laid_out = grid.bulleted or layout.header or layout.roll or layout.weight is not None
    if not is_laid_out and median(len(name.split()) for name in names) >= _SENTENCE_WORDS:
        yield (
            "this reads like prose, and each line of it was taken as a result. If that is what "
            "you mean, say so: ",
            UNDIVIDED,
        )
    elif not layout.texts and (mark := _shared_mark(names)):
        named = next((name for name, sign in SEPARATORS.items() if sign == mark), mark)
        yield (
            f"most rows hold “{mark.strip()}”, and each was taken whole as a name. To divide them "
            "there, use ",
            ReadAs("separator", named),
            "; to keep them whole, ",
            UNDIVIDED,
        )


def _shared_mark(names: list[str]) -> str:
    marks = Counter(
        mark
        for name in names
        for mark in {
            " - " if set(found) & set("-–—") else found
            for found in _SEPARATOR.findall(re.sub(r"\([^()]*\)", "", name))
        }
    )
    shared = (mark for mark, n in sorted(marks.items(), key=lambda m: (-m[1], m[0] == ",", m[0])))
    return next((mark for mark in shared if marks[mark] >= max(2, 0.6 * len(names))), "")
