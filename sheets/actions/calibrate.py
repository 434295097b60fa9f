"""Print the two-sided page that measures a printer's drift."""

from dataclasses import dataclass
from typing import Annotated

from sheets.actions.outcome import Outcome, action
from sheets.controls import FLIP, Control
from sheets.press.geometry.grids import flip_named
from sheets.press.geometry.paper import paper_named
from sheets.press.run import Run


@dataclass(frozen=True)
class CalibrationRequest:
    paper: Annotated[
        str | None, Control("Paper", choices={"letter": "Letter", "a4": "A4"}, default="letter")
    ] = None
    flip: Annotated[
        str | None, Control("The printer turns the paper on its", choices=FLIP, default="long")
    ] = None


@action
def calibrate(request: CalibrationRequest, run: Run) -> Outcome:
    edge = flip_named(request.flip or "long")
    return Outcome(
        name="calibrate",
        files={".pdf": run.calibration(paper_named(request.paper or "letter"), edge)},
        instructions=[
            (f"Print it on both sides, flipping on the {edge} edge, and follow the back.",)
        ],
    )
