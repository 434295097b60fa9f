"""The words in a table's rows that steer the art."""

from collections.abc import Iterable, Iterator

from sheets.art.emblems import emblems
from sheets.art.portraits import TAGS
from sheets.errors import suggestion
from sheets.rules.tables.table import Table


def tags_in(cell: str) -> tuple[str, ...]:
    return tuple(cell.replace(",", " ").casefold().split())


def unknown_tags(tables: Iterable[Table]) -> Iterator[str]:
    """A message for each tag that the art will pass over."""
    for row in (row for table in tables for row in table.rows):
        for column, known in (("look", TAGS), ("emblem", emblems())):
            cell = row.spelled(column) or ""
            for tag in () if "{" in cell else tags_in(cell):
                if tag not in known:
                    hint = suggestion(tag, sorted(known))
                    yield f"'{row.name}' has an unknown {column}, '{tag}'. {hint}"
