"""Change a character in a roster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sheets.actions.outcome import Outcome, action
from sheets.errors import Asked, SheetsError, about
from sheets.rolling.edits import Edit, edited
from sheets.roster.character import Character, Status
from sheets.roster.model import Roster
from sheets.rules.formulas.values import as_text


@dataclass(frozen=True)
class EditRequest:
    roster: Roster
    who: str
    name: str | None = None
    pins: Mapping[str, str] = field(default_factory=dict)
    loot: Sequence[str] = ()
    xp: int | None = None
    scars: Sequence[str] = ()
    dead: str | None = None
    retired: str | None = None
    alive: bool = False
    reroll: bool = False
    reroll_fields: Sequence[str] = ()
    force: bool = False


@action
def edit(request: EditRequest) -> Outcome:
    roster, change = request.roster, _change(request)
    with about("who"):
        old = roster.find(request.who)
    new = edited(roster, old, change)
    what = "rolled afresh" if request.reroll else "; ".join(_differences(old, new)) or "no change"
    return Outcome(roster=roster.with_changed(new), report=[(f"{new}: {what}.",)])


def _change(request: EditRequest) -> Edit:
    fates: dict[Status, str | None] = {
        "dead": request.dead,
        "retired": request.retired,
        "alive": "" if request.alive else None,
    }
    given = [(status, cause) for status, cause in fates.items() if cause is not None]
    if len(given) > 1:
        one, other = (Asked(status) for status, _ in given[:2])
        raise SheetsError(one, " and ", other, " contradict each other. Give one.")
    change = Edit(
        pins={**request.pins, **({} if request.name is None else {"name": request.name})},
        reroll=request.reroll,
        reroll_fields=tuple(request.reroll_fields),
        loot=tuple(request.loot),
        scars=tuple(request.scars),
        xp=request.xp,
        status=given[0][0] if given else None,
        cause=given[0][1] if given else "",
        force=request.force,
    )
    if change == Edit(force=request.force):
        raise SheetsError("Say what to change, such as ", Asked("pins", "HP=3"), ".")
    return change


def _differences(old: Character, new: Character) -> list[str]:
    return [
        *(
            f"{new.stage.fields[key].name} {as_text(old.values[key]) or '(none)'} -> "
            f"{as_text(value) or '(none)'}"
            for key, value in new.values.items()
            if as_text(value) != as_text(old.values[key]) and new.stage.fields[key].slot != "hidden"
        ),
        *(f"gains {item}" for item in new.loot[len(old.loot) :] + new.scars[len(old.scars) :]),
        *([new.status] if (new.status, new.cause) != (old.status, old.cause) else []),
    ]
