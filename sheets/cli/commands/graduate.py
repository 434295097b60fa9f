from typing import TYPE_CHECKING, Annotated

import typer

from sheets.cli.flags import Force, Pins, PrintingFlags, RosterFile, Who, flag, read_pins
from sheets.cli.publishing import printing_run, publish
from sheets.cli.terminal import can_ask, harmless, say
from sheets.errors import SheetsError, match_name

if TYPE_CHECKING:
    from sheets.actions.graduate import Question


def graduate(
    path: RosterFile,
    who: Who,
    printing: PrintingFlags,
    to: Annotated[str | None, flag("Default: the next stage.", "--to", metavar="STAGE")] = None,
    pins: Pins = None,
    force: Force = False,
) -> None:
    """Advance survivors in a roster, and print their new sheets."""
    with printing_run(printing) as run:
        from sheets.actions.graduate import GraduateRequest, graduate
        from sheets.store.store import Store

        given = read_pins(pins)
        answers: dict[tuple[str, str], str] = {}
        while True:
            # The roster is not held while the GM thinks.
            with Store().changing(path) as roster:
                request = GraduateRequest(
                    roster, who, printing.request(), to, given, force, can_ask(), answers
                )
                outcome = graduate(request, run)
                if not outcome.questions:
                    return publish(outcome, printing.output, changed=path)
            question = outcome.questions[0]
            answers[question.id, question.field] = _ask(question)


def _ask(question: "Question") -> str:
    numbered = {str(number): choice for number, choice in enumerate(question.choices, 1)}
    if len(numbered) == 1:
        say(f"{question.who}: the only {question.field} open is {question.default}.")
        return question.default
    say(f"{question.who}: which {question.field}?")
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
