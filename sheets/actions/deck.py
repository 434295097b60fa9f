"""Print a deck of cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from sheets import limits
from sheets.actions.card_pictures import one_by_one, tabletop_sheets
from sheets.actions.outcome import Outcome, action
from sheets.actions.printing import Document, printable, printed
from sheets.cards.card import Card
from sheets.cards.filling import card_for
from sheets.controls import FLIP, Control
from sheets.documents.deck import BACKS, Deck, deck
from sheets.documents.roll_tables import trade_tables
from sheets.documents.row_cards import (
    RowCard,
    deck_tables,
    row_cards,
    rows_of,
    rows_wanted,
    with_copies,
)
from sheets.errors import Asked, SheetsError, Words, about, match_name
from sheets.press.geometry.grids import Duplex, card_size_named, flip_named
from sheets.press.geometry.paper import BLEED
from sheets.press.run import Run
from sheets.rolling.request import roster_for, rules_for
from sheets.roster.model import Roster
from sheets.roster.who import who


@dataclass(frozen=True)
class DeckRequest(Document):
    from_table: Annotated[
        str | None, Control("A card for each row of", choices="decks", unchosen="The trades")
    ] = None
    characters: Annotated[bool, Control("Whole characters to draft")] = False
    only: Annotated[
        Sequence[str], Control("Only these", "Rolls, ranges like 5-9, or names.", rare=True)
    ] = ()
    size: Annotated[
        str | None, Control("Card size", "Or measure it, like 63x88mm.", choices="sizes", open=True)
    ] = None
    backs: Annotated[
        str | None,
        Control(
            "Backs",
            choices={"none": "None", "duplex": "On the other side", "fold": "Folded over"},
            default="none",
        ),
    ] = None
    flip: Annotated[
        str | None,
        Control(
            "The printer turns the paper on its", choices=FLIP, default="long", needs="backs=duplex"
        ),
    ] = None
    offset_x: Annotated[
        float | None, Control("Move the backs right, in mm", rare=True, needs="backs=duplex")
    ] = None
    offset_y: Annotated[
        float | None, Control("Move the backs down, in mm", rare=True, needs="backs=duplex")
    ] = None
    bleed: Annotated[bool, Control("One card a page with bleed, for a print shop", rare=True)] = (
        False
    )
    backs_first: Annotated[bool, Control("Each back before its front", rare=True)] = False
    png: Annotated[bool, Control("A picture of each card, not a PDF", rare=True)] = False
    tabletop: Annotated[bool, Control("Sheets for Tabletop Simulator, not a PDF", rare=True)] = (
        False
    )


@action
def print_deck(request: DeckRequest, run: Run) -> Outcome:
    rolling = request.rolling
    _refuse_contradictions(request)
    roster = roster_for(rolling, limits.PRINTED) if request.characters else rules_for(rolling)
    printing = request.printing.for_roster(roster)
    flip = flip_named(request.flip or "long")
    pictured = request.png or request.tabletop
    fronts = _characters(request, roster) if request.characters else _rows(request, roster)
    cards = Deck(
        title=printing.look.title or _usual_title(request, roster),
        cards=fronts,
        size=card_size_named(request.size or ("index" if request.characters else "poker")),
        backs=_backs(request),
        duplex=Duplex(flip, request.offset_x or 0, request.offset_y or 0),
        single=BLEED if request.bleed else 0 if pictured else None,
        backs_first=request.backs_first,
    )
    printout = deck(cards, printing.design(roster))
    if pictured:
        files, steps = (tabletop_sheets if request.tabletop else one_by_one)(cards, printout, run)
        return replace(printed("cards", files, roster, request, steps), series="/*.png")
    files = {printing.ending: printing.file(replace(printout, black_ink=request.bleed), run)}
    return printed("cards", files, roster, request, list(_instructions(cards)))


def _refuse_contradictions(request: DeckRequest) -> None:
    asked = vars(request)
    for one, other in (("characters", "from_table"), ("tabletop", "png"), ("tabletop", "bleed")):
        if asked[one] and asked[other]:
            raise SheetsError(
                Asked(one), " and ", Asked(other), " each make a deck. Give one of them."
            )


@about("backs")
def _backs(request: DeckRequest) -> str:
    usual = "duplex" if request.backs_first else "none"
    backs = match_name(request.backs or usual, BACKS, "kind of backs")
    if request.backs_first and backs != "duplex":
        raise SheetsError(Asked("backs_first"), " needs ", Asked("backs", "duplex"), ".")
    return "duplex" if request.tabletop else backs


def _characters(request: DeckRequest, roster: Roster) -> list[Card]:
    with about("only"):
        characters = who(roster, request.only) if request.only else roster.characters
    return [card_for(character, roster) for character in printable(characters)]


def _rows(request: DeckRequest, roster: Roster) -> list[RowCard]:
    tables = deck_tables(roster.ruleset, request.from_table)
    rows = with_copies(rows_wanted(tables, request.only))
    cards = row_cards(roster.ruleset, rows, rows_of(tables))
    title = request.printing.asked.title
    return [replace(card, table=title) for card in cards] if title else cards


def _usual_title(request: DeckRequest, roster: Roster) -> str:
    """A deck of the GM's own table is not the game's."""
    ruleset = roster.ruleset
    own = {ruleset.table_named(name) for name in request.rolling.table_files}
    tables = () if request.characters else deck_tables(ruleset, request.from_table)
    own |= set(trade_tables(ruleset) if request.rolling.setting else ())
    return next((table.title for table in tables if table in own), ruleset.title)


def _instructions(cards: Deck) -> Iterator[Words]:
    if cards.backs == "duplex" and cards.single is None:
        yield (f"Print on both sides at actual size, flipping on the {cards.duplex.flip} edge.",)
    elif cards.backs == "fold":
        yield ("Cut out each pair, fold it on the dash-dot line, and glue it.",)
