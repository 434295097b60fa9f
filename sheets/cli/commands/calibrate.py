from typing import Annotated

from sheets.cli.flags import Engine, Flip, Output, Paper, flag
from sheets.cli.publishing import press_run, publish


def calibrate(
    paper: Paper = None,
    flip: Flip = None,
    fold: Annotated[
        str | None, flag("Make a numbered dummy to fold instead.", "--fold", metavar="mini|booklet")
    ] = None,
    engine: Engine = None,
    output: Output = None,
) -> None:
    """Print the two-sided page from which to read a printer's --offset-x and --offset-y."""
    with press_run(None, engine) as run:
        from sheets.actions.calibrate import CalibrationRequest, calibrate
        from sheets.store.store import Store

        Store().check(output, rolls=False, endings=[".pdf"])
        outcome = calibrate(CalibrationRequest(paper, flip, fold), run)
    publish(outcome, output)
