"""The text of a GM's own zine, kept in the folder as it is written."""

from pathlib import Path, PurePath

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from sheets import limits
from sheets.actions.starter import EXAMPLE, StarterRequest, starter
from sheets.errors import SheetsError, about
from sheets.files import read_bytes, read_text
from sheets.store.store import version_of
from sheets.web.desk import ENDINGS, Desk, TheDesk
from sheets.web.forms import body_of
from sheets.web.jobs import Answer, answered
from sheets.web.order import FIRST_TEXT, Order
from sheets.web.wording import Wording

router = APIRouter()


def _text_at(desk: Desk, name: str) -> Path:
    if PurePath(name).suffix.lower() not in ENDINGS["insert"]:
        raise SheetsError(f"{name} is not Markdown. Save it as text, and end its name in .md.")
    return desk.path(name)


def text_of(order: Order) -> Answer:
    name = order.given.get("text", "")
    with about("text"):
        path = _text_at(order.desk, name) if name else EXAMPLE
        return {"name": name, "text": read_text(path), "version": version_of(read_bytes(path))}


@router.post("/write/text")
async def keep_text(request: Request, desk: TheDesk, name: str = "", version: str = "") -> Answer:
    """With no `name` it is the example, which is kept as a copy, with its maps."""
    data = await body_of(request, limits.TEXT_FILE_BYTES, "the text")

    def work() -> Answer:
        path = _text_at(desk, name or FIRST_TEXT)
        for map, drawn in ({} if name else starter(StarterRequest(str(path))).companions).items():
            if not map.exists():
                desk.store.keep(map, drawn)
        kept = desk.store.keep_somehow(path, data, version if name else "")
        return {"name": desk.name(kept), "version": version_of(data)}

    return await run_in_threadpool(answered, Wording(desk), work)
