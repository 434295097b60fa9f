"""Make a token or a standee for each character."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from sheets import limits
from sheets.actions.outcome import Outcome, action, slug
from sheets.actions.printing import Document, printable, printed
from sheets.cards.filling import card_for
from sheets.controls import ONLY, Control
from sheets.documents.tokens import standees, tokens
from sheets.errors import Asked, SheetsError, about
from sheets.press.run import Run
from sheets.rolling.request import roster_for
from sheets.roster.who import who

# Two inches of these are the 512 pixels that virtual tabletops like.
DPI = 256
_FOLDING = (
    "Print on card at actual size, and cut along the dashes.",
    "Fold each in half between the heads, fold its feet in under it, and glue one on the other.",
)


@dataclass(frozen=True)
class TokensRequest(Document):
    standees: Annotated[bool, Control("Paper standees, not pictures for a screen")] = False
    only: Annotated[Sequence[str], ONLY] = ()


@action
def make_tokens(request: TokensRequest, run: Run) -> Outcome:
    roster = roster_for(request.rolling, limits.PRINTED)
    printing = request.printing.for_roster(roster)
    with about("only"):
        living = [character for character in roster.characters if character.status == "alive"]
        people = who(roster, request.only) if request.only else living
    if not people:
        raise SheetsError("Nobody is alive. For the dead, use ", Asked("only", "all"), ".")
    cards = [card_for(character, roster) for character in printable(people)]
    title, design = roster.ruleset.title, printing.design(roster)
    if request.standees or printing.html:
        files = {printing.ending: printing.file(standees(cards, title, design), run)}
        return printed("standees", files, roster, request, [(step,) for step in _FOLDING])
    pdf = run.pdf(tokens(cards, title, design))
    pictures = run.pictures(pdf, range(len(cards)), DPI, round_=True)
    names = (f"/{slug(f'{card.id} {card.name}')}.png" for card in cards)
    files = dict(zip(names, pictures, strict=True))
    return replace(
        printed("tokens", files, roster, request), series="" if request.only else "/*.png"
    )
