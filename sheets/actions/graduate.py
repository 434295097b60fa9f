"""Advance survivors in a roster, and print their new sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from sheets.actions.outcome import Outcome, action, name_for
from sheets.actions.printing import Printing, printable
from sheets.cards.mob import mobs_of
from sheets.controls import Control
from sheets.documents.stack import stack
from sheets.errors import Asked, Words, about
from sheets.press.run import Run
from sheets.rolling.graduation import Graduation, Question, can_graduate, graduated
from sheets.roster.history import recorded, summary
from sheets.roster.model import Roster
from sheets.roster.who import who

__all__ = ["GraduateRequest", "Graduated", "Question", "graduate"]


@dataclass(frozen=True)
class GraduateRequest:
    roster: Roster
    who: Sequence[str]
    printing: Printing = field(default_factory=Printing)
    to: Annotated[
        str | None, Control("To become", choices="later_stages", unchosen="The next stage")
    ] = None
    pins: Annotated[Mapping[str, str], Control("Set", choices="later_fields", rare=True)] = field(
        default_factory=dict
    )
    force: Annotated[bool, Control("Allow it as a GM’s ruling", rare=True)] = False
    # Whether an open question stops the job, to be run again with its answer.
    asking: bool = False
    answers: Mapping[tuple[str, str], str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Graduated(Outcome):
    # An answer may change the questions after it. While there are any, nothing is made.
    questions: Sequence[Question] = ()


@action
def graduate(request: GraduateRequest, run: Run) -> Graduated:
    roster, ruleset = request.roster, request.roster.ruleset
    printing = request.printing.for_roster(roster)
    printing.design()  # refuse a mistake before asking anything
    terms = Graduation(request.to, request.pins, request.force, request.asking, request.answers)
    with about("who"):
        people = printable(who(roster, request.who, lambda c: can_graduate(ruleset, c, request.to)))
    questions: list[Question] = []
    for old in people:
        new, its_questions = graduated(roster, old, terms)
        roster, questions = roster.with_changed([new]), questions + its_questions
        if questions and request.asking:
            return Graduated(questions=questions)
    graduates = [roster.find(character.id) for character in people]
    lines = [f"{c} is now {c.stage.name}, with {c.values['hp']} HP." for c in graduates]
    printout = stack(mobs_of(graduates, roster), roster, printing.design())
    return Graduated(
        name=name_for(roster, " ".join(character.id for character in graduates[:6])),
        files={printing.ending: printing.file(printout, run)},
        roster=recorded(request.roster, roster, summary(lines)),
        report=[*map(_default_taken, questions), *((line,) for line in lines)],
    )


def _default_taken(question: Question) -> Words:
    outcome = f"picked {question.default}" if question.default else "left a line to write on"
    return (f"{question.who}: no ", Asked("pins", f"{question.field}="), f", so {outcome}.")
