"""The screen for a GM's own tables, rulesets and other files."""

from pathlib import Path, PurePath

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from sheets import limits
from sheets.actions.check import CheckRequest, check
from sheets.actions.choices import choices_for
from sheets.actions.export import ExportRequest, export
from sheets.actions.games import game_names, list_games
from sheets.actions.own_files import SEPARATORS, kind_of
from sheets.actions.printing import Printing
from sheets.actions.starter import StarterRequest, starter
from sheets.embedding import check_picture
from sheets.errors import SheetsError, about
from sheets.files import read_bytes, read_text
from sheets.press.run import Run
from sheets.rolling.request import Rolling
from sheets.store.store import version_of
from sheets.web.desk import ENDINGS, TheDesk
from sheets.web.forms import Form, body_of
from sheets.web.jobs import Answer, answered, job
from sheets.web.order import Order, usual_look
from sheets.web.pages import page
from sheets.web.wording import Wording

router = APIRouter()
MOST_BYTES = {"roster": limits.ROSTER_BYTES, "picture": limits.PICTURE_BYTES}
ROWS_SHOWN = 300
_WORKBOOKS = (".xlsx", ".xlsm")


def _kind(name: str) -> str:
    for kind, endings in ENDINGS.items():
        if Path(name).suffix.lower() in endings:
            return kind
    raise SheetsError(
        f"{name} is not a kind of file that can be used. End a table's name in .csv, .txt, .xlsx "
        "or .md, and a ruleset's in .yaml.",
        field="name",
    )


@router.get("/own")
def screen(desk: TheDesk) -> Response:
    most = {
        ending: MOST_BYTES.get(kind, limits.TEXT_FILE_BYTES)
        for kind, endings in ENDINGS.items()
        for ending in endings
    }
    files = {kind: desk.files(kind) for kind in ("table", "ruleset")}
    return page("own.html", games=list_games().games, files=files, most=most, separators=SEPARATORS)


@router.post("/own/open")
def open_file(given: Form, desk: TheDesk) -> Answer:
    """A file of the folder, or a ruleset to start from."""

    def work() -> Answer:
        path = desk.path(given.get("name", ""))
        if "extends" in given:
            parent = given["extends"] if given["extends"] in game_names() else None
            request = StarterRequest(str(path), parent, given.get("language", "").strip() or None)
            return {"text": starter(request).text.decode()}
        typed = (kind_of(path) or _kind(path.name)) in (
            "table",
            "ruleset",
        ) and path.suffix.lower() not in _WORKBOOKS
        return {"text": read_text(path) if typed else None, "version": version_of(read_bytes(path))}

    return answered(Wording(desk), work)


@router.post("/own/read")
async def read_file(
    request: Request,
    desk: TheDesk,
    name: str = "",
    part: str = "",
    keep: bool = False,
    kept: bool = False,
    version: str = "",
) -> Response:
    """The body is the file, unless it is `kept` already. It is saved only when asked to `keep`."""
    wording = Wording(desk)
    with about("name"):
        kind, path = _kind(name), desk.path(name)
    data = await body_of(request, MOST_BYTES.get(kind, limits.TEXT_FILE_BYTES), name)

    def work(run: Run) -> Answer:
        if keep:
            desk.store.keep(path, data, version)
            return {"version": version_of(data)}
        if kept:
            return _reading(wording, path, name, part, run)
        with desk.store.draft(path, data) as draft:
            answer = answered(wording, lambda: _reading(wording, draft, name, part, run))
        return _renamed(answer, desk.name(draft), name)

    return job(wording, Run, work)


@router.post("/own/picture")
async def keep_picture(request: Request, desk: TheDesk, name: str, beside: str = "") -> Answer:
    """It is kept in the folder of the file that it is `beside`."""
    data = await body_of(request, limits.PICTURE_BYTES, name)

    def work() -> Answer:
        folder = desk.path(beside).parent if beside else desk.folder
        path = desk.path(desk.name(folder / PurePath(name).name))
        if path.suffix.lower() not in ENDINGS["picture"]:
            raise SheetsError(f"{name} is not a picture that can be used. Save it as PNG or JPEG.")
        check_picture(path, data)
        return {"name": desk.store.keep_somehow(path, data).name}

    return await run_in_threadpool(answered, Wording(desk), work)


def _reading(wording: Wording, path: Path, name: str, part: str, run: Run) -> Answer:
    kind, desk = kind_of(path) or _kind(name), wording.desk
    if kind == "picture":
        check_picture(path)
        return {
            "kind": kind,
            "report": ["A picture. Kept here, it can be a logo, or named in a zine or a table."],
        }
    file = f"{path}#{part}" if part and kind == "table" else str(path)
    checked = check(CheckRequest(file, Printing(usual=usual_look(desk))), run)
    rows = {"headings": checked.headings, "rows": checked.rows[:ROWS_SHOWN]}
    return wording.outcome(checked) | rows | {"kind": kind, "count": len(checked.rows)}


def _renamed(answer: Answer, draft: str, name: str) -> Answer:
    for mistake in (*answer.get("mistakes", ()), *answer.get("warnings", ())):
        mistake["line"] *= mistake["text"].startswith(draft)
        mistake["text"] = mistake["text"].replace(draft, name)
    return answer | {"report": [line.replace(draft, name) for line in answer.get("report", ())]}


@router.post("/own/roster")
def make_roster(given: Form, desk: TheDesk) -> Answer:
    """Of characters that another tool rolled."""

    def work() -> Answer:
        path = desk.path(given.get("name", ""))
        [data] = export(ExportRequest(Rolling(str(path)), "json")).files.values()
        kept = desk.store.keep_somehow(path.with_name(f"{path.stem}-roster.json"), data)
        return {"name": desk.name(kept)}

    return answered(Wording(desk), work)


@router.post("/own/tables")
def tables(given: Form, desk: TheDesk) -> Answer:
    """The tables of a game that a file could replace."""

    def work() -> Answer:
        return {"tables": choices_for(Order(desk, given).source_path).lists["tables"]}

    return answered(Wording(desk), work)
