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
from sheets.rules.formulas.formula import Branch, Constant, Formula, Name, walk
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
    empty, steps = sample.emptied, MOST_STEPS // max(1, len(fields))
    bent = _may_be_thrown_back(empty, stage)
    for field in fields:
        exact = None if bent else _exact(empty, stage, field, steps)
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


def _may_be_thrown_back(roster: Roster, stage: Stage) -> bool:
    """Whatever can have a character rolled again bends every field's odds."""
    terms = roster.terms
    if stage.parent or terms.require or terms.varied or stage.require:
        return True
    [pins] = sort_pins(terms.pins, [stage])
    for field in stage.fields.values():
        if field.key in pins and (field.where or field.when):
            return True
        judged = field.may_be_refused and not field.takes_all and not _constant(field)
        if judged and not all(_never_binds(c.test, field, roster, stage) for c in field.where):
            return True
    return False


def _never_binds(test: Formula, field: Field, roster: Roster, stage: Stage) -> bool:
    """As with `not born or race is born`, where no trade names a race."""
    if not (isinstance(test.root, Branch) and test.root.word == "or"):
        return False
    first = Formula("", test.root.operands[0])
    names = {node.key for node in walk(first.root) if isinstance(node, Name)}
    if names & {field.key, *stage.dependents([field.key])}:
        return False
    [pins] = sort_pins(roster.terms.pins, [stage])

    def holds(chance: Chance) -> bool:
        return bool(Worksheet(roster, Character("A1", stage), pins, chance=chance).work_out(first))

    # "Roll twice" makes many ways for the dice to fall, though few of them are taken.
    return list(exact_odds(holds, 3 * MOST_FALLS) or ()) == [True]


def _exact(
    roster: Roster, stage: Stage, field: Field, steps: int
) -> dict[tuple[Result, ...], Fraction] | None:
    [pins] = sort_pins(roster.terms.pins, [stage])

    def experiment(chance: Chance) -> tuple[Result, ...]:
        return _results(Worksheet(roster, blank, pins, chance=chance).value(field.key))

    blank = Character("A1", stage)
    trial = Worksheet(roster, blank, pins)
    trial.value(field.key)
    return exact_odds(experiment, min(MOST_FALLS, steps // (trial.steps + len(trial.values))))
