"""What every printed document is asked: on what paper, and in what theme."""

from dataclasses import dataclass, field

from sheets.press.geometry.paper import PAPERS, Size
from sheets.press.html.theme import Theme
from sheets.roster.model import Roster


@dataclass(frozen=True)
class Design:
    paper: Size = PAPERS["letter"]
    theme: Theme = field(default_factory=Theme)


def colophon(roster: Roster) -> list[str]:
    """The seed and the rules in force, for the foot of a page."""
    return [
        *([f"seed {roster.seed}"] if roster.characters else []),
        *(f"option {option}" for option in roster.ruleset.options),
        *(["house rule: varied"] if roster.terms.varied else []),
        *(f"house rule: require {formula}" for formula in roster.terms.require),
    ]
