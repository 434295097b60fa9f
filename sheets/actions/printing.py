"""What every printed document is asked, and the steps that their actions share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheets import limits
from sheets.actions.outcome import Outcome, name_for
from sheets.documents.design import Design
from sheets.errors import Asked, Words
from sheets.press.geometry.paper import paper_named
from sheets.press.html.theme import DEFAULT, theme_named
from sheets.press.printout import Printout
from sheets.press.run import Run
from sheets.rolling.request import Rolling
from sheets.roster.character import Character
from sheets.roster.model import Roster


@dataclass(frozen=True)
class Printing:
    paper: str | None = None
    # A built-in theme, or the path of a folder.
    theme: str | None = None
    portraits: bool | None = None
    # A page for a browser to print, in place of a PDF.
    html: bool = False

    @property
    def ending(self) -> str:
        return ".html" if self.html else ".pdf"

    def design(self) -> Design:
        theme = replace(theme_named(self.theme or DEFAULT), portraits=self.portraits is not False)
        return Design(paper_named(self.paper or "letter"), theme)

    def file(self, printout: Printout, run: Run) -> bytes:
        return run.html(printout) if self.html else run.pdf(printout)


def printable(characters: Sequence[Character]) -> Sequence[Character]:
    remedy = ("Print them a part at a time, with ", Asked("only"), ".")
    limits.at_most(len(characters), limits.PRINTED, "characters", *remedy)
    return characters


def printed(
    kind: str,
    files: dict[str, bytes],
    roster: Roster,
    rolling: Rolling,
    instructions: Sequence[Words] = (),
) -> Outcome:
    return Outcome(
        name=name_for(roster, kind),
        files=files,
        roster=roster,
        rolled=bool(roster.characters) and not rolling.is_saved,
        instructions=instructions,
    )
