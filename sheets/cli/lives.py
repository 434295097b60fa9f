"""Commands that change a saved roster."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sheets.cli.flags import Force, Pins, Printing, flag, listed, read_pins
from sheets.cli.publishing import destination_for, running_press
from sheets.cli.terminal import can_ask, harmless, say, say_written
from sheets.errors import SheetsError, match_name

if TYPE_CHECKING:
    from sheets.rolling.graduation import Question
    from sheets.roster.character import Character, Status

RosterFile = Annotated[Path, typer.Argument(metavar="ROSTER", help="A saved roster, ending .json.")]


def edit(
    path: RosterFile,
    id: Annotated[str, typer.Argument(metavar="ID", help="The character, such as A1.")],
    name: Annotated[str | None, flag("Rename them.", "--name", metavar="TEXT")] = None,
    pins: Pins = None,
    loot: Annotated[
        list[str] | None, flag("Add loot. Repeatable.", "--loot", metavar="TEXT")
    ] = None,
    xp: Annotated[int | None, flag("Add experience.", "--xp", metavar="N")] = None,
    scar: Annotated[
        list[str] | None, flag("Add a scar. Repeatable.", "--scar", metavar="TEXT")
    ] = None,
    dead: Annotated[str | None, flag("Mark them dead.", "--dead", metavar="CAUSE")] = None,
    retired: Annotated[str | None, flag("Mark them retired.", "--retired", metavar="CAUSE")] = None,
    alive: Annotated[bool, flag("Undo --dead or --retired.", "--alive")] = False,
    reroll: Annotated[bool, flag("Roll someone new under this id.", "--reroll")] = False,
    reroll_field: Annotated[
        list[str] | None,
        flag("Roll one field again. Repeatable.", "--reroll-field", metavar="FIELD"),
    ] = None,
    force: Force = False,
) -> None:
    """Change one character in a roster. Values that depend on a changed one follow."""
    from sheets.files import write_files
    from sheets.rolling.edits import Edit, edited
    from sheets.roster.file import changing_roster
    from sheets.roster.writing import roster_json

    fates: dict[Status, str | None] = {
        "dead": dead,
        "retired": retired,
        "alive": "" if alive else None,
    }
    given = [(status, cause) for status, cause in fates.items() if cause is not None]
    if len(given) > 1:
        raise SheetsError("--dead, --retired and --alive contradict each other. Give one.")
    request = Edit(
        pins=read_pins(pins) | ({} if name is None else {"name": name}),
        reroll=reroll,
        reroll_fields=reroll_field or (),
        loot=loot or (),
        scars=scar or (),
        xp=xp,
        status=given[0][0] if given else None,
        cause=given[0][1] if given else "",
        force=force,
    )
    if request == Edit(force=force):
        raise SheetsError("Say what to change, such as --set HP=3. See `sheets edit --help`.")
    with changing_roster(path) as roster:
        old = roster.find(id)
        new = edited(roster, old, request)
        write_files({path.resolve(): roster_json(roster.with_changed(new)).encode()})
    say(f"{new}: {'rolled afresh' if reroll else '; '.join(_changes(old, new)) or 'no change'}.")


def _changes(old: "Character", new: "Character") -> list[str]:
    from sheets.rules.formulas.values import as_text

    return [
        *(
            f"{new.stage.fields[key].name} {as_text(old.values[key]) or '(none)'} -> "
            f"{as_text(value) or '(none)'}"
            for key, value in new.values.items()
            if as_text(value) != as_text(old.values[key]) and new.stage.fields[key].slot != "hidden"
        ),
        *(f"gains {item}" for item in new.loot[len(old.loot) :] + new.scars[len(old.scars) :]),
        *([new.status] if (new.status, new.cause) != (old.status, old.cause) else []),
    ]


def graduate(
    path: RosterFile,
    ids: Annotated[list[str], typer.Argument(metavar="ID...", help="The survivors.")],
    printing: Printing,
    to: Annotated[str | None, flag("Default: the next stage.", "--to", metavar="STAGE")] = None,
    pins: Pins = None,
    force: Force = False,
) -> None:
    """Advance survivors in a roster, and print their new sheets."""
    from sheets.documents.stack import mobs_of, stack
    from sheets.rolling.graduation import Graduation, graduated
    from sheets.roster.file import changing_roster
    from sheets.roster.writing import roster_json

    defaults: list[str] = []

    def take_default(question: "Question") -> str:
        outcome = f"picked {question.default}" if question.default else "left a line to write on"
        defaults.append(f"{question.character}: no --set {question.field}=, so {outcome}.")
        return question.default

    design = printing.design
    request = Graduation(to, read_pins(pins), force, _ask if can_ask() else take_default)
    with changing_roster(path) as roster:
        wanted = [character.id for character in roster.only(listed(ids))]
        destination = destination_for(printing, " ".join(wanted), roster, None)
        for id in wanted:
            roster = roster.with_changed(graduated(roster, roster.find(id), request))
        printout = stack(mobs_of(roster.only(wanted), roster), roster, design)
        with running_press(printing) as press:
            sheets = destination.contents(printout, press)
        destination.write({destination.path: sheets, path.resolve(): roster_json(roster).encode()})
    for message in defaults:
        say(message)
    for character in roster.only(wanted):
        say(f"{character} is now {character.stage.name}, with {character.values['hp']} HP.")
    say_written([destination.path, path])


def _ask(question: "Question") -> str:
    numbered = {str(number): choice for number, choice in enumerate(question.choices, 1)}
    if len(numbered) == 1:
        say(f"{question.character}: the only {question.field} open is {question.default}.")
        return question.default
    say(f"{question.character}: which {question.field}?")
    for number, choice in numbered.items():
        say(f"  {number}. {choice}")
    while True:
        prompt = "Number or name" if numbered else "Type it, or press Enter for a line to write on"
        answer = typer.prompt(
            prompt, harmless(question.default), show_default=bool(numbered), err=True
        )
        try:
            if numbered:
                return numbered.get(answer.strip()) or match_name(
                    answer, question.choices, "choice"
                )
            return str(answer).strip()
        except SheetsError as error:
            say(str(error))
