"""Take back a roster's last change."""

from sheets.actions.outcome import Outcome, action
from sheets.roster.history import undone
from sheets.roster.model import Roster


@action
def undo(roster: Roster) -> Outcome:
    restored, step = undone(roster)
    left = len(restored.history)
    after = f"{left} earlier change{'s' * (left > 1)} can be undone." if left else "None is left."
    lines = (f"  {line}" for line in step.did.splitlines())
    return Outcome(
        roster=restored, report=[(s,) for s in ("Took back this change:", *lines, after)]
    )
