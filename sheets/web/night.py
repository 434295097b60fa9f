"""The screen for one roster in play."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response
from starlette.datastructures import QueryParams

from sheets.actions.add import AddRequest, add
from sheets.actions.choices import choices_for
from sheets.actions.edit import EditRequest, edit
from sheets.actions.graduate import GraduateRequest, graduate
from sheets.actions.outcome import Outcome, slug
from sheets.actions.overview import overview, particulars, screenful
from sheets.actions.printing import Printing
from sheets.actions.undo import undo
from sheets.actions.upgrade import UpgradeRequest, upgrade
from sheets.errors import SheetsError
from sheets.press.run import Run
from sheets.roster.model import Roster
from sheets.store.naming import ruleset_near
from sheets.store.store import version_of
from sheets.web.desk import Desk, TheDesk
from sheets.web.downloads import offered
from sheets.web.forms import Form, Slot, read, slots_of
from sheets.web.jobs import Answer, answered, job
from sheets.web.order import usual_look
from sheets.web.pages import page, rendered
from sheets.web.wording import Wording

router = APIRouter()


@dataclass(frozen=True)
class Deed:
    """Something done to the chosen characters, and the fields that it asks for."""

    label: str
    request: type
    fields: tuple[str, ...]
    rare: bool = False
    # The button that does it, if the label will not do.
    verb: str = ""

    @property
    def slots(self) -> list[Slot]:
        known = {slot.name: slot for slot in slots_of(self.request)}
        return [known[name] for name in self.fields]


DEEDS = {
    "dead": Deed("Strike down", EditRequest, ("dead",)),
    "gain": Deed("Loot or XP", EditRequest, ("loot", "xp"), verb="Give it"),
    "graduate": Deed("Graduate", GraduateRequest, ("to", "pins", "force")),
    "scar": Deed("Scar", EditRequest, ("scars",), rare=True),
    "drop": Deed("Take away", EditRequest, ("drops",), rare=True),
    "give": Deed("Hand over", EditRequest, ("give_to",), rare=True),
    "retired": Deed("Retire", EditRequest, ("retired",), rare=True),
    "alive": Deed("Bring back", EditRequest, (), rare=True),
    "add": Deed("Add peasants", AddRequest, ("player_names", "count")),
}
_CHANGE = Deed("Change", EditRequest, ("pins", "force"))


def _opened(desk: Desk, name: str) -> Answer:
    if not name.lower().endswith(".json"):
        raise SheetsError(f"{name} is not a roster.")
    stamp = _stamp(desk, name)
    choices = choices_for(str(desk.path(name)))
    return {"roster": choices.roster, "lists": choices.lists, "stamp": stamp}


def _stamp(desk: Desk, name: str) -> str:
    path = desk.path(name)
    return f"{path.stat().st_mtime_ns}-{path.stat().st_size}" if path.exists() else ""


def _own_rules(desk: Desk, roster: Roster) -> Path | None:
    file = ruleset_near(roster, desk.store.folder)
    return file and desk.path(file.name)


def _last_step(roster: Roster) -> str:
    return version_of(repr((len(roster.history), roster.history[-1:])).encode(errors="replace"))


@router.get("/night")
def screen(desk: TheDesk, roster: str = "", screen: int = 0) -> Response:
    def shown() -> Answer:
        found = _opened(desk, roster)
        opened = found["roster"]
        views = {"overview": overview(opened), "shown": screenful(opened, max(screen, 0))}
        return found | views | {"last_step": _last_step(opened), "own": _own_rules(desk, opened)}

    found = answered(Wording(desk), shown)
    if "mistakes" in found:
        return page("trouble.html", mistakes=found["mistakes"])
    return page("night.html", name=roster, screen=screen, deeds=DEEDS, given=QueryParams(), **found)


@router.get("/night/stamp")
def stamp(desk: TheDesk, roster: str = "") -> Answer:
    """It changes when another tab or the command line has changed the roster."""
    return answered(Wording(desk), lambda: {"stamp": _stamp(desk, roster)})


@router.post("/night/peasant")
def peasant(given: Form, desk: TheDesk) -> Answer:
    def work() -> Answer:
        roster = _opened(desk, given.get("roster", ""))["roster"]
        card, traits = particulars(roster, given.get("id", ""))
        return {"html": rendered("peasant.html", card=card, traits=traits, ruling=True)}

    return answered(Wording(desk), work)


@router.post("/night/do")
def do(given: Form, desk: TheDesk) -> Response:
    name = given.get("deed", "")
    deed = DEEDS.get(name, _CHANGE)
    wording = Wording(desk, slots_of(deed.request))

    def work(run: Run) -> Answer:
        path = desk.path(given.get("roster", ""))
        with desk.store.changing(path) as roster:
            if name == "upgrade":
                outcome = upgrade(UpgradeRequest(roster, _own_rules(desk, roster)))
            else:
                outcome = _done(name, deed, roster, given, desk, run)
            if questions := getattr(outcome, "questions", None):
                return {"question": vars(questions[0])}
            run.check_wanted()
            called = slug(f"{path.stem} {'newcomers' if name == 'add' else 'graduates'}")
            saved = desk.store.save(replace(outcome, name=called), changed=path)
        return wording.outcome(outcome) | (offered(desk, saved) if saved.files else {})

    return job(wording, Run, work)


def _done(
    name: str, deed: Deed, roster: Roster, given: QueryParams, desk: Desk, run: Run
) -> Outcome:
    printing = Printing(usual=usual_look(desk))
    values, who = read(deed.slots, given), given.getlist("who")
    if name == "undo":
        if given.get("step") != _last_step(roster):
            raise SheetsError(
                "The roster has just been changed from elsewhere. Look, and try again."
            )
        return undo(roster)
    if name == "add":
        return add(AddRequest(roster, printing, **values), run)
    if name == "graduate":
        answers = {
            (id, field): answer for id, field, answer in map(_triple, given.getlist("answer"))
        }
        request = GraduateRequest(roster, who, printing, asking=True, answers=answers, **values)
        return graduate(request, run)
    fates: dict[str, Any] = {"dead": "", "retired": "", "alive": True}
    fixed = {name: fates[name]} if name in fates else {}
    again: dict[str, Any] = {
        "reroll": "reroll" in given,
        "reroll_fields": given.getlist("reroll_fields"),
        "picture": desk.path(given["picture"]) if given.get("picture") else None,
    }
    return edit(EditRequest(roster, who, **(again | fixed | values)))


def _triple(text: str) -> tuple[str, str, str]:
    id, _, rest = text.partition("\t")
    field, _, answer = rest.partition("\t")
    return id, field, answer.strip()
