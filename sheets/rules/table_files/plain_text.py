"""Delimited text, and plain or numbered lists."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from sheets.errors import SheetsError
from sheets.rules.table_files.grid import Grid, Line, is_roll, tidy

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\W*', re.IGNORECASE)
_ALIGNED = "  "
_RANGE = r"\d+(?: *(?:[-‐‑‒–—―−]|to) *\d+)?"
_NUMBERED = re.compile(rf"\s*\(?({_RANGE}(?:, *{_RANGE})*)(?:[.):]+\s*|\s+(?:[-–—=:] +)?)(\D.*)")
_BULLET = re.compile(r"\s*[-*+•·–]\s+(?:\[[ xX]\] )?(.*)")
_COMMENT = re.compile(r"(#+ +[^\t,;|\s]|//|```).*")
# A separator or a way of numbering must show on this share of the lines.
_MOST = 0.6


def text_grid(lines: Sequence[str], first: int = 1, title: str = "") -> Grid:
    lines = ["" if _COMMENT.fullmatch(line) else line for line in lines]
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0].strip(" "))):
        return Grid(title, _split(["", *lines[1:]], declared[1], first))
    plain = _columns(lines, first)
    rows = [line for line in plain if line.filled]
    if sum(line.filled > 1 and is_roll(line.cells[0]) for line in rows) >= _enough(len(rows)):
        return Grid(title, plain)
    unbulleted = [match[1] if (match := _BULLET.fullmatch(line)) else line for line in lines]
    numbered = [_NUMBERED.fullmatch(line) for line in unbulleted]
    if sum(map(bool, numbered)) >= _enough(len(rows)):
        rest = _columns([m[2] if m else "" for m in numbered], first)
        by_number = {line.number: line.cells for line in rest}
        # Markdown lets every item be numbered 1.
        counted = len({match[1] for match in numbered if match}) > 1
        return Grid(
            title,
            [
                tidy(n, (match[1], *by_number.get(n, ()))[not counted :])
                if match
                else tidy(n, ("", line) if counted else ())
                for n, (match, line) in enumerate(zip(numbered, unbulleted, strict=True), first)
            ],
        )
    if sum(map(bool, map(_BULLET.fullmatch, lines))) >= _enough(len(rows)):
        bullets = [new if new != old else "" for old, new in zip(lines, unbulleted, strict=True)]
        return Grid(title, _columns(bullets, first), bulleted=True)
    return Grid(title, plain)


def _enough(lines: int) -> float:
    return max(1, min(_MOST * lines, lines - 2))


def _columns(lines: Sequence[str], first: int) -> list[Line]:
    """Split on the separator that most lines share. Commas lose a tie, being common in words."""
    best, most = [tidy(n, [_unquoted(line)]) for n, line in enumerate(lines, first)], 0
    needed = max(
        _enough(sum(line.filled for line in best)), min(2, sum(line.filled for line in best))
    )
    for separator in ("\t", ";", "|", ",", _ALIGNED):
        if not any(separator in line for line in lines):
            continue
        split = _split(lines, separator, first)
        shared = sum(len(line.cells) > 1 for line in split if line.filled)
        if shared >= needed and shared > most + (1 if most else 0):
            best, most = split, shared
    return best


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', line)
    return quoted[1].replace('""', '"') if quoted else line


def _split(lines: Sequence[str], separator: str, first: int) -> list[Line]:
    if separator == _ALIGNED:
        return [tidy(n, re.split(" {2,}", line.strip())) for n, line in enumerate(lines, first)]
    try:
        reader = csv.reader(
            (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True
        )
        split, start = [], first
        for cells in reader:
            split.append(tidy(start, cells))
            swallowed = "".join(cells).count("\n")
            if swallowed and '"' not in lines[reader.line_num - 1][1:]:
                raise SheetsError("a quote is opened and never closed. Remove it.", line=start)
            start = first + reader.line_num
    except (csv.Error, ValueError, TypeError) as error:
        raise SheetsError(f"this is not readable as a table ({error}). Save it as CSV.") from None
    return split


def usual_width(lines: Sequence[Line]) -> int:
    """How many cells most rows run to. The shorter wins a tie."""
    ends = Counter(max(n + 1 for n, cell in enumerate(line.cells) if cell) for line in lines)
    return min(ends, key=lambda width: (-ends[width], width))
