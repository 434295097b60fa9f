"""Taking a survivor on to a later stage."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from sheets.errors import SheetsError
from sheets.rolling.legality import unmet
from sheets.rolling.mobs import carried_into
from sheets.rolling.pins import sort_pins
from sheets.rolling.recalculation import Recalculation
from sheets.rolling.worksheet import Worksheet
from sheets.roster.character import Character
from sheets.roster.model import Roster
from sheets.rules.formulas.values import as_text
from sheets.rules.ruleset import Field, Ruleset, Stage


@dataclass(frozen=True)
class Question:
    character: Character
    field: str
    # The legal answers, or none where any words will do.
    choices: Sequence[str]
    default: str


@dataclass(frozen=True)
class Graduation:
    to: str | None = None
    pins: Mapping[str, str] = field(default_factory=dict)
    force: bool = False
    answer: Callable[[Question], str] = lambda question: question.default


def graduated(roster: Roster, character: Character, request: Graduation) -> Character:
    if character.status != "alive":
        raise SheetsError(
            f"{character} is {character.status}, and cannot graduate. If that is a mistake, "
            "undo it with `sheets edit --alive`."
        )
    steps = _steps(roster.ruleset, character, request.to)
    for stage, pins in zip(steps, sort_pins(request.pins, steps), strict=True):
        character = _step(roster, carried_into(stage, character), pins, request)
    return character


def _steps(ruleset: Ruleset, character: Character, to: str | None) -> tuple[Stage, ...]:
    now = character.stage
    depth = len(now.path)
    ahead = [
        stage
        for stage in ruleset.stages.values()
        if len(stage.path) > depth and stage.path[depth - 1].root == now.root
    ]
    target = ruleset.stage_named(to) if to else ruleset.stage_after(now) or now
    if target in ahead:
        return target.path[depth:]
    problem = f"is already at the stage {now.name}"
    if target is not now:
        problem = f"is at the stage {now.name}, which does not lead to {target.name}"
    nearest = " or ".join(stage.name for stage in ahead if len(stage.path) == depth + 1)
    further = f"Use --to {nearest} to go further." if ahead else "It is the last."
    raise SheetsError(f"{character} {problem}. {further}")


def _step(roster: Roster, start: Character, pins: dict[str, str], request: Graduation) -> Character:
    stage = start.stage
    checked = [field for field in stage.own_fields if _is_choice(field, stage)]
    # Refuse what was given before asking about the rest.
    given = [stage.fields[key] for key in pins]
    Recalculation(roster, start, pins).result(given + checked, request.force)
    for asked in stage.own_fields:
        recalculation = Recalculation(roster, start, pins)
        sheet = recalculation.sheet()
        if asked.key not in pins and _is_asked(asked, stage) and sheet.applies(asked):
            choices = recalculation.open_choices(asked) if asked.kind == "choose" else []
            default = as_text(sheet.value(asked.key))
            if answer := request.answer(Question(start, str(asked.name), choices, default)):
                pins = {**pins, asked.key: answer}
    checked = [stage.fields[key] for key in pins]
    character = Recalculation(roster, start, pins).result(checked, request.force)
    if reasons := unmet(Worksheet(roster, character), stage.needs, None):
        if not request.force:
            raise SheetsError(
                f"{start} cannot become a {stage.name}: {'; '.join(reasons)}. "
                "Add --force to record a GM's ruling."
            )
        character = replace(character, rulings=(*character.rulings, f"{stage.name} allowed"))
    return character


def _is_choice(field: Field, stage: Stage) -> bool:
    return field.origin == stage.root and field.kind == "choose" and not field.shape.times


def _is_asked(field: Field, stage: Stage) -> bool:
    open_question = field.slot == "identity" and (field.is_write_in or field.kind == "character")
    return open_question or (_is_choice(field, stage) and field.slot != "hidden")
