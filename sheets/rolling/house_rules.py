"""House rules that work with any ruleset: `require` and `varied`."""

from collections.abc import Iterable

from sheets.errors import Asked, SheetsError, Words, about
from sheets.rolling.worksheet import Worksheet
from sheets.roster.character import Character
from sheets.roster.model import Roster
from sheets.rules.faults import Faults
from sheets.rules.formulas.grammar import parse_formula
from sheets.rules.formulas.values import Value, as_list, as_text
from sheets.rules.linking import Tracer


class HouseRules:
    def __init__(self, roster: Roster) -> None:
        ruleset, terms = roster.ruleset, roster.terms
        self.stage = ruleset.stage_named(terms.stage)
        faults = Faults()
        self.required = []
        for source in terms.require:
            with faults.at(source):
                self.required.append(parse_formula(source))
        Tracer(self.stage, ruleset.stages, ruleset.tables, faults).trace(self.required)
        with about("require"):
            faults.stop_if_any()
        self.trade = ruleset.trade if terms.varied else None
        if terms.varied and not (self.trade and self.trade.key in self.stage.fields):
            raise SheetsError(Asked("varied"), " needs the ruleset to name a field under `trade:`.")

    def broken_by(self, sheet: Worksheet, mob: Iterable[Character]) -> Words:
        """The first rule that the character breaks. They bind the stage that was rolled."""
        for formula in sheet.stage.require:
            if not sheet.work_out(formula):
                return (f"nobody met the ruleset's `require: {formula.source}`.",)
        if sheet.stage is not self.stage:
            return ()
        for formula in self.required:
            if not sheet.work_out(formula):
                return ("nobody met ", Asked("require", f"'{formula.source}'"), ".")
        if self.trade:
            own = _names(sheet.value(self.trade.key))
            if any(own & _names(other.values.get(self.trade.key)) for other in mob):
                return (Asked("varied"), f" found no {self.trade.name} that the mob does not have.")
        return ()


def _names(value: Value) -> set[str]:
    return set(map(as_text, as_list(value)))
