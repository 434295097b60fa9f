from pathlib import Path
from typing import Annotated

from sheets.cli.flags import RosterFile, flag
from sheets.cli.publishing import publish


def upgrade(
    path: RosterFile,
    rules: Annotated[
        Path | None,
        flag(
            "Your own ruleset. Default: the file of its name, if near.", "--rules", metavar="FILE"
        ),
    ] = None,
) -> None:
    """Move a roster to today's version of its rules, keeping its people. It can be undone."""
    from sheets.actions.upgrade import UpgradeRequest, upgrade
    from sheets.store.naming import ruleset_near
    from sheets.store.store import Store

    with Store().changing(path) as roster:
        file = rules or ruleset_near(roster, path.parent, Path())
        publish(upgrade(UpgradeRequest(roster, file)), changed=path)
