"""How likely each value of each field is."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from sheets.rolling.chance import Chance
from sheets.rolling.enumeration import exact_odds
from sheets.rolling.mobs import Roller
from sheets.rolling.pins import sort_pins
from sheets.rolling.worksheet import Worksheet
from sheets.roster.character import Character
from sheets.roster.model import Roster
from sheets.rules.formulas.formula import Constant
from sheets.rules.formulas.values import Value, as_list, as_text
from sheets.rules.ruleset import Field, Stage

# A field whose dice can fall in more ways than this is sampled.
MOST_FALLS = 6_000
# The dice and formula cells spent on a sample, and again on all exact odds together.
SAMPLE, MOST_STEPS = 5_000, 1_500_000
Result = int | str


@dataclass(frozen=True)
class Odds:
    field: Field
    # For a list, the chance that it has each item.
    chances: Mapping[Result, Fraction]
    exact: bool


def _results(value: Value) -> tuple[Result, ...]:
    items = (item if type(item) is int else as_text(item) for item in as_list(value))
    return tuple(dict.fromkeys(items)) or ("",)


def sample_size(empty: Roster) -> int:
    """Smaller for a game whose characters take many dice."""
    roller = Roller(empty)
    roller.roll("A1", ())
    return min(SAMPLE, MOST_STEPS // roller.steps)


def field_odds(sample: Roster, fields: Sequence[Field]) -> Iterator[Odds]:
    stage = sample.characters[0].stage
    for field in fields:
        exact = _exact(sample.emptied, stage, field, MOST_STEPS // len(fields))
        falls = exact or {
            results: Fraction(count, len(sample.characters))
            for results, count in Counter(
                _results(c.values[field.key]) for c in sample.characters
            ).items()
        }
        chances: dict[Result, Fraction] = {}
        for results, chance in falls.items():
            for result in results:
                chances[result] = chances.get(result, Fraction()) + chance
        yield Odds(field, chances, exact is not None)


def _constant(field: Field) -> bool:
    return field.formula is not None and isinstance(field.formula.root, Constant)


def _exact(
    roster: Roster, stage: Stage, field: Field, steps: int
) -> dict[tuple[Result, ...], Fraction] | None:
    terms = roster.terms
    if stage.parent or terms.require or terms.varied or stage.require:
        return None
    [pins] = sort_pins(terms.pins, [stage])
    # Whatever can have a character thrown back and rolled again bends every field's odds.
    for other in stage.fields.values():
        may_fail = (
            other.may_be_refused and other.where and not other.takes_all and not _constant(other)
        )
        if may_fail or (other.key in pins and (other.where or other.when)):
            return None

    def experiment(chance: Chance) -> tuple[Result, ...]:
        return _results(Worksheet(roster, blank, pins, chance=chance).value(field.key))

    blank = Character("A1", stage)
    trial = Worksheet(roster, blank, pins)
    trial.value(field.key)
    return exact_odds(experiment, min(MOST_FALLS, steps // (trial.steps + len(trial.values))))
