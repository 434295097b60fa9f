"""A comparison with a name that no row has can never hold, and is usually a slip."""

from collections.abc import Iterator
from pathlib import Path

from sheets import journal
from sheets.errors import suggestion
from sheets.files import bundled
from sheets.rules.formulas.formula import Constant, Formula, Name, Operation, walk
from sheets.rules.located_text import beside
from sheets.rules.ruleset import Ruleset


def warn_of_misspelled_rows(ruleset: Ruleset) -> None:
    rows: dict[str, set[str]] = {}
    for stage in ruleset.stages.values():
        for field in stage.fields.values():
            if field.is_drawn:
                names = (row.name for table in stage.links[field.key].tables for row in table.rows)
                rows.setdefault(field.key, set()).update(names)
    for formula in _formulas(ruleset):
        place = beside(formula.source, "")
        for key, name in (
            () if Path(place.file).is_relative_to(bundled("rulesets")) else _compared(formula)
        ):
            if key in rows and name.casefold() not in map(str.casefold, rows[key]):
                said = f"{key} is never '{name}'. {suggestion(name, sorted(rows[key]))}"
                journal.warn(said, file=place.file, line=place.line)


def _formulas(ruleset: Ruleset) -> Iterator[Formula]:
    for f in {f: None for stage in ruleset.stages.values() for f in stage.fields.values()}:
        yield from filter(None, (f.formula, f.when, f.prefer, f.times, f.show, f.note, f.lines))
        yield from (*(condition.test for condition in f.where), *(cell for _, cell in f.grid))
    for table in ruleset.tables.values():
        yield from (cell for row in table.rows for cell in row.formulas.values())


def _compared(formula: Formula) -> Iterator[tuple[str, str]]:
    for node in walk(formula.root):
        if isinstance(node, Operation) and node.word in ("is", "in"):
            for one, other in (node.operands, node.operands[::-1]):
                listed = isinstance(other, Operation) and other.word == "list"
                for item in other.parts if listed else (other,):
                    if isinstance(one, Name) and isinstance(item, Constant):
                        yield from (
                            [(one.key, item.value)]
                            if isinstance(item.value, str) and item.value
                            else ()
                        )
