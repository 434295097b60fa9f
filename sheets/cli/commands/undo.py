from sheets.cli.flags import RosterFile
from sheets.cli.publishing import publish


def undo(path: RosterFile) -> None:
    """Take back a roster's last change. Run it again for the one before."""
    from sheets.actions.undo import undo
    from sheets.store.store import Store

    with Store().changing(path) as roster:
        publish(undo(roster), changed=path)
