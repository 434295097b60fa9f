"""The list of the folder's rosters."""

from fastapi import APIRouter, Response

from sheets.actions.choices import choices_for
from sheets.actions.overview import overview, screenful
from sheets.web.desk import Desk, TheDesk
from sheets.web.jobs import Answer, answered
from sheets.web.pages import page
from sheets.web.wording import Wording

router = APIRouter()
A_SCREEN = 12


@router.get("/nights")
def screen(desk: TheDesk, start: int = 0) -> Response:
    names, start = desk.files("roster"), max(start, 0)
    shown = {name: _glance(desk, name) for name in names[start : start + A_SCREEN]}
    older = start + A_SCREEN if len(names) > start + A_SCREEN else 0
    return page("nights.html", nights=shown, older=older, folder=desk.folder, address=desk.address)


def _glance(desk: Desk, name: str) -> Answer:
    def read() -> Answer:
        status = (path := desk.path(name)).stat()
        key = (name, status.st_mtime_ns, status.st_size)
        if not (known := desk.glances.get(key)):
            roster = choices_for(str(path)).roster
            assert roster
            [(_, first)] = screenful(roster, 0, mobs=1).mobs
            known = desk.glances.put(key, {"overview": overview(roster), "cards": first.cards[:4]})
        return dict(known)

    return answered(Wording(desk), read)
