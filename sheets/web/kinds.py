"""What the Make screen can make."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sheets.actions.calibrate import CalibrationRequest, calibrate
from sheets.actions.deck import DeckRequest, print_deck
from sheets.actions.export import ExportRequest, export
from sheets.actions.handout import print_handout
from sheets.actions.memorial import print_memorial
from sheets.actions.outcome import Outcome
from sheets.actions.pack import PackRequest, print_pack
from sheets.actions.printing import Document
from sheets.actions.stack import StackRequest, print_stack
from sheets.actions.tokens import TokensRequest, make_tokens
from sheets.actions.zine import ZineRequest, print_zine
from sheets.press.run import Run
from sheets.rolling.request import Rolling
from sheets.web.forms import Slot, slots_of

# What bears on a game's rules and tables, and so matters even where nobody is rolled.
_RULES = ("source", "setting", "options", "table_files")


@dataclass(frozen=True)
class Kind:
    label: str
    about: str
    emblem: str
    request: type
    action: Callable[[Any, Run], Outcome]
    without: tuple[str, ...] = ("layout", "title")
    # The switch that makes it roll characters, "" if it always does, or None if it never does.
    rolls: str | None = ""
    # Where the command is not its name in KINDS, and a control's default not the usual one.
    command: str = ""
    defaults: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_written(self) -> bool:
        """Whether it is made of the GM's text, which names its own game."""
        return self.request is ZineRequest and "text" not in self.without

    def slots(self, saved: bool) -> list[Slot]:
        return [
            replace(slot, control=replace(slot.control, needs=self.rolls))
            if self.rolls and _rolls(slot)
            else slot
            for slot in slots_of(self.request)
            if slot.name not in self.without
            and not (self.rolls is None and _rolls(slot))
            and not (saved and self._new_only(slot))
            and not (self.is_written and slot.owner is Rolling and not saved)
        ]

    def _new_only(self, slot: Slot) -> bool:
        spares = slot.owner is StackRequest and slot.name == "spares"
        return spares or (slot.owner is Rolling and slot.name != "source")


def _rolls(slot: Slot) -> bool:
    return slot.owner is Rolling and slot.name not in _RULES


KINDS = {
    "print": Kind("Sheets", "A mob to a page", "quill", StackRequest, print_stack, ("title",)),
    "cards": Kind(
        "Cards",
        "A deck of trades",
        "dice",
        DeckRequest,
        print_deck,
        ("layout",),
        rolls="characters",
    ),
    "handout": Kind("Handout", "Rules and tables", "scales", Document, print_handout, rolls=None),
    "pack": Kind("Pack", "For a convention", "sack", PackRequest, print_pack, ("layout",)),
    "zine": Kind(
        "Zine",
        "To fold or staple",
        "book",
        ZineRequest,
        print_zine,
        ("layout", "text", "author", "cover"),
    ),
    "write": Kind(
        "Your zine",
        "Of your own adventure",
        "candle",
        ZineRequest,
        print_zine,
        ("layout", "inserts", "without"),
        command="zine",
        defaults={"fold": "booklet"},
    ),
    "tokens": Kind("Tokens", "For a map or a screen", "shield", TokensRequest, make_tokens),
    "memorial": Kind("Memorial", "For the wall", "skull", Document, print_memorial, ("layout",)),
    "roll": Kind("Text", "For other programs", "key", ExportRequest, lambda r, _: export(r)),
    "calibrate": Kind(
        "Printer test", "For card backs and folds", "eye", CalibrationRequest, calibrate
    ),
}
