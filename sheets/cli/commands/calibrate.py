from sheets.cli.flags import Flip, Output, Paper
from sheets.cli.publishing import press_run, publish


def calibrate(paper: Paper = None, flip: Flip = None, output: Output = None) -> None:
    """Print the two-sided page from which to read a printer's --offset-x and --offset-y."""
    with press_run(early=1) as run:
        from sheets.actions.calibrate import CalibrationRequest, calibrate
        from sheets.store.store import Store

        Store().check(output, rolls=False, endings=[".pdf"])
        outcome = calibrate(CalibrationRequest(paper, flip), run)
    publish(outcome, output)
