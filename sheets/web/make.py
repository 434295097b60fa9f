"""The Make screen: choose, see the true pages, and download them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import QueryParams

from sheets import journal
from sheets.actions.choices import Choices, choices_for
from sheets.actions.export import Exported
from sheets.actions.games import game_names, list_games
from sheets.actions.odds import OddsRequest, odds
from sheets.actions.overview import particulars
from sheets.errors import SheetsError
from sheets.press.rehearsal import Leaf, ReadThrough, Rehearsal
from sheets.press.run import Run
from sheets.rolling.request import Rolling
from sheets.settings import read_settings
from sheets.web.desk import Desk, TheDesk
from sheets.web.downloads import offered
from sheets.web.forms import Form
from sheets.web.jobs import Answer, answered, job
from sheets.web.kinds import KINDS
from sheets.web.order import Order
from sheets.web.pages import link, page, rendered
from sheets.web.wording import Wording
from sheets.web.write import text_of

router = APIRouter()
# Enough for a page that fills a laptop's window.
PIXELS, TEXT_SHOWN = 1_050, 20_000


@router.get("/")
def screen(request: Request, desk: TheDesk) -> Response:
    order = Order(desk, request.query_params)
    wording = Wording(desk, order.slots)
    found = answered(wording, lambda: _choices(desk, choices_for(order.source_path)))
    if "lists" not in found:
        found |= _choices(desk, choices_for(None), settings=False)
    games = {game.name: game.title for game in list_games().games}
    own = [*desk.files("ruleset"), *([order.source] * (order.source not in games))]
    found["lists"]["sources"] = {name: games[name] for name in game_names()} | {f: f for f in own}
    return page(
        "make.html",
        order=order,
        kinds={name: KINDS[name] for name in order.offered},
        lists=found["lists"],
        defaults=found["defaults"] | {"source": order.source, **order.kind.defaults},
        written=answered(wording, lambda: text_of(order)) if order.kind.is_written else {},
        given=request.query_params,
    )


def _choices(desk: Desk, choices: Choices, settings: bool = True) -> Answer:
    lists = {name: dict(values) for name, values in choices.lists.items()}
    lists["themes"] |= {name: name for name in desk.themes()}
    lists["table_files"] = {name: name for name in desk.files("table")}
    lists["inserts"] = {name: name for name in desk.files("insert")}
    lists["pictures"] = {name: name for name in desk.files("picture")}
    defaults = (read_settings(desk.folder) if settings else {}) | dict(choices.defaults)
    words = {True: "yes", False: "no"}
    return {
        "lists": lists,
        "defaults": {
            name: words[value] if isinstance(value, bool) else desk.shortened(str(value))
            for name, value in defaults.items()
        },
    }


@router.post("/preview")
def preview(given: Form, desk: TheDesk) -> Response:
    order = Order(desk, given)
    wording = Wording(desk, order.slots)

    def work(run: Rehearsal) -> Answer:
        outcome = order.kind.action(order.request(), run)
        answer = wording.outcome(outcome) | {"commands": order.commands(outcome)}
        if isinstance(outcome, Exported):
            return answer | {"text": outcome.text[:TEXT_SHOWN], "pages": []}
        leaves = run.leaves
        # A page that cannot be set is a mistake, for which the last good preview stays.
        first = leaves[min(_whole(given, "page"), len(leaves) - 1)]
        with journal.kept() as noticed, Run(desk.press) as own:
            _picture(desk, first, own)
        answer["warnings"] += wording.mistakes(noticed.warnings)
        name = str(hash(tuple(leaf.digest for leaf in leaves)))
        desk.previews.put(name, leaves)
        return answer | {"preview": name, "pages": [_described(leaf) for leaf in leaves]}

    return job(wording, ReadThrough if order.kind.is_written else Rehearsal, work)


def _whole(given: QueryParams, name: str) -> int:
    text = given.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 9 else 0


def _described(leaf: Leaf) -> dict[str, Any]:
    size = leaf.size
    return {
        "digest": leaf.digest,
        "width": size.width,
        "height": size.height,
        "people": list(_people(leaf)),
    }


def _people(leaf: Leaf) -> Iterator[dict[str, Any]]:
    for card, box in leaf.cards:
        if id := getattr(card, "id", ""):
            yield {"id": id, "name": getattr(card, "name", ""), **vars(box)}


def _picture(desk: Desk, leaf: Leaf, run: Run) -> bytes:
    dpi = min(299, round(PIXELS * 25.4 / min(leaf.size.width, 216)))
    return desk.pictures.get(leaf.digest) or desk.pictures.put(leaf.digest, leaf.picture(run, dpi))


@router.post("/page")
def one_page(given: Form, desk: TheDesk) -> Response:
    """Set a page that has come into view. Its picture is then at /picture."""
    wording = Wording(desk, Order(desk, given).slots)

    def work(run: Run) -> Answer:
        leaves = desk.previews.get(given.get("preview")) or ()
        if _whole(given, "page") >= len(leaves):
            return {"forgotten": True}
        with journal.kept() as noticed:
            _picture(desk, leaves[_whole(given, "page")], run)
        return {"warnings": wording.mistakes(noticed.warnings)}

    return job(wording, Run, work)


@router.get("/picture/{digest}")
def picture(digest: str, desk: TheDesk) -> Response:
    if data := desk.pictures.get(digest):
        return Response(data, media_type="image/png", headers={"Cache-Control": "max-age=86400"})
    return Response(status_code=404)


@router.post("/peasant")
def peasant(given: Form, desk: TheDesk) -> Response:
    order = Order(desk, given)

    def work(run: Rehearsal) -> Answer:
        roster = order.kind.action(order.request(), run).roster
        if roster is None:
            raise SheetsError("Nobody is rolled for this.")
        card, traits = particulars(roster, given.get("id", ""))
        return {"html": rendered("peasant.html", card=card, traits=traits)}

    return job(Wording(desk, order.slots), Rehearsal, work)


@router.post("/make")
def make(given: Form, desk: TheDesk) -> Response:
    order = Order(desk, given)
    wording = Wording(desk, order.slots)

    def work(run: Run) -> Answer:
        outcome = order.kind.action(order.request(), run)
        run.check_wanted()
        # A zine of the party that was just printed belongs to the same night.
        twin = desk.store.twin_of(outcome, [desk.path(name) for name in desk.files("roster")[:3]])
        saved = desk.store.save(replace(order.named(outcome), rolled=outcome.rolled and not twin))
        answer = wording.outcome(outcome) | offered(desk, saved)
        answer["warnings"] += wording.mistakes(saved.warnings)
        if roster := twin or saved.roster:
            answer["night"] = link("/night", roster=desk.name(roster))
        return answer

    return job(wording, Run, work)


@router.post("/odds")
def charts(given: Form, desk: TheDesk) -> Response:
    order = Order(desk, given)

    def work(_: Run) -> Answer:
        rolling: Rolling = replace(
            order.request().rolling, players=None, player_names=(), count=None
        )
        return {"html": rendered("odds.html", charts=odds(OddsRequest(rolling)).charts)}

    return job(Wording(desk, order.slots), Run, work)
