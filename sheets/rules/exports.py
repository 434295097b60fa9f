"""Build the JSON formats that a ruleset maps out for other programs."""

from collections.abc import Iterator, Mapping

from sheets.errors import suggestion
from sheets.rules.faults import Faults
from sheets.rules.formulas.formula import Formula
from sheets.rules.formulas.grammar import parse_formula, parse_text
from sheets.rules.linking import Tracer
from sheets.rules.ruleset import Export, ExportValue, Stage
from sheets.rules.schema import ExportKeys, ExportShape
from sheets.rules.tables.table import Table


def build_export(
    shape: ExportShape,
    stages: Mapping[str, Stage],
    tables: Mapping[str, Table] | None,
    faults: Faults,
) -> Export:
    """Without `tables`, its formulas are taken on trust."""
    common = _values(shape.keys, faults)
    added = {name.casefold(): _values(keys, faults) for name, keys in shape.stages.items()}
    for name in shape.stages:
        if name.casefold() not in stages:
            faults.add(name, f"unknown stage '{name}'. {suggestion(name, stages)}")
    keys = {}
    for stage in stages.values():
        keys[stage.name] = values = dict(common)
        for step in stage.path:
            values |= added.get(step.root, {}) | added.get(step.name.casefold(), {})
        if tables is not None:
            Tracer(stage, stages, tables, faults).trace(_formulas(values, stage, faults))
    return Export(shape.under, shape.living, keys)


def _values(shapes: ExportKeys, faults: Faults) -> dict[str, ExportValue]:
    values = {}
    for key, shape in shapes.items():
        if (shape.text is not None) + bool(shape.formula) + bool(shape.keys) != 1:
            faults.add(key, f"'{key}' needs exactly one of text, formula, keys.")
        with faults.at(key):
            values[str(key)] = ExportValue(
                parse_formula(shape.formula) if shape.formula else parse_text(shape.text or ""),
                not shape.formula,
                _values(shape.keys, faults),
                shape.each,
                parse_formula(shape.when) if shape.when else None,
            )
    return values


def _formulas(
    values: Mapping[str, ExportValue], stage: Stage, faults: Faults
) -> Iterator[Formula | None]:
    for value in values.values():
        if value.each and value.each.casefold() not in stage.fields:
            hint = suggestion(value.each, (field.name for field in stage.fields.values()))
            faults.add(value.each, f"`each` must name a field. {hint}")
        yield from (value.formula, value.when, *_formulas(value.keys, stage, faults))
