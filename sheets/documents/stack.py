"""The stack of character sheets: a player's mob to a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sheets.documents.card import card_for, mob_entries
from sheets.documents.design import Design, colophon
from sheets.press.cutting import cut_marks
from sheets.press.paper import MARGIN
from sheets.press.printout import Page, Printout
from sheets.rolling.character import Character
from sheets.rolling.roster import Roster

HEAD, FOOT, GUTTER = 10.0, 11.0, 2.0


@dataclass(frozen=True)
class Layout:
    name: str
    columns: int
    rows: int
    remedy: str


FOUR_UP = Layout("4up", 2, 2, "Shorten it, or print with --layout 2up or 1up.")


def stack(roster: Roster, design: Design, layout: Layout = FOUR_UP) -> Printout:
    pages = list(mob_pages(roster.characters, roster, design, layout))
    return Printout(roster.ruleset.title, design.paper, design.theme, pages)


def mob_pages(
    characters: Sequence[Character], roster: Roster, design: Design, layout: Layout
) -> Iterator[Page]:
    frame = design.paper.box.inset(MARGIN)
    cells = frame.inset(top=HEAD, bottom=FOOT).cells(layout.columns, layout.rows)
    for letter, members in groupby(characters, key=lambda character: character.mob):
        mob = list(members)
        for start in range(0, len(mob), len(cells)):
            shown = mob[start : start + len(cells)]
            html = design.theme.render(
                "stack.html",
                layout=layout.name,
                frame=frame,
                boxes=[cell.inset(GUTTER) for cell in cells],
                cards=[card_for(character, roster) for character in shown],
                heading=f"Mob {letter}",
                together=mob_entries(shown[0], roster),
                game=roster.ruleset.title,
                reminder=shown[0].stage.reminder,
                colophon=colophon(roster),
            )
            marks = cut_marks(cells, design.paper)
            yield Page(html, marks, (f"Mob {letter}",), remedy=layout.remedy)
