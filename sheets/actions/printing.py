"""What every printed document is asked, and the steps that their actions share."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from os.path import abspath
from pathlib import Path
from typing import Annotated

from sheets import journal, limits
from sheets.actions.outcome import Outcome, name_for
from sheets.cards.tags import warn_of_unknown_tags
from sheets.controls import Control
from sheets.documents.design import Design
from sheets.errors import Asked, Words
from sheets.files import within_reach
from sheets.press.geometry.paper import paper_named
from sheets.press.html.theme import DEFAULT, built_in_themes, theme_named
from sheets.press.printout import Printout
from sheets.press.run import Run
from sheets.rolling.request import Rolling
from sheets.roster.character import Character
from sheets.roster.file import is_roster
from sheets.roster.model import Look, Roster

__all__ = ["Document", "Look", "Printing", "printable", "printed", "theme_names"]


@dataclass(frozen=True)
class Printing:
    """What is asked for wins over how the roster was printed, and that over what is usual."""

    asked: Look = field(default_factory=Look)
    usual: Look = field(default_factory=Look)
    # A page for a browser to print, in place of a PDF.
    html: Annotated[bool, Control("A web page to print from a browser, not a PDF", rare=True)] = (
        False
    )

    @property
    def look(self) -> Look:
        return self.asked.over(self.usual)

    @property
    def ending(self) -> str:
        return ".html" if self.html else ".pdf"

    def for_roster(self, roster: Roster | None) -> "Printing":
        before = (roster and roster.printed) or Look()
        theme = None if self.asked.theme else before.theme
        folder = Path(theme) if theme and theme not in built_in_themes() else None
        if folder and not (within_reach(folder) and folder.is_dir()):
            journal.warn(f"The roster was printed with the theme {theme}, which is not there now.")
            before = replace(before, theme=None)
        return replace(self, usual=before.over(self.usual))

    def design(self, roster: Roster | None = None) -> Design:
        look = self.look
        limits.heading(look.title, "title")
        theme = replace(theme_named(look.theme or DEFAULT), portraits=look.portraits is not False)
        theme = replace(theme, language=roster.ruleset.language) if roster else theme
        return Design(paper_named(look.paper or "letter"), theme)

    def file(self, printout: Printout, run: Run) -> bytes:
        return run.html(printout) if self.html else run.pdf(printout)

    def remembered(self, roster: Roster) -> Roster:
        """A roster keeps the look of its first printing."""
        look = self.look
        theme = look.theme or DEFAULT
        theme = theme.casefold() if theme.casefold() in built_in_themes() else abspath(theme)
        first = replace(look, paper=(look.paper or "letter").casefold(), theme=theme)
        return replace(roster, printed=roster.printed or first)


@dataclass(frozen=True)
class Document:
    """A request for pages of characters, rolled now or saved before."""

    rolling: Rolling = field(default_factory=Rolling)
    printing: Printing = field(default_factory=Printing)


def theme_names() -> list[str]:
    return list(built_in_themes())


def printable(characters: Sequence[Character]) -> Sequence[Character]:
    remedy = ("Print them a part at a time, with ", Asked("only"), ".")
    limits.at_most(len(characters), limits.PRINTED, "characters", *remedy)
    return characters


def printed(
    kind: str,
    files: dict[str, bytes],
    roster: Roster,
    request: Document,
    instructions: Sequence[Words] = (),
) -> Outcome:
    rolling, printing = request.rolling, request.printing
    if not rolling.is_saved:
        warn_of_unknown_tags(roster.ruleset)
    rolled = bool(roster.characters) and rolling.needs_roster
    # A roster that was saved without being printed is left alone until a look is chosen for it.
    learns = roster.characters and not rolled and not roster.printed and printing.asked != Look()
    return Outcome(
        name=name_for(roster, kind),
        files=files,
        roster=printing.remembered(roster),
        rolled=rolled,
        first_print_of=Path(str(rolling.source)) if learns and is_roster(rolling.source) else None,
        instructions=instructions,
    )
