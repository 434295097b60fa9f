"""Keys that have no effect where they stand. Released rulesets have them, so they only warn."""

from collections.abc import Iterator

from sheets import journal
from sheets.rules.located_text import beside
from sheets.rules.ruleset import Field, Ruleset


def warn_of_idle_keys(ruleset: Ruleset) -> None:
    for field in {f: None for stage in ruleset.stages.values() for f in stage.fields.values()}:
        place = beside(field.name, "")
        for key, reason in _idle(field):
            said = f"`{key}` does nothing in '{field.name}': {reason}."
            journal.warn(said, file=place.file, line=place.line)


def _idle(field: Field) -> Iterator[tuple[str, str]]:
    shape = field.shape
    several = bool(shape.times or shape.plus or shape.besides)
    for key, idle, reason in (
        ("times", field.kind in ("character", "boxes"), "there is nothing to roll"),
        ("where", field.kind == "boxes", "there is no value to judge"),
        ("where", field.at is not None and field.times is not None, "`at` has chosen the rows"),
        ("prefer", field.at is not None or field.takes_all, "nothing is left to pick"),
        ("at", field.takes_all, "`times: all` takes every row"),
        ("plus", field.takes_all, "`times: all` takes every row"),
        ("duplicates", not several or field.takes_all, "no row can come up twice"),
        ("besides", shape.duplicates == "keep", "add `duplicates: reroll`"),
        (
            "signed",
            field.is_drawn or bool(shape.text or shape.show),
            "write {signed(...)} in `show`",
        ),
        ("badge", field.slot != "vitals", "only `vitals` have shields"),
        ("later", field.kind in ("character", "boxes") or field.is_write_in, "it is blank anyway"),
    ):
        if idle and getattr(shape, key) not in (None, False, {}, "keep"):
            yield key, reason
