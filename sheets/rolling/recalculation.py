"""Change some of a character's fields, and let the values that depend on them follow."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from sheets.errors import Asked, SheetsError, Words
from sheets.rolling.legality import objection
from sheets.rolling.worksheet import Worksheet
from sheets.roster.character import Character
from sheets.roster.model import Roster
from sheets.rules.formulas.values import as_text
from sheets.rules.ruleset import Field

RULING: Words = (" Add ", Asked("force"), " to record a GM's ruling.")


@dataclass(frozen=True)
class Recalculation:
    roster: Roster
    character: Character
    pins: Mapping[str, str]
    rerolled: Collection[str] = ()
    force: bool = False

    def sheet(self) -> Worksheet:
        old = self.character
        changed = {*self.pins, *self.rerolled}
        # What was fixed at birth follows the dice when they are rolled again, and nothing else.
        fixed = [key for key in old.values if old.stage.fields[key].shape.fixed]
        following = old.stage.dependents(self.pins, fixed) | old.stage.dependents(self.rerolled)
        following -= changed
        turns = {key: old.field_rerolls.get(key, 0) + 1 for key in self.rerolled}
        start = replace(
            old,
            values={k: v for k, v in old.values.items() if k not in changed | following},
            pinned=old.pinned.difference(self.rerolled).union(self.pins),
            field_rerolls={**old.field_rerolls, **turns},
        )
        earlier = {key: value for key, value in old.values.items() if key in following}
        return Worksheet(self.roster, start, self.pins, earlier, force=self.force)

    def open_choices(self, field: Field) -> list[str]:
        """The rows that the field may take, given the other pins."""
        others = {key: text for key, text in self.pins.items() if key != field.key}
        sheet = replace(self, pins=others, rerolled=(*self.rerolled, field.key)).sheet()
        rows = sheet.rows_for(field)
        return list(dict.fromkeys(r.name for r in rows if not r.again and sheet.allows(field, r)))

    def result(self, checked: Iterable[Field]) -> Character:
        """The changed character. With `force`, what the rules refuse is recorded as a ruling."""
        sheet = self.sheet()
        values = sheet.fill()
        rulings = []
        for field in checked:
            if reason := objection(sheet, field):
                if not self.force or values[field.key] is None:
                    raise SheetsError(f"{self.character}: {reason}", *self._remedy(sheet, field))
                rulings.append(f"{field.name} {as_text(sheet.value(field.key))} allowed")
        return replace(sheet.character, values=values, rulings=(*self.character.rulings, *rulings))

    def _remedy(self, sheet: Worksheet, field: Field) -> Words:
        if not sheet.applies(field):
            return ()
        if not field.is_drawn:
            return RULING
        if choices := self.open_choices(field):
            return (f" Open: {', '.join(choices)}.", *RULING)
        ruled = Asked("pins", f"{field.name}=NAME")
        return (" The GM must rule: give ", ruled, " with ", Asked("force"), ".")
