"""Print a deck of cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from sheets import limits
from sheets.actions.outcome import Outcome, action, slug
from sheets.actions.printing import Document, printable, printed
from sheets.cards.filling import card_for
from sheets.controls import FLIP, Control
from sheets.documents.deck import BACKS, BLEED, Deck, deck
from sheets.documents.roll_tables import row_cards
from sheets.errors import Asked, SheetsError, Words, about, match_name
from sheets.press.geometry.grids import Duplex, card_size_named, flip_named
from sheets.press.printout import Printout
from sheets.press.run import Run
from sheets.rolling.request import roster_for, rules_for

DPI = 300


@dataclass(frozen=True)
class DeckRequest(Document):
    from_table: Annotated[
        str | None, Control("A card for each row of", choices="decks", unchosen="The trades")
    ] = None
    characters: Annotated[bool, Control("Whole characters to draft")] = False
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
    png: Annotated[bool, Control("A picture of each card, not a PDF", rare=True)] = False


@action
def print_deck(request: DeckRequest, run: Run) -> Outcome:
    rolling = request.rolling
    if request.characters and request.from_table:
        raise SheetsError(
            Asked("characters"),
            " and ",
            Asked("from_table"),
            " each make a deck. Give one of them.",
        )
    roster = roster_for(rolling, limits.PRINTED) if request.characters else rules_for(rolling)
    printing = request.printing.for_roster(roster)
    with about("backs"):
        backs = match_name(request.backs or "none", BACKS, "kind of backs")
    flip = flip_named(request.flip or "long")
    cards = Deck(
        title=roster.ruleset.title,
        cards=[card_for(character, roster) for character in printable(roster.characters)]
        or list(row_cards(roster.ruleset, request.from_table)),
        size=card_size_named(request.size or ("index" if request.characters else "poker")),
        backs=backs,
        duplex=Duplex(flip, request.offset_x or 0, request.offset_y or 0),
        single=BLEED if request.bleed else 0 if request.png else None,
    )
    printout = deck(cards, printing.design())
    if request.png:
        pictures = _pictures(cards, printout, run)
        return replace(printed("cards", pictures, roster, request), series="/*.png")
    files = {printing.ending: printing.file(printout, run)}
    return printed("cards", files, roster, request, list(_instructions(cards)))


def _pictures(cards: Deck, printout: Printout, run: Run) -> dict[str, bytes]:
    names = [f"{n:03}-{slug(card.name).lower()}" for n, card in enumerate(cards.cards, 1)]
    if cards.backs == "duplex":
        printout = replace(printout, pages=[*printout.pages[::2], printout.pages[1]])
        names.append("back")
    pictures = run.pictures(run.pdf(printout), range(len(names)), DPI)
    return {f"/{name}.png": data for name, data in zip(names, pictures, strict=True)}


def _instructions(cards: Deck) -> Iterator[Words]:
    if cards.backs == "duplex" and cards.single is None:
        yield (f"Print on both sides at actual size, flipping on the {cards.duplex.flip} edge.",)
    elif cards.backs == "fold":
        yield ("Cut out each pair, fold it on the dash-dot line, and glue it.",)
